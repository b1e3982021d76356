/* Runs that hold codes besides tiles: for gaps, for repeats, and for patterns from a dictionary. */
#include "bal-codec-z80.h"
#include "bal-cover.h"
#include "bal-dictionary.h"

#include <string.h>

/* An encoding's variant. */
enum { ACROSS = 1, DOWNWARDS = 2, MIXED = ACROSS | DOWNWARDS, GAPS = 4, REPEATS = 8, PATTERNS = 16 };
enum { CODE_PATTERN = 251, CODE_GAP, CODE_REPEAT };
enum { LONGEST_LINE = 254, RUN_OVERHEAD = 3, REPEAT_BYTES = 3, IMPOSSIBLE = 1 << 20, SAMPLE_CELLS = 16 * 1024 };

static gboolean has(const BalCoder *coder, int feature)
{
    return (coder->encoding->variant & feature) == feature;
}

static int find_first_code(const BalCoder *coder)
{
    return has(coder, PATTERNS) ? CODE_PATTERN : has(coder, GAPS) ? CODE_GAP : CODE_REPEAT;
}

/* The cheapest way on from one cell of a line. */
typedef struct {
    int inside, outside; /* bytes to the end of the line, within a run that takes this cell and between runs */
    guint8 code[3];
    int code_bytes, cells;
    int pattern;
} Step;

typedef struct {
    const BalCoder *coder;
    const BalGrid *grid;
    BalDictionary *tally; /* where set, its patterns are credited with what they save */
    GByteArray *stream;
} Writer;

typedef struct {
    guint8 tiles[LONGEST_LINE], needed[LONGEST_LINE];
    int length;
    Step steps[LONGEST_LINE + 1];
} Line;

static void consider(Line *line, int at, Step step)
{
    const Step *after = &line->steps[at + step.cells];
    step.inside = step.code_bytes + MIN(after->inside, after->outside);
    if (step.inside < line->steps[at].inside)
        line->steps[at] = step;
}

static void consider_patterns(Line *line, int at, const BalDictionary *dictionary)
{
    for (int id = bal_dictionary_find(dictionary, line->tiles + at); id; id = dictionary->patterns[id].next) {
        const BalPattern *pattern = &dictionary->patterns[id];
        if (at + pattern->length <= line->length && memcmp(pattern->tiles, line->tiles + at, pattern->length) == 0)
            consider(line, at,
                     (Step){.code = {CODE_PATTERN, id}, .code_bytes = 2, .cells = pattern->length, .pattern = id});
    }
}

static void plan_line(const Writer *writer, Line *line)
{
    const BalCoder *coder = writer->coder;
    line->steps[line->length] = (Step){.inside = IMPOSSIBLE};
    for (int at = line->length - 1, repeated = 0; at >= 0; at--) {
        guint8 tile = line->tiles[at];
        Step *step = &line->steps[at];
        *step = (Step){.inside = IMPOSSIBLE};
        repeated = at + 1 < line->length && line->tiles[at + 1] == tile ? repeated + 1 : 1;

        if (has(coder, GAPS) && !line->needed[at])
            consider(line, at, (Step){.code = {CODE_GAP}, .code_bytes = 1, .cells = 1});
        if (tile < find_first_code(coder))
            consider(line, at, (Step){.code = {tile}, .code_bytes = 1, .cells = 1});
        gboolean may_draw = !writer->grid->drawn || tile < find_first_code(coder);
        if (has(coder, REPEATS) && may_draw && repeated > REPEAT_BYTES)
            consider(line, at,
                     (Step){.code = {CODE_REPEAT, repeated, tile}, .code_bytes = REPEAT_BYTES, .cells = repeated});
        if (coder->learned && line->length - at >= BAL_SHORTEST_PATTERN)
            consider_patterns(line, at, coder->learned);
        step->outside = MIN(step->inside + RUN_OVERHEAD, line->needed[at] ? IMPOSSIBLE : step[1].outside);
    }
}

/* What a pattern's step saves over spelling its tiles, or over a repeat where they are all alike. */
static int count_saving(const BalCoder *coder, const guint8 *tiles, const Step *step)
{
    gboolean repeats = has(coder, REPEATS) && memcmp(tiles, tiles + 1, step->cells - 1) == 0;
    return (repeats ? REPEAT_BYTES : step->cells) - step->code_bytes;
}

