#include "bal-zx-sprite-images.h"

#include "bal-sprite-draw.h"

#include <string.h>

/* A word that also says whether to mirror has a bit less for the distance. */
enum { WORD_BYTES = 2, STRIP_COLUMNS = 2, MIRROR_REACH = 0x3fff };

static void append_colours(GByteArray *array, const BalSprite *sprite, const BalPicture *picture)
{
    if (sprite->with_colours)
        g_byte_array_append(array, picture->bytes + bal_picture_pixel_bytes(picture),
                            bal_picture_colour_bytes(picture));
}

/* By lines, with each byte of the mask before its byte of pixels. */
static GBytes *lay_by_lines(const BalSprite *sprite, const BalFrame *frame)
{
    GByteArray *array = g_byte_array_new();
    for (int i = 0; i < bal_picture_pixel_bytes(frame->picture); i++) {
        if (sprite->mode == BAL_DRAW_MASK)
            g_byte_array_append(array, &frame->mask->bytes[i], 1);
        g_byte_array_append(array, &frame->picture->bytes[i], 1);
    }
    append_colours(array, sprite, frame->picture);
    return g_byte_array_free_to_bytes(array);
}

static guint8 reverse(guint8 byte)
{
    guint8 reversed = 0;
    for (int bit = 0; bit < BAL_CHAR_SIZE; bit++)
        reversed |= (byte >> bit & 1) << (BAL_CHAR_SIZE - 1 - bit);
    return reversed;
}

static void append_strips(GByteArray *array, const BalPicture *picture, guint8 inversion, gboolean is_mirrored)
{
    for (int first = 0; first < picture->columns; first += STRIP_COLUMNS)
        for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
            for (int column = first; column < MIN(first + STRIP_COLUMNS, picture->columns); column++) {
                const guint8 *line = picture->bytes + y * picture->columns;
                guint8 byte = (is_mirrored ? reverse(line[picture->columns - 1 - column]) : line[column]) ^ inversion;
                g_byte_array_append(array, &byte, 1);
            }
}

/* In strips of two columns: first what the mask covers, and then the pixels. Colours are never mirrored. */
static GBytes *lay_by_strips(const BalSprite *sprite, const BalFrame *frame, gboolean is_mirrored)
{
    GByteArray *array = g_byte_array_new();
    if (sprite->mode == BAL_DRAW_MASK)
        append_strips(array, frame->mask, G_MAXUINT8, is_mirrored);
    append_strips(array, frame->picture, 0, is_mirrored);
    append_colours(array, sprite, frame->picture);
    return g_byte_array_free_to_bytes(array);
}

BalSpriteImages *bal_sprite_images_new(const BalSprite *sprite)
{
    BalSpriteImages *images = g_new0(BalSpriteImages, 1);
    images->sprite = sprite;
    images->images = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    gboolean shifts = bal_sprite_shifts_as_drawn(sprite);
    if (shifts && sprite->storage == BAL_STORAGE_MIRRORED &&
        bal_sprite_get_size(sprite).x <= STRIP_COLUMNS * BAL_CHAR_SIZE)
        images->mirrors = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    bal_for_each (BalFrame, frame, sprite->frames) {
        for (int pixels = 0; !shifts && pixels < BAL_CHAR_SIZE; pixels += sprite->step) {
            g_autoptr(BalFrame) shifted = bal_frame_shift(frame, pixels);
            g_ptr_array_add(images->images, lay_by_lines(sprite, shifted));
        }
        if (shifts)
            g_ptr_array_add(images->images, lay_by_strips(sprite, frame, FALSE));
        if (images->mirrors)
            g_ptr_array_add(images->mirrors, lay_by_strips(sprite, frame, TRUE));
    }
    images->image_bytes = (int)g_bytes_get_size(images->images->pdata[0]);
    return images;
}

void bal_sprite_images_free(BalSpriteImages *images)
{
    g_ptr_array_unref(images->images);
    g_clear_pointer(&images->mirrors, g_ptr_array_unref);
    g_free(images);
}

BalImagePool bal_image_pool_new(BalSharing sharing)
{
    return (BalImagePool){g_byte_array_new(), g_hash_table_new(g_bytes_hash, g_bytes_equal), sharing};
}

void bal_image_pool_clear(BalImagePool *pool)
{
    g_byte_array_unref(pool->bytes);
    g_hash_table_unref(pool->offsets);
}

