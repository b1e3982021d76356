#include "bal-controls.h"
#include "bal-picture-editor-private.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

static guint edited_signal;

G_DEFINE_FINAL_TYPE(BalPictureEditor, bal_picture_editor, BAL_TYPE_PANEL)

static gboolean is_over_picture(BalPictureEditor *self)
{
    return self->has_pointer && bal_rect_contains(bal_picture_get_rect(self->sketch->picture), self->pointer);
}

static gboolean has_tool(BalPictureEditor *self, const char *name)
{
    return g_str_equal(self->sketch->tool->name, name);
}

static void show_status(BalPictureEditor *self)
{
    const BalSketch *sketch = self->sketch;
    g_autofree char *size =
        g_strdup_printf(_("%d × %d selected; Esc lets go"), sketch->selection.width, sketch->selection.height);
    if (sketch->selection.width &&
        (has_tool(self, "select") || !is_over_picture(self) || !bal_rect_contains(sketch->selection, self->pointer))) {
        bal_inscription_show(self->status, size);
        return;
    }
    if (has_tool(self, "pick") && !is_over_picture(self)) {
        bal_inscription_show(self->status, _("Click to take the colours there."));
        return;
    }
    if (self->guides.masked) {
        bal_inscription_show(self->status, _("Click hides the background, right-click lets it show"));
        return;
    }
    if (self->guides.has_no_colours) {
        bal_inscription_show(self->status, _("Right-click erases"));
        return;
    }
    if (!is_over_picture(self)) {
        bal_inscription_show(self->status, _("Right-click erases, Alt+click picks colours"));
        return;
    }
    g_autofree char *colours =
        bal_video_for(sketch->picture->machine)->describe_colours(sketch->picture, self->pointer);
    g_autofree char *place = g_strdup_printf("%d, %d  ·  %s", self->pointer.x, self->pointer.y, colours);
    bal_inscription_show(self->status, place);
}

static void catch_up_with_owner(BalPictureEditor *self)
{
    if (self->sketch->before_drag || self->sketch->floating)
        return;
    bal_sketch_show(self->sketch, self->shown);
    bal_value_set(&self->base, self->shown);
}

void bal_picture_editor_refresh(BalPictureEditor *self)
{
    catch_up_with_owner(self);
    const BalSketch *sketch = self->sketch;
    const BalMachine *machine = sketch->picture->machine;
    bal_picture_editor_offer_actions(self);
    gboolean previews = sketch->tool->has_preview && is_over_picture(self) && !sketch->before_drag;
    g_autoptr(BalPicture) preview = previews ? bal_sketch_preview(sketch, self->pointer) : NULL;
    BalPixelScene scene = {
        .picture = preview ? preview : self->shown,
        .outlines = self->outlines,
        .guides = self->guides,
        .look = self->pixels_only ? BAL_LOOK_PIXELS_ONLY : BAL_LOOK_NORMAL,
        .grid = self->grid,
        .selection = sketch->selection,
    };
    BalPoint reach = has_tool(self, "colour") ? bal_machine_get_colour_cell(machine) : (BalPoint){1, 1};
    if (is_over_picture(self) && !sketch->tool->has_preview)
        scene.cursor =
            (BalRect){self->pointer.x / reach.x * reach.x, self->pointer.y / reach.y * reach.y, reach.x, reach.y};

    bal_pixel_canvas_show(self->canvas, &scene);
    bal_pen_bar_show(self->pen_bar, machine, &sketch->pen,
                     !bal_pixel_guides_clear_paper(&self->guides, sketch->picture));
    bal_action_show_state(self->actions, "tool", g_variant_new_string(sketch->tool->name));
    bal_action_enable(self->actions, "select-none", sketch->selection.width > 0);
    bal_action_enable(self->actions, "ink", !self->guides.has_no_colours);
    gtk_widget_set_visible(GTK_WIDGET(self->pen_bar), !self->guides.has_no_colours);
    show_status(self);
}

void bal_picture_editor_show(BalPictureEditor *self, BalId id, const BalPicture *picture, const BalPixelGuides *guides)
{
    g_autoptr(BalPicture) old = bal_value_ref(self->shown);
    bal_value_set(&self->shown, picture);
    bal_pixel_guides_set(&self->guides, guides);
    self->sketch->is_figure = self->guides.is_figure || self->guides.masked;
    if (id == self->id && (self->is_committing || bal_value_equal(old, picture))) {
        if (guides)
            bal_picture_editor_refresh(self);
        return;
    }
    if (!old && self->guides.masked)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Mask canvas"),
                                       -1);
    if (old && (old->columns != picture->columns || old->rows != picture->rows))
        bal_canvas_fit(BAL_CANVAS(self->canvas));
    bal_sketch_show(self->sketch, picture);
    bal_value_set(&self->base, picture);
    if (id != self->id) {
        bal_sketch_release(self->sketch);
        bal_sketch_select(self->sketch, (BalRect){0});
    }
    self->id = id;
    bal_picture_editor_refresh(self);
}

BalSketch *bal_picture_editor_get_sketch(BalPictureEditor *self)
{
    return self->sketch;
}

void bal_picture_editor_set_outlines(BalPictureEditor *self, GArray *outlines)
{
    g_clear_pointer(&self->outlines, g_array_unref);
    self->outlines = g_array_ref(outlines);
}

