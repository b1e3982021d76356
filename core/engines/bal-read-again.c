/* The project keeps only digests of what it read, which say what the master has changed but not which of the project's
 * things that is. So each thing is taken over from a fresh import on trial, and kept if it changes only such parts. */
#include "bal-read-again.h"

#include "bal-cast-edits.h"
#include "bal-disk.h"
#include "bal-engine-table.h"
#include "bal-error.h"
#include "bal-import-objects.h"
#include "bal-master-import.h"

#include <glib/gi18n.h>

typedef struct {
    const BalEngine *engine;
    const BalProject *fresh;
    const BalList *known; /* the digests of the master as it was */
    BalProject *merged;
    BalParts *parts; /* of `merged` */
    GHashTable *origins;
} Merge;

/* Gives a draft the fresh import's version of one thing. Returns FALSE if it has nothing to give. */
typedef gboolean (*Taker)(const Merge *merge, BalProject *draft, int number, GHashTable *origins);

typedef struct {
    int taken, harmed; /* parts that differ between two versions, which the master has changed, or has not */
} Tally;

static const char *get_word(GStrv words, guint count, guint index)
{
    return index < count ? words[index] : "";
}

/* `other` is NULL for the master as it was. */
static Tally compare(const Merge *merge, const BalParts *one, const BalParts *other)
{
    Tally tally = {0};
    for (int kind = 0; merge->engine->parts[kind].key; kind++) {
        const char *known = bal_entries_get(merge->known, merge->engine->parts[kind].key);
        if (!known)
            continue;
        const char *texts[] = {bal_parts_get_digests(one, kind), other ? bal_parts_get_digests(other, kind) : known,
                               known, bal_entries_get(merge->fresh->master->digests, merge->engine->parts[kind].key)};
        GStrv words[G_N_ELEMENTS(texts)];
        guint counts[G_N_ELEMENTS(texts)];
        for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
            counts[i] = g_strv_length(words[i] = g_strsplit(texts[i], " ", -1));
        for (guint i = 0; i < MAX(counts[0], counts[1]); i++) {
            gboolean has_changed = !g_str_equal(get_word(words[2], counts[2], i), get_word(words[3], counts[3], i));
            if (!g_str_equal(get_word(words[0], counts[0], i), get_word(words[1], counts[1], i)))
                *(has_changed ? &tally.taken : &tally.harmed) += 1;
        }
        for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
            g_strfreev(words[i]);
    }
    return tally;
}

static int get_origin(const BalProject *project, gconstpointer value)
{
    return bal_master_find_origin(project->master, ((const BalValue *)value)->id);
}

/* The index of the project's thing that has the origin of the fresh one with that id; or the same index, where neither
 * has an origin; or -1. */
static int find_own(const Merge *merge, const BalList *own, const BalList *fresh, BalId id)
{
    int origin = bal_master_find_origin(merge->fresh->master, id);
    int same = bal_list_index(fresh, id);
    for (int i = 0; same >= 0 && i < bal_list_length(own); i++)
        if (get_origin(merge->merged, bal_list_get(own, i)) == origin && (origin != BAL_NO_ORIGIN || i == same))
            return i;
    return -1;
}

static const BalList *get_tiles(const BalProject *project)
{
    return bal_list_at(BalTileset, project->tilesets, 0)->tiles;
}

static gboolean take_tile(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    const BalTile *fresh = bal_list_at(BalTile, get_tiles(merge->fresh), number);
    const BalTile *own = bal_list_get(get_tiles(draft), number);
    if (own ? bal_value_equal(own->picture, fresh->picture) && own->properties == fresh->properties
            : number != bal_list_length(get_tiles(draft)))
        return FALSE;
    BalId tileset = bal_list_at(BalTileset, draft->tilesets, 0)->value.id;
    BalTile *tile = own ? bal_project_edit_tile(draft, tileset, number)
                        : bal_project_add_tile(draft, tileset, fresh->picture, NULL);
    bal_value_set(&tile->picture, fresh->picture);
    tile->properties = fresh->properties;
    bal_numbers_set(origins, tile->value.id, get_origin(merge->fresh, fresh));
    return TRUE;
}

static gboolean take_sprite(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    const BalSprite *fresh = bal_list_at(BalSprite, merge->fresh->sprites, number);
    int index = find_own(merge, draft->sprites, merge->fresh->sprites, fresh->value.id);
    if (index < 0)
        return FALSE;
    BalSprite *sprite = bal_list_edit(&draft->sprites, index);
    if (bal_list_length(sprite->frames) > bal_list_length(fresh->frames))
        memcpy(sprite->cycles, fresh->cycles, sizeof sprite->cycles);
    bal_value_take(&sprite->frames, bal_list_new());
    bal_for_each (BalFrame, frame, fresh->frames)
        bal_project_add_frame(draft, sprite->value.id, frame->picture, frame->mask, NULL);
    return TRUE;
}

