/* The definitions in an AGD game's text: keywords, each followed by its numbers. */
#pragma once

#include "bal-source.h"

enum { MOST_WORD_BYTES = 31 };

/* An MSX's block has a colour byte for each line, and its sprite's position has a colour. */
enum { MSX_BLOCK_BYTES = 16, POSITION_NUMBERS = 4, MSX_POSITION_NUMBERS = 5 };

/* A keyword's numbers. */
typedef struct {
    int line;
    GByteArray *bytes;
    char *type; /* of a block */
    int screen; /* the last that was defined by then, or -1 */
} Part;

typedef struct {
    const BalSource *source;
    GArray *windows, *blocks, *screens, *maps, *sprites, *positions, *fonts, *items; /* of Part */
    GPtrArray *messages;
    int map_width, start_screen;
    gboolean is_msx;
    BalMentions left_out;

    /* Only while it is being read. */
    const char *rest;
    int line;
    gboolean is_in_messages;
    char word[MOST_WORD_BYTES + 1]; /* in capitals; empty at the end */
} Agd;

/* `agd` is to be cleared even after a failure. */
gboolean bal_agd_parse(const BalSource *source, Agd *agd, GError **error);
void bal_agd_clear(Agd *agd);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Agd, bal_agd_clear)

/* Adds the sprites and the objects' pictures, and their places if the draft has the screens as its first rooms. */
gboolean bal_agd_add_cast(const Agd *agd, BalProject *draft, GError **error);

gboolean bal_agd_add_text(const Agd *agd, BalProject *draft, GError **error);
