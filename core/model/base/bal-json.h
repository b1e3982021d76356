/* Strict reading of JSON objects. An unknown key is an error, since saving would lose it: each field is taken out of
 * its object as it is read, and nothing may be left. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

gboolean bal_json_take_int(json_t *object, const char *key, int least, int most, int *number, GError **error);

/* A flag that is left out is false. */
gboolean bal_json_take_flag(json_t *object, const char *key, gboolean *flag, GError **error);

/* `text` is a text field of a draft. */
gboolean bal_json_take_text(json_t *object, const char *key, const char **text, GError **error);

gboolean bal_json_check_empty(json_t *object, GError **error);

/* json_unpack() of all that is left. A wrong type is blamed on the first key, so the others must take any. */
gboolean bal_json_unpack(json_t *json, GError **error, const char *format, ...);

/* Returns `succeeded`, naming `key` as the place of a failure. */
gboolean bal_json_within(const char *key, gboolean succeeded, GError **error);

/* One int-sized member of a struct. A table of them ends in a row of zeros. */
typedef struct {
    const char *key;
    gsize offset;
    enum { BAL_JSON_NUMBER, BAL_JSON_FLAG, BAL_JSON_CHOICE } kind;
    int least, most;
    const char *const *words; /* of a choice, NULL-terminated */
} BalJsonMember;

/* Rows of such a table. */
#define BAL_MEMBER_WORDS(...) \
    (const char *const[])     \
    {                         \
        __VA_ARGS__, NULL     \
    }
#define BAL_MEMBER_NUMBER(Type, key, member, least, most)               \
    {                                                                   \
        key, offsetof(Type, member), BAL_JSON_NUMBER, least, most, NULL \
    }
#define BAL_MEMBER_FLAG(Type, key, member)                     \
    {                                                          \
        key, offsetof(Type, member), BAL_JSON_FLAG, 0, 0, NULL \
    }
#define BAL_MEMBER_CHOICE(Type, key, member, words)               \
    {                                                             \
        key, offsetof(Type, member), BAL_JSON_CHOICE, 0, 0, words \
    }

gboolean bal_json_take_members(json_t *object, const BalJsonMember *members, gpointer into, GError **error);

/* Returns `object`. */
json_t *bal_json_add_members(json_t *object, const BalJsonMember *members, gconstpointer from);

/* Refuses text of so many values that parsing it could take more memory than a small computer has. */
gboolean bal_json_check_weight(const char *text, gsize size, GError **error);
