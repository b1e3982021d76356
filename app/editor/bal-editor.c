#include "bal-editor.h"

#include "bal-engine-rules.h"
#include "bal-tool-row.h"

#include <glib/gi18n.h>

struct _BalEditor {
    GObject parent_instance;

    BalDocument *document;
    BalPlanner *planner;
    BalSolver *solver;
    BalMeter *meter;
    BalWorld *world;
    const BalList *rooms_in_world;
    BalId room;
    int room_number;
    GHashTable *selected_rooms; /* a set of ids, which counts only while it holds the current room */
    const BalTool *tool;
    const BalLayout *stamp;
    const BalTileset *stamp_tileset; /* in which the stamp's numbers count */
    BalId subject;
    BalId terrain;
    gboolean random;
    guint8 override;
    const BalRegion *selection;
    const BalRegion *highlight;
    BalId object;
    const BalKind *last_remembered;
    BalId remembered[BAL_PROJECT_LIST_COUNT]; /* by bal_kind_get_index() */
    BalSpriteChoice sprite_choice;
    const char *page;
    const char *page_before_walk; /* NULL unless walking */
    struct {
        const BalProject *draft, *before; /* NULL unless an edit waits for an answer */
        BalUndoStep change;
        char *message; /* that its command told meanwhile */
    } held;
};

static guint changed_signal, told_signal, renumbering_signal;

G_DEFINE_FINAL_TYPE(BalEditor, bal_editor, G_TYPE_OBJECT)

/* A tile that has gone gives way to the one that took its number, or else the last. */
static BalCell renumber(BalCell cell, const BalTileset *old, const BalTileset *now)
{
    const BalTile *tile = bal_tileset_get_tile(old, cell);
    if (!tile)
        return cell;
    int number = bal_list_index(now->tiles, tile->value.id);
    return (BalCell)(number >= 0 ? number : MIN(cell, bal_list_length(now->tiles) - 1));
}

static void follow_renumbering(BalEditor *self)
{
    const BalTileset *old = self->stamp_tileset;
    const BalTileset *now = bal_editor_get_tileset(self);
    if (old != now && old->value.id == now->value.id) {
        g_autoptr(BalLayout) stamp = bal_value_copy(self->stamp);
        for (int i = 0; i < stamp->width * stamp->height; i++)
            stamp->cells[i] = renumber(stamp->cells[i], old, now);
        if (!bal_value_equal(stamp, self->stamp))
            bal_value_set(&self->stamp, stamp);
    }
    bal_value_set(&self->stamp_tileset, now);
}

static void forget_cells(BalEditor *self)
{
    bal_value_set(&self->selection, NULL);
    bal_value_set(&self->highlight, NULL);
}

static void announce(BalEditor *self)
{
    const BalProject *project = bal_editor_get_project(self);
    int number = bal_list_index(project->rooms, self->room);
    self->room_number = number >= 0 ? number : MIN(self->room_number, bal_project_count_rooms(project) - 1);
    self->room = bal_editor_get_room(self)->value.id;

    const BalRegion *cells = self->selection ? self->selection : self->highlight;
    if (number < 0 || (cells && (cells->width != project->area.width || cells->height != project->area.height)))
        forget_cells(self);
    follow_renumbering(self);
    bal_meter_measure(self->meter, bal_planner_get_plan(self->planner), project, bal_editor_get_room(self));
    g_signal_emit(self, changed_signal, 0);
}

static gboolean has_pixels(const BalPicture *picture)
{
    for (int i = 0; i < bal_picture_pixel_bytes(picture); i++)
        if (picture->bytes[i])
            return TRUE;
    return FALSE;
}

/* Many games keep tile 0 blank, and a first stroke that shows nothing looks like a fault. */
static BalLayout *first_visible_tile(const BalTileset *tileset)
{
    BalLayout *stamp = bal_layout_new(BAL_NO_ID, 1, 1);
    stamp->cells[0] = 0;
    for (int number = bal_list_length(tileset->tiles) - 1; number >= 0; number--)
        if (has_pixels(bal_tileset_get_tile(tileset, number)->picture))
            stamp->cells[0] = (BalCell)number;
    return stamp;
}

