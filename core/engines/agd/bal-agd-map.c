#include "bal-agd-map.h"

#include "bal-world.h"

#include <glib/gi18n.h>

enum { MOST_WIDTH = G_MAXUINT8, MOST_START_CELL = G_MAXUINT8 };

typedef struct {
    BalPoint offset; /* from the world grid to the map's */
    int width, count;
} Fit;

static const Placing *get_placing(const Game *game, guint index)
{
    return &g_array_index(game->map, Placing, index);
}

static int find_cell(const Fit *fit, const BalRoom *room)
{
    return (room->place.y + fit->offset.y) * fit->width + room->place.x + fit->offset.x;
}

/* The offset that leaves the most rooms in the cells that they had; on a tie, none. */
static BalPoint find_offset(const Game *game)
{
    g_autoptr(GArray) offsets = g_array_new(FALSE, TRUE, sizeof(BalPoint));
    for (guint i = 0; i < game->map->len; i++) {
        const BalRoom *room = get_placing(game, i)->room;
        int origin = bal_master_find_origin(game->project->master, room->value.id);
        BalPoint cell = bal_agd_get_room_place(origin);
        if (origin != BAL_NO_ORIGIN && origin % 2)
            g_array_append_vals(offsets, &(BalPoint){cell.x - room->place.x, cell.y - room->place.y}, 1);
    }
    BalPoint best = {0, 0};
    for (guint i = 0, most = 0; i < offsets->len && most * 2 <= offsets->len; i++) {
        BalPoint offset = g_array_index(offsets, BalPoint, i);
        guint votes = 0;
        for (guint j = 0; j < offsets->len; j++)
            votes += bal_point_equal(offset, g_array_index(offsets, BalPoint, j));
        if (votes > most || (votes == most && offset.x == 0 && offset.y == 0)) {
            most = votes;
            best = offset;
        }
    }
    return best;
}

/* Whether the end of a row would lead to the start of the next where the project has no such exit, and never has. */
static gboolean needs_parting(const Game *game, const Fit *fit)
{
    gboolean is_joined = FALSE;
    for (guint i = 1; i < game->map->len; i++) {
        const BalRoom *room = get_placing(game, i - 1)->room;
        const BalRoom *next = get_placing(game, i)->room;
        if (next->place.y == room->place.y || find_cell(fit, next) != find_cell(fit, room) + 1)
            continue;
        if (room->exits[BAL_RIGHT] == next->value.id)
            return FALSE;
        is_joined = TRUE;
    }
    return is_joined;
}

/* A side that the rooms outgrow gets back the column or row of padding that it had. */
static Fit fit_map(const Game *base, const Game *game, int width, int count)
{
    Fit fit = {find_offset(game), width, count};
    BalRect old = base->bounds;
    BalRect rooms = game->bounds;
    int rows = width ? bal_divide_up(count, width) : 0;
    int left = rooms.x + fit.offset.x < 0 ? -(rooms.x + fit.offset.x) + (old.x > 0) : 0;
    int top = rooms.y + fit.offset.y < 0 ? -(rooms.y + fit.offset.y) + (old.y > 0) : 0;
    fit.offset = (BalPoint){fit.offset.x + left, fit.offset.y + top};
    int right = rooms.x + rooms.width + fit.offset.x;
    int bottom = rooms.y + rooms.height + fit.offset.y;
    fit.width = right > width + left ? right + (old.x + old.width < width) : MAX(width + left, 1);
    if (fit.width > MOST_WIDTH) {
        fit.offset.x = -rooms.x;
        fit.width = rooms.width;
    }
    fit.width += fit.width < MOST_WIDTH && needs_parting(game, &fit);
    int new_rows = bottom > rows + top ? bottom + (old.y + old.height < rows) : rows + top;
    int needed = game->map->len ? find_cell(&fit, get_placing(game, game->map->len - 1)->room) + 1 : 0;
    if (fit.width != width || new_rows != rows || needed > count)
        fit.count = new_rows * fit.width;
    return fit;
}

