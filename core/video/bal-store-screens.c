#include "bal-store-screens.h"

#include "bal-error.h"
#include "bal-finding.h"
#include "bal-lettering.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

enum { PAIR_COUNT = 256 };

gboolean bal_screen_art_is_whole(const BalScreenArt *art)
{
    const BalPicture *picture = art->picture;
    return picture->columns == picture->machine->columns && picture->rows == picture->machine->rows;
}

int bal_count_pattern_bands(const BalMachine *machine)
{
    return bal_machine_has_line_colours(machine) ? BAL_MSX_THIRDS : 1;
}

static BalRect get_band(const BalMachine *machine, int band)
{
    int rows = machine->rows / bal_count_pattern_bands(machine);
    return (BalRect){0, band * rows, machine->columns, rows};
}

gboolean bal_project_band_has_tiles(const BalProject *project, int band)
{
    BalRect shared = bal_rect_intersect(get_band(project->machine, band), bal_project_get_tile_bands(project));
    return shared.width > 0 && shared.height > 0;
}

static int round_up(const BalMachine *machine, int slots)
{
    return bal_machine_has_line_colours(machine) ? slots
                                                 : (slots + BAL_GROUP_SIZE - 1) / BAL_GROUP_SIZE * BAL_GROUP_SIZE;
}

int bal_store_count_slots(const BalStore *store)
{
    return round_up(store->project->machine, (int)store->pixels->len / BAL_CHAR_SIZE);
}

BalPatternSet *bal_pattern_set_new(const BalScreenArt *art, int band)
{
    const BalMachine *machine = art->picture->machine;
    BalRect cells = bal_rect_intersect(bal_screen_art_get_rect(art), get_band(machine, band));
    BalPatternSet *set = g_new(BalPatternSet, 1);
    *set = (BalPatternSet){cells, .pixels = g_byte_array_new(), .colours = g_byte_array_new()};
    if (cells.width <= 0 || cells.height <= 0)
        return set;
    g_autoptr(BalPicture) part =
        bal_picture_crop(art->picture, (BalRect){0, cells.y - art->corner.y, cells.width, cells.height});
    set->names = bal_msx_cut_patterns(part, set->pixels, set->colours);
    set->slots = round_up(machine, (int)set->pixels->len / BAL_CHAR_SIZE);
    set->groups = bal_machine_has_line_colours(machine) ? 0 : set->slots / BAL_GROUP_SIZE;
    return set;
}

void bal_pattern_set_free(BalPatternSet *set)
{
    g_byte_array_unref(set->pixels);
    g_byte_array_unref(set->colours);
    g_free(set->names);
    g_free(set);
}

static void gather_glyphs(const BalFont *font, const char *words, GHashTable *glyphs)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    for (const gunichar *at = characters; *at; at++)
        if (*at != '\n')
            g_hash_table_add(glyphs, (gpointer)bal_font_get_glyph(font, *at));
}

/* The most different glyphs that a place can come to show. */
static int count_glyphs(const BalProject *project, const BalPlace *place)
{
    g_autoptr(GHashTable) glyphs = g_hash_table_new(NULL, NULL);
    const BalFont *first = bal_project_get_font(project, BAL_NO_ID);
    bal_for_each (BalMessage, message, project->texts)
        if (message->place == place->value.id)
            gather_glyphs(bal_project_get_font(project, message->font), message->words, glyphs);
    if (place->shows == BAL_SHOWS_TITLE) {
        gather_glyphs(first, " ", glyphs);
        bal_for_each (BalRoom, room, project->rooms)
            gather_glyphs(first, room->title, glyphs);
    } else if (place->shows != BAL_SHOWS_OTHER) {
        gather_glyphs(first, "0123456789", glyphs);
    }
    return g_hash_table_size(glyphs) ? (int)g_hash_table_size(glyphs) : first->count;
}

int bal_screen_art_count_place_slots(const BalProject *project, const BalScreenArt *art, int band)
{
    int by_pair[PAIR_COUNT] = {0};
    bal_for_each (BalPlace, place, art->places) {
        BalRect cells = bal_rect_intersect(place->cells, get_band(project->machine, band));
        if (cells.width > 0 && cells.height > 0)
            by_pair[bal_pair_to_byte(project->machine, (BalColourPair){place->ink, place->paper})] +=
                MIN(cells.width * cells.height, count_glyphs(project, place));
    }
    int slots = 0;
    for (int pair = 0; pair < PAIR_COUNT; pair++)
        slots += round_up(project->machine, by_pair[pair]);
    return slots;
}

/* With its places filled. */
static int count_screen_slots(const BalProject *project, const BalScreenArt *art, int band)
{
    g_autoptr(BalPatternSet) set = bal_pattern_set_new(art, band);
    return set->slots + bal_screen_art_count_place_slots(project, art, band);
}

int bal_project_count_tile_room(const BalProject *project)
{
    const BalScreenArt *panel = bal_project_find_screen(project, BAL_SCREEN_PANEL);
    int most = 0;
    for (int band = 0; panel && band < bal_count_pattern_bands(project->machine); band++) {
        int slots = bal_project_band_has_tiles(project, band) ? count_screen_slots(project, panel, band) : 0;
        most = MAX(most, slots);
    }
    return BAL_PATTERN_COUNT - most;
}

