#include "bal-import-dialog.h"

#include "bal-asset-commands.h"
#include "bal-controls.h"
#include "bal-import-form.h"
#include "bal-import-preview.h"
#include "bal-master-import.h"
#include "bal-sprite-commands.h"
#include "bal-task.h"
#include "bal-typed-number.h"
#include "bal-zoom-bar.h"

#include <glib/gi18n.h>

/* One reading of the file, made in a thread. It owns all that it points to. */
typedef struct {
    char *path, *tiles_path, *palette_path, *layer;
    BalImportOptions options;
    BalImportReport *report;
    BalProject *project;
    GError *error;
} Attempt;

struct _BalImportDialog {
    AdwWindow parent_instance;

    char *path;
    BalEditor *editor;        /* NULL over the welcome window */
    BalProject *open_project; /* the editor's, when the dialog opened */
    Attempt *shown;
    gboolean is_reading, is_outdated, is_closed;

    AdwWindowTitle *heading;
    GtkWidget *import_button, *views, *result, *notes_view;
    GtkSpinner *spinner;
    GtkStack *stack;
    GtkToggleButton *rooms_button, *sprites_button;
    GtkLabel *summary;
    GtkBox *notes;
    AdwStatusPage *failure;
    BalImportPreview *preview;
    BalImportForm *form;
};

static guint created_signal;

G_DEFINE_FINAL_TYPE(BalImportDialog, bal_import_dialog, ADW_TYPE_WINDOW)

static void attempt_free(Attempt *attempt)
{
    g_free(attempt->path);
    g_free(attempt->tiles_path);
    g_free(attempt->palette_path);
    g_free(attempt->layer);
    bal_value_unref(attempt->options.into);
    bal_import_report_free(attempt->report);
    bal_value_unref(attempt->project);
    g_clear_error(&attempt->error);
    g_free(attempt);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

/* As a sentence, and without the file's name, which is in the heading. */
static char *reword(BalImportDialog *self, const char *message)
{
    g_autofree char *name = g_filename_display_name(self->path);
    g_autofree char *text =
        bal_import_form_reword(message + (g_str_has_prefix(message, name) ? strlen(name) + strlen(": ") : 0));
    return bal_capitalise(text);
}

static void show_notes(BalImportDialog *self, const GPtrArray *notes)
{
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->notes)));)
        gtk_box_remove(self->notes, old);
    for (guint i = 0; i < notes->len; i++) {
        g_autofree char *text = reword(self, notes->pdata[i]);
        GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
        gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", "•", "valign", GTK_ALIGN_START, NULL));
        gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                         "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
        gtk_box_append(self->notes, GTK_WIDGET(row));
    }
}

static BalPreviewKind choose_preview(BalImportDialog *self, const Attempt *attempt)
{
    const BalProject *found = attempt->report->found;
    gboolean has_rooms = bal_project_count_rooms(found) > 0;
    if (attempt->report->only_kind)
        return attempt->report->only_kind == &bal_font_kind ? BAL_PREVIEW_FONT : BAL_PREVIEW_SCREEN;
    if (attempt->options.as == BAL_AS_SPRITES ||
        (gtk_toggle_button_get_active(self->sprites_button) && bal_list_length(found->sprites) > 0))
        return BAL_PREVIEW_SPRITES;
    return has_rooms && gtk_toggle_button_get_active(self->rooms_button) ? BAL_PREVIEW_ROOMS : BAL_PREVIEW_TILES;
}

static void show_preview(BalImportDialog *self)
{
    const BalImportReport *report = self->shown && self->shown->project ? self->shown->report : NULL;
    bal_import_preview_show(self->preview, report, report ? choose_preview(self, self->shown) : BAL_PREVIEW_TILES);
}

/* The total length of a list that each of `parts` has. */
static int add_up(const BalList *parts, gsize list_offset)
{
    int count = 0;
    for (int index = 0; index < bal_list_length(parts); index++)
        count += bal_list_length(G_STRUCT_MEMBER(const BalList *, bal_list_get(parts, index), list_offset));
    return count;
}

