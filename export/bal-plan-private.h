/* A plan from inside: for the parts that build it and the writers that print it. */
#pragma once

#include "bal-banking.h"
#include "bal-shared-cells.h"
#include "bal-store.h"
#include "bal-unit.h"

/* A table of tiles.asm, which holds every tileset, one after another. */
typedef struct {
    const char *label;
    const char *comment;
    void (*append)(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes);
    BalPart part;
} BalTileTable;

/* What an export must know of a machine: one row for each kind of video hardware. */
typedef struct {
    const char *video;
    int screen_mode; /* its number in the machine's BASIC, where that has several */
    int hidden_screen_bytes;
    gboolean is_in_rom;              /* the export goes in a cartridge, and its buffers elsewhere */
    const BalTileTable *tile_tables; /* the two that hold the tiles' pictures; NULL for whole tiles */

    /* The machine's code for a character, or 0 where it cannot show it. */
    int (*encode_character)(gunichar character);

    /* The scratch that drawing needs, once the room is unpacked. */
    int (*count_stage_scratch)(const BalProject *project);

    /* Optional. What bal_load_tiles needs besides those tables. */
    void (*add_video_sets)(BalPlan *plan, BalUnit *tiles);

    /* What bal_draw_picture takes, for a room of that tileset. */
    void (*add_picture)(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture);

    void (*add_backgrounds)(BalPlan *plan, BalUnit *world);
    void (*add_drawing)(BalPlan *plan, BalUnit *draw);
    void (*add_scrolling)(BalPlan *plan, BalUnit *map);
    void (*add_sprites)(BalPlan *plan, BalUnit *sprites);

    /* Runs once the budget is known. */
    void (*add_example)(BalPlan *plan, BalUnit *example);
} BalTarget;

struct BalPlan {
    const BalProject *project;
    const BalTarget *target;
    GPtrArray *units;
    GPtrArray *notes;
    BalSymbols *symbols; /* for the conditions in the target's Z80 source */
    BalPacking *packing;
    BalBanking *banking;   /* NULL where all the rooms lie in main memory */
    BalSharedCells *cells; /* NULL where each tile has its own */
    GPtrArray *stores;     /* a BalStore for each tileset; none where tiles are not loaded */
    int scratch_bytes;
    int table_bytes_per_room;
    gboolean places_every_tile;
    int empty; /* the value of BAL_EMPTY */
    gboolean has_empty_cells;
    gboolean shows_background; /* some room has both a background and an empty cell */
    BalBudget budget;
};

BalUnit *bal_plan_add_unit(BalPlan *plan, const char *name, BalPart part);
void bal_plan_add_note(BalPlan *plan, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An exported constant that the target's Z80 source may also test. */
void bal_plan_define(BalPlan *plan, BalUnit *unit, const char *name, int value);

/* The steps of bal_plan_new(), in order. */
gboolean bal_plan_pack_rooms(BalPlan *plan, int *percent, GCancellable *cancellable, GError **error);
void bal_plan_add_rooms(BalPlan *plan);
void bal_plan_add_tiles(BalPlan *plan);
gboolean bal_plan_add_map(BalPlan *plan, BalUnit *unit, GError **error);
void bal_plan_add_world(BalPlan *plan);
gboolean bal_plan_add_objects(BalPlan *plan, GError **error);
void bal_plan_sum_budget(BalPlan *plan);

void bal_plan_add_tile_table(const BalPlan *plan, BalUnit *unit, const BalTileTable *table);
const BalStore *bal_plan_get_store(const BalPlan *plan, const BalTileset *tileset);

/* Parts of world.asm. `titles` has the label of each room's, or is NULL. */
void bal_plan_add_room_table(BalPlan *plan, BalUnit *unit, const GPtrArray *titles);
void bal_plan_add_scenery(BalPlan *plan, BalUnit *world);

/* Appends the word that addresses a room's packed cells. */
void bal_plan_add_room_address(const BalPlan *plan, BalUnit *unit, int room);

/* A tile's place among those of all the tilesets; -1 where there is no such tile. */
int bal_plan_find_tile(const BalPlan *plan, BalId tile);

const BalTarget *bal_target_for(const BalMachine *machine);

gboolean bal_project_exports_titles(const BalProject *project);

/* A room's title in the machine's characters. Adds a sentence to `notes` where one must stand in for another. */
char *bal_encode_title(const BalProject *project, int number, GPtrArray *notes);

/* Fails at the first cell that names a tile which its room's tileset lacks. */
gboolean bal_check_cells(const BalProject *project, GError **error);

/* Writes a layout as the bytes that bal_unpack_room leaves. */
void bal_layout_to_bytes(const BalLayout *layout, int empty, guint8 *bytes);
