/* Layouts as a kind of asset. They come and go with the rooms that show them, and their cells are numbers, which mean
 * a tile only in a room. */
#include "bal-kind.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"

#include <glib/gi18n.h>

static gpointer read_layout(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalLayout) layout = bal_layout_new(id, reader->project->area.width, reader->project->area.height);
    json_t *cells = NULL;
    if (!bal_json_unpack(json, error, "{s:o}", "cells", &cells) || !bal_cells_from_json(cells, layout, error))
        return NULL;
    return g_steal_pointer(&layout);
}

static json_t *layout_to_json(const BalProject *project, gconstpointer item)
{
    const BalLayout *layout = item;
    return json_pack("{s:o, s:o}", "id", json_integer(layout->value.id), "cells", bal_cells_to_json(layout));
}

const BalKind bal_layout_kind = {
    .key = "layouts",
    .shape = BAL_SHAPE(BalLayout),
    .list_at = offsetof(BalProject, layouts),
    .least = 1,
    .most = BAL_MAX_ROOMS,
    .unnamed = N_("Layout %d"),
    .page = "room",
    .part = "rooms",
    .read = read_layout,
    .write = layout_to_json,
    .convert = bal_converts_nothing,
    .uses = bal_uses_nothing,
};
