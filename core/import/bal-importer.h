/* One row of the table of formats in bal-import.c, and what it fills in. Importers do not name the file in notes and
 * errors: their caller does. */
#pragma once

#include "bal-image.h"
#include "bal-source.h"

/* What a file holds. An importer puts whatever is ready straight into `draft`, so it can bring anything that a project
 * has. It may instead leave one `map`, `picture` or `image`, which is cut up for it; or a map and the picture of its
 * tiles. */
typedef struct {
    BalProject *draft;    /* NULL before bal_imported_begin() */
    gboolean is_revision; /* the draft is a finished version of the options' project, and needs no merging */
    BalLayout *map;
    BalPicture *picture; /* of any machine */
    BalImage *image;

    BalTileset *given_tiles; /* from the options' companion file; an importer that uses them itself clears this */
    GHashTable *flags;       /* by name, a set of tile ids */
} BalImported;

void bal_imported_clear(BalImported *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalImported, bal_imported_clear)

typedef struct {
    const char *title; /* to be translated */
    BalImportTakes takes;
    gboolean (*recognises)(const BalSource *source);
    gboolean (*read)(const BalSource *source, BalImported *imported, GError **error);
} BalImporter;

extern const BalImporter bal_agd_importer, bal_asm_importer, bal_basic_importer, bal_c_importer, bal_csv_importer,
    bal_ene_importer, bal_fmp_importer, bal_foreign_importer, bal_map_importer, bal_palette_importer,
    bal_plain_bytes_importer, bal_png_importer, bal_sc2_importer, bal_sc5_importer, bal_scr_importer, bal_sev_importer,
    bal_tiled_importer, bal_zxp_importer;

/* Has the right importer read a file. Nothing is cut up. */
gboolean bal_imported_read(const BalSource *source, BalImported *imported, GError **error);

/* The tiles in a file of any format, for the machine and tile size of `project`. Of `asked`, only the colour order and
 * the palette count. Notes and errors name the file. */
BalTileset *bal_import_tileset(const char *path, const BalProject *project, const BalImportOptions *asked,
                               BalImportReport *report, GError **error);

/* Makes `draft`, with one empty tileset. `said` is what the file says of its sizes, with zeros where it is silent.
 * Options overrule its room, and its tile size only where they bring other pictures. */
gboolean bal_imported_begin(const BalSource *source, BalImported *imported, BalPlayArea said, GError **error);

/* The id of the draft's first tileset. */
BalId bal_imported_get_tileset(const BalImported *imported);

/* Applies the options' first and empty ids to a number in a map. The error does not say where that is. */
gboolean bal_import_convert_cell(const BalImportOptions *options, gint64 number, BalCell *cell, GError **error);

/* Notes it where the numbers in `map` seem to count from 1. */
void bal_import_hint_at_first_id(const BalSource *source, const BalLayout *map);

/* Checks the size in pixels that a file gives its tiles. `size` is 0 if only the options' other pictures can serve. */
gboolean bal_import_convert_tile_size(const BalImportOptions *options, BalPoint pixels, int *size, GError **error);

/* Appends a room with the part of `map` that falls at `place`. */
BalRoom *bal_imported_add_room(BalImported *imported, const BalLayout *map, BalPoint place, GError **error);

/* Reports the room sizes that would suit `map`, and notes it if the draft's does not. */
void bal_imported_weigh_room_size(const BalSource *source, const BalImported *imported, const BalLayout *map);

/* Asks for a property bit called `name` on a tile. Bits are shared out once all names are known. */
void bal_imported_flag_tile(BalImported *imported, BalId tile, const char *name);
/* Whether the draft has a bit of that name or meaning already. */
gboolean bal_imported_knows_flag(const BalImported *imported, const char *name);
void bal_imported_settle_flags(const BalSource *source, BalImported *imported);

/* Cuts up what the importer left, so that every cell of `draft` has its tile. */
gboolean bal_imported_finish(const BalSource *source, BalImported *imported, GError **error);
