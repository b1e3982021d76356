#include "bal-msx-transfers.h"

#include "bal-blocks.h"
#include "bal-store-screens.h"

enum { LINE_BYTES = 128, HIGH = 256 };

/* T-states of the routines, by the parts that they repeat. */
enum { STEP = 480, FETCH = 110, COPY_BYTE = 44, LINE = 372, LINE_BYTE = 21, NAME_ROW = 260, NAME = 44, COUNTED = 27 };
enum { MARKS = 3900, MARKED_ROW = 1300, SLOT_TRY = 23, GROUP_TRY = 510, THIRD_CELL = 1700, GROUP_CELL = 1300 };
enum { LITERAL = 50, REPEAT = 263, PAGE_REPEAT = 21, PAGE_END = 122, RUN = 75, OFFSET = 110, BIT = 30 };

static void clear_transfer(gpointer data)
{
    g_clear_pointer(&((BalTransfer *)data)->bytes, g_bytes_unref);
}

static void add_copy(GArray *transfers, const guint8 *bytes, guint size, int address)
{
    BalTransfer copy = {BAL_STEP_COPY, g_bytes_new(bytes, size), 1, .target = address, .is_linear = TRUE};
    g_array_append_val(transfers, copy);
}

static void list_lines(const BalScreenArt *art, GArray *transfers)
{
    const BalPicture *picture = art->picture;
    int width = bal_picture_line_bytes(picture);
    int top = art->corner.y * BAL_CHAR_SIZE;
    int bottom = MIN(top + picture->rows * BAL_CHAR_SIZE, picture->machine->lines);
    gboolean is_linear = width == LINE_BYTES;
    for (int line = top, end; line < bottom; line = end) {
        int part_end = BAL_MSX_PART_BYTES / LINE_BYTES;
        end = is_linear && line < part_end ? MIN(bottom, part_end) : bottom;
        BalTransfer lines = {
            BAL_STEP_COPY, g_bytes_new(&picture->bytes[(line - top) * width], (gsize)(end - line) * width), width,
            .target = line * LINE_BYTES + art->corner.x * picture->machine->bits_per_pixel, .is_linear = is_linear};
        g_array_append_val(transfers, lines);
    }
}

static void list_bitmap(const BalPicture *picture, GArray *transfers)
{
    guint8 lines[BAL_MSX_NAME_BYTES * BAL_CHAR_SIZE];
    for (int i = 0; i < (int)sizeof lines; i++) {
        int cell = i / BAL_CHAR_SIZE;
        int line = cell / BAL_MSX_COLUMNS * BAL_CHAR_SIZE + i % BAL_CHAR_SIZE;
        lines[i] = picture->bytes[line * BAL_MSX_COLUMNS + cell % BAL_MSX_COLUMNS];
    }
    add_copy(transfers, lines, sizeof lines, 0);
    add_copy(transfers, picture->bytes + sizeof lines, sizeof lines, BAL_MSX_COLOURS);
    BalTransfer names = {BAL_STEP_COUNT, .target = BAL_MSX_NAMES, .tstates = COUNTED * BAL_MSX_NAME_BYTES};
    g_array_append_val(transfers, names);
}

/* Its patterns are the last, since the tiles' are the first. */
static void list_whole(const BalScreenArt *art, GArray *transfers)
{
    guint8 names[BAL_MSX_NAME_BYTES];
    for (int band = 0; band < bal_count_pattern_bands(art->picture->machine); band++) {
        g_autoptr(BalPatternSet) set = bal_pattern_set_new(art, band);
        int first = BAL_PATTERN_COUNT - set->slots;
        int address = band * BAL_MSX_THIRD_BYTES + first * BAL_CHAR_SIZE;
        add_copy(transfers, set->pixels->data, set->pixels->len, address);
        add_copy(transfers, set->colours->data, set->colours->len,
                 BAL_MSX_COLOURS + (set->groups ? first / BAL_GROUP_SIZE : address));
        for (int i = 0; i < set->cells.width * set->cells.height; i++)
            names[set->cells.y * BAL_MSX_COLUMNS + i] = first + set->names[i];
    }
    add_copy(transfers, names, sizeof names, BAL_MSX_NAMES);
}

