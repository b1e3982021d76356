/* What Windows does otherwise than the rest. bal-system-unix.c and bal-system-windows.c each have all of it. */
#pragma once

#include <glib.h>

/* The words that the program was started with, as UTF-8 on Windows. The caller frees them. */
GStrv bal_system_get_arguments(char **argv);

/* A path below the folder that Baldosa is installed in, such as "share/locale". The caller frees it. */
char *bal_system_find_installed(const char *path);

void bal_system_bind_translations(const char *folder);

/* Splits a command at spaces outside quotes, as this system's users write one. */
GStrv bal_system_split_command(const char *command, GError **error);

/* A program on the PATH or, on Windows, in its own `folder` where programs are installed. NULL if there is none. */
char *bal_system_find_program(const char *name, const char *folder);

/* The same for one that Baldosa runs unseen. On Windows a twin of it whose name ends in w opens no console. */
char *bal_system_find_helper(const char *name);

/* On Windows, the program that opens files with an ending such as "tap"; else, or if there is none, NULL. */
char *bal_system_find_opener(const char *ending);

/* An absolute path, with its last name in the case that the disk has it in. The caller frees it. */
char *bal_system_respell(const char *path);

/* Renames a file over another. Returns NULL, or else the reason for failing, which is borrowed. */
const char *bal_system_replace(const char *staged, const char *target);
