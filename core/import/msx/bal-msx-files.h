/* What the MSX's own files share. */
#pragma once

#include "bal-importer.h"

/* The first 64 KB of video memory, as a file leaves them. */
typedef struct {
    int start, end; /* of what it holds; the end is past the last byte */
    guint8 bytes[G_MAXUINT16 + 1];
} BalVram;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalVram, g_free)

/* NULL unless the file has a BSAVE header. */
BalVram *bal_bsave_read(const BalSource *source);

/* SCREEN 5 with the palette in these 32 bytes, which are as the VDP takes them. NULL where they are not, or are all
 * zeros. */
const BalMachine *bal_msx_decode_palette(const guint8 *bytes);

/* SCREEN 5 with the palette of a palette file or of a saved screen. Notes and errors name the file. */
const BalMachine *bal_msx_load_palette(const char *path, BalImportReport *report, GError **error);
