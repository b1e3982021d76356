/* Editing the text of an AGD game: what changes keeps its notation, and what is added follows a model. */
#pragma once

#include "agd/bal-agd.h"
#include "bal-splices.h"

typedef struct {
    const char *text;
    guint size;
    BalSplices *splices;
    const char *line_end;
    gboolean is_lower; /* its keywords are */
} Script;

/* What a statement is to say. */
typedef struct {
    const char *keyword; /* NULL for a message */
    int head, row;       /* how many numbers come before the rows, and make one */
    gboolean reflows;    /* the rows are no longer of the length that the file has */
    int type;            /* of a block, or else -1; also -1 to keep the model's */
    const guint8 *bytes;
    guint count;
} Statement;

void bal_script_open(Script *script, const Agd *agd);
void bal_script_clear(Script *script);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Script, bal_script_clear)

void bal_script_set_number(Script *script, Span span, int number);
void bal_script_change(Script *script, const Part *part, const Statement *statement);

/* With its line, if nothing else is on it. One that is moved takes the comment after it along. */
void bal_script_remove(Script *script, Span span, gboolean is_moved);

/* The text of a statement, with what parts it from the one before. `model` may be NULL; its comments are kept if the
 * statement is that very one, moved. The caller frees it. */
char *bal_script_spell(const Script *script, const Part *model, gboolean is_moved, const Statement *statement);

/* `text` begins with a line end. */
void bal_script_insert_after(Script *script, Span neighbour, const char *text);
void bal_script_insert_before(Script *script, Span neighbour, const char *text);

/* A copy of a keyword in the script's case. */
char *bal_script_spell_keyword(const Script *script, const char *keyword);
