/* The routines that C calls by name. Each is a macro with parameters, so that its bare name is still its address, and
 * so that a game pays only for those that it uses. */
#pragma once

#include "bal-functions.h"

/* The ways in, of bal-c-calls.asm, that those macros use. NULL-terminated. */
extern const char *const bal_c_runners[];

/* Both append text that has the default prefix. */
void bal_c_declare_runners(GString *header);
void bal_c_define_function(GString *header, const BalFunction *function);
