#include "bal-zx-target.h"

#include "bal-export-z80.h"

#include <glib/gi18n.h>

enum { PIXELS = 0x4000, ATTRIBUTES = 0x5800, COLUMNS = 32 };

/* The example's memory. It lies in uncontended RAM if it fits, and else just above BASIC's loader. */
enum { HIGH_ORIGIN = 0x8000, LOW_ORIGIN = 0x6000, SCRATCH = 0xf800, ROOM_BUFFER = 0xfc00 };

static int encode_character(gunichar character)
{
    static const struct {
        gunichar character;
        int code;
    } not_ascii[] = {{0x2191 /* ↑ */, '^'}, {0xa3 /* £ */, '`'}, {0xa9 /* © */, 0x7f}};

    for (gsize i = 0; i < G_N_ELEMENTS(not_ascii); i++) {
        if (character == not_ascii[i].character)
            return not_ascii[i].code;
        if (character == (gunichar)not_ascii[i].code)
            return 0;
    }
    return character >= ' ' && character <= '~' ? (int)character : 0;
}

static void add_drawing(BalPlan *plan, BalUnit *draw)
{
    BalRect area = bal_play_area_get_rect(&plan->project->area);
    bal_unit_comment(draw, "The play area: its size in character cells, and its top left corner on the screen.");
    bal_unit_constant(draw, "BAL_AREA_COLUMNS", area.width);
    bal_unit_constant(draw, "BAL_AREA_ROWS", area.height);
    bal_unit_address(draw, "BAL_AREA_PIXELS", PIXELS | (area.y & 0x18) << 8 | (area.y & 7) << 5 | area.x);
    bal_unit_address(draw, "BAL_AREA_ATTRIBUTES", ATTRIBUTES + area.y * COLUMNS + area.x);

    bal_symbols_set(plan->symbols, "BAL_HAS_EMPTY_CELLS", plan->has_empty_cells);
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
        bal_unit_routine(draw, &bal_z80_zx_draw_tile, plan->symbols);
    if (background)
        bal_unit_routine(draw, background, plan->symbols);
}

static void add_example(BalPlan *plan, BalUnit *example)
{
    int size = plan->budget.bytes + bal_routine_expand(&bal_z80_zx_example, plan->symbols, "", NULL);
    if (LOW_ORIGIN + size > SCRATCH)
        bal_plan_add_note(plan, _("The example program will not run: it takes %d bytes and has room for %d."), size,
                          SCRATCH - LOW_ORIGIN);

    bal_unit_comment(example, "A whole program. To make a tape of it: pasmo --tapbas example.asm example.tap");
    bal_unit_address(example, "bal_scratch", SCRATCH);
    bal_unit_address(example, "bal_room_buffer", ROOM_BUFFER);
    bal_unit_origin(example, HIGH_ORIGIN + size <= SCRATCH ? HIGH_ORIGIN : LOW_ORIGIN);
    bal_unit_routine(example, &bal_z80_zx_example, plan->symbols);
    bal_unit_include(example, "game");
    bal_unit_entry(example, "bal_example");
}

const BalTarget bal_zx_target = {
    .video = "zx",
    .encode_character = encode_character,
    .add_backgrounds = bal_zx_add_backgrounds,
    .add_drawing = add_drawing,
    .add_sprites = bal_zx_add_sprites,
    .add_collisions = bal_zx_add_collisions,
    .add_example = add_example,
};
