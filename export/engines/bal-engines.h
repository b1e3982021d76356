/* What the engines' writers offer to the tables in bal-formats.c. */
#pragma once

#include "bal-format.h"

/* A bit for each engine that has options, which they and its formats share. The next is in msx/bal-msx-graphics.h. */
#define BAL_USES_COURSE ((BalUses)(BAL_USES_ENGINE << 0))
#define BAL_USES_MK1 ((BalUses)(BAL_USES_ENGINE << 1))

extern const BalOption bal_course_ignore_option;

/* The course's preset, and its tables of rooms and backgrounds. */
gboolean bal_add_course_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error);
void bal_add_course_map(const BalProject *project, GPtrArray *units, GPtrArray *notes);

extern const BalFormat bal_mk1_format, bal_mk1_unpacked_format;
extern const BalOption bal_mk1_lock_option;
