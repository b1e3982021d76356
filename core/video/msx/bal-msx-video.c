#include "bal-msx-video.h"

#include "bal-msx-snap.h"
#include "bal-msx-sprites.h"
#include "bal-msx-vram.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 32, NIBBLE = 15, WHITE = 15 };

static gsize count_line_bytes(const BalMachine *machine)
{
    return (gsize)COLUMNS * machine->bits_per_pixel;
}

static gsize locate_colours(const BalMachine *machine, int column, int row)
{
    return count_line_bytes(machine) * machine->rows * BAL_CHAR_SIZE +
           (gsize)(row * COLUMNS + column) * machine->colour_bytes_per_char;
}

/* Only scenery is blitted, since sprites are the VDP's own. */
static void msx_blit(guint8 *memory, const BalBlit *blit, int column, int row, BalRect clip)
{
    const BalPicture *picture = blit->picture;
    const BalMachine *machine = picture->machine;
    int bits = machine->bits_per_pixel;
    BalRect part = bal_rect_intersect((BalRect){column, row, picture->columns, picture->rows}, clip);
    for (int y = part.y * BAL_CHAR_SIZE; y < MIN((part.y + part.height) * BAL_CHAR_SIZE, machine->lines); y++)
        memcpy(memory + y * count_line_bytes(machine) + part.x * bits,
               picture->bytes + (y - row * BAL_CHAR_SIZE) * bal_picture_line_bytes(picture) + (part.x - column) * bits,
               part.width * bits);
    for (int y = part.y; y < part.y + part.height; y++)
        memcpy(memory + locate_colours(machine, part.x, y),
               picture->bytes + bal_picture_colours_at(picture, part.x - column, y - row),
               part.width * machine->colour_bytes_per_char);
}

static void msx_grab(const guint8 *memory, int column, int row, BalPicture *picture)
{
    const BalMachine *machine = picture->machine;
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        memcpy(picture->bytes + y * bal_picture_line_bytes(picture),
               memory + (row * BAL_CHAR_SIZE + y) * count_line_bytes(machine) + column * machine->bits_per_pixel,
               bal_picture_line_bytes(picture));
    for (int y = 0; y < picture->rows; y++)
        memcpy(picture->bytes + bal_picture_colours_at(picture, 0, y),
               memory + locate_colours(machine, column, row + y), picture->columns * machine->colour_bytes_per_char);
}

/* The TMS9918's colours as they are usually given. Transparent shows a black border. */
static guint32 tms_get_rgb(int colour)
{
    static const guint32 colours[] = {0x000000, 0x000000, 0x21c842, 0x5edc78, 0x5455ed, 0x7d76fc, 0xd4524d, 0x42ebf5,
                                      0xfc5554, 0xff7978, 0xd4c154, 0xe6ce80, 0x21b03b, 0xc95bba, 0xcccccc, 0xffffff};
    return colours[colour];
}

static const char *tms_get_colour_name(int colour)
{
    static const char *const names[] = {
        N_("transparent"), N_("black"),   N_("medium green"), N_("light green"), N_("dark blue"),   N_("light blue"),
        N_("dark red"),    N_("cyan"),    N_("medium red"),   N_("light red"),   N_("dark yellow"), N_("light yellow"),
        N_("dark green"),  N_("magenta"), N_("grey"),         N_("white"),
    };
    return _(names[colour]);
}

static void tms_show(const BalPicture *picture, BalLook look, BalImage *image)
{
    guint32 *pixel = image->pixels;
    for (int y = 0; y < image->height; y++)
        for (int column = 0; column < picture->columns; column++) {
            int pair = look == BAL_LOOK_PIXELS_ONLY
                           ? WHITE << BAL_MSX_INK_SHIFT
                           : picture->bytes[bal_picture_locate_colours(picture, column * BAL_CHAR_SIZE, y)];
            const guint32 colours[] = {BAL_OPAQUE | tms_get_rgb(pair & NIBBLE),
                                       BAL_OPAQUE | tms_get_rgb(pair >> BAL_MSX_INK_SHIFT)};
            for (int bit = 7; bit >= 0; bit--)
                *pixel++ = colours[picture->bytes[y * picture->columns + column] >> bit & 1];
        }
}

static BalColourPair tms_read_pair(guint8 colours)
{
    return (BalColourPair){colours >> BAL_MSX_INK_SHIFT, colours & NIBBLE};
}

static guint8 tms_write_pair(BalColourPair pair)
{
    return pair.ink << BAL_MSX_INK_SHIFT | pair.paper;
}

static void tms_set_colours(BalPicture *picture, int ink, int paper)
{
    memset(picture->bytes + bal_picture_pixel_bytes(picture), ink << BAL_MSX_INK_SHIFT | paper,
           bal_picture_colour_bytes(picture));
}

