#include "bal-hero.h"

typedef struct {
    BalHero *hero;
    const BalMaze *maze;
    const BalPlay *play;
    guint keys;
} Step;

static gboolean touches(const Step *step, const BalHero *hero, BalRect box, guint property)
{
    return bal_maze_has(step->maze, hero->room, box, property);
}

/* What lies from `near` to `far` pixels beyond one side; 0 is the hero's own outermost line. */
static inline BalRect look_beyond(const BalHero *hero, BalDirection direction, int near, int far)
{
    BalPoint at = hero->at;
    BalPoint size = hero->size;
    switch (direction) {
    case BAL_LEFT:
        return (BalRect){at.x - far, at.y, far - near + 1, size.y};
    case BAL_RIGHT:
        return (BalRect){at.x + size.x - 1 + near, at.y, far - near + 1, size.y};
    case BAL_UP:
        return (BalRect){at.x, at.y - far, size.x, far - near + 1};
    default:
        return (BalRect){at.x, at.y + size.y - 1 + near, size.x, far - near + 1};
    }
}

static BalRect leading_edge(const BalHero *hero, BalDirection direction)
{
    return look_beyond(hero, direction, 0, 0);
}

/* Whether so many pixels that way hold nothing that could stop the hero. The search takes millions of steps, nearly all
 * through open air, and this spares it going pixel by pixel. */
static inline gboolean is_clear(const Step *step, BalDirection direction, int pixels)
{
    const BalHero *hero = step->hero;
    const int space[] = {hero->at.x, step->maze->last.x - hero->at.x, hero->at.y, step->maze->last.y - hero->at.y};
    guint obstacles = BAL_MAZE_SOLID | (direction == BAL_DOWN ? BAL_MAZE_PLATFORM | BAL_MAZE_LADDER : 0);
    return pixels <= space[direction] &&
           !(bal_maze_sum(step->maze, hero->room, look_beyond(hero, direction, 1, pixels)) & obstacles);
}

/* The part of the hero that holds on to a ladder. */
static BalRect spine(const BalHero *hero)
{
    return (BalRect){hero->at.x + hero->size.x / 2 - 1, hero->at.y, 2, hero->size.y};
}

static gboolean is_on_ladder(const Step *step, const BalHero *hero)
{
    return touches(step, hero, spine(hero), BAL_MAZE_LADDER);
}

/* Platforms, and the tops of ladders, only stop feet that are just coming down on to them. */
static gboolean lands(const Step *step, const BalHero *moved)
{
    BalRect feet = leading_edge(moved, BAL_DOWN);
    if (step->play->style != BAL_STYLE_PLATFORMS || feet.y & ((1 << step->maze->shift) - 1))
        return FALSE;
    if (is_on_ladder(step, moved) && step->keys & BAL_KEY(BAL_DOWN) &&
        touches(step, moved, bal_rect_intersect(spine(moved), feet), BAL_MAZE_LADDER))
        return FALSE;
    return touches(step, moved, feet, BAL_MAZE_PLATFORM) ||
           (touches(step, moved, feet, BAL_MAZE_LADDER) &&
            !touches(step, moved, (BalRect){feet.x, feet.y - 1, feet.width, 1}, BAL_MAZE_LADDER));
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
        if (moved.room == BAL_NO_ROOM || touches(step, &moved, bal_hero_get_box(&moved), BAL_MAZE_SOLID))
            return FALSE;
    } else if (touches(step, &moved, leading_edge(&moved, direction), BAL_MAZE_SOLID) ||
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

static inline gboolean glide(const Step *step, BalDirection direction, int pixels)
{
    if (!is_clear(step, direction, pixels))
        return FALSE;
    step->hero->at.x += direction == BAL_LEFT ? -pixels : direction == BAL_RIGHT ? pixels : 0;
    step->hero->at.y += direction == BAL_UP ? -pixels : direction == BAL_DOWN ? pixels : 0;
    return TRUE;
}

static gboolean travel(const Step *step, BalDirection direction, int pixels)
{
    if (glide(step, direction, pixels))
        return TRUE;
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
    if (glide(step, direction, step->play->speed))
        return;
    for (int pixel = 0; pixel < step->play->speed; pixel++)
        if (!advance(step, step->hero, direction) && slides)
            slide_to_gap(step, direction);
}

static void rise(const Step *step)
{
    BalHero *hero = step->hero;
    int pixels = step->maze->rises[hero->rising];
    hero->rising = travel(step, BAL_UP, pixels) ? hero->rising - 1 : 0;
}

static void fall(const Step *step)
{
    BalHero *hero = step->hero;
    hero->falling = MIN(hero->falling + 1, BAL_MOST_FALLING);
    if (!travel(step, BAL_DOWN, step->maze->falls[hero->falling]))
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
    if (step->keys & BAL_KEY(BAL_DOWN) && (holds_on || touches(step, hero, below, BAL_MAZE_LADDER))) {
        climb(step, BAL_DOWN);
        return;
    }

    gboolean is_supported =
        hero->rising == 0 && (holds_on || (!is_clear(step, BAL_DOWN, 1) && !can_advance(step, *hero, BAL_DOWN)));
    if (is_supported) {
        hero->falling = 0;
        hero->rising = step->keys & BAL_KEY_JUMP ? step->play->jump_steps : 0;
    }
    if (hero->rising > 0)
        rise(step);
    else if (!is_supported)
        fall(step);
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
