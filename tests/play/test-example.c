/* The examples, as the search sees them. */
#include "bal-cast-edits.h"
#include "bal-game-checks.h"
#include "bal-project-file.h"
#include "bal-test.h"
#include "bal-walk.h"

static void the_hero_reaches_everything_and_finishes_with_a_key_for_each_lock(void **state)
{
    g_autofree char *path = bal_test_source_path(*state);
    g_autoptr(BalProject) project = bal_project_load(path, NULL);
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    g_autoptr(GArray) findings = bal_game_find_problems(project, solution);
    assert_int_equal(findings->len, 0);
    assert_int_equal(solution->verdict, BAL_VERDICT_FINISHES);

    g_autoptr(BalWalk) walk = bal_walk_new_at_start(project);
    walk->spares_hero = TRUE;
    for (guint step = 0; step < solution->route->len; step++)
        bal_walk_step(walk, solution->route->data[step]);
    assert_int_equal(walk->state, BAL_WALK_WON);
    assert_int_not_equal(walk->opened, 0);

    int motions = 0;
    int balance = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        int prizes = 0;
        bal_for_each (BalObject, object, room->objects) {
            BalRole role = bal_project_get_object_type(project, object)->role;
            motions |= 1 << object->motion;
            prizes += role == BAL_ROLE_PRIZE;
            balance += (role == BAL_ROLE_KEY) - (role == BAL_ROLE_LOCK);
        }
        assert_int_not_equal(prizes, 0);
    }
    assert_int_equal(balance, 0);
    assert_int_equal(motions, 1 << BAL_MOTION_STILL | 1 << BAL_MOTION_PATROL | 1 << BAL_MOTION_CHASE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BAL_EXAMPLE_TESTS(the_hero_reaches_everything_and_finishes_with_a_key_for_each_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
