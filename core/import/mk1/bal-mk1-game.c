#include "bal-mk1-game.h"

#include "bal-ene.h"
#include "bal-mk1-config.h"

void bal_mk1_game_clear(BalMk1Game *game)
{
    for (int file = 0; file < BAL_MK1_FILE_COUNT; file++) {
        g_clear_pointer(&game->paths[file], g_free);
        g_clear_pointer(&game->contents[file], g_bytes_unref);
    }
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_entries(GPtrArray *paths, const char *folder, const char *pattern)
{
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));)
        if (g_regex_match(regex, name, 0, NULL))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
}

/* The paths, in order, of the entries that match `pattern` in the root's folders that match `folders`. */
static GPtrArray *list(const char *root, const char *folders, const char *pattern)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    add_entries(found, root, folders);
    for (guint i = 0; i < found->len; i++)
        add_entries(paths, found->pdata[i], pattern);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static char *find(const char *root, const char *folder, const char *name)
{
    g_autofree char *holder = g_build_filename(root, "game", NULL);
    g_autofree char *relative = g_strconcat(folder, "/", name, NULL);
    return bal_find_companion(holder, relative);
}

static char *find_first(const char *root, const char *folders, const char *pattern)
{
    g_autoptr(GPtrArray) paths = list(root, folders, pattern);
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

char *bal_mk1_find_in_folder(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return NULL;
    char *found = find(path, "enems", "enems.ene");
    found = found ? found : find_first(path, "enems$", ".*\\.ene$");
    found = found ? found : find(path, "map", "mapa.map");
    return found ? found : find_first(path, "map$", ".*\\.map$");
}

/* The first file that can be read stays. It takes `path`, which may be NULL. */
static void offer(BalMk1Game *game, BalMk1File file, char *path)
{
    g_autofree char *offered = path;
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_auto(BalSource) source = {0};
    if (!path || game->paths[file] || !bal_source_open(&source, path, game->options, report, NULL))
        return;
    game->contents[file] = g_bytes_ref(source.contents);
    game->paths[file] = g_steal_pointer(&offered);
}

static void forget(BalMk1Game *game, BalMk1File file)
{
    g_clear_pointer(&game->paths[file], g_free);
    g_clear_pointer(&game->contents[file], g_bytes_unref);
}

/* One that differs is someone's other work. */
static void offer_copy(BalMk1Game *game, BalMk1File copy, BalMk1File original, char *path)
{
    offer(game, copy, path);
    if (game->paths[copy] && (!game->paths[original] || g_str_equal(game->paths[copy], game->paths[original]) ||
                              !g_bytes_equal(game->contents[copy], game->contents[original])))
        forget(game, copy);
}

static void find_enemies(BalMk1Game *game, const char *root, const char *map)
{
    g_autoptr(GPtrArray) paths = list(root, "(?:enems|map)$", ".*\\.ene$");
    char *usual = find(root, "enems", "enems.ene");
    if (usual)
        g_ptr_array_insert(paths, 0, usual);
    for (guint i = 0; !game->paths[BAL_MK1_ENEMIES] && i < paths->len; i++) {
        offer(game, BAL_MK1_ENEMIES, g_strdup(paths->pdata[i]));
        g_autofree char *named = bal_ene_get_file_name(game->contents[BAL_MK1_ENEMIES], BAL_ENE_MAP_NAME);
        if (g_ascii_strcasecmp(named, map) != 0)
            forget(game, BAL_MK1_ENEMIES);
    }
}

/* A level's files end in its number, as enems2.ene and behs1_2.txt do. */
static void find_art(BalMk1Game *game, const char *root)
{
    g_autofree char *stem = bal_cut_suffix(g_path_get_basename(game->paths[BAL_MK1_MAP]));
    const char *level = stem + strlen(stem);
    while (level > stem && g_ascii_isdigit(level[-1]))
        level--;
    g_autofree char *named = bal_ene_get_file_name(game->contents[BAL_MK1_ENEMIES], BAL_ENE_TILES_NAME);
    g_autofree char *tiles = g_strconcat("work", level, ".png", NULL);
    g_autofree char *sprites = g_strconcat("sprites", level, ".png", NULL);
    g_autofree char *behaviours = g_strconcat("behs(?:\\d+_)*", level, "(?:_\\d+)*\\.txt$", NULL);
    const char *sheet = bal_source_has_suffix(&(BalSource){.path = named}, ".png") ? named : tiles;

    offer(game, BAL_MK1_TILE_SHEET, find(root, "gfx", sheet));
    offer(game, BAL_MK1_TILE_SHEET, find(root, "gfx", tiles));
    offer(game, BAL_MK1_TILE_SHEET, find(root, "gfx", "work.png"));
    offer(game, BAL_MK1_TILE_SHEET, find(root, "enems", sheet));
    offer_copy(game, BAL_MK1_TILE_SHEET_COPY, BAL_MK1_TILE_SHEET, find(root, "enems", sheet));
    offer(game, BAL_MK1_SPRITE_SHEET, find(root, "gfx", sprites));
    offer(game, BAL_MK1_SPRITE_SHEET, find(root, "gfx", "sprites.png"));
    offer(game, BAL_MK1_SPRITE_SHEET, find(root, "gfx", "spriteset.png"));
    if (bal_mk1_read_config(game->contents[BAL_MK1_CONFIG]).behaviours.count > 0)
        return;
    offer(game, BAL_MK1_BEHAVIOURS, find_first(root, "(?:gfx|levels)$", behaviours));
    offer(game, BAL_MK1_BEHAVIOURS, find_first(root, "(?:gfx|levels)$", "behs\\.txt$"));
}

static void find_script(BalMk1Game *game, const char *root)
{
    g_autoptr(GPtrArray) paths = list(root, "dev$", ".*\\.bat$");
    char *usual = find(root, "dev", "compile.bat");
    if (usual)
        g_ptr_array_insert(paths, 0, usual);
    for (guint i = 0; !game->paths[BAL_MK1_SCRIPT] && i < paths->len; i++) {
        offer(game, BAL_MK1_SCRIPT, g_strdup(paths->pdata[i]));
        if (!bal_mk1_read_script(game->contents[BAL_MK1_SCRIPT], game->paths[BAL_MK1_MAP], NULL).converts_map)
            forget(game, BAL_MK1_SCRIPT);
    }
}

char *bal_mk1_find_root(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *name = g_path_get_basename(folder);
    return g_ascii_strcasecmp(name, "map") == 0 || g_ascii_strcasecmp(name, "enems") == 0 ? g_path_get_dirname(folder)
                                                                                          : NULL;
}

gboolean bal_mk1_game_open(BalMk1Game *game, const char *path, const BalImportOptions *options)
{
    if (options->into || options->tiles_path || options->map_width || options->room_width ||
        (options->tile_size && options->tile_size != BAL_MK1_TILE_SIZE) ||
        (options->as != BAL_AS_FILE_SUGGESTS && options->as != BAL_AS_ROOMS))
        return FALSE;
    game->options = options;
    g_autofree char *root = bal_mk1_find_root(path);
    gboolean is_map = bal_source_has_suffix(&(BalSource){.path = path}, ".map");
    if (!root || !(is_map || bal_source_has_suffix(&(BalSource){.path = path}, ".ene")))
        return FALSE;
    offer(game, is_map ? BAL_MK1_MAP : BAL_MK1_ENEMIES, g_canonicalize_filename(path, NULL));
    g_autofree char *map =
        is_map ? g_path_get_basename(path) : bal_ene_get_file_name(game->contents[BAL_MK1_ENEMIES], BAL_ENE_MAP_NAME);
    offer(game, BAL_MK1_MAP, find(root, "map", map));
    offer(game, BAL_MK1_MAP, find(root, "enems", map));
    if (!game->paths[BAL_MK1_MAP])
        return FALSE;
    offer_copy(game, BAL_MK1_MAP_COPY, BAL_MK1_MAP, find(root, "enems", map));
    offer_copy(game, BAL_MK1_MAP_COPY, BAL_MK1_MAP, find(root, "map", map));
    offer(game, BAL_MK1_CONFIG, find(root, "dev/my", "config.h"));
    offer(game, BAL_MK1_CONFIG, find(root, "dev", "config.h"));
    offer(game, BAL_MK1_ENEMIES, g_strdup(options->enemies_path));
    find_enemies(game, root, map);
    find_art(game, root);
    find_script(game, root);

    BalMk1Config config = bal_mk1_read_config(game->contents[BAL_MK1_CONFIG]);
    BalEne ene = {.rooms = {config.across.value, config.down.value}, .room = {BAL_MK1_ROOM_WIDTH, BAL_MK1_ROOM_HEIGHT}};
    if (game->contents[BAL_MK1_ENEMIES] && !bal_ene_measure(game->contents[BAL_MK1_ENEMIES], &ene, NULL))
        return FALSE;
    /* The converter reads no further than it is told to, so a map may have rows to spare. */
    gsize row = (gsize)ene.rooms.x * ene.room.x * ene.room.y;
    gsize size = g_bytes_get_size(game->contents[BAL_MK1_MAP]);
    return bal_point_equal(ene.room, (BalPoint){BAL_MK1_ROOM_WIDTH, BAL_MK1_ROOM_HEIGHT}) && row > 0 &&
           ene.rooms.y > 0 && ene.rooms.x * ene.rooms.y <= BAL_MAX_ROOMS && size % row == 0 &&
           (game->contents[BAL_MK1_ENEMIES] ? size >= row * ene.rooms.y : size == row * ene.rooms.y);
}
