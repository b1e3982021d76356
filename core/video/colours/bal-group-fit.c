/* Each fitting frees one group or pattern at a time, and then packs the pictures again to see whether that is enough.
 */
#include "bal-group-fit.h"

#include "bal-cell-fit.h"
#include "bal-screen-edits.h"
#include "bal-store-screens.h"

#include <string.h>

/* A display has no more cells than this, and each round frees at least one pattern. */
enum { MOST_ROUNDS = 3 * BAL_PATTERN_COUNT };

/* What a panel's picture may keep in a band, however many the tiles want. */
enum { PANEL_SHARE = BAL_PATTERN_COUNT / 4 };

static BalStore *new_store(const BalProject *project, BalId tileset)
{
    return bal_store_new(project, bal_list_find(project->tilesets, tileset));
}

static gboolean has_patterns(const BalProject *project)
{
    return bal_video_for(project->machine)->fill_store && !project->machine->has_pages;
}

static void change_tiles(BalProject *draft, BalId id, const BalCellFit *fit, guint changed[BAL_MAX_TILES])
{
    const BalTileset *tileset = bal_project_edit_tileset(draft, id);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalPicture *picture = bal_value_ref(bal_tileset_get_tile(tileset, number)->picture);
        for (int cell = 0; cell < picture->columns * picture->rows; cell++)
            changed[number] |= (guint)bal_cell_fit_apply(fit, &picture, cell) << cell;
        if (picture != bal_tileset_get_tile(tileset, number)->picture)
            bal_value_set(&bal_project_edit_tile(draft, id, number)->picture, picture);
        bal_value_unref(picture);
    }
}

/* Returns how many slots the tileset takes, having counted its cells if that is more than `room`. */
static int count_tiles(const BalProject *project, BalId tileset, int room, BalCellFit *fit)
{
    g_autoptr(BalStore) store = new_store(project, tileset);
    int slots = bal_store_count_slots(store);
    for (int i = 0; slots > room && i < (int)store->pictures->len; i++) {
        const BalStored *stored = bal_store_get(store, i);
        for (int cell = 0; cell < stored->picture->columns * stored->picture->rows; cell++)
            bal_cell_fit_count(fit, stored->picture, cell, stored->kind != BAL_STORED_TILE);
    }
    return slots;
}

static gboolean fit_tiles(BalProject *draft, BalId tileset, int room, gboolean may_merge, guint changed[BAL_MAX_TILES])
{
    g_autoptr(BalCellFit) fit = bal_cell_fit_new(draft->machine, may_merge);
    for (int round = 0; count_tiles(draft, tileset, room, fit) > room; round++) {
        if (round == MOST_ROUNDS || !bal_cell_fit_plan(fit))
            return FALSE;
        change_tiles(draft, tileset, fit, changed);
    }
    return TRUE;
}

static int count_patterns(const BalProject *project, BalId tileset)
{
    g_autoptr(BalStore) store = new_store(project, tileset);
    return store->used;
}

void bal_project_fit_groups(BalProject *draft, BalId tileset, guint changed[BAL_MAX_TILES])
{
    memset(changed, 0, BAL_MAX_TILES * sizeof *changed);
    if (!has_patterns(draft))
        return;
    int patterns = count_patterns(draft, tileset);
    int room = bal_project_count_tile_room(draft);
    if (patterns <= BAL_PATTERN_COUNT)
        fit_tiles(draft, tileset, patterns <= room ? room : BAL_PATTERN_COUNT, FALSE, changed);
}

void bal_project_fit_tileset(BalProject *draft, BalId tileset)
{
    if (!has_patterns(draft))
        return;
    guint changed[BAL_MAX_TILES] = {0};
    int patterns = count_patterns(draft, tileset);
    int room = bal_project_count_tile_room(draft);
    for (int may_merge = patterns > room; may_merge <= TRUE && patterns <= 2 * room; may_merge++) {
        g_autoptr(BalProject) trial = bal_value_copy(draft);
        if (fit_tiles(trial, tileset, room, may_merge, changed)) {
            bal_value_set(&draft->tilesets, trial->tilesets);
            return;
        }
    }
    bal_project_fit_groups(draft, tileset, changed);
}

static gboolean fit_band(BalScreenArt *art, int band, int room, gboolean may_merge)
{
    g_autoptr(BalCellFit) fit = bal_cell_fit_new(art->picture->machine, may_merge);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        g_autoptr(BalPatternSet) set = bal_pattern_set_new(art, band);
        if (set->slots <= room)
            return TRUE;
        int first = (set->cells.y - art->corner.y) * set->cells.width;
        int end = first + set->cells.width * set->cells.height;
        for (int cell = first; cell < end; cell++)
            bal_cell_fit_count(fit, art->picture, cell, FALSE);
        if (!bal_cell_fit_plan(fit))
            break;
        for (int cell = first; cell < end; cell++)
            bal_cell_fit_apply(fit, &art->picture, cell);
    }
    return FALSE;
}

static int count_most_tile_slots(const BalProject *project)
{
    int most = 0;
    bal_for_each (BalTileset, tileset, project->tilesets) {
        g_autoptr(BalStore) store = bal_store_new(project, tileset);
        int slots = bal_store_count_slots(store);
        most = MAX(most, slots);
    }
    return most;
}

static int count_screen_room(const BalProject *project, const BalScreenArt *art, int band)
{
    int room = BAL_PATTERN_COUNT - bal_screen_art_count_place_slots(project, art, band);
    if (art == bal_project_find_screen(project, BAL_SCREEN_PANEL) && bal_project_band_has_tiles(project, band)) {
        int left = room - count_most_tile_slots(project);
        return MAX(left, MIN(room, PANEL_SHARE));
    }
    /* In SCREEN 2 each cell can have a pattern to itself. */
    return bal_machine_has_line_colours(project->machine) ? BAL_PATTERN_COUNT : room;
}

void bal_project_fit_screen(BalProject *draft, BalId screen)
{
    for (int band = 0; has_patterns(draft) && band < bal_count_pattern_bands(draft->machine); band++) {
        const BalScreenArt *art = bal_list_find(draft->screens, screen);
        int room = count_screen_room(draft, art, band);
        for (int may_merge = FALSE; may_merge <= TRUE && room > 0; may_merge++) {
            g_autoptr(BalScreenArt) trial = bal_value_copy(art);
            if (!fit_band(trial, band, room, may_merge))
                continue;
            if (trial->picture != art->picture)
                bal_list_replace(&draft->screens, bal_list_index(draft->screens, screen), g_steal_pointer(&trial));
            break;
        }
    }
}

BalFitChanges bal_count_fit_changes(const BalPicture *before, const BalPicture *after)
{
    BalFitChanges changes = {0};
    for (int cell = 0; before != after && cell < before->columns * before->rows; cell++) {
        if (bal_cell_looks_the_same(before, after, cell))
            continue;
        if (bal_machine_has_line_colours(before->machine) || bal_cell_is_redrawn(before, after, cell))
            changes.redrawn++;
        else
            changes.recoloured++;
    }
    return changes;
}
