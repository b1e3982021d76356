/* An assembler's lines of bytes. */
#include "bal-code.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"
#define LABEL_CHARACTERS BAL_NAME_CHARACTERS ".@?!$"

enum { MOST_WORD_BYTES = 15 };

static const char *const byte_directives[] = {"db", "defb", "byte", "dc.b", NULL};
static const char *const fill_directives[] = {"ds", "defs", "ds.b", NULL};
/* These are common names of routines too. */
static const char *const rare_fill_directives[] = {"block", "fill", "space", NULL};
static const char *const text_directives[] = {"dm", "defm", "dz", "ascii", "asciz", "text",
                                              "dh", "hex",  "dg", "defg",  NULL};
static const char *const file_directives[] = {"include", "incbin", "binary", "insert", NULL};
static const char *const constant_directives[] = {"equ", "=", "defl", "set", NULL};
static const char *const naming_directives[] = {"define", "defc", NULL};
static const char *const macro_directives[] = {"macro", "struct", NULL};
static const char *const repeat_directives[] = {"rept", "dup",   "repeat", "while", "irp",
                                                "irpc", "repti", "reptc",  NULL};
static const char *const end_directives[] = {"endm", "endmacro", "mend", "ends",      "endstruct", "endr",
                                             "edup", "endrep",   "endw", "endrepeat", "rend",      NULL};

typedef struct {
    char *macro;      /* whose definition is open */
    int macro_depth;  /* of the blocks around that */
    char comment_end; /* of an open .COMMENT */
    int brace_line;   /* of an open brace, which is a comment to some assemblers and a scope to others */
    int end_line;     /* of END */
} Reader;

/* A statement's first word, without a leading dot or percent sign, and what follows it. */
typedef struct {
    char word[MOST_WORD_BYTES + 1];
    char *operands;
} Statement;

static gboolean asm_recognises(const BalSource *source)
{
    /* A number or a list must follow, since a title may have the word too. */
    return bal_code_matches(source, "^[ \\t]*+(?:[\\w.@]++[: \\t]++)?\\.?(?:db|defb|byte|dc\\.b)[ \\t]++"
                                    "(?:[-\\d$%#&]|\\w++[ \\t]*+,[ \\t]*+\\w)");
}

static Statement split_statement(char *text)
{
    text += *text == '.' || *text == '%';
    gsize length = *text == '=' ? 1 : strcspn(text, SPACES "(");
    Statement statement = {.operands = text + length + strspn(text + length, SPACES)};
    memcpy(statement.word, text, MIN(length, MOST_WORD_BYTES));
    return statement;
}

static gboolean has_data_directive(const char *text)
{
    while (*text) {
        g_autofree char *word = g_strndup(text, strspn(text, BAL_NAME_CHARACTERS "."));
        const char *bare = word + (*word == '.');
        if (g_ascii_isspace(text[strlen(word)]) &&
            (bal_is_one_of(bare, byte_directives) || bal_is_one_of(bare, fill_directives)))
            return TRUE;
        const char *quote = *text == '"' ? strchr(text + 1, '"') : NULL;
        text = quote ? quote + 1 : text + MAX(strlen(word), 1);
    }
    return FALSE;
}

static gboolean is_fill(const Statement *statement)
{
    return bal_is_one_of(statement->word, fill_directives) ||
           (bal_is_one_of(statement->word, rare_fill_directives) && g_ascii_isdigit(*statement->operands));
}

static gboolean follow_block(BalCode *code, Reader *reader, const char *label, const Statement *statement)
{
    if (bal_is_one_of(statement->word, macro_directives)) {
        if (!bal_code_find_block(code, BAL_BLOCK_SKIPPED)) {
            g_free(reader->macro);
            reader->macro = g_strdup(label ? label : statement->operands);
            reader->macro_depth = code->depth;
        }
        bal_code_open_block(code, BAL_BLOCK_SKIPPED);
    } else if (bal_is_one_of(statement->word, repeat_directives)) {
        bal_code_open_block(code, BAL_BLOCK_REPEATED);
        bal_numbers_leave_out_line(code->numbers);
    } else if (bal_is_one_of(statement->word, end_directives)) {
        if (!reader->macro)
            bal_numbers_leave_out_line(code->numbers);
        bal_code_close_block(code);
    } else if (!bal_code_follow_condition(code, statement->word, statement->operands)) {
        return FALSE;
    }
    if (code->depth <= reader->macro_depth) {
        g_clear_pointer(&reader->macro, g_free);
    }
    return TRUE;
}

