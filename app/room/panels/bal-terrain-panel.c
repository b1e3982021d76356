#include "bal-terrain-panel.h"

#include "bal-brush-commands.h"
#include "bal-cairo.h"
#include "bal-controls.h"
#include "bal-tool.h"

#include <glib/gi18n.h>

enum { PIECE_SIZE = 32, PIECE_MARGIN = 8, PIECE_COUNT = BAL_TERRAIN_WIDTH * BAL_TERRAIN_HEIGHT };

typedef struct {
    BalTerrainPanel *panel;
    BalPoint place;
    GtkWidget *area; /* NULL where the grid has no piece */
    const BalPicture *picture;
} Piece;

struct _BalTerrainPanel {
    BalPanel parent_instance;

    GtkDropDown *choice;
    GtkWidget *delete_button;
    GtkGrid *grid;
    Piece pieces[PIECE_COUNT];
};

G_DEFINE_FINAL_TYPE(BalTerrainPanel, bal_terrain_panel, BAL_TYPE_PANEL)

static const char *const piece_names[BAL_TERRAIN_HEIGHT][BAL_TERRAIN_WIDTH] = {
    {N_("Top Left Corner"), N_("Top Edge"), N_("Top Right Corner"), N_("Top of a Column"),
     N_("Inner Corner Above and Left of a Hole"), N_("Inner Corner Above and Right of a Hole")},
    {N_("Left Edge"), N_("Middle"), N_("Right Edge"), N_("Middle of a Column"),
     N_("Inner Corner Below and Left of a Hole"), N_("Inner Corner Below and Right of a Hole")},
    {N_("Bottom Left Corner"), N_("Bottom Edge"), N_("Bottom Right Corner"), N_("Foot of a Column")},
    {N_("Left End of a Row"), N_("Middle of a Row"), N_("Right End of a Row"), N_("Lone Piece")},
};

/* A terrain goes by the name of its middle tile, where that has one. */
static char *name_terrain(const BalTileset *tileset, int index)
{
    const BalTile *middle =
        bal_tileset_get_tile(tileset, bal_layout_get(bal_tileset_get_terrain(tileset, index)->cells, 1, 1));
    return middle && *middle->name ? g_strdup(middle->name) : g_strdup_printf(_("Terrain %d"), index + 1);
}

static void show_choices(BalTerrainPanel *self, const BalTileset *tileset, const BalBrush *terrain)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    int chosen = 0;
    for (int index = 0; bal_tileset_get_terrain(tileset, index); index++) {
        g_ptr_array_add(titles, name_terrain(tileset, index));
        chosen = bal_tileset_get_terrain(tileset, index) == terrain ? index : chosen;
    }
    if (!terrain)
        g_ptr_array_add(titles, g_strdup(_("No terrain yet")));
    bal_choice_show(self->choice, (const char *const *)titles->pdata, chosen);
    gtk_widget_set_sensitive(GTK_WIDGET(self->choice), terrain != NULL);
    gtk_widget_set_sensitive(self->delete_button, terrain != NULL);
}

static void bal_terrain_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalTerrainPanel *self = BAL_TERRAIN_PANEL(panel);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    const BalBrush *terrain = bal_editor_get_terrain(editor);
    show_choices(self, tileset, terrain);
    for (int i = 0; i < PIECE_COUNT; i++) {
        const BalTile *tile = terrain ? bal_tileset_get_tile(tileset, terrain->cells->cells[i]) : NULL;
        if (self->pieces[i].area && bal_value_set(&self->pieces[i].picture, tile ? tile->picture : NULL))
            gtk_widget_queue_draw(self->pieces[i].area);
    }
}

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    static const int edges[] = {0, PIECE_MARGIN, PIECE_SIZE - PIECE_MARGIN, PIECE_SIZE};
    const Piece *piece = data;
    if (piece->picture) {
        g_autoptr(cairo_surface_t) surface = bal_surface_from_picture(piece->picture, BAL_LOOK_NORMAL);
        bal_cairo_paint_surface(cr, surface, 0, 0, (double)PIECE_SIZE / cairo_image_surface_get_width(surface), 1);
        return;
    }

    BalJoins joins;
    bal_terrain_get_joins(piece->place, &joins);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (joins.at[y][x])
                cairo_rectangle(cr, edges[x], edges[y], edges[x + 1] - edges[x], edges[y + 1] - edges[y]);
    bal_cairo_set_rgb(cr, 0x909090, 0.55);
    cairo_fill(cr);
}

static void on_piece_clicked(const Piece *piece)
{
    bal_mark_terrain(bal_panel_get_editor(piece->panel), piece->place);
}

static void on_chosen(BalTerrainPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalBrush *terrain =
        bal_tileset_get_terrain(bal_editor_get_tileset(editor), (int)gtk_drop_down_get_selected(self->choice));
    bal_editor_set_terrain(editor, terrain ? terrain->value.id : BAL_NO_ID);
    bal_editor_set_tool(editor, &bal_terrain_tool);
}

static void on_add(BalTerrainPanel *self)
{
    bal_add_terrain(bal_panel_get_editor(self));
}

static void on_delete(BalTerrainPanel *self)
{
    bal_delete_terrain(bal_panel_get_editor(self));
}

static void add_piece(BalTerrainPanel *self, int index)
{
    Piece *piece = &self->pieces[index];
    *piece = (Piece){.panel = self, .place = {index % BAL_TERRAIN_WIDTH, index / BAL_TERRAIN_WIDTH}};
    const char *name = piece_names[piece->place.y][piece->place.x];
    if (!name)
        return;

    piece->area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PIECE_SIZE, "content-height", PIECE_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(piece->area), draw_piece, piece, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", piece->area, "focus-on-click", FALSE, "margin-start",
                                     piece->place.x == BAL_TERRAIN_CORNERS_AT ? PIECE_MARGIN : 0, NULL);
    bal_widget_set_name(button, _(name));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_piece_clicked), piece);
    gtk_grid_attach(self->grid, button, piece->place.x, piece->place.y, 1, 1);
}

static void bal_terrain_panel_finalize(GObject *object)
{
    for (int i = 0; i < PIECE_COUNT; i++)
        bal_value_unref(BAL_TERRAIN_PANEL(object)->pieces[i].picture);
    G_OBJECT_CLASS(bal_terrain_panel_parent_class)->finalize(object);
}

static void bal_terrain_panel_class_init(BalTerrainPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_terrain_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_terrain_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-terrain-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalTerrainPanel, choice);
    gtk_widget_class_bind_template_child(widget_class, BalTerrainPanel, delete_button);
    gtk_widget_class_bind_template_child(widget_class, BalTerrainPanel, grid);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void bal_terrain_panel_init(BalTerrainPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int index = 0; index < PIECE_COUNT; index++)
        add_piece(self, index);
}
