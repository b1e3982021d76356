#include "bal-hero.h"

enum { FASTEST_FALL = 8 };

typedef struct {
    BalHero *hero;
    const BalMaze *maze;
    const BalPlay *play;
    guint keys;
} Step;

static gboolean touches(const Step *step, const BalHero *hero, BalRect box, int bit)
{
    return bal_properties_have(bal_maze_touch(step->maze, hero->room, box), bit);
}

static BalRect leading_edge(const BalHero *hero, BalDirection direction)
{
    BalRect edge = bal_hero_get_box(hero);
    edge.x += direction == BAL_RIGHT ? edge.width - 1 : 0;
    edge.y += direction == BAL_DOWN ? edge.height - 1 : 0;
    *(direction <= BAL_RIGHT ? &edge.width : &edge.height) = 1;
    return edge;
}

/* The part of the hero that holds on to a ladder. */
static BalRect spine(const BalHero *hero)
{
    return (BalRect){hero->at.x + hero->size.x / 2 - 1, hero->at.y, 2, hero->size.y};
}

static gboolean is_on_ladder(const Step *step, const BalHero *hero)
{
    return touches(step, hero, spine(hero), BAL_PROPERTY_LADDER);
}

/* Platforms, and the tops of ladders, only stop feet that are just coming down on to them. */
static gboolean lands(const Step *step, const BalHero *moved)
{
    BalRect feet = leading_edge(moved, BAL_DOWN);
    if (step->play->style != BAL_STYLE_PLATFORMS || feet.y & ((1 << step->maze->shift) - 1))
        return FALSE;
    if (is_on_ladder(step, moved) && step->keys & BAL_KEY(BAL_DOWN) &&
        touches(step, moved, bal_rect_intersect(spine(moved), feet), BAL_PROPERTY_LADDER))
        return FALSE;
    return touches(step, moved, feet, BAL_PROPERTY_PLATFORM) ||
           (touches(step, moved, feet, BAL_PROPERTY_LADDER) &&
            !touches(step, moved, (BalRect){feet.x, feet.y - 1, feet.width, 1}, BAL_PROPERTY_LADDER));
}

/* Moves `hero` by a pixel, or returns FALSE and leaves it. */
static gboolean advance(const Step *step, BalHero *hero, BalDirection direction)
{
    BalPoint last = step->maze->last;
    BalHero moved = *hero;
    moved.at = bal_point_step(hero->at, direction);
    const gboolean leaves[] = {(moved.at.x < 0), (moved.at.x > last.x), (moved.at.y < 0), (moved.at.y > last.y)};
    if (leaves[direction]) {
        const int entries[] = {last.x, 0, last.y, 0};
        moved.room = bal_world_exit(step->maze->world, hero->room, direction);
        moved.has_crossed = TRUE;
        *(direction <= BAL_RIGHT ? &moved.at.x : &moved.at.y) = entries[direction];
        if (moved.room == BAL_NO_ROOM || touches(step, &moved, bal_hero_get_box(&moved), BAL_PROPERTY_SOLID))
            return FALSE;
    } else if (touches(step, &moved, leading_edge(&moved, direction), BAL_PROPERTY_SOLID) ||
               (direction == BAL_DOWN && lands(step, &moved))) {
        return FALSE;
    }
    *hero = moved;
    return TRUE;
}

static gboolean can_advance(const Step *step, BalHero hero, BalDirection direction)
{
    return advance(step, &hero, direction);
}

static gboolean travel(const Step *step, BalDirection direction, int pixels)
{
    while (pixels > 0 && advance(step, step->hero, direction))
        pixels--;
    return pixels == 0;
}

/* A hero as wide as a gap would otherwise have to hit it to the pixel. */
static gboolean slide_to_gap(const Step *step, BalDirection direction)
{
    BalDirection side = direction <= BAL_RIGHT ? BAL_UP : BAL_LEFT;
    int reach = (direction <= BAL_RIGHT ? step->hero->size.y : step->hero->size.x) / 2;
    BalHero scouts[] = {*step->hero, *step->hero};
    for (int distance = 0; distance < reach; distance++)
        for (int i = 0; i < 2; i++)
            if (advance(step, &scouts[i], side + i) && scouts[i].room == step->hero->room &&
                can_advance(step, scouts[i], direction))
                return advance(step, step->hero, side + i);
    return FALSE;
}

