#include "bal-room-status.h"

#include "bal-encoding.h"
#include "bal-names.h"
#include "bal-render.h"

#include <glib/gi18n.h>

static void add_part(GString *text, char *part)
{
    if (*part)
        g_string_append_printf(text, "%s%s", text->len ? "  ·  " : "", part);
    g_free(part);
}

static void describe_cell(GString *text, const BalProject *project, const BalRoom *room, BalPoint cell)
{
    BalCell number = bal_layout_get(bal_project_get_layout(project, room), cell.x, cell.y);
    const BalTile *tile = bal_tileset_get_tile(bal_project_get_tileset(project, room), number);
    add_part(text, g_strdup_printf("%d, %d", cell.x, cell.y));
    if (tile) {
        add_part(text, bal_tile_describe(tile, number));
    } else if (number == BAL_CELL_EMPTY) {
        add_part(text, g_strdup(C_("cell", "Empty")));
    } else {
        add_part(text, g_strdup_printf(_("Tile %d is missing"), number));
    }
    g_autofree char *properties = bal_properties_describe(project, bal_room_get_properties(room, tile, cell.x, cell.y));
    if (bal_room_get_override(room, cell.x, cell.y) == BAL_CELL_EMPTY)
        add_part(text, g_steal_pointer(&properties));
    else
        add_part(text, g_strdup_printf(_("This cell only: %s"), *properties ? properties : _("no properties")));
}

static char *describe_colours(const BalProject *project, const BalRoom *room, BalPoint pixel)
{
    BalPoint character = bal_point_to_cell(pixel, BAL_CHAR_SIZE);
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    g_autoptr(BalPicture) picture =
        bal_screen_grab(screen, (BalRect){project->area.column + character.x, project->area.row + character.y, 1, 1});
    return screen->video->describe_colours(picture, (BalPoint){pixel.x % BAL_CHAR_SIZE, pixel.y % BAL_CHAR_SIZE});
}

static void describe_pixel(GString *text, const BalStroke *stroke, BalPoint pixel)
{
    const BalProject *project = bal_editor_get_project(stroke->editor);
    int size = project->area.tile_size;
    BalSurroundings surroundings = bal_stroke_get_surroundings(stroke);
    BalPoint pointed = bal_point_to_cell(pixel, size);
    BalPoint cell = pointed;
    const BalRoom *room = bal_surroundings_locate(&surroundings, project, &cell);
    if (!room)
        return;

    if (!bal_point_equal(cell, pointed))
        add_part(text, bal_room_describe(room, bal_list_index(project->rooms, room->value.id)));
    describe_cell(text, project, room, cell);
    BalPoint inside = {pixel.x + (cell.x - pointed.x) * size, pixel.y + (cell.y - pointed.y) * size};
    add_part(text, describe_colours(project, room, inside));
}

char *bal_describe_pointer(const BalStroke *stroke, const BalPoint *pixel)
{
    GString *text = g_string_new(NULL);
    const BalRegion *selection = bal_editor_get_selection(stroke->editor);
    if (pixel)
        describe_pixel(text, stroke, *pixel);
    if (selection) {
        BalRect bounds = bal_layout_get_bounds(selection);
        add_part(text, g_strdup_printf(_("%d × %d selected; Esc lets go"), bounds.width, bounds.height));
    }
    return g_string_free(text, FALSE);
}

char *bal_describe_room_cost(BalEditor *editor)
{
    const BalRoomSize *size =
        bal_meter_get_exported(bal_editor_get_meter(editor), bal_editor_get_room(editor)->value.id);
    if (!size)
        return g_strdup("");
    return g_strdup_printf(ngettext("%d byte · %.1f ms", "%d bytes · %.1f ms", size->bytes), size->bytes,
                           bal_machine_get_milliseconds(bal_editor_get_project(editor)->machine, size->unpack_tstates));
}
