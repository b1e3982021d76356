/* The MSX with everything packed, on a Z80 and a model of the VDP: against `render`, and against the same game's
 * video memory with only its rooms packed. */
#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-object-order.h"
#include "bal-picture-edits.h"
#include "bal-render.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test-vdp.h"
#include "msx/bal-msx-target.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

enum { SEEDS = 36, HARDWARE_SPRITES = 32 };

static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

typedef struct {
    const BalProject *project;
    BalCpu *cpu;
    BalVdp *vdp;
} Game;

static void game_clear(Game *game)
{
    bal_cpu_free(game->cpu);
    g_free(game->vdp);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static Game start(const BalProject *project)
{
    Game game = {project, bal_cpu_new_for_game(project), NULL};
    game.vdp = bal_vdp_new(game.cpu, project->machine->has_palette);
    bal_cpu_lend(game.cpu, BAL_CPU_BUFFER, bal_cpu_symbol(game.cpu, "BAL_ROOM_CELLS"));
    bal_cpu_lend(game.cpu, BAL_CPU_HIDDEN_SCREEN, BAL_MSX_NAME_BYTES);
    bal_cpu_lend_scratch(game.cpu);
    return game;
}

static gboolean has_label(const Game *game, const char *label)
{
    return g_hash_table_contains(game->cpu->symbols, label);
}

/* Each frame is a few dots in two colours, and the last repeats the first. */
static void add_sprite(BalProject *draft, GRand *rand, int frames)
{
    BalSprite *sprite = bal_project_add_sprite(draft, "", NULL);
    BalId id = sprite->value.id;
    sprite->stays_unpacked = frames == 3;
    int columns = g_rand_int_range(rand, 1, 5);
    g_autoptr(BalPicture) first = NULL;
    while (frames-- > 0) {
        g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, columns, 3);
        for (int i = 0; i < 12; i++) {
            BalRect pixel = {g_rand_int_range(rand, 0, columns * 8), 0, 1, 1};
            pixel.y = g_rand_int_range(rand, 0, 24);
            bal_picture_paint(picture, pixel, 1, &(BalPen){{4 + i % 2, 0}});
        }
        first = first ? first : bal_value_ref(picture);
        bal_project_add_frame(draft, id, frames ? picture : first, NULL, NULL);
    }
}

/* A picture of few patterns, which is both a background and a large graphic. */
static void add_scenery(BalProject *draft, int columns)
{
    g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, columns, 16);
    for (int i = 0; i < columns; i++)
        bal_picture_paint(picture, (BalRect){i * 8, i % 3 * 8, 1, 1}, 1, &(BalPen){{7, 1}});
    BalId source = bal_project_add_backdrop(draft, "", picture);
    BalGraphic *graphic = bal_graphic_new(bal_project_new_id(draft), source, (BalPoint){1, 1});
    BalRoom *room = bal_list_edit(&draft->rooms, 0);
    room->background = (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = source};
    bal_list_append(&room->graphics, graphic);
}

/* Random pictures soon fill the VDP, so this takes the first of a series that fits. */
static BalProject *new_random(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (guint32 attempt = seed;; attempt += SEEDS) {
        g_autoptr(BalProject) spectrum = bal_test_random_techniques(attempt, bal_machines[0]);
        bal_test_thin_out(spectrum);
        g_autoptr(BalProject) project = bal_project_convert(spectrum, bal_machine_find(machines[seed % 3], NULL));
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        bal_list_edit_at(BalTileset, &project->tilesets, 0)->stays_unpacked = seed % 4 == 0;
        for (int sprites = 0; sprites < 2; sprites++)
            add_sprite(project, rand, g_rand_int_range(rand, 2, seed % 2 ? 5 : 9));
        if (seed % 2)
            add_scenery(project, 24);
        g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
        if (plan && bal_plan_get_budget(plan)->bytes < BAL_CPU_WINDOW - BAL_CPU_ORIGIN)
            return g_steal_pointer(&project);
    }
}

