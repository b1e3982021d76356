/* Points and rectangles of whole cells. */
#pragma once

#include <glib.h>

typedef struct {
    int x, y;
} BalPoint;

typedef struct {
    int x, y, width, height;
} BalRect;

static inline gboolean bal_point_equal(BalPoint a, BalPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Rounds down below zero too. */
static inline int bal_floor_divide(int number, int divisor)
{
    return number / divisor - (number % divisor < 0);
}

/* For a number that is not negative. */
static inline int bal_divide_up(int number, int divisor)
{
    return (number + divisor - 1) / divisor;
}

/* The cell that holds a point, where cells are `side` long. */
static inline BalPoint bal_point_to_cell(BalPoint point, int side)
{
    return (BalPoint){bal_floor_divide(point.x, side), bal_floor_divide(point.y, side)};
}

/* Cell `step` of the straight line that takes bal_line_steps() steps from `from` to `to`. */
static inline int bal_line_steps(BalPoint from, BalPoint to)
{
    return MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

static inline BalPoint bal_line_cell(BalPoint from, BalPoint to, int step)
{
    int steps = MAX(bal_line_steps(from, to), 1);
    return (BalPoint){from.x + bal_floor_divide(2 * (to.x - from.x) * step + steps, 2 * steps),
                      from.y + bal_floor_divide(2 * (to.y - from.y) * step + steps, 2 * steps)};
}

/* The smallest rectangle that holds both cells. */
static inline BalRect bal_rect_between(BalPoint a, BalPoint b)
{
    return (BalRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline gboolean bal_rect_contains(BalRect rect, BalPoint point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

/* All zeros where they do not meet. */
static inline BalRect bal_rect_intersect(BalRect a, BalRect b)
{
    BalRect both = {.x = MAX(a.x, b.x), .y = MAX(a.y, b.y)};
    both.width = MIN(a.x + a.width, b.x + b.width) - both.x;
    both.height = MIN(a.y + a.height, b.y + b.height) - both.y;
    return both.width > 0 && both.height > 0 ? both : (BalRect){0};
}

static inline gboolean bal_rect_equal(BalRect a, BalRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Larger by `margin` on every side. */
static inline BalRect bal_rect_grow(BalRect rect, int margin)
{
    return (BalRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline BalRect bal_rect_scale(BalRect rect, int factor)
{
    return (BalRect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}
