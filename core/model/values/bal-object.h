/* Things that stand in rooms, their types, and how the hero plays. Places are the top left pixel, within the play area.
 * Speeds are pixels a step, and the game takes BAL_STEPS_A_SECOND. */
#pragma once

#include "bal-geometry.h"
#include "bal-list.h"

#define BAL_STEPS_A_SECOND 25
#define BAL_USUAL_LIVES 3

/* A choice's value is its place among the names. That of a reference is an id, or BAL_NO_ID: see bal-fields.h. */
typedef enum {
    BAL_FIELD_NUMBER,
    BAL_FIELD_CHOICE,
    BAL_FIELD_ROOM,
    BAL_FIELD_OBJECT,
    BAL_FIELD_TILE,
    BAL_FIELD_TEXT,
} BalFieldKind;

typedef struct {
    BalValue value;
    const char *name;
    const char *choices; /* the names of a choice, one on each line */
    gboolean is_word;    /* else a byte */
    int least, most;     /* of a number */
    int initial;
    BalFieldKind kind;
} BalField;

/* What touching it does, in the walk test and the demo. The numbers are exported. */
typedef enum {
    BAL_ROLE_SCENERY,
    BAL_ROLE_ENEMY,
    BAL_ROLE_PRIZE,
    BAL_ROLE_KEY,
    BAL_ROLE_LOCK, /* a wall, until it is opened, which spends a key */
    BAL_ROLE_DOOR,
    BAL_ROLE_GOAL,
} BalRole;
#define BAL_ROLE_COUNT 7

/* As the project file has them, by BalRole, and then NULL. */
extern const char *const bal_role_names[];

typedef struct {
    BalValue value;
    const BalList *fields;
    const char *name;
    BalId sprite; /* or BAL_NO_ID */
    BalId tile;   /* that it looks like instead, or BAL_NO_ID: see bal-tile-objects.h */
    BalRole role;
    BalId key; /* the type of key that opens a lock; read it with bal_project_get_key_type() */
} BalObjectType;

typedef enum {
    BAL_MOTION_STILL,
    BAL_MOTION_PATROL, /* each axis goes to and fro between its own ends */
    BAL_MOTION_CHASE,
} BalMotion;

typedef struct {
    BalId field;
    int value;
} BalFieldValue;

typedef struct {
    BalValue value;
    BalId type;
    BalId sprite; /* BAL_NO_ID for the type's */
    BalPoint at;
    BalMotion motion;
    int speed;
    BalPoint least, most;            /* a patrol's ends; an axis on which they are equal keeps still */
    gboolean starts_left, starts_up; /* and its first direction */
    int range;                       /* within which a chaser sees the hero, across and down added up */
    BalId leads_to;                  /* the room behind a door, which may have been deleted; or BAL_NO_ID */
    BalPoint arrival;                /* the hero's place there */
    BalFieldValue values[];          /* of the fields that have been set, by rising id */
} BalObject;

typedef enum { BAL_STYLE_PLATFORMS, BAL_STYLE_FROM_ABOVE } BalStyle;

typedef struct {
    BalId hero;     /* a sprite, or BAL_NO_ID */
    BalPoint start; /* in the start room */
    BalStyle style;
    int speed;
    int jump_height;  /* in pixels */
    int jump_steps;   /* to the top of a jump */
    int most_objects; /* that the game allows in a room */
    int lives;
} BalPlay;

BAL_DECLARE_VALUE(BalField)
BAL_DECLARE_VALUE(BalObjectType)
BAL_DECLARE_VALUE(BalObject)

/* A byte of any value. */
BalField *bal_field_new(BalId id, const char *name);
BalObjectType *bal_object_type_new(BalId id, const char *name);
BalObject *bal_object_new(BalId id, BalId type, BalPoint at);

/* The index of the first of that name, or -1. */
int bal_object_types_find(const BalList *types, const char *name);
int bal_fields_find(const BalList *fields, const char *name);

BalPlay bal_play_default(void);

static inline int bal_object_count_values(const BalObject *object)
{
    return (int)((object->value.size - sizeof *object) / sizeof *object->values);
}

/* The field's initial value until one is set. It may be out of range, which is for the checks to say. */
int bal_object_get_value(const BalObject *object, const BalField *field);

/* Returns a new object with the field set to `*value`, or unset for NULL. */
BalObject *bal_object_with_value(const BalObject *object, BalId field, const int *value);

/* Moves it with its patrol, no further from the play area than BAL_MAX_OBJECT_PLACE. */
void bal_object_shift(BalObject *draft, BalPoint offset);
