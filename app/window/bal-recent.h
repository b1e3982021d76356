/* Recent projects, kept in the desktop's own list. */
#pragma once

#include <gtk/gtk.h>

void bal_recent_add(const char *path);

/* The GtkRecentInfo of those that still exist, newest first. */
GPtrArray *bal_recent_list(void);

/* A menu of them that keeps itself up to date. */
GMenuModel *bal_recent_menu_new(void);
