/* A hidden folder in which files are written whole, before each is renamed into its place. */
#pragma once

#include <glib.h>

/* The folder's path. */
typedef char BalStaging;

/* Makes one inside `folder`, and removes those that killed programs left there for the same `purpose`, which is any
 * text. Returns NULL with errno set. */
BalStaging *bal_staging_new(const char *folder, const char *purpose);

/* Removes it with whatever is left in it. */
void bal_staging_free(BalStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalStaging, bal_staging_free)

/* Gives a staged file the permissions and the group of `model`, where that exists and the system allows it. */
void bal_staging_copy_access(const char *staged, const char *model);
