#include "bal-palette.h"

#include "bal-primary.h"
#include "bal-tile-edits.h"

struct _BalPalette {
    BalSheetView parent_instance;

    const BalLayout *chosen;
    int columns;     /* by which the next two are measured */
    BalPoint anchor; /* where the choice began */
    BalPoint cursor; /* and where it ends */
    gboolean choosing;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalPalette, bal_palette, BAL_TYPE_SHEET_VIEW)

void bal_palette_show(BalPalette *self, const BalTileset *tileset, const BalLayout *chosen)
{
    bal_sheet_view_show(self, tileset);
    if (!bal_value_set(&self->chosen, chosen) && self->columns == bal_tileset_count_columns(tileset))
        return;
    self->columns = bal_tileset_count_columns(tileset);
    if (!self->choosing && chosen && chosen->cells[0] != BAL_CELL_EMPTY)
        self->anchor = self->cursor = bal_sheet_view_locate(self, chosen->cells[0]);
    bal_sheet_view_reveal(self, bal_sheet_view_get_number(self, self->cursor));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void choose_up_to(BalPalette *self, BalPoint place)
{
    self->cursor = place;
    g_autoptr(BalLayout) tiles = bal_sheet_view_new_block(self, self->anchor, place);
    if (!tiles)
        return;
    self->choosing = TRUE;
    g_signal_emit(self, picked_signal, 0, tiles);
    self->choosing = FALSE;
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, BalPalette *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    BalPoint place = bal_sheet_view_find_place(self, x, y);
    if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_SHIFT_MASK))
        self->anchor = place;
    choose_up_to(self, place);
}

static void on_drag_update(GtkGestureDrag *gesture, double offset_x, double offset_y, BalPalette *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    choose_up_to(self, bal_sheet_view_find_place(self, x + offset_x, y + offset_y));
}

static gboolean on_key_pressed(BalPalette *self, guint key, guint code, GdkModifierType modifiers)
{
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if ((right == 0 && down == 0) || modifiers & (GDK_ALT_MASK | BAL_PRIMARY_MASK))
        return GDK_EVENT_PROPAGATE;

    BalPoint place = {self->cursor.x + right, self->cursor.y + down};
    if (bal_sheet_view_get_number(self, place) == BAL_CELL_EMPTY)
        return GDK_EVENT_STOP;
    if (!(modifiers & GDK_SHIFT_MASK))
        self->anchor = place;
    choose_up_to(self, place);
    return GDK_EVENT_STOP;
}

static gboolean bal_palette_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    BalPalette *self = BAL_PALETTE(widget);
    BalCell number =
        bal_sheet_view_get_number(self, by_keyboard ? self->cursor : bal_sheet_view_find_place(self, x, y));
    if (number == BAL_CELL_EMPTY)
        return FALSE;

    g_autofree char *text = bal_sheet_view_describe(self, number);
    BalRect box = bal_sheet_view_get_box(self, number);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){box.x, box.y, box.width, box.height});
    return TRUE;
}

static void bal_palette_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalPalette *self = BAL_PALETTE(widget);
    const BalTileset *tileset = bal_sheet_view_get_tileset(self);
    if (!tileset)
        return;
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        bal_sheet_view_draw_tile(self, cr, number, number);
    gboolean chosen[BAL_MAX_TILES];
    bal_block_mark_tiles(self->chosen, chosen);
    bal_sheet_view_frame(self, cr, chosen, BAL_CHOSEN_RGB);
}

static void bal_palette_finalize(GObject *object)
{
    bal_value_unref(BAL_PALETTE(object)->chosen);
    G_OBJECT_CLASS(bal_palette_parent_class)->finalize(object);
}

static void bal_palette_class_init(BalPaletteClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_palette_finalize;
    widget_class->snapshot = bal_palette_snapshot;
    widget_class->query_tooltip = bal_palette_query_tooltip;

    picked_signal = g_signal_new("picked", BAL_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                 G_TYPE_POINTER);
}

static void bal_palette_init(BalPalette *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
}
