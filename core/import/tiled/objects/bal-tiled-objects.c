#include "bal-tiled-objects.h"

#include "bal-import-objects.h"
#include "bal-tiled-fields.h"
#include "bal-tiled-figure.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-origins.h"
#include "bal-tiled-restore.h"
#include "bal-tiled-tileset.h"
#include "bal-tmx-names.h"
#include "bal-touch.h"
#include "bal-world.h"

#include <glib/gi18n.h>

typedef struct {
    BalTiled *tiled;
    BalProject *draft;
    const BalWorld *world;
    BalPoint origin;     /* the map's cell at which place (0, 0) begins */
    GHashTable *images;  /* of tiles, by BalTiledCell */
    GHashTable *sprites; /* ids, by "CELL WIDTH HEIGHT DEGREES" */
    BalTiledPlacements placed;
    GHashTable *sizes; /* by type name: the size of its rectangles, or 0 where they differ */
} Placer;

/* NULL unless it shows a tile, whose tileset can be read. */
static const BalTiledTileset *open_tileset(const Placer *placer, const BalTiledObject *given)
{
    BalTiledTileset *tileset =
        given->cell ? placer->tiled->tilesets->pdata[bal_tiled_cell_get_tileset(given->cell)] : NULL;
    if (!tileset || bal_tiled_open_tileset(placer->tiled, tileset, NULL))
        return tileset;
    bal_tiled_mention(placer->tiled, BAL_TILED_PICTURELESS_OBJECTS, given->layer);
    return NULL;
}

/* NULL unless it shows a tile that has a picture. */
static const BalImage *get_image(const Placer *placer, const BalTiledObject *given)
{
    BalTiledCell cell = given->cell & ~BAL_TILED_FLIPS;
    if (open_tileset(placer, given) && !g_hash_table_contains(placer->images, GUINT_TO_POINTER(cell))) {
        BalImage *image = NULL;
        bal_tiled_cut_tile(placer->tiled, cell, &image, NULL);
        g_hash_table_insert(placer->images, GUINT_TO_POINTER(cell), image);
    }
    return g_hash_table_lookup(placer->images, GUINT_TO_POINTER(cell));
}

static BalTiledFigure get_figure(const Placer *placer, const BalTiledObject *given)
{
    return bal_tiled_figure_new(placer->tiled, given, open_tileset(placer, given), get_image(placer, given));
}

static char *name_tile(const BalTiledTileset *tileset, BalTiledCell cell)
{
    return g_strdup_printf("%s %d", bal_tiled_get_text(tileset->json, "name"), bal_tiled_cell_get_tile(cell));
}

static char *name_type(const Placer *placer, const BalTiledObject *given)
{
    const BalTiledTileset *tileset = open_tileset(placer, given);
    const char *class = bal_tiled_get_class(given->json);
    const char *tile_class = bal_tiled_get_class(bal_tiled_get_tile(tileset, given->cell));
    const char *name = bal_tiled_get_text(given->json, "name");
    if (*class || *tile_class)
        return g_strdup(*class ? class : tile_class);
    return tileset ? name_tile(tileset, given->cell) : g_strdup(*name ? name : given->layer);
}

static int scale(const Placer *placer, double pixels, int tile_side)
{
    return bal_tiled_round(pixels * placer->draft->area.tile_size / tile_side);
}

/* In the project's pixels, from the corner of place (0, 0). */
static BalRect locate(const Placer *placer, const BalTiledObject *given)
{
    BalTiledBox box = get_figure(placer, given).bounds;
    BalPoint tile = placer->tiled->tile_size;
    return (BalRect){scale(placer, given->x + box.x - (double)placer->origin.x * tile.x, tile.x),
                     scale(placer, given->y + box.y - (double)placer->origin.y * tile.y, tile.y),
                     scale(placer, box.width, tile.x), scale(placer, box.height, tile.y)};
}

static gboolean is_reference(const json_t *property)
{
    return g_str_equal(bal_tiled_get_text(property, "type"), "object");
}

int bal_tiled_find_patroller(const BalTiledObject *given)
{
    const json_t *properties = json_object_get(given->json, "properties");
    const json_t *first = json_array_get(properties, 0);
    const char *class = bal_tiled_get_class(given->json);
    if (g_str_equal(class, "ZXSGMPointer"))
        return MAX(bal_tiled_get_int(first, "value", 0), 0);
    return !given->cell && !*class && json_array_size(properties) == 1 && is_reference(first)
               ? bal_tiled_get_int(first, "value", -1)
               : -1;
}

/* Text, and the plain rectangles that people draw to see where rooms end. */
static gboolean is_annotation(const Placer *placer, const BalTiledObject *given, BalRect box)
{
    BalRect room = bal_project_get_room_box(placer->draft);
    gboolean is_plain = !given->cell && !*bal_tiled_get_class(given->json);
    return json_object_get(given->json, "text") || (is_plain && (box.width >= room.width || box.height >= room.height));
}

