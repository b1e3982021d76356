/* The files of nMSXtiles, which have a word or a number on each line. A .prj names the screens in a .scr and their
 * patterns in a .til. */
#include "bal-disk.h"
#include "bal-import-build.h"
#include "bal-msx-files.h"
#include "bal-msx-screen.h"
#include "msx/bal-msx-colours.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>

#define PROJECT "\\A\\s*+PROJECT\\s++SCREEN\\s"
#define TILES "\\A\\s*+TILES\\s++BANK\\d"
#define SCREENS "\\A\\s*+SCREEN(?:-\\d++-\\d++)?(?:\\s++\\d++){8}"

enum { NAMES = BAL_NAME_COLUMNS * BAL_NAME_ROWS, LAST_COLOUR = BAL_PALETTE_SIZE - 1 };

typedef struct {
    char *text, *rest;
    const char *word; /* empty after the last */
    int line;
} Words;

static void words_clear(Words *words)
{
    g_free(words->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

static void next_word(Words *words)
{
    for (words->word = ""; words->rest && !*words->word; words->line++)
        words->word = bal_cut_line(&words->rest);
}

static Words read_words(const BalSource *source)
{
    Words words = {.text = bal_source_get_text(source)};
    bal_plain_no_break_spaces(words.rest = words.text);
    next_word(&words);
    return words;
}

static gboolean take_word(Words *words, const char *word)
{
    if (g_ascii_strcasecmp(words->word, word) != 0)
        return FALSE;
    next_word(words);
    return TRUE;
}

static gboolean refuse_word(const Words *words, GError **error)
{
    g_autofree char *quoted = bal_quote(words->word);
    return *quoted ? bal_fail(error, BAL_ERROR_INVALID, _("line %d: nMSXtiles would not write “%s” here"), words->line,
                              quoted)
                   : bal_fail(error, BAL_ERROR_INVALID, _("line %d: the file is cut short"), words->line);
}

static gboolean read_numbers(Words *words, guint8 *numbers, int count, int most, GError **error)
{
    for (int i = 0; i < count; i++, next_word(words)) {
        guint64 number = 0;
        if (!g_ascii_string_to_unsigned(words->word, 10, 0, most, &number, NULL))
            return refuse_word(words, error);
        numbers[i] = (guint8)number;
    }
    return TRUE;
}

static gboolean read_pattern(Words *words, guint8 *lines, GError **error)
{
    guint8 papers[BAL_CHAR_SIZE];
    guint8 inks[BAL_CHAR_SIZE];
    guint8 pixels[BAL_CHAR_SIZE * BAL_CHAR_SIZE];
    if (!read_numbers(words, papers, sizeof papers, LAST_COLOUR, error) ||
        !read_numbers(words, inks, sizeof inks, LAST_COLOUR, error) ||
        !read_numbers(words, pixels, sizeof pixels, 1, error))
        return FALSE;
    for (gsize i = 0; i < sizeof pixels; i++)
        lines[i / BAL_CHAR_SIZE] = lines[i / BAL_CHAR_SIZE] << 1 | pixels[i];
    for (int y = 0; y < BAL_CHAR_SIZE; y++)
        lines[BAL_MSX_COLOURS + y] = inks[y] << BAL_MSX_INK_SHIFT | papers[y];
    return TRUE;
}

/* One bank serves the whole screen, or else each third has its own. */
static gboolean read_tiles(const BalSource *source, BalVram *vram, BalMsxScreen *screen, GError **error)
{
    static const char *const banks[BAL_MSX_THIRDS] = {"BANK0", "BANK1", "BANK2"};
    g_auto(Words) words = read_words(source);
    if (!take_word(&words, "TILES"))
        return refuse_word(&words, error);
    for (int bank = 0; bank < BAL_MSX_THIRDS && (bank != 1 || *words.word); bank++) {
        if (!take_word(&words, banks[bank]))
            return refuse_word(&words, error);
        for (int i = 0; i < BAL_PATTERN_COUNT; i++)
            if (!read_pattern(&words, vram->bytes + screen->pattern_count++ * BAL_CHAR_SIZE, error))
                return FALSE;
    }
    screen->has_thirds = screen->pattern_count > BAL_PATTERN_COUNT;
    return !*words.word || refuse_word(&words, error);
}

typedef struct {
    BalPoint place;
    guint8 names[NAMES];
} Screen;

/* SCREEN-X-Y, or in the oldest files SCREEN. */
static gboolean take_heading(Words *words, BalPoint *place)
{
    g_auto(GStrv) parts = g_strsplit(words->word, "-", 3);
    guint64 x = 0;
    guint64 y = 0;
    if (!parts[0] || g_ascii_strcasecmp(parts[0], "SCREEN") != 0 ||
        (parts[1] && (!parts[2] || !g_ascii_string_to_unsigned(parts[1], 10, 0, BAL_MAX_ROOMS, &x, NULL) ||
                      !g_ascii_string_to_unsigned(parts[2], 10, 0, BAL_MAX_ROOMS, &y, NULL))))
        return FALSE;
    *place = (BalPoint){(int)x, (int)y};
    next_word(words);
    return TRUE;
}

static BalLayout *read_screens(const BalSource *source, GError **error)
{
    g_auto(Words) words = read_words(source);
    g_autoptr(GArray) screens = g_array_new(FALSE, FALSE, sizeof(Screen));
    BalPoint size = {0, 0};
    for (Screen screen; take_heading(&words, &screen.place); g_array_append_val(screens, screen)) {
        size = (BalPoint){MAX(size.x, screen.place.x + 1), MAX(size.y, screen.place.y + 1)};
        if (size.x * size.y > BAL_MAX_ROOMS) {
            g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("line %d: the screens are past the limit of %d"),
                        words.line, BAL_MAX_ROOMS);
            return NULL;
        }
        if (!read_numbers(&words, screen.names, NAMES, G_MAXUINT8, error))
            return NULL;
    }
    if (screens->len == 0 || (*words.word && !take_word(&words, "MAP WIDTH-HEIGHT"))) {
        refuse_word(&words, error);
        return NULL;
    }

    BalLayout *map = bal_layout_new(BAL_NO_ID, size.x * BAL_NAME_COLUMNS, size.y * BAL_NAME_ROWS);
    memset(map->cells, 0, sizeof *map->cells * map->width * map->height);
    for (guint i = 0; i < screens->len; i++) {
        const Screen *screen = &g_array_index(screens, Screen, i);
        for (int cell = 0; cell < NAMES; cell++)
            bal_layout_set(map, screen->place.x * BAL_NAME_COLUMNS + cell % BAL_NAME_COLUMNS,
                           screen->place.y * BAL_NAME_ROWS + cell / BAL_NAME_COLUMNS, screen->names[cell]);
    }
    return map;
}

/* The path of the file that a project names after `heading`. It may have been saved with another computer's folders. */
static char *find_named(const BalSource *project, const char *heading, GError **error)
{
    g_auto(Words) words = read_words(project);
    while (*words.word && !take_word(&words, heading))
        next_word(&words);
    if (!*words.word) {
        refuse_word(&words, error);
        return NULL;
    }
    g_autofree char *name = g_strdelimit(g_strdup(words.word), "\\", '/');
    const char *slash = strrchr(name, '/');
    char *path = bal_find_companion(project->path, slash ? slash + 1 : name);
    path = path ? path : bal_find_companion(project->path, name);
    g_autofree char *quoted = bal_quote(name);
    if (!path)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d: the file “%s” is missing"), words.line, quoted);
    return path;
}

static BalLayout *read_named_screens(const BalSource *project, GError **error)
{
    g_autofree char *path = find_named(project, "SCREEN", error);
    g_auto(BalSource) screens = {0};
    if (!path || !bal_source_open(&screens, path, project->options, project->report, error))
        return NULL;
    BalLayout *map = read_screens(&screens, error);
    if (!map)
        bal_prefix_error_with_path(error, path);
    return map;
}

static gboolean read_companion_tiles(const BalSource *source, const char *path, BalVram *vram, BalMsxScreen *screen,
                                     GError **error)
{
    g_auto(BalSource) tiles = {0};
    if (!bal_source_open(&tiles, path, source->options, source->report, error))
        return FALSE;
    if (read_tiles(&tiles, vram, screen, error))
        return TRUE;
    bal_prefix_error_with_path(error, path);
    return FALSE;
}

static gboolean nmsxtiles_recognises(const BalSource *source)
{
    return bal_source_matches(source, PROJECT "|" TILES "|" SCREENS);
}

static gboolean nmsxtiles_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(BalVram) vram = g_new0(BalVram, 1);
    BalMsxScreen screen = {.machine = bal_machine_find("msx-screen2", NULL), .vram = vram->bytes};
    source->report->machine = screen.machine;
    if (bal_source_matches(source, TILES))
        return read_tiles(source, vram, &screen, error) && bal_msx_screen_read(source, &screen, imported, error);

    gboolean is_project = bal_source_matches(source, PROJECT);
    g_autoptr(BalLayout) names = is_project ? read_named_screens(source, error) : read_screens(source, error);
    if (!names)
        return FALSE;
    g_autofree char *path = NULL;
    if (!source->options->tiles_path) {
        path = is_project ? find_named(source, "TILES", error) : bal_find_sibling(source->path, ".til");
        if (!path && is_project)
            return FALSE;
    }
    if (!path) {
        imported->map = g_steal_pointer(&names);
        return bal_imported_begin(source, imported, (BalPlayArea){BAL_CHAR_SIZE, BAL_NAME_COLUMNS, BAL_NAME_ROWS, 0, 0},
                                  error);
    }
    screen.names = names;
    return read_companion_tiles(source, path, vram, &screen, error) &&
           bal_msx_screen_read(source, &screen, imported, error);
}

const BalImporter bal_nmsxtiles_importer = {N_("nMSXtiles"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE,
                                            nmsxtiles_recognises, nmsxtiles_read};