static void check_room(Game *game, int room)
{
    const BalProject *project = game->project;
    memset(game->vdp->memory, 0, sizeof game->vdp->memory);
    game->cpu->interrupts_off = room % 2;
    bal_cpu_call(game->cpu, "bal_load_tiles", room);
    bal_cpu_call(game->cpu, "bal_draw_room", room);
    g_autoptr(GBytes) file =
        bal_video_for(project->machine)->save_screen(project, bal_project_get_room(project, room), NULL);
    assert_memory_equal(game->vdp->memory, (const guint8 *)g_bytes_get_data(file, NULL) + BAL_BSAVE_BYTES,
                        g_bytes_get_size(file) - BAL_BSAVE_BYTES);
}

/* The places, patterns and colours of the hardware sprites that show. */
static GBytes *read_sprites(const Game *game)
{
    const BalSpriteTables *tables = bal_msx_get_sprite_tables(game->project->machine);
    const guint8 *memory = game->vdp->memory;
    GByteArray *seen = g_byte_array_new();
    for (int i = 0; i < HARDWARE_SPRITES && memory[tables->attributes + 4 * i] != tables->last_y; i++) {
        const guint8 *attributes = &memory[tables->attributes + 4 * i];
        g_byte_array_append(seen, attributes, 2);
        g_byte_array_append(seen, &memory[tables->patterns + attributes[2] * 8], BAL_SPRITE_PATTERN_BYTES);
        if (tables->colours)
            g_byte_array_append(seen, &memory[tables->colours + i * BAL_PIECE_SIZE], BAL_PIECE_SIZE);
        else
            g_byte_array_append(seen, &attributes[3], 1);
    }
    return g_byte_array_free_to_bytes(seen);
}

static void assert_same_sprites(Game *packed, Game *plain, int used)
{
    bal_cpu_call(plain->cpu, "bal_end_sprites", used);
    g_autoptr(GBytes) expected = read_sprites(plain);
    g_autoptr(GBytes) seen = read_sprites(packed);
    assert_true(g_bytes_equal(seen, expected));
}

/* Returns the next free hardware sprite of `plain`. */
static int draw_in_both(Game *packed, Game *plain, GRand *rand, int used, BalRegisters *call)
{
    int number = g_rand_int_range(rand, 0, bal_list_length(plain->project->sprites));
    const BalSprite *sprite = bal_list_at(BalSprite, plain->project->sprites, number);
    *call = (BalRegisters){.a = g_rand_int_range(rand, 0, bal_list_length(sprite->frames)), .hl = 0xa500 | number};
    call->bc = g_rand_int_range(rand, 0, 200 * 256);
    BalRegisters registers = *call;
    bal_cpu_call_with(packed->cpu, "bal_draw_sprite", &registers);

    int entry = bal_cpu_symbol(plain->cpu, "bal_sprites") + number * bal_cpu_symbol(plain->cpu, "BAL_ENTRY_BYTES");
    registers = (BalRegisters){.a = call->a, .bc = call->bc, .hl = used, .de = bal_cpu_read_word(plain->cpu, entry)};
    bal_cpu_call_with(plain->cpu, "bal_put_sprite", &registers);
    return registers.hl & 0xff;
}

static void check_sprites(Game *packed, Game *plain, GRand *rand)
{
    enum { REGISTER_1_COPY = 0xf3e0 };
    for (Game *game = packed; game; game = game == packed ? plain : NULL) {
        bal_cpu_lend(game->cpu, REGISTER_1_COPY, 1);
        bal_cpu_call(game->cpu, "bal_load_sprites", 0);
        bal_cpu_call(game->cpu, "bal_draw_room", 0);
    }
    for (int picture = 0; picture < 3; picture++) {
        BalRegisters call = {0};
        int before = 0;
        int used = 0;
        for (int draws = 3 - picture; draws > 0; draws--) {
            before = used;
            used = draw_in_both(packed, plain, rand, used, &call);
        }
        if (picture == 0) {
            assert_same_sprites(packed, plain, used);
            bal_cpu_call(packed->cpu, "bal_save_sprite", 0);
            bal_cpu_call_with(packed->cpu, "bal_erase_sprite", &call);
            assert_same_sprites(packed, plain, used = before);
        }
        bal_cpu_call(packed->cpu, "bal_end_sprites", 0xffff);
        assert_same_sprites(packed, plain, used);
    }
}

