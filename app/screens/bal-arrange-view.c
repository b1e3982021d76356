#include "bal-arrange-view.h"

#include "bal-controls.h"
#include "bal-lettering.h"
#include "bal-pixel-canvas.h"
#include "bal-screen-commands.h"
#include "bal-screen-edits.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

enum { PLACE_RGB = 0xf6d32d, PLAY_AREA_RGB = BAL_CHOSEN_RGB, SCREEN_RGB = 0xc0bfbc };

struct _BalArrangeView {
    BalPanel parent_instance;

    BalGrip grip;

    BalPixelCanvas *canvas;
    GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(BalArrangeView, bal_arrange_view, BAL_TYPE_PANEL)

static void add_outline(GArray *outlines, BalRect cells, BalPoint origin, guint32 rgb)
{
    BalRect box = {cells.x - origin.x, cells.y - origin.y, cells.width, cells.height};
    g_array_append_vals(outlines, &(BalOutline){bal_rect_scale(box, BAL_CHAR_SIZE), rgb}, 1);
}

GArray *bal_screen_list_outlines(const BalProject *project, const BalScreenArt *art, BalPoint origin)
{
    GArray *outlines = g_array_new(FALSE, FALSE, sizeof(BalOutline));
    if (art->role == BAL_SCREEN_PANEL)
        add_outline(outlines, bal_play_area_get_rect(&project->area), origin, PLAY_AREA_RGB);
    bal_for_each (BalPlace, place, art->places)
        add_outline(outlines, place->cells, origin, PLACE_RGB);
    return outlines;
}

/* A place that the panel does not fill in shows its name. */
static BalPicture *draw_display(const BalProject *project, const BalScreenArt *art, const BalRoom *room)
{
    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    gboolean is_panel = art == bal_project_find_screen(project, BAL_SCREEN_PANEL);
    if (is_panel) {
        bal_draw_panel(screen, project, room);
        bal_draw_room(screen, project, room);
    } else {
        bal_draw_screen_art(screen, art);
    }
    bal_for_each (BalPlace, place, art->places) {
        if (is_panel && place->shows != BAL_SHOWS_OTHER)
            continue;
        g_autofree char *name =
            g_utf8_substring(place->name, 0, MIN(g_utf8_strlen(place->name, -1), place->cells.width));
        bal_draw_words(screen, bal_project_get_font(project, BAL_NO_ID), name,
                       (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
    }
    return bal_screen_grab(screen, bal_screen_get_rect(screen));
}

static void bal_arrange_view_update(BalPanel *panel, BalEditor *editor)
{
    BalArrangeView *self = BAL_ARRANGE_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalScreenArt *art = bal_get_chosen_screen(editor);
    const BalPlace *place = bal_get_chosen_place(editor);
    if (!art)
        return;
    g_autoptr(BalPicture) display = draw_display(project, art, bal_editor_get_room(editor));
    g_autoptr(GArray) outlines = bal_screen_list_outlines(project, art, (BalPoint){0, 0});
    add_outline(outlines, bal_screen_art_get_rect(art), (BalPoint){0, 0}, SCREEN_RGB);
    const BalPixelScene scene = {
        .picture = display,
        .outlines = outlines,
        .selection = place ? bal_rect_scale(place->cells, BAL_CHAR_SIZE) : (BalRect){0},
    };
    bal_pixel_canvas_show(self->canvas, &scene);
    bal_label_printf(self->hint, "%s",
                     art->role == BAL_SCREEN_PANEL
                         ? _("Drag the play area, a place or the screen to move it, or an edge to resize it")
                         : _("Drag a place or the screen to move it, or an edge to resize it"));
}

static const char *choose_cursor(const BalGrip *grip)
{
    static const char *const names[3][3] = {
        {"nw-resize", "n-resize", "ne-resize"},
        {"w-resize", "move", "e-resize"},
        {"sw-resize", "s-resize", "se-resize"},
    };
    return grip->what == BAL_GRIP_NOTHING ? NULL : names[grip->edge.y + 1][grip->edge.x + 1];
}

static void on_pointer(BalArrangeView *self, const BalPointer *pointer)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !bal_get_chosen_screen(editor))
        return;
    if (pointer->phase == BAL_POINTER_DRAG) {
        bal_grip_drag(&self->grip, editor, pointer->at);
        return;
    }
    bal_grip_clear(&self->grip);
    self->grip = bal_grip_take_at(editor, pointer->at);
    bal_canvas_set_cursor(BAL_CANVAS(self->canvas), choose_cursor(&self->grip));
    if (pointer->phase == BAL_POINTER_PRESS && self->grip.what == BAL_GRIP_PLACE)
        bal_choose_place(editor, self->grip.place);
}

static void bal_arrange_view_finalize(GObject *object)
{
    bal_grip_clear(&BAL_ARRANGE_VIEW(object)->grip);
    G_OBJECT_CLASS(bal_arrange_view_parent_class)->finalize(object);
}

static void bal_arrange_view_class_init(BalArrangeViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_arrange_view_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_arrange_view_update;

    g_type_ensure(BAL_TYPE_PIXEL_CANVAS);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("screens/bal-arrange-view"));
    gtk_widget_class_bind_template_child(widget_class, BalArrangeView, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalArrangeView, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
}

static void bal_arrange_view_init(BalArrangeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
