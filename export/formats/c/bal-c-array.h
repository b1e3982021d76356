/* The data that follows a label, as a C array: of bytes, characters, words or pointers, or of records that mix them. */
#pragma once

#include "bal-unit.h"

typedef struct BalArray BalArray;

/* `members` may be NULL, and must outlive the array. */
BalArray *bal_array_new(const char *name, const BalSpan *members);
void bal_array_free(BalArray *array);

/* Takes bytes, a string or a word. The item must outlive the array. */
void bal_array_add(BalArray *array, const BalItem *item);

const char *bal_array_get_name(const BalArray *array);
int bal_array_get_size(const BalArray *array);

/* "unsigned char" or "char" where it holds just those, and else NULL. */
const char *bal_array_get_byte_type(const BalArray *array);

/* What the words with labels point at. `print` gives an expression of the type `const TYPE *`. */
typedef struct {
    char *(*print)(const BalItem *word, const char *type, gpointer data);
    gboolean (*is_text)(const BalItem *word, gpointer data);
    gpointer data;
} BalPointers;

/* Both print names with `prefix`. */
char *bal_array_declare(const BalArray *array, const char *prefix, const BalPointers *pointers);
char *bal_array_define(const BalArray *array, const char *prefix, const BalPointers *pointers, gboolean in_hex);
