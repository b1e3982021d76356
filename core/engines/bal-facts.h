/* What the engines' rules and writers ask of a project. */
#pragma once

#include "bal-project.h"

/* A number that the importer gave bal_report_set_fact(). `master` may be NULL. */
static inline int bal_master_get_fact(const BalMaster *master, const char *name, int fallback)
{
    enum { MOST = 100 * 1000 * 1000 };
    const char *text = master ? bal_entries_get(master->options, name) : NULL;
    gint64 number = 0;
    return text && g_ascii_string_to_signed(text, 10, -MOST, MOST, &number, NULL) ? (int)number : fallback;
}

/* Engines hold a patrol as the place where it starts and this one. */
static inline BalPoint bal_object_get_far_end(const BalObject *object)
{
    BalPoint at = object->at;
    if (object->motion == BAL_MOTION_STILL)
        return at;
    return (BalPoint){at.x == object->least.x  ? object->most.x
                      : at.x == object->most.x ? object->least.x
                                               : at.x,
                      at.y == object->least.y  ? object->most.y
                      : at.y == object->most.y ? object->least.y
                                               : at.y};
}

static inline gboolean bal_object_starts_midway(const BalObject *object)
{
    BalPoint at = object->at;
    return object->motion == BAL_MOTION_PATROL &&
           ((at.x != object->least.x && at.x != object->most.x) || (at.y != object->least.y && at.y != object->most.y));
}
