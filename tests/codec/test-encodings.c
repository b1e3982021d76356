/* Every row of the table of encodings, in C and then on a Z80. */
#include "bal-cell-bytes.h"
#include "bal-plan-private.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

typedef enum { ROOM_BLANK, ROOM_ONE_TILE, ROOM_NOISE, ROOM_FEW_CELLS, ROOM_COLUMN, ROOM_BLOCKS } RoomKind;
enum { ROOMS = ROOM_BLOCKS + 2 };

/* The tiles of a game run from `first` for `count`, wrapping past 255. */
typedef struct {
    int width, height;
    int first, count;
    gboolean has_empty_cells;
    int rooms;
} Game;

static const Game games[] = {
    {1, 1, 0, 3, TRUE, ROOMS},      {1, 1, 252, 4, FALSE, 1},       {1, 9, 0, 5, FALSE, ROOMS},
    {11, 1, 7, 20, TRUE, ROOMS},    {2, 2, 0, 1, FALSE, 2},         {15, 10, 0, 16, FALSE, ROOMS},
    {16, 14, 30, 14, TRUE, ROOMS},  {16, 12, 250, 12, TRUE, ROOMS}, {16, 16, 0, 90, FALSE, ROOMS},
    {17, 15, 252, 4, FALSE, ROOMS}, {32, 24, 1, 9, TRUE, 3},        {32, 24, 0, 256, FALSE, 3},
    {32, 22, 0, 200, TRUE, ROOMS},  {3, 2, 0, 6, FALSE, 300},
};

static BalCell random_tile(const Game *game, GRand *rand)
{
    return (BalCell)((game->first + g_rand_int_range(rand, 0, game->count)) % BAL_MAX_TILES);
}

/* Rectangles of one tile or of a small repeated figure, as in a real game. */
static void paint_blocks(BalLayout *layout, const Game *game, GRand *rand)
{
    for (int blocks = g_rand_int_range(rand, 1, 12); blocks > 0; blocks--) {
        int left = g_rand_int_range(rand, -2, game->width);
        int top = g_rand_int_range(rand, -2, game->height);
        int right = left + g_rand_int_range(rand, 1, game->width + 2);
        int bottom = top + g_rand_int_range(rand, 1, 6);
        int figure = g_rand_int_range(rand, 0, 4);
        for (int y = top; y < bottom; y++)
            for (int x = left; x < right; x++) {
                int step = figure * 7 + (figure ? (x - left) % 3 + (y - top) % 2 * 3 : 1);
                bal_layout_set(layout, x, y, (BalCell)((game->first + step % game->count) % BAL_MAX_TILES));
            }
    }
}

static void paint(BalLayout *layout, int kind, const Game *game, GRand *rand)
{
    BalCell blank = game->has_empty_cells ? BAL_CELL_EMPTY : game->first;
    BalCell last = (BalCell)((game->first + game->count - 1) % BAL_MAX_TILES);
    for (int cell = 0; cell < game->width * game->height; cell++) {
        gboolean random = kind == ROOM_NOISE || (kind == ROOM_FEW_CELLS && g_rand_int_range(rand, 0, 40) == 0) ||
                          (kind == ROOM_COLUMN && cell % game->width == game->width - 1);
        layout->cells[cell] = random ? random_tile(game, rand) : kind == ROOM_ONE_TILE ? last : blank;
    }
    if (kind >= ROOM_BLOCKS)
        paint_blocks(layout, game, rand);
}

static BalProject *make_game(const Game *game, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    BalPlayArea area = {.tile_size = 8, .width = game->width, .height = game->height};
    BalProject *project = bal_test_plain_project(area, BAL_MAX_TILES, game->rooms);
    for (int room = 0; room < game->rooms; room++)
        paint(bal_project_edit_layout(project, bal_project_get_room(project, room)->layout), room % ROOMS, game, rand);
    return project;
}

static void check_rooms(const BalPlan *plan, BalCpu *cpu, const BalEncoding *encoding)
{
    const BalProject *project = plan->project;
    int size = project->area.width * project->area.height;
    g_autofree guint8 *expected = g_malloc(size);
    g_autofree guint8 *decoded = g_malloc(size);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalPackedRoom *room = &plan->packing->rooms[number];
        assert_ptr_equal(room->coder->encoding, encoding);
        bal_layout_to_bytes(bal_project_get_layout(project, bal_project_get_room(project, number)),
                            bal_cpu_symbol(cpu, "BAL_EMPTY"), expected);

        memset(decoded, room->coder->shape.left_out + !encoding->sparse, size);
        encoding->decode(room->coder, g_bytes_get_data(room->stream, NULL), decoded);
        assert_memory_equal(decoded, expected, size);

        int tstates = bal_cpu_unpack_room(cpu, number);
        assert_memory_equal(cpu->memory + BAL_CPU_BUFFER, expected, size);
        assert_in_range(plan->budget.rooms[number].unpack_tstates, tstates, tstates * 1.05);
    }
}

