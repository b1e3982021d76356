/* Times the search for a way through a project, and through a larger world that is made by laying the project's
 * rooms side by side again and again. Each copy's goal becomes a door to the start of the next.
 *
 * usage: bench-search PROJECT [ROOMS] */
#include "bal-cast-edits.h"
#include "bal-game-checks.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static void turn_goals_to_doors(BalProject *draft, int first, int count, BalId door, BalId next_start)
{
    for (int number = first; number < first + count; number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        for (int i = 0; i < bal_list_length(room->objects); i++) {
            BalObject *object = bal_list_edit(&room->objects, i);
            if (bal_project_get_object_type(draft, object)->role == BAL_ROLE_GOAL) {
                object->type = door;
                object->leads_to = next_start;
                object->arrival = draft->play.start;
            }
        }
    }
}

static BalId follow(const BalProject *project, const BalProject *draft, BalId id, int first)
{
    int number = bal_list_index(project->rooms, id);
    return number < 0 ? id : bal_project_get_room(draft, first + number)->value.id;
}

static BalProject *repeat(const BalProject *project, int rooms)
{
    int count = bal_project_count_rooms(project);
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalProject *draft = bal_value_copy(project);
    BalObjectType *door = bal_project_add_object_type(draft, "", NULL);
    door->role = BAL_ROLE_DOOR;
    for (int first = count; first < rooms; first += count) {
        for (int number = 0; number < count; number++) {
            const BalRoom *original = bal_project_get_room(project, number);
            BalRoom *room = bal_project_duplicate_room(draft, original->value.id, NULL);
            room->place = (BalPoint){original->place.x + first / count * (bal_world_get_bounds(world).width + 1),
                                     original->place.y};
        }
        for (int number = 0; number < count; number++) {
            const BalRoom *original = bal_project_get_room(project, number);
            BalRoom *room = bal_list_edit(&draft->rooms, first + number);
            for (BalDirection way = 0; way < BAL_DIRECTION_COUNT; way++)
                room->exits[way] = follow(project, draft, original->exits[way], first);
            for (int i = 0; i < bal_list_length(room->objects); i++)
                bal_list_edit_at(BalObject, &room->objects, i)->leads_to =
                    follow(project, draft, bal_list_at(BalObject, original->objects, i)->leads_to, first);
        }
    }
    for (int first = count; first < rooms; first += count)
        turn_goals_to_doors(draft, first - count, count, door->value.id,
                            follow(project, draft, project->start_room, first));
    return draft;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) given = argc > 1 ? bal_project_load(argv[1], &error) : NULL;
    if (!given) {
        g_printerr("%s\n", error ? error->message : "usage: bench-search PROJECT [ROOMS]");
        return 1;
    }
    g_autoptr(BalProject) project = repeat(given, argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0);
    clock_t start = clock();
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    g_autoptr(GArray) findings = bal_game_find_problems(project, solution);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_autofree char *verdict = bal_solution_describe(solution);
    g_print("%d rooms, %d poses, %u problems: %.2f s, %ld MB\n%s\n", bal_project_count_rooms(project),
            solution->pose_count, findings->len, seconds, usage.ru_maxrss / 1024, verdict);
    return 0;
}
