#include "bal-recovery-offer.h"

#include "bal-dialogs.h"
#include "bal-recovery.h"
#include "bal-window.h"

#include <glib/gi18n.h>

#define OFFERS_KEY "bal-recoveries"

static void offer_next(GtkApplication *application);

static gboolean recover(GtkWindow *front, const BalRecovery *recovery)
{
    BalWindow *window = recovery->path ? bal_window_find(gtk_window_get_application(front), recovery->path) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BalDocument) document =
        bal_recovery_restore(recovery, window ? bal_window_get_document(window) : NULL, &error);
    if (!document)
        bal_show_message(front, _("Cannot Recover the Work"), error->message);
    else if (window)
        gtk_window_present(GTK_WINDOW(window));
    else
        bal_window_open(document);
    return document != NULL;
}

static void on_answered(gpointer front, const char *answer)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    g_autoptr(BalRecovery) recovery = g_ptr_array_steal_index(g_object_get_data(G_OBJECT(application), OFFERS_KEY), 0);
    if (g_str_equal(answer, "aside") || (g_str_equal(answer, "recover") && recover(front, recovery)))
        bal_recovery_set_aside(recovery);
    offer_next(application);
}

static void offer_next(GtkApplication *application)
{
    static const BalAnswer answers[] = {
        {"later", N_("_Later"), ADW_RESPONSE_DEFAULT},
        {"aside", N_("Set _Aside"), ADW_RESPONSE_DEFAULT},
        {"recover", N_("_Recover"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    const GPtrArray *offers = g_object_get_data(G_OBJECT(application), OFFERS_KEY);
    GtkWindow *front = gtk_application_get_active_window(application);
    if (offers->len == 0 || !front)
        return;

    const BalRecovery *recovery = offers->pdata[0];
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recovery->time);
    g_autofree char *when = time ? g_date_time_format(time, "%x %X") : g_strdup("?");
    g_autofree char *path = bal_recovery_get_project_path(recovery);
    g_autofree char *shown_path = g_filename_display_name(path);
    g_autofree char *body = g_strdup_printf(
        _("“%s” had unsaved changes when Baldosa stopped, on %s. Whatever you choose, a copy of them stays in %s"),
        recovery->name, when, shown_path);
    bal_ask(front, _("Recover Unsaved Work?"), body, answers, on_answered);
}

void bal_offer_recoveries(GtkApplication *application)
{
    /* Once only: later recovery files are those of this program's own windows. */
    if (g_object_get_data(G_OBJECT(application), OFFERS_KEY))
        return;
    g_object_set_data_full(G_OBJECT(application), OFFERS_KEY, bal_recovery_list(), (GDestroyNotify)g_ptr_array_unref);
    offer_next(application);
}
