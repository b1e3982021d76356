#include "bal-tile-panel.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-import-picture.h"
#include "bal-palette.h"
#include "bal-sheet-options.h"

#include <glib/gi18n.h>

struct _BalTilePanel {
    BalPanel parent_instance;

    GtkLabel *title;
    BalPalette *palette;
    BalSheetOptions *options;
};

G_DEFINE_FINAL_TYPE(BalTilePanel, bal_tile_panel, BAL_TYPE_PANEL)

static void bal_tile_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalTilePanel *self = BAL_TILE_PANEL(panel);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    bal_label_printf(self->title, "%s", *tileset->name ? tileset->name : _("Tiles"));
    bal_palette_show(self->palette, tileset, bal_editor_get_stamp(editor));
}

static void on_picked(BalTilePanel *self, const BalLayout *tiles)
{
    bal_editor_set_stamp(bal_panel_get_editor(self), tiles);
}

static void import_tiles(gpointer self, const char *path)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!bal_import_tiles(draft, bal_editor_get_room(editor)->tileset, path, notes, &error)) {
        bal_show_message(self, _("Cannot Import the Tiles"), error->message);
        return;
    }
    bal_editor_apply(editor, draft, _("Import Tiles"));
    bal_show_notes(self, _("Imported With Notes"), (const char *const *)notes->pdata, notes->len);
}

static void choose_picture(BalTilePanel *self)
{
    bal_choose_file_to_open(self, _("Replace Tiles From a Picture"), &bal_picture_files, import_tiles);
}

static void bal_tile_panel_class_init(BalTilePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_tile_panel_update;

    g_type_ensure(BAL_TYPE_PALETTE);
    g_type_ensure(BAL_TYPE_SHEET_OPTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-tile-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalTilePanel, title);
    gtk_widget_class_bind_template_child(widget_class, BalTilePanel, palette);
    gtk_widget_class_bind_template_child(widget_class, BalTilePanel, options);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, choose_picture);
}

static void bal_tile_panel_init(BalTilePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_sheet_options_serve(self->options, self->palette);
}
