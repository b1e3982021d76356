#include "bal-record-panel.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-object-record.h"

#include <glib/gi18n.h>

typedef struct {
    BalRecordPanel *panel;
    char *name; /* as the setting has it */
    int rank;   /* in the list on show */
    GtkWidget *row, *up, *down;
    GtkCheckButton *tick;
    GtkLabel *offset;
} Part;

struct _BalRecordPanel {
    BalPanel parent_instance;

    GPtrArray *parts;  /* all that there are */
    GPtrArray *ticked; /* of those, in their order */

    GtkListBox *list;
    GtkLabel *summary;
    GtkWidget *automatic;
};

G_DEFINE_FINAL_TYPE(BalRecordPanel, bal_record_panel, BAL_TYPE_PANEL)

static Part *find_part(BalRecordPanel *self, const char *text)
{
    g_autofree char *word = bal_label_spell(text);
    for (guint i = 0; i < self->parts->len; i++)
        if (g_ascii_strcasecmp(((Part *)self->parts->pdata[i])->name, word) == 0)
            return self->parts->pdata[i];
    return NULL;
}

static char *write_order(BalRecordPanel *self)
{
    GString *order = g_string_new(NULL);
    for (guint i = 0; i < self->ticked->len; i++)
        g_string_append_printf(order, "%s%s", i ? ", " : "", ((Part *)self->ticked->pdata[i])->name);
    return g_string_free(order, FALSE);
}

/* A name that means nothing any more, as that of a deleted field, is passed over. */
static void read_order(BalRecordPanel *self, const char *order)
{
    g_auto(GStrv) names = g_strsplit(order, ",", -1);
    g_ptr_array_set_size(self->ticked, 0);
    for (char **name = names; *name; name++) {
        Part *part = find_part(self, *name);
        if (part && !g_ptr_array_find(self->ticked, part, NULL))
            g_ptr_array_add(self->ticked, part);
    }
}

static void show_part(Part *part, const BalRecord *record, guint usual_rank)
{
    GPtrArray *ticked = part->panel->ticked;
    guint index = 0;
    gboolean is_ticked = g_ptr_array_find(ticked, part, &index);
    int offset = 0;
    part->rank = (int)(is_ticked ? index : ticked->len + usual_rank);
    if (is_ticked && bal_record_get_part(record, part->rank, &offset))
        bal_label_printf(part->offset, "+%d", offset);
    else
        bal_label_printf(part->offset, "%s", "");
    gtk_check_button_set_active(part->tick, is_ticked);
    gtk_widget_set_sensitive(GTK_WIDGET(part->tick), !is_ticked || ticked->len > 1);
    gtk_widget_set_sensitive(part->up, is_ticked && index > 0);
    gtk_widget_set_sensitive(part->down, is_ticked && index + 1 < ticked->len);
}

static void show_summary(BalRecordPanel *self, const BalProject *project, int size)
{
    const char *order = project->settings->object_order;
    gboolean is_sound = bal_object_order_check(project, order, NULL);
    if (!is_sound)
        bal_label_printf(self->summary, "%s",
                         _("The saved order names a part that is gone. Any change here mends it."));
    else if (*order)
        bal_label_printf(self->summary, ngettext("%d byte for each object", "%d bytes for each object", size), size);
    else
        bal_label_printf(self->summary,
                         ngettext("Automatic: %d byte for each object", "Automatic: %d bytes for each object", size),
                         size);
    bal_widget_set_css_class(self->summary, "error", !is_sound);
    gtk_widget_set_sensitive(self->automatic, *order != 0);
}

static void bal_record_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalRecordPanel *self = BAL_RECORD_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    g_autofree char *suggested = bal_object_order_suggest(project);
    read_order(self, project->settings->object_order);
    if (self->ticked->len == 0)
        read_order(self, suggested);

    g_autofree char *order = write_order(self);
    g_autoptr(BalRecord) record = bal_record_new(project, order, NULL);
    if (!record)
        return;
    for (guint i = 0; i < self->parts->len; i++)
        show_part(self->parts->pdata[i], record, i);
    gtk_list_box_invalidate_sort(self->list);
    show_summary(self, project, bal_record_get_size(record));
}

