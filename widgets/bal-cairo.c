#include "bal-cairo.h"

cairo_t *bal_snapshot_cairo(GtkWidget *widget, GtkSnapshot *snapshot)
{
    return gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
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

void bal_cairo_paint_surface(cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom, double alpha)
{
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
    stroke_inside(cr, (BalRect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, 5);
    bal_cairo_set_rgb(cr, rgb, 1);
    stroke_inside(cr, box, 3);
}
