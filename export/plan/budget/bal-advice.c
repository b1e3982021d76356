#include "bal-advice.h"

#include "bal-alike-tiles.h"
#include "bal-asset.h"
#include "bal-budget.h"
#include "bal-cast-edits.h"
#include "bal-sprite-edits.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"

#include <glib/gi18n.h>

void bal_advice_free(BalAdvice *advice)
{
    g_free(advice->title);
    g_free(advice->remark);
    bal_value_unref(advice->changed);
    g_clear_pointer(&advice->alike_tiles, g_array_unref);
    g_free(advice);
}

/* Takes `changed` and `title`. */
static BalAdvice *suggest(GPtrArray *list, const char *key, BalProject *changed, char *title, const char *verb,
                          const char *remark)
{
    BalAdvice *advice = g_new(BalAdvice, 1);
    *advice = (BalAdvice){key, title, g_strdup(remark), verb, .changed = changed};
    g_ptr_array_add(list, advice);
    return advice;
}

static void suggest_unused_assets(GPtrArray *list, const BalProject *project, const BalKind *kind)
{
    int count = bal_list_length(bal_kind_get_list(kind, project));
    for (int number = 0; kind->simple && count > kind->least && number < count; number++) {
        BalAsset asset = bal_project_get_asset(project, kind, number);
        if (bal_project_uses(project, asset.value->id))
            continue;
        g_autofree char *name = bal_asset_get_name(asset);
        BalProject *draft = bal_value_copy(project);
        kind->simple->remove(draft, asset.value->id);
        suggest(list, "unused_asset", draft,
                g_strdup_printf(_("Remove “%s” from %s"), name, _(kind->simple->words.heading)), _("Remove"),
                _("Nothing in the project uses it, but your game’s own code may. Those after it are renumbered."));
    }
}

/* The first frame stands for its sprite wherever that has no direction. */
static gboolean shows_frame(const BalSprite *sprite, int frame)
{
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalCycle cycle = bal_sprite_get_cycle(sprite, direction);
        if (frame >= cycle.first && frame < cycle.first + cycle.count)
            return TRUE;
    }
    return frame == 0;
}

static void suggest_unused_frames(GPtrArray *list, const BalProject *project, BalAsset asset)
{
    const BalSprite *sprite = (const BalSprite *)asset.value;
    g_autoptr(BalProject) draft = bal_value_copy(project);
    int count = 0;
    for (int frame = bal_list_length(sprite->frames) - 1; frame >= 0; frame--)
        if (!shows_frame(sprite, frame)) {
            bal_sprite_remove_frame(bal_project_edit_sprite(draft, sprite->value.id), frame);
            count++;
        }
    g_autofree char *name = bal_asset_get_name(asset);
    if (count)
        suggest(list, "unused_frames", g_steal_pointer(&draft),
                g_strdup_printf(ngettext("Remove %d unused frame of “%s”", "Remove %d unused frames of “%s”", count),
                                count, name),
                _("Remove"),
                _("They are in no animation, but your game’s own code may draw them. Later frames are renumbered."));
}

/* Returns how many sprites it has changed. */
static int change_storage(BalProject *draft, BalStorage from, BalStorage to)
{
    int count = 0;
    for (int number = 0; number < bal_list_length(draft->sprites); number++) {
        const BalSprite *sprite = bal_list_at(BalSprite, draft->sprites, number);
        if (sprite->storage == from && sprite->step < BAL_CHAR_SIZE) {
            bal_project_edit_sprite(draft, sprite->value.id)->storage = to;
            count++;
        }
    }
    return count;
}

static void suggest_storage(GPtrArray *list, const BalProject *project)
{
    g_autoptr(BalProject) once = bal_value_copy(project);
    int count = change_storage(once, BAL_STORAGE_PRESHIFTED, BAL_STORAGE_ONCE);
    if (count)
        suggest(
            list, "preshifting", g_steal_pointer(&once),
            g_strdup_printf(
                ngettext("Store %d sprite once, not for speed", "Store %d sprites once, not for speed", count), count),
            _("Apply"), _("Each frame is stored once. Sprites look the same, and take longer to draw."));

    g_autoptr(BalProject) mirrored = bal_value_copy(project);
    if (change_storage(mirrored, BAL_STORAGE_ONCE, BAL_STORAGE_MIRRORED))
        suggest(list, "mirroring", g_steal_pointer(&mirrored), g_strdup(_("Mirror frames as they are drawn")),
                _("Apply"),
                _("A frame that mirrors another is not stored. It looks the same, and takes longer to draw."));
}

