#include "bal-disk-bar.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-file-watch.h"

#include <glib/gi18n.h>

struct _BalDiskBar {
    BalPanel parent_instance;

    char *path;
    char *checksum; /* the document's, when the file was last looked at */
    BalFileWatch *watch;

    GtkRevealer *revealer;
    GtkLabel *message;
    GtkWidget *reload_button;
};

G_DEFINE_FINAL_TYPE(BalDiskBar, bal_disk_bar, BAL_TYPE_PANEL)

static BalDocument *get_document(BalDiskBar *self)
{
    return bal_editor_get_document(bal_panel_get_editor(self));
}

static void look(gpointer data)
{
    BalDiskBar *self = data;
    BalFileState state = bal_document_check_file(get_document(self));
    bal_label_printf(self->message,
                     state == BAL_FILE_GONE
                         ? _("The file of “%s” is no longer on the disk.")
                         : _("Something else has changed “%s” on the disk. Reloading can be undone."),
                     bal_document_get_name(get_document(self)));
    gtk_widget_set_visible(self->reload_button, state == BAL_FILE_CHANGED);
    gtk_revealer_set_reveal_child(self->revealer, state != BAL_FILE_AS_KNOWN);
}

static void stop_watching(BalDiskBar *self)
{
    g_clear_pointer(&self->watch, bal_file_watch_free);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->checksum, g_free);
}

static void bal_disk_bar_update(BalPanel *panel, BalEditor *editor)
{
    BalDiskBar *self = BAL_DISK_BAR(panel);
    BalDocument *document = get_document(self);
    if (g_strcmp0(self->path, bal_document_get_path(document)) == 0 &&
        g_strcmp0(self->checksum, bal_document_get_checksum(document)) == 0)
        return;

    stop_watching(self);
    self->path = g_strdup(bal_document_get_path(document));
    self->checksum = g_strdup(bal_document_get_checksum(document));
    self->watch = bal_file_watch_new(self->path, look, self);
}

static void on_reload(BalDiskBar *self)
{
    g_autoptr(GError) error = NULL;
    if (!bal_document_reload(get_document(self), &error))
        bal_show_message(self, _("Cannot Reload the Project"), error->message);
}

static void on_keep(BalDiskBar *self)
{
    bal_document_keep(get_document(self));
}

static void bal_disk_bar_dispose(GObject *object)
{
    stop_watching(BAL_DISK_BAR(object));
    G_OBJECT_CLASS(bal_disk_bar_parent_class)->dispose(object);
}

static void bal_disk_bar_class_init(BalDiskBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_disk_bar_dispose;
    BAL_PANEL_CLASS(klass)->update = bal_disk_bar_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("window/bal-disk-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalDiskBar, revealer);
    gtk_widget_class_bind_template_child(widget_class, BalDiskBar, message);
    gtk_widget_class_bind_template_child(widget_class, BalDiskBar, reload_button);
    gtk_widget_class_bind_template_callback(widget_class, on_reload);
    gtk_widget_class_bind_template_callback(widget_class, on_keep);
}

static void bal_disk_bar_init(BalDiskBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
