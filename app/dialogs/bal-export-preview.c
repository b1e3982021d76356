#include "bal-export-preview.h"

#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-export.h"
#include "bal-screen-edits.h"
#include "bal-task.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { BYTES_PER_LINE = 16 };

struct _BalExportPreview {
    AdwBin parent_instance;

    const BalProject *project; /* the newest */
    GCancellable *cancellable; /* of the work under way, or NULL */
    BalPlan *plan;
    BalPreview *preview;
    gboolean has_failed;

    GtkStack *stack, *contents;
    GtkWidget *files, *failure, *notes_bar;
    BalThumbnail *cover;
    GtkSingleSelection *selection;
    GtkTextView *text;
    GtkLabel *summary, *cause, *notes, *how_to_play;
    GtkSpinner *spinner;
};

typedef struct {
    const BalProject *project;
    BalPlan *plan;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalExportPreview, bal_export_preview, ADW_TYPE_BIN)

static const char *get_chosen_name(BalExportPreview *self)
{
    GtkStringObject *chosen = gtk_single_selection_get_selected_item(self->selection);
    return chosen ? gtk_string_object_get_string(chosen) : NULL;
}

static char *dump_bytes(const guint8 *bytes, gsize size)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < size; i++) {
        if (i % BYTES_PER_LINE == 0)
            g_string_append_printf(text, "%s%04X ", i ? "\n" : "", (guint)i);
        g_string_append_printf(text, " %02X", bytes[i]);
    }
    return g_string_free(text, FALSE);
}

/* NULL for a file that is not a game to play. */
static const char *describe_game(const char *name)
{
    if (g_str_equal(name, "game.tap"))
        return _("A tape of your game, which any Spectrum emulator loads.");
    return g_str_equal(name, "game.rom") ? _("A cartridge of your game, which any MSX emulator loads.") : NULL;
}

static void show_game(BalExportPreview *self, const char *name, gsize size)
{
    const BalRoom *start = bal_list_find(self->project->rooms, self->project->start_room);
    bal_thumbnail_show_room(self->cover, self->project, start ? start : bal_list_get(self->project->rooms, 0));
    g_autofree char *bytes = bal_format_bytes((int)size);
    bal_label_printf(self->how_to_play, "%s\n%s\n%s", describe_game(name),
                     _("O and P walk, Q and A climb, and Space jumps."), bytes);
}

static void show_text(BalExportPreview *self, const char *name, GBytes *contents)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    gboolean is_text = !g_str_has_suffix(name, ".bin") && g_utf8_validate_len(data, size, NULL);
    g_autofree char *text = is_text ? g_strndup(data, size) : dump_bytes((const guint8 *)data, size);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), text, -1);
}

static void show_file(BalExportPreview *self)
{
    const char *name = get_chosen_name(self);
    GBytes *contents = name && self->preview ? g_tree_lookup(self->preview->files, name) : NULL;
    if (!contents || !self->project)
        return;
    if (describe_game(name))
        show_game(self, name, g_bytes_get_size(contents));
    else
        show_text(self, name, contents);
    gtk_stack_set_visible_child_name(self->contents, describe_game(name) ? "game" : "text");

    int count = g_tree_nnodes(self->preview->files);
    bal_label_printf(self->summary, ngettext("%s · %d file in all", "%s · %d files in all", count), name, count);
}

/* A game to play is what the user came for, so it is chosen when it first appears. */
static const char *get_wanted_name(BalExportPreview *self)
{
    GListModel *listed = G_LIST_MODEL(self->selection);
    gboolean had_game = FALSE;
    for (guint i = 0; i < g_list_model_get_n_items(listed); i++) {
        g_autoptr(GtkStringObject) item = g_list_model_get_item(listed, i);
        had_game |= describe_game(gtk_string_object_get_string(item)) != NULL;
    }
    for (GTreeNode *file = g_tree_node_first(self->preview->files); file && !had_game; file = g_tree_node_next(file))
        if (describe_game(g_tree_node_key(file)))
            return g_tree_node_key(file);
    return get_chosen_name(self) ? get_chosen_name(self) : "room_000.";
}

