/* A plan from inside: for the parts that build it and the writers that print it. */
#pragma once

#include "bal-alphabet.h"
#include "bal-banking.h"
#include "bal-costs.h"
#include "bal-limits.h"
#include "bal-listing.h"
#include "bal-notes.h"
#include "bal-screen-cost.h"
#include "bal-shared-cells.h"
#include "bal-store.h"
#include "bal-target.h"
#include "bal-world.h"
#include "bal-zx0.h"

/* The work area, which bal-plan-work.c describes. All zeros unless everything is packed. */
typedef struct {
    gboolean packs_tiles, packs_objects, packs_sprites; /* what the search is trying */
    gboolean holds_tiles, holds_objects, holds_sprites; /* what it then holds */
    int bytes;                                          /* the most that these fill */
    int spare;   /* its first bytes, where a cell that is emptied in play unpacks its background */
    int kept;    /* those and the next, which keep the room's objects */
    int tstates; /* that they add to entering a room, at worst */
} BalWork;

struct BalPlan {
    const BalProject *source;  /* as it was given */
    const BalProject *project; /* with the objects that look like tiles among its cells */
    const BalTarget *target;
    GPtrArray *units;
    GPtrArray *notes;
    BalSymbols *symbols; /* for the conditions in the target's Z80 source */
    BalPacking *packing;
    BalAlphabet *alphabet;       /* NULL unless the game prints */
    BalBanking *banking;         /* NULL where all the rooms lie in main memory */
    BalSharedCells *cells;       /* NULL where each tile has its own */
    GPtrArray *stores;           /* a BalStore for each tileset; none where tiles are not loaded */
    int drawing_scratch;         /* what the routines that draw need once the room is unpacked; each may raise it */
    int picture_scratch;         /* how far into the scratch backgrounds and large graphics may unpack; 0 packs none */
    gboolean has_large_pictures; /* some of those could be packed */
    BalWork work;
    BalScreenCost screen_costs[BAL_MAX_SCREENS];
    GHashTable *streams, *earlier_streams; /* packed blocks, for bal-blocks.c; the second only while the plan is made */
    GArray *banked_blocks;
    gboolean has_blocks;
    gboolean omits_objects;
    int table_bytes_per_room;
    gboolean places_every_tile;
    int empty;                 /* the value of BAL_EMPTY */
    gboolean has_changes;      /* the game sets cells */
    gboolean redraws_cells;    /* it does that or animates them, so pictures must be at hand in play */
    gboolean has_empty_cells;  /* or may come to have */
    gboolean shows_background; /* some room has both a background and an empty cell */
    BalMemory memory;          /* the buffers, at their default addresses */
    GArray *regions;           /* of BalMemoryRegion */
    BalBudget budget;
};

/* For a program with a table of objects of its own: it has no objects.asm. */
BalPlan *bal_plan_new_without_objects(const BalProject *project, GError **error);

/* Borrows from the plan. */
BalListing bal_plan_get_listing(const BalPlan *plan);

/* The plan owns the unit. Its file is written whether or not another includes it. */
BalUnit *bal_plan_add_unit(BalPlan *plan, const char *name, BalPart part);

/* An exported constant that the target's Z80 source may also test. */
void bal_plan_define(BalPlan *plan, BalUnit *unit, const char *name, int value);

/* The scratch that unpacking and drawing need; and the whole work area, which includes it. Both are so far. */
int bal_plan_count_scratch(const BalPlan *plan);
int bal_plan_count_work_bytes(const BalPlan *plan);

/* Says that something fills the work area up to `bytes`, and takes that long on entering a room. */
void bal_plan_use_work(BalPlan *plan, int bytes, int tstates);

/* Makes every use so far of a label, which nothing defines, mean that place in the work area. */
void bal_plan_move_to_work(BalPlan *plan, const char *label, int offset);

/* The steps of bal_plan_new(), in order. */
gboolean bal_plan_pack_rooms(BalPlan *plan, int *percent, GCancellable *cancellable, GError **error);
gboolean bal_plan_lay_out(BalPlan *plan, guint kept_notes, GError **error);
void bal_plan_make_choices(BalPlan *plan, guint kept_notes);
void bal_plan_add_buffers(BalPlan *plan);
void bal_plan_add_rooms(BalPlan *plan);
BalUnit *bal_plan_add_tiles(BalPlan *plan);
gboolean bal_plan_add_map(BalPlan *plan, BalUnit *unit, GError **error);
void bal_plan_add_world(BalPlan *plan);
gboolean bal_plan_add_objects(BalPlan *plan, GError **error);
gboolean bal_plan_add_text(BalPlan *plan, GError **error);
void bal_plan_add_screens(BalPlan *plan);
void bal_plan_add_work_routines(BalPlan *plan, BalUnit *draw);
void bal_add_room_entries(BalUnit *draw);
void bal_plan_add_changes(BalPlan *plan, BalUnit *unit);
void bal_plan_name_work(BalPlan *plan);
void bal_plan_sum_budget(BalPlan *plan);
void bal_plan_add_rules(BalPlan *plan);
void bal_plan_map_regions(BalPlan *plan);

/* Constants for what the user has named; and for the play settings, with the rooms'. */
void bal_plan_name_tiles(const BalPlan *plan, BalUnit *unit);
void bal_plan_name_rooms(const BalPlan *plan, BalUnit *unit);
void bal_plan_name_choices(const BalPlan *plan, BalUnit *unit);

void bal_plan_add_tile_table(const BalPlan *plan, BalUnit *unit, const BalTileTable *table);

/* Only on a machine that loads its tiles, and for a tileset of the plan's project. The plan owns it. */
const BalStore *bal_plan_get_store(const BalPlan *plan, const BalTileset *tileset);

/* Parts of world.asm. `titles` has the label of each room's, or is NULL. */
void bal_plan_add_room_table(BalPlan *plan, BalUnit *unit, const GPtrArray *titles);
void bal_plan_add_scenery(BalPlan *plan, BalUnit *world);

void bal_plan_add_shadow_drawing(BalPlan *plan, BalUnit *draw);

/* Appends bal_find_exit. TRUE where it has a grid of its own; else it needs the table of exits as bal_plain_exits. */
gboolean bal_plan_add_exit_finder(BalPlan *plan, BalUnit *unit, const BalWorld *world);

/* Appends the word that addresses a room's packed cells. */
void bal_plan_add_room_address(const BalPlan *plan, BalUnit *unit, int room);

/* A tile's place among those of all the tilesets; -1 where there is no such tile. */
int bal_plan_find_tile(const BalPlan *plan, BalId tile);
