/* The checks on what a game prints. */
#include "bal-screen-edits.h"
#include "bal-survey.h"

#include <glib/gi18n.h>

enum { MOST_NAMED = 8 };

/* NULL where the font has them all. */
static char *list_missing_glyphs(const BalFont *font, const char *words)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    g_autoptr(GString) missing = g_string_new(NULL);
    int count = 0;
    for (const gunichar *at = characters; *at && count < MOST_NAMED; at++) {
        if (*at == '\n' || *at == ' ' || bal_font_find_glyph(font, *at) || g_utf8_strchr(missing->str, -1, *at))
            continue;
        g_string_append(missing, count++ ? " " : "");
        if (bal_glyph_can_be(*at))
            g_string_append_unichar(missing, *at);
        else
            g_string_append_printf(missing, "U+%04X", *at);
    }
    return count ? g_strdup(missing->str) : NULL;
}

static void report(const BalSurvey *survey, gconstpointer asset, char *message)
{
    g_array_append_vals(
        survey->findings,
        &(BalFinding){.warning = BAL_WARNING_OF_ASSET, .message = message, .asset = ((const BalValue *)asset)->id}, 1);
}

static void check_text(const BalSurvey *survey, const BalMessage *message)
{
    const BalProject *project = survey->project;
    g_autofree char *missing = list_missing_glyphs(bal_project_get_font(project, message->font), message->words);
    if (missing)
        report(survey, message, g_strdup_printf(_("its font has no glyph for %s"), missing));

    const BalPlace *place = bal_project_find_place(project, message->place);
    BalPoint size = bal_words_measure(message->words);
    int columns = project->machine->columns;
    if (place && (size.x > place->cells.width || size.y > place->cells.height))
        report(survey, message,
               g_strdup_printf(_("it takes %dx%d characters, and its place holds %dx%d"), size.x, size.y,
                               place->cells.width, place->cells.height));
    else if (!place && bal_words_count_rows(message->words, columns) > project->machine->rows)
        report(survey, message, g_strdup(_("it is longer than the display can show")));
}

static void check_panel(const BalSurvey *survey, const BalScreenArt *panel)
{
    BalRect area = bal_play_area_get_rect(&survey->project->area);
    bal_for_each (BalPlace, place, panel->places)
        if (place->shows != BAL_SHOWS_OTHER && bal_rect_intersect(area, place->cells).width > 0)
            report(survey, panel, g_strdup_printf(_("the play area covers its place “%s”"), place->name));
}

void bal_find_faults_of_texts(const BalSurvey *survey)
{
    bal_for_each (BalMessage, message, survey->project->texts)
        check_text(survey, message);
    const BalScreenArt *panel = bal_project_find_screen(survey->project, BAL_SCREEN_PANEL);
    if (panel)
        check_panel(survey, panel);
}

void bal_find_unprintable_title(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    const BalPlace *place =
        bal_screen_art_find_place(bal_project_find_screen(project, BAL_SCREEN_PANEL), BAL_SHOWS_TITLE);
    if (!place)
        return;
    g_autofree char *title = g_strdelimit(g_strdup(survey->room->title), "\r\n", ' ');
    g_autofree char *missing = list_missing_glyphs(bal_project_get_font(project, BAL_NO_ID), title);
    int length = bal_words_measure(title).x;
    if (missing)
        bal_survey_report(survey, BAL_WARNING_TITLE, (BalRect){0},
                          g_strdup_printf(_("the font has no glyph for %s, in its title"), missing));
    if (length > place->cells.width)
        bal_survey_report(survey, BAL_WARNING_TITLE, (BalRect){0},
                          g_strdup_printf(_("its title takes %d characters, and the panel’s place holds %d"), length,
                                          place->cells.width));
}
