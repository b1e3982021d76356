/* Cells that change in play, run on the Z80 of every machine against the drawing of the changed room. */
#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-render.h"
#include "bal-room-edits.h"
#include "bal-serials.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test-screens.h"
#include "bal-test-vdp.h"
#include "bal-tile-objects.h"

enum { SEEDS = 40, TABLE = 0x5b00, NAME_BYTES = 768, OBJECTS = 6 };

typedef struct {
    BalProject *project;
    BalCpu *cpu;
    BalVdp *vdp;       /* NULL on the Spectrum */
    BalScreen *screen; /* as it should be */
    GRand *rand;
    int room;
    int spare; /* the bytes of the scratch or the work area that may be written in play */
} Game;

static void game_clear(Game *game)
{
    bal_value_unref(game->project);
    bal_cpu_free(game->cpu);
    g_free(game->vdp);
    g_free(game->screen);
    g_rand_free(game->rand);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static int below(GRand *rand, int limit)
{
    return g_rand_int_range(rand, 0, limit);
}

static const BalTile *pick_tile(GRand *rand, const BalTileset *tileset)
{
    return bal_tileset_get_tile(tileset, below(rand, MIN(bal_list_length(tileset->tiles), 200)));
}

/* They crowd into a corner, so that some lie under others and some locks are large. */
static void add_tile_objects(BalProject *draft, GRand *rand, int number)
{
    static const BalRole roles[] = {BAL_ROLE_KEY, BAL_ROLE_LOCK, BAL_ROLE_LOCK, BAL_ROLE_PRIZE, BAL_ROLE_SCENERY};
    BalId type = BAL_NO_ID;
    for (int i = 0; i < OBJECTS; i++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        BalId room_id = room->value.id;
        BalId tile = pick_tile(rand, bal_project_get_tileset(draft, room))->value.id;
        if (i % 2 == 0) {
            BalObjectType *added = bal_project_add_object_type(draft, "Thing", NULL);
            added->tile = tile;
            added->role = roles[below(rand, G_N_ELEMENTS(roles))];
            type = added->value.id;
        }
        BalPoint at = {below(rand, MIN(draft->area.width, 3)) * draft->area.tile_size,
                       below(rand, MIN(draft->area.height, 2)) * draft->area.tile_size};
        bal_project_add_object(draft, room_id, type, at, NULL);
    }
}

static void add_animations(BalProject *draft, GRand *rand)
{
    for (int i = 0; i < bal_list_length(draft->tilesets) * 3; i++) {
        const BalTileset *tileset = bal_list_at(BalTileset, draft->tilesets, i / 3);
        const BalId frames[] = {pick_tile(rand, tileset)->value.id, pick_tile(rand, tileset)->value.id};
        BalTile *tile = bal_project_edit_tile(draft, tileset->value.id, i % 3 % bal_list_length(tileset->tiles));
        bal_value_take(&tile->animation, bal_animation_new(i % 3 ? i : 200, frames, 1 + i % 2));
    }
}

/* Mostly blank, so that packing it pays; a wide one is cut into bands. */
static void add_sparse_background(BalProject *draft, GRand *rand, int room)
{
    g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, 5 + below(rand, 28), 7 + below(rand, 18));
    for (int i = 0; i < bal_picture_all_bytes(picture); i += 1 + below(rand, 16))
        picture->bytes[i] = 1 << i % 3;
    BalId backdrop = bal_project_add_backdrop(draft, "", picture);
    bal_list_edit_at(BalRoom, &draft->rooms, room)->background =
        (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = backdrop};
}

