/* What an import is asked for, and what it reports. */
#pragma once

#include "bal-kind.h"
#include "bal-palette-fit.h"

typedef enum {
    BAL_AS_FILE_SUGGESTS,
    BAL_AS_TILES,
    BAL_AS_ROOMS,
    BAL_AS_SPRITES,
    BAL_AS_FONT,
    BAL_AS_SCREEN,
    BAL_AS_PICTURE
} BalImportAs;

/* Where the colour bytes stand among tiles that are written as numbers. */
typedef enum { BAL_COLOURS_UNKNOWN, BAL_COLOURS_NONE, BAL_COLOURS_AFTER_EACH, BAL_COLOURS_AT_END } BalColourOrder;

/* What says where a sprite lets the scenery through. By default, masks are looked for. */
typedef enum {
    BAL_CLEAR_AS_FOUND,
    BAL_CLEAR_BY_ALPHA,
    BAL_CLEAR_BY_MASKS,
    BAL_CLEAR_BY_CORNER, /* the colour of the top left pixel */
    BAL_CLEAR_BY_COLOUR
} BalClearRule;

#define BAL_NEW_TILESET G_MAXUINT32

/* All zeros means the defaults. */
typedef struct {
    const BalMachine *machine; /* by default the file's own, or else the first */
    int tile_size;
    int room_width, room_height;

    const BalProject *into; /* is added to, and overrides the four above */
    BalId into_tileset;     /* one of its tilesets, BAL_NEW_TILESET, or BAL_NO_ID for the likeliest */

    BalImportAs as;
    const char *tiles_path;   /* a companion file with the tiles' pictures */
    const char *enemies_path; /* MK1's .ene, once one has been added to a project that was made from a map */
    const char *palette_path; /* a companion file with the colours */
    const char *layer;        /* or label, or array */
    const char *collision_layer;
    gboolean flattens;    /* lays the visible layers over one another */
    gboolean skips_empty; /* leaves a gap in the world where a room would have no tile */
    BalClearRule clear_rule;
    guint32 clear_colour; /* 0xRRGGBB */
    int map_width;        /* in tiles, where the file does not give it */
    gboolean has_empty_id, has_first_id;
    int empty_id; /* the number that stands for an empty cell, besides -1 */
    int first_id; /* the number that stands for tile 0 */
    BalColourOrder colour_order;
    BalPoint frame_size;  /* of the sprites in a picture: multiples of 8 pixels */
    gboolean compacts;    /* keeps only the tiles in use, renumbered */
    gboolean is_raw_room; /* lines of bytes are in the raw encoding, where 255 is an empty cell */

    const BalMachine *palette; /* has the colours of `palette_path`, once the import has read them */
    GHashTable *stand_ins;     /* GBytes that are read in place of files, by bal_disk_follow_links() of the path */
} BalImportOptions;

/* The options that only some files have a use for. */
typedef enum {
    BAL_TAKES_TILE_SIZE = 1 << 0,
    BAL_TAKES_ROOM_SIZE = 1 << 1,
    BAL_TAKES_LAYER = 1 << 2,
    BAL_TAKES_MAP_WIDTH = 1 << 3,
    BAL_TAKES_EMPTY_ID = 1 << 4,
    BAL_TAKES_FIRST_ID = 1 << 5,
    BAL_TAKES_COLOUR_ORDER = 1 << 6,
    BAL_TAKES_COMPACT = 1 << 7,
    BAL_TAKES_FRAME_SIZE = 1 << 8,
    BAL_TAKES_ROOMS_OF_PROJECT = 1 << 9, /* with `into`, it fills the rooms that are there */
    BAL_TAKES_PALETTE = 1 << 10,         /* even for a machine that has none */
    BAL_TAKES_OTHER_LAYERS = 1 << 11,    /* to flatten, or for collisions */
    BAL_TAKES_SKIP_EMPTY = 1 << 12,
    BAL_TAKES_CLEAR_RULE = 1 << 13,
} BalImportTakes;

/* What an import learnt. After a failure it holds as much as was known by then. */
typedef struct {
    GPtrArray *notes; /* translated sentences: whatever was left out or altered */
    GPtrArray *files; /* the path of each file that was read */

    const char *engine;  /* the name of the BalEngine that can write the file back, or NULL */
    GHashTable *origins; /* for that engine: bal_numbers_set() of what the file calls each thing that was taken */
    const BalList
        *facts; /* for its rules: bal_entries_set() what they need of the game; the master's `options` get them */

    const char *format; /* translated; NULL if unknown */
    BalImportTakes takes;
    gboolean is_picture, is_palette;
    const BalKind *only_kind;  /* where the file was read as nothing but a font or a screen */
    const BalMachine *machine; /* that the file is for, or NULL */
    BalCensus census;          /* of its pictures, where the machine has a palette to choose */
    GPtrArray *layers;         /* the names that `layer` can take */
    int layer;                 /* the index of the one that was read; -1 for all of them */
    int map_width;             /* 0 without a map */
    gboolean has_room_size;    /* the file, or its format, gives one */
    GArray *room_sizes;        /* of BalPoint: those that would suit the map, likeliest first */
    gboolean is_miscut;        /* the default room was taken, and only those others cut the map evenly */

    BalProject *found;            /* the file's contents alone. It has no rooms where the file has none */
    int first_room;               /* the number that the first of them gets */
    BalPoint frame_size;          /* into which a picture was cut */
    int sheet_columns;            /* of tiles that were cut from one picture, else 0 */
    gboolean has_snapped_tiles;   /* they came from true colour, which cannot say what is ink */
    GHashTable *recoloured_tiles; /* by BalPicture: a bit for each character cell whose colours changed, by rows */
    GArray *recoloured_cells;     /* of BalPoint: the same for a picture of rooms, in character cells */
    GArray *unmatched_cells;      /* of BalPoint, in tiles: what the tileset has no tile for */
} BalImportReport;

BalImportReport *bal_import_report_new(void);
void bal_import_report_free(BalImportReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalImportReport, bal_import_report_free)

/* One of `facts` that is a number. */
void bal_report_set_fact(BalImportReport *report, const char *name, int value);

/* Appends to an array that owns its strings. */
void bal_import_report_copy_notes(const BalImportReport *report, GPtrArray *notes);

/* The machine and play area that the options ask for. The area still needs bal_play_area_check(). */
const BalMachine *bal_import_options_get_machine(const BalImportOptions *options);
BalPlayArea bal_import_options_get_area(const BalImportOptions *options);
