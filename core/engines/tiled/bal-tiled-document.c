#include "bal-tiled-document.h"

#include "bal-splices.h"
#include "bal-tiled-data.h"
#include "bal-tiled-print.h"
#include "bal-tiled-spans.h"
#include "bal-tiled-tree.h"

#include <glib/gi18n.h>

#define BLANKS " \t\r\n"

/* What is to change among the children of one span. Commas and closing tags depend on all of it together. */
typedef struct {
    GHashTable *removed;  /* of BalSpan */
    GHashTable *inserted; /* by the BalSpan that they go before, or NULL: an array of texts */
    json_t *lists;        /* that it does not have yet, by name */
} Changes;

struct BalTiledDocument {
    char *text;
    gboolean is_json;
    const char *line_end;
    BalSpan *root;
    GHashTable *spans;   /* by json_t */
    GHashTable *changes; /* by BalSpan */
    BalSplices *splices;
};

static void changes_free(gpointer data)
{
    Changes *changes = data;
    g_hash_table_unref(changes->removed);
    g_hash_table_unref(changes->inserted);
    json_decref(changes->lists);
    g_free(changes);
}

static Changes *get_changes(BalTiledDocument *self, BalSpan *span)
{
    Changes *changes = g_hash_table_lookup(self->changes, span);
    if (!changes) {
        changes = g_new(Changes, 1);
        *changes = (Changes){g_hash_table_new(NULL, NULL),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref), json_object()};
        g_hash_table_insert(self->changes, span, changes);
    }
    return changes;
}

/* The span whose children are the list's items, or NULL. */
static BalSpan *find_list(const BalTiledDocument *self, BalSpan *part, const char *list)
{
    if (self->is_json || g_str_equal(list, "properties"))
        return bal_span_find(part, list);
    return g_str_equal(list, "chunks") ? bal_span_find(part, "data") : part;
}

static void pair(BalTiledDocument *self, const json_t *part, BalSpan *span)
{
    static const char *const lists[][6] = {
        {"layers", "layer", "objectgroup", "imagelayer", "group", NULL},
        {"chunks", "chunk", NULL},
        {"objects", "object", NULL},
        {"properties", "property", NULL},
    };
    g_hash_table_insert(self->spans, (gpointer)part, span);
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        const json_t *items = json_object_get(part, lists[i][0]);
        const BalSpan *holder = find_list(self, span, lists[i][0]);
        for (guint at = 0, paired = 0; holder && at < holder->children->len && paired < json_array_size(items); at++) {
            BalSpan *child = holder->children->pdata[at];
            if (self->is_json || (!child->is_attribute && g_strv_contains(lists[i] + 1, child->name)))
                pair(self, json_array_get(items, paired++), child);
        }
        /* Before Tiled 1.2, JSON had properties by name. */
        if (holder && json_is_object(items))
            g_hash_table_insert(self->spans, (gpointer)items, (gpointer)holder);
    }
}

BalTiledDocument *bal_tiled_document_new(GBytes *contents, const json_t *map, GError **error)
{
    g_autoptr(BalTiledDocument) self = g_new0(BalTiledDocument, 1);
    self->text = g_strndup(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    self->line_end = strstr(self->text, "\r\n") ? "\r\n" : "\n";
    self->root = bal_span_parse(self->text, &self->is_json);
    self->spans = g_hash_table_new(NULL, NULL);
    self->changes = g_hash_table_new_full(NULL, NULL, NULL, changes_free);
    self->splices = bal_splices_new(contents);
    if (!self->root) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("is not laid out as Tiled saves a map; save it again there"));
        return NULL;
    }
    pair(self, map, self->root);
    return g_steal_pointer(&self);
}

void bal_tiled_document_free(BalTiledDocument *self)
{
    g_free(self->text);
    g_clear_pointer(&self->root, bal_span_free);
    g_hash_table_unref(self->spans);
    g_hash_table_unref(self->changes);
    bal_splices_free(self->splices);
    g_free(self);
}

