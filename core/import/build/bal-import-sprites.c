#include "bal-import-sprites.h"

#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-layers.h"
#include "bal-sheet-file.h"
#include "bal-sprite-edits.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

enum { USUAL_SIDE = 16, MOST_STRIP_SIDE = 32, MOST_LONE_SIDE = 64, MOST_COLOURS = 256 };
enum { CLEAR, BLACK }; /* on the MSX */

char *bal_import_name_sprite(const BalSource *source, int number)
{
    g_autofree char *name = bal_cut_suffix(g_filename_display_basename(source->path));
    return number < 0 ? g_steal_pointer(&name) : g_strdup_printf("%s %d", name, number);
}

/* Here a cell is what shares one pair of colours. */
static int count_cells(const BalPicture *picture)
{
    return picture->columns * picture->rows * BAL_CHAR_SIZE / bal_picture_count_colour_lines(picture);
}

static BalRect locate_cell(const BalPicture *picture, int cell)
{
    int lines = bal_picture_count_colour_lines(picture);
    return (BalRect){cell % picture->columns * BAL_CHAR_SIZE, cell / picture->columns * lines, BAL_CHAR_SIZE, lines};
}

static BalPen get_colours(const BalPicture *picture, int cell)
{
    BalRect part = locate_cell(picture, cell);
    return bal_pen_from_picture(picture, (BalPoint){part.x, part.y});
}

static gboolean has_ink(const BalPicture *picture, BalRect part)
{
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if (bal_picture_get_pixel(picture, x, y))
                return TRUE;
    return FALSE;
}

/* -1 where there is none. */
static int find_inked_cell(const BalPicture *picture)
{
    for (int cell = 0; cell < count_cells(picture); cell++)
        if (has_ink(picture, locate_cell(picture, cell)))
            return cell;
    return -1;
}

static gboolean has_other_colours(const BalPicture *picture, const BalPicture *first)
{
    BalPen usual = get_colours(first, MAX(find_inked_cell(first), 0));
    for (int cell = 0; cell < count_cells(picture); cell++) {
        BalPen colours = get_colours(picture, cell);
        if (memcmp(&colours, &usual, sizeof usual) != 0 && has_ink(picture, locate_cell(picture, cell)))
            return TRUE;
    }
    return FALSE;
}

gboolean bal_import_add_frame(BalProject *draft, BalId sprite, const BalPicture *picture, const BalPicture *mask,
                              GError **error)
{
    g_autoptr(BalPicture) own = bal_picture_convert(picture, draft->machine, TRUE, NULL);
    g_autoptr(BalPicture) own_mask = mask ? bal_mask_convert(mask, own->machine) : bal_mask_new_automatic(own);
    if (!bal_project_add_frame(draft, sprite, own, own_mask, error))
        return FALSE;

    BalSprite *edited = bal_project_edit_sprite(draft, sprite);
    edited->with_colours |= has_other_colours(own, bal_list_at(BalFrame, edited->frames, 0)->picture);
    return TRUE;
}

static gboolean is_hole(const BalImage *image, int x, int y)
{
    return x >= image->width || y >= image->height || !bal_pixel_shows(image->pixels[y * image->width + x]);
}

/* NULL unless the image has a transparent pixel. */
static BalPicture *make_alpha_mask(const BalImage *image, const BalPicture *sheet)
{
    g_autoptr(BalPicture) mask = bal_picture_new(sheet->machine, sheet->columns, sheet->rows);
    BalRect whole = bal_picture_get_rect(sheet);
    gboolean has_holes = FALSE;
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++) {
            bal_picture_set_pixel(mask, x, y, is_hole(image, x, y));
            has_holes |= x < image->width && y < image->height && is_hole(image, x, y);
        }
    return has_holes ? g_steal_pointer(&mask) : NULL;
}

/* The commonest, among the cells that are partly transparent if there are any. */
static int find_paper(const BalPicture *sheet, const BalPicture *mask)
{
    int votes[MOST_COLOURS] = {0};
    int paper = 0;
    for (int cell = 0; cell < count_cells(sheet); cell++) {
        int colour = get_colours(sheet, cell).values[BAL_FIELD_PAPER];
        votes[colour] += !mask || has_ink(mask, locate_cell(sheet, cell));
        paper = votes[colour] > votes[paper] ? colour : paper;
    }
    return paper;
}

