#include "bal-object-record.h"

#include "bal-cast-edits.h"
#include "bal-changes.h"
#include "bal-error.h"
#include "bal-fields.h"
#include "bal-labels.h"
#include "bal-serials.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>

enum { NO_SPRITE = 255, STARTS_LEFT = 1, STARTS_UP = 2 };

/* The name that stands for every field which the order does not name. */
#define OTHER_FIELDS "FIELDS"

typedef struct {
    const char *word, *title;
    int value;
    int size; /* or 0 for a byte */
} Fact;

/* A field that is named as one of the facts from the first that yields on takes that name for itself. */
enum { FACT_COUNT = 23, FIRST_FACT_THAT_YIELDS = 17, NONE = -1 };

typedef struct {
    Fact all[FACT_COUNT];
} Facts;

typedef struct {
    char *word;
    int fact; /* or -1 for fields */
    int offset, size;
} Part;

struct BalRecord {
    const BalProject *project;
    GArray *parts;
    int size;
    BalSerials *serials;
    BalReferents *referents;
};

static int first_move(const BalObject *object, int least, int most, gboolean goes_back)
{
    if (least >= most)
        return 0;
    return goes_back ? -object->speed : object->speed;
}

/* `room` is NULL for an object of no type, which serves to list the words. */
static Facts get_facts(const BalRecord *record, const BalRoom *room, const BalObject *object)
{
    const BalProject *project = record->project;
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    const BalSprite *sprite = type ? bal_project_get_object_sprite(project, object) : NULL;
    const BalObjectType *key = type && type->role == BAL_ROLE_LOCK ? bal_project_get_key_type(project, type) : NULL;
    gboolean is_door = type && type->role == BAL_ROLE_DOOR;
    BalMotion motion = type ? bal_project_get_motion(project, object) : BAL_MOTION_STILL;
    BalPoint cell = bal_point_to_cell(object->at, project->area.tile_size);
    BalRect box = type ? bal_project_get_object_box(project, object) : (BalRect){0};
    BalPoint at = {box.x, box.y};
    BalPoint least = motion == BAL_MOTION_PATROL ? object->least : at;
    BalPoint most = motion == BAL_MOTION_PATROL ? object->most : at;
    BalPoint arrival = is_door ? object->arrival : (BalPoint){0, 0};
    return (Facts){{
        {"TYPE", N_("Its type"), .value = bal_list_index(project->object_types, object->type)},
        {"ROLE", N_("What touching it does"), .value = type ? (int)type->role : 0},
        {"SPRITE", N_("Its sprite"), .value = sprite ? bal_list_index(project->sprites, sprite->value.id) : NO_SPRITE},
        {"X", N_("Pixels from the left"), .value = at.x},
        {"Y", N_("Pixels from the top"), .value = at.y},
        {"COLUMN", N_("Tiles from the left"), .value = cell.x},
        {"ROW", N_("Tiles from the top"), .value = cell.y},
        {"MOTION", N_("Whether it patrols or chases"), .value = (int)motion},
        {"SPEED", N_("Its speed"), .value = object->speed},
        {"LEAST_X", N_("Left end of its patrol"), .value = least.x},
        {"LEAST_Y", N_("Top end of its patrol"), .value = least.y},
        {"MOST_X", N_("Right end of its patrol"), .value = most.x},
        {"MOST_Y", N_("Bottom end of its patrol"), .value = most.y},
        {"DIRECTION", N_("Which way it goes first"),
         .value = (object->starts_left ? STARTS_LEFT : 0) | (object->starts_up ? STARTS_UP : 0)},
        {"DX", N_("Its first move across"), .value = first_move(object, least.x, most.x, object->starts_left)},
        {"DY", N_("Its first move down"), .value = first_move(object, least.y, most.y, object->starts_up)},
        {"RANGE", N_("How far it sees the hero"), .value = object->range},
        {"SERIAL", N_("A number to remember it by"), bal_serials_get(record->serials, object->value.id),
         bal_count_number_bytes(record->serials->count)},
        {"TILE", N_("The tile that it looks like"),
         .value = type ? bal_room_get_object_tile(project, room, object) : NONE},
        {"KEY", N_("The key that opens it"),
         .value = key ? bal_list_index(project->object_types, key->value.id) : NONE},
        {"TO_ROOM", N_("The room that it leads to"),
         is_door ? bal_referents_find(record->referents, BAL_FIELD_ROOM, object->leads_to) : NONE,
         bal_count_number_bytes(bal_project_count_rooms(project))},
        {"TO_X", N_("Where the hero arrives, across"), .value = arrival.x},
        {"TO_Y", N_("Where the hero arrives, down"), .value = arrival.y},
    }};
}

