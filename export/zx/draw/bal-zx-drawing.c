/* The Spectrum's draw.asm: the routines that the project's techniques call for, and no others. */
#include "bal-export-z80.h"
#include "zx/bal-zx-target.h"

enum { PIXELS = 0x4000, ATTRIBUTES = 0x5800 };
enum { FADE_STEP_TSTATES = 2 * BAL_FRAME_TSTATES, FADE_CELL_TSTATES = 140, PAUSE_ROUND_TSTATES = 26 };

int bal_zx_count_stage_scratch(const BalProject *project)
{
    BalRect area = bal_play_area_get_rect(&project->area);
    gboolean waits = bal_techniques_get_stage(&project->techniques) == BAL_STAGE_COLOURS_LAST;
    return waits ? (area.y + area.height) * BAL_ZX_COLUMNS : 0;
}

static void add_places(BalPlan *plan, BalUnit *draw)
{
    BalRect area = bal_play_area_get_rect(&plan->project->area);
    bal_unit_comment(draw, "The play area: its size in character cells, and its top left corner on the screen.");
    bal_unit_constant(draw, "BAL_AREA_COLUMNS", area.width);
    bal_unit_constant(draw, "BAL_AREA_ROWS", area.height);
    bal_unit_address(draw, "BAL_AREA_PIXELS", PIXELS | (area.y & 0x18) << 8 | (area.y & 7) << 5 | area.x);
    bal_unit_address(draw, "BAL_AREA_ATTRIBUTES", ATTRIBUTES + area.y * BAL_ZX_COLUMNS + area.x);
    bal_unit_routine(draw, &bal_z80_zx_stage_places, plan->symbols);
}

void bal_zx_add_tile_routine(BalPlan *plan, BalUnit *unit, const char *form, gboolean on_stage)
{
    bal_symbols_set(plan->symbols, "BAL_ON_STAGE", on_stage);
    bal_unit_routine_as(unit, plan->cells ? &bal_z80_zx_draw_shared : &bal_z80_zx_draw_tile, plan->symbols, form);
}

static void add_tiles(BalPlan *plan, BalUnit *draw)
{
    const BalRoutine *background = bal_zx_get_background_routine(plan);
    int chars = plan->project->area.tile_size / BAL_CHAR_SIZE;
    gboolean fast = plan->project->settings->draws_fast;
    /* A plain background is quickest drawn as a blank tile in each empty cell. */
    bal_symbols_set(plan->symbols, "BAL_BLANKS_CELLS",
                    fast && background == &bal_z80_zx_draw_plain &&
                        !bal_symbols_get(plan->symbols, "BAL_HAS_NO_BACKGROUND"));
    bal_symbols_set(plan->symbols, "BAL_TILE_AREA", chars * chars);
    bal_unit_routine(draw, fast ? &bal_z80_zx_draw_fast : &bal_z80_zx_draw_room, plan->symbols);
    if (!fast)
        bal_zx_add_tile_routine(plan, draw, "tile", TRUE);
    if (background)
        bal_unit_routine(draw, background, plan->symbols);
}

static void add_scenery(BalPlan *plan, BalUnit *draw)
{
    BalSymbols *symbols = plan->symbols;
    gboolean has_graphics = bal_symbols_get(symbols, "BAL_HAS_GRAPHICS");
    gboolean has_shadows = bal_symbols_get(symbols, "BAL_HAS_SHADOWS");
    bal_symbols_set(symbols, "BAL_HAS_PICTURES", has_graphics || bal_symbols_get(symbols, "BAL_HAS_SHADOW_TILES"));
    if (has_shadows)
        bal_plan_add_shadow_drawing(plan, draw);
    if (has_graphics || has_shadows)
        bal_unit_routine(draw, &bal_z80_zx_scenery, symbols);
    if (bal_symbols_get(symbols, "BAL_PACKS_GRAPHICS"))
        bal_unit_routine(draw, &bal_z80_draw_bands, symbols);
    if (has_graphics || bal_symbols_get(symbols, "BAL_HAS_OVERRIDES"))
        bal_unit_routine(draw, &bal_z80_find_entries, symbols);
}

