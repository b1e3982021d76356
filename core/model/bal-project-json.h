/* What the project file's reader and writer share: its words, and its grids, which are written a row a line. */
#pragma once

#include "bal-json.h"
#include "bal-project.h"

extern const char *const bal_json_directions[BAL_DIRECTION_COUNT];
extern const char *const bal_json_background_kinds[BAL_BACKGROUND_PICTURE + 1];

/* {"pixels": [...], "colours": [...]} */
json_t *bal_picture_to_json(const BalPicture *picture);
BalPicture *bal_picture_from_json(json_t *json, const BalMachine *machine, GError **error);

json_t *bal_cells_to_json(const BalLayout *layout);
gboolean bal_cells_from_json(json_t *rows, BalLayout *layout, GError **error);
