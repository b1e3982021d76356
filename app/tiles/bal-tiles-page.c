#include "bal-tiles-page.h"

#include "bal-asset-cost.h"
#include "bal-asset-list.h"
#include "bal-controls.h"
#include "bal-mosaic.h"
#include "bal-picture-editor.h"
#include "bal-remember.h"
#include "bal-repeat-view.h"
#include "bal-room-preview.h"
#include "bal-store-panel.h"
#include "bal-subject-details.h"
#include "bal-subject.h"
#include "bal-tile-frames.h"
#include "bal-tileset-panel.h"

struct _BalTilesPage {
    BalPanel parent_instance;

    BalPictureEditor *picture_editor;
    BalRepeatView *repeat_view;
    GtkWidget *pane;
};

G_DEFINE_FINAL_TYPE(BalTilesPage, bal_tiles_page, BAL_TYPE_PANEL)

static void bal_tiles_page_update(BalPanel *panel, BalEditor *editor)
{
    BalTilesPage *self = BAL_TILES_PAGE(panel);
    BalSubject subject = bal_subject_get(editor);
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    g_autoptr(BalPicture) picture = block ? bal_mosaic_new(block, subject.tileset) : bal_value_ref(subject.picture);
    bal_picture_editor_show(self->picture_editor, subject.id, picture, NULL);
    bal_repeat_view_show(self->repeat_view, picture);
}

static void on_edited(BalTilesPage *self, const BalPictureEdit *edit)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalSubject subject = bal_subject_get(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    if (block)
        bal_project_draw_mosaic(draft, subject.tileset->value.id, block, edit->base, edit->picture);
    else
        bal_value_set(bal_subject_edit_picture(&subject, draft), edit->picture);
    bal_editor_apply_in_gesture(editor, draft, edit->label, edit->gesture);
}

static void bal_tiles_page_class_init(BalTilesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_tiles_page_update;

    g_type_ensure(BAL_TYPE_ASSET_COST);
    g_type_ensure(BAL_TYPE_ASSET_LIST);
    g_type_ensure(BAL_TYPE_PICTURE_EDITOR);
    g_type_ensure(BAL_TYPE_REPEAT_VIEW);
    g_type_ensure(BAL_TYPE_ROOM_PREVIEW);
    g_type_ensure(BAL_TYPE_STORE_PANEL);
    g_type_ensure(BAL_TYPE_SUBJECT_DETAILS);
    g_type_ensure(BAL_TYPE_TILE_FRAMES);
    g_type_ensure(BAL_TYPE_TILESET_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-tiles-page"));
    gtk_widget_class_bind_template_child(widget_class, BalTilesPage, picture_editor);
    gtk_widget_class_bind_template_child(widget_class, BalTilesPage, repeat_view);
    gtk_widget_class_bind_template_child(widget_class, BalTilesPage, pane);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void bal_tiles_page_init(BalTilesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_remember(self->pane, "position", "tileset-width");
}
