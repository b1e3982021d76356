#include "bal-form.h"

#include "bal-controls.h"
#include "bal-names.h"

#include <glib/gi18n.h>

enum { COLUMN_WIDTH = 130 };

typedef struct {
    BalForm *form;
    const BalFormRow *row;
    GtkWidget *title; /* or NULL */
    gpointer control;
    GArray *listed; /* the values of the choices that its row listed, or NULL */
} Line;

struct _BalForm {
    BalPanel parent_instance;

    const BalFormSpec *spec;
    int index;
    Line *lines; /* ending in one of zeros */
};

G_DEFINE_FINAL_TYPE(BalForm, bal_form, BAL_TYPE_PANEL)

static int find_choice(const BalFormRow *row, int value)
{
    for (int i = 0; row->values && row->choices[i]; i++)
        if (row->values[i] == value)
            return i;
    return value;
}

static void show_choices(const Line *line, const BalProject *project, int value)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const char *const *choice = line->row->choices; *choice; choice++)
        g_ptr_array_add(titles, g_strdup(_(*choice)));
    for (int i = 0; line->row->kind == BAL_FORM_SPRITE && i < bal_list_length(project->sprites); i++)
        g_ptr_array_add(titles, bal_sprite_get_name(bal_list_at(BalSprite, project->sprites, i), i));
    bal_choice_show(line->control, (const char *const *)titles->pdata,
                    line->row->kind == BAL_FORM_SPRITE ? bal_list_index(project->sprites, value) + 1
                                                       : find_choice(line->row, value));
}

static void show_listed_choices(const Line *line, int value)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_array_set_size(line->listed, 0);
    line->row->list(bal_panel_get_editor(line->form), line->form->index, titles, line->listed);
    int chosen = 0;
    for (int i = 0; i < (int)line->listed->len; i++)
        chosen = g_array_index(line->listed, int, i) == value ? i : chosen;
    bal_choice_show(line->control, (const char *const *)titles->pdata, chosen);
    gtk_widget_set_sensitive(line->control, line->listed->len > 0);
}

static void show_line(const Line *line, const BalProject *project, gconstpointer record)
{
    const BalFormRow *row = line->row;
    gboolean applies =
        (!row->applies || row->applies(record)) && (!row->suits || row->suits(bal_panel_get_editor(line->form)));
    gtk_widget_set_visible(line->control, applies);
    if (line->title)
        gtk_widget_set_visible(line->title, applies);
    if (!applies || row->kind == BAL_FORM_PANEL)
        return;

    if (row->kind == BAL_FORM_TEXT)
        bal_entry_show_text(line->control, G_STRUCT_MEMBER(const char *, record, row->offset));
    else if (row->kind == BAL_FORM_NUMBER)
        bal_spin_show(line->control, G_STRUCT_MEMBER(int, record, row->offset), row->least, row->most);
    else if (row->kind == BAL_FORM_FLAG)
        gtk_check_button_set_active(
            line->control, (G_STRUCT_MEMBER(guint, record, row->offset) & (row->bit ? row->bit : G_MAXUINT)) != 0);
    else if (row->list)
        show_listed_choices(line, G_STRUCT_MEMBER(int, record, row->offset));
    else
        show_choices(line, project, G_STRUCT_MEMBER(int, record, row->offset));
}

static void bal_form_update(BalPanel *panel, BalEditor *editor)
{
    BalForm *self = BAL_FORM(panel);
    gconstpointer record = self->spec->get(editor, self->index);
    for (const Line *line = self->lines; record && line->row; line++)
        show_line(line, bal_editor_get_project(editor), record);
}

static int read_number(const Line *line, const BalProject *project)
{
    if (line->row->kind == BAL_FORM_NUMBER)
        return gtk_spin_button_get_value_as_int(line->control);
    if (line->row->kind == BAL_FORM_FLAG)
        return gtk_check_button_get_active(line->control);

    int chosen = (int)gtk_drop_down_get_selected(line->control);
    if (line->listed)
        return (guint)chosen < line->listed->len ? g_array_index(line->listed, int, chosen) : 0;
    const BalValue *sprite = bal_list_get(project->sprites, chosen - 1);
    if (line->row->kind == BAL_FORM_SPRITE)
        return sprite ? (int)sprite->id : BAL_NO_ID;
    return line->row->values ? line->row->values[chosen] : chosen;
}