/* Where an image lies, in the pool or among those that are about to join it; or -1. */
static int find(const BalImagePool *pool, GHashTable *joining, GBytes *image)
{
    gpointer offset = NULL;
    return g_hash_table_lookup_extended(pool->offsets, image, NULL, &offset) ||
                   g_hash_table_lookup_extended(joining, image, NULL, &offset)
               ? GPOINTER_TO_INT(offset)
               : -1;
}

/* Fills `words` and `joining`. Returns the bytes that the sprite would take; or -1 where `mirrors` cannot be used. */
static int list_images(const BalImagePool *pool, const BalSpriteImages *images, gboolean mirrors, int *words,
                       GHashTable *joining)
{
    int start = (int)pool->bytes->len;
    int end = start + WORD_BYTES * (int)images->images->len;
    for (int i = 0; i < (int)images->images->len; i++) {
        int offset = find(pool, joining, images->images->pdata[i]);
        int mirror = offset < 0 && mirrors ? find(pool, joining, images->mirrors->pdata[i]) : -1;
        if (offset < 0 && mirror < 0) {
            g_hash_table_insert(joining, images->images->pdata[i], GINT_TO_POINTER(offset = end));
            end += (int)g_bytes_get_size(images->images->pdata[i]);
        }
        int distance = MAX(offset, mirror) - (start + WORD_BYTES * i + 1);
        if (mirrors && ABS(distance) > MIRROR_REACH)
            return -1;
        words[i] = mirrors ? distance * 2 + (mirror >= 0) : distance;
    }
    return end - start;
}

static int measure_list(const BalImagePool *pool, const BalSpriteImages *images, gboolean mirrors)
{
    g_autofree int *words = g_new(int, images->images->len);
    g_autoptr(GHashTable) joining = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    return list_images(pool, images, mirrors, words, joining);
}

BalPooledSprite bal_image_pool_try(const BalImagePool *pool, const BalSpriteImages *images)
{
    BalPooledSprite best = {(int)pool->bytes->len, measure_list(pool, images, FALSE), .is_listed = TRUE};

    /* To find an image by its number alone, the routine only doubles. */
    int size = images->image_bytes;
    int in_order = size * (int)images->images->len;
    gboolean can_be_in_order =
        (int)images->images->len == bal_list_length(images->sprite->frames) && (size & (size - 1)) == 0;
    if (can_be_in_order && (in_order <= best.size || pool->sharing == BAL_SHARE_NOTHING))
        best = (BalPooledSprite){best.offset, in_order, .is_listed = FALSE};

    int mirrored = images->mirrors && pool->sharing == BAL_SHARE_MIRRORS ? measure_list(pool, images, TRUE) : -1;
    if (mirrored >= 0 && mirrored < best.size)
        best = (BalPooledSprite){best.offset, mirrored, .is_listed = TRUE, .mirrors = TRUE};
    return best;
}

static void put(BalImagePool *pool, GBytes *image, int offset)
{
    memcpy(pool->bytes->data + offset, g_bytes_get_data(image, NULL), g_bytes_get_size(image));
    g_hash_table_insert(pool->offsets, image, GINT_TO_POINTER(offset));
}

BalPooledSprite bal_image_pool_add(BalImagePool *pool, const BalSpriteImages *images)
{
    BalPooledSprite pooled = bal_image_pool_try(pool, images);
    g_autofree int *words = g_new0(int, images->images->len);
    g_autoptr(GHashTable) joining = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    if (pooled.is_listed)
        list_images(pool, images, pooled.mirrors, words, joining);

    g_byte_array_set_size(pool->bytes, pooled.offset + pooled.size);
    for (int i = 0; i < (int)images->images->len; i++) {
        GBytes *image = images->images->pdata[i];
        if (!pooled.is_listed) {
            put(pool, image, pooled.offset + i * images->image_bytes);
            continue;
        }
        pool->bytes->data[pooled.offset + WORD_BYTES * i] = (guint8)words[i];
        pool->bytes->data[pooled.offset + WORD_BYTES * i + 1] = (guint8)((guint)words[i] >> 8);
        if (g_hash_table_contains(joining, image))
            put(pool, image, GPOINTER_TO_INT(g_hash_table_lookup(joining, image)));
    }
    return pooled;
}