static BalId get_sprite(const Placer *placer, const BalTiledObject *given)
{
    const BalImage *image = get_image(placer, given);
    BalTiledFigure figure = get_figure(placer, given);
    g_autofree char *key =
        g_strdup_printf("%u %g %g %g", given->cell, figure.shape.width, figure.shape.height, figure.degrees);
    if (image && !g_hash_table_contains(placer->sprites, key)) {
        g_autofree char *name = name_tile(open_tileset(placer, given), given->cell);
        BalId made = bal_tiled_figure_add_sprite(&figure, placer->tiled, image, name, placer->draft);
        bal_tiled_report_cell(placer->tiled, made, given->cell);
        g_hash_table_insert(placer->sprites, g_strdup(key), GUINT_TO_POINTER(made));
    }
    BalId sprite = GPOINTER_TO_UINT(g_hash_table_lookup(placer->sprites, key));
    if (given->cell && !sprite)
        bal_tiled_mention(placer->tiled, BAL_TILED_PICTURELESS_OBJECTS, given->layer);
    return sprite;
}

static void mention_extras(BalTiled *tiled, const BalTiledObject *given, const char *type)
{
    const json_t *json = given->json;
    static const char *const keys[] = {"polygon", "polyline"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_object_get(json, keys[i]))
            bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, keys[i]);
    if (!given->cell && bal_tiled_get_int(json, "rotation", 0))
        bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, "rotation");
    if (*bal_tiled_get_text(json, "name") && !g_str_equal(bal_tiled_get_text(json, "name"), type))
        bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, "name");
}

static gboolean is_start(const Placer *placer, const char *type)
{
    static const char *const names[] = {"player", "hero", "start", "maincharacter", NULL};
    g_autofree char *lower = g_ascii_strdown(type, -1);
    return !placer->tiled->start &&
           (placer->tiled->is_own ? g_str_equal(type, BAL_TMX_HERO) : g_strv_contains(names, lower));
}

/* The one that holds its middle, unless an export says that it had strayed from another. */
static const BalRoom *find_room(const Placer *placer, const json_t *properties, BalRect box)
{
    BalRect size = bal_project_get_room_box(placer->draft);
    BalPoint place = {bal_floor_divide(box.x + MIN(box.width, size.width) / 2, size.width),
                      bal_floor_divide(box.y + MIN(box.height, size.height) / 2, size.height)};
    return bal_project_get_room(
        placer->draft, bal_tiled_get_int(properties, BAL_TMX_IN_ROOM, bal_world_room_at(placer->world, place)));
}

static gpointer pack_size(BalRect box)
{
    return GUINT_TO_POINTER((guint)MIN(box.width, G_MAXINT16) << 16 | (guint)MIN(box.height, G_MAXINT16));
}

/* "red key", "key_2" and "RedKey" are keys, but "monkey" is none, and "door key" could be either. */
static BalRole guess_role(const char *type)
{
    if (g_ascii_strncasecmp(type, "enem", strlen("enem")) == 0 || g_str_equal(type, "ZXSGMEnemy"))
        return BAL_ROLE_ENEMY;
    BalRole found = BAL_ROLE_SCENERY;
    for (const char *end = type; *end;) {
        const char *word = end++;
        while (g_ascii_isalpha(*word) && g_ascii_isalpha(*end) && !(g_ascii_isupper(*end) && g_ascii_islower(end[-1])))
            end++;
        for (BalRole role = BAL_ROLE_PRIZE; role < BAL_ROLE_COUNT; role++) {
            gsize length = strlen(bal_role_names[role]);
            if (word + length != end || g_ascii_strncasecmp(word, bal_role_names[role], length) != 0)
                continue;
            if (found != BAL_ROLE_SCENERY)
                return BAL_ROLE_SCENERY;
            found = role;
        }
    }
    return found;
}

static gboolean is_hidden(const Placer *placer, const BalTiledObject *given)
{
    return !placer->tiled->is_game_maker && bal_tiled_to_flag(json_object_get(given->json, "visible")) == 0;
}

