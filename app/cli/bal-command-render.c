#include "bal-cli-project.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-export-options.h"
#include "bal-png.h"
#include "bal-project-file.h"
#include "bal-render.h"
#include "bal-screen-file.h"

#include <glib/gi18n.h>

static char *output, *room_number, *screen_number;

static const GOptionEntry entries[] = {
    {"room", 0, 0, G_OPTION_ARG_STRING, &room_number, N_("The room's number, from 0"), "N"},
    {"screen", 0, 0, G_OPTION_ARG_STRING, &screen_number, N_("Or a screen's number, from 0"), "N"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("A .png, or the video memory as .scr, .sc1, .sc2 or .sc5"),
     N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

static gboolean write_room(const BalProject *project, const BalRoom *room, const char *path, GError **error)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    g_autofree char *name = g_ascii_strdown(output, -1);
    gboolean is_memory = g_str_has_suffix(name, screen->video->screen_suffix);
    if (is_memory && screen->video->save_screen) {
        g_autoptr(GBytes) file = screen->video->save_screen(project, room, error);
        if (!file)
            bal_prefix_error_with_path(error, path);
        return file && bal_cli_write(output, file, error);
    }
    if (is_memory)
        return bal_disk_write(output, screen->memory, screen->video->memory_size, error);

    g_autoptr(BalImage) image = bal_screen_to_image(screen, bal_screen_get_rect(screen), BAL_LOOK_NORMAL);
    image->height = screen->machine->lines;
    g_autoptr(GBytes) png = bal_png_encode(image);
    return bal_cli_write(output, png, error);
}

static gboolean render_room(const BalProject *project, int number, const char *path, GError **error)
{
    const BalRoom *room = bal_project_get_room(project, number);
    if (room)
        return write_room(project, room, path, error);
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("there is no room %d; the last is room %d"), number,
                bal_project_count_rooms(project) - 1);
    bal_prefix_error_with_path(error, path);
    return FALSE;
}

static gboolean render_screen(const BalProject *project, int number, const char *path, GError **error)
{
    int count = bal_list_length(project->screens);
    g_autoptr(GBytes) file = NULL;
    if (number < count)
        file = bal_screen_file_encode(bal_list_get(project->screens, number), output, error);
    else if (count > 0)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("there is no screen %d; the last is screen %d"), number,
                    count - 1);
    else
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no screens"));
    if (!file)
        bal_prefix_error_with_path(error, path);
    return file && bal_cli_write(output, file, error);
}

static gboolean check_ending(const BalProject *project, GError **error)
{
    const char *suffix = bal_video_for(project->machine)->screen_suffix;
    g_autofree char *name = g_ascii_strdown(output, -1);
    return g_str_has_suffix(name, ".png") || g_str_has_suffix(name, suffix) ||
           bal_wrong_call(error, _("the name after -o must end in .png or %s"), suffix);
}

static gboolean run_render(const BalCommand *command, GStrv *words, GError **error)
{
    int number = 0;
    if (!bal_cli_parse(command, words, entries, NULL, error))
        return FALSE;
    if (room_number && screen_number)
        return bal_wrong_call(error, _("give --room or --screen, not both"));
    if ((!screen_number && !bal_cli_require("--room", room_number, error)) || !bal_cli_require("-o", output, error) ||
        !bal_cli_parse_int("--room", room_number, 0, G_MAXINT, &number, error) ||
        !bal_cli_parse_int("--screen", screen_number, 0, G_MAXINT, &number, error) ||
        !bal_cli_protect_source((*words)[1], output, error))
        return FALSE;

    g_autoptr(BalProject) project = bal_export_load_project((*words)[1], NULL, error);
    if (!project || !bal_cli_protect_links(project, (*words)[1], output, error) || !check_ending(project, error))
        return FALSE;
    return screen_number ? render_screen(project, number, (*words)[1], error)
                         : render_room(project, number, (*words)[1], error);
}

const BalCommand bal_render_command = {
    .name = "render",
    .operand = N_("PROJECT"),
    .usage = N_("PROJECT --room N (or --screen N) -o FILE"),
    .summary = N_("Save a screen, or what a room draws"),
    .run = run_render,
};
