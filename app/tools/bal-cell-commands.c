#include "bal-cell-commands.h"

#include "bal-room-edits.h"
#include "bal-scatter.h"
#include "bal-tool.h"
#include "bal-trails.h"

#include <glib/gi18n.h>

static BalRect whole(const BalLayout *layout)
{
    return (BalRect){0, 0, layout->width, layout->height};
}

static void set_cells(BalEditor *editor, const BalLayout *cells, const char *label)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_set_cells(draft, bal_editor_get_room(editor)->layout, cells);
    bal_editor_apply(editor, draft, label);
}

void bal_select_all(BalEditor *editor)
{
    const BalLayout *layout = bal_editor_get_layout(editor);
    g_autoptr(BalRegion) all = bal_region_of_rect(layout, whole(layout));
    bal_editor_set_selection(editor, all);
}

void bal_select_none(BalEditor *editor)
{
    bal_editor_set_selection(editor, NULL);
}

void bal_invert_selection(BalEditor *editor)
{
    const BalLayout *layout = bal_editor_get_layout(editor);
    const BalRegion *selection = bal_editor_get_selection(editor);
    g_autoptr(BalRegion) all = bal_region_of_rect(layout, whole(layout));
    g_autoptr(BalRegion) rest = selection ? bal_layout_without(all, selection) : bal_value_ref(all);
    bal_editor_set_selection(editor, rest);
}

void bal_delete_selection(BalEditor *editor)
{
    const BalRegion *selection = bal_editor_get_selection(editor);
    if (!selection)
        return;
    g_autoptr(BalLayout) rest = bal_layout_without(bal_editor_get_layout(editor), selection);
    set_cells(editor, rest, _("Delete Tiles"));
}

static void mirror_selection(BalEditor *editor, const BalRegion *selection, gboolean top_to_bottom)
{
    BalRect bounds = bal_layout_get_bounds(selection);
    g_autoptr(BalLayout) lifted = bal_layout_keep(bal_editor_get_layout(editor), selection);
    g_autoptr(BalLayout) beneath = bal_layout_without(bal_editor_get_layout(editor), selection);
    g_autoptr(BalLayout) turned = bal_layout_mirror(lifted, bounds, top_to_bottom);
    g_autoptr(BalLayout) cells = bal_layout_cover(beneath, turned);
    g_autoptr(BalRegion) region = bal_layout_mirror(selection, bounds, top_to_bottom);
    set_cells(editor, cells, _("Mirror Tiles"));
    bal_editor_set_selection(editor, region);
}

void bal_mirror_cells(BalEditor *editor, gboolean top_to_bottom)
{
    const BalRegion *selection = bal_editor_get_selection(editor);
    if (selection && bal_editor_get_tool(editor)->selects) {
        mirror_selection(editor, selection, top_to_bottom);
        return;
    }
    const BalLayout *stamp = bal_editor_get_stamp(editor);
    g_autoptr(BalLayout) turned = bal_layout_mirror(stamp, whole(stamp), top_to_bottom);
    bal_editor_set_stamp(editor, turned);
}

char *bal_copy_cells(BalEditor *editor)
{
    const BalLayout *layout = bal_editor_get_layout(editor);
    const BalRegion *selection = bal_editor_get_selection(editor);
    g_autoptr(BalLayout) cells = bal_layout_keep(layout, selection ? selection : layout);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < cells->width * cells->height; i++)
        g_string_append_printf(text, "%d%c", cells->cells[i], (i + 1) % cells->width ? ',' : '\n');
    return g_string_free(text, FALSE);
}

/* A spreadsheet's cells, with tabs between them and nothing in the empty ones, paste too. */
static gboolean parse_row(char *line, BalLayout *cells, int y)
{
    g_auto(GStrv) fields = g_strsplit_set(line, ",;\t", BAL_MAX_STAMP_SIDE);
    for (int x = 0; fields[x]; x++) {
        gint64 tile = BAL_CELL_EMPTY;
        if (*g_strstrip(fields[x]) &&
            !g_ascii_string_to_signed(fields[x], 10, BAL_CELL_EMPTY, BAL_MAX_TILES - 1, &tile, NULL))
            return FALSE;
        bal_layout_set(cells, x, y, (BalCell)tile);
    }
    return TRUE;
}

static BalLayout *parse_cells(const char *text)
{
    g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, BAL_MAX_STAMP_SIDE, BAL_MAX_STAMP_SIDE);
    g_auto(GStrv) lines = g_strsplit(text, "\n", BAL_MAX_STAMP_SIDE);
    for (int y = 0; lines[y]; y++)
        if (!parse_row(lines[y], cells, y))
            return NULL;
    return bal_layout_get_bounds(cells).width > 0 ? g_steal_pointer(&cells) : NULL;
}

