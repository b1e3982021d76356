#include "bal-tool.h"

const BalTool *const bal_tools[] = {
    &bal_stamp_tool,     &bal_line_tool,
    &bal_rectangle_tool, &bal_fill_tool,
    &bal_replace_tool,   &bal_terrain_tool,
    &bal_erase_tool,     &bal_pencil_tool,
    &bal_graphic_tool,   &bal_override_tool,
    &bal_select_tool,    &bal_wand_tool,
    &bal_same_tile_tool, NULL,
};

const BalTool *bal_tool_find(const char *name)
{
    for (const BalTool *const *tool = bal_tools; *tool; tool++)
        if (g_str_equal((*tool)->name, name))
            return *tool;
    return NULL;
}
