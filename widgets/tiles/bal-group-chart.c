#include "bal-group-chart.h"

#include <glib/gi18n.h>

enum { ZOOM = 2, SIDE = BAL_CHAR_SIZE * ZOOM, KEY_WIDTH = 9, GAP = 3, ACROSS = 2 };
enum { PITCH_X = KEY_WIDTH + BAL_GROUP_SIZE * SIDE + 2 * GAP, PITCH_Y = SIDE + GAP };
enum { FREE_COLOUR = 0x5e5c64, PAST_LIMIT_COLOUR = 0xed333b };

struct _BalGroupChart {
    GtkWidget parent_instance;

    const BalStore *store;
    const BalStored *chosen;
    gboolean taken[BAL_PATTERN_COUNT];
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalGroupChart, bal_group_chart, GTK_TYPE_WIDGET)

static BalRect get_box(int slot)
{
    int group = slot / BAL_GROUP_SIZE;
    return (BalRect){group % ACROSS * PITCH_X + GAP + KEY_WIDTH + slot % BAL_GROUP_SIZE * SIDE,
                     group / ACROSS * PITCH_Y + GAP, SIDE, SIDE};
}

static int count_slots(BalGroupChart *self)
{
    return self->store ? self->store->groups_used * BAL_GROUP_SIZE : 0;
}

static int find_slot(BalGroupChart *self, int x, int y)
{
    for (int slot = 0; slot < count_slots(self); slot++)
        if (bal_rect_contains(get_box(slot), (BalPoint){x, y}))
            return slot;
    return BAL_NO_SLOT;
}

static int count_cells(const BalStored *stored)
{
    return stored->picture->columns * stored->picture->rows;
}

void bal_group_chart_show(BalGroupChart *self, const BalStore *store, const BalStored *chosen)
{
    if (chosen && chosen != self->chosen && chosen->slots[0] != BAL_NO_SLOT) {
        int top = get_box(chosen->slots[0]).y;
        bal_widget_reveal(GTK_WIDGET(self), top - GAP, top + PITCH_Y);
    }
    self->store = store;
    self->chosen = chosen;
    memset(self->taken, 0, sizeof self->taken);
    for (int i = 0; store && i < (int)store->pictures->len; i++)
        for (int cell = 0; cell < count_cells(bal_store_get(store, i)); cell++)
            if (bal_store_get(store, i)->slots[cell] != BAL_NO_SLOT)
                self->taken[bal_store_get(store, i)->slots[cell]] = TRUE;
    gtk_widget_queue_resize(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fill_box(cairo_t *cr, BalRect box, guint32 rgb, double alpha)
{
    bal_cairo_set_rgb(cr, rgb, alpha);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

static BalColourPair get_pair(const BalStore *store, int slot)
{
    return bal_video_for(store->project->machine)->read_pair(store->colours->data[slot / BAL_GROUP_SIZE]);
}

static void draw_key(cairo_t *cr, const BalStore *store, int slot)
{
    BalRect key = {get_box(slot).x - KEY_WIDTH, get_box(slot).y, KEY_WIDTH - GAP, SIDE / 2};
    fill_box(cr, key, bal_machine_get_rgb(store->project->machine, get_pair(store, slot).ink), 1);
    key.y += key.height;
    fill_box(cr, key, bal_machine_get_rgb(store->project->machine, get_pair(store, slot).paper), 1);
}

static void draw_pattern(BalGroupChart *self, cairo_t *cr, int slot)
{
    const BalStore *store = self->store;
    BalRect box = get_box(slot);
    if (slot >= BAL_PATTERN_COUNT || !self->taken[slot]) {
        fill_box(cr, (BalRect){box.x + 1, box.y + 1, SIDE - 2, SIDE - 2},
                 slot < BAL_PATTERN_COUNT ? FREE_COLOUR : PAST_LIMIT_COLOUR, 0.5);
        return;
    }
    g_autoptr(BalPicture) pattern = bal_picture_new(store->project->machine, 1, 1);
    memcpy(pattern->bytes, store->pixels->data + slot * BAL_CHAR_SIZE, BAL_CHAR_SIZE);
    pattern->bytes[bal_picture_colours_at(pattern, 0, 0)] = store->colours->data[slot / BAL_GROUP_SIZE];
    g_autoptr(cairo_surface_t) surface = bal_surface_from_picture(pattern, BAL_LOOK_NORMAL);
    bal_cairo_paint_surface(cr, surface, box.x, box.y, ZOOM, 1);
}

static void bal_group_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalGroupChart *self = BAL_GROUP_CHART(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    bal_cairo_set_rgb(cr, 0x404044, 1);
    cairo_paint(cr);
    for (int slot = 0; slot < count_slots(self); slot++) {
        if (slot % BAL_GROUP_SIZE == 0)
            draw_key(cr, self->store, slot);
        draw_pattern(self, cr, slot);
    }
    for (int cell = 0; self->chosen && cell < count_cells(self->chosen); cell++)
        if (self->chosen->slots[cell] != BAL_NO_SLOT)
            bal_cairo_frame(cr, get_box(self->chosen->slots[cell]), BAL_CHOSEN_RGB);
}

static void bal_group_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    int rows = (count_slots(BAL_GROUP_CHART(widget)) / BAL_GROUP_SIZE + ACROSS - 1) / ACROSS;
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? ACROSS * PITCH_X : rows * PITCH_Y + GAP;
}

static gboolean bal_group_chart_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                              GtkTooltip *tooltip)
{
    BalGroupChart *self = BAL_GROUP_CHART(widget);
    int slot = find_slot(self, x, y);
    if (slot == BAL_NO_SLOT)
        return FALSE;
    const BalVideo *video = bal_video_for(self->store->project->machine);
    BalColourPair pair = get_pair(self->store, slot);
    g_autofree char *text = g_strdup_printf(_("Pattern %d, in group %d: %s on %s"), slot, slot / BAL_GROUP_SIZE,
                                            video->get_colour_name(pair.ink), video->get_colour_name(pair.paper));
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_pressed(BalGroupChart *self, int presses, double x, double y)
{
    int slot = find_slot(self, (int)x, (int)y);
    for (int tile = 0; slot != BAL_NO_SLOT && tile < bal_list_length(self->store->tileset->tiles); tile++)
        for (int cell = 0; cell < count_cells(bal_store_get(self->store, tile)); cell++)
            if (bal_store_get(self->store, tile)->slots[cell] == slot) {
                g_signal_emit(self, picked_signal, 0, tile);
                return;
            }
}

static void bal_group_chart_class_init(BalGroupChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->measure = bal_group_chart_measure;
    widget_class->snapshot = bal_group_chart_snapshot;
    widget_class->query_tooltip = bal_group_chart_query_tooltip;
    picked_signal = g_signal_new("picked", BAL_TYPE_GROUP_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                 G_TYPE_INT);
    gtk_widget_class_set_css_name(widget_class, "palette");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_group_chart_init(BalGroupChart *self)
{
    g_object_set(self, "has-tooltip", TRUE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