static int get_width(const BalField *field)
{
    return field->is_word ? 2 : 1;
}

/* The first of a type's fields that a part names. */
static const BalField *find_named(const BalObjectType *type, const Part *part)
{
    for (int i = 0; part->fact < 0 && !g_str_equal(part->word, OTHER_FIELDS) && i < bal_list_length(type->fields);
         i++) {
        const BalField *field = bal_list_at(BalField, type->fields, i);
        g_autofree char *word = bal_label_spell(field->name);
        if (g_str_equal(word, part->word))
            return field;
    }
    return NULL;
}

static const Part *find_own_part(const BalRecord *record, const BalObjectType *type, const BalField *field)
{
    for (guint i = 0; i < record->parts->len; i++)
        if (find_named(type, &g_array_index(record->parts, Part, i)) == field)
            return &g_array_index(record->parts, Part, i);
    return NULL;
}

static const Part *find_part(const BalRecord *record, const char *word)
{
    for (guint i = 0; i < record->parts->len; i++)
        if (g_str_equal(g_array_index(record->parts, Part, i).word, word))
            return &g_array_index(record->parts, Part, i);
    return NULL;
}

/* The bytes of a type's unnamed fields that come before `end`, which may be NULL. */
static int count_other_bytes(const BalRecord *record, const BalObjectType *type, const BalField *end)
{
    int bytes = 0;
    for (int i = 0; i < bal_list_length(type->fields) && bal_list_at(BalField, type->fields, i) != end; i++)
        bytes += find_own_part(record, type, bal_list_at(BalField, type->fields, i))
                     ? 0
                     : get_width(bal_list_at(BalField, type->fields, i));
    return bytes;
}

static int measure(const BalRecord *record, const Part *part)
{
    int size = part->size;
    bal_for_each (BalObjectType, type, record->project->object_types) {
        const BalField *field = find_named(type, part);
        int needed = g_str_equal(part->word, OTHER_FIELDS) ? count_other_bytes(record, type, NULL)
                     : field                               ? get_width(field)
                                                           : 0;
        size = MAX(size, needed);
    }
    return size;
}

static void clear_part(gpointer part)
{
    g_free(((Part *)part)->word);
}

static BalRecord *new_empty(const BalProject *project)
{
    BalRecord *record = g_new(BalRecord, 1);
    *record = (BalRecord){project, g_array_new(FALSE, FALSE, sizeof(Part)), 0, bal_serials_new(project),
                          bal_referents_new(project)};
    g_array_set_clear_func(record->parts, clear_part);
    return record;
}

static Facts get_words(const BalRecord *record)
{
    g_autoptr(BalObject) nothing = bal_object_new(BAL_NO_ID, BAL_NO_ID, (BalPoint){0, 0});
    return get_facts(record, NULL, nothing);
}

static gboolean is_a_field(const BalProject *project, const char *name)
{
    g_autofree char *word = bal_label_spell(name);
    bal_for_each (BalObjectType, type, project->object_types)
        if (find_named(type, &(Part){.word = word, .fact = -1}))
            return TRUE;
    return FALSE;
}

static char *list_names(const BalRecord *record)
{
    Facts facts = get_words(record);
    GString *names = g_string_new(NULL);
    for (int i = 0; i < FACT_COUNT; i++)
        g_string_append_printf(names, "%s, ", facts.all[i].word);
    return g_string_free(g_string_ascii_down(g_string_append(names, OTHER_FIELDS)), FALSE);
}

static void describe_part(GStrvBuilder *parts, GHashTable *words, const char *name, const char *title)
{
    g_autofree char *word = bal_label_spell(name);
    if (*word && g_hash_table_add(words, g_strdup(word)))
        g_strv_builder_add_many(parts, word, title, NULL);
}

