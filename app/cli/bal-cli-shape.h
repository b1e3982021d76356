/* The options of every command that makes a project: its machine, tile size and room size. */
#pragma once

#include "bal-import.h"

extern const GOptionEntry bal_cli_shape_entries[];

/* Stores what those entries were given. An impossible shape is a wrong call. Where a file may yet give the tile size, a
 * room has only to fit with the smallest tiles. */
gboolean bal_cli_apply_shape(BalImportOptions *options, gboolean may_learn_tile_size, GError **error);

/* Reads "15x10". */
gboolean bal_cli_parse_sides(const char *text, int *width, int *height);
