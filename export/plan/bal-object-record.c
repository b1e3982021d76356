#include "bal-object-record.h"

#include "bal-cast-edits.h"
#include "bal-error.h"
#include "bal-labels.h"

#include <glib/gi18n.h>

enum { NO_SPRITE = 255, STARTS_LEFT = 1, STARTS_UP = 2 };

/* The name that stands for every field which the order does not name. */
#define OTHER_FIELDS "FIELDS"

typedef struct {
    const char *word;
    int value;
} Fact;

enum { FACT_COUNT = 17 };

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
};

static int first_move(const BalObject *object, int least, int most, gboolean goes_back)
{
    if (object->motion != BAL_MOTION_PATROL || least >= most)
        return 0;
    return goes_back ? -object->speed : object->speed;
}

/* What every object has, a byte each. */
static Facts get_facts(const BalProject *project, const BalObject *object)
{
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    const BalSprite *sprite = type ? bal_project_get_object_sprite(project, object) : NULL;
    BalPoint cell = bal_point_to_cell(object->at, project->area.tile_size);
    gboolean patrols = object->motion == BAL_MOTION_PATROL;
    BalPoint least = patrols ? object->least : object->at;
    BalPoint most = patrols ? object->most : object->at;
    return (Facts){{
        {"TYPE", bal_list_index(project->object_types, object->type)},
        {"ROLE", type ? (int)type->role : 0},
        {"SPRITE", sprite ? bal_list_index(project->sprites, sprite->value.id) : NO_SPRITE},
        {"X", object->at.x},
        {"Y", object->at.y},
        {"COLUMN", cell.x},
        {"ROW", cell.y},
        {"MOTION", (int)object->motion},
        {"SPEED", object->speed},
        {"LEAST_X", least.x},
        {"LEAST_Y", least.y},
        {"MOST_X", most.x},
        {"MOST_Y", most.y},
        {"DIRECTION", (object->starts_left ? STARTS_LEFT : 0) | (object->starts_up ? STARTS_UP : 0)},
        {"DX", first_move(object, least.x, most.x, object->starts_left)},
        {"DY", first_move(object, least.y, most.y, object->starts_up)},
        {"RANGE", object->range},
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
    int size = part->fact >= 0;
    bal_for_each (BalObjectType, type, record->project->object_types) {
        const BalField *field = find_named(type, part);
        int needed = g_str_equal(part->word, OTHER_FIELDS) ? count_other_bytes(record, type, NULL)
                     : field                               ? get_width(field)
                                                           : 0;
        size = MAX(size, needed);
    }
    return size;
}

static Facts get_words(const BalProject *project)
{
    g_autoptr(BalObject) nothing = bal_object_new(BAL_NO_ID, BAL_NO_ID, (BalPoint){0, 0});
    return get_facts(project, nothing);
}

char *bal_object_order_list_names(const BalProject *project)
{
    Facts facts = get_words(project);
    GString *names = g_string_new(NULL);
    for (int i = 0; i < FACT_COUNT; i++)
        g_string_append_printf(names, "%s, ", facts.all[i].word);
    return g_string_free(g_string_ascii_down(g_string_append(names, OTHER_FIELDS)), FALSE);
}

static gboolean add_part(BalRecord *record, const char *name, GError **error)
{
    Facts facts = get_words(record->project);
    g_autofree char *word = bal_label_spell(name);
    g_autofree char *known = bal_object_order_list_names(record->project);
    Part part = {.word = word, .fact = -1};
    for (int i = 0; i < FACT_COUNT; i++)
        part.fact = g_str_equal(facts.all[i].word, word) ? i : part.fact;
    if (find_part(record, word))
        return bal_fail(error, BAL_ERROR_INVALID, _("the objects’ order names “%s” twice"), name);
    if (!*word || (!g_str_equal(word, OTHER_FIELDS) && measure(record, &part) == 0))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("the objects’ order names “%s”, which is neither a type’s field nor one of: %s"), name,
                        known);
    part.word = g_steal_pointer(&word);
    g_array_append_val(record->parts, part);
    return TRUE;
}

static void clear_part(gpointer part)
{
    g_free(((Part *)part)->word);
}

BalRecord *bal_record_new(const BalProject *project, const char *order, GError **error)
{
    g_autoptr(BalRecord) record = g_new(BalRecord, 1);
    *record = (BalRecord){project, g_array_new(FALSE, FALSE, sizeof(Part)), 0};
    g_array_set_clear_func(record->parts, clear_part);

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

gboolean bal_record_write(const BalRecord *record, const BalObject *object, guint8 *bytes, GError **error)
{
    Facts facts = get_facts(record->project, object);
    for (guint i = 0; i < record->parts->len; i++) {
        const Part *part = &g_array_index(record->parts, Part, i);
        g_autofree char *name = g_ascii_strdown(part->word, -1);
        if (part->fact >= 0 && (!check_place(&record->project->area, name, facts.all[part->fact].value, error) ||
                                !put(bytes + part->offset, 1, facts.all[part->fact].value, name, error)))
            return FALSE;
    }
    const BalObjectType *type = bal_list_find(record->project->object_types, object->type);
    bal_for_each (BalField, field, type->fields) {
        const Part *own = find_own_part(record, type, field);
        int offset = bal_record_find_field(record, type, field);
        if (offset >= 0 && !put(bytes + offset, own ? own->size : get_width(field), bal_object_get_value(object, field),
                                field->name, error))
            return FALSE;
    }
    return TRUE;
}

gboolean bal_object_order_check(const BalProject *project, const char *order, GError **error)
{
    g_autoptr(BalRecord) record = bal_record_new(project, order, error);
    return record != NULL;
}

char *bal_object_order_suggest(const BalProject *project)
{
    gboolean moves[BAL_MOTION_CHASE + 1] = {FALSE};
    gboolean has_sprites = FALSE;
    gboolean has_fields = FALSE;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalList *objects = bal_project_get_room(project, number)->objects;
        bal_for_each (BalObject, object, objects) {
            const BalObjectType *type = bal_list_find(project->object_types, object->type);
            moves[object->motion] = TRUE;
            has_sprites |= bal_project_get_object_sprite(project, object) != NULL;
            has_fields |= bal_list_length(type->fields) > 0;
        }
    }
    return g_strconcat("type, x, y", has_sprites ? ", sprite" : "",
                       moves[BAL_MOTION_PATROL] || moves[BAL_MOTION_CHASE] ? ", motion, speed" : "",
                       moves[BAL_MOTION_PATROL] ? ", least_x, least_y, most_x, most_y, direction" : "",
                       moves[BAL_MOTION_CHASE] ? ", range" : "", has_fields ? ", fields" : "", NULL);
}

gboolean bal_project_has_objects(const BalProject *project)
{
    bal_for_each (BalRoom, room, project->rooms)
        if (bal_list_length(room->objects) > 0)
            return TRUE;
    return FALSE;
}
