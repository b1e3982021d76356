#include "bal-tile-edits.h"

#include "bal-brush.h"
#include "bal-error.h"
#include "bal-fields.h"
#include "bal-scenery.h"

#include <glib/gi18n.h>

/* What each number that a cell may hold becomes. */
typedef struct {
    BalCell to[BAL_MAX_TILES];
} Renumbering;

static Renumbering keep_numbers(void)
{
    Renumbering numbers;
    for (int number = 0; number < BAL_MAX_TILES; number++)
        numbers.to[number] = (BalCell)number;
    return numbers;
}

static const BalList *tiles_of(const BalProject *project, BalId tileset)
{
    return ((const BalTileset *)bal_list_find(project->tilesets, tileset))->tiles;
}

static gboolean has_tile(const BalProject *project, BalId id, int number)
{
    const BalTileset *tileset = bal_list_find(project->tilesets, id);
    return tileset && bal_tileset_get_tile(tileset, number);
}

static gboolean holds_id(GHashTable *set, BalId id)
{
    return g_hash_table_contains(set, GUINT_TO_POINTER(id));
}

static GHashTable *new_id_set(BalId first)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    g_hash_table_add(set, GUINT_TO_POINTER(first));
    return set;
}

/* The layouts of the rooms that have one of `tilesets`, or else of those that have none. */
static GHashTable *find_layouts(const BalProject *project, GHashTable *tilesets, gboolean inside)
{
    GHashTable *layouts = g_hash_table_new(NULL, NULL);
    bal_for_each (BalRoom, room, project->rooms)
        if (holds_id(tilesets, room->tileset) == inside)
            g_hash_table_add(layouts, GUINT_TO_POINTER(room->layout));
    return layouts;
}

/* Takes `layout`, the changed copy of one that other tilesets' rooms show too, and gives it to these alone. */
static void part_layout(BalProject *draft, GHashTable *tilesets, BalLayout *layout)
{
    BalId shared = layout->value.id;
    layout->value.id = bal_project_new_id(draft);
    bal_list_append(&draft->layouts, layout);
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        if (room->layout == shared && holds_id(tilesets, room->tileset))
            bal_list_edit_at(BalRoom, &draft->rooms, number)->layout = layout->value.id;
    }
}

/* Layouts that are parted meanwhile are appended, and must not be renumbered again: hence the count is taken first. */
static void renumber_cells(BalProject *draft, GHashTable *tilesets, const Renumbering *numbers)
{
    for (int index = 0; index < bal_list_length(draft->tilesets); index++)
        if (holds_id(tilesets, bal_list_at(BalTileset, draft->tilesets, index)->value.id))
            bal_tileset_renumber_brushes(bal_list_edit(&draft->tilesets, index), numbers->to);

    g_autoptr(GHashTable) ours = find_layouts(draft, tilesets, TRUE);
    g_autoptr(GHashTable) theirs = find_layouts(draft, tilesets, FALSE);
    for (int index = 0, count = bal_list_length(draft->layouts); index < count; index++) {
        const BalLayout *old = bal_list_at(BalLayout, draft->layouts, index);
        if (!holds_id(ours, old->value.id))
            continue;

        BalLayout *layout = bal_value_copy(old);
        for (int i = 0; i < layout->width * layout->height; i++)
            if (layout->cells[i] != BAL_CELL_EMPTY)
                layout->cells[i] = numbers->to[layout->cells[i]];
        if (bal_value_equal(layout, old))
            bal_value_unref(layout);
        else if (holds_id(theirs, old->value.id))
            part_layout(draft, tilesets, layout);
        else
            bal_list_replace(&draft->layouts, index, layout);
    }
}

/* The tileset, and those of its length that are tied to it by shared layouts. */
static GHashTable *find_partners(const BalProject *project, BalId tileset)
{
    GHashTable *partners = new_id_set(tileset);
    int length = bal_list_length(tiles_of(project, tileset));
    for (guint known = 0; known < g_hash_table_size(partners);) {
        known = g_hash_table_size(partners);
        g_autoptr(GHashTable) layouts = find_layouts(project, partners, TRUE);
        bal_for_each (BalRoom, room, project->rooms)
            if (holds_id(layouts, room->layout) && bal_list_length(tiles_of(project, room->tileset)) == length)
                g_hash_table_add(partners, GUINT_TO_POINTER(room->tileset));
    }
    return partners;
}