/* Each colour's darker neighbour in the fixed palette. */
static void tms_dim(BalPicture *picture)
{
    static const guint8 darker[] = {0, 1, 12, 2, 4, 4, 6, 5, 6, 8, 10, 10, 12, 13, 14, 14};
    guint8 *pairs = picture->bytes + bal_picture_pixel_bytes(picture);
    for (int i = 0; i < bal_picture_colour_bytes(picture); i++)
        pairs[i] = darker[pairs[i] >> BAL_MSX_INK_SHIFT] << BAL_MSX_INK_SHIFT | darker[pairs[i] & NIBBLE];
}

static char *tms_describe_colours(const BalPicture *picture, BalPoint at)
{
    guint8 pair = picture->bytes[bal_picture_locate_colours(picture, at.x, at.y)];
    return g_strdup_printf(_("%s on %s ($%02X)"), tms_get_colour_name(pair >> BAL_MSX_INK_SHIFT),
                           tms_get_colour_name(pair & NIBBLE), pair);
}

static void direct_show(const BalPicture *picture, BalLook look, BalImage *image)
{
    guint32 colours[NIBBLE + 1];
    for (int colour = 0; colour <= NIBBLE; colour++)
        colours[colour] = BAL_OPAQUE | (look == BAL_LOOK_PIXELS_ONLY ? tms_get_rgb(colour ? WHITE : 0)
                                                                     : bal_machine_get_rgb(picture->machine, colour));
    for (int i = 0; i < bal_picture_pixel_bytes(picture); i++) {
        image->pixels[2 * i] = colours[picture->bytes[i] >> 4];
        image->pixels[2 * i + 1] = colours[picture->bytes[i] & NIBBLE];
    }
}

/* Colour 0 counts as paper, and any other as ink. */
static void direct_set_colours(BalPicture *picture, int ink, int paper)
{
    for (int i = 0; i < bal_picture_pixel_bytes(picture); i++)
        picture->bytes[i] = (picture->bytes[i] >> 4 ? ink : paper) << 4 | (picture->bytes[i] & NIBBLE ? ink : paper);
}

static const char *direct_get_colour_name(int colour)
{
    static const char *const numbers[] = {"0", "1", "2",  "3",  "4",  "5",  "6",  "7",
                                          "8", "9", "10", "11", "12", "13", "14", "15"};
    return numbers[colour];
}

static char *direct_describe_colours(const BalPicture *picture, BalPoint at)
{
    return g_strdup_printf(_("colour %d"), bal_picture_get_pixel(picture, at.x, at.y));
}

static char *frame_describe_colours(const BalPicture *picture, BalPoint at)
{
    return g_strdup(tms_get_colour_name(bal_picture_get_pixel(picture, at.x, at.y)));
}

#define MSX                                                                                                   \
    .fields = {{N_("Ink"), BAL_MSX_INK_SHIFT, 16}, {N_("Paper"), 0, 16}}, .field_count = 2, .blit = msx_blit, \
    .grab = msx_grab, .put_sprite = bal_msx_put_sprite, .show_sprites = bal_msx_show_sprites,                 \
    .keep_choices = bal_msx_keep_choices
#define TMS                                                                                                            \
    MSX, .show = tms_show, .set_colours = tms_set_colours, .dim = tms_dim, .snap = bal_msx_snap_pairs,                 \
         .fill_store = bal_msx_fill_patterns, .save_screen = bal_msx_save_patterns, .get_rgb = tms_get_rgb,            \
         .get_colour_name = tms_get_colour_name, .describe_colours = tms_describe_colours, .read_pair = tms_read_pair, \
         .write_pair = tms_write_pair

const BalVideo bal_msx_screen1_video = {
    .name = "msx-screen1", .screen_suffix = ".sc1", .memory_size = COLUMNS * 24 * (8 + 1), TMS};
const BalVideo bal_msx_screen2_video = {
    .name = "msx-screen2", .screen_suffix = ".sc2", .memory_size = COLUMNS * 24 * (8 + 8), TMS};

const BalVideo bal_msx_screen5_video = {
    .name = "msx-screen5",
    .screen_suffix = ".sc5",
    .memory_size = COLUMNS * 27 * 32,
    MSX,
    .show = direct_show,
    .set_colours = direct_set_colours,
    .snap = bal_msx_snap_direct,
    .fill_store = bal_msx_fill_pages,
    .save_screen = bal_msx_save_page,
    .get_colour_name = direct_get_colour_name,
    .describe_colours = direct_describe_colours,
};

const BalVideo bal_msx1_frames_video = {
    .name = "msx1-frames",
    .memory_size = COLUMNS * 24 * 32,
    MSX,
    .show = direct_show,
    .set_colours = direct_set_colours,
    .snap = bal_msx_snap_direct,
    .get_rgb = tms_get_rgb,
    .get_colour_name = tms_get_colour_name,
    .describe_colours = frame_describe_colours,
};
