/* Fits a tileset's pictures into the 256 patterns of SCREEN 1 or 2. Cells that look alike share a pattern. */
#include "bal-changes.h"
#include "bal-msx-video.h"
#include "bal-msx-vram.h"
#include "bal-region.h"
#include "bal-screen-edits.h"
#include "bal-store-screens.h"

#include <string.h>

enum { NIBBLE = 15, GROUP_COUNT = BAL_PATTERN_COUNT / BAL_GROUP_SIZE };
enum { BLACKS = 1 << BAL_MSX_TRANSPARENT | 1 << BAL_MSX_BLACK };

typedef struct {
    guint8 look[BAL_CHAR_SIZE * BAL_CHAR_SIZE]; /* each pixel's colour */
    guint8 lines[BAL_CHAR_SIZE], pairs[BAL_CHAR_SIZE];
    guint colours; /* a bit for each that shows */
} Cell;

typedef struct {
    const Cell *cells[BAL_GROUP_SIZE];
    int count;
    guint colours;
    guint8 pair;
} Group;

typedef struct {
    BalStore *store;
    gboolean shares_colours;
    GArray *cells;     /* of every picture in turn */
    GArray *groups;    /* which go on past the last that there is room for */
    GHashTable *slots; /* by look */
} Packer;

static Cell read_cell(const BalPicture *picture, int column, int row)
{
    Cell cell = {0};
    for (int y = 0; y < BAL_CHAR_SIZE; y++) {
        int line = row * BAL_CHAR_SIZE + y;
        cell.lines[y] = picture->bytes[line * picture->columns + column];
        cell.pairs[y] = picture->bytes[bal_picture_locate_colours(picture, column * BAL_CHAR_SIZE, line)];
        for (int x = 0; x < BAL_CHAR_SIZE; x++) {
            int colour = cell.lines[y] << x & 0x80 ? cell.pairs[y] >> BAL_MSX_INK_SHIFT : cell.pairs[y] & NIBBLE;
            cell.look[y * BAL_CHAR_SIZE + x] = colour;
            cell.colours |= 1U << colour;
        }
    }
    return cell;
}

static guint hash_look(gconstpointer data)
{
    const Cell *cell = data;
    g_autoptr(GBytes) look = g_bytes_new_static(cell->look, sizeof cell->look);
    return g_bytes_hash(look);
}

static gboolean look_alike(gconstpointer a, gconstpointer b)
{
    const Cell *cell = a;
    return memcmp(cell->look, ((const Cell *)b)->look, sizeof cell->look) == 0;
}

static const Cell *get_cell(const Packer *packer, guint index)
{
    return &g_array_index(packer->cells, Cell, index);
}

static gboolean is_black(const Cell *cell)
{
    return (cell->colours & ~BLACKS) == 0;
}

static guint without_lowest(guint colours)
{
    return colours & (colours - 1);
}

static gboolean pair_shows(guint8 pair, guint colours)
{
    return (colours & ~(1U << (pair >> BAL_MSX_INK_SHIFT) | 1U << (pair & NIBBLE))) == 0;
}

/* Returns the slot that the cell takes in a group, or BAL_NO_SLOT where that is full or has other colours. */
static int join(Packer *packer, guint number, const Cell *cell)
{
    g_array_set_size(packer->groups, MAX(packer->groups->len, number + 1));
    Group *group = &g_array_index(packer->groups, Group, number);
    guint colours = group->colours | cell->colours;
    if (group->count == BAL_GROUP_SIZE || (packer->shares_colours && without_lowest(without_lowest(colours))))
        return BAL_NO_SLOT;

    if (group->count == 0 || !pair_shows(group->pair, colours))
        group->pair = pair_shows(cell->pairs[0], colours)
                          ? cell->pairs[0]
                          : g_bit_nth_msf(colours, -1) << BAL_MSX_INK_SHIFT | g_bit_nth_lsf(colours, -1);
    group->colours = colours;
    int slot = (int)number * BAL_GROUP_SIZE + group->count;
    group->cells[group->count++] = cell;
    if (!g_hash_table_contains(packer->slots, cell))
        g_hash_table_insert(packer->slots, (gpointer)cell, GINT_TO_POINTER(slot));
    return slot;
}

