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
    char *master_path;
    guint32 first_gid; /* 0 where only a template has it */
    int count;
    gboolean has_objects;
    gboolean has_other_use; /* it marks collisions, or is part of a flattened tile */
    gboolean is_replaced;   /* the first to be opened takes its pictures from the options' companion file */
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
    json_t *json;           /* with what its template gives */
    const json_t *instance; /* as a lone map has it */
    char *layer;
    int map;           /* tells a world's maps apart, since each has its own ids */
    double x, y;       /* in pixels */
    BalTiledCell cell; /* the tile that it shows, or 0 */
} BalTiledObject;

typedef enum {
    BAL_TILED_TILE_LAYERS,
    BAL_TILED_HIDDEN_LAYERS,
    BAL_TILED_OBJECT_LAYERS,
    BAL_TILED_HIDDEN_OBJECTS,
    BAL_TILED_IMAGE_LAYERS,
    BAL_TILED_SHIFTED_LAYERS,
    BAL_TILED_TINTED_LAYERS,
    BAL_TILED_EXTRAS,
    BAL_TILED_UNUSED_TILESETS,
    BAL_TILED_MISSING_IMAGES,
    BAL_TILED_MISFIT_TILESETS,
    BAL_TILED_LOST_ANIMATIONS,
    BAL_TILED_EVENED_ANIMATIONS,
    BAL_TILED_LENGTHENED_ANIMATIONS,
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
    GPtrArray *tilesets;   /* of BalTiledTileset */
    GPtrArray *pieces;     /* of BalTiledPiece, from the bottom one up */
    GPtrArray *marks;      /* the same, of the collision layer */
    GArray *rooms;         /* of BalTiledRoom */
    GArray *objects;       /* of BalTiledObject */
    BalRect frame;         /* of a lone, finite map; else zeros */
    gboolean is_own;       /* that map was exported by Baldosa */
    gboolean is_flattened; /* from several layers */
    gboolean is_game_maker, is_world, has_opened_tileset;
    BalPoint room_size; /* of a world's maps, if they have one size */

    /* For writing a lone map back. */
    const json_t *layer;         /* of tiles, that was read */
    BalPoint layer_shift;        /* in cells */
    BalPoint origin;             /* the map's cell at which place (0, 0) begins */
    const BalTiledObject *start; /* or NULL */

    gint64 layers_read, cells_read, bytes_read, pixels_read;
    BalMentions topics[BAL_TILED_TOPIC_COUNT];
    GHashTable *mentioned;
    GHashTable *tile_ids; /* of an export's tiles, by BalTiledCell */
} BalTiled;

void bal_tiled_clear(BalTiled *tiled);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalTiled, bal_tiled_clear)

/* Imports the source, and leaves in `tiled`, which starts as zeros, what was learnt on the way. */
gboolean bal_tiled_read(const BalSource *source, BalTiled *tiled, BalImported *imported, GError **error);

/* Has a name listed, once, in the note on a topic. */
void bal_tiled_mention(BalTiled *tiled, BalTiledTopic topic, const char *name);

/* The same for the properties and settings of a map, layer or tileset that a project has no place for. */
void bal_tiled_mention_extras(BalTiled *tiled, const json_t *json);

/* The names beside a file, in order. */
GPtrArray *bal_tiled_list_folder(const char *path);

/* Reads a file that the one at `holder` names, which must be of this "type". Errors name it. */
json_t *bal_tiled_load(BalTiled *tiled, const char *holder, const char *name, const char *type, char **path,
                       GError **error);

/* Whether a map or a layer is marked as written by Baldosa. */
gboolean bal_tiled_is_own(const json_t *json);
