#include "bal-agd-rules.h"

#include "bal-agd-game.h"
#include "bal-cast-edits.h"
#include "bal-engine.h"
#include "bal-world.h"

#include <glib/gi18n.h>

enum { ERROR_LEVEL = BAL_NOT_A_WARNING, WARNING_LEVEL = BAL_WARNING_OF_ASSET };
enum { MOST_SCREENS = 255, MOST_SPRITES_AT_ONCE = 12, MOST_MSX_SPRITES_AT_ONCE = 32, MOST_MESSAGES = 255 };

static BalFinding at_asset(BalId asset, int level)
{
    return (BalFinding){.asset = asset, .warning = level};
}

static BalFinding at_room(const BalRoom *room, int level)
{
    return (BalFinding){.room = room->value.id, .warning = level};
}

static BalFinding at_object(const BalRoom *room, const BalObject *object, int level)
{
    return (BalFinding){.room = room->value.id, .object = object->value.id, .warning = level};
}

static void check_tiles(const BalProject *project, GArray *findings)
{
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        if (bal_agd_find_block_type(project, tile->properties) == NO_TYPE)
            bal_engine_report(findings, at_asset(tileset->value.id, ERROR_LEVEL),
                              _("tile %d has properties that make no one type of AGD’s. A block is solid, crumbles, "
                                "platform, ladder, deadly, custom, water or collectable, or none of these"),
                              number);
        if (tile->animation)
            bal_engine_report(findings, at_asset(tileset->value.id, WARNING_LEVEL),
                              _("tile %d is animated, and AGD’s blocks keep still"), number);
    }
}

static gboolean has_several_inks(const BalSprite *sprite)
{
    guint inks = 0;
    bal_for_each (BalFrame, frame, sprite->frames)
        inks |= bal_agd_find_inks(frame->picture);
    return (inks & (inks - 1)) != 0;
}

static void check_sprites(const Game *game, GArray *findings)
{
    const BalList *sprites = game->project->sprites;
    bal_for_each (BalSprite, sprite, sprites)
        if (game->is_msx && has_several_inks(sprite))
            bal_engine_report(findings, at_asset(sprite->value.id, WARNING_LEVEL),
                              _("it has several colours, and AGD shows it in one"));
    int height = SPRITE_SIDE;
    for (guint i = 0; i < game->sprites->len; i++) {
        BalId id = bal_thing_at(game->sprites, i)->id;
        BalPoint size = bal_sprite_get_size(bal_list_find(sprites, id));
        height = i == 0 && size.y == TALL_SPRITE ? TALL_SPRITE : height;
        if (size.x != SPRITE_SIDE || size.y != height)
            bal_engine_report(findings, at_asset(id, ERROR_LEVEL),
                              _("it is %dx%d pixels, and this game’s sprites are %dx%d"), size.x, size.y, SPRITE_SIDE,
                              height);
    }
}

static int count_objects(const BalProject *project, BalId type)
{
    int count = 0;
    bal_for_each (BalRoom, room, project->rooms)
        bal_for_each (BalObject, object, room->objects)
            count += object->type == type;
    return count;
}

static gboolean has_one_attribute(const BalPicture *picture)
{
    const guint8 *colours = picture->bytes + bal_picture_pixel_bytes(picture);
    return memcmp(colours, colours + 1, bal_picture_colour_bytes(picture) - 1) == 0;
}

static void check_item(const Game *game, const BalObjectType *type, GArray *findings)
{
    const BalSprite *sprite = bal_list_find(game->project->sprites, type->sprite);
    if (!sprite || !bal_point_equal(bal_sprite_get_size(sprite), (BalPoint){SPRITE_SIDE, SPRITE_SIDE}))
        bal_engine_report(findings, at_asset(type->value.id, ERROR_LEVEL),
                          _("an object of AGD’s needs a sprite of 16x16"));
    else if (bal_list_length(sprite->frames) > 1 ||
             (!game->is_msx && !has_one_attribute(bal_list_at(BalFrame, sprite->frames, 0)->picture)))
        bal_engine_report(findings, at_asset(type->value.id, WARNING_LEVEL),
                          _("an object of AGD’s keeps only its first frame, in the colours of its first cell"));
    int count = count_objects(game->project, type->value.id);
    if (count > 1)
        bal_engine_report(
            findings, at_asset(type->value.id, ERROR_LEVEL),
            _("it stands in %d places, and each object of AGD’s in one. Give the others types of their own"), count);
}

