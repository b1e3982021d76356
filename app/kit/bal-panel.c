#include "bal-panel.h"

#define EDITOR_KEY "bal-editor"

typedef struct {
    BalEditor *editor;
    gboolean updating;
} BalPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BalPanel, bal_panel, ADW_TYPE_BIN)

void bal_panel_provide_editor(GtkWidget *ancestor, BalEditor *editor)
{
    g_object_set_data_full(G_OBJECT(ancestor), EDITOR_KEY, g_object_ref(editor), g_object_unref);
}

BalEditor *bal_panel_get_editor(gpointer self)
{
    BalPanelPrivate *priv = bal_panel_get_instance_private(self);
    return priv->editor;
}

gboolean bal_panel_is_listening(gpointer self)
{
    BalPanelPrivate *priv = bal_panel_get_instance_private(self);
    return priv->editor && !priv->updating;
}

static void run_unheard(BalPanel *self, void (*method)(BalPanel *self, BalEditor *editor))
{
    BalPanelPrivate *priv = bal_panel_get_instance_private(self);
    if (!method || !bal_panel_is_listening(self))
        return;
    priv->updating = TRUE;
    method(self, priv->editor);
    priv->updating = FALSE;
}

void bal_panel_update(gpointer self)
{
    if (gtk_widget_get_mapped(self))
        run_unheard(self, BAL_PANEL_GET_CLASS(self)->update);
}

static void bal_panel_map(GtkWidget *widget)
{
    BalPanel *self = BAL_PANEL(widget);
    BalPanelPrivate *priv = bal_panel_get_instance_private(self);
    if (!priv->editor) {
        for (GtkWidget *ancestor = widget; !priv->editor; ancestor = gtk_widget_get_parent(ancestor)) {
            g_set_object(&priv->editor, g_object_get_data(G_OBJECT(ancestor), EDITOR_KEY));
        }
        g_signal_connect_object(priv->editor, "changed", G_CALLBACK(bal_panel_update), self, G_CONNECT_SWAPPED);
        run_unheard(self, BAL_PANEL_GET_CLASS(self)->setup);
    }
    run_unheard(self, BAL_PANEL_GET_CLASS(self)->update);
    GTK_WIDGET_CLASS(bal_panel_parent_class)->map(widget);
}

static void bal_panel_dispose(GObject *object)
{
    BalPanelPrivate *priv = bal_panel_get_instance_private(BAL_PANEL(object));
    g_clear_object(&priv->editor);
    G_OBJECT_CLASS(bal_panel_parent_class)->dispose(object);
}

static void bal_panel_class_init(BalPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bal_panel_dispose;
    GTK_WIDGET_CLASS(klass)->map = bal_panel_map;
}

static void bal_panel_init(BalPanel *self)
{
}
