#include "bal-game-checks.h"

#include "bal-names.h"
#include "bal-store-checks.h"
#include "bal-survey.h"

#include <glib/gi18n.h>

static BalSurvey survey_room(const BalProject *project, int number, GArray *findings)
{
    return (BalSurvey){
        .project = project, .room = bal_project_get_room(project, number), .number = number, .findings = findings};
}

static char *name_thing(const BalProject *project, const BalThing *thing)
{
    int type = bal_list_index(project->object_types, thing->object->type);
    return bal_object_type_get_name(bal_list_get(project->object_types, type), type);
}

static void report_thing(const BalProject *project, const BalThing *thing, int warning, const char *fault,
                         GArray *findings)
{
    BalSurvey survey = survey_room(project, thing->room, findings);
    g_autofree char *name = name_thing(project, thing);
    BalRect cells = bal_project_get_object_cells(project, thing->object);
    bal_survey_report(&survey, warning, cells, g_strdup_printf("%s: %s", name, fault))->object =
        thing->object->value.id;
}

/* A room that is out of reach has been told of, and that covers its prizes. */
static const char *find_fault(const BalSolution *solution, const BalThing *thing, BalThingFate fate)
{
    if (fate == BAL_THING_BEHIND_ITS_LOCK)
        return _("it lies behind the lock that it opens");
    if (fate == BAL_THING_STAYS_SHUT)
        return thing->key_type < 0 ? NULL : _("the hero never comes to it with its key");
    gboolean matters = thing->role == BAL_ROLE_KEY || thing->role == BAL_ROLE_GOAL ||
                       (thing->role == BAL_ROLE_PRIZE && solution->places[thing->room]);
    return fate == BAL_THING_OUT_OF_REACH && matters ? _("the hero cannot reach it") : NULL;
}

static void report_things(const BalProject *project, const BalSolution *solution, GArray *findings)
{
    const BalMaze *maze = solution->maze;
    g_autofree guint8 *is_told = g_malloc0(maze->serials->count + 1);
    for (guint i = 0; i < maze->things->len; i++) {
        const BalThing *thing = &g_array_index(maze->things, BalThing, i);
        const char *fault = find_fault(solution, thing, solution->fates[i]);
        if (!fault || (thing->role == BAL_ROLE_LOCK && is_told[thing->serial]++))
            continue;
        report_thing(project, thing, BAL_WARNING_OUT_OF_REACH, fault, findings);
    }
}

static char *describe_dead_end(const BalProject *project, const BalDeadEnd *end)
{
    if (!end->key)
        return g_strdup(end->lock ? _("once it is opened, the goal can no longer be reached")
                                  : _("from here the goal can no longer be reached"));
    g_autofree char *key = name_thing(project, end->key);
    return g_strdup_printf(end->lock
                               ? _("once it is opened, the goal can no longer be reached if “%s” was left in room %d")
                               : _("from here the goal can no longer be reached if “%s” was left in room %d"),
                           key, end->key->room);
}

/* One for each room and one for each lock, since a pit can be fallen into in a thousand ways. */
static void report_dead_ends(const BalProject *project, const BalSolution *solution, GArray *findings)
{
    int rooms = bal_project_count_rooms(project);
    g_autofree guint8 *is_told = g_malloc0(rooms + solution->maze->serials->count);
    for (guint i = 0; i < solution->dead_ends->len; i++) {
        const BalDeadEnd *end = &g_array_index(solution->dead_ends, BalDeadEnd, i);
        guint8 *mark = &is_told[end->lock ? rooms + end->lock->serial : end->spot.room];
        if (*mark)
            continue;
        *mark = TRUE;
        g_autofree char *fault = describe_dead_end(project, end);
        BalSurvey survey = survey_room(project, end->spot.room, findings);
        BalHero hero = bal_hero_at(solution->maze, end->spot);
        if (end->lock)
            report_thing(project, end->lock, BAL_WARNING_DEAD_END, fault, findings);
        else
            bal_survey_report(&survey, BAL_WARNING_DEAD_END, bal_box_to_cells(project, bal_hero_get_box(&hero)),
                              g_steal_pointer(&fault));
    }
}

static void report_doubt(const BalProject *project, const BalSolution *solution, GArray *findings)
{
    for (guint i = 0; i < solution->maze->things->len; i++) {
        const BalThing *thing = &g_array_index(solution->maze->things, BalThing, i);
        if (thing->role == BAL_ROLE_GOAL && solution->fates[i] == BAL_THING_REACHED)
            report_thing(project, thing, BAL_WARNING_OUT_OF_REACH,
                         _("no way to it was found that works in play; a tile on the way may crumble too soon"),
                         findings);
    }
}

GArray *bal_game_find_problems(const BalProject *project, const BalSolution *solution)
{
    if (!bal_solution_is_searched(solution))
        return bal_project_find_problems(project, NULL);
    GArray *findings = bal_project_find_problems(project, solution->cells);
    report_things(project, solution, findings);
    report_dead_ends(project, solution, findings);
    if (solution->verdict == BAL_VERDICT_UNSURE)
        report_doubt(project, solution, findings);
    return findings;
}