static void set_order(BalRecordPanel *self, const char *order)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_text_set(&bal_project_edit_settings(draft)->object_order, order);
    bal_editor_apply(editor, draft, _("Change Export Order"));
}

static void on_ticked(Part *part)
{
    BalRecordPanel *self = part->panel;
    if (!bal_panel_is_listening(self))
        return;
    if (!g_ptr_array_remove(self->ticked, part))
        g_ptr_array_add(self->ticked, part);
    g_autofree char *order = write_order(self);
    set_order(self, order);
}

static void on_moved(Part *part, GtkWidget *button)
{
    BalRecordPanel *self = part->panel;
    g_ptr_array_remove(self->ticked, part);
    g_ptr_array_insert(self->ticked, part->rank + (button == part->up ? -1 : 1), part);
    g_autofree char *order = write_order(self);
    set_order(self, order);
}

static void on_automatic(BalRecordPanel *self)
{
    set_order(self, "");
}

static GtkWidget *add_arrow(Part *part, GtkBox *box, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
    bal_widget_set_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_moved), part);
    gtk_box_append(box, button);
    return button;
}

static void add_part(BalRecordPanel *self, const char *name, const char *title)
{
    g_autofree char *up = g_strdup_printf(_("Move “%s” Up"), title);
    g_autofree char *down = g_strdup_printf(_("Move “%s” Down"), title);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", 6, "margin-end", 6, NULL);
    Part *part = g_new(Part, 1);
    *part = (Part){
        .panel = self,
        .name = g_ascii_strdown(name, -1),
        .row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL),
        .tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", title, "hexpand", TRUE, NULL),
        .offset = g_object_new(GTK_TYPE_LABEL, "width-chars", 4, "xalign", 1.0, NULL),
    };
    GtkWidget *word = bal_caption_new(part->name);
    gtk_widget_set_tooltip_text(word, _("Its name in the exported code"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(part->offset), _("How many bytes come before it"));
    gtk_box_append(box, GTK_WIDGET(part->tick));
    gtk_box_append(box, word);
    gtk_box_append(box, GTK_WIDGET(part->offset));
    part->up = add_arrow(part, box, "go-up-symbolic", up);
    part->down = add_arrow(part, box, "go-down-symbolic", down);
    g_signal_connect_swapped(part->tick, "toggled", G_CALLBACK(on_ticked), part);
    g_object_set_data(G_OBJECT(part->row), "part", part);
    g_ptr_array_add(self->parts, part);
    gtk_list_box_append(self->list, part->row);
}

static void bal_record_panel_setup(BalPanel *panel, BalEditor *editor)
{
    g_auto(GStrv) parts = bal_object_order_describe_parts(bal_editor_get_project(editor));
    for (char **part = parts; *part; part += 2)
        add_part(BAL_RECORD_PANEL(panel), part[0], part[1]);
}

static int by_rank(GtkListBoxRow *one, GtkListBoxRow *other, gpointer data)
{
    const Part *a = g_object_get_data(G_OBJECT(one), "part");
    const Part *b = g_object_get_data(G_OBJECT(other), "part");
    return a->rank - b->rank;
}

static void free_part(gpointer part)
{
    g_free(((Part *)part)->name);
    g_free(part);
}

static void bal_record_panel_finalize(GObject *object)
{
    g_ptr_array_unref(BAL_RECORD_PANEL(object)->ticked);
    g_ptr_array_unref(BAL_RECORD_PANEL(object)->parts);
    G_OBJECT_CLASS(bal_record_panel_parent_class)->finalize(object);
}

static void bal_record_panel_class_init(BalRecordPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_record_panel_finalize;
    BAL_PANEL_CLASS(klass)->setup = bal_record_panel_setup;
    BAL_PANEL_CLASS(klass)->update = bal_record_panel_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-record-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, list);
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, automatic);
    gtk_widget_class_bind_template_callback(widget_class, on_automatic);
}

static void bal_record_panel_init(BalRecordPanel *self)
{
    self->parts = g_ptr_array_new_with_free_func(free_part);
    self->ticked = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_sort_func(self->list, by_rank, NULL, NULL);
}
