#include "bal-range.h"

static void carry(int *sums, int count)
{
    for (int bit = count - 1; bit > 0; bit--) {
        sums[bit - 1] += sums[bit] >> 1;
        sums[bit] &= 1;
    }
}

void bal_range_finish(const BalRange *range, GByteArray *stream)
{
    g_array_set_size(range->sums, range->bits);
    int *sums = (int *)range->sums->data;
    carry(sums, range->bits);

    /* The bits of the last, partial byte can go if some value in range stays in range whatever they are. */
    int loose = range->bits < 8 ? 0 : range->bits % 8;
    int tail = 0;
    for (int bit = range->bits - loose; bit < range->bits; bit++)
        tail = tail << 1 | sums[bit];
    int rise = tail ? (1 << loose) - tail : 0;
    int kept = range->bits;
    if (rise + (1 << loose) <= range->width) {
        sums[range->bits - 1] += rise;
        carry(sums, range->bits);
        kept -= loose;
    }
    BalBitWriter writer = {.stream = stream};
    for (int bit = 0; bit < kept; bit++)
        bal_bits_put(&writer, sums[bit]);
}