/* Snapping makes a cell of one colour all paper, which a sprite without attributes would not show. */
static void ink_the_figures(BalPicture *sheet, const BalPicture *mask)
{
    BalPen backdrop = bal_pen_new();
    int behind = backdrop.values[BAL_FIELD_PAPER] = find_paper(sheet, mask);
    for (int cell = 0; cell < count_cells(sheet); cell++) {
        BalRect part = locate_cell(sheet, cell);
        if (get_colours(sheet, cell).values[BAL_FIELD_PAPER] == behind || has_ink(sheet, part))
            continue;
        bal_picture_swap_ink_and_paper(sheet, part);
        bal_picture_colour(sheet, part, &backdrop);
    }
}

/* What the figures stand on, in a sheet of the MSX's fixed colours with no holes: colour 0 or black where the corners
 * of the frames allow it, and otherwise the commonest there. */
static int find_backdrop(const BalPicture *sheet, BalPoint pixels, BalPoint frame)
{
    int corners[BAL_PALETTE_SIZE] = {0};
    guint used = 0;
    int commonest = 0;
    for (int y = 0; y < pixels.y; y++)
        for (int x = 0; x < pixels.x; x++) {
            int colour = bal_picture_get_pixel(sheet, x, y);
            used |= 1U << colour;
            if ((x + 1) % frame.x <= 1 && (y + 1) % frame.y <= 1 && ++corners[colour] > corners[commonest])
                commonest = colour;
        }
    if (used >> CLEAR & 1 && (corners[CLEAR] || !corners[BLACK]))
        return CLEAR;
    guint others = used & ~(1U << BLACK);
    return corners[BLACK] || (used != others && (others & (others - 1)) == 0) ? BLACK : commonest;
}

static void clear_backdrop(BalPicture *sheet, BalPoint pixels, BalPoint frame)
{
    int backdrop = find_backdrop(sheet, pixels, frame);
    for (int y = 0; backdrop != CLEAR && y < pixels.y; y++)
        for (int x = 0; x < pixels.x; x++) {
            int colour = bal_picture_get_pixel(sheet, x, y);
            bal_picture_set_pixel(sheet, x, y, colour == backdrop ? CLEAR : colour == CLEAR ? BLACK : colour);
        }
}

/* As a picture of the frames' own machine, whose colours may be freer than the screen's. */
static BalPicture *snap_sheet(const BalSource *source, const BalImported *sheet, const BalMachine *machine)
{
    BalImportOptions options = *source->options;
    BalSource for_frames = *source;
    options.into = NULL;
    options.machine = bal_machine_for_frames(machine);
    for_frames.options = &options;
    g_autoptr(GArray) recoloured = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    return bal_imported_make_picture(&for_frames, sheet, BAL_CHAR_SIZE, recoloured);
}

/* In a cell of too many colours, snapping may make ink of what is transparent. */
static void clear_holes(BalPicture *sheet, const BalPicture *mask)
{
    BalRect whole = bal_picture_get_rect(sheet);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (bal_picture_get_pixel(mask, x, y))
                bal_picture_set_pixel(sheet, x, y, 0);
}

/* Shifting moves ink into blank cells, so they need the figure's colours. */
static void colour_blank_cells(BalPicture *frame)
{
    BalPen colours = get_colours(frame, MAX(find_inked_cell(frame), 0));
    for (int cell = 0; cell < count_cells(frame); cell++)
        if (!has_ink(frame, locate_cell(frame, cell)))
            bal_picture_colour(frame, locate_cell(frame, cell), &colours);
}

static BalPoint guess_frame_size(const BalImportOptions *options, BalPoint sheet)
{
    int across = bal_divide_up(sheet.x, BAL_CHAR_SIZE) * BAL_CHAR_SIZE;
    int down = bal_divide_up(sheet.y, BAL_CHAR_SIZE) * BAL_CHAR_SIZE;
    int narrow = MIN(across, down);
    if (options->tile_size && !options->into)
        return (BalPoint){options->tile_size, options->tile_size};
    if (narrow <= MOST_STRIP_SIDE && MAX(across, down) % narrow == 0)
        return (BalPoint){narrow, narrow};
    return MAX(across, down) <= MOST_LONE_SIDE ? (BalPoint){across, down} : (BalPoint){USUAL_SIDE, USUAL_SIDE};
}

typedef struct {
    const BalSource *source;
    BalProject *draft;
    const BalPicture *picture, *mask; /* of whole frames; the mask may be NULL */
    gboolean is_snapped;
    BalPoint size, count; /* of frames, in character cells; and across and down */
    BalId sprite;         /* that is being filled, or BAL_NO_ID */
} Sheet;