/* FALSE where the encoding refuses the game. */
static gboolean check_game(const BalEncoding *encoding, const Game *game, guint32 seed)
{
    g_autoptr(BalProject) project = make_game(game, seed);
    bal_text_set(&bal_project_edit_settings(project)->encoding, encoding->name);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, &error);
    if (!plan) {
        g_assert_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED);
        assert_contains(error->message, "room ");
        assert_contains(error->message, encoding->name);
        return FALSE;
    }

    g_autoptr(BalTestFolder) folder = bal_test_export_plan(plan);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"rooms.asm\"");
    assert_int_equal(g_bytes_get_size(cpu->code), plan->budget.rooms_bytes);
    check_rooms(plan, cpu, encoding);
    return TRUE;
}

/* A cap makes these encodings take their quicker forms. */
static void test_hurried_forms(void **state)
{
    static const struct {
        const BalEncoding *encoding;
        const char *symbol;
    } rows[] = {{&bal_predicted_encoding, "BAL_INLINE_BITS"}, {&bal_modelled_encoding, "BAL_UNROLLED"}};
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(BalProject) project = make_game(&(Game){32, 22, 0, 60, FALSE, ROOMS}, 1);
        bal_text_set(&bal_project_edit_settings(project)->encoding, rows[row].encoding->name);
        bal_project_edit_settings(project)->max_frames = 999;
        g_autoptr(BalPlan) leisurely = bal_plan_new(project, NULL, NULL);
        assert_false(bal_symbols_get(leisurely->packing->rooms[0].coder->symbols, rows[row].symbol));

        g_autoptr(BalProject) hurried = bal_value_copy(project);
        bal_project_edit_settings(hurried)->max_frames = 0.9 * leisurely->budget.slowest_tstates / BAL_FRAME_TSTATES;
        g_autoptr(BalPlan) plan = bal_plan_new(hurried, NULL, NULL);
        assert_found(plan);
        assert_true(bal_symbols_get(plan->packing->rooms[0].coder->symbols, rows[row].symbol));
        g_autoptr(BalTestFolder) folder = bal_test_export_plan(plan);
        g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"rooms.asm\"");
        check_rooms(plan, cpu, rows[row].encoding);
    }
}

/* Tuning gives each game its own form of the quick decoder, so many games are needed to run all of its lines. */
static void test_quick_forms(void **state)
{
    static const int tile_counts[] = {2, 17, 64, 128, 129, 188, 189, 256};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint32 seed = 0; seed < 2 * G_N_ELEMENTS(tile_counts); seed++) {
        Game game = {.count = tile_counts[seed / 2], .rooms = ROOMS};
        game.width = g_rand_int_range(rand, 24, 33);
        game.height = g_rand_int_range(rand, 1, 4) + game.count / 16;
        game.first = seed % 2 ? g_rand_int_range(rand, 0, BAL_MAX_TILES) : 0;
        assert_true(check_game(seed % 4 == 1 ? &bal_quick_chained_encoding : &bal_quick_encoding, &game, seed));
    }
}

static void test_encoding(void **state)
{
    const BalEncoding *encoding = *state;
    int held = 0;
    for (guint32 i = 0; i < G_N_ELEMENTS(games); i++)
        /* Only an encoding that names rooms can mind how many there are. */
        held += (games[i].rooms > ROOMS && !encoding->get_parent) || check_game(encoding, &games[i], i);
    assert_in_range(held, encoding->sparse || encoding == &bal_nibbles_encoding ? 7 : G_N_ELEMENTS(games),
                    G_N_ELEMENTS(games));
}

int main(void)
{
    struct CMUnitTest tests[BAL_MAX_ENCODINGS + 2];
    int count = 0;
    for (; bal_encodings[count]; count++)
        tests[count] = (struct CMUnitTest){.name = bal_encodings[count]->name,
                                           .test_func = test_encoding,
                                           .initial_state = (void *)bal_encodings[count]};
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(test_hurried_forms);
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(test_quick_forms);
    return _cmocka_run_group_tests("encodings", tests, count, NULL, NULL);
}
