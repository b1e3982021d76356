/* From Tiled's objects to the project's: their types, fields and sprites, and the hero's start. */
#include "bal-import-objects.h"
#include "bal-import-sprites.h"
#include "bal-tiled.h"
#include "bal-tmx-names.h"
#include "bal-touch.h"
#include "bal-world.h"

#include <glib/gi18n.h>
#include <math.h>

/* Where one of Tiled's objects went. */
typedef struct {
    BalId room, object;
    BalPoint corner; /* of that room, in pixels of the world */
} Placed;

typedef struct {
    BalTiled *tiled;
    BalProject *draft;
    const BalWorld *world;
    BalPoint origin; /* the map's cell at which place (0, 0) begins */
    gboolean has_start;
    GHashTable *sprites; /* ids, by BalTiledCell */
    GHashTable *placed;  /* of Placed, by "MAP ID" */
    GHashTable *sizes;   /* by type name: the size of its rectangles, or 0 where they differ */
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

static const json_t *get_tile(const BalTiledTileset *tileset, BalTiledCell cell)
{
    return tileset ? g_hash_table_lookup(tileset->tiles, GINT_TO_POINTER(bal_tiled_cell_get_tile(cell))) : NULL;
}

static char *name_tile(const BalTiledTileset *tileset, BalTiledCell cell)
{
    return g_strdup_printf("%s %d", bal_tiled_get_text(tileset->json, "name"), bal_tiled_cell_get_tile(cell));
}

static char *name_type(const Placer *placer, const BalTiledObject *given)
{
    const BalTiledTileset *tileset = open_tileset(placer, given);
    const char *class = bal_tiled_get_class(given->json);
    const char *tile_class = bal_tiled_get_class(get_tile(tileset, given->cell));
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
    const BalTiledTileset *tileset = open_tileset(placer, given);
    BalPoint tile = placer->tiled->tile_size;
    double width = ABS(bal_tiled_get_int(given->json, "width", 0));
    double height = ABS(bal_tiled_get_int(given->json, "height", 0));
    double x = given->x - (double)placer->origin.x * tile.x;
    double y = given->y - (double)placer->origin.y * tile.y;
    if (given->cell) {
        const char *anchor = bal_tiled_get_text(tileset ? tileset->json : NULL, "objectalignment");
        anchor = *anchor && !g_str_equal(anchor, "unspecified") ? anchor : "bottomleft";
        height = height > 0 ? height : tile.y;
        x -= strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? width : width / 2;
        y -= strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? height : height / 2;
    }
    return (BalRect){scale(placer, x, tile.x), scale(placer, y, tile.y), scale(placer, width, tile.x),
                     scale(placer, height, tile.y)};
}

static gboolean is_reference(const json_t *property)
{
    return g_str_equal(bal_tiled_get_text(property, "type"), "object");
}

/* ZX Game Maker ends a patrol with a point of no class, which refers to the enemy. Returns that one's id, or -1. */
static int find_patroller(const BalTiledObject *given)
{
    const json_t *properties = json_object_get(given->json, "properties");
    const json_t *first = json_array_get(properties, 0);
    return !given->cell && !*bal_tiled_get_class(given->json) && json_array_size(properties) == 1 && is_reference(first)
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

static BalId cut_sprite(const Placer *placer, const BalTiledTileset *tileset, BalTiledCell cell)
{
    const json_t *tile = get_tile(tileset, cell);
    int width = bal_tiled_get_int(tile, "imagewidth", bal_tiled_get_int(tileset->json, "tilewidth", 0));
    int height = bal_tiled_get_int(tile, "imageheight", bal_tiled_get_int(tileset->json, "tileheight", 0));
    const BalMachine *machine = placer->draft->machine;
    if (width < 1 || width > machine->columns * BAL_CHAR_SIZE || height < 1 || height > machine->rows * BAL_CHAR_SIZE ||
        bal_list_length(placer->draft->sprites) == BAL_MAX_SPRITES)
        return BAL_NO_ID;
    g_autoptr(BalImage) image = bal_image_new(width, height);
    gboolean found = FALSE;
    if (!bal_tiled_draw_tile(placer->tiled, cell, image, &found, NULL) || !found)
        return BAL_NO_ID;

    g_auto(BalImported) flipped = {.image = bal_image_new(width, height)};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            flipped.image->pixels[y * width + x] =
                image->pixels[(cell & BAL_TILED_FLIP_Y ? height - 1 - y : y) * width +
                              (cell & BAL_TILED_FLIP_X ? width - 1 - x : x)];
    /* Its notes would speak of a picture that the user has never seen. */
    g_autoptr(BalImportReport) report = bal_import_report_new();
    BalSource source = *placer->tiled->source;
    source.report = report;
    int count = bal_list_length(placer->draft->sprites);
    bal_sprite_sheet_cut(&source, &flipped, (BalPoint){width, height}, placer->draft, NULL);
    bal_census_add(&placer->tiled->source->report->census, &report->census);
    if (bal_list_length(placer->draft->sprites) == count)
        return BAL_NO_ID;

    g_autofree char *name = name_tile(tileset, cell);
    BalSprite *sprite = bal_list_edit(&placer->draft->sprites, count);
    bal_text_set(&sprite->name, name);
    if (report->notes->len > 0)
        bal_tiled_mention(placer->tiled, BAL_TILED_ALTERED_SPRITES, name);
    return sprite->value.id;
}

static BalId get_sprite(const Placer *placer, const BalTiledObject *given)
{
    const BalTiledTileset *tileset = open_tileset(placer, given);
    gpointer key = GUINT_TO_POINTER(given->cell);
    if (tileset && !g_hash_table_contains(placer->sprites, key))
        g_hash_table_insert(placer->sprites, key, GUINT_TO_POINTER(cut_sprite(placer, tileset, given->cell)));
    BalId sprite = GPOINTER_TO_UINT(g_hash_table_lookup(placer->sprites, key));
    if (given->cell && !sprite)
        bal_tiled_mention(placer->tiled, BAL_TILED_PICTURELESS_OBJECTS, given->layer);
    return sprite;
}

static gboolean read_value(const json_t *json, int *value)
{
    double number = bal_tiled_to_number(json, bal_tiled_to_flag(json) >= 0 ? (double)bal_tiled_to_flag(json) : NAN);
    gboolean fits = number >= G_MININT16 && number <= G_MAXUINT16 && number == floor(number);
    *value = fits ? (int)number : 0;
    return fits;
}

static void read_fields(const Placer *placer, const BalTiledObject *given, BalId room)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(get_tile(open_tileset(placer, given), given->cell));
    json_object_update_new(properties, bal_tiled_read_properties(given->json));
    const json_t *typed = json_object_get(given->json, "properties");
    for (size_t i = 0; i < json_array_size(typed); i++)
        if (is_reference(json_array_get(typed, i)))
            json_object_set(properties, bal_tiled_get_text(json_array_get(typed, i), "name"), json_null());

    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        int value = 0;
        if (!g_str_has_prefix(name, BAL_TMX_OWN) &&
            !(read_value(json_object_iter_value(at), &value) &&
              bal_import_set_field(placer->draft, room, name, value, !placer->tiled->is_own)))
            bal_tiled_mention(placer->tiled, BAL_TILED_OBJECT_PROPERTIES, name);
    }
}

