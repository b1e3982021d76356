/* Objects as Tiled's rectangles: the type is the class, and the fields are properties. */
#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-tmx-names.h"
#include "bal-tmx-writer.h"
#include "bal-touch.h"

enum { MAP_INDENT = 2, INDENT = 4 };

static gboolean is_fit_name(const char *name)
{
    for (const char *at = name; *at; at++)
        if (g_ascii_iscntrl(*at))
            return FALSE;
    return *name && !g_str_has_prefix(name, BAL_TMX_OWN);
}

/* `name` is that of item `index` of `list`. */
static void make_distinct(const BalList *list, int index, const char **name, const char *stem,
                          int (*find)(const BalList *list, const char *name))
{
    for (int number = index; !is_fit_name(*name) || find(list, *name) != index; number++) {
        g_autofree char *made = g_strdup_printf("%s %d", stem, number);
        bal_text_set(name, made);
    }
}

BalProject *bal_tmx_name_types(const BalProject *project)
{
    BalProject *draft = bal_value_copy(project);
    for (int index = 0; index < bal_list_length(draft->object_types); index++) {
        BalObjectType *type = bal_list_edit(&draft->object_types, index);
        make_distinct(draft->object_types, index, &type->name, "Type", bal_object_types_find);
        for (int number = 0; number < bal_list_length(type->fields); number++) {
            BalField *field = bal_list_edit(&type->fields, number);
            make_distinct(type->fields, number, &field->name, "Field", bal_fields_find);
        }
    }
    return draft;
}

int bal_tmx_count_objects(const BalProject *project)
{
    int count = 1;
    bal_for_each (BalRoom, room, project->rooms)
        count += bal_list_length(room->objects);
    return count;
}

static void begin_object(const BalTmxWriter *writer, int id, const char *class, int room, BalRect box)
{
    BalPoint corner = bal_tmx_locate(writer, bal_project_get_room(writer->project, room));
    bal_tmx_put(writer, "  <object id=\"%d\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", id, class,
                corner.x + box.x, corner.y + box.y, box.width, box.height);
    bal_tmx_put(writer, "   <properties>");
    if (!bal_rect_contains(bal_project_get_room_box(writer->project),
                           (BalPoint){box.x + box.width / 2, box.y + box.height / 2}) ||
        box.x < 0 || box.y < 0)
        bal_tmx_put_number(writer, INDENT, BAL_TMX_IN_ROOM, room);
}

static void end_object(const BalTmxWriter *writer)
{
    bal_tmx_put(writer, "   </properties>");
    bal_tmx_put(writer, "  </object>");
}

static void put_motion(const BalTmxWriter *writer, const BalObject *object)
{
    static const char *const motions[] = BAL_TMX_MOTIONS;
    static const char *const reaches[BAL_DIRECTION_COUNT] = BAL_TMX_REACHES;
    const int pixels[BAL_DIRECTION_COUNT] = {object->at.x - object->least.x, object->most.x - object->at.x,
                                             object->at.y - object->least.y, object->most.y - object->at.y};
    bal_tmx_put_text(writer, INDENT, BAL_TMX_MOTION, motions[object->motion]);
    bal_tmx_put_number(writer, INDENT, BAL_TMX_SPEED, object->speed);
    bal_tmx_put_number(writer, INDENT, BAL_TMX_RANGE, object->range);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (pixels[direction] != 0)
            bal_tmx_put_number(writer, INDENT, reaches[direction], pixels[direction]);
    if (object->starts_left)
        bal_tmx_put_flag(writer, INDENT, BAL_TMX_STARTS_LEFT);
    if (object->starts_up)
        bal_tmx_put_flag(writer, INDENT, BAL_TMX_STARTS_UP);
}

static void put_tile_name(const BalTmxWriter *writer, int indent, const char *name, BalId tile)
{
    const BalTileset *tileset = bal_project_find_tileset_of(writer->project, tile);
    g_autofree char *text = tileset
                                ? g_strdup_printf("%d %d", bal_list_index(writer->project->tilesets, tileset->value.id),
                                                  bal_list_index(tileset->tiles, tile))
                                : g_strdup("");
    bal_tmx_put_text(writer, indent, name, text);
}

void bal_tmx_put_looks(const BalTmxWriter *writer)
{
    for (int index = 0; index < bal_list_length(writer->project->object_types); index++) {
        BalId tile = bal_list_at(BalObjectType, writer->project->object_types, index)->tile;
        g_autofree char *name = g_strdup_printf(BAL_TMX_LOOK, index);
        if (tile)
            put_tile_name(writer, MAP_INDENT, name, tile);
    }
}

/* `ids` has Tiled's id for each object's. A map holds no texts, and so no reference to one. */
static void put_field(const BalTmxWriter *writer, GHashTable *ids, const BalField *field, int value)
{
    g_auto(GStrv) names = bal_field_list_choices(field);
    if (value >= 0 && value < (int)g_strv_length(names))
        bal_tmx_put_text(writer, INDENT, field->name, names[value]);
    else if (field->kind == BAL_FIELD_ROOM)
        bal_tmx_put_number(writer, INDENT, field->name, bal_list_index(writer->project->rooms, value));
    else if (field->kind == BAL_FIELD_TILE)
        put_tile_name(writer, INDENT, field->name, value);
    else if (field->kind == BAL_FIELD_OBJECT)
        bal_tmx_put(writer, "%*s<property name=\"%s\" type=\"object\" value=\"%d\"/>", INDENT, "", field->name,
                    GPOINTER_TO_INT(g_hash_table_lookup(ids, GINT_TO_POINTER(value))));
    else if (field->kind == BAL_FIELD_NUMBER)
        bal_tmx_put_number(writer, INDENT, field->name, value);
}

static void put_object(const BalTmxWriter *writer, GHashTable *ids, int room, const BalObject *object)
{
    const BalProject *project = writer->project;
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    begin_object(writer, GPOINTER_TO_INT(g_hash_table_lookup(ids, GUINT_TO_POINTER(object->value.id))), type->name,
                 room, bal_project_get_object_box(project, object));
    bal_for_each (BalField, field, type->fields)
        put_field(writer, ids, field, bal_object_get_value(object, field));
    if (bal_list_find(project->rooms, object->leads_to)) {
        bal_tmx_put_number(writer, INDENT, BAL_TMX_LEADS_TO, bal_list_index(project->rooms, object->leads_to));
        bal_tmx_put_number(writer, INDENT, BAL_TMX_ARRIVAL_X, object->arrival.x);
        bal_tmx_put_number(writer, INDENT, BAL_TMX_ARRIVAL_Y, object->arrival.y);
    }
    if (object->sprite)
        bal_tmx_put_number(writer, INDENT, BAL_TMX_SPRITE, bal_list_index(project->sprites, object->sprite));
    put_motion(writer, object);
    end_object(writer);
}

void bal_tmx_put_objects(const BalTmxWriter *writer, int first_id)
{
    const BalProject *project = writer->project;
    int id = first_id;
    begin_object(writer, id++, BAL_TMX_HERO, bal_list_index(project->rooms, project->start_room),
                 bal_project_get_start_box(project));
    end_object(writer);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects)
            g_hash_table_insert(ids, GUINT_TO_POINTER(object->value.id), GINT_TO_POINTER(id++));
    }
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalList *objects = bal_project_get_room(project, number)->objects;
        bal_for_each (BalObject, object, objects)
            put_object(writer, ids, number, object);
    }
}
