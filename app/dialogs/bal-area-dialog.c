#include "bal-area-dialog.h"

#include "bal-area-edits.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-room-surface.h"

#include <glib/gi18n.h>

/* The rows of both drop-downs: which end of a room gains or loses cells. */
enum { AT_FAR_END, AT_BOTH_ENDS, AT_NEAR_END };

enum { SCREEN_RGB = 0x5e5c64, CUT_RGB = 0xed333b };

struct _BalAreaDialog {
    AdwWindow parent_instance;

    BalEditor *editor; /* NULL until the controls are set */
    int room;          /* the number of the one on show */

    GtkSpinButton *width, *height, *column, *row;
    GtkDropDown *across, *down;
    GtkDrawingArea *preview;
    GtkLabel *summary, *room_title;
    GtkWidget *apply_button;
};

G_DEFINE_FINAL_TYPE(BalAreaDialog, bal_area_dialog, ADW_TYPE_WINDOW)

static BalPlayArea get_area(BalAreaDialog *self)
{
    return (BalPlayArea){
        .tile_size = bal_editor_get_project(self->editor)->area.tile_size,
        .width = gtk_spin_button_get_value_as_int(self->width),
        .height = gtk_spin_button_get_value_as_int(self->height),
        .column = gtk_spin_button_get_value_as_int(self->column),
        .row = gtk_spin_button_get_value_as_int(self->row),
    };
}

static BalPoint get_offset(BalAreaDialog *self)
{
    const BalPlayArea *old = &bal_editor_get_project(self->editor)->area;
    BalPlayArea area = get_area(self);
    return (BalPoint){(area.width - old->width) * (int)gtk_drop_down_get_selected(self->across) / AT_NEAR_END,
                      (area.height - old->height) * (int)gtk_drop_down_get_selected(self->down) / AT_NEAR_END};
}

static int count_cut(BalAreaDialog *self, int room)
{
    const BalProject *project = bal_editor_get_project(self->editor);
    BalPlayArea area = get_area(self);
    return bal_layout_count_cut(bal_project_get_layout(project, bal_project_get_room(project, room)), &area,
                                get_offset(self));
}

/* Shows the nearest room in that direction that would lose tiles, or else room `from`. */
static void show_room(BalAreaDialog *self, int from, int by)
{
    const BalProject *project = bal_editor_get_project(self->editor);
    int count = bal_project_count_rooms(project);
    self->room = from;
    for (int steps = 0; steps < count && count_cut(self, self->room) == 0; steps++)
        self->room = (self->room + by + count) % count;

    g_autofree char *title = bal_room_describe(bal_project_get_room(project, self->room), self->room);
    bal_label_printf(self->room_title, "%s", title);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
}

static void show_summary(BalAreaDialog *self)
{
    int tiles = 0;
    int rooms = 0;
    for (int room = 0; room < bal_project_count_rooms(bal_editor_get_project(self->editor)); room++) {
        int cut = count_cut(self, room);
        tiles += cut;
        rooms += cut > 0;
    }
    g_autofree char *where = g_strdup_printf(ngettext("%d room", "%d rooms", rooms), rooms);
    if (tiles == 0)
        bal_label_printf(self->summary, "%s", _("No tile would be cut"));
    else
        bal_label_printf(self->summary,
                         ngettext("%d tile would be cut from %s", "%d tiles would be cut from %s", tiles), tiles,
                         where);
    bal_widget_set_css_class(self->summary, "error", tiles > 0);
    bal_widget_set_css_class(self->apply_button, "destructive-action", tiles > 0);
    bal_widget_set_css_class(self->apply_button, "suggested-action", tiles == 0);
}

static void on_changed(BalAreaDialog *self)
{
    if (!self->editor)
        return;
    const BalMachine *machine = bal_editor_get_project(self->editor)->machine;
    BalPlayArea area = get_area(self);
    BalRect rect = bal_play_area_get_rect(&area);
    gtk_spin_button_set_range(self->column, 0, machine->columns - rect.width);
    gtk_spin_button_set_range(self->row, 0, machine->rows - rect.height);
    show_summary(self);
    show_room(self, self->room, 1);
}

static void on_previous(BalAreaDialog *self)
{
    int count = bal_project_count_rooms(bal_editor_get_project(self->editor));
    show_room(self, (self->room + count - 1) % count, -1);
}

static void on_next(BalAreaDialog *self)
{
    show_room(self, (self->room + 1) % bal_project_count_rooms(bal_editor_get_project(self->editor)), 1);
}

static void fill_rect(cairo_t *cr, BalRect rect, guint32 rgb, double alpha)
{
    bal_cairo_set_rgb(cr, rgb, alpha);
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cr);
}

