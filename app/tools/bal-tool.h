/* The table of tools that work on rooms. They know nothing of GTK. */
#pragma once

#include "bal-stroke.h"

struct BalTool {
    const char *name;
    const char *title; /* to be translated; also names the undo step */
    const char *hint;  /* to be translated */
    const char *icon;
    const char *key;
    gboolean uses_stamp;
    gboolean selects;
    gboolean by_characters; /* it follows the pointer, and measures its cursor, in character cells */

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

/* Those on the tool bar, NULL-terminated. */
extern const BalTool *const bal_tools[];

extern const BalTool bal_stamp_tool, bal_line_tool, bal_erase_tool, bal_terrain_tool;
extern const BalTool bal_rectangle_tool, bal_fill_tool, bal_replace_tool;
extern const BalTool bal_graphic_tool, bal_override_tool;
extern const BalTool bal_select_tool, bal_wand_tool, bal_same_tile_tool;

/* What the secondary button does, whatever the tool. */
extern const BalTool bal_pick_tool;

const BalTool *bal_tool_find(const char *name);