/* Without a value the bytes differ between assemblers. */
static gboolean add_fill(BalCode *code, char *operands)
{
    gint64 count = 0;
    const char *text = g_strchomp(bal_cut_piece(&operands, ","));
    if (!operands)
        return FALSE;
    if (!bal_code_evaluate(code, text, &count))
        bal_numbers_refuse_cell(code->numbers, _("“%s” does not stand for one plain number"), text);
    g_strstrip(operands);
    for (gint64 i = 0; i < count && code->numbers->is_wanted && !code->numbers->fault; i++)
        bal_code_add(code, operands);
    return TRUE;
}

static void read_naming(BalCode *code, char *operands)
{
    char *name = bal_cut_piece(&operands, "=" SPACES);
    const char *value = operands ? operands + strspn(operands, "=" SPACES) : "";
    bal_code_define(code, name, value);
    if (has_data_directive(value))
        bal_code_add_macro(code, name);
}

static void check_bytes_count(BalCode *code, const Reader *reader)
{
    if (code->numbers->is_wanted && reader->brace_line)
        bal_numbers_fail(code->numbers, reader->brace_line,
                         _("braces are a comment to some assemblers and not to others; take them out"));
    if (code->numbers->is_wanted && reader->end_line)
        bal_numbers_fail(code->numbers, reader->end_line, _("bytes follow END, where an assembler stops reading"));
}

/* Whether the statement is one that is known here. */
static gboolean read_directive(BalCode *code, Reader *reader, const Statement *statement)
{
    const char *word = statement->word;
    gint64 radix = 0;
    if (bal_is_one_of(word, byte_directives)) {
        check_bytes_count(code, reader);
        bal_code_add_list(code, statement->operands);
    } else if (is_fill(statement)) {
        if (add_fill(code, statement->operands)) {
            check_bytes_count(code, reader);
            return TRUE;
        }
        bal_code_mark_gap(code);
        bal_numbers_leave_out_line(code->numbers);
    } else if (bal_is_one_of(word, file_directives) || (bal_is_one_of(word, text_directives) && *statement->operands)) {
        code->has_includes |= bal_is_one_of(word, file_directives);
        bal_code_mark_gap(code);
        bal_numbers_leave_out_line(code->numbers);
    } else if (bal_is_one_of(word, naming_directives)) {
        read_naming(code, statement->operands);
    } else if (g_ascii_strcasecmp(word, "comment") == 0 && *statement->operands &&
               !has_data_directive(statement->operands)) {
        reader->comment_end = strchr(statement->operands + 1, *statement->operands) ? '\0' : *statement->operands;
    } else if (g_ascii_strcasecmp(word, "end") == 0 && !has_data_directive(statement->operands) && code->depth == 0) {
        reader->end_line = code->numbers->line;
    } else if (g_ascii_strcasecmp(word, "radix") == 0) {
        if (!bal_parse_number(statement->operands, &radix) || radix != 10)
            bal_numbers_fail(code->numbers, code->numbers->line, _("RADIX is not followed; write hex with $ or 0x"));
    } else {
        return FALSE;
    }
    return TRUE;
}

