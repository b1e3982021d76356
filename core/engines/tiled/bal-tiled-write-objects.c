#include "bal-tiled-write-objects.h"

#include "bal-tiled-figure.h"
#include "bal-tiled-objects.h"
#include "bal-tiled-tileset.h"
#include "bal-tiled-view.h"
#include "bal-tiled-write-fields.h"

#include <math.h>

/* One of the project's objects. */
typedef struct {
    const BalTiledEntry *entry;
    const BalTiledEntry *was;    /* NULL for a new one */
    const BalTiledObject *given; /* what that was read from */
    int id;                      /* 0 until it needs one */
} Pair;

/* An object layer, and its offset. */
typedef struct {
    const json_t *json;
    double x, y;
} Layer;

typedef struct {
    BalWriting *writing;
    BalTiled *tiled;
    BalTiledDocument *document;
    GHashTable *pairs;  /* by the project's id */
    GHashTable *layers; /* of Layer, by each object's json_t */
    Layer last_layer;   /* that is visible */
    json_t *homeless;   /* new objects, where the map has no such layer */
    int next_id;
    gboolean has_new_ids;
    const char *class_key;
} Writer;

static void survey(Writer *writer, Layer group, gboolean is_visible)
{
    const json_t *objects = json_object_get(group.json, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        writer->next_id = MAX(writer->next_id, bal_tiled_get_int(object, "id", 0) + 1);
        writer->class_key = json_object_get(object, "class") ? "class" : writer->class_key;
        g_hash_table_insert(writer->layers, object, g_memdup2(&group, sizeof group));
    }
    if (is_visible && g_str_equal(bal_tiled_get_text(group.json, "type"), "objectgroup"))
        writer->last_layer = group;
    const json_t *layers = json_object_get(group.json, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        survey(writer,
               (Layer){layer, group.x + bal_tiled_get_number(layer, "offsetx"),
                       group.y + bal_tiled_get_number(layer, "offsety")},
               is_visible && bal_tiled_to_flag(json_object_get(layer, "visible")) != 0);
    }
}

static int take_id(Writer *writer)
{
    writer->has_new_ids = TRUE;
    return writer->next_id++;
}

static int get_id(Writer *writer, Pair *pair)
{
    if (pair && !pair->id) {
        pair->id = take_id(writer);
        if (pair->given)
            bal_tiled_document_set(writer->document, pair->given->instance, "id", json_integer(pair->id));
    }
    return pair ? pair->id : 0;
}

static json_t *make_number(double number)
{
    return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

static void move(const Writer *writer, const BalTiledObject *given, double across, double down)
{
    if (across != 0)
        bal_tiled_document_set(writer->document, given->instance, "x",
                               make_number(bal_tiled_get_number(given->instance, "x") + across));
    if (down != 0)
        bal_tiled_document_set(writer->document, given->instance, "y",
                               make_number(bal_tiled_get_number(given->instance, "y") + down));
}

/* Where an object like `json` is drawn, from its own x and y. */
static BalTiledBox measure(const Writer *writer, json_t *json, BalTiledCell cell)
{
    BalTiledTileset *tileset = cell ? writer->tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)] : NULL;
    tileset = tileset && bal_tiled_open_tileset(writer->tiled, tileset, NULL) ? tileset : NULL;
    return bal_tiled_figure_new(writer->tiled, &(BalTiledObject){.json = json, .cell = cell}, tileset, NULL).bounds;
}

static BalPoint get_sprite_size(const Writer *writer, const BalTiledEntry *entry)
{
    const BalSprite *sprite = bal_list_find(writer->writing->project->sprites,
                                            entry->object->sprite ? entry->object->sprite : entry->type->sprite);
    BalTiledBox tile = measure(writer, NULL, bal_tiled_gid_to_cell(writer->tiled, entry->gid));
    BalPoint size = {bal_tiled_round(tile.width), bal_tiled_round(tile.height)};
    BalPoint drawn = sprite ? bal_sprite_get_size(sprite) : size;
    /* A sprite is padded to whole cells. */
    return bal_divide_up(size.x, BAL_CHAR_SIZE) * BAL_CHAR_SIZE == drawn.x &&
                   bal_divide_up(size.y, BAL_CHAR_SIZE) * BAL_CHAR_SIZE == drawn.y
               ? size
               : drawn;
}

