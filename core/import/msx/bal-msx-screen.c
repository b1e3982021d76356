#include "bal-msx-screen.h"

#include "bal-convert.h"
#include "bal-import-build.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = BAL_NAME_COLUMNS, ROWS = BAL_NAME_ROWS, CELLS = COLUMNS * ROWS, MOST_PICTURED_SCREENS = 256 };

/* A third with fewer patterns of its own that nothing shows has stray bytes, not a bank of tiles. */
enum { LEAST_BANK = 8 };

/* One tileset for the whole screen. Patterns count on through the thirds, from 0 to 767. */
typedef struct {
    int patterns[BAL_PATTERN_COUNT]; /* by tile */
    BalLayout *map;
    int renumbered; /* patterns that are shown under another number */
} Merger;

static void put_pattern(const BalMsxScreen *screen, int pattern, BalPicture *picture, int cell)
{
    int left = cell % picture->columns;
    for (int line = 0; line < BAL_CHAR_SIZE; line++) {
        int y = cell / picture->columns * BAL_CHAR_SIZE + line;
        int offset = pattern * BAL_CHAR_SIZE + line;
        picture->bytes[y * picture->columns + left] = screen->vram[offset];
        picture->bytes[bal_picture_locate_colours(picture, left * BAL_CHAR_SIZE, y)] =
            screen->vram[BAL_MSX_COLOURS +
                         (bal_machine_has_line_colours(screen->machine) ? offset : pattern / BAL_GROUP_SIZE)];
    }
}

static int get_pattern_at(const BalMsxScreen *screen, int cell)
{
    const BalLayout *names = screen->names;
    if (!names)
        return cell;
    int third = screen->has_thirds ? cell / names->width % ROWS / BAL_THIRD_ROWS : 0;
    return third * BAL_PATTERN_COUNT + names->cells[cell];
}

static int count_names(const BalMsxScreen *screen)
{
    return screen->names ? screen->names->width * screen->names->height : 0;
}

static gboolean are_alike(const BalMsxScreen *screen, int pattern, int other)
{
    const guint8 *one = screen->vram + pattern * BAL_CHAR_SIZE;
    const guint8 *two = screen->vram + other * BAL_CHAR_SIZE;
    return pattern == other || (memcmp(one, two, BAL_CHAR_SIZE) == 0 &&
                                memcmp(one + BAL_MSX_COLOURS, two + BAL_MSX_COLOURS, BAL_CHAR_SIZE) == 0);
}

static gboolean is_blank(const BalMsxScreen *screen, int pattern)
{
    const guint8 *colours = screen->vram + BAL_MSX_COLOURS + pattern * BAL_CHAR_SIZE;
    return memcmp(screen->vram + pattern * BAL_CHAR_SIZE, (guint8[BAL_CHAR_SIZE]){0}, BAL_CHAR_SIZE) == 0 &&
           memcmp(colours, colours + 1, BAL_CHAR_SIZE - 1) == 0;
}

/* A shown tile that looks like the pattern, or else the last blank one that is not shown, or else the last that is not
 * shown; or -1. */
static int find_spare_tile(const BalMsxScreen *screen, const Merger *merger, const gboolean *is_shown, int pattern)
{
    int spare = -1;
    for (int tile = 0; tile < BAL_PATTERN_COUNT; tile++) {
        if (is_shown[tile] && are_alike(screen, merger->patterns[tile], pattern))
            return tile;
        if (!is_shown[tile] &&
            (spare < 0 || is_blank(screen, merger->patterns[tile]) || !is_blank(screen, merger->patterns[spare])))
            spare = tile;
    }
    return spare;
}

/* Each number keeps the pattern that is first shown under it, or else its first that is not blank. FALSE where the
 * screen shows more patterns than one tileset holds. */
