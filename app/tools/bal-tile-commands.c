#include "bal-tile-commands.h"

#include "bal-error.h"
#include "bal-group-fit.h"
#include "bal-names.h"
#include "bal-picture-edits.h"
#include "bal-subject.h"
#include "bal-tile-edits.h"
#include "bal-tile-link.h"
#include "bal-tile-usage.h"

#include <glib/gi18n.h>

/* An edit in the making. */
typedef struct {
    BalEditor *editor;
    BalProject *draft;
    BalSubject subject;
    BalId tileset;
    GError *error;
    char *report; /* for the user, or NULL */
} Edit;

static Edit begin(BalEditor *editor)
{
    BalSubject subject = bal_subject_get(editor);
    return (Edit){editor, bal_editor_new_draft(editor), subject, subject.tileset->value.id, NULL, NULL};
}

static int count_other_tilesets_changed(const Edit *edit)
{
    const BalList *before = bal_editor_get_project(edit->editor)->tilesets;
    int count = 0;
    bal_for_each (BalTileset, old, before)
        count += old->value.id != edit->tileset &&
                 !bal_value_equal(old, bal_list_find(edit->draft->tilesets, old->value.id));
    return count;
}

char *bal_describe_store_trouble(const BalStore *store)
{
    if (bal_store_find_overflow(store)) {
        g_autofree char *overflow = bal_store_describe_overflow(store);
        return g_strdup_printf(_("Cannot export: %s"), overflow);
    }
    if (store->mixed_group < 0)
        return NULL;
    int first = store->mixed_group * BAL_GROUP_SIZE;
    return g_strdup_printf(
        _("Tiles %d to %d have more than two colours between them, so tiles take other numbers in video memory"), first,
        MIN(first + BAL_GROUP_SIZE, bal_list_length(store->tileset->tiles)) - 1);
}

static BalStore *new_store(const BalProject *project, BalId id)
{
    const BalTileset *tileset = bal_list_find(project->tilesets, id);
    return tileset ? bal_store_new(project, tileset) : NULL;
}

/* Only trouble that the edit brings about. */
static char *describe_new_trouble(const Edit *edit)
{
    g_autoptr(BalStore) before = new_store(bal_editor_get_project(edit->editor), edit->tileset);
    g_autoptr(BalStore) after = new_store(edit->draft, edit->tileset);
    if (!before || !after || bal_store_find_overflow(before) ||
        (before->mixed_group >= 0 && !bal_store_find_overflow(after)))
        return NULL;
    return bal_describe_store_trouble(after);
}

static char *describe_outcome(const Edit *edit)
{
    int parted = bal_list_length(edit->draft->layouts) - bal_list_length(bal_editor_get_project(edit->editor)->layouts);
    g_autofree char *more = NULL;
    if (parted > 0)
        more = g_strdup_printf(ngettext("%d layout is no longer shared with another tileset",
                                        "%d layouts are no longer shared with other tilesets", parted),
                               parted);
    else if (count_other_tilesets_changed(edit) > 0)
        more = g_strdup(_("Tilesets that share its layouts were reordered alike"));
    else
        more = describe_new_trouble(edit);
    return edit->report && more ? g_strdup_printf("%s. %s", edit->report, more) : g_strdup(more ? more : edit->report);
}

/* Applies the edit unless it failed, and then shows that tile of `edit->tileset`, unless `number` is negative. */
static void finish(Edit *edit, const char *label, int number)
{
    g_autoptr(BalProject) draft = edit->draft;
    g_autoptr(GError) error = edit->error;
    g_autofree char *message = error ? g_strdup_printf("%s: %s", label, error->message) : describe_outcome(edit);
    g_free(edit->report);
    if (!error)
        bal_editor_apply(edit->editor, draft, label);
    if (!error && number >= 0)
        bal_subject_choose_tile(edit->editor, edit->tileset, number);
    if (message)
        bal_editor_tell(edit->editor, "%s", message);
}

static BalPicture *new_blank_tile(const BalProject *project)
{
    int side = project->area.tile_size / BAL_CHAR_SIZE;
    return bal_picture_new_blank(project->machine, side, side);
}

static void insert_blank_tile(BalEditor *editor, int number, const char *label)
{
    Edit edit = begin(editor);
    g_autoptr(BalPicture) picture = new_blank_tile(edit.draft);
    bal_project_insert_tile(edit.draft, edit.tileset, number, picture, &edit.error);
    finish(&edit, label, number);
}

void bal_add_tile(BalEditor *editor)
{
    insert_blank_tile(editor, bal_list_length(bal_subject_get(editor).tileset->tiles), _("Add Tile"));
}

void bal_insert_tile(BalEditor *editor)
{
    insert_blank_tile(editor, bal_subject_get(editor).number, _("Insert Tile"));
}

