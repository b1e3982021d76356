/* An output format, and a preset: the rows of the tables in bal-formats.c. */
#pragma once

#include "bal-format-info.h"
#include "bal-notes.h"
#include "bal-omissions.h"
#include "bal-target.h"

typedef struct {
    BalFormatInfo info;

    /* A format has one of these two. Both add files with bal_files_add(). `write` works from the project, and adds
     * sentences for the user to `notes`; `print` works from the units of the preset. */
    gboolean (*write)(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error);
    gboolean (*print)(const BalListing *listing, BalFiles *files, GError **error);

    BalOmissions omits;            /* what `write` has no place for, of which the user is told */
    gboolean holds_loading_screen; /* so that it needs no file of its own */

    /* Optional. The subfolder that each export replaces; the files outside it are then only a start for the user. */
    const char *generated;
} BalFormat;

/* What a format that prints is given to print. */
typedef struct {
    BalPreset preset;
    BalUses uses;
    /* Appends to `units`, the first of which is "game". NULL for the plan's own. */
    gboolean (*add_units)(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error);
    const char *const *videos; /* as a format's */
} BalPresetRow;

/* NULL-terminated. Formats for different machines may share a name, and then follow one another. */
extern const BalFormat *const bal_formats[];

/* NULL-terminated. */
extern const BalOption *const bal_engine_options[];

/* NULL where the machine lacks that preset. */
const BalPresetRow *bal_preset_find(BalPreset preset, const BalMachine *machine);

extern const BalFormat bal_asm_format, bal_c_format, bal_bin_format, bal_csv_format, bal_tmx_format;
extern const BalFormat bal_zx_basic_format, bal_boriel_format, bal_tap_format, bal_zx_game_format;
extern const BalFormat bal_msx_basic_format, bal_rom_format, bal_msx_game_format, bal_c_map_format;

/* Adds a file for each unit, in the syntax, the base and the include path of `output`. */
void bal_asm_print_units(const GPtrArray *units, const BalSettings *settings, const BalOutput *output, BalFiles *files);

/* "game" and all that it includes, as one text in the common subset for a compiler's own assembler. It has no rules
 * about addresses, and strings are numbers, which no preprocessor can take amiss. */
char *bal_asm_print_game(const BalListing *listing);

/* For formats that print: adds what the machine needs to load its banks, if anything. */
void bal_add_bank_files(const BalListing *listing, BalFiles *files);

/* For formats that write a file for each room, or for the one that the settings name. */
typedef gboolean (*BalRoomWriter)(const BalProject *project, int number, BalFiles *files, GPtrArray *notes,
                                  GError **error);
gboolean bal_write_chosen_rooms(const BalProject *project, BalRoomWriter write, BalFiles *files, GPtrArray *notes,
                                GError **error);
