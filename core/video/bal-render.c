#include "bal-render.h"

#include <string.h>

BalPicture *bal_background_get_picture(const BalProject *project, const BalBackground *background)
{
    switch (background->kind) {
    case BAL_BACKGROUND_PLAIN: {
        BalPicture *blank = bal_picture_new(project->machine, 1, 1);
        bal_video_for(project->machine)->set_colours(blank, background->ink, background->paper);
        return blank;
    }
    case BAL_BACKGROUND_TILE:
        return bal_value_ref(bal_project_find_tile(project, background->source)->picture);
    case BAL_BACKGROUND_PICTURE: {
        const BalBackdrop *backdrop = bal_list_find(project->backdrops, background->source);
        return bal_value_ref(backdrop->picture);
    }
    case BAL_BACKGROUND_NONE:
    default:
        return NULL;
    }
}

void bal_draw_layout(BalScreen *screen, const BalLayout *layout, const BalTileset *tileset, int column, int row)
{
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++) {
            const BalTile *tile = bal_tileset_get_tile(tileset, bal_layout_get(layout, x, y));
            if (!tile)
                continue;
            const BalBlit blit = {.picture = tile->picture, .mode = BAL_DRAW_LD, .with_colours = TRUE};
            bal_screen_blit(screen, &blit, column + x * tile->picture->columns, row + y * tile->picture->rows);
        }
}

void bal_draw_room(BalScreen *screen, const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalPicture) background = bal_background_get_picture(project, &room->background);
    if (background)
        bal_screen_fill(screen, background, bal_play_area_get_rect(&project->area));
    bal_draw_layout(screen, bal_project_get_layout(project, room), bal_project_get_tileset(project, room),
                    project->area.column, project->area.row);
}

BalScreen *bal_render_room(const BalProject *project, const BalRoom *room)
{
    BalScreen *screen = bal_screen_new(project->machine);
    bal_draw_room(screen, project, room);
    return screen;
}

gboolean bal_rooms_look_alike(const BalProject *project, const BalRoom *room, const BalProject *other_project,
                              const BalRoom *other_room)
{
    return project->tilesets == other_project->tilesets && project->backdrops == other_project->backdrops &&
           room->tileset == other_room->tileset &&
           memcmp(&room->background, &other_room->background, sizeof room->background) == 0 &&
           bal_project_get_layout(project, room) == bal_project_get_layout(other_project, other_room);
}
