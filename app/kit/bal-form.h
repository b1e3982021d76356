/* Controls for the members of one part of a project, made from a table. Each change is an undo step. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_FORM (bal_form_get_type())
G_DECLARE_FINAL_TYPE(BalForm, bal_form, BAL, FORM, BalPanel)

typedef enum {
    BAL_FORM_TEXT,
    BAL_FORM_NUMBER,
    BAL_FORM_FLAG,
    BAL_FORM_CHOICE,
    BAL_FORM_SPRITE, /* a sprite's id; the first choice names BAL_NO_ID */
    BAL_FORM_PANEL,  /* a control that shows and edits by itself */
} BalFormKind;

typedef struct {
    const char *title; /* to be translated, as are the choices; NULL ends a table */
    BalFormKind kind;
    guint bit; /* optional: the one bit of the member that a flag stands for */
    gsize offset;
    int least, most;
    const char *const *choices;                /* NULL-terminated */
    gboolean (*applies)(gconstpointer record); /* optional: the row is hidden otherwise */
    const int *values;                         /* optional: what each choice stands for, if not its index */

    const char *hint; /* optional: explains the title, as its tooltip; to be translated */

    /* All optional. `index` is the form's. */
    gboolean (*suits)(BalEditor *editor); /* like `applies`, where the part alone cannot say */
    GtkWidget *(*new_panel)(int index);
    void (*set)(BalEditor *editor, BalProject *draft, int index, int value); /* in place of writing the member */

    /* Choices that depend on the project: adds a title, to be freed, and an int for each. */
    void (*list)(BalEditor *editor, int index, GPtrArray *titles, GArray *values);
} BalFormRow;

#define BAL_FORM_ROW(Type, member, row_kind, row_title) \
    .title = (row_title), .kind = (row_kind), .offset = offsetof(Type, member)
#define BAL_FORM_CHOICES(...)        \
    .choices = (const char *const[]) \
    {                                \
        __VA_ARGS__, NULL            \
    }

typedef struct {
    const BalFormRow *rows;
    const char *label; /* of the undo step; to be translated */

    /* The part, or NULL while there is none; and the same in a draft. */
    gconstpointer (*get)(BalEditor *editor, int index);
    gpointer (*edit)(BalEditor *editor, BalProject *draft, int index);

    /* Optional: mends the other members after one has changed. */
    void (*settle)(BalEditor *editor, gpointer record, const BalFormRow *row);

    gboolean in_a_line; /* as a row of a table, with the titles above */
} BalFormSpec;

GtkWidget *bal_form_new(const BalFormSpec *spec, int index);
