/* The byte that stands for each character in what a game prints. All fonts share the codes. */
#pragma once

#include "bal-project.h"

enum { BAL_NEW_LINE_CODE = 13, BAL_FIRST_CODE = ' ', BAL_CODE_COUNT = 256 };

typedef struct {
    const BalProject *project;
    gboolean is_whole; /* it has every glyph, and ASCII at its own codes; else only what the project prints */
    gboolean has_titles, has_digits;
    gunichar characters[BAL_CODE_COUNT]; /* by code; 0 where there is none */
    int end;                             /* past the last code */
    int font_ends[BAL_MAX_FONTS];        /* the same for each font */
} BalAlphabet;

/* Whether the export has the routines that print. */
gboolean bal_project_prints(const BalProject *project);

/* For a project that prints, which it borrows. Fails where there are more characters than codes. Free it with g_free().
 */
BalAlphabet *bal_alphabet_new(const BalProject *project, GError **error);

/* 0 where it has none. */
int bal_alphabet_find(const BalAlphabet *alphabet, gunichar character);

/* The caller frees the codes, which end in 0. A character with no glyph is a space. */
char *bal_alphabet_encode_text(const BalAlphabet *alphabet, const BalMessage *message);
char *bal_alphabet_encode_title(const BalAlphabet *alphabet, const BalRoom *room);
