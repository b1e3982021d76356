#include "bal-budget.h"
#include "bal-demo-private.h"
#include "bal-error.h"
#include "bal-export-z80.h"
#include "bal-pasmo.h"
#include "bal-screen-edits.h"
#include "bal-walk.h"

#include <glib/gi18n.h>

enum { MAP_COLUMNS = 32, FRAMES_A_SECOND = 50 };

/* The map's own bit, above those that the rules know, for a tile that is both solid and deadly. */
enum { DEADLY_WALL = BAL_PROPERTY_PLATFORM + 1 };

static int count_map_bytes(const BalProject *project)
{
    /* An empty row below the room saves the rules from clipping. */
    return MAP_COLUMNS * (project->area.height + 1);
}

static gboolean has_chasers(const BalProject *project)
{
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalList *objects = bal_project_get_room(project, number)->objects;
        bal_for_each (BalObject, object, objects)
            if (object->motion == BAL_MOTION_CHASE)
                return TRUE;
    }
    return FALSE;
}

static BalSymbols *make_symbols(const BalProject *project, const BalPlan *plan)
{
    guint8 properties = bal_project_sum_properties(project);
    BalSymbols *symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_ROOM_COUNT", bal_project_count_rooms(project));
    bal_symbols_set(symbols, "BAL_TILE_SHIFT", g_bit_nth_lsf(project->area.tile_size, -1));
    bal_symbols_set(symbols, "BAL_DEMO_HAS_GRAVITY", project->play.style == BAL_STYLE_PLATFORMS);
    bal_symbols_set(symbols, "BAL_DEMO_HAS_CRUMBLING", bal_properties_have(properties, BAL_PROPERTY_CRUMBLES));
    bal_symbols_set(symbols, "BAL_DEMO_HAS_TELEPORTS", bal_properties_have(properties, BAL_PROPERTY_TELEPORT));
    bal_symbols_set(symbols, "BAL_DEMO_HAS_CHASERS", has_chasers(project));
    bal_symbols_set(symbols, "BAL_DEMO_PACKS_ALL", project->settings->packs_all);
    bal_symbols_set(symbols, "BAL_DEMO_REFILLS", plan->work.holds_sprites);
    return symbols;
}

static void add_constants(BalUnit *unit, const BalProject *project)
{
    BalRect room = bal_project_get_room_box(project);
    BalPoint hero = bal_project_get_hero_size(project);
    const struct {
        const char *name;
        int value;
    } constants[] = {
        {"BAL_DEMO_RIGHT", room.width - 1},
        {"BAL_DEMO_BOTTOM", room.height - 1},
        {"BAL_DEMO_HERO_WIDTH", hero.x},
        {"BAL_DEMO_HERO_HEIGHT", hero.y},
        {"BAL_DEMO_LAST_X", room.width - hero.x},
        {"BAL_DEMO_LAST_Y", room.height - hero.y},
        {"BAL_DEMO_FRAMES_A_STEP", FRAMES_A_SECOND / BAL_STEPS_A_SECOND},
        {"BAL_DEMO_SPEED", project->play.speed},
        {"BAL_DEMO_JUMP_STEPS", project->play.jump_steps},
        {"BAL_DEMO_FALL_STEPS", BAL_MOST_FALLING},
        {"BAL_DEMO_STEPS_TO_CRUMBLE", BAL_STEPS_TO_CRUMBLE},
        {"BAL_DEMO_GRAZE", BAL_GRAZE},
        {"BAL_DEMO_MAP_BYTES", count_map_bytes(project)},
        {"BAL_DEMO_SOLID", 1 << BAL_PROPERTY_SOLID},
        {"BAL_DEMO_CRUMBLES", 1 << BAL_PROPERTY_CRUMBLES},
        {"BAL_DEMO_DEADLY", 1 << BAL_PROPERTY_DEADLY},
        {"BAL_DEMO_LADDER", 1 << BAL_PROPERTY_LADDER},
        {"BAL_DEMO_TELEPORT", 1 << BAL_PROPERTY_TELEPORT},
        {"BAL_DEMO_PLATFORM", 1 << BAL_PROPERTY_PLATFORM},
        {"BAL_DEMO_RULED", bal_project_get_ruled_properties(project) & ((1 << DEADLY_WALL) - 1)},
        {"BAL_DEMO_DEADLY_WALL", 1 << DEADLY_WALL},
        {"BAL_DEMO_ENEMY", BAL_ROLE_ENEMY},
        {"BAL_DEMO_PRIZE", BAL_ROLE_PRIZE},
        {"BAL_DEMO_PATROL", BAL_MOTION_PATROL},
        {"BAL_DEMO_CHASE", BAL_MOTION_CHASE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(constants); i++)
        bal_unit_constant(unit, constants[i].name, constants[i].value);
}

static void add_variables(BalDemo *demo, const BalSpan *variables)
{
    for (const BalSpan *variable = variables; variable->name; variable++)
        g_array_append_vals(demo->variables, variable, 1);
}

static void add_rules(BalDemo *demo)
{
    /* Each cell's wear follows the map. */
    int maps = 1 + bal_symbols_get(demo->symbols, "BAL_DEMO_HAS_CRUMBLING");
    const BalSpan variables[] = {
        {"map", maps * count_map_bytes(demo->plan->project)},
        {"room", 2},
        {"score", 2},
        {"has_panel", 1}, /* for the machine */
        {"unpacked", 2},
        {"has_crossed", 1},
        {"keys", 1},
        {"is_on_teleport", 1},
        {"is_caught", 1},
        {"seen", 1},
        {"seed", 1},
        {"scouts", 4},
        {"next_record", 2},
        {"object_count", 1},
        {"taken", demo->prize_count},
        {"hero_as_entered", demo->actor_bytes},
        {0},
    };
    add_variables(demo, variables);
    bal_unit_routine(demo->unit, &bal_z80_demo_game, demo->symbols);
    bal_unit_routine(demo->unit, &bal_z80_demo_cells, demo->symbols);
    bal_unit_routine(demo->unit, &bal_z80_demo_hero, demo->symbols);
    bal_unit_routine(demo->unit, &bal_z80_demo_actors, demo->symbols);
}

/* What a project sets for the sake of its own program, the demo sets for its own: it has its own table of objects and
 * none of the game's routines, reads four exits a room, and draws straight on to the screen. It may itself
 * reach into bank 0, so it keeps no rooms there. */
static BalPlan *plan_game(const BalProject *project, GError **error)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    BalSettings *settings = bal_project_edit_settings(draft);
    bal_text_set(&settings->zx0_routine, "");
    bal_value_take(&settings->output, bal_output_new());
    settings->with = 0;
    const BalScreenArt *panel = bal_project_find_screen(project, BAL_SCREEN_PANEL);
    draft->techniques = (BalTechniques){.casts_shadows = project->techniques.casts_shadows,
                                        .shares_cells = project->techniques.shares_cells,
                                        .with_titles = bal_screen_art_find_place(panel, BAL_SHOWS_TITLE) != NULL,
                                        .banks = project->techniques.banks & ~1};
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        bal_value_take(&room->objects, bal_list_new());
        room->bank = room->bank == 0 ? BAL_NO_BANK : room->bank;
    }
    return bal_plan_new(draft, NULL, error);
}

