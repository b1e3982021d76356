#include "bal-sheet-file.h"

#include "bal-limits.h"
#include "bal-png.h"
#include "bal-video.h"

#include <string.h>

/* A note has these bytes, and then those of each picture. */
enum { NOTE_ARE_FRAMES, NOTE_COLUMNS, NOTE_ROWS, NOTE_HEAD_BYTES };
enum { MOST_NAME_CHARACTERS = 48 };

static int count_items(const GPtrArray *pictures, gboolean are_frames)
{
    return (int)pictures->len / (are_frames ? 2 : 1);
}

static gboolean is_hole(const BalPicture *picture, const BalPicture *mask, int x, int y)
{
    return mask && !bal_picture_get_pixel(picture, x, y) &&
           (!picture->machine->has_clash || bal_picture_get_pixel(mask, x, y));
}

static BalImage *draw_sheet(const GPtrArray *pictures, gboolean are_frames, int most_across)
{
    const BalPicture *first = pictures->pdata[0];
    BalPoint size = {first->columns * BAL_CHAR_SIZE, first->rows * BAL_CHAR_SIZE};
    int count = count_items(pictures, are_frames);
    int across = CLAMP(MIN(most_across, BAL_MAX_IMAGE_SIDE / size.x), 1, count);
    BalImage *sheet = bal_image_new(across * size.x, bal_divide_up(count, across) * size.y);
    for (int number = 0; number < count; number++) {
        const BalPicture *picture = pictures->pdata[are_frames ? 2 * number : number];
        const BalPicture *mask = are_frames ? pictures->pdata[2 * number + 1] : NULL;
        g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
        guint32 *corner = sheet->pixels + number / across * size.y * sheet->width + number % across * size.x;
        for (int y = 0; y < size.y; y++)
            for (int x = 0; x < size.x; x++)
                corner[y * sheet->width + x] = is_hole(picture, mask, x, y) ? 0 : image->pixels[y * size.x + x];
    }
    return sheet;
}

static GBytes *encode(const GPtrArray *pictures, gboolean are_frames, int most_across)
{
    const BalPicture *first = pictures->pdata[0];
    const guint8 head[NOTE_HEAD_BYTES] = {(guint8)are_frames, (guint8)first->columns, (guint8)first->rows};
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), head, sizeof head);
    for (guint i = 0; i < pictures->len; i++)
        g_byte_array_append(bytes, ((const BalPicture *)pictures->pdata[i])->bytes, bal_picture_all_bytes(first));
    g_autoptr(GBytes) note = g_byte_array_free_to_bytes(bytes);
    g_autoptr(BalImage) sheet = draw_sheet(pictures, are_frames, most_across);
    return bal_png_encode_with_note(sheet, note);
}

static GPtrArray *list_tile_pictures(const BalTileset *tileset)
{
    GPtrArray *pictures = g_ptr_array_new_with_free_func(bal_value_release);
    bal_for_each (BalTile, tile, tileset->tiles)
        g_ptr_array_add(pictures, bal_value_ref(tile->picture));
    return pictures;
}

BalImage *bal_tileset_to_image(const BalTileset *tileset)
{
    g_autoptr(GPtrArray) pictures = list_tile_pictures(tileset);
    return draw_sheet(pictures, FALSE, bal_tileset_count_columns(tileset));
}

GBytes *bal_tileset_to_png(const BalTileset *tileset)
{
    g_autoptr(GPtrArray) pictures = list_tile_pictures(tileset);
    return encode(pictures, FALSE, bal_tileset_count_columns(tileset));
}

GBytes *bal_sprite_to_png(const BalSprite *sprite)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(bal_value_release);
    bal_for_each (BalFrame, frame, sprite->frames) {
        g_ptr_array_add(pictures, bal_value_ref(frame->picture));
        g_ptr_array_add(pictures, bal_value_ref(frame->mask));
    }
    return encode(pictures, TRUE, G_MAXINT);
}

GPtrArray *bal_png_recall_pictures(GBytes *contents, const BalImage *image, const BalMachine *machine,
                                   gboolean are_frames)
{
    g_autoptr(GBytes) note = bal_png_find_note(contents);
    gsize size = 0;
    const guint8 *bytes = note ? g_bytes_get_data(note, &size) : NULL;
    if (size <= NOTE_HEAD_BYTES || bytes[NOTE_ARE_FRAMES] != are_frames || bytes[NOTE_COLUMNS] == 0 ||
        bytes[NOTE_COLUMNS] > machine->columns || bytes[NOTE_ROWS] == 0 || bytes[NOTE_ROWS] > machine->rows)
        return NULL;
    g_autoptr(BalPicture) blank = bal_picture_new(machine, bytes[NOTE_COLUMNS], bytes[NOTE_ROWS]);
    gsize each = bal_picture_all_bytes(blank);
    gsize item = are_frames ? 2 * each : each;
    int across = image->width / (blank->columns * BAL_CHAR_SIZE);
    gsize squares = (gsize)across * (image->height / (blank->rows * BAL_CHAR_SIZE));
    if ((size - NOTE_HEAD_BYTES) % item != 0 || (size - NOTE_HEAD_BYTES) / item > MIN(squares, BAL_MAX_TILES))
        return NULL;

    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(bal_value_release);
    for (gsize at = NOTE_HEAD_BYTES; at < size; at += each) {
        BalPicture *picture = bal_value_copy(blank);
        memcpy(picture->bytes, bytes + at, each);
        g_ptr_array_add(pictures, picture);
    }
    g_autoptr(BalImage) sheet = draw_sheet(pictures, are_frames, across);
    gboolean is_same = sheet->width == image->width && sheet->height == image->height &&
                       memcmp(sheet->pixels, image->pixels, sizeof *sheet->pixels * sheet->width * sheet->height) == 0;
    return is_same ? g_steal_pointer(&pictures) : NULL;
}

char *bal_file_name_suggest(const char *name, const char *suffix)
{
    g_autofree char *stem = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MOST_NAME_CHARACTERS));
    for (char *at = stem; *at; at++)
        if (g_ascii_iscntrl(*at) || strchr("<>:\"/\\|?*", *at))
            *at = '-';
    g_strstrip(stem);
    /* Windows keeps these for devices, whatever follows a dot; and elsewhere a first dot hides a file. */
    gboolean is_taken = g_regex_match_simple("^((CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[0-9¹²³]) *)?(\\.|$)",
                                             stem, G_REGEX_CASELESS, 0);
    return g_strconcat(is_taken ? "_" : "", stem, suffix, NULL);
}
