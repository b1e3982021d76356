#include "bal-world-page.h"

#include "bal-connection-table.h"
#include "bal-controls.h"

struct _BalWorldPage {
    BalPanel parent_instance;
};

G_DEFINE_FINAL_TYPE(BalWorldPage, bal_world_page, BAL_TYPE_PANEL)

static void bal_world_page_class_init(BalWorldPageClass *klass)
{
    g_type_ensure(BAL_TYPE_CONNECTION_TABLE);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("world/bal-world-page"));
}

static void bal_world_page_init(BalWorldPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
