/* Fonts of 8x8 pixels, and the texts that are printed in them. */
#pragma once

#include "bal-machine.h"
#include "bal-value.h"

typedef struct {
    gunichar character; /* 0 while it has been given none */
    guint8 lines[BAL_CHAR_SIZE];
} BalGlyph;

typedef struct {
    BalValue value;
    const char *name;
    gboolean stays_unpacked; /* it keeps the glyphs that nothing uses */
    int count;
    BalGlyph glyphs[]; /* in the order of its sheet; no two have one character */
} BalFont;

BAL_DECLARE_VALUE(BalFont)

BalFont *bal_font_new(BalId id, const char *name, const BalGlyph *glyphs, int count);

/* Baldosa's own, with no id. It lives for good. */
const BalFont *bal_font_get_own(void);

/* NULL where it has none. A small letter that it lacks takes its capital's. */
const BalGlyph *bal_font_find_glyph(const BalFont *font, gunichar character);

/* The same, but what it lacks is printed as its space, or else as a blank. */
const BalGlyph *bal_font_get_glyph(const BalFont *font, gunichar character);

/* What a text can show: anything but controls, and marks that only join another character. */
gboolean bal_glyph_can_be(gunichar character);

/* Users know these as texts. */
typedef struct {
    BalValue value;
    const char *name;
    const char *words; /* a line feed begins a line */
    BalId font;        /* BAL_NO_ID for the project's first */
    BalId place;       /* of a screen, that it is meant for; or BAL_NO_ID */
    gboolean stays_unpacked;
} BalMessage;

BAL_DECLARE_VALUE(BalMessage)

BalMessage *bal_message_new(BalId id, const char *name, const char *words);

/* Words as they are printed: accents joined to their letters, any line break a line feed, and any other gap a space.
 * The caller frees the characters, which end in 0. */
gunichar *bal_words_spell(const char *words);

/* The columns of the longest line, and how many lines there are. */
BalPoint bal_words_measure(const char *words);

/* The rows that they take where lines break at so many columns. */
int bal_words_count_rows(const char *words, int columns);
