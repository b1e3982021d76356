#include "bal-tile-grid.h"

#include "bal-names.h"
#include "bal-primary.h"

#include <glib/gi18n.h>

/* The sheet is as wide as the palette's, so tiles have the same neighbours in both. */
enum { SHEET_WIDTH = 128, ZOOM = 2, GAP = 2, MARK_SIZE = 8 };
enum { TARGET_COLOUR = 0x62a0ea, MERGE_COLOUR = 0xed333b, UNUSED_COLOUR = 0xffa348 };

struct _BalTileGrid {
    GtkWidget parent_instance;

    const BalTileset *tileset;
    BalTileUsage usage[BAL_MAX_TILES];
    int chosen, target, hovered;
    BalDrop drop, wanted_drop;
    gboolean may_drag;
};

static guint picked_signal, menu_signal, aimed_signal, dropped_signal;

G_DEFINE_FINAL_TYPE(BalTileGrid, bal_tile_grid, GTK_TYPE_WIDGET)

static int count_tiles(BalTileGrid *self)
{
    return bal_list_length(self->tileset->tiles);
}

static int count_columns(BalTileGrid *self)
{
    return SHEET_WIDTH / (bal_tileset_get_tile(self->tileset, 0)->picture->columns * BAL_CHAR_SIZE);
}

static int get_pitch(BalTileGrid *self)
{
    return SHEET_WIDTH / count_columns(self) * ZOOM + GAP;
}

BalRect bal_tile_grid_get_box(BalTileGrid *self, int number)
{
    int pitch = get_pitch(self);
    BalPoint cell = {number % count_columns(self), number / count_columns(self)};
    return (BalRect){GAP + cell.x * pitch, GAP + cell.y * pitch, pitch - GAP, pitch - GAP};
}

/* May lie past the last tile. */
static int number_at(BalTileGrid *self, double x, double y)
{
    BalPoint cell = bal_point_to_cell((BalPoint){(int)x - GAP / 2, (int)y - GAP / 2}, get_pitch(self));
    return MAX(cell.y, 0) * count_columns(self) + CLAMP(cell.x, 0, count_columns(self) - 1);
}

static void reveal(BalTileGrid *self, int number)
{
    BalRect box = bal_tile_grid_get_box(self, number);
    if (number >= 0)
        bal_widget_reveal(GTK_WIDGET(self), box.y - GAP, box.y + box.height + GAP);
}

static void aim_at(BalTileGrid *self, BalDrop drop, int target)
{
    self->drop = drop;
    self->target = CLAMP(target, 0, count_tiles(self) - 1);
    if (drop != BAL_DROP_NONE)
        reveal(self, self->target);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, aimed_signal, 0, drop, self->chosen, self->target);
}

static void stop_aiming(BalTileGrid *self)
{
    self->may_drag = FALSE;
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

void bal_tile_grid_show(BalTileGrid *self, const BalTileset *tileset, const BalTileUsage *usage, int chosen)
{
    gboolean is_new = bal_value_set(&self->tileset, tileset);
    if (is_new)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    if (is_new || chosen != self->chosen)
        stop_aiming(self);
    if (chosen != self->chosen)
        reveal(self, chosen);
    if (chosen >= 0 && (is_new || chosen != self->chosen)) {
        g_autofree char *name = bal_tile_describe(bal_tileset_get_tile(tileset, chosen), chosen);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
    }
    self->chosen = chosen;
    memcpy(self->usage, usage, count_tiles(self) * sizeof *usage);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_begin(BalTileGrid *self, double x, double y, GtkGestureSingle *gesture)
{
    int number = number_at(self, x, y);
    gboolean is_primary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!is_primary || number >= count_tiles(self))
        stop_aiming(self);
    if (self->drop != BAL_DROP_NONE) {
        aim_at(self, self->drop, number);
    } else if (number < count_tiles(self)) {
        g_signal_emit(self, picked_signal, 0, number);
        self->may_drag = is_primary;
        if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY)
            g_signal_emit(self, menu_signal, 0, number);
    }
}

static void on_drag_update(BalTileGrid *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    /* A click that slips must not renumber anything. */
    gboolean has_left =
        self->drop != BAL_DROP_NONE || gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)offset_x, (int)offset_y);
    if (!self->may_drag || !has_left)
        return;

    GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    BalDrop drop = keys & GDK_SHIFT_MASK ? BAL_DROP_SWAP : BAL_DROP_MOVE;
    gboolean is_beside =
        x + offset_x < -get_pitch(self) || x + offset_x > gtk_widget_get_width(GTK_WIDGET(self)) + get_pitch(self);
    aim_at(self, keys & BAL_PRIMARY_MASK ? BAL_DROP_MERGE : drop,
           is_beside ? self->chosen : number_at(self, x + offset_x, y + offset_y));
}

static void on_motion(BalTileGrid *self, double x, double y)
{
    /* GTK repeats a resting pointer's place, which must not undo the arrow keys. */
    gboolean is_new = self->hovered != number_at(self, x, y);
    self->hovered = number_at(self, x, y);
    if (is_new && self->drop != BAL_DROP_NONE && !self->may_drag)
        aim_at(self, self->drop, self->hovered);
}

