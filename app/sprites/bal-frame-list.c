#include "bal-frame-list.h"

#include "bal-controls.h"
#include "bal-sprite-commands.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIZE = 48 };

struct _BalFrameList {
    BalPanel parent_instance;

    int count;
    GtkFlowBox *box;
};

G_DEFINE_FINAL_TYPE(BalFrameList, bal_frame_list, BAL_TYPE_PANEL)

static void append_child(BalFrameList *self)
{
    g_autofree char *number = g_strdup_printf("%d", self->count);
    g_autofree char *name = g_strdup_printf(_("Frame %d"), self->count);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    GtkWidget *label = gtk_label_new(number);
    gtk_widget_add_css_class(label, "caption");
    gtk_box_append(
        box, g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, NULL));
    gtk_box_append(box, label);
    gtk_flow_box_append(self->box, GTK_WIDGET(box));
    bal_widget_set_name(gtk_flow_box_get_child_at_index(self->box, self->count++), name);
}

static void bal_frame_list_update(BalPanel *panel, BalEditor *editor)
{
    BalFrameList *self = BAL_FRAME_LIST(panel);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    if (!sprite)
        return;
    while (self->count > bal_list_length(sprite->frames))
        gtk_flow_box_remove(self->box, GTK_WIDGET(gtk_flow_box_get_child_at_index(self->box, --self->count)));
    while (self->count < bal_list_length(sprite->frames))
        append_child(self);

    for (int number = 0; number < self->count; number++) {
        GtkWidget *box = gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->box, number));
        const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, number);
        bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_widget_get_first_child(box)), frame->picture);
    }
    gtk_flow_box_select_child(self->box,
                              gtk_flow_box_get_child_at_index(self->box, bal_editor_get_sprite_choice(editor).frame));
}

static void on_selected(BalFrameList *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->box) : NULL;
    if (selected)
        bal_choose_frame(bal_panel_get_editor(self), gtk_flow_box_child_get_index(selected->data));
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_add_frame(bal_panel_get_editor(self));
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_duplicate_frame(bal_panel_get_editor(self));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_delete_frame(bal_panel_get_editor(self));
}

static void on_move(GSimpleAction *action, GVariant *by, gpointer self)
{
    bal_move_frame(bal_panel_get_editor(self), g_variant_get_int32(by));
}

static const GActionEntry actions[] = {
    {.name = "add", .activate = on_add},
    {.name = "duplicate", .activate = on_duplicate},
    {.name = "delete", .activate = on_delete},
    {.name = "move", .activate = on_move, .parameter_type = "i"},
};

static const BalShortcut shortcuts[] = {
    {"n", "frame.add"},
    {"<Primary>d", "frame.duplicate"},
    {"<Shift>Delete", "frame.delete"},
    {"<Primary>comma", "frame.move(-1)"},
    {"<Primary>period", "frame.move(1)"},
};

static void bal_frame_list_class_init(BalFrameListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_frame_list_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-frame-list"));
    gtk_widget_class_bind_template_child(widget_class, BalFrameList, box);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void bal_frame_list_init(BalFrameList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_actions(self, "frame", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
}
