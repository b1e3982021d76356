#include "bal-font.h"

#include <string.h>

BAL_DEFINE_VALUE(BalFont, offsetof(BalFont, name), offsetof(BalFont, stays_unpacked))
BAL_DEFINE_VALUE(BalMessage, offsetof(BalMessage, name), offsetof(BalMessage, font))

BalFont *bal_font_new(BalId id, const char *name, const BalGlyph *glyphs, int count)
{
    g_return_val_if_fail(glyphs && count > 0, NULL);
    BalFont *font = bal_value_new(BAL_SHAPE(BalFont), sizeof *font + count * sizeof *glyphs);
    font->value.id = id;
    bal_text_set(&font->name, name);
    font->count = count;
    memcpy(font->glyphs, glyphs, count * sizeof *glyphs);
    return font;
}

const BalGlyph *bal_font_find_glyph(const BalFont *font, gunichar character)
{
    const BalGlyph *capital = NULL;
    for (const BalGlyph *glyph = font->glyphs; character && glyph < font->glyphs + font->count; glyph++) {
        if (glyph->character == character)
            return glyph;
        capital = glyph->character == g_unichar_toupper(character) ? glyph : capital;
    }
    return capital;
}

const BalGlyph *bal_font_get_glyph(const BalFont *font, gunichar character)
{
    static const BalGlyph blank = {0};
    const BalGlyph *glyph = bal_font_find_glyph(font, character);
    glyph = glyph ? glyph : bal_font_find_glyph(font, ' ');
    return glyph ? glyph : &blank;
}

gboolean bal_glyph_can_be(gunichar character)
{
    return character == ' ' ||
           (g_unichar_validate(character) && g_unichar_isgraph(character) && !g_unichar_ismark(character));
}

BalMessage *bal_message_new(BalId id, const char *name, const char *words)
{
    BalMessage *message = bal_value_new(BAL_SHAPE(BalMessage), sizeof *message);
    message->value.id = id;
    bal_text_set(&message->name, name);
    bal_text_set(&message->words, words);
    return message;
}

gunichar *bal_words_spell(const char *words)
{
    g_autofree char *joined = g_utf8_normalize(words, -1, G_NORMALIZE_NFC);
    gunichar *characters = g_utf8_to_ucs4_fast(joined, -1, NULL);
    gunichar *end = characters;
    for (const gunichar *at = characters; *at; at++)
        if (at[0] != '\r' || at[1] != '\n')
            *end++ = *at == '\r' || *at == '\n' ? '\n' : g_unichar_isspace(*at) ? ' ' : *at;
    *end = 0;
    return characters;
}

BalPoint bal_words_measure(const char *words)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    BalPoint size = {0, 1};
    int column = 0;
    for (const gunichar *at = characters; *at; at++) {
        column = *at == '\n' ? 0 : column + 1;
        size = (BalPoint){MAX(size.x, column), size.y + (*at == '\n')};
    }
    return size;
}

int bal_words_count_rows(const char *words, int columns)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    int rows = 1;
    int column = 0;
    for (const gunichar *at = characters; *at; at++) {
        gboolean breaks = *at == '\n' || column == columns;
        rows += breaks;
        column = (breaks ? 0 : column) + (*at != '\n');
    }
    return rows;
}
