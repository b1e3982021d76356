#include "bal-format.h"

#include "bal-cell-bytes.h"
#include "bal-error.h"

#include <glib/gi18n.h>

gboolean bal_write_chosen_rooms(const BalProject *project, BalRoomWriter write, BalFiles *files, GPtrArray *notes,
                                GError **error)
{
    int only = project->settings->output->room;
    int count = bal_project_count_rooms(project);
    if (only >= count)
        return bal_fail(error, BAL_ERROR_INVALID, _("there is no room %d; the last is %d"), only, count - 1);
    if (!bal_check_cells(project, error))
        return FALSE;
    for (int number = 0; number < count; number++)
        if ((only < 0 || only == number) && !write(project, number, files, notes, error))
            return FALSE;
    return TRUE;
}

void bal_add_bank_files(const BalListing *listing, BalFiles *files)
{
    const BalTarget *target = bal_target_for(listing->project->machine);
    if (target->add_bank_files)
        target->add_bank_files(listing, files);
}
