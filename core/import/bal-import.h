/* Making a project of a file in someone else's format. docs/import.md describes the formats. */
#pragma once

#include "bal-project.h"

/* All zeros means the defaults. */
typedef struct {
    const BalMachine *machine;
    int tile_size;
    int room_width, room_height;
    const char *tiles_path; /* a companion file with the tiles' pictures */
    int map_width;          /* in tiles, where the file's lines are not the map's rows */
    gboolean has_empty_id, has_first_id;
    int empty_id;         /* the number that stands for an empty cell, besides -1 */
    int first_id;         /* the number that stands for tile 0 */
    gboolean is_raw_room; /* lines of bytes are in the raw encoding, where 255 is an empty cell */
} BalImportOptions;

/* The machine and play area that the options ask for. The area still needs bal_play_area_check(). */
const BalMachine *bal_import_options_get_machine(const BalImportOptions *options);
BalPlayArea bal_import_options_get_area(const BalImportOptions *options);

/* Whatever is left out or altered is appended to `notes` as translated sentences, which the array owns. Notes and
 * errors begin with the file's name. */
BalProject *bal_import(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error);

/* Only the file's map, uncut. */
BalLayout *bal_import_map(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error);
