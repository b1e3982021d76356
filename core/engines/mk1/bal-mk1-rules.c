#include "bal-mk1-rules.h"

#include "bal-cast-edits.h"
#include "bal-mk1-world.h"
#include "bal-touch.h"
#include "mk1/bal-mk1-sheets.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

static int get_fact(const BalProject *project, const char *name, int fallback)
{
    return bal_master_get_fact(project->master, name, fallback);
}

static void check_world(const BalProject *project, GArray *findings)
{
    BalRect bounds = bal_mk1_get_bounds(project);
    gint64 places = (gint64)bounds.width * bounds.height;
    BalFinding error = {.room = project->start_room, .warning = BAL_NOT_A_WARNING};
    if (places > BAL_MK1_MOST_ROOMS || MAX(bounds.width, bounds.height) > G_MAXUINT8)
        bal_engine_report(findings, error, _("the world is %dx%d rooms, and MK1 counts at most %d, and 255 in a line"),
                          bounds.width, bounds.height, BAL_MK1_MOST_ROOMS);
    else if (places != bal_project_count_rooms(project))
        bal_engine_report(findings, error,
                          _("MK1's world is a full rectangle, and this one of %dx%d has only %d rooms"), bounds.width,
                          bounds.height, bal_project_count_rooms(project));
    if (get_fact(project, BAL_MK1_FACT_START, FALSE) &&
        (project->play.start.x % BAL_MK1_TILE_SIZE || project->play.start.y % BAL_MK1_TILE_SIZE ||
         MIN(project->play.start.x, project->play.start.y) < 0))
        bal_engine_report(findings, error, _("MK1's hero starts on a whole tile, and this one is between tiles"));
    if ((get_fact(project, BAL_MK1_FACT_TILES, 0) || get_fact(project, BAL_MK1_FACT_SPRITES, FALSE)) &&
        (!bal_zx_keeps_bytes(project) || project->area.tile_size != BAL_MK1_TILE_SIZE))
        bal_engine_report(findings, error, _("MK1's pictures are the Spectrum's, and its tiles 16 pixels a side"));
}

static gboolean uses_only_packed_tiles(const BalProject *project, const BalRoom *except)
{
    bal_for_each (BalRoom, room, project->rooms) {
        const BalLayout *layout = bal_project_get_layout(project, room);
        for (int i = 0; room != except && i < layout->width * layout->height; i++)
            if (layout->cells[i] >= BAL_MK1_PACKED_TILES)
                return FALSE;
    }
    return bal_project_count_rooms(project) > 1;
}

/* The game that was read may break these rules itself, so it is the writer that refuses a new breach. */
static void check_cells(const BalProject *project, const BalRoom *room, GArray *findings)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    int is_packed = get_fact(project, BAL_MK1_FACT_PACKED, -1);
    int worst = 0;
    for (int i = 0; i < layout->width * layout->height; i++)
        worst = layout->cells[i] > layout->cells[worst] ? i : worst;
    int tile = layout->cells[worst];
    BalFinding place = {
        room->value.id, {worst % layout->width, worst / layout->width, 1, 1}, .warning = BAL_WARNING_OF_ASSET};
    if (tile >= BAL_MK1_TILES)
        bal_engine_report(findings, place, _("this is tile %d, and MK1 has 48 tiles, from 0 to 47"), tile);
    else if (tile >= BAL_MK1_PACKED_TILES && (is_packed < 0 ? uses_only_packed_tiles(project, room) : is_packed))
        bal_engine_report(findings, place,
                          _("this is tile %d, and MK1's map has 16 tiles, from 0 to 15, unless config.h defines "
                            "UNPACKED_MAP"),
                          tile);
    if (room->tileset != bal_list_at(BalTileset, project->tilesets, 0)->value.id)
        bal_engine_report(findings, (BalFinding){.room = room->value.id, .warning = BAL_NOT_A_WARNING},
                          _("MK1 draws every room with the first tileset, and this one has another"));
}

/* A place past the limit was held there by the import, and keeps its bytes. */
static gboolean is_on_tile(const BalProject *project, BalPoint at)
{
    int side = project->area.tile_size;
    return MIN(at.x, at.y) >= 0 && (at.x % side == 0 || at.x == BAL_MAX_OBJECT_PLACE) &&
           (at.y % side == 0 || at.y == BAL_MAX_OBJECT_PLACE);
}

