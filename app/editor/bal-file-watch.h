/* Calls back once a file has changed and then been quiet for a moment, since programs save in several writes. */
#pragma once

#include <glib.h>

typedef struct BalFileWatch BalFileWatch;
typedef void (*BalFileChanged)(gpointer data);

/* It calls back once at the start too. Where `path` is a symbolic link, it follows both the link and the file. The
 * callback may free the watch. */
BalFileWatch *bal_file_watch_new(const char *path, BalFileChanged on_changed, gpointer data);
void bal_file_watch_free(BalFileWatch *watch);
