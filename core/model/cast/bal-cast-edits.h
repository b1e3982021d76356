/* The cast is a project's sprites, object types and objects. These edits keep what refers to them right. */
#pragma once

#include "bal-project.h"

/* Each appends a new part and returns it, ready to be changed; or NULL past a limit. A sprite's frames are of one size,
 * and the caller gives a new sprite its first. `mask` may be NULL. */
BalSprite *bal_project_add_sprite(BalProject *draft, const char *name, GError **error);
BalFrame *bal_project_add_frame(BalProject *draft, BalId sprite, const BalPicture *picture, const BalPicture *mask,
                                GError **error);
BalObjectType *bal_project_add_object_type(BalProject *draft, const char *name, GError **error);
BalField *bal_project_add_field(BalProject *draft, BalId type, const char *name, GError **error);
BalObject *bal_project_add_object(BalProject *draft, BalId room, BalId type, BalPoint at, GError **error);

/* Each returns one part of a draft, ready to be changed. The part must exist. */
BalSprite *bal_project_edit_sprite(BalProject *draft, BalId sprite);
BalObjectType *bal_project_edit_object_type(BalProject *draft, BalId type);
BalObject *bal_project_edit_object(BalProject *draft, BalId room, BalId object);

/* What showed the sprite is left with none. */
void bal_project_remove_sprite(BalProject *draft, BalId sprite);

/* The type's objects go with it, and so do the field's values. */
void bal_project_remove_object_type(BalProject *draft, BalId type);
void bal_project_remove_field(BalProject *draft, BalId type, BalId field);

const BalObjectType *bal_project_get_object_type(const BalProject *project, const BalObject *object);

/* The type of key that opens a type of lock: the one that it names, or else the project's first; or NULL. */
const BalObjectType *bal_project_get_key_type(const BalProject *project, const BalObjectType *lock);

/* Its type has a tile, and it has no sprite of its own. */
gboolean bal_object_looks_like_tile(const BalProject *project, const BalObject *object);

/* Keys, locks, doors, goals and whatever looks like a tile keep still, whatever motion they had been given. */
gboolean bal_project_lets_move(const BalProject *project, const BalObject *object);
BalMotion bal_project_get_motion(const BalProject *project, const BalObject *object);

/* The object's own, or its type's; NULL where it has none, or looks like a tile. */
const BalSprite *bal_project_get_object_sprite(const BalProject *project, const BalObject *object);

/* In pixels of the play area. An object with no sprite is a tile large. */
BalRect bal_project_get_object_box(const BalProject *project, const BalObject *object);
