#include "bal-palette.h"

#include "bal-names.h"
#include "bal-primary.h"

#include <math.h>

/* A row of 128 pixels holds a whole number of tiles of every size, and half or all of a row of most tile sheets. */
enum { SHEET_WIDTH = 128, ZOOM = 2 };

struct _BalPalette {
    GtkWidget parent_instance;

    const BalTileset *tileset;
    const BalLayout *chosen;
    GPtrArray *surfaces; /* one for each tile */

    BalPoint anchor; /* where the choice began */
    BalPoint cursor; /* and where it ends */
    gboolean choosing;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalPalette, bal_palette, GTK_TYPE_WIDGET)

static int tile_side(BalPalette *self)
{
    return bal_tileset_get_tile(self->tileset, 0)->picture->columns * BAL_CHAR_SIZE * ZOOM;
}

static int count_columns(BalPalette *self)
{
    return SHEET_WIDTH * ZOOM / tile_side(self);
}

static int count_rows(BalPalette *self)
{
    return (bal_list_length(self->tileset->tiles) + count_columns(self) - 1) / count_columns(self);
}

static BalRect tile_box(BalPalette *self, int number)
{
    return bal_rect_scale((BalRect){number % count_columns(self), number / count_columns(self), 1, 1}, tile_side(self));
}

static BalCell tile_at(BalPalette *self, BalPoint cell)
{
    int number = cell.y * count_columns(self) + cell.x;
    return bal_tileset_get_tile(self->tileset, number) ? (BalCell)number : BAL_CELL_EMPTY;
}

static BalPoint clamp_cell(BalPalette *self, BalPoint cell)
{
    return (BalPoint){CLAMP(cell.x, 0, count_columns(self) - 1), CLAMP(cell.y, 0, count_rows(self) - 1)};
}

static BalPoint cell_at(BalPalette *self, double x, double y)
{
    return (BalPoint){(int)floor(x / tile_side(self)), (int)floor(y / tile_side(self))};
}

static void scroll_to_cursor(BalPalette *self)
{
    int top = self->cursor.y * tile_side(self);
    bal_widget_reveal(GTK_WIDGET(self), top, top + tile_side(self) + ZOOM * 4);
}

void bal_palette_show(BalPalette *self, const BalTileset *tileset, const BalLayout *chosen)
{
    if (bal_value_set(&self->tileset, tileset)) {
        g_ptr_array_set_size(self->surfaces, 0);
        bal_for_each (BalTile, tile, tileset->tiles)
            g_ptr_array_add(self->surfaces, bal_surface_from_picture(tile->picture, BAL_LOOK_NORMAL));
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }

    if (bal_value_set(&self->chosen, chosen)) {
        if (!self->choosing && chosen && chosen->cells[0] != BAL_CELL_EMPTY) {
            self->cursor = (BalPoint){chosen->cells[0] % count_columns(self), chosen->cells[0] / count_columns(self)};
            self->anchor = self->cursor;
        }
        scroll_to_cursor(self);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void choose_up_to(BalPalette *self, BalPoint cell)
{
    self->cursor = clamp_cell(self, cell);
    BalRect block = bal_rect_between(self->anchor, self->cursor);
    if (tile_at(self, (BalPoint){block.x, block.y}) == BAL_CELL_EMPTY)
        return;

    g_autoptr(BalLayout) tiles = bal_layout_new(BAL_NO_ID, block.width, block.height);
    for (int y = 0; y < block.height; y++)
        for (int x = 0; x < block.width; x++)
            bal_layout_set(tiles, x, y, tile_at(self, (BalPoint){block.x + x, block.y + y}));
    self->choosing = TRUE;
    g_signal_emit(self, picked_signal, 0, tiles);
    self->choosing = FALSE;
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, BalPalette *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->anchor = clamp_cell(self, cell_at(self, x, y));
    choose_up_to(self, self->anchor);
}

static void on_drag_update(GtkGestureDrag *gesture, double offset_x, double offset_y, BalPalette *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    choose_up_to(self, cell_at(self, x + offset_x, y + offset_y));
}

static gboolean on_key_pressed(BalPalette *self, guint key, guint code, GdkModifierType modifiers)
{
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if ((right == 0 && down == 0) || modifiers & (GDK_ALT_MASK | BAL_PRIMARY_MASK))
        return GDK_EVENT_PROPAGATE;

    BalPoint cell = clamp_cell(self, (BalPoint){self->cursor.x + right, self->cursor.y + down});
    if (tile_at(self, cell) == BAL_CELL_EMPTY)
        return GDK_EVENT_STOP;
    if (!(modifiers & GDK_SHIFT_MASK))
        self->anchor = cell;
    choose_up_to(self, cell);
    return GDK_EVENT_STOP;
}

static gboolean bal_palette_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    BalPalette *self = BAL_PALETTE(widget);
    BalCell number = tile_at(self, by_keyboard ? self->cursor : clamp_cell(self, cell_at(self, x, y)));
    const BalTile *tile = bal_tileset_get_tile(self->tileset, number);
    if (!tile)
        return FALSE;

    g_autofree char *text = bal_tile_describe(tile, number);
    BalRect box = tile_box(self, number);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){box.x, box.y, box.width, box.height});
    return TRUE;
}

