/* world.asm: what each room has besides its cells. */
#include "bal-plan-private.h"

#include <glib/gi18n.h>

enum { BYTES_PER_LINE = 16 };

static void add_room_tilesets(const BalProject *project, BalUnit *unit)
{
    int count = bal_project_count_rooms(project);
    g_autofree int *tilesets = g_new(int, count);
    for (int number = 0; number < count; number++)
        tilesets[number] = bal_list_index(project->tilesets, bal_project_get_room(project, number)->tileset);

    bal_unit_comment(unit, "Each room's tileset.");
    bal_unit_label(unit, "bal_room_tilesets");
    bal_unit_numbers(unit, tilesets, count, FALSE, BYTES_PER_LINE);
}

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
        g_ptr_array_add(
            notes,
            g_strdup_printf(_("The title of room %d has “%s” (U+%04X), which the machine cannot show; the nearest "
                              "character stands in."),
                            number, utf8, lacking));
    }
    return g_string_free(shown, FALSE);
}

/* A record keeps its shape even while no room has a title. */
gboolean bal_project_exports_titles(const BalProject *project)
{
    gboolean is_needed = project->techniques.in_records;
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        is_needed |= *bal_project_get_room(project, number)->title != '\0';
    return project->techniques.with_titles && is_needed;
}

/* Returns the label of each room's title. */
static GPtrArray *add_titles(BalPlan *plan, BalUnit *unit)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GPtrArray *index = g_ptr_array_new_with_free_func(g_free);

    bal_unit_comment(unit, "The titles, each ending in 0.");
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++) {
        g_autofree char *title = bal_encode_title(plan->project, number, plan->notes);
        char *label = g_hash_table_lookup(labels, title);
        if (!label) {
            label = g_strdup_printf("bal_title_%03d", number);
            bal_unit_label(unit, "%s", label);
            bal_unit_string(unit, title);
            g_hash_table_insert(labels, g_steal_pointer(&title), label);
        }
        g_ptr_array_add(index, g_strdup(label));
    }
    return index;
}

void bal_plan_add_world(BalPlan *plan)
{
    const BalProject *project = plan->project;
    BalUnit *unit = bal_plan_add_unit(plan, "world", BAL_PART_TABLES);
    bal_unit_comment(unit, "What each room has besides its cells.");

    g_autoptr(GPtrArray) titles = bal_project_exports_titles(project) ? add_titles(plan, unit) : NULL;
    bal_plan_add_room_table(plan, unit, titles);
    if (bal_list_length(project->tilesets) > 1)
        add_room_tilesets(project, unit);

    unit->part = BAL_PART_BACKGROUNDS;
    plan->target->add_backgrounds(plan, unit);
    bal_plan_add_scenery(plan, unit);
}
