/* The MSX's routines: those of draw.asm and map.asm that the project calls for, and example.asm. */
#include "bal-export-z80.h"
#include "bal-scroll.h"
#include "bal-store-screens.h"
#include "msx/bal-msx-target.h"

#include <glib/gi18n.h>

static gboolean has_stage(const BalPlan *plan)
{
    return bal_techniques_get_stage(&plan->project->techniques) != BAL_STAGE_SCREEN;
}

static void add_places(BalPlan *plan, BalUnit *draw)
{
    const BalMachine *machine = plan->project->machine;
    BalRect area = bal_play_area_get_rect(&plan->project->area);
    bal_symbols_set(plan->symbols, "BAL_AREA_MARGIN", BAL_MSX_COLUMNS - area.width);
    bal_symbols_set(plan->symbols, "BAL_CUTS_LAST_ROW", (area.y + area.height) * BAL_CHAR_SIZE > machine->lines);

    bal_unit_comment(draw, "The play area in character cells, on the screen and where rooms are drawn.");
    bal_unit_constant(draw, "BAL_AREA_COLUMNS", area.width);
    bal_unit_constant(draw, "BAL_AREA_ROWS", area.height);
    bal_unit_constant(draw, "BAL_AREA_COLUMN", area.x);
    bal_unit_constant(draw, "BAL_AREA_ROW", area.y);
    if (bal_msx_has_pages(plan)) {
        bal_unit_constant(draw, "BAL_STAGE_ROW", area.y + has_stage(plan) * (BAL_MSX_PAGES - 1) * BAL_MSX_PAGE_ROWS);
        return;
    }
    BalRect bands = bal_project_get_tile_bands(plan->project);
    bal_symbols_set(plan->symbols, "BAL_TILE_ROW", bands.y);
    bal_symbols_set(plan->symbols, "BAL_TILE_ROWS", bands.height);
    int corner = area.y * BAL_MSX_COLUMNS + area.x;
    g_autofree char *stage = has_stage(plan) ? g_strdup_printf("BAL_STAGE_NAMES: equ bal_hidden_screen + %d\n", corner)
                                             : g_strdup("BAL_STAGE_NAMES: equ BAL_AREA_NAMES\n");
    bal_unit_address(draw, "BAL_AREA_NAMES", BAL_MSX_NAMES + corner);
    bal_unit_code(draw, stage, 0);
}

/* Adds bal_draw_FORM_cells, for tiles' numbers that lie `step` bytes apart. */
static void add_cells(BalPlan *plan, BalUnit *unit, const char *form, BalPoint step)
{
    bal_symbols_set(plan->symbols, "BAL_CELL_STEP_X", step.x);
    bal_symbols_set(plan->symbols, "BAL_CELL_STEP_Y", step.y);
    bal_unit_routine_as(unit, bal_msx_has_pages(plan) ? &bal_z80_msx_page_cells : &bal_z80_msx_name_cells,
                        plan->symbols, form);
}

static void add_layers(BalPlan *plan, BalUnit *draw)
{
    BalSymbols *symbols = plan->symbols;
    if (bal_symbols_get(symbols, "BAL_HAS_LAYERS"))
        bal_unit_routine(draw, &bal_z80_draw_layers, symbols);
    if (bal_symbols_get(symbols, "BAL_HAS_SHADOWS"))
        bal_plan_add_shadow_drawing(plan, draw);
    if (bal_symbols_get(symbols, "BAL_PACKS_GRAPHICS"))
        bal_unit_routine(draw, &bal_z80_draw_bands, symbols);
    if (bal_symbols_get(symbols, "BAL_HAS_GRAPHICS") || bal_symbols_get(symbols, "BAL_HAS_OVERRIDES"))
        bal_unit_routine(draw, &bal_z80_find_entries, symbols);
}

void bal_msx_add_drawing(BalPlan *plan, BalUnit *draw)
{
    const BalProject *project = plan->project;
    BalSymbols *symbols = plan->symbols;
    gboolean has_pages = bal_msx_has_pages(plan);
    gboolean has_shadows = bal_symbols_get(symbols, "BAL_HAS_SHADOW_TILES");
    gboolean has_layers = has_shadows || bal_symbols_get(symbols, "BAL_HAS_GRAPHICS");
    gboolean has_pictures = has_layers || bal_symbols_get(symbols, "BAL_BACKGROUND_COUNT");
    bal_symbols_set(symbols, "BAL_HAS_PAGES", has_pages);
    bal_symbols_set(symbols, "BAL_HAS_THIRDS", plan->target->has_thirds);
    bal_symbols_set(symbols, "BAL_CHARS_SHIFT", g_bit_nth_lsf(project->area.tile_size / BAL_CHAR_SIZE, -1));
    bal_symbols_set(symbols, "BAL_STAGE", has_stage(plan));
    bal_symbols_set(symbols, "BAL_KEEPS_SCREEN", has_stage(plan) && bal_symbols_get(symbols, "BAL_HAS_NO_BACKGROUND"));
    bal_symbols_set(symbols, "BAL_HAS_SHADOWS", has_shadows);
    bal_symbols_set(symbols, "BAL_DIMS", FALSE);
    bal_symbols_set(symbols, "BAL_HAS_LAYERS", has_layers);
    bal_symbols_set(symbols, "BAL_HAS_PICTURES", has_layers);
    bal_symbols_set(symbols, "BAL_LAYERS_APART", TRUE);
    bal_symbols_set(symbols, "BAL_HAS_EMPTY_CELLS", plan->has_empty_cells);
    bal_symbols_set(symbols, "BAL_MEETS_EMPTY", plan->has_empty_cells);
    bal_symbols_set(symbols, "BAL_FILLS_GAPS", FALSE);

    if (project->settings->draws_fast)
        bal_add_note(plan->notes, _("Fast drawing has no effect here, where the VDP sets the pace."));
    add_places(plan, draw);
    bal_unit_routine(draw, has_pages ? &bal_z80_msx_load_pages : &bal_z80_msx_load_patterns, symbols);
    bal_unit_routine_as(draw, &bal_z80_msx_draw_room, symbols, has_layers ? "layers" : "tiles");
    add_cells(plan, draw, "room", (BalPoint){1, project->area.width});
    add_layers(plan, draw);
    if (has_pages || has_pictures || has_stage(plan))
        bal_unit_routine(draw, has_pages ? &bal_z80_msx_page_pictures : &bal_z80_msx_name_pictures, symbols);
    bal_unit_routine(draw, &bal_z80_msx_vdp, symbols);
    if (bal_symbols_get(symbols, "BAL_PACKS_TABLES"))
        bal_unit_routine(draw, &bal_z80_msx_unpack, symbols);
}

