/* A tileset laid out as its sheet: what the palette and the grid of the Tiles page share. It is as large as its width
 * allows in whole pixels, until Ctrl and the wheel zoom it. */
#pragma once

#include "bal-cairo.h"

#define BAL_TYPE_SHEET_VIEW (bal_sheet_view_get_type())
G_DECLARE_DERIVABLE_TYPE(BalSheetView, bal_sheet_view, BAL, SHEET_VIEW, GtkWidget)

struct _BalSheetViewClass {
    GtkWidgetClass parent_class;
};

/* All of these take any subclass. */

/* Marks each tile with the colours that `project` gives its properties; or none, for NULL. */
void bal_sheet_view_mark_properties(gpointer self, const BalProject *project);

/* Goes back to the zoom that suits the width. */
void bal_sheet_view_fit(gpointer self);

BalRect bal_sheet_view_get_box(gpointer self, int number);

/* The rest is for subclasses. Returns whether the tileset is another. */
gboolean bal_sheet_view_show(gpointer self, const BalTileset *tileset);
const BalTileset *bal_sheet_view_get_tileset(gpointer self);

/* Places are columns and rows of the sheet. That of a point is the nearest, which in the last row may have no tile. */
BalPoint bal_sheet_view_locate(gpointer self, int number);
BalPoint bal_sheet_view_find_place(gpointer self, double x, double y);
BalCell bal_sheet_view_get_number(gpointer self, BalPoint place);

/* The tiles from one place to another, or NULL if there is none. */
BalLayout *bal_sheet_view_new_block(gpointer self, BalPoint from, BalPoint to);

/* Scrolls no further than it must. */
void bal_sheet_view_reveal(gpointer self, int number);

/* Draws a tile where number `place` stands. */
void bal_sheet_view_draw_tile(gpointer self, cairo_t *cr, int number, int place);

/* Tiles that make a rectangle on the sheet get one frame; tiles from all over get one each. */
void bal_sheet_view_frame(gpointer self, cairo_t *cr, const gboolean chosen[BAL_MAX_TILES], guint32 rgb);

/* Its name and its properties. */
char *bal_sheet_view_describe(gpointer self, int number);
