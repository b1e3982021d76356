/* MK1's .ene: the names of a map and a tileset, the world's sizes, each room's enemies, and then each room's hotspot.
 */
#include "bal-disk.h"
#include "bal-import-build.h"
#include "bal-import-objects.h"
#include "bal-mk1-items.h"
#include "mappy/bal-mappy.h"

#include <glib/gi18n.h>

enum { NAME_BYTES = 128, ENEMY_BYTES = 8, SHORT_HOTSPOT_BYTES = 2, LONG_HOTSPOT_BYTES = 3 };
enum { MOVING_PLATFORM = 4, FLYING_CHASER = 6, WALKING_CHASER = 7 };

typedef struct {
    const BalSource *source;
    BalPoint rooms, room; /* across and down; and one's size in tiles */
    int count, enemies;   /* of rooms; and in each */
    int hotspots_at, hotspot_bytes;
    int repeats; /* objects that the project has already */
} Ene;

static gboolean ene_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".ene");
}

/* Nothing says which form the hotspots have, and some files go on past them. */
static int measure_hotspots(const Ene *ene)
{
    int left = (int)ene->source->size - ene->hotspots_at;
    gboolean is_long = left >= ene->count * LONG_HOTSPOT_BYTES;
    for (int room = 0; is_long && left > ene->count * LONG_HOTSPOT_BYTES && room < ene->count; room++) {
        const guint8 *bytes = ene->source->data + ene->hotspots_at + room * LONG_HOTSPOT_BYTES;
        is_long = bytes[0] <= ene->room.x && bytes[1] <= ene->room.y;
    }
    return is_long ? LONG_HOTSPOT_BYTES : SHORT_HOTSPOT_BYTES;
}

static gboolean read_header(const BalSource *source, Ene *ene, GError **error)
{
    if (source->size < BAL_ENE_HEADER_BYTES || bal_source_is_text(source))
        return bal_fail(error, BAL_ERROR_INVALID, _("does not begin with the %d bytes that head MK1's enemies"),
                        BAL_ENE_HEADER_BYTES);
    const guint8 *sizes = source->data + BAL_ENE_SIZES_AT;
    *ene = (Ene){.source = source, .rooms = {sizes[0], sizes[1]}, .room = {sizes[2], sizes[3]}, .enemies = sizes[4]};
    ene->count = ene->rooms.x * ene->rooms.y;
    if (ene->count < 1 || ene->count > BAL_MAX_ROOMS || ene->room.x < 1 || ene->room.y < 1)
        return bal_fail(error, BAL_ERROR_INVALID, _("byte %d: a world of %dx%d rooms of %dx%d tiles is impossible"),
                        BAL_ENE_SIZES_AT, ene->rooms.x, ene->rooms.y, ene->room.x, ene->room.y);

    ene->hotspots_at = BAL_ENE_HEADER_BYTES + ene->count * ene->enemies * ENEMY_BYTES;
    ene->hotspot_bytes = measure_hotspots(ene);
    int end = ene->hotspots_at + ene->count * ene->hotspot_bytes;
    if ((int)source->size < end)
        return bal_fail(error, BAL_ERROR_INVALID, _("ends at byte %d; its header calls for at least %d bytes"),
                        (int)source->size, end);
    if ((int)source->size > end)
        bal_note(source, _("what follows byte %d is neither enemies nor hotspots, and was left out"), end);
    return TRUE;
}

static char *get_name(const BalSource *ene, int offset)
{
    return g_strndup((const char *)ene->data + offset, NAME_BYTES);
}

/* The name may have the folders of the computer that it was made on. */
static char *find_named_file(const BalSource *ene, const char *name)
{
    g_autofree char *portable = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *bare = g_path_get_basename(portable);
    char *path = bal_find_companion(ene->path, name);
    return path ? path : bal_find_companion(ene->path, bare);
}

char *bal_ene_find_map(const BalSource *ene)
{
    g_autofree char *name = get_name(ene, 0);
    return find_named_file(ene, name);
}