BalEditor *bal_editor_new(BalDocument *document)
{
    BalEditor *self = g_object_new(BAL_TYPE_EDITOR, NULL);
    self->document = g_object_ref(document);
    self->planner = bal_planner_new(document);
    self->solver = bal_solver_new(document);
    self->meter = bal_meter_new();
    self->room = bal_editor_get_room(self)->value.id;
    self->tool = &bal_stamp_tool;
    self->page = "room";
    self->stamp_tileset = bal_value_ref(bal_editor_get_tileset(self));
    self->stamp = first_visible_tile(self->stamp_tileset);
    g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->planner, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->solver, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->meter, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return self;
}

BalDocument *bal_editor_get_document(BalEditor *self)
{
    return self->document;
}

BalSolver *bal_editor_get_solver(BalEditor *self)
{
    return self->solver;
}

BalPlanner *bal_editor_get_planner(BalEditor *self)
{
    return self->planner;
}

BalMeter *bal_editor_get_meter(BalEditor *self)
{
    return self->meter;
}

const BalProject *bal_editor_get_project(BalEditor *self)
{
    return bal_document_get_project(self->document);
}

const BalWorld *bal_editor_get_world(BalEditor *self)
{
    const BalProject *project = bal_editor_get_project(self);
    if (bal_value_set(&self->rooms_in_world, project->rooms)) {
        g_clear_pointer(&self->world, bal_world_free);
        self->world = bal_world_new(project);
    }
    return self->world;
}

const BalRoom *bal_editor_get_room(BalEditor *self)
{
    return bal_project_get_room(bal_editor_get_project(self), self->room_number);
}

int bal_editor_get_room_number(BalEditor *self)
{
    return self->room_number;
}

const BalLayout *bal_editor_get_layout(BalEditor *self)
{
    return bal_project_get_layout(bal_editor_get_project(self), bal_editor_get_room(self));
}

const BalTileset *bal_editor_get_tileset(BalEditor *self)
{
    return bal_project_get_tileset(bal_editor_get_project(self), bal_editor_get_room(self));
}

void bal_editor_set_room(BalEditor *self, BalId room)
{
    if (room == self->room || !bal_project_find_room(bal_editor_get_project(self), room))
        return;
    self->room = room;
    if (!g_hash_table_contains(self->selected_rooms, GUINT_TO_POINTER(room)))
        g_hash_table_remove_all(self->selected_rooms);
    forget_cells(self);
    announce(self);
}

GArray *bal_editor_list_selected_rooms(BalEditor *self)
{
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(BalId));
    if (!g_str_equal(self->page, "world") || !g_hash_table_contains(self->selected_rooms, GUINT_TO_POINTER(self->room)))
        return g_array_append_val(rooms, self->room);
    bal_for_each (BalRoom, room, bal_editor_get_project(self)->rooms)
        if (g_hash_table_contains(self->selected_rooms, GUINT_TO_POINTER(room->value.id)))
            g_array_append_vals(rooms, &room->value.id, 1);
    return rooms;
}

void bal_editor_select_rooms(BalEditor *self, const GArray *rooms)
{
    g_hash_table_remove_all(self->selected_rooms);
    for (guint i = 0; rooms && i < rooms->len; i++)
        g_hash_table_add(self->selected_rooms, GUINT_TO_POINTER(g_array_index(rooms, BalId, i)));
    if (rooms && rooms->len > 0 && !g_hash_table_contains(self->selected_rooms, GUINT_TO_POINTER(self->room)))
        bal_editor_set_room(self, g_array_index(rooms, BalId, 0));
    else
        announce(self);
}

const BalTool *bal_editor_get_tool(BalEditor *self)
{
    return self->tool;
}

void bal_editor_set_tool(BalEditor *self, const BalTool *tool)
{
    g_return_if_fail(tool != NULL);
    self->tool = tool;
    announce(self);
}

