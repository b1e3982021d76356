/* Fields that are choices or references. A reference holds an id, so it follows its target through any renumbering.
 * Deleting the target leaves the id behind: it then counts as none, and is not saved. */
#pragma once

#include "bal-project.h"

static inline gboolean bal_field_is_reference(const BalField *field)
{
    return field->kind > BAL_FIELD_CHOICE;
}

/* The caller frees the names. */
char **bal_field_list_choices(const BalField *field);

/* -1 where it has no such choice. */
int bal_field_find_choice(const BalField *field, const char *name);

/* Objects keep the choice of the same name, or else one that has been renamed in its place, or else take the first.
 * Empty names, repeats and those past BAL_MAX_CHOICES are left out. */
void bal_project_set_choices(BalProject *draft, BalId type, BalId field, const char *const *names);

/* The objects' values go back to the default, since they would mean something else. */
void bal_project_set_field_kind(BalProject *draft, BalId type, BalId field, BalFieldKind kind);

/* All that a reference can name. */
typedef GHashTable BalReferents;
BalReferents *bal_referents_new(const BalProject *project);

/* The number of a room or a text, of a tile in its set, or of the room that holds an object; -1 where `id` is nothing
 * of that kind. */
int bal_referents_find(BalReferents *referents, BalFieldKind kind, BalId id);

/* Puts every reference of a room's objects through `map`: their fields, and where their doors lead. */
typedef BalId (*BalReferenceMap)(BalFieldKind kind, BalId id, gpointer data);
void bal_project_map_references(BalProject *draft, int room, BalReferenceMap map, gpointer data);

void bal_project_replace_references(BalProject *draft, BalId id, BalId heir);
void bal_project_drop_dead_references(BalProject *draft);

/* Whether a field of the object, or its door, names `id`. */
gboolean bal_object_refers_to(const BalProject *project, const BalObject *object, BalId id);
