#include "bal-tiled-game-maker.h"

#include "bal-import-objects.h"
#include "bal-import-properties.h"
#include "bal-tiled-classes.h"
#include "bal-tiled-origins.h"
#include "bal-tiled-tileset.h"
#include "zx/bal-zx-picture.h"

#define MAP_CLASS "ZXSpectrumGameMaker"

#define MOVER_MEMBERS                                                                         \
    "\"members\": [{\"name\": \"freezeOnSight\", \"type\": \"bool\", \"value\": false},"      \
    "{\"name\": \"life\", \"type\": \"int\", \"value\": 1},"                                  \
    "{\"name\": \"move\", \"propertyType\": \"enemyMovementTypes\", \"value\": \"default\"}," \
    "{\"name\": \"speed\", \"type\": \"int\", \"propertyType\": \"enemySpeed\", \"value\": 3}]"

enum { KEY_DOOR_TILE = 62, USUAL_ENEMIES = 3, MOST_ENEMIES = 6, MOST_SPRITES = 128 };

/* Its builder gives these to enemies and platforms alike, whatever the Tiled project says. */
static const char types[] =
    "[{\"name\": \"enemyMovementTypes\", \"values\": [\"default\", \"defaultWithShot\", \"rectangular\","
    "\"rectangularWithShot\", \"stalker\", \"stalkerWithShot\", \"noReturn\"]},"
    "{\"name\": \"ZXSGMEnemy\", " MOVER_MEMBERS "}, {\"name\": \"platform\", " MOVER_MEMBERS "}]";

/* A tile's number gives its behaviour, for some by leave of a setting. */
static const struct {
    int first, last;
    const char *flag, *setting;
    int bit;
    gboolean is_usual; /* where the map is silent */
} behaviours[] = {
    {1, 63, "solid", "", BAL_PROPERTY_SOLID, TRUE},
    {59, 59, "crumbles", "useBreakableTileByTouch", BAL_PROPERTY_CRUMBLES, FALSE},
    {64, 69, "platform", "", BAL_PROPERTY_PLATFORM, TRUE},
    {70, 73, "ladder", "laddersEnabled", BAL_PROPERTY_LADDER, TRUE},
};

gboolean bal_game_maker_made(const json_t *map)
{
    if (g_str_equal(bal_tiled_get_text(map, "class"), MAP_CLASS))
        return TRUE;
    const json_t *layers = json_object_get(map, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *objects = json_object_get(json_array_get(layers, i), "objects");
        for (size_t j = 0; j < json_array_size(objects); j++)
            if (g_str_has_prefix(bal_tiled_get_class(json_array_get(objects, j)), "ZXSGM"))
                return TRUE;
    }
    return FALSE;
}

void bal_game_maker_add_types(BalTiled *tiled)
{
    g_autoptr(json_t) list = json_loads(types, 0, NULL);
    bal_tiled_add_types(tiled, list);
}

static gboolean has_behaviour(const json_t *settings, int number, gsize row)
{
    int said = bal_tiled_to_flag(json_object_get(settings, behaviours[row].setting));
    return number >= behaviours[row].first && number <= behaviours[row].last &&
           (said < 0 ? behaviours[row].is_usual : said);
}

void bal_game_maker_flag_tile(const BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile)
{
    if (bal_tiled_cell_get_tileset(cell) != 0)
        return;
    /* It has more classes than a project has bits. */
    if (!*tile->name)
        bal_text_set(&tile->name, bal_tiled_get_class(bal_tiled_get_tile(tiled->tilesets->pdata[0], cell)));
    g_autoptr(json_t) settings = bal_tiled_read_properties(tiled->map);
    for (gsize i = 0; i < G_N_ELEMENTS(behaviours); i++)
        if (has_behaviour(settings, bal_tiled_cell_get_tile(cell), i))
            bal_imported_flag_tile(imported, tile->value.id, behaviours[i].flag);
}

void bal_game_maker_set_play(const BalTiled *tiled, BalPlay *play)
{
    g_autoptr(json_t) settings = bal_tiled_read_properties(tiled->map);
    if (g_str_equal(bal_tiled_get_text(settings, "gameView"), "overhead"))
        play->style = BAL_STYLE_FROM_ABOVE;
}

void bal_game_maker_set_motion(const json_t *json, BalObject *object)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(json);
    if (!g_str_has_prefix(bal_tiled_get_text(properties, "move"), "stalker"))
        return;
    object->motion = BAL_MOTION_CHASE;
    object->range = G_MAXUINT8;
}

gboolean bal_game_maker_is_whole(const BalTiled *tiled)
{
    const BalImportOptions *options = tiled->source->options;
    return tiled->is_game_maker && !tiled->is_own && !tiled->is_world && !options->into && !options->compacts &&
           !options->tiles_path && (options->as == BAL_AS_FILE_SUGGESTS || options->as == BAL_AS_ROOMS);
}

static const char *get_class(const BalTiled *tiled, int number)
{
    const BalTiledTileset *tileset = tiled->tilesets->len > 0 ? tiled->tilesets->pdata[0] : NULL;
    return tileset && tileset->tiles ? bal_tiled_get_class(bal_tiled_get_tile(tileset, bal_tiled_cell(0, number))) : "";
}

gboolean bal_game_maker_is_item(const BalTiled *tiled, BalTiledCell cell)
{
    static const char *const classes[] = {"key", "item", "life", "ammo", NULL};
    return bal_game_maker_is_whole(tiled) && bal_tiled_cell_get_tileset(cell) == 0 &&
           g_strv_contains(classes, get_class(tiled, bal_tiled_cell_get_tile(cell)));
}

