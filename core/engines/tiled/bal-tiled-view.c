#include "bal-tiled-view.h"

#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-tile-objects.h"
#include "bal-tiled-print.h"

gboolean bal_is_game_maker(const BalProject *project)
{
    return g_str_equal(project->master->engine, BAL_GAME_MAKER_ENGINE);
}

BalPoint bal_tiled_get_corner(const BalProject *project)
{
    bal_for_each (BalRoom, room, project->rooms) {
        int origin = bal_master_find_origin(project->master, room->value.id);
        if (origin != BAL_NO_ORIGIN)
            return bal_tiled_origin_to_corner(origin);
    }
    return (BalPoint){0, 0};
}

BalPoint bal_tiled_locate_room(const BalProject *project, BalPoint corner, const BalRoom *room)
{
    return (BalPoint){corner.x + room->place.x * project->area.width, corner.y + room->place.y * project->area.height};
}

BalRect bal_tiled_get_layer(const BalProject *project)
{
    return (BalRect){bal_tiled_get_fact(project, BAL_TILED_FACT_LEFT), bal_tiled_get_fact(project, BAL_TILED_FACT_TOP),
                     bal_tiled_get_fact(project, BAL_TILED_FACT_WIDTH),
                     bal_tiled_get_fact(project, BAL_TILED_FACT_HEIGHT)};
}

/* Where its picture is written too, a tile is what its number says. */
static guint32 get_gid(const BalProject *project, const BalTileset *tileset, int number, int drawn)
{
    const BalTile *tile = bal_tileset_get_tile(tileset, number);
    if (tile && number < drawn && tileset == bal_list_get(project->tilesets, 0))
        return number + 1;
    guint32 gid = tile ? bal_tiled_origin_to_gid(bal_master_find_origin(project->master, tile->value.id)) : 0;
    return gid > (guint32)MAX(drawn, 0) ? gid : 0;
}

guint32 bal_tiled_get_tile_gid(const BalProject *project, const BalTileset *tileset, int number)
{
    return get_gid(project, tileset, number, bal_tiled_get_fact(project, BAL_TILED_FACT_TILES));
}

BalLayout *bal_tiled_get_room_cells(const BalProject *project, const BalRoom *room)
{
    return bal_is_game_maker(project) ? bal_room_get_cells(project, room)
                                      : bal_value_ref(bal_project_get_layout(project, room));
}

guint32 *bal_tiled_get_room_gids(const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalLayout) cells = bal_tiled_get_room_cells(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    int drawn = bal_tiled_get_fact(project, BAL_TILED_FACT_TILES);
    g_autofree guint32 *gids = g_new(guint32, cells->width * cells->height);
    guint32 any = 0;
    for (int i = 0; i < cells->width * cells->height; i++)
        any |= gids[i] = get_gid(project, tileset, cells->cells[i], drawn);
    return any ? g_steal_pointer(&gids) : NULL;
}

/* A stretched or turned copy has the same origin, but was made later unless the plain one is not on the map. */
const BalSprite *bal_game_maker_find_sprite(const BalProject *project, int number)
{
    int origin = bal_tiled_get_fact(project, BAL_TILED_FACT_FIRST_SPRITE) + number;
    bal_for_each (BalSprite, sprite, project->sprites)
        if (bal_master_find_origin(project->master, sprite->value.id) == origin &&
            bal_point_equal(bal_sprite_get_size(sprite), (BalPoint){2 * BAL_CHAR_SIZE, 2 * BAL_CHAR_SIZE}))
            return sprite;
    return NULL;
}

static BalPoint to_pixels(const BalProject *project, BalPoint corner, const BalRoom *room, BalPoint at)
{
    BalPoint cell = bal_tiled_locate_room(project, corner, room);
    return (BalPoint){cell.x * project->area.tile_size + at.x, cell.y * project->area.tile_size + at.y};
}

BalPoint bal_tiled_get_start(const BalProject *project)
{
    return to_pixels(project, bal_tiled_get_corner(project), bal_project_find_room(project, project->start_room),
                     project->play.start);
}

gboolean bal_tiled_stores_field(const BalField *field)
{
    return *field->name && !g_str_equal(field->name, "width") && !g_str_equal(field->name, "height") &&
           (!bal_field_is_reference(field) || field->kind == BAL_FIELD_OBJECT);
}

/* NULL for 0 or none. An object is told by where it is, since it may have no id yet. */
static char *tell_value(const BalField *field, int value, GHashTable *entries)
{
    if (field->kind == BAL_FIELD_NUMBER)
        return value ? g_strdup_printf("%d", value) : NULL;
    if (field->kind == BAL_FIELD_OBJECT) {
        const BalTiledEntry *target = g_hash_table_lookup(entries, GINT_TO_POINTER(value));
        return target ? g_strdup_printf("%s %d %d", target->type->name, target->at.x, target->at.y) : NULL;
    }
    g_auto(GStrv) words = bal_field_list_choices(field);
    const char *word = value >= 0 && value < (int)g_strv_length(words) ? words[value] : "none";
    return g_str_equal(word, "none") || g_str_equal(word, "0") ? NULL : g_strdup(word);
}

static void tell_entry(const BalProject *project, BalTiledEntry *entry, GHashTable *entries)
{
    bal_for_each (BalField, field, entry->type->fields) {
        g_autofree char *value = bal_tiled_stores_field(field)
                                     ? tell_value(field, bal_object_get_value(entry->object, field), entries)
                                     : NULL;
        if (value)
            json_object_set_new(entry->values, field->name, json_string(value));
    }
    entry->stalks =
        bal_is_game_maker(project) && g_str_has_prefix(bal_tiled_get_text(entry->values, "move"), "stalker");
    if (entry->stalks || entry->object->motion != BAL_MOTION_PATROL)
        entry->end = entry->at;
    g_autofree char *values = bal_tiled_print_value(entry->values, TRUE);
    entry->text = g_strdup_printf("%s %d %d %d %d %u %s\n", entry->type->name, entry->at.x, entry->at.y, entry->end.x,
                                  entry->end.y, entry->gid, values);
}

static void entry_clear(gpointer entry)
{
    json_decref(((BalTiledEntry *)entry)->values);
    g_free(((BalTiledEntry *)entry)->text);
}

GArray *bal_tiled_list_entries(const BalProject *project)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(BalTiledEntry));
    g_array_set_clear_func(entries, entry_clear);
    BalPoint corner = bal_tiled_get_corner(project);
    bal_for_each (BalRoom, room, project->rooms)
        bal_for_each (BalObject, object, room->objects) {
            if (bal_is_game_maker(project) && bal_object_looks_like_tile(project, object))
                continue;
            const BalObjectType *type = bal_project_get_object_type(project, object);
            BalTiledEntry entry = {
                room,
                object,
                type,
                to_pixels(project, corner, room, object->at),
                to_pixels(project, corner, room, bal_object_get_far_end(object)),
                bal_tiled_origin_to_gid(
                    bal_master_find_origin(project->master, object->sprite ? object->sprite : type->sprite)),
                .values = json_object(),
            };
            g_array_append_val(entries, entry);
        }
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < entries->len; i++) {
        BalTiledEntry *entry = &g_array_index(entries, BalTiledEntry, i);
        g_hash_table_insert(by_id, GUINT_TO_POINTER(entry->object->value.id), entry);
    }
    for (guint i = 0; i < entries->len; i++)
        tell_entry(project, &g_array_index(entries, BalTiledEntry, i), by_id);
    return entries;
}
