/* The sprites, object types and way of playing that an exported TMX keeps in one property, as the project file's JSON.
 */
#pragma once

#include "bal-project.h"

/* Without the tiles that types look like, which a map knows only by number. */
char *bal_tmx_cast_to_text(const BalProject *project);

/* A draft with no tileset and no room, or NULL. */
BalProject *bal_tmx_cast_from_text(const char *text, const BalMachine *machine, const BalPlayArea *area,
                                   GError **error);
