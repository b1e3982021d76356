#include "bal-import-properties.h"

#include <glib/gi18n.h>

/* Other tools' words for what a project's own bits mean. */
static const char *const synonyms[][2] = {
    {"collides", "solid"}, {"collision", "solid"}, {"wall", "solid"},
    {"damage", "deadly"},  {"hazard", "deadly"},   {"animated-damage", "deadly"},
};

/* The order in which a new project gives up default names that the file has no use for. */
static const int spare_bits[] = {BAL_PROPERTY_TELEPORT, BAL_PROPERTY_CRUMBLES, BAL_PROPERTY_PLATFORM,
                                 BAL_PROPERTY_LADDER};

void bal_imported_flag_tile(BalImported *imported, BalId tile, const char *name)
{
    if (!imported->flags)
        imported->flags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    GHashTable *tiles = g_hash_table_lookup(imported->flags, name);
    if (!tiles) {
        tiles = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(imported->flags, g_strdup(name), tiles);
    }
    g_hash_table_add(tiles, GUINT_TO_POINTER(tile));
}

static int find_bit(const BalProject *project, const char *name)
{
    int bit = bal_project_find_property(project, name);
    for (gsize i = 0; bit == BAL_NO_PROPERTY && i < G_N_ELEMENTS(synonyms); i++)
        if (g_ascii_strcasecmp(synonyms[i][0], name) == 0)
            bit = bal_project_find_property(project, synonyms[i][1]);
    guint64 number = 0;
    if (bit == BAL_NO_PROPERTY && g_str_has_prefix(name, "bit ") &&
        g_ascii_string_to_unsigned(name + strlen("bit "), 10, 0, BAL_PROPERTY_COUNT - 1, &number, NULL))
        bit = (int)number;
    return bit;
}

gboolean bal_imported_knows_flag(const BalImported *imported, const char *name)
{
    return find_bit(imported->draft, name) != BAL_NO_PROPERTY;
}

static guint find_used_bits(const BalProject *project)
{
    guint used = 0;
    for (int index = 0; project && index < bal_list_length(project->tilesets); index++) {
        const BalTileset *tileset = bal_list_get(project->tilesets, index);
        bal_for_each (BalTile, tile, tileset->tiles)
            used |= tile->properties;
    }
    return used;
}

static int find_free_bit(const BalProject *draft, const BalProject *into)
{
    guint used = find_used_bits(draft) | find_used_bits(into);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (!*draft->property_names[bit] && !(used >> bit & 1) && bit != BAL_PROPERTY_SOLID &&
            bit != BAL_PROPERTY_DEADLY)
            return bit;
    for (gsize i = 0; !into && i < G_N_ELEMENTS(spare_bits); i++)
        if (!(used >> spare_bits[i] & 1))
            return spare_bits[i];
    return BAL_NO_PROPERTY;
}

/* A door must not teleport because it took the teleports' bit. */
static void give_bit(BalProject *draft, int bit, const char *name)
{
    bal_text_set(&draft->property_names[bit], name);
    draft->ruleless_properties |= (guint32)bal_property_can_lose_rule(bit) << bit;
}

static void set_bit(BalProject *draft, GHashTable *tiles, int bit)
{
    for (int index = 0; index < bal_list_length(draft->tilesets); index++) {
        BalTileset *tileset = bal_list_edit(&draft->tilesets, index);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            if (g_hash_table_contains(tiles, GUINT_TO_POINTER(bal_tileset_get_tile(tileset, number)->value.id)))
                bal_list_edit_at(BalTile, &tileset->tiles, number)->properties |= 1U << bit;
    }
}

/* The name that more tiles have goes first. */
static int compare_names(gconstpointer a, gconstpointer b, gpointer flags)
{
    int more =
        (int)g_hash_table_size(g_hash_table_lookup(flags, b)) - (int)g_hash_table_size(g_hash_table_lookup(flags, a));
    return more ? more : strcmp(a, b);
}

void bal_imported_settle_flags(const BalSource *source, BalImported *imported)
{
    if (!imported->flags)
        return;
    BalProject *draft = imported->draft;
    g_autoptr(GList) names =
        g_list_sort_with_data(g_hash_table_get_keys(imported->flags), compare_names, imported->flags);
    for (const GList *name = names; name; name = name->next)
        if (find_bit(draft, name->data) != BAL_NO_PROPERTY)
            set_bit(draft, g_hash_table_lookup(imported->flags, name->data), find_bit(draft, name->data));

    g_auto(BalMentions) renamed = {0};
    g_auto(BalMentions) left_out = {0};
    for (const GList *name = names; name; name = name->next) {
        int bit = find_bit(draft, name->data);
        if (bit == BAL_NO_PROPERTY && left_out.count == 0) {
            bit = find_free_bit(draft, source->options->into);
            if (bit != BAL_NO_PROPERTY)
                give_bit(draft, bit, name->data);
        }
        if (bit == BAL_NO_PROPERTY) {
            bal_mentions_add_name(&left_out, name->data);
            continue;
        }
        set_bit(draft, g_hash_table_lookup(imported->flags, name->data), bit);
        if (*draft->property_names[bit] && bal_project_find_property(draft, name->data) == BAL_NO_PROPERTY)
            bal_mentions_add(&renamed, _("“%s” as “%s”"), (const char *)name->data, draft->property_names[bit]);
    }
    bal_note_mentions(source, &renamed, _("tile properties that took the project's names: %s"));
    bal_note_mentions(source, &left_out, _("tile properties left out, since no bit is free: %s"));
}
