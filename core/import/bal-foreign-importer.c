/* Kinds of file that Baldosa does not read, but whose numbers or bytes would pass for a map. */
#include "bal-importer.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;     /* to be translated */
    const char *signature; /* its first bytes */
    const char *pattern;   /* of its text */
    const char *suffix;
} Kind;

static const Kind kinds[] = {
    {N_("an LDtk project"), .pattern = "\\A\\s*+\\{\\s*+\"__header__\"", .suffix = ".ldtk"},
    {N_("an LDtk project"), .suffix = ".ldtkl"},
    {N_("an Ogmo project"), .pattern = "\\A\\s*+\\{\\s*+\"ogmoVersion\"", .suffix = ".ogmo"},
    {N_("a Godot scene"), .pattern = "\\A\\s*+\\[gd_(?:scene|resource)"},
    {N_("a Flare map"), .pattern = "\\A\\s*+\\[header\\]\\s++width="},
    {N_("a PICO-8 cartridge"), .pattern = "\\Apico-8 cartridge"},
    {N_("a Lua program"), .pattern = "\\A\\s*+return\\s*+\\{", .suffix = ".lua"},
    {N_("a JavaScript program"), .suffix = ".js"},
    {N_("a Netpbm picture"), .pattern = "\\AP[1-3]\\s++(?:#[^\\r\\n]*+\\s++)*+\\d++\\s++\\d++\\s", .suffix = ".pbm"},
    {N_("a Netpbm picture"), .suffix = ".pgm"},
    {N_("a Netpbm picture"), .suffix = ".ppm"},
    {N_("an XBM or XPM picture"), .signature = "/* XPM */", .suffix = ".xbm"},
    {N_("a palette of a paint program"), .pattern = "\\A(?:GIMP Palette|JASC-PAL)"},
    {N_("a GIF picture"), .signature = "GIF8", .suffix = ".gif"},
    {N_("a BMP picture"), .suffix = ".bmp"},
    {N_("a JPEG picture"), .signature = "\xFF\xD8\xFF", .suffix = ".jpg"},
    {N_("a spreadsheet or an archive"), .signature = "PK\3\4", .suffix = ".xls"},
    {N_("a tape"), .signature = "ZXTape!", .suffix = ".tap"},
};

static const Kind *find_kind(const BalSource *source)
{
    gboolean is_text = bal_source_is_text(source);
    for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        if ((kind->suffix && bal_source_has_suffix(source, kind->suffix)) ||
            (kind->signature && bal_source_has_bytes(source, 0, kind->signature)) ||
            (kind->pattern && is_text && bal_source_matches(source, kind->pattern)))
            return kind;
    return NULL;
}

static gboolean foreign_recognises(const BalSource *source)
{
    return find_kind(source) != NULL;
}

static gboolean foreign_read(const BalSource *source, BalImported *imported, GError **error)
{
    return bal_fail(error, BAL_ERROR_INVALID,
                    _("is %s, which Baldosa does not read. Save a map as CSV or for Tiled, and a picture as PNG"),
                    _(find_kind(source)->title));
}

const BalImporter bal_foreign_importer = {N_("Another program's file"), 0, foreign_recognises, foreign_read};