static void suggest_settings(GPtrArray *list, const BalProject *project)
{
    const BalSettings *settings = project->settings;
    if (!project->techniques.shares_cells) {
        BalProject *draft = bal_value_copy(project);
        draft->techniques.shares_cells = TRUE;
        suggest(list, "shared_cells", draft, g_strdup(_("Let tiles share their cells")), _("Apply"),
                _("Alike 8 × 8 cells are stored once. Code of your own that reads the tiles’ pixels must change."));
    }
    if (settings->draws_fast) {
        BalProject *draft = bal_value_copy(project);
        bal_project_edit_settings(draft)->draws_fast = FALSE;
        suggest(list, "small_drawing", draft, g_strdup(_("Switch Fast Drawing off")), _("Apply"),
                _("Rooms take longer to appear."));
    }
    if (!settings->packs_all) {
        BalProject *draft = bal_value_copy(project);
        bal_project_edit_settings(draft)->packs_all = TRUE;
        suggest(
            list, "pack_all", draft, g_strdup(_("Pack Everything")), _("Apply"),
            _("Rooms take a little longer to appear. Code that you have already written for the export must change."));
    }
    if (!g_str_equal(settings->encoding, "auto")) {
        BalProject *draft = bal_value_copy(project);
        bal_text_set(&bal_project_edit_settings(draft)->encoding, "auto");
        suggest(list, "auto_encoding", draft, g_strdup(_("Choose the rooms’ encoding automatically")), _("Apply"),
                _("Rooms may take longer to appear."));
    }
}

/* Returns how many tiles it has removed. */
static int drop_spare_tiles(BalProject *draft, gboolean are_duplicates)
{
    int count = 0;
    for (int number = 0; number < bal_list_length(draft->tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, draft->tilesets, number);
        BalSpareTiles spare =
            are_duplicates ? bal_tileset_find_duplicates(tileset) : bal_tileset_find_unused(draft, tileset);
        if (spare.count)
            bal_project_drop_tiles(draft, tileset->value.id, spare.heirs);
        count += spare.count;
    }
    return count;
}

static void suggest_tiles(GPtrArray *list, const BalProject *project)
{
    const char *remark = _("Your game’s own code may use them: pin those that it does. Later tiles are renumbered.");
    g_autoptr(BalProject) used = bal_value_copy(project);
    int count = drop_spare_tiles(used, FALSE);
    if (count)
        suggest(list, "unused_tiles", g_steal_pointer(&used),
                g_strdup_printf(ngettext("Remove %d unused tile", "Remove %d unused tiles", count), count), _("Remove"),
                remark);

    g_autoptr(BalProject) distinct = bal_value_copy(project);
    count = drop_spare_tiles(distinct, TRUE);
    if (count)
        suggest(list, "duplicate_tiles", g_steal_pointer(&distinct),
                g_strdup_printf(ngettext("Remove %d duplicate tile", "Remove %d duplicate tiles", count), count),
                _("Remove"), remark);

    g_autoptr(GArray) pairs = bal_project_find_alike_tiles(project);
    count = (int)pairs->len;
    if (count == 0)
        return;
    BalProject *merged = bal_value_copy(project);
    bal_project_merge_alike_tiles(merged, pairs);
    suggest(list, "alike_tiles", merged,
            g_strdup_printf(ngettext("Merge %d nearly alike tile", "Merge %d nearly alike tiles", count), count),
            _("Compare…"), _("A few pixels of the rooms change. Later tiles are renumbered."))
        ->alike_tiles = g_steal_pointer(&pairs);
}

GPtrArray *bal_project_suggest(const BalProject *project)
{
    GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)bal_advice_free);
    suggest_storage(list, project);
    /* Screens, fonts and texts are there for the game's own code to use. */
    bal_for_each_kind (kind)
        if (kind != &bal_screen_kind && kind != &bal_font_kind && kind != &bal_message_kind)
            suggest_unused_assets(list, project, kind);
    for (int number = 0; number < bal_list_length(project->sprites); number++)
        suggest_unused_frames(list, project, bal_project_get_asset(project, &bal_sprite_kind, number));
    suggest_settings(list, project);
    suggest_tiles(list, project);
    return list;
}

gboolean bal_plan_measure_change(const BalPlan *plan, const BalProject *changed, int *saved, GCancellable *cancellable)
{
    g_autoptr(BalPlan) other = bal_plan_new_after(changed, plan, NULL, cancellable, NULL);
    *saved = other ? bal_plan_get_budget(plan)->total - bal_plan_get_budget(other)->total : 0;
    return other != NULL;
}

void bal_advice_rank(GPtrArray *list, BalAdvice *advice)
{
    guint place = 0;
    while (place < list->len && ((const BalAdvice *)list->pdata[place])->saved >= advice->saved)
        place++;
    if (advice->saved > 0)
        g_ptr_array_insert(list, (int)place, advice);
    else
        bal_advice_free(advice);
}

GPtrArray *bal_plan_find_advice(const BalPlan *plan)
{
    g_autoptr(GPtrArray) waiting = bal_project_suggest(bal_plan_get_project(plan));
    GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)bal_advice_free);
    while (waiting->len > 0) {
        BalAdvice *advice = g_ptr_array_steal_index(waiting, 0);
        bal_plan_measure_change(plan, advice->changed, &advice->saved, NULL);
        bal_advice_rank(list, advice);
    }
    return list;
}
