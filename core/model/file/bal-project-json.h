/* What the project file's reader and writer share: its words, and its grids, which are written a row a line.
 * Whatever is returned is new, and the caller's; a reader that fails returns NULL or FALSE. */
#pragma once

#include "bal-brush.h"
#include "bal-json.h"
#include "bal-project.h"

extern const char *const bal_json_directions[BAL_DIRECTION_COUNT];
extern const char *const bal_json_background_kinds[BAL_BACKGROUND_PICTURE + 1];

/* The names of the bits of BalRoom.intended. */
json_t *bal_warnings_to_json(guint32 warnings);
gboolean bal_warnings_from_json(json_t *names, guint32 *warnings, GError **error);

json_t *bal_link_to_json(const BalLink *link);
BalLink *bal_link_from_json(json_t *json, GError **error);

/* {"pixels": [...], "colours": [...]} */
json_t *bal_picture_to_json(const BalPicture *picture);
BalPicture *bal_picture_from_json(json_t *json, const BalMachine *machine, GError **error);

json_t *bal_cells_to_json(const BalLayout *layout);
gboolean bal_cells_from_json(json_t *rows, BalLayout *layout, GError **error);

/* A brush without its id. */
json_t *bal_brush_to_json(const BalBrush *brush);
BalBrush *bal_brush_from_json(json_t *json, BalId id, GError **error);

json_t *bal_palette_to_json(const BalMachine *machine);

/* Gives `machine` the project's palette. */
gboolean bal_take_palette(json_t *root, const BalMachine **machine, GError **error);