/* Beside `neighbour`, if that is not NULL. `at` is where its own x and y belong on the map. Takes `object`. */
static void add(Writer *writer, const BalTiledObject *neighbour, json_t *object, double x, double y)
{
    const Layer *layer = neighbour ? g_hash_table_lookup(writer->layers, neighbour->instance) : NULL;
    layer = layer ? layer : &writer->last_layer;
    json_object_set_new(object, "x", make_number(x - layer->x));
    json_object_set_new(object, "y", make_number(y - layer->y));
    if (layer->json)
        bal_tiled_document_add(writer->document, layer->json, "objects", NULL, object);
    else
        json_array_append_new(writer->homeless, object);
}

static void add_pointer(Writer *writer, Pair *pair, const BalTiledObject *neighbour)
{
    int target = get_id(writer, pair);
    /* Older versions of the engine give it no class. */
    const char *class = writer->tiled->is_game_maker ? "ZXSGMPointer" : "";
    for (guint i = 0; i < writer->tiled->objects->len; i++)
        if (bal_tiled_find_patroller(&g_array_index(writer->tiled->objects, BalTiledObject, i)) > 0)
            class = bal_tiled_get_class(g_array_index(writer->tiled->objects, BalTiledObject, i).json);
    json_t *pointer = json_pack("{s:i, s:s*, s:n, s:n, s:[{s:s, s:s, s:i}], s:b}", "id", take_id(writer),
                                writer->class_key, *class ? class : NULL, "x", "y", "properties", "name", "sprite",
                                "type", "object", "value", target, "point", TRUE);
    add(writer, neighbour, pointer, pair->entry->end.x, pair->entry->end.y);
}

/* `entry` is NULL where the object has gone. Returns whether it had any. */
static gboolean change_pointers(const Writer *writer, const BalTiledObject *given, const BalTiledEntry *was,
                                const BalTiledEntry *entry)
{
    int id = bal_tiled_get_int(given->json, "id", 0);
    gboolean has_any = FALSE;
    for (guint i = 0; id > 0 && i < writer->tiled->objects->len; i++) {
        const BalTiledObject *pointer = &g_array_index(writer->tiled->objects, BalTiledObject, i);
        if (bal_tiled_find_patroller(pointer) != id)
            continue;
        has_any = TRUE;
        if (entry && !bal_point_equal(entry->at, entry->end))
            move(writer, pointer, entry->end.x - bal_tiled_round(pointer->x),
                 entry->end.y - bal_tiled_round(pointer->y));
        else if (entry && entry->stalks == was->stalks && bal_point_equal(was->at, was->end))
            move(writer, pointer, entry->at.x - was->at.x, entry->at.y - was->at.y);
        else
            bal_tiled_document_remove(writer->document, pointer->instance);
    }
    return has_any;
}

static json_t *make_property(Writer *writer, const BalTiledEntry *entry, const BalField *field)
{
    int value = bal_object_get_value(entry->object, field);
    if (field->kind == BAL_FIELD_OBJECT)
        value = get_id(writer, g_hash_table_lookup(writer->pairs, GINT_TO_POINTER(value)));
    return bal_tiled_make_property(writer->tiled, entry->type, field, value);
}

static gboolean has_same_value(const Writer *writer, const Pair *pair, const BalField *field)
{
    const Pair *target =
        g_hash_table_lookup(writer->pairs, GINT_TO_POINTER(bal_object_get_value(pair->entry->object, field)));
    if (field->kind == BAL_FIELD_OBJECT && target)
        return target->id &&
               target->id == bal_tiled_get_int(bal_tiled_find_property(pair->given->json, field->name), "value", 0);
    return g_str_equal(bal_tiled_get_text(pair->entry->values, field->name),
                       bal_tiled_get_text(pair->was->values, field->name));
}

