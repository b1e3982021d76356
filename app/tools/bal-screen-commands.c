#include "bal-screen-commands.h"

#include "bal-asset-commands.h"
#include "bal-picture-edits.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

#define PLACE_KEY "bal-place"

enum { EDGE_PIXELS = 2 };

const BalScreenArt *bal_get_chosen_screen(BalEditor *editor)
{
    return (const BalScreenArt *)bal_get_chosen_asset(editor, &bal_screen_kind).value;
}

const BalPlace *bal_get_chosen_place(BalEditor *editor)
{
    const BalScreenArt *art = bal_get_chosen_screen(editor);
    BalId id = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(editor), PLACE_KEY));
    return art ? bal_list_get(art->places, MAX(bal_list_index(art->places, id), 0)) : NULL;
}

void bal_choose_place(BalEditor *editor, BalId place)
{
    g_object_set_data(G_OBJECT(editor), PLACE_KEY, GUINT_TO_POINTER(place));
    g_signal_emit_by_name(editor, "changed");
}

static gboolean is_free(const BalProject *project, const BalScreenArt *art, BalRect cells)
{
    bal_for_each (BalPlace, place, art->places)
        if (bal_rect_intersect(place->cells, cells).width)
            return FALSE;
    return art->role != BAL_SCREEN_PANEL || !bal_rect_intersect(bal_play_area_get_rect(&project->area), cells).width;
}

/* The first stretch of the screen that nothing covers, or else its corner. */
static BalRect find_free_cells(const BalProject *project, const BalScreenArt *art, int width)
{
    BalRect whole = bal_screen_art_get_rect(art);
    BalRect cells = {.width = MIN(width, whole.width), .height = 1};
    for (cells.y = whole.y; cells.y < whole.y + whole.height; cells.y++)
        for (cells.x = whole.x; cells.x + cells.width <= whole.x + whole.width; cells.x++)
            if (is_free(project, art, cells))
                return cells;
    return (BalRect){whole.x, whole.y, cells.width, 1};
}

void bal_add_place(BalEditor *editor)
{
    const BalScreenArt *art = bal_get_chosen_screen(editor);
    if (!art)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strdup_printf(_("Place %d"), bal_list_length(art->places));
    BalPlace *place = bal_project_add_place(draft, art->value.id, name, &error);
    if (!place) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    place->cells = find_free_cells(draft, art, place->cells.width);
    bal_editor_apply(editor, draft, _("Add Place"));
    bal_choose_place(editor, place->value.id);
}

static int count_longest_title(const BalProject *project)
{
    int longest = 0;
    bal_for_each (BalRoom, room, project->rooms)
        longest = MAX(longest, (int)g_utf8_strlen(room->title, -1));
    return longest;
}

static int get_usual_width(const BalProject *project, const BalScreenArt *art, BalShowing shows, BalRect cells)
{
    static const int digits[] = {[BAL_SHOWS_LIVES] = 2, [BAL_SHOWS_SCORE] = 3, [BAL_SHOWS_KEYS] = 2};
    g_autoptr(BalPlace) fresh = bal_place_new(BAL_NO_ID, "", project->machine);
    int wanted = digits[shows] ? digits[shows]
                               : MAX(fresh->cells.width, shows == BAL_SHOWS_TITLE ? count_longest_title(project) : 0);
    BalRect whole = bal_screen_art_get_rect(art);
    int width = MIN(cells.width, wanted);
    while (width < wanted && cells.x + width < whole.x + whole.width &&
           is_free(project, art, (BalRect){cells.x + width, cells.y, 1, cells.height}))
        width++;
    return width;
}

void bal_set_place_showing(BalEditor *editor, BalProject *draft, BalShowing shows)
{
    BalScreenArt *art = bal_list_edit_by_id(&draft->screens, bal_get_chosen_screen(editor)->value.id);
    BalPlace *place = bal_list_edit_by_id(&art->places, bal_get_chosen_place(editor)->value.id);
    if (place->cells.width == get_usual_width(draft, art, place->shows, place->cells))
        place->cells.width = get_usual_width(draft, art, shows, place->cells);
    place->shows = shows;
}