static gboolean take_font(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    const BalFont *fresh = bal_list_at(BalFont, merge->fresh->fonts, number);
    const BalFont *own = bal_list_get(draft->fonts, number);
    if (own)
        bal_list_replace(&draft->fonts, number, bal_font_new(own->value.id, own->name, fresh->glyphs, fresh->count));
    return own != NULL;
}

static gboolean take_text(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    const BalMessage *fresh = bal_list_at(BalMessage, merge->fresh->texts, number);
    if (number == bal_list_length(draft->texts))
        bal_list_append(&draft->texts, bal_message_new(bal_project_new_id(draft), fresh->name, ""));
    const BalMessage *own = bal_list_get(draft->texts, number);
    if (!own || g_str_equal(own->words, fresh->words) ||
        (*own->words && get_origin(draft, own) != get_origin(merge->fresh, fresh)))
        return FALSE;
    bal_numbers_set(origins, own->value.id, get_origin(merge->fresh, fresh));
    bal_text_set(&bal_list_edit_at(BalMessage, &draft->texts, number)->words, fresh->words);
    return TRUE;
}

static gboolean take_cells(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    const BalLayout *fresh = bal_project_get_layout(merge->fresh, bal_project_get_room(merge->fresh, number));
    BalLayout *own = bal_project_edit_layout(draft, bal_project_get_room(draft, number)->layout);
    gsize size = sizeof(BalCell) * fresh->width * fresh->height;
    gboolean differs = memcmp(own->cells, fresh->cells, size) != 0;
    memcpy(own->cells, fresh->cells, size);
    return differs;
}

static BalId translate_sprite(const Merge *merge, const BalProject *draft, BalId sprite)
{
    const BalSprite *own = bal_list_get(draft->sprites, find_own(merge, draft->sprites, merge->fresh->sprites, sprite));
    return own ? own->value.id : BAL_NO_ID;
}

/* Fails for what names another thing, which has no counterpart by id. */
static gboolean take_object(const Merge *merge, BalProject *draft, BalId room, const BalObject *fresh,
                            GHashTable *origins)
{
    const BalObjectType *fresh_type = bal_project_get_object_type(merge->fresh, fresh);
    int index = get_origin(merge->fresh, fresh_type) == BAL_NO_ORIGIN
                    ? bal_object_types_find(draft->object_types, fresh_type->name)
                    : find_own(merge, draft->object_types, merge->fresh->object_types, fresh->type);
    const BalObjectType *type = bal_list_get(draft->object_types, index);
    BalObject *object =
        type && !fresh->leads_to ? bal_project_add_object(draft, room, type->value.id, fresh->at, NULL) : NULL;
    if (!object)
        return FALSE;
    BalId id = object->value.id;
    BalId sprite = translate_sprite(merge, draft, fresh->sprite ? fresh->sprite : fresh_type->sprite);
    object->sprite = sprite == type->sprite ? BAL_NO_ID : sprite;
    memcpy(&object->at, &fresh->at, offsetof(BalObject, values) - offsetof(BalObject, at));
    bal_numbers_set(origins, id, get_origin(merge->fresh, fresh));
    bal_for_each (BalField, field, fresh_type->fields) {
        const BalField *own = bal_list_get(type->fields, bal_fields_find(type->fields, field->name));
        if (own && own->kind <= BAL_FIELD_CHOICE)
            bal_import_set_value(draft, room, id, own, bal_object_get_value(fresh, field));
    }
    return TRUE;
}

/* Of every room that shows the layout, since an engine may know them as one. */
static gboolean take_objects(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    BalId layout = bal_project_get_room(merge->fresh, number)->layout;
    for (int i = 0; i < bal_project_count_rooms(merge->fresh); i++) {
        const BalRoom *fresh = bal_project_get_room(merge->fresh, i);
        if (fresh->layout != layout)
            continue;
        BalRoom *room = bal_list_edit(&draft->rooms, i);
        bal_value_take(&room->objects, bal_list_new());
        bal_for_each (BalObject, object, fresh->objects)
            if (!take_object(merge, draft, room->value.id, object, origins))
                return FALSE;
    }
    if (merge->fresh->play.hero && bal_project_find_room(merge->fresh, merge->fresh->start_room)->layout == layout) {
        draft->play.hero = translate_sprite(merge, draft, merge->fresh->play.hero);
        draft->play.start = merge->fresh->play.start;
    }
    return TRUE;
}

static gboolean take_start(const Merge *merge, BalProject *draft, int number, GHashTable *origins)
{
    draft->start_room =
        bal_project_get_room(draft, bal_list_index(merge->fresh->rooms, merge->fresh->start_room))->value.id;
    draft->play.start = merge->fresh->play.start;
    return TRUE;
}

static void add_origin(gpointer id, gpointer number, gpointer origins)
{
    if (GPOINTER_TO_INT(number) != BAL_NO_ORIGIN)
        g_hash_table_insert(origins, id, number);
}