static char *summarise(const Attempt *attempt)
{
    const BalProject *found = attempt->report->found;
    int rooms = bal_project_count_rooms(found);
    int tiles = add_up(found->tilesets, offsetof(BalTileset, tiles));
    int objects = add_up(found->rooms, offsetof(BalRoom, objects));
    int sprites = bal_list_length(found->sprites);
    int frames = add_up(found->sprites, offsetof(BalSprite, frames));
    if (attempt->report->is_palette)
        return g_strdup(_("16 colours"));
    if (attempt->report->only_kind == &bal_font_kind) {
        int glyphs = bal_list_at(BalFont, found->fonts, 0)->count;
        return g_strdup_printf(ngettext("A font of %d glyph", "A font of %d glyphs", glyphs), glyphs);
    }
    if (attempt->report->only_kind == &bal_screen_kind) {
        const BalPicture *picture = bal_list_at(BalScreenArt, found->screens, 0)->picture;
        return g_strdup_printf(_("A screen of %d × %d pixels"), picture->columns * BAL_CHAR_SIZE,
                               MIN(picture->rows * BAL_CHAR_SIZE, found->machine->lines));
    }
    if (attempt->options.into && attempt->report->takes & BAL_TAKES_ROOMS_OF_PROJECT) {
        objects -= add_up(attempt->options.into->rooms, offsetof(BalRoom, objects));
        return g_strdup_printf(ngettext("%d object", "%d objects", objects), objects);
    }

    GString *text = g_string_new(NULL);
    if (attempt->options.as == BAL_AS_SPRITES) {
        g_string_printf(text, ngettext("%d frame", "%d frames", frames), frames);
    } else {
        if (rooms > 0)
            g_string_printf(text, ngettext("%d room of %d × %d, ", "%d rooms of %d × %d, ", rooms), rooms,
                            found->area.width, found->area.height);
        g_string_append_printf(text, ngettext("%d tile of %d pixels", "%d tiles of %d pixels", tiles), tiles,
                               found->area.tile_size);
    }
    if (sprites > 0)
        g_string_append_printf(text, ngettext(", %d sprite", ", %d sprites", sprites), sprites);
    if (objects > 0)
        g_string_append_printf(text, ngettext(", %d object", ", %d objects", objects), objects);
    return g_string_free(text, FALSE);
}

static void show_summary(BalImportDialog *self, const Attempt *attempt)
{
    const BalProject *found = attempt->report->found;
    g_autofree char *text = summarise(attempt);
    gtk_label_set_text(self->summary, text);
    gtk_widget_set_visible(self->views, bal_project_count_rooms(found) > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->sprites_button), bal_list_length(found->sprites) > 0);
}

/* The file's name stays, since the message may go on from it, as in "map.csv: holds no rows". */
static void show_failure(BalImportDialog *self, const GError *error)
{
    g_autofree char *name = g_filename_display_name(self->path);
    g_autofree char *short_name = g_filename_display_basename(self->path);
    g_autoptr(GString) message = g_string_new(error->message);
    g_string_replace(message, name, short_name, 1);
    g_autofree char *text = bal_import_form_reword(message->str);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_status_page_set_description(self->failure, markup);
}

static void show_attempt(BalImportDialog *self, Attempt *attempt)
{
    gboolean is_first = !self->shown;
    g_clear_pointer(&self->shown, attempt_free);
    self->shown = attempt;
    show_preview(self);
    adw_window_title_set_subtitle(self->heading, attempt->report->format);
    gtk_widget_set_sensitive(self->import_button, attempt->project != NULL);
    if (is_first && attempt->project)
        gtk_widget_grab_focus(self->import_button);
    gtk_stack_set_visible_child(self->stack, attempt->project ? self->result : GTK_WIDGET(self->failure));
    gtk_widget_set_visible(self->notes_view, attempt->project && attempt->report->notes->len > 0);
    if (attempt->project) {
        show_summary(self, attempt);
        show_notes(self, attempt->report->notes);
    } else {
        show_failure(self, attempt->error);
    }
}

static void read_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Attempt *attempt = data;
    attempt->project = bal_import_game(attempt->path, &attempt->options, attempt->report, &attempt->error);
    g_task_return_boolean(task, TRUE);
}

static void start_import(BalImportDialog *self);

static void on_read(GObject *object, GAsyncResult *result, gpointer data)
{
    BalImportDialog *self = BAL_IMPORT_DIALOG(object);
    g_autoptr(Attempt) attempt = data;
    self->is_reading = FALSE;
    if (self->is_closed)
        return;
    if (self->is_outdated || !bal_import_form_show(self->form, attempt->report)) {
        start_import(self);
        return;
    }
    gtk_spinner_stop(self->spinner);
    show_attempt(self, g_steal_pointer(&attempt));
}

/* One reading at a time: changes that come meanwhile are taken up when it ends. */
static void start_import(BalImportDialog *self)
{
    self->is_outdated = self->is_reading;
    if (self->is_reading || self->is_closed)
        return;
    self->is_reading = TRUE;
    gtk_spinner_start(self->spinner);

    Attempt *attempt = g_new0(Attempt, 1);
    attempt->path = g_strdup(self->path);
    attempt->report = bal_import_report_new();
    attempt->options = bal_import_form_get_options(self->form);
    attempt->options.tiles_path = attempt->tiles_path = g_strdup(attempt->options.tiles_path);
    attempt->options.palette_path = attempt->palette_path = g_strdup(attempt->options.palette_path);
    attempt->options.layer = attempt->layer = g_strdup(attempt->options.layer);
    bal_value_ref(attempt->options.into);
    g_autoptr(GTask) task = bal_task_new(self, NULL, on_read, attempt);
    g_task_set_task_data(task, attempt, NULL);
    g_task_run_in_thread(task, read_in_thread);
}

