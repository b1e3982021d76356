#include "bal-font-edits.h"

#include "bal-picture-edits.h"
#include "bal-screen-edits.h"

#include <string.h>

enum { ACCENT_LINES = 2 };

static int locate_line(int number, int line)
{
    return (number / BAL_SHEET_COLUMNS * BAL_CHAR_SIZE + line) * BAL_SHEET_COLUMNS + number % BAL_SHEET_COLUMNS;
}

BalPicture *bal_font_to_sheet(const BalFont *font)
{
    int rows = bal_divide_up(MIN(font->count + 1, BAL_MAX_GLYPHS), BAL_SHEET_COLUMNS);
    BalPicture *sheet = bal_picture_new_blank(bal_machines[0], BAL_SHEET_COLUMNS, rows);
    for (int number = 0; number < font->count; number++)
        for (int line = 0; line < BAL_CHAR_SIZE; line++)
            sheet->bytes[locate_line(number, line)] = font->glyphs[number].lines[line];
    return sheet;
}

static BalFont *with_glyphs(const BalFont *font, const BalGlyph *glyphs, int count)
{
    BalFont *changed = bal_font_new(font->value.id, font->name, glyphs, count);
    changed->stays_unpacked = font->stays_unpacked;
    return changed;
}

BalFont *bal_font_from_sheet(const BalFont *font, const BalPicture *sheet)
{
    g_return_val_if_fail(sheet->columns == BAL_SHEET_COLUMNS, NULL);
    BalGlyph glyphs[BAL_MAX_GLYPHS] = {0};
    memcpy(glyphs, font->glyphs, font->count * sizeof *glyphs);
    int count = font->count;
    for (int number = 0; number < MIN(sheet->rows * BAL_SHEET_COLUMNS, BAL_MAX_GLYPHS); number++)
        for (int line = 0; line < BAL_CHAR_SIZE; line++) {
            glyphs[number].lines[line] = sheet->bytes[locate_line(number, line)];
            count = glyphs[number].lines[line] ? MAX(count, number + 1) : count;
        }
    return with_glyphs(font, glyphs, count);
}

BalFont *bal_font_give_character(const BalFont *font, int number, gunichar character)
{
    g_return_val_if_fail(number >= 0 && number < font->count && (!character || bal_glyph_can_be(character)), NULL);
    BalFont *changed = bal_value_copy(font);
    for (int i = 0; i < font->count; i++)
        if (i == number || font->glyphs[i].character == character)
            changed->glyphs[i].character = i == number ? character : 0;
    return changed;
}

static BalGlyph suggest_glyph(const BalFont *font, gunichar character)
{
    const BalGlyph *own = bal_font_find_glyph(bal_font_get_own(), character);
    BalGlyph glyph = own ? *own : (BalGlyph){0};
    glyph.character = character;
    gunichar letter = 0;
    gunichar mark = 0;
    const BalGlyph *plain = g_unichar_decompose(character, &letter, &mark) ? bal_font_find_glyph(font, letter) : NULL;
    /* Only a letter that leaves its top lines free has room for an accent. */
    if (plain && !plain->lines[0])
        for (int line = 0; line < BAL_CHAR_SIZE; line++)
            glyph.lines[line] = line < ACCENT_LINES && own ? own->lines[line] : plain->lines[line];
    return glyph;
}

static void add_missing_of(BalFont **font, const char *words)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    for (const gunichar *at = characters; *at && (*font)->count < BAL_MAX_GLYPHS; at++) {
        if (*at == ' ' || !bal_glyph_can_be(*at) || bal_font_find_glyph(*font, *at))
            continue;
        BalGlyph glyphs[BAL_MAX_GLYPHS];
        memcpy(glyphs, (*font)->glyphs, (*font)->count * sizeof *glyphs);
        glyphs[(*font)->count] = suggest_glyph(*font, *at);
        bal_value_take(font, with_glyphs(*font, glyphs, (*font)->count + 1));
    }
}

BalFont *bal_font_add_missing(const BalFont *font, const BalProject *project)
{
    BalFont *fuller = bal_value_copy(font);
    bal_for_each (BalMessage, message, project->texts)
        if (bal_project_get_font(project, message->font) == font)
            add_missing_of(&fuller, message->words);
    for (int number = 0; bal_project_get_font(project, BAL_NO_ID) == font && number < bal_project_count_rooms(project);
         number++)
        add_missing_of(&fuller, bal_project_get_room(project, number)->title);
    return fuller;
}
