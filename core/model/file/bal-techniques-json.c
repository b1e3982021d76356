#include "bal-techniques-json.h"

#include "bal-error.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const stages[] = {"screen", "colours-last", "buffer", "shadow-screen", NULL};
static const char *const scrollings[] = {"none", "rows", "columns", NULL};
static const char *const exit_counts[] = {"four", "two", "none", NULL};

static const BalJsonMember technique_members[] = {
    {"shadows", offsetof(BalTechniques, casts_shadows), .kind = BAL_JSON_FLAG},
    {"share_cells", offsetof(BalTechniques, shares_cells), .kind = BAL_JSON_FLAG},
    {"stage", offsetof(BalTechniques, stage), BAL_JSON_CHOICE, .words = stages},
    {"fade", offsetof(BalTechniques, fades), .kind = BAL_JSON_FLAG},
    {"slide", offsetof(BalTechniques, slides), .kind = BAL_JSON_FLAG},
    {"scrolling", offsetof(BalTechniques, scrolling), BAL_JSON_CHOICE, .words = scrollings},
    {"records", offsetof(BalTechniques, in_records), .kind = BAL_JSON_FLAG},
    {"exits", offsetof(BalTechniques, exits), BAL_JSON_CHOICE, .words = exit_counts},
    {"titles", offsetof(BalTechniques, with_titles), .kind = BAL_JSON_FLAG},
    {"addresses", offsetof(BalTechniques, with_addresses), .kind = BAL_JSON_FLAG},
    {"places", offsetof(BalTechniques, with_places), .kind = BAL_JSON_FLAG},
    {0},
};

gboolean bal_bank_from_json(json_t *json, const BalMachine *machine, int *bank, GError **error)
{
    json_int_t number = json_is_integer(json) ? json_integer_value(json) : -1;
    if (number < 0 || number >= BAL_BANK_COUNT || !(machine->banks >> number & 1))
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a bank that rooms can go to on the %s"), machine->title);
    *bank = (int)number;
    return TRUE;
}

static gboolean read_techniques(json_t *json, BalProject *project, GError **error)
{
    BalTechniques *techniques = &project->techniques;
    json_t *banks = NULL;
    if (!bal_json_take_members(json, technique_members, techniques, error) ||
        !bal_json_unpack(json, error, "{s:o}", "banks", &banks))
        return FALSE;
    if (techniques->stage == BAL_STAGE_SHADOW_SCREEN && !project->machine->banks)
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no shadow screen"), project->machine->title);
    if (!(project->machine->stages >> techniques->stage & 1))
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no stage “%s”"), project->machine->title,
                        stages[techniques->stage]);
    if ((techniques->fades || techniques->slides) && !project->machine->has_transitions)
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no fade and no slide"), project->machine->title);
    if (!json_is_array(banks))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing or not a list"), "banks");

    techniques->banks = 0;
    for (gsize i = 0; i < json_array_size(banks); i++) {
        int bank = 0;
        if (!bal_bank_from_json(json_array_get(banks, i), project->machine, &bank, error)) {
            g_prefix_error(error, "banks[%d]: ", (int)i);
            return FALSE;
        }
        techniques->banks |= 1 << bank;
    }
    return TRUE;
}

gboolean bal_take_techniques(json_t *root, BalProject *project, GError **error)
{
    g_autoptr(json_t) json = json_incref(json_object_get(root, "techniques"));
    json_object_del(root, "techniques");
    return !json || bal_json_within("techniques", read_techniques(json, project, error), error);
}

void bal_add_techniques_to_json(const BalProject *project, json_t *root)
{
    BalTechniques plainest = bal_techniques_default(project->machine);
    if (memcmp(&project->techniques, &plainest, sizeof plainest) == 0)
        return;
    json_t *json = bal_json_add_members(json_object(), technique_members, &project->techniques);
    json_t *banks = json_array();
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        if (project->techniques.banks >> bank & 1)
            json_array_append_new(banks, json_integer(bank));
    json_object_set_new(json, "banks", banks);
    json_object_set_new(root, "techniques", json);
}
