#include "bal-clash-map.h"

#include "bal-reach.h"
#include "bal-render.h"
#include "bal-sprite-draw.h"
#include "bal-touch.h"

static gboolean is_in_reach(const BalReach *reach, int room, BalRect box)
{
    BalRect cells = bal_box_to_cells(reach->project, box);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if ((bal_reach_get_ground(reach, room, (BalPoint){x, y}) & (BAL_GROUND_REACHED | BAL_GROUND_WALL)) !=
                BAL_GROUND_REACHED)
                return FALSE;
    return TRUE;
}

static int count_wrong_pixels(const BalScreen *scenery, const BalFigure *figure, BalPoint at)
{
    g_autoptr(BalScreen) screen = bal_screen_copy(scenery);
    g_autoptr(GArray) clashes = bal_clash_draw(screen, figure, at);
    return bal_clash_add_up(clashes).total;
}

/* A sprite whose one frame is already shifted, since that takes as long as the drawing. */
static BalSprite *shift_once(const BalFigure *figure, int pixels)
{
    BalSprite *sprite = bal_value_copy(figure->sprite);
    bal_value_take(&sprite->frames, bal_list_new());
    bal_list_append(&sprite->frames, bal_frame_shift(bal_list_get(figure->sprite->frames, figure->frame), pixels));
    return sprite;
}

/* By columns, since every place in one has the same shift. */
static void map_column(BalClashMap *map, int column, const BalReach *reach, int room, const BalScreen *scenery,
                       const BalFigure *figure)
{
    const BalPlayArea *area = &reach->project->area;
    int x = column * map->step.x;
    int shift = figure->sprite ? x % BAL_CHAR_SIZE : 0;
    g_autoptr(BalSprite) shifted = figure->sprite ? shift_once(figure, shift) : NULL;
    const BalFigure drawn = {shifted, 0, figure->ink};

    for (int row = 0; row < map->rows; row++) {
        int y = row * map->step.y;
        BalPoint on_screen = {area->column * BAL_CHAR_SIZE + x - shift, area->row * BAL_CHAR_SIZE + y};
        int pixels = is_in_reach(reach, room, (BalRect){x, y, map->size.x, map->size.y})
                         ? count_wrong_pixels(scenery, &drawn, on_screen)
                         : BAL_OUT_OF_REACH;
        map->pixels[row * map->columns + column] = pixels;
        map->reached += pixels != BAL_OUT_OF_REACH;
        map->clashing += pixels > 0;
        if (pixels > map->worst) {
            map->worst = pixels;
            map->worst_at = (BalPoint){x, y};
        }
    }
}

BalClashMap *bal_clash_map_new(const BalProject *project, int room, const BalFigure *figure, gboolean by_cells)
{
    g_return_val_if_fail(bal_project_get_room(project, room), NULL);
    BalRect box = bal_project_get_room_box(project);
    BalPoint size = bal_figure_get_size(figure);
    BalPoint step = bal_figure_get_step(figure, by_cells);
    int columns = MAX(bal_floor_divide(box.width - size.x, step.x) + 1, 0);
    int rows = MAX(bal_floor_divide(box.height - size.y, step.y) + 1, 0);
    BalClashMap *map = g_malloc0(sizeof *map + sizeof *map->pixels * columns * rows);
    *map = (BalClashMap){.size = size, .step = step, .columns = columns, .rows = rows};

    g_autoptr(BalReach) reach = bal_reach_new(project, NULL);
    g_autoptr(BalScreen) scenery = bal_render_room(project, bal_project_get_room(project, room));
    for (int column = 0; column < columns; column++)
        map_column(map, column, reach, room, scenery, figure);
    return map;
}
