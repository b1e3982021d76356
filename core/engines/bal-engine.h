/* An engine whose games can be edited and handed back: one row of the table in bal-engine-table.c.
 *
 * The engine's own files stay the master. Its importer sets the report's `engine`, and in the report's `origins` the
 * number that the master knows each asset, tile or object by. The project remembers those, the file, the import's
 * options, and a digest of each part that `describe` gives. Writing back then goes so:
 *
 *   1. The master is imported afresh. If `describe` of that differs from the digests, nothing is written.
 *   2. `check` must find no error.
 *   3. `write` gives new contents for the files that need them.
 *   4. The master is imported once more, with those contents standing in for its files, so an importer must read every
 *      file through bal_source_open(). `describe` of that must equal `describe` of the project.
 *   5. The files are replaced, all or none, and the project takes the new digests and origins. */
#pragma once

#include "bal-finding.h"
#include "bal-import-options.h"

/* What an engine stores of a project, as numbered parts of several kinds. */
typedef struct BalParts BalParts;

typedef struct {
    const char *key;       /* in the project file */
    const char *title;     /* untranslated, for saying where: "screen %d", or "the map" where there is only one */
    gboolean needs_master; /* a project that remembers none may hold defaults here, and is not trusted with it */
} BalPartKind;

/* Appends the next part of a kind, which is an index into the engine's `parts`. */
void bal_parts_add(BalParts *parts, int kind, gconstpointer bytes, gsize size);

/* One call of an engine's `write`. */
typedef struct {
    const BalProject *project; /* its master has the origins of whatever has not been added since */
    const BalProject *read;    /* the master as it is now, with origins of its own; its ids are not the project's */
    const char *path;          /* that was imported; absolute */
    const BalImportOptions *options;
    const GPtrArray *files; /* the path of each file that the import read */

    GHashTable *origins;  /* empty: bal_numbers_set() all that an import of the result would, by the project's ids */
    GPtrArray *notes;     /* translated sentences, which it owns: whatever the engine has no place for */
    GHashTable *contents; /* for bal_writing_replace() */
} BalWriting;

/* Contents that equal the file's are no change, so a writer need not compare. */
void bal_writing_replace(BalWriting *writing, const char *path, GBytes *contents);

/* FALSE for a kind of part that the project never took, as one that an earlier release imported may not have. The
 * writer leaves those alone. */
gboolean bal_writing_takes(const BalWriting *writing, const BalPartKind *kind);

#define bal_writing_note(writing, ...) g_ptr_array_add((writing)->notes, g_strdup_printf(__VA_ARGS__))

typedef struct {
    const char *key;   /* in `budget --json` */
    const char *title; /* translated */
    int bytes;
} BalEngineCost;

/* All but `write` are given any project that has a master, however it has been edited, and read no file. */
typedef struct {
    const char *name;         /* in the project file */
    const char *title;        /* "AGD"; not translated */
    const BalPartKind *parts; /* a row of zeros ends them */

    /* Adds each part as the engine holds it: no ids, no translated names, nothing that writing would lose. Two projects
     * that make the same game must give the same bytes. */
    void (*describe)(const BalProject *project, BalParts *parts);

    /* Changes only what differs between `read` and `project`. */
    gboolean (*write)(BalWriting *writing, GError **error);

    /* The engine's rules, through bal_engine_report(). It runs after each edit. May be NULL. */
    void (*check)(const BalProject *project, GArray *findings);

    /* bal_numbers_set() for each tile, room or other asset that the game's scripts name by number. An edit that changes
     * one is confirmed first. May be NULL. */
    void (*number)(const BalProject *project, GHashTable *numbers);

    /* Appends a BalEngineCost for each thing that the built game stores. May be NULL. */
    void (*weigh)(const BalProject *project, GArray *costs);

    /* The folder of the game that a file belongs to, outside which nothing is written unasked. NULL for its own. */
    char *(*find_folder)(const char *path);

    /* Lets a file that has just been added to the draft join its master. May be NULL. */
    void (*extend)(BalProject *draft, const char *path, const BalImportReport *report);
} BalEngine;

/* Appends a finding with that message. `place` has its room and cells, object or asset, and its `warning`:
 * BAL_NOT_A_WARNING for what cannot be written, and BAL_WARNING_OF_ASSET for what is written but may not work. */
void bal_engine_report(GArray *findings, BalFinding place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* For the frame. */
BalParts *bal_parts_describe(const BalEngine *engine, const BalProject *project);
void bal_parts_free(BalParts *parts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalParts, bal_parts_free)

/* A word for each part of the kind, between spaces. */
const char *bal_parts_get_digests(const BalParts *parts, int kind);