static void put_line(const Writer *writer, const Line *line, int first, int stride)
{
    for (int at = 0; at < line->length;) {
        const Step *step = &line->steps[at];
        if (!line->needed[at] && step->outside == step[1].outside) {
            at++;
            continue;
        }
        bal_sparse_put_place(writer->coder, first + at * stride, writer->stream);
        do {
            g_byte_array_append(writer->stream, step->code, step->code_bytes);
            if (writer->tally && step->pattern)
                writer->tally->patterns[step->pattern].saving += count_saving(writer->coder, line->tiles + at, step);
            at += step->cells;
            step = &line->steps[at];
        } while (step->inside < step->outside);
        bal_stream_put(writer->stream, BAL_SPARSE_END);
    }
}

static void put_lines(const Writer *writer, const guint8 *needed, BalAxis axis)
{
    const BalShape *shape = &writer->coder->shape;
    int stride = axis == BAL_ACROSS ? 1 : shape->width;
    Line line;
    line.length = axis == BAL_ACROSS ? shape->width : shape->height;
    for (int number = 0; number < bal_shape_count_cells(shape) / line.length; number++) {
        int first = axis == BAL_ACROSS ? number * shape->width : number;
        gboolean any = FALSE;
        for (int at = 0; at < line.length; at++) {
            line.tiles[at] = writer->grid->cells[first + at * stride];
            line.needed[at] = needed[first + at * stride];
            any |= line.needed[at];
        }
        if (any) {
            plan_line(writer, &line);
            put_line(writer, &line, first, stride);
        }
    }
}

/* Horizontal runs store at least the cells of `across`, and vertical ones those of `downwards`. */
static void put_room(const Writer *writer, const guint8 *across, const guint8 *downwards)
{
    GByteArray *stream = writer->stream;
    int count = bal_shape_count_cells(&writer->coder->shape);
    put_lines(writer, across, BAL_ACROSS);
    if (has(writer->coder, MIXED) && memchr(downwards, TRUE, count)) {
        if (stream->len == 0) {
            bal_sparse_put_place(writer->coder, 0, stream);
            bal_stream_put(stream, BAL_SPARSE_END);
        }
        stream->data[stream->len - 1] = BAL_SPARSE_TURN;
    }
    put_lines(writer, downwards, BAL_DOWNWARDS);
    bal_stream_put(stream, BAL_SPARSE_END);
}

/* Mixed runs take the best of three splits: all across, all downwards, and the one that is best without codes. */
static void write_room(const Writer *writer)
{
    const BalCoder *coder = writer->coder;
    int count = bal_shape_count_cells(&coder->shape);
    g_autofree guint8 *planes = g_malloc0_n(4, count);
    guint8 *none = planes;
    guint8 *needed = planes + count;
    guint8 *across = planes + 2 * count;
    guint8 *downwards = planes + 3 * count;
    const guint8 *const splits[][2] = {{needed, none}, {none, needed}, {across, downwards}};
    for (int cell = 0; cell < count; cell++)
        needed[cell] = bal_coder_must_store(coder, writer->grid, cell);

    int best = has(coder, ACROSS) ? 0 : 1;
    if (has(coder, MIXED)) {
        gboolean may_bridge =
            has(coder, GAPS) || bal_sparse_may_bridge(coder, writer->grid, find_first_code(coder) - 1);
        bal_cover_solve(&(BalCoverProblem){coder->shape.width, coder->shape.height, needed, may_bridge, RUN_OVERHEAD},
                        across, downwards);
        for (int cell = 0; cell < count; cell++) {
            across[cell] &= needed[cell];
            downwards[cell] &= needed[cell] & !across[cell];
        }
        for (guint split = 0, least = G_MAXUINT; split < G_N_ELEMENTS(splits); split++) {
            g_autoptr(GByteArray) trial = g_byte_array_new();
            put_room(&(Writer){coder, writer->grid, NULL, trial}, splits[split][0], splits[split][1]);
            best = trial->len < least ? (int)split : best;
            least = MIN(least, trial->len);
        }
    }
    put_room(writer, splits[best][0], splits[best][1]);
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    if (!bal_sparse_check(coder, grid, find_first_code(coder) - 1, error))
        return FALSE;
    write_room(&(Writer){coder, grid, NULL, stream});
    return TRUE;
}