static void change_fields(Writer *writer, const Pair *pair)
{
    const BalTiledEntry *entry = pair->entry;
    const json_t *object = pair->given->instance;
    gboolean keeps_class = g_str_equal(entry->type->name, pair->was->type->name);
    bal_for_each (BalField, field, entry->type->fields) {
        gboolean is_own = bal_tiled_find_property(object, field->name) != NULL;
        if (!bal_tiled_stores_field(field) || ((keeps_class || is_own) && has_same_value(writer, pair, field)))
            continue;
        g_autoptr(json_t) property = make_property(writer, entry, field);
        if (keeps_class || is_own || !bal_tiled_is_default(writer->tiled, entry->type, field, property))
            bal_tiled_set_property(writer->document, object, property);
    }
    bal_for_each (BalField, field, pair->was->type->fields)
        if (json_object_get(pair->was->values, field->name) && bal_fields_find(entry->type->fields, field->name) < 0)
            bal_tiled_document_remove(writer->document, bal_tiled_find_property(object, field->name));
}

static void change_object(Writer *writer, Pair *pair)
{
    const BalTiledEntry *entry = pair->entry;
    const BalTiledEntry *was = pair->was;
    const BalTiledObject *given = pair->given;
    BalTiledBox box = measure(writer, given->json, given->cell);
    BalTiledBox new_box = box;
    if (entry->gid != was->gid) {
        BalPoint size = get_sprite_size(writer, entry);
        g_autoptr(json_t) shape = json_copy(given->json);
        const struct {
            const char *key;
            int length;
        } sides[] = {{"width", size.x}, {"height", size.y}};
        for (gsize i = 0; entry->gid && i < G_N_ELEMENTS(sides); i++)
            if (bal_tiled_get_int(shape, sides[i].key, 0) != sides[i].length) {
                json_object_set_new(shape, sides[i].key, json_integer(sides[i].length));
                bal_tiled_document_set(writer->document, given->instance, sides[i].key, json_integer(sides[i].length));
            }
        bal_tiled_document_set(writer->document, given->instance, "gid", json_integer(entry->gid));
        new_box = measure(writer, shape, bal_tiled_gid_to_cell(writer->tiled, entry->gid));
    }
    move(writer, given, entry->at.x - was->at.x + box.x - new_box.x, entry->at.y - was->at.y + box.y - new_box.y);
    /* With no class, its tile gave the type its name. */
    if (!g_str_equal(entry->type->name, was->type->name) ||
        (entry->gid != was->gid && !*bal_tiled_get_class(given->json)))
        bal_tiled_document_set(writer->document, given->instance,
                               json_object_get(given->instance, "type") && !json_object_get(given->instance, "class")
                                   ? "type"
                                   : writer->class_key,
                               json_string(entry->type->name));
    change_fields(writer, pair);
    gboolean has_moved =
        !bal_point_equal(entry->at, was->at) || !bal_point_equal(entry->end, was->end) || entry->stalks != was->stalks;
    if (has_moved && !change_pointers(writer, given, was, entry) && !bal_point_equal(entry->at, entry->end))
        add_pointer(writer, pair, given);
}

static int get_length(const BalTiledEntry *entry, const char *name, int fallback)
{
    const BalField *field = bal_list_get(entry->type->fields, bal_fields_find(entry->type->fields, name));
    return field && field->kind == BAL_FIELD_NUMBER ? bal_object_get_value(entry->object, field) : fallback;
}

/* `like` is another of its type, or NULL. */
static void add_object(Writer *writer, Pair *pair, const BalTiledObject *like)
{
    const BalTiledEntry *entry = pair->entry;
    gboolean is_point = !entry->gid && (like ? bal_tiled_to_flag(json_object_get(like->json, "point")) != 0 &&
                                                   json_object_get(like->json, "point")
                                             : writer->tiled->is_game_maker);
    BalPoint side = writer->tiled->tile_size;
    BalPoint size = {get_length(entry, "width", like ? bal_tiled_get_int(like->json, "width", 0) : side.x),
                     get_length(entry, "height", like ? bal_tiled_get_int(like->json, "height", 0) : side.y)};
    size = entry->gid ? get_sprite_size(writer, entry) : size;
    json_t *object = json_pack("{s:i, s:s, s:o*, s:n, s:n}", "id", get_id(writer, pair), writer->class_key,
                               entry->type->name, "gid", entry->gid ? json_integer(entry->gid) : NULL, "x", "y");
    if (!is_point)
        json_object_update_new(object, json_pack("{s:i, s:i}", "width", size.x, "height", size.y));
    g_autoptr(json_t) properties = json_array();
    bal_for_each (BalField, field, entry->type->fields) {
        g_autoptr(json_t) property = bal_tiled_stores_field(field) ? make_property(writer, entry, field) : NULL;
        /* Its tile's properties would override the class's. */
        if (property && ((entry->gid && !writer->tiled->is_game_maker) ||
                         !bal_tiled_is_default(writer->tiled, entry->type, field, property)))
            json_array_append(properties, property);
    }
    if (json_array_size(properties) > 0)
        json_object_set(object, "properties", properties);
    if (is_point)
        json_object_set_new(object, "point", json_true());
    BalTiledBox box = measure(writer, object, bal_tiled_gid_to_cell(writer->tiled, entry->gid));
    add(writer, like, object, entry->at.x - box.x, entry->at.y - box.y);
    if (!bal_point_equal(entry->at, entry->end))
        add_pointer(writer, pair, like);
}

