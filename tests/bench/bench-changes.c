/* Prints the bytes and the T-states of the routines that change cells, on the Spectrum. */
#include "bal-cast-edits.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

#include <stdio.h>

enum { TABLE = 0xf000, SOLID = 1, ANIMATED = 2, KEY = 3, ANIMATED_CELLS = 4 };

static int count_bytes(const BalProject *draft)
{
    g_autoptr(BalProject) project = bal_value_copy(draft);
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
    return bal_plan_get_budget(plan)->bytes;
}

static int time_call(BalCpu *cpu, const char *label, int a, int bc, int de)
{
    return bal_cpu_call_with(cpu, label, &(BalRegisters){.a = a, .bc = bc, .de = de});
}

static void measure(int side, gboolean casts_shadows)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){side, 256 / side, 192 / side, 0, 0}, 4, 1);
    BalId room = bal_project_get_room(project, 0)->value.id;
    BalId tileset = bal_project_get_room(project, 0)->tileset;
    BalLayout *layout = bal_project_edit_layout(project, bal_project_get_room(project, 0)->layout);
    for (int i = 1; i < layout->width * layout->height; i++)
        layout->cells[i] = i <= ANIMATED_CELLS ? ANIMATED : 0;
    for (int tile = 0; tile <= KEY; tile++)
        bal_project_edit_tile(project, tileset, tile)->properties = (tile == SOLID) << BAL_PROPERTY_SOLID;
    BalId look = bal_project_edit_tile(project, tileset, KEY)->value.id;
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    project->techniques.casts_shadows = casts_shadows;

    int plain = count_bytes(project);
    bal_project_edit_settings(project)->with = 1 << BAL_WITH_CHANGES;
    int changing = count_bytes(project);
    bal_value_take(&bal_project_edit_tile(project, tileset, ANIMATED)->animation, bal_animation_new(2, &look, 1));
    int animated = count_bytes(project);
    BalObjectType *key = bal_project_add_object_type(project, "Key", NULL);
    key->role = BAL_ROLE_KEY;
    key->tile = look;
    BalId type = key->value.id;
    bal_project_add_object(project, room, type, (BalPoint){side, side}, NULL);
    int one_key = count_bytes(project);
    bal_project_add_object(project, room, type, (BalPoint){2 * side, side}, NULL);

    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend(cpu, TABLE, 1);
    bal_cpu_unpack_room(cpu, 0);
    printf("| %dx%d | %s | %d | %d | %d | %d ", side, side, casts_shadows ? "Yes" : "No", changing - plain,
           animated - changing, one_key - animated, count_bytes(project) - one_key);
    printf("| %d ", time_call(cpu, "bal_set_tile", SOLID, 3 << 8 | 3, 0));
    cpu->memory[TABLE] = 0;
    printf("| %d ", time_call(cpu, "bal_remove_object", 0, 0, TABLE));
    printf("| %d ", time_call(cpu, "bal_animate_tiles", 0, 0, 1));
    printf("| %d |\n", time_call(cpu, "bal_animate_tiles", 0, 0, 2));
}

int main(void)
{
    for (int side = 8; side <= 32; side *= 2)
        for (int casts_shadows = FALSE; casts_shadows <= TRUE; casts_shadows++)
            measure(side, casts_shadows);
    return 0;
}
