#include "bal-names.h"

#include <glib/gi18n.h>

enum { LONGEST_WORD = 28 };

char *bal_tile_describe(const BalTile *tile, int number)
{
    return tile && *tile->name ? g_strdup_printf(_("Tile %d: %s"), number, tile->name)
                               : g_strdup_printf(_("Tile %d"), number);
}

GStrv bal_tilesets_describe(const BalProject *project)
{
    GStrv titles = g_new0(char *, (guint)bal_list_length(project->tilesets) + 1);
    for (int number = 0; number < bal_list_length(project->tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, number);
        titles[number] = *tileset->name ? g_strdup(tileset->name) : g_strdup_printf(_("Tileset %d"), number);
    }
    return titles;
}

char *bal_room_get_name(const BalRoom *room, int number)
{
    return *room->title ? g_strdelimit(g_strdup(room->title), "\r\n", ' ') : g_strdup_printf(_("Room %d"), number);
}

char *bal_room_describe(const BalRoom *room, int number)
{
    g_autofree char *name = bal_room_get_name(room, number);
    return *room->title ? g_strdup_printf("#%d %s", number, name) : g_strdup_printf("#%d", number);
}

char *bal_property_get_name(const BalProject *project, int bit)
{
    const char *name = project->property_names[bit];
    return *name ? g_strdup(name) : g_strdup_printf(_("spare %d"), bit);
}

char *bal_properties_describe(const BalProject *project, guint8 properties)
{
    GString *text = g_string_new(NULL);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (properties >> bit & 1) {
            g_autofree char *name = bal_property_get_name(project, bit);
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", name);
        }
    return g_string_free(text, FALSE);
}

const char *bal_direction_get_title(BalDirection direction)
{
    static const char *const titles[] = {N_("Left"), N_("Right"), N_("Up"), N_("Down")};
    return _(titles[direction]);
}

char *bal_sprite_get_name(const BalSprite *sprite, int number)
{
    return *sprite->name ? g_strdelimit(g_strdup(sprite->name), "\r\n", ' ') : g_strdup_printf(_("Sprite %d"), number);
}

char *bal_object_type_get_name(const BalObjectType *type, int number)
{
    return *type->name ? g_strdelimit(g_strdup(type->name), "\r\n", ' ') : g_strdup_printf(_("Type %d"), number);
}

char *bal_label_spell(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *word = g_string_new(NULL);
    for (const char *at = ascii; *at && word->len < LONGEST_WORD; at++) {
        if (!g_ascii_isalnum(*at))
            continue;
        if (word->len && !g_ascii_isalnum(at[-1]))
            g_string_append_c(word, '_');
        g_string_append_c(word, g_ascii_toupper(*at));
    }
    return g_string_free(word, FALSE);
}
