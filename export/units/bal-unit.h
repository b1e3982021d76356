/* What a plan is made of. A unit is one file's worth of items, in no particular language. Names are spelled with the
 * default prefix, bal_ or BAL_; a writer puts the project's in its place. */
#pragma once

#include "bal-part.h"
#include "bal-routine.h"

enum { BAL_BYTES_PER_LINE = 16, BAL_JUMP_BYTES = 3 };

typedef enum {
    BAL_ITEM_COMMENT,  /* `text`, which may be the user's */
    BAL_ITEM_CONSTANT, /* `name` is `number` */
    BAL_ITEM_ADDRESS,  /* the same, for a number that is an address */
    BAL_ITEM_LABEL,    /* `name` is here, and `members` may say what its records hold */
    BAL_ITEM_ALIAS,    /* `name` is the earlier label `text`, plus `number` */
    BAL_ITEM_BYTES,    /* `bytes`, which read best `number` to a line */
    BAL_ITEM_STRING,   /* `bytes`, which are characters */
    BAL_ITEM_WORD,     /* the label `text`, or NULL, plus `number` */
    BAL_ITEM_CODE,     /* Z80 source in `text` */
    BAL_ITEM_INCLUDE,  /* the unit `name` */
    BAL_ITEM_ORIGIN,   /* a whole program lies at `number` */
    BAL_ITEM_ENTRY,    /* and starts at the label `name` */
    BAL_ITEM_RULE,     /* `rule` must hold, or the build stops and says `text` */
} BalItemKind;

/* A named stretch of bytes. A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    int size;
} BalSpan;

typedef enum {
    BAL_RULE_ALIGNED, /* `span` begins on a multiple of `limit`, a power of two */
    BAL_RULE_BELOW,   /* it lies wholly below `limit` */
    BAL_RULE_APART,   /* it has no byte in common with `other` */
} BalRuleKind;

/* About addresses that the game chooses. The names are static, and a span with none ends where the rule stands. */
typedef struct {
    BalRuleKind kind;
    BalSpan span, other;
    int limit;
    gboolean is_number; /* `span` is sure to be at a number, and not at a label that a linker settles */
} BalRule;

typedef struct {
    BalItemKind kind;
    char *name;
    char *text;
    GBytes *bytes;
    BalSpan *members;
    int number;
    int size;
    BalPart part;
    guint32 asset;
    BalRule rule;
} BalItem;

typedef struct {
    char *name; /* of its file, without the ending */
    GArray *items;
    BalPart part;  /* what the items added next count towards */
    guint32 asset; /* and the id of the asset that they are for, or 0 */
} BalUnit;

BalUnit *bal_unit_new(const char *name, BalPart part);
void bal_unit_free(BalUnit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalUnit, bal_unit_free)

/* Each appends an item. */
void bal_unit_comment(BalUnit *unit, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bal_unit_label(BalUnit *unit, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bal_unit_constant(BalUnit *unit, const char *name, int value);
void bal_unit_address(BalUnit *unit, const char *name, int value);
void bal_unit_alias(BalUnit *unit, const char *name, const char *label);
void bal_unit_alias_within(BalUnit *unit, const char *name, const char *label, int offset);
void bal_unit_bytes(BalUnit *unit, const guint8 *bytes, gsize size, int per_line);
void bal_unit_string(BalUnit *unit, const char *characters);
void bal_unit_word(BalUnit *unit, const char *label, int offset);
void bal_unit_code(BalUnit *unit, const char *source, int size);
void bal_unit_jump(BalUnit *unit, const char *label);
void bal_unit_routine(BalUnit *unit, const BalRoutine *routine, BalSymbols *symbols);
void bal_unit_routine_as(BalUnit *unit, const BalRoutine *routine, BalSymbols *symbols, const char *form);
void bal_unit_include(BalUnit *unit, const char *name);
void bal_unit_origin(BalUnit *unit, int address);
void bal_unit_entry(BalUnit *unit, const char *label);
void bal_unit_rule(BalUnit *unit, BalRule rule, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Appends `numbers` as bytes or, if `wide`, as words. -1 becomes all ones. */
void bal_unit_numbers(BalUnit *unit, const int *numbers, int count, gboolean wide, int per_line);

/* A table of names (strings) by contents (GBytes). It owns both. */
GHashTable *bal_names_by_bytes_new(void);

/* Returns the label that `stored` has for these bytes. Where it has none they are appended first, under a label that
 * `format` makes of their number, an unsigned. */
const char *bal_unit_bytes_once(BalUnit *unit, GHashTable *stored, const char *format, const guint8 *bytes, gsize size);

/* Lays spans one after another from `offset`, with a constant for each: `start` and its name. Returns where they end.
 */
int bal_unit_offsets(BalUnit *unit, const char *start, const BalSpan *spans, int offset);

/* Names the parts of each record under the label that was just added. The names are static; a part of no size is
 * absent. */
void bal_unit_name_members(BalUnit *unit, const BalSpan *members);

/* Changes a name wherever it is defined or used. Returns whether it was found. */
gboolean bal_unit_rename(BalUnit *unit, const char *name, const char *new_name);

int bal_unit_count_bytes(const BalUnit *unit);

/* Appends a unit that `parent` includes. */
static inline BalUnit *bal_units_add_child(GPtrArray *units, BalUnit *parent, const char *name)
{
    BalUnit *unit = bal_unit_new(name, parent->part);
    g_ptr_array_add(units, unit);
    bal_unit_include(parent, name);
    return unit;
}

/* NULL where none of `units` has that name. */
BalUnit *bal_units_find(const GPtrArray *units, const char *name);
