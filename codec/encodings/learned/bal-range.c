#include "bal-range.h"

static void carry(int *sums, int count)
{
    for (int bit = count - 1; bit > 0; bit--) {
        sums[bit - 1] += sums[bit] >> 1;
        sums[bit] &= 1;
    }
}

void bal_range_finish(const BalModelPass *pass, GByteArray *stream)
{
    g_array_set_size(pass->sums, pass->bits);
    int *sums = (int *)pass->sums->data;
    carry(sums, pass->bits);

    /* The bits of the last, partial byte can go if some value in range stays in range whatever they are. */
    int loose = pass->bits < 8 ? 0 : pass->bits % 8;
    int tail = 0;
    for (int bit = pass->bits - loose; bit < pass->bits; bit++)
        tail = tail << 1 | sums[bit];
    int rise = tail ? (1 << loose) - tail : 0;
    int kept = pass->bits;
    if (rise + (1 << loose) <= pass->range) {
        sums[pass->bits - 1] += rise;
        carry(sums, pass->bits);
        kept -= loose;
    }
    BalBitWriter writer = {.stream = stream};
    for (int bit = 0; bit < kept; bit++)
        bal_bits_put(&writer, sums[bit]);
}
