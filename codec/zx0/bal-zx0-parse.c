/* The parse is a shortest path through states that are a place in the block and the last offset.
 *
 * Once a path has taken an offset, its steps are forced until its last copy there: it copies where the bytes match at
 * that offset, and spells literals where they do not. So a path need only remember the step that brought its offset,
 * and memory is linear.
 *
 * Following every offset takes quadratic time, which a small block can afford. In a large one, an offset is taken up
 * when two bytes match at it, and dropped when it has fallen too far behind. */
#include "bal-zx0-parse.h"

enum { MOST_OFFSET = 255 * BAL_ZX0_OFFSET_UNIT, UNREACHED = G_MAXINT / 2, PAIRS = 0x10000 };

/* Blocks up to this size, and so all rooms, follow every offset. */
enum { MOST_EXHAUSTIVE = 4096 };

/* For larger ones: how many lengths of a match are tried one by one, and the bits of grace that an offset has beyond
 * the price of naming it again. */
enum { LENGTHS_TRIED = 32, GRACE_BITS = 4 };

/* How many earlier places of a pair of bytes are taken up, and how far into a run they may lie. The pairs of long runs
 * would crowd out the useful places. */
typedef struct {
    int places, run_depth;
} Effort;

static const Effort usual_effort = {192, 32}, greater_effort = {1024, G_MAXINT};

/* A block of up to a Spectrum's screen that packs to a size in this range is mostly runs, and a byte or two is a large
 * share of it. So it is parsed again, with the greater effort. */
enum { MOST_RETRIED = 6912, LEAST_RETRIED_BITS = 8 * 100, MOST_RETRIED_BITS = 8 * 500 };

/* A way to store the bytes up to some place. Its last new offset copied those from `start` to `end`; both are 0 if it
 * still has the offset that a stream begins with. Its last copy ended at `copy_end`, and literals follow that. */
typedef struct {
    int bits, offset;
    int start, end, copy_end;
} Path;

/* The cheapest paths that leave one offset as the last. */
typedef struct {
    Path copy;     /* ends in the latest match */
    Path literals; /* ends where that match began */
    int matched;   /* the length of that match */
    gboolean is_followed;
} Track;

typedef struct {
    int length, bits; /* with all that comes before, but not the offset */
} NewCopy;

typedef struct {
    const guint8 *bytes;
    gboolean is_exhaustive;
    Effort effort;
    Track *tracks; /* for each offset */
    int *followed; /* offsets */
    int followed_count;
    Path *best;       /* for each end */
    Path *heads;      /* the paths that literals may best follow, from the earliest and cheapest */
    int head_count;   /* of those */
    NewCopy *news;    /* for the present end and each longest match: the cheapest with a new offset */
    int known_length; /* how much of that is filled in */
    int *latest;      /* for each byte, or in a large block each pair: where it last ended, or 0 */
    int *earlier;     /* for each end: where the same ended before that, or 0 */
} Parse;

static inline gboolean matches(const guint8 *bytes, int end, int offset)
{
    return offset < end && bytes[end - 1] == bytes[end - 1 - offset];
}

static inline int count_bits_with_literals(const Path *path, int end)
{
    int length = end - path->copy_end;
    return path->bits + 1 + bal_gamma_count_bits(length) + 8 * length;
}

static inline NewCopy choose_length(const Parse *parse, int end, NewCopy shorter, int length)
{
    int bits = parse->best[end - length].bits + bal_gamma_count_bits(length - 1);
    return bits <= shorter.bits ? (NewCopy){length, bits} : shorter;
}

static NewCopy find_new_copy(Parse *parse, int end, int longest)
{
    int tried = parse->is_exhaustive ? longest : MIN(longest, LENGTHS_TRIED);
    for (int known = parse->known_length; known < tried; parse->known_length = ++known)
        parse->news[known + 1] = choose_length(parse, end, parse->news[known], known + 1);
    if (tried == longest)
        return parse->news[longest];
    /* Besides the whole match, the likeliest length is the longest whose number has one digit less. */
    NewCopy shorter = choose_length(parse, end, parse->news[tried], 1 << bal_gamma_count_digits(longest - 1));
    return choose_length(parse, end, shorter, longest);
}

