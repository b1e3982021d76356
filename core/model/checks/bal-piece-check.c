/* The check on hardware sprites. It takes the worst case: any frame, anywhere on a patrol, and the hero and chasers on
 * any line. */
#include "bal-cast-edits.h"
#include "bal-pieces.h"
#include "bal-survey.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

typedef struct {
    int lines[BAL_MOST_BANDS * BAL_PIECE_SIZE]; /* of the room */
    int height;
    int total;
} Load;

static const BalPieceCount *count_pieces(const BalSurvey *survey, const BalSprite *sprite)
{
    if (!g_hash_table_contains(survey->piece_counts, sprite)) {
        BalPieceCount count = bal_sprite_count_pieces(sprite);
        g_hash_table_insert(survey->piece_counts, (gpointer)sprite, g_memdup2(&count, sizeof count));
    }
    return g_hash_table_lookup(survey->piece_counts, sprite);
}

/* `reach` is all that the sprite may cover. */
static void add_sprite(Load *load, const BalSurvey *survey, const BalSprite *sprite, BalRect reach)
{
    if (!sprite)
        return;
    const BalPieceCount *count = count_pieces(survey, sprite);
    int travel = MAX(reach.height - bal_sprite_get_size(sprite).y, 0);
    load->total += count->total;
    for (int line = 0; line < load->height; line++) {
        int most = 0;
        for (int band = 0, top = reach.y; band < BAL_MOST_BANDS; band++, top += BAL_PIECE_SIZE)
            if (line >= top && line < top + BAL_PIECE_SIZE + travel)
                most = MAX(most, count->bands[band]);
        load->lines[line] += most;
    }
}

static Load weigh_room(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    BalRect room = bal_project_get_room_box(project);
    Load load = {.height = room.height};
    add_sprite(&load, survey, bal_list_find(project->sprites, project->play.hero), room);
    bal_for_each (BalObject, object, survey->room->objects)
        add_sprite(&load, survey, bal_project_get_object_sprite(project, object),
                   bal_project_get_motion(project, object) == BAL_MOTION_CHASE
                       ? room
                       : bal_project_get_patrol_box(project, object));
    return load;
}

void bal_find_too_many_sprites(const BalSurvey *survey)
{
    const BalProject *project = survey->project;
    int limit = project->machine->sprites_on_a_line;
    /* A hero that is too much alone is reported once. */
    if (!limit || (bal_list_length(survey->room->objects) == 0 && survey->room->value.id != project->start_room))
        return;

    Load load = weigh_room(survey);
    int worst = 0;
    for (int line = 0; line < load.height; line++)
        worst = load.lines[line] > load.lines[worst] ? line : worst;
    BalRect lines = {0, worst, bal_project_get_room_box(project).width, 1};
    while (worst + lines.height < load.height && load.lines[worst + lines.height] == load.lines[worst])
        lines.height++;

    if (load.lines[worst] > limit)
        bal_survey_report(survey, BAL_WARNING_TOO_MANY_SPRITES, bal_box_to_cells(project, lines),
                          g_strdup_printf(_("%d hardware sprites can meet on lines %d to %d, and only %d show"),
                                          load.lines[worst], worst, worst + lines.height - 1, limit));
    if (load.total > BAL_MOST_PIECES)
        bal_survey_report(survey, BAL_WARNING_TOO_MANY_SPRITES, (BalRect){0},
                          g_strdup_printf(_("its objects and the hero take %d hardware sprites, and there are only %d"),
                                          load.total, BAL_MOST_PIECES));
}
