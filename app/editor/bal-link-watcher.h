/* Reloads an editor's linked tilesets when their files change. Emits "changed" when what it has to say does. */
#pragma once

#include "bal-editor.h"

#define BAL_TYPE_LINK_WATCHER (bal_link_watcher_get_type())
G_DECLARE_FINAL_TYPE(BalLinkWatcher, bal_link_watcher, BAL, LINK_WATCHER, GObject)

/* The editor's own, which starts watching at the first call. */
BalLinkWatcher *bal_link_watcher_for(BalEditor *editor);

/* Links the tileset to a file that the user has chosen, which may therefore lie anywhere. */
gboolean bal_link_watcher_link(BalLinkWatcher *self, BalId tileset, const char *path, GPtrArray *notes, GError **error);

/* Reads the tileset's file at the user's request, and follows it from then on. */
void bal_link_watcher_follow(BalLinkWatcher *self, BalId tileset);

/* Why the tileset is not following its file, or NULL. */
const char *bal_link_watcher_get_trouble(BalLinkWatcher *self, BalId tileset);