static void tint_cut_tiles(BalAreaDialog *self, cairo_t *cr, const BalLayout *layout, BalPoint corner, int side)
{
    BalPlayArea area = get_area(self);
    BalPoint offset = get_offset(self);
    BalRect kept = {-offset.x, -offset.y, area.width, area.height};
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            if (bal_layout_get(layout, x, y) != BAL_CELL_EMPTY && !bal_rect_contains(kept, (BalPoint){x, y}))
                fill_rect(cr, (BalRect){corner.x + x * side, corner.y + y * side, side, side}, CUT_RGB, 0.6);
}

/* The screen, the room as it is now lying where it would fall, and the frame of the new play area. */
static void draw_preview(GtkDrawingArea *preview, cairo_t *cr, int width, int height, gpointer data)
{
    BalAreaDialog *self = data;
    const BalProject *project = bal_editor_get_project(self->editor);
    const BalRoom *room = bal_project_get_room(project, self->room);
    BalPlayArea area = get_area(self);
    BalPoint offset = get_offset(self);
    BalRect screen = bal_rect_scale((BalRect){0, 0, project->machine->columns, project->machine->rows}, BAL_CHAR_SIZE);
    BalRect frame = bal_rect_scale(bal_play_area_get_rect(&area), BAL_CHAR_SIZE);
    BalRect old = {frame.x + offset.x * area.tile_size, frame.y + offset.y * area.tile_size,
                   project->area.width * area.tile_size, project->area.height * area.tile_size};

    BalPoint least = {MIN(old.x, 0), MIN(old.y, 0)};
    BalPoint size = {MAX(old.x + old.width, screen.width) - least.x, MAX(old.y + old.height, screen.height) - least.y};
    int zoom = MAX(MIN(width / size.x, height / size.y), 1);
    BalPoint origin = {(width - size.x * zoom) / 2 - least.x * zoom, (height - size.y * zoom) / 2 - least.y * zoom};
    cairo_translate(cr, origin.x, origin.y);

    g_autoptr(cairo_surface_t) surface = bal_surface_from_room(project, room, (BalRoomPose){0});
    fill_rect(cr, bal_rect_scale(screen, zoom), SCREEN_RGB, 1);
    fill_rect(cr, bal_rect_scale(frame, zoom), 0x000000, 1);
    bal_cairo_paint_surface(cr, surface, old.x * zoom, old.y * zoom, zoom, 1);
    tint_cut_tiles(self, cr, bal_project_get_layout(project, room), (BalPoint){old.x * zoom, old.y * zoom},
                   area.tile_size * zoom);
    bal_cairo_frame(cr, bal_rect_scale(frame, zoom), 0xffffff);
}

static void on_apply(BalAreaDialog *self)
{
    /* A number that is still being typed must be seen in the preview before it cuts anything. */
    BalPlayArea shown = get_area(self);
    GtkSpinButton *numbers[] = {self->width, self->height, self->column, self->row};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        gtk_spin_button_update(numbers[i]);
    BalPlayArea area = get_area(self);
    if (memcmp(&shown, &area, sizeof area) != 0)
        return;

    g_autoptr(BalProject) draft = bal_editor_new_draft(self->editor);
    if (bal_project_set_play_area(draft, &area, get_offset(self), NULL))
        bal_editor_apply(self->editor, draft, _("Change Play Area"));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void offer_range(GtkSpinButton *spin, int value, int least, int most)
{
    gtk_spin_button_configure(spin, gtk_adjustment_new(value, least, most, 1, 4, 0), 1, 0);
}

void bal_area_dialog_present(GtkWindow *parent, BalEditor *editor)
{
    const BalProject *project = bal_editor_get_project(editor);
    BalPlayArea most = bal_play_area_full_screen(project->machine, project->area.tile_size);
    BalAreaDialog *self = g_object_new(BAL_TYPE_AREA_DIALOG, "transient-for", parent, NULL);
    offer_range(self->width, project->area.width, 1, most.width);
    offer_range(self->height, project->area.height, 1, most.height);
    offer_range(self->column, project->area.column, 0, project->machine->columns);
    offer_range(self->row, project->area.row, 0, project->machine->rows);

    self->editor = g_object_ref(editor);
    self->room = bal_editor_get_room_number(editor);
    on_changed(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void bal_area_dialog_dispose(GObject *object)
{
    g_clear_object(&BAL_AREA_DIALOG(object)->editor);
    G_OBJECT_CLASS(bal_area_dialog_parent_class)->dispose(object);
}

static void bal_area_dialog_class_init(BalAreaDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_area_dialog_dispose;

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-area-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, width);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, height);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, column);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, row);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, across);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, down);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, room_title);
    gtk_widget_class_bind_template_child(widget_class, BalAreaDialog, apply_button);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_previous);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void bal_area_dialog_init(BalAreaDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
    bal_choice_show(self->across, (const char *[]){_("At the right"), _("At both sides"), _("At the left"), NULL},
                    AT_FAR_END);
    bal_choice_show(self->down, (const char *[]){_("At the bottom"), _("At both ends"), _("At the top"), NULL},
                    AT_FAR_END);
}