static BalDemo *demo_new(const BalProject *project, GError **error)
{
    /* The plan's own notes are about source code, which the user of a demo never sees. */
    g_autoptr(GPtrArray) notes = bal_notes_new();
    g_autoptr(BalProject) adapted = bal_demo_adapt_project(project, notes, error);
    BalPlan *plan = adapted ? plan_game(adapted, error) : NULL;
    if (!plan)
        return NULL;

    BalDemo *demo = g_new(BalDemo, 1);
    *demo = (BalDemo){
        .plan = plan,
        .notes = g_steal_pointer(&notes),
        .unit = bal_plan_add_unit(plan, "demo", BAL_PART_DRAWING),
        .symbols = make_symbols(adapted, plan),
        .variables = g_array_new(TRUE, FALSE, sizeof(BalSpan)),
    };
    add_constants(demo->unit, adapted);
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

static gboolean write_as_set(const BalProject *project, BalDemoWrite write, BalFiles *files, GPtrArray *notes,
                             GError **error)
{
    BalDemo *demo = demo_new(project, error);
    gboolean is_written = demo && write(demo, files, notes, error);
    g_clear_pointer(&demo, demo_free);
    return is_written;
}

gboolean bal_demo_write(const BalProject *project, BalDemoWrite write, BalFiles *files, GPtrArray *notes,
                        GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (!bal_pasmo_check(error))
        return FALSE;
    if (write_as_set(project, write, files, notes, &failure))
        return TRUE;
    if (project->settings->packs_all || !g_error_matches(failure, BAL_ERROR, BAL_ERROR_LIMIT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    g_autoptr(BalProject) packed = bal_value_copy(project);
    bal_project_edit_settings(packed)->packs_all = TRUE;
    if (!write_as_set(packed, write, files, notes, error))
        return FALSE;
    bal_add_note(notes, _("The demo fits only with everything packed, so it was made that way."));
    return TRUE;
}

void bal_demo_add_machine(BalDemo *demo, const BalRoutine *code, const BalSpan *actor_parts, const BalSpan *variables)
{
    int actor_bytes = bal_unit_offsets(demo->unit, "BAL_", actor_parts, demo->actor_bytes);
    bal_unit_constant(demo->unit, "BAL_ACTOR_BYTES", actor_bytes);
    bal_unit_routine(demo->unit, code, demo->symbols);
    add_variables(demo, variables);
    add_variables(demo, (const BalSpan[]){{"hero", actor_bytes * (1 + demo->most_objects)}, {0}});
}

int bal_demo_count_bytes(const BalDemo *demo)
{
    return demo->plan->budget.bytes + bal_unit_count_bytes(demo->unit);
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

static BalUnit *begin_program(BalDemo *demo, int ram)
{
    BalUnit *program = bal_plan_add_unit(demo->plan, "program", BAL_PART_DRAWING);
    BalMemory memory = demo->plan->memory;
    int variables = bal_memory_place_from(&memory, ram);
    bal_memory_define(&memory, program);
    bal_unit_address(program, "bal_demo_variables", variables);
    bal_unit_constant(program, "BAL_DEMO_VARIABLE_BYTES", count_variable_bytes(demo));
    bal_unit_offsets(program, "bal_demo_", &g_array_index(demo->variables, BalSpan, 0), variables);
    return program;
}

GBytes *bal_demo_assemble(BalDemo *demo, const BalUnit *start, int ram, int origin, BalFiles *files, GPtrArray *notes,
                          GError **error)
{
    g_return_val_if_fail(ram % BAL_PAGE_BYTES == 0, NULL);
    BalUnit *program = begin_program(demo, ram);
    bal_unit_origin(program, origin);
    bal_unit_include(program, start->name);
    bal_unit_include(program, "game");
    bal_unit_include(program, "demo");
    g_autoptr(GString) symbols = g_string_new(NULL);
    const BalListing listing = bal_plan_get_listing(demo->plan);
    GBytes *code = bal_pasmo_assemble(&listing, program->name, symbols, error);
    if (!code)
        return NULL;
    bal_files_add(files, g_strdup("game.sym"), g_steal_pointer(&symbols));
    bal_add_notes(notes, (const char *const *)demo->notes->pdata);
    return code;
}