/* Random pictures soon fill a VDP, so this takes the first of a series that fits. */
static Game start(guint32 seed, gboolean has_changes)
{
    static const char *const machines[] = {"zx48", "zx128", "msx-screen1", "msx-screen2", "msx-screen5"};
    const BalMachine *machine = bal_machine_find(machines[seed % 5], NULL);
    Game game = {.rand = g_rand_new_with_seed(seed), .screen = bal_screen_new(machine)};
    g_autoptr(BalPlan) plan = NULL;
    for (guint32 attempt = seed; !plan; attempt += SEEDS) {
        bal_value_take(&game.project,
                       bal_test_random_techniques(attempt, machine->video_bytes ? bal_machines[0] : machine));
        if (seed % 3 == 0)
            bal_test_thin_out(game.project);
        if (machine->video_bytes)
            bal_value_take(&game.project, bal_project_convert(game.project, machine));
        BalSettings *settings = bal_project_edit_settings(game.project);
        bal_text_set(&settings->encoding, "raw");
        settings->packs_all = seed % 3 == 0;
        settings->with = has_changes << BAL_WITH_CHANGES;
        game.room = below(game.rand, bal_project_count_rooms(game.project));
        if (!machine->video_bytes && seed / 5 % 4 > 0)
            add_sparse_background(game.project, game.rand, game.room);
        if (has_changes) {
            add_tile_objects(game.project, game.rand, game.room);
            add_tile_objects(game.project, game.rand, 0);
        }
        add_animations(game.project, game.rand);
        plan = bal_plan_new(game.project, NULL, NULL);
        if (plan &&
            (plan->places_every_tile || plan->budget.bytes > BAL_CPU_WINDOW - 2 * BAL_CPU_ORIGIN + BAL_CPU_SCREEN)) {
            g_clear_pointer(&plan, bal_plan_unref);
        }
    }
    game.spare = game.project->settings->packs_all ? plan->work.spare : bal_plan_count_scratch(plan);
    game.cpu = bal_cpu_new_for_game_with(game.project, &plan);
    game.vdp = machine->video_bytes ? bal_vdp_new(game.cpu, machine->has_palette) : NULL;
    return game;
}

static void call(Game *game, const char *label, int a, int bc, int de)
{
    bal_cpu_call_with(game->cpu, label, &(BalRegisters){.a = a, .bc = bc, .hl = game->room, .de = de});
}

static void allow_stage(Game *game, gboolean is_allowed)
{
    BalCpu *cpu = game->cpu;
    BalStage stage = bal_techniques_get_stage(&game->project->techniques);
    if (is_allowed)
        bal_cpu_lend_scratch(cpu);
    else
        memset(cpu->writable + BAL_CPU_SCRATCH + game->spare, 0, BAL_CPU_MEMORY - BAL_CPU_SCRATCH - game->spare);
    if (is_allowed && stage && game->vdp)
        bal_cpu_lend(cpu, BAL_CPU_HIDDEN_SCREEN, NAME_BYTES);
    else if (is_allowed && stage >= BAL_STAGE_BUFFER)
        bal_cpu_lend(cpu, stage == BAL_STAGE_BUFFER ? BAL_CPU_HIDDEN_SCREEN : BAL_CPU_WINDOW, BAL_CPU_SCREEN_BYTES);
}

/* Afterwards neither the stage nor what the work area keeps may be written. */
static void draw_whole(Game *game, const char *label)
{
    allow_stage(game, TRUE);
    call(game, label, 0, 0, TABLE);
    allow_stage(game, FALSE);
    bal_cpu_lend(game->cpu, BAL_CPU_SCRATCH, game->spare);
}

