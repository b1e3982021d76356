#include "bal-convert.h"

#include "bal-project-file.h"

#include <string.h>

BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine)
{
    g_return_val_if_fail(g_str_equal(project->machine->video, machine->video), NULL);
    g_autoptr(BalProject) draft = bal_value_copy(project);
    draft->machine = machine;
    draft->techniques.banks = machine->default_banks;
    if (!machine->banks)
        draft->techniques.stage = MIN(draft->techniques.stage, BAL_STAGE_BUFFER);
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        ((BalRoom *)bal_list_edit(&draft->rooms, number))->bank = BAL_NO_BANK;

    /* Every picture knows its machine, and the file is the one walk that meets them all. */
    char *text = bal_project_to_text(draft);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    BalProject *converted = bal_project_parse(bytes, NULL);
    if (converted)
        converted->last_id = project->last_id;
    return converted;
}
