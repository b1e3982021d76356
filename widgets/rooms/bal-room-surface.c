#include "bal-room-surface.h"

cairo_surface_t *bal_surface_from_room(const BalProject *project, const BalRoom *room, BalLook look)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    return bal_surface_from_screen(screen, bal_play_area_get_rect(&project->area), look);
}

gboolean bal_shown_room_set(BalShownRoom *shown, const BalProject *project, const BalRoom *room)
{
    gboolean differs = !shown->project || !bal_rooms_look_alike(shown->project, shown->room, project, room);
    bal_value_set(&shown->project, project);
    shown->room = room;
    return differs;
}

void bal_shown_room_clear(BalShownRoom *shown)
{
    bal_value_set(&shown->project, NULL);
}

cairo_surface_t *bal_room_surface_get(BalRoomSurface *kept, const BalProject *project, const BalRoom *room,
                                      BalLook look)
{
    if (bal_shown_room_set(&kept->shown, project, room) || kept->look != look) {
        cairo_surface_destroy(kept->surface);
        kept->surface = bal_surface_from_room(project, room, look);
        kept->look = look;
    }
    return kept->surface;
}

void bal_room_surface_clear(BalRoomSurface *kept)
{
    bal_shown_room_clear(&kept->shown);
    g_clear_pointer(&kept->surface, cairo_surface_destroy);
}
