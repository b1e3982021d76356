/* The pixel editor's copying and pasting. */
#include "bal-clip-image.h"
#include "bal-paste-dialog.h"
#include "bal-picture-editor-private.h"

#include <glib/gi18n.h>

enum { MOST_PASTED_SIDE = 1024 };

#define BAL_TYPE_CLIP (bal_clip_get_type())
GType bal_clip_get_type(void);
G_DEFINE_BOXED_TYPE(BalClip, bal_clip, bal_clip_copy, g_free)

static BalClipUse get_use(BalPictureEditor *self)
{
    if (self->guides.has_no_colours)
        return BAL_CLIP_SHAPE;
    return self->guides.is_figure ? BAL_CLIP_FIGURE : BAL_CLIP_SCENERY;
}

void bal_picture_editor_copy(BalPictureEditor *self)
{
    g_autoptr(BalClip) clip = bal_sketch_copy(self->sketch);
    g_autoptr(BalImage) image = bal_clip_to_image(clip, get_use(self));
    gsize stride = sizeof *image->pixels * image->width;
    g_autoptr(GBytes) pixels = g_bytes_new(image->pixels, stride * image->height);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_DEFAULT, pixels, stride);
    GdkContentProvider *forms[] = {gdk_content_provider_new_typed(BAL_TYPE_CLIP, clip),
                                   gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, texture)};
    g_autoptr(GdkContentProvider) both = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), both);
}

static void put_clip(BalPictureEditor *self, const BalClip *clip)
{
    bal_picture_editor_take_tool(self, "select");
    bal_sketch_paste(self->sketch, clip);
    bal_picture_editor_commit(self, _("Paste Pixels"), 0);
}

/* That of the selection's first character cell, since colours were fitted to whole ones. */
static BalPoint find_corner(BalPictureEditor *self)
{
    BalRect selection = bal_rect_intersect(self->sketch->selection, bal_picture_get_rect(self->shown));
    int grain = bal_machine_has_direct_colour(self->shown->machine) || self->guides.has_no_colours ? 1 : BAL_CHAR_SIZE;
    return (BalPoint){selection.x / grain * grain, selection.y / grain * grain};
}

static void on_paste_accepted(gpointer data, const BalClip *clip)
{
    BalPictureEditor *self = data;
    BalPoint corner = find_corner(self);
    bal_sketch_select(self->sketch, (BalRect){corner.x, corner.y, 1, 1});
    put_clip(self, clip);
}

static BalImage *download(GdkTexture *texture)
{
    BalImage *image = bal_image_new(gdk_texture_get_width(texture), gdk_texture_get_height(texture));
    gdk_texture_download(texture, (guchar *)image->pixels, sizeof *image->pixels * image->width);
    /* GDK's colours are multiplied by their opacity. */
    for (guint32 *pixel = image->pixels; pixel < image->pixels + image->width * image->height; pixel++) {
        guint32 alpha = *pixel >> 24;
        guint32 plain = 0;
        for (int shift = 0; shift < 24 && bal_pixel_shows(*pixel); shift += 8)
            plain |= BAL_OPAQUE | MIN((*pixel >> shift & 0xff) * 0xff / alpha, 0xff) << shift;
        *pixel = plain;
    }
    return image;
}

static void on_texture_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(BalPictureEditor) self = data;
    g_autoptr(GdkTexture) texture = gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (!texture) {
        bal_editor_tell(bal_panel_get_editor(self), "%s", _("There is no picture on the clipboard"));
        return;
    }
    int width = gdk_texture_get_width(texture);
    int height = gdk_texture_get_height(texture);
    if (MAX(width, height) > MOST_PASTED_SIDE) {
        bal_editor_tell(bal_panel_get_editor(self), _("The copied picture is %d × %d pixels; the limit is %d a side"),
                        width, height, MOST_PASTED_SIDE);
        return;
    }
    g_autoptr(BalImage) image = download(texture);
    bal_ask_to_paste(self, image, &(BalClipTarget){self->shown, find_corner(self), get_use(self), FALSE},
                     on_paste_accepted);
}

void bal_picture_editor_paste(BalPictureEditor *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, BAL_TYPE_CLIP);
    g_autoptr(GError) error = NULL;
    if (content && gdk_content_provider_get_value(content, &value, &error))
        put_clip(self, g_value_get_boxed(&value));
    else
        gdk_clipboard_read_texture_async(clipboard, NULL, on_texture_read, g_object_ref(self));
}