void bal_ene_bring_tiles(const BalSource *ene, const BalSource *source, BalImported *imported)
{
    const BalImportOptions *options = source->options;
    g_autofree char *name = get_name(ene, NAME_BYTES);
    if (!*name || options->tiles_path || options->into || options->as == BAL_AS_TILES ||
        imported->draft->area.tile_size != BAL_MK1_TILE_SIZE)
        return;

    g_autofree char *path = find_named_file(ene, name);
    g_autoptr(GError) fault = NULL;
    if (path)
        imported->given_tiles = source->read_tiles(path, imported->draft, options, source->report, &fault);
    g_autofree char *quoted = bal_quote(name);
    if (fault)
        bal_note(source, _("placeholders stand in for its tiles: %s"), fault->message);
    else if (!path)
        bal_note(source, _("its tileset “%s” is not beside it, so placeholders stand in; use --tiles"), quoted);
}

/* Leaves the map empty unless the one that the header names is beside the file. */
static gboolean read_map(const Ene *ene, BalLayout *map, GError **error)
{
    const BalSource *source = ene->source;
    g_autofree char *name = get_name(source, 0);
    g_autofree char *path = bal_ene_find_map(source);
    g_auto(BalSource) file = {0};
    if (path && !bal_source_open(&file, path, source->options, source->report, error))
        return FALSE;
    if (!path) {
        g_autofree char *quoted = bal_quote(name);
        bal_note(source,
                 _("its map “%s”, of %d bytes, is not beside it, so the rooms are empty. To add it to a project that "
                   "has them, use --into"),
                 quoted, map->width * map->height);
        return TRUE;
    }
    if ((int)file.size != map->width * map->height) {
        g_autofree char *shown = g_filename_display_name(path);
        return bal_fail(error, BAL_ERROR_INVALID, _("its world of %dx%d cells takes %d bytes, but its map %s has %d"),
                        map->width, map->height, map->width * map->height, shown, (int)file.size);
    }
    source->report->takes |= BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID;
    for (gsize i = 0; i < file.size; i++)
        if (!bal_import_convert_cell(source->options, file.data[i], &map->cells[i], error)) {
            g_prefix_error(error, _("byte %d: "), (int)i);
            bal_prefix_error_with_path(error, path);
            return FALSE;
        }
    return TRUE;
}

static gboolean make_rooms(const Ene *ene, BalImported *imported, GError **error)
{
    if (!bal_imported_begin(ene->source, imported, (BalPlayArea){.width = ene->room.x, .height = ene->room.y}, error))
        return FALSE;
    const BalPlayArea *area = &imported->draft->area;
    if (area->width != ene->room.x || area->height != ene->room.y)
        return bal_fail(error, BAL_ERROR_INVALID, _("its rooms are %dx%d tiles, and cannot become rooms of %dx%d"),
                        ene->room.x, ene->room.y, area->width, area->height);

    g_autoptr(BalLayout) map = bal_layout_new(BAL_NO_ID, ene->rooms.x * ene->room.x, ene->rooms.y * ene->room.y);
    if (!read_map(ene, map, error))
        return FALSE;
    bal_import_hint_at_first_id(ene->source, map);
    bal_ene_bring_tiles(ene->source, ene->source, imported);
    for (int number = 0; number < ene->count; number++)
        bal_imported_add_room(imported, map, (BalPoint){number % ene->rooms.x, number / ene->rooms.x}, NULL);
    return TRUE;
}

static gboolean take_rooms(const Ene *ene, BalImported *imported, GError **error)
{
    const BalProject *project = ene->source->options->into;
    imported->draft = bal_value_copy(project);
    imported->is_revision = TRUE;
    return (project->area.width == ene->room.x && project->area.height == ene->room.y &&
            bal_project_count_rooms(project) >= ene->count) ||
           bal_fail(
               error, BAL_ERROR_INVALID,
               _("it is for %d rooms of %dx%d tiles, and the project has %d of %dx%d. Import the game's map first"),
               ene->count, ene->room.x, ene->room.y, bal_project_count_rooms(project), project->area.width,
               project->area.height);
}

/* So that importing the file again doubles nothing. */
static gboolean is_repeat(Ene *ene, int number, const char *type, BalPoint at)
{
    const BalProject *project = ene->source->options->into;
    const BalList *objects = project ? bal_project_get_room(project, number)->objects : NULL;
    for (int index = 0; objects && index < bal_list_length(objects); index++) {
        const BalObject *object = bal_list_at(BalObject, objects, index);
        if (bal_point_equal(object->at, at) &&
            g_str_equal(((const BalObjectType *)bal_list_find(project->object_types, object->type))->name, type)) {
            ene->repeats++;
            return TRUE;
        }
    }
    return FALSE;
}

