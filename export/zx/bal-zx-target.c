#include "bal-zx-target.h"

#include "bal-export-z80.h"
#include "zx/tape/bal-bank-tape.h"
#include "zx/tape/bal-tape.h"

#include <glib/gi18n.h>

enum { SCREEN = 0x4000, VARIABLES = SCREEN + BAL_ZX_SCREEN_BYTES, BASIC_PROGRAM = 23755 };

const char *const bal_zx_videos[] = {"zx", NULL};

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

static void add_glyph_drawing(BalPlan *plan, BalUnit *text)
{
    bal_unit_routine(text, &bal_z80_zx_glyph, plan->symbols);
}

static void add_colour_collisions(BalPlan *plan, BalUnit *collisions)
{
    bal_unit_routine(collisions, &bal_z80_zx_attributes, plan->symbols);
}

static const BalMemoryRegion system_regions[] = {
    {N_("ROM"), BAL_MEMORY_SYSTEM, 0, .size = SCREEN},
    {N_("Screen"), BAL_MEMORY_SCREEN, SCREEN, .size = BAL_ZX_SCREEN_BYTES},
    {N_("System"), BAL_MEMORY_SYSTEM, VARIABLES, .size = BASIC_PROGRAM - VARIABLES},
    {0},
};

static const BalBasicLoading basic = {BASIC_PROGRAM, bal_zx_new_usr_loader, bal_zx_add_code_tape};

const BalTarget bal_zx_target = {
    .video = "zx",
    .ram = {.start = VARIABLES, .bank_state = BAL_BANKM, .system = system_regions},
    .hidden_screen_bytes = BAL_ZX_SCREEN_BYTES,
    .hidden_screen_boundary = 8192,
    .encode_character = encode_character,
    .count_stage_scratch = bal_zx_count_stage_scratch,
    .add_packed_tiles = bal_zx_add_packed_tiles,
    .add_tile_unpacking = bal_zx_add_tile_unpacking,
    .add_picture = bal_zx_add_picture,
    .add_backgrounds = bal_zx_add_backgrounds,
    .add_drawing = bal_zx_add_drawing,
    .add_scrolling = bal_zx_add_scrolling,
    .add_sprites = bal_zx_add_sprites,
    .add_cell_drawing = bal_zx_add_cell_drawing,
    .add_colour_collisions = add_colour_collisions,
    .add_screens = bal_zx_add_screens,
    .add_glyph_drawing = add_glyph_drawing,
    .weigh_sprite = bal_zx_weigh_sprite,
    .add_example = bal_zx_add_example,
    .add_bank_files = bal_zx_add_bank_tape,
    .add_loading_file = bal_zx_add_loading_file,
    .basic = &basic,
};