static void place(Packer *packer, const Cell *cell)
{
    guint first = packer->shares_colours ? 0 : MAX(packer->groups->len, 1) - 1;
    for (guint number = first; !g_hash_table_contains(packer->slots, cell); number++)
        join(packer, number, cell);
}

/* A cell of one colour suits many groups, so those wait until the others have theirs. */
static gboolean place_the_rest(Packer *packer)
{
    for (guint i = 0; packer->shares_colours && i < packer->cells->len; i++)
        if (without_lowest(get_cell(packer, i)->colours))
            place(packer, get_cell(packer, i));
    for (guint i = 0; i < packer->cells->len; i++)
        place(packer, get_cell(packer, i));
    return packer->groups->len <= GROUP_COUNT;
}

static void start_again(Packer *packer)
{
    g_array_set_size(packer->groups, 0);
    g_hash_table_remove_all(packer->slots);
}

static gboolean pack_by_number(Packer *packer)
{
    BalStore *store = packer->store;
    if (store->project->area.tile_size != BAL_CHAR_SIZE)
        return FALSE;
    for (int tile = 0; tile < bal_list_length(store->tileset->tiles); tile++)
        if (join(packer, tile / BAL_GROUP_SIZE, get_cell(packer, tile)) == BAL_NO_SLOT) {
            store->mixed_group = tile / BAL_GROUP_SIZE;
            return FALSE;
        }
    if (!place_the_rest(packer))
        return FALSE;
    const Group *last = &g_array_index(packer->groups, Group, packer->groups->len - 1);
    return ((int)packer->groups->len - 1) * BAL_GROUP_SIZE + last->count <= bal_project_count_tile_room(store->project);
}

/* Cleared memory shows pattern 0. */
static gboolean pack_behind_black(Packer *packer)
{
    static const Cell blank = {.colours = 1 << BAL_MSX_TRANSPARENT};
    const Cell *black = &blank;
    for (guint i = packer->cells->len; i-- > 0;)
        black = is_black(get_cell(packer, i)) ? get_cell(packer, i) : black;
    start_again(packer);
    place(packer, black);
    return place_the_rest(packer);
}

static gboolean leaves_screen_in_sight(const BalStore *store)
{
    const BalProject *project = store->project;
    const BalScreenArt *panel = bal_project_find_screen(project, BAL_SCREEN_PANEL);
    if (panel && bal_screen_art_is_whole(panel))
        return FALSE;
    bal_for_each (BalRoom, room, project->rooms)
        if (room->tileset == store->tileset->value.id && room->background.kind == BAL_BACKGROUND_NONE &&
            (bal_layout_has_empty_cells(bal_project_get_layout(project, room)) || bal_project_has_changes(project)))
            return TRUE;
    BalRect area = bal_play_area_get_rect(&project->area);
    return area.width < project->machine->columns || area.height < project->machine->rows;
}

static void give_slots(const Packer *packer)
{
    const BalStore *store = packer->store;
    guint next = 0;
    for (int i = 0; i < (int)store->pictures->len; i++) {
        BalStored *stored = bal_store_get(store, i);
        for (int j = 0; j < stored->picture->columns * stored->picture->rows; j++) {
            int slot = GPOINTER_TO_INT(g_hash_table_lookup(packer->slots, get_cell(packer, next++)));
            slot = store->keeps_numbers && stored->kind == BAL_STORED_TILE ? i : slot;
            stored->slots[j] = slot < BAL_PATTERN_COUNT ? slot : BAL_NO_SLOT;
            stored->fits &= slot < BAL_PATTERN_COUNT;
        }
    }
}