static void check_objects(Game *packed, const Game *plain, int room)
{
    const BalCpu *cpu = plain->cpu;
    const guint8 *table = &cpu->memory[bal_cpu_read_word(cpu, bal_cpu_symbol(cpu, "bal_objects") + 2 * room)];
    BalRegisters registers = {.hl = room};
    bal_cpu_call_with(packed->cpu, "bal_room_objects", &registers);
    assert_memory_equal(&packed->cpu->memory[registers.hl], table,
                        1 + table[0] * bal_cpu_symbol(cpu, "BAL_RECORD_BYTES"));
}

static void test_random_games_show_the_same_packed(void **state)
{
    static const char *const labels[] = {"bal_vram_unpack",    "bal_vram_unpack_part",   "bal_packed_sprite_patterns",
                                         "bal_packed_sprites", "bal_background_0_block", "bal_picture_block_0"};
    static const char *const absent[] = {"bal_sprites", "bal_sprite_patterns", "bal_objects"};
    int counts[G_N_ELEMENTS(labels)] = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_random(seed);
        g_autoptr(BalProject) all = bal_value_copy(project);
        bal_project_edit_settings(all)->packs_all = TRUE;
        g_auto(Game) plain = start(project);
        g_auto(Game) packed = start(all);
        for (int room = bal_project_count_rooms(project) - 1; room >= 0; room--) {
            check_room(&plain, room);
            check_room(&packed, room);
            assert_memory_equal(packed.vdp->memory, plain.vdp->memory, sizeof plain.vdp->memory);
            if (bal_project_has_objects(project))
                check_objects(&packed, &plain, room);
        }
        check_sprites(&packed, &plain, rand);
        for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
            counts[i] += has_label(&packed, labels[i]);
        for (gsize i = 0; i < G_N_ELEMENTS(absent); i++)
            assert_false(has_label(&packed, absent[i]));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        assert_in_range(counts[i], 2, SEEDS);
}

static void test_pages_unpack_past_64_kb(void **state)
{
    g_autoptr(BalProject) spectrum = bal_test_plain_project((BalPlayArea){32, 8, 6, 0, 0}, 80, 1);
    bal_test_thin_out(spectrum);
    BalLayout *layout = bal_list_edit(&spectrum->layouts, 0);
    for (int i = 0; i < layout->width * layout->height; i++)
        layout->cells[i] = (BalCell)(79 - i);
    g_autoptr(BalProject) project = bal_project_convert(spectrum, bal_machine_find("msx-screen5", NULL));
    bal_project_edit_settings(project)->packs_all = TRUE;
    g_auto(Game) game = start(project);
    assert_false(has_label(&game, "bal_load_run"));
    check_room(&game, 0);
}

static void test_equal_frames_are_stored_once(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) spectrum = bal_test_plain_project((BalPlayArea){16, 4, 4, 0, 0}, 1, 1);
    g_autoptr(BalProject) project = bal_project_convert(spectrum, bal_machine_find("msx-screen2", NULL));
    add_sprite(project, rand, 4);
    g_auto(Game) game = start(project);
    int frames = bal_cpu_read_word(game.cpu, bal_cpu_symbol(game.cpu, "bal_sprites"));
    assert_int_equal(bal_cpu_read_word(game.cpu, frames + 6), bal_cpu_read_word(game.cpu, frames));
    assert_int_not_equal(bal_cpu_read_word(game.cpu, frames + 2), bal_cpu_read_word(game.cpu, frames));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_games_show_the_same_packed),
        cmocka_unit_test(test_pages_unpack_past_64_kb),
        cmocka_unit_test(test_equal_frames_are_stored_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