static gboolean merge_thirds(const BalMsxScreen *screen, Merger *merger)
{
    for (int tile = 0; tile < BAL_PATTERN_COUNT; tile++) {
        merger->patterns[tile] = tile;
        for (int pattern = tile; screen->has_thirds && pattern < CELLS; pattern += BAL_PATTERN_COUNT)
            if (is_blank(screen, merger->patterns[tile]) && !is_blank(screen, pattern))
                merger->patterns[tile] = pattern;
    }
    gboolean is_shown[BAL_PATTERN_COUNT] = {0};
    for (int cell = count_names(screen) - 1; cell >= 0; cell--) {
        int tile = screen->names->cells[cell];
        merger->patterns[tile] = get_pattern_at(screen, cell);
        is_shown[tile] = TRUE;
    }
    gboolean has_moved[CELLS] = {0};
    /* Without names, numbers are all that says which third a pattern is of. */
    for (int tile = 0; !screen->names && tile < BAL_PATTERN_COUNT; tile++)
        merger->patterns[tile] = tile;
    for (int cell = 0; cell < count_names(screen); cell++) {
        int pattern = get_pattern_at(screen, cell);
        int tile = pattern % BAL_PATTERN_COUNT;
        if (!are_alike(screen, merger->patterns[tile], pattern)) {
            if ((tile = find_spare_tile(screen, merger, is_shown, pattern)) < 0)
                return FALSE;
            merger->patterns[tile] = pattern;
            merger->renumbered += !has_moved[pattern];
            is_shown[tile] = has_moved[pattern] = TRUE;
        }
        merger->map->cells[cell] = (BalCell)tile;
    }
    return TRUE;
}

static gboolean is_merged(const BalMsxScreen *screen, const Merger *merger, int pattern)
{
    for (int tile = 0; tile < BAL_PATTERN_COUNT; tile++)
        if (are_alike(screen, merger->patterns[tile], pattern))
            return TRUE;
    return is_blank(screen, pattern);
}

static void add_third(const BalMsxScreen *screen, int third, BalProject *draft)
{
    static const char *const names[] = {N_("Top third"), N_("Middle third"), N_("Bottom third")};
    BalId tileset = bal_project_add_tileset(draft, _(names[third]), NULL)->value.id;
    for (int number = 0; number < BAL_PATTERN_COUNT; number++) {
        g_autoptr(BalPicture) own = bal_picture_new(screen->machine, 1, 1);
        put_pattern(screen, third * BAL_PATTERN_COUNT + number, own, 0);
        g_autoptr(BalPicture) picture = bal_picture_convert(own, draft->machine, FALSE, NULL);
        bal_project_add_tile(draft, tileset, picture, NULL);
    }
    bal_project_edit_tileset(draft, tileset)->columns = screen->machine->columns;
}

static void keep_other_patterns(const BalSource *source, const BalMsxScreen *screen, const Merger *merger,
                                BalProject *draft)
{
    g_auto(BalMentions) strays = {0};
    for (int third = 0; third < BAL_MSX_THIRDS; third++) {
        int numbers[BAL_PATTERN_COUNT];
        int count = 0;
        for (int number = 0; number < BAL_PATTERN_COUNT; number++)
            if (!is_merged(screen, merger, third * BAL_PATTERN_COUNT + number))
                numbers[count++] = number;
        int least = screen->names ? LEAST_BANK : 1;
        for (int i = 0; count < least && i < count; i++)
            bal_mentions_add(&strays, "%d", numbers[i]);
        if (count >= least)
            add_third(screen, third, draft);
    }
    if (bal_list_length(draft->tilesets) > 1)
        bal_note(source, _("its thirds have different patterns, so those that differ are tilesets of their own too"));
    bal_note_mentions(
        source, &strays,
        _("patterns that differ between the thirds, of which a version that is not shown was left out: %s"));
    if (merger->renumbered > 0)
        bal_note(source,
                 ngettext("%d pattern took another number, since a higher third shows a different one under its own",
                          "%d patterns took other numbers, since a higher third shows different ones under their own",
                          merger->renumbered),
                 merger->renumbered);
}