static void check_types(const Game *game, GArray *findings)
{
    bal_for_each (BalObjectType, type, game->project->object_types) {
        int number = bal_numbers_get(game->numbers, type->value.id);
        gboolean is_new = number != bal_master_find_origin(game->project->master, type->value.id);
        if (number == ITEM_TYPE)
            check_item(game, type, findings);
        else if ((number == NO_TYPE || (is_new && number > MOST_SPRITE_TYPE)) &&
                 count_objects(game->project, type->value.id) > 0)
            bal_engine_report(findings, at_asset(type->value.id, ERROR_LEVEL),
                              _("AGD has no such type. Name it from “Sprite type 1” to “Sprite type 8”, or make it a "
                                "prize, which becomes one of AGD’s objects"));
    }
}

static gboolean is_on_display(const BalProject *project, BalPoint at)
{
    int x = at.x + project->area.column * BAL_CHAR_SIZE;
    int y = at.y + project->area.row * BAL_CHAR_SIZE;
    return x >= 0 && y >= 0 && x <= G_MAXUINT8 && y <= G_MAXUINT8;
}

static void check_object(const Game *game, const BalRoom *room, const BalObject *object, GArray *findings)
{
    const BalProject *project = game->project;
    int type = bal_numbers_get(game->numbers, object->type);
    const BalList *fields = bal_project_get_object_type(project, object)->fields;
    const BalField *colour = game->is_msx ? bal_list_get(fields, bal_fields_find(fields, "colour")) : NULL;
    if (!is_on_display(project, object->at))
        bal_engine_report(findings, at_object(room, object, ERROR_LEVEL), _("an object lies outside AGD’s display"));
    if (type > PLAYER && !bal_project_get_object_sprite(project, object))
        bal_engine_report(findings, at_object(room, object, WARNING_LEVEL),
                          _("an object has no sprite, and AGD shows one for it all the same"));
    if (bal_project_get_motion(project, object) != BAL_MOTION_STILL)
        bal_engine_report(findings, at_object(room, object, WARNING_LEVEL),
                          _("an object’s motion is not written, since AGD’s events move it"));
    if (colour && bal_object_get_value(object, colour) == 0)
        bal_engine_report(findings, at_object(room, object, WARNING_LEVEL),
                          _("an object’s “colour” is 0, in which an MSX shows nothing"));
}

static gboolean has_same_positions(const Game *game, const BalRoom *one, const BalRoom *other)
{
    g_autoptr(GArray) first = bal_agd_list_positions(game, one);
    g_autoptr(GArray) second = bal_agd_list_positions(game, other);
    gboolean is_same = first->len == second->len;
    for (guint i = 0; is_same && i < first->len; i++)
        is_same = memcmp(bal_thing_at(first, i)->bytes->data, bal_thing_at(second, i)->bytes->data,
                         bal_thing_at(first, i)->bytes->len) == 0;
    return is_same;
}

static void check_screen(const Game *game, const Thing *screen, int number, GArray *findings)
{
    const BalLayout *layout = bal_project_get_layout(game->project, screen->room);
    BalFinding place = at_room(screen->room, ERROR_LEVEL);
    if (number == MOST_SCREENS)
        bal_engine_report(findings, place, _("it is one screen too many: AGD holds %d"), MOST_SCREENS);
    int most = game->is_msx ? MOST_MSX_SPRITES_AT_ONCE : MOST_SPRITES_AT_ONCE;
    if ((int)screen->positions->len > most)
        bal_engine_report(findings, at_room(screen->room, WARNING_LEVEL),
                          _("it has %u sprites, and AGD shows %d at once"), screen->positions->len, most);
    int empties = 0;
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] == BAL_CELL_EMPTY && empties++ == 0)
            place.cells = (BalRect){i % layout->width, i / layout->width, 1, 1};
    if (empties > 0 && bal_agd_get_empty_block(game->project) < 0)
        bal_engine_report(findings, place,
                          ngettext("%d cell is empty, and AGD needs a block in each",
                                   "%d cells are empty, and AGD needs a block in each", empties),
                          empties);
}

/* The end of a row may lead to the start of the next. */
static gboolean follows_map(const BalProject *project, const BalWorld *world, int number, BalDirection direction)
{
    const BalRoom *room = bal_project_get_room(project, number);
    int exit = bal_world_exit(world, number, direction);
    const BalRoom *next = bal_project_get_room(project, exit);
    return exit == bal_world_neighbour(world, number, direction) ||
           (next && direction <= BAL_RIGHT && next->place.y - room->place.y == (direction == BAL_RIGHT ? 1 : -1));
}

