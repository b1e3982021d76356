/* What the checks share. Each looks at one room. */
#pragma once

#include "bal-finding.h"
#include "bal-reach.h"

typedef struct {
    const BalProject *project;
    const BalReach *reach;
    const BalRoom *room;
    int number;
    GArray *findings;
    GHashTable *piece_counts; /* a BalPieceCount for each sprite that has been met so far */
} BalSurvey;

/* Takes `message`. The result is valid until the next report. */
BalFinding *bal_survey_report(const BalSurvey *survey, int warning, BalRect cells, char *message);

void bal_find_objects_in_walls(const BalSurvey *survey);
void bal_find_fields_out_of_range(const BalSurvey *survey);
void bal_find_crowded_rooms(const BalSurvey *survey);
void bal_find_too_many_sprites(const BalSurvey *survey);
void bal_find_unprintable_title(const BalSurvey *survey);

/* These look at the whole project, and are called once. */
void bal_find_faults_of_texts(const BalSurvey *survey);
void bal_find_parts_left_out_of_order(const BalSurvey *survey);
