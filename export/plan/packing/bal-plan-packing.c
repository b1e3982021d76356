/* Hands a project's rooms to the search, and chooses the number of an empty cell. */
#include "bal-cell-bytes.h"
#include "bal-error.h"
#include "bal-plan-private.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>

/* So that a cap which is a whole number of T-states does not fall just short of it in binary. */
#define ROUNDING_SLACK 1e-6

enum { USUAL_EMPTY = 255 };
G_STATIC_ASSERT((int)BAL_MAX_ROOMS <= (int)BAL_MOST_ROOMS);

typedef struct {
    gboolean placed[BAL_MAX_TILES];
    int empty_room, empty_cell; /* the first, where the plan has any */
} Census;

static void survey_room(BalPlan *plan, const BalProject *project, int number, Census *census)
{
    const BalRoom *room = bal_project_get_room(project, number);
    const BalLayout *layout = bal_project_get_layout(project, room);
    for (int cell = 0; cell < layout->width * layout->height; cell++) {
        int tile = layout->cells[cell];
        if (tile != BAL_CELL_EMPTY) {
            census->placed[tile] = TRUE;
            continue;
        }
        if (!plan->has_empty_cells) {
            census->empty_room = number;
            census->empty_cell = cell;
        }
        plan->has_empty_cells = TRUE;
        plan->shows_background |= room->background.kind != BAL_BACKGROUND_NONE;
    }
}

/* What play brings to light: the frames of animated tiles, and objects that lie under others. */
static void survey_play(const BalProject *project, Census *census)
{
    bal_for_each (BalTileset, tileset, project->tilesets) {
        bal_for_each (BalTile, tile, tileset->tiles)
            for (int i = 0; tile->animation && i < tile->animation->count; i++)
                census->placed[bal_list_index(tileset->tiles, tile->animation->frames[i])] = TRUE;
    }
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            BalCell tile = bal_room_get_object_tile(project, room, object);
            if (tile != BAL_CELL_EMPTY)
                census->placed[tile] = TRUE;
        }
    }
}

static void allow_emptying(BalPlan *plan)
{
    plan->has_empty_cells = TRUE;
    bal_for_each (BalRoom, room, plan->project->rooms)
        plan->shows_background |= room->background.kind != BAL_BACKGROUND_NONE;
}

static gboolean choose_empty(BalPlan *plan, const Census *census, GError **error)
{
    int unused = bal_find_unplaced_tile(census->placed);
    plan->empty = unused < 0 ? USUAL_EMPTY : unused;
    plan->places_every_tile = unused < 0;

    int width = plan->project->area.width;
    if (unused < 0 && plan->has_empty_cells)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("room %d: cell %d,%d is empty, but all 256 tiles are placed, which leaves no number for an "
                          "empty cell"),
                        census->empty_room, census->empty_cell % width, census->empty_cell / width);

    g_autofree char *prefix = g_ascii_strup(plan->project->settings->prefix, -1);
    if (unused < 0)
        bal_add_note(plan->notes, _("All 256 tiles are placed and no cell is empty, so %s_EMPTY is also tile 255."),
                     prefix);
    else if (unused != USUAL_EMPTY)
        bal_add_note(plan->notes, _("Tile 255 is placed, so %s_EMPTY is %d, which no room uses."), prefix, unused);
    return TRUE;
}

static gboolean find_pin(const BalProject *project, int number, const BalEncoding **pin, GError **error)
{
    const char *own = bal_project_get_room(project, number)->encoding;
    const char *name = *own ? own : project->settings->encoding;
    if (g_str_equal(name, "auto"))
        return TRUE;
    *pin = bal_encoding_find(name, error);
    if (!*pin && *own)
        g_prefix_error(error, _("room %d: "), number);
    return *pin != NULL;
}

/* A routine that is given the other format writes all over memory, so the format is never guessed. */
static gboolean check_zx0_format(const BalSettings *settings, const BalUnpacker *unpacker, GError **error)
{
    for (int i = 0; *settings->zx0_routine && !settings->zx0_format && i < unpacker->count; i++)
        if (unpacker->coders[i]->encoding == &bal_zx0_encoding)
            return bal_fail(error, BAL_ERROR_INVALID,
                            _("say which format the ZX0 routine “%s” reads, on the Memory page or with --zx0-format: "
                              "1, as z88dk’s does, or 2, as those of ZX0 2.0 and later do"),
                            settings->zx0_routine);
    return TRUE;
}

gboolean bal_plan_pack_rooms(BalPlan *plan, int *percent, GCancellable *cancellable, GError **error)
{
    const BalProject *project = plan->project;
    const BalSettings *settings = project->settings;
    int count = bal_project_count_rooms(project);
    g_autofree const BalEncoding **pins = g_malloc0_n((guint)count, sizeof *pins);
    Census census = {0};
    if (!bal_check_cells(plan->source, error))
        return FALSE;
    for (int number = 0; number < count; number++) {
        if (!find_pin(project, number, &pins[number], error))
            return FALSE;
        survey_room(plan, project, number, &census);
        if (plan->has_changes)
            survey_room(plan, plan->source, number, &census);
    }
    survey_play(project, &census);
    if (!choose_empty(plan, &census, error))
        return FALSE;

    int size = project->area.width * project->area.height;
    g_autofree guint8 *cells = g_malloc_n(count, size);
    for (int number = 0; number < count; number++)
        bal_layout_to_bytes(bal_project_get_layout(project, bal_project_get_room(project, number)), plan->empty,
                            cells + number * size);

    double cap = settings->max_frames * BAL_FRAME_TSTATES + ROUNDING_SLACK;
    int stage_scratch = plan->target->count_stage_scratch(project);
    const BalShape shape = {
        .width = project->area.width,
        .height = project->area.height,
        .empty = plan->has_empty_cells ? plan->empty : -1,
        .max_tstates = settings->max_frames > 0 ? (int)CLAMP(cap, 1, G_MAXINT / 2) : 0,
        .free_scratch = MAX(settings->free_scratch, stage_scratch),
        .is_banked = bal_project_is_banked(project),
        .has_own_zx0 = *settings->zx0_routine != '\0',
        .has_old_zx0 = *settings->zx0_routine && settings->zx0_format == 1,
    };
    /* The plan weighs the further offers by what the work area then costs. In banks the rooms' bytes are not its cost.
     */
    int spare_tstates = settings->packs_all && !shape.is_banked ? BAL_PACKING_TSTATES : 0;
    const BalPackRequest request = {shape, count, cells, pins, percent, spare_tstates};
    if (plan->packing && !bal_packing_answers(plan->packing, &request)) {
        g_clear_pointer(&plan->packing, bal_packing_unref);
    }
    plan->packing =
        plan->packing ? bal_packing_get_offer(plan->packing, 0) : bal_packing_new(&request, cancellable, error);
    if (!plan->packing)
        return FALSE;
    for (int offer = 0; bal_packing_get_offer(plan->packing, offer); offer++)
        if (!check_zx0_format(settings, &bal_packing_get_offer(plan->packing, offer)->unpacker, error))
            return FALSE;
    if (plan->has_changes && !plan->places_every_tile)
        allow_emptying(plan);
    if (shape.is_banked)
        plan->banking = bal_banking_new(project, plan->packing, plan->notes);
    return TRUE;
}
