/* Drawing pixels in a room. They belong to the tile, so every copy of it follows. */
#include "bal-patch.h"
#include "bal-tool.h"

#include <glib/gi18n.h>

#define PEN_KEY "bal-room-pen"

typedef struct {
    const BalVideo *video; /* whose colours the pen numbers */
    BalPen pen;
} KeptPen;

BalPen *bal_pencil_get_pen(BalEditor *editor)
{
    const BalVideo *video = bal_video_for(bal_editor_get_project(editor)->machine);
    KeptPen *kept = g_object_get_data(G_OBJECT(editor), PEN_KEY);
    if (!kept) {
        kept = g_new0(KeptPen, 1);
        g_object_set_data_full(G_OBJECT(editor), PEN_KEY, kept, g_free);
    }
    if (kept->video != video)
        *kept = (KeptPen){video, bal_pen_new()};
    return &kept->pen;
}

typedef struct {
    const BalTile *tile; /* NULL where the cell has none */
    BalId tileset;
    int number;
    BalPoint at; /* within the tile */
} Spot;

static Spot locate(const BalStroke *stroke, const BalProject *project, BalPoint pixel)
{
    int side = project->area.tile_size;
    BalPoint cell = bal_point_to_cell(pixel, side);
    Spot spot = {.at = {pixel.x - cell.x * side, pixel.y - cell.y * side}};
    const BalRoom *room = bal_surroundings_locate(&stroke->surroundings, project, &cell);
    if (room) {
        spot.tileset = room->tileset;
        spot.number = bal_layout_get(bal_project_get_layout(project, room), cell.x, cell.y);
        spot.tile = bal_tileset_get_tile(bal_project_get_tileset(project, room), spot.number);
    }
    return spot;
}

static void dab(const BalStroke *stroke, BalPoint pixel, int value)
{
    const BalRegion *selection = bal_editor_get_selection(stroke->editor);
    Spot spot = locate(stroke, stroke->draft, pixel);
    if (!spot.tile ||
        (selection && !bal_region_holds(selection, bal_point_to_cell(pixel, stroke->draft->area.tile_size))))
        return;
    const BalPen *pen = bal_pencil_get_pen(stroke->editor);
    g_autoptr(BalPicture) picture = bal_value_copy(spot.tile->picture);
    g_autoptr(BalPatch) patch = bal_patch_new(picture, bal_picture_get_rect(picture));
    bal_patch_add_line(patch, spot.at, spot.at, 1);
    bal_patch_paint(patch, picture, value, pen, bal_pen_goes_by_look(pen, picture->machine, value));
    if (!bal_value_equal(picture, spot.tile->picture))
        bal_value_set(&bal_project_edit_tile(stroke->draft, spot.tileset, spot.number)->picture, picture);
}

static void pencil_paint(const BalStroke *stroke)
{
    for (int step = 0; step <= bal_line_steps(stroke->previous_pixel, stroke->pixel); step++)
        dab(stroke, bal_line_cell(stroke->previous_pixel, stroke->pixel, step), stroke->tool != &bal_rubber_tool);
}

static void pencil_press(BalStroke *stroke)
{
    if (!locate(stroke, stroke->before, stroke->pixel).tile)
        bal_editor_tell(stroke->editor, "%s", _("There is no tile here to draw on"));
}

const BalTool bal_pencil_tool = {
    .name = "pencil",
    .title = N_("Draw on Tiles"),
    .hint = N_("Every copy of the tile follows. Right-click erases."),
    .icon = "bal-pencil-symbolic",
    .key = "n",
    .by_pixels = TRUE,
    .freehand = TRUE,
    .press = pencil_press,
    .paint = pencil_paint,
};

const BalTool bal_rubber_tool = {
    .name = "rubber",
    .title = N_("Draw on Tiles"),
    .by_pixels = TRUE,
    .freehand = TRUE,
    .paint = pencil_paint,
};

static void eyedropper_drag(BalStroke *stroke)
{
    Spot spot = locate(stroke, stroke->before, stroke->pixel);
    if (spot.tile)
        bal_pen_pick(bal_pencil_get_pen(stroke->editor), spot.tile->picture, spot.at);
}

static void eyedropper_release(BalStroke *stroke)
{
    bal_editor_set_tool(stroke->editor, &bal_pencil_tool);
}

const BalTool bal_eyedropper_tool = {
    .name = "eyedropper",
    .hint = N_("Click to take the colours there."),
    .by_pixels = TRUE,
    .drag = eyedropper_drag,
    .release = eyedropper_release,
};
