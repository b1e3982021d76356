#include "bal-sheet-holes.h"

#include <glib/gi18n.h>

/* Artists leave some ink outside the mask. */
enum { INK_FOR_EACH_STRAY = 4 };

enum { MOST_LONE_HEIGHT = 64, DARK_BITS = 0xc0c0c0 };

static gboolean is_lit(guint32 pixel)
{
    return bal_pixel_shows(pixel) && pixel & DARK_BITS;
}

/* A mask is lit round its figure, and so in its corners but not over the figure's ink. */
static gboolean has_masks(const BalImage *sheet, BalPoint size)
{
    if (sheet->width % (2 * size.x) || sheet->height % size.y)
        return FALSE;
    int ink = 0;
    int strays = 0;
    int corners = 0; /* of the masks that are lit, less those of the frames */
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        if (i % (2 * size.x) >= size.x)
            continue;
        guint32 mask = sheet->pixels[i + size.x];
        ink += is_lit(sheet->pixels[i]);
        strays += is_lit(sheet->pixels[i]) && is_lit(mask);
        if ((i + 1) % size.x <= 1 && (i / sheet->width + 1) % size.y <= 1)
            corners += is_lit(mask) - is_lit(sheet->pixels[i]);
    }
    int pairs = sheet->width / (2 * size.x) * (sheet->height / size.y);
    return ink > 0 && strays * INK_FOR_EACH_STRAY <= ink && corners > pairs;
}

static BalPoint shape_frame(const BalImage *sheet, int width)
{
    return (BalPoint){width, sheet->height % width && sheet->height <= MOST_LONE_HEIGHT ? sheet->height : width};
}

static gboolean find_masks(const BalImage *sheet, BalPoint *size)
{
    static const int widths[] = {16, 24, 32, 8};
    if (bal_image_has_holes(sheet))
        return FALSE;
    if (size->x)
        return has_masks(sheet, *size);
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
        if (sheet->height % BAL_CHAR_SIZE == 0 && has_masks(sheet, shape_frame(sheet, widths[i]))) {
            *size = shape_frame(sheet, widths[i]);
            return TRUE;
        }
    return FALSE;
}

/* A pair that is all black is a place that nobody used. */
static void apply_mask(const BalImage *sheet, BalRect frame, BalImage *frames)
{
    gboolean is_used = FALSE;
    for (int y = frame.y; y < frame.y + frame.height; y++)
        for (int x = 2 * frame.x; x < 2 * (frame.x + frame.width); x++)
            is_used |= is_lit(sheet->pixels[y * sheet->width + x]);
    for (int y = frame.y; is_used && y < frame.y + frame.height; y++)
        for (int x = frame.x; x < frame.x + frame.width; x++) {
            const guint32 *pixel = &sheet->pixels[y * sheet->width + frame.x + x];
            if (is_lit(*pixel) || !is_lit(pixel[frame.width]))
                frames->pixels[y * frames->width + x] = bal_pixel_shows(*pixel) ? *pixel : BAL_OPAQUE;
        }
}

static BalImage *apply_masks(const BalImage *sheet, BalPoint size)
{
    BalImage *frames = bal_image_new(sheet->width / 2, sheet->height);
    for (int y = 0; y < frames->height; y += size.y)
        for (int x = 0; x < frames->width; x += size.x)
            apply_mask(sheet, (BalRect){x, y, size.x, size.y}, frames);
    return frames;
}

static BalImage *apply_colour(const BalImage *sheet, guint32 colour, GError **error)
{
    g_autoptr(BalImage) frames = bal_image_new(sheet->width, sheet->height);
    gboolean is_found = FALSE;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        gboolean is_clear = (sheet->pixels[i] | BAL_OPAQUE) == (colour | BAL_OPAQUE);
        frames->pixels[i] = is_clear ? 0 : sheet->pixels[i];
        is_found |= is_clear;
    }
    if (is_found)
        return g_steal_pointer(&frames);
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("no pixel has the colour %06X; the top left one is %06X"),
                colour, sheet->pixels[0] & ~BAL_OPAQUE);
    return NULL;
}

/* On a Spectrum or in SCREEN 5, a colour such as magenta would be drawn round every figure. */
static void hint_at_clear_colour(const BalSource *source, const BalImage *sheet)
{
    const guint32 *top = sheet->pixels;
    const guint32 *bottom = top + (sheet->height - 1) * sheet->width;
    const BalMachine *machine = bal_import_options_get_machine(source->options);
    if ((machine->has_clash || machine->has_palette) && is_lit(*top) && top[sheet->width - 1] == *top &&
        *bottom == *top && bottom[sheet->width - 1] == *top)
        bal_note(source, _("its corners have the colour %06X; if that means clear, use --clear corner"),
                 *top & ~BAL_OPAQUE);
}

BalImage *bal_sheet_cut_holes(const BalSource *source, const BalImage *sheet, BalPoint *size, GError **error)
{
    BalClearRule rule = source->options->clear_rule;
    source->report->takes |= BAL_TAKES_CLEAR_RULE;
    if (rule == BAL_CLEAR_BY_CORNER || rule == BAL_CLEAR_BY_COLOUR)
        return apply_colour(sheet, rule == BAL_CLEAR_BY_CORNER ? sheet->pixels[0] : source->options->clear_colour,
                            error);
    if (rule == BAL_CLEAR_BY_ALPHA)
        return NULL;
    if (!find_masks(sheet, size) && rule == BAL_CLEAR_AS_FOUND) {
        hint_at_clear_colour(source, sheet);
        return NULL;
    }

    *size = size->x ? *size : shape_frame(sheet, 2 * BAL_CHAR_SIZE);
    if (sheet->width % (2 * size->x) || sheet->height % size->y) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("it is not whole frames of %dx%d pixels with a mask beside each; check --frame-size"), size->x,
                    size->y);
        return NULL;
    }
    if (rule == BAL_CLEAR_AS_FOUND)
        bal_note(source,
                 _("each frame of %dx%d pixels has its mask beside it; if those are frames too, use --clear alpha"),
                 size->x, size->y);
    return apply_masks(sheet, *size);
}
