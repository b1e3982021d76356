/* The definitions in an AGD game's text: keywords, each followed by its numbers. */
#pragma once

#include "bal-source.h"

enum { MOST_WORD_BYTES = 31 };

/* An MSX's block has a colour byte for each line, and its sprite's position has a colour. */
enum { MSX_BLOCK_BYTES = 16, POSITION_NUMBERS = 4, MSX_POSITION_NUMBERS = 5 };

enum { NO_SCREEN = 255, CARRIED = 255, NOWHERE = 254, PLAYER = 0, WHITE = 15, FONT_BYTES = 768 };

/* An object is a screen, the line and the pixel of the display, and a picture of 16 by 16. A Spectrum's attribute comes
 * before those, and an MSX's colours after them; its picture goes by cells. */
enum { ITEM_SCREEN, ITEM_Y, ITEM_X, ITEM_PIXELS, ITEM_PIXEL_BYTES = 32 };
enum { ITEM_BYTES = 1 + ITEM_PIXELS + ITEM_PIXEL_BYTES, MSX_ITEM_BYTES = ITEM_PIXELS + 2 * ITEM_PIXEL_BYTES };

/* The origin of a tile, a layout, a sprite or a text is its number in the file, and that of a type of sprite is AGD's.
 * An object's type and picture count from FIRST_ITEM. A position counts within its screen. */
enum { FIRST_ITEM = 2 * BAL_MAX_ROOMS, POSITIONS_A_SCREEN = 2 * BAL_MAX_ROOMS };

/* That of a room is its cell of the map, or the place that it was given for not being on the map. */
static inline int bal_agd_make_room_origin(BalPoint place, gboolean is_on_map)
{
    return (place.y * (G_MAXUINT8 + 1) + place.x) * 2 + is_on_map;
}

static inline BalPoint bal_agd_get_room_place(int origin)
{
    return (BalPoint){origin / 2 % (G_MAXUINT8 + 1), origin / 2 / (G_MAXUINT8 + 1)};
}

/* The keyword of each type of block, in the order of their numbers, and its properties. */
enum { BLOCK_TYPE_COUNT = 9 };
extern const char *const bal_agd_block_types[BLOCK_TYPE_COUNT][3];

/* Bytes of the file. */
typedef struct {
    guint start, end;
} Span;

/* A keyword's numbers, or a message's characters. */
typedef struct {
    int line;
    GByteArray *bytes;
    char *type; /* of a block */
    int screen; /* the last that was defined by then, or -1 */
    Span whole, type_span;
    guint lead_end; /* of the last word before the numbers */
    GArray *spans;  /* of each number, where they were asked for */
} Part;

typedef struct {
    const BalSource *source;
    gboolean keeps_spans;
    GArray *windows, *blocks, *screens, *maps, *sprites, *positions, *fonts, *items, *messages; /* of Part */
    int map_width, start_screen;
    Span width_span, start_span;
    Span messages_keyword, first_event; /* zeros where there is none */
    gboolean is_msx;
    BalMentions left_out;

    /* Only while it is being read. */
    const char *text, *rest;
    guint skipped; /* bytes of the file before `text` */
    int line;
    gboolean is_in_messages;
    char word[MOST_WORD_BYTES + 1]; /* in capitals; empty at the end */
    Span span, last_span, keyword;  /* of the word, of the one before it, and of the statement's first */
} Agd;

static inline void bal_agd_set_origin(const Agd *agd, BalId id, int origin)
{
    bal_numbers_set(agd->source->report->origins, id, origin);
}

/* `agd` is to be cleared even after a failure. */
gboolean bal_agd_parse(const BalSource *source, gboolean keeps_spans, Agd *agd, GError **error);
void bal_agd_clear(Agd *agd);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Agd, bal_agd_clear)

/* Adds the sprites and the objects' pictures, and their places if the draft has the screens as its first rooms. */
gboolean bal_agd_add_cast(const Agd *agd, BalProject *draft, GError **error);

gboolean bal_agd_add_text(const Agd *agd, BalProject *draft, GError **error);
