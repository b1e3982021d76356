/* What every map written as text has in common: lines, numbers, and rows that must agree in length. */
#pragma once

#include "bal-importer.h"

gboolean bal_source_is_text(const BalSource *source);

/* Decimal, or hex as $1F, 0x1F, #1F, &1F, &H1F or 1Fh, or binary as %101, 0b101 or 101b. */
gboolean bal_parse_number(const char *text, gint64 *number);

/* Ends `*rest` at the first of `separators` and returns that piece. `*rest` moves on, to NULL after the last piece. */
char *bal_cut_piece(char **rest, const char *separators);

typedef struct BalMapText BalMapText;

/* Receives each line that is not blank, trimmed, and may change it. Its errors need not name the line. */
typedef gboolean (*BalLineReader)(BalMapText *map, char *line, GError **error);

/* The cells that `read_line` adds for one line are a row. */
BalLayout *bal_map_text_read(const BalSource *source, BalLineReader read_line, GError **error);

gboolean bal_map_text_add_cell(BalMapText *map, const char *text, GError **error);
gboolean bal_map_text_has_cells(const BalMapText *map);

/* Has the present line listed in a note, as left out. */
void bal_map_text_leave_out_line(BalMapText *map);
