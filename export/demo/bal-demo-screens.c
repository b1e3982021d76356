/* The demo's loading screen, title and panel, and what it prints on them. */
#include "bal-demo-private.h"
#include "bal-export-z80.h"
#include "bal-lettering.h"
#include "bal-screen-edits.h"

static gboolean is_first_for_its_place(const BalProject *project, int number)
{
    BalId id = bal_list_at(BalMessage, project->texts, number)->place;
    const BalPlace *place = bal_project_find_place(project, id);
    for (int earlier = 0; earlier < number; earlier++)
        if (bal_list_at(BalMessage, project->texts, earlier)->place == id)
            return FALSE;
    return place && place->shows == BAL_SHOWS_OTHER;
}

void bal_demo_drop_unshown(BalProject *draft)
{
    for (int number = bal_list_length(draft->screens) - 1; number >= 0; number--) {
        const BalScreenArt *art = bal_list_at(BalScreenArt, draft->screens, number);
        if (art->role == BAL_SCREEN_OTHER || art->role == BAL_SCREEN_ENDING ||
            bal_project_find_screen(draft, art->role) != art)
            bal_project_remove_screen(draft, art->value.id);
    }
    for (int number = bal_list_length(draft->texts) - 1; number >= 0; number--)
        if (!is_first_for_its_place(draft, number))
            bal_list_remove(&draft->texts, number);

    gboolean has_places = FALSE;
    bal_for_each (BalScreenArt, art, draft->screens)
        has_places |= bal_list_length(art->places) > 0;
    if (!has_places)
        bal_value_take(&draft->fonts, bal_list_new());
}

static void add_printing(GString *source, const BalMachine *machine, const BalPlace *place, const char *routine)
{
    g_string_append_printf(source, "        ld bc,%d\n        ld e,%d\n        ld a,%d\n        call %s\n",
                           place->cells.y << 8 | place->cells.x, place->cells.width,
                           bal_pair_to_byte(machine, (BalColourPair){place->ink, place->paper}), routine);
}

/* A routine that fills the places of the screen with that role. */
static void add_captions(BalDemo *demo, BalScreenRole role, const char *label)
{
    enum { PRINTING_BYTES = 13 };
    const BalProject *project = demo->plan->project;
    const BalScreenArt *art = bal_project_find_screen(project, role);
    g_autoptr(GString) source = g_string_new(NULL);
    g_string_printf(source, "%s:\n", label);
    int count = 0;
    for (int number = 0; art && number < bal_list_length(project->texts); number++) {
        const BalPlace *place = bal_list_find(art->places, bal_list_at(BalMessage, project->texts, number)->place);
        if (!place)
            continue;
        g_string_append_printf(source, "        ld hl,%d\n", number);
        add_printing(source, project->machine, place, "bal_print");
        count++;
    }
    for (BalShowing shows = BAL_SHOWS_TITLE; role == BAL_SCREEN_PANEL && shows <= BAL_SHOWS_KEYS; shows++) {
        static const char *const values[] = {[BAL_SHOWS_TITLE] = "(bal_demo_room)",
                                             [BAL_SHOWS_LIVES] = "0",
                                             [BAL_SHOWS_SCORE] = "(bal_demo_score)",
                                             [BAL_SHOWS_KEYS] = "0"};
        const BalPlace *place = bal_screen_art_find_place(art, shows);
        if (!place || (shows == BAL_SHOWS_TITLE && !demo->plan->alphabet->has_titles))
            continue;
        g_string_append_printf(source, "        ld hl,%s\n", values[shows]);
        add_printing(source, project->machine, place,
                     shows == BAL_SHOWS_TITLE ? "bal_print_title" : "bal_print_number");
        count++;
    }
    g_string_append(source, "        ret\n");
    bal_unit_code(demo->unit, source->str, count * PRINTING_BYTES + 1);
}

static void add_score(BalDemo *demo, const BalPlace *place)
{
    enum { SCORE_BYTES = 11 };
    g_autoptr(GString) source = g_string_new("; Prints HL as the score.\nbal_demo_print_score:\n");
    add_printing(source, demo->plan->project->machine, place, "bal_print_number");
    g_string_append(source, "        ret\n");
    bal_unit_code(demo->unit, source->str, SCORE_BYTES);
}

static gboolean name_screen(BalDemo *demo, BalScreenRole role, const char *word)
{
    const BalProject *project = demo->plan->project;
    const BalScreenArt *art = bal_project_find_screen(project, role);
    /* A tape shows its loading screen before the demo is there. */
    gboolean is_shown = art && (role != BAL_SCREEN_LOADING || demo->plan->target->is_in_rom);
    g_autofree char *symbol = g_strconcat("BAL_DEMO_HAS_", word, NULL);
    g_autofree char *constant = g_strconcat("BAL_DEMO_", word, NULL);
    bal_symbols_set(demo->symbols, symbol, is_shown);
    if (is_shown)
        bal_unit_constant(demo->unit, constant, bal_list_index(project->screens, art->value.id));
    return is_shown;
}

void bal_demo_add_screens(BalDemo *demo)
{
    const BalPlace *score =
        bal_screen_art_find_place(bal_project_find_screen(demo->plan->project, BAL_SCREEN_PANEL), BAL_SHOWS_SCORE);
    gboolean has_loading = name_screen(demo, BAL_SCREEN_LOADING, "LOADING");
    gboolean has_title = name_screen(demo, BAL_SCREEN_TITLE, "TITLE");
    gboolean has_panel = name_screen(demo, BAL_SCREEN_PANEL, "PANEL");
    bal_symbols_set(demo->symbols, "BAL_DEMO_SHOWS_SCREENS", has_loading || has_title || has_panel);
    bal_symbols_set(demo->symbols, "BAL_DEMO_OPENS", has_loading || has_title);
    bal_symbols_set(demo->symbols, "BAL_DEMO_HAS_SCORE", score != NULL);
    if (has_loading || has_title)
        bal_unit_routine(demo->unit, &bal_z80_demo_opening, demo->symbols);
    if (has_title)
        add_captions(demo, BAL_SCREEN_TITLE, "bal_demo_fill_title");
    if (has_panel)
        add_captions(demo, BAL_SCREEN_PANEL, "bal_demo_fill_panel");
    if (score)
        add_score(demo, score);
}
