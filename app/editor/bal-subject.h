/* The tile or the backdrop that the Tiles page is showing. */
#pragma once

#include "bal-editor.h"

/* Valid until the next edit. */
typedef struct {
    BalId id;
    const char *name;
    const BalPicture *picture;
    const BalTile *tile;       /* NULL for a backdrop */
    const BalTileset *tileset; /* the tile's, or else the current room's */
    int number;                /* the tile's, or -1 */
} BalSubject;

BalSubject bal_subject_get(BalEditor *editor);

/* Shows the tile of that tileset that is nearest to `number`. */
void bal_subject_choose_tile(BalEditor *editor, BalId tileset, int number);

/* The chosen tiles of the subject's tileset, the subject first, as they stand to one another; NULL for a backdrop. In
 * the current room's tileset they are the stamp. */
BalLayout *bal_subject_get_block(BalEditor *editor);

/* `block` holds at least one tile. */
void bal_subject_choose_block(BalEditor *editor, BalId tileset, const BalLayout *block);

/* Each returns that part of the subject in a draft. */
const BalPicture **bal_subject_edit_picture(const BalSubject *subject, BalProject *draft);
const char **bal_subject_edit_name(const BalSubject *subject, BalProject *draft);
BalTile *bal_subject_edit_tile(const BalSubject *subject, BalProject *draft);
