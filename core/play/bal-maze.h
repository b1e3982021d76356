/* A project as the rules of play see it: a byte of properties for each cell of each room, in which a closed lock is a
 * wall. The walk test changes its cells as play goes on, and the search for a way through tries them both ways. */
#pragma once

#include "bal-serials.h"
#include "bal-touch.h"
#include "bal-world.h"

enum {
    BAL_MAZE_SOLID = 1 << BAL_PROPERTY_SOLID,
    BAL_MAZE_CRUMBLES = 1 << BAL_PROPERTY_CRUMBLES,
    BAL_MAZE_DEADLY = 1 << BAL_PROPERTY_DEADLY,
    BAL_MAZE_LADDER = 1 << BAL_PROPERTY_LADDER,
    BAL_MAZE_TELEPORT = 1 << BAL_PROPERTY_TELEPORT,
    BAL_MAZE_PLATFORM = 1 << BAL_PROPERTY_PLATFORM,
    BAL_MAZE_PROPERTIES = 2 * BAL_MAZE_PLATFORM - 1,
    BAL_MAZE_WATCHED = 1 << 7, /* see bal_maze_has() */
};

enum { BAL_MOST_FALLING = G_MAXINT8, BAL_FASTEST_FALL = 8 };

/* The pixels that a step moves a hero whose `rising` or `falling` is this, from 1. */
int bal_play_get_rise(const BalPlay *play, int rising);
int bal_play_get_fall(const BalPlay *play, int falling);

/* A place for the hero's top left pixel. */
typedef struct {
    int room;
    BalPoint at;
} BalSpot;

/* An object that acts at a touch and has no say in moving: any but scenery and enemies. */
typedef struct {
    const BalObject *object;
    BalRole role;
    int room;
    BalRect box;  /* of a lock, its whole cells; of a prize, all its patrol */
    int serial;   /* or BAL_NO_SERIAL */
    int key_type; /* the number of a key's type, or of the type that opens a lock; -1 for none */
} BalThing;

typedef struct {
    const BalProject *project;
    BalWorld *world;
    BalSerials *serials;
    BalPoint hero_size;
    BalPoint last;                                            /* the hero's furthest place in a room */
    BalPoint size;                                            /* of a room, in cells */
    int shift;                                                /* from pixels to cells */
    guint8 rises[G_MAXINT8 + 1], falls[BAL_MOST_FALLING + 1]; /* as those two give them */
    int stride;        /* no step, nor what it then touches, reaches further than this from where the hero was */
    int room_cells;    /* in one room */
    guint8 *cells;     /* of every room in turn, by rows */
    guint8 *bare;      /* the same with no lock, and nothing crumbled */
    GArray *things;    /* of BalThing, by rooms */
    int *first_things; /* for each room, and then their count */
    GArray *watched;   /* of indices in `cells` */
    GHashTable *trips; /* private: where teleports and doors lead */
} BalMaze;

/* Every lock is closed. The maze keeps a reference to the project. */
BalMaze *bal_maze_new(const BalProject *project);
void bal_maze_free(BalMaze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalMaze, bal_maze_free)

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define bal_for_each_thing(thing, maze, room)                                                                        \
    for (const BalThing *thing = (const BalThing *)(gconstpointer)(maze)->things->data + (maze)->first_things[room], \
                        *thing##_end = thing + ((maze)->first_things[(room) + 1] - (maze)->first_things[room]);      \
         thing < thing##_end; thing++)
// NOLINTEND(bugprone-macro-parentheses)

/* The cells of the room that a box of pixels touches; it may have no width. */
static inline BalRect bal_maze_find_cells(const BalMaze *maze, BalRect box)
{
    int left = MAX(box.x, 0) >> maze->shift;
    int top = MAX(box.y, 0) >> maze->shift;
    int right = MIN(MAX(box.x + box.width - 1 + (1 << maze->shift), 0) >> maze->shift, maze->size.x);
    int bottom = MIN(MAX(box.y + box.height - 1 + (1 << maze->shift), 0) >> maze->shift, maze->size.y);
    return (BalRect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static inline int bal_maze_find_index(const BalMaze *maze, int room, int x, int y)
{
    return room * maze->room_cells + y * maze->size.x + x;
}

/* The bits of all the cells that a box of pixels touches. */
static inline guint bal_maze_sum(const BalMaze *maze, int room, BalRect box)
{
    BalRect cells = bal_maze_find_cells(maze, box);
    const guint8 *row = maze->cells + bal_maze_find_index(maze, room, cells.x, cells.y);
    guint bits = 0;
    for (int y = 0; y < cells.height; y++)
        for (int x = 0; x < cells.width; x++)
            bits |= row[y * maze->size.x + x];
    return bits;
}

void bal_maze_note_watched(const BalMaze *maze, int room, BalRect box, guint property);

/* Whether a box touches a cell with the property. Where only watched cells have it, the first of them is added to
 * `watched`, which tells the search that the answer may be another at another time. */
static inline gboolean bal_maze_has(const BalMaze *maze, int room, BalRect box, guint property)
{
    guint bits = bal_maze_sum(maze, room, box);
    if (bits & property && bits & BAL_MAZE_WATCHED)
        bal_maze_note_watched(maze, room, box, property);
    return (bits & property) != 0;
}

/* Puts a room's cells back as they were at the start, but with the locks open whose byte of `gone` is set. That has one
 * for each serial number, or is NULL. */
void bal_maze_reset_room(BalMaze *maze, int room, const guint8 *gone);

/* The nearest place to `wanted` at which the hero is inside the room and in no wall or lock. */
BalSpot bal_maze_settle(const BalMaze *maze, BalSpot wanted);

/* Whether play goes the same in both, objects that move apart. */
gboolean bal_mazes_are_alike(const BalMaze *maze, const BalMaze *other);