/* The search for free patterns is timed for a display that leaves only the lowest. */
static void list_part(const BalPatternSet *set, GArray *transfers)
{
    BalRect cells = set->cells;
    int count = (int)set->pixels->len / BAL_CHAR_SIZE;
    int area = cells.width * cells.height;
    GByteArray *records = g_byte_array_new();
    for (int i = 0; i < count; i++) {
        g_byte_array_append(records, &set->pixels->data[i * BAL_CHAR_SIZE], BAL_CHAR_SIZE);
        g_byte_array_append(records, &set->colours->data[set->groups ? i / BAL_GROUP_SIZE : i * BAL_CHAR_SIZE],
                            set->groups ? 1 : BAL_CHAR_SIZE);
    }
    int record = (int)records->len / count;
    int rows = set->groups ? BAL_MSX_THIRDS * BAL_THIRD_ROWS : BAL_THIRD_ROWS;
    int placing = set->groups ? count * GROUP_CELL + (set->groups + 1) * BAL_PATTERN_COUNT / BAL_GROUP_SIZE * GROUP_TRY
                              : count * (THIRD_CELL + (BAL_PATTERN_COUNT - area + count / 2 + 1) * SLOT_TRY);
    const BalTransfer parts[] = {
        {BAL_STEP_OPEN, .source = set->groups, .target = cells.y * HIGH + cells.x,
         .size = cells.height * HIGH + cells.width, .tstates = MARKS + rows * MARKED_ROW},
        {BAL_STEP_CELLS, g_byte_array_free_to_bytes(records), record,
         .target = cells.y / BAL_THIRD_ROWS * BAL_THIRD_ROWS * HIGH, .tstates = placing},
        {BAL_STEP_NAMES, g_bytes_new(set->names, area), cells.width,
         .target = BAL_MSX_NAMES + cells.y * BAL_MSX_COLUMNS + cells.x},
    };
    g_array_append_vals(transfers, parts, G_N_ELEMENTS(parts));
}

GArray *bal_msx_list_transfers(const BalProject *project, const BalScreenArt *art, gboolean as_bitmap)
{
    const BalMachine *machine = project->machine;
    gboolean is_whole = bal_screen_art_is_whole(art);
    if (as_bitmap && (!is_whole || !bal_machine_has_line_colours(machine) || art->role == BAL_SCREEN_PANEL))
        return NULL;
    GArray *transfers = g_array_new(FALSE, FALSE, sizeof(BalTransfer));
    g_array_set_clear_func(transfers, clear_transfer);
    if (machine->has_pages)
        list_lines(art, transfers);
    else if (as_bitmap)
        list_bitmap(art->picture, transfers);
    else if (is_whole)
        list_whole(art, transfers);
    else
        for (int band = 0; band < bal_count_pattern_bands(machine); band++) {
            g_autoptr(BalPatternSet) set = bal_pattern_set_new(art, band);
            if (set->slots)
                list_part(set, transfers);
        }
    return transfers;
}

typedef struct {
    const guint8 *next;
    int bits, left;
    int tstates;
} Reader;

static int read_bit(Reader *reader)
{
    if (reader->left == 0) {
        reader->bits = *reader->next++;
        reader->left = 8;
    }
    reader->tstates += BIT;
    return reader->bits >> --reader->left & 1;
}

static int read_number(Reader *reader, gboolean stops, int inverted)
{
    int number = 1;
    for (; !stops; stops = read_bit(reader))
        number = number << 1 | (read_bit(reader) ^ inverted);
    return number;
}

