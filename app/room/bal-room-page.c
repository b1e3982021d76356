#include "bal-room-page.h"

#include "bal-controls.h"
#include "bal-graphic-panel.h"
#include "bal-lazy-page.h"
#include "bal-override-panel.h"
#include "bal-property-panel.h"
#include "bal-remember.h"
#include "bal-room-actions.h"
#include "bal-room-inspector.h"
#include "bal-room-list.h"
#include "bal-room-view.h"
#include "bal-scatter-panel.h"
#include "bal-shadow-panel.h"
#include "bal-size-list.h"
#include "bal-stamp-panel.h"
#include "bal-terrain-panel.h"
#include "bal-tile-panel.h"
#include "bal-tool.h"
#include "bal-travel-actions.h"

struct _BalRoomPage {
    BalPanel parent_instance;

    const BalTool *tool;
    GtkStack *tile_tabs;
    BalScatterPanel *scatter;
    GtkWidget *sidebar, *left_pane, *right_pane;
};

G_DEFINE_FINAL_TYPE(BalRoomPage, bal_room_page, BAL_TYPE_PANEL)

static void bal_room_page_setup(BalPanel *panel, BalEditor *editor)
{
    bal_room_actions_install(GTK_WIDGET(panel), editor);
    bal_travel_actions_install(GTK_WIDGET(panel), editor);
}

static void bal_room_page_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomPage *self = BAL_ROOM_PAGE(panel);
    const BalTool *tool = bal_editor_get_tool(editor);
    /* A tool may have a page of its own name. Those with no tab go when it goes. */
    GtkStackPage *shown = gtk_stack_get_page(self->tile_tabs, gtk_stack_get_visible_child(self->tile_tabs));
    if (tool != self->tool && gtk_stack_get_child_by_name(self->tile_tabs, tool->name))
        gtk_stack_set_visible_child_name(self->tile_tabs, tool->name);
    else if (tool != self->tool && !gtk_stack_page_get_title(shown))
        gtk_stack_set_visible_child_name(self->tile_tabs, "properties");
    self->tool = tool;
}

static void toggle_sidebar(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
    GtkWidget *sidebar = BAL_ROOM_PAGE(widget)->sidebar;
    gtk_widget_set_visible(sidebar, !gtk_widget_get_visible(sidebar));
}

static void scatter_stamp(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
    BalRoomPage *self = BAL_ROOM_PAGE(widget);
    gtk_stack_set_visible_child_name(self->tile_tabs, "stamps");
    bal_scatter_panel_scatter(self->scatter, bal_panel_get_editor(self));
}

static const GActionEntry actions[] = {
    {.name = "toggle-sidebar", .activate = toggle_sidebar},
    {.name = "scatter", .activate = scatter_stamp},
};

static void bal_room_page_class_init(BalRoomPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->setup = bal_room_page_setup;
    BAL_PANEL_CLASS(klass)->update = bal_room_page_update;

    g_type_ensure(BAL_TYPE_LAZY_PAGE);
    g_type_ensure(BAL_TYPE_PROPERTY_PANEL);
    g_type_ensure(BAL_TYPE_ROOM_INSPECTOR);
    g_type_ensure(BAL_TYPE_ROOM_LIST);
    g_type_ensure(BAL_TYPE_ROOM_VIEW);
    g_type_ensure(BAL_TYPE_GRAPHIC_PANEL);
    g_type_ensure(BAL_TYPE_OVERRIDE_PANEL);
    g_type_ensure(BAL_TYPE_SCATTER_PANEL);
    g_type_ensure(BAL_TYPE_SHADOW_PANEL);
    g_type_ensure(BAL_TYPE_SIZE_LIST);
    g_type_ensure(BAL_TYPE_STAMP_PANEL);
    g_type_ensure(BAL_TYPE_TERRAIN_PANEL);
    g_type_ensure(BAL_TYPE_TILE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-room-page"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomPage, tile_tabs);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPage, scatter);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPage, left_pane);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPage, right_pane);
}

static void bal_room_page_init(BalRoomPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_remember(self->left_pane, "position", "palette-width");
    bal_remember(self->right_pane, "position", "canvas-width");
    bal_remember(self->sidebar, "visible", "room-list");
    bal_widget_add_actions(self, "page", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcut(self, "F9", "page.toggle-sidebar");
    bal_widget_add_shortcut(self, "<Shift>d", "page.scatter");
}