/* The byte before `end` matches at the track's offset. Returns the bits of its copy. */
G_ALWAYS_INLINE static inline int extend_track(Parse *parse, Track *track, int end, int offset)
{
    int matched = track->matched = track->copy.copy_end == end - 1 ? track->matched + 1 : 1;
    if (matched == 1) {
        track->literals = track->copy;
        track->literals.bits = count_bits_with_literals(&track->copy, end - 1);
    }
    int bits = track->literals.bits + 1 + bal_gamma_count_bits(matched);
    NewCopy anew = matched <= parse->known_length ? parse->news[matched] : find_new_copy(parse, end, matched);
    anew.bits += bal_zx0_count_offset_bits(offset);
    track->copy = anew.bits < bits ? (Path){anew.bits, offset, end - anew.length, end, end}
                                   : (Path){bits, offset, track->literals.start, track->literals.end, end};
    return MIN(anew.bits, bits);
}

/* Returns the cheapest path that ends in a copy, or NULL. */
static const Path *extend_all(Parse *parse, int end)
{
    int *latest = &parse->latest[parse->bytes[end - 1]];
    const Path *cheapest = NULL;
    int least = UNREACHED;
    for (int place = parse->earlier[end] = *latest; place; place = parse->earlier[place]) {
        Track *track = &parse->tracks[end - place];
        int bits = extend_track(parse, track, end, end - place);
        cheapest = bits < least ? &track->copy : cheapest;
        least = MIN(bits, least);
    }
    *latest = end;
    return cheapest;
}

/* Makes a track ready to be extended to `end`. */
static void follow(Parse *parse, int end, int offset)
{
    Track *track = &parse->tracks[offset];
    if (track->is_followed)
        return;
    int matched = 0;
    while (matches(parse->bytes, end - 1 - matched, offset))
        matched++;
    *track = (Track){{UNREACHED, .copy_end = end - 1}, {.bits = UNREACHED}, matched, TRUE};
    parse->followed[parse->followed_count++] = offset;
}

static void follow_pair(Parse *parse, int end)
{
    const Track *run = &parse->tracks[1];
    if (matches(parse->bytes, end, 1) && run->copy.copy_end == end - 1 && run->matched >= parse->effort.run_depth)
        return;
    int *latest = &parse->latest[parse->bytes[end - 2] << 8 | parse->bytes[end - 1]];
    int place = parse->earlier[end] = *latest;
    *latest = end;
    for (int tried = 0; place && end - place <= MOST_OFFSET && tried < parse->effort.places; tried++) {
        follow(parse, end, end - place);
        place = parse->earlier[place];
    }
}

/* As extend_all(), and drops the laggards. A match that lags is still followed: it may yet outlast the others. */
static const Path *extend_followed(Parse *parse, int end)
{
    if (end > 1)
        follow_pair(parse, end);
    const Path *cheapest = NULL;
    int least = UNREACHED;
    int kept = 0;
    for (int i = 0; i < parse->followed_count; i++) {
        int offset = parse->followed[i];
        Track *track = &parse->tracks[offset];
        if (matches(parse->bytes, end, offset)) {
            int bits = extend_track(parse, track, end, offset);
            cheapest = bits < least ? &track->copy : cheapest;
            least = MIN(bits, least);
        } else if (track->copy.copy_end < end - 1 &&
                   count_bits_with_literals(&track->copy, end - 1) >
                       parse->best[end - 1].bits + bal_zx0_count_offset_bits(offset) + GRACE_BITS) {
            track->is_followed = FALSE;
            continue;
        }
        parse->followed[kept++] = offset;
    }
    parse->followed_count = kept;
    return cheapest;
}

