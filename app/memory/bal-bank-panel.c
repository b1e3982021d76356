#include "bal-bank-panel.h"

#include "bal-banking.h"
#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-convert.h"
#include "bal-machine-choice.h"
#include "bal-names.h"

#include <glib/gi18n.h>

enum { CHECK_COLUMN, BAR_COLUMN, FIGURE_COLUMN, COLUMN_COUNT };

struct _BalBankPanel {
    BalPanel parent_instance;

    GtkDropDown *machine, *pin;
    GtkWidget *banked;
    GtkGrid *grid;
    GtkLabel *pinned_room;
};

G_DEFINE_FINAL_TYPE(BalBankPanel, bal_bank_panel, BAL_TYPE_PANEL)

/* The machines that a project can move to with its pictures as they are. */
static GPtrArray *list_machines(const BalProject *project)
{
    GPtrArray *machines = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const BalMachine *const *machine = bal_machines; *machine; machine++)
        if (g_str_equal((*machine)->video, project->machine->video))
            g_ptr_array_add(machines, (gpointer)*machine);
    return machines;
}

static gpointer get_control(BalBankPanel *self, int column, int bank)
{
    return gtk_grid_get_child_at(self->grid, column, bank);
}

static void show_bank(BalBankPanel *self, const BalProject *project, int bank, int bytes)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        gtk_widget_set_visible(get_control(self, column, bank), project->machine->banks >> bank & 1);
    g_autofree char *name = g_strdup_printf(_("Bank %d"), bank);
    g_autofree char *title = g_strconcat(name, project->machine->contended_banks >> bank & 1 ? " *" : "",
                                         project->machine->late_contended_banks >> bank & 1 ? " †" : "", NULL);
    g_autofree char *figure = bal_format_count(bytes);
    gtk_check_button_set_label(get_control(self, CHECK_COLUMN, bank), title);
    gtk_check_button_set_active(get_control(self, CHECK_COLUMN, bank), project->techniques.banks >> bank & 1);
    bal_memory_bar_show(get_control(self, BAR_COLUMN, bank),
                        &(BalMemoryPart){_("In use"), bal_part_get_rgb(BAL_PART_ROOMS), bytes}, 1,
                        bal_bank_get_capacity(project, bank));
    bal_label_printf(get_control(self, FIGURE_COLUMN, bank), "%s", figure);
}

/* The bank of a choice in the list of pins, which begins with none. */
static int bank_of_choice(const BalMachine *machine, int choice)
{
    int bank = BAL_NO_BANK;
    while (choice-- > 0)
        bank = g_bit_nth_lsf(machine->banks, bank);
    return bank;
}

static void show_pin(BalBankPanel *self, BalEditor *editor)
{
    const BalMachine *machine = bal_editor_get_project(editor)->machine;
    const BalRoom *room = bal_editor_get_room(editor);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(titles, g_strdup(_("Any bank")));
    int chosen = 0;
    for (int bank = 0; (bank = bank_of_choice(machine, (int)titles->len)) != BAL_NO_BANK;) {
        chosen = bank == room->bank ? (int)titles->len : chosen;
        g_ptr_array_add(titles, g_strdup_printf(_("Bank %d"), bank));
    }
    bal_choice_show(self->pin, (const char *const *)titles->pdata, chosen);
    g_autofree char *name = bal_room_describe(room, bal_editor_get_room_number(editor));
    bal_label_printf(self->pinned_room, _("Pin %s"), name);
}

static void bal_bank_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalBankPanel *self = BAL_BANK_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    g_autoptr(GPtrArray) machines = list_machines(project);
    bal_machine_choice_show(self->machine, (const BalMachine *const *)machines->pdata, project->machine);
    gtk_widget_set_visible(self->banked, project->machine->banks != 0);
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        show_bank(self, project, bank, plan ? bal_plan_get_budget(plan)->banks[bank] : 0);
    show_pin(self, editor);
}

static void on_machine_chosen(BalBankPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(GPtrArray) machines = list_machines(bal_editor_get_project(editor));
    g_autoptr(BalProject) converted =
        bal_project_convert(bal_editor_get_project(editor), machines->pdata[gtk_drop_down_get_selected(self->machine)]);
    bal_editor_apply(editor, converted, _("Change Machine"));
}

static void on_bank_toggled(BalBankPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(bal_panel_get_editor(self));
    draft->techniques.banks = 0;
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        draft->techniques.banks |= gtk_check_button_get_active(get_control(self, CHECK_COLUMN, bank)) << bank;
    bal_editor_apply(bal_panel_get_editor(self), draft, _("Change Banks"));
}

static void on_pin_chosen(BalBankPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id)->bank =
        bank_of_choice(draft->machine, (int)gtk_drop_down_get_selected(self->pin));
    bal_editor_apply(editor, draft, _("Pin to Bank"));
}

static void bal_bank_panel_class_init(BalBankPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_bank_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-bank-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalBankPanel, machine);
    gtk_widget_class_bind_template_child(widget_class, BalBankPanel, banked);
    gtk_widget_class_bind_template_child(widget_class, BalBankPanel, grid);
    gtk_widget_class_bind_template_child(widget_class, BalBankPanel, pinned_room);
    gtk_widget_class_bind_template_child(widget_class, BalBankPanel, pin);
    gtk_widget_class_bind_template_callback(widget_class, on_machine_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_pin_chosen);
}

static void bal_bank_panel_init(BalBankPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        GtkWidget *controls[COLUMN_COUNT] = {
            gtk_check_button_new(),
            g_object_new(BAL_TYPE_MEMORY_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
            g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL),
        };
        g_signal_connect_swapped(controls[CHECK_COLUMN], "toggled", G_CALLBACK(on_bank_toggled), self);
        for (int column = 0; column < COLUMN_COUNT; column++)
            gtk_grid_attach(self->grid, controls[column], column, bank, 1, 1);
    }
}
