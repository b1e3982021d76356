#include "bal-backdrop-list.h"

#include "bal-controls.h"
#include "bal-picture-edits.h"
#include "bal-room-edits.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIZE = 32, NEW_SIDE = 4 };

struct _BalBackdropList {
    BalPanel parent_instance;

    GtkFlowBox *box;
    GtkWidget *delete_button, *scroller;
};

G_DEFINE_FINAL_TYPE(BalBackdropList, bal_backdrop_list, BAL_TYPE_PANEL)

static void bal_backdrop_list_update(BalPanel *panel, BalEditor *editor)
{
    BalBackdropList *self = BAL_BACKDROP_LIST(panel);
    const BalList *backdrops = bal_editor_get_project(editor)->backdrops;
    int count = bal_list_length(backdrops);
    int chosen = bal_list_index(backdrops, bal_editor_get_subject(editor));
    bal_flow_box_hold_thumbnails(self->box, count, THUMBNAIL_SIZE, chosen);
    for (int i = 0; i < count; i++) {
        const BalBackdrop *backdrop = bal_list_at(BalBackdrop, backdrops, i);
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->box, i);
        bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)), backdrop->picture);
        bal_widget_set_name(child, *backdrop->name ? backdrop->name : _("Background"));
    }
    gtk_widget_set_sensitive(self->delete_button, chosen >= 0);
    gtk_widget_set_visible(self->scroller, count > 0);
}

static void on_selected(BalBackdropList *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->box) : NULL;
    if (!selected)
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalBackdrop *backdrop =
        bal_list_get(bal_editor_get_project(editor)->backdrops, gtk_flow_box_child_get_index(selected->data));
    bal_editor_set_subject(editor, backdrop->value.id);
}

static void on_add(BalBackdropList *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(BalPicture) picture = bal_picture_new_blank(draft->machine, NEW_SIDE, NEW_SIDE);
    g_autofree char *name = g_strdup_printf(_("Background %d"), bal_list_length(draft->backdrops));
    BalId id = bal_project_new_id(draft);
    bal_list_append(&draft->backdrops, bal_backdrop_new(id, name, picture));
    bal_editor_apply(editor, draft, _("Add Background"));
    bal_editor_set_subject(editor, id);
}

static void on_delete(BalBackdropList *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_remove_backdrop(draft, bal_editor_get_subject(editor));
    if (draft->rooms != bal_editor_get_project(editor)->rooms)
        bal_editor_tell(editor, "%s", _("It is gone from the rooms that showed it too"));
    bal_editor_apply(editor, draft, _("Delete Background"));
}

static void bal_backdrop_list_class_init(BalBackdropListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_backdrop_list_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-backdrop-list"));
    gtk_widget_class_bind_template_child(widget_class, BalBackdropList, box);
    gtk_widget_class_bind_template_child(widget_class, BalBackdropList, delete_button);
    gtk_widget_class_bind_template_child(widget_class, BalBackdropList, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void bal_backdrop_list_init(BalBackdropList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
