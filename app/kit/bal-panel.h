/* A part of the window that shows an editor. It finds the editor through its ancestors, so it can be written in a .ui
 * file, and it is brought up to date only while it is on show, so a hidden page costs nothing. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_PANEL (bal_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(BalPanel, bal_panel, BAL, PANEL, AdwBin)

struct _BalPanelClass {
    AdwBinClass parent_class;

    /* Called once, before the first update. Both may be NULL. */
    void (*setup)(BalPanel *self, BalEditor *editor);
    void (*update)(BalPanel *self, BalEditor *editor);
};

/* Gives every panel inside `ancestor`, now or later, this editor. */
void bal_panel_provide_editor(GtkWidget *ancestor, BalEditor *editor);

/* These take any subclass. */
BalEditor *bal_panel_get_editor(gpointer self);
void bal_panel_update(gpointer self);

/* Whether a control's signal comes from the user, and not from an update that is setting the control. */
gboolean bal_panel_is_listening(gpointer self);
