#include "bal-paste-dialog.h"

#include "bal-cairo.h"
#include "bal-dialogs.h"

#include <glib/gi18n.h>

enum { VIEW_WIDTH = 256, VIEW_HEIGHT = 212 };

#define PASTE_KEY "bal-paste"

typedef struct {
    BalImage *image;
    BalClipTarget target;
    BalClip *clip;
    void (*accepted)(gpointer owner, const BalClip *clip);

    GtkDrawingArea *result;
    GtkLabel *remark;
} Paste;

static void free_paste(gpointer data)
{
    Paste *paste = data;
    g_free(paste->image);
    bal_value_unref(paste->target.picture);
    g_free(paste->clip);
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

static BalImage *copy_image(const BalImage *image)
{
    return g_memdup2(image, sizeof *image + sizeof *image->pixels * image->width * image->height);
}

static GtkDrawingArea *add_view(GtkGrid *grid, int column, const char *title)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", VIEW_WIDTH, "content-height", VIEW_HEIGHT, NULL);
    gtk_grid_attach(grid, area, column, 1, 1, 1);
    gtk_grid_attach(grid, gtk_label_new(title), column, 2, 1, 1);
    return GTK_DRAWING_AREA(area);
}

static char *describe(const Paste *paste, int recoloured)
{
    GString *text = g_string_new(NULL);
    if (paste->target.use == BAL_CLIP_SHAPE)
        g_string_append(text, _("Only its shape is pasted, shown here in white."));
    else if (recoloured == 0)
        g_string_append(text, _("Each colour becomes the machine’s nearest."));
    else
        g_string_append_printf(
            text,
            ngettext("%d cell has more colours than the machine can show together, and keeps the nearest.",
                     "%d cells have more colours than the machine can show together, and keep the nearest.",
                     recoloured),
            recoloured);
    BalRect whole = bal_picture_get_rect(paste->target.picture);
    if (paste->target.corner.x + paste->image->width > whole.width ||
        paste->target.corner.y + paste->image->height > whole.height)
        g_string_append_printf(text, " %s", _("It reaches past the edge; once pasted, drag it to choose the part."));
    return g_string_free(text, FALSE);
}

static void fit(Paste *paste)
{
    int recoloured = 0;
    g_free(paste->clip);
    paste->clip = bal_clip_from_image(paste->image, &paste->target, &recoloured);
    gtk_drawing_area_set_draw_func(paste->result, draw_image, bal_clip_preview(paste->clip, &paste->target), g_free);
    g_autofree char *remark = describe(paste, recoloured);
    gtk_label_set_text(paste->remark, remark);
}

static void on_erasing_toggled(GObject *owner, GtkCheckButton *button)
{
    Paste *paste = g_object_get_data(owner, PASTE_KEY);
    if (!paste)
        return;
    paste->target.erases = gtk_check_button_get_active(button);
    fit(paste);
}

static void on_answered(gpointer owner, const char *answer)
{
    Paste *paste = g_object_steal_data(owner, PASTE_KEY);
    if (paste && g_str_equal(answer, "paste") && gtk_widget_get_mapped(owner))
        paste->accepted(owner, paste->clip);
    g_clear_pointer(&paste, free_paste);
}

void bal_ask_to_paste(gpointer owner, const BalImage *image, const BalClipTarget *target,
                      void (*accepted)(gpointer owner, const BalClip *clip))
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT}, {"paste", N_("_Paste"), ADW_RESPONSE_SUGGESTED}, {0}};
    if (g_object_get_data(owner, PASTE_KEY))
        return;
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){.image = copy_image(image), .target = *target, .accepted = accepted};
    paste->target.picture = bal_value_ref(target->picture);
    g_object_set_data_full(owner, PASTE_KEY, paste, free_paste);

    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    paste->remark = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                                 "margin-bottom", 6, NULL);
    gtk_grid_attach(grid, GTK_WIDGET(paste->remark), 0, 0, 2, 1);
    gtk_drawing_area_set_draw_func(add_view(grid, 0, _("As it was copied")), draw_image, copy_image(image), g_free);
    paste->result = add_view(grid, 1, _("As it will be"));
    if (bal_image_has_holes(image)) {
        GtkWidget *erasing =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("_Erase what is under the transparent parts"),
                         "use-underline", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(erasing, "toggled", G_CALLBACK(on_erasing_toggled), owner);
        gtk_grid_attach(grid, erasing, 0, 3, 2, 1);
    }
    fit(paste);
    bal_ask_showing(owner, _("Paste This Picture?"), "", GTK_WIDGET(grid), answers, on_answered);
    /* Return must paste, and not tick the box. */
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(grid)));
    gtk_window_set_focus(dialog, gtk_window_get_default_widget(dialog));
}
