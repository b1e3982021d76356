#include "bal-room-preview.h"

#include "bal-animation-clock.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-subject.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalRoomPreview {
    BalPanel parent_instance;

    BalThumbnail *thumbnail;
    GtkLabel *title;
    GtkButton *use;
};

G_DEFINE_FINAL_TYPE(BalRoomPreview, bal_room_preview, BAL_TYPE_PANEL)

/* The project with the subject given to the current room. */
static BalProject *try_subject(BalEditor *editor)
{
    BalSubject subject = bal_subject_get(editor);
    BalProject *draft = bal_editor_new_draft(editor);
    BalRoom *room = bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id);
    room->tileset = subject.tileset->value.id;
    if (!subject.tile)
        room->background = (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = subject.id};
    return draft;
}

static void bal_room_preview_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomPreview *self = BAL_ROOM_PREVIEW(panel);
    int number = bal_editor_get_room_number(editor);
    g_autoptr(BalProject) trial = try_subject(editor);
    const BalRoom *room = bal_project_get_room(trial, number);
    g_autofree char *title = bal_room_describe(room, number);
    bal_thumbnail_show_room(self->thumbnail, trial, room);
    bal_thumbnail_set_steps(self->thumbnail, bal_animation_clock_read_room(self, trial, room));
    bal_label_printf(self->title, "%s", title);

    const char *offer =
        bal_subject_get(editor).tile ? _("Give This Room the Tileset") : _("Give This Room the Background");
    gtk_widget_set_visible(GTK_WIDGET(self->use), !bal_value_equal(room, bal_editor_get_room(editor)));
    if (g_strcmp0(offer, gtk_button_get_label(self->use)) != 0)
        gtk_button_set_label(self->use, offer);
}

static void on_use(BalRoomPreview *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = try_subject(editor);
    bal_editor_apply(editor, draft, bal_subject_get(editor).tile ? _("Set Tileset") : _("Set Background"));
}

static void step(BalRoomPreview *self, int by)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalProject *project = bal_editor_get_project(editor);
    int count = bal_project_count_rooms(project);
    BalId subject = bal_editor_get_subject(editor);
    BalId tileset = bal_subject_get(editor).tileset->value.id;
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    bal_editor_set_room(
        editor, bal_project_get_room(project, (bal_editor_get_room_number(editor) + by + count) % count)->value.id);
    if (block)
        bal_subject_choose_block(editor, tileset, block);
    else
        bal_editor_set_subject(editor, subject);
}

static void on_previous(BalRoomPreview *self)
{
    step(self, -1);
}

static void on_next(BalRoomPreview *self)
{
    step(self, 1);
}

static void bal_room_preview_class_init(BalRoomPreviewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_room_preview_update;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-room-preview"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomPreview, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPreview, title);
    gtk_widget_class_bind_template_child(widget_class, BalRoomPreview, use);
    gtk_widget_class_bind_template_callback(widget_class, on_use);
    gtk_widget_class_bind_template_callback(widget_class, on_previous);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
}

static void bal_room_preview_init(BalRoomPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
