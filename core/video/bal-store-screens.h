/* How screens and printing share the patterns of SCREEN 1 and 2 with the tiles. Tiles take the first, and all else the
 * last that are free. A band is the rows that share 256 patterns: a third of SCREEN 2, or all of SCREEN 1. */
#pragma once

#include "msx/bal-msx-vram.h"

/* What a screen shows in one band, with each look once. */
typedef struct {
    BalRect cells; /* of the display */
    int slots;     /* in whole groups where there are such; 0 outside the screen, and it may pass 256 */
    int groups;    /* 0 where patterns have their own colours */
    GByteArray *pixels, *colours;
    guint8 *names; /* by rows */
} BalPatternSet;

BalPatternSet *bal_pattern_set_new(const BalScreenArt *art, int band);
void bal_pattern_set_free(BalPatternSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPatternSet, bal_pattern_set_free)

gboolean bal_screen_art_is_whole(const BalScreenArt *art);
int bal_count_pattern_bands(const BalMachine *machine);

gboolean bal_project_band_has_tiles(const BalProject *project, int band);

/* The slots that printing in a screen's places can come to take. */
int bal_screen_art_count_place_slots(const BalProject *project, const BalScreenArt *art, int band);

/* The slots that the panel and its places leave for a tileset. */
int bal_project_count_tile_room(const BalProject *project);

/* Counted as a set's are. */
int bal_store_count_slots(const BalStore *store);

/* Appends a BalFinding for each screen or text that lacks patterns, beside that store or at all. */
void bal_store_find_crowding(const BalStore *store, GArray *findings);

/* Fails with the first of those that is an error. */
gboolean bal_store_check_screens(const BalStore *store, GError **error);

/* bal_store_check_tiles(), and then that. */
gboolean bal_store_check(const BalStore *store, GError **error);
