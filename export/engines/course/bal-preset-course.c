/* Rooms and tables as the routines of the speccy.org course read them. */
#include "bal-cell-bytes.h"
#include "bal-encode.h"
#include "bal-error.h"
#include "bal-notes.h"
#include "engines/bal-engines.h"
#include "zx/bal-presets.h"

#include <glib/gi18n.h>

enum { TYPE_COUNT = 5, COURSE_TILE_SIZE = 16 };

const BalOption bal_course_ignore_option = {"ignore",
                                            N_("Tile to Leave Out"),
                                            N_("A tile that the course preset leaves out, as it does empty cells"),
                                            BAL_USES_COURSE,
                                            BAL_OPTION_NUMBER,
                                            .least = -1,
                                            .most = BAL_MAX_TILES - 1,
                                            .usual = -1,
                                            .follows = "usr"};

/* The place of each of the first five is its type byte. */
static const char *const encodings[] = {
    "raw",      "horizontal",    "vertical",    "mixed",    "basic", "raw-columns",
    "basic-xy", "horizontal-xy", "vertical-xy", "mixed-xy", NULL,
};

static GBytes *encode(const BalProject *project, const BalRoom *room, const char *encoding, GError **error)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    int ignored = bal_option_get_number(&bal_course_ignore_option, project->settings->output);
    return bal_encode(layout->cells, layout->width, layout->height, encoding, ignored, error);
}

/* The smallest of the five, unless the room is pinned to one of them. */
static GBytes *encode_with_type(const BalProject *project, const BalRoom *room, int *type, GError **error)
{
    for (*type = 0; *type < TYPE_COUNT; ++*type)
        if (g_str_equal(room->encoding, encodings[*type]))
            return encode(project, room, room->encoding, error);

    /* The raw routine counts the map's corner in character cells and the others in tiles, so they mix only at 0,0. */
    BalRect area = bal_play_area_get_rect(&project->area);
    int first = project->area.tile_size == COURSE_TILE_SIZE && (area.x || area.y) ? 1 : 0;

    /* The last holds any room. */
    *type = TYPE_COUNT - 1;
    GBytes *smallest = encode(project, room, encodings[*type], error);
    for (int other = *type - 1; smallest && other >= first; other--) {
        g_autoptr(GBytes) stream = encode(project, room, encodings[other], NULL);
        if (stream && g_bytes_get_size(stream) <= g_bytes_get_size(smallest)) {
            g_bytes_unref(smallest);
            smallest = g_steal_pointer(&stream);
            *type = other;
        }
    }
    return smallest;
}

/* `stored` gives the label of each stream so far. */
static gboolean add_room(const BalProject *project, int number, BalUnit *unit, GHashTable *stored, GError **error)
{
    const BalRoom *room = bal_project_get_room(project, number);
    const char *encoding = project->settings->encoding;
    int type = -1;
    g_autoptr(GBytes) stream = g_str_equal(encoding, "auto") ? encode_with_type(project, room, &type, error)
                                                             : encode(project, room, encoding, error);
    if (!stream)
        return FALSE;
    GByteArray *array = g_bytes_unref_to_array(g_steal_pointer(&stream));
    if (type >= 0)
        g_byte_array_prepend(array, (const guint8[]){type}, 1);
    stream = g_byte_array_free_to_bytes(array);

    g_autofree char *label = g_strdup_printf("bal_room_%03d", number);
    const char *twin = g_hash_table_lookup(stored, stream);
    bal_unit_comment(unit, "Room %d%s%s", number, *room->title ? ": " : "", room->title);
    bal_unit_comment(unit, "Encoding: %s%s. Bytes: %d.", type < 0 ? encoding : encodings[type],
                     type < 0 ? "" : ", after its type byte", twin ? 0 : (int)g_bytes_get_size(stream));
    if (twin) {
        bal_unit_alias(unit, label, twin);
        return TRUE;
    }
    bal_unit_label(unit, "%s", label);
    const guint8 *bytes = g_bytes_get_data(stream, NULL);
    int type_bytes = type >= 0;
    bal_unit_bytes(unit, bytes, type_bytes, 1);
    bal_unit_bytes(unit, bytes + type_bytes, g_bytes_get_size(stream) - type_bytes, project->area.width);
    g_hash_table_insert(stored, g_steal_pointer(&stream), g_steal_pointer(&label));
    return TRUE;
}

static gboolean add_rooms(const BalProject *project, GPtrArray *units, GError **error)
{
    g_autoptr(GHashTable) stored = bal_names_by_bytes_new();
    BalUnit *rooms = bal_units_add_child(units, units->pdata[0], "rooms");
    bal_unit_constant(rooms, "BAL_ROOM_COUNT", bal_project_count_rooms(project));
    bal_unit_constant(rooms, "BAL_ROOM_WIDTH", project->area.width);
    bal_unit_constant(rooms, "BAL_ROOM_HEIGHT", project->area.height);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        g_autofree char *name = g_strdup_printf("room_%03d", number);
        if (!add_room(project, number, bal_units_add_child(units, rooms, name), stored, error)) {
            g_prefix_error(error, _("room %d: "), number);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean bal_add_course_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error)
{
    const char *encoding = project->settings->encoding;
    if (!g_str_equal(encoding, "auto") && !g_strv_contains(encodings, encoding)) {
        g_autofree char *known = g_strjoinv(", ", (char **)encodings);
        return bal_fail(error, BAL_ERROR_INVALID, _("the course has no encoding “%s”; choose from: auto, %s"), encoding,
                        known);
    }
    if (project->area.tile_size != COURSE_TILE_SIZE && !g_str_equal(encoding, "raw"))
        bal_add_note(notes, _("The course’s routines for encoded rooms draw tiles of 16 pixels, and these have %d."),
                     project->area.tile_size);
    if (!bal_check_cells(project, error) || !add_rooms(project, units, error) ||
        !bal_add_graphics_units(project, units, notes, error))
        return FALSE;
    bal_add_course_map(project, units, notes);
    return TRUE;
}