static void add_copiers(BalPlan *plan, BalUnit *draw, BalStage stage)
{
    const BalTechniques *techniques = &plan->project->techniques;
    gboolean moves = techniques->slides || techniques->scrolling;
    const struct {
        const char *form;
        gboolean is_used, with_colours, with_pixels, backwards;
    } copiers[] = {
        {"colours", stage == BAL_STAGE_COLOURS_LAST, TRUE, FALSE, FALSE},
        {"pixels", stage >= BAL_STAGE_BUFFER && techniques->fades, FALSE, TRUE, FALSE},
        {"cells", stage >= BAL_STAGE_BUFFER || moves, TRUE, TRUE, FALSE},
        {"backwards", moves, TRUE, TRUE, TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(copiers); i++) {
        bal_symbols_set(plan->symbols, "BAL_WITH_COLOURS", copiers[i].with_colours);
        bal_symbols_set(plan->symbols, "BAL_WITH_PIXELS", copiers[i].with_pixels);
        bal_symbols_set(plan->symbols, "BAL_BACKWARDS", copiers[i].backwards);
        if (copiers[i].is_used)
            bal_unit_routine_as(draw, &bal_z80_zx_copy, plan->symbols, copiers[i].form);
    }
}

static void add_fade(BalPlan *plan, BalUnit *draw)
{
    BalRect area = bal_play_area_get_rect(&plan->project->area);
    int spare = FADE_STEP_TSTATES - area.width * area.height * FADE_CELL_TSTATES;
    bal_symbols_set(plan->symbols, "BAL_FADE_PAUSE", spare / PAUSE_ROUND_TSTATES);
    bal_unit_routine(draw, &bal_z80_zx_fade, plan->symbols);
}

void bal_zx_add_drawing(BalPlan *plan, BalUnit *draw)
{
    BalSymbols *symbols = plan->symbols;
    const BalTechniques *techniques = &plan->project->techniques;
    BalStage stage = bal_techniques_get_stage(techniques);
    gboolean has_layers = stage || plan->has_changes || bal_symbols_get(symbols, "BAL_HAS_GRAPHICS") ||
                          bal_symbols_get(symbols, "BAL_HAS_SHADOWS");
    bal_symbols_set(symbols, "BAL_STAGE", stage);
    bal_symbols_set(symbols, "BAL_LAYERS_APART", stage);
    bal_symbols_set(symbols, "BAL_DIMS", TRUE);
    bal_symbols_set(symbols, "BAL_HAS_LAYERS", has_layers);
    bal_symbols_set(symbols, "BAL_HAS_EMPTY_CELLS", plan->has_empty_cells);
    bal_symbols_set(symbols, "BAL_KEEPS_SCREEN",
                    plan->has_empty_cells && bal_symbols_get(symbols, "BAL_HAS_NO_BACKGROUND"));

    add_places(plan, draw);
    if (stage)
        bal_unit_routine_as(draw, &bal_z80_zx_stage, symbols, stage == BAL_STAGE_COLOURS_LAST ? "colours" : "cells");
    if (has_layers)
        bal_unit_routine(draw, &bal_z80_draw_layers, symbols);
    add_tiles(plan, draw);
    add_scenery(plan, draw);
    add_copiers(plan, draw, stage);
    if (techniques->fades)
        add_fade(plan, draw);
    if (techniques->slides)
        bal_unit_routine(draw, &bal_z80_zx_slide, symbols);
    if (techniques->slides || techniques->scrolling)
        bal_zx_add_moves(plan, draw);
}

gboolean bal_zx_needs_shown_tile(const BalProject *project)
{
    return project->settings->draws_fast || bal_techniques_get_stage(&project->techniques);
}

void bal_zx_add_cell_drawing(BalPlan *plan, BalUnit *changes)
{
    const BalProject *project = plan->project;
    gboolean needs_own = bal_zx_needs_shown_tile(project);
    bal_symbols_set(plan->symbols, "BAL_SHADES_APART", bal_techniques_get_stage(&project->techniques) != 0);
    bal_symbols_set(plan->symbols, "BAL_BACKGROUND_IS_PLAIN",
                    bal_zx_get_background_routine(plan) == &bal_z80_zx_draw_plain);
    bal_symbols_set(plan->symbols, "BAL_SHOWS_CHARS",
                    bal_symbols_get(plan->symbols, "BAL_HAS_GRAPHICS") ||
                        (bal_symbols_get(plan->symbols, "BAL_SHADES_APART") &&
                         bal_symbols_get(plan->symbols, "BAL_HAS_SHADOW_TILES")));
    bal_symbols_set(plan->symbols, "BAL_WRAPS",
                    plan->has_changes && bal_zx_get_background_routine(plan) == &bal_z80_zx_draw_picture);
    bal_symbols_set(plan->symbols, "BAL_COUNTS_CHARS",
                    bal_symbols_get(plan->symbols, "BAL_SHOWS_CHARS") || bal_symbols_get(plan->symbols, "BAL_WRAPS"));
    bal_symbols_set(plan->symbols, "BAL_SHOWS_COLOURS",
                    bal_symbols_get(plan->symbols, "BAL_SHOWS_CHARS") ||
                        bal_symbols_get(plan->symbols, "BAL_SHOWS_BACKGROUND"));
    bal_unit_routine_as(changes, &bal_z80_zx_show_cell, plan->symbols, needs_own ? "shown_tile" : "tile");
    /* The scrolling window has one already. */
    if (needs_own && !project->techniques.scrolling)
        bal_zx_add_tile_routine(plan, changes, "shown_tile", FALSE);
}
