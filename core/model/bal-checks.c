#include "bal-checks.h"

#include <glib/gi18n.h>

typedef void (*RoomCheck)(const BalProject *project, const BalRoom *room, GArray *findings);

static void find_missing_tiles(const BalProject *project, const BalRoom *room, GArray *findings)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    int count = bal_list_length(tileset->tiles);
    for (int i = 0; i < layout->width * layout->height; i++) {
        if (layout->cells[i] < count)
            continue;
        BalFinding finding = {room->value.id, {i % layout->width, i / layout->width}, NULL};
        finding.message = g_strdup_printf(_("tile %d is missing from the tileset “%s”, which ends at tile %d"),
                                          layout->cells[i], tileset->name, count - 1);
        g_array_append_val(findings, finding);
    }
}

static const RoomCheck checks[] = {find_missing_tiles};

static void clear_finding(gpointer finding)
{
    g_free(((BalFinding *)finding)->message);
}

GArray *bal_project_check(const BalProject *project)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(BalFinding));
    g_array_set_clear_func(findings, clear_finding);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
            checks[i](project, bal_project_get_room(project, number), findings);
    return findings;
}

char *bal_finding_describe(const BalFinding *finding, const BalProject *project)
{
    return g_strdup_printf(_("room %d, cell (%d, %d): %s"), bal_list_index(project->rooms, finding->room),
                           finding->cell.x, finding->cell.y, finding->message);
}
