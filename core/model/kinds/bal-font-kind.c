/* Fonts as a kind of asset. The file holds a glyph on a line: its eight bytes in hexadecimal, a space and its
 * character. */
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-project-lists.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>
#include <string.h>

enum { DIGITS = 2 * BAL_CHAR_SIZE };

static const BalJsonMember font_members[] = {BAL_MEMBER_FLAG(BalFont, "unpacked", stays_unpacked), {0}};

static gboolean parse_glyph(const char *line, BalGlyph *glyph)
{
    if (!line || strspn(line, "0123456789abcdefABCDEF") != DIGITS)
        return FALSE;
    for (int y = 0; y < BAL_CHAR_SIZE; y++)
        glyph->lines[y] = g_ascii_xdigit_value(line[2 * y]) << 4 | g_ascii_xdigit_value(line[2 * y + 1]);
    const char *rest = line + DIGITS;
    glyph->character = *rest == ' ' ? g_utf8_get_char(rest + 1) : 0;
    return !*rest || (bal_glyph_can_be(glyph->character) && !*g_utf8_next_char(rest + 1));
}

static gboolean read_glyphs(json_t *lines, BalGlyph *glyphs, GError **error)
{
    if (json_array_size(lines) < 1 || json_array_size(lines) > BAL_MAX_GLYPHS)
        return bal_fail(error, BAL_ERROR_INVALID, _("“glyphs” must be a list of 1 to %d"), BAL_MAX_GLYPHS);
    for (int i = 0; i < (int)json_array_size(lines); i++) {
        if (!parse_glyph(json_string_value(json_array_get(lines, i)), &glyphs[i]))
            return bal_fail(error, BAL_ERROR_INVALID,
                            _("glyph %d must be 16 hexadecimal digits, and then a space and its character"), i);
        for (int other = 0; glyphs[i].character && other < i; other++)
            if (glyphs[other].character == glyphs[i].character)
                return bal_fail(error, BAL_ERROR_INVALID, _("glyphs %d and %d have the same character"), other, i);
    }
    return TRUE;
}

static gpointer read_font(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    BalGlyph glyphs[BAL_MAX_GLYPHS];
    json_t *lines = json_object_get(json, "glyphs");
    if (!read_glyphs(lines, glyphs, error))
        return NULL;
    g_autoptr(BalFont) font = bal_font_new(id, "", glyphs, (int)json_array_size(lines));
    json_object_del(json, "glyphs");
    gboolean is_read = bal_json_take_text(json, "name", &font->name, error) &&
                       bal_json_take_members(json, font_members, font, error) && bal_json_check_empty(json, error);
    return is_read ? g_steal_pointer(&font) : NULL;
}

static json_t *font_to_json(const BalProject *project, gconstpointer item)
{
    const BalFont *font = item;
    json_t *lines = json_array();
    for (const BalGlyph *glyph = font->glyphs; glyph < font->glyphs + font->count; glyph++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (int y = 0; y < BAL_CHAR_SIZE; y++)
            g_string_append_printf(line, "%02x", glyph->lines[y]);
        if (glyph->character)
            g_string_append_unichar(g_string_append_c(line, ' '), glyph->character);
        json_array_append_new(lines, json_string(line->str));
    }
    json_t *json = bal_named_to_json(&font->value, font->name, font_members);
    json_object_set_new(json, "glyphs", lines);
    return json;
}

/* A new font begins as ours, to be drawn over. */
static gpointer add_font(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    const BalFont *own = bal_font_get_own();
    return bal_project_add_font(draft, "", own->glyphs, own->count, error);
}

static gboolean has_same_glyphs(gconstpointer old, gconstpointer given)
{
    const BalFont *font = old;
    const BalFont *other = given;
    return font->count == other->count && memcmp(font->glyphs, other->glyphs, font->count * sizeof *font->glyphs) == 0;
}

static const BalSimpleKind simple = {
    .add = add_font,
    .remove = bal_project_remove_font,
    .renumber = bal_renumbers_nothing,
    .is_same = has_same_glyphs,
    .words.heading = N_("Fonts"),
    .words.list = N_("Font list"),
    .words.menu = N_("Font Menu"),
    .words.add = N_("Add Font"),
    .words.duplicate = N_("D_uplicate Font"),
    .words.remove = N_("_Delete Font"),
    .words.adding = N_("Add Font"),
    .words.moving = N_("Move Font"),
    .words.removing = N_("Delete Font"),
    .words.was_in_use = N_("The texts in “%s” take the first font"),
};

const BalKind bal_font_kind = {
    .key = "fonts",
    .shape = BAL_SHAPE(BalFont),
    .list_at = offsetof(BalProject, fonts),
    .most = BAL_MAX_FONTS,
    .name_at = offsetof(BalFont, name),
    .unnamed = N_("Font %d"),
    .page = "text",
    .part = "text",
    .unpacked_at = offsetof(BalFont, stays_unpacked),
    .read = read_font,
    .write = font_to_json,
    .convert = bal_converts_nothing,
    .uses = bal_uses_nothing,
    .simple = &simple,
};
