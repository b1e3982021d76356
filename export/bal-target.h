/* A target: what an export must know of a machine, in one row for each kind of video hardware. */
#pragma once

#include "bal-files.h"
#include "bal-listing.h"

typedef struct BalPlan BalPlan;

/* A table of tiles.asm, which holds every tileset, one after another. */
typedef struct {
    const char *label;
    const char *comment;
    void (*append)(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes);
    BalPart part;
} BalTileTable;

/* How a binary with entries for USR gets into the machine. */
typedef struct {
    int program; /* where BASIC's own program begins, which the code must lie above */

    /* Code to follow the game, which loads the banks; NULL where there are none. The caller frees it. */
    BalUnit *(*new_bank_loader)(const BalListing *listing);

    /* Adds the file that BASIC loads. `code` is the game and that loader. */
    void (*add_file)(const BalListing *listing, GBytes *code, BalFiles *files);
} BalBasicLoading;

typedef struct {
    int bytes;   /* of its frames, unpacked, and without the routines and the frames that sprites share */
    int tstates; /* to draw it, at worst, within a tenth */
} BalSpriteCost;

typedef struct {
    const char *video;
    BalRam ram;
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

    /* Optional, for a target that can pack its tiles. The first takes the place of the two tables of pictures, and sets
     * the work area's `holds_tiles` if its routines need the second, which is called once the drawing is known. */
    void (*add_packed_tiles)(BalPlan *plan, BalUnit *tiles);
    void (*add_tile_unpacking)(BalPlan *plan, BalUnit *tiles, BalUnit *draw);

    /* Optional. What bal_load_tiles needs besides those tables. */
    void (*add_video_sets)(BalPlan *plan, BalUnit *tiles);

    /* What bal_draw_picture takes, for a room of that tileset. */
    void (*add_picture)(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture);

    void (*add_backgrounds)(BalPlan *plan, BalUnit *world);
    void (*add_drawing)(BalPlan *plan, BalUnit *draw);
    void (*add_scrolling)(BalPlan *plan, BalUnit *map);
    void (*add_sprites)(BalPlan *plan, BalUnit *sprites);

    /* Adds what bal-draw-cell.asm asks of a machine, and sets the symbols that it lists. */
    void (*add_cell_drawing)(BalPlan *plan, BalUnit *changes);

    /* Optional, where the screen has attributes to read. */
    void (*add_colour_collisions)(BalPlan *plan, BalUnit *collisions);

    /* Adds the screens and bal_show_screen, once all else has said what scratch it needs; and fills in their costs. */
    void (*add_screens)(BalPlan *plan, BalUnit *screens);

    /* Adds bal_put_glyph. In: HL = eight lines, B = row, C = column, E = colours. It may change only AF and HL. */
    void (*add_glyph_drawing)(BalPlan *plan, BalUnit *text);

    /* Where the processor draws the sprites. */
    BalSpriteCost (*weigh_sprite)(const BalSprite *sprite);

    /* Runs once the budget is known. */
    void (*add_example)(BalPlan *plan, BalUnit *example);

    /* Optional. Adds what gets the banks of a printed export into the machine. */
    void (*add_bank_files)(const BalListing *listing, BalFiles *files);

    /* Optional. Adds the loading screen as a file of its own, where the game does not hold it. */
    void (*add_loading_file)(const BalProject *project, BalFiles *files);

    /* Optional, where BASIC can call the routines: the binary that it loads. */
    const BalBasicLoading *basic;
} BalTarget;

/* Every machine that a project can be for has one, in bal-targets.c. */
const BalTarget *bal_target_for(const BalMachine *machine);