/* The chosen file stays chosen, whatever its ending becomes. Failing that, it is the first that is not empty. */
static void show_files(BalExportPreview *self)
{
    g_autofree char *before = g_strdup(get_wanted_name(self));
    g_autofree char *stem = g_strndup(before, strcspn(before, ".") + 1);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint chosen = GTK_INVALID_LIST_POSITION;
    /* Those in subfolders come last. */
    for (int is_nested = FALSE; is_nested <= TRUE; is_nested++)
        for (GTreeNode *file = g_tree_node_first(self->preview->files); file; file = g_tree_node_next(file)) {
            const char *name = g_tree_node_key(file);
            if ((strchr(name, '/') != NULL) != is_nested)
                continue;
            if ((chosen == GTK_INVALID_LIST_POSITION && g_bytes_get_size(g_tree_node_value(file)) > 0) ||
                g_str_equal(name, before) ||
                (g_str_has_prefix(name, stem) && !g_tree_lookup(self->preview->files, before)))
                chosen = g_list_model_get_n_items(G_LIST_MODEL(names));
            gtk_string_list_append(names, name);
        }
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(names));
    gtk_single_selection_set_selected(self->selection, chosen);
    show_file(self);

    g_autofree char *notes = g_strjoinv("\n", self->preview->notes);
    gtk_label_set_text(self->notes, notes);
    gtk_widget_set_visible(self->notes_bar, *notes);
}

static void free_job(gpointer data)
{
    Job *job = data;
    bal_value_unref(job->project);
    g_clear_pointer(&job->plan, bal_plan_unref);
    g_free(job);
}

static void preview_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    BalPreview *preview = bal_preview_new(job->project, job->plan, cancellable, &error);
    if (preview)
        g_task_return_pointer(task, preview, (GDestroyNotify)bal_preview_free);
    else
        g_task_return_error(task, error);
}

static void keep_plan(BalExportPreview *self, BalPlan *plan)
{
    BalPlan *old = self->plan;
    self->plan = bal_plan_ref(plan);
    g_clear_pointer(&old, bal_plan_unref);
}

static void start(BalExportPreview *self);

static void on_previewed(GObject *object, GAsyncResult *result, gpointer unused)
{
    BalExportPreview *self = BAL_EXPORT_PREVIEW(object);
    g_autoptr(GError) error = NULL;
    BalPreview *preview = g_task_propagate_pointer(G_TASK(result), &error);
    g_clear_object(&self->cancellable);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        if (self->project)
            start(self);
        return;
    }

    g_clear_pointer(&self->preview, bal_preview_free);
    self->preview = preview;
    self->has_failed = !preview;
    if (preview && preview->plan)
        keep_plan(self, preview->plan);
    if (preview)
        show_files(self);
    else
        gtk_label_set_text(self->cause, error->message);
    gtk_spinner_stop(self->spinner);
    gtk_stack_set_visible_child(self->stack, preview ? self->files : self->failure);
    g_signal_emit(self, changed_signal, 0);
}

static void start(BalExportPreview *self)
{
    Job job = {bal_value_ref(self->project), self->plan ? bal_plan_ref(self->plan) : NULL};
    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = bal_task_new(self, self->cancellable, on_previewed, NULL);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, preview_in_thread);
}

void bal_export_preview_show(BalExportPreview *self, const BalProject *project, BalPlan *plan)
{
    if (self->project && bal_value_equal(self->project, project))
        return;
    bal_value_set(&self->project, project);
    self->has_failed = FALSE;
    if (plan && !self->plan)
        keep_plan(self, plan);
    gtk_spinner_start(self->spinner);
    if (self->cancellable)
        g_cancellable_cancel(self->cancellable);
    else
        start(self);
}

gboolean bal_export_preview_has_failed(BalExportPreview *self)
{
    return self->has_failed;
}

/* The work under way holds the widget, so it cannot wait for dispose. */
static void bal_export_preview_unroot(GtkWidget *widget)
{
    BalExportPreview *self = BAL_EXPORT_PREVIEW(widget);
    bal_value_set(&self->project, NULL);
    g_cancellable_cancel(self->cancellable);
    GTK_WIDGET_CLASS(bal_export_preview_parent_class)->unroot(widget);
}

static void bal_export_preview_finalize(GObject *object)
{
    BalExportPreview *self = BAL_EXPORT_PREVIEW(object);
    g_clear_pointer(&self->plan, bal_plan_unref);
    g_clear_pointer(&self->preview, bal_preview_free);
    G_OBJECT_CLASS(bal_export_preview_parent_class)->finalize(object);
}

static void bal_export_preview_class_init(BalExportPreviewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_export_preview_finalize;
    widget_class->unroot = bal_export_preview_unroot;
    changed_signal =
        g_signal_new("changed", BAL_TYPE_EXPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-export-preview"));
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, stack);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, files);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, contents);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, cover);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, how_to_play);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, failure);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, notes_bar);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, selection);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, text);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, summary);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, cause);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, notes);
    gtk_widget_class_bind_template_child(widget_class, BalExportPreview, spinner);
    gtk_widget_class_bind_template_callback(widget_class, show_file);
}

static void bal_export_preview_init(BalExportPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
