#include "bal-paste-dialog.h"

#include "bal-cairo.h"
#include "bal-dialogs.h"

#include <glib/gi18n.h>

enum { VIEW_WIDTH = 256, VIEW_HEIGHT = 212 };

#define PASTE_KEY "bal-paste"

typedef struct {
    BalClip *clip;
    void (*accepted)(gpointer owner, const BalClip *clip);
} Paste;

static void free_paste(gpointer paste)
{
    g_free(((Paste *)paste)->clip);
    g_free(paste);
}

static void draw_image(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    BalImage *image = data;
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (guchar *)image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height, image->width * (int)sizeof(guint32));
    double zoom = MIN((double)width / image->width, (double)height / image->height);
    zoom = zoom > 1 ? (int)zoom : zoom;
    bal_cairo_set_rgb(cr, 0x606066, 1);
    cairo_paint(cr);
    bal_cairo_paint_surface(cr, surface, (int)((width - image->width * zoom) / 2),
                            (int)((height - image->height * zoom) / 2), zoom, 1);
}

static void add_view(GtkGrid *grid, int column, const BalImage *image, const char *title)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", VIEW_WIDTH, "content-height", VIEW_HEIGHT, NULL);
    gsize size = sizeof *image + sizeof *image->pixels * image->width * image->height;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_image, g_memdup2(image, size), g_free);
    gtk_grid_attach(grid, area, column, 0, 1, 1);
    gtk_grid_attach(grid, gtk_label_new(title), column, 1, 1, 1);
}

static char *describe(const BalPastePreview *preview)
{
    GString *text = g_string_new(NULL);
    if (preview->use == BAL_CLIP_SHAPE)
        g_string_append(text, _("Only its shape is pasted, shown here in white."));
    else if (preview->recoloured == 0)
        g_string_append(text, _("Each colour becomes the machine’s nearest."));
    else
        g_string_append_printf(
            text,
            ngettext("%d cell has more colours than the machine can show together, and keeps the nearest.",
                     "%d cells have more colours than the machine can show together, and keep the nearest.",
                     preview->recoloured),
            preview->recoloured);
    if (preview->overhangs)
        g_string_append_printf(text, " %s", _("It reaches past the edge; once pasted, drag it to choose the part."));
    return g_string_free(text, FALSE);
}

static void on_answered(gpointer owner, const char *answer)
{
    Paste *paste = g_object_steal_data(owner, PASTE_KEY);
    if (paste && g_str_equal(answer, "paste") && gtk_widget_get_mapped(owner))
        paste->accepted(owner, paste->clip);
    g_clear_pointer(&paste, free_paste);
}

void bal_ask_to_paste(gpointer owner, const BalPastePreview *preview,
                      void (*accepted)(gpointer owner, const BalClip *clip))
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT}, {"paste", N_("_Paste"), ADW_RESPONSE_SUGGESTED}, {0}};
    if (g_object_get_data(owner, PASTE_KEY))
        return;
    Paste paste = {bal_clip_copy(preview->clip), accepted};
    g_object_set_data_full(owner, PASTE_KEY, g_memdup2(&paste, sizeof paste), free_paste);

    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    g_autoptr(BalImage) fitted = bal_clip_to_image(preview->clip, preview->use);
    add_view(grid, 0, preview->given, _("As it was copied"));
    add_view(grid, 1, fitted, _("As it will be"));
    g_autofree char *body = describe(preview);
    bal_ask_showing(owner, _("Paste This Picture?"), body, GTK_WIDGET(grid), answers, on_answered);
}
