/* Packs a folder of games, runs the exported code on a Z80, and prints sizes and times beside the peers'.
 *
 * usage: bench-packing FOLDER
 *
 * Each game is a folder with world.csv and a game.json that gives room_width, room_height, tile_size and peer_bytes. */
#include "bal-budget.h"
#include "bal-encoding.h"
#include "bal-export.h"
#include "bal-import.h"
#include "bal-json.h"
#include "bal-room-edits.h"
#include "bal-test-cpu.h"
#include "bal-test.h"

#include <math.h>
#include <time.h>

typedef struct {
    char *name;
    BalProject *project;
    int zx0_bytes, best_bytes;
} Game;

static void game_clear(gpointer data)
{
    Game *game = data;
    g_free(game->name);
    bal_value_unref(game->project);
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(((const Game *)a)->name, ((const Game *)b)->name);
}

static void load_game(const char *folder, const char *name, GArray *games)
{
    g_autofree char *about_path = g_build_filename(folder, name, "game.json", NULL);
    g_autofree char *world_path = g_build_filename(folder, name, "world.csv", NULL);
    g_autoptr(json_t) about = json_load_file(about_path, 0, NULL);
    BalImportOptions options = {0};
    json_t *peers = NULL;
    Game game = {.best_bytes = G_MAXINT};
    if (json_unpack(about, "{s:i, s:i, s:i, s:o}", "room_width", &options.room_width, "room_height",
                    &options.room_height, "tile_size", &options.tile_size, "peer_bytes", &peers) != 0) {
        g_printerr("%s: skipped, since it does not describe a game\n", about_path);
        return;
    }
    game.zx0_bytes = (int)json_integer_value(json_object_get(peers, "zx0"));
    for (void *peer = json_object_iter(peers); peer; peer = json_object_iter_next(peers, peer))
        game.best_bytes = MIN(game.best_bytes, (int)json_integer_value(json_object_iter_value(peer)));

    g_autoptr(GError) error = NULL;
    g_autoptr(BalImportReport) report = bal_import_report_new();
    game.project = bal_import(world_path, &options, report, &error);
    assert_ok(error);
    game.name = g_strdup(name);
    g_array_append_val(games, game);
}

static double milliseconds_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

/* Prints a row of the table, and returns the size of rooms.asm. */
static int measure_game(const Game *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(BalExportReport) report = bal_export(game->project, folder, &error);
    assert_ok(error);
    assert_found(report);
    g_autoptr(BalPlan) plan = bal_plan_new(game->project, NULL, NULL);
    const BalBudget *budget = bal_plan_get_budget(plan);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"rooms.asm\"");

    g_autoptr(GPtrArray) used = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    int slowest = 0;
    for (int number = 0; number < budget->room_count; number++) {
        int tstates = bal_cpu_unpack_room(cpu, number);
        slowest = MAX(slowest, tstates);
        const BalLayout *layout = bal_project_get_layout(game->project, bal_project_get_room(game->project, number));
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            g_assert_cmpint(cpu->memory[BAL_CPU_BUFFER + cell], ==,
                            layout->cells[cell] < 0 ? bal_cpu_symbol(cpu, "BAL_EMPTY") : layout->cells[cell]);
        if (!g_ptr_array_find(used, budget->rooms[number].encoding, NULL))
            g_ptr_array_add(used, (gpointer)budget->rooms[number].encoding);
    }
    g_autofree char *encodings = g_strjoinv(", ", (char **)used->pdata);
    int bytes = (int)g_bytes_get_size(cpu->code);
    g_print("| %s | %d | %d | %d | %.2f | %.2f | %d | %d | %.1f | %s |\n", game->name, game->zx0_bytes,
            game->best_bytes, bytes, (double)bytes / game->zx0_bytes, (double)bytes / game->best_bytes,
            budget->scratch_bytes, slowest, (double)slowest / BAL_FRAME_TSTATES, encodings);
    return bytes;
}

