#include "bal-clash-bar.h"

#include "bal-clash.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-starter.h"

#include <glib/gi18n.h>

enum { FIRST_INK = 14 };

struct _BalClashBar {
    BalPanel parent_instance;

    BalTileset *art; /* the sprite, and then its mask */
    BalPoint place;  /* in character cells of the room */
    BalPoint grip;   /* from the pointer's cell to that place */
    int ink, paper;

    GtkDropDown *mode;
    GtkCheckButton *own_colours;
    BalColourButton *ink_button, *paper_button;
    GtkLabel *verdict;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalClashBar, bal_clash_bar, BAL_TYPE_PANEL)

static const BalPicture *get_picture(BalClashBar *self, int number)
{
    return bal_tileset_get_tile(self->art, number)->picture;
}

static BalRect get_box(BalClashBar *self)
{
    BalRect room = bal_play_area_get_rect(&bal_editor_get_project(bal_panel_get_editor(self))->area);
    const BalPicture *sprite = get_picture(self, 0);
    return (BalRect){CLAMP(self->place.x, 0, MAX(room.width - sprite->columns, 0)),
                     CLAMP(self->place.y, 0, MAX(room.height - sprite->rows, 0)), sprite->columns, sprite->rows};
}

gboolean bal_clash_bar_covers(BalClashBar *self, BalPoint point)
{
    return bal_rect_contains(get_box(self), bal_point_to_cell(point, BAL_CHAR_SIZE));
}

void bal_clash_bar_grab(BalClashBar *self, BalPoint point)
{
    BalPoint cell = bal_point_to_cell(point, BAL_CHAR_SIZE);
    self->grip = (BalPoint){get_box(self).x - cell.x, get_box(self).y - cell.y};
}

void bal_clash_bar_drag(BalClashBar *self, BalPoint point)
{
    BalPoint cell = bal_point_to_cell(point, BAL_CHAR_SIZE);
    self->place = (BalPoint){cell.x + self->grip.x, cell.y + self->grip.y};
    g_signal_emit(self, changed_signal, 0);
}

GArray *bal_clash_bar_draw(BalClashBar *self, BalScreen *screen)
{
    g_autoptr(BalPicture) picture = bal_value_copy(get_picture(self, 0));
    screen->video->set_colours(picture, self->ink, self->paper);
    BalBlit blit = {
        .picture = picture,
        .mask = get_picture(self, 1),
        .mode = (BalDrawMode)gtk_drop_down_get_selected(self->mode),
        .with_colours = gtk_check_button_get_active(self->own_colours),
    };
    const BalPlayArea *area = &bal_editor_get_project(bal_panel_get_editor(self))->area;
    GArray *clashes = bal_clash_draw(screen, &blit, area->column + get_box(self).x, area->row + get_box(self).y);

    if (clashes->len == 0)
        bal_label_printf(self->verdict, _("No clash"));
    else
        bal_label_printf(self->verdict, ngettext("%u cell clashes", "%u cells clash", clashes->len), clashes->len);
    return clashes;
}

static void bal_clash_bar_update(BalPanel *panel, BalEditor *editor)
{
    BalClashBar *self = BAL_CLASH_BAR(panel);
    bal_colour_button_show(self->ink_button,
                           bal_machine_get_rgb(bal_editor_get_project(bal_panel_get_editor(self))->machine, self->ink));
    bal_colour_button_show(
        self->paper_button,
        bal_machine_get_rgb(bal_editor_get_project(bal_panel_get_editor(self))->machine, self->paper));
}

static void on_changed(BalClashBar *self)
{
    bal_panel_update(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_colour_picked(BalColourButton *button, int colour, BalClashBar *self)
{
    *(button == self->ink_button ? &self->ink : &self->paper) = colour;
    on_changed(self);
}

static void bal_clash_bar_setup(BalPanel *panel, BalEditor *editor)
{
    BalClashBar *self = BAL_CLASH_BAR(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalRect room = bal_play_area_get_rect(&project->area);
    self->art = bal_clash_sprite_new();
    self->place = (BalPoint){room.width / 2 - 1, room.height / 2 - 1};
    self->ink = FIRST_INK;
    self->paper = project->machine->default_paper;
    bal_colour_button_offer_machine(self->ink_button, _("Sprite Ink"), project->machine);
    bal_colour_button_offer_machine(self->paper_button, _("Sprite Paper"), project->machine);
}

static void bal_clash_bar_finalize(GObject *object)
{
    bal_value_unref(BAL_CLASH_BAR(object)->art);
    G_OBJECT_CLASS(bal_clash_bar_parent_class)->finalize(object);
}

static void bal_clash_bar_class_init(BalClashBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_clash_bar_finalize;
    BAL_PANEL_CLASS(klass)->setup = bal_clash_bar_setup;
    BAL_PANEL_CLASS(klass)->update = bal_clash_bar_update;
    changed_signal =
        g_signal_new("changed", BAL_TYPE_CLASH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(BAL_TYPE_COLOUR_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-clash-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, mode);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, own_colours);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, ink_button);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, paper_button);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, verdict);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_colour_picked);
}

static void bal_clash_bar_init(BalClashBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_choice_show(self->mode, (const char *[]){"LD", "OR", "XOR", C_("draw mode", "Mask"), NULL}, BAL_DRAW_MASK);
}
