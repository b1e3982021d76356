/* Video memory of SCREEN 1, 2 or 4, which has the tables of SCREEN 2. */
#include "bal-msx-files.h"
#include "bal-msx-screen.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>

enum { MSX2_PALETTE = 0x1b80, MSX1_VIDEO_BYTES = 0x4000 };

static gboolean sc2_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".sc1") || bal_source_has_suffix(source, ".sc2") ||
           bal_source_has_suffix(source, ".sc4") || bal_source_has_suffix(source, ".grp");
}

static gboolean sc2_read(const BalSource *source, BalImported *imported, GError **error)
{
    gboolean has_thirds = !bal_source_has_suffix(source, ".sc1");
    int count = (has_thirds ? BAL_MSX_THIRDS : 1) * BAL_PATTERN_COUNT;
    int end = BAL_MSX_COLOURS + (has_thirds ? count * BAL_CHAR_SIZE : count / BAL_GROUP_SIZE);
    g_autoptr(BalVram) vram = bal_bsave_read(source);
    if (!vram && source->size != (gsize)end && source->size != MSX1_VIDEO_BYTES)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("does not begin with the header that BSAVE writes, and is not %d or %d bytes without one"),
                        end, MSX1_VIDEO_BYTES);
    if (vram && (vram->start > 0 || vram->end < end))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("holds %d bytes of video memory from address %d, and the screen takes %d from address 0"),
                        vram->end - vram->start, vram->start, end);

    const guint8 *bytes = vram ? vram->bytes : source->data;
    source->report->machine = bal_machine_find(has_thirds ? "msx-screen2" : "msx-screen1", NULL);
    const BalMachine *recoloured = has_thirds ? bal_msx_decode_palette(bytes + MSX2_PALETTE) : NULL;
    if (recoloured && recoloured != bal_machine_find(recoloured->name, NULL))
        bal_note(source, _("its MSX2 palette was left out, so it has the MSX's fixed colours"));
    g_autoptr(BalLayout) names = bal_layout_new(BAL_NO_ID, BAL_NAME_COLUMNS, BAL_NAME_ROWS);
    for (int cell = 0; cell < BAL_NAME_COLUMNS * BAL_NAME_ROWS; cell++)
        names->cells[cell] = bytes[BAL_MSX_NAMES + cell];
    return bal_msx_screen_read(source, &(BalMsxScreen){source->report->machine, bytes, count, has_thirds, names},
                               imported, error);
}

const BalImporter bal_sc2_importer = {N_("MSX screen"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE, sc2_recognises,
                                      sc2_read};