static void reorder(BalProject *draft, BalId tileset, const Renumbering *numbers)
{
    g_autoptr(GHashTable) partners = find_partners(draft, tileset);
    for (int index = 0; index < bal_list_length(draft->tilesets); index++) {
        if (!holds_id(partners, bal_list_at(BalTileset, draft->tilesets, index)->value.id))
            continue;
        BalTileset *partner = bal_list_edit(&draft->tilesets, index);
        g_autoptr(BalList) old = bal_value_ref(partner->tiles);
        for (int number = 0; number < bal_list_length(old); number++)
            bal_list_replace(&partner->tiles, numbers->to[number], bal_value_ref(bal_list_at(BalTile, old, number)));
    }
    renumber_cells(draft, partners, numbers);
}

static Renumbering number_for_move(int from, int to)
{
    Renumbering numbers = keep_numbers();
    for (int number = MIN(from, to); number <= MAX(from, to); number++)
        numbers.to[number] = (BalCell)(number == from ? to : number + (from < to ? -1 : 1));
    return numbers;
}

void bal_project_move_tile(BalProject *draft, BalId tileset, int from, int to)
{
    g_return_if_fail(has_tile(draft, tileset, from) && has_tile(draft, tileset, to));
    Renumbering numbers = number_for_move(from, to);
    reorder(draft, tileset, &numbers);
}

void bal_project_swap_tiles(BalProject *draft, BalId tileset, int one, int other)
{
    g_return_if_fail(has_tile(draft, tileset, one) && has_tile(draft, tileset, other));
    Renumbering numbers = keep_numbers();
    numbers.to[one] = (BalCell)other;
    numbers.to[other] = (BalCell)one;
    reorder(draft, tileset, &numbers);
}

int bal_block_mark_tiles(const BalLayout *block, gboolean has[BAL_MAX_TILES])
{
    int count = 0;
    for (int number = 0; number < BAL_MAX_TILES; number++)
        has[number] = FALSE;
    for (int i = 0; block && i < block->width * block->height; i++)
        if (block->cells[i] != BAL_CELL_EMPTY && !has[block->cells[i]]) {
            has[block->cells[i]] = TRUE;
            count++;
        }
    return count;
}

void bal_block_plan_move(const BalLayout *block, int count, int by, BalCell to[BAL_MAX_TILES])
{
    gboolean moves[BAL_MAX_TILES];
    bal_block_mark_tiles(block, moves);
    for (int number = 0; number < count; number++)
        by = moves[number] ? CLAMP(by, -number, count - 1 - number) : by;
    for (int number = 0; number < BAL_MAX_TILES; number++) {
        int place = number;
        while (number < count && !moves[number] && place - by >= 0 && place - by < count && moves[place - by])
            place -= by;
        to[number] = (BalCell)(number < count && moves[number] ? number + by : place);
    }
}

void bal_project_move_block(BalProject *draft, BalId tileset, const BalLayout *block, int by)
{
    Renumbering numbers;
    bal_block_plan_move(block, bal_list_length(tiles_of(draft, tileset)), by, numbers.to);
    reorder(draft, tileset, &numbers);
}

static gboolean has_property(const BalList *tiles, int number, int bit)
{
    return bal_list_at(BalTile, tiles, number)->properties >> bit & 1;
}

void bal_project_sort_tiles(BalProject *draft, BalId tileset, int bit)
{
    g_return_if_fail(bit >= 0 && bit < BAL_PROPERTY_COUNT);
    const BalList *tiles = tiles_of(draft, tileset);
    Renumbering numbers = keep_numbers();
    BalCell next = 0;
    for (int wanted = FALSE; wanted <= TRUE; wanted++)
        for (int number = 0; number < bal_list_length(tiles); number++)
            if (has_property(tiles, number, bit) == wanted)
                numbers.to[number] = next++;
    reorder(draft, tileset, &numbers);
}

