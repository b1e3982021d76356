#include "bal-remember.h"

#include "bal-preferences.h"

#define GROUP "window"

/* What has changed since the last save. */
static GKeyFile *noted;

static void note(GObject *object, GParamSpec *property, gpointer key)
{
    int value = 0;
    g_object_get(object, property->name, &value, NULL);
    if (!noted)
        noted = g_key_file_new();
    g_key_file_set_integer(noted, GROUP, key, value);
}

void bal_remember(gpointer object, const char *property, const char *key)
{
    g_autoptr(GKeyFile) preferences = bal_preferences_load();
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(preferences, GROUP, key, &error);
    GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(object), property);
    if (!error && value >= 0)
        g_object_set(object, property, G_IS_PARAM_SPEC_BOOLEAN(spec) ? value != 0 : MIN(value, G_MAXINT16), NULL);

    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    g_signal_connect(object, signal, G_CALLBACK(note), (gpointer)key);
}

void bal_remember_save(void)
{
    if (!noted)
        return;
    g_autoptr(GKeyFile) changes = g_steal_pointer(&noted);
    g_autoptr(GKeyFile) preferences = bal_preferences_load();
    g_auto(GStrv) keys = g_key_file_get_keys(changes, GROUP, NULL, NULL);
    for (char **key = keys; *key; key++)
        g_key_file_set_integer(preferences, GROUP, *key, g_key_file_get_integer(changes, GROUP, *key, NULL));
    bal_preferences_save(preferences, NULL);
}
