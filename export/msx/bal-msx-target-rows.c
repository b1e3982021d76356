/* The MSX's three rows in the table of targets. */
#include "bal-msx-target.h"

#include "msx/screens/bal-msx-screens.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

#include <glib/gi18n.h>

/* The smallest MSX has 8 KB of RAM, at the top, and the BIOS keeps its variables at the end of that. */
enum { LEAST_RAM = 0xe000, VARIABLES = 0xf380 };

const char *const bal_msx_videos[] = {"msx-screen1", "msx-screen2", "msx-screen5", NULL};

/* ASCII, and from 128 the letters and signs of the international machines. */
static int encode_character(gunichar character)
{
    enum { FIRST_NOT_ASCII = 128 };
    static const char upper_half[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»ÃãĨĩÕõŨũĲĳ¾∽◇‰¶§";
    if (character >= ' ' && character <= '~')
        return (int)character;
    const char *found = g_utf8_strchr(upper_half, -1, character);
    return found ? FIRST_NOT_ASCII + (int)g_utf8_pointer_to_offset(upper_half, found) : 0;
}

static int count_stage_scratch(const BalProject *project)
{
    return 0;
}

static const BalMemoryRegion system_regions[] = {
    {N_("ROM"), BAL_MEMORY_SYSTEM, 0, .size = BAL_CARTRIDGE_ADDRESS},
    {N_("System"), BAL_MEMORY_SYSTEM, VARIABLES, .size = BAL_END_OF_MEMORY - VARIABLES},
    {0},
};

#define MSX                                                                                                         \
    .ram = {.start = BAL_CARTRIDGE_ADDRESS + BAL_CARTRIDGE_BYTES,                                                   \
            .buffers_from = LEAST_RAM,                                                                              \
            .stack_top = VARIABLES,                                                                                 \
            .system = system_regions},                                                                              \
    .is_in_rom = TRUE, .encode_character = encode_character, .count_stage_scratch = count_stage_scratch,            \
    .add_packed_tiles = bal_msx_add_packed_tiles, .add_video_sets = bal_msx_add_video_sets,                         \
    .add_picture = bal_msx_add_picture, .add_backgrounds = bal_msx_add_backgrounds,                                 \
    .add_drawing = bal_msx_add_drawing, .add_scrolling = bal_msx_add_scrolling, .add_sprites = bal_msx_add_sprites, \
    .add_screens = bal_msx_add_screens, .add_glyph_drawing = bal_msx_add_glyph_drawing,                             \
    .add_cell_drawing = bal_msx_add_cell_drawing, .add_example = bal_msx_add_example
#define TMS MSX, .hidden_screen_bytes = BAL_MSX_NAME_BYTES, .tile_tables = bal_msx_pattern_tables

const BalTarget bal_msx_screen1_target = {.video = "msx-screen1", .screen_mode = 1, TMS};
const BalTarget bal_msx_screen2_target = {.video = "msx-screen2", .screen_mode = 2, .has_thirds = TRUE, TMS};
const BalTarget bal_msx_screen5_target = {
    .video = "msx-screen5", .screen_mode = 5, MSX, .page_bytes = 32 * 1024, .tile_tables = bal_msx_page_tables};
