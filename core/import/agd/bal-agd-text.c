/* An AGD game's font and messages. */
#include "bal-agd.h"
#include "bal-import-font.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

enum { MOST_NAME_CHARACTERS = 24 };

static gboolean add_font(const Agd *agd, BalProject *draft, GError **error)
{
    const Part *font = &g_array_index(agd->fonts, Part, agd->fonts->len - 1);
    if (font->bytes->len != FONT_BYTES)
        return bal_fail(error, BAL_ERROR_INVALID, _("line %d: %s is followed by %u numbers, where it takes %d"),
                        font->line, "DEFINEFONT", font->bytes->len, FONT_BYTES);
    return bal_import_add_font(agd->source, draft, font->bytes->data, FONT_BYTES / BAL_CHAR_SIZE, error);
}

/* It is named by its first words. */
static gboolean add_message(const Agd *agd, int number, BalProject *draft, GError **error)
{
    const GByteArray *bytes = g_array_index(agd->messages, Part, number).bytes;
    g_autofree char *valid = g_utf8_make_valid(bytes->len ? (const char *)bytes->data : "", bytes->len);
    g_autofree gunichar *characters = bal_words_spell(valid);
    g_autoptr(GString) words = g_string_new(NULL);
    for (const gunichar *at = characters; *at; at++)
        g_string_append_unichar(words,
                                bal_import_decode_character((int)*at) ? bal_import_decode_character((int)*at) : *at);
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(words->str), "\n", ' '));
    g_autofree char *name = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), MOST_NAME_CHARACTERS));
    const BalMessage *message = bal_project_add_message(draft, g_strchomp(name), words->str, error);
    if (message)
        bal_agd_set_origin(agd, message->value.id, number);
    return message != NULL;
}

gboolean bal_agd_add_text(const Agd *agd, BalProject *draft, GError **error)
{
    if (agd->fonts->len > 0 && !add_font(agd, draft, error))
        return FALSE;
    for (guint i = 0; agd->source->options->as != BAL_AS_FONT && i < agd->messages->len; i++)
        if (!add_message(agd, (int)i, draft, error))
            return FALSE;
    return TRUE;
}
