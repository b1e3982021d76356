#include "bal-ene.h"

#include "bal-import-objects.h"
#include "bal-mk1-facts.h"
#include "bal-mk1-items.h"

#include <glib/gi18n.h>

typedef struct {
    const BalSource *source;
    BalEne sizes;
    int repeats; /* objects that the project has already */
} Ene;

/* Nothing says which form the hotspots have, and some files go on past them. */
static int measure_hotspots(const BalEne *ene, const guint8 *data, int size)
{
    int left = size - ene->hotspots_at;
    gboolean is_long = left >= ene->count * BAL_ENE_LONG_HOTSPOT_BYTES;
    for (int room = 0; is_long && left > ene->count * BAL_ENE_LONG_HOTSPOT_BYTES && room < ene->count; room++) {
        const guint8 *bytes = data + ene->hotspots_at + room * BAL_ENE_LONG_HOTSPOT_BYTES;
        is_long = bytes[0] <= ene->room.x && bytes[1] <= ene->room.y;
    }
    return is_long ? BAL_ENE_LONG_HOTSPOT_BYTES : BAL_ENE_SHORT_HOTSPOT_BYTES;
}

gboolean bal_ene_measure(GBytes *contents, BalEne *ene, GError **error)
{
    BalSource file = {.contents = contents};
    file.data = g_bytes_get_data(contents, &file.size);
    if (file.size < BAL_ENE_HEADER_BYTES || bal_source_is_text(&file))
        return bal_fail(error, BAL_ERROR_INVALID, _("does not begin with the %d bytes that head MK1's enemies"),
                        BAL_ENE_HEADER_BYTES);
    const guint8 *sizes = file.data + BAL_ENE_SIZES_AT;
    *ene = (BalEne){.rooms = {sizes[0], sizes[1]}, .room = {sizes[2], sizes[3]}, .enemies = sizes[4]};
    ene->count = ene->rooms.x * ene->rooms.y;
    if (ene->count < 1 || ene->count > BAL_MAX_ROOMS || ene->room.x < 1 || ene->room.y < 1)
        return bal_fail(error, BAL_ERROR_INVALID, _("byte %d: a world of %dx%d rooms of %dx%d tiles is impossible"),
                        BAL_ENE_SIZES_AT, ene->rooms.x, ene->rooms.y, ene->room.x, ene->room.y);

    ene->hotspots_at = BAL_ENE_HEADER_BYTES + ene->count * ene->enemies * BAL_ENE_ENEMY_BYTES;
    ene->hotspot_bytes = measure_hotspots(ene, file.data, (int)file.size);
    ene->end = ene->hotspots_at + ene->count * ene->hotspot_bytes;
    return (int)file.size >= ene->end ||
           bal_fail(error, BAL_ERROR_INVALID, _("ends at byte %d; its header calls for at least %d bytes"),
                    (int)file.size, ene->end);
}

char *bal_ene_get_name(GBytes *contents, int offset)
{
    if (!contents || g_bytes_get_size(contents) < BAL_ENE_HEADER_BYTES)
        return g_strdup("");
    return g_strchomp(g_strndup((const char *)g_bytes_get_data(contents, NULL) + offset, BAL_ENE_NAME_BYTES));
}

char *bal_ene_get_file_name(GBytes *contents, int offset)
{
    g_autofree char *name = g_strdelimit(bal_ene_get_name(contents, offset), "\\", '/');
    return g_strdup(strchr(name, '/') ? strrchr(name, '/') + 1 : name);
}

/* So that importing the file again doubles nothing. */
static gboolean is_repeat(Ene *ene, int number, const char *type, BalPoint at)
{
    const BalProject *project = ene->source->options->into;
    const BalList *objects = project ? bal_project_get_room(project, number)->objects : NULL;
    for (int index = 0; objects && index < bal_list_length(objects); index++) {
        const BalObject *object = bal_list_at(BalObject, objects, index);
        if (bal_point_equal(object->at, at) &&
            g_str_equal(((const BalObjectType *)bal_list_find(project->object_types, object->type))->name, type)) {
            ene->repeats++;
            return TRUE;
        }
    }
    return FALSE;
}

static BalPoint to_pixels(const BalProject *project, int column, int row)
{
    return (BalPoint){column * project->area.tile_size, row * project->area.tile_size};
}