/* AGD's exits are the map's. */
static void note_exits(BalWriting *writing, const Game *game, const Fit *fit)
{
    g_autoptr(BalWorld) world = bal_world_new(game->project);
    g_autoptr(GHashTable) rooms = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < game->map->len; i++)
        bal_numbers_set(rooms, (BalId)find_cell(fit, get_placing(game, i)->room),
                        bal_world_room_with_id(world, get_placing(game, i)->room->value.id));
    const int steps[BAL_DIRECTION_COUNT] = {-1, 1, -fit->width, fit->width};
    g_auto(BalMentions) others = {0};
    for (guint i = 0; i < game->map->len; i++) {
        int cell = find_cell(fit, get_placing(game, i)->room);
        int number = bal_numbers_get(rooms, (BalId)cell);
        gboolean differs = FALSE;
        for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            differs |=
                bal_world_exit(world, number, direction) != bal_numbers_get(rooms, (BalId)(cell + steps[direction]));
        if (differs)
            bal_mentions_add(&others, "%d", number);
        if (get_placing(game, i)->room->value.id == game->project->start_room && cell > MOST_START_CELL)
            bal_writing_note(writing, _("the start room is in cell %d of the map, and AGD counts only to %d"), cell,
                             MOST_START_CELL);
    }
    if (others.count > 0)
        bal_writing_note(
            writing,
            _("AGD’s exits follow its map, where the end of a row leads to the start of the next, so those "
              "of these rooms are not the project’s: %s"),
            bal_mentions_end(&others));
}

static void add_map(Script *script, Span neighbour, const Game *game, Statement map)
{
    g_autofree char *opening = g_strdup_printf("MAP WIDTH %d STARTSCREEN %d", map.row, game->start_screen);
    map.keyword = opening;
    g_autofree char *numbers = bal_script_spell(script, NULL, FALSE, &map);
    g_autofree char *closing = bal_script_spell_keyword(script, "ENDMAP");
    g_autofree char *text = g_strconcat(numbers, script->line_end, closing, NULL);
    bal_script_insert_after(script, neighbour, text);
}

void bal_agd_write_map(BalWriting *writing, Script *script, const Agd *agd, const Game *base, const Game *game,
                       Span neighbour)
{
    const Part *part = agd->maps->len ? &g_array_index(agd->maps, Part, agd->maps->len - 1) : NULL;
    Fit fit = fit_map(base, game, agd->map_width, part ? (int)part->bytes->len : 0);
    g_autofree guint8 *cells = g_malloc(fit.count + 1);
    memset(cells, NO_SCREEN, fit.count);
    /* A screen that the file lacks was not imported, and stays until there is one of its number. */
    for (guint i = 0; part && fit.width == agd->map_width && i < part->bytes->len; i++)
        if (part->bytes->data[i] >= MAX(base->screens->len, game->screens->len))
            cells[i] = part->bytes->data[i];

    bal_for_each (BalRoom, room, game->project->rooms)
        bal_numbers_set(writing->origins, room->value.id, bal_agd_make_room_origin(room->place, FALSE));
    for (guint i = 0; i < game->map->len; i++) {
        const Placing *placing = get_placing(game, i);
        int cell = find_cell(&fit, placing->room);
        cells[cell] = (guint8)placing->screen;
        bal_numbers_set(writing->origins, placing->room->value.id,
                        bal_agd_make_room_origin((BalPoint){cell % fit.width, cell / fit.width}, TRUE));
    }
    note_exits(writing, game, &fit);

    Statement map = {"MAP",      .row = fit.width, .reflows = fit.width != agd->map_width,
                     .type = -1, .bytes = cells,   .count = fit.count};
    if (!part) {
        if (game->map->len > 0 || game->start_screen > 0)
            add_map(script, neighbour, game, map);
        return;
    }
    bal_script_change(script, part, &map);
    if (map.reflows)
        bal_script_set_number(script, agd->width_span, fit.width);
    if (game->start_screen != agd->start_screen &&
        (game->start_screen != base->start_screen || agd->start_screen < (int)game->screens->len))
        bal_script_set_number(script, agd->start_span, game->start_screen);
}
