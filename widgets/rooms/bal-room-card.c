#include "bal-room-card.h"

#include "bal-room-surface.h"

enum { THUMBNAIL_WIDTH = 56, THUMBNAIL_HEIGHT = 42, SPACING = 8 };

/* The thumbnail waits for a stroke to pause, since it would cost each step as much as the canvas does. */
enum { PAUSE_MILLISECONDS = 100 };

/* As libadwaita's "caption" and "dim-label". */
#define DETAILS_SCALE 0.82
#define DETAILS_ALPHA 0.55F

struct _BalRoomCard {
    GtkWidget parent_instance;

    BalShownRoom shown;
    char *title, *details;
    guint pause_timer;
};

G_DEFINE_FINAL_TYPE(BalRoomCard, bal_room_card, GTK_TYPE_WIDGET)

static void on_paused(gpointer self)
{
    BAL_ROOM_CARD(self)->pause_timer = 0;
    gtk_widget_queue_draw(self);
}

void bal_room_card_show(BalRoomCard *self, const BalProject *project, const BalRoom *room, const char *title,
                        const char *details)
{
    if (bal_shown_room_set(&self->shown, project, room)) {
        g_clear_handle_id(&self->pause_timer, g_source_remove);
        self->pause_timer = g_timeout_add_once(PAUSE_MILLISECONDS, on_paused, self);
    }
    if (g_strcmp0(title, self->title) != 0 || g_strcmp0(details, self->details) != 0) {
        g_free(self->title);
        g_free(self->details);
        self->title = g_strdup(title);
        self->details = g_strdup(details);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void bal_room_card_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = *natural = 2 * THUMBNAIL_WIDTH;
        return;
    }
    PangoFontMetrics *metrics = pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
    int lines = (int)(pango_font_metrics_get_height(metrics) * (1 + DETAILS_SCALE));
    *minimum = *natural = MAX(PANGO_PIXELS_CEIL(lines), THUMBNAIL_HEIGHT);
    pango_font_metrics_unref(metrics);
}

static PangoLayout *new_line(GtkWidget *widget, const char *text, double scale)
{
    PangoLayout *line = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(line, attributes);
    pango_layout_set_single_paragraph_mode(line, TRUE);
    pango_layout_set_ellipsize(line, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(line, (gtk_widget_get_width(widget) - THUMBNAIL_WIDTH - SPACING) * PANGO_SCALE);
    return line;
}

static void snapshot_text(BalRoomCard *self, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(PangoLayout) title = new_line(widget, self->title, 1);
    g_autoptr(PangoLayout) details = new_line(widget, self->details, DETAILS_SCALE);
    int title_height = 0;
    int details_height = 0;
    pango_layout_get_pixel_size(title, NULL, &title_height);
    pango_layout_get_pixel_size(details, NULL, &details_height);
    int top = (gtk_widget_get_height(widget) - title_height - details_height) / 2;

    GdkRGBA ink = bal_widget_get_ink(widget);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(THUMBNAIL_WIDTH + SPACING, top));
    gtk_snapshot_append_layout(snapshot, title, &ink);
    ink.alpha *= DETAILS_ALPHA;
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, title_height));
    gtk_snapshot_append_layout(snapshot, details, &ink);
}

static void bal_room_card_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalRoomCard *self = BAL_ROOM_CARD(widget);
    if (!self->shown.project)
        return;
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    g_autoptr(cairo_surface_t) surface = bal_surface_from_room(self->shown.project, self->shown.room, (BalRoomPose){0});
    int top = (gtk_widget_get_height(widget) - THUMBNAIL_HEIGHT) / 2;
    bal_snapshot_fitted(snapshot, surface, (BalRect){0, top, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT});
    snapshot_text(self, snapshot);
}

static void bal_room_card_finalize(GObject *object)
{
    BalRoomCard *self = BAL_ROOM_CARD(object);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    bal_shown_room_clear(&self->shown);
    g_free(self->title);
    g_free(self->details);
    G_OBJECT_CLASS(bal_room_card_parent_class)->finalize(object);
}

static void bal_room_card_class_init(BalRoomCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_room_card_finalize;
    widget_class->measure = bal_room_card_measure;
    widget_class->snapshot = bal_room_card_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void bal_room_card_init(BalRoomCard *self)
{
}
