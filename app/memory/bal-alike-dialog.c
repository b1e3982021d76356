#include "bal-alike-dialog.h"

#include "bal-alike-tiles.h"
#include "bal-controls.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { PICTURE_SIDE = 64, PAIRS_A_LINE = 3 };

typedef struct {
    BalEditor *editor;
    const BalProject *project; /* that the pairs were found in */
    GArray *pairs;
    GPtrArray *ticks;
} Review;

static void free_review(gpointer data, GClosure *closure)
{
    Review *review = data;
    g_object_unref(review->editor);
    bal_value_unref(review->project);
    g_array_unref(review->pairs);
    g_ptr_array_unref(review->ticks);
    g_free(review);
}

static void on_merge(GtkWidget *dialog, const char *response, Review *review)
{
    if (review->project != bal_editor_get_project(review->editor)) {
        bal_editor_tell(review->editor, "%s", _("Nothing was merged, since the project has changed"));
        return;
    }
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(BalAlikeTiles));
    for (guint i = 0; i < review->pairs->len; i++)
        if (gtk_check_button_get_active(review->ticks->pdata[i]))
            g_array_append_val(chosen, g_array_index(review->pairs, BalAlikeTiles, i));
    if (chosen->len == 0)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(review->editor);
    bal_project_merge_alike_tiles(draft, chosen);
    bal_editor_apply(review->editor, draft, _("Merge Tiles"));
}

static GtkWidget *new_picture(const BalTileset *tileset, int number)
{
    GtkWidget *thumbnail = g_object_new(BAL_TYPE_THUMBNAIL, "width-request", PICTURE_SIDE, "height-request",
                                        PICTURE_SIDE, "tooltip-text", tileset->name, NULL);
    bal_thumbnail_show_picture(BAL_THUMBNAIL(thumbnail), bal_tileset_get_tile(tileset, number)->picture);
    return thumbnail;
}

static GtkWidget *new_pair(Review *review, const BalAlikeTiles *pair)
{
    const BalTileset *tileset = bal_list_find(review->project->tilesets, pair->tileset);
    g_autofree char *title = g_strdup_printf(_("%d becomes %d"), pair->tile, pair->heir);
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", title, "active", TRUE, NULL);
    g_ptr_array_add(review->ticks, tick);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 2, NULL);
    gtk_grid_attach(grid, new_picture(tileset, pair->tile), 0, 0, 1, 1);
    gtk_grid_attach(grid, gtk_label_new("→"), 1, 0, 1, 1);
    gtk_grid_attach(grid, new_picture(tileset, pair->heir), 2, 0, 1, 1);
    gtk_grid_attach(grid, tick, 0, 1, 3, 1);
    return GTK_WIDGET(grid);
}

void bal_alike_dialog_present(gpointer parent, BalEditor *editor, GArray *pairs)
{
    Review *review = g_new(Review, 1);
    *review = (Review){g_object_ref(editor), bal_value_ref(bal_editor_get_project(editor)), g_array_ref(pairs),
                       g_ptr_array_new()};
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 28, "row-spacing", 14, "halign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < (int)pairs->len; i++)
        gtk_grid_attach(grid, new_pair(review, &g_array_index(pairs, BalAlikeTiles, i)), i % PAIRS_A_LINE,
                        i / PAIRS_A_LINE, 1, 1);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(parent)), _("Merge Nearly Alike Tiles?"),
        _("In every room, the tile on the right takes the place of the one on the left. Untick those that must stay, "
          "such as any that your game’s own code uses.")));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                             "propagate-natural-height", TRUE, "max-content-height", 360, NULL));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "merge", _("_Merge"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "merge", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_data(dialog, "response::merge", G_CALLBACK(on_merge), review, free_review, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}
