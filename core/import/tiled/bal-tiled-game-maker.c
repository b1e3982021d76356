#include "bal-tiled-game-maker.h"

#include "bal-import-properties.h"
#include "bal-tiled-classes.h"

#define MAP_CLASS "ZXSpectrumGameMaker"

#define MOVER_MEMBERS                                                                                                \
    "\"members\": [{\"name\": \"freezeOnSight\", \"value\": false}, {\"name\": \"life\", \"value\": 1},"             \
    "{\"name\": \"move\", \"propertyType\": \"enemyMovementTypes\", \"value\": \"default\"}, {\"name\": \"speed\", " \
    "\"value\": 3}]"

/* Its builder gives these to enemies and platforms alike, whatever the Tiled project says. */
static const char types[] =
    "[{\"name\": \"enemyMovementTypes\", \"values\": [\"default\", \"defaultWithShot\", \"rectangular\","
    "\"rectangularWithShot\", \"stalker\", \"stalkerWithShot\", \"noReturn\"]},"
    "{\"name\": \"ZXSGMEnemy\", " MOVER_MEMBERS "}, {\"name\": \"platform\", " MOVER_MEMBERS "}]";

/* A tile's number gives its behaviour, for some by leave of a setting. */
static const struct {
    int first, last;
    const char *flag, *setting;
    gboolean is_usual; /* where the map is silent */
} behaviours[] = {
    {1, 63, "solid", "", TRUE},
    {59, 59, "crumbles", "useBreakableTileByTouch", FALSE},
    {64, 69, "platform", "", TRUE},
    {70, 73, "ladder", "laddersEnabled", TRUE},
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

void bal_game_maker_flag_tile(const BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile)
{
    if (bal_tiled_cell_get_tileset(cell) != 0)
        return;
    /* It has more classes than a project has bits. */
    if (!*tile->name)
        bal_text_set(&tile->name, bal_tiled_get_class(bal_tiled_get_tile(tiled->tilesets->pdata[0], cell)));
    g_autoptr(json_t) settings = bal_tiled_read_properties(tiled->map);
    int number = bal_tiled_cell_get_tile(cell);
    for (gsize i = 0; i < G_N_ELEMENTS(behaviours); i++) {
        int said = bal_tiled_to_flag(json_object_get(settings, behaviours[i].setting));
        if (number >= behaviours[i].first && number <= behaviours[i].last && (said < 0 ? behaviours[i].is_usual : said))
            bal_imported_flag_tile(imported, tile->value.id, behaviours[i].flag);
    }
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
