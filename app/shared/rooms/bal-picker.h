/* A window in which a part of the project is chosen by pointing at it. */
#pragma once

#include "bal-panel.h"

typedef enum {
    BAL_PICK_ROOM,
    BAL_PICK_OBJECT,
    BAL_PICK_PLACE, /* a room, and where the hero stands in it */
    BAL_PICK_TILE,
    BAL_PICK_FRAME, /* a tile of the same set as `id` */
    BAL_PICK_LOOK,  /* a sprite or a tile */
} BalPickKind;

typedef struct {
    BalPickKind kind;
    BalId id; /* or BAL_NO_ID */
    BalPoint at;
} BalPick;

/* What was picked may have been deleted while the window was open. */
typedef void (*BalPickHandler)(gpointer panel, BalPick pick);

#define BAL_TYPE_PICKER (bal_picker_get_type())
G_DECLARE_FINAL_TYPE(BalPicker, bal_picker, BAL, PICKER, AdwWindow)

/* Begins at `pick`. Closing the window calls nothing. */
void bal_picker_present(gpointer panel, const char *title, BalPick pick, BalPickHandler handler);