/* A picture's name table only counts from 0 to 255 in each third. */
static gboolean is_bitmap(const BalMsxScreen *screen, const Merger *merger)
{
    for (int cell = 0; cell < count_names(screen); cell++)
        if (screen->names->cells[cell] != cell % BAL_PATTERN_COUNT)
            return FALSE;
    return merger->renumbered > 0;
}

static gboolean wants_patterns(const BalMsxScreen *screen, const BalImportOptions *options)
{
    int tile_size = options->into ? options->into->area.tile_size : options->tile_size;
    return tile_size <= BAL_CHAR_SIZE && options->as != BAL_AS_SPRITES && options->as != BAL_AS_PICTURE &&
           options->as != BAL_AS_SCREEN && !options->tiles_path && (screen->names || options->as != BAL_AS_ROOMS);
}

static gboolean read_patterns(const BalSource *source, const BalMsxScreen *screen, const Merger *merger,
                              BalImported *imported, GError **error)
{
    int count = MIN(screen->pattern_count, BAL_PATTERN_COUNT);
    int columns = count % COLUMNS ? 1 : COLUMNS;
    imported->picture = bal_picture_new(screen->machine, columns, count / columns);
    for (int tile = 0; tile < count; tile++)
        put_pattern(screen, merger->patterns[tile], imported->picture, tile);
    if (screen->names && source->options->as != BAL_AS_TILES)
        imported->map = bal_value_copy(merger->map);
    if (!bal_imported_begin(source, imported, (BalPlayArea){BAL_CHAR_SIZE, COLUMNS, ROWS, 0, 0}, error))
        return FALSE;
    if (screen->has_thirds)
        keep_other_patterns(source, screen, merger, imported->draft);
    return TRUE;
}

static void read_picture(const BalSource *source, const BalMsxScreen *screen, BalImported *imported)
{
    int count = screen->names ? count_names(screen) : screen->pattern_count;
    int columns = screen->names ? screen->names->width : MIN(count, COLUMNS);
    imported->picture = bal_picture_new(screen->machine, columns, bal_divide_up(count, columns));
    gboolean is_shown[CELLS] = {0};
    for (int cell = 0; cell < count; cell++) {
        put_pattern(screen, get_pattern_at(screen, cell), imported->picture, cell);
        is_shown[get_pattern_at(screen, cell)] = TRUE;
    }
    int unshown = 0;
    for (int pattern = 0; screen->has_thirds && wants_patterns(screen, source->options) && pattern < CELLS; pattern++)
        unshown += !is_shown[pattern] && !is_blank(screen, pattern);
    if (unshown > 0)
        bal_note(source,
                 ngettext("it shows more patterns than a tileset holds, so it was read as a picture, without %d that "
                          "it does not show",
                          "it shows more patterns than a tileset holds, so it was read as a picture, without the %d "
                          "that it does not show",
                          unshown),
                 unshown);
}

gboolean bal_msx_screen_read(const BalSource *source, const BalMsxScreen *screen, BalImported *imported, GError **error)
{
    g_autoptr(BalLayout) map = screen->names ? bal_value_copy(screen->names) : NULL;
    Merger merger = {.map = map};
    if (wants_patterns(screen, source->options) && merge_thirds(screen, &merger) && !is_bitmap(screen, &merger))
        return read_patterns(source, screen, &merger, imported, error);
    if (count_names(screen) > CELLS && wants_patterns(screen, source->options))
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("its screens show more than the %d different patterns that a tileset holds. Try --as rooms "
                          "with --tile-size 16"),
                        BAL_PATTERN_COUNT);
    if (count_names(screen) > MOST_PICTURED_SCREENS * CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("more than %d screens cannot be read as one picture"),
                        MOST_PICTURED_SCREENS);
    read_picture(source, screen, imported);
    return TRUE;
}