char **bal_object_order_describe_parts(const BalProject *project)
{
    g_autoptr(BalRecord) record = new_empty(project);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Facts facts = get_words(record);
    for (int i = 0; i < FACT_COUNT; i++)
        if (i < FIRST_FACT_THAT_YIELDS || !is_a_field(project, facts.all[i].word))
            describe_part(parts, words, facts.all[i].word, _(facts.all[i].title));
    describe_part(parts, words, OTHER_FIELDS, _("All fields that are not ticked"));
    bal_for_each (BalObjectType, type, project->object_types) {
        bal_for_each (BalField, field, type->fields) {
            g_autofree char *title = g_strdup_printf(_("The field “%s”"), field->name);
            describe_part(parts, words, field->name, title);
        }
    }
    return g_strv_builder_end(parts);
}

static gboolean add_part(BalRecord *record, const char *name, GError **error)
{
    Facts facts = get_words(record);
    g_autofree char *word = bal_label_spell(name);
    g_autofree char *known = list_names(record);
    Part part = {.word = word, .fact = -1};
    int count = is_a_field(record->project, name) ? FIRST_FACT_THAT_YIELDS : FACT_COUNT;
    for (int i = 0; i < count; i++)
        part.fact = g_str_equal(facts.all[i].word, word) ? i : part.fact;
    part.size = part.fact < 0 ? 0 : MAX(facts.all[part.fact].size, 1);
    if (find_part(record, word))
        return bal_fail(error, BAL_ERROR_INVALID, _("the Export Order names “%s” twice"), name);
    if (!*word || (!g_str_equal(word, OTHER_FIELDS) && measure(record, &part) == 0))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("the Export Order names “%s”, which is neither a type’s field nor one of: %s"), name, known);
    part.word = g_steal_pointer(&word);
    g_array_append_val(record->parts, part);
    return TRUE;
}

BalRecord *bal_record_new(const BalProject *project, const char *order, GError **error)
{
    g_autoptr(BalRecord) record = new_empty(project);
    g_auto(GStrv) names = g_strsplit(order, ",", -1);
    for (char **name = names; *name; name++)
        if (*g_strstrip(*name) && !add_part(record, *name, error))
            return NULL;
    if (record->parts->len == 0) {
        g_autofree char *suggested = bal_object_order_suggest(project);
        return bal_record_new(project, suggested, error);
    }
    for (guint i = 0; i < record->parts->len; i++) {
        Part *part = &g_array_index(record->parts, Part, i);
        part->offset = record->size;
        part->size = measure(record, part);
        record->size += part->size;
    }
    return g_steal_pointer(&record);
}

void bal_record_free(BalRecord *record)
{
    g_array_unref(record->parts);
    bal_serials_free(record->serials);
    g_hash_table_unref(record->referents);
    g_free(record);
}

int bal_record_get_size(const BalRecord *record)
{
    return record->size;
}

const char *bal_record_get_part(const BalRecord *record, int index, int *offset)
{
    if (index >= (int)record->parts->len)
        return NULL;
    *offset = g_array_index(record->parts, Part, index).offset;
    return g_array_index(record->parts, Part, index).word;
}

int bal_record_find_field(const BalRecord *record, const BalObjectType *type, const BalField *field)
{
    const Part *own = find_own_part(record, type, field);
    const Part *others = find_part(record, OTHER_FIELDS);
    return own ? own->offset : others ? others->offset + count_other_bytes(record, type, field) : -1;
}

static gboolean put(guint8 *bytes, int size, int value, const char *name, GError **error)
{
    if (size == 1 && (value < G_MININT8 || value > G_MAXUINT8))
        return bal_fail(error, BAL_ERROR_LIMIT, _("“%s” is %d, which does not fit in a byte"), name, value);
    if (value < G_MININT16 || value > G_MAXUINT16)
        return bal_fail(error, BAL_ERROR_LIMIT, _("“%s” is %d, which does not fit in a word"), name, value);
    for (int i = 0; i < size; i++)
        bytes[i] = (guint8)((guint)value >> (8 * i));
    return TRUE;
}

/* A place has no sign. One in the screen's margin above or left of the play area wraps round, and comes right again
 * when the play area's own place is added. */
static gboolean check_place(const BalPlayArea *area, const char *name, int value, GError **error)
{
    gboolean is_across = g_str_equal(name, "x") || g_str_has_suffix(name, "_x") || g_str_equal(name, "column");
    gboolean is_down = g_str_equal(name, "y") || g_str_has_suffix(name, "_y") || g_str_equal(name, "row");
    int margin = (is_across ? area->column : area->row) * BAL_CHAR_SIZE;
    if (g_str_equal(name, "column") || g_str_equal(name, "row"))
        margin = bal_divide_up(margin, area->tile_size);
    return !(is_across || is_down) || value >= -margin ||
           bal_fail(error, BAL_ERROR_LIMIT,
                    _("“%s” is %d, which is off the screen and does not fit in a byte; move the object into the room"),
                    name, value);
}

