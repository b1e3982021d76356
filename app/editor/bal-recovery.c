#include "bal-recovery.h"

#include "bal-disk.h"
#include "bal-project-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define GROUP "recovery"
#define NOTE_SUFFIX ".ini"

static char *get_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "baldosa", "recovery", NULL);
}

static char *get_path(const char *id, const char *suffix)
{
    g_autofree char *folder = get_folder();
    return g_strconcat(folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

char *bal_recovery_get_project_path(const BalRecovery *recovery)
{
    return get_path(recovery->id, BAL_PROJECT_SUFFIX);
}

BalRecovery *bal_recovery_new(const char *id, BalDocument *document)
{
    BalRecovery *recovery = g_new(BalRecovery, 1);
    *recovery = (BalRecovery){g_strdup(id), g_strdup(bal_document_get_name(document)),
                              g_strdup(bal_document_get_path(document)), g_strdup(bal_document_get_checksum(document)),
                              g_get_real_time() / G_USEC_PER_SEC};
    return recovery;
}

void bal_recovery_free(BalRecovery *recovery)
{
    g_free(recovery->id);
    g_free(recovery->name);
    g_free(recovery->path);
    g_free(recovery->checksum);
    g_free(recovery);
}

static char *print_note(const BalRecovery *recovery)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_key_file_set_string(note, GROUP, "name", recovery->name);
    g_key_file_set_int64(note, GROUP, "time", recovery->time);
    if (recovery->path) {
        /* A path need not be UTF-8. */
        g_autofree char *uri = g_filename_to_uri(recovery->path, NULL, NULL);
        g_key_file_set_string(note, GROUP, "uri", uri);
    }
    if (recovery->checksum)
        g_key_file_set_string(note, GROUP, "checksum", recovery->checksum);
    return g_key_file_to_data(note, NULL, NULL);
}

gboolean bal_recovery_write(const BalRecovery *recovery, const BalProject *project, GError **error)
{
    g_autofree char *folder = get_folder();
    g_autofree char *project_path = bal_recovery_get_project_path(recovery);
    g_autofree char *note_path = get_path(recovery->id, NOTE_SUFFIX);
    g_autofree char *note = print_note(recovery);
    g_mkdir_with_parents(folder, 0700);
    return bal_project_save(project, project_path, error) && bal_disk_write(note_path, note, strlen(note), error);
}

void bal_recovery_withdraw(const char *id)
{
    g_autofree char *note_path = get_path(id, NOTE_SUFFIX);
    g_autofree char *project_path = get_path(id, BAL_PROJECT_SUFFIX);
    g_remove(note_path);
    g_remove(project_path);
}

static BalRecovery *read_note(const char *file_name)
{
    g_autofree char *path = get_path(file_name, "");
    g_autoptr(GKeyFile) note = g_key_file_new();
    if (!g_key_file_load_from_file(note, path, G_KEY_FILE_NONE, NULL) || !g_key_file_has_key(note, GROUP, "name", NULL))
        return NULL;
    g_autofree char *uri = g_key_file_get_string(note, GROUP, "uri", NULL);
    BalRecovery *recovery = g_new(BalRecovery, 1);
    *recovery = (BalRecovery){
        .id = g_strndup(file_name, strlen(file_name) - strlen(NOTE_SUFFIX)),
        .name = g_key_file_get_string(note, GROUP, "name", NULL),
        .path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
        .checksum = g_key_file_get_string(note, GROUP, "checksum", NULL),
        .time = g_key_file_get_int64(note, GROUP, "time", NULL),
    };
    return recovery;
}

static int oldest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(const BalRecovery *const *)a)->time;
    gint64 second = (*(const BalRecovery *const *)b)->time;
    return (first > second) - (first < second);
}

GPtrArray *bal_recovery_list(void)
{
    GPtrArray *recoveries = g_ptr_array_new_with_free_func((GDestroyNotify)bal_recovery_free);
    g_autofree char *folder = get_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        BalRecovery *recovery = g_str_has_suffix(name, NOTE_SUFFIX) ? read_note(name) : NULL;
        if (recovery)
            g_ptr_array_add(recoveries, recovery);
    }
    g_ptr_array_sort(recoveries, oldest_first);
    return recoveries;
}

BalDocument *bal_recovery_restore(const BalRecovery *recovery, BalDocument *open, GError **error)
{
    g_autofree char *path = bal_recovery_get_project_path(recovery);
    g_autoptr(BalProject) project = bal_project_load(path, error);
    if (!project)
        return NULL;

    BalDocument *document = open ? g_object_ref(open) : NULL;
    if (!document && recovery->path)
        document = bal_document_open(recovery->path, NULL);
    if (!document)
        document = bal_document_new(project, recovery->name);
    bal_document_take_unsaved(document, project, recovery->checksum, _("Recover Unsaved Work"));
    return document;
}

void bal_recovery_set_aside(const BalRecovery *recovery)
{
    g_autofree char *note = get_path(recovery->id, NOTE_SUFFIX);
    g_autofree char *aside = get_path(recovery->id, ".offered");
    g_rename(note, aside);
}
