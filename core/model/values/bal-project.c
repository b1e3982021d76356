#include "bal-project.h"

#include "bal-error.h"

#include <glib/gi18n.h>

BAL_DEFINE_VALUE(BalSettings, offsetof(BalSettings, prefix), offsetof(BalSettings, max_frames))
BAL_DEFINE_VALUE(BalProject, offsetof(BalProject, property_names), offsetof(BalProject, machine))

const char *const bal_extra_names[] = {"changes", "collisions", "objects", "print", NULL};

/* The names become assembly constants, so they are the same in every language. */
static const struct {
    const char *name;
    guint32 colour;
} default_properties[BAL_PROPERTY_COUNT] = {
    [BAL_PROPERTY_SOLID] = {"solid", 0x3584e4},
    [BAL_PROPERTY_CRUMBLES] = {"crumbles", 0xff7800},
    [BAL_PROPERTY_DEADLY] = {"deadly", 0xed333b},
    [BAL_PROPERTY_LADDER] = {"ladder", 0xf6d32d},
    [BAL_PROPERTY_TELEPORT] = {"teleport", 0xc061cb},
    [BAL_PROPERTY_PLATFORM] = {"platform", 0x33d17a},
    {"", 0x2ac3de},
    {"", 0xf78fb3},
};

BalPlayArea bal_play_area_full_screen(const BalMachine *machine, int tile_size)
{
    int chars = MAX(tile_size / BAL_CHAR_SIZE, 1);
    return (BalPlayArea){.tile_size = tile_size, .width = machine->columns / chars, .height = machine->rows / chars};
}

gboolean bal_play_area_check(const BalPlayArea *area, const BalMachine *machine, GError **error)
{
    if (area->tile_size != 8 && area->tile_size != 16 && area->tile_size != 32)
        return bal_fail(error, BAL_ERROR_INVALID, _("tiles are 8, 16 or 32 pixels wide, not %d"), area->tile_size);

    BalPlayArea most = bal_play_area_full_screen(machine, area->tile_size);
    if (area->width < 1 || area->height < 1)
        return bal_fail(error, BAL_ERROR_INVALID, _("a room is at least 1x1 tiles, not %dx%d"), area->width,
                        area->height);
    if (area->width > most.width || area->height > most.height)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("a room of %dx%d tiles is larger than the screen, which holds %dx%d tiles of %d pixels"),
                        area->width, area->height, most.width, most.height, area->tile_size);

    BalRect rect = bal_play_area_get_rect(area);
    if (rect.x < 0 || rect.y < 0 || rect.x > machine->columns - rect.width || rect.y > machine->rows - rect.height)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a room of %dx%d tiles at column %d, row %d runs off the screen"),
                        area->width, area->height, area->column, area->row);
    return TRUE;
}

BalRect bal_play_area_get_rect(const BalPlayArea *area)
{
    int chars = area->tile_size / BAL_CHAR_SIZE;
    return (BalRect){area->column, area->row, area->width * chars, area->height * chars};
}

gboolean bal_prefix_check(const char *prefix, GError **error)
{
    /* z80asm reads a name such as hl_x or nz_x as the register or the condition. */
    static const char *const reserved = "(af|bc|de|hl|sp|i[xy][hl]?|nz|nc|po|pe)(_|$)";

    if (!g_regex_match_simple("^[A-Za-z][A-Za-z0-9][A-Za-z0-9_]{0,14}$", prefix, G_REGEX_DOLLAR_ENDONLY, 0))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("the prefix “%s” must be 2 to 16 letters, digits or underscores, and begin with a letter "
                          "and then a letter or digit"),
                        prefix);
    if (g_regex_match_simple(reserved, prefix, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0))
        return bal_fail(error, BAL_ERROR_INVALID, _("assemblers take the prefix “%s” for a register or a condition"),
                        prefix);
    return TRUE;
}

gboolean bal_zx0_routine_check(const char *label, GError **error)
{
    if (g_regex_match_simple("^([A-Za-z_][A-Za-z0-9_.]{0,63})?$", label, G_REGEX_DOLLAR_ENDONLY, 0))
        return TRUE;
    return bal_fail(error, BAL_ERROR_INVALID,
                    _("the ZX0 routine “%s” must be a label: up to 64 letters, digits, underscores or dots, beginning "
                      "with a letter or underscore"),
                    label);
}

BAL_DEFINE_VALUE(BalReservation, offsetof(BalReservation, name), offsetof(BalReservation, bytes))

BalReservation *bal_reservation_new(const char *name, int bytes)
{
    BalReservation *region = bal_value_new(BAL_SHAPE(BalReservation), sizeof *region);
    bal_text_set(&region->name, name);
    region->bytes = bytes;
    return region;
}

static BalSettings *default_settings(const BalMachine *machine)
{
    BalSettings *settings = bal_value_new(BAL_SHAPE(BalSettings), sizeof *settings);
    settings->reserved = bal_list_new();
    settings->output = bal_output_new();
    bal_text_set(&settings->prefix, "bal");
    bal_text_set(&settings->format, "asm");
    bal_text_set(&settings->encoding, "auto");
    settings->screen_seconds = BAL_DEFAULT_SCREEN_SECONDS;
    settings->memory_limit = machine->default_memory_limit;
    return settings;
}

