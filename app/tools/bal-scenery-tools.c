/* The tools for what lies over a room's tiles. Both keep to the current room. */
#include "bal-scenery.h"
#include "bal-tool.h"

#include <glib/gi18n.h>

/* The index of the graphic that the stroke began on, or -1 where it places a new one. */
static int find_grasped(const BalStroke *stroke, const BalProject *project)
{
    const BalRoom *room = bal_project_find_room(project, bal_editor_get_room(stroke->editor)->value.id);
    return stroke->shift ? -1 : bal_room_find_graphic(project, room, stroke->start_character);
}

static BalRect graphic_get_cursor(const BalStroke *stroke)
{
    const BalProject *project = stroke->before ? stroke->before : bal_editor_get_project(stroke->editor);
    const BalRoom *room = bal_project_find_room(project, bal_editor_get_room(stroke->editor)->value.id);
    const BalGraphic *grasped = bal_list_get(room->graphics, find_grasped(stroke, project));
    if (grasped) {
        BalRect rect = bal_graphic_get_rect(grasped, project);
        rect.x += stroke->character.x - stroke->start_character.x;
        rect.y += stroke->character.y - stroke->start_character.y;
        return rect;
    }
    const BalPicture *picture = bal_project_find_picture(project, bal_editor_get_subject(stroke->editor));
    return (BalRect){stroke->character.x - picture->columns / 2, stroke->character.y - picture->rows / 2,
                     picture->columns, picture->rows};
}

static void graphic_paint(const BalStroke *stroke)
{
    BalRect area = bal_play_area_get_rect(&stroke->draft->area);
    BalRect rect = graphic_get_cursor(stroke);
    gboolean stays = !stroke->control && bal_rect_intersect(rect, (BalRect){0, 0, area.width, area.height}).width > 0;
    int grasped = find_grasped(stroke, stroke->draft);
    BalRoom *room = bal_project_edit_room(stroke->draft, bal_editor_get_room(stroke->editor)->value.id);

    if (grasped >= 0 && stays)
        bal_list_edit_at(BalGraphic, &room->graphics, grasped)->at = (BalPoint){rect.x, rect.y};
    else if (grasped >= 0)
        bal_list_remove(&room->graphics, grasped);
    else if (stays && bal_list_length(room->graphics) < BAL_MAX_GRAPHICS)
        bal_list_append(&room->graphics,
                        bal_graphic_new(bal_project_new_id(stroke->draft), bal_editor_get_subject(stroke->editor),
                                        (BalPoint){rect.x, rect.y}));
}

const BalTool bal_graphic_tool = {
    .name = "graphic",
    .title = N_("Large Graphic"),
    .hint = N_("Drag moves. Ctrl+click removes. Shift+click stacks."),
    .icon = "bal-graphic-symbolic",
    .key = "g",
    .uses_stamp = TRUE,
    .by_characters = TRUE,
    .paint = graphic_paint,
    .get_cursor = graphic_get_cursor,
};

static void override_dab(const BalStroke *stroke, BalPoint cell)
{
    const BalRegion *selection = bal_editor_get_selection(stroke->editor);
    if (bal_layout_contains(bal_editor_get_layout(stroke->editor), cell.x, cell.y) &&
        (!selection || bal_region_holds(selection, cell)))
        bal_project_override_cell(
            stroke->draft, bal_editor_get_room(stroke->editor)->value.id, cell,
            (BalCell)(stroke->control ? BAL_CELL_EMPTY : bal_editor_get_override(stroke->editor)));
}

static void override_paint(const BalStroke *stroke)
{
    bal_stroke_trace(stroke, override_dab);
}

const BalTool bal_override_tool = {
    .name = "override",
    .title = N_("Cell Properties"),
    .hint = N_("Ctrl+drag gives cells their tile’s properties again."),
    .icon = "bal-override-symbolic",
    .key = "o",
    .freehand = TRUE,
    .paint = override_paint,
};