static void check_motion(const BalProject *project, const BalObject *object, int number, BalFinding place,
                         GArray *findings)
{
    if (object->motion == BAL_MOTION_PATROL) {
        if (!is_on_tile(project, object->least) || !is_on_tile(project, object->most))
            bal_engine_report(findings, place, _("MK1's patrols end on whole tiles, and this one ends between tiles"));
        else if (bal_object_starts_midway(object))
            bal_engine_report(findings, place, _("in MK1 an enemy starts at one end of its patrol"));
    }
    place.warning = BAL_WARNING_OF_ASSET;
    if ((object->motion == BAL_MOTION_CHASE) != (number == BAL_ENE_FLYING_CHASER || number == BAL_ENE_WALKING_CHASER))
        bal_engine_report(findings, place, _("in MK1 enemies 6 and 7 chase, and no others"));
}

static void check_objects(const BalProject *project, const BalRoom *room, GArray *findings)
{
    int slots = get_fact(project, BAL_MK1_FACT_SLOTS, -1);
    int enemies = 0;
    int hotspots = 0;
    bal_for_each (BalObject, object, room->objects) {
        const BalObjectType *type = bal_project_get_object_type(project, object);
        int number = bal_mk1_number_type(project, type);
        BalFinding place = {room->value.id, bal_project_get_object_cells(project, object), BAL_NOT_A_WARNING,
                            .object = object->value.id};
        if (slots < 0 && type->role != BAL_ROLE_LOCK)
            continue;
        if (number < 0 && type->role != BAL_ROLE_LOCK)
            bal_engine_report(findings, place,
                              _("MK1 has no number for “%s”; give its type a name such as “Enemy 5” or “Hotspot 4”"),
                              type->name);
        else if (!is_on_tile(project, object->at))
            bal_engine_report(findings, place, _("in MK1 “%s” stands on a whole tile, and this one is between tiles"),
                              type->name);
        else if (bal_mk1_is_enemy(number))
            check_motion(project, object, number, place, findings);
        if (bal_mk1_is_enemy(number) && enemies++ == slots)
            bal_engine_report(findings, place,
                              ngettext("MK1 has room for %d enemy in a room, and this is one more",
                                       "MK1 has room for %d enemies in a room, and this is one more", slots),
                              slots);
        if (number > BAL_MK1_HOTSPOT_ORIGIN && hotspots++ == 1)
            bal_engine_report(findings, place, _("MK1 has one hotspot in a room, and this is a second"));
    }
}

static void check_sprites(const BalProject *project, GArray *findings)
{
    for (int origin = 0; origin <= BAL_MK1_DRAWN_ENEMIES; origin++) {
        const BalSprite *sprite = bal_mk1_find_sprite(project, origin);
        int frames = origin ? BAL_MK1_ENEMY_FRAMES : BAL_MK1_HERO_FRAMES;
        if (!sprite)
            bal_engine_report(findings, (BalFinding){.room = project->start_room, .warning = BAL_NOT_A_WARNING},
                              _("MK1 needs the sprites of the hero and of four enemies, and one has been deleted"));
        else if (bal_list_length(sprite->frames) != frames ||
                 !bal_point_equal(bal_sprite_get_size(sprite), (BalPoint){BAL_MK1_TILE_SIZE, BAL_MK1_TILE_SIZE}))
            bal_engine_report(findings, (BalFinding){.asset = sprite->value.id, .warning = BAL_NOT_A_WARNING},
                              _("in MK1 this sprite has %d frames of 16x16 pixels"), frames);
    }
    bal_for_each (BalObjectType, type, project->object_types) {
        int number = bal_mk1_number_type(project, type);
        if (number > 0 && number <= BAL_MK1_DRAWN_ENEMIES &&
            bal_master_find_origin(project->master, type->sprite) != number)
            bal_engine_report(findings, (BalFinding){.asset = type->value.id, .warning = BAL_WARNING_OF_ASSET},
                              _("MK1 draws enemy %d with its own sprite, whichever is chosen here"), number);
    }
}

void bal_mk1_check(const BalProject *project, GArray *findings)
{
    check_world(project, findings);
    bal_for_each (BalRoom, room, project->rooms) {
        if (get_fact(project, BAL_MK1_FACT_MAP, FALSE))
            check_cells(project, room, findings);
        check_objects(project, room, findings);
    }
    if (get_fact(project, BAL_MK1_FACT_SPRITES, FALSE))
        check_sprites(project, findings);
}
