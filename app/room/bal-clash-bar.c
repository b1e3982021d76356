#include "bal-clash-bar.h"

#include "bal-clash.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-sprite-commands.h"
#include "bal-starter.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

struct _BalClashBar {
    BalPanel parent_instance;

    BalSprite *sample;         /* stands in while the project has no sprite */
    const BalMachine *machine; /* the sample's */
    BalPoint place;            /* in pixels of the room */
    BalPoint grip;             /* from the pointer to that place, in pixels */

    GtkDropDown *sprites;
    GtkWidget *compare_button;
    GtkLabel *verdict;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalClashBar, bal_clash_bar, BAL_TYPE_PANEL)

static const BalSprite *get_sample(BalClashBar *self, const BalMachine *machine)
{
    if (machine != self->machine)
        bal_value_take(&self->sample, bal_starter_hero_new(machine));
    self->machine = machine;
    return self->sample;
}

static BalFigure get_figure(BalClashBar *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    return (BalFigure){.sprite = sprite ? sprite : get_sample(self, bal_editor_get_project(editor)->machine),
                       .frame = bal_editor_get_sprite_choice(editor).frame};
}

/* Hardware sprites look the same at any pixel; clash is easiest to judge by cells. */
static gboolean has_clash(BalClashBar *self)
{
    return bal_machine_has_clash(bal_editor_get_project(bal_panel_get_editor(self))->machine);
}

static BalPoint snap(BalClashBar *self, BalPoint point)
{
    int step = has_clash(self) ? BAL_CHAR_SIZE : 1;
    BalPoint cell = bal_point_to_cell(point, step);
    return (BalPoint){cell.x * step, cell.y * step};
}

static BalRect get_box(BalClashBar *self)
{
    BalFigure figure = get_figure(self);
    BalRect room = bal_project_get_room_box(bal_editor_get_project(bal_panel_get_editor(self)));
    BalPoint at = bal_figure_confine(&figure, has_clash(self), room, self->place);
    BalPoint size = bal_figure_get_size(&figure);
    return (BalRect){at.x, at.y, size.x, size.y};
}

gboolean bal_clash_bar_covers(BalClashBar *self, BalPoint point)
{
    return bal_rect_contains(get_box(self), point);
}

void bal_clash_bar_grab(BalClashBar *self, BalPoint point)
{
    BalPoint at = snap(self, point);
    self->grip = (BalPoint){get_box(self).x - at.x, get_box(self).y - at.y};
}

void bal_clash_bar_drag(BalClashBar *self, BalPoint point)
{
    BalPoint at = snap(self, point);
    self->place = (BalPoint){at.x + self->grip.x, at.y + self->grip.y};
    g_signal_emit(self, changed_signal, 0);
}

GArray *bal_clash_bar_draw(BalClashBar *self, BalScreen *screen)
{
    const BalPlayArea *area = &bal_editor_get_project(bal_panel_get_editor(self))->area;
    BalFigure figure = get_figure(self);
    BalRect box = get_box(self);
    GArray *clashes = bal_clash_draw(
        screen, &figure, (BalPoint){area->column * BAL_CHAR_SIZE + box.x, area->row * BAL_CHAR_SIZE + box.y});

    if (!has_clash(self))
        bal_label_printf(self->verdict, _("%d of %d sprites per line"),
                         bal_sprite_count_pieces(figure.sprite).on_a_line, screen->machine->sprites_on_a_line);
    else if (clashes->len == 0)
        bal_label_printf(self->verdict, _("No clash"));
    else
        bal_label_printf(self->verdict, ngettext("%u cell clashes", "%u cells clash", clashes->len), clashes->len);
    return clashes;
}

static void bal_clash_bar_update(BalPanel *panel, BalEditor *editor)
{
    const BalList *sprites = bal_editor_get_project(editor)->sprites;
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int number = 0; number < bal_list_length(sprites); number++)
        g_ptr_array_add(titles, bal_sprite_get_name(bal_list_at(BalSprite, sprites, number), number));
    if (titles->len == 0)
        g_ptr_array_add(titles, g_strdup(_("Sample hero")));
    gtk_widget_set_visible(BAL_CLASH_BAR(panel)->compare_button, has_clash(BAL_CLASH_BAR(panel)));
    bal_choice_show(BAL_CLASH_BAR(panel)->sprites, (const char *const *)titles->pdata,
                    MAX(bal_list_index(sprites, bal_editor_get_sprite_choice(editor).sprite), 0));
}

static void on_chosen(BalClashBar *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalValue *sprite =
        bal_list_get(bal_editor_get_project(editor)->sprites, (int)gtk_drop_down_get_selected(self->sprites));
    if (sprite)
        bal_choose_sprite(editor, sprite->id);
}

static void on_compare(BalClashBar *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalSpriteChoice choice = bal_editor_get_sprite_choice(editor);
    choice.view = BAL_VIEW_CLASH;
    bal_editor_set_sprite_choice(editor, choice);
    bal_editor_show_page(editor, "sprites");
}

static void bal_clash_bar_setup(BalPanel *panel, BalEditor *editor)
{
    BalClashBar *self = BAL_CLASH_BAR(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalRect room = bal_project_get_room_box(project);
    self->place = (BalPoint){room.width / 2 - BAL_CHAR_SIZE, room.height / 2 - BAL_CHAR_SIZE};
}

static void bal_clash_bar_finalize(GObject *object)
{
    bal_value_unref(BAL_CLASH_BAR(object)->sample);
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

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/bal-clash-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, sprites);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, BalClashBar, compare_button);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_compare);
}

static void bal_clash_bar_init(BalClashBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GObject) factory =
        G_OBJECT(gtk_builder_list_item_factory_new_from_resource(NULL, BAL_UI("kit/bal-text-item")));
    g_object_set(self->sprites, "factory", factory, NULL);
}
