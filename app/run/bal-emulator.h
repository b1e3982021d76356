/* The user's emulator. It is kept in the user's own settings, so that opening a project never chooses a program. */
#pragma once

#include "bal-machine.h"

/* The output format that makes this machine's demo, which is also the ending of its file. */
const char *bal_emulator_get_format(const BalMachine *machine);

/* The name of the usual emulator. */
const char *bal_emulator_get_title(const BalMachine *machine);

/* The command that the user gave for this family of machines, or "". */
char *bal_emulator_get_command(const BalMachine *machine);
gboolean bal_emulator_set_command(const BalMachine *machine, const char *command, GError **error);

/* The program and arguments that open `path`. A command is split at spaces outside quotes, and nothing else in it has
 * a meaning but %f, which stands for the path; without one the path comes last. "" stands for the usual one. */
GStrv bal_emulator_get_words(const BalMachine *machine, const char *command, const char *path, GError **error);
