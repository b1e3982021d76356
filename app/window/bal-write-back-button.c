#include "bal-write-back-button.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-engine-table.h"
#include "bal-error.h"
#include "bal-project-paths.h"
#include "bal-read-again.h"
#include "bal-write-back.h"

#include <glib/gi18n.h>

typedef void (*Step)(BalWriteBackButton *self);

struct _BalWriteBackButton {
    BalPanel parent_instance;

    GHashTable *approved; /* paths outside the project's folder that the user has seen */
    GPtrArray *doubted;   /* those that the user is being asked about */
    Step approved_step;
    gboolean renumbers_unasked;
    GStrv last_notes;
    const BalMaster *shown;

    GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(BalWriteBackButton, bal_write_back_button, BAL_TYPE_PANEL)

static BalDocument *get_document(BalWriteBackButton *self)
{
    return bal_editor_get_document(bal_panel_get_editor(self));
}

static const BalProject *get_project(BalWriteBackButton *self)
{
    return bal_document_get_project(get_document(self));
}

static char *get_file(BalWriteBackButton *self)
{
    return bal_document_resolve_path(get_document(self), bal_entries_get(get_project(self)->master->paths, "file"));
}

static void on_paths_answered(gpointer owner, const char *id)
{
    BalWriteBackButton *self = owner;
    gboolean is_approved = g_str_equal(id, "use");
    for (guint i = 0; is_approved && i < self->doubted->len; i++)
        g_hash_table_add(self->approved, g_strdup(self->doubted->pdata[i]));
    g_ptr_array_set_size(self->doubted, 0);
    if (is_approved && get_project(self)->master)
        self->approved_step(self);
}

static void doubt(BalWriteBackButton *self, const char *path)
{
    if (!g_hash_table_contains(self->approved, path) && !bal_document_holds_path(get_document(self), path))
        g_ptr_array_add(self->doubted, g_strdup(path));
}

/* Returns FALSE if no path is in doubt. Otherwise `step` is taken again once the user has approved them. */
static gboolean ask_about_paths(BalWriteBackButton *self, Step step)
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"use", N_("C_ontinue"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    if (self->doubted->len == 0)
        return FALSE;
    g_autoptr(GString) body =
        g_string_new(step == bal_write_back_button_write
                         ? _("Writing back changes the game’s own files, and these are outside the project’s folder:")
                         : _("The project names these files outside its own folder:"));
    g_string_append_c(body, '\n');
    for (guint i = 0; i < self->doubted->len; i++) {
        g_autofree char *name = g_filename_display_name(self->doubted->pdata[i]);
        g_string_append_printf(body, "\n%s", name);
    }
    self->approved_step = step;
    bal_ask(self, _("Is This the Right Game?"), body->str, answers, on_paths_answered);
    return TRUE;
}

static gboolean ask_about_master(BalWriteBackButton *self, Step step)
{
    bal_for_each (BalEntry, entry, get_project(self)->master->paths) {
        g_autofree char *path = bal_document_resolve_path(get_document(self), entry->text);
        doubt(self, path);
    }
    return ask_about_paths(self, step);
}

static void read_again(BalWriteBackButton *self)
{
    if (ask_about_master(self, read_again))
        return;
    BalReadOutcome outcome = BAL_READ_MERGED;
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project =
        bal_project_read_master_again(get_project(self), bal_document_get_path(get_document(self)), &outcome, &error);
    if (!project) {
        bal_show_message(self, _("Cannot Read the Game"), error->message);
        return;
    }
    BalEditor *editor = bal_panel_get_editor(self);
    bal_editor_apply(editor, project, _("Read the Game Again"));
    if (outcome == BAL_READ_MERGED)
        bal_editor_tell(editor, _("Read the game again, and kept your changes"));
    else
        bal_show_message(self, _("The Game’s Version Was Taken"),
                         outcome == BAL_READ_OVERLAPPING
                             ? _("Some parts had changed both here and in the game, and are now the game’s. Your other "
                                 "changes are kept. Undo brings back your version.")
                             : _("The game had changed too much to be joined with the project, which now holds the "
                                 "game as it is. Undo brings back your version."));
}

static void on_change_answered(gpointer owner, const char *id)
{
    if (g_str_equal(id, "read") && get_project(owner)->master)
        read_again(owner);
}

/* The game's other files, such as its tiles and enemies, have usually moved with it. */
static void follow_game(BalWriteBackButton *self, const char *path)
{
    g_autoptr(BalMaster) master = bal_value_copy(get_project(self)->master);
    g_autofree char *old_file = get_file(self);
    bal_for_each (BalEntry, entry, get_project(self)->master->paths) {
        g_autofree char *old = bal_document_resolve_path(get_document(self), entry->text);
        g_autofree char *way = bal_path_store(old_file, old);
        g_autofree char *moved = g_str_equal(entry->name, "file") ? g_strdup(path)
                                 : g_path_is_absolute(way)        ? NULL
                                                                  : bal_path_resolve(path, way);
        if (!moved || !g_file_test(moved, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *stored = bal_document_store_path(get_document(self), moved);
        bal_entries_set(&master->paths, entry->name, stored);
    }
    bal_document_set_master(get_document(self), master);
    g_hash_table_add(self->approved, get_file(self));
}

static void on_file_chosen(gpointer owner, const char *path)
{
    if (!get_project(owner)->master)
        return;
    follow_game(owner, path);
    g_autofree char *name = g_filename_display_basename(path);
    bal_editor_tell(bal_panel_get_editor(owner), _("Ctrl+E now writes back to “%s”"), name);
}

static void on_file_found(gpointer owner, const char *path)
{
    if (!get_project(owner)->master)
        return;
    follow_game(owner, path);
    bal_write_back_button_write(owner);
}

static void on_loss_answered(gpointer owner, const char *id)
{
    if (g_str_equal(id, "find"))
        bal_choose_file_to_open(owner, _("Find the Game"), &bal_importable_files, on_file_found);
}

static void tell_failure(BalWriteBackButton *self, const GError *error)
{
    static const BalAnswer to_change[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"read", N_("_Read the Game Again"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    static const BalAnswer to_loss[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"find", N_("_Find…"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    g_autofree char *file = get_file(self);
    g_autofree char *offer = g_strjoin(
        "\n\n", error->message, _("Reading it again brings those changes into the project, and can be undone."), NULL);
    if (g_error_matches(error, BAL_ERROR, BAL_ERROR_CHANGED))
        bal_ask(self, _("The Game Has Changed"), offer, to_change, on_change_answered);
    else if (!g_file_test(file, G_FILE_TEST_EXISTS))
        bal_ask(self, _("The Game Is Missing"), error->message, to_loss, on_loss_answered);
    else
        bal_show_message(self, _("Cannot Write Back"), error->message);
}

static void tell_result(BalWriteBackButton *self, const BalWriteBack *result, const char *file)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *name = g_filename_display_basename(result->changed->len ? result->changed->pdata[0] : file);
    int more = (int)result->changed->len - 1;
    if (more < 0)
        bal_editor_tell(editor, _("“%s” is already up to date"), name);
    else if (more == 0)
        bal_editor_tell(editor, _("Wrote back to “%s”"), name);
    else
        bal_editor_tell(editor,
                        ngettext("Wrote back to “%s” and %d more file", "Wrote back to “%s” and %d more files", more),
                        name, more);
    g_autofree char **notes = g_new0(char *, result->notes->len + 1);
    for (guint i = 0; i < result->notes->len; i++)
        notes[i] = result->notes->pdata[i];
    bal_show_new_notes(self, _("Written Back With Notes"), notes, &self->last_notes);
}

void bal_write_back_button_write(BalWriteBackButton *self)
{
    if (self->doubted->len > 0 || ask_about_master(self, bal_write_back_button_write))
        return;
    BalDocument *document = get_document(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalWriteBack) result =
        bal_write_back_new(get_project(self), bal_document_get_path(document), NULL, &error);
    for (guint i = 0; result && i < result->changed->len; i++)
        doubt(self, result->changed->pdata[i]);
    if (ask_about_paths(self, bal_write_back_button_write))
        return;
    if (!result || !bal_write_back_commit(result, &error)) {
        tell_failure(self, error);
        return;
    }
    bal_document_set_master(document, result->master);
    g_autofree char *file = get_file(self);
    tell_result(self, result, file);
}

static void on_read_again(GtkWidget *self, const char *action, GVariant *parameter)
{
    read_again(BAL_WRITE_BACK_BUTTON(self));
}

static void on_find(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_choose_file_to_open(self, _("Find the Game"), &bal_importable_files, on_file_chosen);
}

static void on_forget(GtkWidget *self, const char *action, GVariant *parameter)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_value_take(&draft->master, NULL);
    bal_editor_apply(editor, draft, _("Stop Writing Back"));
    bal_editor_tell(editor, _("The game’s files will be left alone, and Ctrl+E now exports"));
}

static void on_renumbering_answered(gpointer owner, const char *id)
{
    BAL_WRITE_BACK_BUTTON(owner)->renumbers_unasked = g_str_equal(id, "always");
    bal_editor_answer_renumbering(bal_panel_get_editor(owner), !g_str_equal(id, "cancel"));
}

static void on_renumbering(BalWriteBackButton *self, const char *numbers)
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"always", N_("Renumber and _Stop Asking"), ADW_RESPONSE_DEFAULT},
        {"once", N_("_Renumber"), ADW_RESPONSE_DESTRUCTIVE},
        {0},
    };
    if (self->renumbers_unasked) {
        bal_editor_answer_renumbering(bal_panel_get_editor(self), TRUE);
        return;
    }
    g_autofree char *body = g_strdup_printf(
        _("The scripts of a game for %s name things by number, and Baldosa does not change the scripts.\n\n%s"),
        bal_project_get_engine(get_project(self))->title, numbers);
    bal_ask(self, _("Change These Numbers?"), body, answers, on_renumbering_answered);
}

static void bal_write_back_button_setup(BalPanel *panel, BalEditor *editor)
{
    g_signal_connect_object(editor, "renumbering", G_CALLBACK(on_renumbering), panel, G_CONNECT_SWAPPED);
}

static void bal_write_back_button_update(BalPanel *panel, BalEditor *editor)
{
    BalWriteBackButton *self = BAL_WRITE_BACK_BUTTON(panel);
    if (!bal_value_set(&self->shown, get_project(self)->master) || !self->shown)
        return;
    g_autofree char *name = g_filename_display_basename(bal_entries_get(self->shown->paths, "file"));
    g_autofree char *tip = g_strdup_printf(_("Write Back to “%s” (Ctrl+E)"), name);
    gtk_widget_set_tooltip_text(self->button, tip);
}

static void bal_write_back_button_finalize(GObject *object)
{
    BalWriteBackButton *self = BAL_WRITE_BACK_BUTTON(object);
    g_hash_table_unref(self->approved);
    g_ptr_array_unref(self->doubted);
    g_strfreev(self->last_notes);
    bal_value_unref(self->shown);
    G_OBJECT_CLASS(bal_write_back_button_parent_class)->finalize(object);
}

static void bal_write_back_button_class_init(BalWriteBackButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_write_back_button_finalize;
    BAL_PANEL_CLASS(klass)->setup = bal_write_back_button_setup;
    BAL_PANEL_CLASS(klass)->update = bal_write_back_button_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("window/bal-write-back-button"));
    gtk_widget_class_bind_template_child(widget_class, BalWriteBackButton, button);
    gtk_widget_class_install_action(widget_class, "master.read-again", NULL, on_read_again);
    gtk_widget_class_install_action(widget_class, "master.find", NULL, on_find);
    gtk_widget_class_install_action(widget_class, "master.forget", NULL, on_forget);
}

static void bal_write_back_button_init(BalWriteBackButton *self)
{
    self->approved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->doubted = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
