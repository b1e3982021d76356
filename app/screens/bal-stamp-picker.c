#include "bal-stamp-picker.h"

#include "bal-controls.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIZE = 32 };

struct _BalStampPicker {
    BalPanel parent_instance;

    BalPictureEditor *pixels;
    BalId source; /* a tileset or a sprite */
    int number;   /* of its tile or frame */

    GtkDropDown *sources;
    GtkFlowBox *grid;
};

G_DEFINE_FINAL_TYPE(BalStampPicker, bal_stamp_picker, BAL_TYPE_PANEL)

/* The tilesets, and then the sprites. */
static BalAsset get_source(const BalProject *project, int index)
{
    int tilesets = bal_list_length(project->tilesets);
    return index < tilesets ? bal_project_get_asset(project, &bal_tileset_kind, index)
                            : bal_project_get_asset(project, &bal_sprite_kind, index - tilesets);
}

static BalAsset show_sources(BalStampPicker *self, const BalProject *project)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    int chosen = 0;
    for (int index = 0; get_source(project, index).value; index++) {
        g_ptr_array_add(names, bal_asset_get_name(get_source(project, index)));
        chosen = get_source(project, index).value->id == self->source ? index : chosen;
    }
    bal_choice_show(self->sources, (const char *const *)names->pdata, chosen);
    return get_source(project, chosen);
}

static void bal_stamp_picker_update(BalPanel *panel, BalEditor *editor)
{
    BalStampPicker *self = BAL_STAMP_PICKER(panel);
    BalAsset source = show_sources(self, bal_editor_get_project(editor));
    g_return_if_fail(source.value);
    const BalSprite *sprite = source.kind == &bal_sprite_kind ? (const BalSprite *)source.value : NULL;
    const BalList *list = sprite ? sprite->frames : ((const BalTileset *)source.value)->tiles;
    self->number = MIN(self->number, bal_list_length(list) - 1);
    bal_flow_box_hold_thumbnails(self->grid, bal_list_length(list), THUMBNAIL_SIZE, self->number);
    for (int number = 0; number < bal_list_length(list); number++) {
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->grid, number);
        BalThumbnail *thumbnail = BAL_THUMBNAIL(gtk_flow_box_child_get_child(child));
        g_autofree char *name = g_strdup_printf(sprite ? _("Frame %d") : _("Tile %d"), number);
        bal_widget_set_name(child, name);
        if (sprite)
            bal_thumbnail_show_frame(thumbnail, bal_list_at(BalFrame, list, number)->picture);
        else
            bal_thumbnail_show_picture(thumbnail, bal_list_at(BalTile, list, number)->picture);
    }

    BalImprint *stamp = &bal_picture_editor_get_sketch(self->pixels)->options.stamp;
    if (sprite)
        bal_imprint_take_frame(stamp, sprite, self->number);
    else
        bal_imprint_take_tile(stamp, bal_list_get(list, self->number));
}

static void on_source(BalStampPicker *self)
{
    if (!bal_panel_is_listening(self))
        return;
    const BalProject *project = bal_editor_get_project(bal_panel_get_editor(self));
    self->source = get_source(project, (int)gtk_drop_down_get_selected(self->sources)).value->id;
    self->number = 0;
    bal_panel_update(self);
}

static void on_picked(BalStampPicker *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->grid) : NULL;
    if (!selected)
        return;
    self->number = gtk_flow_box_child_get_index(selected->data);
    bal_panel_update(self);
}

void bal_stamp_picker_serve(BalStampPicker *self, BalPictureEditor *pixels)
{
    self->pixels = pixels;
}

static void bal_stamp_picker_class_init(BalStampPickerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_stamp_picker_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("screens/bal-stamp-picker"));
    gtk_widget_class_bind_template_child(widget_class, BalStampPicker, sources);
    gtk_widget_class_bind_template_child(widget_class, BalStampPicker, grid);
    gtk_widget_class_bind_template_callback(widget_class, on_source);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void bal_stamp_picker_init(BalStampPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