/* Whether the project's tile of that number is the engine's. */
static gboolean keeps_number(const BalTiled *tiled, const BalProject *draft, int number)
{
    const BalTile *tile = bal_tileset_get_tile(bal_list_at(BalTileset, draft->tilesets, 0), number);
    return tile && bal_numbers_get(tiled->source->report->origins, tile->value.id) == number + 1;
}

/* Past a room's limit of objects, they stay tiles. */
static void add_items(BalProject *draft, int number, const char *name, BalRole role)
{
    const BalTileset *tileset = bal_list_at(BalTileset, draft->tilesets, 0);
    BalId tileset_id = tileset->value.id;
    BalId tile = bal_tileset_get_tile(tileset, number)->value.id;
    BalObjectType *type =
        bal_object_types_find(draft->object_types, name) < 0 ? bal_project_add_object_type(draft, name, NULL) : NULL;
    if (!type)
        return;
    type->role = role;
    type->tile = tile;
    BalPlayArea area = draft->area;
    g_autoptr(BalProject) before = bal_value_copy(draft);
    bal_for_each (BalRoom, room, before->rooms)
        for (int i = 0; room->tileset == tileset_id && i < area.width * area.height; i++)
            if (bal_project_get_layout(before, room)->cells[i] == number &&
                bal_import_add_object(draft, room->value.id, name, role,
                                      (BalPoint){i % area.width * area.tile_size, i / area.width * area.tile_size},
                                      NULL))
                bal_project_edit_layout(draft, room->layout)->cells[i] = 0;
}

void bal_game_maker_add_items(const BalTiled *tiled, BalProject *draft)
{
    gboolean has_keys = FALSE;
    /* Of two tiles with one class, the engine takes the later. */
    for (int number = BAL_MAX_TILES - 1; number > 0; number--) {
        const char *class = get_class(tiled, number);
        if (!bal_game_maker_is_item(tiled, bal_tiled_cell(0, number)) || !keeps_number(tiled, draft, number))
            continue;
        has_keys |= g_str_equal(class, "key");
        add_items(draft, number, class, g_str_equal(class, "key") ? BAL_ROLE_KEY : BAL_ROLE_PRIZE);
    }
    if (has_keys && keeps_number(tiled, draft, KEY_DOOR_TILE))
        add_items(draft, KEY_DOOR_TILE, "key door", BAL_ROLE_LOCK);
}

int bal_game_maker_find_sprites(BalTiled *tiled)
{
    for (guint index = 0; index < tiled->tilesets->len; index++) {
        BalTiledTileset *tileset = tiled->tilesets->pdata[index];
        if (g_str_equal(bal_tiled_get_text(tileset->json, "name"), "sprites") &&
            bal_tiled_open_tileset(tiled, tileset, NULL) && tileset->master && tileset->first_gid &&
            tileset->count <= MOST_SPRITES && bal_tiled_find_in_master(tiled, bal_tiled_cell((int)index, 0)).width)
            return (int)index;
    }
    return -1;
}

static void report_pictures(BalTiled *tiled, const BalProject *draft)
{
    BalImportReport *report = tiled->source->report;
    const BalTiledTileset *tiles = tiled->tilesets->pdata[0];
    int kept = 0;
    while (tiles->master && keeps_number(tiled, draft, kept) &&
           bal_tiled_find_in_master(tiled, bal_tiled_cell(0, kept)).width * BAL_CHAR_SIZE == draft->area.tile_size)
        kept++;
    bal_report_set_fact(report, BAL_TILED_FACT_TILES, kept);
    int index = bal_game_maker_find_sprites(tiled);
    const BalTiledTileset *sprites = index >= 0 ? tiled->tilesets->pdata[index] : NULL;
    if (!sprites)
        return;
    bal_report_set_fact(report, BAL_TILED_FACT_SPRITES, sprites->count);
    bal_report_set_fact(report, BAL_TILED_FACT_FIRST_SPRITE, (int)sprites->first_gid);
}

void bal_game_maker_report(BalTiled *tiled, const BalProject *draft)
{
    BalImportReport *report = tiled->source->report;
    g_autoptr(json_t) settings = bal_tiled_read_properties(tiled->map);
    bal_report_set_fact(report, BAL_TILED_FACT_ENEMIES,
                        MIN(bal_tiled_get_int(settings, "maxEnemiesPerScreen", USUAL_ENEMIES), MOST_ENEMIES));
    const json_t *properties = json_object_get(tiled->map, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++)
        if (g_str_equal(bal_tiled_get_text(json_array_get(properties, i), "name"), "finishGameEnemy") &&
            strstr(bal_tiled_get_text(settings, "finishGameObjective"), "Enemy"))
            bal_report_set_fact(report, BAL_TILED_FACT_LAST_ENEMY,
                                bal_tiled_get_int(json_array_get(properties, i), "value", 0));

    char marks[BAL_MAX_TILES + 1] = "";
    for (int number = 0; number < BAL_MAX_TILES; number++) {
        int bits = g_str_has_suffix(get_class(tiled, number), "damage") << BAL_PROPERTY_DEADLY;
        for (gsize i = 0; i < G_N_ELEMENTS(behaviours); i++)
            bits |= has_behaviour(settings, number, i) << behaviours[i].bit;
        marks[number] = (char)('0' + bits);
    }
    bal_entries_set(&report->facts, BAL_TILED_FACT_BEHAVIOURS, marks);
    if (bal_game_maker_is_whole(tiled) && bal_zx_keeps_bytes(draft) && tiled->tilesets->len > 0)
        report_pictures(tiled, draft);
}
