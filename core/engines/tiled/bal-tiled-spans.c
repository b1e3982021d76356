#include "bal-tiled-spans.h"

#include <string.h>

#define BLANKS " \t\r\n"

enum { MOST_DEPTH = 256 };

typedef struct {
    const char *text;
    gsize at;
} Cursor;

void bal_span_free(BalSpan *span)
{
    g_free(span->name);
    g_ptr_array_unref(span->children);
    g_free(span);
}

BalSpan *bal_span_find(const BalSpan *span, const char *name)
{
    for (guint i = span ? span->children->len : 0; i-- > 0;)
        if (g_str_equal(((const BalSpan *)span->children->pdata[i])->name, name))
            return span->children->pdata[i];
    return NULL;
}

static BalSpan *begin(BalSpan *parent, gsize start)
{
    BalSpan *span = g_new(BalSpan, 1);
    *span =
        (BalSpan){g_strdup(""), parent, g_ptr_array_new_with_free_func((GDestroyNotify)bal_span_free), .start = start};
    if (parent)
        g_ptr_array_add(parent->children, span);
    return span;
}

static void set_name(BalSpan *span, const Cursor *cursor, gsize start, gsize end)
{
    g_free(span->name);
    span->name = g_strndup(cursor->text + start, end - start);
}

static char skip_over(Cursor *cursor, const char *characters)
{
    cursor->at += strspn(cursor->text + cursor->at, characters);
    return cursor->text[cursor->at];
}

static char seek(Cursor *cursor, const char *characters)
{
    cursor->at += strcspn(cursor->text + cursor->at, characters);
    return cursor->text[cursor->at];
}

static gboolean pass(Cursor *cursor, const char *end)
{
    const char *at = cursor->text + cursor->at;
    while (*at && strncmp(at, end, strlen(end)) != 0)
        at++;
    cursor->at = at - cursor->text + (*at ? strlen(end) : 0);
    return *at != '\0';
}

static gboolean read_string(Cursor *cursor, BalSpan *span)
{
    span->inner = ++cursor->at;
    while (seek(cursor, "\"\\") == '\\' && cursor->text[cursor->at + 1])
        cursor->at += 2;
    span->inner_end = cursor->at;
    return pass(cursor, "\"");
}

static gboolean read_value(Cursor *cursor, BalSpan *span, int depth)
{
    char first = skip_over(cursor, BLANKS ":");
    gboolean is_whole = depth < MOST_DEPTH;
    if (first == '"') {
        is_whole = read_string(cursor, span);
    } else if (first == '[' || first == '{') {
        span->inner = ++cursor->at;
        if (first == '[' && g_str_equal(span->name, "data") && span->parent && !*span->parent->name)
            cursor->at += strspn(cursor->text + cursor->at, BLANKS ",.0123456789eE+-");
        while (is_whole && !strchr("]}", skip_over(cursor, BLANKS ","))) {
            BalSpan *child = begin(span, cursor->at);
            if (first == '{' && (is_whole = read_string(cursor, child)))
                set_name(child, cursor, child->inner, child->inner_end);
            is_whole = is_whole && read_value(cursor, child, depth + 1);
        }
        span->inner_end = cursor->at;
        is_whole = is_whole && pass(cursor, first == '[' ? "]" : "}");
    } else {
        span->inner = cursor->at;
        seek(cursor, BLANKS ",]}");
        span->inner_end = cursor->at;
        is_whole = span->inner_end > span->inner;
    }
    span->end = cursor->at;
    return is_whole;
}

/* Stops at the next tag, past text, comments and declarations. */
static gboolean find_tag(Cursor *cursor)
{
    while (seek(cursor, "<")) {
        const char *at = cursor->text + cursor->at;
        if (at[1] != '!' && at[1] != '?')
            return TRUE;
        pass(cursor, at[1] == '?' ? "?>" : at[2] == '-' ? "-->" : at[2] == '[' ? "]]>" : ">");
    }
    return FALSE;
}

static gboolean read_attributes(Cursor *cursor, BalSpan *element)
{
    for (element->attributes_end = cursor->at; !strchr("/>", skip_over(cursor, BLANKS));) {
        BalSpan *attribute = begin(element, cursor->at);
        attribute->is_attribute = TRUE;
        seek(cursor, BLANKS "=");
        set_name(attribute, cursor, attribute->start, cursor->at);
        const char quote[] = {seek(cursor, "\"'"), '\0'};
        attribute->inner = cursor->at + 1;
        if (!*quote || !pass(cursor, quote) || !pass(cursor, quote))
            return FALSE;
        attribute->inner_end = cursor->at - 1;
        attribute->end = element->attributes_end = cursor->at;
    }
    element->is_closed = cursor->text[cursor->at] == '/';
    return pass(cursor, ">");
}

static gboolean read_element(Cursor *cursor, BalSpan *element, int depth)
{
    seek(cursor, BLANKS "/>");
    set_name(element, cursor, element->start + 1, cursor->at);
    if (depth == MOST_DEPTH || !read_attributes(cursor, element))
        return FALSE;
    element->inner = element->inner_end = element->end = cursor->at;
    if (element->is_closed)
        return TRUE;
    while (find_tag(cursor) && cursor->text[cursor->at + 1] != '/')
        if (!read_element(cursor, begin(element, cursor->at), depth + 1))
            return FALSE;
    element->inner_end = cursor->at;
    gboolean is_whole = pass(cursor, ">");
    element->end = cursor->at;
    return is_whole;
}

BalSpan *bal_span_parse(const char *text, gboolean *is_json)
{
    Cursor cursor = {text, 0};
    *is_json = seek(&cursor, "<{") == '{';
    if (!*is_json && !find_tag(&cursor))
        return NULL;
    g_autoptr(BalSpan) root = begin(NULL, cursor.at);
    return (*is_json ? read_value : read_element)(&cursor, root, 0) ? g_steal_pointer(&root) : NULL;
}
