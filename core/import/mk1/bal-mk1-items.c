#include "bal-mk1-items.h"

#include "bal-import-merge.h"
#include "bal-import-objects.h"
#include "bal-mk1-facts.h"
#include "bal-placeholder.h"
#include "mappy/bal-mappy.h"

#include <glib/gi18n.h>

enum { CHECKPOINT = 6, LOCK_BEHAVIOUR = 10 };

BalRole bal_mk1_get_hotspot_role(int kind)
{
    return kind == BAL_MK1_KEY ? BAL_ROLE_KEY : kind == CHECKPOINT ? BAL_ROLE_SCENERY : BAL_ROLE_PRIZE;
}

char *bal_mk1_name_hotspot(int kind)
{
    return g_strdup_printf(_("Hotspot %d"), kind);
}

char *bal_mk1_name_enemy(int kind)
{
    return g_strdup_printf(_("Enemy %d"), kind);
}

int bal_mk1_read_type_name(const char *name)
{
    int kind = (int)MIN(g_ascii_strtoull(name + strcspn(name, "0123456789"), NULL, 10), G_MAXUINT8);
    g_autofree char *enemy = bal_mk1_name_enemy(kind);
    g_autofree char *hotspot = bal_mk1_name_hotspot(kind);
    if (kind == 0)
        return -1;
    if (g_str_equal(name, enemy) || g_str_has_prefix(name, "Enemy "))
        return kind;
    return g_str_equal(name, hotspot) || g_str_has_prefix(name, "Hotspot ") ? BAL_MK1_HOTSPOT_ORIGIN + kind : -1;
}

static const BalTileset *get_tileset(const BalProject *draft)
{
    return bal_project_get_tileset(draft, bal_project_get_room(draft, 0));
}

/* A look needs its tile now. Where there are no pictures yet, placeholders keep the places for them. */
static void provide_tiles(BalImported *imported)
{
    BalProject *draft = imported->draft;
    BalId id = get_tileset(draft)->value.id;
    if (imported->given_tiles && !imported->is_revision)
        bal_tileset_take_tiles(draft, id, imported->given_tiles, FALSE);
    int count = bal_list_length(get_tileset(draft)->tiles);
    if (count > 0 && !bal_is_placeholder(bal_tileset_get_tile(get_tileset(draft), count - 1)->picture, count - 1))
        return;
    for (int needed = MAX(bal_count_tiles_needed(draft, get_tileset(draft)), BAL_MK1_KEY_TILE + 1); count < needed;
         count++) {
        g_autoptr(BalPicture) picture = bal_placeholder_new(draft->machine, draft->area.tile_size, count);
        bal_project_add_tile(draft, id, picture, NULL);
    }
}

static BalId get_tile(const BalProject *draft, int number)
{
    const BalTile *tile = bal_tileset_get_tile(get_tileset(draft), number);
    return tile ? tile->value.id : BAL_NO_ID;
}

static int find_hotspot_type(const BalProject *draft, int kind)
{
    g_autofree char *name = bal_mk1_name_hotspot(kind);
    return bal_object_types_find(draft->object_types, name);
}

static gboolean has_keys(const BalProject *draft)
{
    bal_for_each (BalRoom, room, draft->rooms)
        bal_for_each (BalObject, object, room->objects)
            if (bal_project_get_object_type(draft, object)->role == BAL_ROLE_KEY)
                return TRUE;
    return FALSE;
}

/* `before` has the cells as they were, since rooms may share them. */
static void add_locks(BalProject *draft, const BalProject *before, const BalRoom *room)
{
    const BalLayout *cells = bal_project_get_layout(before, room);
    for (int i = 0; i < cells->width * cells->height; i++) {
        BalPoint at = {i % cells->width * BAL_MK1_TILE_SIZE, i / cells->width * BAL_MK1_TILE_SIZE};
        const BalObject *lock = cells->cells[i] == BAL_MK1_LOCK_TILE
                                    ? bal_import_add_object(draft, room->value.id, _("Lock"), BAL_ROLE_LOCK, at, NULL)
                                    : NULL;
        if (!lock)
            continue;
        BalObjectType *type = bal_project_edit_object_type(draft, lock->type);
        type->tile = type->tile || type->sprite ? type->tile : get_tile(draft, BAL_MK1_LOCK_TILE);
        bal_project_edit_layout(draft, room->layout)->cells[i] = 0;
    }
}

void bal_mk1_settle_items(BalImported *imported, int first_type, int behaviour)
{
    static const int tiles[] = {
        [BAL_MK1_OBJECT] = BAL_MK1_OBJECT_TILE, [BAL_MK1_KEY] = BAL_MK1_KEY_TILE, [BAL_MK1_LIFE] = BAL_MK1_LIFE_TILE};
    BalProject *draft = imported->draft;
    if (draft->area.width != BAL_MK1_ROOM_WIDTH || draft->area.height != BAL_MK1_ROOM_HEIGHT ||
        draft->area.tile_size != BAL_MK1_TILE_SIZE)
        return;
    provide_tiles(imported);
    for (int kind = BAL_MK1_OBJECT; kind <= BAL_MK1_LIFE; kind++)
        if (find_hotspot_type(draft, kind) >= first_type)
            bal_list_edit_at(BalObjectType, &draft->object_types, find_hotspot_type(draft, kind))->tile =
                get_tile(draft, tiles[kind]);

    if (!get_tile(draft, BAL_MK1_LOCK_TILE) || (behaviour < 0 ? !has_keys(draft) : behaviour != LOCK_BEHAVIOUR))
        return;
    g_autoptr(BalProject) before = bal_value_copy(draft);
    bal_for_each (BalRoom, room, before->rooms)
        if (room->tileset == get_tileset(before)->value.id)
            add_locks(draft, before, room);
    if (draft->layouts != before->layouts)
        bal_import_allow_objects(draft);
}