void bal_msx_add_cell_drawing(BalPlan *plan, BalUnit *changes)
{
    BalSymbols *symbols = plan->symbols;
    /* Pages have their own way to shade, which waits for the VDP. */
    gboolean is_apart = has_stage(plan) || bal_msx_has_pages(plan);
    gboolean wraps = bal_symbols_get(symbols, "BAL_SHOWS_BACKGROUND");
    gboolean shows_chars = wraps || bal_symbols_get(symbols, "BAL_HAS_GRAPHICS") ||
                           (is_apart && bal_symbols_get(symbols, "BAL_HAS_SHADOWS"));
    bal_symbols_set(symbols, "BAL_SHADES_APART", is_apart);
    bal_symbols_set(symbols, "BAL_WRAPS", wraps);
    bal_symbols_set(symbols, "BAL_SHOWS_CHARS", shows_chars);
    bal_symbols_set(symbols, "BAL_COUNTS_CHARS", shows_chars && !bal_msx_has_pages(plan));
    bal_unit_routine(changes, &bal_z80_msx_show_cell, symbols);
}

void bal_msx_add_scrolling(BalPlan *plan, BalUnit *map)
{
    const BalProject *project = plan->project;
    BalSymbols *symbols = plan->symbols;
    const BalTileset *tileset = bal_scroll_get_tileset(project);
    g_autoptr(BalPicture) gap = bal_scroll_get_gap(project);
    if (gap) {
        bal_unit_label(map, "bal_map_gap");
        bal_msx_add_picture(plan, map, tileset, gap);
    }
    bal_symbols_set(symbols, "BAL_MEETS_EMPTY", gap != NULL);
    bal_symbols_set(symbols, "BAL_FILLS_GAPS", TRUE);
    bal_symbols_set(symbols, "BAL_MAP_SET_AT",
                    bal_list_index(project->tilesets, tileset->value.id) *
                        bal_symbols_get(symbols, "BAL_VIDEO_SET_BYTES"));
    bal_unit_routine(map, &bal_z80_msx_scroll, symbols);
    add_cells(plan, map, "map",
              (BalPoint){bal_symbols_get(symbols, "BAL_MAP_STEP_X"), bal_symbols_get(symbols, "BAL_MAP_STEP_Y")});
}

void bal_msx_add_header(BalPlan *plan, BalUnit *unit)
{
    bal_symbols_set(plan->symbols, "BAL_SCREEN_MODE", plan->target->screen_mode);
    bal_unit_routine(unit, &bal_z80_msx_cartridge, plan->symbols);
}

void bal_msx_add_example(BalPlan *plan, BalUnit *example)
{
    BalSymbols *symbols = plan->symbols;
    gboolean has_pages = bal_msx_has_pages(plan);
    bal_symbols_set(symbols, "BAL_SCROLLS", plan->project->techniques.scrolling);
    bal_symbols_set(symbols, "BAL_SCREEN_ADDRESS", has_pages ? 0 : BAL_MSX_NAMES);
    bal_symbols_set(symbols, "BAL_SCREEN_BYTES", has_pages ? BAL_MSX_PAGE_BYTES : BAL_MSX_NAME_BYTES);

    bal_unit_comment(example, "A whole program. To make a cartridge of it: pasmo --bin example.asm example.rom");
    bal_memory_define(&plan->memory, example);
    bal_unit_origin(example, BAL_CARTRIDGE_ADDRESS);
    bal_msx_add_header(plan, example);
    bal_unit_routine(example, &bal_z80_msx_example, symbols);
    int size = plan->budget.bytes + bal_unit_count_bytes(example);
    if (size > BAL_CARTRIDGE_BYTES)
        bal_add_note(plan->notes, _("The example program will not run: it takes %d bytes and has room for %d."), size,
                     BAL_CARTRIDGE_BYTES);

    bal_unit_include(example, "game");
    bal_unit_rule(example,
                  (BalRule){BAL_RULE_BELOW, {NULL, size}, .limit = BAL_CARTRIDGE_ADDRESS + BAL_CARTRIDGE_BYTES},
                  "the example is too large for a cartridge of 16 KB");
    if (size < BAL_CARTRIDGE_BYTES) {
        g_autofree char *padding = g_strdup_printf("        ds %d\n        db 0\n", BAL_CARTRIDGE_BYTES - size - 1);
        bal_unit_code(example, padding, BAL_CARTRIDGE_BYTES - size);
    }
}
