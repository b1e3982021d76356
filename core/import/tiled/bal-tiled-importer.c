/* Tiled's maps, tilesets and worlds. */
#include "bal-import-build.h"
#include "bal-tiled-build.h"
#include "bal-tiled-classes.h"
#include "bal-tiled-details.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-map.h"
#include "bal-tiled-origins.h"
#include "bal-tiled-parse.h"
#include "bal-tiled-restore.h"
#include "bal-tiled-tileset.h"
#include "bal-tiled-world.h"
#include "bal-tiled.h"
#include "bal-tmx-names.h"

#include <glib/gi18n.h>

/* Tiled leaves out a side that has this length. */
enum { USUAL_CHUNK_SIDE = 16 };

static gboolean tiled_recognises(const BalSource *source)
{
    static const char *const suffixes[] = {".tmx", ".tsx", ".tmj", ".tsj", ".world"};
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (bal_source_has_suffix(source, suffixes[i]))
            return TRUE;
    return bal_source_matches(source, "\\A\\s*+(?:<[?!a-z]|\\{\\s*+\"[a-z])");
}

static void room_clear(gpointer room)
{
    json_decref(((BalTiledRoom *)room)->json);
}

static void object_clear(gpointer object)
{
    json_decref(((BalTiledObject *)object)->json);
    g_free(((BalTiledObject *)object)->layer);
}

void bal_tiled_clear(BalTiled *tiled)
{
    if (!tiled->source)
        return;
    json_decref(tiled->map);
    json_decref(tiled->types);
    g_ptr_array_unref(tiled->tilesets);
    g_ptr_array_unref(tiled->pieces);
    g_ptr_array_unref(tiled->marks);
    g_array_unref(tiled->rooms);
    g_array_unref(tiled->objects);
    for (int topic = 0; topic < BAL_TILED_TOPIC_COUNT; topic++)
        bal_mentions_clear(&tiled->topics[topic]);
    g_hash_table_unref(tiled->mentioned);
    g_hash_table_unref(tiled->tile_ids);
}

static void note_topics(BalTiled *tiled)
{
    static const char *const notes[BAL_TILED_TOPIC_COUNT] = {
        [BAL_TILED_TILE_LAYERS] = N_("tile layers left out, which --layer can choose or --flatten join: %s"),
        [BAL_TILED_HIDDEN_LAYERS] = N_("hidden tile layers left out: %s"),
        [BAL_TILED_OBJECT_LAYERS] = N_("hidden object layers left out: %s"),
        [BAL_TILED_HIDDEN_OBJECTS] = N_("hidden objects were left out of: %s"),
        [BAL_TILED_IMAGE_LAYERS] = N_("image layers left out: %s"),
        [BAL_TILED_SHIFTED_LAYERS] = N_("offsets were rounded to whole tiles in: %s"),
        [BAL_TILED_TINTED_LAYERS] = N_("opacity and tint were left out of: %s"),
        [BAL_TILED_EXTRAS] = N_("properties and settings left out: %s"),
        [BAL_TILED_UNUSED_TILESETS] = N_("tilesets left out, since the layer uses none of their tiles: %s"),
        [BAL_TILED_MISSING_IMAGES] =
            N_("pictures that are missing or not PNG, so numbered placeholders stand in unless you use --tiles: %s"),
        [BAL_TILED_MISFIT_TILESETS] =
            N_("tilesets whose tiles do not fill the map's grid exactly, and were cut or padded at the top right: %s"),
        [BAL_TILED_LOST_ANIMATIONS] = N_(
            "tiles whose animation was left out, since it has more than 16 frames or shows a tile that is missing: %s"),
        [BAL_TILED_EVENED_ANIMATIONS] = N_("tiles whose frames lasted unevenly, and now share one pace: %s"),
        [BAL_TILED_LENGTHENED_ANIMATIONS] =
            N_("tiles whose animation now begins with their own picture, which it did not show: %s"),
        [BAL_TILED_SHAPED_TILESETS] = N_("collision shapes were left out of: %s"),
        [BAL_TILED_VALUED_PROPERTIES] = N_("tile properties left out, since they are more than a yes or a no: %s"),
        [BAL_TILED_BLANK_PROPERTIES] = N_("tile properties left out, since their text is empty: %s"),
        [BAL_TILED_ANNOTATIONS] = N_("text and guides were left out of: %s"),
        [BAL_TILED_STRAY_OBJECTS] =
            N_("objects in no room, or past the limit of 255 a room or 255 types, were left out of: %s"),
        [BAL_TILED_PICTURELESS_OBJECTS] =
            N_("some objects got no sprite, since their tile is blank, too large or missing, in: %s"),
        [BAL_TILED_ALTERED_SPRITES] =
            N_("sprites that were padded to whole cells or took the machine's nearest colours: %s"),
        [BAL_TILED_OBJECT_PROPERTIES] = N_("object properties left out, since a type has up to 32 fields, each a "
                                           "16-bit whole number, one of 255 texts or an object: %s"),
        [BAL_TILED_OBJECT_EXTRAS] = N_("left out of objects: %s"),
    };
    for (int topic = 0; topic < BAL_TILED_TOPIC_COUNT; topic++)
        bal_note_mentions(tiled->source, &tiled->topics[topic], _(notes[topic]));
}