static void write_pattern(const Packer *packer, const Group *group, const Cell *cell)
{
    guint8 lines[BAL_CHAR_SIZE] = {0};
    if (cell && (!packer->shares_colours || cell->pairs[0] == group->pair))
        memcpy(lines, cell->lines, sizeof lines);
    else if (cell)
        for (gsize i = 0; i < sizeof cell->look; i++)
            lines[i / BAL_CHAR_SIZE] |= (cell->look[i] != (group->pair & NIBBLE)) << 7 >> i % BAL_CHAR_SIZE;
    g_byte_array_append(packer->store->pixels, lines, sizeof lines);
    if (cell && !packer->shares_colours)
        g_byte_array_append(packer->store->colours, cell->pairs, sizeof cell->pairs);
}

static void write_groups(const Packer *packer)
{
    BalStore *store = packer->store;
    for (guint number = 0; number < packer->groups->len; number++) {
        const Group *group = &g_array_index(packer->groups, Group, number);
        store->used += group->count;
        for (int i = 0; i < (number + 1 < packer->groups->len ? BAL_GROUP_SIZE : group->count); i++)
            write_pattern(packer, group, group->cells[i]);
        if (packer->shares_colours)
            g_byte_array_append(store->colours, &group->pair, 1);
    }
    store->capacity = BAL_PATTERN_COUNT;
    store->groups_used = packer->shares_colours ? (int)packer->groups->len : 0;
    store->group_capacity = packer->shares_colours ? GROUP_COUNT : 0;
}

static void read_cells(const BalPicture *picture, GArray *cells)
{
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        Cell cell = read_cell(picture, i % picture->columns, i / picture->columns);
        g_array_append_val(cells, cell);
    }
}

guint8 *bal_msx_cut_patterns(const BalPicture *picture, GByteArray *pixels, GByteArray *colours)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GArray) groups = g_array_new(FALSE, TRUE, sizeof(Group));
    g_autoptr(GHashTable) slots = g_hash_table_new(hash_look, look_alike);
    BalStore store = {.pixels = pixels, .colours = colours};
    Packer packer = {&store, picture->machine->colour_bytes_per_char == 1, cells, groups, slots};
    read_cells(picture, cells);
    place_the_rest(&packer);
    write_groups(&packer);
    guint8 *names = g_malloc(cells->len);
    for (guint i = 0; i < cells->len; i++)
        names[i] = GPOINTER_TO_INT(g_hash_table_lookup(slots, get_cell(&packer, i)));
    return names;
}

void bal_msx_fill_patterns(BalStore *store)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GArray) groups = g_array_new(FALSE, TRUE, sizeof(Group));
    g_autoptr(GHashTable) slots = g_hash_table_new(hash_look, look_alike);
    Packer packer = {store, store->project->machine->colour_bytes_per_char == 1, cells, groups, slots};
    for (int i = 0; i < (int)store->pictures->len; i++)
        read_cells(bal_store_get(store, i)->picture, cells);

    gboolean needs_black = leaves_screen_in_sight(store);
    store->keeps_numbers = pack_by_number(&packer);
    if (!store->keeps_numbers && !(needs_black && pack_behind_black(&packer))) {
        start_again(&packer);
        place_the_rest(&packer);
    }
    store->shows_when_cleared = needs_black && !is_black(g_array_index(groups, Group, 0).cells[0]);
    give_slots(&packer);
    write_groups(&packer);
    int copies = packer.shares_colours ? 1 : bal_project_get_tile_bands(store->project).height / BAL_THIRD_ROWS;
    store->video_bytes = (int)(store->pixels->len + store->colours->len) * copies;
    store->video_limit = packer.shares_colours ? BAL_MSX_THIRD_BYTES + GROUP_COUNT : 2 * copies * BAL_MSX_THIRD_BYTES;
}