const BalLayout *bal_editor_get_stamp(BalEditor *self)
{
    return self->stamp;
}

void bal_editor_set_stamp(BalEditor *self, const BalLayout *stamp)
{
    g_return_if_fail(bal_layout_get_bounds(stamp).width > 0);
    self->subject = BAL_NO_ID;
    bal_value_set(&self->stamp, stamp);
    bal_editor_set_tool(self, self->tool->uses_stamp ? self->tool : &bal_stamp_tool);
}

int bal_editor_get_tile_number(BalEditor *self)
{
    const BalCell *cell = self->stamp->cells;
    while (*cell == BAL_CELL_EMPTY)
        cell++;
    return *cell;
}

void bal_editor_set_tile_number(BalEditor *self, int number)
{
    g_return_if_fail(number >= 0 && number < BAL_MAX_TILES);
    g_autoptr(BalLayout) stamp = bal_layout_new(BAL_NO_ID, 1, 1);
    stamp->cells[0] = (BalCell)number;
    bal_editor_set_stamp(self, stamp);
}

BalId bal_editor_get_subject(BalEditor *self)
{
    const BalProject *project = bal_editor_get_project(self);
    if (self->subject &&
        (bal_list_find(project->backdrops, self->subject) || bal_project_find_tile(project, self->subject)))
        return self->subject;
    const BalTileset *tileset = bal_editor_get_tileset(self);
    return bal_tileset_get_tile(tileset, MIN(bal_editor_get_tile_number(self), bal_list_length(tileset->tiles) - 1))
        ->value.id;
}

void bal_editor_set_subject(BalEditor *self, BalId subject)
{
    int number = bal_list_index(bal_editor_get_tileset(self)->tiles, subject);
    if (number >= 0) {
        bal_editor_set_tile_number(self, number);
    } else {
        self->subject = subject;
        announce(self);
    }
}

const BalBrush *bal_editor_get_terrain(BalEditor *self)
{
    const BalTileset *tileset = bal_editor_get_tileset(self);
    const BalBrush *chosen = bal_list_find(tileset->brushes, self->terrain);
    return chosen ? chosen : bal_tileset_get_terrain(tileset, 0);
}

void bal_editor_set_terrain(BalEditor *self, BalId terrain)
{
    self->terrain = terrain;
    announce(self);
}

gboolean bal_editor_is_random(BalEditor *self)
{
    return self->random;
}

void bal_editor_set_random(BalEditor *self, gboolean random)
{
    self->random = random;
    announce(self);
}

guint8 bal_editor_get_override(BalEditor *self)
{
    return self->override;
}

void bal_editor_set_override(BalEditor *self, guint8 properties)
{
    self->override = properties;
    announce(self);
}

static void set_region(BalEditor *self, const BalRegion **slot, const BalRegion *region)
{
    if (bal_value_set(slot, region && bal_layout_get_bounds(region).width > 0 ? region : NULL))
        announce(self);
}

const BalRegion *bal_editor_get_selection(BalEditor *self)
{
    return self->selection;
}

void bal_editor_set_selection(BalEditor *self, const BalRegion *selection)
{
    set_region(self, &self->selection, selection);
}

const BalRegion *bal_editor_get_highlight(BalEditor *self)
{
    return self->highlight;
}

void bal_editor_set_highlight(BalEditor *self, const BalRegion *highlight)
{
    set_region(self, &self->highlight, highlight);
}

const BalObject *bal_editor_get_object(BalEditor *self)
{
    return bal_list_find(bal_editor_get_room(self)->objects, self->object);
}

void bal_editor_set_object(BalEditor *self, BalId object)
{
    self->object = object;
    announce(self);
}

BalAsset bal_editor_get_remembered(BalEditor *self, const BalKind *kind)
{
    const BalProject *project = bal_editor_get_project(self);
    int number = bal_list_index(bal_kind_get_list(kind, project), self->remembered[bal_kind_get_index(kind)]);
    return bal_project_get_asset(project, kind, MAX(number, 0));
}

