#include "bal-msx-files.h"
#include "msx/bal-msx-vram.h"

#include <string.h>

enum { START_AT = 1, LAST_AT = 3, RECORD_BYTES = 128 };

BalVram *bal_bsave_read(const BalSource *source)
{
    if (source->size < BAL_BSAVE_BYTES || source->data[0] != BAL_BSAVE_MARK)
        return NULL;
    int start = bal_read_u16(source->data + START_AT);
    int claimed = bal_read_u16(source->data + LAST_AT) + 1 - start;
    int held = (int)source->size - BAL_BSAVE_BYTES;

    /* Whole records are either a file that a disk has padded, or bare lines whose first two pixels look like the mark.
     */
    gboolean is_whole_records = source->size % RECORD_BYTES == 0;
    if (is_whole_records && (claimed > held + 1 || claimed <= held - RECORD_BYTES))
        return NULL;

    BalVram *vram = g_new0(BalVram, 1);
    vram->start = start;
    vram->end = MIN(start + (is_whole_records ? CLAMP(claimed, 0, held) : held), (int)sizeof vram->bytes);
    memcpy(vram->bytes + start, source->data + BAL_BSAVE_BYTES, vram->end - start);
    return vram;
}
