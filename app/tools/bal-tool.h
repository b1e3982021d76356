/* The table of tools that work on rooms. They know nothing of GTK. */
#pragma once

#include "bal-picture-edits.h"
#include "bal-stroke.h"
#include "bal-tool-row.h"

/* Those on the tool bar, NULL-terminated. */
extern const BalTool *const bal_tools[];

extern const BalTool bal_line_tool, bal_erase_tool, bal_terrain_tool;
extern const BalTool bal_rectangle_tool, bal_fill_tool, bal_replace_tool;
extern const BalTool bal_graphic_tool, bal_override_tool;
extern const BalTool bal_select_tool, bal_wand_tool, bal_same_tile_tool;

/* These draw on the tiles themselves. The last two are the pencil's secondary button, and its Alt+click. */
extern const BalTool bal_pencil_tool, bal_rubber_tool, bal_eyedropper_tool;

/* Their colours, which the editor owns. */
BalPen *bal_pencil_get_pen(BalEditor *editor);

/* What the secondary button does with any other tool. */
extern const BalTool bal_pick_tool;

const BalTool *bal_tool_find(const char *name);
