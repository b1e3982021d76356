/* Commands on the current room, each one undo step. They tell the user when they cannot be done. */
#pragma once

#include "bal-editor.h"

/* The new room takes the current one's tileset and background, and becomes current. */
void bal_add_room_at(BalEditor *editor, BalPoint place);
void bal_add_room(BalEditor *editor);

void bal_duplicate_room(BalEditor *editor);
void bal_delete_room(BalEditor *editor);
void bal_make_start_room(BalEditor *editor);
