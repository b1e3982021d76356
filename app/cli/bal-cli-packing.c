#include "bal-cli-packing.h"

#include "bal-cli.h"
#include "bal-export.h"
#include "bal-project-file.h"

#include <glib/gi18n.h>
#include <math.h>

static char *encoding, *max_frames, *free_scratch, *draw;

const GOptionEntry bal_packing_entries[] = {
    {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding, N_("“auto” for the smallest whole, or one encoding"),
     N_("NAME")},
    {"max-frames", 0, 0, G_OPTION_ARG_STRING, &max_frames, N_("Cap the time to unpack the slowest room; 0 for no cap"),
     "N"},
    {"free-scratch", 0, 0, G_OPTION_ARG_STRING, &free_scratch, N_("Temporary memory that the game can lend"),
     N_("BYTES")},
    {"draw", 0, 0, G_OPTION_ARG_STRING, &draw, N_("The drawing routine: small"), N_("NAME")},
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

static gboolean parse_frames(double *frames, GError **error)
{
    if (!max_frames)
        return TRUE;
    char *end = NULL;
    *frames = g_ascii_strtod(max_frames, &end);
    if (end == max_frames || *end || !isfinite(*frames) || *frames < 0)
        return bal_wrong_call(error, _("--max-frames takes a number such as 2 or 0.5, not “%s”"), max_frames);
    return TRUE;
}

BalProject *bal_packing_load_project(const char *path, GError **error)
{
    static const char *const drawing_routines[] = {"small", NULL};
    double frames = 0;
    int scratch = 0;
    if (!check_encoding(error) || !parse_frames(&frames, error) ||
        !bal_cli_parse_int("--free-scratch", free_scratch, 0, G_MAXUINT16, &scratch, error) ||
        !bal_cli_check_choice("--draw", draw, drawing_routines, error))
        return NULL;

    BalProject *project = bal_project_load(path, error);
    if (!project)
        return NULL;
    BalSettings *settings = bal_project_edit_settings(project);
    if (encoding)
        bal_text_set(&settings->encoding, encoding);
    if (max_frames)
        settings->max_frames = frames;
    if (free_scratch)
        settings->free_scratch = scratch;
    return project;
}
