#include "bal-cost-list.h"

#include "bal-asset-commands.h"
#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_WIDTH = 48, THUMBNAIL_HEIGHT = 36 };

struct _BalCostList {
    BalPanel parent_instance;

    int part;
    BalPlan *plan;
    GArray *costs; /* of BalCost; NULL once they are out of date */

    GtkLabel *heading;
    GtkWidget *show_all;
    GtkStringList *items; /* one for each cost; their texts are unused */
};

static guint show_all_signal;

G_DEFINE_FINAL_TYPE(BalCostList, bal_cost_list, BAL_TYPE_PANEL)

static void bal_cost_list_update(BalPanel *panel, BalEditor *editor)
{
    BalCostList *self = BAL_COST_LIST(panel);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    if (!plan || (plan == self->plan && self->costs))
        return;
    g_clear_pointer(&self->costs, g_array_unref);
    g_clear_pointer(&self->plan, bal_plan_unref);
    self->plan = bal_plan_ref(plan);
    self->costs = bal_plan_list_costs(plan, self->part);

    g_autofree const char **blanks = g_new0(const char *, self->costs->len + 1);
    for (guint i = 0; i < self->costs->len; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->items, 0, g_list_model_get_n_items(G_LIST_MODEL(self->items)), blanks);
    bal_label_printf(self->heading, "%s",
                     self->part == BAL_EVERY_PART ? _("Largest First") : bal_part_get_title(self->part));
    gtk_widget_set_visible(self->show_all, self->part != BAL_EVERY_PART);
}

void bal_cost_list_set_part(BalCostList *self, int part)
{
    self->part = part;
    g_clear_pointer(&self->costs, g_array_unref);
    bal_panel_update(self);
}

/* NULL while the list waits for its update. */
static const BalCost *get_cost(BalCostList *self, guint rank)
{
    return self->costs && rank < self->costs->len ? &g_array_index(self->costs, BalCost, rank) : NULL;
}

enum { PICTURE_COLUMN, NAME_COLUMN, PART_COLUMN, BYTES_COLUMN };

/* The picture stands beside a line of words and, under that, the bar. */
static void on_setup(BalCostList *self, GtkListItem *item)
{
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
    GtkWidget *picture = g_object_new(GTK_TYPE_OVERLAY, "width-request", THUMBNAIL_WIDTH, "height-request",
                                      THUMBNAIL_HEIGHT, "child", g_object_new(BAL_TYPE_THUMBNAIL, NULL), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(picture), g_object_new(GTK_TYPE_IMAGE, "opacity", 0.4, NULL));
    gtk_grid_attach(row, picture, PICTURE_COLUMN, 0, 1, 2);
    gtk_grid_attach(
        row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        NAME_COLUMN, 0, 1, 1);
    gtk_grid_attach(row,
                    g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", "dim-label", NULL}, NULL),
                    PART_COLUMN, 0, 1, 1);
    gtk_grid_attach(row,
                    g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 10, "css-classes",
                                 (const char *[]){"heading", "numeric", NULL}, NULL),
                    BYTES_COLUMN, 0, 1, 1);
    gtk_grid_attach(row, g_object_new(BAL_TYPE_MEMORY_BAR, "valign", GTK_ALIGN_START, "can-target", FALSE, NULL),
                    NAME_COLUMN, 1, BYTES_COLUMN, 1);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void show_picture(GtkWidget *holder, const BalProject *project, BalAsset asset)
{
    BalThumbnail *thumbnail = BAL_THUMBNAIL(gtk_overlay_get_child(GTK_OVERLAY(holder)));
    const BalSimpleKind *simple = asset.kind ? asset.kind->simple : NULL;
    gboolean has_picture =
        asset.kind == &bal_room_kind || asset.kind == &bal_tileset_kind || (simple && simple->get_thumbnail);
    g_autofree char *icon = g_strdup_printf("bal-%s-symbolic", asset.kind ? asset.kind->page : "memory");
    g_object_set(gtk_widget_get_last_child(holder), "icon-name", icon, "visible", !has_picture, NULL);
    if (asset.kind == &bal_room_kind) {
        bal_thumbnail_show_room(thumbnail, project, (const BalRoom *)asset.value);
    } else if (asset.kind == &bal_tileset_kind) {
        /* The first tile is often a blank. */
        const BalList *tiles = ((const BalTileset *)asset.value)->tiles;
        bal_thumbnail_show_picture(thumbnail, bal_list_at(BalTile, tiles, bal_list_length(tiles) / 2)->picture);
    } else if (simple && simple->get_thumbnail && simple->thumbnail_role == BAL_PICTURE_FIGURE) {
        bal_thumbnail_show_frame(thumbnail, simple->get_thumbnail(project, asset.value));
    } else {
        bal_thumbnail_show_picture(
            thumbnail, simple && simple->get_thumbnail ? simple->get_thumbnail(project, asset.value) : NULL);
    }
}

static void on_bind(BalCostList *self, GtkListItem *item)
{
    GtkGrid *row = GTK_GRID(gtk_list_item_get_child(item));
    const BalCost *cost = get_cost(self, gtk_list_item_get_position(item));
    if (!cost)
        return;
    const BalCost *largest = get_cost(self, 0);
    const BalMemoryPart part = {bal_part_get_title(cost->part), bal_part_get_rgb(cost->part),
                                cost->bytes + cost->bank_bytes};
    g_autofree char *bytes = bal_cost_describe(cost);
    show_picture(gtk_grid_get_child_at(row, PICTURE_COLUMN, 0), bal_plan_get_project(self->plan), cost->asset);
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, NAME_COLUMN, 0)), "%s", cost->name);
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, PART_COLUMN, 0)), "%s",
                     self->part == BAL_EVERY_PART ? part.title : "");
    bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(row, BYTES_COLUMN, 0)), "%s", bytes);
    bal_memory_bar_show(BAL_MEMORY_BAR(gtk_grid_get_child_at(row, NAME_COLUMN, 1)), &part, 1,
                        largest->bytes + largest->bank_bytes);
    gtk_list_item_set_activatable(item, cost->asset.value != NULL);
}

static void on_activate(BalCostList *self, guint rank)
{
    const BalCost *cost = get_cost(self, rank);
    if (cost && cost->asset.value)
        bal_open_asset(bal_panel_get_editor(self), cost->asset.value->id);
}

static void on_show_all(BalCostList *self)
{
    g_signal_emit(self, show_all_signal, 0);
}

static void bal_cost_list_finalize(GObject *object)
{
    BalCostList *self = BAL_COST_LIST(object);
    g_clear_pointer(&self->costs, g_array_unref);
    g_clear_pointer(&self->plan, bal_plan_unref);
    G_OBJECT_CLASS(bal_cost_list_parent_class)->finalize(object);
}

static void bal_cost_list_class_init(BalCostListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_cost_list_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_cost_list_update;

    show_all_signal =
        g_signal_new("show-all", BAL_TYPE_COST_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-cost-list"));
    gtk_widget_class_bind_template_child(widget_class, BalCostList, heading);
    gtk_widget_class_bind_template_child(widget_class, BalCostList, show_all);
    gtk_widget_class_bind_template_child(widget_class, BalCostList, items);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_show_all);
}

static void bal_cost_list_init(BalCostList *self)
{
    self->part = BAL_EVERY_PART;
    gtk_widget_init_template(GTK_WIDGET(self));
}