/* `first` is left or up, and names an axis. */
static void walk(const Step *step, BalDirection first, gboolean slides)
{
    guint both = BAL_KEY(first) | BAL_KEY(first + 1);
    if ((step->keys & both) == 0 || (step->keys & both) == both)
        return;

    BalDirection direction = step->keys & BAL_KEY(first) ? first : first + 1;
    step->hero->facing = direction;
    for (int pixel = 0; pixel < step->play->speed; pixel++)
        if (!advance(step, step->hero, direction) && slides)
            slide_to_gap(step, direction);
}

/* How far a jump falls in a number of steps from its top. Rising is the same, backwards. */
static int drop_after(const BalPlay *play, int steps)
{
    return play->jump_height * steps * steps / (play->jump_steps * play->jump_steps);
}

int bal_play_get_rise(const BalPlay *play, int rising)
{
    return drop_after(play, rising) - drop_after(play, rising - 1);
}

int bal_play_get_fall(const BalPlay *play, int falling)
{
    int pixels = play->jump_height > 0 ? bal_play_get_rise(play, falling) : falling;
    return CLAMP(pixels, 1, FASTEST_FALL);
}

static void rise(const Step *step)
{
    BalHero *hero = step->hero;
    int pixels = bal_play_get_rise(step->play, hero->rising);
    hero->rising = travel(step, BAL_UP, pixels) ? hero->rising - 1 : 0;
}

static void fall(const Step *step)
{
    BalHero *hero = step->hero;
    hero->falling = MIN(hero->falling + 1, BAL_MOST_FALLING);
    if (!travel(step, BAL_DOWN, bal_play_get_fall(step->play, hero->falling)))
        hero->falling = 0;
}

static void climb(const Step *step, BalDirection direction)
{
    BalHero *hero = step->hero;
    hero->rising = hero->falling = 0;
    hero->facing = direction;
    for (int pixel = 0; pixel < step->play->speed && (direction == BAL_DOWN || is_on_ladder(step, hero)); pixel++)
        if (!advance(step, hero, direction))
            slide_to_gap(step, direction);
}

static void step_on_platforms(const Step *step)
{
    BalHero *hero = step->hero;
    walk(step, BAL_LEFT, FALSE);

    gboolean holds_on = is_on_ladder(step, hero);
    BalRect below = {spine(hero).x, hero->at.y + hero->size.y, spine(hero).width, 1};
    if (holds_on && step->keys & BAL_KEY(BAL_UP)) {
        climb(step, BAL_UP);
        return;
    }
    if (step->keys & BAL_KEY(BAL_DOWN) && (holds_on || touches(step, hero, below, BAL_PROPERTY_LADDER))) {
        climb(step, BAL_DOWN);
        return;
    }

    gboolean is_supported = hero->rising == 0 && (holds_on || !can_advance(step, *hero, BAL_DOWN));
    if (is_supported) {
        hero->falling = 0;
        hero->rising = step->keys & BAL_KEY_JUMP ? step->play->jump_steps : 0;
    }
    if (hero->rising > 0)
        rise(step);
    else if (!is_supported)
        fall(step);
}

gboolean bal_hero_is_at_rest(const BalHero *hero, const BalMaze *maze)
{
    const Step step = {NULL, maze, &maze->project->play, 0};
    return step.play->style != BAL_STYLE_PLATFORMS ||
           (hero->rising == 0 && (is_on_ladder(&step, hero) || !can_advance(&step, *hero, BAL_DOWN)));
}

void bal_hero_step(BalHero *hero, const BalMaze *maze, guint keys)
{
    const Step step = {hero, maze, &maze->project->play, keys};
    BalPoint before = hero->at;
    hero->has_crossed = FALSE;
    if (step.play->style == BAL_STYLE_PLATFORMS) {
        step_on_platforms(&step);
    } else {
        walk(&step, BAL_UP, !(keys & (BAL_KEY(BAL_LEFT) | BAL_KEY(BAL_RIGHT))));
        walk(&step, BAL_LEFT, !(keys & (BAL_KEY(BAL_UP) | BAL_KEY(BAL_DOWN))));
    }
    hero->strides += keys & ~BAL_KEY_JUMP && !bal_point_equal(hero->at, before);
}