void bal_delete_place(BalEditor *editor)
{
    if (!bal_get_chosen_place(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_remove_place(draft, bal_get_chosen_screen(editor)->value.id, bal_get_chosen_place(editor)->value.id);
    bal_editor_apply(editor, draft, _("Delete Place"));
}

static BalGrip new_grip(BalEditor *editor, BalGripped what, const BalPlace *place)
{
    BalGrip grip = {.what = what, .art = bal_value_ref(bal_get_chosen_screen(editor)), .gesture = bal_gesture_new()};
    if (what == BAL_GRIP_SCREEN) {
        grip.cells = bal_screen_art_get_rect(grip.art);
    } else if (what == BAL_GRIP_PLAY_AREA) {
        grip.cells = bal_play_area_get_rect(&bal_editor_get_project(editor)->area);
    } else if (what == BAL_GRIP_PLACE && place) {
        grip.place = place->value.id;
        grip.cells = place->cells;
    } else {
        grip.what = BAL_GRIP_NOTHING;
    }
    return grip;
}

BalGrip bal_grip_take(BalEditor *editor, BalGripped what)
{
    return new_grip(editor, what, bal_get_chosen_place(editor));
}

static gboolean covers(BalRect cells, BalPoint pixel)
{
    return bal_rect_contains(bal_rect_scale(cells, BAL_CHAR_SIZE), pixel);
}

static BalPoint find_edge(BalRect cells, BalPoint pixel)
{
    BalRect body = bal_rect_grow(bal_rect_scale(cells, BAL_CHAR_SIZE), -EDGE_PIXELS);
    return (BalPoint){(pixel.x >= body.x + body.width) - (pixel.x < body.x),
                      (pixel.y >= body.y + body.height) - (pixel.y < body.y)};
}

BalGrip bal_grip_take_at(BalEditor *editor, BalPoint pixel)
{
    const BalScreenArt *art = bal_get_chosen_screen(editor);
    const BalPlace *place = NULL;
    bal_for_each (BalPlace, each, art->places)
        if (covers(each->cells, pixel) && (!place || each == bal_get_chosen_place(editor)))
            place = each;

    BalRect whole = bal_screen_art_get_rect(art);
    gboolean is_on_rim = covers(whole, pixel) && !bal_point_equal(find_edge(whole, pixel), (BalPoint){0, 0});
    BalGripped what = covers(whole, pixel) ? BAL_GRIP_SCREEN : BAL_GRIP_NOTHING;
    if (place)
        what = BAL_GRIP_PLACE;
    else if (!is_on_rim && art->role == BAL_SCREEN_PANEL &&
             covers(bal_play_area_get_rect(&bal_editor_get_project(editor)->area), pixel))
        what = BAL_GRIP_PLAY_AREA;

    BalGrip grip = new_grip(editor, what, place);
    grip.start = pixel;
    if (what == BAL_GRIP_PLACE || what == BAL_GRIP_SCREEN)
        grip.edge = find_edge(grip.cells, pixel);
    return grip;
}

void bal_grip_clear(BalGrip *grip)
{
    bal_value_unref(grip->art);
    *grip = (BalGrip){0};
}

/* An undo may have taken it away. */
static gboolean still_holds(const BalGrip *grip, const BalProject *project)
{
    return grip->what != BAL_GRIP_NOTHING && bal_list_find(project->screens, grip->art->value.id) &&
           (grip->what != BAL_GRIP_PLACE || bal_project_find_place(project, grip->place));
}

static BalScreenArt *edit_screen(const BalGrip *grip, BalProject *draft)
{
    return bal_list_edit_by_id(&draft->screens, grip->art->value.id);
}

static void set_place(const BalGrip *grip, BalProject *draft, BalRect cells)
{
    BalPlace *place = bal_list_edit_by_id(&edit_screen(grip, draft)->places, grip->place);
    place->cells = cells;
}

static void move_screen(const BalGrip *grip, BalScreenArt *art, BalPoint corner)
{
    art->corner = corner;
    bal_for_each (BalPlace, old, grip->art->places) {
        if (!bal_rect_equal(bal_rect_intersect(old->cells, grip->cells), old->cells) ||
            !bal_list_find(art->places, old->value.id))
            continue;
        BalPlace *place = bal_list_edit_by_id(&art->places, old->value.id);
        place->cells.x = old->cells.x + corner.x - grip->cells.x;
        place->cells.y = old->cells.y + corner.y - grip->cells.y;
    }
}

static void apply(const BalGrip *grip, BalEditor *editor, const BalProject *draft)
{
    static const char *const labels[] = {
        [BAL_GRIP_SCREEN] = N_("Change Screen"),
        [BAL_GRIP_PLACE] = N_("Change Place"),
        [BAL_GRIP_PLAY_AREA] = N_("Move Play Area"),
    };
    bal_editor_apply_in_gesture(editor, draft, _(labels[grip->what]), grip->gesture);
}

void bal_grip_move(const BalGrip *grip, BalEditor *editor, BalPoint corner)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    if (!still_holds(grip, draft))
        return;
    BalRect cells = grip->what == BAL_GRIP_PLAY_AREA ? bal_play_area_get_rect(&draft->area) : grip->cells;
    cells.x = CLAMP(corner.x, 0, draft->machine->columns - cells.width);
    cells.y = CLAMP(corner.y, 0, draft->machine->rows - cells.height);
    if (grip->what == BAL_GRIP_SCREEN) {
        BalScreenArt *art = edit_screen(grip, draft);
        bal_value_set(&art->picture, grip->art->picture);
        move_screen(grip, art, (BalPoint){cells.x, cells.y});
    } else if (grip->what == BAL_GRIP_PLACE) {
        set_place(grip, draft, cells);
    } else {
        draft->area.column = cells.x;
        draft->area.row = cells.y;
    }
    apply(grip, editor, draft);
}

void bal_grip_resize(const BalGrip *grip, BalEditor *editor, BalRect cells)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    cells = bal_rect_intersect(cells, (BalRect){0, 0, draft->machine->columns, draft->machine->rows});
    if (!still_holds(grip, draft) || grip->what == BAL_GRIP_PLAY_AREA || cells.width == 0)
        return;
    if (grip->what == BAL_GRIP_PLACE) {
        set_place(grip, draft, cells);
    } else {
        BalPicture *picture = bal_picture_new_blank(draft->machine, cells.width, cells.height);
        g_autoptr(BalClip) clip = bal_clip_new(grip->art->picture, bal_picture_get_rect(grip->art->picture));
        bal_picture_paste(
            picture, clip,
            (BalPoint){(grip->cells.x - cells.x) * BAL_CHAR_SIZE, (grip->cells.y - cells.y) * BAL_CHAR_SIZE});
        BalScreenArt *art = edit_screen(grip, draft);
        bal_value_take(&art->picture, picture);
        art->corner = (BalPoint){cells.x, cells.y};
    }
    apply(grip, editor, draft);
}

/* An edge stops a cell short of the opposite one. */
static void pull_edge(int edge, int by, int *start, int *length)
{
    int growth = MAX(edge * by, 1 - *length);
    *start -= edge < 0 ? growth : 0;
    *length += growth;
}

void bal_grip_drag(const BalGrip *grip, BalEditor *editor, BalPoint pixel)
{
    BalPoint by = bal_point_to_cell(
        (BalPoint){pixel.x - grip->start.x + BAL_CHAR_SIZE / 2, pixel.y - grip->start.y + BAL_CHAR_SIZE / 2},
        BAL_CHAR_SIZE);
    BalRect cells = grip->cells;
    if (!grip->edge.x && !grip->edge.y) {
        bal_grip_move(grip, editor, (BalPoint){cells.x + by.x, cells.y + by.y});
        return;
    }
    pull_edge(grip->edge.x, by.x, &cells.x, &cells.width);
    pull_edge(grip->edge.y, by.y, &cells.y, &cells.height);
    bal_grip_resize(grip, editor, cells);
}
