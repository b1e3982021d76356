#include "bal-alphabet.h"

#include "bal-error.h"
#include "bal-screen-edits.h"
#include "bal-target.h"
#include "bal-titles.h"

#include <glib/gi18n.h>

enum { ASCII_END = 128 };

typedef struct {
    gunichar character;
    int font;
} Need;

static gboolean has_place_for(const BalProject *project, BalShowing first, BalShowing last)
{
    bal_for_each (BalScreenArt, art, project->screens)
        bal_for_each (BalPlace, place, art->places)
            if (place->shows >= first && place->shows <= last)
                return TRUE;
    return FALSE;
}

gboolean bal_project_prints(const BalProject *project)
{
    return bal_list_length(project->fonts) > 0 || bal_list_length(project->texts) > 0 ||
           bal_project_is_with(project, BAL_WITH_PRINT) || has_place_for(project, BAL_SHOWS_OTHER, BAL_SHOWS_KEYS);
}

/* The machine's own code, which a whole alphabet keeps so that its strings are ordinary ones; or 0. */
static int get_fixed_code(const BalAlphabet *alphabet, gunichar character)
{
    int code = alphabet->is_whole ? bal_target_for(alphabet->project->machine)->encode_character(character) : 0;
    return code >= BAL_FIRST_CODE && code < ASCII_END ? code : 0;
}

/* Characters as they are stored. A title keeps its fixed codes, for programs that print it in their own way. */
static gunichar *resolve(const BalAlphabet *alphabet, const char *words, BalId font, gboolean is_title)
{
    gunichar *characters = bal_words_spell(words);
    for (gunichar *at = characters; *at; at++) {
        const BalGlyph *glyph = bal_font_find_glyph(bal_project_get_font(alphabet->project, font), *at);
        if (is_title ? !get_fixed_code(alphabet, *at) : *at != '\n')
            *at = glyph ? glyph->character : ' ';
    }
    return characters;
}

static void need(GArray *needs, gunichar character, int font)
{
    if (character && character != '\n')
        g_array_append_vals(needs, &(Need){character, font}, 1);
}

static void need_words(const BalAlphabet *alphabet, GArray *needs, const char *words, BalId font, gboolean is_title)
{
    g_autofree gunichar *characters = resolve(alphabet, words, font, is_title);
    for (const gunichar *at = characters; *at; at++)
        need(needs, *at, MAX(bal_list_index(alphabet->project->fonts, font), 0));
}

/* The space comes first, and the digits follow one another. */
static GArray *list_needs(const BalAlphabet *alphabet)
{
    const BalProject *project = alphabet->project;
    GArray *needs = g_array_new(FALSE, FALSE, sizeof(Need));
    int font_count = MAX(bal_list_length(project->fonts), 1);
    for (int font = 0; font < font_count; font++)
        need(needs, ' ', font);
    for (gunichar digit = '0'; alphabet->has_digits && digit <= '9'; digit++)
        need(needs, digit, 0);
    for (int number = 0; alphabet->is_whole && number < font_count; number++) {
        const BalFont *font = number ? bal_list_get(project->fonts, number) : bal_project_get_font(project, BAL_NO_ID);
        for (int i = 0; i < font->count; i++)
            need(needs, font->glyphs[i].character, number);
    }
    for (int number = 0; alphabet->has_titles && number < bal_project_count_rooms(project); number++)
        need_words(alphabet, needs, bal_project_get_room(project, number)->title, BAL_NO_ID, TRUE);
    bal_for_each (BalMessage, message, project->texts)
        need_words(alphabet, needs, message->words, message->font, FALSE);
    return needs;
}

static gboolean give_codes(BalAlphabet *alphabet, const GArray *needs, gboolean are_fixed, GError **error)
{
    for (guint i = 0; i < needs->len; i++) {
        Need each = g_array_index(needs, Need, i);
        int code = are_fixed ? get_fixed_code(alphabet, each.character) : bal_alphabet_find(alphabet, each.character);
        if (!code && are_fixed)
            continue;
        code = code ? code : alphabet->end;
        if (code == BAL_CODE_COUNT)
            return bal_fail(error, BAL_ERROR_LIMIT,
                            _("the fonts have more characters between them than the %d that a game can print"),
                            BAL_CODE_COUNT - BAL_FIRST_CODE);
        alphabet->characters[code] = each.character;
        alphabet->end = MAX(alphabet->end, code + 1);
        alphabet->font_ends[each.font] = MAX(alphabet->font_ends[each.font], code + 1);
    }
    return TRUE;
}

BalAlphabet *bal_alphabet_new(const BalProject *project, GError **error)
{
    g_autofree BalAlphabet *alphabet = g_new0(BalAlphabet, 1);
    alphabet->project = project;
    alphabet->end = BAL_FIRST_CODE;
    alphabet->is_whole = !project->settings->packs_all || bal_project_is_with(project, BAL_WITH_PRINT);
    bal_for_each (BalFont, font, project->fonts)
        alphabet->is_whole |= font->stays_unpacked;
    alphabet->has_digits = alphabet->is_whole || has_place_for(project, BAL_SHOWS_LIVES, BAL_SHOWS_KEYS);
    alphabet->has_titles = bal_project_exports_titles(project) &&
                           (alphabet->is_whole || has_place_for(project, BAL_SHOWS_TITLE, BAL_SHOWS_TITLE));
    g_autoptr(GArray) needs = list_needs(alphabet);
    gboolean fits = give_codes(alphabet, needs, TRUE, error) && give_codes(alphabet, needs, FALSE, error);
    return fits ? g_steal_pointer(&alphabet) : NULL;
}

int bal_alphabet_find(const BalAlphabet *alphabet, gunichar character)
{
    for (int code = BAL_FIRST_CODE; code < alphabet->end; code++)
        if (alphabet->characters[code] == character)
            return code;
    return 0;
}

static char *encode(const BalAlphabet *alphabet, const char *words, BalId font, gboolean is_title)
{
    g_autofree gunichar *characters = resolve(alphabet, words, font, is_title);
    GString *codes = g_string_new(NULL);
    for (const gunichar *at = characters; *at; at++)
        g_string_append_c(codes, (char)(*at == '\n' ? BAL_NEW_LINE_CODE : bal_alphabet_find(alphabet, *at)));
    return g_string_free(codes, FALSE);
}

char *bal_alphabet_encode_text(const BalAlphabet *alphabet, const BalMessage *message)
{
    return encode(alphabet, message->words, message->font, FALSE);
}

char *bal_alphabet_encode_title(const BalAlphabet *alphabet, const BalRoom *room)
{
    return encode(alphabet, room->title, BAL_NO_ID, TRUE);
}
