/* The tables of output formats, engines' options and presets. With the table of targets, they are the only generic code
 * that names a machine's or an engine's folder. */
#include "bal-format.h"
#include "engines/bal-engines.h"
#include "zx/bal-presets.h"
#include "zx/bal-zx-target.h"

const BalFormat *const bal_formats[] = {
    &bal_asm_format,          &bal_c_format,         &bal_boriel_format,   &bal_bin_format,
    &bal_zx_basic_format,     &bal_msx_basic_format, &bal_c_map_format,    &bal_tap_format,
    &bal_rom_format,          &bal_zx_game_format,   &bal_msx_game_format, &bal_mk1_format,
    &bal_mk1_unpacked_format, &bal_csv_format,       &bal_tmx_format,      NULL,
};

const BalOption *const bal_engine_options[] = {&bal_course_ignore_option, &bal_mk1_lock_option, NULL};

const BalPresetRow bal_presets[] = {
    [BAL_PRESET_GAME] = {.uses = BAL_USES_ENCODING | BAL_USES_USR},
    [BAL_PRESET_COURSE] = {BAL_USES_ENCODING | BAL_USES_COURSE | BAL_USES_BYTE_ORDER, bal_add_course_units,
                           .videos = bal_zx_videos},
    [BAL_PRESET_GRAPHICS] = {BAL_USES_BYTE_ORDER, bal_add_graphics_units, .videos = bal_zx_videos},
};
