/* Finding a file that another names, though the name was written on another system. */
#pragma once

#include <glib.h>

/* The path of the file that `holder` calls `name`, or NULL where that is no ordinary file. As on Windows, backslashes
 * part folders and case does not count, unless it alone tells two files apart. The caller frees it. */
char *bal_find_companion(const char *holder, const char *name);
