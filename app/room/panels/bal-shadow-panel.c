#include "bal-shadow-panel.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalShadowPanel {
    BalPanel parent_instance;

    GtkCheckButton *casts;
    GtkLabel *subject;
    GtkDropDown *choice; /* the tile itself, and then each of its set */
    BalThumbnail *lit, *shaded;
};

G_DEFINE_FINAL_TYPE(BalShadowPanel, bal_shadow_panel, BAL_TYPE_PANEL)

static int get_tile_number(BalEditor *editor)
{
    return MIN(bal_editor_get_tile_number(editor), bal_list_length(bal_editor_get_tileset(editor)->tiles) - 1);
}

static void show_choices(BalShadowPanel *self, const BalTileset *tileset, const BalTile *tile)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(titles, g_strdup(bal_video_for(tile->picture->machine)->dim ? _("Itself, darker") : _("Itself")));
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        g_ptr_array_add(titles, bal_tile_describe(bal_tileset_get_tile(tileset, number), number));
    bal_choice_show(self->choice, (const char *const *)titles->pdata, bal_list_index(tileset->tiles, tile->shadow) + 1);
}

static void bal_shadow_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalShadowPanel *self = BAL_SHADOW_PANEL(panel);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    const BalTile *tile = bal_tileset_get_tile(tileset, get_tile_number(editor));
    gtk_check_button_set_active(self->casts, bal_editor_get_project(editor)->techniques.casts_shadows);
    bal_label_printf(self->subject, _("In shade, tile %d looks like"), get_tile_number(editor));
    show_choices(self, tileset, tile);

    g_autoptr(BalPicture) shaded = bal_tile_get_shadow(tile, tileset);
    bal_thumbnail_show_picture(self->lit, tile->picture);
    bal_thumbnail_show_picture(self->shaded, shaded);
}

static void on_toggled(BalShadowPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(bal_panel_get_editor(self));
    draft->techniques.casts_shadows = gtk_check_button_get_active(self->casts);
    bal_editor_apply(bal_panel_get_editor(self), draft, _("Change Shadows"));
}

static void on_chosen(BalShadowPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    const BalTile *shadow = bal_tileset_get_tile(tileset, (int)gtk_drop_down_get_selected(self->choice) - 1);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_tile(draft, tileset->value.id, get_tile_number(editor))->shadow =
        shadow ? shadow->value.id : BAL_NO_ID;
    bal_editor_apply(editor, draft, _("Change Shadow Tile"));
}

static void bal_shadow_panel_class_init(BalShadowPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_shadow_panel_update;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-shadow-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalShadowPanel, casts);
    gtk_widget_class_bind_template_child(widget_class, BalShadowPanel, subject);
    gtk_widget_class_bind_template_child(widget_class, BalShadowPanel, choice);
    gtk_widget_class_bind_template_child(widget_class, BalShadowPanel, lit);
    gtk_widget_class_bind_template_child(widget_class, BalShadowPanel, shaded);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void bal_shadow_panel_init(BalShadowPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