static gboolean on_key_pressed(BalTileGrid *self, guint key, guint code, GdkModifierType keys)
{
    int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left) +
               ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) * count_columns(self);
    gboolean is_aiming = self->drop != BAL_DROP_NONE;
    int next = CLAMP(self->chosen + step, 0, count_tiles(self) - 1);

    if (is_aiming && key == GDK_KEY_Escape)
        stop_aiming(self);
    else if (is_aiming && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
        finish_aiming(self);
    else if (self->chosen >= 0 && (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && keys & GDK_SHIFT_MASK)))
        g_signal_emit(self, menu_signal, 0, self->chosen);
    else if (step == 0 || keys & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    else if (is_aiming)
        aim_at(self, self->drop, self->target + step);
    else if (self->chosen >= 0 && keys & BAL_PRIMARY_MASK)
        g_signal_emit(self, dropped_signal, 0, BAL_DROP_MOVE, self->chosen, next);
    else
        g_signal_emit(self, picked_signal, 0, next);
    return GDK_EVENT_STOP;
}

static gboolean bal_tile_grid_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    BalTileGrid *self = BAL_TILE_GRID(widget);
    int number = by_keyboard ? self->chosen : number_at(self, x, y);
    const BalTile *tile = bal_tileset_get_tile(self->tileset, number);
    if (!tile || self->drop != BAL_DROP_NONE)
        return FALSE;

    g_autofree char *name = bal_tile_describe(tile, number);
    g_autofree char *usage = bal_tile_usage_describe(self->usage[number]);
    g_autofree char *text = g_strjoin("\n", name, usage, tile->pinned ? _("Pinned") : NULL, NULL);
    BalRect box = bal_tile_grid_get_box(self, number);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){box.x, box.y, box.width, box.height});
    return TRUE;
}

static void bal_tile_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    BalTileGrid *self = BAL_TILE_GRID(widget);
    if (!self->tileset)
        return;
    int rows = (count_tiles(self) + count_columns(self) - 1) / count_columns(self);
    *minimum = *natural =
        GAP + get_pitch(self) * (orientation == GTK_ORIENTATION_HORIZONTAL ? count_columns(self) : rows);
}

/* While aiming, the grid shows the order that dropping would give. */
static int number_shown_at(BalTileGrid *self, int place)
{
    gboolean is_between = place >= MIN(self->chosen, self->target) && place <= MAX(self->chosen, self->target);
    if (self->drop == BAL_DROP_NONE || self->drop == BAL_DROP_MERGE || !is_between)
        return place;
    if (place == self->target)
        return self->chosen;
    if (self->drop == BAL_DROP_SWAP)
        return place == self->chosen ? self->target : place;
    return place + (self->chosen < self->target ? 1 : -1);
}

static void mark_corner(cairo_t *cr, BalRect box, guint32 rgb)
{
    cairo_move_to(cr, box.x + box.width, box.y);
    cairo_rel_line_to(cr, 0, MARK_SIZE);
    cairo_rel_line_to(cr, -MARK_SIZE, -MARK_SIZE);
    bal_cairo_set_rgb(cr, rgb, 1);
    cairo_fill(cr);
}

static void frame_tile(BalTileGrid *self, cairo_t *cr, int number, guint32 rgb)
{
    bal_cairo_frame(cr, bal_rect_grow(bal_tile_grid_get_box(self, number), 1), rgb);
}

static void bal_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalTileGrid *self = BAL_TILE_GRID(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    bal_cairo_set_rgb(cr, 0x404044, 1);
    cairo_paint(cr);
    for (int place = 0; place < count_tiles(self); place++) {
        int number = number_shown_at(self, place);
        const BalTile *tile = bal_tileset_get_tile(self->tileset, number);
        g_autoptr(cairo_surface_t) surface = bal_surface_from_picture(tile->picture, BAL_LOOK_NORMAL);
        BalRect box = bal_tile_grid_get_box(self, place);
        bal_cairo_paint_surface(cr, surface, box.x, box.y, ZOOM, 1);
        if (tile->pinned || !self->usage[number].is_needed)
            mark_corner(cr, box, tile->pinned ? TARGET_COLOUR : UNUSED_COLOUR);
    }
    if (self->chosen >= 0 && (self->drop == BAL_DROP_NONE || self->drop == BAL_DROP_MERGE))
        frame_tile(self, cr, self->chosen, 0xffffff);
    if (self->drop != BAL_DROP_NONE)
        frame_tile(self, cr, self->target, self->drop == BAL_DROP_MERGE ? MERGE_COLOUR : TARGET_COLOUR);
}

static void bal_tile_grid_finalize(GObject *object)
{
    bal_value_unref(BAL_TILE_GRID(object)->tileset);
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
    widget_class->measure = bal_tile_grid_measure;
    widget_class->snapshot = bal_tile_grid_snapshot;
    widget_class->query_tooltip = bal_tile_grid_query_tooltip;

    picked_signal = add_signal("picked", 1);
    menu_signal = add_signal("menu-wanted", 1);
    aimed_signal = add_signal("aimed", 3);
    dropped_signal = add_signal("dropped", 3);
    gtk_widget_class_set_css_name(widget_class, "palette");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer add_controller(BalTileGrid *self, gpointer controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void bal_tile_grid_init(BalTileGrid *self)
{
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                 NULL);
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed));
    add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    add_controller(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    GtkGestureSingle *drag = add_controller(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(finish_aiming), self);
}
