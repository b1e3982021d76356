#include "bal-project-seal.h"

#include "bal-project-file.h"

static const char *const words[] = {[BAL_MADE_FROM_FILES] = "files ", [BAL_MADE_FROM_PROJECT] = "project "};

static char *make_seal(const BalProject *project, BalProvenance provenance)
{
    g_autoptr(BalProject) bare = bal_value_copy(project);
    bal_text_set(&bare->seal, "");
    g_autofree char *text = bal_project_to_text(bare);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strconcat(words[provenance], sum, NULL);
}

BalProvenance bal_project_get_provenance(const BalProject *project)
{
    for (BalProvenance provenance = BAL_MADE_FROM_FILES; provenance <= BAL_MADE_FROM_PROJECT; provenance++)
        if (g_str_has_prefix(project->seal, words[provenance])) {
            g_autofree char *seal = make_seal(project, provenance);
            return g_str_equal(seal, project->seal) ? provenance : BAL_MADE_BY_HAND;
        }
    return BAL_MADE_BY_HAND;
}

void bal_project_seal(BalProject *draft, BalProvenance provenance)
{
    g_autofree char *seal = provenance == BAL_MADE_BY_HAND ? g_strdup("") : make_seal(draft, provenance);
    bal_text_set(&draft->seal, seal);
}