static void mention_extras(BalTiled *tiled, const json_t *json, const char *type)
{
    static const char *const keys[] = {"polygon", "polyline", "template"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_object_get(json, keys[i]))
            bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, keys[i]);
    if (bal_tiled_get_int(json, "rotation", 0))
        bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, "rotation");
    if (*bal_tiled_get_text(json, "name") && !g_str_equal(bal_tiled_get_text(json, "name"), type))
        bal_tiled_mention(tiled, BAL_TILED_OBJECT_EXTRAS, "name");
}

static gboolean is_start(const Placer *placer, const char *type)
{
    static const char *const names[] = {"player", "hero", "start", "maincharacter", NULL};
    g_autofree char *lower = g_ascii_strdown(type, -1);
    return !placer->has_start &&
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

static void place(Placer *placer, const BalTiledObject *given)
{
    BalProject *draft = placer->draft;
    BalRect box = locate(placer, given);
    g_autoptr(json_t) properties = bal_tiled_read_properties(given->json);
    const BalRoom *room = find_room(placer, properties, box);
    if (!room || is_annotation(placer, given, box)) {
        bal_tiled_mention(placer->tiled, room ? BAL_TILED_ANNOTATIONS : BAL_TILED_STRAY_OBJECTS, given->layer);
        return;
    }
    BalRect size = bal_project_get_room_box(draft);
    Placed placed = {room->value.id, BAL_NO_ID, {room->place.x * size.width, room->place.y * size.height}};
    BalPoint at = {bal_import_limit_place(box.x - placed.corner.x), bal_import_limit_place(box.y - placed.corner.y)};
    g_autofree char *type = name_type(placer, given);
    BalId sprite = get_sprite(placer, given);
    if (is_start(placer, type)) {
        placer->has_start = TRUE;
        draft->start_room = placed.room;
        draft->play.start = at;
        draft->play.hero = sprite ? sprite : draft->play.hero;
        return;
    }

    BalRole role = g_ascii_strncasecmp(type, "enem", strlen("enem")) == 0 ? BAL_ROLE_ENEMY : BAL_ROLE_SCENERY;
    BalObject *object = bal_import_add_object(draft, placed.room, type, role, at, NULL);
    if (!object) {
        bal_tiled_mention(placer->tiled, BAL_TILED_STRAY_OBJECTS, given->layer);
        return;
    }
    placed.object = object->value.id;
    g_hash_table_insert(placer->placed, g_strdup_printf("%d %d", given->map, bal_tiled_get_int(given->json, "id", 0)),
                        g_memdup2(&placed, sizeof placed));
    bal_import_set_sprite(draft, object, sprite);
    if (placer->tiled->is_own)
        bal_tiled_restore_object(draft, properties, object);
    else if (!given->cell && g_hash_table_lookup(placer->sizes, type) != pack_size(box)) {
        bal_import_set_field(draft, placed.room, "width", MIN(box.width, G_MAXUINT16), TRUE);
        bal_import_set_field(draft, placed.room, "height", MIN(box.height, G_MAXUINT16), TRUE);
    }
    read_fields(placer, given, placed.room);
    mention_extras(placer->tiled, given->json, type);
}

static void end_patrol(const Placer *placer, const BalTiledObject *given)
{
    g_autofree char *key = g_strdup_printf("%d %d", given->map, find_patroller(given));
    const Placed *placed = g_hash_table_lookup(placer->placed, key);
    BalRect box = locate(placer, given);
    if (placed)
        bal_import_set_patrol(bal_project_edit_object(placer->draft, placed->room, placed->object),
                              (BalPoint){box.x - placed->corner.x, box.y - placed->corner.y});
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

void bal_tiled_place_objects(BalTiled *tiled, BalProject *draft, BalPoint origin)
{
    g_autoptr(BalWorld) world = bal_world_new(draft);
    g_autoptr(GHashTable) sprites = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) placed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) sizes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Placer placer = {tiled, draft, world, origin, FALSE, sprites, placed, sizes};
    const BalTiledObject *objects = (const BalTiledObject *)tiled->objects->data;
    bal_tiled_restore_cast(tiled, draft);

    for (guint i = 0; i < tiled->objects->len; i++)
        if (!objects[i].cell && find_patroller(&objects[i]) < 0)
            survey_size(&placer, &objects[i]);
    for (guint i = 0; i < tiled->objects->len; i++)
        if (find_patroller(&objects[i]) < 0)
            place(&placer, &objects[i]);
    for (guint i = 0; i < tiled->objects->len; i++)
        if (find_patroller(&objects[i]) >= 0)
            end_patrol(&placer, &objects[i]);
    if (!tiled->is_own)
        bal_import_allow_objects(draft);
}
