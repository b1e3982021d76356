/* What has been read of a Tiled map, or of all the maps of a world. */
#pragma once

#include "bal-importer.h"
#include "bal-tiled-tree.h"

/* A cell, which is the same in every map of a world:   31 30 29 flips | 28..20 tileset + 1 | 19..0 tile.   0 is empty.
 */
typedef guint32 BalTiledCell;
#define BAL_TILED_FLIP_X 0x80000000U
#define BAL_TILED_FLIP_Y 0x40000000U
#define BAL_TILED_FLIP_DIAGONAL 0x20000000U
#define BAL_TILED_FLIPS (BAL_TILED_FLIP_X | BAL_TILED_FLIP_Y | BAL_TILED_FLIP_DIAGONAL)
/* The top four bits of a GID are flags; the fourth turns only hexagons. */
#define BAL_TILED_GID_MASK 0x0fffffffU
enum { BAL_TILED_TILE_BITS = 20, BAL_TILED_MOST_TILESETS = 511 };

static inline BalTiledCell bal_tiled_cell(int tileset, int tile)
{
    return (guint32)(tileset + 1) << BAL_TILED_TILE_BITS | tile;
}

static inline int bal_tiled_cell_get_tileset(BalTiledCell cell)
{
    return (int)((cell & ~BAL_TILED_FLIPS) >> BAL_TILED_TILE_BITS) - 1;
}

static inline int bal_tiled_cell_get_tile(BalTiledCell cell)
{
    return (int)(cell & ((1U << BAL_TILED_TILE_BITS) - 1));
}

typedef struct {
    json_t *json; /* until it is opened, what the map says of it */
    char *path;   /* of the file that holds `json` */
    char *key;    /* equal for the same tileset in two maps */

    GHashTable *tiles;  /* json_t by id; NULL until it is opened */
    BalImage *image;    /* NULL for a collection of images, or where it cannot be found */
    BalPicture *master; /* that `image` was made from, where there is one */
    BalPoint shift;     /* its offset, in whole cells */
    int count;
    gboolean has_objects;
    gboolean is_replaced; /* the first to be opened takes its pictures from the options' companion file */
} BalTiledTileset;

/* What an open tileset, which may be NULL, says of a cell's tile. */
static inline const json_t *bal_tiled_get_tile(const BalTiledTileset *tileset, BalTiledCell cell)
{
    return tileset ? g_hash_table_lookup(tileset->tiles, GINT_TO_POINTER(bal_tiled_cell_get_tile(cell))) : NULL;
}

/* A layer or a chunk. */
typedef struct {
    BalRect rect;
    BalTiledCell cells[];
} BalTiledPiece;

/* A place that the file calls a room. */
typedef struct {
    BalPoint cell;
    json_t *json; /* has its "name", and perhaps "properties" */
} BalTiledRoom;

typedef struct {
    json_t *json;
    char *layer;
    int map;           /* tells a world's maps apart, since each has its own ids */
    double x, y;       /* in pixels */
    BalTiledCell cell; /* the tile that it shows, or 0 */
} BalTiledObject;

typedef enum {
    BAL_TILED_TILE_LAYERS,
    BAL_TILED_OBJECT_LAYERS,
    BAL_TILED_HIDDEN_OBJECTS,
    BAL_TILED_IMAGE_LAYERS,
    BAL_TILED_SHIFTED_LAYERS,
    BAL_TILED_TINTED_LAYERS,
    BAL_TILED_EXTRAS,
    BAL_TILED_UNUSED_TILESETS,
    BAL_TILED_MISSING_IMAGES,
    BAL_TILED_MISFIT_TILESETS,
    BAL_TILED_ANIMATED_TILESETS,
    BAL_TILED_SHAPED_TILESETS,
    BAL_TILED_VALUED_PROPERTIES,
    BAL_TILED_BLANK_PROPERTIES,
    BAL_TILED_ANNOTATIONS,
    BAL_TILED_STRAY_OBJECTS,
    BAL_TILED_PICTURELESS_OBJECTS,
    BAL_TILED_ALTERED_SPRITES,
    BAL_TILED_OBJECT_PROPERTIES,
    BAL_TILED_OBJECT_EXTRAS,
    BAL_TILED_TOPIC_COUNT,
} BalTiledTopic;

typedef struct {
    const BalSource *source;
    json_t *map;   /* the first */
    json_t *types; /* the classes and enums of its Tiled project, by name */
    BalPoint tile_size;
    GPtrArray *tilesets; /* of BalTiledTileset */
    GPtrArray *pieces;   /* of BalTiledPiece, from the bottom one up */
    GArray *rooms;       /* of BalTiledRoom */
    GArray *objects;     /* of BalTiledObject */
    BalRect frame;       /* of a lone, finite map; else zeros */
    gboolean is_own;     /* that map was exported by Baldosa */
    gboolean is_game_maker, is_world, has_opened_tileset;
    BalPoint room_size; /* of a world's maps, if they have one size */

    gint64 layers_read, cells_read, bytes_read, pixels_read;
    BalMentions topics[BAL_TILED_TOPIC_COUNT];
    GHashTable *mentioned;
    GHashTable *tile_ids; /* of an export's tiles, by BalTiledCell */
} BalTiled;

/* Has a name listed, once, in the note on a topic. */
void bal_tiled_mention(BalTiled *tiled, BalTiledTopic topic, const char *name);

/* The same for the properties and settings of a map, layer or tileset that a project has no place for. */
void bal_tiled_mention_extras(BalTiled *tiled, const json_t *json);

