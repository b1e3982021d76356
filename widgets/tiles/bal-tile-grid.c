#include "bal-tile-grid.h"

#include "bal-names.h"
#include "bal-primary.h"
#include "bal-region.h"
#include "bal-tile-edits.h"

#include <glib/gi18n.h>

enum { TARGET_COLOUR = 0x62a0ea, MERGE_COLOUR = 0xed333b, UNUSED_COLOUR = 0xffa348 };

/* What a held button is doing. A press is undecided until it moves or is let go. */
typedef enum { HOLD_NONE, HOLD_UNDECIDED, HOLD_SELECTS, HOLD_CARRIES } Hold;

struct _BalTileGrid {
    BalSheetView parent_instance;

    BalTileUsage usage[BAL_MAX_TILES];
    const BalLayout *block;
    gboolean is_chosen[BAL_MAX_TILES];
    int chosen_count;
    int chosen, target, hovered;
    int anchor, cursor; /* the corners of a choice */
    gboolean is_choosing;
    BalDrop drop, wanted_drop;
    Hold hold;
    int pressed;
    GdkModifierType pressed_keys;
};

static guint picked_signal, menu_signal, aimed_signal, dropped_signal;

G_DEFINE_FINAL_TYPE(BalTileGrid, bal_tile_grid, BAL_TYPE_SHEET_VIEW)

static int count_tiles(BalTileGrid *self)
{
    return bal_list_length(bal_sheet_view_get_tileset(self)->tiles);
}

static int count_columns(BalTileGrid *self)
{
    return bal_tileset_count_columns(bal_sheet_view_get_tileset(self));
}

/* May lie past the last tile. */
static int number_at(BalTileGrid *self, double x, double y)
{
    BalPoint place = bal_sheet_view_find_place(self, x, y);
    return place.y * count_columns(self) + place.x;
}

static void pick(BalTileGrid *self, const BalLayout *block)
{
    self->is_choosing = TRUE;
    if (block)
        g_signal_emit(self, picked_signal, 0, block);
    self->is_choosing = FALSE;
}

static void pick_between(BalTileGrid *self, int anchor, int cursor)
{
    self->anchor = anchor;
    self->cursor = cursor;
    g_autoptr(BalLayout) block =
        bal_sheet_view_new_block(self, bal_sheet_view_locate(self, anchor), bal_sheet_view_locate(self, cursor));
    pick(self, block);
    bal_sheet_view_reveal(self, cursor);
}

/* Adds a tile to the chosen ones, or takes it out unless it is the last. */
static void toggle(BalTileGrid *self, int number)
{
    g_autoptr(BalLayout) sheet =
        bal_layout_new(BAL_NO_ID, count_columns(self), bal_divide_up(count_tiles(self), count_columns(self)));
    for (int i = 0; i < count_tiles(self); i++)
        sheet->cells[i] = (BalCell)(self->is_chosen[i] != (i == number) ? i : BAL_CELL_EMPTY);
    BalRect bounds = bal_layout_get_bounds(sheet);
    g_autoptr(BalLayout) block = bounds.width ? bal_layout_new(BAL_NO_ID, bounds.width, bounds.height) : NULL;
    for (int y = 0; y < bounds.height; y++)
        for (int x = 0; x < bounds.width; x++)
            bal_layout_set(block, x, y, bal_layout_get(sheet, bounds.x + x, bounds.y + y));
    self->anchor = self->cursor = number;
    pick(self, block);
}

static void aim_at(BalTileGrid *self, BalDrop drop, int target)
{
    self->drop = drop;
    self->target = CLAMP(target, 0, count_tiles(self) - 1);
    if (drop != BAL_DROP_NONE)
        bal_sheet_view_reveal(self, self->target);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, aimed_signal, 0, drop, self->chosen, self->target);
}

static void stop_aiming(BalTileGrid *self)
{
    self->hold = HOLD_NONE;
    if (self->drop != BAL_DROP_NONE)
        aim_at(self, BAL_DROP_NONE, self->target);
}

static void finish_aiming(BalTileGrid *self)
{
    BalDrop drop = self->drop;
    stop_aiming(self);
    if (drop != BAL_DROP_NONE && self->target != self->chosen)
        g_signal_emit(self, dropped_signal, 0, drop, self->chosen, self->target);
}

static gboolean start_aiming(gpointer data)
{
    BalTileGrid *self = data;
    if (self->chosen >= 0 && gtk_widget_get_mapped(data) && gtk_widget_grab_focus(data))
        aim_at(self, self->wanted_drop, self->chosen);
    return G_SOURCE_REMOVE;
}

/* Starts after the menu that asks for it has handed the focus back, and before the next key. */
void bal_tile_grid_aim(BalTileGrid *self, BalDrop drop)
{
    self->wanted_drop = drop;
    g_idle_add_full(G_PRIORITY_HIGH, start_aiming, g_object_ref(self), g_object_unref);
}

