#include "bal-tool-bar.h"

#include "bal-controls.h"
#include "bal-tool.h"

#include <glib/gi18n.h>

struct _BalToolBar {
    AdwBin parent_instance;

    GtkBox *painting, *selecting;
};

G_DEFINE_FINAL_TYPE(BalToolBar, bal_tool_bar, ADW_TYPE_BIN)

static void bal_tool_bar_class_init(BalToolBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-tool-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalToolBar, painting);
    gtk_widget_class_bind_template_child(widget_class, BalToolBar, selecting);
}

static void bal_tool_bar_init(BalToolBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const BalTool *const *row = bal_tools; *row; row++) {
        const BalTool *tool = *row;
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "has-frame", FALSE, "focus-on-click", FALSE,
                         "action-target", g_variant_new_string(tool->name), "action-name", "room.tool", NULL);
        g_autofree char *name = g_strdup_printf("%s (%c)", _(tool->title), g_ascii_toupper(*tool->key));
        bal_widget_set_name(button, name);
        gtk_box_append(tool->selects ? self->selecting : self->painting, button);
    }
}
