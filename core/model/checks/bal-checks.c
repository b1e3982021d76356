#include "bal-checks.h"

#include "bal-asset.h"
#include "bal-survey.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

enum { JUMP_PIXELS = 32 };

static void find_missing_tiles(const BalSurvey *survey)
{
    const BalLayout *layout = bal_project_get_layout(survey->project, survey->room);
    const BalTileset *tileset = bal_project_get_tileset(survey->project, survey->room);
    int count = bal_list_length(tileset->tiles);
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] >= count)
            bal_survey_report(survey, BAL_NOT_A_WARNING, (BalRect){i % layout->width, i / layout->width, 1, 1},
                              g_strdup_printf(_("tile %d is missing from the tileset “%s”, which ends at tile %d"),
                                              layout->cells[i], tileset->name, count - 1));
}

static int edge_length(const BalPlayArea *area, BalDirection edge)
{
    return edge == BAL_LEFT || edge == BAL_RIGHT ? area->height : area->width;
}

static BalPoint edge_cell(const BalPlayArea *area, BalDirection edge, int along)
{
    const BalPoint cells[] = {[BAL_LEFT] = {0, along},
                              [BAL_RIGHT] = {area->width - 1, along},
                              [BAL_UP] = {along, 0},
                              [BAL_DOWN] = {along, area->height - 1}};
    return cells[edge];
}

static guint edge_ground(const BalSurvey *survey, int room, BalDirection edge, int along)
{
    return bal_reach_get_ground(survey->reach, room, edge_cell(&survey->project->area, edge, along));
}

/* Cells along an edge, from `start` to just before `end`. */
typedef struct {
    BalDirection edge;
    int start, end;
} Opening;

static gboolean is_open(const BalSurvey *survey, BalDirection edge, int along)
{
    guint telling = BAL_GROUND_REACHED | BAL_GROUND_SOLID | BAL_GROUND_DEADLY;
    return (edge_ground(survey, survey->number, edge, along) & telling) == BAL_GROUND_REACHED;
}

static gboolean is_between_walls(const BalSurvey *survey, Opening opening)
{
    return opening.start > 0 && opening.end < edge_length(&survey->project->area, opening.edge);
}

/* Open air at the top, with nothing to jump out from. A narrow gap between walls is a door, seen from above. */
static gboolean is_sky(const BalSurvey *survey, Opening opening)
{
    const BalPlayArea *area = &survey->project->area;
    if (opening.edge != BAL_UP || (is_between_walls(survey, opening) && opening.end - opening.start < area->width / 3))
        return FALSE;

    for (int x = opening.start; x < opening.end; x++)
        for (int y = 1; y <= JUMP_PIXELS / area->tile_size && y < area->height; y++)
            if (bal_reach_get_ground(survey->reach, survey->number, (BalPoint){x, y}) & BAL_GROUND_FOOTING)
                return FALSE;
    return TRUE;
}

typedef gboolean (*OpeningTest)(const BalSurvey *survey, Opening opening);

/* The cells of the edge's first faulty opening; no width where it has none. A room without walls is not drawn yet, or
 * its tiles have no properties, and either way its edges say nothing. */
static BalRect find_opening(const BalSurvey *survey, BalDirection edge, OpeningTest is_faulty)
{
    const BalPlayArea *area = &survey->project->area;
    int length = survey->reach->rooms[survey->number].has_walls ? edge_length(area, edge) : 0;
    for (Opening opening = {edge, 0, 0}; opening.start < length; opening.start = ++opening.end) {
        while (opening.end < length && is_open(survey, edge, opening.end))
            opening.end++;
        if (opening.end > opening.start && !is_sky(survey, opening) && is_faulty(survey, opening))
            return bal_rect_between(edge_cell(area, edge, opening.start), edge_cell(area, edge, opening.end - 1));
    }
    return (BalRect){0};
}

/* Finished games are full of wide openings that narrow a little, and those do no harm unless the floor runs into the
 * wall. What is left must let the hero through. Until there is one, it must be most of the opening and, of a doorway,
 * leave room to spare for a hero of the usual size. */
static gboolean meets_wall(const BalSurvey *survey, Opening opening)
{
    const BalProject *project = survey->project;
    int next = bal_world_exit(survey->reach->world, survey->number, opening.edge);
    int blocked = 0;
    int run = 0;
    int widest = 0;
    for (int along = opening.start; along < opening.end; along++) {
        run = edge_ground(survey, next, bal_direction_opposite(opening.edge), along) & BAL_GROUND_WALL ? 0 : run + 1;
        widest = MAX(widest, run * project->area.tile_size);
        blocked += run == 0;
    }
    gboolean has_floor = opening.edge <= BAL_RIGHT && opening.end < project->area.height &&
                         edge_ground(survey, survey->number, opening.edge, opening.end) & BAL_GROUND_SOLID;
    BalPoint hero = bal_project_get_hero_size(project);
    int size = opening.edge <= BAL_RIGHT ? hero.y : hero.x;
    if (blocked == 0 || (has_floor && run == 0))
        return blocked > 0;
    if (project->play.hero)
        return widest < size;
    return 2 * blocked >= opening.end - opening.start || (is_between_walls(survey, opening) && widest < 2 * size);
}