BalProject *bal_project_new(const BalMachine *machine, const BalPlayArea *area)
{
    BalProject *project = bal_value_new(BAL_SHAPE(BalProject), sizeof *project);
    project->machine = machine;
    project->area = *area;
    project->settings = default_settings(machine);
    for (gsize i = 0; i < BAL_PROJECT_LIST_COUNT; i++)
        G_STRUCT_MEMBER(const BalList *, project, offsetof(BalProject, tilesets) + i * sizeof(gpointer)) =
            bal_list_new();
    project->play = bal_play_default();
    project->techniques = bal_techniques_default(machine);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        bal_text_set(&project->property_names[bit], default_properties[bit].name);
        project->property_colours[bit] = default_properties[bit].colour;
    }
    return project;
}

BalId bal_project_new_id(BalProject *draft)
{
    return ++draft->last_id;
}

const BalRoom *bal_project_get_room(const BalProject *project, int number)
{
    return bal_list_get(project->rooms, number);
}

const BalRoom *bal_project_find_room(const BalProject *project, BalId id)
{
    return bal_list_find(project->rooms, id);
}

const BalTileset *bal_project_find_tileset_of(const BalProject *project, BalId tile)
{
    bal_for_each (BalTileset, tileset, project->tilesets)
        if (bal_list_find(tileset->tiles, tile))
            return tileset;
    return NULL;
}

const BalTile *bal_project_find_tile(const BalProject *project, BalId id)
{
    const BalTileset *tileset = bal_project_find_tileset_of(project, id);
    return tileset ? bal_list_find(tileset->tiles, id) : NULL;
}

int bal_project_find_property(const BalProject *project, const char *name)
{
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (g_ascii_strcasecmp(project->property_names[bit], name) == 0)
            return bit;
    return BAL_NO_PROPERTY;
}

guint8 bal_project_get_ruled_properties(const BalProject *project)
{
    guint8 ruled = G_MAXUINT8;
    for (int bit = 0; project->ruleless_properties >> bit; bit++)
        if (project->ruleless_properties >> bit & 1 && bal_property_can_lose_rule(bit) &&
            g_ascii_strcasecmp(project->property_names[bit], default_properties[bit].name) != 0)
            ruled &= ~(1U << bit);
    return ruled;
}

const BalLayout *bal_project_get_layout(const BalProject *project, const BalRoom *room)
{
    return bal_list_find(project->layouts, room->layout);
}

const BalTileset *bal_project_get_tileset(const BalProject *project, const BalRoom *room)
{
    return bal_list_find(project->tilesets, room->tileset);
}

BalSettings *bal_project_edit_settings(BalProject *draft)
{
    return bal_value_edit(&draft->settings);
}

BalOutput *bal_project_edit_output(BalProject *draft)
{
    return bal_value_edit(&bal_project_edit_settings(draft)->output);
}

BalRoom *bal_project_edit_room(BalProject *draft, BalId room)
{
    return bal_list_edit_by_id(&draft->rooms, room);
}

BalLayout *bal_project_edit_layout(BalProject *draft, BalId layout)
{
    return bal_list_edit_by_id(&draft->layouts, layout);
}

BalTileset *bal_project_edit_tileset(BalProject *draft, BalId tileset)
{
    return bal_list_edit_by_id(&draft->tilesets, tileset);
}

BalTile *bal_project_edit_tile(BalProject *draft, BalId tileset, int number)
{
    return bal_list_edit(&bal_project_edit_tileset(draft, tileset)->tiles, number);
}

BalTileset *bal_project_add_tileset(BalProject *draft, const char *name, GError **error)
{
    if (bal_list_length(draft->tilesets) >= BAL_MAX_TILESETS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a project holds at most %d tilesets"), BAL_MAX_TILESETS);
        return NULL;
    }
    BalTileset *tileset = bal_tileset_new(bal_project_new_id(draft), name);
    bal_list_append(&draft->tilesets, tileset);
    return tileset;
}

BalTile *bal_project_add_tile(BalProject *draft, BalId tileset, const BalPicture *picture, GError **error)
{
    BalTileset *set = bal_project_edit_tileset(draft, tileset);
    if (bal_list_length(set->tiles) >= BAL_MAX_TILES) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a tileset holds at most %d tiles"), BAL_MAX_TILES);
        return NULL;
    }
    BalTile *tile = bal_tile_new(bal_project_new_id(draft), picture);
    bal_list_append(&set->tiles, tile);
    return tile;
}

BalId bal_project_add_backdrop(BalProject *draft, const char *name, const BalPicture *picture)
{
    for (int i = 0; i < bal_list_length(draft->backdrops); i++) {
        const BalBackdrop *backdrop = bal_list_at(BalBackdrop, draft->backdrops, i);
        if (bal_value_equal(backdrop->picture, picture))
            return backdrop->value.id;
    }
    BalId id = bal_project_new_id(draft);
    bal_list_append(&draft->backdrops, bal_backdrop_new(id, name, picture));
    return id;
}
