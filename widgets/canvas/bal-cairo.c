#include "bal-cairo.h"

#include <math.h>

enum { FRAME_WIDTH = 3 };

cairo_t *bal_snapshot_cairo(GtkWidget *widget, GtkSnapshot *snapshot)
{
    return gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
}

void bal_snapshot_fitted(GtkSnapshot *snapshot, cairo_surface_t *surface, BalRect box)
{
    double width = cairo_image_surface_get_width(surface);
    double height = cairo_image_surface_get_height(surface);
    double zoom = MIN(box.width / width, box.height / height);
    if (zoom > 1)
        zoom = floor(zoom);

    g_autoptr(cairo_t) cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(box.x, box.y, box.width, box.height));
    bal_cairo_paint_surface(cr, surface, box.x + floor((box.width - width * zoom) / 2),
                            box.y + floor((box.height - height * zoom) / 2), zoom, 1);
}

GdkRGBA bal_widget_get_ink(GtkWidget *widget)
{
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    return ink;
}

void bal_widget_reveal(GtkWidget *widget, int top, int bottom)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (GTK_IS_VIEWPORT(parent))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(parent)), top, bottom);
}

/* Takes the image. */
static cairo_surface_t *surface_from_image(BalImage *image)
{
    static const cairo_user_data_key_t image_key;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)image->pixels, CAIRO_FORMAT_RGB24, image->width, image->height, image->width * (int)sizeof(guint32));
    cairo_surface_set_user_data(surface, &image_key, image, g_free);
    return surface;
}

cairo_surface_t *bal_surface_from_picture(const BalPicture *picture, BalLook look)
{
    return surface_from_image(bal_picture_to_image(picture, look));
}

cairo_surface_t *bal_surface_from_screen(const BalScreen *screen, BalRect part, BalLook look)
{
    return surface_from_image(bal_screen_to_image(screen, part, look));
}

/* A bilinear filter averages each four pixels here, and is several times quicker than cairo's filter for any zoom. */
static cairo_surface_t *new_half(cairo_surface_t *surface)
{
    cairo_surface_t *half =
        cairo_image_surface_create(cairo_image_surface_get_format(surface), cairo_image_surface_get_width(surface) / 2,
                                   cairo_image_surface_get_height(surface) / 2);
    g_autoptr(cairo_t) cr = cairo_create(half);
    cairo_scale(cr, 0.5, 0.5);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    return half;
}

void bal_cairo_paint_surface(cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom, double alpha)
{
    /* Halving stops with enough pixels left for a display of scale 2. */
    if (zoom <= 0.25 && (cairo_image_surface_get_width(surface) | cairo_image_surface_get_height(surface)) % 2 == 0) {
        g_autoptr(cairo_surface_t) half = new_half(surface);
        bal_cairo_paint_surface(cr, half, x, y, zoom * 2, alpha);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, zoom, zoom);
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    cairo_clip(cr);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

void bal_cairo_set_rgb(cairo_t *cr, guint32 rgb, double alpha)
{
    cairo_set_source_rgba(cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, alpha);
}

static void stroke_inside(cairo_t *cr, BalRect box, double width)
{
    cairo_set_line_width(cr, width);
    cairo_rectangle(cr, box.x + width / 2, box.y + width / 2, box.width - width, box.height - width);
    cairo_stroke(cr);
}

void bal_cairo_frame(cairo_t *cr, BalRect box, guint32 rgb)
{
    bal_cairo_set_rgb(cr, 0x000000, 0.8);
    stroke_inside(cr, bal_rect_grow(box, 1), FRAME_WIDTH + 2);
    bal_cairo_set_rgb(cr, rgb, 1);
    stroke_inside(cr, box, FRAME_WIDTH);
}

void bal_cairo_frame_outside(cairo_t *cr, BalRect box, guint32 rgb)
{
    bal_cairo_frame(cr, bal_rect_grow(box, FRAME_WIDTH), rgb);
}

BalRect bal_cairo_get_clip(cairo_t *cr)
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return bal_rect_between((BalPoint){(int)floor(left), (int)floor(top)}, (BalPoint){(int)right, (int)bottom});
}
