#include "bal-sheet-options.h"

#include "bal-controls.h"
#include "bal-palette.h"
#include "bal-remember.h"
#include "bal-sheet-view.h"
#include "bal-tile-commands.h"

#include <glib/gi18n.h>

struct _BalSheetOptions {
    BalPanel parent_instance;

    BalSheetView *view;
    GtkSpinButton *columns;
    GtkCheckButton *marks;
};

G_DEFINE_FINAL_TYPE(BalSheetOptions, bal_sheet_options, BAL_TYPE_PANEL)

void bal_sheet_options_serve(BalSheetOptions *self, gpointer view)
{
    self->view = view;
    bal_remember(self->marks, "active", BAL_IS_PALETTE(view) ? "palette-marks" : "tileset-marks");
}

/* The owner, which hears of a change first, has given the view its tileset. */
static void bal_sheet_options_update(BalPanel *panel, BalEditor *editor)
{
    BalSheetOptions *self = BAL_SHEET_OPTIONS(panel);
    bal_spin_show(self->columns, bal_tileset_count_columns(bal_sheet_view_get_tileset(self->view)), 1, BAL_MAX_TILES);
    bal_sheet_view_mark_properties(self->view,
                                   gtk_check_button_get_active(self->marks) ? bal_editor_get_project(editor) : NULL);
}

static void on_columns(BalSheetOptions *self)
{
    if (bal_panel_is_listening(self))
        bal_set_tileset_columns(bal_panel_get_editor(self), bal_sheet_view_get_tileset(self->view)->value.id,
                                gtk_spin_button_get_value_as_int(self->columns),
                                bal_control_get_gesture(self->columns));
}

static void on_fit(BalSheetOptions *self)
{
    bal_sheet_view_fit(self->view);
}

static void bal_sheet_options_class_init(BalSheetOptionsClass *klass)
{
    BAL_PANEL_CLASS(klass)->update = bal_sheet_options_update;
}

static void bal_sheet_options_init(BalSheetOptions *self)
{
    self->columns = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(1, BAL_MAX_TILES, 1));
    self->marks = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Mark their properties"), "active", TRUE, NULL);
    GtkWidget *fit = gtk_button_new_with_label(_("Zoom to Fit"));
    GtkWidget *hint = g_object_new(
        GTK_TYPE_LABEL, "label", _("To zoom, widen the pane, or hold Ctrl and turn the wheel."), "xalign", 0.0, "wrap",
        TRUE, "max-width-chars", 32, "css-classes", (const char *[]){"caption", "dim-label", NULL}, NULL);
    bal_widget_set_name(self->columns, _("Tiles in a row"));
    g_signal_connect_swapped(self->columns, "value-changed", G_CALLBACK(on_columns), self);
    g_signal_connect_swapped(self->marks, "toggled", G_CALLBACK(bal_panel_update), self);
    g_signal_connect_swapped(fit, "clicked", G_CALLBACK(on_fit), self);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "popover-body");
    gtk_grid_attach(grid, gtk_label_new(_("Tiles in a row")), 0, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->columns), 1, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->marks), 0, 1, 2, 1);
    gtk_grid_attach(grid, fit, 0, 2, 2, 1);
    gtk_grid_attach(grid, hint, 0, 3, 2, 1);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-grid-symbolic", "has-frame", FALSE,
                                     "focus-on-click", FALSE, "direction", GTK_ARROW_RIGHT, "popover",
                                     g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL), NULL);
    bal_widget_set_name(button, _("How the Tiles Are Shown"));
    adw_bin_set_child(ADW_BIN(self), button);
}
