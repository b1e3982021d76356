#include "bal-room-label.h"

#include "bal-budget.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalRoomLabel {
    BalRoomItem parent_instance;

    BalThumbnail *thumbnail;
    GtkLabel *title;
    GtkLabel *details;
};

G_DEFINE_FINAL_TYPE(BalRoomLabel, bal_room_label, BAL_TYPE_ROOM_ITEM)

/* The plan may be of an earlier version, in which the room had another number. */
static const BalRoomCost *find_cost(BalRoomLabel *self, const BalRoom *room, int number)
{
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(bal_panel_get_editor(self)));
    const BalRoom *planned = plan ? bal_project_get_room(bal_plan_get_project(plan), number) : NULL;
    return planned && planned->value.id == room->value.id ? &bal_plan_get_budget(plan)->rooms[number] : NULL;
}

static void bal_room_label_show(BalRoomItem *item, const BalProject *project, int number)
{
    BalRoomLabel *self = BAL_ROOM_LABEL(item);
    const BalRoom *room = bal_project_get_room(project, number);
    g_autofree char *name = bal_room_get_name(room, number);
    bal_thumbnail_show_room(self->thumbnail, project, room);
    bal_label_printf(self->title, "%s", name);

    g_autoptr(GString) details = g_string_new(NULL);
    const BalRoomCost *cost = find_cost(self, room, number);
    g_string_printf(details, "#%d", number);
    if (cost)
        g_string_append(details, " · ");
    if (cost && cost->same_as >= 0)
        g_string_append_printf(details, _("same as #%d"), cost->same_as);
    else if (cost)
        g_string_append_printf(details, ngettext("%d byte", "%d bytes", cost->bytes), cost->bytes);
    if (project->start_room == room->value.id)
        g_string_append_printf(details, " · %s", C_("room", "start"));
    bal_label_printf(self->details, "%s", details->str);
}

static void bal_room_label_class_init(BalRoomLabelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_ROOM_ITEM_CLASS(klass)->show = bal_room_label_show;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("common/bal-room-label"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomLabel, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, BalRoomLabel, title);
    gtk_widget_class_bind_template_child(widget_class, BalRoomLabel, details);
}

static void bal_room_label_init(BalRoomLabel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *bal_room_label_new(int thumbnail_width)
{
    BalRoomLabel *self = g_object_new(BAL_TYPE_ROOM_LABEL, NULL);
    gtk_widget_set_size_request(GTK_WIDGET(self->thumbnail), thumbnail_width, thumbnail_width * 3 / 4);
    return GTK_WIDGET(self);
}
