#include "bal-survey.h"

BalFinding *bal_survey_report(const BalSurvey *survey, int warning, BalRect cells, char *message)
{
    gboolean intended = warning != BAL_NOT_A_WARNING && survey->room->intended >> warning & 1;
    BalFinding finding = {survey->room->value.id, cells, warning, intended, NULL, BAL_NO_ID, BAL_NO_ID};
    finding.message = message;
    g_array_append_val(survey->findings, finding);
    return &g_array_index(survey->findings, BalFinding, survey->findings->len - 1);
}
