/* Where each part of a Tiled file lies in its text, whether that is XML or JSON. */
#pragma once

#include <glib.h>

/* An element or an attribute; or a member or an item. The numbers in a JSON "data" are not listed. */
typedef struct BalSpan BalSpan;
struct BalSpan {
    char *name; /* "" for an item */
    BalSpan *parent;
    GPtrArray *children; /* attributes come first */
    gsize start, end;
    gsize inner, inner_end; /* between its quotes, brackets or tags; or a bare value */
    gsize attributes_end;
    gboolean is_attribute;
    gboolean is_closed; /* as in <point/> */
};

/* The root, or NULL where the text is neither. It is for text that a real parser has passed, and checks little. */
BalSpan *bal_span_parse(const char *text, gboolean *is_json);
void bal_span_free(BalSpan *span);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSpan, bal_span_free)

/* The last child of that name, which is the one that counts; or NULL. `span` may be NULL. */
BalSpan *bal_span_find(const BalSpan *span, const char *name);
