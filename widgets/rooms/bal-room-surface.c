#include "bal-room-surface.h"

#include "bal-cast-edits.h"
#include "bal-sprite-draw.h"
#include "bal-tile-animation.h"

#define SPRITE_ALPHA 0.75

static gboolean draw_sprites(BalScreen *screen, const BalProject *project, const BalRoom *room)
{
    BalRect area = bal_rect_scale(bal_play_area_get_rect(&project->area), BAL_CHAR_SIZE);
    gboolean has_drawn = FALSE;
    bal_for_each (BalObject, object, room->objects) {
        const BalSprite *sprite = bal_project_get_object_sprite(project, object);
        if (sprite)
            bal_draw_sprite(screen, sprite, bal_sprite_choose_frame(sprite, BAL_RIGHT, 0),
                            (BalPoint){area.x + object->at.x, area.y + object->at.y});
        has_drawn |= sprite != NULL;
    }
    return has_drawn;
}

cairo_surface_t *bal_surface_from_room(const BalProject *project, const BalRoom *room, BalRoomPose pose)
{
    BalRect area = bal_play_area_get_rect(&project->area);
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    bal_draw_room_at_step(screen, project, room, pose.steps);
    cairo_surface_t *surface = bal_surface_from_screen(screen, area, pose.look);
    if (pose.shows_sprites && draw_sprites(screen, project, room)) {
        g_autoptr(cairo_surface_t) peopled = bal_surface_from_screen(screen, area, pose.look);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        bal_cairo_paint_surface(cr, peopled, 0, 0, 1, SPRITE_ALPHA);
    }
    return surface;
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
                                      BalRoomPose pose)
{
    gboolean has_new_sprites =
        pose.shows_sprites && kept->shown.project && kept->shown.project->sprites != project->sprites;
    if (bal_shown_room_set(&kept->shown, project, room) || has_new_sprites ||
        memcmp(&kept->pose, &pose, sizeof pose) != 0) {
        cairo_surface_destroy(kept->surface);
        kept->surface = bal_surface_from_room(project, room, pose);
        kept->pose = pose;
    }
    return kept->surface;
}

void bal_room_surface_clear(BalRoomSurface *kept)
{
    bal_shown_room_clear(&kept->shown);
    g_clear_pointer(&kept->surface, cairo_surface_destroy);
}
