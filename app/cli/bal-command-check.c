#include "bal-budget.h"
#include "bal-cli-project.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-engine-rules.h"
#include "bal-error.h"
#include "bal-export.h"
#include "bal-game-checks.h"
#include "bal-project-file.h"

#include <glib/gi18n.h>

static gboolean strict, reloads_links;

static const GOptionEntry entries[] = {
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too, unless they are marked as intended"), NULL},
    BAL_CLI_RELOAD_ENTRY(&reloads_links),
    G_OPTION_ENTRY_NULL,
};

static gboolean check_export(const BalProject *project, GError **error)
{
    g_autoptr(BalPlan) plan = bal_export_check_format(project, error) ? bal_plan_new(project, NULL, error) : NULL;
    if (!plan)
        return FALSE;
    const BalBudget *budget = bal_plan_get_budget(plan);
    if (budget->total > budget->limit)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the game takes %d bytes, %d over the memory limit of %d"),
                        budget->total, budget->total - budget->limit, budget->limit);
    return TRUE;
}

/* Tells each problem and returns the number of those that fail the check. */
static guint tell_problems(const BalProject *project, const char *path)
{
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    g_autoptr(GArray) findings = bal_findings_add_engine(bal_game_find_problems(project, solution), project);
    g_autofree char *verdict = bal_solution_describe(solution);
    if (solution->verdict == BAL_VERDICT_TOO_LARGE)
        bal_cli_tell_about(path, verdict);
    else if (solution->verdict > BAL_VERDICT_NO_GOAL)
        g_print("%s\n", verdict);
    guint count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const BalFinding *finding = &g_array_index(findings, BalFinding, i);
        if (finding->intended)
            continue;
        g_autofree char *text = bal_finding_describe(finding, project);
        bal_cli_tell_about(path, text);
        count += strict || finding->warning == BAL_NOT_A_WARNING;
    }

    /* An error stops the export, which would only tell of it again. */
    gboolean has_error = findings->len && g_array_index(findings, BalFinding, 0).warning == BAL_NOT_A_WARNING;
    g_autoptr(GError) obstacle = NULL;
    if (has_error || check_export(project, &obstacle))
        return count;
    bal_cli_tell_about(path, obstacle->message);
    return count + 1;
}

static gboolean run_check(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, NULL, error))
        return FALSE;
    const char *path = (*words)[1];
    g_autoptr(BalProject) project = bal_export_load_project(path, NULL, error);
    guint stale = 0;
    if (!project || !bal_cli_follow_links(project, path, reloads_links, &stale, error))
        return FALSE;

    guint count = tell_problems(project, path) + (strict ? stale : 0);
    if (count == 0)
        return TRUE;
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, ngettext("%u problem", "%u problems", count), count);
    bal_prefix_error_with_path(error, path);
    return FALSE;
}

const BalCommand bal_check_command = {
    .name = "check",
    .operand = N_("PROJECT"),
    .usage = N_("PROJECT"),
    .summary = N_("List problems, and fail if a tile is missing or the game does not fit"),
    .run = run_check,
};
