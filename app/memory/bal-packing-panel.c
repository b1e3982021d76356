#include "bal-packing-panel.h"

#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-encoding-titles.h"

#include <glib/gi18n.h>

struct _BalPackingPanel {
    BalPanel parent_instance;

    const BalSettings *shown;

    GtkSpinButton *limit, *max_frames, *free_scratch;
    GtkDropDown *encoding, *zx0_format;
    GtkSwitch *draws_fast;
    AdwEntryRow *zx0_routine;
};

G_DEFINE_FINAL_TYPE(BalPackingPanel, bal_packing_panel, BAL_TYPE_PANEL)

static void show_cap(BalPackingPanel *self, const BalProject *project)
{
    double cap = bal_machine_get_milliseconds(project->machine, project->settings->max_frames * BAL_FRAME_TSTATES);
    g_autofree char *subtitle =
        cap > 0 ? g_strdup_printf(_("In frames; about %.0f ms"), cap) : g_strdup(_("In frames; 0 for no limit"));
    g_object_set(gtk_widget_get_ancestor(GTK_WIDGET(self->max_frames), ADW_TYPE_ACTION_ROW), "subtitle", subtitle,
                 NULL);
}

static void bal_packing_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalPackingPanel *self = BAL_PACKING_PANEL(panel);
    const BalSettings *settings = bal_editor_get_project(editor)->settings;
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(self->draws_fast), ADW_TYPE_ACTION_ROW),
                           bal_editor_get_project(editor)->machine->video_bytes == 0);
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(self->free_scratch), ADW_TYPE_ACTION_ROW),
                           !settings->packs_all);
    show_cap(self, bal_editor_get_project(editor));
    /* What is half typed survives a plan's arrival. */
    if (!bal_value_set(&self->shown, settings))
        return;
    gtk_spin_button_set_value(self->limit, settings->memory_limit);
    gtk_spin_button_set_value(self->max_frames, settings->max_frames);
    gtk_spin_button_set_value(self->free_scratch, settings->free_scratch);
    bal_encoding_choice_show(self->encoding, settings->encoding);
    gtk_switch_set_active(self->draws_fast, settings->draws_fast);
    bal_entry_show_text(self->zx0_routine, settings->zx0_routine);
    gtk_drop_down_set_selected(self->zx0_format, settings->zx0_format);
    GtkWidget *format_row = gtk_widget_get_ancestor(GTK_WIDGET(self->zx0_format), ADW_TYPE_ACTION_ROW);
    gtk_widget_set_visible(format_row, *settings->zx0_routine != '\0');
    bal_widget_set_css_class(format_row, "error", !settings->zx0_format);
}

static void on_number_changed(BalPackingPanel *self, GtkSpinButton *button)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalSettings *settings = bal_project_edit_settings(draft);
    if (button == self->max_frames)
        settings->max_frames = gtk_spin_button_get_value(button);
    else if (button == self->limit)
        settings->memory_limit = gtk_spin_button_get_value_as_int(button);
    else
        settings->free_scratch = gtk_spin_button_get_value_as_int(button);
    bal_editor_apply_in_gesture(editor, draft, button == self->limit ? _("Change Memory Limit") : _("Change Packing"),
                                bal_control_get_gesture(button));
}

static void on_choice_changed(BalPackingPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalSettings *settings = bal_project_edit_settings(draft);
    const char *encoding = bal_encoding_choice_get(self->encoding);
    bal_text_set(&settings->encoding, encoding ? encoding : "auto");
    settings->zx0_format = (int)gtk_drop_down_get_selected(self->zx0_format);
    settings->draws_fast = gtk_switch_get_active(self->draws_fast);
    bal_editor_apply(editor, draft, _("Change Packing"));
}

static void on_routine_applied(BalPackingPanel *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *label = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->zx0_routine))));
    g_autoptr(GError) error = NULL;
    if (!bal_zx0_routine_check(label, &error)) {
        bal_editor_tell(editor, _("Not changed: %s"), error->message);
        bal_entry_show_text(self->zx0_routine, self->shown->zx0_routine);
        return;
    }
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalSettings *settings = bal_project_edit_settings(draft);
    /* Another routine may read the other format. */
    if (!g_str_equal(label, settings->zx0_routine))
        settings->zx0_format = 0;
    bal_text_set(&settings->zx0_routine, label);
    bal_editor_apply(editor, draft, _("Change Packing"));
}

static void bal_packing_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_PACKING_PANEL(object)->shown);
    G_OBJECT_CLASS(bal_packing_panel_parent_class)->finalize(object);
}

static void bal_packing_panel_class_init(BalPackingPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_packing_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_packing_panel_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-packing-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, limit);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, max_frames);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, free_scratch);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, encoding);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, draws_fast);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, zx0_routine);
    gtk_widget_class_bind_template_child(widget_class, BalPackingPanel, zx0_format);
    gtk_widget_class_bind_template_callback(widget_class, on_number_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_routine_applied);
}

static void bal_packing_panel_init(BalPackingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->limit, 1, BAL_MAX_MEMORY_LIMIT);
    gtk_spin_button_set_increments(self->limit, 256, 1024);
    gtk_spin_button_set_range(self->max_frames, 0, 999);
    gtk_spin_button_set_increments(self->max_frames, 1, 5);
    gtk_spin_button_set_range(self->free_scratch, 0, G_MAXUINT16);
    gtk_spin_button_set_increments(self->free_scratch, 256, 1024);
}
