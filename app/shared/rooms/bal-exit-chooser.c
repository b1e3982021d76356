#include "bal-exit-chooser.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

struct _BalExitChooser {
    GtkPopover parent_instance;

    BalEditor *editor; /* borrowed from the button that owns the popover */
    BalId room;
    BalDirection direction;
    GArray *exits; /* what each row of `choices` sets */

    GtkEditable *search;
    GtkStringList *choices;
    GtkCheckButton *both_ways;
};

G_DEFINE_FINAL_TYPE(BalExitChooser, bal_exit_chooser, GTK_TYPE_POPOVER)

static void offer(BalExitChooser *self, GStrvBuilder *titles, const char *title, BalId exit)
{
    const char *typed = gtk_editable_get_text(self->search);
    if (!g_str_match_string(typed, title, TRUE))
        return;
    g_strv_builder_add(titles, title);
    g_array_append_val(self->exits, exit);
}

static void offer_room(BalExitChooser *self, GStrvBuilder *titles, int number)
{
    const BalRoom *room = bal_project_get_room(bal_editor_get_project(self->editor), number);
    if (!room)
        return;
    g_autofree char *title = bal_room_describe(room, number);
    offer(self, titles, title, room->value.id);
}

static void list_choices(BalExitChooser *self)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_array_set_size(self->exits, 0);
    offer(self, builder, _("The room next door"), BAL_EXIT_FOLLOWS_GRID);
    offer(self, builder, C_("exit", "Closed"), BAL_EXIT_CLOSED);

    /* A typed number comes first, so that Enter takes that room and not one with the number in its title. */
    guint64 typed = G_MAXINT;
    g_ascii_string_to_unsigned(gtk_editable_get_text(self->search), 10, 0, BAL_MAX_ROOMS, &typed, NULL);
    offer_room(self, builder, (int)typed);
    for (int number = 0; number < bal_project_count_rooms(bal_editor_get_project(self->editor)); number++)
        if (number != (int)typed)
            offer_room(self, builder, number);

    g_auto(GStrv) titles = g_strv_builder_end(builder);
    gtk_string_list_splice(self->choices, 0, g_list_model_get_n_items(G_LIST_MODEL(self->choices)),
                           (const char *const *)titles);
}

static void choose(BalExitChooser *self, guint position)
{
    if (position >= self->exits->len)
        return;
    BalId exit = g_array_index(self->exits, BalId, position);
    g_autoptr(BalProject) draft = bal_editor_new_draft(self->editor);
    gtk_popover_popdown(GTK_POPOVER(self));

    /* Undo may have taken either room away while the popover was open. */
    if (!bal_project_set_exit(draft, self->room, self->direction, exit))
        return;
    if (gtk_check_button_get_active(self->both_ways))
        bal_project_set_exit(draft, exit, bal_direction_opposite(self->direction), self->room);
    bal_editor_set_room(self->editor, self->room);
    bal_editor_apply(self->editor, draft, _("Change Exit"));
}

static void choose_first(BalExitChooser *self)
{
    choose(self, 0);
}

static void bal_exit_chooser_finalize(GObject *object)
{
    g_array_unref(BAL_EXIT_CHOOSER(object)->exits);
    G_OBJECT_CLASS(bal_exit_chooser_parent_class)->finalize(object);
}

static void bal_exit_chooser_class_init(BalExitChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_exit_chooser_finalize;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-exit-chooser"));
    gtk_widget_class_bind_template_child(widget_class, BalExitChooser, search);
    gtk_widget_class_bind_template_child(widget_class, BalExitChooser, choices);
    gtk_widget_class_bind_template_child(widget_class, BalExitChooser, both_ways);
    gtk_widget_class_bind_template_callback(widget_class, list_choices);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, choose_first);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void bal_exit_chooser_init(BalExitChooser *self)
{
    self->exits = g_array_new(FALSE, FALSE, sizeof(BalId));
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}

GtkWidget *bal_exit_chooser_new(BalEditor *editor, int room_number, BalDirection direction)
{
    BalExitChooser *self = g_object_new(BAL_TYPE_EXIT_CHOOSER, NULL);
    self->editor = editor;
    self->room = bal_project_get_room(bal_editor_get_project(editor), room_number)->value.id;
    self->direction = direction;
    list_choices(self);
    return GTK_WIDGET(self);
}
