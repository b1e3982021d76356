/* Sprites from frames and from sheets of them. */
#pragma once

#include "bal-importer.h"

/* The file's name without its suffix, and then `number` unless that is negative. */
char *bal_import_name_sprite(const BalSource *source, int number);

/* Appends a picture of any machine. Without a `mask` it gets the automatic one. Once its frames have more than one set
 * of colours, the sprite is drawn with them. */
gboolean bal_import_add_frame(BalProject *draft, BalId sprite, const BalPicture *picture, const BalPicture *mask,
                              GError **error);

/* Cuts the picture or image that `sheet` holds into frames of `size` pixels, or zeros for the likeliest. Each row is a
 * sprite, and so is a single column. Blank frames are left out, and what is transparent keeps the background. */
gboolean bal_sprite_sheet_cut(const BalSource *source, const BalImported *sheet, BalPoint size, BalProject *draft,
                              GError **error);