static inline int count_bits_less_bytes(const Path *path)
{
    return path->bits - 8 * path->copy_end;
}

/* An earlier head has the longer length to store, so it is kept only while it is the cheaper without that. */
static void settle(Parse *parse, int end, const Path *copy)
{
    Path best = copy ? *copy : (Path){.bits = UNREACHED};
    const Path *heads = parse->heads;
    for (int i = 0; i < parse->head_count && count_bits_less_bytes(&heads[i]) + 8 * end < best.bits; i++)
        if (count_bits_with_literals(&heads[i], end) < best.bits) {
            best = heads[i];
            best.bits = count_bits_with_literals(&heads[i], end);
        }
    parse->best[end] = best;
    while (copy && parse->head_count &&
           count_bits_less_bytes(&heads[parse->head_count - 1]) >= count_bits_less_bytes(copy))
        parse->head_count--;
    if (copy)
        parse->heads[parse->head_count++] = *copy;
}

static void add_step(GArray *steps, BalZx0Step step)
{
    if (step.length > 0)
        g_array_append_val(steps, step);
}

static GArray *retrace(const Parse *parse, int size)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(BalZx0Step));
    for (int end = size; end > 0;) {
        const Path *path = &parse->best[end];
        add_step(steps, (BalZx0Step){BAL_ZX0_LITERALS, end - path->copy_end, path->offset});
        for (end = path->copy_end; end > path->end;) {
            gboolean copies = matches(parse->bytes, end, path->offset);
            BalZx0Step step = {copies ? BAL_ZX0_LAST_OFFSET : BAL_ZX0_LITERALS, 0, path->offset};
            for (; end > path->end && matches(parse->bytes, end, path->offset) == copies; end--)
                step.length++;
            add_step(steps, step);
        }
        add_step(steps, (BalZx0Step){BAL_ZX0_NEW_OFFSET, path->end - path->start, path->offset});
        end = path->start;
    }
    return steps;
}

static GArray *find_steps(const guint8 *bytes, int size, Effort effort, int *bits)
{
    gboolean is_exhaustive = size <= MOST_EXHAUSTIVE;
    int track_count = MIN(size, MOST_OFFSET) + 1;
    g_autofree Track *tracks = g_new0(Track, track_count);
    g_autofree int *followed = g_new(int, size);
    g_autofree Path *best = g_new0(Path, size + 1);
    g_autofree Path *heads = g_new(Path, size + 1);
    g_autofree NewCopy *news = g_new0(NewCopy, size + 1);
    g_autofree int *latest = g_new0(int, is_exhaustive ? G_MAXUINT8 + 1 : PAIRS);
    g_autofree int *earlier = g_new(int, size + 1);
    Parse parse = {bytes, is_exhaustive, effort, tracks, followed, 0, best, heads, 1, news, 1, latest, earlier};

    for (int offset = 0; offset < track_count; offset++)
        tracks[offset].copy.bits = UNREACHED;
    news[1] = (NewCopy){1, UNREACHED}; /* a new offset copies at least two bytes */
    follow(&parse, 1, 1);
    heads[0] = tracks[1].copy = (Path){.bits = -1, .offset = 1}; /* the first literals have no bit before them */
    for (int end = 1; end <= size; end++) {
        parse.known_length = 1;
        settle(&parse, end, is_exhaustive ? extend_all(&parse, end) : extend_followed(&parse, end));
    }
    *bits = best[size].bits;
    return retrace(&parse, size);
}

GArray *bal_zx0_parse(const guint8 *bytes, int size)
{
    int bits = 0;
    GArray *steps = find_steps(bytes, size, usual_effort, &bits);
    if (size <= MOST_EXHAUSTIVE || size > MOST_RETRIED || bits < LEAST_RETRIED_BITS || bits > MOST_RETRIED_BITS)
        return steps;
    g_array_unref(steps);
    return find_steps(bytes, size, greater_effort, &bits);
}
