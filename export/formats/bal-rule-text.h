/* A rule about the game's addresses, as lines that stop a build where it is broken and add no byte where it is not. */
#pragma once

#include "bal-memory.h"

/* Must come before the first rule in the common subset. */
extern const char bal_rule_preamble[];

/* `name` is for a constant of the rule's own. */
char *bal_rule_print_common(const BalItem *item, const char *name);

/* These two give "" for a rule about something that the linker places. In C an address is the macro BAL_NAME_AT. */
char *bal_rule_print_sdas(const BalItem *item);
char *bal_rule_print_c(const BalItem *item, const BalMemory *memory);

/* Those that C cannot check. The rule stands `offset` bytes after the label bal_code. */
char *bal_rule_print_z88dk(const BalItem *item, const BalMemory *memory, int offset);
