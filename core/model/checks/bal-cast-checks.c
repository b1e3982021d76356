/* The checks on objects and the hero's start. */
#include "bal-cast-edits.h"
#include "bal-changes.h"
#include "bal-fields.h"
#include "bal-names.h"
#include "bal-survey.h"
#include "bal-tile-objects.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

/* Takes `fault`. */
static void report_object(const BalSurvey *survey, int warning, const BalObject *object, char *fault)
{
    const BalList *types = survey->project->object_types;
    g_autofree char *name =
        bal_object_type_get_name(bal_list_find(types, object->type), bal_list_index(types, object->type));
    BalRect cells = bal_box_to_cells(survey->project, bal_project_get_object_box(survey->project, object));
    bal_survey_report(survey, warning, cells, g_strdup_printf("%s: %s", name, fault))->object = object->value.id;
    g_free(fault);
}

static char *find_wall(const BalSurvey *survey, const BalObject *object)
{
    const BalProject *project = survey->project;
    BalRect patrol = bal_project_get_patrol_box(project, object);
    if (!bal_box_is_in_room(project, patrol))
        return g_strdup(_("it reaches outside the room"));
    if (!bal_box_is_free(project, survey->number, bal_project_get_object_box(project, object)))
        return g_strdup(_("it stands inside a wall"));

    /* A patrol on both axes need not visit every part of its box. */
    gboolean is_straight = object->least.x >= object->most.x || object->least.y >= object->most.y;
    return is_straight && !bal_box_is_free(project, survey->number, patrol)
               ? g_strdup(_("its patrol goes through a wall"))
               : NULL;
}

static const char *find_fault_of_door(const BalProject *project, const BalObject *door)
{
    int room = bal_list_index(project->rooms, door->leads_to);
    BalPoint size = bal_project_get_hero_size(project);
    if (room < 0)
        return _("it leads nowhere");
    return bal_box_is_free(project, room, (BalRect){door->arrival.x, door->arrival.y, size.x, size.y})
               ? NULL
               : _("it leads into a wall, or outside the room");
}

static const char *find_fault_of_look(const BalSurvey *survey, const BalObject *object, BalRole role)
{
    const BalProject *project = survey->project;
    BalPoint cell = bal_point_to_cell(object->at, project->area.tile_size);
    if (bal_room_get_object_tile(project, survey->room, object) == BAL_CELL_EMPTY)
        return _("the room’s tileset lacks the tile that it looks like");
    gboolean can_go = role == BAL_ROLE_PRIZE || role == BAL_ROLE_KEY || role == BAL_ROLE_LOCK;
    return can_go && survey->room->background.kind == BAL_BACKGROUND_NONE &&
                   bal_layout_get(bal_project_get_layout(project, survey->room), cell.x, cell.y) == BAL_CELL_EMPTY
               ? _("it will stay in sight once it is gone, since neither a tile nor a background lies under it")
               : NULL;
}

