#include "bal-titles.h"

#include "bal-notes.h"
#include "bal-target.h"

#include <glib/gi18n.h>

/* The nearest that the machine can show: a letter loses its accent, and a line break becomes a space. */
static void append_substitute(const BalTarget *target, gunichar character, GString *shown)
{
    char utf8[8] = {0};
    g_unichar_to_utf8(g_unichar_isspace(character) ? ' ' : character, utf8);
    g_autofree char *ascii = g_str_to_ascii(utf8, "C");
    for (const char *at = ascii; *at; at++) {
        int code = target->encode_character(*at);
        g_string_append_c(shown, (char)(code ? code : target->encode_character('?')));
    }
}

char *bal_encode_title(const BalProject *project, int number, GPtrArray *notes)
{
    const BalTarget *target = bal_target_for(project->machine);
    g_autofree char *title = g_utf8_normalize(bal_project_get_room(project, number)->title, -1, G_NORMALIZE_NFC);
    GString *shown = g_string_new(NULL);
    gunichar lacking = 0;
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        int code = target->encode_character(character);
        if (code) {
            g_string_append_c(shown, (char)code);
        } else {
            append_substitute(target, character, shown);
            lacking = lacking ? lacking : character;
        }
    }
    if (lacking) {
        char utf8[8] = {0};
        g_unichar_to_utf8(g_unichar_isgraph(lacking) ? lacking : ' ', utf8);
        bal_add_note(notes,
                     _("The title of room %d has “%s” (U+%04X), which the machine cannot show; the nearest "
                       "character stands in."),
                     number, utf8, lacking);
    }
    return g_string_free(shown, FALSE);
}

/* A record keeps its shape even while no room has a title. */
gboolean bal_project_exports_titles(const BalProject *project)
{
    gboolean is_needed = project->techniques.in_records;
    bal_for_each (BalRoom, each, project->rooms)
        is_needed |= *each->title != '\0';
    return project->techniques.with_titles && is_needed;
}
