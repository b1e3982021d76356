#include "bal-sheet-view.h"

#include "bal-canvas.h"
#include "bal-names.h"
#include "bal-primary.h"

#include <math.h>

/* A narrower sheet is fitted as if it were this wide, or it would be huge. */
enum { LEAST_FITTED_WIDTH = 128, USUAL_ZOOM = 2, MOST_ZOOM = 8 };

typedef struct {
    const BalTileset *tileset;
    const BalProject *marks;
    GPtrArray *surfaces; /* one for each tile */
    int zoom;            /* 0 to fit */
    double wheel;
} BalSheetViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BalSheetView, bal_sheet_view, GTK_TYPE_WIDGET)

static BalSheetViewPrivate *get_private(gpointer self)
{
    return bal_sheet_view_get_instance_private(self);
}

const BalTileset *bal_sheet_view_get_tileset(gpointer self)
{
    return get_private(self)->tileset;
}

static BalPoint count_places(gpointer self)
{
    const BalTileset *tileset = get_private(self)->tileset;
    int columns = bal_tileset_count_columns(tileset);
    return (BalPoint){columns, bal_divide_up(bal_list_length(tileset->tiles), columns)};
}

static int get_tile_size(gpointer self)
{
    return bal_tileset_get_tile(get_private(self)->tileset, 0)->picture->columns * BAL_CHAR_SIZE;
}

static int choose_zoom(gpointer self, int width)
{
    int fitted = width / MAX(count_places(self).x * get_tile_size(self), LEAST_FITTED_WIDTH);
    return get_private(self)->zoom ? get_private(self)->zoom : CLAMP(fitted, 1, MOST_ZOOM);
}

static int get_zoom(gpointer self)
{
    return choose_zoom(self, gtk_widget_get_width(self));
}

BalPoint bal_sheet_view_locate(gpointer self, int number)
{
    return (BalPoint){number % count_places(self).x, number / count_places(self).x};
}

BalRect bal_sheet_view_get_box(gpointer self, int number)
{
    int side = get_tile_size(self) * get_zoom(self);
    int left = MAX(gtk_widget_get_width(self) - count_places(self).x * side, 0) / 2;
    BalPoint place = bal_sheet_view_locate(self, number);
    return (BalRect){left + place.x * side, place.y * side, side, side};
}

BalPoint bal_sheet_view_find_place(gpointer self, double x, double y)
{
    BalRect first = bal_sheet_view_get_box(self, 0);
    BalPoint place = bal_point_to_cell((BalPoint){(int)floor(x) - first.x, (int)floor(y)}, first.width);
    BalPoint count = count_places(self);
    return (BalPoint){CLAMP(place.x, 0, count.x - 1), CLAMP(place.y, 0, count.y - 1)};
}

BalCell bal_sheet_view_get_number(gpointer self, BalPoint place)
{
    BalPoint count = count_places(self);
    int number = place.y * count.x + place.x;
    gboolean has_tile = bal_rect_contains((BalRect){0, 0, count.x, count.y}, place) &&
                        bal_tileset_get_tile(get_private(self)->tileset, number);
    return (BalCell)(has_tile ? number : BAL_CELL_EMPTY);
}

BalLayout *bal_sheet_view_new_block(gpointer self, BalPoint from, BalPoint to)
{
    BalRect part = bal_rect_between(from, to);
    if (bal_sheet_view_get_number(self, (BalPoint){part.x, part.y}) == BAL_CELL_EMPTY)
        return NULL;
    BalLayout *block = bal_layout_new(BAL_NO_ID, part.width, part.height);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            bal_layout_set(block, x, y, bal_sheet_view_get_number(self, (BalPoint){part.x + x, part.y + y}));
    return block;
}

void bal_sheet_view_reveal(gpointer self, int number)
{
    GtkWidget *parent = gtk_widget_get_parent(self);
    if (!GTK_IS_VIEWPORT(parent) || number < 0 || gtk_widget_get_width(self) == 0)
        return;
    BalRect box = bal_sheet_view_get_box(self, number);
    int margins = 2 * BAL_FRAME_REACH;
    bal_widget_reveal(self, box.y, box.y + box.height + margins);
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(parent)), box.x,
                              box.x + box.width + margins);
}

gboolean bal_sheet_view_show(gpointer self, const BalTileset *tileset)
{
    BalSheetViewPrivate *priv = get_private(self);
    if (priv->tileset == tileset)
        return FALSE;
    g_autoptr(BalTileset) old = (BalTileset *)priv->tileset;
    g_autoptr(GPtrArray) old_surfaces = priv->surfaces;
    priv->tileset = bal_value_ref(tileset);
    priv->surfaces = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalPicture *picture = bal_tileset_get_tile(tileset, number)->picture;
        const BalTile *was = old ? bal_tileset_get_tile(old, number) : NULL;
        g_ptr_array_add(priv->surfaces, was && was->picture == picture
                                            ? cairo_surface_reference(old_surfaces->pdata[number])
                                            : bal_surface_from_picture(picture, BAL_LOOK_NORMAL));
    }
    gtk_widget_queue_resize(self);
    return TRUE;
}

