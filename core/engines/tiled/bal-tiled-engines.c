/* Any Tiled map, and ZX Game Maker's. */
#include "bal-engine-table.h"
#include "bal-game-maker-costs.h"
#include "bal-tiled-rules.h"
#include "bal-tiled-view.h"
#include "bal-tiled-write.h"

#include <glib/gi18n.h>

const BalPartKind bal_tiled_parts[] = {
    [BAL_TILED_PART_ROOMS] = {.key = "rooms", .title = N_("room %d")},
    [BAL_TILED_PART_OBJECTS] = {.key = "objects", .title = N_("the objects")},
    [BAL_TILED_PART_START] = {.key = "start", .title = N_("the start")},
    [BAL_TILED_PART_TILES] = {.key = "tiles", .title = N_("tile %d")},
    [BAL_TILED_PART_SPRITES] = {.key = "sprites", .title = N_("sprite %d"), .needs_master = TRUE},
    {0},
};

static int compare_rooms(gconstpointer a, gconstpointer b)
{
    BalPoint one = (*(const BalRoom *const *)a)->place;
    BalPoint other = (*(const BalRoom *const *)b)->place;
    return one.y != other.y ? one.y - other.y : one.x - other.x;
}

/* By rows, as an import numbers them. */
static GPtrArray *sort_rooms(const BalProject *project)
{
    GPtrArray *rooms = g_ptr_array_new();
    bal_for_each (BalRoom, room, project->rooms)
        g_ptr_array_add(rooms, (gpointer)room);
    g_ptr_array_sort(rooms, compare_rooms);
    return rooms;
}

/* The map cannot tell an empty room from none. In a finite one each still has a number. */
static void describe_rooms(const BalProject *project, BalParts *parts)
{
    const BalPlayArea *area = &project->area;
    g_autoptr(GPtrArray) rooms = sort_rooms(project);
    BalPoint corner = bal_tiled_get_corner(project);
    int across = bal_divide_up(MAX(bal_tiled_get_layer(project).width, 0), area->width);
    int count = 0;
    for (guint i = 0; i < rooms->len; i++) {
        g_autofree guint32 *gids = bal_tiled_get_room_gids(project, rooms->pdata[i]);
        if (!gids)
            continue;
        BalPoint at = bal_tiled_locate_room(project, corner, rooms->pdata[i]);
        gint64 number = across ? (gint64)at.y / area->height * across + at.x / area->width : 0;
        for (; count < MIN(number, BAL_MAX_ROOMS); count++)
            bal_parts_add(parts, BAL_TILED_PART_ROOMS, "", 0);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "%d %d ", at.x, at.y);
        for (int cell = 0; cell < area->width * area->height; cell++)
            g_string_append_len(text, (const char *)&(guint32){GUINT32_TO_LE(gids[cell])}, sizeof *gids);
        bal_parts_add(parts, BAL_TILED_PART_ROOMS, text->str, text->len);
        count++;
    }
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return strcmp(((const BalTiledEntry *)a)->text, ((const BalTiledEntry *)b)->text);
}

static void describe_objects(const BalProject *project, BalParts *parts)
{
    g_autoptr(GArray) entries = bal_tiled_list_entries(project);
    g_autoptr(GString) text = g_string_new(NULL);
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < entries->len; i++)
        g_string_append(text, g_array_index(entries, BalTiledEntry, i).text);
    bal_parts_add(parts, BAL_TILED_PART_OBJECTS, text->str, text->len);
    BalPoint start = bal_tiled_get_start(project);
    g_string_printf(text, "%d %d", start.x, start.y);
    if (bal_tiled_get_fact(project, BAL_TILED_FACT_START))
        bal_parts_add(parts, BAL_TILED_PART_START, text->str, text->len);
}

/* Without its zeros at the end, so that a missing picture equals a blank one. */
static void describe_picture(BalParts *parts, BalTiledPart kind, const BalPicture *picture)
{
    int size = picture ? bal_picture_all_bytes(picture) : 0;
    while (size > 0 && picture->bytes[size - 1] == 0)
        size--;
    bal_parts_add(parts, kind, size ? picture->bytes : (const guint8 *)"", size);
}

static void describe(const BalProject *project, BalParts *parts)
{
    describe_rooms(project, parts);
    if (bal_tiled_get_fact(project, BAL_TILED_FACT_OBJECTS))
        describe_objects(project, parts);
    for (int number = 0; number < MIN(bal_tiled_get_fact(project, BAL_TILED_FACT_TILES), BAL_MAX_TILES); number++) {
        const BalTile *tile = bal_tileset_get_tile(bal_list_at(BalTileset, project->tilesets, 0), number);
        describe_picture(parts, BAL_TILED_PART_TILES, tile ? tile->picture : NULL);
    }
    for (int number = 0; number < MIN(bal_tiled_get_fact(project, BAL_TILED_FACT_SPRITES), BAL_MAX_SPRITES); number++) {
        const BalSprite *sprite = bal_game_maker_find_sprite(project, number);
        describe_picture(parts, BAL_TILED_PART_SPRITES,
                         sprite ? bal_list_at(BalFrame, sprite->frames, 0)->picture : NULL);
    }
}

static void number_assets(const BalProject *project, GHashTable *numbers)
{
    g_autoptr(GPtrArray) rooms = sort_rooms(project);
    for (guint number = 0; number < rooms->len; number++)
        bal_numbers_set(numbers, ((const BalRoom *)rooms->pdata[number])->value.id, (int)number);
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
    for (int number = 0;
         number < MIN(bal_tiled_get_fact(project, BAL_TILED_FACT_TILES), bal_list_length(tileset->tiles)); number++)
        bal_numbers_set(numbers, bal_tileset_get_tile(tileset, number)->value.id, number);
}

const BalEngine bal_tiled_engine = {
    .name = BAL_TILED_ENGINE,
    .title = "Tiled",
    .parts = bal_tiled_parts,
    .describe = describe,
    .write = bal_tiled_write,
    .check = bal_tiled_check,
};

const BalEngine bal_game_maker_engine = {
    .name = BAL_GAME_MAKER_ENGINE,
    .title = "ZX Game Maker",
    .parts = bal_tiled_parts,
    .describe = describe,
    .write = bal_tiled_write,
    .check = bal_game_maker_check,
    .number = number_assets,
    .weigh = bal_game_maker_weigh,
};
