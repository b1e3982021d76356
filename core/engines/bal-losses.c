#include "bal-losses.h"

#include <glib/gi18n.h>

static gboolean has_other_details(const BalRoom *was, const BalRoom *room)
{
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (!was->exits[direction] != !room->exits[direction])
            return TRUE;
    return !g_str_equal(was->title, room->title) || !was->overrides != !room->overrides ||
           bal_list_length(was->graphics) != bal_list_length(room->graphics) ||
           was->background.kind != room->background.kind || was->background.paper != room->background.paper;
}

BalLosses bal_find_losses(const BalWriting *writing)
{
    const BalProject *project = writing->project;
    const BalProject *read = writing->read;
    BalLosses losses = 0;
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        if (has_other_details(bal_project_get_room(read, MIN(number, bal_project_count_rooms(read) - 1)),
                              bal_project_get_room(project, number)))
            losses |= BAL_LOSES_ROOM_DETAILS;
    bal_for_each (BalSprite, sprite, project->sprites)
        if (bal_list_length(project->sprites) > bal_list_length(read->sprites) &&
            bal_master_find_origin(project->master, sprite->value.id) == BAL_NO_ORIGIN)
            losses |= BAL_LOSES_SPRITES;
    if (bal_list_length(project->screens) + bal_list_length(project->fonts) + bal_list_length(project->texts) > 0)
        losses |= BAL_LOSES_SCREENS_AND_TEXT;
    return losses;
}

BalLosses bal_compare_tiles(const BalTile *was, const BalTile *tile)
{
    if (!was)
        return BAL_LOSES_TILE_PICTURES;
    return (bal_value_equal(was->picture, tile->picture) ? 0 : BAL_LOSES_TILE_PICTURES) |
           (was->properties == tile->properties ? 0 : BAL_LOSES_TILE_PROPERTIES) |
           (!was->animation == !tile->animation ? 0 : BAL_LOSES_ANIMATIONS);
}

BalLosses bal_compare_starts(const BalProject *read, const BalProject *project)
{
    return bal_point_equal(read->play.start, project->play.start) &&
                   bal_list_index(read->rooms, read->start_room) == bal_list_index(project->rooms, project->start_room)
               ? 0
               : BAL_LOSES_START;
}

void bal_note_losses(BalWriting *writing, BalLosses losses)
{
    /* By bit. */
    static const char *const notes[] = {
        N_("new or redrawn tiles have no place in its files, and stay only in the project"),
        N_("changes to tiles' properties have no place in its files, and stay only in the project"),
        N_("changes to tiles' animations have no place in its files, and stay only in the project"),
        N_("new or redrawn sprites have no place in its files, and stay only in the project"),
        N_("changes to objects have no place in its files, and stay only in the project"),
        N_("changes to some fields of objects have no place in its files, and stay only in the project"),
        N_("objects' speeds, their chasing and where doors lead have no place in its files, and stay only in the "
           "project"),
        N_("the start has no place in its files, and stays only in the project"),
        N_("rooms' titles, backgrounds, exits, large graphics and cells' own properties have no place in its files, "
           "and stay only in the project"),
        N_("screens, fonts and texts have no place in its files, and stay only in the project"),
    };
    for (gsize bit = 0; bit < G_N_ELEMENTS(notes); bit++)
        if (losses >> bit & 1)
            bal_writing_note(writing, "%s", _(notes[bit]));
}