static void place(Placer *placer, const BalTiledObject *given)
{
    if (is_hidden(placer, given)) {
        bal_tiled_mention(placer->tiled, BAL_TILED_HIDDEN_OBJECTS, given->layer);
        return;
    }
    BalProject *draft = placer->draft;
    BalRect box = locate(placer, given);
    g_autoptr(json_t) properties = bal_tiled_read_properties(given->json);
    const BalRoom *room = find_room(placer, properties, box);
    if (!room || is_annotation(placer, given, box)) {
        bal_tiled_mention(placer->tiled, room ? BAL_TILED_ANNOTATIONS : BAL_TILED_STRAY_OBJECTS, given->layer);
        return;
    }
    BalRect size = bal_project_get_room_box(draft);
    BalTiledPlaced placed = {.given = given,
                             .tile = bal_tiled_get_tile(open_tileset(placer, given), given->cell),
                             .room = room->value.id,
                             .corner = {room->place.x * size.width, room->place.y * size.height}};
    BalPoint at = {bal_import_limit_place(box.x - placed.corner.x), bal_import_limit_place(box.y - placed.corner.y)};
    g_autofree char *type = name_type(placer, given);
    BalId sprite = get_sprite(placer, given);
    if (is_start(placer, type)) {
        bal_tiled_mention_extras(placer->tiled, given->json);
        placer->tiled->start = given;
        draft->start_room = placed.room;
        draft->play.start = at;
        draft->play.hero = sprite ? sprite : draft->play.hero;
        return;
    }

    BalObject *object = bal_import_add_object(draft, placed.room, type, guess_role(type), at, NULL);
    if (!object) {
        bal_tiled_mention(placer->tiled, BAL_TILED_STRAY_OBJECTS, given->layer);
        return;
    }
    placed.object = object->value.id;
    placed.type = object->type;
    BalTiledPlaced *kept = g_memdup2(&placed, sizeof placed);
    g_ptr_array_add(placer->placed.all, kept);
    int id = bal_tiled_get_int(given->json, "id", 0);
    gboolean is_first = g_hash_table_insert(placer->placed.by_id, g_strdup_printf("%d %d", given->map, id), kept);
    int index = (int)(given - (const BalTiledObject *)placer->tiled->objects->data);
    bal_numbers_set(placer->tiled->source->report->origins, placed.object,
                    is_first && id > 0 && id < BAL_TILED_NAMELESS ? id : BAL_TILED_NAMELESS + index);
    bal_import_set_sprite(draft, object, sprite);
    if (placer->tiled->is_game_maker)
        bal_game_maker_set_motion(given->json, object);
    if (placer->tiled->is_own)
        bal_tiled_restore_object(draft, properties, object);
    else if (!given->cell && g_hash_table_lookup(placer->sizes, type) != pack_size(box)) {
        bal_import_set_field(draft, placed.room, "width", MIN(box.width, G_MAXUINT16), TRUE);
        bal_import_set_field(draft, placed.room, "height", MIN(box.height, G_MAXUINT16), TRUE);
    }
    mention_extras(placer->tiled, given, type);
}

static void end_patrol(const Placer *placer, const BalTiledObject *given)
{
    const BalTiledPlaced *placed = bal_tiled_find_placed(&placer->placed, given->map, bal_tiled_find_patroller(given));
    BalRect box = locate(placer, given);
    BalObject *object = placed ? bal_project_edit_object(placer->draft, placed->room, placed->object) : NULL;
    if (object && object->motion != BAL_MOTION_CHASE)
        bal_import_set_patrol(object, (BalPoint){box.x - placed->corner.x, box.y - placed->corner.y});
    else
        bal_tiled_mention(placer->tiled, BAL_TILED_ANNOTATIONS, given->layer);
}

/* A rectangle's size says something only where a type has more than one. */
static void survey_size(const Placer *placer, const BalTiledObject *given)
{
    char *type = name_type(placer, given);
    gpointer size = pack_size(locate(placer, given));
    gboolean differs = g_hash_table_contains(placer->sizes, type) && g_hash_table_lookup(placer->sizes, type) != size;
    g_hash_table_insert(placer->sizes, type, differs ? NULL : size);
}

/* The engine draws more of its sheet than the map shows: the hero's other frames, and each enemy's second. */
static void add_game_maker_sprites(const Placer *placer)
{
    int index = bal_game_maker_find_sprites(placer->tiled);
    BalTiledTileset *sheet = index >= 0 ? placer->tiled->tilesets->pdata[index] : NULL;
    for (int tile = 0; sheet && tile < sheet->count; tile++)
        get_sprite(placer, &(BalTiledObject){.layer = "", .cell = bal_tiled_cell(index, tile)});
}

void bal_tiled_place_objects(BalTiled *tiled, BalProject *draft, BalPoint origin)
{
    g_autoptr(BalWorld) world = bal_world_new(draft);
    g_autoptr(GHashTable) images = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) placed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) sizes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Placer placer = {tiled, draft, world, origin, images, sprites, {placed, by_id}, sizes};
    const BalTiledObject *objects = (const BalTiledObject *)tiled->objects->data;
    bal_tiled_restore_cast(tiled, draft);
    if (tiled->is_game_maker)
        bal_game_maker_set_play(tiled, &draft->play);

    for (guint i = 0; i < tiled->objects->len; i++)
        if (!objects[i].cell && !is_hidden(&placer, &objects[i]) && bal_tiled_find_patroller(&objects[i]) < 0)
            survey_size(&placer, &objects[i]);
    for (guint i = 0; i < tiled->objects->len; i++)
        if (bal_tiled_find_patroller(&objects[i]) < 0)
            place(&placer, &objects[i]);
    bal_tiled_read_fields(tiled, draft, &placer.placed);
    for (guint i = 0; i < tiled->objects->len; i++)
        if (bal_tiled_find_patroller(&objects[i]) >= 0)
            end_patrol(&placer, &objects[i]);
    if (bal_game_maker_is_whole(tiled)) {
        add_game_maker_sprites(&placer);
        bal_game_maker_add_items(tiled, draft);
    }
    if (!tiled->is_own)
        bal_import_allow_objects(draft);
}
