/* A row of widgets that goes on to another line where it is too narrow, so that a bar asks little of the window. */
#pragma once

#include <gtk/gtk.h>

#define BAL_TYPE_WRAP_BOX (bal_wrap_box_get_type())
G_DECLARE_DERIVABLE_TYPE(BalWrapBox, bal_wrap_box, BAL, WRAP_BOX, GtkWidget)

struct _BalWrapBoxClass {
    GtkWidgetClass parent_class;
};
