/* The 16 colours of an MSX2: as the VDP takes them, or as text. */
#include "bal-convert.h"
#include "bal-disk.h"
#include "bal-msx-files.h"
#include "bal-palette-fit.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>

const BalMachine *bal_msx_decode_palette(const guint8 *bytes)
{
    guint16 palette[BAL_PALETTE_SIZE];
    int levels = 0;
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++, bytes += 2) {
        if (bal_read_u16(bytes) & ~0x777)
            return NULL;
        levels |= palette[colour] = (bytes[0] & 0x70) << 4 | bytes[1] << 4 | (bytes[0] & 7);
    }
    return levels ? bal_machine_with_palette(bal_machine_find("msx-screen5", NULL), palette) : NULL;
}

static gboolean is_text_palette(const BalSource *source)
{
    return bal_source_matches(source, "\\A\\s*+PALETTE\\s++[0-9]");
}

/* The word PALETTE, and each colour as 0xAARRGGBB in decimal. */
static const BalMachine *read_text(const BalSource *source, GError **error)
{
    g_autofree char *text = bal_source_get_text(source);
    bal_plain_no_break_spaces(text);
    g_autoptr(BalImage) swatches = bal_image_new(BAL_PALETTE_SIZE, 1);
    int count = 0;
    char *rest = text;
    for (int line = 1; rest; line++) {
        const char *word = bal_cut_line(&rest);
        guint64 number = 0;
        if (!*word || (count == 0 && g_ascii_strcasecmp(word, "PALETTE") == 0))
            continue;
        if (!g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT32, &number, NULL)) {
            g_autofree char *quoted = bal_quote(word);
            g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d: “%s” is not a colour as a decimal number"),
                        line, quoted);
            return NULL;
        }
        swatches->pixels[count++ % BAL_PALETTE_SIZE] = BAL_OPAQUE | (guint32)number;
    }
    if (count == BAL_PALETTE_SIZE)
        return bal_machine_with_swatches(bal_machine_find("msx-screen5", NULL), swatches);
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("a palette has 16 colours, and this has %d"), count);
    return NULL;
}

static const BalMachine *read_palette(const BalSource *source, GError **error)
{
    if (is_text_palette(source))
        return read_text(source, error);

    g_autoptr(BalVram) vram = bal_bsave_read(source);
    gboolean is_screen = vram && vram->start <= BAL_MSX_PALETTE && vram->end >= BAL_MSX_PALETTE + BAL_MSX_PALETTE_BYTES;
    int start = is_screen ? BAL_MSX_PALETTE : vram ? vram->start : 0;
    int size = is_screen ? BAL_MSX_PALETTE_BYTES : vram ? vram->end - start : (int)source->size;
    const guint8 *bytes = vram ? vram->bytes + start : source->data;
    const BalMachine *machine = size > 0 && size % BAL_MSX_PALETTE_BYTES == 0 ? bal_msx_decode_palette(bytes) : NULL;
    if (!machine)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("holds no MSX palette: that is 32 bytes as the VDP takes them, or a line of PALETTE and 16 of "
                      "numbers"));
    else if (memcmp(bytes, bytes + BAL_MSX_PALETTE_BYTES, size - BAL_MSX_PALETTE_BYTES) != 0)
        bal_note(source, _("only the first of its %d palettes was read"), size / BAL_MSX_PALETTE_BYTES);
    return machine;
}

const BalMachine *bal_msx_load_palette(const char *path, BalImportReport *report, GError **error)
{
    g_auto(BalSource) source = {0};
    if (!bal_source_open(&source, path, NULL, report, error))
        return NULL;
    guint first_note = report->notes->len;
    const BalMachine *machine = read_palette(&source, error);
    bal_prefix_notes_with_path(report->notes, first_note, path);
    if (!machine)
        bal_prefix_error_with_path(error, path);
    return machine;
}

static gboolean palette_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".pl5") || bal_source_has_suffix(source, ".pal") || is_text_palette(source);
}

/* A new project gets a plain tile of each colour. */
static gboolean palette_read(const BalSource *source, BalImported *imported, GError **error)
{
    const BalMachine *own = read_palette(source, error);
    if (!own)
        return FALSE;
    source->report->machine = source->report->census.hint = own;
    source->report->is_palette = TRUE;
    const BalMachine *machine = bal_import_options_get_machine(source->options);
    if (!machine->has_palette)
        return bal_fail(error, BAL_ERROR_INVALID, _("is a palette, and the colours of %s are fixed"), machine->name);
    if (source->options->into) {
        imported->draft = bal_project_convert(source->options->into, bal_machine_with_palette(machine, own->palette));
        imported->is_revision = TRUE;
        return TRUE;
    }

    int size = bal_import_options_get_area(source->options).tile_size;
    imported->picture = bal_picture_new(own, size / BAL_CHAR_SIZE, BAL_PALETTE_SIZE * size / BAL_CHAR_SIZE);
    for (int i = 0; i < BAL_PALETTE_SIZE * size * size; i++)
        bal_picture_set_pixel(imported->picture, i % size, i / size, i / (size * size));
    return TRUE;
}

const BalImporter bal_palette_importer = {N_("MSX palette"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE,
                                          palette_recognises, palette_read};