/* Each adds the chosen tile layer of its maps. `origin` is in pixels. */
gboolean bal_tiled_add_map(BalTiled *tiled, const char *path, json_t *map, BalPoint origin, GError **error);
gboolean bal_tiled_add_world(BalTiled *tiled, const json_t *world, GError **error);

/* The names beside a file, in order. */
GPtrArray *bal_tiled_list_folder(const char *path);

/* Reads a file that the one at `holder` names, which must be of this "type". Errors name it. */
json_t *bal_tiled_load(BalTiled *tiled, const char *holder, const char *name, const char *type, char **path,
                       GError **error);

/* Returns the index of the tileset that the file at `path` declares with `json`, or -1. */
int bal_tiled_declare_tileset(BalTiled *tiled, const char *path, json_t *json, GError **error);
gboolean bal_tiled_open_tileset(BalTiled *tiled, BalTiledTileset *tileset, GError **error);
void bal_tiled_tileset_free(gpointer data);

/* Sets its `shift`, without opening it. */
void bal_tiled_read_shift(BalTiled *tiled, BalTiledTileset *tileset);

/* A cell's tile at its own size, unflipped. Leaves `image` NULL if it has no picture. */
gboolean bal_tiled_cut_tile(BalTiled *tiled, BalTiledCell cell, BalImage **image, GError **error);

/* The same from its tileset's master, or NULL. */
BalPicture *bal_tiled_crop_master(const BalTiled *tiled, BalTiledCell cell);

/* Draws a cell's tile, unflipped, into a transparent square. Leaves `found` FALSE if it has no picture. */
gboolean bal_tiled_draw_tile(BalTiled *tiled, BalTiledCell cell, BalImage *square, gboolean *found, GError **error);

/* Fills one of the draft's tilesets with a tile for each BalTiledCell of `slots`. */
gboolean bal_tiled_make_tiles(BalTiled *tiled, BalImported *imported, BalId tileset, const GArray *slots,
                              GError **error);

/* Numbers the BalTiledCells that are the keys of `numbers`, whose values go from -1 to the numbers, and makes their
 * tiles. `first` is the index of the tileset that keeps its own numbers. */
gboolean bal_tiled_make_tileset(BalTiled *tiled, BalImported *imported, BalId tileset, int first, GHashTable *numbers,
                                GError **error);

/* Makes the draft's tilesets and rooms. */
gboolean bal_tiled_build(BalTiled *tiled, BalImported *imported, GError **error);

/* Once the draft has its rooms, of which place (0, 0) begins at the cell `origin`. */
void bal_tiled_place_objects(BalTiled *tiled, BalProject *draft, BalPoint origin);

/* Fills in an instance from its template. `templates` keeps those that the map at `holder` has named so far. */
GHashTable *bal_tiled_templates_new(void);
gboolean bal_tiled_apply_template(BalTiled *tiled, const char *holder, GHashTable *templates, BalTiledObject *object,
                                  GError **error);

/* Each adds to `types` those that it lacks: of a list, and of the Tiled project that the file belongs to. */
void bal_tiled_add_types(BalTiled *tiled, const json_t *types);
void bal_tiled_read_project(BalTiled *tiled);

/* Like bal_tiled_read_properties(), with numbers for the words of enums: of a class, and of a tile or an object. */
json_t *bal_tiled_read_defaults(const BalTiled *tiled, const char *class);
json_t *bal_tiled_read_values(const BalTiled *tiled, const json_t *json);

/* Whether a map is ZX Game Maker's, and what that engine then adds to it. */
gboolean bal_game_maker_made(const json_t *map);
void bal_game_maker_add_types(BalTiled *tiled);
void bal_game_maker_flag_tile(const BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile);
void bal_game_maker_set_play(const BalTiled *tiled, BalPlay *play);
void bal_game_maker_set_motion(const json_t *json, BalObject *object);

/* What an exported TMX says of itself: the names of bits, and then the details of a room for each of `rooms`. */
void bal_tiled_restore_machine(const BalTiled *tiled);
void bal_tiled_restore_bits(const BalTiled *tiled, BalProject *draft);
void bal_tiled_restore_rooms(BalTiled *tiled, BalProject *draft, const GPtrArray *rooms);

/* What the export's numbers stand for in the draft, or BAL_NO_ID. */
BalId bal_tiled_restore_backdrop(const BalTiled *tiled, BalProject *draft, int number);
BalId bal_tiled_find_tile(const BalTiled *tiled, int tileset, int tile);

/* The same for the properties of bal-tmx-details.h. The project's come last, since they move the rooms. */
void bal_tiled_restore_tileset_details(BalTiled *tiled, BalProject *draft, BalId id, int first, const GArray *slots);
void bal_tiled_restore_room_details(BalTiled *tiled, BalProject *draft, BalRoom *room, const json_t *properties);
void bal_tiled_restore_project_details(BalTiled *tiled, BalProject *draft);

/* The same for its sprites and object types, and then for how an object looks and moves. */
void bal_tiled_restore_cast(const BalTiled *tiled, BalProject *draft);
void bal_tiled_restore_object(const BalProject *draft, const json_t *properties, BalObject *object);

/* NULL unless `base64` holds the bytes of just such a picture. */
BalPicture *bal_tiled_read_picture(const BalMachine *machine, int columns, int rows, const char *base64);

/* Whether a map or a layer is marked as written by Baldosa. */
gboolean bal_tiled_is_own(const json_t *json);
