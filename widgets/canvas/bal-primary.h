/* The key that shortcuts are held with: Command on macOS, and Ctrl elsewhere. Shortcuts name it <Primary>, which GTK 4
 * by itself reads as Ctrl everywhere. */
#pragma once

#include <gtk/gtk.h>

#ifdef __APPLE__
#define BAL_PRIMARY_MASK GDK_META_MASK
#define BAL_PRIMARY_NAME "Meta"
#else
#define BAL_PRIMARY_MASK GDK_CONTROL_MASK
#define BAL_PRIMARY_NAME "Control"
#endif

/* Text that names shortcuts, with this system's key in them. The caller frees it. */
static inline char *bal_name_primary(const char *text)
{
    GString *named = g_string_new(text);
    g_string_replace(named, "<Primary>", "<" BAL_PRIMARY_NAME ">", 0);
    g_string_replace(named, "&lt;Primary&gt;", "&lt;" BAL_PRIMARY_NAME "&gt;", 0);
    return g_string_free(named, FALSE);
}
