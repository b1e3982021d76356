/* One file for Boriel BASIC to include: the buffers and the game in ASM blocks that the program jumps over, and then
 * CONSTs, SUBs and FUNCTIONs. BASIC cannot see assembly's names, so each table is an offset from a label of its own. */
#include "bal-boriel-functions.h"
#include "bal-format.h"
#include "zx/bal-zx-target.h"

#include <glib/gi18n.h>

#define INDENT "        "

static gboolean is_large(const BalBuffer *buffer)
{
    return buffer->boundary > BAL_PAGE_BYTES;
}

/* The first buffer has the boundary, so nothing between bal_base and the end of the game is padding. Returns their
 * size. */
static int place_buffers(GString *text, GString *constants, const BalMemory *memory)
{
    const BalBuffer *end = memory->buffers + memory->count;
    g_string_append(text, "ASM\n" INDENT "jp bal_past_game\n");
    if (memory->count && memory->buffers[0].size)
        g_string_append_printf(text, INDENT "ALIGN %d\n", memory->buffers[0].boundary);
    g_string_append(text, "END ASM\nbal_base:\nASM\n");
    int offset = 0;
    for (const BalBuffer *buffer = memory->buffers; buffer < end; buffer++) {
        if (buffer->traits & BAL_BUFFER_IS_SYSTEMS) {
            g_string_append_printf(text, "%s equ %d\n", buffer->label, buffer->address);
            g_string_append_printf(constants, "CONST %s AS UInteger = %d\n", buffer->label, buffer->address);
        } else if (!is_large(buffer)) {
            g_string_append_printf(text, "%s:\n", buffer->label);
            if (buffer->size)
                g_string_append_printf(text, INDENT "ds %d\n", buffer->size);
            g_string_append_printf(constants, "CONST %s AS UInteger = @bal_base + %d\n", buffer->label, offset);
            offset += buffer->size;
        }
    }
    return offset;
}

/* Boriel's assembler has no conditions, but a division by zero stops it and names the line. `holds` is 1 or 0. */
static void check(GString *text, const char *holds, const char *reason)
{
    g_string_append_printf(text, INDENT "ds 1 / (%s) - 1 ; if this divides by zero: %s\n", holds, reason);
}

/* Its boundary can cost 8 KB of padding, so the game may give it a place elsewhere. */
static void place_large_buffer(GString *text, const BalBuffer *buffer)
{
    g_autofree char *macro = g_ascii_strup(buffer->label, -1);
    g_autofree char *aligned = g_strdup_printf("(%d - (%s & %d)) / %d", buffer->boundary, buffer->label,
                                               buffer->boundary - 1, buffer->boundary);
    g_autofree char *reason = g_strdup_printf("%s_AT must lie on a %d-byte boundary", macro, buffer->boundary);
    g_string_append_printf(text, "#ifdef %s_AT\nASM\n%s equ %s_AT\n", macro, buffer->label, macro);
    check(text, aligned, reason);
    g_string_append_printf(text, "END ASM\n#else\nASM\n" INDENT "ALIGN %d\n%s:\n" INDENT "ds %d\nEND ASM\n#endif\n",
                           buffer->boundary, buffer->label, buffer->size);
}

/* Appends a CONST for each constant and table, and returns their names. The buffers lie before the code, so the rules
 * about where that ends are the only ones that a game can break. */
static GHashTable *name_items(const BalListing *listing, const GArray *functions, int offset, GString *constants,
                              GString *checks)
{
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    int code_at = offset;
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        gpointer place = GINT_TO_POINTER(offset);
        if (item->kind == BAL_ITEM_CONSTANT || item->kind == BAL_ITEM_ADDRESS) {
            const char *type = item->number < 0 ? "Integer" : item->number > G_MAXUINT16 ? "ULong" : "UInteger";
            g_string_append_printf(constants, "CONST %s AS %s = %d\n", item->name, type, item->number);
            g_hash_table_add(names, item->name);
        } else if (item->kind == BAL_ITEM_RULE && item->rule.kind == BAL_RULE_BELOW && !item->rule.span.name) {
            g_autofree char *fits =
                g_strdup_printf("1 / (1 + (bal_code + %d) / %d)", offset - code_at - 1, item->rule.limit);
            g_autofree char *reason = g_strconcat(item->text, "; include this file first, or lower --org", NULL);
            check(checks, fits, reason);
        } else if (item->name && !bal_functions_find(functions, item->name) &&
                   (item->kind == BAL_ITEM_LABEL ||
                    (item->kind == BAL_ITEM_ALIAS && g_hash_table_lookup_extended(names, item->text, NULL, &place)))) {
            int at = GPOINTER_TO_INT(place) + item->number;
            g_string_append_printf(constants, "CONST %s AS UInteger = @bal_base + %d\n", item->name, at);
            g_hash_table_insert(names, item->name, GINT_TO_POINTER(at));
        }
        offset += item->size;
    }
    return names;
}

static void append_prefixed(GString *file, const GString *text, const BalListing *listing)
{
    g_autofree char *prefixed = bal_apply_prefix(text->str, listing->project->settings->prefix, NULL);
    g_string_append(file, prefixed);
}

/* The one change of dialect is that a constant's name takes no colon. */
static void append_game(GString *file, const BalListing *listing)
{
    g_autofree char *game = bal_asm_print_game(listing);
    g_autoptr(GRegex) constant = g_regex_new("^(\\w+): equ ", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *changed = g_regex_replace(constant, game, -1, 0, "\\1 equ ", 0, NULL);
    g_string_append(file, changed);
}

static gboolean print_boriel(const BalListing *listing, BalFiles *files, GError **error)
{
    const BalMemory *memory = listing->memory;
    g_autoptr(GArray) functions = bal_functions_new(listing);
    g_autoptr(GString) constants = g_string_new("\n");
    g_autoptr(GString) before = g_string_new("' Exported by Baldosa. The next export replaces this file.\n"
                                             "#pragma once\n"
                                             "#pragma push(case_insensitive)\n"
                                             "#pragma case_insensitive = FALSE\n\n");
    int buffer_bytes = place_buffers(before, constants, memory);
    g_string_append(before, "bal_code:\n");

    g_autoptr(GString) after = g_string_new(NULL);
    g_autoptr(GHashTable) names = name_items(listing, functions, buffer_bytes, constants, after);
    g_string_append(after, "END ASM\n");
    for (int i = 0; i < memory->count; i++)
        if (is_large(&memory->buffers[i]))
            place_large_buffer(after, &memory->buffers[i]);
    g_string_append(after, "ASM\nbal_past_game:\n");
    check(after, "1 / (1 + bal_past_game / 65536)", "the game runs past the end of memory; lower --org");
    g_string_append_printf(after, "END ASM\n%s", constants->str);
    bal_boriel_define_functions(after, listing, functions, names);
    g_string_append(after, "\n#pragma pop(case_insensitive)\n");

    GString *file = g_string_new(NULL);
    append_prefixed(file, before, listing);
    append_game(file, listing);
    append_prefixed(file, after, listing);
    bal_files_add(files, g_strdup("game.bas"), file);
    bal_add_bank_files(listing, files);
    return TRUE;
}

const BalFormat bal_boriel_format = {
    .info = {"boriel", N_("Boriel BASIC"), bal_zx_videos, BAL_USES_PRESET | BAL_USES_BASE},
    .print = print_boriel,
};
