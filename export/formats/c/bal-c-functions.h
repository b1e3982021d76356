/* The routines that C calls as inline functions, through bal_call. A game pays only for those that it uses. */
#pragma once

#include <glib.h>

/* The name by which C knows a routine's address: its own, unless a function has taken that. The caller frees it. */
char *bal_c_name_routine(const char *routine);

/* The function's definition, with the default prefix; NULL where the routine has none. The caller frees it. */
char *bal_c_define_function(const char *routine);
