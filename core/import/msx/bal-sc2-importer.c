/* Video memory of SCREEN 1 or 2, behind a BSAVE header. */
#include "bal-msx-files.h"
#include "bal-msx-vram.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 32, ROWS = 24, MSX2_PALETTE = 0x1b80 };

typedef struct {
    const BalMachine *machine;
    const guint8 *vram;
    gboolean has_thirds; /* and a pair of colours for each line */
} Screen;

static void put_pattern(const Screen *screen, int pattern, BalPicture *picture, int cell)
{
    for (int line = 0; line < BAL_CHAR_SIZE; line++) {
        int y = cell / COLUMNS * BAL_CHAR_SIZE + line;
        int offset = pattern * BAL_CHAR_SIZE + line;
        picture->bytes[y * COLUMNS + cell % COLUMNS] = screen->vram[offset];
        picture->bytes[bal_picture_locate_colours(picture, cell % COLUMNS * BAL_CHAR_SIZE, y)] =
            screen->vram[BAL_MSX_COLOURS + (screen->has_thirds ? offset : pattern / BAL_GROUP_SIZE)];
    }
}

/* Whether it shows tiles, with the same patterns in every third. */
static gboolean has_one_set(const Screen *screen)
{
    const guint8 *colours = screen->vram + BAL_MSX_COLOURS;
    return !screen->has_thirds ||
           (memcmp(screen->vram, screen->vram + BAL_MSX_THIRD_BYTES, (gsize)2 * BAL_MSX_THIRD_BYTES) == 0 &&
            memcmp(colours, colours + BAL_MSX_THIRD_BYTES, (gsize)2 * BAL_MSX_THIRD_BYTES) == 0);
}

static gboolean wants_patterns(const BalImportOptions *options)
{
    int tile_size = options->into ? options->into->area.tile_size : options->tile_size;
    return tile_size <= BAL_CHAR_SIZE && options->as != BAL_AS_SPRITES && options->as != BAL_AS_PICTURE &&
           !options->tiles_path;
}

static gboolean read_patterns(const BalSource *source, const Screen *screen, BalImported *imported, GError **error)
{
    imported->picture = bal_picture_new(screen->machine, COLUMNS, BAL_PATTERN_COUNT / COLUMNS);
    for (int pattern = 0; pattern < BAL_PATTERN_COUNT; pattern++)
        put_pattern(screen, pattern, imported->picture, pattern);
    if (source->options->as != BAL_AS_TILES) {
        imported->map = bal_layout_new(BAL_NO_ID, COLUMNS, ROWS);
        for (int cell = 0; cell < COLUMNS * ROWS; cell++)
            imported->map->cells[cell] = screen->vram[BAL_MSX_NAMES + cell];
    }
    return bal_imported_begin(source, imported, (BalPlayArea){BAL_CHAR_SIZE, COLUMNS, ROWS, 0, 0}, error);
}

static gboolean sc2_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".sc1") || bal_source_has_suffix(source, ".sc2") ||
           bal_source_has_suffix(source, ".grp");
}

static gboolean sc2_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_autoptr(BalVram) vram = bal_bsave_read(source);
    if (!vram)
        return bal_fail(error, BAL_ERROR_INVALID, _("does not begin with the header that BSAVE writes"));
    gboolean has_thirds = !bal_source_has_suffix(source, ".sc1");
    const Screen screen = {bal_machine_find(has_thirds ? "msx-screen2" : "msx-screen1", NULL), vram->bytes, has_thirds};
    int end =
        BAL_MSX_COLOURS + (has_thirds ? BAL_MSX_THIRDS * BAL_MSX_THIRD_BYTES : BAL_PATTERN_COUNT / BAL_GROUP_SIZE);
    if (vram->start > 0 || vram->end < end)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("holds %d bytes of video memory from address %d, and the screen takes %d from address 0"),
                        vram->end - vram->start, vram->start, end);

    source->report->machine = screen.machine;
    const BalMachine *recoloured = has_thirds ? bal_msx_decode_palette(vram->bytes + MSX2_PALETTE) : NULL;
    if (recoloured && recoloured != bal_machine_find(recoloured->name, NULL))
        bal_note(source, _("its MSX2 palette was left out, so it has the MSX's fixed colours"));
    if (has_one_set(&screen) && wants_patterns(source->options))
        return read_patterns(source, &screen, imported, error);

    imported->picture = bal_picture_new(screen.machine, COLUMNS, ROWS);
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        int first_of_third = has_thirds ? cell - cell % BAL_PATTERN_COUNT : 0;
        put_pattern(&screen, first_of_third + vram->bytes[BAL_MSX_NAMES + cell], imported->picture, cell);
    }
    return TRUE;
}

const BalImporter bal_sc2_importer = {N_("MSX screen"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, sc2_recognises,
                                      sc2_read};