void bal_duplicate_tile(BalEditor *editor)
{
    Edit edit = begin(editor);
    bal_project_duplicate_tile(edit.draft, edit.tileset, edit.subject.number, &edit.error);
    finish(&edit, _("Duplicate Tile"), edit.subject.number + 1);
}

static int mark_chosen(BalEditor *editor, gboolean chosen[BAL_MAX_TILES])
{
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    return bal_block_mark_tiles(block, chosen);
}

static void delete_several(BalEditor *editor, const gboolean *chosen, int count)
{
    Edit edit = begin(editor);
    BalTileUsage usage[BAL_MAX_TILES];
    BalCell heirs[BAL_MAX_TILES];
    int cells = 0;
    bal_tileset_count_usage(edit.draft, edit.subject.tileset, usage);
    for (int number = 0; number < BAL_MAX_TILES; number++) {
        heirs[number] = (BalCell)(chosen[number] ? BAL_CELL_EMPTY : number);
        cells += chosen[number] ? usage[number].cells : 0;
    }
    if (count < bal_list_length(edit.subject.tileset->tiles))
        bal_project_drop_tiles(edit.draft, edit.tileset, heirs);
    else
        g_set_error_literal(&edit.error, BAL_ERROR, BAL_ERROR_LIMIT, _("a tileset needs at least one tile"));
    if (cells > 0)
        edit.report = g_strdup_printf(
            ngettext("Deleted the tiles, emptying %d cell", "Deleted the tiles, emptying %d cells", cells), cells);
    finish(&edit, _("Delete Tiles"), edit.subject.number);
}

void bal_flag_tiles(BalEditor *editor, int bit, gboolean is_set)
{
    gboolean chosen[BAL_MAX_TILES];
    mark_chosen(editor, chosen);
    Edit edit = begin(editor);
    for (int number = 0; number < BAL_MAX_TILES; number++)
        if (chosen[number]) {
            BalTile *tile = bal_project_edit_tile(edit.draft, edit.tileset, number);
            tile->properties = (guint8)((tile->properties & ~(1 << bit)) | is_set << bit);
        }
    finish(&edit, _("Set Property"), -1);
}

void bal_pin_tiles(BalEditor *editor, gboolean is_pinned)
{
    gboolean chosen[BAL_MAX_TILES];
    mark_chosen(editor, chosen);
    Edit edit = begin(editor);
    for (int number = 0; number < BAL_MAX_TILES; number++)
        if (chosen[number])
            bal_project_edit_tile(edit.draft, edit.tileset, number)->pinned = is_pinned;
    finish(&edit, _("Always Keep Tile"), -1);
}

void bal_delete_tile(BalEditor *editor)
{
    gboolean chosen[BAL_MAX_TILES];
    int count = mark_chosen(editor, chosen);
    if (count > 1) {
        delete_several(editor, chosen, count);
        return;
    }
    Edit edit = begin(editor);
    BalTileUsage usage[BAL_MAX_TILES];
    bal_tileset_count_usage(edit.draft, edit.subject.tileset, usage);
    g_autofree char *where = bal_tile_usage_describe(usage[edit.subject.number]);
    if (usage[edit.subject.number].cells > 0)
        edit.report = g_strdup_printf(_("Deleted tile %d, emptying %s"), edit.subject.number, where);
    else if (usage[edit.subject.number].is_in_brush)
        edit.report = g_strdup_printf(_("Deleted tile %d, which was in a stamp or terrain"), edit.subject.number);
    bal_project_remove_tile(edit.draft, edit.tileset, edit.subject.number, BAL_CELL_EMPTY, &edit.error);
    finish(&edit, _("Delete Tile"), edit.subject.number);
}

void bal_move_tile(BalEditor *editor, int target)
{
    Edit edit = begin(editor);
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    gboolean chosen[BAL_MAX_TILES];
    if (bal_block_mark_tiles(block, chosen) > 1) {
        bal_project_move_block(edit.draft, edit.tileset, block, target - edit.subject.number);
        finish(&edit, _("Move Tiles"), -1);
        return;
    }
    bal_project_move_tile(edit.draft, edit.tileset, edit.subject.number, target);
    finish(&edit, _("Move Tile"), target);
}

void bal_swap_tile(BalEditor *editor, int target)
{
    Edit edit = begin(editor);
    bal_project_swap_tiles(edit.draft, edit.tileset, edit.subject.number, target);
    finish(&edit, _("Swap Tiles"), target);
}

void bal_merge_tile(BalEditor *editor, int target)
{
    Edit edit = begin(editor);
    int heir = target - (target > edit.subject.number);
    bal_project_remove_tile(edit.draft, edit.tileset, edit.subject.number, (BalCell)target, &edit.error);
    edit.report = g_strdup_printf(_("Merged the two into tile %d"), heir);
    finish(&edit, _("Merge Tiles"), heir);
}

