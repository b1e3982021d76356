/* What a tool is, for the editor and the stroke, which the tools themselves build on. */
#pragma once

#include "bal-geometry.h"

typedef struct BalStroke BalStroke;
typedef struct BalTool BalTool;

struct BalTool {
    const char *name;
    const char *title; /* to be translated; also names the undo step */
    const char *hint;  /* to be translated */
    const char *icon;
    const char *key;
    gboolean uses_stamp;
    gboolean selects;
    gboolean by_characters; /* it follows the pointer, and measures its cursor, in character cells */
    gboolean by_pixels;     /* it follows the pointer from pixel to pixel */

    /* A freehand tool adds to what its stroke has painted; any other starts afresh each time that the pointer moves. */
    gboolean freehand;

    /* Changes the stroke's draft. Between strokes it is run on a copy, for the ghost under the pointer. */
    void (*paint)(const BalStroke *stroke);

    /* Each may be NULL. `drag` is called for the press, and for each cell that the pointer is then seen in. */
    void (*press)(BalStroke *stroke);
    void (*drag)(BalStroke *stroke);
    void (*release)(BalStroke *stroke);

    /* The cells to outline; NULL for just the one under the pointer. */
    BalRect (*get_cursor)(const BalStroke *stroke);
};

/* The one that the editor begins with. */
extern const BalTool bal_stamp_tool;