static BalPoint to_pixels(const BalProject *project, int column, int row)
{
    return (BalPoint){column * project->area.tile_size, row * project->area.tile_size};
}

/* Type, the tiles at which it starts and ends, speed, and two bytes that some engines use. */
static gboolean add_enemy(Ene *ene, BalProject *draft, int number, const guint8 *bytes, GError **error)
{
    BalId room = bal_project_get_room(draft, number)->value.id;
    g_autofree char *type = g_strdup_printf(_("Enemy %d"), bytes[0]);
    BalPoint at = to_pixels(draft, bytes[1], bytes[2]);
    if (bytes[0] == 0 || is_repeat(ene, number, type, at))
        return TRUE;
    gboolean is_platform = bytes[0] == MOVING_PLATFORM && draft->play.style == BAL_STYLE_PLATFORMS;
    BalObject *object =
        bal_import_add_object(draft, room, type, is_platform ? BAL_ROLE_SCENERY : BAL_ROLE_ENEMY, at, error);
    if (!object)
        return FALSE;
    bal_import_set_patrol(object, to_pixels(draft, bytes[3], bytes[4]));
    object->speed = MIN(bytes[5], BAL_MAX_SPEED);
    if (bytes[0] == FLYING_CHASER || bytes[0] == WALKING_CHASER)
        object->motion = BAL_MOTION_CHASE;
    if (bytes[5] > BAL_MAX_SPEED)
        bal_import_set_field(draft, room, "speed", bytes[5], FALSE);
    if (bytes[6])
        bal_import_set_field(draft, room, "s1", bytes[6], FALSE);
    if (bytes[7])
        bal_import_set_field(draft, room, "s2", bytes[7], FALSE);
    return TRUE;
}

static gboolean add_hotspot(Ene *ene, BalProject *draft, int number, GError **error)
{
    const guint8 *bytes = ene->source->data + ene->hotspots_at + number * ene->hotspot_bytes;
    BalPoint at = ene->hotspot_bytes == LONG_HOTSPOT_BYTES ? to_pixels(draft, bytes[0], bytes[1])
                                                           : to_pixels(draft, bytes[0] >> 4, bytes[0] & 0x0f);
    int kind = bytes[ene->hotspot_bytes - 1];
    g_autofree char *type = bal_mk1_name_hotspot(kind);
    return kind == 0 || is_repeat(ene, number, type, at) ||
           bal_import_add_object(draft, bal_project_get_room(draft, number)->value.id, type,
                                 bal_mk1_get_hotspot_role(kind), at, error);
}

static gboolean add_objects(Ene *ene, BalProject *draft, int number, GError **error)
{
    const guint8 *enemies = ene->source->data + BAL_ENE_HEADER_BYTES + number * ene->enemies * ENEMY_BYTES;
    for (int slot = 0; slot < ene->enemies; slot++)
        if (!add_enemy(ene, draft, number, enemies + slot * ENEMY_BYTES, error))
            return FALSE;
    return add_hotspot(ene, draft, number, error);
}

static gboolean ene_read(const BalSource *source, BalImported *imported, GError **error)
{
    Ene ene;
    if (source->options->as == BAL_AS_TILES || source->options->as == BAL_AS_SPRITES)
        return bal_fail(error, BAL_ERROR_INVALID, _("holds the places of enemies, and no pictures"));
    if (!read_header(source, &ene, error) || !(source->options->into ? take_rooms : make_rooms)(&ene, imported, error))
        return FALSE;
    int old_types = bal_list_length(imported->draft->object_types);
    for (int number = 0; number < ene.count; number++)
        if (!add_objects(&ene, imported->draft, number, error)) {
            g_prefix_error(error, _("room %d: "), number);
            return FALSE;
        }
    bal_import_sort_types(imported->draft, old_types);
    bal_mk1_settle_items(source, imported, old_types);
    if (ene.repeats > 0)
        bal_note(source,
                 ngettext("%d object is in the project already, and was left as it is",
                          "%d objects are in the project already, and were left as they are", ene.repeats),
                 ene.repeats);
    if (!source->options->into)
        bal_import_allow_objects(imported->draft);
    return TRUE;
}

const BalImporter bal_ene_importer = {N_("MK1 enemies"), BAL_TAKES_ROOMS_OF_PROJECT, ene_recognises, ene_read};
