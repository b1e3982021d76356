/* world.asm: what each room has besides its cells. */
#include "bal-plan-private.h"
#include "bal-titles.h"

static void add_room_tilesets(const BalProject *project, BalUnit *unit)
{
    int count = bal_project_count_rooms(project);
    g_autofree int *tilesets = g_new(int, count);
    for (int number = 0; number < count; number++)
        tilesets[number] = bal_list_index(project->tilesets, bal_project_get_room(project, number)->tileset);

    bal_unit_comment(unit, "Each room's tileset.");
    bal_unit_label(unit, "bal_room_tilesets");
    bal_unit_numbers(unit, tilesets, count, FALSE, BAL_BYTES_PER_LINE);
}

/* Returns the label of each room's title. */
static GPtrArray *add_titles(BalPlan *plan, BalUnit *unit)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GPtrArray *index = g_ptr_array_new_with_free_func(g_free);

    bal_unit_comment(unit, "The titles, each ending in 0.");
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++) {
        g_autofree char *title =
            plan->alphabet && plan->alphabet->has_titles
                ? bal_alphabet_encode_title(plan->alphabet, bal_project_get_room(plan->project, number))
                : bal_encode_title(plan->project, number, plan->notes);
        char *label = g_hash_table_lookup(labels, title);
        if (!label) {
            label = g_strdup_printf("bal_title_%03d", number);
            unit->asset = bal_project_get_room(plan->project, number)->value.id;
            bal_unit_label(unit, "%s", label);
            bal_unit_string(unit, title);
            unit->asset = BAL_NO_ID;
            g_hash_table_insert(labels, g_steal_pointer(&title), label);
        }
        g_ptr_array_add(index, g_strdup(label));
    }
    return index;
}

void bal_plan_add_world(BalPlan *plan)
{
    const BalProject *project = plan->project;
    BalUnit *unit = bal_plan_add_unit(plan, "world", BAL_PART_TABLES);
    bal_unit_comment(unit, "What each room has besides its cells.");
    bal_plan_name_rooms(plan, unit);

    g_autoptr(GPtrArray) titles = bal_project_exports_titles(project) ? add_titles(plan, unit) : NULL;
    bal_plan_add_room_table(plan, unit, titles);
    if (bal_list_length(project->tilesets) > 1)
        add_room_tilesets(project, unit);

    unit->part = BAL_PART_BACKGROUNDS;
    plan->target->add_backgrounds(plan, unit);
    bal_plan_add_scenery(plan, unit);
}