/* Follows a ZX0 stream as bal_vram_unpack does. */
static int time_direct(GBytes *stream, int repeat_tstates)
{
    Reader reader = {.next = g_bytes_get_data(stream, NULL)};
    for (gboolean is_literal = TRUE;; is_literal = !read_bit(&reader)) {
        gboolean has_offset = TRUE;
        if (is_literal) {
            int count = read_number(&reader, read_bit(&reader), 0);
            reader.next += count;
            reader.tstates += RUN + count * LITERAL;
            has_offset = read_bit(&reader);
        }
        if (has_offset && read_number(&reader, read_bit(&reader), 1) == HIGH)
            return reader.tstates;
        int length = read_number(&reader, has_offset ? *reader.next++ & 1 : read_bit(&reader), 0) + has_offset;
        reader.tstates += 2 * RUN + has_offset * OFFSET + length * repeat_tstates;
    }
}

static void clear_step(gpointer data)
{
    g_clear_pointer(&((BalStep *)data)->bytes, g_bytes_unref);
}

GArray *bal_steps_new(void)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(BalStep));
    g_array_set_clear_func(steps, clear_step);
    return steps;
}

static void add_step(BalStep step, int tstates, BalTransferCost *cost, GArray *steps)
{
    cost->bytes += BAL_STEP_BYTES + (step.bytes ? (int)g_bytes_get_size(step.bytes) : 0);
    cost->tstates += STEP + tstates;
    if (!steps)
        return;
    if (step.bytes)
        g_bytes_ref(step.bytes);
    g_array_append_val(steps, step);
}

/* Aims a step at `count` records from `first`, and returns the time to move them. */
static int aim(const BalPlan *plan, const BalTransfer *transfer, int first, int count, BalStep *step)
{
    gboolean is_names = transfer->kind == BAL_STEP_NAMES;
    if (!is_names && !bal_msx_has_pages(plan)) {
        step->target = transfer->target + first;
        step->size = count;
        return transfer->kind == BAL_STEP_COPY ? count * COPY_BYTE : 0;
    }
    step->target = transfer->target + first * (is_names ? BAL_MSX_COLUMNS : LINE_BYTES);
    step->size = count * HIGH + transfer->record;
    return count * (is_names ? NAME_ROW + transfer->record * NAME : LINE + transfer->record * LINE_BYTE);
}

BalTransferCost bal_transfer_cut(BalPlan *plan, const BalTransfer *transfer, BalWay way, GArray *steps)
{
    BalTransferCost cost = {0, transfer->tstates};
    if (!transfer->bytes) {
        add_step((BalStep){transfer->kind, NULL, transfer->source, transfer->target, transfer->size, 0}, 0, &cost,
                 steps);
        return cost;
    }
    const guint8 *bytes = g_bytes_get_data(transfer->bytes, NULL);
    int size = (int)g_bytes_get_size(transfer->bytes);
    if (way == BAL_WAY_DIRECT) {
        GBytes *stream = bal_plan_pack_block(plan, bytes, size, BAL_ZX0_FORMAT_2);
        int tstates = bal_msx_has_pages(plan) ? time_direct(stream, REPEAT + PAGE_REPEAT) + HIGH * PAGE_END
                                              : time_direct(stream, REPEAT);
        add_step((BalStep){BAL_STEP_UNPACK, stream, .target = transfer->target}, tstates, &cost, steps);
        return cost;
    }
    int most = transfer->kind == BAL_STEP_COPY ? BAL_MSX_BAND_BYTES : BAL_MSX_SMALL_BAND_BYTES;
    int band = way == BAL_WAY_BANDS ? most / transfer->record * transfer->record : size;
    for (int at = 0; at < size; at += band) {
        int length = MIN(band, size - at);
        g_autoptr(GBytes) plain = g_bytes_new_from_bytes(transfer->bytes, at, length);
        BalStep step = {transfer->kind, .bytes = plain};
        int tstates = aim(plan, transfer, at / transfer->record, length / transfer->record, &step);
        BalBlockCost packed =
            way == BAL_WAY_BANDS ? bal_plan_weigh_block(plan, bytes + at, length) : (BalBlockCost){length, 0};
        if (packed.bytes < length) {
            step.kind |= BAL_STEP_FETCH;
            step.bytes = bal_plan_pack_block(plan, bytes + at, length, bal_plan_get_block_format(plan));
            step.scratch = length;
            tstates += FETCH + packed.tstates;
        }
        add_step(step, tstates, &cost, steps);
    }
    return cost;
}