static int find_highest_tile(const BalLayout *cells)
{
    int highest = BAL_CELL_EMPTY;
    for (int i = 0; i < cells->width * cells->height; i++)
        highest = MAX(highest, cells->cells[i]);
    return highest;
}

static void paste_in_place(BalEditor *editor, const BalLayout *cells)
{
    const BalLayout *layout = bal_editor_get_layout(editor);
    g_autoptr(BalLayout) inside = bal_layout_crop(cells, whole(layout));
    g_autoptr(BalLayout) both = bal_layout_cover(layout, inside);
    set_cells(editor, both, _("Paste Tiles"));
    bal_editor_set_highlight(editor, inside);

    BalRect bounds = bal_layout_get_bounds(cells);
    if (bounds.x + bounds.width > layout->width || bounds.y + bounds.height > layout->height)
        bal_editor_tell(editor, _("Tiles that fall outside this room were left out"));
}

void bal_paste_cells(BalEditor *editor, const char *text, gboolean in_place)
{
    g_autoptr(BalLayout) cells = text ? parse_cells(text) : NULL;
    if (!cells) {
        bal_editor_tell(editor, _("The clipboard holds no tiles"));
        return;
    }
    if (!bal_tileset_get_tile(bal_editor_get_tileset(editor), find_highest_tile(cells))) {
        bal_editor_tell(editor, _("Cannot paste: this room’s tileset has no tile %d"), find_highest_tile(cells));
        return;
    }

    bal_select_none(editor);
    if (in_place) {
        paste_in_place(editor, cells);
        return;
    }
    g_autoptr(BalLayout) stamp = bal_layout_crop(cells, bal_layout_get_bounds(cells));
    bal_editor_set_random(editor, FALSE);
    bal_editor_set_tool(editor, &bal_stamp_tool);
    bal_editor_set_stamp(editor, stamp);
}

void bal_scatter_tries_clear(BalScatterTries *tries)
{
    bal_value_set(&tries->bare, NULL);
    bal_value_set(&tries->selection, NULL);
    bal_value_set(&tries->within, NULL);
    bal_value_set(&tries->basis, NULL);
    bal_value_set(&tries->mazes, NULL);
}

static gboolean is_another_try(BalEditor *editor, const BalScatterTries *tries)
{
    if (!tries->mazes || tries->selection != bal_editor_get_selection(editor))
        return FALSE;
    bal_for_each (BalLayout, maze, tries->mazes)
        if (maze == bal_editor_get_layout(editor))
            return TRUE;
    return FALSE;
}

/* Each search takes a moment, and hundreds of rooms may show one layout. */
enum { MOST_SEARCHED_ROOMS = 8 };

static BalRegion *find_cells_to_scatter_on(BalEditor *editor, const BalProject *project)
{
    const BalLayout *layout = bal_editor_get_layout(editor);
    const BalRegion *selection = bal_editor_get_selection(editor);
    BalRegion *within = selection ? bal_value_ref(selection) : bal_region_of_rect(layout, whole(layout));
    int count = bal_project_count_rooms(project);
    int searches = project->play.style == BAL_STYLE_PLATFORMS ? MOST_SEARCHED_ROOMS : 0;
    for (int i = 0; i < count && searches > 0; i++) {
        int number = (bal_editor_get_room_number(editor) + i) % count;
        if (bal_project_get_room(project, number)->layout != layout->value.id)
            continue;
        g_autoptr(BalRegion) trails = bal_find_trails(project, number);
        bal_value_take(&within, bal_layout_without(within, trails));
        searches--;
    }
    return within;
}

void bal_scatter_stamp(BalEditor *editor, BalScatterTries *tries, int percent, guint32 seed)
{
    if (!is_another_try(editor, tries)) {
        bal_scatter_tries_clear(tries);
        bal_value_set(&tries->bare, bal_editor_get_layout(editor));
        bal_value_set(&tries->selection, bal_editor_get_selection(editor));
        bal_value_take(&tries->mazes, bal_list_new());
    }
    const BalRoom *room = bal_editor_get_room(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_set_cells(draft, room->layout, tries->bare);
    if (!tries->basis || !bal_value_equal(tries->basis, draft)) {
        bal_value_take(&tries->basis, bal_value_copy(draft));
        bal_value_take(&tries->within, find_cells_to_scatter_on(editor, draft));
    }

    BalScatter scatter = {bal_editor_get_stamp(editor), bal_editor_is_random(editor), tries->within, percent, seed};
    int covered = bal_project_scatter(draft, room->value.id, &scatter);
    bal_editor_apply(editor, draft, _("Scatter"));
    bal_list_append(&tries->mazes, bal_value_ref(bal_editor_get_layout(editor)));
    if (covered < percent)
        bal_editor_tell(editor, _("Only %d%% could be covered with the ways kept open"), covered);
}