static void read_labelled(BalCode *code, Reader *reader, const char *label, gboolean has_colon, char *text)
{
    Statement statement = split_statement(text);
    if (bal_is_one_of(statement.word, constant_directives) && !strchr(statement.operands, ',')) {
        bal_code_define(code, label, statement.operands);
        return;
    }

    /* A word that stands alone, away from the margin, may be a macro of another file. */
    gboolean may_be_macro = !has_colon && code->has_includes && code->numbers->is_indented;
    gboolean is_label =
        has_colon || bal_is_one_of(statement.word, byte_directives) || is_fill(&statement) || (!*text && !may_be_macro);
    if (is_label)
        bal_code_set_label(code, label);
    else if (may_be_macro)
        bal_code_mark_gap(code);

    if (!bal_is_one_of(statement.word, byte_directives) && bal_code_uses_macro(code, text)) {
        bal_code_refuse_macro(code);
        return;
    }
    gboolean may_be_label = is_label || !code->numbers->is_indented;
    if (*text ? may_be_label && read_directive(code, reader, &statement) : is_label)
        return;
    if (has_data_directive(text))
        bal_code_refuse_block(code, code->numbers->line);
    bal_numbers_leave_out_line(code->numbers);
}

/* Whether the line is taken up by a .COMMENT or a brace. */
static gboolean skip_enclosed(const BalCode *code, Reader *reader, const char *line)
{
    if (reader->comment_end) {
        reader->comment_end = strchr(line, reader->comment_end) ? '\0' : reader->comment_end;
        return TRUE;
    }
    reader->brace_line = *line == '{' ? code->numbers->line : reader->brace_line;
    gboolean closes = reader->brace_line && *line == '}';
    if (closes || (*line == '{' && strchr(line, '}')))
        reader->brace_line = 0;
    return closes || g_str_equal(line, "{") || g_str_has_prefix(line, "--");
}

static void read_asm_line(BalCode *code, char *line, gpointer state)
{
    Reader *reader = state;
    if (skip_enclosed(code, reader, line))
        return;
    Statement first = split_statement(line);
    g_autofree char *label = g_strndup(line, strcspn(line, ":=" SPACES));
    gboolean has_colon = line[strlen(label)] == ':';
    char *text = line + strlen(label) + strspn(line + strlen(label), ":" SPACES);
    Statement second = split_statement(text);
    gboolean is_labelled = bal_is_one_of(second.word, byte_directives) || is_fill(&second) ||
                           bal_is_one_of(second.word, constant_directives);
    /* Otherwise the first word is an instruction, as in JR REPEAT. */
    gboolean may_be_labelled =
        has_colon || bal_is_one_of(second.word, macro_directives) || (!code->numbers->is_indented && *second.operands);

    if ((!is_labelled && follow_block(code, reader, NULL, &first)) ||
        (may_be_labelled && follow_block(code, reader, label, &second))) {
        if (has_colon && !bal_code_find_block(code, BAL_BLOCK_SKIPPED))
            bal_code_set_label(code, label);
        return;
    }
    if (bal_code_find_block(code, BAL_BLOCK_SKIPPED)) {
        if (reader->macro && (has_data_directive(line) || bal_code_uses_macro(code, line)))
            bal_code_add_macro(code, reader->macro);
        return;
    }
    if (!has_colon && !is_labelled && bal_code_uses_macro(code, label)) {
        bal_code_refuse_macro(code);
        return;
    }
    if (!is_labelled && read_directive(code, reader, &first))
        return;

    /* What stands before the bytes may be a count, as in .3 DB 0. */
    if (label[strspn(label, LABEL_CHARACTERS)] || (!has_colon && g_ascii_isdigit(label[*label == '.']))) {
        if (has_data_directive(line))
            bal_code_refuse_block(code, code->numbers->line);
        bal_numbers_leave_out_line(code->numbers);
        return;
    }
    read_labelled(code, reader, label, has_colon, text);
}

static gboolean asm_read(const BalSource *source, BalImported *imported, GError **error)
{
    Reader reader = {0};
    gboolean is_read = bal_code_import(source, BAL_LANGUAGE_ASSEMBLY, read_asm_line, &reader, imported, error);
    g_free(reader.macro);
    BalLayout *map = imported->map;
    for (int i = 0; map && source->options->is_raw_room && i < map->width * map->height; i++)
        if (map->cells[i] == G_MAXUINT8)
            map->cells[i] = BAL_CELL_EMPTY;
    return is_read;
}

const BalImporter bal_asm_importer = {N_("Assembly"), BAL_NUMBERS_TAKE, asm_recognises, asm_read};
