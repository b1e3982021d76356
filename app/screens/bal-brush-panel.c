#include "bal-brush-panel.h"

#include "bal-controls.h"
#include "bal-screen-edits.h"
#include "bal-stamp-picker.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { SWATCH_SIZE = 32, SWATCH_CELLS = 2 };

struct _BalBrushPanel {
    BalPanel parent_instance;

    BalPictureEditor *pixels;
    BalId font_id;

    GtkDropDown *paints, *font;
    GtkSpinButton *size;
    GtkCheckButton *fills, *snaps;
    GtkEditable *words;
    GtkFlowBox *patterns;
    BalStampPicker *stamps;
    GtkLabel *hint;
    GtkWidget *paints_title, *font_title, *size_title, *words_title;
};

G_DEFINE_FINAL_TYPE(BalBrushPanel, bal_brush_panel, BAL_TYPE_PANEL)

enum { PAINTS = 1, SIZE = 2, PATTERN = 4, FILLS = 8, SNAPS = 16, WORDS = 32, STAMP = 64 };

static const struct {
    const char *tool;
    int options;
    const char *hint;
} uses[] = {
    {"pencil", PAINTS | SIZE | PATTERN, N_("Shift+click draws a line from the last point.")},
    {"erase", PAINTS | SIZE, NULL},
    {"line", PAINTS | SIZE | PATTERN, NULL},
    {"rectangle", PAINTS | SIZE | PATTERN | FILLS, NULL},
    {"ellipse", PAINTS | SIZE | PATTERN | FILLS, NULL},
    {"fill", PAINTS | PATTERN, NULL},
    {"fade", PAINTS, N_("Press inside a shape and drag. It fades from ink to paper along the way.")},
    {"text", PAINTS | SIZE | PATTERN | SNAPS | WORDS, N_("Type the words, then click where they go.")},
    {"stamp", PAINTS | SNAPS | STAMP, N_("Click to stamp once, or drag to repeat.")},
    {"colour", SIZE, N_("Gives cells the chosen colours, and leaves their pixels alone.")},
    {"select", 0, N_("Drag to select, and drag the selection to move it. The other tools draw only inside it.")},
};

static void show_control(gpointer control, GtkWidget *title, int is_used)
{
    gtk_widget_set_visible(control, is_used != 0);
    if (title)
        gtk_widget_set_visible(title, is_used != 0);
}

static void show_fonts(BalBrushPanel *self, const BalProject *project)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int number = 0; number < bal_list_length(project->fonts); number++)
        g_ptr_array_add(names, bal_asset_get_name(bal_project_get_asset(project, &bal_font_kind, number)));
    if (names->len == 0)
        g_ptr_array_add(names, g_strdup(bal_font_get_own()->name));
    bal_choice_show(self->font, (const char *const *)names->pdata,
                    MAX(bal_list_index(project->fonts, self->font_id), 0));
}

static void bal_brush_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalBrushPanel *self = BAL_BRUSH_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalSketch *sketch = bal_picture_editor_get_sketch(self->pixels);
    gsize use = 0;
    while (use + 1 < G_N_ELEMENTS(uses) && !g_str_equal(uses[use].tool, sketch->tool->name))
        use++;
    int options = uses[use].options;
    if (bal_machine_has_direct_colour(project->machine)) {
        options &= ~PAINTS;
        sketch->options.paints = BAL_PAINTS_BOTH;
    }
    bal_value_set(&sketch->options.font, bal_project_get_font(project, self->font_id));

    gtk_drop_down_set_selected(self->paints, sketch->options.paints);
    show_fonts(self, project);
    show_control(self->paints, self->paints_title, options & PAINTS);
    show_control(self->size, self->size_title, options & SIZE);
    show_control(self->words, self->words_title, options & WORDS);
    show_control(self->font, self->font_title, options & WORDS);
    show_control(self->patterns, NULL, options & PATTERN);
    show_control(self->fills, NULL, options & FILLS);
    show_control(self->snaps, NULL, options & SNAPS);
    show_control(self->stamps, NULL, options & STAMP);
    show_control(self->hint, NULL, uses[use].hint != NULL);
    bal_label_printf(self->hint, "%s", uses[use].hint ? _(uses[use].hint) : "");
}

static void on_changed(BalBrushPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalSketchOptions *options = &bal_picture_editor_get_sketch(self->pixels)->options;
    const BalValue *font = bal_list_get(bal_editor_get_project(bal_panel_get_editor(self))->fonts,
                                        (int)gtk_drop_down_get_selected(self->font));
    g_autoptr(GList) patterns = gtk_flow_box_get_selected_children(self->patterns);
    self->font_id = font ? font->id : BAL_NO_ID;
    options->paints = gtk_drop_down_get_selected(self->paints);
    options->size = gtk_spin_button_get_value_as_int(self->size);
    options->pattern = &bal_patterns[patterns ? gtk_flow_box_child_get_index(patterns->data) : 0];
    options->fills_shapes = gtk_check_button_get_active(self->fills);
    options->snaps = gtk_check_button_get_active(self->snaps);
    g_free(options->words);
    options->words = g_strdup(gtk_editable_get_text(self->words));
    bal_panel_update(self);
}

/* Or else the first words would be taken for the keys of other tools. */
static void on_tool_taken(BalBrushPanel *self)
{
    bal_panel_update(self);
    if (gtk_widget_get_visible(GTK_WIDGET(self->words)) && !*gtk_editable_get_text(self->words))
        gtk_widget_grab_focus(GTK_WIDGET(self->words));
}

void bal_brush_panel_serve(BalBrushPanel *self, BalPictureEditor *pixels)
{
    self->pixels = pixels;
    bal_stamp_picker_serve(self->stamps, pixels);
    g_signal_connect_object(pixels, "tool-taken", G_CALLBACK(on_tool_taken), self, G_CONNECT_SWAPPED);
}

static void add_patterns(BalBrushPanel *self)
{
    for (int i = 0; bal_patterns[i].title; i++) {
        g_autoptr(BalPicture) picture = bal_picture_new_blank(bal_machines[0], SWATCH_CELLS, SWATCH_CELLS);
        for (int at = 0; at < bal_picture_pixel_bytes(picture); at++)
            picture->bytes[at] = bal_patterns[i].lines[at / SWATCH_CELLS % BAL_CHAR_SIZE];
        bal_flow_box_hold_thumbnails(self->patterns, i + 1, SWATCH_SIZE, 0);
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->patterns, i);
        bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)), picture);
        bal_widget_set_name(child, _(bal_patterns[i].title));
    }
}

static void bal_brush_panel_class_init(BalBrushPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_brush_panel_update;

    g_type_ensure(BAL_TYPE_STAMP_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("screens/bal-brush-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, paints);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, font);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, size);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, fills);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, snaps);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, words);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, patterns);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, stamps);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, paints_title);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, font_title);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, size_title);
    gtk_widget_class_bind_template_child(widget_class, BalBrushPanel, words_title);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void bal_brush_panel_init(BalBrushPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    add_patterns(self);
}
