/* Bringing the statements of one kind into line with the project. Three things are compared: the file, the game that an
 * import makes of it, and the project's. A number changes only where the last two differ, so whatever an import cannot
 * show stays as it is. */
#pragma once

#include "bal-agd-game.h"
#include "bal-agd-script.h"
#include "bal-engine.h"

enum { NO_SLOT = -1 };

#define int_at(array, index) g_array_index(array, int, index)

typedef struct {
    BalWriting *writing;
    const Agd *agd;
    const Game *base, *game;
    Script *script;
    GArray *sprite_numbers, *screen_numbers; /* for each of the file's, its new number or NO_SLOT */
} Writer;

/* Statements of one kind in the file, and the things that are to take their place. */
typedef struct List List;
struct List {
    const Part *parts;
    int count;
    const Thing **bases; /* what an import made of each part, or NULL */
    GPtrArray *things;
    GArray *slots;     /* for each thing, the part that it came from, or NO_SLOT */
    GArray *stays;     /* whether it stays there */
    GArray *numbers;   /* its number afterwards */
    Statement shape;   /* but for the type and the numbers */
    const Part *model; /* for where it has no part */
    /* Mends the numbers that name other things. `part` and `base` may be NULL. */
    void (*mend)(const Writer *writer, const Part *part, const Thing *base, const Thing *thing, guint8 *bytes);
};

void bal_agd_list_clear(List *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(List, bal_agd_list_clear)

List bal_agd_list_new(const Part *parts, int count, Statement shape);

void bal_agd_list_insert(List *list, guint index, const Thing *thing, int slot);

/* After the last thing is inserted. Parts that no import took keep their place, and so count. */
void bal_agd_list_settle(List *list);

/* A settled list of things whose origins are indexes of `parts`. */
List bal_agd_list_things(const GArray *parts, const GArray *bases, const GArray *things, Statement shape);

/* For each part, the number that it has afterwards, or NO_SLOT. */
GArray *bal_agd_list_renumber(const List *list);

/* Changes the thing's own part if it stays, and otherwise returns its text. `neighbour` may be NULL. */
char *bal_agd_list_write_thing(const Writer *writer, const List *list, int index, const Part *neighbour);

/* The index of the thing that came from a part, or NO_SLOT. */
int bal_agd_list_find_thing(const List *list, int slot);

void bal_agd_list_remove_others(const Writer *writer, const List *list);

/* Messages must come before the events; anything else that is the first of its kind goes there too. */
void bal_agd_insert_early(const Writer *writer, const char *text);

/* A new thing follows the one before it. The first follows `opening`, or if that is empty comes before all the parts.
 */
void bal_agd_list_write(const Writer *writer, const List *list, Span opening, int first_origin);