static int get_origin(const BalProject *project, const BalTiledEntry *entry)
{
    return bal_master_find_origin(project->master, entry->object->value.id);
}

/* An object that has no id is known by all that it says, or failing that by its type. */
static char *make_key(const BalProject *project, const BalTiledEntry *entry, int pass, gboolean is_read)
{
    int origin = get_origin(project, entry);
    gboolean has_id = origin != BAL_NO_ORIGIN && origin < BAL_TILED_NAMELESS;
    if (pass == 0)
        return has_id ? g_strdup_printf("%d", origin) : NULL;
    return pass == 1 ? g_strdup(entry->text) : is_read && has_id ? NULL : g_strdup(entry->type->name);
}

static void queue_free(gpointer queue)
{
    g_queue_free(queue);
}

/* Takes from `unpaired`, which holds the BalTiledObject of each entry that was read. */
static void pair_up(const BalWriting *writing, GArray *pairs, const GArray *were, GHashTable *unpaired, int pass)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, queue_free);
    for (guint i = 0; i < were->len; i++) {
        BalTiledEntry *was = &g_array_index(were, BalTiledEntry, i);
        g_autofree char *key = g_hash_table_contains(unpaired, was) ? make_key(writing->read, was, pass, TRUE) : NULL;
        if (key && !g_hash_table_contains(by_key, key))
            g_hash_table_insert(by_key, g_strdup(key), g_queue_new());
        if (key)
            g_queue_push_tail(g_hash_table_lookup(by_key, key), was);
    }
    for (guint i = 0; i < pairs->len; i++) {
        Pair *pair = &g_array_index(pairs, Pair, i);
        g_autofree char *key = pair->was ? NULL : make_key(writing->project, pair->entry, pass, FALSE);
        GQueue *queue = key ? g_hash_table_lookup(by_key, key) : NULL;
        if (!queue || !(pair->was = g_queue_pop_head(queue)))
            continue;
        pair->given = g_hash_table_lookup(unpaired, pair->was);
        pair->id = MAX(bal_tiled_get_int(pair->given->json, "id", 0), 0);
        g_hash_table_remove(unpaired, pair->was);
    }
}

/* The BalTiledObject of each entry that was read. `likes` gets one for each type's name. */
static GHashTable *find_given(const Writer *writer, const GArray *were, GHashTable *likes)
{
    GArray *objects = writer->tiled->objects;
    g_autoptr(GHashTable) by_origin = g_hash_table_new(NULL, NULL);
    for (guint i = objects->len; i-- > 0;) {
        BalTiledObject *given = &g_array_index(objects, BalTiledObject, i);
        g_hash_table_insert(by_origin, GINT_TO_POINTER(bal_tiled_get_int(given->json, "id", 0)), given);
        g_hash_table_insert(by_origin, GINT_TO_POINTER(BAL_TILED_NAMELESS + i), given);
    }
    GHashTable *found = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < were->len; i++) {
        BalTiledEntry *was = &g_array_index(were, BalTiledEntry, i);
        gpointer given = g_hash_table_lookup(by_origin, GINT_TO_POINTER(get_origin(writer->writing->read, was)));
        if (given) {
            g_hash_table_insert(found, was, given);
            g_hash_table_insert(likes, (gpointer)was->type->name, given);
        }
    }
    return found;
}

