/* Numbers as the frames of sprites, with a bit for each pixel. */
#include "bal-cast-edits.h"
#include "bal-import-build.h"
#include "bal-import-sprites.h"
#include "bal-numbers.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

enum { USUAL_SIDE = 2, LEFT_PIXEL = 0x80 };

typedef enum { MASK_NONE, MASK_BEFORE, MASK_AFTER } MaskPlace; /* each byte of pixels */

typedef struct {
    const guint8 *bytes;
    int total;
    BalPoint size; /* of a frame, in character cells */
    BalColourOrder order;
    MaskPlace mask;
    gboolean is_by_columns; /* as the VDP takes a sprite */
} Frames;

static int count_pixel_bytes(const Frames *frames)
{
    return frames->size.x * frames->size.y * BAL_CHAR_SIZE * (frames->mask ? 2 : 1);
}

static int count_colours(const Frames *frames)
{
    return frames->order == BAL_COLOURS_NONE ? 0 : frames->size.x * frames->size.y;
}

/* 0 unless the bytes are whole frames. */
static int count_frames(const Frames *frames)
{
    int unit = count_pixel_bytes(frames) + count_colours(frames);
    return frames->total % unit ? 0 : frames->total / unit;
}

static const guint8 *locate_frame(const Frames *frames, int number)
{
    return frames->bytes +
           number * (count_pixel_bytes(frames) + (frames->order == BAL_COLOURS_AFTER_EACH ? count_colours(frames) : 0));
}

/* A mask lets the scenery through at most frames' top left corner, and never where there is ink. */
static gboolean masks_fit(Frames frames, MaskPlace place)
{
    frames.mask = place;
    int ink = 0;
    int corners = 0;
    for (int number = 0; number < count_frames(&frames); number++) {
        const guint8 *bytes = locate_frame(&frames, number);
        corners += bytes[place == MASK_AFTER] & LEFT_PIXEL ? 1 : -1;
        for (int i = 0; i < count_pixel_bytes(&frames); i += 2) {
            if (bytes[i] & bytes[i + 1])
                return FALSE;
            ink |= bytes[i + (place == MASK_BEFORE)];
        }
    }
    return ink && corners > 0;
}

static MaskPlace find_masks(const Frames *frames, BalClearRule rule)
{
    if (rule != BAL_CLEAR_AS_FOUND && rule != BAL_CLEAR_BY_MASKS)
        return MASK_NONE;
    if (masks_fit(*frames, MASK_BEFORE))
        return MASK_BEFORE;
    return masks_fit(*frames, MASK_AFTER) ? MASK_AFTER : rule == BAL_CLEAR_BY_MASKS ? MASK_BEFORE : MASK_NONE;
}

/* A line of one, three or six bytes is no part of the usual frame. */
static BalPoint guess_size(const BalNumbers *numbers, const BalMachine *machine)
{
    int length = bal_numbers_get_row(numbers, 0)->length;
    int side = machine->sprites_on_a_line ? USUAL_SIDE : length == 1 ? 1 : length == 3 || length == 6 ? 3 : USUAL_SIDE;
    return (BalPoint){side, side};
}

static gboolean add_frame(const Frames *frames, int number, BalProject *draft, BalId sprite, GError **error)
{
    g_autoptr(BalPicture) picture = bal_zx_picture_new(frames->size.x, frames->size.y);
    g_autoptr(BalPicture) mask =
        frames->mask ? bal_picture_new(picture->machine, frames->size.x, frames->size.y) : NULL;
    const guint8 *bytes = locate_frame(frames, number);
    int lines = frames->size.y * BAL_CHAR_SIZE;
    for (int i = 0; i < bal_picture_pixel_bytes(picture); i++) {
        int at = frames->is_by_columns ? i % frames->size.x * lines + i / frames->size.x : i;
        picture->bytes[i] = bytes[mask ? 2 * at + (frames->mask == MASK_BEFORE) : at];
        if (mask)
            mask->bytes[i] = bytes[2 * at + (frames->mask == MASK_AFTER)];
    }
    memcpy(picture->bytes + bal_picture_pixel_bytes(picture),
           frames->order == BAL_COLOURS_AT_END
               ? locate_frame(frames, count_frames(frames)) + number * count_colours(frames)
               : bytes + count_pixel_bytes(frames),
           count_colours(frames));
    return bal_import_add_frame(draft, sprite, picture, mask, error);
}

