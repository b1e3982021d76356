/* The table of output formats. */
#pragma once

#include "bal-export.h"
#include "bal-folder.h"
#include "bal-listing.h"

typedef struct {
    BalFormatInfo info;

    /* What every file begins with, where the format has room for such a thing. */
    const char *signature;

    /* A format has one of these two. Both add files with bal_files_add(). `write` works from the project, and adds
     * sentences for the user to `notes`; `print` works from the units of the preset. */
    gboolean (*write)(const BalProject *project, BalFiles *files, GStrvBuilder *notes, GError **error);
    gboolean (*print)(const BalListing *listing, BalFiles *files, GError **error);
} BalFormat;

/* Adds a file NAME.asm for each unit, in a form that pasmo reads whatever the project's settings say. */
void bal_plan_print_for_pasmo(const BalPlan *plan, BalFiles *files);

extern const BalFormat bal_asm_format, bal_csv_format, bal_tmx_format, bal_tap_format, bal_rom_format;

extern const BalFormat bal_c_format, bal_bin_format, bal_basic_format, bal_mk1_format, bal_mk1_unpacked_format;

/* Adds a file for each unit, in the syntax, the base and the include path of `output`. */
void bal_asm_print_units(const GPtrArray *units, const char *prefix, const BalOutput *output, BalFiles *files);

/* For the rows of formats that serve only Spectrums. */
extern const char *const bal_zx_videos[];

/* For formats that write a file for each room, or for the one that the settings name. */
typedef gboolean (*BalRoomWriter)(const BalProject *project, int number, BalFiles *files, GStrvBuilder *notes,
                                  GError **error);
gboolean bal_write_chosen_rooms(const BalProject *project, BalRoomWriter write, BalFiles *files, GStrvBuilder *notes,
                                GError **error);

void bal_add_note(GStrvBuilder *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