static BalLosses find_losses(const Pair *pair)
{
    const BalObject *object = pair->entry->object;
    const BalObject *was = pair->was ? pair->was->object : NULL;
    BalLosses losses = 0;
    if ((object->motion == BAL_MOTION_CHASE) != pair->entry->stalks ||
        (object->motion != BAL_MOTION_STILL && object->speed != 1) || (object->leads_to && !(was && was->leads_to)))
        losses |= BAL_LOSES_MOTION;
    bal_for_each (BalField, field, pair->entry->type->fields)
        if (!bal_tiled_stores_field(field) &&
            (field->kind == BAL_FIELD_NUMBER
                 ? was && get_length(pair->entry, field->name, 0) !=
                              get_length(pair->was, field->name, get_length(pair->entry, field->name, 0))
                 : bal_object_get_value(object, field) != 0))
            losses |= BAL_LOSES_FIELDS;
    return losses;
}

static void finish(Writer *writer)
{
    const json_t *map = writer->tiled->map;
    int layer = bal_tiled_get_int(map, "nextlayerid", 0);
    if (json_array_size(writer->homeless) > 0) {
        bal_tiled_document_add(writer->document, map, "layers", NULL,
                               json_pack("{s:s, s:o*, s:s, s:O}", "type", "objectgroup", "id",
                                         layer > 0 ? json_integer(layer) : NULL, "name", "objects", "objects",
                                         writer->homeless));
        if (layer > 0)
            bal_tiled_document_set(writer->document, map, "nextlayerid", json_integer(layer + 1));
    }
    if (writer->has_new_ids && json_object_get(map, "nextobjectid"))
        bal_tiled_document_set(writer->document, map, "nextobjectid", json_integer(writer->next_id));
    if (writer->tiled->start && bal_writing_takes(writer->writing, &bal_tiled_parts[BAL_TILED_PART_START])) {
        BalPoint was = bal_tiled_get_start(writer->writing->read);
        BalPoint start = bal_tiled_get_start(writer->writing->project);
        move(writer, writer->tiled->start, start.x - was.x, start.y - was.y);
    }
}

BalLosses bal_tiled_write_objects(BalWriting *writing, BalTiled *tiled, BalTiledDocument *document)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(json_t) homeless = json_array();
    Writer writer = {writing,
                     tiled,
                     document,
                     by_id,
                     layers,
                     .homeless = homeless,
                     .next_id = MAX(bal_tiled_get_int(tiled->map, "nextobjectid", 1), 1),
                     .class_key = "type"};
    survey(&writer, (Layer){.json = tiled->map}, TRUE);

    g_autoptr(GArray) were = bal_tiled_list_entries(writing->read);
    g_autoptr(GArray) entries = bal_tiled_list_entries(writing->project);
    g_autoptr(GHashTable) likes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) unpaired = find_given(&writer, were, likes);
    g_autoptr(GArray) pairs = g_array_new(FALSE, TRUE, sizeof(Pair));
    g_array_set_size(pairs, entries->len);
    for (guint i = 0; i < pairs->len; i++) {
        Pair *pair = &g_array_index(pairs, Pair, i);
        pair->entry = &g_array_index(entries, BalTiledEntry, i);
        g_hash_table_insert(by_id, GUINT_TO_POINTER(pair->entry->object->value.id), pair);
    }
    for (int pass = 0; pass < 3; pass++)
        pair_up(writing, pairs, were, unpaired, pass);

    GHashTableIter iter;
    gpointer was = NULL;
    gpointer given = NULL;
    for (g_hash_table_iter_init(&iter, unpaired); g_hash_table_iter_next(&iter, &was, &given);) {
        bal_tiled_document_remove(document, ((const BalTiledObject *)given)->instance);
        change_pointers(&writer, given, was, NULL);
    }
    BalLosses losses = 0;
    for (guint i = 0; i < pairs->len; i++) {
        Pair *pair = &g_array_index(pairs, Pair, i);
        if (pair->was)
            change_object(&writer, pair);
        else
            add_object(&writer, pair, g_hash_table_lookup(likes, pair->entry->type->name));
        losses |= find_losses(pair);
    }
    for (guint i = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);
        bal_numbers_set(writing->origins, pair->entry->object->value.id, pair->id ? pair->id : BAL_TILED_NAMELESS);
    }
    finish(&writer);
    return losses;
}
