/* Finding and changing a project's screens, places, fonts and texts. What is added comes back ready to be changed, or
 * as NULL past a limit. */
#pragma once

#include "bal-project.h"

/* NULL where no screen has the role. */
const BalScreenArt *bal_project_find_screen(const BalProject *project, BalScreenRole role);

const BalPlace *bal_project_find_place(const BalProject *project, BalId id);

/* That font; or else the project's first; or else Baldosa's own. */
const BalFont *bal_project_get_font(const BalProject *project, BalId id);

BalScreenArt *bal_project_add_screen(BalProject *draft, const char *name, const BalPicture *picture, GError **error);
BalPlace *bal_project_add_place(BalProject *draft, BalId screen, const char *name, GError **error);
BalFont *bal_project_add_font(BalProject *draft, const char *name, const BalGlyph *glyphs, int count, GError **error);
BalMessage *bal_project_add_message(BalProject *draft, const char *name, const char *words, GError **error);

/* Any other screen loses the role. */
void bal_project_give_screen_role(BalProject *draft, BalId screen, BalScreenRole role);

/* Texts forget the places and the font that go. */
void bal_project_remove_screen(BalProject *draft, BalId id);
void bal_project_remove_place(BalProject *draft, BalId screen, BalId place);
void bal_project_remove_font(BalProject *draft, BalId id);
void bal_project_remove_message(BalProject *draft, BalId id);
