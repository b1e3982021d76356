#include "bal-mode-table.h"

#include "bal-clash-sample.h"
#include "bal-controls.h"
#include "bal-sprite-commands.h"

#include <glib/gi18n.h>

/* A way of drawing is its mode times two, plus one with colours. */
enum { WAY_COUNT = 2 * (BAL_DRAW_MASK + 1) };

static const char *const mode_names[] = {N_("Opaque"), N_("Overlay"), N_("Invert"), N_("Mask")};

typedef struct {
    GtkWidget *button;
    BalClashSample *sample;
    GtkLabel *count;
} Way;

struct _BalModeTable {
    BalPanel parent_instance;

    Way ways[WAY_COUNT];
};

G_DEFINE_FINAL_TYPE(BalModeTable, bal_mode_table, BAL_TYPE_PANEL)

static void set_way(BalSprite *sprite, int way)
{
    sprite->mode = way / 2;
    sprite->with_colours = way % 2;
}

void bal_mode_table_show(BalModeTable *self, const BalScreen *scenery, const BalFigure *figure, BalPoint at,
                         gboolean with_marks)
{
    BalPoint size = bal_figure_get_size(figure);
    for (int way = 0; way < WAY_COUNT; way++) {
        g_autoptr(BalSprite) trial = bal_value_copy(figure->sprite);
        g_autoptr(BalScreen) screen = bal_screen_copy(scenery);
        set_way(trial, way);
        g_autoptr(GArray) clashes = bal_clash_draw(screen, &(BalFigure){.sprite = trial, .frame = figure->frame}, at);
        int wrong = bal_clash_add_up(clashes).total;

        bal_clash_sample_show(self->ways[way].sample, screen, (BalRect){at.x, at.y, size.x, size.y},
                              with_marks ? clashes : NULL);
        bal_label_printf(self->ways[way].count, wrong ? ngettext("%d pixel", "%d pixels", wrong) : _("no clash"),
                         wrong);
        bal_widget_set_css_class(self->ways[way].button, "chosen", bal_value_equal(trial, figure->sprite));
    }
}

static void on_clicked(BalModeTable *self, GtkWidget *button)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    for (int way = 0; way < WAY_COUNT; way++)
        if (self->ways[way].button == button)
            set_way(bal_edit_chosen_sprite(editor, draft), way);
    bal_editor_apply(editor, draft, _("Change Sprite"));
}

static GtkWidget *new_button(BalModeTable *self, int number)
{
    Way *way = &self->ways[number];
    const char *mode = _(mode_names[number / 2]);
    way->sample = g_object_new(BAL_TYPE_CLASH_SAMPLE, "vexpand", TRUE, NULL);
    way->count =
        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 1, "css-classes", (const char *[]){"dim-label", "numeric", NULL}, NULL);
    GtkBox *caption = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"caption", NULL}, NULL);
    gtk_box_append(caption, gtk_label_new(mode));
    gtk_box_append(caption, GTK_WIDGET(way->count));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(box, GTK_WIDGET(way->sample));
    gtk_box_append(box, GTK_WIDGET(caption));

    g_autofree char *name = g_strdup_printf(number % 2 ? _("%s, With Colours") : _("%s, Without Colours"), mode);
    way->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    bal_widget_set_name(way->button, name);
    g_signal_connect_swapped(way->button, "clicked", G_CALLBACK(on_clicked), self);
    return way->button;
}

static void bal_mode_table_class_init(BalModeTableClass *klass)
{
}

static void bal_mode_table_init(BalModeTable *self)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "css-classes", (const char *[]){"ways", NULL}, NULL);
    gtk_grid_attach(grid, bal_caption_new(_("Pixels alone")), 0, 0, 1, 1);
    gtk_grid_attach(grid, bal_caption_new(_("With colours")), 1, 0, 1, 1);
    for (int way = 0; way < WAY_COUNT; way++)
        gtk_grid_attach(grid, new_button(self, way), way % 2, 1 + way / 2, 1, 1);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
}
