/* The project file's lists, whose items have ids, and the references to those. */
#pragma once

#include "bal-json.h"
#include "bal-kind.h"

typedef struct BalProjectReader {
    BalProject *project;
    GHashTable *kinds; /* id → the key of the list that holds it */
    GArray *file_ids;  /* NULL, or all the file's ids in order, which become 1, 2, 3 and so on */
} BalProjectReader;

/* Returns a new value, or NULL. */
typedef gpointer (*BalItemReader)(BalProjectReader *reader, json_t *json, BalId id, GError **error);

/* What the file calls the thing that has `id` in the project. */
BalId bal_get_file_id(const BalProjectReader *reader, BalId id);

/* The ids that have been read, as `file_ids`. The caller frees them. */
GArray *bal_list_file_ids(const BalProjectReader *reader);

gboolean bal_take_id(const BalProjectReader *reader, json_t *object, const char *key, BalId *id, GError **error);
gboolean bal_check_reference(const BalProjectReader *reader, const char *key, BalId id, const char *list,
                             GError **error);
gboolean bal_take_reference(const BalProjectReader *reader, json_t *object, const char *key, const char *list,
                            BalId *id, GError **error);

/* Leaves `id` alone where the key is missing. */
gboolean bal_take_optional_reference(const BalProjectReader *reader, json_t *object, const char *key, const char *list,
                                     BalId *id, GError **error);

/* Reads the "picture" that is all that is left of `object` into an empty slot. */
gboolean bal_take_last_picture(const BalProjectReader *reader, json_t *object, const BalPicture **picture,
                               GError **error);

/* A list that may be empty may also be left out. */
gboolean bal_take_list(BalProjectReader *reader, json_t *object, const char *key, int least, int most,
                       BalItemReader read_item, const BalList **list, GError **error);

/* These return new references. The first is NULL for BAL_NO_ID, which json_pack()'s "o*" leaves out. */
json_t *bal_optional_id_to_json(BalId id);
json_t *bal_named_to_json(const BalValue *value, const char *name, const BalJsonMember *members);
json_t *bal_list_to_json(const BalList *list, json_t *(*write_item)(gconstpointer item));

/* The whole list of one kind, as a key of `root`. */
gboolean bal_take_assets(BalProjectReader *reader, json_t *root, const BalKind *kind, GError **error);
void bal_add_assets_to_json(const BalProject *project, const BalKind *kind, json_t *root);