static void measure_sizes(const GArray *games, int free_scratch, double max_frames)
{
    g_print("\n`--free-scratch %d --max-frames %g`\n\n"
            "| Game | ZX0 | Best peer | Baldosa | / ZX0 | / best | Scratch | Slowest, T-states | Frames | Encodings |\n"
            "|---|--:|--:|--:|--:|--:|--:|--:|--:|---|\n",
            free_scratch, max_frames);
    double to_zx0 = 0;
    double to_best = 0;
    for (guint i = 0; i < games->len; i++) {
        const Game *game = &g_array_index(games, Game, i);
        bal_project_edit_settings(game->project)->free_scratch = free_scratch;
        bal_project_edit_settings(game->project)->max_frames = max_frames;
        double bytes = measure_game(game);
        to_zx0 += log(bytes / game->zx0_bytes) / games->len;
        to_best += log(bytes / game->best_bytes) / games->len;
    }
    g_print("| Geometric mean | | | | %.3f | %.3f | | | | |\n", exp(to_zx0), exp(to_best));
}

/* Distinct rooms of 32x22, cut from a game's at shifting places. */
static BalProject *make_large_game(const BalProject *source, int rooms)
{
    BalProject *project = bal_project_new(source->machine, &(BalPlayArea){.tile_size = 8, .width = 32, .height = 22});
    bal_list_append(&project->tilesets, bal_value_ref(bal_list_at(BalTileset, source->tilesets, 0)));
    project->last_id = source->last_id;
    bal_project_edit_settings(project)->free_scratch = BAL_MOST_SCRATCH;
    int count = bal_project_count_rooms(source);
    for (int number = 0; number < rooms; number++) {
        const BalRoom *room = bal_project_add_room(project, (BalPoint){number, 0}, NULL);
        BalLayout *layout = bal_project_edit_layout(project, room->layout);
        for (int cell = 0; cell < 32 * 22; cell++) {
            int x = cell % 32 + number / count;
            const BalRoom *from = bal_project_get_room(source, (number + x / source->area.width) % count);
            layout->cells[cell] =
                bal_layout_get(bal_project_get_layout(source, from), x % source->area.width, cell / 32);
        }
    }
    return project;
}

static void measure_search(const Game *game)
{
    g_print("\nRooms of 32x22 cut from %s\n\n| Rooms | Search, ms | Plan with the packing reused, ms | Slowest live "
            "figure, ms |\n|--:|--:|--:|--:|\n",
            game->name);
    for (int rooms = 32; rooms <= 256; rooms *= 2) {
        g_autoptr(BalProject) project = make_large_game(game->project, rooms);
        clock_t start = clock();
        g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, NULL);
        double search = milliseconds_since(start);
        start = clock();
        bal_plan_unref(bal_plan_new_after(project, plan, NULL, NULL, NULL));
        double again = milliseconds_since(start);
        double live = 0;
        for (int number = 0; number < 32; number++) {
            start = clock();
            g_array_unref(bal_plan_measure_room(plan, project, bal_project_get_room(project, number)));
            double taken = milliseconds_since(start);
            live = MAX(live, taken);
        }
        g_print("| %d | %.0f | %.1f | %.1f |\n", rooms, search, again, live);
    }
}

int main(int count, char **words)
{
    g_autoptr(GDir) folder = count == 2 ? g_dir_open(words[1], 0, NULL) : NULL;
    if (!folder) {
        g_printerr("usage: bench-packing FOLDER-OF-GAMES\n");
        return 2;
    }
    g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(Game));
    g_array_set_clear_func(games, game_clear);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
        load_game(words[1], name, games);
    if (games->len == 0)
        return 1;
    g_array_sort(games, compare_games);

    measure_sizes(games, BAL_MOST_SCRATCH, 0);
    measure_sizes(games, BAL_MOST_SCRATCH, 17);
    measure_sizes(games, BAL_MOST_SCRATCH, 5);
    measure_sizes(games, 0, 0);
    const Game *largest = &g_array_index(games, Game, 0);
    for (guint i = 1; i < games->len; i++)
        if (g_array_index(games, Game, i).zx0_bytes > largest->zx0_bytes)
            largest = &g_array_index(games, Game, i);
    measure_search(largest);
    return 0;
}
