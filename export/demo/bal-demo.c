#include "bal-budget.h"
#include "bal-demo-private.h"
#include "bal-error.h"
#include "bal-export-z80.h"
#include "bal-pasmo.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

/* RAM for a programmer's own variables. The tape has it too, so that the two are the same program. */
enum { OWN_BYTES = 64 };

const BalDemoRules bal_demo_rules[] = {
    {"play", "the course of play: rooms, lives, teleports and crumbling", &bal_z80_demo_game},
    {"scenes", "the title, the ending and the end of the lives", &bal_z80_demo_scenes},
    {"things", "what enemies, prizes, keys, locks, doors and the goal do", &bal_z80_demo_things},
    {"hero", "walking, jumping and climbing", &bal_z80_demo_hero},
    {"actors", "patrols, chasers and the frames of sprites", &bal_z80_demo_actors},
    {"cells", "the tiles that a box touches", &bal_z80_demo_cells},
    {0},
};

static void add_variables(BalDemo *demo, const BalSpan *variables)
{
    for (const BalSpan *variable = variables; variable->name; variable++)
        g_array_append_vals(demo->variables, variable, 1);
}

static void add_rules(BalDemo *demo)
{
    /* Each cell's wear follows the map. */
    int maps = 1 + bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_CRUMBLING");
    gboolean changes_cells = bal_symbols_get(demo->symbols, "BAL_DEMO_CHANGES_CELLS");
    const BalProject *project = demo->plan->project;
    const BalSpan variables[] = {
        {"map", maps * bal_demo_count_map_bytes(project)},
        {"spare_room", changes_cells ? project->area.width * project->area.height : 0},
        {"room", 2},
        {"lives", 2},
        {"score", 2},
        {"key_count", 2},
        {"held", 2 * demo->key_kinds},
        {"gone", MAX(bal_divide_up(demo->serial_count, CHAR_BIT), 1)},
        {"steps", 2},
        {"has_panel", 1}, /* for the machine */
        {"unpacked", 2},
        {"beyond", 2},
        {"entry", 2},
        {"is_away", 1},
        {"has_crossed", 1},
        {"keys", 1},
        {"door", 2},
        {"is_on_teleport", 1},
        {"is_caught", 1},
        {"has_won", 1},
        {"seen", 1},
        {"seed", 1},
        {"scouts", 4},
        {"next_record", 2},
        {"object_count", 1},
        {"hero_as_entered", demo->actor_bytes},
        {"own", OWN_BYTES},
        {0},
    };
    add_variables(demo, variables);
    for (const BalDemoRules *rules = bal_demo_rules; rules->name; rules++)
        bal_unit_routine(demo->rules, rules->code, demo->symbols);
}

/* What a project sets for the sake of its own program, the demo sets for its own: it has its own table of objects and
 * none of the game's routines, reads four exits a room, and draws straight on to the screen. It may itself reach into
 * bank 0, so it keeps no rooms there. A programmer's files outlive any setting, so they keep to one prefix. */
static BalPlan *plan_game(const BalProject *project, BalSymbols *symbols, gboolean is_source, GError **error)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    BalSettings *settings = bal_project_edit_settings(draft);
    bal_text_set(&settings->zx0_routine, "");
    bal_value_take(&settings->output, bal_output_new());
    if (is_source)
        bal_text_set(&settings->prefix, "bal");
    else
        settings->with = 0;
    if (bal_symbols_get(symbols, "BAL_DEMO_CHANGES_CELLS"))
        settings->with |= 1U << BAL_WITH_CHANGES;
    const BalScreenArt *panel = bal_project_find_screen(project, BAL_SCREEN_PANEL);
    draft->techniques = (BalTechniques){.casts_shadows = project->techniques.casts_shadows,
                                        .shares_cells = project->techniques.shares_cells,
                                        .with_titles = bal_screen_art_find_place(panel, BAL_SHOWS_TITLE) != NULL,
                                        .banks = project->techniques.banks & ~1};
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        room->bank = room->bank == 0 ? BAL_NO_BANK : room->bank;
        /* Something must cover the tile of a cell that is emptied. */
        if (room->background.kind == BAL_BACKGROUND_NONE && bal_symbols_get(symbols, "BAL_DEMO_CHANGES_CELLS"))
            room->background = (BalBackground){BAL_BACKGROUND_PLAIN, BAL_NO_ID, 0, 0};
    }
    return bal_project_is_with(draft, BAL_WITH_OBJECTS) ? bal_plan_new(draft, NULL, error)
                                                        : bal_plan_new_without_objects(draft, error);
}

static BalDemo *demo_new(const BalProject *project, gboolean is_source, GError **error)
{
    /* The plan's own notes are about source code, which the user of a demo never sees. */
    g_autoptr(GPtrArray) notes = bal_notes_new();
    g_autoptr(BalProject) adapted = bal_demo_adapt_project(project, is_source, notes, error);
    g_autoptr(BalSymbols) symbols = adapted ? bal_demo_make_symbols(adapted) : NULL;
    BalPlan *plan = adapted ? plan_game(adapted, symbols, is_source, error) : NULL;
    if (!plan)
        return NULL;

    bal_symbols_set(symbols, "BAL_DEMO_REFILLS", plan->work.holds_sprites || plan->work.holds_objects);
    BalDemo *demo = g_new(BalDemo, 1);
    *demo = (BalDemo){
        .plan = plan,
        .notes = g_steal_pointer(&notes),
        .unit = bal_plan_add_unit(plan, "demo", BAL_PART_DRAWING),
        .rules = bal_plan_add_unit(plan, "rules", BAL_PART_DRAWING),
        .symbols = g_steal_pointer(&symbols),
        .variables = g_array_new(TRUE, FALSE, sizeof(BalSpan)),
        .is_source = is_source,
    };
    bal_demo_add_constants(demo->unit, adapted);
    bal_demo_add_tables(demo, adapted);
    bal_demo_add_screens(demo);
    add_rules(demo);
    return demo;
}