static void try_each(Merge *merge, Taker take, int count)
{
    for (int number = 0; number < count; number++) {
        g_autoptr(BalProject) draft = bal_value_copy(merge->merged);
        g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
        if (!take(merge, draft, number, origins))
            continue;
        g_autoptr(BalParts) parts = bal_parts_describe(merge->engine, draft);
        Tally tally = compare(merge, parts, merge->parts);
        if (tally.taken == 0 || tally.harmed > 0)
            continue;
        g_hash_table_foreach(origins, add_origin, merge->origins);
        bal_master_set_origins(bal_value_edit(&draft->master), merge->origins);
        bal_value_set(&merge->merged, draft);
        bal_parts_free(merge->parts);
        merge->parts = g_steal_pointer(&parts);
    }
}

/* Cells can only be taken over while tiles and rooms have the master's numbers. */
static gboolean has_same_numbers(const BalProject *project, const BalProject *fresh)
{
    gboolean is_same = project->machine == fresh->machine && project->area.tile_size == fresh->area.tile_size &&
                       project->area.width == fresh->area.width && project->area.height == fresh->area.height &&
                       bal_project_count_rooms(project) >= bal_project_count_rooms(fresh);
    for (int i = 0; i < MIN(bal_list_length(get_tiles(project)), bal_list_length(get_tiles(fresh))); i++)
        is_same &= get_origin(project, bal_list_get(get_tiles(project), i)) ==
                   get_origin(fresh, bal_list_get(get_tiles(fresh), i));
    for (int i = 0; is_same && i < bal_project_count_rooms(fresh); i++)
        is_same = get_origin(project, bal_project_get_layout(project, bal_project_get_room(project, i))) ==
                  get_origin(fresh, bal_project_get_layout(fresh, bal_project_get_room(fresh, i)));
    return is_same;
}

/* NULL unless it comes to hold all that the master has changed. */
static BalProject *merge_with(const BalProject *project, const BalProject *fresh, BalReadOutcome *outcome)
{
    if (!has_same_numbers(project, fresh))
        return NULL;
    g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < bal_master_count_origins(project->master); i++)
        bal_numbers_set(origins, project->master->origins->items[i].id, project->master->origins->items[i].number);
    Merge merge = {bal_project_get_engine(fresh), fresh, project->master->digests, bal_value_copy(project),
                   .origins = origins};
    merge.parts = bal_parts_describe(merge.engine, project);
    *outcome = compare(&merge, merge.parts, NULL).taken > 0 ? BAL_READ_OVERLAPPING : BAL_READ_MERGED;

    g_autoptr(BalParts) wanted = bal_parts_describe(merge.engine, fresh);
    const struct {
        Taker take;
        int count;
    } steps[] = {
        {take_tile, bal_list_length(get_tiles(fresh))},
        {take_cells, bal_project_count_rooms(fresh)},
        {take_text, bal_list_length(fresh->texts)},
        {take_font, bal_list_length(fresh->fonts)},
        {take_sprite, bal_list_length(fresh->sprites)},
        {take_start, 1},
        {take_objects, bal_project_count_rooms(fresh)},
        {take_objects,
         bal_project_count_rooms(fresh)}, /* for what had to leave one room before it could enter another */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(steps) && compare(&merge, merge.parts, wanted).taken > 0; i++)
        try_each(&merge, steps[i].take, steps[i].count);
    g_autoptr(BalParts) parts = merge.parts;
    g_autoptr(BalProject) merged = merge.merged;
    if (compare(&merge, parts, wanted).taken > 0)
        return NULL;

    BalMaster *master = bal_value_edit(&merged->master);
    bal_value_set(&master->options, fresh->master->options);
    bal_for_each (BalEntry, entry, fresh->master->digests)
        if (bal_entries_get(merge.known, entry->name))
            bal_entries_set(&master->digests, entry->name, entry->text);
    return g_steal_pointer(&merged);
}

BalProject *bal_project_read_master_again(const BalProject *project, const char *project_path, BalReadOutcome *outcome,
                                          GError **error)
{
    g_autoptr(BalMaster) master = bal_master_resolve(project->master, project_path);
    const char *path = bal_entries_get(master->paths, "file");
    const BalImportOptions options = bal_master_get_options(master);
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) fresh = bal_import_game(path, &options, report, error);
    if (!fresh)
        return NULL;
    if (!fresh->master || !g_str_equal(fresh->master->engine, master->engine)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("is a game of another engine than the project’s"));
        bal_prefix_error_with_path(error, path);
        return NULL;
    }
    BalProject *merged = merge_with(project, fresh, outcome);
    if (merged)
        return merged;

    *outcome = BAL_READ_WHOLE;
    bal_master_store(bal_value_edit(&fresh->master), project_path);
    if (fresh->machine == project->machine)
        bal_value_set(&fresh->settings, project->settings);
    fresh->last_id = MAX(fresh->last_id, project->last_id);
    return g_steal_pointer(&fresh);
}
