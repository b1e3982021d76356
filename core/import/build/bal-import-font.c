#include "bal-import-font.h"

#include "bal-screen-edits.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

enum { FIRST_CODE = ' ', ASCII_CODES = 128, MOST_CELLS = 256 };

gunichar bal_import_decode_character(int code)
{
    return code == '^'          ? 0x2191 /* ↑ */
           : code == '`'        ? 0xa3   /* £ */
           : code == 0x7f       ? 0xa9   /* © */
           : code < ASCII_CODES ? code
                                : 0;
}

static gboolean is_blank(const guint8 *lines)
{
    return memcmp(lines, (const guint8[BAL_CHAR_SIZE]){0}, BAL_CHAR_SIZE) == 0;
}

gboolean bal_import_add_font(const BalSource *source, BalProject *draft, const guint8 *lines, int count, GError **error)
{
    /* Where the set begins at the space, its 33rd glyph is the @. */
    int first = count >= ASCII_CODES && is_blank(lines + FIRST_CODE * BAL_CHAR_SIZE) ? FIRST_CODE : 0;
    if (count - first > BAL_MAX_GLYPHS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("has %d glyphs from the space on, and a font holds at most %d"),
                        count - first, BAL_MAX_GLYPHS);
    if (first)
        bal_note(source, _("its glyphs for the codes below the space were left out"));

    BalGlyph glyphs[BAL_MAX_GLYPHS];
    for (int i = 0; i < count - first; i++) {
        glyphs[i].character = bal_import_decode_character(FIRST_CODE + i);
        memcpy(glyphs[i].lines, lines + (first + i) * BAL_CHAR_SIZE, BAL_CHAR_SIZE);
    }
    if (FIRST_CODE + count - first > ASCII_CODES)
        bal_note(source, _("its glyphs past ASCII have no characters yet; give them theirs on the Text page"));
    g_autofree char *name = bal_cut_suffix(g_filename_display_basename(source->path));
    return bal_project_add_font(draft, name, glyphs, count - first, error) != NULL;
}

/* The first glyph is the space, so its corner is paper. */
static gboolean is_ink(const BalImage *image, int x, int y)
{
    enum { LEAST_CONTRAST = 96 };
    guint32 pixel = image->pixels[y * image->width + x];
    guint32 paper = image->pixels[0];
    if (!bal_pixel_shows(pixel) || !bal_pixel_shows(paper))
        return bal_pixel_shows(pixel);
    int contrast = 0;
    for (int shift = 0; shift < 24; shift += 8)
        contrast += ABS((int)(pixel >> shift & 0xff) - (int)(paper >> shift & 0xff));
    return contrast >= LEAST_CONTRAST;
}

gboolean bal_font_sheet_cut(const BalSource *source, BalImported *imported, GError **error)
{
    if (!imported->picture && !imported->image)
        return bal_fail(error, BAL_ERROR_INVALID, _("holds no font"));
    BalPoint size = bal_imported_get_picture_size(imported);
    int columns = size.x / BAL_CHAR_SIZE;
    int count = columns * (size.y / BAL_CHAR_SIZE);
    if (size.x % BAL_CHAR_SIZE || size.y % BAL_CHAR_SIZE || count > MOST_CELLS)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("is %dx%d pixels, and a font is a sheet of up to %d whole cells of 8x8, with no gaps"),
                        size.x, size.y, MOST_CELLS);

    g_autoptr(BalImage) shown = imported->image ? NULL : bal_picture_to_image(imported->picture, BAL_LOOK_PIXELS_ONLY);
    const BalImage *image = imported->image ? imported->image : shown;
    g_assert(image);
    guint8 lines[MOST_CELLS * BAL_CHAR_SIZE] = {0};
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            lines[(y / BAL_CHAR_SIZE * columns + x / BAL_CHAR_SIZE) * BAL_CHAR_SIZE + y % BAL_CHAR_SIZE] |=
                is_ink(image, x, y) << 7 >> x % BAL_CHAR_SIZE;
    return bal_import_add_font(source, imported->draft, lines, count, error);
}
