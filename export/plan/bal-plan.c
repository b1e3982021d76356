#include "bal-plan.h"

#include "bal-blocks.h"
#include "bal-changes.h"
#include "bal-export-z80.h"
#include "bal-object-order.h"
#include "bal-plan-private.h"
#include "bal-store-screens.h"
#include "bal-tile-objects.h"

static void add_collisions(BalPlan *plan, BalUnit *unit)
{
    gboolean may_be_tile = FALSE;
    bal_for_each (BalTileset, tileset, plan->project->tilesets)
        may_be_tile |= bal_list_length(tileset->tiles) > plan->empty;
    bal_symbols_set(plan->symbols, "BAL_EMPTY_IS_NO_TILE", plan->has_empty_cells || !may_be_tile);
    bal_symbols_set(plan->symbols, "BAL_TILE_SHIFT", g_bit_nth_lsf(plan->project->area.tile_size, -1));
    bal_unit_routine(unit, &bal_z80_collisions, plan->symbols);
    if (plan->target->add_colour_collisions && bal_project_is_with(plan->project, BAL_WITH_COLLISIONS))
        plan->target->add_colour_collisions(plan, unit);
}

/* game.asm, and the units that only some games have. The entries for USR come first, so that they lie at the origin. */
static gboolean add_game(BalPlan *plan, GError **error)
{
    static const char *const parts[] = {"rooms", "tiles", "world", "draw"};
    BalUnit *game = bal_plan_add_unit(plan, "game", BAL_PART_TABLES);
    bal_unit_comment(game, "Everything. Define the addresses of the room buffer and of the %s first.",
                     plan->project->settings->packs_all ? "work area" : "scratch memory");
    if (plan->project->settings->output->has_usr && !plan->target->is_in_rom) {
        bal_unit_routine(bal_plan_add_unit(plan, "usr", BAL_PART_DRAWING), &bal_z80_usr, plan->symbols);
        bal_unit_include(game, "usr");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        bal_unit_include(game, parts[i]);

    if (plan->project->techniques.scrolling)
        bal_unit_include(game, "map");
    if (plan->redraws_cells) {
        bal_plan_add_changes(plan, bal_plan_add_unit(plan, "changes", BAL_PART_DRAWING));
        bal_unit_include(game, "changes");
    }

    gboolean has_sprites = bal_list_length(plan->project->sprites) > 0;
    gboolean has_objects =
        bal_project_has_objects(plan->project) || bal_project_is_with(plan->project, BAL_WITH_OBJECTS);
    /* Sprites take what the others leave of the work area. */
    gboolean lists_objects = has_objects && !plan->omits_objects;
    if (lists_objects && !bal_plan_add_objects(plan, error))
        return FALSE;
    if (has_sprites) {
        plan->target->add_sprites(plan, bal_plan_add_unit(plan, "sprites", BAL_PART_SPRITES));
        bal_unit_include(game, "sprites");
    }
    if (lists_objects)
        bal_unit_include(game, "objects");
    if (has_sprites || has_objects || bal_symbols_get(plan->symbols, "BAL_HAS_OVERRIDES") ||
        bal_project_is_with(plan->project, BAL_WITH_COLLISIONS)) {
        add_collisions(plan, bal_plan_add_unit(plan, "collisions", BAL_PART_SPRITES));
        bal_unit_include(game, "collisions");
    }
    /* Printing may take a part of the work area after theirs, and screens go by all that is needed of it. */
    if (plan->alphabet) {
        if (!bal_plan_add_text(plan, error))
            return FALSE;
        bal_unit_include(game, "text");
    }
    if (bal_list_length(plan->project->screens) > 0) {
        bal_plan_add_screens(plan);
        bal_unit_include(game, "screens");
    }
    return TRUE;
}

/* Replaces the units, and the notes after the first `kept_notes`. Data comes before code, since what the data turns out
 * to need sets the symbols that choose the code's lines. */
gboolean bal_plan_lay_out(BalPlan *plan, guint kept_notes, GError **error)
{
    g_ptr_array_set_size(plan->units, 0);
    g_ptr_array_set_size(plan->notes, (int)kept_notes);
    bal_plan_clear_blocks(plan);
    plan->work = (BalWork){.packs_tiles = plan->work.packs_tiles,
                           .packs_objects = plan->work.packs_objects,
                           .packs_sprites = plan->work.packs_sprites};
    plan->drawing_scratch = plan->target->count_stage_scratch(plan->project);
    bal_symbols_set(plan->symbols, "BAL_ROOM_COUNT", bal_project_count_rooms(plan->project));
    bal_symbols_set(plan->symbols, "BAL_HAS_CHANGES", plan->has_changes);
    BalUnit *tiles = bal_plan_add_tiles(plan);
    bal_plan_add_world(plan);

    BalUnit *draw = bal_plan_add_unit(plan, "draw", BAL_PART_DRAWING);
    BalUnit *map = plan->project->techniques.scrolling ? bal_plan_add_unit(plan, "map", BAL_PART_MAP) : NULL;
    if (map && !bal_plan_add_map(plan, map, error))
        return FALSE;
    plan->target->add_drawing(plan, draw);
    if (map) {
        map->part = BAL_PART_DRAWING;
        plan->target->add_scrolling(plan, map);
    }
    if (plan->work.holds_tiles)
        plan->target->add_tile_unpacking(plan, tiles, draw);
    if (!add_game(plan, error))
        return FALSE;
    if (plan->project->settings->packs_all)
        bal_plan_add_work_routines(plan, draw);
    if (plan->has_changes)
        bal_add_room_entries(draw);
    bal_plan_add_block_routines(plan, draw);

    /* These come last, since they say how much scratch and how much of each bank the others need. */
    bal_plan_add_rooms(plan);
    bal_plan_add_buffers(plan);
    if (plan->project->settings->packs_all)
        bal_plan_name_work(plan);
    bal_plan_sum_budget(plan);
    return TRUE;
}

/* Tiles that do not fit in video memory fail the plan here, before the slow search for the rooms' packing. */
static gboolean add_stores(BalPlan *plan, GError **error)
{
    const BalList *tilesets = plan->project->tilesets;
    for (int number = 0; number < bal_list_length(tilesets); number++) {
        BalStore *store = bal_store_new(plan->project, bal_list_at(BalTileset, tilesets, number));
        if (!store)
            break;
        g_ptr_array_add(plan->stores, store);
        if (!bal_store_check(store, error))
            return FALSE;
    }
    return TRUE;
}

static BalPlan *new_plan(const BalProject *project, const BalPlan *earlier, gboolean omits_objects, int *percent,
                         GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(project, NULL);
    g_autoptr(BalPlan) plan = g_atomic_rc_box_new0(BalPlan);
    plan->omits_objects = omits_objects;
    plan->source = bal_value_ref(project);
    plan->project = bal_project_bake_tile_objects(project);
    plan->has_changes = bal_project_has_changes(project);
    plan->redraws_cells = plan->has_changes || bal_project_animates(project);
    plan->target = bal_target_for(project->machine);
    plan->units = g_ptr_array_new_with_free_func((GDestroyNotify)bal_unit_free);
    plan->notes = bal_notes_new();
    plan->regions = g_array_new(FALSE, FALSE, sizeof(BalMemoryRegion));
    plan->symbols = bal_symbols_new();
    plan->streams = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                          (GDestroyNotify)g_bytes_unref);
    plan->earlier_streams = earlier ? earlier->streams : NULL;
    plan->stores = g_ptr_array_new_with_free_func((GDestroyNotify)bal_store_free);
    plan->packing = earlier ? bal_packing_ref(earlier->packing) : NULL; /* kept only if it still answers */
    if ((bal_project_prints(project) && !(plan->alphabet = bal_alphabet_new(project, error))) ||
        !add_stores(plan, error) || !bal_plan_pack_rooms(plan, percent, cancellable, error))
        return NULL;

    guint kept_notes = plan->notes->len;
    if (!bal_plan_lay_out(plan, kept_notes, error))
        return NULL;
    bal_plan_make_choices(plan, kept_notes);
    plan->earlier_streams = NULL;
    /* These quote the game's size, so they come after the budget; and the example is no part of that. */
    bal_plan_add_rules(plan);
    plan->target->add_example(plan, bal_plan_add_unit(plan, "example", BAL_PART_DRAWING));
    bal_plan_map_regions(plan);
    return g_steal_pointer(&plan);
}

