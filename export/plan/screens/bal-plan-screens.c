/* screens.asm: the screens' numbers, and what the target adds to show them. */
#include "bal-labels.h"
#include "bal-plan-private.h"

BalScreenCost bal_plan_get_screen_cost(const BalPlan *plan, int number)
{
    g_return_val_if_fail(number >= 0 && number < bal_list_length(plan->project->screens), (BalScreenCost){0});
    return plan->screen_costs[number];
}

void bal_plan_add_screens(BalPlan *plan)
{
    static const char *const own_words[] = {"count", "page"};
    const BalList *screens = plan->project->screens;
    BalUnit *unit = bal_plan_add_unit(plan, "screens", BAL_PART_SCREENS);
    bal_unit_comment(unit, "The screens, by their numbers.");
    bal_plan_define(plan, unit, "BAL_SCREEN_COUNT", bal_list_length(screens));

    g_autoptr(BalLabels) labels = bal_labels_new();
    for (gsize i = 0; i < G_N_ELEMENTS(own_words); i++)
        bal_labels_claim(labels, own_words[i], 0);
    for (int number = 0; number < bal_list_length(screens); number++) {
        const char *word = bal_labels_claim(labels, bal_list_at(BalScreenArt, screens, number)->name, number);
        g_autofree char *name = bal_label_constant("BAL_SCREEN_", word);
        bal_unit_constant(unit, name, number);
    }
    if (plan->target->add_screens)
        plan->target->add_screens(plan, unit);
}