void bal_sort_tiles(BalEditor *editor, int bit)
{
    Edit edit = begin(editor);
    bal_project_sort_tiles(edit.draft, edit.tileset, bit);
    g_autofree char *property = bal_property_get_name(edit.draft, bit);
    int first = bal_tileset_find_threshold(bal_list_find(edit.draft->tilesets, edit.tileset), bit);
    edit.report = first < 0 ? g_strdup_printf(_("No tile has the property “%s”"), property)
                            : g_strdup_printf(_("“%s” is now from tile %d on"), property, first);
    finish(&edit, _("Sort Tiles"), -1);
}

static void remove_spare_tiles(BalEditor *editor, BalSpareTiles spare, const char *label)
{
    if (spare.count == 0) {
        bal_editor_tell(editor, "%s", _("There are no such tiles to remove"));
        return;
    }
    Edit edit = begin(editor);
    bal_project_drop_tiles(edit.draft, edit.tileset, spare.heirs);
    edit.report =
        g_strdup_printf(ngettext("Removed %d tile, saving %d bytes", "Removed %d tiles, saving %d bytes", spare.count),
                        spare.count, spare.bytes);
    int kept =
        bal_list_index(((const BalTileset *)bal_list_find(edit.draft->tilesets, edit.tileset))->tiles, edit.subject.id);
    finish(&edit, label, MAX(kept, 0));
}

void bal_remove_unused_tiles(BalEditor *editor)
{
    remove_spare_tiles(editor, bal_tileset_find_unused(bal_editor_get_project(editor), bal_subject_get(editor).tileset),
                       _("Remove Unused Tiles"));
}

void bal_remove_duplicate_tiles(BalEditor *editor)
{
    remove_spare_tiles(editor, bal_tileset_find_duplicates(bal_subject_get(editor).tileset),
                       _("Remove Duplicate Tiles"));
}

void bal_fit_colour_groups(BalEditor *editor)
{
    Edit edit = begin(editor);
    guint changed[BAL_MAX_TILES];
    bal_project_fit_groups(edit.draft, edit.tileset, changed);
    int tiles = 0;
    for (int number = 0; number < BAL_MAX_TILES; number++)
        tiles += changed[number] != 0;
    if (tiles == 0)
        g_set_error_literal(
            &edit.error, BAL_ERROR, BAL_ERROR_LIMIT,
            _("no choice of colours makes these tiles fit; remove some tiles or simplify a background"));
    edit.report = g_strdup_printf(ngettext("%d tile took other colours", "%d tiles took other colours", tiles), tiles);
    finish(&edit, _("Recolour to Fit"), -1);
}

void bal_set_tileset_columns(BalEditor *editor, BalId tileset, int columns, guint gesture)
{
    if (columns == bal_tileset_count_columns(bal_list_find(bal_editor_get_project(editor)->tilesets, tileset)))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_tileset(draft, tileset)->columns = CLAMP(columns, 1, BAL_MAX_TILES);
    bal_editor_apply_in_gesture(editor, draft, _("Change Tiles in a Row"), gesture);
}

void bal_add_tileset(BalEditor *editor)
{
    Edit edit = begin(editor);
    g_autofree char *name = g_strdup_printf(_("Tileset %d"), bal_list_length(edit.draft->tilesets));
    g_autoptr(BalPicture) picture = new_blank_tile(edit.draft);
    const BalTileset *tileset = bal_project_add_tileset(edit.draft, name, &edit.error);
    if (tileset) {
        edit.tileset = tileset->value.id;
        bal_project_add_tile(edit.draft, edit.tileset, picture, &edit.error);
    }
    finish(&edit, _("Add Tileset"), 0);
}

void bal_duplicate_tileset(BalEditor *editor)
{
    Edit edit = begin(editor);
    g_autofree char *name = g_strdup_printf(_("%s (copy)"), edit.subject.tileset->name);
    const BalTileset *copy = bal_project_duplicate_tileset(edit.draft, edit.tileset, name, &edit.error);
    if (copy)
        edit.tileset = copy->value.id;
    finish(&edit, _("Duplicate Tileset"), MAX(edit.subject.number, 0));
}

void bal_delete_tileset(BalEditor *editor)
{
    Edit edit = begin(editor);
    int rooms = 0;
    for (int number = 0; number < bal_project_count_rooms(edit.draft); number++)
        rooms += bal_project_get_room(edit.draft, number)->tileset == edit.tileset;
    if (rooms > 0)
        edit.report = g_strdup_printf(
            ngettext("Its %d room now has the first tileset", "Its %d rooms now have the first tileset", rooms), rooms);
    bal_project_remove_tileset(edit.draft, edit.tileset, &edit.error);
    finish(&edit, _("Delete Tileset"), -1);
}

void bal_unlink_tileset(BalEditor *editor)
{
    Edit edit = begin(editor);
    bal_tile_link_remove(edit.draft, edit.tileset);
    finish(&edit, _("Unlink Tileset"), -1);
}