static void demo_free(BalDemo *demo)
{
    bal_plan_unref(demo->plan);
    g_ptr_array_unref(demo->notes);
    g_hash_table_unref(demo->symbols);
    g_array_unref(demo->variables);
    g_free(demo);
}

static gboolean write_as_set(const BalProject *project, gboolean is_source, BalDemoWrite write, BalFiles *files,
                             GPtrArray *notes, GError **error)
{
    BalDemo *demo = demo_new(project, is_source, error);
    gboolean is_written = demo && write(demo, files, notes, error);
    g_clear_pointer(&demo, demo_free);
    return is_written;
}

gboolean bal_demo_write(const BalProject *project, gboolean is_source, BalDemoWrite write, BalFiles *files,
                        GPtrArray *notes, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (!is_source && !bal_pasmo_check(error))
        return FALSE;
    if (write_as_set(project, is_source, write, files, notes, &failure))
        return TRUE;
    if (project->settings->packs_all || !g_error_matches(failure, BAL_ERROR, BAL_ERROR_LIMIT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    g_autoptr(BalProject) packed = bal_value_copy(project);
    bal_project_edit_settings(packed)->packs_all = TRUE;
    if (!write_as_set(packed, is_source, write, files, notes, error))
        return FALSE;
    bal_add_note(notes, _("The demo fits only with everything packed, so it was made that way."));
    return TRUE;
}

void bal_demo_add_machine(BalDemo *demo, const BalRoutine *code, const BalSpan *actor_parts, const BalSpan *variables)
{
    int actor_bytes = bal_unit_offsets(demo->unit, "BAL_", actor_parts, demo->actor_bytes);
    bal_unit_constant(demo->unit, "BAL_ACTOR_BYTES", actor_bytes);
    demo->machine_code = code;
    bal_unit_routine(demo->rules, code, demo->symbols);
    add_variables(demo, variables);
    add_variables(demo, (const BalSpan[]){{"hero", actor_bytes * (1 + demo->most_objects)}, {0}});
}

int bal_demo_count_bytes(const BalDemo *demo)
{
    return demo->plan->budget.bytes + bal_unit_count_bytes(demo->unit) + bal_unit_count_bytes(demo->rules);
}

static int count_variable_bytes(const BalDemo *demo)
{
    int bytes = 0;
    for (guint i = 0; i < demo->variables->len; i++)
        bytes += g_array_index(demo->variables, BalSpan, i).size;
    return bytes;
}

static int count_buffer_bytes(const BalDemo *demo)
{
    BalMemory memory = demo->plan->memory;
    return bal_memory_place_from(&memory, 0);
}

int bal_demo_count_ram(const BalDemo *demo)
{
    return count_buffer_bytes(demo) + count_variable_bytes(demo);
}

gboolean bal_demo_check_fit(const BalDemo *demo, int needed, int available, GError **error)
{
    if (needed <= available)
        return TRUE;
    g_autofree char *advice = bal_plan_advise(demo->plan);
    return bal_fail(error, BAL_ERROR_LIMIT,
                    _("the game does not fit: with the demo it takes %d bytes, and the machine has room for %d. %s"),
                    needed, available, advice);
}

BalUnit *bal_demo_add_layout(BalDemo *demo, int ram)
{
    BalUnit *layout = bal_plan_add_unit(demo->plan, "layout", BAL_PART_DRAWING);
    BalMemory memory = demo->plan->memory;
    int variables = bal_memory_place_from(&memory, ram);
    bal_memory_define(&memory, layout);
    bal_unit_address(layout, "bal_demo_variables", variables);
    bal_unit_constant(layout, "BAL_DEMO_VARIABLE_BYTES", count_variable_bytes(demo));
    bal_unit_offsets(layout, "bal_demo_", &g_array_index(demo->variables, BalSpan, 0), variables);
    return layout;
}

GBytes *bal_demo_assemble(BalDemo *demo, const BalUnit *start, int ram, int origin, BalFiles *files, GPtrArray *notes,
                          GError **error)
{
    g_return_val_if_fail(ram % BAL_PAGE_BYTES == 0, NULL);
    BalUnit *program = bal_demo_add_layout(demo, ram);
    bal_unit_origin(program, origin);
    bal_unit_include(program, start->name);
    bal_unit_include(program, "game");
    bal_unit_include(program, demo->unit->name);
    bal_unit_include(program, demo->rules->name);
    g_autoptr(GString) symbols = g_string_new(NULL);
    const BalListing listing = bal_plan_get_listing(demo->plan);
    GBytes *code = bal_pasmo_assemble(&listing, program->name, symbols, error);
    if (!code)
        return NULL;
    bal_files_add(files, g_strdup("game.sym"), g_steal_pointer(&symbols));
    bal_add_notes(notes, (const char *const *)demo->notes->pdata);
    return code;
}