static void on_changed(const Line *line)
{
    BalForm *self = line->form;
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !self->spec->get(editor, self->index))
        return;

    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    gpointer record = self->spec->edit(editor, draft, self->index);
    if (line->row->kind == BAL_FORM_TEXT)
        bal_text_set(G_STRUCT_MEMBER_P(record, line->row->offset), gtk_editable_get_text(line->control));
    else if (line->row->set)
        line->row->set(editor, draft, self->index, read_number(line, draft));
    else if (line->row->bit)
        G_STRUCT_MEMBER(guint, record, line->row->offset) ^= line->row->bit;
    else
        G_STRUCT_MEMBER(int, record, line->row->offset) = read_number(line, draft);
    if (self->spec->settle && !line->row->set)
        self->spec->settle(editor, record, line->row);

    gboolean is_typed = line->row->kind <= BAL_FORM_NUMBER;
    bal_editor_apply_in_gesture(editor, draft, _(self->spec->label),
                                is_typed ? bal_control_get_gesture(line->control) : 0);
}

static GtkWidget *new_control(const BalFormRow *row, gboolean in_a_line)
{
    if (row->kind == BAL_FORM_TEXT)
        return g_object_new(GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", 8, "max-width-chars", 8, "hexpand",
                            TRUE, NULL);
    if (row->kind == BAL_FORM_NUMBER)
        return gtk_spin_button_new_with_range(row->least, row->most, 1);
    if (row->kind == BAL_FORM_FLAG)
        return g_object_new(GTK_TYPE_CHECK_BUTTON, "label", in_a_line ? NULL : _(row->title), NULL);
    return bal_choice_new();
}

static void add_line(BalForm *self, GtkGrid *grid, int index)
{
    static const char *const signals[] = {"changed", "value-changed", "toggled", "notify::selected",
                                          "notify::selected"};
    const BalFormRow *row = &self->spec->rows[index];
    Line *line = &self->lines[index];
    *line =
        (Line){self, row, NULL, row->new_panel ? row->new_panel(self->index) : new_control(row, self->spec->in_a_line),
               row->list ? g_array_new(FALSE, FALSE, sizeof(int)) : NULL};
    if (!row->new_panel && (row->kind != BAL_FORM_FLAG || self->spec->in_a_line))
        bal_widget_set_name(line->control, _(row->title));
    if (!row->new_panel)
        g_signal_connect_swapped(line->control, signals[row->kind], G_CALLBACK(on_changed), line);

    if (self->spec->in_a_line) {
        /* Lines may show different controls, and those that they share must still stand in columns. */
        gtk_widget_set_hexpand(line->control, FALSE);
        if (row->kind == BAL_FORM_TEXT || row->kind == BAL_FORM_CHOICE)
            gtk_widget_set_size_request(line->control, COLUMN_WIDTH, -1);
        line->title = bal_caption_new(_(row->title));
        gtk_widget_add_css_class(line->title, "caption");
        gtk_grid_attach(grid, line->title, index, 0, 1, 1);
        gtk_grid_attach(grid, line->control, index, 1, 1, 1);
    } else if (row->kind == BAL_FORM_FLAG) {
        gtk_grid_attach(grid, line->control, 0, index, 2, 1);
    } else {
        line->title = bal_caption_new(_(row->title));
        gtk_grid_attach(grid, line->title, 0, index, 1, 1);
        gtk_grid_attach(grid, line->control, 1, index, 1, 1);
        gtk_widget_set_hexpand(line->control, TRUE);
    }
    if (row->hint)
        gtk_widget_set_tooltip_text(line->title ? line->title : line->control, _(row->hint));
}

static void bal_form_finalize(GObject *object)
{
    for (Line *line = BAL_FORM(object)->lines; line && line->row; line++) {
        g_clear_pointer(&line->listed, g_array_unref);
    }
    g_free(BAL_FORM(object)->lines);
    G_OBJECT_CLASS(bal_form_parent_class)->finalize(object);
}

static void bal_form_class_init(BalFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_form_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_form_update;
}

static void bal_form_init(BalForm *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "form");
}

GtkWidget *bal_form_new(const BalFormSpec *spec, int index)
{
    int count = 0;
    while (spec->rows[count].title)
        count++;

    BalForm *self = g_object_new(BAL_TYPE_FORM, NULL);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
    self->spec = spec;
    self->index = index;
    self->lines = g_new0(Line, count + 1);
    for (int i = 0; i < count; i++)
        add_line(self, grid, i);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
    return GTK_WIDGET(self);
}
