#include "bal-emulator-dialog.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-emulator.h"

#include <glib/gi18n.h>

struct _BalEmulatorDialog {
    AdwWindow parent_instance;

    const BalMachine *machine;

    GtkEditable *command;
    GtkLabel *remark;
    GtkWidget *save_button;
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE(BalEmulatorDialog, bal_emulator_dialog, ADW_TYPE_WINDOW)

static char *get_command(BalEmulatorDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->command)));
}

static void check(BalEmulatorDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *command = get_command(self);
    g_auto(GStrv) words = bal_emulator_get_words(self->machine, command, "", &error);
    if (words) {
        g_autofree char *program = g_filename_display_name(words[0]);
        bal_label_printf(self->remark, _("F5 runs %s."), program);
    } else {
        bal_label_printf(self->remark, "%s", error->message);
    }
    bal_widget_set_css_class(self->remark, "error", !words);
    bal_widget_set_css_class(self->remark, "dim-label", words != NULL);
    gtk_widget_set_sensitive(self->save_button, words != NULL);
}

static void save(BalEmulatorDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *command = get_command(self);
    if (!gtk_widget_get_sensitive(self->save_button))
        return;
    if (!bal_emulator_set_command(self->machine, command, &error)) {
        bal_show_message(self, _("Cannot Save the Setting"), error->message);
        return;
    }
    g_signal_emit(self, saved_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static void bal_emulator_dialog_class_init(BalEmulatorDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    saved_signal =
        g_signal_new("saved", BAL_TYPE_EMULATOR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("run/bal-emulator-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalEmulatorDialog, command);
    gtk_widget_class_bind_template_child(widget_class, BalEmulatorDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, BalEmulatorDialog, save_button);
    gtk_widget_class_bind_template_callback(widget_class, check);
    gtk_widget_class_bind_template_callback(widget_class, save);
}

static void bal_emulator_dialog_init(BalEmulatorDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *bal_emulator_dialog_present(GtkWindow *parent, const BalMachine *machine)
{
    BalEmulatorDialog *self = g_object_new(BAL_TYPE_EMULATOR_DIALOG, "transient-for", parent, NULL);
    g_autofree char *command = bal_emulator_get_command(machine);
    g_autofree char *usual = g_strdup_printf(_("%s, wherever it is installed"), bal_emulator_get_title(machine));
    self->machine = machine;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->command), usual);
    gtk_editable_set_text(self->command, command);
    check(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->command));
    gtk_window_present(GTK_WINDOW(self));
    return GTK_WINDOW(self);
}
