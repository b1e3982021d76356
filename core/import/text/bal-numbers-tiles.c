/* Numbers as the bytes of tiles: each tile's pixel lines from the top, and its colour bytes by rows. */
#include "bal-numbers.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

/* The bytes of one tile. */
typedef struct {
    int pixels, colours;
} Sizes;

static Sizes get_sizes(const BalImportOptions *options)
{
    const BalMachine *machine = bal_import_options_get_machine(options);
    int side = bal_import_options_get_area(options).tile_size / BAL_CHAR_SIZE;
    return (Sizes){side * side * BAL_CHAR_SIZE * machine->bits_per_pixel, side * side * machine->colour_bytes_per_char};
}

int bal_numbers_count_labelled_colours(const BalNumbers *numbers)
{
    int count = 0;
    for (guint i = 0; i < numbers->rows->len; i++)
        if (bal_numbers_get_row(numbers, i)->is_in_colours)
            count += bal_numbers_get_row(numbers, i)->length;
    return count;
}

/* How many pixel bytes there are for each one that the labelled colours call for; 0 unless that is a whole number. */
static int count_planes(const BalNumbers *numbers)
{
    Sizes sizes = get_sizes(numbers->source->options);
    int colours = bal_numbers_count_labelled_colours(numbers);
    int pixels = (int)numbers->values->len - colours;
    int plane = sizes.colours ? colours * (sizes.pixels / sizes.colours) : 0;
    return plane > 0 && pixels % plane == 0 ? pixels / plane : 0;
}

gboolean bal_numbers_look_like_tiles(const BalNumbers *numbers)
{
    return !numbers->source->options->is_raw_room && (count_planes(numbers) == 1 || count_planes(numbers) == 2);
}

/* Whether each line that begins among the first `end` numbers holds whole units, or part of just one. */
static gboolean lines_respect(const BalNumbers *numbers, int unit, int end)
{
    for (guint i = 0; i < numbers->rows->len && bal_numbers_get_row(numbers, i)->first < end; i++) {
        int first = bal_numbers_get_row(numbers, i)->first;
        int after = first + bal_numbers_get_row(numbers, i)->length;
        if (after > end || (first / unit != (after - 1) / unit && (first % unit || after % unit)))
            return FALSE;
    }
    return TRUE;
}

static int get_unit(Sizes sizes, BalColourOrder order)
{
    return sizes.pixels + (order == BAL_COLOURS_NONE ? 0 : sizes.colours);
}

/* 0 if the numbers cannot be in this order, 1 if their count allows it, and 2 if their lines suggest it too. */
static int rate_order(const BalNumbers *numbers, Sizes sizes, BalColourOrder order)
{
    int total = (int)numbers->values->len;
    int unit = get_unit(sizes, order);
    if (total % unit || (order == BAL_COLOURS_AT_END && total == unit))
        return 0;
    return 1 + (order == BAL_COLOURS_AT_END ? lines_respect(numbers, sizes.pixels, total / unit * sizes.pixels)
                                            : lines_respect(numbers, unit, total));
}

static gboolean choose_order(const BalNumbers *numbers, Sizes sizes, BalColourOrder *order, GError **error)
{
    const BalImportOptions *options = numbers->source->options;
    int total = (int)numbers->values->len;
    int best = 0;
    int ties = 0;
    for (BalColourOrder each = BAL_COLOURS_NONE; each <= BAL_COLOURS_AT_END; each++) {
        int rating = rate_order(numbers, sizes, each);
        ties = rating > best ? 0 : ties + (rating == best);
        *order = rating > best ? each : *order;
        best = MAX(best, rating);
    }
    if (options->colour_order || count_planes(numbers) == 1 || sizes.colours == 0) {
        *order = options->colour_order ? options->colour_order : BAL_COLOURS_AT_END;
        best = total % get_unit(sizes, *order) == 0;
        ties = 0;
    } else if (count_planes(numbers) == 2) {
        return bal_fail(
            error, BAL_ERROR_INVALID,
            _("has twice the pixels that its attributes call for, as sprites with masks do. Use --as sprites, or if "
              "it is a map --as rooms"));
    }

    if (best == 0)
        return bal_fail(
            error, BAL_ERROR_INVALID,
            _("its %d bytes are not whole tiles, which take %d bytes, or %d with attributes; check --tile-size"), total,
            sizes.pixels, sizes.pixels + sizes.colours);
    return ties == 0 ||
           bal_fail(error, BAL_ERROR_INVALID,
                    _("its %d bytes make tiles in more than one way; say where the attributes are with --attributes"),
                    total);
}

gboolean bal_numbers_gather_bytes(const BalNumbers *numbers, gboolean sorts, GByteArray *bytes, GError **error)
{
    for (int pass = 0; pass <= 1; pass++)
        for (guint i = 0; i < numbers->rows->len; i++) {
            const BalNumberRow *row = bal_numbers_get_row(numbers, i);
            for (int column = 0; column < row->length && pass == (sorts && row->is_in_colours); column++) {
                gint64 number = g_array_index(numbers->values, gint64, row->first + column);
                if (number < G_MININT8 || number > G_MAXUINT8)
                    return bal_fail(error, BAL_ERROR_INVALID,
                                    _("line %d, column %d: the number does not fit in a byte"), row->line, column + 1);
                g_byte_array_append(bytes, &(guint8){number}, 1);
            }
        }
    return TRUE;
}

gboolean bal_numbers_make_tiles(const BalNumbers *numbers, BalImported *imported, GError **error)
{
    const BalSource *source = numbers->source;
    source->report->takes |= BAL_TAKES_COLOUR_ORDER;
    Sizes sizes = get_sizes(source->options);
    BalColourOrder order = BAL_COLOURS_NONE;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    if (!choose_order(numbers, sizes, &order, error) ||
        !bal_numbers_gather_bytes(numbers, order == BAL_COLOURS_AT_END, bytes, error))
        return FALSE;
    int count = (int)bytes->len / get_unit(sizes, order);
    if (count > BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("its bytes make %d tiles; a tileset holds at most %d"), count,
                        BAL_MAX_TILES);
    if (order == BAL_COLOURS_NONE)
        bal_note(source, _("it has no attributes, so it is white on black"));

    /* A picture that is one tile wide has the bytes of its tiles in turn. */
    int side = bal_import_options_get_area(source->options).tile_size / BAL_CHAR_SIZE;
    BalPicture *strip = imported->picture =
        bal_picture_new_blank(bal_import_options_get_machine(source->options), side, side * count);
    int stride = order == BAL_COLOURS_AFTER_EACH ? sizes.pixels + sizes.colours : sizes.pixels;
    for (int number = 0; number < count; number++) {
        memcpy(strip->bytes + number * sizes.pixels, bytes->data + number * stride, sizes.pixels);
        int colours_at = order == BAL_COLOURS_AT_END ? count * sizes.pixels + number * sizes.colours
                                                     : number * stride + sizes.pixels;
        if (order != BAL_COLOURS_NONE)
            memcpy(strip->bytes + count * sizes.pixels + number * sizes.colours, bytes->data + colours_at,
                   sizes.colours);
    }
    return TRUE;
}
