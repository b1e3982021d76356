/* How a machine draws: one row for each kind of video hardware. */
#pragma once

#include "bal-image.h"
#include "bal-pieces.h"
#include "bal-project.h"

typedef struct BalStore BalStore;

typedef struct {
    const BalPicture *picture;
    const BalPicture *mask; /* for BAL_DRAW_MASK, of the same size: a set pixel keeps the background */
    BalDrawMode mode;
    gboolean with_colours; /* else the screen keeps its own */
    int drop;              /* 0 to 7 lines lower; the row of cells that it then reaches takes the colours of its last */
} BalBlit;

/* The hardware sprites that are on a screen, the foremost first. */
typedef struct {
    int count;
    BalSpritePiece pieces[BAL_MOST_PIECES];
} BalSpriteTable;

/* How a picture is shown. */
typedef enum {
    BAL_LOOK_NORMAL,
    BAL_LOOK_FLASHED, /* the other half of the FLASH cycle */
    BAL_LOOK_PIXELS_ONLY,
} BalLook;

/* Some bits of a colour byte. Every machine's first two are the ink and the paper; any others are on or off. */
typedef struct {
    const char *title; /* to be translated */
    int shift;
    int count; /* of its values: a power of two */
} BalColourField;

/* Numbers of the machine's colours. */
typedef struct {
    int ink, paper;
} BalColourPair;

enum { BAL_FIELD_INK, BAL_FIELD_PAPER, BAL_MAX_COLOUR_FIELDS = 4 };
enum { BAL_FADE_STEPS = 7 };

typedef struct {
    const char *name;
    const char *screen_suffix; /* of a file that holds the video memory */
    gsize memory_size;
    int flash_milliseconds; /* half a cycle; 0 where nothing flashes */
    BalColourField fields[BAL_MAX_COLOUR_FIELDS];
    int field_count;

    /* Draws the part of a blit at a character cell that falls inside `clip`, which lies inside the screen. */
    void (*blit)(guint8 *memory, const BalBlit *blit, int column, int row, BalRect clip);

    /* Fills `picture` from the screen, starting at a character cell. */
    void (*grab)(const guint8 *memory, int column, int row, BalPicture *picture);

    /* Fills `image`, which has the picture's size. */
    void (*show)(const BalPicture *picture, BalLook look, BalImage *image);

    /* NULL where sprites are blitted. Puts a frame at a pixel, in front of the others; and lays those that the hardware
     * shows over `image`, which begins at the screen's pixel `corner`. */
    void (*put_sprite)(BalSpriteTable *table, const BalPicture *frame, BalPoint at);
    void (*show_sprites)(const BalSpriteTable *table, const BalMachine *machine, BalPoint corner, BalLook look,
                         BalImage *image);

    /* A colour byte's colours, and the nearest byte to two colours. NULL where each pixel is its own colour. */
    BalColourPair (*read_pair)(guint8 colours);
    guint8 (*write_pair)(BalColourPair pair);

    /* Gives every cell of `picture` these colours, as nearly as the machine's rule allows. */
    void (*set_colours)(BalPicture *picture, int ink, int paper);

    /* Optional. Darkens colours for a shadow; and takes them `steps` of BAL_FADE_STEPS towards black. */
    void (*dim)(BalPicture *picture);
    void (*fade)(BalPicture *picture, int steps);

    /* Fills a zeroed `picture` with the nearest that the machine can show to `image`, which is no larger. Appends to
     * `changed` a BalPoint for each character cell that differs by more than a change of palette. */
    void (*snap)(const BalImage *image, BalPicture *picture, GArray *changed);

    /* Gives a snapped picture what an image cannot say, from its previous version. It looks the same afterwards. */
    void (*keep_choices)(BalPicture *picture, const BalPicture *previous);

    /* Optional, where tiles are loaded before they are drawn. Gives each picture of a store its slots. */
    void (*fill_store)(BalStore *store);

    /* The file that ends in `screen_suffix`, for a room. NULL where that is just a screen's memory. */
    GBytes *(*save_screen)(const BalProject *project, const BalRoom *room, GError **error);

    guint32 (*get_rgb)(int colour); /* NULL where the machine has a palette; see bal_machine_get_rgb() */
    const char *(*get_colour_name)(int colour);

    /* The colours at a pixel, in words, for a status line. */
    char *(*describe_colours)(const BalPicture *picture, BalPoint at);
} BalVideo;

const BalVideo *bal_video_for(const BalMachine *machine);

guint32 bal_palette_entry_get_rgb(guint16 entry);
guint32 bal_machine_get_rgb(const BalMachine *machine, int colour);

int bal_rgb_distance(guint32 rgb, guint32 other);

BalImage *bal_picture_to_image(const BalPicture *picture, BalLook look);
gboolean bal_pictures_look_alike(const BalPicture *picture, const BalPicture *other);
