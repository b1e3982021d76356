#include "bal-render.h"

#include "bal-error.h"
#include "bal-scenery.h"
#include "bal-tile-objects.h"
#include "bal-world.h"

#include <glib/gi18n.h>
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
    case BAL_BACKGROUND_PICTURE:
        return bal_value_ref(bal_project_find_picture(project, background->source));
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

BalPicture *bal_tile_get_shadow(const BalTile *tile, const BalTileset *tileset)
{
    if (tile->shadow != BAL_NO_ID)
        return bal_value_ref(((const BalTile *)bal_list_find(tileset->tiles, tile->shadow))->picture);
    BalPicture *dimmed = bal_value_copy(tile->picture);
    const BalVideo *video = bal_video_for(dimmed->machine);
    if (video->dim)
        video->dim(dimmed);
    return dimmed;
}

BalPicture *bal_tile_get_shade(const BalTile *tile, const BalTileset *tileset, BalShade shade)
{
    g_autoptr(BalPicture) shadow = bal_tile_get_shadow(tile, tileset);
    return bal_picture_crop(shadow, bal_shade_get_rect(shade, shadow->columns * BAL_CHAR_SIZE));
}

static void visit_shadows(const BalProject *project, const BalRoom *room, BalSceneryVisitor visit, gpointer data)
{
    g_autoptr(BalLayout) layout = bal_room_get_cells(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    gboolean dims = bal_video_for(project->machine)->dim != NULL;
    int chars = project->area.tile_size / BAL_CHAR_SIZE;
    for (int i = 0; i < layout->width * layout->height; i++)
        for (BalShade shade = 0; shade < BAL_SHADE_COUNT; shade++) {
            BalPoint cell = {i % layout->width, i / layout->width};
            const BalTile *tile = bal_tileset_get_tile(tileset, layout->cells[i]);
            if (!bal_layout_is_shaded(layout, tileset, cell, shade) || (!dims && tile->shadow == BAL_NO_ID))
                continue;
            g_autoptr(BalPicture) picture = bal_tile_get_shade(tile, tileset, shade);
            BalRect part = bal_shade_get_rect(shade, project->area.tile_size);
            visit(picture, (BalPoint){cell.x * chars + part.x, cell.y * chars + part.y}, TRUE, data);
        }
}

BalPicture *bal_graphic_cut_to_area(const BalGraphic *graphic, const BalProject *project, BalPoint *at)
{
    BalRect area = bal_play_area_get_rect(&project->area);
    BalRect seen = bal_rect_intersect(bal_graphic_get_rect(graphic, project), (BalRect){0, 0, area.width, area.height});
    if (seen.width == 0)
        return NULL;
    *at = (BalPoint){seen.x, seen.y};
    BalRect part = {seen.x - graphic->at.x, seen.y - graphic->at.y, seen.width, seen.height};
    return bal_picture_crop(bal_project_find_picture(project, graphic->source), part);
}

void bal_room_visit_graphics(const BalProject *project, const BalRoom *room, BalSceneryVisitor visit, gpointer data)
{
    bal_for_each (BalGraphic, graphic, room->graphics) {
        BalPoint at = {0};
        g_autoptr(BalPicture) picture = bal_graphic_cut_to_area(graphic, project, &at);
        if (picture)
            visit(picture, at, FALSE, data);
    }
}

void bal_room_visit_scenery(const BalProject *project, const BalRoom *room, BalSceneryVisitor visit, gpointer data)
{
    if (project->techniques.casts_shadows)
        visit_shadows(project, room, visit, data);
    bal_room_visit_graphics(project, room, visit, data);
}

typedef struct {
    BalScreen *screen;
    BalRect area;
} Canvas;

static void draw_scenery(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    const Canvas *canvas = data;
    bal_screen_blit(canvas->screen, &(BalBlit){.picture = picture, .with_colours = TRUE}, canvas->area.x + at.x,
                    canvas->area.y + at.y);
}

void bal_draw_room(BalScreen *screen, const BalProject *project, const BalRoom *room)
{
    g_return_if_fail(bal_project_get_layout(project, room) && bal_project_get_tileset(project, room));
    g_autoptr(BalLayout) layout = bal_room_get_cells(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    BalRect area = bal_play_area_get_rect(&project->area);
    g_autoptr(BalPicture) background = bal_background_get_picture(project, &room->background);
    if (background)
        bal_screen_fill(screen, background, area);
    bal_draw_layout(screen, layout, tileset, area.x, area.y);
    bal_room_visit_scenery(project, room, draw_scenery, &(Canvas){screen, area});
}

BalScreen *bal_render_room(const BalProject *project, const BalRoom *room)
{
    BalScreen *screen = bal_screen_new(project->machine);
    bal_draw_room(screen, project, room);
    return screen;
}

/* Values never change, so equal addresses settle it without drawing. Equal contents at other addresses only cost a
 * redraw. */
gboolean bal_rooms_look_alike(const BalProject *project, const BalRoom *room, const BalProject *other_project,
                              const BalRoom *other_room)
{
    return project->machine == other_project->machine &&
           memcmp(&project->area, &other_project->area, sizeof project->area) == 0 &&
           project->tilesets == other_project->tilesets && project->backdrops == other_project->backdrops &&
           room->tileset == other_room->tileset && room->graphics == other_room->graphics &&
           room->objects == other_room->objects && project->object_types == other_project->object_types &&
           project->techniques.casts_shadows == other_project->techniques.casts_shadows &&
           memcmp(&room->background, &other_room->background, sizeof room->background) == 0 &&
           bal_project_get_layout(project, room) == bal_project_get_layout(other_project, other_room);
}

BalPicture *bal_render_layout(const BalLayout *layout, const BalTileset *tileset)
{
    const BalPicture *tile = bal_tileset_get_tile(tileset, 0)->picture;
    g_autoptr(BalScreen) screen = bal_screen_new(tile->machine);
    BalRect whole = bal_rect_scale((BalRect){0, 0, layout->width, layout->height}, tile->columns);
    bal_draw_layout(screen, layout, tileset, 0, 0);
    return bal_screen_grab(screen, bal_rect_intersect(whole, bal_screen_get_rect(screen)));
}

BalImage *bal_render_world(const BalProject *project, GError **error)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    BalRect area = bal_play_area_get_rect(&project->area);
    int width = bounds.width * area.width * BAL_CHAR_SIZE;
    int height = bounds.height * area.height * BAL_CHAR_SIZE;
    if ((gint64)width * height > (gint64)BAL_MAX_IMAGE_SIDE * BAL_MAX_IMAGE_SIDE) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a picture of %dx%d pixels is larger than the limit of %dx%d"),
                    width, height, BAL_MAX_IMAGE_SIDE, BAL_MAX_IMAGE_SIDE);
        return NULL;
    }

    BalImage *map = bal_image_new(width, height);
    bal_for_each (BalRoom, room, project->rooms) {
        g_autoptr(BalScreen) screen = bal_render_room(project, room);
        g_autoptr(BalImage) image = bal_screen_to_image(screen, area, BAL_LOOK_NORMAL);
        gsize corner = (gsize)(room->place.y - bounds.y) * image->height * width +
                       (gsize)(room->place.x - bounds.x) * image->width;
        for (gsize y = 0; y < (gsize)image->height; y++)
            memcpy(&map->pixels[corner + y * width], &image->pixels[y * image->width], image->width * sizeof(guint32));
    }
    return map;
}
