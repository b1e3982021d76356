/* An assembler's lines of bytes. */
#include "bal-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"

static const char *const byte_directives[] = {"db", "defb", "byte", "dc.b", NULL};
static const char *const fill_directives[] = {"ds", "defs", NULL};
static const char *const constant_directives[] = {"equ", "=", NULL};
/* What follows these is not to be taken once each. A lone IF is mostly a guard around the whole file. */
static const char *const block_directives[] = {"else", "elseif", "elif", "rept", "dup", NULL};
static const char *const end_directives[] = {"endif", "endm", "endr", "edup", NULL};

typedef struct {
    gboolean is_in_comment;
    int block_line; /* of the open one of block_directives, or 0 */
} Reader;

static gboolean asm_recognises(const BalSource *source)
{
    /* A number or a list must follow, since a title may have the word too. */
    return bal_source_matches(source, "^[ \\t]*+(?:[\\w.@]++[: \\t]++)?\\.?(?:db|defb|byte|dc\\.b)[ \\t]++"
                                      "(?:[-\\d$%#&]|\\w++[ \\t]*+,[ \\t]*+\\w)");
}

/* Returns what follows the first word, if that is one of `directives`. */
static char *skip_directive(char *code, const char *const *directives)
{
    code += *code == '.';
    gsize length = strcspn(code, SPACES);
    for (; *directives; directives++)
        if (strlen(*directives) == length && g_ascii_strncasecmp(code, *directives, length) == 0)
            return code + length + strspn(code + length, SPACES);
    return NULL;
}

/* Without a value the bytes differ between assemblers. */
static gboolean add_fill(BalNumbers *numbers, char *operands)
{
    gint64 count = 0;
    if (!bal_parse_number(g_strchomp(bal_cut_piece(&operands, ",")), &count) || !operands)
        return FALSE;
    g_strstrip(operands);
    for (gint64 i = 0; i < count && numbers->is_wanted && !numbers->fault; i++)
        bal_numbers_add(numbers, operands);
    return TRUE;
}

static gboolean read_statement(BalNumbers *numbers, Reader *reader, char *code)
{
    if (skip_directive(code, block_directives) || skip_directive(code, end_directives)) {
        reader->block_line = skip_directive(code, block_directives) ? numbers->line : 0;
        bal_numbers_leave_out_line(numbers);
        return TRUE;
    }
    char *bytes = skip_directive(code, byte_directives);
    char *fill = skip_directive(code, fill_directives);
    if ((bytes || fill) && reader->block_line)
        bal_numbers_refuse_condition(numbers, reader->block_line);
    if (bytes) {
        bal_numbers_add_list(numbers, bytes);
        return TRUE;
    }
    return fill && add_fill(numbers, fill);
}

static void read_asm_line(BalNumbers *numbers, char *line, gpointer state)
{
    Reader *reader = state;
    bal_blank_comments(line, ";", &reader->is_in_comment);
    char *code = g_strstrip(line);
    if (!*code || read_statement(numbers, reader, code))
        return;

    gboolean has_colon = code[strcspn(code, ":" SPACES)] == ':';
    char *label = bal_cut_piece(&code, ":" SPACES);
    code = code ? code + strspn(code, ":" SPACES) : label + strlen(label);
    const char *value = skip_directive(code, constant_directives);
    if (value) {
        bal_numbers_define(numbers, label, value);
        return;
    }
    if (has_colon || !*code || skip_directive(code, byte_directives))
        bal_numbers_set_label(numbers, label);
    if (strchr(label, ',') || (*code && !read_statement(numbers, reader, code)))
        bal_numbers_leave_out_line(numbers);
}

static gboolean asm_read(const BalSource *source, BalImported *imported, GError **error)
{
    if (!bal_numbers_import(source, read_asm_line, &(Reader){0}, imported, error))
        return FALSE;
    BalLayout *map = imported->map;
    for (int i = 0; map && source->options->is_raw_room && i < map->width * map->height; i++)
        if (map->cells[i] == G_MAXUINT8)
            map->cells[i] = BAL_CELL_EMPTY;
    return TRUE;
}

const BalImporter bal_asm_importer = {N_("Assembly"), BAL_NUMBERS_TAKE, asm_recognises, asm_read};
