#include "bal-tiled-rules.h"

#include "bal-tiled-view.h"
#include "bal-touch.h"
#include "bal-world.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

/* ZX Game Maker counts places in steps of 4 pixels. */
enum { STEP = 4, LEAST_START_X = 2, MOST_START_X = 60, MOST_START_Y = 38, MOST_SPEED = 3, MOST_ROOMS = 256 };

static void check_cells(const BalProject *project, const BalRoom *room, BalPoint corner, GArray *findings)
{
    g_autoptr(BalLayout) cells = bal_tiled_get_room_cells(project, room);
    g_autofree guint32 *gids = bal_tiled_get_room_gids(project, room);
    BalRect layer = bal_tiled_get_layer(project);
    BalPoint at = bal_tiled_locate_room(project, corner, room);
    for (int i = 0; i < cells->width * cells->height; i++) {
        BalFinding place = {room->value.id, {i % cells->width, i / cells->width, 1, 1}, .warning = BAL_NOT_A_WARNING};
        /* A tileset's offset may draw the layer a little past its edge, so the writer has the last word there. */
        gboolean is_outside =
            layer.width > 0 && !bal_rect_intersect(layer, (BalRect){at.x, at.y, cells->width, cells->height}).width;
        if (cells->cells[i] == BAL_CELL_EMPTY)
            continue;
        if (!gids || !gids[i])
            bal_engine_report(findings, place,
                              _("tile %d is not in the map's tilesets; add it in Tiled, and read the map again"),
                              cells->cells[i]);
        else if (is_outside && bal_master_find_origin(project->master, room->value.id) == BAL_NO_ORIGIN)
            bal_engine_report(findings, place,
                              _("this is outside the map of %dx%d cells; enlarge it in Tiled, and read it again"),
                              layer.width, layer.height);
        else
            continue;
        return;
    }
}

static BalFinding locate(const BalProject *project, const BalRoom *room, const BalObject *object, int warning)
{
    return (BalFinding){room->value.id, bal_project_get_object_cells(project, object), warning,
                        .object = object->value.id};
}

void bal_tiled_check(const BalProject *project, GArray *findings)
{
    BalPoint corner = bal_tiled_get_corner(project);
    gboolean has_objects = bal_tiled_get_fact(project, BAL_TILED_FACT_OBJECTS);
    bal_for_each (BalRoom, room, project->rooms) {
        check_cells(project, room, corner, findings);
        bal_for_each (BalObject, object, room->objects)
            if (has_objects && bal_object_starts_midway(object))
                bal_engine_report(findings, locate(project, room, object, BAL_NOT_A_WARNING),
                                  _("in a Tiled map an object starts at one end of its patrol"));
    }
}

static void check_world(const BalProject *project, GArray *findings)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    BalPoint corner = bal_tiled_get_corner(project);
    int drawn = 0;
    gboolean has_new_rooms = FALSE;
    bal_for_each (BalRoom, room, project->rooms) {
        g_autofree guint32 *gids = bal_tiled_get_room_gids(project, room);
        drawn += gids != NULL;
        has_new_rooms |= bal_master_find_origin(project->master, room->value.id) == BAL_NO_ORIGIN;
    }
    BalFinding place = {.room = project->start_room,
                        .warning = has_new_rooms ? BAL_NOT_A_WARNING : BAL_WARNING_OF_ASSET};
    if ((gint64)bounds.width * bounds.height != drawn || drawn > MOST_ROOMS)
        bal_engine_report(findings, place,
                          _("ZX Game Maker's world is a full rectangle of up to 256 rooms, each with a tile in it, and "
                            "this one of %dx%d has %d"),
                          bounds.width, bounds.height, drawn);
    else if (corner.x + bounds.x * project->area.width != 0 || corner.y + bounds.y * project->area.height != 0)
        bal_engine_report(findings, place,
                          _("ZX Game Maker's world begins at the map's top left corner, so it can grow only to the "
                            "right and downwards"));

    BalPoint start = bal_point_to_cell(project->play.start, STEP);
    place.warning = BAL_WARNING_OF_ASSET;
    if (bal_tiled_get_fact(project, BAL_TILED_FACT_START) &&
        (start.x < LEAST_START_X || start.x > MOST_START_X || project->play.start.y < 1 || start.y > MOST_START_Y))
        bal_engine_report(findings, place,
                          _("ZX Game Maker's hero starts from 8 to 243 pixels across, and from 1 to 155 down"));
}