static void prepare(Game *game)
{
    BalCpu *cpu = game->cpu;
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend(cpu, TABLE, 8);
    memset(cpu->memory + TABLE, 0, 8);
    if (game->vdp) {
        draw_whole(game, "bal_load_tiles");
        return;
    }
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    memcpy(game->screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
}

static const BalRoom *get_room(const Game *game, const BalProject *project)
{
    return bal_project_get_room(project, game->room);
}

/* An empty cell of a room with no background keeps what it had, which on a VDP may be what was never drawn. */
static void check_screen(Game *game, const BalProject *shown)
{
    const BalRoom *room = get_room(game, shown);
    g_autoptr(BalLayout) cells = bal_room_get_cells(shown, room);
    bal_draw_room(game->screen, shown, room);
    if (!game->vdp)
        assert_memory_equal(game->cpu->memory + BAL_CPU_SCREEN, game->screen->memory, BAL_CPU_SCREEN_BYTES);
    else if (room->background.kind != BAL_BACKGROUND_NONE ||
             !memchr(game->cpu->memory + BAL_CPU_BUFFER, bal_cpu_symbol(game->cpu, "BAL_EMPTY"),
                     cells->width * cells->height))
        bal_assert_vram_shows(game->vdp->memory, game->screen, bal_play_area_get_rect(&shown->area));
}

static void check_buffer(const Game *game, const BalProject *shown)
{
    g_autoptr(BalLayout) cells = bal_room_get_cells(shown, get_room(game, shown));
    for (int i = 0; i < cells->width * cells->height; i++)
        assert_int_equal(game->cpu->memory[BAL_CPU_BUFFER + i],
                         cells->cells[i] == BAL_CELL_EMPTY ? bal_cpu_symbol(game->cpu, "BAL_EMPTY") : cells->cells[i]);
}

static void remove_serial(Game *game, BalProject *shown, const BalSerials *serials, int serial)
{
    BalRoom *room = bal_list_edit_at(BalRoom, &shown->rooms, game->room);
    for (int i = bal_list_length(room->objects) - 1; i >= 0; i--)
        if (bal_serials_get(serials, bal_list_at(BalObject, room->objects, i)->value.id) == serial)
            bal_list_remove(&room->objects, i);
    BalRegisters registers = {.bc = serial, .de = TABLE};
    bal_cpu_call_with(game->cpu, "bal_is_gone", &registers);
    assert_int_equal(registers.zero, !(game->cpu->memory[TABLE + serial / 8] >> serial % 8 & 1));
    call(game, "bal_remove_object", 0, serial, TABLE);
    bal_cpu_call_with(game->cpu, "bal_is_gone", &registers);
    assert_int_equal(registers.zero, serial >= serials->count);
    assert_int_equal(registers.zero, !(game->cpu->memory[TABLE + serial / 8] >> serial % 8 & 1));
}

/* Stacked objects are drawn in turn, which shows where a room has no background; so only its buffer is checked. */
static void check_lasting(Game *game, BalProject *shown)
{
    g_autoptr(BalSerials) serials = bal_serials_new(game->project);
    assert_int_equal(bal_cpu_symbol(game->cpu, "BAL_SERIAL_COUNT"), serials->count);
    gboolean has_background = get_room(game, shown)->background.kind != BAL_BACKGROUND_NONE;
    for (int i = 0; i < OBJECTS; i++) {
        remove_serial(game, shown, serials, below(game->rand, serials->count + 1));
        check_buffer(game, shown);
        if (has_background)
            check_screen(game, shown);
    }
    if (!game->vdp)
        memcpy(game->screen->memory, game->cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend(game->cpu, BAL_CPU_BUFFER, bal_cpu_symbol(game->cpu, "BAL_ROOM_CELLS"));
    draw_whole(game, "bal_enter_room");
    check_buffer(game, shown);
    check_screen(game, shown);
}

static void check_setting(Game *game, BalProject *shown)
{
    g_autoptr(BalLayout) cells = bal_room_get_cells(shown, get_room(game, shown));
    BalLayout *layout = bal_project_edit_layout(shown, get_room(game, shown)->layout);
    memcpy(layout->cells, cells->cells, sizeof(BalCell) * cells->width * cells->height);
    bal_value_take(&bal_list_edit_at(BalRoom, &shown->rooms, game->room)->objects, bal_list_new());
    int count = bal_list_length(bal_project_get_tileset(shown, get_room(game, shown))->tiles);
    int empty = bal_cpu_symbol(game->cpu, "BAL_EMPTY");
    for (int i = 0; i < (game->vdp ? 6 : 16); i++) {
        BalPoint at = {below(game->rand, layout->width + 1), below(game->rand, layout->height + 1)};
        int tile = i % 3 ? below(game->rand, count) : empty;
        bal_layout_set(layout, at.x, at.y, (BalCell)(tile == empty ? BAL_CELL_EMPTY : tile));
        call(game, "bal_set_tile", tile, at.y << 8 | at.x, 0);
        check_buffer(game, shown);
        check_screen(game, shown);
    }
    game->cpu->memory[BAL_CPU_BUFFER] = empty == 0;
    layout->cells[0] = empty == 0;
    draw_whole(game, "bal_draw_buffer");
    check_screen(game, shown);
}

static void check_animation(Game *game)
{
    static const int steps[] = {0, 1, 2, 3, 4, 200, 400, 600, 65400};
    const BalTileset *tileset = bal_project_get_tileset(game->project, get_room(game, game->project));
    g_autoptr(BalProject) shown = bal_value_copy(game->project);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, number);
            if (!tile->animation || steps[i] % tile->animation->pace)
                continue;
            const BalTile *frame = bal_tile_get_frame(tile, tileset, steps[i]);
            BalTile *changed = bal_project_edit_tile(shown, tileset->value.id, number);
            bal_value_set(&changed->picture, frame->picture);
            changed->shadow = frame->shadow;
        }
        /* Shadows keep the pictures that they had. */
        g_autoptr(BalProject) drawn = bal_value_copy(shown);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            BalId shadow = bal_tileset_get_tile(bal_list_find(shown->tilesets, tileset->value.id), number)->shadow;
            if (!shadow)
                continue;
            BalTile *copy =
                bal_tile_new(bal_project_new_id(drawn), bal_project_find_tile(game->project, shadow)->picture);
            bal_project_edit_tile(drawn, tileset->value.id, number)->shadow = copy->value.id;
            bal_list_append(&bal_project_edit_tileset(drawn, tileset->value.id)->tiles, copy);
        }
        call(game, "bal_animate_tiles", 0, 0, steps[i]);
        check_buffer(game, game->project);
        check_screen(game, drawn);
    }
}