void bal_sheet_view_mark_properties(gpointer self, const BalProject *project)
{
    const BalProject *old = get_private(self)->marks;
    if (!old != !project ||
        (old && memcmp(old->property_colours, project->property_colours, sizeof old->property_colours) != 0))
        gtk_widget_queue_draw(self);
    bal_value_set(&get_private(self)->marks, project);
}

char *bal_sheet_view_describe(gpointer self, int number)
{
    const BalSheetViewPrivate *priv = get_private(self);
    const BalTile *tile = bal_tileset_get_tile(priv->tileset, number);
    g_autofree char *name = bal_tile_describe(tile, number);
    g_autofree char *properties =
        priv->marks && tile->properties ? bal_properties_describe(priv->marks, tile->properties) : NULL;
    return g_strjoin("\n", name, properties, NULL);
}

/* Small squares from the bottom left corner, edged in black to stand out from any art. */
static void mark_properties(cairo_t *cr, const BalProject *project, guint8 properties, BalRect box)
{
    int side = CLAMP(box.width / 4, 4, 10);
    int across = box.width / side;
    int count = 0;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT && count < across * across; bit++) {
        if (!(properties >> bit & 1))
            continue;
        BalPoint at = {box.x + count % across * side, box.y + box.height - (count / across + 1) * side};
        bal_cairo_set_rgb(cr, 0x000000, 1);
        cairo_rectangle(cr, at.x, at.y - 1, side + 1, side + 1);
        cairo_fill(cr);
        bal_cairo_set_rgb(cr, project->property_colours[bit], 1);
        cairo_rectangle(cr, at.x + 1, at.y, side - 1, side - 1);
        cairo_fill(cr);
        count++;
    }
}

void bal_sheet_view_draw_tile(gpointer self, cairo_t *cr, int number, int place)
{
    const BalSheetViewPrivate *priv = get_private(self);
    BalRect box = bal_sheet_view_get_box(self, place);
    bal_cairo_paint_surface(cr, priv->surfaces->pdata[number], box.x, box.y, get_zoom(self), 1);
    bal_cairo_set_rgb(cr, 0x909090, 0.3);
    cairo_rectangle(cr, box.x + box.width - 1, box.y, 1, box.height - 1);
    cairo_rectangle(cr, box.x, box.y + box.height - 1, box.width, 1);
    cairo_fill(cr);
    if (priv->marks)
        mark_properties(cr, priv->marks, bal_tileset_get_tile(priv->tileset, number)->properties, box);
}

void bal_sheet_view_frame(gpointer self, cairo_t *cr, const gboolean chosen[BAL_MAX_TILES], guint32 rgb)
{
    int length = bal_list_length(get_private(self)->tileset->tiles);
    BalPoint least = {G_MAXINT, G_MAXINT};
    BalPoint most = {0, 0};
    int area = 0;
    for (int number = 0; number < length; number++) {
        BalRect box = bal_sheet_view_get_box(self, number);
        if (!chosen[number])
            continue;
        least = (BalPoint){MIN(least.x, box.x), MIN(least.y, box.y)};
        most = (BalPoint){MAX(most.x, box.x + box.width), MAX(most.y, box.y + box.height)};
        area += box.width * box.height;
    }
    BalRect all = {least.x, least.y, most.x - least.x, most.y - least.y};
    if (area > 0 && area == all.width * all.height) {
        bal_cairo_frame(cr, all, rgb);
        return;
    }
    for (int number = 0; number < length; number++)
        if (chosen[number])
            bal_cairo_frame(cr, bal_sheet_view_get_box(self, number), rgb);
}

void bal_sheet_view_fit(gpointer self)
{
    get_private(self)->zoom = 0;
    gtk_widget_queue_resize(self);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, BalSheetView *self)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & BAL_PRIMARY_MASK))
        return GDK_EVENT_PROPAGATE;
    int steps = bal_count_zoom_steps(controller, dy, &get_private(self)->wheel);
    if (steps != 0)
        get_private(self)->zoom = CLAMP(get_zoom(self) + steps, 1, MOST_ZOOM);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

static GtkSizeRequestMode bal_sheet_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void bal_sheet_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                   int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = 0;
    if (!get_private(widget)->tileset)
        return;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = count_places(widget).x * get_tile_size(widget) * choose_zoom(widget, 0);
        *natural = MAX(*minimum, LEAST_FITTED_WIDTH * USUAL_ZOOM);
    } else {
        *minimum = *natural = count_places(widget).y * get_tile_size(widget) * choose_zoom(widget, for_size);
    }
}

static void bal_sheet_view_finalize(GObject *object)
{
    BalSheetViewPrivate *priv = get_private(object);
    bal_value_unref(priv->tileset);
    bal_value_unref(priv->marks);
    g_clear_pointer(&priv->surfaces, g_ptr_array_unref);
    G_OBJECT_CLASS(bal_sheet_view_parent_class)->finalize(object);
}

static void bal_sheet_view_class_init(BalSheetViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_sheet_view_finalize;
    widget_class->get_request_mode = bal_sheet_view_get_request_mode;
    widget_class->measure = bal_sheet_view_measure;
    gtk_widget_class_set_css_name(widget_class, "palette");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_sheet_view_init(BalSheetView *self)
{
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "valign", GTK_ALIGN_START, NULL);
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
}
