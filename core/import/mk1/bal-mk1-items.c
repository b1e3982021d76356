#include "bal-mk1-items.h"

#include "bal-import-merge.h"
#include "bal-import-objects.h"
#include "bal-placeholder.h"
#include "mappy/bal-mappy.h"

#include <glib/gi18n.h>

enum { ROOM_WIDTH = 15, ROOM_HEIGHT = 10 };
enum { OBJECT = 1, KEY, LIFE, CHECKPOINT = 6 };
enum { LOCK_TILE = 15, LIFE_TILE, OBJECT_TILE, KEY_TILE };
enum { LOCK_BEHAVIOUR = 10 };

BalRole bal_mk1_get_hotspot_role(int kind)
{
    return kind == KEY ? BAL_ROLE_KEY : kind == CHECKPOINT ? BAL_ROLE_SCENERY : BAL_ROLE_PRIZE;
}

char *bal_mk1_name_hotspot(int kind)
{
    return g_strdup_printf(_("Hotspot %d"), kind);
}

/* The lock tile's number in the game's table of behaviours, or -1 where that cannot be found. */
static int read_lock_behaviour(const BalSource *ene)
{
    g_autofree char *path = bal_find_companion(ene->path, "../dev/my/config.h");
    path = path ? path : bal_find_companion(ene->path, "../dev/config.h");
    g_auto(BalSource) config = {0};
    if (!path || !bal_source_open(&config, path, ene->options, ene->report, NULL))
        return -1;
    g_autofree char *text = bal_source_get_text(&config);
    g_autoptr(GRegex) comments = g_regex_new("//[^\\n]*|/\\*.*?(?:\\*/|$)", G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autofree char *code = g_regex_replace_literal(comments, text, -1, 0, " ", 0, NULL);
    g_autoptr(GRegex) table =
        g_regex_new("(?:behs|comportamiento_tiles)\\s*\\[[^]]*]\\s*=\\s*{(?:[^,}]*,){15}\\s*(\\d{1,3})\\s*[,}]",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *number = code && g_regex_match(table, code, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return number ? (int)g_ascii_strtoll(number, NULL, 10) : -1;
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
    for (int needed = MAX(bal_count_tiles_needed(draft, get_tileset(draft)), KEY_TILE + 1); count < needed; count++) {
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

/* `before` has the cells as they were, since rooms may share them. */
static void add_locks(BalProject *draft, const BalProject *before, const BalRoom *room)
{
    const BalLayout *cells = bal_project_get_layout(before, room);
    for (int i = 0; i < cells->width * cells->height; i++) {
        BalPoint at = {i % cells->width * BAL_MK1_TILE_SIZE, i / cells->width * BAL_MK1_TILE_SIZE};
        const BalObject *lock = cells->cells[i] == LOCK_TILE
                                    ? bal_import_add_object(draft, room->value.id, _("Lock"), BAL_ROLE_LOCK, at, NULL)
                                    : NULL;
        if (!lock)
            continue;
        BalObjectType *type = bal_project_edit_object_type(draft, lock->type);
        type->tile = type->tile || type->sprite ? type->tile : get_tile(draft, LOCK_TILE);
        bal_project_edit_layout(draft, room->layout)->cells[i] = 0;
    }
}

void bal_mk1_settle_items(const BalSource *ene, BalImported *imported, int first_type)
{
    static const int tiles[] = {[OBJECT] = OBJECT_TILE, [KEY] = KEY_TILE, [LIFE] = LIFE_TILE};
    BalProject *draft = imported->draft;
    if (draft->area.width != ROOM_WIDTH || draft->area.height != ROOM_HEIGHT ||
        draft->area.tile_size != BAL_MK1_TILE_SIZE)
        return;
    provide_tiles(imported);
    for (int kind = OBJECT; kind <= LIFE; kind++)
        if (find_hotspot_type(draft, kind) >= first_type)
            bal_list_edit_at(BalObjectType, &draft->object_types, find_hotspot_type(draft, kind))->tile =
                get_tile(draft, tiles[kind]);

    int behaviour = read_lock_behaviour(ene);
    if (!get_tile(draft, LOCK_TILE) ||
        (behaviour < 0 ? find_hotspot_type(draft, KEY) < 0 : behaviour != LOCK_BEHAVIOUR))
        return;
    g_autoptr(BalProject) before = bal_value_copy(draft);
    bal_for_each (BalRoom, room, before->rooms)
        if (room->tileset == get_tileset(before)->value.id)
            add_locks(draft, before, room);
    if (draft->layouts != before->layouts)
        bal_import_allow_objects(draft);
}
