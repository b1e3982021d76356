/* Constants for what the user has named, and for the play settings. */
#include "bal-fields.h"
#include "bal-labels.h"
#include "bal-plan-private.h"

typedef struct {
    char *word;
    int value;
    int suffix; /* that tells it from another of its name */
} Name;

static void clear_name(gpointer name)
{
    g_free(((Name *)name)->word);
}

static GArray *new_names(void)
{
    GArray *names = g_array_new(FALSE, FALSE, sizeof(Name));
    g_array_set_clear_func(names, clear_name);
    return names;
}

static void add_name(GArray *names, const char *name, int value, int suffix)
{
    if (*name)
        g_array_append_vals(names, &(Name){bal_label_spell(name), value, suffix}, 1);
}

/* The first of each name is served before any repeat, which then cannot take the name that another has in its own
 * right. A repeat of the same value is the same constant. */
static void define(BalUnit *unit, const char *comment, const char *start, const char *const *reserved, GArray *names)
{
    g_autoptr(BalLabels) taken = bal_labels_new();
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree const char **words = g_new0(const char *, names->len + 1);
    for (; *reserved; reserved++)
        bal_labels_claim(taken, *reserved, 0);
    for (guint i = 0; i < names->len; i++) {
        Name *name = &g_array_index(names, Name, i);
        if (*name->word && !g_hash_table_contains(taken, name->word)) {
            words[i] = bal_labels_claim(taken, name->word, name->suffix);
            g_hash_table_insert(firsts, name->word, name);
        }
    }
    if (names->len > 0)
        bal_unit_comment(unit, "%s", comment);
    for (guint i = 0; i < names->len; i++) {
        const Name *name = &g_array_index(names, Name, i);
        const Name *first = g_hash_table_lookup(firsts, name->word);
        if (!words[i] && first && first->value == name->value)
            continue;
        g_autofree char *constant =
            g_strconcat(start, words[i] ? words[i] : bal_labels_claim(taken, name->word, name->suffix), NULL);
        bal_unit_constant(unit, constant, name->value);
    }
}

void bal_plan_name_tiles(const BalPlan *plan, BalUnit *unit)
{
    static const char *const reserved[] = {"SIZE", "CHARS", NULL};
    const BalList *tilesets = plan->project->tilesets;
    g_autoptr(GArray) names = new_names();
    for (int set = 0; set < bal_list_length(tilesets); set++) {
        const BalTileset *tileset = bal_list_at(BalTileset, tilesets, set);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            add_name(names, bal_tileset_get_tile(tileset, number)->name, number, set ? set : number);
    }
    define(unit, "The number of each tile that has a name.", "BAL_TILE_", reserved, names);
}

void bal_plan_name_rooms(const BalPlan *plan, BalUnit *unit)
{
    static const char *const reserved[] = {
        "COUNT",        "WIDTH",        "HEIGHT",       "CELLS", "RECORD_ADDRESS", "RECORD_BANK", "RECORD_BYTES",
        "RECORD_EXITS", "RECORD_PLACE", "RECORD_TITLE", NULL};
    g_autoptr(GArray) names = new_names();
    for (int number = 0; number < bal_project_count_rooms(plan->project); number++)
        add_name(names, bal_project_get_room(plan->project, number)->title, number, number);
    define(unit, "The number of each room that has a title.", "BAL_ROOM_", reserved, names);

    const BalPlay *play = &plan->project->play;
    bal_unit_comment(unit,
                     "How the hero plays: pixels a step, a jump's pixels and its steps to the top, lives and style.");
    bal_unit_constant(unit, "BAL_PLAY_SPEED", play->speed);
    bal_unit_constant(unit, "BAL_PLAY_JUMP_HEIGHT", play->jump_height);
    bal_unit_constant(unit, "BAL_PLAY_JUMP_STEPS", play->jump_steps);
    bal_unit_constant(unit, "BAL_PLAY_LIVES", play->lives);
    bal_unit_constant(unit, "BAL_PLAY_STYLE", (int)play->style);
    bal_unit_constant(unit, "BAL_STYLE_PLATFORMS", BAL_STYLE_PLATFORMS);
    bal_unit_constant(unit, "BAL_STYLE_FROM_ABOVE", BAL_STYLE_FROM_ABOVE);
}

void bal_plan_name_choices(const BalPlan *plan, BalUnit *unit)
{
    bal_unit_comment(unit, "The motions and the roles.");
    bal_unit_constant(unit, "BAL_MOTION_STILL", BAL_MOTION_STILL);
    bal_unit_constant(unit, "BAL_MOTION_PATROL", BAL_MOTION_PATROL);
    bal_unit_constant(unit, "BAL_MOTION_CHASE", BAL_MOTION_CHASE);
    for (int role = 0; role < BAL_ROLE_COUNT; role++) {
        g_autofree char *constant = bal_label_constant("BAL_ROLE_", bal_role_names[role]);
        bal_unit_constant(unit, constant, role);
    }

    const BalList *types = plan->project->object_types;
    g_autoptr(GArray) names = new_names();
    for (int number = 0; number < bal_list_length(types); number++) {
        bal_for_each (BalField, field, bal_list_at(BalObjectType, types, number)->fields) {
            g_auto(GStrv) choices = bal_field_list_choices(field);
            for (int i = 0; field->kind == BAL_FIELD_CHOICE && choices[i]; i++) {
                g_autofree char *name = g_strconcat(field->name, " ", choices[i], NULL);
                add_name(names, name, i, number);
            }
        }
    }
    define(unit, "Each field's choices.", "BAL_CHOICE_", (const char *const[]){NULL}, names);
}
