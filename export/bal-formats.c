/* The tables of output formats, engines' options and presets. With the table of targets, they are the only generic code
 * that names a machine's or an engine's folder. */
#include "bal-format.h"
#include "engines/bal-engines.h"
#include "msx/bal-msx-graphics.h"
#include "msx/bal-msx-target.h"
#include "zx/bal-presets.h"
#include "zx/bal-zx-target.h"

const BalFormat *const bal_formats[] = {
    &bal_asm_format,          &bal_c_format,         &bal_boriel_format,   &bal_bin_format,
    &bal_zx_basic_format,     &bal_msx_basic_format, &bal_c_map_format,    &bal_tap_format,
    &bal_rom_format,          &bal_zx_game_format,   &bal_msx_game_format, &bal_mk1_format,
    &bal_mk1_unpacked_format, &bal_csv_format,       &bal_tmx_format,      NULL,
};

const BalOption *const bal_engine_options[] = {&bal_course_ignore_option, &bal_mk1_lock_option, &bal_first_tile_option,
                                               NULL};

static const BalPresetRow presets[] = {
    {BAL_PRESET_GAME, .uses = BAL_USES_ENCODING | BAL_USES_USR},
    {BAL_PRESET_COURSE, BAL_USES_ENCODING | BAL_USES_COURSE | BAL_USES_BYTE_ORDER, bal_add_course_units, bal_zx_videos},
    {BAL_PRESET_GRAPHICS, BAL_USES_BYTE_ORDER, bal_add_graphics_units, bal_zx_videos},
    {BAL_PRESET_GRAPHICS, BAL_USES_FIRST_TILE, bal_msx_add_graphics_units, bal_msx_pattern_videos},
    {BAL_PRESET_GRAPHICS, 0, bal_msx_add_graphics_units, bal_msx_videos},
};

const BalPresetRow *bal_preset_find(BalPreset preset, const BalMachine *machine)
{
    for (const BalPresetRow *row = presets; row < presets + G_N_ELEMENTS(presets); row++)
        if (row->preset == preset && (!row->videos || g_strv_contains(row->videos, machine->video)))
            return row;
    return NULL;
}