void bal_picture_editor_commit(BalPictureEditor *self, const char *label, guint gesture)
{
    g_autoptr(BalPicture) picture = bal_value_ref(self->sketch->picture);
    int recoloured = self->sketch->recoloured;
    self->sketch->recoloured = 0;
    /* A drag shows what it costs as it goes, and loses nothing on the way. */
    if (recoloured > 0 && !self->sketch->before_drag)
        bal_editor_tell(bal_panel_get_editor(self),
                        bal_machine_has_line_colours(picture->machine)
                            ? ngettext("%d pixel changed colour, since eight in a line share two",
                                       "%d pixels changed colour, since eight in a line share two", recoloured)
                            : ngettext("%d pixel changed colour, since a cell shows only two",
                                       "%d pixels changed colour, since a cell shows only two", recoloured),
                        recoloured);
    g_autoptr(BalPicture) base = bal_value_ref(self->base);
    self->is_committing = TRUE;
    g_signal_emit(self, edited_signal, 0, &(BalPictureEdit){picture, base, label, gesture, self->transform});
    self->is_committing = FALSE;
    bal_picture_editor_refresh(self);
}

gboolean bal_picture_editor_check_pen(BalPictureEditor *self)
{
    for (int field = 0; field < BAL_MAX_COLOUR_FIELDS; field++)
        if (self->sketch->pen.values[field] != BAL_PEN_KEEPS)
            return TRUE;
    bal_editor_tell(bal_panel_get_editor(self), "%s",
                    self->guides.has_no_colours ? _("This has no colours") : _("Choose an ink or a paper first"));
    return FALSE;
}

void bal_picture_editor_set_pen(BalPictureEditor *self, int field, int value)
{
    self->sketch->pen.values[field] = value;
    if (has_tool(self, "select") && self->sketch->selection.width && value != BAL_PEN_KEEPS) {
        bal_sketch_colour(self->sketch);
        bal_picture_editor_commit(self, _("Colour Cells"), 0);
    }
    bal_picture_editor_refresh(self);
}

static void press(BalPictureEditor *self, const BalPointer *pointer)
{
    gboolean colours = has_tool(self, "colour");
    gboolean needs_pen = colours || (self->sketch->options.paints == BAL_PAINTS_COLOURS && !has_tool(self, "select") &&
                                     !has_tool(self, "stamp"));
    self->picks = has_tool(self, "pick") || pointer->alt || pointer->control || (colours && pointer->secondary);
    self->gesture = bal_gesture_new();
    if (self->picks && self->guides.has_no_colours)
        bal_editor_tell(bal_panel_get_editor(self), "%s", _("This has no colours"));
    if (!self->picks && (!needs_pen || bal_picture_editor_check_pen(self)))
        bal_sketch_press(self->sketch, pointer->at, pointer->secondary, pointer->shift);
}

static void on_pointer(BalPictureEditor *self, const BalPointer *pointer)
{
    gboolean is_down = pointer->phase == BAL_POINTER_PRESS || pointer->phase == BAL_POINTER_DRAG;
    gboolean has_moved = !bal_point_equal(pointer->at, self->pointer);
    self->pointer = pointer->at;
    self->has_pointer = pointer->phase != BAL_POINTER_LEAVE;

    if (pointer->phase == BAL_POINTER_PRESS)
        press(self, pointer);
    else if (pointer->phase == BAL_POINTER_DRAG && has_moved)
        bal_sketch_drag(self->sketch, pointer->at);
    else if (pointer->phase == BAL_POINTER_RELEASE)
        bal_sketch_release(self->sketch);

    if (is_down && self->picks && !self->guides.has_no_colours)
        bal_pen_pick(&self->sketch->pen, self->shown, pointer->at);
    if (self->sketch->before_drag)
        bal_picture_editor_commit(self, _(self->sketch->tool->title), self->gesture);
    else
        bal_picture_editor_refresh(self);
}

static void bal_picture_editor_finalize(GObject *object)
{
    bal_sketch_free(BAL_PICTURE_EDITOR(object)->sketch);
    bal_value_unref(BAL_PICTURE_EDITOR(object)->shown);
    bal_value_unref(BAL_PICTURE_EDITOR(object)->base);
    bal_pixel_guides_set(&BAL_PICTURE_EDITOR(object)->guides, NULL);
    g_clear_pointer(&BAL_PICTURE_EDITOR(object)->outlines, g_array_unref);
    G_OBJECT_CLASS(bal_picture_editor_parent_class)->finalize(object);
}

static void bal_picture_editor_class_init(BalPictureEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_picture_editor_finalize;
    edited_signal = g_signal_new("edited", BAL_TYPE_PICTURE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);
    g_signal_new("tool-taken", BAL_TYPE_PICTURE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(BAL_TYPE_PEN_BAR);
    g_type_ensure(BAL_TYPE_PIXEL_CANVAS);
    g_type_ensure(BAL_TYPE_WRAP_BOX);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/pixels/bal-picture-editor"));
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, tools);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, commands);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, shifts);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, pen_bar);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, apply_button);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, palette_button);
    gtk_widget_class_bind_template_child(widget_class, BalPictureEditor, status);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer);
    gtk_widget_class_bind_template_callback(widget_class, bal_picture_editor_set_pen);
}

static void bal_picture_editor_init(BalPictureEditor *self)
{
    self->sketch = bal_sketch_new();
    self->grid = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_picture_editor_add_actions(self);
}
