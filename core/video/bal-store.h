/* What a VDP holds to draw the rooms of one tileset: its tiles, and the backgrounds, shadows and large graphics of
 * those rooms. Room is counted in slots of one character cell: patterns, or the cells of the hidden pages, by rows. */
#pragma once

#include "bal-video.h"

enum { BAL_NO_SLOT = -1, BAL_PATTERN_COUNT = 256, BAL_GROUP_SIZE = 8 };

typedef enum { BAL_STORED_TILE, BAL_STORED_BACKGROUND, BAL_STORED_SHADOW, BAL_STORED_GRAPHIC } BalStoredKind;

typedef struct {
    BalPicture *picture;
    BalStoredKind kind;
    int number;    /* of the tile, or of the first room that shows it */
    gboolean fits; /* wholly */
    int *slots;    /* for each cell, by rows; BAL_NO_SLOT where it does not fit */
} BalStored;

struct BalStore {
    const BalProject *project;
    const BalTileset *tileset;
    GArray *pictures;    /* of BalStored: each tile, and then the others, each once */
    GHashTable *indexes; /* of the first picture with given contents */

    int used, capacity;           /* slots; `used` goes on counting past the capacity */
    int groups_used;              /* of BAL_GROUP_SIZE slots that share their colours */
    int group_capacity;           /* 0 where there is no such rule */
    int video_bytes, video_limit; /* that loading fills, and that it may */
    gboolean keeps_numbers;       /* each tile is the one pattern of its own number */
    int mixed_group;              /* the group whose colours prevented that, or -1 */
    gboolean shows_when_cleared;  /* cleared memory is not black where rooms leave it in sight */
    GByteArray *pixels, *colours; /* as they are loaded */
};

/* NULL where the machine draws tiles straight from memory. It keeps the project alive, and is made even where the
 * pictures do not fit. */
BalStore *bal_store_new(const BalProject *project, const BalTileset *tileset);
void bal_store_free(BalStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalStore, bal_store_free)

static inline BalStored *bal_store_get(const BalStore *store, int index)
{
    return &g_array_index(store->pictures, BalStored, index);
}

/* `picture` equals a tile, or is the background, gap or scenery that one of the tileset's rooms shows. */
const BalStored *bal_store_find(const BalStore *store, const BalPicture *picture);

/* The first picture that does not fit, or NULL. */
const BalStored *bal_store_find_overflow(const BalStore *store);

/* Names the tileset, a picture that does not fit and the limit, in a translated clause. */
char *bal_store_describe_misfit(const BalStore *store, const BalStored *stored);

/* That clause for the first such picture; and a failure with it, if there is one. */
char *bal_store_describe_overflow(const BalStore *store);
gboolean bal_store_check_tiles(const BalStore *store, GError **error);

/* As in "212 of 256 patterns", translated. */
char *bal_store_describe_use(const BalStore *store);

/* The part of a room's background that is repeated, as a new reference; NULL where none shows. */
BalPicture *bal_room_get_shown_background(const BalProject *project, const BalRoom *room);
