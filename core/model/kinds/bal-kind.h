/* The kinds of asset that a project lists, as one table. The project file, converting to another machine, merging,
 * finding uses and the window's lists all walk it. An asset is a value with an id, and its number is its place in its
 * kind's list. docs/architecture.md has the recipe for a new kind. */
#pragma once

#include "bal-project.h"

struct json_t;
struct BalProjectReader;

typedef enum {
    BAL_PICTURE_SCENERY,
    BAL_PICTURE_FIGURE, /* its paper is clear */
    BAL_PICTURE_MASK,   /* it has no colours */
} BalPictureRole;

/* What an asset hands its pictures and colours to, so that its kind needs to know no video hardware. */
typedef struct BalConverter BalConverter;
struct BalConverter {
    void (*convert_picture)(BalConverter *self, const BalPicture **slot, BalPictureRole role);
    const int *colours; /* the new machine's for each old one; NULL where the machine stays */
};

/* Such as bal_picture_new_blank(), which the model cannot call, since it must ask the video hardware. */
typedef BalPicture *(*BalPictureMaker)(const BalMachine *machine, int columns, int rows);

/* What a simple kind adds. Its assets can come and go one by one, so one panel lists them and one rule merges them. */
typedef struct {
    /* Appends a blank one and returns it, ready to be changed; or NULL past the limit. */
    gpointer (*add)(BalProject *draft, BalPictureMaker new_picture, GError **error);

    /* Removes one, and mends whatever referred to it. */
    void (*remove)(BalProject *draft, BalId id);

    /* Gives the parts of a copy ids from `draft`, and puts its references through bal_translate_id(). */
    void (*renumber)(gpointer copy, BalProject *draft, GHashTable *ids);

    /* Whether `old` can stand for one that an import brings, which has been renumbered. */
    gboolean (*is_same)(gconstpointer old, gconstpointer given);

    /* Borrowed from the project; NULL where this one has nothing to show. A kind that has no pictures leaves it out. */
    const BalPicture *(*get_thumbnail)(const BalProject *project, gconstpointer asset);
    BalPictureRole thumbnail_role;

    /* Whole phrases, untranslated, since languages inflect them. */
    struct {
        const char *heading, *list, *menu;
        const char *add, *duplicate, *remove;   /* the controls */
        const char *adding, *moving, *removing; /* the undo steps */
        const char *was_in_use;                 /* told on removing; a %s, if any, is its name */
    } words;
} BalSimpleKind;

/* Every member must be given, unless its comment says otherwise; tests/app/test-kinds.c sees to that. */
typedef struct {
    const char *key; /* of its list in the project file */
    const BalValueShape *shape;
    gsize list_at; /* in BalProject */
    int least, most;
    gsize name_at;         /* of the text that names one; 0 where there is none */
    const char *unnamed;   /* untranslated, with a %d for the number */
    const char *page;      /* of the window, where it is edited */
    const char *part;      /* the key of the part of the budget that it counts towards */
    gsize unpacked_at;     /* of the flag that keeps one unpacked; 0 where there is none */
    gboolean always_packs; /* whether or not the project packs everything; may be FALSE */

    /* `read` takes all of `json` but the id, which `write` includes. Each returns a new reference; `read` may fail. */
    gpointer (*read)(struct BalProjectReader *reader, struct json_t *json, BalId id, GError **error);
    struct json_t *(*write)(const BalProject *project, gconstpointer asset);

    /* Checks what can only be known once the whole list is read. May be NULL. */
    gboolean (*check)(const struct BalProjectReader *reader, GError **error);

    /* Hands over every picture and colour of a draft of the asset. */
    void (*convert)(gpointer asset, BalConverter *converter);

    /* Whether the asset needs another, or a part of another such as a tile. */
    gboolean (*uses)(const BalProject *project, gconstpointer asset, BalId id);

    const BalSimpleKind *simple; /* NULL for a kind with a panel and a rule for merging of its own */
} BalKind;

/* A kind follows those that it refers to, since lists are read and merged in this order. */
#define BAL_KINDS(ROW)        \
    ROW(bal_screen_kind)      \
    ROW(bal_font_kind)        \
    ROW(bal_message_kind)     \
    ROW(bal_sprite_kind)      \
    ROW(bal_tileset_kind)     \
    ROW(bal_object_type_kind) \
    ROW(bal_backdrop_kind)    \
    ROW(bal_layout_kind)      \
    ROW(bal_room_kind)

#define BAL_DECLARE_KIND(name) extern const BalKind name;
BAL_KINDS(BAL_DECLARE_KIND)

/* NULL ends it. */
extern const BalKind *const bal_kinds[];

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define bal_for_each_kind(kind) \
    for (const BalKind *kind, *const *kind##_row = bal_kinds; (kind = *kind##_row); kind##_row++)
// NOLINTEND(bugprone-macro-parentheses)

/* NULL where no kind has that key. */
const BalKind *bal_kind_find(const char *key);

/* Its place in the table, below BAL_PROJECT_LIST_COUNT. */
int bal_kind_get_index(const BalKind *kind);

/* Borrowed from the project. */
const BalList *bal_kind_get_list(const BalKind *kind, const BalProject *project);

/* The slot for the functions of bal-list.h. */
const BalList **bal_kind_edit_list(const BalKind *kind, BalProject *draft);

/* For the rows of kinds that have no such thing to do. */
void bal_converts_nothing(gpointer asset, BalConverter *converter);
gboolean bal_uses_nothing(const BalProject *project, gconstpointer asset, BalId id);
void bal_renumbers_nothing(gpointer copy, BalProject *draft, GHashTable *ids);

/* While assets pass from one project to another, `ids` holds the new id for each old one. Whatever it lacks, such as a
 * closed exit, stays as it is; so does everything where it is NULL. */
BalId bal_translate_id(GHashTable *ids, BalId id);
void bal_pair_ids(GHashTable *ids, gconstpointer from, gconstpointer merged);
