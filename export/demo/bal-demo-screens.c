/* The demo's loading screen, title, panel and ending, and what it prints on them. */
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
    gboolean has_goal = bal_project_has_role(draft, BAL_ROLE_GOAL, BAL_ROLE_GOAL);
    for (int number = bal_list_length(draft->screens) - 1; number >= 0; number--) {
        const BalScreenArt *art = bal_list_at(BalScreenArt, draft->screens, number);
        if (art->role == BAL_SCREEN_OTHER || (art->role == BAL_SCREEN_ENDING && !has_goal) ||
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

/* `value` is the operand that gives the routine its HL. Returns the bytes. */
static int add_printing(GString *source, const BalMachine *machine, const BalPlace *place, const char *value,
                        const char *routine)
{
    enum { PRINTING_BYTES = 13 };
    g_string_append_printf(source,
                           "        ld hl,%s\n        ld bc,%d\n        ld e,%d\n        ld a,%d\n        call %s\n",
                           value, place->cells.y << 8 | place->cells.x, place->cells.width,
                           bal_pair_to_byte(machine, (BalColourPair){place->ink, place->paper}), routine);
    return PRINTING_BYTES;
}

/* The panel's routine runs on into one that prints its numbers. */
static int add_panel_places(BalDemo *demo, const BalScreenArt *panel, GString *source)
{
    static const char *const counts[] = {[BAL_SHOWS_LIVES] = "(bal_demo_lives)",
                                         [BAL_SHOWS_SCORE] = "(bal_demo_score)",
                                         [BAL_SHOWS_KEYS] = "(bal_demo_key_count)"};
    const BalMachine *machine = demo->plan->project->machine;
    const BalPlace *title = bal_screen_art_find_place(panel, BAL_SHOWS_TITLE);
    int bytes = 0;
    if (title && demo->plan->alphabet->has_titles)
        bytes += add_printing(source, machine, title, "(bal_demo_room)", "bal_print_title");
    g_string_append(source, "bal_demo_print_counts:\n");
    for (BalShowing shows = BAL_SHOWS_LIVES; shows <= BAL_SHOWS_KEYS; shows++) {
        const BalPlace *place = bal_screen_art_find_place(panel, shows);
        if (place)
            bytes += add_printing(source, machine, place, counts[shows], "bal_print_number");
    }
    return bytes;
}

/* Sets BAL_DEMO_HAS_`word`. A screen that is shown gets a constant, and any `label` a routine that fills its places. */
static void add_screen(BalDemo *demo, BalScreenRole role, gboolean is_wanted, const char *word, const char *label)
{
    const BalProject *project = demo->plan->project;
    const BalScreenArt *art = is_wanted ? bal_project_find_screen(project, role) : NULL;
    g_autofree char *symbol = g_strconcat("BAL_DEMO_HAS_", word, NULL);
    g_autofree char *constant = g_strconcat("BAL_DEMO_", word, NULL);
    bal_symbols_set(demo->symbols, symbol, art != NULL);
    if (art)
        bal_unit_constant(demo->unit, constant, bal_list_index(project->screens, art->value.id));
    if (!art || !label)
        return;

    g_autoptr(GString) source = g_string_new(NULL);
    g_string_printf(source, "%s:\n", label);
    int bytes = 1;
    for (int number = 0; number < bal_list_length(project->texts); number++) {
        const BalPlace *place = bal_list_find(art->places, bal_list_at(BalMessage, project->texts, number)->place);
        g_autofree char *value = g_strdup_printf("%d", number);
        if (place && is_first_for_its_place(project, number))
            bytes += add_printing(source, project->machine, place, value, "bal_print");
    }
    if (role == BAL_SCREEN_PANEL)
        bytes += add_panel_places(demo, art, source);
    bal_unit_code(demo->unit, g_string_append(source, "        ret\n")->str, bytes);
}

void bal_demo_add_screens(BalDemo *demo)
{
    BalSymbols *symbols = demo->symbols;
    /* A tape shows its loading screen before the demo is there. */
    add_screen(demo, BAL_SCREEN_LOADING, demo->plan->target->is_in_rom, "LOADING", NULL);
    add_screen(demo, BAL_SCREEN_TITLE, TRUE, "TITLE", "bal_demo_fill_title");
    add_screen(demo, BAL_SCREEN_PANEL, TRUE, "PANEL", "bal_demo_fill_panel");
    add_screen(demo, BAL_SCREEN_ENDING, bal_symbols_get(symbols, "BAL_DEMO_HAS_GOAL"), "ENDING",
               "bal_demo_fill_ending");
    gboolean has_scenes = bal_symbols_get(symbols, "BAL_DEMO_HAS_LOADING") ||
                          bal_symbols_get(symbols, "BAL_DEMO_HAS_TITLE") ||
                          bal_symbols_get(symbols, "BAL_DEMO_HAS_ENDING");
    bal_symbols_set(symbols, "BAL_DEMO_HAS_SCENES", has_scenes);
    bal_symbols_set(symbols, "BAL_DEMO_SHOWS_SCREENS", has_scenes || bal_symbols_get(symbols, "BAL_DEMO_HAS_PANEL"));
}
