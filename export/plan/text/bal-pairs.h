/* Packs strings by giving spare codes to their commonest pairs. They print in place, with no buffer. */
#pragma once

#include <glib.h>

/* Shortens the strings, which end in 0, with codes from `first_code` on. Returns the two codes that each of those
 * stands for, which the caller frees. */
GByteArray *bal_pair_up(char *const *strings, int count, int first_code);
