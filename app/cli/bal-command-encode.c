#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-encode.h"
#include "bal-import.h"

#include <glib/gi18n.h>

enum { BYTES_PER_LINE = 16 };

static char *output, *encoding, *ignored_id;

static const GOptionEntry entries[] = {
    {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding, N_("The encoding, such as mixed"), N_("NAME")},
    {"ignore", 0, 0, G_OPTION_ARG_STRING, &ignored_id, N_("A tile to leave out, besides empty cells"), N_("ID")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the bare bytes instead of printing them"), N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static void print_bytes(GBytes *packed)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(packed, &size);
    for (gsize i = 0; i < size; i++)
        g_print("%s%d%s", i % BYTES_PER_LINE ? "," : "    db ", bytes[i],
                i + 1 == size || (i + 1) % BYTES_PER_LINE == 0 ? "\n" : "");
    g_print("; ");
    g_print(ngettext("%d byte, %s\n", "%d bytes, %s\n", size), (int)size, encoding);
}

static gboolean run_encode(const BalCommand *command, GStrv *words, GError **error)
{
    int ignored = BAL_IGNORE_NONE;
    if (!bal_cli_parse(command, words, entries, NULL, error) || !bal_cli_require("--encoding", encoding, error) ||
        !bal_cli_parse_int("--ignore", ignored_id, BAL_IGNORE_NONE, BAL_MAX_TILES - 1, &ignored, error) ||
        !bal_cli_protect_source((*words)[1], output, error))
        return FALSE;

    const BalImportOptions options = {.is_raw_room = TRUE};
    const char *path = (*words)[1];
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BalLayout) room = bal_import_map(path, &options, notes, error);
    if (!room)
        return FALSE;

    g_autoptr(GBytes) packed = bal_encode(room->cells, room->width, room->height, encoding, ignored, error);
    if (!packed) {
        if (g_error_matches(*error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_UNKNOWN))
            return bal_blame_call(error);
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    bal_cli_tell_notes(notes);
    if (output)
        return bal_cli_write(output, packed, error);
    print_bytes(packed);
    return TRUE;
}

const BalCommand bal_encode_command = {
    .name = "encode",
    .operand = N_("FILE"),
    .usage = N_("FILE --encoding NAME"),
    .summary = N_("Pack one room (CSV or DEFB lines) and print its bytes"),
    .run = run_encode,
};
