/* What an import of MK1's files tells core/engines/mk1. A sprite's origin is 0 for the hero, or its enemy's number. */
#pragma once

#include "bal-import-options.h"

#define BAL_MK1_ENGINE "mk1"

#define BAL_MK1_FACT_MAP "map"               /* whether it was taken */
#define BAL_MK1_FACT_FIRST_ID "map_first_id" /* the map's number for tile 0 */
#define BAL_MK1_FACT_PACKED "packed"         /* absent where nothing says */
#define BAL_MK1_FACT_SLOTS "slots"           /* for a room's enemies; absent without an .ene */
#define BAL_MK1_FACT_TILES "drawn_tiles"     /* how many have pictures */
#define BAL_MK1_FACT_BEHAVIOURS "behaviours" /* and how many have these */
#define BAL_MK1_FACT_SPRITES "sprites"       /* whether each was taken */
#define BAL_MK1_FACT_START "start"
#define BAL_MK1_FACT_VIEWPORT "viewport"

/* A type's origin is its enemy's number, or this more than its hotspot's. */
enum { BAL_MK1_HOTSPOT_ORIGIN = 256 };

static inline void bal_mk1_report_map(BalImportReport *report, const BalImportOptions *options)
{
    report->engine = BAL_MK1_ENGINE;
    bal_report_set_fact(report, BAL_MK1_FACT_MAP, TRUE);
    bal_report_set_fact(report, BAL_MK1_FACT_FIRST_ID, options->first_id);
}
