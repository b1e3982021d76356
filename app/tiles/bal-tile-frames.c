#include "bal-tile-frames.h"

#include "bal-animation-clock.h"
#include "bal-controls.h"
#include "bal-frame-commands.h"
#include "bal-names.h"
#include "bal-picker.h"
#include "bal-subject.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { FRAME_SIZE = 32 };

struct _BalTileFrames {
    BalPanel parent_instance;

    BalId animated; /* the tile that was last shown, which keeps a frame that others share */

    GtkWidget *content, *details, *copy, *pick, *remove;
    GtkFlowBox *frames;
    BalThumbnail *moving;
    GtkSpinButton *pace;
};

G_DEFINE_FINAL_TYPE(BalTileFrames, bal_tile_frames, BAL_TYPE_PANEL)

static void show_frames(BalTileFrames *self, const BalSubject *subject, const BalTile *tile)
{
    int count = tile->animation->count + 1;
    bal_flow_box_hold_thumbnails(self->frames, count, FRAME_SIZE, bal_tile_find_frame(tile, subject->id));
    for (int i = 0; i < count; i++) {
        const BalTile *frame = bal_tile_get_frame(tile, subject->tileset, i * tile->animation->pace);
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->frames, i);
        g_autofree char *name = bal_tile_describe(frame, bal_list_index(subject->tileset->tiles, frame->value.id));
        bal_widget_set_name(child, name);
        bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)), frame->picture);
    }
    bal_spin_show(self->pace, tile->animation->pace, 1, G_MAXUINT8);

    g_autoptr(BalLayout) cell = bal_layout_new(BAL_NO_ID, 1, 1);
    cell->cells[0] = (BalCell)bal_list_index(subject->tileset->tiles, tile->value.id);
    int steps = bal_animation_clock_read(self, cell, subject->tileset);
    bal_thumbnail_show_picture(self->moving, bal_tile_get_frame(tile, subject->tileset, steps)->picture);
}

static void bal_tile_frames_update(BalPanel *panel, BalEditor *editor)
{
    BalTileFrames *self = BAL_TILE_FRAMES(panel);
    BalSubject subject = bal_subject_get(editor);
    gtk_widget_set_visible(self->content, subject.tile != NULL);
    if (!subject.tile)
        return;
    const BalTile *tile = bal_tileset_find_animated(subject.tileset, subject.tile, self->animated);
    gboolean is_full = tile->animation && tile->animation->count == BAL_MAX_TILE_FRAMES - 1;
    self->animated = tile->value.id;
    gtk_widget_set_sensitive(self->copy, !is_full);
    gtk_widget_set_sensitive(self->pick, !is_full);
    gtk_widget_set_sensitive(self->remove, tile->animation && tile != subject.tile);
    gtk_widget_set_visible(self->details, tile->animation != NULL);
    if (tile->animation)
        show_frames(self, &subject, tile);
}

static void on_copy(BalTileFrames *self)
{
    bal_add_copied_tile_frame(bal_panel_get_editor(self), self->animated);
}

static void on_picked(gpointer self, BalPick pick)
{
    bal_add_tile_frame(bal_panel_get_editor(self), BAL_TILE_FRAMES(self)->animated, pick.id);
}

static void on_pick(BalTileFrames *self)
{
    bal_picker_present(self, _("Next Frame"), (BalPick){.kind = BAL_PICK_FRAME, .id = self->animated}, on_picked);
}

static void on_remove(BalTileFrames *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    bal_remove_tile_frame(editor, self->animated, bal_editor_get_subject(editor));
}

static void on_frame(BalTileFrames *self, GtkFlowBoxChild *child)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalTileset *tileset = bal_subject_get(editor).tileset;
    const BalTile *tile = bal_list_find(tileset->tiles, self->animated);
    const BalTile *frame =
        bal_tile_get_frame(tile, tileset, gtk_flow_box_child_get_index(child) * tile->animation->pace);
    bal_subject_choose_tile(editor, tileset->value.id, bal_list_index(tileset->tiles, frame->value.id));
}

static void on_pace(BalTileFrames *self)
{
    if (bal_panel_is_listening(self))
        bal_set_tile_pace(bal_panel_get_editor(self), self->animated, gtk_spin_button_get_value_as_int(self->pace),
                          bal_control_get_gesture(self->pace));
}

static void bal_tile_frames_class_init(BalTileFramesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_tile_frames_update;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-tile-frames"));
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, content);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, details);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, copy);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, pick);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, remove);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, frames);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, moving);
    gtk_widget_class_bind_template_child(widget_class, BalTileFrames, pace);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_pick);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_frame);
    gtk_widget_class_bind_template_callback(widget_class, on_pace);
}

static void bal_tile_frames_init(BalTileFrames *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
