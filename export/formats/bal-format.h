/* The table of output formats. */
#pragma once

#include "bal-export.h"
#include "bal-folder.h"
#include "bal-listing.h"

typedef struct {
    BalFormatInfo info;

    /* A format has one of these two. Both add files with bal_files_add(). `write` works from the project, and adds
     * sentences for the user to `notes`; `print` works from the units of the preset. */
    gboolean (*write)(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error);
    gboolean (*print)(const BalListing *listing, BalFiles *files, GError **error);
} BalFormat;

extern const BalFormat bal_asm_format, bal_c_format, bal_bin_format, bal_csv_format, bal_tmx_format;
extern const BalFormat bal_zx_basic_format, bal_tap_format, bal_mk1_format, bal_mk1_unpacked_format;
extern const BalFormat bal_msx_basic_format, bal_rom_format, bal_c_map_format;

/* Adds a file for each unit, in the syntax, the base and the include path of `output`. */
void bal_asm_print_units(const GPtrArray *units, const BalSettings *settings, const BalOutput *output, BalFiles *files);

/* For formats that write a file for each room, or for the one that the settings name. */
typedef gboolean (*BalRoomWriter)(const BalProject *project, int number, BalFiles *files, GPtrArray *notes,
                                  GError **error);
gboolean bal_write_chosen_rooms(const BalProject *project, BalRoomWriter write, BalFiles *files, GPtrArray *notes,
                                GError **error);