typedef struct {
    const BalStore *store;
    GArray *findings;
    int spare[BAL_MSX_THIRDS];   /* beside the tiles and the panel */
    const BalScreenArt *fullest; /* of SCREEN 1's whole screens, or NULL */
    int spare_on_fullest;
} Survey;

static void report(const Survey *survey, gconstpointer asset, int warning, char *message)
{
    BalFinding finding = {.warning = warning, .message = message, .asset = ((const BalValue *)asset)->id};
    g_array_append_val(survey->findings, finding);
}

static void check_groups(Survey *survey, const BalScreenArt *art)
{
    int spare = BAL_PATTERN_COUNT - count_screen_slots(survey->store->project, art, 0);
    if (spare < 0) {
        report(survey, art, BAL_NOT_A_WARNING,
               g_strdup_printf(_("the screen “%s” and its places need %d groups of eight patterns with one pair of "
                                 "colours, and there are %d"),
                               art->name, (BAL_PATTERN_COUNT - spare) / BAL_GROUP_SIZE,
                               BAL_PATTERN_COUNT / BAL_GROUP_SIZE));
    } else if (bal_screen_art_is_whole(art) && spare < survey->spare_on_fullest) {
        survey->fullest = art;
        survey->spare_on_fullest = spare;
    }
}

static void check_panel(Survey *survey, const BalScreenArt *panel)
{
    const BalProject *project = survey->store->project;
    int left = BAL_PATTERN_COUNT - bal_store_count_slots(survey->store);
    int most = 0;
    for (int band = 0; band < bal_count_pattern_bands(project->machine); band++) {
        gboolean has_tiles = bal_project_band_has_tiles(project, band);
        int slots = panel && has_tiles ? count_screen_slots(project, panel, band) : 0;
        survey->spare[band] = has_tiles ? MAX(left - slots, 0) : G_MAXINT;
        most = MAX(most, slots);
    }
    if (panel && most > left)
        report(survey, panel, BAL_NOT_A_WARNING,
               g_strdup_printf(_("the panel “%s” and its places need %d patterns, and the tileset “%s” leaves %d"),
                               panel->name, most, survey->store->tileset->name, MAX(left, 0)));
}

/* For what may be shown over anything. Returns whether it was reported. */
static gboolean check_overlay(const Survey *survey, gconstpointer asset, int band, int slots)
{
    char *message = NULL;
    if (slots > survey->spare[band])
        message = g_strdup_printf(_("over a room it needs %d patterns, and the tileset “%s” leaves %d"), slots,
                                  survey->store->tileset->name, survey->spare[band]);
    else if (survey->fullest && slots > survey->spare_on_fullest)
        message = g_strdup_printf(_("over the screen “%s” it needs %d patterns, and that leaves %d"),
                                  survey->fullest->name, slots, survey->spare_on_fullest);
    if (message)
        report(survey, asset, BAL_WARNING_OF_ASSET, message);
    return message != NULL;
}

static void check_overlays(const Survey *survey)
{
    const BalProject *project = survey->store->project;
    int bands = bal_count_pattern_bands(project->machine);
    bal_for_each (BalScreenArt, art, project->screens)
        for (int band = 0; band < bands && art->role == BAL_SCREEN_OTHER && !bal_screen_art_is_whole(art); band++)
            if (check_overlay(survey, art, band, count_screen_slots(project, art, band)))
                break;
    bal_for_each (BalMessage, message, project->texts) {
        g_autoptr(GHashTable) glyphs = g_hash_table_new(NULL, NULL);
        gather_glyphs(bal_project_get_font(project, message->font), message->words, glyphs);
        for (int band = 0; band < bands && !bal_project_find_place(project, message->place); band++)
            if (check_overlay(survey, message, band, round_up(project->machine, (int)g_hash_table_size(glyphs))))
                break;
    }
}

void bal_store_find_crowding(const BalStore *store, GArray *findings)
{
    const BalProject *project = store->project;
    if (project->machine->has_pages)
        return;
    Survey survey = {store, findings, .spare_on_fullest = BAL_PATTERN_COUNT};
    bal_for_each (BalScreenArt, art, project->screens)
        if (store->group_capacity)
            check_groups(&survey, art);
    check_panel(&survey, bal_project_find_screen(project, BAL_SCREEN_PANEL));
    check_overlays(&survey);
}

gboolean bal_store_check_screens(const BalStore *store, GError **error)
{
    g_autoptr(GArray) findings = g_array_new(FALSE, FALSE, sizeof(BalFinding));
    bal_store_find_crowding(store, findings);
    gboolean fits = TRUE;
    for (guint i = 0; i < findings->len; i++) {
        g_autofree char *message = g_array_index(findings, BalFinding, i).message;
        if (fits && g_array_index(findings, BalFinding, i).warning == BAL_NOT_A_WARNING)
            fits = bal_fail(error, BAL_ERROR_LIMIT, "%s", message);
    }
    return fits;
}

gboolean bal_store_check(const BalStore *store, GError **error)
{
    return bal_store_check_tiles(store, error) && bal_store_check_screens(store, error);
}
