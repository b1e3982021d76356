/* Rooms, and the layouts that they show. */
#pragma once

#include "bal-geometry.h"
#include "bal-list.h"
#include "bal-machine.h"

/* A tile number, or BAL_CELL_EMPTY where the background shows. */
typedef gint16 BalCell;
#define BAL_CELL_EMPTY (-1)

typedef struct {
    BalValue value;
    int width, height;
    BalCell cells[]; /* by rows */
} BalLayout;

/* In the order of the exported connection table. */
typedef enum { BAL_LEFT, BAL_RIGHT, BAL_UP, BAL_DOWN } BalDirection;
#define BAL_DIRECTION_COUNT 4

/* An exit is a room's id, or one of these. */
#define BAL_EXIT_FOLLOWS_GRID BAL_NO_ID
#define BAL_EXIT_CLOSED G_MAXUINT32

typedef enum {
    BAL_BACKGROUND_NONE, /* the screen is left as it is */
    BAL_BACKGROUND_PLAIN,
    BAL_BACKGROUND_TILE,
    BAL_BACKGROUND_PICTURE,
} BalBackgroundKind;

/* Fields that the kind does not use are zero. */
typedef struct {
    BalBackgroundKind kind;
    BalId source;   /* the tile or the backdrop that is repeated */
    int paper, ink; /* of a plain one; sprites without colours of their own take the ink */
} BalBackground;

typedef struct {
    BalValue value;
    const BalList *objects;     /* of BalObject */
    const BalList *graphics;    /* of BalGraphic */
    const BalLayout *overrides; /* the property bits of the cells that have their own; NULL where none has */
    const char *title;
    const char *encoding; /* that it is pinned to, or "" */
    BalId layout;
    BalId tileset;
    BalBackground background;
    BalPoint place; /* on the world grid; no two rooms share one */
    BalId exits[BAL_DIRECTION_COUNT];
    int bank;         /* that it is pinned to, or BAL_NO_BANK */
    guint32 intended; /* a bit for each warning of bal-checks.h that the user has accepted */
} BalRoom;

BAL_DECLARE_VALUE(BalLayout)
BAL_DECLARE_VALUE(BalRoom)

/* Every cell empty. */
BalLayout *bal_layout_new(BalId id, int width, int height);

static inline gboolean bal_layout_contains(const BalLayout *layout, int x, int y)
{
    return x >= 0 && y >= 0 && x < layout->width && y < layout->height;
}

/* Empty outside the layout. */
static inline BalCell bal_layout_get(const BalLayout *layout, int x, int y)
{
    return bal_layout_contains(layout, x, y) ? layout->cells[y * layout->width + x] : BAL_CELL_EMPTY;
}

/* Does nothing outside the layout. */
static inline void bal_layout_set(BalLayout *layout, int x, int y, BalCell cell)
{
    if (bal_layout_contains(layout, x, y))
        layout->cells[y * layout->width + x] = cell;
}

BalRoom *bal_room_new(BalId id);