static void learn_patterns(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    int stride = (count * bal_shape_count_cells(&coder->shape) - 1) / SAMPLE_CELLS + 1;
    BalDictionary *dictionary = coder->learned = g_new0(BalDictionary, 1);
    bal_dictionary_propose(dictionary, coder, grids, count, stride, has(coder, ACROSS), has(coder, DOWNWARDS));
    for (int round = 0; round < 2; round++) {
        for (int id = 1; id <= dictionary->count; id++)
            dictionary->patterns[id].saving = -dictionary->patterns[id].length - 1;
        for (int grid = 0; grid < count && !g_cancellable_is_cancelled(cancellable); grid += stride) {
            g_autoptr(GByteArray) stream = g_byte_array_new();
            if (bal_sparse_check(coder, &grids[grid], find_first_code(coder) - 1, NULL))
                write_room(&(Writer){coder, &grids[grid], dictionary, stream});
        }
        bal_dictionary_prune(dictionary, BAL_MOST_PATTERNS);
    }
    bal_dictionary_store(dictionary, coder->tables);
    /* The routine names the table even when it has no use for it. */
    if (dictionary->count == 0)
        bal_stream_put(coder->tables, 0);
}

static void train(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    bal_symbols_set(coder->symbols, "BAL_ACROSS", has(coder, ACROSS));
    bal_symbols_set(coder->symbols, "BAL_DOWNWARDS", has(coder, DOWNWARDS));
    bal_symbols_set(coder->symbols, "BAL_GAPS", has(coder, GAPS));
    bal_symbols_set(coder->symbols, "BAL_REPEATS", has(coder, REPEATS));
    bal_symbols_set(coder->symbols, "BAL_PATTERNS", has(coder, PATTERNS));
    bal_symbols_set(coder->symbols, "BAL_FIRST_CODE", find_first_code(coder));
    if (has(coder, PATTERNS))
        learn_patterns(coder, grids, count, cancellable);
}

/* Returns the code that ends the run. */
static int read_run(BalRunReader *reader, int stride, guint8 *cells)
{
    const BalCoder *coder = reader->coder;
    int sorting = 39 + (has(coder, GAPS) ? 14 : 0) + (has(coder, REPEATS | PATTERNS) ? 7 : 0);
    for (;;) {
        int code = *reader->next++;
        if (code >= BAL_SPARSE_TURN) {
            reader->tstates += 45;
            return code;
        }
        if (code < find_first_code(coder) || code == CODE_GAP) {
            if (code < find_first_code(coder))
                cells[reader->cell] = code;
            reader->cell += stride;
            reader->tstates += code < find_first_code(coder) ? 50 : 69;
        } else if (code == CODE_REPEAT) {
            for (int i = 0; i < reader->next[0]; i++, reader->cell += stride)
                cells[reader->cell] = reader->next[1];
            reader->tstates += sorting + 26 + 49 * reader->next[0];
            reader->next += 2;
        } else {
            int id = *reader->next++;
            const BalPattern *pattern = &((const BalDictionary *)coder->learned)->patterns[id];
            for (int i = 0; i < pattern->length; i++, reader->cell += stride)
                cells[reader->cell] = pattern->tiles[i];
            reader->tstates += sorting + 88 + 40 * id + 55 * pattern->length;
        }
    }
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalRunReader reader = {.coder = coder, .next = stream};
    for (gboolean across = has(coder, ACROSS); bal_sparse_locate(&reader);) {
        reader.tstates += across ? 36 : 29;
        if (read_run(&reader, across ? 1 : coder->shape.width, cells) == BAL_SPARSE_TURN)
            across = FALSE;
    }
    return reader.tstates;
}

#define CODED(encoding_name, features)                                                                      \
    {                                                                                                       \
        .name = (encoding_name), .sparse = TRUE, .learns = (features)&PATTERNS, .variant = (features),      \
        .pieces = {{&bal_z80_coded, NULL}, {&bal_z80_sparse_locate, ""}}, .train = train, .encode = encode, \
        .decode = decode                                                                                    \
    }

const BalEncoding bal_gaps_encoding = CODED("gaps", ACROSS | GAPS);
const BalEncoding bal_repeats_encoding = CODED("repeats", ACROSS | REPEATS);
const BalEncoding bal_patterns_encoding = CODED("patterns", ACROSS | PATTERNS);
const BalEncoding bal_vertical_patterns_encoding = CODED("vertical-patterns", DOWNWARDS | PATTERNS);
const BalEncoding bal_mixed_gaps_encoding = CODED("mixed-gaps", MIXED | GAPS);
const BalEncoding bal_mixed_repeats_encoding = CODED("mixed-repeats", MIXED | REPEATS);
const BalEncoding bal_mixed_patterns_encoding = CODED("mixed-patterns", MIXED | PATTERNS);
const BalEncoding bal_mixed_all_encoding = CODED("mixed-all", MIXED | GAPS | REPEATS | PATTERNS);