static gboolean stop_unless_focused(gpointer self)
{
    if (gtk_widget_get_root(self) && !gtk_widget_is_focus(self))
        stop_aiming(self);
    return G_SOURCE_REMOVE;
}

/* A closing menu takes the focus away for an instant. */
static void on_focus_left(BalTileGrid *self)
{
    if (self->drop != BAL_DROP_NONE)
        g_idle_add_full(G_PRIORITY_LOW, stop_unless_focused, g_object_ref(self), g_object_unref);
}

void bal_tile_grid_show(BalTileGrid *self, const BalTileset *tileset, const BalTileUsage *usage, const BalLayout *block,
                        int first)
{
    gboolean is_new = bal_sheet_view_show(self, tileset);
    if (!self->is_choosing && (is_new || first != self->chosen))
        stop_aiming(self);
    if (!self->is_choosing && first != self->chosen) {
        self->anchor = self->cursor = MAX(first, 0);
        bal_sheet_view_reveal(self, first);
    }
    if (first >= 0 && (is_new || first != self->chosen)) {
        g_autofree char *name = bal_tile_describe(bal_tileset_get_tile(tileset, first), first);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
    }
    self->chosen = first;
    bal_value_set(&self->block, block);
    self->chosen_count = bal_block_mark_tiles(block, self->is_chosen);
    memcpy(self->usage, usage, count_tiles(self) * sizeof *usage);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_begin(BalTileGrid *self, double x, double y, GtkGestureSingle *gesture)
{
    int number = number_at(self, x, y);
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (button != GDK_BUTTON_PRIMARY || number >= count_tiles(self))
        stop_aiming(self);
    if (number >= count_tiles(self))
        return;
    self->pressed = number;
    self->pressed_keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
                         (GDK_SHIFT_MASK | BAL_PRIMARY_MASK);
    if (self->drop != BAL_DROP_NONE) {
        aim_at(self, self->drop, number);
        return;
    }
    gboolean selects = !self->is_chosen[number] && !self->pressed_keys;
    if (selects)
        pick_between(self, number, number);
    if (button == GDK_BUTTON_PRIMARY)
        self->hold = selects ? HOLD_SELECTS : HOLD_UNDECIDED;
    else if (button == GDK_BUTTON_SECONDARY)
        g_signal_emit(self, menu_signal, 0, number);
}

static BalDrop choose_drop(BalTileGrid *self, GdkModifierType keys)
{
    if (self->chosen_count > 1 || !(keys & (GDK_SHIFT_MASK | BAL_PRIMARY_MASK)))
        return BAL_DROP_MOVE;
    return keys & BAL_PRIMARY_MASK ? BAL_DROP_MERGE : BAL_DROP_SWAP;
}

static void on_drag_update(BalTileGrid *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    x += offset_x;
    int number = number_at(self, x, y + offset_y);
    /* A click that slips must not renumber anything. */
    if (self->hold == HOLD_UNDECIDED && number != self->pressed &&
        gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)offset_x, (int)offset_y)) {
        if (!self->is_chosen[self->pressed])
            pick_between(self, self->pressed, self->pressed);
        self->hold = HOLD_CARRIES;
    }
    int side = bal_sheet_view_get_box(self, 0).width;
    gboolean is_beside = x < -side || x > gtk_widget_get_width(GTK_WIDGET(self)) + side;
    if (self->hold == HOLD_SELECTS && number != self->cursor)
        pick_between(self, self->pressed, number);
    else if (self->hold == HOLD_CARRIES)
        aim_at(self, choose_drop(self, gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture))),
               self->chosen + (is_beside ? 0 : number - self->pressed));
}

static void on_drag_end(BalTileGrid *self)
{
    if (self->hold == HOLD_UNDECIDED && self->pressed_keys & BAL_PRIMARY_MASK)
        toggle(self, self->pressed);
    else if (self->hold == HOLD_UNDECIDED)
        pick_between(self, self->pressed_keys ? self->anchor : self->pressed, self->pressed);
    finish_aiming(self);
}

static void on_motion(BalTileGrid *self, double x, double y)
{
    /* GTK repeats a resting pointer's place, which must not undo the arrow keys. */
    gboolean is_new = self->hovered != number_at(self, x, y);
    self->hovered = number_at(self, x, y);
    if (is_new && self->drop != BAL_DROP_NONE && self->hold == HOLD_NONE)
        aim_at(self, self->drop, self->hovered);
}