static void find_what_is_missing(const BalSurvey *survey, const BalObject *object)
{
    const BalProject *project = survey->project;
    const BalObjectType *type = bal_project_get_object_type(project, object);
    const char *const faults[] = {
        type->role == BAL_ROLE_DOOR ? find_fault_of_door(project, object) : NULL,
        type->role == BAL_ROLE_LOCK && !bal_project_get_key_type(project, type) ? _("no type of key opens it") : NULL,
        bal_object_looks_like_tile(project, object) ? find_fault_of_look(survey, object, type->role) : NULL,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
        if (faults[i])
            report_object(survey, BAL_WARNING_INCOMPLETE_OBJECT, object, g_strdup(faults[i]));
}

void bal_find_objects_in_walls(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    for (int i = 0; i < bal_list_length(survey->room->objects); i++) {
        char *fault = find_wall(survey, bal_list_at(BalObject, survey->room->objects, i));
        if (fault)
            report_object(survey, BAL_WARNING_OBJECT_IN_WALL, bal_list_at(BalObject, survey->room->objects, i), fault);
        find_what_is_missing(survey, bal_list_at(BalObject, survey->room->objects, i));
    }

    BalRect start = bal_project_get_start_box(project);
    if (project->play.hero && project->start_room == survey->room->value.id &&
        !bal_box_is_free(project, survey->number, start))
        bal_survey_report(survey, BAL_WARNING_OBJECT_IN_WALL, bal_box_to_cells(project, start),
                          g_strdup(_("the hero starts inside a wall, or outside the room")));
}

void bal_find_fields_out_of_range(const BalSurvey *survey)
{
    bal_for_each (BalObject, object, survey->room->objects) {
        const BalObjectType *type = bal_list_find(survey->project->object_types, object->type);
        bal_for_each (BalField, field, type->fields) {
            int value = bal_object_get_value(object, field);
            int least = MAX(field->least, field->is_word ? G_MININT16 : G_MININT8);
            int most = MIN(field->most, field->is_word ? G_MAXUINT16 : G_MAXUINT8);
            if (field->kind == BAL_FIELD_CHOICE) {
                g_auto(GStrv) choices = bal_field_list_choices(field);
                least = 0;
                most = MAX((int)g_strv_length(choices) - 1, 0);
            }
            if (!bal_field_is_reference(field) && (value < least || value > most))
                report_object(
                    survey, BAL_WARNING_FIELD_OUT_OF_RANGE, object,
                    g_strdup_printf(_("“%s” is %d, outside its range of %d to %d"), field->name, value, least, most));
        }
    }
}

void bal_find_crowded_rooms(const BalSurvey *survey)
{
    int count = bal_list_length(survey->room->objects);
    if (count > survey->project->play.most_objects)
        bal_survey_report(survey, BAL_WARNING_CROWDED, (BalRect){0},
                          g_strdup_printf(ngettext("it has %d object, and the game allows %d",
                                                   "it has %d objects, and the game allows %d", count),
                                          count, survey->project->play.most_objects));
}

/* An Export Order that was set by hand. docs/reference/z80.md has its names. */
typedef struct {
    GHashTable *words;  /* that the order has, as labels spell them */
    GPtrArray *missing; /* names */
} Order;

static gboolean has(const Order *order, const char *name)
{
    g_autofree char *word = bal_label_spell(name);
    return g_hash_table_contains(order->words, word);
}

static void need(const Order *order, const char *name, gboolean is_needed)
{
    if (is_needed && !g_ptr_array_find_with_equal_func(order->missing, name, g_str_equal, NULL) && !has(order, name))
        g_ptr_array_add(order->missing, (gpointer)name);
}

/* A first move gives the speed and the direction, and ends that differ say that it patrols. */
static void survey_motion(const Order *order, const BalObject *object, BalMotion motion)
{
    gboolean chases = motion == BAL_MOTION_CHASE;
    gboolean across = motion == BAL_MOTION_PATROL && object->least.x < object->most.x;
    gboolean down = motion == BAL_MOTION_PATROL && object->least.y < object->most.y;
    gboolean lacks_dx = across && !has(order, "dx");
    gboolean lacks_dy = down && !has(order, "dy");
    need(order, "motion", chases || (lacks_dx && !has(order, "most_x")) || (lacks_dy && !has(order, "most_y")));
    need(order, "speed", chases || lacks_dx || lacks_dy);
    need(order, "least_x", across);
    need(order, "least_y", down);
    need(order, "most_x", across);
    need(order, "most_y", down);
    need(order, "direction", (lacks_dx && object->starts_left) || (lacks_dy && object->starts_up));
    need(order, "range", chases);
}

static void survey_object(const Order *order, const BalProject *project, const BalObject *object, BalId first_type)
{
    const BalObjectType *type = bal_list_find(project->object_types, object->type);
    int size = bal_object_looks_like_tile(project, object) ? 1 : project->area.tile_size;
    need(order, "type", object->type != first_type);
    need(order, "x", object->at.x % size || !has(order, "column"));
    need(order, "y", object->at.y % size || !has(order, "row"));
    need(order, "sprite", object->sprite && object->sprite != type->sprite);
    survey_motion(order, object, bal_project_get_motion(project, object));
    need(order, "serial",
         type->role == BAL_ROLE_KEY || type->role == BAL_ROLE_LOCK ||
             (type->role == BAL_ROLE_PRIZE && bal_project_has_changes(project)));
    need(order, "to_room", type->role == BAL_ROLE_DOOR);
    need(order, "to_x", type->role == BAL_ROLE_DOOR);
    need(order, "to_y", type->role == BAL_ROLE_DOOR);
    for (int i = 0; !has(order, "fields") && i < bal_list_length(type->fields); i++)
        need(order, bal_list_at(BalField, type->fields, i)->name, TRUE);
}

/* It is one fault of the whole project, told of at the first object that loses something. */
void bal_find_parts_left_out_of_order(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) missing = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_auto(GStrv) names = g_strsplit(project->settings->object_order, ",", -1);
    for (char **name = names; *name; name++)
        if (*g_strstrip(*name))
            g_hash_table_add(words, bal_label_spell(*name));

    BalSurvey first = *survey;
    BalId first_type = BAL_NO_ID;
    BalId first_object = BAL_NO_ID;
    for (int number = 0; g_hash_table_size(words) > 0 && number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        bal_for_each (BalObject, object, room->objects) {
            first_type = first_type ? first_type : object->type;
            survey_object(&(Order){words, missing}, project, object, first_type);
            if (missing->len > 0 && !first_object) {
                first_object = object->value.id;
                first.room = room;
            }
        }
    }
    if (!first_object)
        return;
    g_autofree char *list = g_strjoinv(", ", (GStrv)missing->pdata);
    char *message = g_strdup_printf(_("the Export Order leaves out what objects use: %s"), list);
    bal_survey_report(&first, BAL_WARNING_LEFT_OUT_OF_ORDER, (BalRect){0}, message)->object = first_object;
}
