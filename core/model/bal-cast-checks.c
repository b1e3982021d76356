/* The checks on objects and the hero's start. */
#include "bal-cast-edits.h"
#include "bal-names.h"
#include "bal-survey.h"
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

void bal_find_objects_in_walls(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    for (int i = 0; i < bal_list_length(survey->room->objects); i++) {
        char *fault = find_wall(survey, survey->room->objects->items[i]);
        if (fault)
            report_object(survey, BAL_WARNING_OBJECT_IN_WALL, survey->room->objects->items[i], fault);
    }

    BalRect start = bal_project_get_start_box(project);
    if (project->play.hero && project->start_room == survey->room->value.id &&
        !bal_box_is_free(project, survey->number, start))
        bal_survey_report(survey, BAL_WARNING_OBJECT_IN_WALL, bal_box_to_cells(project, start),
                          g_strdup(_("the hero starts inside a wall, or outside the room")));
}

void bal_find_fields_out_of_range(const BalSurvey *survey)
{
    for (int i = 0; i < bal_list_length(survey->room->objects); i++) {
        const BalObject *object = survey->room->objects->items[i];
        const BalObjectType *type = bal_list_find(survey->project->object_types, object->type);
        for (int index = 0; index < bal_list_length(type->fields); index++) {
            const BalField *field = type->fields->items[index];
            int value = bal_object_get_value(object, field);
            int least = MAX(field->least, field->is_word ? G_MININT16 : G_MININT8);
            int most = MIN(field->most, field->is_word ? G_MAXUINT16 : G_MAXUINT8);
            if (value < least || value > most)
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
