/* A Tiled file as a tree in the shape of Tiled's JSON, whichever of the two forms it was saved in. */
#pragma once

#include "bal-json.h"
#include "bal-source.h"

enum { BAL_TILED_MOST_DEPTH = 64 };

/* The nearest whole number within a billion of zero. */
int bal_tiled_round(double number);

/* XML has only text, so each of these takes a value of any type. `json` may be NULL. */
const char *bal_tiled_get_text(const json_t *json, const char *key); /* "" if absent */
double bal_tiled_to_number(const json_t *value, double fallback);
int bal_tiled_to_int(const json_t *value, int fallback); /* rounded as above */
int bal_tiled_get_int(const json_t *json, const char *key, int fallback);
double bal_tiled_get_number(const json_t *json, const char *key); /* within a billion of zero; 0 if absent */

/* An object's tile with its flips, or 0. */
guint32 bal_tiled_get_gid(const json_t *json);

/* 1 or 0 for the ways of saying yes and no, and -1 for any other value. */
int bal_tiled_to_flag(const json_t *value);

/* A tile's or an object's class, which most versions call its type. */
const char *bal_tiled_get_class(const json_t *json);

/* The custom properties as a new object of values by name. A colour, a file or a reference is no number and no flag,
 * so it is null, or absent where it is not set. */
json_t *bal_tiled_read_properties(const json_t *json);

/* Puts "line 12: " before the message, where the part came from XML. */
void bal_tiled_prefix_line(GError **error, const json_t *json);
