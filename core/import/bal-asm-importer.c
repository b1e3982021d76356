/* A map as an assembler's lines of bytes. */
#include "bal-map-text.h"

#include <string.h>

#define LABEL "[\\w.@]++"
#define DIRECTIVE "\\.?(?:db|defb|byte)[ \\t]++"

/* Up to the first byte of a line, in any line of a text. */
static GRegex *get_bytes_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern,
                          g_regex_new("(*ANYCRLF)^(?:\\xEF\\xBB\\xBF)?[ \\t]*+(?:" LABEL "[: \\t]++)?" DIRECTIVE,
                                      G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL));
    return pattern;
}

static gboolean asm_recognises(const BalSource *source)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(source->contents, &size);
    return size > 0 && bal_source_is_text(source) &&
           g_regex_match_full(get_bytes_pattern(), text, (gssize)size, 0, 0, NULL, NULL);
}

static gboolean read_asm_line(BalMapText *map, char *line, GError **error)
{
    char *code = g_strchomp(bal_cut_piece(&line, ";"));
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(get_bytes_pattern(), code, G_REGEX_MATCH_ANCHORED, &match)) {
        /* One word alone is a label. */
        if (strpbrk(code, " \t,"))
            bal_map_text_leave_out_line(map);
        return TRUE;
    }

    int first_byte = 0;
    g_match_info_fetch_pos(match, 0, NULL, &first_byte);
    for (char *rest = code + first_byte; rest && *rest;)
        if (!bal_map_text_add_cell(map, g_strstrip(bal_cut_piece(&rest, ",")), error))
            return FALSE;
    return TRUE;
}

static gboolean asm_read(const BalSource *source, BalImported *imported, GError **error)
{
    BalLayout *map = imported->map = bal_map_text_read(source, read_asm_line, error);
    if (!map)
        return FALSE;
    for (int i = 0; i < map->width * map->height; i++)
        if (source->options->is_raw_room && map->cells[i] == G_MAXUINT8)
            map->cells[i] = BAL_CELL_EMPTY;
    return TRUE;
}

const BalImporter bal_asm_importer = {.recognises = asm_recognises, .read = asm_read};
