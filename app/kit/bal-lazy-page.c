#include "bal-lazy-page.h"

#include "bal-controls.h"

struct _BalLazyPage {
    AdwBin parent_instance;

    GType page_type;
};

G_DEFINE_FINAL_TYPE(BalLazyPage, bal_lazy_page, ADW_TYPE_BIN)

enum { PROP_PAGE_TYPE = 1 };

void bal_lazy_page_build(BalLazyPage *self)
{
    if (adw_bin_get_child(ADW_BIN(self)))
        return;
    GtkWidget *page = g_object_new(self->page_type, NULL);
    bal_widget_name_from_tooltips(page);
    adw_bin_set_child(ADW_BIN(self), page);
}

static void bal_lazy_page_map(GtkWidget *widget)
{
    bal_lazy_page_build(BAL_LAZY_PAGE(widget));
    GTK_WIDGET_CLASS(bal_lazy_page_parent_class)->map(widget);
}

static void bal_lazy_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BAL_LAZY_PAGE(object)->page_type = g_value_get_gtype(value);
}

static void bal_lazy_page_class_init(BalLazyPageClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = bal_lazy_page_set_property;
    GTK_WIDGET_CLASS(klass)->map = bal_lazy_page_map;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_PAGE_TYPE,
        g_param_spec_gtype("page-type", NULL, NULL, GTK_TYPE_WIDGET,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void bal_lazy_page_init(BalLazyPage *self)
{
}
