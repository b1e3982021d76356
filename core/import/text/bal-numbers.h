/* Numbers written as text. Each language finds them in its lines; they then become a map or tiles in the same way. */
#pragma once

#include "bal-importer.h"

#define BAL_NUMBERS_TAKE (BAL_TAKES_TILE_SIZE | BAL_TAKES_LAYER)

typedef struct {
    int first, length; /* in `values` */
    int line;
    gboolean is_in_colours; /* its label speaks of attributes */
} BalNumberRow;

typedef struct {
    const BalSource *source;
    GArray *values;     /* of gint64 */
    GArray *rows;       /* of BalNumberRow */
    int declared_width; /* of an array; 0 if it has none */
    GError *fault;      /* the first. Reading goes on, to learn the labels */

    int line, column;
    char *label;
    gboolean is_label_listed, is_wanted, is_in_colours;
    GHashTable *constants;
    BalListing left_out;
} BalNumbers;

/* Decimal, or hex as $1F, 0x1F, #1F, &1F, &H1F or 1Fh, or binary as %101, 0b101, BIN101 or 101b. */
gboolean bal_parse_number(const char *text, gint64 *number);

/* Receives each line that is not blank, trimmed, and may change it. A row ends with the line. */
typedef void (*BalLineReader)(BalNumbers *numbers, char *line, gpointer state);

gboolean bal_numbers_import(const BalSource *source, BalLineReader read_line, gpointer state, BalImported *imported,
                            GError **error);

/* A number or a constant's name; and a list of them between commas, which is changed. */
void bal_numbers_add(BalNumbers *numbers, const char *text);
void bal_numbers_add_list(BalNumbers *numbers, char *list);

void bal_numbers_end_row(BalNumbers *numbers);
void bal_numbers_set_label(BalNumbers *numbers, const char *name);

/* Does nothing unless `value` is a plain number. */
void bal_numbers_define(BalNumbers *numbers, const char *name, const char *value);

/* Has the present line listed in a note, as left out. */
void bal_numbers_leave_out_line(BalNumbers *numbers);

/* Fails, if the present numbers are wanted, because the statement on `line` decides how often they count. */
void bal_numbers_refuse_condition(BalNumbers *numbers, int line);

/* Blanks C's comments, which may span lines, and cuts the line at // or at one of `line_marks`. */
void bal_blank_comments(char *line, const char *line_marks, gboolean *is_in_comment);

/* What the numbers become. There is at least one. */
gboolean bal_numbers_make_map(const BalNumbers *numbers, BalImported *imported, GError **error);
gboolean bal_numbers_look_like_tiles(const BalNumbers *numbers);
gboolean bal_numbers_make_tiles(const BalNumbers *numbers, BalImported *imported, GError **error);

static inline const BalNumberRow *bal_numbers_get_row(const BalNumbers *numbers, guint index)
{
    return &g_array_index(numbers->rows, BalNumberRow, index);
}