static gboolean add_enemy(Ene *ene, BalProject *draft, int number, const guint8 *bytes, GError **error)
{
    BalId room = bal_project_get_room(draft, number)->value.id;
    g_autofree char *type = bal_mk1_name_enemy(bytes[BAL_ENE_TYPE]);
    BalPoint at = to_pixels(draft, bytes[BAL_ENE_X], bytes[BAL_ENE_Y]);
    if (bytes[BAL_ENE_TYPE] == 0 || is_repeat(ene, number, type, at))
        return TRUE;
    gboolean is_platform = bytes[BAL_ENE_TYPE] == BAL_ENE_MOVING_PLATFORM && draft->play.style == BAL_STYLE_PLATFORMS;
    BalObject *object =
        bal_import_add_object(draft, room, type, is_platform ? BAL_ROLE_SCENERY : BAL_ROLE_ENEMY, at, error);
    if (!object)
        return FALSE;
    bal_import_set_patrol(object, to_pixels(draft, bytes[BAL_ENE_END_X], bytes[BAL_ENE_END_Y]));
    object->speed = MIN(bytes[BAL_ENE_SPEED], BAL_MAX_SPEED);
    if (bytes[BAL_ENE_TYPE] == BAL_ENE_FLYING_CHASER || bytes[BAL_ENE_TYPE] == BAL_ENE_WALKING_CHASER)
        object->motion = BAL_MOTION_CHASE;
    if (bytes[BAL_ENE_SPEED] > BAL_MAX_SPEED)
        bal_import_set_field(draft, room, "speed", bytes[BAL_ENE_SPEED], FALSE);
    if (bytes[BAL_ENE_S1])
        bal_import_set_field(draft, room, "s1", bytes[BAL_ENE_S1], FALSE);
    if (bytes[BAL_ENE_S2])
        bal_import_set_field(draft, room, "s2", bytes[BAL_ENE_S2], FALSE);
    return TRUE;
}

static gboolean add_hotspot(Ene *ene, BalProject *draft, int number, GError **error)
{
    const guint8 *bytes = ene->source->data + ene->sizes.hotspots_at + number * ene->sizes.hotspot_bytes;
    BalPoint at = ene->sizes.hotspot_bytes == BAL_ENE_LONG_HOTSPOT_BYTES
                      ? to_pixels(draft, bytes[0], bytes[1])
                      : to_pixels(draft, bytes[0] >> 4, bytes[0] & 0x0f);
    int kind = bytes[ene->sizes.hotspot_bytes - 1];
    g_autofree char *type = bal_mk1_name_hotspot(kind);
    return kind == 0 || is_repeat(ene, number, type, at) ||
           bal_import_add_object(draft, bal_project_get_room(draft, number)->value.id, type,
                                 bal_mk1_get_hotspot_role(kind), at, error);
}

static gboolean add_objects(Ene *ene, BalProject *draft, int number, GError **error)
{
    const guint8 *enemies =
        ene->source->data + BAL_ENE_HEADER_BYTES + number * ene->sizes.enemies * BAL_ENE_ENEMY_BYTES;
    for (int slot = 0; slot < ene->sizes.enemies; slot++)
        if (!add_enemy(ene, draft, number, enemies + slot * BAL_ENE_ENEMY_BYTES, error))
            return FALSE;
    return add_hotspot(ene, draft, number, error);
}

gboolean bal_ene_add_objects(const BalSource *source, BalProject *draft, GError **error)
{
    Ene ene = {.source = source};
    if (!bal_ene_measure(source->contents, &ene.sizes, error))
        return FALSE;
    if ((int)source->size > ene.sizes.end)
        bal_note(source, _("what follows byte %d is neither enemies nor hotspots, and was left out"), ene.sizes.end);
    for (int number = 0; number < ene.sizes.count; number++)
        if (!add_objects(&ene, draft, number, error)) {
            g_prefix_error(error, _("room %d: "), number);
            return FALSE;
        }
    source->report->engine = BAL_MK1_ENGINE;
    bal_report_set_fact(source->report, BAL_MK1_FACT_SLOTS, ene.sizes.enemies);
    for (int number = 0; number < ene.sizes.count; number++)
        bal_numbers_set(source->report->origins, bal_project_get_room(draft, number)->value.id, number);
    bal_for_each (BalObjectType, type, draft->object_types)
        if (bal_mk1_read_type_name(type->name) >= 0)
            bal_numbers_set(source->report->origins, type->value.id, bal_mk1_read_type_name(type->name));
    if (ene.repeats > 0)
        bal_note(source,
                 ngettext("%d object is in the project already, and was left as it is",
                          "%d objects are in the project already, and were left as they are", ene.repeats),
                 ene.repeats);
    return TRUE;
}