/* Whoever jumps into the sky falls back. */
static gboolean is_way_out(const BalSurvey *survey, Opening opening)
{
    return opening.edge != BAL_UP || is_between_walls(survey, opening);
}

static void find_openings_into_walls(const BalSurvey *survey)
{
    static const char *const messages[] = {
        N_("the opening on the left leads into a wall of room %d"),
        N_("the opening on the right leads into a wall of room %d"),
        N_("the opening at the top leads into a wall of room %d"),
        N_("the opening at the bottom leads into a wall of room %d"),
    };
    for (int edge = 0; edge < BAL_DIRECTION_COUNT; edge++) {
        int next = bal_world_exit(survey->reach->world, survey->number, edge);
        BalRect cells = next == BAL_NO_ROOM ? (BalRect){0} : find_opening(survey, edge, meets_wall);
        if (cells.width)
            bal_survey_report(survey, BAL_WARNING_INTO_WALL + edge, cells, g_strdup_printf(_(messages[edge]), next));
    }
}

static void find_openings_without_exits(const BalSurvey *survey)
{
    static const char *const messages[] = {
        N_("the left edge is open, but has no exit"),
        N_("the right edge is open, but has no exit"),
        N_("the top edge is open, but has no exit"),
        N_("the bottom edge is open, but has no exit"),
    };
    for (int edge = 0; edge < BAL_DIRECTION_COUNT; edge++) {
        int next = bal_world_exit(survey->reach->world, survey->number, edge);
        BalRect cells = next == BAL_NO_ROOM ? find_opening(survey, edge, is_way_out) : (BalRect){0};
        if (cells.width)
            bal_survey_report(survey, BAL_WARNING_NO_EXIT + edge, cells, g_strdup(_(messages[edge])));
    }
}

static void find_unreachable_rooms(const BalSurvey *survey)
{
    int others = survey->reach->rooms[survey->number].cut_off - 1;
    if (others == 0)
        bal_survey_report(survey, BAL_WARNING_UNREACHABLE, (BalRect){0},
                          g_strdup(_("no way leads here from the start room")));
    else if (others > 0)
        bal_survey_report(
            survey, BAL_WARNING_UNREACHABLE, (BalRect){0},
            g_strdup_printf(ngettext("no way leads here from the start room, nor to the %d room beyond",
                                     "no way leads here from the start room, nor to the %d rooms beyond", others),
                            others));
}

static void (*const checks[])(const BalSurvey *survey) = {
    find_missing_tiles,          find_unreachable_rooms,    find_openings_into_walls,
    find_openings_without_exits, bal_find_objects_in_walls, bal_find_fields_out_of_range,
    bal_find_crowded_rooms,      bal_find_too_many_sprites, bal_find_unprintable_title,
};

static void clear_finding(gpointer finding)
{
    g_free(((BalFinding *)finding)->message);
}

static int put_errors_first(gconstpointer one, gconstpointer other)
{
    return (((const BalFinding *)one)->warning != BAL_NOT_A_WARNING) -
           (((const BalFinding *)other)->warning != BAL_NOT_A_WARNING);
}

GArray *bal_project_check(const BalProject *project)
{
    return bal_project_check_within(project, NULL);
}

GArray *bal_project_check_within(const BalProject *project, const guint8 *reached)
{
    g_autoptr(BalReach) reach = bal_reach_new(project, reached);
    g_autoptr(GHashTable) piece_counts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(BalFinding));
    g_array_set_clear_func(findings, clear_finding);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
            checks[i](
                &(BalSurvey){project, reach, bal_project_get_room(project, number), number, findings, piece_counts});
    bal_find_parts_left_out_of_order(&(BalSurvey){.project = project, .findings = findings});
    bal_find_faults_of_texts(&(BalSurvey){.project = project, .findings = findings});
    g_array_sort(findings, put_errors_first);
    return findings;
}

char *bal_finding_describe(const BalFinding *finding, const BalProject *project)
{
    int number = bal_list_index(project->rooms, finding->room);
    g_autofree char *message = finding->warning == BAL_NOT_A_WARNING
                                   ? g_strdup(finding->message)
                                   : g_strdup_printf(_("warning: %s"), finding->message);
    g_autofree char *asset =
        finding->asset ? bal_asset_get_name(bal_project_find_asset(project, finding->asset)) : NULL;
    if (asset)
        return g_strdup_printf("“%s”: %s", asset, message);
    if (!finding->cells.width)
        return g_strdup_printf(_("room %d: %s"), number, message);
    return g_strdup_printf(_("room %d, cell (%d, %d): %s"), number, finding->cells.x, finding->cells.y, message);
}

void bal_project_set_intended(BalProject *draft, BalId room, int warning, gboolean intended)
{
    BalRoom *changed = bal_project_edit_room(draft, room);
    changed->intended = (changed->intended & ~(1U << warning)) | (intended ? 1U << warning : 0);
}
