#include "bal-objects-page.h"

#include "bal-cast-forms.h"
#include "bal-controls.h"
#include "bal-object-inspector.h"
#include "bal-object-view.h"
#include "bal-room-list.h"
#include "bal-travel-actions.h"
#include "bal-type-list.h"
#include "bal-walk-view.h"

struct _BalObjectsPage {
    BalPanel parent_instance;

    BalId object; /* that was chosen at the last update */

    GtkStack *views, *settings;
    AdwBin *play_form;
};

G_DEFINE_FINAL_TYPE(BalObjectsPage, bal_objects_page, BAL_TYPE_PANEL)

static void bal_objects_page_update(BalPanel *panel, BalEditor *editor)
{
    BalObjectsPage *self = BAL_OBJECTS_PAGE(panel);
    const BalObject *object = bal_editor_get_object(editor);
    if (object && object->value.id != self->object)
        gtk_stack_set_visible_child_name(self->settings, "object");
    self->object = object ? object->value.id : BAL_NO_ID;

    const char *view = bal_editor_is_walking(editor) ? "walk" : "objects";
    if (g_str_equal(view, gtk_stack_get_visible_child_name(self->views)))
        return;
    gtk_stack_set_visible_child_name(self->views, view);
    gtk_stack_set_visible_child_name(self->settings, object && !bal_editor_is_walking(editor) ? "object" : "hero");
    bal_widget_focus_canvas(self->views);
}

static void bal_objects_page_setup(BalPanel *panel, BalEditor *editor)
{
    bal_travel_actions_install(GTK_WIDGET(panel), editor);
}

static void bal_objects_page_class_init(BalObjectsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->setup = bal_objects_page_setup;
    BAL_PANEL_CLASS(klass)->update = bal_objects_page_update;

    g_type_ensure(BAL_TYPE_OBJECT_INSPECTOR);
    g_type_ensure(BAL_TYPE_OBJECT_VIEW);
    g_type_ensure(BAL_TYPE_ROOM_LIST);
    g_type_ensure(BAL_TYPE_TYPE_LIST);
    g_type_ensure(BAL_TYPE_WALK_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-objects-page"));
    gtk_widget_class_bind_template_child(widget_class, BalObjectsPage, views);
    gtk_widget_class_bind_template_child(widget_class, BalObjectsPage, settings);
    gtk_widget_class_bind_template_child(widget_class, BalObjectsPage, play_form);
}

static void bal_objects_page_init(BalObjectsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->play_form, bal_form_new(&bal_play_form, 0));
}
