/* The MSX's video memory, with its tables where the BIOS puts them. */
#pragma once

#include "bal-store.h"

enum {
    BAL_MSX_NAMES = 0x1800,
    BAL_MSX_COLOURS = 0x2000,
    BAL_MSX_THIRD_BYTES = 0x800, /* of the patterns or colours of a third of SCREEN 2 */
    BAL_MSX_THIRDS = 3,
    BAL_MSX_PALETTE = 0x7680,
    BAL_MSX_PALETTE_BYTES = 32,
    BAL_MSX_PAGE_ROWS = 32, /* of character cells; page 0 is the screen */
    BAL_MSX_PAGES = 4,
    BAL_BSAVE_BYTES = 7, /* of the header, which begins with the mark */
    BAL_BSAVE_MARK = 0xfe,
};

/* A BSAVE header, and `size` zeros for video memory from address 0. */
guint8 *bal_bsave_new(int size);

/* SCREEN 1 and 2 hold patterns; SCREEN 5 holds whole pictures on its hidden pages. */
void bal_msx_fill_patterns(BalStore *store);
void bal_msx_fill_pages(BalStore *store);

/* Appends the patterns and colours that show a picture by itself. The caller frees its cells' names, by rows, which
 * mean nothing where there are more than 256 patterns. */
guint8 *bal_msx_cut_patterns(const BalPicture *picture, GByteArray *pixels, GByteArray *colours);

/* Video memory from address 0 behind a BSAVE header, after bal_load_tiles and bal_draw_room on cleared memory. */
GBytes *bal_msx_save_patterns(const BalProject *project, const BalRoom *room, GError **error);
GBytes *bal_msx_save_page(const BalProject *project, const BalRoom *room, GError **error);

/* As the VDP takes it. */
void bal_msx_encode_palette(const BalMachine *machine, guint8 bytes[BAL_MSX_PALETTE_BYTES]);

enum { BAL_THIRD_ROWS = 8 };

/* The thirds that tiles are loaded into, as cells: all, but for those that a panel has to itself. */
BalRect bal_project_get_tile_bands(const BalProject *project);