static void bal_palette_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                                int *minimum_baseline, int *natural_baseline)
{
    BalPalette *self = BAL_PALETTE(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = SHEET_WIDTH * ZOOM;
    else
        *minimum = *natural = self->tileset ? count_rows(self) * tile_side(self) : 0;
}

/* A block that was dragged out of the palette gets one frame; tiles from all over get one each. */
static gboolean is_block(BalPalette *self)
{
    const BalLayout *chosen = self->chosen;
    int first = chosen->cells[0];
    for (int i = 0; i < chosen->width * chosen->height; i++)
        if (chosen->cells[i] != first + i / chosen->width * count_columns(self) + i % chosen->width)
            return FALSE;
    return first >= 0 && first % count_columns(self) + chosen->width <= count_columns(self);
}

static void frame_chosen(BalPalette *self, cairo_t *cr)
{
    const BalLayout *chosen = self->chosen;
    if (is_block(self)) {
        BalRect first = tile_box(self, chosen->cells[0]);
        bal_cairo_frame(cr, (BalRect){first.x, first.y, first.width * chosen->width, first.height * chosen->height},
                        BAL_CHOSEN_RGB);
        return;
    }
    for (int i = 0; i < chosen->width * chosen->height; i++)
        if (chosen->cells[i] != BAL_CELL_EMPTY)
            bal_cairo_frame(cr, tile_box(self, chosen->cells[i]), BAL_CHOSEN_RGB);
}

static void bal_palette_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalPalette *self = BAL_PALETTE(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);

    for (guint number = 0; number < self->surfaces->len; number++) {
        BalRect box = tile_box(self, (int)number);
        bal_cairo_paint_surface(cr, self->surfaces->pdata[number], box.x, box.y, ZOOM, 1);
        bal_cairo_set_rgb(cr, 0x909090, 0.3);
        cairo_rectangle(cr, box.x + box.width - 1, box.y, 1, box.height - 1);
        cairo_rectangle(cr, box.x, box.y + box.height - 1, box.width, 1);
        cairo_fill(cr);
    }
    if (self->chosen)
        frame_chosen(self, cr);
}

static void bal_palette_finalize(GObject *object)
{
    BalPalette *self = BAL_PALETTE(object);
    bal_value_unref(self->tileset);
    bal_value_unref(self->chosen);
    g_ptr_array_unref(self->surfaces);
    G_OBJECT_CLASS(bal_palette_parent_class)->finalize(object);
}

static void bal_palette_class_init(BalPaletteClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_palette_finalize;
    widget_class->measure = bal_palette_measure;
    widget_class->snapshot = bal_palette_snapshot;
    widget_class->query_tooltip = bal_palette_query_tooltip;

    picked_signal = g_signal_new("picked", BAL_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                 G_TYPE_POINTER);
    gtk_widget_class_set_css_name(widget_class, "palette");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_palette_init(BalPalette *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->surfaces = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                 NULL);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
}