static void test_changes_show_as_previewed(void **state)
{
    int packed = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_auto(Game) game = start(seed, TRUE);
        g_autoptr(BalProject) shown = bal_value_copy(game.project);
        prepare(&game);
        draw_whole(&game, "bal_draw_room");
        check_screen(&game, shown);
        check_lasting(&game, shown);
        check_setting(&game, shown);
        packed += g_hash_table_contains(game.cpu->symbols, "bal_find_band");
    }
    assert_in_range(packed, 3, SEEDS);
}

/* A background or a large graphic keeps the picture of the tile that it was made from. */
static gboolean borrows_frames(const Game *game)
{
    const BalRoom *room = get_room(game, game->project);
    const BalTileset *tileset = bal_project_get_tileset(game->project, room);
    bal_for_each (BalTile, tile, tileset->tiles)
        if (tile->animation &&
            (room->background.source == tile->value.id || bal_room_shows_graphic(room, tile->value.id)))
            return TRUE;
    return FALSE;
}

static void test_tiles_animate_as_previewed(void **state)
{
    int checked = 0;
    for (guint32 seed = SEEDS; seed < SEEDS + SEEDS / 2; seed++) {
        g_auto(Game) game = start(seed, seed % 4 == 0);
        if (borrows_frames(&game))
            continue;
        prepare(&game);
        draw_whole(&game, "bal_draw_room");
        check_screen(&game, game.project);
        check_animation(&game);
        checked++;
    }
    assert_true(checked >= SEEDS / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_changes_show_as_previewed),
        cmocka_unit_test(test_tiles_animate_as_previewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
