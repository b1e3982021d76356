/* Changing a font. Each function returns a new version of it, which keeps its id. */
#pragma once

#include "bal-project.h"

enum { BAL_SHEET_COLUMNS = 16 };

/* All the glyphs as one picture, white on black, with room for at least one more where the font has that. */
BalPicture *bal_font_to_sheet(const BalFont *font);

/* Drawing past the last glyph adds glyphs, with no characters. */
BalFont *bal_font_from_sheet(const BalFont *font, const BalPicture *sheet);

/* Any other glyph that had the character is left with none. */
BalFont *bal_font_give_character(const BalFont *font, int number, gunichar character);

/* Gains a glyph for each character that the project prints in it and that it lacks, as far as there is room. Each
 * begins as the font's own letter under Baldosa's accent, or else as Baldosa's glyph, or else blank. */
BalFont *bal_font_add_missing(const BalFont *font, const BalProject *project);
