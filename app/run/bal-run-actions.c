#include "bal-run-actions.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-emulator-dialog.h"
#include "bal-emulator.h"
#include "bal-export.h"
#include "bal-launch.h"
#include "bal-start.h"
#include "bal-task.h"

#include <glib/gi18n.h>

#define RUNNER "bal-runner"

typedef struct {
    BalEditor *editor; /* the window's */
    GStrv words;       /* for the demo that is being built */
    GStrv last_notes;
} Runner;

static char *get_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "baldosa", "demo", NULL);
}

static Runner *get_runner(gpointer window)
{
    return g_object_get_data(window, RUNNER);
}

/* The folder is a cache, so unlike an export's it holds nothing to spare, whatever was built there before. */
static gboolean write_demo(GTree *files, GError **error)
{
    g_autofree char *folder = get_folder();
    g_mkdir_with_parents(folder, 0700); /* where this fails, writing says why */
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
        gsize size = 0;
        const char *bytes = g_bytes_get_data(g_tree_node_value(file), &size);
        if (!g_file_set_contents(path, bytes, (gssize)size, error))
            return FALSE;
    }
    return TRUE;
}

static void build_in_thread(GTask *task, gpointer window, gpointer project, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(BalPreview) demo = bal_preview_new(project, NULL, NULL, &error);
    if (demo && write_demo(demo->files, &error))
        g_task_return_pointer(task, g_steal_pointer(&demo), (GDestroyNotify)bal_preview_free);
    else
        g_task_return_error(task, error);
}

static void on_emulator_ended(GObject *process, GAsyncResult *result, gpointer data)
{
    g_autoptr(BalEditor) editor = g_weak_ref_get(data);
    g_autoptr(GError) error = NULL;
    if (!g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, &error) && editor)
        bal_editor_tell(editor, _("The emulator failed: %s"), error->message);
    g_weak_ref_clear(data);
    g_free(data);
}

/* The emulator may outlive the window. */
static gboolean launch(Runner *runner, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_auto(GStrv) own = bal_list_own_variables();
    for (char **name = own; *name; name++)
        g_subprocess_launcher_unsetenv(launcher, *name);
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, (const char *const *)runner->words, error);
    if (!process)
        return FALSE;
    GWeakRef *editor = g_new(GWeakRef, 1);
    g_weak_ref_init(editor, runner->editor);
    g_subprocess_wait_check_async(process, NULL, on_emulator_ended, editor);
    return TRUE;
}

static void on_built(GObject *window, GAsyncResult *result, gpointer unused)
{
    Runner *runner = get_runner(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPreview) demo = g_task_propagate_pointer(G_TASK(result), &error);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
        return;

    bal_action_enable(window, "run", TRUE);
    if (!demo || !launch(runner, &error)) {
        bal_show_message(window, _("Cannot Play the Demo"), error->message);
        return;
    }
    bal_editor_tell(runner->editor, _("Keys in the demo: O, P, Q, A and Space"));
    bal_show_new_notes(window, _("The Demo Has Notes"), demo->notes, &runner->last_notes);
}

static BalProject *start_in_current_room(BalEditor *editor)
{
    BalProject *draft = bal_editor_new_draft(editor);
    draft->play.start = bal_choose_start(draft, bal_editor_get_room_number(editor));
    draft->start_room = bal_editor_get_room(editor)->value.id;
    bal_text_set(&bal_project_edit_settings(draft)->format, bal_emulator_get_format(draft->machine));
    return draft;
}

static void run(GtkWindow *window)
{
    Runner *runner = get_runner(window);
    const BalMachine *machine = bal_editor_get_project(runner->editor)->machine;
    g_autofree char *folder = get_folder();
    g_autofree char *name = g_strconcat("game.", bal_emulator_get_format(machine), NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *command = bal_emulator_get_command(machine);
    g_strfreev(runner->words);
    runner->words = bal_emulator_get_words(machine, command, path, NULL);
    if (!runner->words) {
        /* The dialog says what is wrong. */
        g_signal_connect_swapped(bal_emulator_dialog_present(window, machine), "saved", G_CALLBACK(run), window);
        return;
    }

    g_autoptr(GTask) task = bal_task_new(window, NULL, on_built, NULL);
    g_task_set_task_data(task, start_in_current_room(runner->editor), (GDestroyNotify)bal_value_unref);
    bal_action_enable(window, "run", FALSE);
    bal_editor_tell(runner->editor, _("Building the demo…"));
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, build_in_thread);
}

static void on_run(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    run(window);
}

static void on_emulator(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    bal_emulator_dialog_present(window, bal_editor_get_project(get_runner(window)->editor)->machine);
}

static void free_runner(gpointer data)
{
    Runner *runner = data;
    g_strfreev(runner->words);
    g_strfreev(runner->last_notes);
    g_free(runner);
}

void bal_run_actions_install(GtkApplicationWindow *window, BalEditor *editor)
{
    static const GActionEntry actions[] = {
        {.name = "run", .activate = on_run},
        {.name = "emulator", .activate = on_emulator},
    };
    Runner *runner = g_new0(Runner, 1);
    runner->editor = editor;
    g_object_set_data_full(G_OBJECT(window), RUNNER, runner, free_runner);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
