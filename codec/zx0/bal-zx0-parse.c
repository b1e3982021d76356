/* The parse is a shortest path through states that are a place in the block and the last offset.
 *
 * Once a path has taken an offset, its steps are forced until it takes another: it copies where the bytes match at that
 * offset, and spells literals where they do not. So a path need only remember the step that brought its offset, and
 * memory is linear.
 *
 * Following every offset takes quadratic time, which a small block can afford. In a large one, an offset is taken up
 * when two bytes match at it, and dropped when it has fallen too far behind. */
#include "bal-zx0-parse.h"

enum { MOST_OFFSET = 255 * BAL_ZX0_OFFSET_UNIT, UNREACHED = G_MAXINT / 2, PAIRS = 0x10000 };

/* Blocks up to this size, and so all rooms, follow every offset. */
enum { MOST_EXHAUSTIVE = 4096 };

/* For larger ones: how many earlier places of a pair of bytes are taken up, how many lengths of a match are tried one
 * by one, and the bits of grace that an offset has beyond the price of naming it again. */
enum { PLACES_TRIED = 128, LENGTHS_TRIED = 32, GRACE_BITS = 4 };

/* A block of up to a Spectrum's screen that packs to a size in this range is mostly runs, whose pairs crowd out the
 * useful places; and a byte or two is a large share of it. So it is parsed again, with more places. */
enum { MOST_RETRIED = 6912, LEAST_RETRIED_BITS = 8 * 100, MOST_RETRIED_BITS = 8 * 500, PLACES_RETRIED = 1024 };

/* A way to store the bytes up to some place. Its last new offset copied those from `start` to `end`; both are 0 if it
 * still has the offset that a stream begins with. */
typedef struct {
    int bits, offset;
    int start, end;
} Path;

/* The cheapest paths that leave one offset as the last. */
typedef struct {
    Path copy; /* the latest that ends in a copy */
    int copy_end;
    Path literals; /* the latest that ends in literals */
    int matched;   /* bytes, up to the present one */
    gboolean is_followed;
} Track;

typedef struct {
    const guint8 *bytes;
    gboolean is_exhaustive;
    int places_tried;
    Track *tracks; /* for each offset */
    int *followed; /* offsets */
    int followed_count;
    Path *best;      /* for each end */
    int *new_length; /* for the present end and each longest match: the cheapest length for a new offset */
    int new_lengths; /* how much of that is filled in */
    int *pair_end;   /* for each pair of bytes: where it last ended, or 0 */
    int *earlier;    /* for each end: where its pair ended before that, or 0 */
} Parse;

static inline gboolean matches(const guint8 *bytes, int end, int offset)
{
    return offset < end && bytes[end - 1] == bytes[end - 1 - offset];
}

static inline int count_bits_with_length(const Parse *parse, int end, int length)
{
    return parse->best[end - length].bits + bal_gamma_count_bits(length - 1);
}

static inline int choose_length(const Parse *parse, int end, int shorter, int longer)
{
    return count_bits_with_length(parse, end, longer) <= count_bits_with_length(parse, end, shorter) ? longer : shorter;
}

static int find_new_length(Parse *parse, int end, int longest)
{
    int tried = parse->is_exhaustive ? longest : MIN(longest, LENGTHS_TRIED);
    for (; parse->new_lengths < tried; parse->new_lengths++) {
        int length = parse->new_lengths + 1;
        parse->new_length[length] = choose_length(parse, end, length > 2 ? parse->new_length[length - 1] : 2, length);
    }
    if (tried == longest)
        return parse->new_length[longest];
    /* Besides the whole match, the likeliest length is the longest whose number has one digit less. */
    int shorter = choose_length(parse, end, parse->new_length[tried], 1 << bal_gamma_count_digits(longest - 1));
    return choose_length(parse, end, shorter, longest);
}

static inline void offer(Parse *parse, int end, const Path *path)
{
    if (path->bits < parse->best[end].bits)
        parse->best[end] = *path;
}

static inline void extend_track(Parse *parse, int end, int offset)
{
    Track *track = &parse->tracks[offset];
    if (!matches(parse->bytes, end, offset)) {
        int length = end - track->copy_end;
        track->matched = 0;
        if (track->copy.bits < UNREACHED) {
            track->literals = track->copy;
            track->literals.bits += 1 + bal_gamma_count_bits(length) + 8 * length;
            offer(parse, end, &track->literals);
        }
        return;
    }

    Path path = track->literals;
    path.bits += 1 + bal_gamma_count_bits(++track->matched);
    if (track->matched > 1) {
        int length = find_new_length(parse, end, track->matched);
        int anew = count_bits_with_length(parse, end, length) + bal_zx0_count_offset_bits(offset);
        if (anew < path.bits)
            path = (Path){anew, offset, end - length, end};
    }
    if (path.bits < UNREACHED) {
        track->copy = path;
        track->copy_end = end;
        offer(parse, end, &path);
    }
}