/* A label that stands where a frame begins names a new sprite. */
static gboolean add_sprites(const BalNumbers *numbers, const Frames *frames, BalProject *draft, GError **error)
{
    BalId sprite = BAL_NO_ID;
    int label = -1;
    guint next = 0;
    int passed = 0; /* the bytes before that row */
    for (int number = 0; number < count_frames(frames); number++) {
        const BalNumberRow *opening = NULL;
        for (int start = (int)(locate_frame(frames, number) - frames->bytes);
             next < numbers->rows->len && passed <= start; next++) {
            const BalNumberRow *row = bal_numbers_get_row(numbers, next);
            if (row->is_in_colours && frames->order == BAL_COLOURS_AT_END)
                continue;
            opening = passed == start && row->label != label ? row : NULL;
            label = row->label;
            passed += row->length;
        }
        if (!sprite || opening) {
            g_autofree char *name = label < 0 ? bal_import_name_sprite(numbers->source, -1)
                                              : bal_quote(numbers->source->report->layers->pdata[label]);
            const BalSprite *added = bal_project_add_sprite(draft, name, error);
            if (!added)
                return FALSE;
            sprite = added->value.id;
        }
        if (!add_frame(frames, number, draft, sprite, error))
            return FALSE;
    }
    return TRUE;
}

gboolean bal_numbers_make_sprites(const BalNumbers *numbers, BalImported *imported, GError **error)
{
    const BalSource *source = numbers->source;
    const BalImportOptions *options = source->options;
    const BalMachine *machine = bal_import_options_get_machine(options);
    source->report->takes |= BAL_TAKES_FRAME_SIZE | BAL_TAKES_CLEAR_RULE | BAL_TAKES_COLOUR_ORDER;
    Frames frames = {
        .size = options->frame_size.x
                    ? (BalPoint){options->frame_size.x / BAL_CHAR_SIZE, options->frame_size.y / BAL_CHAR_SIZE}
                    : guess_size(numbers, machine),
        .order = options->colour_order                         ? options->colour_order
                 : bal_numbers_count_labelled_colours(numbers) ? BAL_COLOURS_AT_END
                                                               : BAL_COLOURS_NONE,
    };
    BalPoint pixels = source->report->frame_size =
        (BalPoint){frames.size.x * BAL_CHAR_SIZE, frames.size.y * BAL_CHAR_SIZE};
    if (frames.size.x > machine->columns || frames.size.y > machine->rows)
        return bal_fail(error, BAL_ERROR_LIMIT, _("frames of %dx%d pixels are larger than the screen"), pixels.x,
                        pixels.y);
    if (frames.order != BAL_COLOURS_NONE && !machine->has_clash)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("only a Spectrum's sprites have attributes; use --layer to read the patterns alone"));
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    if (!bal_numbers_gather_bytes(numbers, frames.order == BAL_COLOURS_AT_END, bytes, error))
        return FALSE;

    frames.bytes = bytes->data;
    frames.total = (int)bytes->len;
    frames.is_by_columns = machine->sprites_on_a_line && bal_numbers_get_row(numbers, 0)->length != frames.size.x;
    frames.mask = machine->sprites_on_a_line ? MASK_NONE : find_masks(&frames, options->clear_rule);
    if (count_frames(&frames) == 0)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("its %d bytes are not whole frames of %dx%d pixels; check --frame-size and --attributes"),
                        frames.total, pixels.x, pixels.y);
    if (!options->frame_size.x)
        bal_note(source, _("it was cut into frames of %dx%d pixels; for another size, use --frame-size"), pixels.x,
                 pixels.y);
    if (frames.mask && options->clear_rule == BAL_CLEAR_AS_FOUND)
        bal_note(source, _("every other byte is a mask; if those are pixels too, use --clear alpha"));
    return bal_imported_begin(source, imported, (BalPlayArea){0}, error) &&
           add_sprites(numbers, &frames, imported->draft, error);
}
