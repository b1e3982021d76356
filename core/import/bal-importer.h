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

extern const BalImporter bal_agd_importer, bal_asm_importer, bal_basic_importer, bal_c_importer, bal_ch8_importer,
    bal_chr_importer, bal_csv_importer, bal_ene_importer, bal_fmp_importer, bal_foreign_importer, bal_map_importer,
    bal_mk1_importer, bal_name_table_importer, bal_nmsxtiles_importer, bal_palette_importer, bal_plain_bytes_importer,
    bal_png_importer, bal_sc2_importer, bal_sc5_importer, bal_scr_importer, bal_sev_importer, bal_tiled_importer,
    bal_zxp_importer;

/* The id of the draft's first tileset. */
BalId bal_imported_get_tileset(const BalImported *imported);