/* Takes `text`. */
static void insert(BalTiledDocument *self, BalSpan *parent, const BalSpan *before, char *text)
{
    GHashTable *inserted = get_changes(self, parent)->inserted;
    if (!g_hash_table_contains(inserted, before))
        g_hash_table_insert(inserted, (gpointer)before, g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(g_hash_table_lookup(inserted, before), text);
}

static void set_in_span(BalTiledDocument *self, BalSpan *span, const char *key, const json_t *value)
{
    const BalSpan *old = bal_span_find(span, key);
    g_autofree char *printed = bal_tiled_print_value(value, self->is_json);
    if (self->is_json && old) {
        gsize quote = self->text[old->end - 1] == '"';
        bal_splice(self->splices, old->inner - quote, old->end, printed);
    } else if (self->is_json) {
        g_autoptr(json_t) name = json_string(key);
        g_autofree char *quoted = bal_tiled_print_value(name, TRUE);
        insert(self, span, NULL, g_strconcat(quoted, ":", printed, NULL));
    } else if (old && old->is_attribute) {
        bal_splice(self->splices, old->inner, old->inner_end, printed);
    } else if (g_str_equal(span->name, "property") && g_str_equal(key, "value") && !span->is_closed) {
        bal_splice(self->splices, span->inner, span->inner_end, printed);
    } else {
        g_autofree char *attribute = g_strdup_printf(" %s=\"%s\"", key, printed);
        bal_splice(self->splices, span->attributes_end, span->attributes_end, attribute);
    }
}

/* A part that has no span is left as it is, here and below, which reading the result again brings to light. */
void bal_tiled_document_set(BalTiledDocument *self, const json_t *part, const char *key, json_t *value)
{
    if (g_hash_table_contains(self->spans, part))
        set_in_span(self, g_hash_table_lookup(self->spans, part), key, value);
    json_decref(value);
}

void bal_tiled_document_remove(BalTiledDocument *self, const json_t *part)
{
    BalSpan *span = g_hash_table_lookup(self->spans, part);
    if (span && span->parent)
        g_hash_table_add(get_changes(self, span->parent)->removed, span);
}

static gsize find_blanks_before(const BalTiledDocument *self, gsize at)
{
    while (at > 0 && strchr(BLANKS, self->text[at - 1]))
        at--;
    return at;
}

static char *get_margin(const BalTiledDocument *self, const BalSpan *span)
{
    gsize start = find_blanks_before(self, span->start);
    return span->parent ? g_strndup(self->text + start, span->start - start) : g_strdup(self->line_end);
}

/* What its last child has before it, or else a step further in than itself. */
static char *get_inner_margin(const BalTiledDocument *self, const BalSpan *parent)
{
    const BalSpan *last = parent->children->len ? parent->children->pdata[parent->children->len - 1] : NULL;
    g_autofree char *own = get_margin(self, parent);
    return last && !last->is_attribute ? get_margin(self, last) : g_strconcat(own, " ", NULL);
}

void bal_tiled_document_add(BalTiledDocument *self, const json_t *part, const char *list, const json_t *before,
                            json_t *item)
{
    BalSpan *span = g_hash_table_lookup(self->spans, part);
    BalSpan *holder = find_list(self, span, list);
    if (holder) {
        g_autofree char *margin = get_inner_margin(self, holder);
        insert(self, holder, g_hash_table_lookup(self->spans, before),
               bal_tiled_print_item(list, item, self->is_json, margin));
    } else if (span) {
        json_t *lists = get_changes(self, span)->lists;
        if (!json_object_get(lists, list))
            json_object_set_new(lists, list, json_array());
        json_array_append(json_object_get(lists, list), item);
    }
    json_decref(item);
}

/* A character reference or a comment may have digits too. */
static gsize find_number(const BalTiledDocument *self, gsize at, gsize end)
{
    for (; at < end && !g_ascii_isdigit(self->text[at]); at++) {
        const char *close = self->text[at] == '&' ? ";" : strncmp(self->text + at, "<!--", 4) == 0 ? "-->" : NULL;
        while (close && at < end && strncmp(self->text + at, close, strlen(close)) != 0)
            at++;
    }
    return at;
}

static void set_numbers(BalTiledDocument *self, const BalSpan *data, const guint32 *old, const guint32 *gids, int count)
{
    gsize at = data->inner;
    for (int cell = 0; cell < count && (at = find_number(self, at, data->inner_end)) < data->inner_end; cell++) {
        gsize start = at;
        while (g_ascii_isalnum(self->text[at]) || self->text[at] == '.' || self->text[at] == '+')
            at++;
        g_autofree char *number = gids[cell] != old[cell] ? g_strdup_printf("%u", gids[cell]) : NULL;
        if (number)
            bal_splice(self->splices, start, at, number);
    }
}

void bal_tiled_document_set_cells(BalTiledDocument *self, const json_t *layer, const json_t *holder, const guint32 *old,
                                  const guint32 *gids, int count)
{
    BalSpan *span = g_hash_table_lookup(self->spans, holder);
    BalSpan *data = self->is_json || holder == layer ? bal_span_find(span, "data") : span;
    gboolean is_text = json_is_string(json_object_get(holder, "data"));
    if (!data || memcmp(old, gids, count * sizeof *gids) == 0)
        return;
    if (is_text && g_str_equal(bal_tiled_get_text(layer, "encoding"), "base64")) {
        g_autofree char *packed = bal_tiled_encode_cells(layer, gids, count);
        g_autoptr(GString) text = g_string_new(packed);
        if (self->is_json && !memchr(self->text + data->inner, '/', data->inner_end - data->inner) ==
                                 !memchr(self->text + data->inner, '\\', data->inner_end - data->inner))
            g_string_replace(text, "/", "\\/", 0);
        bal_splice(self->splices, data->inner + strspn(self->text + data->inner, BLANKS),
                   find_blanks_before(self, data->inner_end), text->str);
    } else if (is_text || self->is_json) {
        set_numbers(self, data, old, gids, count);
    } else {
        for (guint i = 0, cell = 0; i < data->children->len && cell < (guint)count; i++) {
            BalSpan *tile = data->children->pdata[i];
            g_autoptr(json_t) gid = gids[cell] != old[cell] ? json_integer(gids[cell]) : NULL;
            if (gid && g_str_equal(tile->name, "tile"))
                set_in_span(self, tile, "gid", gid);
            cell += g_str_equal(tile->name, "tile");
        }
    }
}

json_t *bal_tiled_document_make_cells(const BalTiledDocument *self, const json_t *layer, const guint32 *gids,
                                      BalPoint size)
{
    const char *encoding = bal_tiled_get_text(layer, "encoding");
    int count = size.x * size.y;
    if (g_str_equal(encoding, "base64")) {
        g_autofree char *packed = bal_tiled_encode_cells(layer, gids, count);
        return json_string(packed);
    }
    g_autoptr(json_t) numbers = json_array();
    g_autoptr(GString) csv = g_string_new(self->line_end);
    for (int cell = 0; cell < count; cell++) {
        json_array_append_new(numbers, json_integer(gids[cell]));
        g_string_append_printf(csv, "%u%s%s", gids[cell], cell + 1 < count ? "," : "",
                               (cell + 1) % size.x ? "" : self->line_end);
    }
    return self->is_json || !*encoding ? json_incref(numbers) : json_string(csv->str);
}

/* The lists that it lacked. In XML that can only be the properties, which come first. */
static void add_lists(BalTiledDocument *self, BalSpan *span, json_t *lists)
{
    const BalSpan *first = NULL;
    for (guint i = span->children->len; i-- > 0 && !((BalSpan *)span->children->pdata[i])->is_attribute;)
        first = span->children->pdata[i];
    g_autofree char *margin = get_inner_margin(self, span);
    g_autofree char *deeper = g_strconcat(margin, " ", NULL);
    for (void *at = json_object_iter(lists); at; at = json_object_iter_next(lists, at)) {
        const char *list = json_object_iter_key(at);
        const json_t *items = json_object_iter_value(at);
        GString *text = g_string_new(NULL);
        g_string_printf(text, self->is_json ? "\"%s\":[" : "<%s>", list);
        for (size_t i = 0; i < json_array_size(items); i++) {
            g_autofree char *item = bal_tiled_print_item(list, json_array_get(items, i), self->is_json, deeper);
            g_string_append_printf(text, "%s%s%s", self->is_json && i > 0 ? "," : "", deeper, item);
        }
        if (self->is_json)
            g_string_append_c(text, ']');
        else
            g_string_append_printf(text, "%s</%s>", margin, list);
        insert(self, span, self->is_json ? NULL : first, g_string_free(text, FALSE));
    }
}

/* Each child goes with all that lies between it and the one before: its margin, and in JSON a comma. */
static void change_children(BalTiledDocument *self, BalSpan *span, const Changes *changes)
{
    g_autofree char *margin = get_inner_margin(self, span);
    const char *comma = self->is_json ? "," : "";
    gsize at = span->inner;
    gboolean has_any = FALSE;
    for (guint i = 0; i <= span->children->len; i++) {
        const BalSpan *child = i < span->children->len ? span->children->pdata[i] : NULL;
        if (child && child->is_attribute)
            continue;
        at = child && !self->is_json ? find_blanks_before(self, child->start) : at;
        g_autoptr(GString) text = g_string_new(NULL);
        const GPtrArray *inserted = g_hash_table_lookup(changes->inserted, child);
        for (guint j = 0; inserted && j < inserted->len; j++, has_any = TRUE)
            g_string_append_printf(text, "%s%s%s", has_any ? comma : "", margin, (const char *)inserted->pdata[j]);
        gsize end = at;
        if (child && g_hash_table_contains(changes->removed, child)) {
            end = child->end;
        } else if (child) {
            const char *old = self->is_json ? memchr(self->text + at, ',', child->start - at) : NULL;
            g_string_append(text, has_any && !old ? comma : "");
            end = old && !has_any ? (gsize)(old + 1 - self->text) : at;
            has_any = TRUE;
        } else if (span->is_closed && text->len > 0) {
            g_autofree char *own = get_margin(self, span);
            g_string_append_printf(g_string_prepend_c(text, '>'), "%s</%s>", own, span->name);
            at = span->attributes_end;
            end = span->end;
        }
        if (text->len > 0 || end > at)
            bal_splice(self->splices, at, end, text->str);
        at = child ? child->end : at;
    }
}

GBytes *bal_tiled_document_finish(BalTiledDocument *self)
{
    GHashTableIter iter;
    gpointer span = NULL;
    gpointer changes = NULL;
    for (g_hash_table_iter_init(&iter, self->changes); g_hash_table_iter_next(&iter, &span, &changes);) {
        add_lists(self, span, ((Changes *)changes)->lists);
        change_children(self, span, changes);
    }
    return bal_splices_apply(self->splices);
}