static void check_room(const Game *game, const BalWorld *world, int number, GArray *findings)
{
    const BalProject *project = game->project;
    const BalRoom *room = bal_project_get_room(project, number);
    const BalRoom *first = bal_thing_at(game->screens, bal_numbers_get(game->numbers, room->layout))->room;
    if (room->tileset != bal_list_at(BalTileset, project->tilesets, 0)->value.id)
        bal_engine_report(findings, at_room(room, ERROR_LEVEL),
                          _("it has another tileset, and AGD has only the first"));
    if (room->overrides || bal_list_length(room->graphics) > 0)
        bal_engine_report(
            findings, at_room(room, WARNING_LEVEL),
            _("AGD has no large graphics, nor cells with properties of their own, so those are not written"));
    if (first != room && !has_same_positions(game, first, room))
        bal_engine_report(
            findings, at_room(room, WARNING_LEVEL),
            _("it is the same screen as room %d, and AGD gives it that room’s sprites in place of its own"),
            bal_world_room_with_id(world, first->value.id));
    gboolean has_own_exit = FALSE;
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        has_own_exit |= !follows_map(project, world, number, direction);
    if (has_own_exit)
        bal_engine_report(findings, at_room(room, WARNING_LEVEL),
                          _("an exit is closed or leads elsewhere, and AGD’s exits follow its map"));
    bal_for_each (BalObject, object, room->objects)
        check_object(game, room, object, findings);
}

static void check_map(const Game *game, GArray *findings)
{
    const BalRoom *start = bal_project_find_room(game->project, game->project->start_room);
    const BalRoom *last = start;
    for (guint i = 0; i < game->map->len; i++)
        if (g_array_index(game->map, Placing, i).screen == game->start_screen)
            last = g_array_index(game->map, Placing, i).room;
    if (last != start)
        bal_engine_report(findings, at_room(start, WARNING_LEVEL),
                          _("AGD starts where this screen stands last on the map, which is room %d"),
                          bal_list_index(game->project->rooms, last->value.id));
    if (game->project->play.hero && !is_on_display(game->project, game->project->play.start))
        bal_engine_report(findings, at_room(start, ERROR_LEVEL), _("the hero starts outside AGD’s display"));
    const GArray *positions = bal_thing_at(game->screens, game->start_screen)->positions;
    gboolean has_restart = FALSE;
    for (guint i = 0; i < positions->len; i++)
        has_restart |= bal_thing_at(positions, i)->bytes->data[POSITION_TYPE] == PLAYER;
    if (has_restart && !game->project->play.hero)
        bal_engine_report(findings, at_room(start, ERROR_LEVEL),
                          _("the project has no hero, and AGD would take this room’s restart for one"));
    if (game->bounds.width > G_MAXUINT8 || game->bounds.height >= BAL_MAX_ROOMS)
        bal_engine_report(findings, at_room(start, ERROR_LEVEL), _("the world is %dx%d rooms, too large for AGD’s map"),
                          game->bounds.width, game->bounds.height);
}

static void check_text(const Game *game, GArray *findings)
{
    for (guint i = 0; i < game->messages->len; i++) {
        const Thing *message = bal_thing_at(game->messages, i);
        g_autofree char *words = g_strndup((const char *)message->bytes->data, message->bytes->len);
        if (*words == '"')
            bal_engine_report(findings, at_asset(message->id, ERROR_LEVEL),
                              _("a message of AGD’s cannot begin with a quote"));
        if (!g_str_is_ascii(words))
            bal_engine_report(findings, at_asset(message->id, WARNING_LEVEL),
                              _("it has a character that AGD cannot print, which ends the message there"));
        if (i == MOST_MESSAGES)
            bal_engine_report(findings, at_asset(message->id, WARNING_LEVEL), _("AGD counts only %d messages"),
                              MOST_MESSAGES);
    }
    const BalList *fonts = game->project->fonts;
    for (int i = 1; i < bal_list_length(fonts); i++)
        bal_engine_report(findings, at_asset(bal_list_at(BalFont, fonts, i)->value.id, WARNING_LEVEL),
                          _("AGD has only the first font, so this one is not written"));
    bal_for_each (BalScreenArt, screen, game->project->screens)
        bal_engine_report(findings, at_asset(screen->value.id, WARNING_LEVEL),
                          _("AGD’s file has no place for a picture, so this one is not written"));
}

void bal_agd_check(const BalProject *project, GArray *findings)
{
    if (!bal_agd_suits(project)) {
        bal_engine_report(findings, at_asset(bal_list_at(BalTileset, project->tilesets, 0)->value.id, ERROR_LEVEL),
                          _("AGD’s games have tiles of 8 pixels, on a Spectrum or in the MSX’s SCREEN 2"));
        return;
    }
    g_auto(Game) game = {0};
    bal_agd_game_make(&game, project);
    g_autoptr(BalWorld) world = bal_world_new(project);
    check_tiles(project, findings);
    check_sprites(&game, findings);
    check_types(&game, findings);
    for (guint i = 0; i < game.screens->len; i++)
        check_screen(&game, bal_thing_at(game.screens, i), (int)i, findings);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        check_room(&game, world, number, findings);
    check_map(&game, findings);
    check_text(&game, findings);
}
