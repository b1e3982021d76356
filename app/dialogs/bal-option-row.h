/* A row of a dialog for one of bal_options. */
#pragma once

#include "bal-output.h"

#include <adwaita.h>

/* It shows the option's value in `output`, and calls `changed` with `data` when the user changes that. */
GtkWidget *bal_option_row_new(const BalOption *option, const BalOutput *output, GCallback changed, gpointer data);

/* An error names the row. */
gboolean bal_option_row_read(GtkWidget *row, const BalOption *option, BalOutput *draft, GError **error);