/* The first that is new or redrawn. */
static void show_imported_sprite(BalEditor *editor, const BalList *before)
{
    const BalList *sprites = bal_editor_get_project(editor)->sprites;
    for (int index = bal_list_length(sprites) - 1; index >= 0; index--)
        if (bal_list_at(BalSprite, sprites, index) != bal_list_get(before, index))
            bal_choose_sprite(editor, bal_list_at(BalSprite, sprites, index)->value.id);
    bal_editor_show_page(editor, "sprites");
}

static void show_last_asset(BalEditor *editor, const BalKind *kind)
{
    const BalList *assets = bal_kind_get_list(kind, bal_editor_get_project(editor));
    const BalValue *last = bal_list_get(assets, bal_list_length(assets) - 1);
    bal_choose_asset(editor, last->id);
    bal_editor_show_page(editor, kind->page);
}

static void add_to_open_project(BalImportDialog *self, const Attempt *attempt)
{
    const BalRoom *first_new = bal_project_get_room(attempt->project, bal_project_count_rooms(attempt->options.into));
    bal_editor_apply(self->editor, attempt->project, _("Import"));
    if (first_new)
        bal_editor_set_room(self->editor, first_new->value.id);
    if (attempt->options.as == BAL_AS_SPRITES)
        show_imported_sprite(self->editor, attempt->options.into->sprites);
    if (attempt->report->only_kind)
        show_last_asset(self->editor, attempt->report->only_kind);
    bal_editor_tell(self->editor, _("Imported %s"), gtk_label_get_text(self->summary));
}

static void offer_new_project(BalImportDialog *self, const Attempt *attempt)
{
    g_autofree char *name = g_filename_display_basename(attempt->path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    g_autoptr(BalProject) project = bal_value_copy(attempt->project);
    bal_project_edit_settings(project)->packs_all = TRUE;
    g_signal_emit(self, created_signal, 0, project, name);
}

static void finish(BalImportDialog *self)
{
    /* What is imported is always what has been previewed. */
    if (self->is_reading || !self->shown || !self->shown->project)
        return;
    if (self->shown->options.into && bal_editor_get_project(self->editor) != self->open_project) {
        /* A linked picture was read again meanwhile, and that must not be undone. */
        bal_value_set(&self->open_project, bal_editor_get_project(self->editor));
        bal_import_form_set_project(self->form, self->open_project);
        start_import(self);
        return;
    }

    g_autoptr(GtkWindow) kept = g_object_ref(GTK_WINDOW(self));
    gtk_window_set_transient_for(kept, NULL);
    if (self->shown->options.into)
        add_to_open_project(self, self->shown);
    else
        offer_new_project(self, self->shown);
    gtk_window_destroy(kept);
}

static void bal_import_dialog_unrealize(GtkWidget *widget)
{
    BAL_IMPORT_DIALOG(widget)->is_closed = TRUE;
    GTK_WIDGET_CLASS(bal_import_dialog_parent_class)->unrealize(widget);
}

static void bal_import_dialog_finalize(GObject *object)
{
    BalImportDialog *self = BAL_IMPORT_DIALOG(object);
    g_free(self->path);
    g_clear_object(&self->editor);
    bal_value_unref(self->open_project);
    g_clear_pointer(&self->shown, attempt_free);
    G_OBJECT_CLASS(bal_import_dialog_parent_class)->finalize(object);
}

static void bal_import_dialog_class_init(BalImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_import_dialog_finalize;
    widget_class->unrealize = bal_import_dialog_unrealize;
    created_signal = g_signal_new("created", BAL_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);

    g_type_ensure(BAL_TYPE_IMPORT_FORM);
    g_type_ensure(BAL_TYPE_IMPORT_PREVIEW);
    g_type_ensure(BAL_TYPE_ZOOM_BAR);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("import/bal-import-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, import_button);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, result);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, views);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, rooms_button);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, sprites_button);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, notes_view);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, notes);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, BalImportDialog, form);
    gtk_widget_class_bind_template_callback(widget_class, finish);
    gtk_widget_class_bind_template_callback(widget_class, show_preview);
    gtk_widget_class_bind_template_callback(widget_class, start_import);
}

static void bal_import_dialog_init(BalImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_window_set_default_widget(GTK_WINDOW(self), self->import_button);
    bal_typed_number_guard(GTK_WINDOW(self));
}

BalImportDialog *bal_import_dialog_present(gpointer parent, BalEditor *editor, const char *path, gboolean for_sprites)
{
    BalImportDialog *self = g_object_new(BAL_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    self->path = g_strdup(path);
    if (editor) {
        self->editor = g_object_ref(editor);
        self->open_project = bal_value_ref(bal_editor_get_project(self->editor));
    }
    g_autofree char *name = g_filename_display_basename(path);
    adw_window_title_set_title(self->heading, name);
    bal_import_form_set_project(self->form, self->open_project);
    if (for_sprites)
        bal_import_form_ask_for_sprites(self->form);
    start_import(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}
