/* Numbers written as text. Each language finds them in its lines; they then become a map or tiles in the same way. */
#pragma once

#include "bal-importer.h"

#define BAL_NUMBERS_TAKE (BAL_TAKES_TILE_SIZE | BAL_TAKES_LAYER)

typedef struct {
    int first, length; /* in `values` */
    int line;
    gboolean is_in_colours; /* its label speaks of attributes */
    int label;              /* its place among the report's layers, or -1 */
} BalNumberRow;

typedef struct {
    const BalSource *source;
    GArray *values;     /* of gint64 */
    GArray *rows;       /* of BalNumberRow */
    int declared_width; /* the numbers in each of an array's innermost braces; 0 if it has none */
    GError *fault;      /* the first. Reading goes on, to learn the labels */

    int line, column;
    gboolean is_indented, is_tabbed; /* the line began with a space or a tab; with a tab */
    char *label;
    gboolean is_label_listed; /* numbers have followed the label, if there is one */
    gboolean is_wanted, is_in_colours;
    BalMentions left_out;
} BalNumbers;

/* Decimal, or hex as $1F, 0x1F, #1F, &1F, &H1F or 1Fh, or binary as %101, 0b101, BIN101 or 101b. */
gboolean bal_parse_number(const char *text, gint64 *number);

/* Receives each line, trimmed, and may change it; and then NULL. A row ends with the line. */
typedef void (*BalLineReader)(BalNumbers *numbers, char *line, gpointer state);

gboolean bal_numbers_import(const BalSource *source, BalLineReader read_line, gpointer state, BalImported *imported,
                            GError **error);

void bal_numbers_add(BalNumbers *numbers, const char *text);
void bal_numbers_add_value(BalNumbers *numbers, gint64 number);

/* Fails at the present cell, if it is wanted. `format` has a %s for `text`. */
void bal_numbers_refuse_cell(BalNumbers *numbers, const char *format, const char *text);

/* Fails, unless that has happened already. */
void bal_numbers_fail(BalNumbers *numbers, int line, const char *reason);

void bal_numbers_end_row(BalNumbers *numbers);
void bal_numbers_set_label(BalNumbers *numbers, const char *name);

/* Has the present line listed in a note, as left out. */
void bal_numbers_leave_out_line(BalNumbers *numbers);

/* What the numbers become. There is at least one. */
gboolean bal_numbers_make_map(const BalNumbers *numbers, BalImported *imported, GError **error);
gboolean bal_numbers_look_like_tiles(const BalNumbers *numbers);
gboolean bal_numbers_make_tiles(const BalNumbers *numbers, BalImported *imported, GError **error);
gboolean bal_numbers_make_sprites(const BalNumbers *numbers, BalImported *imported, GError **error);

/* Appends them all. Rows under a label of attributes go last, where `sorts`. */
gboolean bal_numbers_gather_bytes(const BalNumbers *numbers, gboolean sorts, GByteArray *bytes, GError **error);
int bal_numbers_count_labelled_colours(const BalNumbers *numbers);

static inline const BalNumberRow *bal_numbers_get_row(const BalNumbers *numbers, guint index)
{
    return &g_array_index(numbers->rows, BalNumberRow, index);
}
