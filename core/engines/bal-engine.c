#include "bal-engine.h"

#include "bal-disk.h"

enum { DIGEST_DIGITS = 10 };

struct BalParts {
    int count;
    GString *digests[];
};

BalParts *bal_parts_describe(const BalEngine *engine, const BalProject *project)
{
    int count = 0;
    while (engine->parts[count].key)
        count++;
    BalParts *parts = g_malloc(sizeof *parts + count * sizeof(GString *));
    parts->count = count;
    for (int kind = 0; kind < count; kind++)
        parts->digests[kind] = g_string_new(NULL);
    engine->describe(project, parts);
    return parts;
}

void bal_parts_free(BalParts *parts)
{
    for (int kind = 0; kind < parts->count; kind++)
        g_string_free(parts->digests[kind], TRUE);
    g_free(parts);
}

void bal_parts_add(BalParts *parts, int kind, gconstpointer bytes, gsize size)
{
    g_return_if_fail(kind >= 0 && kind < parts->count);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
    GString *digests = parts->digests[kind];
    g_string_append_printf(digests, "%s%.*s", digests->len ? " " : "", DIGEST_DIGITS, sum);
}

const char *bal_parts_get_digests(const BalParts *parts, int kind)
{
    return parts->digests[kind]->str;
}

void bal_writing_replace(BalWriting *writing, const char *path, GBytes *contents)
{
    g_hash_table_insert(writing->contents, bal_disk_follow_links(path), g_bytes_ref(contents));
}

gboolean bal_writing_takes(const BalWriting *writing, const BalPartKind *kind)
{
    return bal_entries_get(writing->project->master->digests, kind->key) != NULL;
}

void bal_engine_report(GArray *findings, BalFinding place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    place.message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_array_append_val(findings, place);
}
