#include "bal-room-label.h"

#include "bal-budget.h"
#include "bal-names.h"
#include "bal-room-card.h"

#include <glib/gi18n.h>

struct _BalRoomLabel {
    BalRoomItem parent_instance;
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
    bal_room_card_show(BAL_ROOM_CARD(adw_bin_get_child(ADW_BIN(self))), project, room, name, details->str);
}

static void bal_room_label_class_init(BalRoomLabelClass *klass)
{
    BAL_ROOM_ITEM_CLASS(klass)->show = bal_room_label_show;
}

static void bal_room_label_init(BalRoomLabel *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(BAL_TYPE_ROOM_CARD, NULL));
}

static void on_setup(GObject *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(BAL_TYPE_ROOM_LABEL, NULL));
}

GtkListItemFactory *bal_room_label_factory_new(void)
{
    return bal_room_item_factory_new(G_CALLBACK(on_setup), NULL);
}
