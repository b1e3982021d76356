/* What befalls the hero where a step has left it. The walk test and the search for a way through both ask here. */
#pragma once

#include "bal-hero.h"

/* Corners of boxes are seldom drawn on, so a graze of a few pixels does no harm. */
enum { BAL_GRAZE = 3, BAL_STEPS_TO_CRUMBLE = 12 };

/* At rest, in a place that bal_maze_settle() has given. */
BalHero bal_hero_at(const BalMaze *maze, BalSpot spot);

/* The part that is hurt, and that takes things. */
static inline BalRect bal_hero_get_body(const BalHero *hero)
{
    return bal_rect_grow(bal_hero_get_box(hero), -BAL_GRAZE);
}

gboolean bal_hero_is_on_deadly_tile(const BalHero *hero, const BalMaze *maze);

/* A lock is touched from the next pixel, even at a corner, and anything else with the body. The room is not compared.
 */
gboolean bal_hero_touches_thing(const BalHero *hero, const BalThing *thing);

/* The cells that it wears away: on platforms those that it stands on, and from above all that it touches. */
BalRect bal_hero_find_footing(const BalHero *hero, const BalMaze *maze);

/* Whether a step within one room has brought it on to a door, or else a teleport, from off any; and where that leads.
 */
gboolean bal_hero_departs(const BalHero *before, const BalHero *after, const BalMaze *maze, BalSpot *arrival);

/* Where a door leads, or the teleport in a cell: the next such tile by room number and then by rows, passing over those
 * that touch this one. FALSE for nowhere. */
gboolean bal_maze_follow_door(const BalMaze *maze, const BalObject *door, BalSpot *arrival);
gboolean bal_maze_follow_teleport(const BalMaze *maze, int room, BalPoint cell, BalSpot *arrival);
