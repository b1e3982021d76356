/* libFuzzer's way into the importers; build-aux/fuzz runs it. The disk is replaced, so an input reaches no real file:
 * any PNG that it names is one small sheet, and any other file is what follows a line of four tildes. */
#include "bal-import.h"
#include "bal-png.h"
#include "bal-project-file.h"
#include "bal-starter.h"

#include <stdint.h>

#define DIVIDER "\n~~~~\n"

/* Saving more than this slows the search down, and shows nothing new. */
enum { MOST_SAVED_ROOMS = 16, SHEET_SIDE = 32 };

static char *main_path;
static GBytes *main_file, *companion, *sheet;
static BalProject *open_project;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
GBytes *__wrap_bal_disk_read(const char *path, GError **error);
gboolean __wrap_g_file_test(const char *path, GFileTest test);
GDir *__wrap_g_dir_open(const char *path, guint flags, GError **error);

GBytes *__wrap_bal_disk_read(const char *path, GError **error)
{
    return g_bytes_ref(path == main_path ? main_file : g_str_has_suffix(path, ".png") ? sheet : companion);
}

gboolean __wrap_g_file_test(const char *path, GFileTest test)
{
    return !strstr(path, "absent");
}

GDir *__wrap_g_dir_open(const char *path, guint flags, GError **error)
{
    return NULL;
}

static void set_up(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    main_path = g_strconcat("input.", g_getenv("BAL_FUZZ_SUFFIX"), NULL);
    g_autoptr(BalImage) image = bal_image_new(SHEET_SIDE, SHEET_SIDE);
    for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++)
        image->pixels[i] = i * 0x9e3779b9U;
    sheet = bal_png_encode(image);
    BalPlayArea area = bal_play_area_full_screen(bal_machines[0], BAL_CHAR_SIZE);
    open_project = bal_starter_project_new(bal_machines[0], &area);
}

static BalImportOptions choose_options(size_t size)
{
    const BalImportOptions choices[] = {
        {0},
        {.tile_size = 8, .room_width = 3, .room_height = 2},
        {.as = BAL_AS_TILES, .tile_size = 8},
        {.as = BAL_AS_ROOMS, .tile_size = 32, .has_first_id = TRUE, .first_id = 1},
        {.into = open_project, .as = BAL_AS_ROOMS, .has_empty_id = TRUE, .empty_id = 2},
        {.tiles_path = "tiles.png", .map_width = 4},
        {.into = open_project, .compacts = TRUE, .layer = "1"},
        {.into = open_project, .as = BAL_AS_SPRITES},
        {.as = BAL_AS_SPRITES, .frame_size = {8, 24}},
        {.machine = bal_machine_find("msx-screen1", NULL), .tile_size = 8},
        {.machine = bal_machine_find("msx-screen2", NULL), .as = BAL_AS_SPRITES},
        {.machine = bal_machine_find("msx-screen5", NULL), .as = BAL_AS_ROOMS},
        {.machine = bal_machine_find("msx-screen5", NULL), .palette_path = "colours.pal"},
        {.flattens = TRUE, .skips_empty = TRUE},
        {.collision_layer = "1"},
        {.as = BAL_AS_SPRITES, .clear_rule = BAL_CLEAR_BY_MASKS},
        {.as = BAL_AS_SCREEN},
        {.into = open_project, .as = BAL_AS_SCREEN},
        {.machine = bal_machine_find("msx-screen5", NULL), .as = BAL_AS_SCREEN},
        {.into = open_project, .as = BAL_AS_FONT},
    };
    return choices[size % G_N_ELEMENTS(choices)];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!main_path)
        set_up();
    const char *divider = g_strstr_len((const char *)data, (gssize)size, DIVIDER);
    size_t length = divider ? (size_t)(divider - (const char *)data) : size;
    size_t after = divider ? length + strlen(DIVIDER) : size;
    main_file = g_bytes_new(data, length);
    companion = g_bytes_new(data + after, size - after);

    BalImportOptions options = choose_options(size);
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = bal_import(main_path, &options, report, &error);
    g_assert_true(project ? !error : error && g_utf8_validate(error->message, -1, NULL));
    for (guint i = 0; i < report->notes->len; i++)
        g_assert_true(g_utf8_validate(report->notes->pdata[i], -1, NULL));

    if (project && bal_project_count_rooms(project) <= MOST_SAVED_ROOMS) {
        g_autofree char *text = bal_project_to_text(project);
        g_autoptr(GBytes) saved = g_bytes_new_static(text, strlen(text));
        bal_value_unref(bal_project_parse(saved, &error));
        g_assert_no_error(error);
    }
    g_bytes_unref(main_file);
    g_bytes_unref(companion);
    return 0;
}
