#include "bal-exit-button.h"

#include "bal-controls.h"
#include "bal-exit-chooser.h"
#include "bal-names.h"
#include "bal-world.h"

#include <glib/gi18n.h>

struct _BalExitButton {
    BalRoomItem parent_instance;

    BalDirection direction;
    GtkMenuButton *button;
    GtkLabel *label;
    GtkWidget *one_way;
};

G_DEFINE_FINAL_TYPE(BalExitButton, bal_exit_button, BAL_TYPE_ROOM_ITEM)

static void bal_exit_button_show(BalRoomItem *item, const BalProject *project, int number)
{
    BalExitButton *self = BAL_EXIT_BUTTON(item);
    const BalWorld *world = bal_editor_get_world(bal_panel_get_editor(self));
    gboolean by_hand = bal_project_get_room(project, number)->exits[self->direction] != BAL_EXIT_FOLLOWS_GRID;
    int target = bal_world_exit(world, number, self->direction);

    if (target == BAL_NO_ROOM) {
        bal_label_printf(self->label, "%s", by_hand ? C_("exit", "Closed") : C_("exit", "None"));
    } else {
        g_autofree char *name = bal_room_describe(bal_project_get_room(project, target), target);
        bal_label_printf(self->label, "%s", name);
    }
    bal_widget_set_css_class(self->label, "accent", by_hand);
    bal_widget_set_css_class(self->label, "dim-label", !by_hand && target == BAL_NO_ROOM);
    gtk_widget_set_visible(self->one_way,
                           target != BAL_NO_ROOM &&
                               bal_world_exit(world, target, bal_direction_opposite(self->direction)) != number);

    /* Translators: as in "Left exit of room 3: #2 Cellar". */
    g_autofree char *name = g_strdup_printf(_("%s exit of room %d: %s"), bal_direction_get_title(self->direction),
                                            number, gtk_label_get_text(self->label));
    bal_widget_set_name(self->button, name);
}

static void create_chooser(GtkMenuButton *button, gpointer data)
{
    BalExitButton *self = data;
    gtk_menu_button_set_popover(
        button, bal_exit_chooser_new(bal_panel_get_editor(self), bal_room_item_get_number(self), self->direction));
}

static void bal_exit_button_class_init(BalExitButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_ROOM_ITEM_CLASS(klass)->show = bal_exit_button_show;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-exit-button"));
    gtk_widget_class_bind_template_child(widget_class, BalExitButton, button);
    gtk_widget_class_bind_template_child(widget_class, BalExitButton, label);
    gtk_widget_class_bind_template_child(widget_class, BalExitButton, one_way);
}

static void bal_exit_button_init(BalExitButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A menu button centres its child, in a box of its own. */
    gtk_widget_set_halign(gtk_widget_get_parent(gtk_menu_button_get_child(self->button)), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(self->button, create_chooser, self, NULL);
}

GtkWidget *bal_exit_button_new(BalDirection direction)
{
    BalExitButton *self = g_object_new(BAL_TYPE_EXIT_BUTTON, NULL);
    self->direction = direction;
    bal_widget_set_name(self->button, bal_direction_get_title(direction));
    return GTK_WIDGET(self);
}