void bal_editor_remember(BalEditor *self, const BalKind *kind, BalId id)
{
    self->remembered[bal_kind_get_index(kind)] = id;
    self->last_remembered = kind;
    announce(self);
}

const BalKind *bal_editor_get_last_remembered(BalEditor *self)
{
    return self->last_remembered;
}

const BalObjectType *bal_editor_get_object_type(BalEditor *self)
{
    return (const BalObjectType *)bal_editor_get_remembered(self, &bal_object_type_kind).value;
}

void bal_editor_set_object_type(BalEditor *self, BalId type)
{
    bal_editor_remember(self, &bal_object_type_kind, type);
}

BalSpriteChoice bal_editor_get_sprite_choice(BalEditor *self)
{
    return bal_sprite_choice_settle(self->sprite_choice, bal_editor_get_project(self));
}

void bal_editor_set_sprite_choice(BalEditor *self, BalSpriteChoice choice)
{
    self->sprite_choice = choice;
    announce(self);
}

const BalSprite *bal_editor_get_sprite(BalEditor *self)
{
    return bal_list_find(bal_editor_get_project(self)->sprites, bal_editor_get_sprite_choice(self).sprite);
}

gboolean bal_editor_is_walking(BalEditor *self)
{
    return self->page_before_walk != NULL;
}

void bal_editor_set_walking(BalEditor *self, gboolean walking)
{
    if (walking == bal_editor_is_walking(self))
        return;
    const char *page = walking ? "objects" : self->page_before_walk;
    self->page_before_walk = walking ? self->page : NULL;
    self->page = page;
    announce(self);
}

const char *bal_editor_get_page(BalEditor *self)
{
    return self->page;
}

void bal_editor_show_page(BalEditor *self, const char *page)
{
    if (g_str_equal(page, self->page))
        return;
    self->page = g_intern_string(page);
    self->page_before_walk = NULL;
    announce(self);
}

void bal_editor_show_cells(BalEditor *self, BalId room, BalRect cells)
{
    bal_editor_set_room(self, room);
    bal_editor_show_page(self, "room");
    g_autoptr(BalRegion) region = bal_region_of_rect(bal_editor_get_layout(self), cells);
    bal_editor_set_highlight(self, region);
}

BalProject *bal_editor_new_draft(BalEditor *self)
{
    return bal_value_copy(bal_editor_get_project(self));
}

void bal_editor_apply(BalEditor *self, const BalProject *draft, const char *label)
{
    bal_editor_apply_in_gesture(self, draft, label, 0);
}

static gboolean hold_if_renumbering(BalEditor *self, const BalProject *draft, BalUndoStep change)
{
    g_autofree char *numbers = g_signal_has_handler_pending(self, renumbering_signal, 0, FALSE)
                                   ? bal_tell_renumbering(bal_editor_get_project(self), draft)
                                   : NULL;
    if (!numbers)
        return FALSE;
    gboolean is_asked = self->held.draft != NULL;
    bal_value_set(&self->held.draft, draft);
    bal_value_set(&self->held.before, bal_editor_get_project(self));
    self->held.change = change;
    /* Controls that have moved ahead of the project go back. */
    announce(self);
    if (!is_asked)
        g_signal_emit(self, renumbering_signal, 0, numbers);
    return TRUE;
}

void bal_editor_answer_renumbering(BalEditor *self, gboolean applies)
{
    g_autoptr(BalProject) draft = (BalProject *)g_steal_pointer(&self->held.draft);
    g_autoptr(BalProject) before = (BalProject *)g_steal_pointer(&self->held.before);
    g_autofree char *message = g_steal_pointer(&self->held.message);
    if (!applies || !draft)
        return;
    if (before != bal_editor_get_project(self)) {
        bal_editor_tell(self, _("The project has changed meanwhile, so nothing was renumbered"));
        return;
    }
    bal_document_apply(self->document, draft, self->held.change);
    if (message)
        bal_editor_tell(self, "%s", message);
}