static gboolean cut_frame(Sheet *sheet, BalPoint place, GError **error)
{
    BalRect part = {place.x * sheet->size.x, place.y * sheet->size.y, sheet->size.x, sheet->size.y};
    g_autoptr(BalPicture) picture = bal_picture_crop(sheet->picture, part);
    g_autoptr(BalPicture) mask = sheet->mask ? bal_picture_crop(sheet->mask, part) : NULL;
    g_autoptr(BalPicture) cover = mask ? bal_mask_invert(mask) : bal_value_ref(picture);
    if (find_inked_cell(cover) < 0)
        return TRUE;
    if (sheet->is_snapped)
        colour_blank_cells(picture);

    if (!sheet->sprite) {
        gboolean is_alone = sheet->count.x == 1 || sheet->count.y == 1;
        g_autofree char *name = bal_import_name_sprite(sheet->source, is_alone ? -1 : place.y);
        const BalSprite *sprite = bal_project_add_sprite(sheet->draft, name, error);
        if (!sprite)
            return FALSE;
        sheet->sprite = sprite->value.id;
    }
    return bal_import_add_frame(sheet->draft, sheet->sprite, picture, mask, error);
}

static gboolean add_recalled(const BalSource *source, const GPtrArray *pictures, BalProject *draft, GError **error)
{
    g_autofree char *name = bal_import_name_sprite(source, -1);
    const BalSprite *sprite = bal_project_add_sprite(draft, name, error);
    BalId id = sprite ? sprite->value.id : BAL_NO_ID;
    for (guint i = 0; id && i < pictures->len; i += 2)
        if (!bal_import_add_frame(draft, id, pictures->pdata[i], pictures->pdata[i + 1], error))
            return FALSE;
    return id != BAL_NO_ID;
}

gboolean bal_sprite_sheet_cut(const BalSource *source, const BalImported *sheet, BalPoint size, BalProject *draft,
                              GError **error)
{
    const BalMachine *machine = draft->machine;
    BalPoint pixels = bal_imported_get_picture_size(sheet);
    g_autoptr(GPtrArray) recalled =
        sheet->image ? bal_png_recall_pictures(source->contents, sheet->image, bal_machine_for_frames(machine), TRUE)
                     : NULL;
    BalRect saved = recalled ? bal_picture_get_rect(recalled->pdata[0]) : (BalRect){0};
    size = size.x ? size : (BalPoint){saved.width, saved.height};
    gboolean is_guess = size.x == 0;
    size = source->report->frame_size = is_guess ? guess_frame_size(source->options, pixels) : size;
    source->report->takes |= BAL_TAKES_FRAME_SIZE;
    if (recalled && size.x == saved.width && size.y == saved.height) {
        bal_imported_count_colours(source, sheet);
        return add_recalled(source, recalled, draft, error);
    }
    BalPoint cells = {bal_divide_up(size.x, BAL_CHAR_SIZE), bal_divide_up(size.y, BAL_CHAR_SIZE)};
    if (cells.x > machine->columns || cells.y > machine->rows)
        return bal_fail(error, BAL_ERROR_LIMIT, _("frames of %dx%d pixels are larger than the screen"), size.x, size.y);
    BalPoint count = {bal_divide_up(pixels.x, size.x), bal_divide_up(pixels.y, size.y)};
    if (is_guess && count.x * count.y > 1)
        bal_note(source, _("it was cut into frames of %dx%d pixels; for another size, use --frame-size"), size.x,
                 size.y);

    g_autoptr(BalPicture) picture =
        sheet->image ? snap_sheet(source, sheet, machine) : bal_picture_convert(sheet->picture, machine, TRUE, NULL);
    bal_value_take(&picture, bal_picture_resize(picture, count.x * cells.x, count.y * cells.y));
    g_autoptr(BalPicture) mask = sheet->image ? make_alpha_mask(sheet->image, picture) : NULL;
    if (sheet->picture)
        bal_imported_count_colours(source, sheet);
    else if (machine->has_clash)
        ink_the_figures(picture, mask);
    else if (!mask && machine->has_clear_colour)
        clear_backdrop(picture, pixels, size);
    if (mask)
        clear_holes(picture, mask);

    Sheet cutter = {source, draft, picture, mask, sheet->image != NULL, cells, count, BAL_NO_ID};
    for (int y = 0; y < count.y; y++) {
        cutter.sprite = count.x == 1 ? cutter.sprite : BAL_NO_ID;
        for (int x = 0; x < count.x; x++)
            if (!cut_frame(&cutter, (BalPoint){x, y}, error))
                return FALSE;
    }
    return TRUE;
}
