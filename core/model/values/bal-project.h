/* A whole game, as one immutable value. To edit it, take a draft with bal_value_copy() and change that: whatever the
 * edit does not touch stays shared with the original. */
#pragma once

#include "bal-font.h"
#include "bal-limits.h"
#include "bal-master.h"
#include "bal-object.h"
#include "bal-output.h"
#include "bal-room.h"
#include "bal-screen-art.h"
#include "bal-sprite.h"
#include "bal-techniques.h"
#include "bal-tileset.h"

#define BAL_PROPERTY_COUNT 8
#define BAL_NO_PROPERTY (-1)

/* The bits that have a meaning to the checks, shadows, the walk test and the demo, whatever users rename them to. */
enum {
    BAL_PROPERTY_SOLID,
    BAL_PROPERTY_CRUMBLES,
    BAL_PROPERTY_DEADLY,
    BAL_PROPERTY_LADDER,
    BAL_PROPERTY_TELEPORT,
    BAL_PROPERTY_PLATFORM,
};

typedef struct {
    int tile_size;     /* in pixels: 8, 16 or 32 */
    int width, height; /* a room, in tiles */
    int column, row;   /* its place on the screen, in character cells */
} BalPlayArea;

/* Routines that are exported on request, though nothing in the project calls for them. */
typedef enum { BAL_WITH_CHANGES, BAL_WITH_COLLISIONS, BAL_WITH_OBJECTS, BAL_WITH_PRINT, BAL_EXTRA_COUNT } BalExtra;

/* By BalExtra, and then NULL. */
extern const char *const bal_extra_names[];

#define BAL_DEFAULT_SCREEN_SECONDS 1.0

/* Memory that the game keeps for itself, which counts against the limit. */
typedef struct {
    BalValue value;
    const char *name;
    int bytes;
} BalReservation;

BAL_DECLARE_VALUE(BalReservation)

typedef struct {
    BalValue value;
    const BalList *reserved; /* of BalReservation */
    const BalOutput *output;
    const char *prefix;       /* of every exported label */
    const char *folder;       /* of the last export, relative to the project file; "" before the first */
    const char *format;       /* names an output format */
    const char *encoding;     /* "auto", or names an encoding */
    const char *zx0_routine;  /* the label of one that the game has already, or "" */
    const char *object_order; /* what an exported object holds, as names between commas; "" for all that is used */
    double max_frames;        /* to unpack the slowest room; 0 for no cap */
    double screen_seconds;    /* to show any screen */
    guint32 with;             /* a bit for each BalExtra */
    int zx0_format;           /* that the game's routine reads, 1 or 2; 0 until the user has said */
    int free_scratch;
    int memory_limit;
    gboolean draws_fast;
    gboolean packs_all; /* tiles, sprites and objects too, and not only rooms and backgrounds */
} BalSettings;

BAL_DECLARE_VALUE(BalSettings)

typedef struct {
    BalValue value;
    const BalSettings *settings;
    const BalMaster *master; /* NULL unless it came from an engine's game */
    /* The assets: one list for each kind in bal-kind.h, and nothing else up to the texts. */
    const BalList *tilesets;
    const BalList *backdrops;
    const BalList *sprites;
    const BalList *object_types;
    const BalList *screens, *fonts, *texts;
    const BalList *layouts;
    const BalList *rooms; /* a room's number is its place here; never empty in a finished project */
    const char *property_names[BAL_PROPERTY_COUNT];
    const char *seal; /* see bal-project-seal.h; "" for none */
    const BalMachine *machine;
    guint32 property_colours[BAL_PROPERTY_COUNT]; /* 0xRRGGBB */
    guint32 ruleless_properties;                  /* the bits that an import has given other meanings */
    BalPlayArea area;
    BalPlay play;
    BalTechniques techniques;
    BalId start_room;
    BalId last_id;
} BalProject;

BAL_DECLARE_VALUE(BalProject)

enum {
    BAL_PROJECT_LIST_COUNT = (offsetof(BalProject, property_names) - offsetof(BalProject, tilesets)) / sizeof(gpointer)
};

static inline gboolean bal_project_is_with(const BalProject *project, BalExtra extra)
{
    return (project->settings->with >> extra & 1) != 0;
}

/* The largest room of such tiles, at the top left. */
BalPlayArea bal_play_area_full_screen(const BalMachine *machine, int tile_size);
gboolean bal_play_area_check(const BalPlayArea *area, const BalMachine *machine, GError **error);
BalRect bal_play_area_get_rect(const BalPlayArea *area);

/* A prefix must make labels that every supported assembler reads as labels. */
gboolean bal_prefix_check(const char *prefix, GError **error);

/* "" passes, as no routine. */
gboolean bal_zx0_routine_check(const char *label, GError **error);

BalReservation *bal_reservation_new(const char *name, int bytes);

/* A draft with default settings and properties. The caller adds at least one tileset and then one room. */
BalProject *bal_project_new(const BalMachine *machine, const BalPlayArea *area);

BalId bal_project_new_id(BalProject *draft);

static inline int bal_project_count_rooms(const BalProject *project)
{
    return bal_list_length(project->rooms);
}

/* NULL where there is none. */
const BalRoom *bal_project_get_room(const BalProject *project, int number);
const BalRoom *bal_project_find_room(const BalProject *project, BalId id);
const BalTile *bal_project_find_tile(const BalProject *project, BalId id);
const BalTileset *bal_project_find_tileset_of(const BalProject *project, BalId tile);

/* The bit of that name, in any case, or BAL_NO_PROPERTY. */
int bal_project_find_property(const BalProject *project, const char *name);

/* The bits that the checks, the walk test and the demo heed: a ruleless one only while it has its default name. */
guint8 bal_project_get_ruled_properties(const BalProject *project);

/* Solid and deadly always keep their rules. */
static inline gboolean bal_property_can_lose_rule(int bit)
{
    return bit == BAL_PROPERTY_CRUMBLES || (bit >= BAL_PROPERTY_LADDER && bit <= BAL_PROPERTY_PLATFORM);
}

const BalLayout *bal_project_get_layout(const BalProject *project, const BalRoom *room);
const BalTileset *bal_project_get_tileset(const BalProject *project, const BalRoom *room);

/* Each returns one part of a draft, ready to be changed. The part must exist. */
BalSettings *bal_project_edit_settings(BalProject *draft);
BalOutput *bal_project_edit_output(BalProject *draft);
BalRoom *bal_project_edit_room(BalProject *draft, BalId room);
BalLayout *bal_project_edit_layout(BalProject *draft, BalId layout);
BalTileset *bal_project_edit_tileset(BalProject *draft, BalId tileset);
BalTile *bal_project_edit_tile(BalProject *draft, BalId tileset, int number);

/* Each appends a new part and returns it, ready to be changed; or NULL past a limit. */
BalTileset *bal_project_add_tileset(BalProject *draft, const char *name, GError **error);
BalTile *bal_project_add_tile(BalProject *draft, BalId tileset, const BalPicture *picture, GError **error);

/* Returns the id of the new backdrop, or of one that already holds this picture. */
BalId bal_project_add_backdrop(BalProject *draft, const char *name, const BalPicture *picture);
