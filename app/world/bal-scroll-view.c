#include "bal-scroll-view.h"

#include "bal-controls.h"
#include "bal-scroll-map.h"
#include "bal-scroll.h"
#include "bal-technique-forms.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

struct _BalScrollView {
    BalPanel parent_instance;

    BalId room;      /* that the window was last put on */
    BalPoint offset; /* of the window, in tiles */
    BalPoint grip;   /* the tile of the window that is held */

    AdwBin *form;
    BalScrollMap *map;
    GtkLabel *status;
};

G_DEFINE_FINAL_TYPE(BalScrollView, bal_scroll_view, BAL_TYPE_PANEL)

static void bal_scroll_view_update(BalPanel *panel, BalEditor *editor)
{
    BalScrollView *self = BAL_SCROLL_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalWorld *world = bal_editor_get_world(editor);
    const BalRoom *room = bal_editor_get_room(editor);
    if (self->room != room->value.id)
        self->offset = bal_scroll_locate_room(project, bal_world_get_bounds(world), room);
    self->room = room->value.id;

    BalPoint size = bal_scroll_get_size(project, world);
    self->offset = (BalPoint){CLAMP(self->offset.x, 0, size.x - project->area.width),
                              CLAMP(self->offset.y, 0, size.y - project->area.height)};
    bal_scroll_map_show(self->map, project, self->offset);
    bal_label_printf(self->status,
                     _("The screen is at %d, %d of %d × %d tiles  ·  Drag it to see what the game shows there."),
                     self->offset.x, self->offset.y, size.x, size.y);
}

static void on_pointer(BalScrollView *self, const BalPointer *pointer)
{
    if (!bal_panel_is_listening(self) || (pointer->phase != BAL_POINTER_PRESS && pointer->phase != BAL_POINTER_DRAG))
        return;
    const BalPlayArea *area = &bal_editor_get_project(bal_panel_get_editor(self))->area;
    BalPoint tile = bal_point_to_cell(pointer->at, area->tile_size);
    if (pointer->phase == BAL_POINTER_PRESS) {
        self->grip = (BalPoint){tile.x - self->offset.x, tile.y - self->offset.y};
        if (!bal_rect_contains((BalRect){0, 0, area->width, area->height}, self->grip))
            self->grip = (BalPoint){area->width / 2, area->height / 2};
    }
    self->offset = (BalPoint){tile.x - self->grip.x, tile.y - self->grip.y};
    bal_panel_update(self);
}

static void bal_scroll_view_class_init(BalScrollViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_scroll_view_update;

    g_type_ensure(BAL_TYPE_SCROLL_MAP);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-scroll-view"));
    gtk_widget_class_bind_template_child(widget_class, BalScrollView, form);
    gtk_widget_class_bind_template_child(widget_class, BalScrollView, map);
    gtk_widget_class_bind_template_child(widget_class, BalScrollView, status);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
}

static void bal_scroll_view_init(BalScrollView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->form, bal_form_new(&bal_scrolling_form, 0));
}