BalPlan *bal_plan_new(const BalProject *project, GCancellable *cancellable, GError **error)
{
    return bal_plan_new_after(project, NULL, NULL, cancellable, error);
}

BalPlan *bal_plan_new_after(const BalProject *project, const BalPlan *earlier, int *percent, GCancellable *cancellable,
                            GError **error)
{
    return new_plan(project, earlier, FALSE, percent, cancellable, error);
}

BalPlan *bal_plan_new_without_objects(const BalProject *project, GError **error)
{
    return new_plan(project, NULL, TRUE, NULL, NULL, error);
}

BalPlan *bal_plan_ref(BalPlan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

static void plan_clear(gpointer data)
{
    BalPlan *plan = data;
    bal_value_unref(plan->source);
    bal_value_unref(plan->project);
    g_ptr_array_unref(plan->units);
    g_ptr_array_unref(plan->notes);
    g_array_unref(plan->regions);
    g_ptr_array_unref(plan->stores);
    g_hash_table_unref(plan->symbols);
    g_hash_table_unref(plan->streams);
    g_clear_pointer(&plan->banked_blocks, g_array_unref);
    g_clear_pointer(&plan->packing, bal_packing_unref);
    g_clear_pointer(&plan->cells, bal_shared_cells_free);
    g_free(plan->banking);
    g_free(plan->alphabet);
    g_free((gpointer)plan->budget.rooms);
}

void bal_plan_unref(BalPlan *plan)
{
    g_atomic_rc_box_release_full(plan, plan_clear);
}

const BalProject *bal_plan_get_project(const BalPlan *plan)
{
    return plan->source;
}

const char *const *bal_plan_get_notes(const BalPlan *plan)
{
    return (const char *const *)plan->notes->pdata;
}

const BalMemoryRegion *bal_plan_get_regions(const BalPlan *plan, int *count)
{
    g_return_val_if_fail(plan && count, NULL);
    *count = (int)plan->regions->len;
    return (const BalMemoryRegion *)plan->regions->data;
}
