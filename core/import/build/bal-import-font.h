/* Fonts from sheets of glyphs. */
#pragma once

#include "bal-importer.h"

/* What a code of the Spectrum's stands for, as fonts and games hold them; 0 for none. */
gunichar bal_import_decode_character(int code);

/* Adds a font, named after the file, of `count` glyphs of eight bytes. They begin at the space, or at code 0. */
gboolean bal_import_add_font(const BalSource *source, BalProject *draft, const guint8 *lines, int count,
                             GError **error);

/* The same for the picture or image that an importer left, read by rows of cells. */
gboolean bal_font_sheet_cut(const BalSource *source, BalImported *imported, GError **error);