static void check_tiles(const BalProject *project, GArray *findings)
{
    const char *marks = bal_entries_get(project->master->options, BAL_TILED_FACT_BEHAVIOURS);
    guint8 ruled = bal_project_get_ruled_properties(project) & ~(1U << BAL_PROPERTY_TELEPORT) &
                   ((2U << BAL_PROPERTY_PLATFORM) - 1);
    guint32 count = marks ? strlen(marks) : 0;
    bal_for_each (BalTileset, tileset, project->tilesets)
        for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
            guint32 gid = bal_tiled_get_tile_gid(project, tileset, number);
            guint8 properties = bal_tileset_get_tile(tileset, number)->properties;
            int bit = gid >= 1 && gid <= count ? g_bit_nth_lsf((properties ^ (marks[gid - 1] - '0')) & ruled, -1) : -1;
            if (bit >= 0)
                bal_engine_report(
                    findings, (BalFinding){.asset = tileset->value.id, .warning = BAL_WARNING_OF_ASSET},
                    properties >> bit & 1
                        ? _("tile %d is “%s” here, but not in ZX Game Maker, which goes by its number")
                        : _("tile %d is not “%s” here, but is in ZX Game Maker, which goes by its number"),
                    number, project->property_names[bit]);
        }
}

static void check_pictures(const BalProject *project, GArray *findings)
{
    BalFinding error = {.room = project->start_room, .warning = BAL_NOT_A_WARNING};
    int sprites = MIN(bal_tiled_get_fact(project, BAL_TILED_FACT_SPRITES), BAL_MAX_SPRITES);
    if ((sprites || bal_tiled_get_fact(project, BAL_TILED_FACT_TILES)) && !bal_zx_keeps_bytes(project))
        bal_engine_report(findings, error, _("ZX Game Maker's pictures are the Spectrum's"));
    if (!bal_entries_get(project->master->digests, bal_tiled_parts[BAL_TILED_PART_SPRITES].key))
        return;
    for (int number = 0; number < sprites; number++)
        if (!bal_game_maker_find_sprite(project, number)) {
            bal_engine_report(findings, error,
                              _("ZX Game Maker needs each of its sprites at 16x16 pixels, and number %d has been "
                                "deleted or resized"),
                              number);
            return;
        }
}

/* What the map had already is only warned of, so that it can always be written. */
static void check_entry(const BalProject *project, const BalTiledEntry *entry, int *movers, GArray *findings)
{
    static const char *const classes[] = {"ZXSGMEnemy", "platform", "mainCharacter", "ZXSGMText",
                                          "music1",     "music2",   "music3",        "enemy" /* of older versions */,
                                          NULL};
    const char *name = entry->type->name;
    gboolean is_new = bal_master_find_origin(project->master, entry->object->value.id) == BAL_NO_ORIGIN;
    BalFinding place = locate(project, entry->room, entry->object, is_new ? BAL_NOT_A_WARNING : BAL_WARNING_OF_ASSET);
    gboolean moves = bal_game_maker_is_mover(entry->type);
    int most = bal_tiled_get_fact(project, BAL_TILED_FACT_ENEMIES);
    if (!g_strv_contains(classes, name))
        bal_engine_report(findings, place, _("ZX Game Maker builds no game with an object of the type “%s”"), name);
    if (moves && !entry->gid)
        bal_engine_report(findings, place, _("in ZX Game Maker an enemy or a platform has one of the game's sprites"));
    if (moves && (*movers)++ == most)
        bal_engine_report(findings, place,
                          ngettext("this game allows %d enemy or platform in a room, and this is one more",
                                   "this game allows %d enemies and platforms in a room, and this is one more", most),
                          most);
    place.warning = BAL_WARNING_OF_ASSET;
    if (entry->object->at.x == 0 || entry->object->at.y == 0)
        bal_engine_report(findings, place,
                          _("ZX Game Maker puts an object on the left or top edge in the room before"));
    if (moves && bal_tiled_get_int(entry->values, "speed", 0) > MOST_SPEED)
        bal_engine_report(findings, place, _("in ZX Game Maker the field “speed” is from 0 to 3"));
}

void bal_game_maker_check(const BalProject *project, GArray *findings)
{
    bal_tiled_check(project, findings);
    check_world(project, findings);
    check_tiles(project, findings);
    check_pictures(project, findings);
    g_autoptr(GArray) entries = bal_tiled_list_entries(project);
    int last_enemy = bal_tiled_get_fact(project, BAL_TILED_FACT_LAST_ENEMY);
    int movers = 0;
    for (guint i = 0; i < entries->len; i++) {
        const BalTiledEntry *entry = &g_array_index(entries, BalTiledEntry, i);
        movers = i > 0 && entry[-1].room == entry->room ? movers : 0;
        check_entry(project, entry, &movers, findings);
        if (bal_master_find_origin(project->master, entry->object->value.id) == last_enemy)
            last_enemy = 0;
    }
    if (last_enemy > 0)
        bal_engine_report(findings, (BalFinding){.room = project->start_room, .warning = BAL_WARNING_OF_ASSET},
                          _("the enemy whose death ends the game has been deleted; choose another in Tiled"));
}
