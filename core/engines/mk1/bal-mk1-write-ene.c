#include "bal-mk1-write-ene.h"

#include "bal-mk1-world.h"

#include <glib/gi18n.h>

enum { NIBBLE = 4, MOST_IN_NIBBLE = 15 };

static gboolean take_equal(GArray *enemies, const BalMk1Enemy *wanted)
{
    for (guint i = 0; i < enemies->len; i++)
        if (memcmp(&g_array_index(enemies, BalMk1Enemy, i), wanted, sizeof *wanted) == 0)
            return g_array_remove_index(enemies, i) != NULL;
    return FALSE;
}

/* An enemy that has not changed keeps its slot. The others take those that were given up, in order, and then the unused
 * ones. A slot that falls empty loses only its type. */
static void write_slots(BalMk1Enemy *slots, int count, const GArray *were, GArray *enemies)
{
    gboolean is_given_up[G_MAXUINT8] = {FALSE};
    for (guint slot = 0, used = 0; slot < (guint)count && used < were->len; slot++)
        if (slots[slot].bytes[BAL_ENE_TYPE])
            is_given_up[slot] = !take_equal(enemies, &g_array_index(were, BalMk1Enemy, used++));
    guint next = 0;
    for (int slot = 0; slot < count; slot++)
        if (is_given_up[slot] && next < enemies->len)
            slots[slot] = g_array_index(enemies, BalMk1Enemy, next++);
        else if (is_given_up[slot])
            slots[slot].bytes[BAL_ENE_TYPE] = 0;
    for (int slot = 0; slot < count && next < enemies->len; slot++)
        if (!slots[slot].bytes[BAL_ENE_TYPE])
            slots[slot] = g_array_index(enemies, BalMk1Enemy, next++);
}

static void write_hotspot(guint8 *bytes, int length, BalMk1Hotspot was, BalMk1Hotspot hotspot)
{
    if (memcmp(&was, &hotspot, sizeof was) == 0)
        return;
    bytes[length - 1] = hotspot.type;
    if (hotspot.type && length == BAL_ENE_LONG_HOTSPOT_BYTES)
        memcpy(bytes, &hotspot, sizeof hotspot);
    else if (hotspot.type)
        bytes[0] = MIN(hotspot.x, MOST_IN_NIBBLE) << NIBBLE | MIN(hotspot.y, MOST_IN_NIBBLE);
}

static gboolean has_cast(const BalProject *project)
{
    bal_for_each (BalObjectType, type, project->object_types)
        if (bal_mk1_number_type(project, type) > 0)
            return TRUE;
    return FALSE;
}

GBytes *bal_mk1_write_ene(const BalWriting *writing, GBytes *old, GError **error)
{
    BalEne ene;
    if (!bal_ene_measure(old, &ene, error))
        return NULL;
    if (has_cast(writing->read) && !has_cast(writing->project)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("the project has none of its types of enemy or hotspot, and would erase them all; add the .ene "
                      "to the project first"));
        return NULL;
    }
    gsize old_size = 0;
    const guint8 *data = g_bytes_get_data(old, &old_size);
    BalRect bounds = bal_mk1_get_bounds(writing->project);
    g_autoptr(GPtrArray) rooms = bal_mk1_list_rooms(writing->project);
    int room_bytes = ene.enemies * BAL_ENE_ENEMY_BYTES;
    int hotspots_at = BAL_ENE_HEADER_BYTES + (int)rooms->len * room_bytes;
    int end = hotspots_at + (int)rooms->len * ene.hotspot_bytes;
    gsize size = end + old_size - ene.end;
    guint8 *bytes = g_malloc0(size);
    memcpy(bytes, data, BAL_ENE_HEADER_BYTES);
    memcpy(bytes + end, data + ene.end, old_size - ene.end);
    bytes[BAL_ENE_SIZES_AT] = bounds.width;
    bytes[BAL_ENE_SIZES_AT + 1] = bounds.height;

    for (int number = 0; number < (int)rooms->len; number++) {
        const BalRoom *room = rooms->pdata[number];
        int origin = room ? bal_master_find_origin(writing->project->master, room->value.id) : BAL_NO_ORIGIN;
        const BalRoom *was = bal_project_get_room(writing->read, origin);
        guint8 *slots = bytes + BAL_ENE_HEADER_BYTES + number * room_bytes;
        guint8 *hotspot = bytes + hotspots_at + number * ene.hotspot_bytes;
        if (was) {
            memcpy(slots, data + BAL_ENE_HEADER_BYTES + origin * room_bytes, room_bytes);
            memcpy(hotspot, data + ene.hotspots_at + origin * ene.hotspot_bytes, ene.hotspot_bytes);
        }
        g_autoptr(GArray) were = bal_mk1_list_enemies(writing->read, was);
        g_autoptr(GArray) enemies = bal_mk1_list_enemies(writing->project, room);
        write_slots((BalMk1Enemy *)slots, ene.enemies, were, enemies);
        write_hotspot(hotspot, ene.hotspot_bytes, bal_mk1_get_hotspot(writing->read, was),
                      bal_mk1_get_hotspot(writing->project, room));
    }
    return g_bytes_new_take(bytes, size);
}