void bal_editor_apply_in_gesture(BalEditor *self, const BalProject *draft, const char *label, guint gesture)
{
    const BalTile *tile = bal_tileset_get_tile(bal_editor_get_tileset(self), bal_editor_get_tile_number(self));
    BalUndoStep change = {
        .label = label,
        .page = self->page,
        .tile = tile ? tile->value.id : BAL_NO_ID,
        .room = self->room,
        .gesture = gesture,
    };
    if (g_str_equal(self->page, "tiles"))
        change.tile = bal_editor_get_subject(self);
    else if (g_str_equal(self->page, "sprites"))
        change.tile = bal_sprite_choice_get_frame_id(bal_editor_get_sprite_choice(self), bal_editor_get_project(self));
    bal_value_set(&self->highlight, NULL);
    if (!hold_if_renumbering(self, draft, change))
        bal_document_apply(self->document, draft, change);
}

/* Setting it again would let go of any tiles that are chosen with it. */
static void reveal_subject(BalEditor *self, BalId subject)
{
    if (bal_editor_get_subject(self) != subject)
        bal_editor_set_subject(self, subject);
}

static void show_change(BalEditor *self, const BalUndoStep *change, const BalProject *before)
{
    bal_editor_set_room(self, change->room);
    bal_editor_show_page(self, change->page ? change->page : self->page);

    const BalTileset *tileset = bal_editor_get_tileset(self);
    int number = bal_list_index(tileset->tiles, change->tile);
    if (g_str_equal(self->page, "tiles"))
        reveal_subject(self, change->tile);
    else if (g_str_equal(self->page, "sprites"))
        bal_editor_set_sprite_choice(
            self, bal_sprite_choice_reveal(self->sprite_choice, bal_editor_get_project(self), before, change->tile));
    else if (number >= 0 && bal_tileset_get_tile(tileset, number) != bal_project_find_tile(before, change->tile))
        bal_editor_set_tile_number(self, number);

    const BalLayout *layout = bal_editor_get_layout(self);
    const BalLayout *earlier = bal_list_find(before->layouts, layout->value.id);
    g_autoptr(BalRegion) changes = earlier ? bal_region_of_changes(layout, earlier) : NULL;
    bal_editor_set_highlight(self, changes);
}

static void travel(BalEditor *self, const BalUndoStep *(*step)(BalDocument *document))
{
    g_autoptr(BalProject) before = bal_value_ref(bal_editor_get_project(self));
    const BalUndoStep *change = step(self->document);
    if (change)
        show_change(self, change, before);
}

void bal_editor_undo(BalEditor *self)
{
    travel(self, bal_document_undo);
}

void bal_editor_redo(BalEditor *self)
{
    travel(self, bal_document_redo);
}

void bal_editor_tell(BalEditor *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (self->held.draft) {
        g_free(self->held.message);
        self->held.message = g_steal_pointer(&message);
    } else {
        g_signal_emit(self, told_signal, 0, message);
    }
}

static void bal_editor_finalize(GObject *object)
{
    BalEditor *self = BAL_EDITOR(object);
    bal_editor_answer_renumbering(self, FALSE);
    g_object_unref(self->meter);
    g_object_unref(self->planner);
    g_object_unref(self->solver);
    g_object_unref(self->document);
    g_clear_pointer(&self->world, bal_world_free);
    g_hash_table_unref(self->selected_rooms);
    bal_value_unref(self->rooms_in_world);
    bal_value_unref(self->stamp);
    bal_value_unref(self->stamp_tileset);
    forget_cells(self);
    G_OBJECT_CLASS(bal_editor_parent_class)->finalize(object);
}

static void bal_editor_class_init(BalEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_editor_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    renumbering_signal = g_signal_new("renumbering", BAL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_STRING);
    told_signal =
        g_signal_new("told", BAL_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void bal_editor_init(BalEditor *self)
{
    self->selected_rooms = g_hash_table_new(NULL, NULL);
}
