#include "bal-preferences.h"

#include "bal-disk.h"

static char *get_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "baldosa", "settings.ini", NULL);
}

GKeyFile *bal_preferences_load(void)
{
    g_autofree char *path = get_path();
    GKeyFile *preferences = g_key_file_new();
    g_key_file_load_from_file(preferences, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return preferences;
}

gboolean bal_preferences_save(GKeyFile *preferences, GError **error)
{
    g_autofree char *path = get_path();
    g_autofree char *folder = g_path_get_dirname(path);
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(preferences, &size, NULL);
    g_mkdir_with_parents(folder, 0700);
    return bal_disk_write(path, text, size, error);
}
