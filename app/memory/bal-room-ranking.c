#include "bal-room-ranking.h"

#include "bal-controls.h"
#include "bal-encoding-titles.h"
#include "bal-names.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_WIDTH = 56, THUMBNAIL_HEIGHT = 42 };

struct _BalRoomRanking {
    BalPanel parent_instance;

    BalPlan *plan;
    GArray *numbers; /* of the rooms, in order of rank */
    gboolean by_time;

    GtkStringList *items; /* one for each rank; their texts are unused */
    GtkToggleButton *time_button;
};

G_DEFINE_FINAL_TYPE(BalRoomRanking, bal_room_ranking, BAL_TYPE_PANEL)

static int get_measure(const BalRoomRanking *self, int number)
{
    const BalRoomCost *cost = &bal_plan_get_budget(self->plan)->rooms[number];
    return self->by_time ? cost->unpack_tstates : cost->bytes;
}

static int dearest_first(gconstpointer a, gconstpointer b, gpointer self)
{
    return get_measure(self, *(const int *)b) - get_measure(self, *(const int *)a);
}

static void bal_room_ranking_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomRanking *self = BAL_ROOM_RANKING(panel);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    gboolean by_time = gtk_toggle_button_get_active(self->time_button);
    if (!plan || (plan == self->plan && by_time == self->by_time))
        return;
    g_clear_pointer(&self->plan, bal_plan_unref);
    self->plan = bal_plan_ref(plan);
    self->by_time = by_time;

    guint before = self->numbers->len;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_array_set_size(self->numbers, 0);
    for (int number = 0; number < bal_plan_get_budget(plan)->room_count; number++) {
        g_array_append_val(self->numbers, number);
        g_strv_builder_add(builder, "");
    }
    g_array_sort_with_data(self->numbers, dearest_first, self);
    g_auto(GStrv) blanks = g_strv_builder_end(builder);
    gtk_string_list_splice(self->items, 0, before, (const char *const *)blanks);
}

static GtkWidget *make_label(const char *css_class, gboolean is_figure)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", is_figure ? 1.0 : 0.0, "hexpand", !is_figure, "ellipsize",
                        is_figure ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "css-classes",
                        (const char *[]){"numeric", css_class, NULL}, NULL);
}

/* The thumbnail stands beside three lines: name and figure, details and the other figure, a bar. */
static void on_setup(BalRoomRanking *self, GtkListItem *item)
{
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 1, NULL);
    gtk_grid_attach(
        row,
        g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_WIDTH, "height-request", THUMBNAIL_HEIGHT, NULL), 0,
        0, 1, 3);
    gtk_grid_attach(row, make_label(NULL, FALSE), 1, 0, 1, 1);
    gtk_grid_attach(row, make_label("heading", TRUE), 2, 0, 1, 1);
    gtk_grid_attach(row, make_label("caption", FALSE), 1, 1, 1, 1);
    gtk_grid_attach(row, make_label("caption", TRUE), 2, 1, 1, 1);
    gtk_grid_attach(row, gtk_progress_bar_new(), 1, 2, 2, 1);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void on_bind(BalRoomRanking *self, GtkListItem *item)
{
    GtkGrid *row = GTK_GRID(gtk_list_item_get_child(item));
    int number = g_array_index(self->numbers, int, gtk_list_item_get_position(item));
    const BalProject *project = bal_plan_get_project(self->plan);
    const BalRoom *room = bal_project_get_room(project, number);
    const BalRoomCost *cost = &bal_plan_get_budget(self->plan)->rooms[number];
    int dearest = get_measure(self, g_array_index(self->numbers, int, 0));

    g_autofree char *name = bal_room_get_name(room, number);
    g_autofree char *bytes = g_strdup_printf(ngettext("%d byte", "%d bytes", cost->bytes), cost->bytes);
    g_autofree char *time =
        g_strdup_printf(_("%.1f ms"), bal_machine_get_milliseconds(project->machine, cost->unpack_tstates));
    g_autofree char *how = cost->same_as >= 0 ? g_strdup_printf(_("same as #%d"), cost->same_as)
                           : *room->encoding
                               ? g_strdup_printf(_("always packed as “%s”"), bal_encoding_get_title(cost->encoding))
                               : NULL;
    bal_thumbnail_show_room(BAL_THUMBNAIL(gtk_grid_get_child_at(row, 0, 0)), project, room);
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, 1, 0)), "%s", name);
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, 2, 0)), "%s", self->by_time ? time : bytes);
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, 1, 1)), "#%d%s%s", number, how ? " · " : "", how ? how : "");
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, 2, 1)), "%s", self->by_time ? bytes : time);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(gtk_grid_get_child_at(row, 1, 2)),
                                  (double)get_measure(self, number) / MAX(dearest, 1));
}

static void on_activate(BalRoomRanking *self, guint rank)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalId room =
        bal_project_get_room(bal_plan_get_project(self->plan), g_array_index(self->numbers, int, rank))->value.id;
    if (bal_project_find_room(bal_editor_get_project(editor), room))
        bal_editor_show_cells(editor, room, (BalRect){0});
}

static void bal_room_ranking_finalize(GObject *object)
{
    BalRoomRanking *self = BAL_ROOM_RANKING(object);
    g_clear_pointer(&self->plan, bal_plan_unref);
    g_array_unref(self->numbers);
    G_OBJECT_CLASS(bal_room_ranking_parent_class)->finalize(object);
}

static void bal_room_ranking_class_init(BalRoomRankingClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_room_ranking_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_room_ranking_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-room-ranking"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomRanking, items);
    gtk_widget_class_bind_template_child(widget_class, BalRoomRanking, time_button);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_room_ranking_init(BalRoomRanking *self)
{
    self->numbers = g_array_new(FALSE, FALSE, sizeof(int));
    gtk_widget_init_template(GTK_WIDGET(self));
}
