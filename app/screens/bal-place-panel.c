#include "bal-place-panel.h"

#include "bal-cells-form.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-form.h"

#include <glib/gi18n.h>

struct _BalPlacePanel {
    BalPanel parent_instance;

    const BalMachine *machine; /* whose colours are on offer */

    AdwBin *screen_cells, *form, *place_cells;
    GtkDropDown *places;
    GtkWidget *details, *hint, *delete_button;
    BalColourButton *ink, *paper;
};

G_DEFINE_FINAL_TYPE(BalPlacePanel, bal_place_panel, BAL_TYPE_PANEL)

static gconstpointer get_place(BalEditor *editor, int index)
{
    return bal_get_chosen_place(editor);
}

static gpointer edit_place(BalEditor *editor, BalProject *draft, int index)
{
    BalScreenArt *art = bal_list_edit_by_id(&draft->screens, bal_get_chosen_screen(editor)->value.id);
    return bal_list_edit_by_id(&art->places, bal_get_chosen_place(editor)->value.id);
}

static void set_showing(BalEditor *editor, BalProject *draft, int index, int value)
{
    bal_set_place_showing(editor, draft, value);
}

static const BalFormRow place_rows[] = {
    {BAL_FORM_ROW(BalPlace, name, BAL_FORM_TEXT, N_("Place name"))},
    {BAL_FORM_ROW(BalPlace, shows, BAL_FORM_CHOICE, N_("Shows")), .set = set_showing,
     BAL_FORM_CHOICES(N_("Anything"), N_("The room’s title"), N_("Lives"), N_("Score"), N_("Keys held"))},
    {0},
};

static const BalFormSpec place_form = {
    .rows = place_rows, .label = N_("Change Place"), .get = get_place, .edit = edit_place};

static void bal_place_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalPlacePanel *self = BAL_PLACE_PANEL(panel);
    const BalPlace *place = bal_get_chosen_place(editor);
    gtk_widget_set_visible(self->details, place != NULL);
    gtk_widget_set_visible(self->hint, !place);
    gtk_widget_set_sensitive(self->delete_button, place != NULL);
    if (!place)
        return;

    const BalList *places = bal_get_chosen_screen(editor)->places;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    bal_for_each (BalPlace, each, places)
        g_ptr_array_add(names, (gpointer)each->name);
    bal_choice_show(self->places, (const char *const *)names->pdata, bal_list_index(places, place->value.id));

    const BalMachine *machine = bal_editor_get_project(editor)->machine;
    if (self->machine != machine) {
        self->machine = machine;
        bal_colour_button_offer_machine(self->ink, _("Ink"), machine);
        bal_colour_button_offer_machine(self->paper, _("Paper"), machine);
    }
    bal_colour_button_show(self->ink, bal_machine_get_rgb(machine, place->ink));
    bal_colour_button_show(self->paper, bal_machine_get_rgb(machine, place->paper));
}

static void on_place_chosen(BalPlacePanel *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !bal_get_chosen_place(editor))
        return;
    const BalValue *place =
        bal_list_get(bal_get_chosen_screen(editor)->places, (int)gtk_drop_down_get_selected(self->places));
    if (place)
        bal_choose_place(editor, place->id);
}

static void on_colour(BalPlacePanel *self, int colour, BalColourButton *button)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_get_chosen_place(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalPlace *place = edit_place(editor, draft, 0);
    *(button == self->ink ? &place->ink : &place->paper) = colour;
    bal_editor_apply(editor, draft, _("Change Place"));
}

static void on_add(BalPlacePanel *self)
{
    bal_add_place(bal_panel_get_editor(self));
}

static void on_delete(BalPlacePanel *self)
{
    bal_delete_place(bal_panel_get_editor(self));
}

static void bal_place_panel_class_init(BalPlacePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_place_panel_update;

    g_type_ensure(BAL_TYPE_COLOUR_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("screens/bal-place-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, screen_cells);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, form);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, place_cells);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, places);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, details);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, hint);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, delete_button);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, ink);
    gtk_widget_class_bind_template_child(widget_class, BalPlacePanel, paper);
    gtk_widget_class_bind_template_callback(widget_class, on_place_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_colour);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void bal_place_panel_init(BalPlacePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    adw_bin_set_child(self->screen_cells, bal_cells_form_new(BAL_GRIP_SCREEN));
    adw_bin_set_child(self->place_cells, bal_cells_form_new(BAL_GRIP_PLACE));
    adw_bin_set_child(self->form, bal_form_new(&place_form, 0));
}
