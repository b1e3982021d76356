#include "bal-room-surface.h"

cairo_surface_t *bal_surface_from_room(const BalProject *project, const BalRoom *room, BalLook look)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    return bal_surface_from_screen(screen, bal_play_area_get_rect(&project->area), look);
}

cairo_surface_t *bal_room_surface_get(BalRoomSurface *kept, const BalProject *project, const BalRoom *room,
                                      BalLook look)
{
    if (!kept->project || kept->look != look || !bal_rooms_look_alike(kept->project, kept->room, project, room)) {
        bal_room_surface_clear(kept);
        *kept = (BalRoomSurface){bal_value_ref(project), room, look, bal_surface_from_room(project, room, look)};
    }
    return kept->surface;
}

void bal_room_surface_clear(BalRoomSurface *kept)
{
    bal_value_set(&kept->project, NULL);
    g_clear_pointer(&kept->surface, cairo_surface_destroy);
}