/* The first that the file has, and that fits the screen, of: the map's properties, a world's maps, and the chunks. */
static BalPlayArea read_area(const BalTiled *tiled, int tile_size)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(tiled->map);
    const json_t *chunk = json_object_get(json_object_get(tiled->map, "editorsettings"), "chunksize");
    const BalPlayArea areas[] = {
        {tile_size, bal_tiled_get_int(properties, BAL_TMX_ROOM_WIDTH, 0),
         bal_tiled_get_int(properties, BAL_TMX_ROOM_HEIGHT, 0), bal_tiled_get_int(properties, BAL_TMX_ROOM_COLUMN, 0),
         bal_tiled_get_int(properties, BAL_TMX_ROOM_ROW, 0)},
        {.tile_size = tile_size, .width = tiled->room_size.x, .height = tiled->room_size.y},
        {.tile_size = tile_size,
         .width = bal_tiled_get_int(chunk, "width", chunk ? USUAL_CHUNK_SIDE : 0),
         .height = bal_tiled_get_int(chunk, "height", USUAL_CHUNK_SIDE)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(areas); i++)
        if (bal_play_area_check(&areas[i], bal_import_options_get_machine(tiled->source->options), NULL))
            return areas[i];
    return (BalPlayArea){.tile_size = tile_size};
}

static gboolean gather(BalTiled *tiled, json_t *root, GError **error)
{
    const char *type = bal_tiled_get_text(root, "type");
    const char *path = tiled->source->path;
    if (g_str_equal(type, "map"))
        return bal_tiled_add_map(tiled, path, root, (BalPoint){0, 0}, error);
    if (g_str_equal(type, "world"))
        return bal_tiled_add_world(tiled, root, error);
    if (!g_str_equal(type, "tileset"))
        return bal_fail(error, BAL_ERROR_INVALID,
                        json_object_get(root, "play_area") ? _("is a Baldosa project, which needs no importing")
                                                           : _("is not a Tiled map, tileset or world"));
    tiled->source->report->takes = 0;
    tiled->tile_size = (BalPoint){bal_tiled_get_int(root, "tilewidth", 0), bal_tiled_get_int(root, "tileheight", 0)};
    return bal_tiled_declare_tileset(tiled, path, root, error) >= 0;
}

gboolean bal_tiled_read(const BalSource *source, BalTiled *tiled, BalImported *imported, GError **error)
{
    g_autoptr(json_t) root = bal_tiled_parse(source, error);
    *tiled = (BalTiled){
        .source = source,
        .types = json_object(),
        .tilesets = g_ptr_array_new_with_free_func(bal_tiled_tileset_free),
        .pieces = g_ptr_array_new_with_free_func(g_free),
        .marks = g_ptr_array_new_with_free_func(g_free),
        .rooms = g_array_new(FALSE, FALSE, sizeof(BalTiledRoom)),
        .objects = g_array_new(FALSE, FALSE, sizeof(BalTiledObject)),
        .tile_ids = g_hash_table_new(NULL, NULL),
        .mentioned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    g_array_set_clear_func(tiled->rooms, room_clear);
    g_array_set_clear_func(tiled->objects, object_clear);
    int tile_size = 0;
    if (!root || !gather(tiled, root, error))
        return FALSE;
    if (tiled->is_game_maker)
        bal_game_maker_add_types(tiled);
    if (!tiled->is_own)
        bal_tiled_read_project(tiled);
    bal_tiled_restore_machine(tiled);
    if (!bal_import_convert_tile_size(source->options, tiled->tile_size, &tile_size, error) ||
        !bal_imported_begin(source, imported, read_area(tiled, tile_size), error) ||
        !bal_tiled_build(tiled, imported, error))
        return FALSE;
    bal_tiled_restore_project_details(tiled, imported->draft);
    g_clear_pointer(&imported->given_tiles, bal_value_release);
    bal_tiled_report_master(tiled, imported->draft);
    if (g_strcmp0(source->report->engine, BAL_GAME_MAKER_ENGINE) == 0)
        bal_game_maker_report(tiled, imported->draft);
    if (tiled->is_flattened)
        bal_note(source, _("its layers were flattened, so the map cannot be written back"));
    note_topics(tiled);
    return TRUE;
}

static gboolean tiled_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_auto(BalTiled) tiled = {0};
    return bal_tiled_read(source, &tiled, imported, error);
}

const BalImporter bal_tiled_importer = {N_("Tiled"),
                                        BAL_TAKES_ROOM_SIZE | BAL_TAKES_LAYER | BAL_TAKES_OTHER_LAYERS |
                                            BAL_TAKES_EMPTY_ID | BAL_TAKES_COMPACT,
                                        tiled_recognises, tiled_read};
