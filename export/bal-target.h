/* The table of targets: what an export must know of a machine, in one row for each kind of video hardware. */
#pragma once

#include "bal-unit.h"

/* A table of tiles.asm, which holds every tileset, one after another. */
typedef struct {
    const char *label;
    const char *comment;
    void (*append)(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes);
    BalPart part;
} BalTileTable;

typedef struct {
    const char *video;
    int screen_mode; /* its number in the machine's BASIC, where that has several */
    int hidden_screen_bytes;
    int page_bytes;                  /* where video memory is divided into screens */
    int hidden_screen_boundary;      /* that bal_hidden_screen must lie on, or 0 */
    gboolean has_thirds;             /* each third of the screen has its own copy of the patterns */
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

const BalTarget *bal_target_for(const BalMachine *machine);
