#include "bal-cli-packing.h"

#include "bal-cli.h"
#include "bal-export.h"
#include "bal-object-order.h"
#include "bal-project-file.h"

#include <glib/gi18n.h>
#include <math.h>

static char *pack, *encoding, *max_frames, *free_scratch, *draw, *zx0_routine, *zx0_format, *object_order,
    *screen_seconds, *with;

const GOptionEntry bal_cli_packing_entries[] = {
    {"pack", 0, 0, G_OPTION_ARG_STRING, &pack, N_("What to pack: rooms, or all"), N_("NAME")},
    {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding, N_("“auto” for the smallest whole, or one encoding"),
     N_("NAME")},
    {"max-frames", 0, 0, G_OPTION_ARG_STRING, &max_frames, N_("Cap the time to unpack the slowest room; 0 for no cap"),
     "N"},
    {"free-scratch", 0, 0, G_OPTION_ARG_STRING, &free_scratch, N_("Temporary memory that the game can lend"),
     N_("BYTES")},
    {"draw", 0, 0, G_OPTION_ARG_STRING, &draw, N_("The drawing routine: small or fast"), N_("NAME")},
    {"zx0-routine", 0, 0, G_OPTION_ARG_STRING, &zx0_routine, N_("A ZX0 routine that the game has already"),
     N_("LABEL")},
    {"zx0-format", 0, 0, G_OPTION_ARG_STRING, &zx0_format, N_("The format that it reads: 1, as in z88dk, or 2"), "N"},
    {"object-order", 0, 0, G_OPTION_ARG_STRING, &object_order, N_("What an object’s record holds, such as type,x,y"),
     N_("NAMES")},
    {"screen-seconds", 0, 0, G_OPTION_ARG_STRING, &screen_seconds, N_("Cap the time to show any screen; 1 by default"),
     "N"},
    {"with", 0, 0, G_OPTION_ARG_STRING, &with, N_("Routines to export whatever the project holds, such as print"),
     N_("NAMES")},
    G_OPTION_ENTRY_NULL,
};

static gboolean check_encoding(GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "auto");
    for (int i = 0; bal_export_get_encoding_name(i); i++)
        g_strv_builder_add(builder, bal_export_get_encoding_name(i));
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return bal_cli_check_choice("--encoding", encoding, (const char *const *)names, error);
}

static gboolean parse_time(const char *option, const char *text, gboolean may_be_0, double *time, GError **error)
{
    if (!text)
        return TRUE;
    char *end = NULL;
    *time = g_ascii_strtod(text, &end);
    if (end == text || *end || !isfinite(*time) || *time < 0 || (*time <= 0 && !may_be_0))
        return bal_wrong_call(error, _("%s takes a number such as 2 or 0.5, not “%s”"), option, text);
    return TRUE;
}

static gboolean parse_extras(guint32 *extras, GError **error)
{
    g_auto(GStrv) names = g_strsplit(with ? with : "", ",", -1);
    for (char **name = names; *name; name++) {
        if (!bal_cli_check_choice("--with", g_strstrip(*name), bal_extra_names, error))
            return FALSE;
        for (BalExtra extra = 0; extra < BAL_EXTRA_COUNT; extra++)
            *extras |= (guint32)g_str_equal(*name, bal_extra_names[extra]) << extra;
    }
    return TRUE;
}

static gboolean check_zx0_routine(GError **error)
{
    static const char *const formats[] = {"1", "2", NULL};
    return bal_cli_check_choice("--zx0-format", zx0_format, formats, error) &&
           (!zx0_routine || bal_zx0_routine_check(zx0_routine, error) || bal_blame_call(error));
}

/* A saved format speaks only of the saved routine. */
static gboolean choose_zx0_routine(BalSettings *settings, GError **error)
{
    if (zx0_routine && !g_str_equal(zx0_routine, settings->zx0_routine)) {
        bal_text_set(&settings->zx0_routine, zx0_routine);
        settings->zx0_format = 0;
    }
    if (zx0_format && !*settings->zx0_routine)
        return bal_wrong_call(error, _("--zx0-format needs --zx0-routine; Baldosa’s own routine reads format 2"));
    if (zx0_format)
        settings->zx0_format = g_ascii_digit_value(*zx0_format);
    if (zx0_routine && *zx0_routine && !settings->zx0_format)
        return bal_wrong_call(error, _("--zx0-routine needs --zx0-format: 1 for z88dk’s routines, or 2 for those of "
                                       "ZX0 2.0 and later"));
    return TRUE;
}

static gboolean check_object_order(const BalProject *project, GError **error)
{
    return !object_order || bal_object_order_check(project, object_order, error) || bal_blame_call(error);
}

BalProject *bal_cli_load_for_packing(const char *path, GError **error)
{
    static const char *const drawing_routines[] = {"small", "fast", NULL};
    double frames = 0;
    double seconds = 0;
    guint32 extras = 0;
    int scratch = 0;
    if (!check_encoding(error) || !parse_time("--max-frames", max_frames, TRUE, &frames, error) ||
        !parse_time("--screen-seconds", screen_seconds, FALSE, &seconds, error) || !parse_extras(&extras, error) ||
        !bal_cli_parse_int("--free-scratch", free_scratch, 0, G_MAXUINT16, &scratch, error) ||
        !bal_cli_check_choice("--pack", pack, (const char *const[]){"rooms", "all", NULL}, error) ||
        !bal_cli_check_choice("--draw", draw, drawing_routines, error) || !check_zx0_routine(error))
        return NULL;

    g_autoptr(BalProject) project = bal_export_load_project(path, NULL, error);
    if (!project || !check_object_order(project, error))
        return NULL;
    BalSettings *settings = bal_project_edit_settings(project);
    if (encoding)
        bal_text_set(&settings->encoding, encoding);
    /* One encoding for all rooms means the pinned ones too. */
    for (int number = 0; encoding && !g_str_equal(encoding, "auto") && number < bal_project_count_rooms(project);
         number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        bal_text_set(&room->encoding, "");
    }
    if (pack)
        settings->packs_all = g_str_equal(pack, "all");
    if (draw)
        settings->draws_fast = g_str_equal(draw, "fast");
    if (!choose_zx0_routine(settings, error))
        return NULL;
    if (object_order)
        bal_text_set(&settings->object_order, object_order);
    if (max_frames)
        settings->max_frames = frames;
    if (screen_seconds)
        settings->screen_seconds = seconds;
    if (with)
        settings->with = extras;
    if (free_scratch)
        settings->free_scratch = scratch;
    return g_steal_pointer(&project);
}