int bal_tileset_find_threshold(const BalTileset *tileset, int bit)
{
    int first = -1;
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        gboolean has_it = has_property(tileset->tiles, number, bit);
        if (first >= 0 && !has_it)
            return -1;
        if (first < 0 && has_it)
            first = number;
    }
    return first;
}

BalTile *bal_project_insert_tile(BalProject *draft, BalId tileset, int number, const BalPicture *picture,
                                 GError **error)
{
    int last = bal_list_length(tiles_of(draft, tileset));
    BalTile *tile = bal_project_add_tile(draft, tileset, picture, error);
    /* A tile added at the end may be the very one that cells are missing. */
    if (!tile || number == last)
        return tile;

    BalTileset *set = bal_project_edit_tileset(draft, tileset);
    bal_list_insert(&set->tiles, number, bal_value_ref(tile));
    bal_list_remove(&set->tiles, last + 1);

    Renumbering numbers = number_for_move(last, number);
    /* Cells that named the first missing tile must go on missing it, and not gain the new one. */
    numbers.to[last] = (BalCell)(last + 1 < BAL_MAX_TILES ? last + 1 : BAL_CELL_EMPTY);
    g_autoptr(GHashTable) alone = new_id_set(tileset);
    renumber_cells(draft, alone, &numbers);
    return tile;
}

BalTile *bal_project_duplicate_tile(BalProject *draft, BalId tileset, int number, GError **error)
{
    g_return_val_if_fail(has_tile(draft, tileset, number), NULL);
    const BalTile *original = bal_list_at(BalTile, tiles_of(draft, tileset), number);
    BalTile *copy = bal_project_insert_tile(draft, tileset, number + 1, original->picture, error);
    if (copy) {
        bal_text_set(&copy->name, original->name);
        copy->properties = original->properties;
        copy->shadow = original->shadow;
        bal_value_set(&copy->animation, original->animation);
    }
    return copy;
}

/* Without an heir, backgrounds and graphics keep the tile's picture as a backdrop. */
static void hand_on_pictures(BalProject *draft, const BalTile *tile, const BalTile *heir)
{
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        gboolean is_behind = room->background.source == tile->value.id;
        if (!is_behind && !bal_room_shows_graphic(room, tile->value.id))
            continue;
        BalId source = heir ? heir->value.id : bal_project_add_backdrop(draft, tile->name, tile->picture);
        bal_project_replace_graphics(draft, tile->value.id, source);
        if (is_behind)
            bal_list_edit_at(BalRoom, &draft->rooms, number)->background =
                (BalBackground){.kind = heir ? BAL_BACKGROUND_TILE : BAL_BACKGROUND_PICTURE, .source = source};
    }
}

/* Without an heir, a type is left with no look and a field with no tile. */
static void hand_on_to_cast(BalProject *draft, const BalTile *tile, const BalTile *heir)
{
    BalId id = heir ? heir->value.id : BAL_NO_ID;
    for (int index = 0; index < bal_list_length(draft->object_types); index++)
        if (bal_list_at(BalObjectType, draft->object_types, index)->tile == tile->value.id)
            bal_list_edit_at(BalObjectType, &draft->object_types, index)->tile = id;
    if (heir)
        bal_project_replace_references(draft, tile->value.id, id);
}

static BalId find_heir(const BalList *tiles, const BalList *old, const Renumbering *numbers, BalId id)
{
    const BalValue *heir = id == BAL_NO_ID ? NULL : bal_list_get(tiles, numbers->to[bal_list_index(old, id)]);
    return heir ? heir->id : BAL_NO_ID;
}

/* Shadows and frames name tiles of `old`; `numbers` says which of `*tiles` each has become. */
static void hand_on_to_tiles(const BalList **tiles, const BalList *old, const Renumbering *numbers)
{
    for (int number = 0; number < bal_list_length(*tiles); number++) {
        const BalTile *tile = bal_list_at(BalTile, (*tiles), number);
        if (tile->shadow == BAL_NO_ID && !tile->animation)
            continue;
        BalId frames[BAL_MAX_TILE_FRAMES];
        int count = 0;
        for (int i = 0; tile->animation && i < tile->animation->count; i++) {
            frames[count] = find_heir(*tiles, old, numbers, tile->animation->frames[i]);
            count += frames[count] != BAL_NO_ID;
        }
        BalTile *changed = bal_list_edit(tiles, number);
        changed->shadow = find_heir(*tiles, old, numbers, changed->shadow);
        if (changed->animation)
            bal_value_take(&changed->animation, bal_animation_new(changed->animation->pace, frames, count));
    }
}