static gboolean put_field(const BalRecord *record, const BalObject *object, const BalField *field, guint8 *bytes,
                          int size, GError **error)
{
    int value = bal_object_get_value(object, field);
    if (!bal_field_is_reference(field))
        return put(bytes, size, value, field->name, error);
    int number = field->kind == BAL_FIELD_OBJECT ? bal_serials_get(record->serials, (BalId)value)
                                                 : bal_referents_find(record->referents, field->kind, (BalId)value);
    if (size == 1 && number >= G_MAXUINT8)
        return bal_fail(error, BAL_ERROR_LIMIT, _("“%s” refers to number %d, which needs the field to be a word"),
                        field->name, number);
    return put(bytes, size, number, field->name, error);
}

gboolean bal_record_write(const BalRecord *record, const BalRoom *room, const BalObject *object, guint8 *bytes,
                          GError **error)
{
    Facts facts = get_facts(record, room, object);
    for (guint i = 0; i < record->parts->len; i++) {
        const Part *part = &g_array_index(record->parts, Part, i);
        g_autofree char *name = g_ascii_strdown(part->word, -1);
        if (part->fact >= 0 && (!check_place(&record->project->area, name, facts.all[part->fact].value, error) ||
                                !put(bytes + part->offset, part->size, facts.all[part->fact].value, name, error)))
            return FALSE;
    }
    const BalObjectType *type = bal_list_find(record->project->object_types, object->type);
    bal_for_each (BalField, field, type->fields) {
        const Part *own = find_own_part(record, type, field);
        int offset = bal_record_find_field(record, type, field);
        if (offset >= 0 && !put_field(record, object, field, bytes + offset, own ? own->size : get_width(field), error))
            return FALSE;
    }
    return TRUE;
}

gboolean bal_object_order_check(const BalProject *project, const char *order, GError **error)
{
    g_autoptr(BalRecord) record = bal_record_new(project, order, error);
    return record != NULL;
}

/* What a project's objects use. */
typedef struct {
    gboolean patrols, chases, sprites, fields, serials, tiles, locks, doors;
} Uses;

static Uses find_uses(const BalProject *project)
{
    if (bal_project_is_with(project, BAL_WITH_OBJECTS))
        return (Uses){TRUE, TRUE, TRUE, TRUE, TRUE, TRUE, TRUE, TRUE};
    Uses uses = {.serials = bal_project_has_changes(project)};
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            const BalObjectType *type = bal_project_get_object_type(project, object);
            uses.patrols |= bal_project_get_motion(project, object) == BAL_MOTION_PATROL;
            uses.chases |= bal_project_get_motion(project, object) == BAL_MOTION_CHASE;
            uses.sprites |= bal_project_get_object_sprite(project, object) != NULL;
            uses.fields |= bal_list_length(type->fields) > 0;
            uses.tiles |= bal_object_looks_like_tile(project, object);
            uses.locks |= type->role == BAL_ROLE_LOCK;
            uses.doors |= type->role == BAL_ROLE_DOOR;
            bal_for_each (BalField, field, type->fields)
                uses.serials |= field->kind == BAL_FIELD_OBJECT;
        }
    }
    return uses;
}

char *bal_object_order_suggest(const BalProject *project)
{
    Uses uses = find_uses(project);
    const struct {
        const char *names;
        gboolean is_used;
    } parts[] = {
        {"sprite", uses.sprites},
        {"motion, speed", uses.patrols || uses.chases},
        {"least_x, least_y, most_x, most_y, direction", uses.patrols},
        {"range", uses.chases},
        {"serial", uses.serials},
        {"tile", uses.tiles},
        {"key", uses.locks},
        {"to_room, to_x, to_y", uses.doors},
        {"fields", uses.fields},
    };
    GString *order = g_string_new("type, x, y");
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].is_used)
            g_string_append_printf(order, ", %s", parts[i].names);
    return g_string_free(order, FALSE);
}

gboolean bal_project_has_objects(const BalProject *project)
{
    bal_for_each (BalRoom, room, project->rooms)
        if (bal_list_length(room->objects) > 0)
            return TRUE;
    return FALSE;
}
