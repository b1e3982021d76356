/* What may stand before the cells of a binary map. */
#include "bal-mappy.h"

enum { MOST_LAYERS = 8, DEFAULT_BYTES = 4, BSAVE_MARK = 0xfe, BSAVE_HEADER_BYTES = 7, PLUS3_HEADER_BYTES = 128 };

gint64 bal_map_read_number(const guint8 *bytes, int length)
{
    if (length == 1)
        return bytes[0];
    return length == 2 ? (gint16)bal_read_u16(bytes)
                       : (gint32)(bal_read_u16(bytes) | (guint32)bal_read_u16(bytes + 2) << 16);
}

/* Whether all of it is small numbers of four bytes, as in a map of Mappy's default form that has lost its end. */
static gboolean is_all_long_numbers(const BalSource *source)
{
    for (gsize at = 0; at + DEFAULT_BYTES <= source->size; at += DEFAULT_BYTES)
        if (ABS(bal_map_read_number(source->data + at, DEFAULT_BYTES)) > G_MAXUINT16)
            return FALSE;
    return TRUE;
}

/* Mappy's default is a width, a height and the cells of each layer, all of four bytes. Its users may choose fewer. */
gboolean bal_map_find_header(const BalSource *source, BalMapHeader *header)
{
    for (int field = DEFAULT_BYTES; field >= 2 && source->size > (gsize)2 * DEFAULT_BYTES; field /= 2) {
        gint64 width = bal_map_read_number(source->data, field);
        gint64 height = bal_map_read_number(source->data + field, field);
        if (MIN(width, height) < 1 || MAX(width, height) > G_MAXINT16 || width * height == 1)
            continue;
        gint64 left = (gint64)source->size - (gint64)2 * field;
        gint64 each = left % (width * height) ? 0 : left / (width * height);
        *header = (BalMapHeader){{(int)width, (int)height}, 2 * field, (int)MIN(each, DEFAULT_BYTES), 1};
        if (each == 1 || each == 2 || each == DEFAULT_BYTES)
            return TRUE;
        if (field < DEFAULT_BYTES)
            break;
        header->layers =
            each % DEFAULT_BYTES == 0 && each / DEFAULT_BYTES <= MOST_LAYERS ? (int)each / DEFAULT_BYTES : 0;
        if (header->layers > 0 || (left < width * height * DEFAULT_BYTES && is_all_long_numbers(source)))
            return TRUE;
    }
    return FALSE;
}

int bal_map_measure_disk_header(const BalSource *source)
{
    if (source->size > PLUS3_HEADER_BYTES && bal_source_has_bytes(source, 0, "PLUS3DOS"))
        return PLUS3_HEADER_BYTES;
    if (source->size <= BSAVE_HEADER_BYTES || source->data[0] != BSAVE_MARK)
        return 0;
    /* Some files claim a byte more than they hold. */
    int claimed = bal_read_u16(source->data + 3) - bal_read_u16(source->data + 1) + 1;
    int excess = claimed - ((int)source->size - BSAVE_HEADER_BYTES);
    return excess == 0 || excess == 1 ? BSAVE_HEADER_BYTES : 0;
}
