#include "bal-transition.h"

#include "bal-world.h"

int bal_transition_count_steps(BalTransition transition, const BalPlayArea *area)
{
    if (transition.fades)
        return 2 * BAL_FADE_STEPS;
    return transition.direction == BAL_LEFT || transition.direction == BAL_RIGHT ? area->width : area->height;
}

/* Draws a room, `offset` character cells from its place. */
static void draw_at(BalScreen *screen, const BalPicture *picture, BalRect area, BalPoint offset)
{
    const BalBlit blit = {.picture = picture, .with_colours = TRUE};
    screen->video->blit(screen->memory, &blit, area.x + offset.x, area.y + offset.y, area);
}

BalScreen *bal_transition_show(BalTransition transition, const BalPlayArea *area, const BalScreen *from,
                               const BalScreen *to, int step)
{
    BalRect rect = bal_play_area_get_rect(area);
    BalScreen *screen = bal_screen_copy(from);
    g_autoptr(BalPicture) leaving = bal_screen_grab(from, rect);
    g_autoptr(BalPicture) entering = bal_screen_grab(to, rect);
    if (transition.fades) {
        BalPicture *seen = step <= BAL_FADE_STEPS ? leaving : entering;
        screen->video->fade(seen, BAL_FADE_STEPS - ABS(step - BAL_FADE_STEPS));
        draw_at(screen, seen, rect, (BalPoint){0, 0});
        return screen;
    }

    BalPoint way = bal_point_step((BalPoint){0, 0}, transition.direction);
    int moved = step * area->tile_size / BAL_CHAR_SIZE;
    draw_at(screen, leaving, rect, (BalPoint){-way.x * moved, -way.y * moved});
    draw_at(screen, entering, rect, (BalPoint){way.x * (rect.width - moved), way.y * (rect.height - moved)});
    return screen;
}
