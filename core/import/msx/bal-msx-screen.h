/* Patterns of SCREEN 1 or 2 and the names that show them, whatever file they came from. */
#pragma once

#include "bal-importer.h"

enum { BAL_NAME_COLUMNS = 32, BAL_NAME_ROWS = 24 };

typedef struct {
    const BalMachine *machine;
    const guint8 *vram;     /* with the patterns and their colours where the BIOS puts them */
    int pattern_count;      /* from the first */
    gboolean has_thirds;    /* each with its own patterns */
    const BalLayout *names; /* of whole screens, with no empty cell; or NULL */
} BalMsxScreen;

/* As tiles and a map where the options and the patterns allow it, and otherwise as a picture. */
gboolean bal_msx_screen_read(const BalSource *source, const BalMsxScreen *screen, BalImported *imported,
                             GError **error);
