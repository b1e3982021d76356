/* work.png and sprites.png with the project's pictures. Only pixels that the converter would read wrongly change, and a
 * file with none is returned as it is. */
#pragma once

#include "bal-engine.h"

GBytes *bal_mk1_write_tiles(const BalWriting *writing, GBytes *old, GError **error);
GBytes *bal_mk1_write_sprites(const BalWriting *writing, GBytes *old, GError **error);