void bal_project_drop_tiles(BalProject *draft, BalId tileset, const BalCell *heirs)
{
    g_autoptr(BalList) old = bal_value_ref(tiles_of(draft, tileset));
    const BalList *kept = bal_list_new();
    Renumbering numbers = keep_numbers();
    for (int number = 0; number < bal_list_length(old); number++)
        if (heirs[number] == number) {
            numbers.to[number] = (BalCell)bal_list_length(kept);
            bal_list_append(&kept, bal_value_ref(bal_list_at(BalTile, old, number)));
        }
    for (int number = 0; number < bal_list_length(old); number++)
        if (heirs[number] != number) {
            numbers.to[number] =
                (BalCell)(heirs[number] == BAL_CELL_EMPTY ? BAL_CELL_EMPTY : numbers.to[heirs[number]]);
            hand_on_pictures(draft, bal_list_at(BalTile, old, number), bal_list_get(old, heirs[number]));
            hand_on_to_cast(draft, bal_list_at(BalTile, old, number), bal_list_get(old, heirs[number]));
        }

    hand_on_to_tiles(&kept, old, &numbers);
    bal_value_take(&bal_project_edit_tileset(draft, tileset)->tiles, kept);
    g_autoptr(GHashTable) alone = new_id_set(tileset);
    renumber_cells(draft, alone, &numbers);
}

gboolean bal_project_remove_tile(BalProject *draft, BalId tileset, int number, BalCell heir, GError **error)
{
    g_return_val_if_fail(has_tile(draft, tileset, number), FALSE);
    if (bal_list_length(tiles_of(draft, tileset)) == 1)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a tileset needs at least one tile"));
    Renumbering heirs = keep_numbers();
    heirs.to[number] = heir;
    bal_project_drop_tiles(draft, tileset, heirs.to);
    return TRUE;
}

BalTileset *bal_project_duplicate_tileset(BalProject *draft, BalId tileset, const char *name, GError **error)
{
    const BalList *tiles = tiles_of(draft, tileset);
    BalTileset *copy = bal_project_add_tileset(draft, name, error);
    for (int number = 0; copy && number < bal_list_length(tiles); number++) {
        BalTile *tile = bal_value_copy(bal_list_at(BalTile, tiles, number));
        tile->value.id = bal_project_new_id(draft);
        tile->link_place = 0;
        bal_list_append(&copy->tiles, tile);
    }
    if (copy) {
        Renumbering numbers = keep_numbers();
        hand_on_to_tiles(&copy->tiles, tiles, &numbers);
        const BalTileset *original = bal_list_find(draft->tilesets, tileset);
        copy->columns = original->columns;
        bal_project_copy_brushes(draft, copy, original);
    }
    return copy;
}

gboolean bal_project_remove_tileset(BalProject *draft, BalId tileset, GError **error)
{
    g_return_val_if_fail(bal_list_find(draft->tilesets, tileset), FALSE);
    if (bal_list_length(draft->tilesets) == 1)
        return bal_fail(error, BAL_ERROR_LIMIT, _("a project needs at least one tileset"));

    const BalList *tiles = tiles_of(draft, tileset);
    bal_for_each (BalTile, tile, tiles) {
        hand_on_pictures(draft, tile, NULL);
        hand_on_to_cast(draft, tile, NULL);
    }
    bal_list_remove(&draft->tilesets, bal_list_index(draft->tilesets, tileset));

    const BalTileset *first = bal_list_at(BalTileset, draft->tilesets, 0);
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        if (bal_project_get_room(draft, number)->tileset == tileset)
            bal_list_edit_at(BalRoom, &draft->rooms, number)->tileset = first->value.id;
    return TRUE;
}