/* Makes a track ready to be extended to `end`. */
static void follow(Parse *parse, int end, int offset)
{
    Track *track = &parse->tracks[offset];
    if (track->is_followed)
        return;
    *track = (Track){.copy.bits = UNREACHED, .literals.bits = UNREACHED, .is_followed = TRUE};
    while (matches(parse->bytes, end - 1 - track->matched, offset))
        track->matched++;
    parse->followed[parse->followed_count++] = offset;
}

static void follow_pair(Parse *parse, int end)
{
    int *latest = &parse->pair_end[parse->bytes[end - 2] << 8 | parse->bytes[end - 1]];
    int place = parse->earlier[end] = *latest;
    *latest = end;
    for (int tried = 0; place && end - place <= MOST_OFFSET && tried < parse->places_tried; tried++) {
        follow(parse, end, end - place);
        place = parse->earlier[place];
    }
}

static void drop_laggards(Parse *parse, int end)
{
    int kept = 0;
    for (int i = 0; i < parse->followed_count; i++) {
        int offset = parse->followed[i];
        Track *track = &parse->tracks[offset];
        int bits = track->matched ? track->copy.bits : track->literals.bits;
        /* A match that lags is still followed: it may yet outlast the others. */
        track->is_followed =
            track->matched > 1 || bits <= parse->best[end].bits + bal_zx0_count_offset_bits(offset) + GRACE_BITS;
        if (track->is_followed)
            parse->followed[kept++] = offset;
    }
    parse->followed_count = kept;
}

static GArray *retrace(const Parse *parse, int end)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(BalZx0Step));
    while (end > 0) {
        const Path *path = &parse->best[end];
        while (end > path->end) {
            gboolean copies = matches(parse->bytes, end, path->offset);
            BalZx0Step step = {copies ? BAL_ZX0_LAST_OFFSET : BAL_ZX0_LITERALS, 0, path->offset};
            for (; end > path->end && matches(parse->bytes, end, path->offset) == copies; end--)
                step.length++;
            g_array_append_val(steps, step);
        }
        BalZx0Step step = {BAL_ZX0_NEW_OFFSET, path->end - path->start, path->offset};
        if (step.length > 0)
            g_array_append_val(steps, step);
        end = path->start;
    }
    return steps;
}

static GArray *find_steps(const guint8 *bytes, int size, int places_tried, int *bits)
{
    gboolean is_exhaustive = size <= MOST_EXHAUSTIVE;
    g_autofree Track *tracks = g_new0(Track, MIN(size, MOST_OFFSET) + 1);
    g_autofree int *followed = g_new(int, size);
    g_autofree Path *best = g_new0(Path, size + 1);
    g_autofree int *new_length = g_new0(int, size + 1);
    g_autofree int *pair_end = is_exhaustive ? NULL : g_new0(int, PAIRS);
    g_autofree int *earlier = is_exhaustive ? NULL : g_new0(int, size + 1);
    Parse parse = {bytes, is_exhaustive, places_tried, tracks, followed, 0, best, new_length, 0, pair_end, earlier};

    follow(&parse, 1, 1);
    tracks[1].copy = (Path){.bits = -1, .offset = 1}; /* the first literals have no bit before them */
    for (int end = 1; end <= size; end++) {
        best[end].bits = UNREACHED;
        parse.new_lengths = 1;
        if (is_exhaustive)
            follow(&parse, end, end);
        else if (end > 1)
            follow_pair(&parse, end);
        for (int i = 0; i < parse.followed_count; i++)
            extend_track(&parse, end, followed[i]);
        if (!is_exhaustive)
            drop_laggards(&parse, end);
    }
    *bits = best[size].bits;
    return retrace(&parse, size);
}

GArray *bal_zx0_parse(const guint8 *bytes, int size)
{
    int bits = 0;
    GArray *steps = find_steps(bytes, size, PLACES_TRIED, &bits);
    if (size <= MOST_EXHAUSTIVE || size > MOST_RETRIED || bits < LEAST_RETRIED_BITS || bits > MOST_RETRIED_BITS)
        return steps;
    g_array_unref(steps);
    return find_steps(bytes, size, PLACES_RETRIED, &bits);
}