static gboolean on_key_pressed(BalTileGrid *self, guint key, guint code, GdkModifierType keys)
{
    int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left) +
               ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) * count_columns(self);
    gboolean is_aiming = self->drop != BAL_DROP_NONE;
    int last = count_tiles(self) - 1;
    int next = CLAMP(self->chosen + step, 0, last);

    if (is_aiming && key == GDK_KEY_Escape)
        stop_aiming(self);
    else if (is_aiming && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
        finish_aiming(self);
    else if (self->chosen >= 0 && (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && keys & GDK_SHIFT_MASK)))
        g_signal_emit(self, menu_signal, 0, self->chosen);
    else if (key == GDK_KEY_a && keys & BAL_PRIMARY_MASK)
        pick_between(self, 0, last - last % count_columns(self) + MIN(last, count_columns(self) - 1));
    else if (step == 0 || keys & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    else if (is_aiming)
        aim_at(self, self->drop, self->target + step);
    else if (self->chosen >= 0 && keys & BAL_PRIMARY_MASK)
        g_signal_emit(self, dropped_signal, 0, BAL_DROP_MOVE, self->chosen, next);
    else if (keys & GDK_SHIFT_MASK)
        pick_between(self, self->anchor, CLAMP(self->cursor + step, 0, last));
    else
        pick_between(self, next, next);
    return GDK_EVENT_STOP;
}

static gboolean bal_tile_grid_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    BalTileGrid *self = BAL_TILE_GRID(widget);
    int number = by_keyboard ? self->chosen : number_at(self, x, y);
    const BalTile *tile = bal_tileset_get_tile(bal_sheet_view_get_tileset(self), number);
    if (!tile || self->drop != BAL_DROP_NONE)
        return FALSE;

    g_autofree char *name = bal_sheet_view_describe(self, number);
    g_autofree char *usage = bal_tile_usage_describe(self->usage[number]);
    g_autofree char *text = g_strjoin("\n", name, usage, tile->pinned ? _("Always kept") : NULL, NULL);
    BalRect box = bal_sheet_view_get_box(self, number);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){box.x, box.y, box.width, box.height});
    return TRUE;
}

/* While aiming, the grid shows the order that dropping would give. */
static void plan_places(BalTileGrid *self, BalCell places[BAL_MAX_TILES])
{
    gboolean moves = self->drop == BAL_DROP_MOVE || self->drop == BAL_DROP_SWAP;
    bal_block_plan_move(self->block, count_tiles(self), moves ? self->target - self->chosen : 0, places);
    if (self->drop != BAL_DROP_MOVE || self->chosen_count > 1)
        return;
    for (int number = MIN(self->chosen, self->target); number <= MAX(self->chosen, self->target); number++)
        if (number != self->chosen)
            places[number] = (BalCell)(number + (self->chosen < self->target ? -1 : 1));
}

static void mark_corner(cairo_t *cr, BalRect box, guint32 rgb)
{
    int size = CLAMP(box.width / 4, 4, 10);
    cairo_move_to(cr, box.x + box.width, box.y);
    cairo_rel_line_to(cr, 0, size);
    cairo_rel_line_to(cr, -size, -size);
    bal_cairo_set_rgb(cr, rgb, 1);
    cairo_fill(cr);
}

static void bal_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalTileGrid *self = BAL_TILE_GRID(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    BalCell places[BAL_MAX_TILES];
    gboolean framed[BAL_MAX_TILES] = {FALSE};
    plan_places(self, places);
    for (int number = 0; number < count_tiles(self); number++) {
        const BalTile *tile = bal_tileset_get_tile(bal_sheet_view_get_tileset(self), number);
        bal_sheet_view_draw_tile(self, cr, number, places[number]);
        if (tile->pinned || !self->usage[number].is_needed)
            mark_corner(cr, bal_sheet_view_get_box(self, places[number]), tile->pinned ? TARGET_COLOUR : UNUSED_COLOUR);
        framed[places[number]] = self->is_chosen[number];
    }
    gboolean stays = self->drop == BAL_DROP_NONE || self->drop == BAL_DROP_MERGE;
    bal_sheet_view_frame(self, cr, framed, stays ? 0xffffff : TARGET_COLOUR);
    if (self->drop == BAL_DROP_MERGE)
        bal_cairo_frame(cr, bal_sheet_view_get_box(self, self->target), MERGE_COLOUR);
}

static void bal_tile_grid_finalize(GObject *object)
{
    bal_value_unref(BAL_TILE_GRID(object)->block);
    G_OBJECT_CLASS(bal_tile_grid_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint numbers)
{
    GType types[] = {G_TYPE_INT, G_TYPE_INT, G_TYPE_INT};
    return g_signal_newv(name, BAL_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE, numbers,
                         types);
}

static void bal_tile_grid_class_init(BalTileGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_tile_grid_finalize;
    widget_class->snapshot = bal_tile_grid_snapshot;
    widget_class->query_tooltip = bal_tile_grid_query_tooltip;

    picked_signal = g_signal_new("picked", BAL_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                 G_TYPE_POINTER);
    menu_signal = add_signal("menu-wanted", 1);
    aimed_signal = add_signal("aimed", 3);
    dropped_signal = add_signal("dropped", 3);
}

static gpointer add_controller(BalTileGrid *self, gpointer controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void bal_tile_grid_init(BalTileGrid *self)
{
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed));
    add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    add_controller(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    GtkGestureSingle *drag = add_controller(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
}
