/* Writes the project file. Each kind of asset writes its own list; the rest is here. */
#include "bal-cast-json.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-fields.h"
#include "bal-kind.h"
#include "bal-master-json.h"
#include "bal-output-json.h"
#include "bal-project-file.h"
#include "bal-project-json.h"
#include "bal-techniques-json.h"

#include <glib/gi18n.h>
#include <string.h>

static json_t *properties_to_json(const BalProject *project)
{
    json_t *properties = json_array();
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        json_array_append_new(properties, json_pack("{s:s, s:o, s:o*}", "name", project->property_names[bit], "colour",
                                                    json_sprintf("#%06x", project->property_colours[bit]), "no_rule",
                                                    project->ruleless_properties >> bit & 1 ? json_true() : NULL));
    return properties;
}

static json_t *area_to_json(const BalPlayArea *area)
{
    return json_pack("{s:i, s:i, s:i, s:i, s:i}", "tile_size", area->tile_size, "width", area->width, "height",
                     area->height, "column", area->column, "row", area->row);
}

static json_t *region_to_json(gconstpointer item)
{
    const BalReservation *region = item;
    return json_pack("{s:s, s:i}", "name", region->name, "bytes", region->bytes);
}

static json_t *extras_to_json(guint32 with)
{
    json_t *names = with ? json_array() : NULL;
    for (BalExtra extra = 0; extra < BAL_EXTRA_COUNT; extra++)
        if (with >> extra & 1)
            json_array_append_new(names, json_string(bal_extra_names[extra]));
    return names;
}

static json_t *settings_to_json(const BalSettings *settings)
{
    gboolean has_own_seconds = !G_APPROX_VALUE(settings->screen_seconds, BAL_DEFAULT_SCREEN_SECONDS, DBL_EPSILON);
    return json_pack("{s:i, s:s, s:s, s:s, s:s, s:f, s:i, s:o*, s:o*, s:s*, s:o*, s:s*, s:o*, s:o*, s:o*}",
                     "memory_limit", settings->memory_limit, "prefix", settings->prefix, "folder", settings->folder,
                     "format", settings->format, "encoding", settings->encoding, "max_frames", settings->max_frames,
                     "free_scratch", settings->free_scratch, "draw_fast", settings->draws_fast ? json_true() : NULL,
                     "pack_all", settings->packs_all ? json_true() : NULL, "zx0_routine",
                     *settings->zx0_routine ? settings->zx0_routine : NULL, "zx0_format",
                     settings->zx0_format ? json_integer(settings->zx0_format) : NULL, "object_order",
                     *settings->object_order ? settings->object_order : NULL, "reserved",
                     bal_list_length(settings->reserved) ? bal_list_to_json(settings->reserved, region_to_json) : NULL,
                     "screen_seconds", has_own_seconds ? json_real(settings->screen_seconds) : NULL, "with",
                     extras_to_json(settings->with));
}

static void add_contents(const BalProject *project, json_t *root)
{
    /* A key keeps the place where it was first set. These lead, so that a saved file differs only by its edits from
     * the one that was opened; any other kind follows them. */
    static const char *const leading[] = {"rooms", "layouts",      "tilesets", "backdrops",
                                          "play",  "object_types", "sprites"};
    for (gsize i = 0; i < G_N_ELEMENTS(leading); i++)
        json_object_set_new(root, leading[i], json_null());

    json_object_set_new(root, "play", bal_play_to_json(&project->play));
    bal_for_each_kind (kind)
        bal_add_assets_to_json(project, kind, root);
}

static int append_text(const char *text, size_t size, void *string)
{
    g_string_append_len(string, text, (gssize)size);
    return 0;
}

char *bal_project_to_text(const BalProject *project)
{
    g_autoptr(json_t) root = json_object();
    json_object_set_new(root, "format", json_integer(BAL_PROJECT_FORMAT));
    if (*project->seal)
        json_object_set_new(root, "made_from", json_string(project->seal));
    json_object_set_new(root, "machine", json_string(project->machine->name));
    if (project->machine->has_palette)
        json_object_set_new(root, "palette", bal_palette_to_json(project->machine));
    json_object_set_new(root, "play_area", area_to_json(&project->area));
    json_t *settings = settings_to_json(project->settings);
    json_object_set_new(root, "export", bal_add_output_to_json(project->settings->output, settings));
    bal_add_techniques_to_json(project, root);
    json_object_set_new(root, "properties", properties_to_json(project));
    json_object_set_new(root, "start_room", json_integer(project->start_room));
    g_autoptr(BalProject) tidied = bal_value_copy(project);
    bal_project_drop_dead_references(tidied);
    add_contents(tidied, root);
    bal_add_master_to_json(project, root);

    GString *text = g_string_new(NULL);
    json_dump_callback(root, append_text, text, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}

static gboolean check_limits(const char *text, gsize size, GError **error)
{
    if (size > BAL_MAX_FILE_BYTES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("would be larger than the limit of %d MB, and not open again"),
                        BAL_MAX_FILE_BYTES >> 20);
    return bal_json_check_weight(text, size, error);
}

gboolean bal_project_save(const BalProject *project, const char *path, GError **error)
{
    return bal_project_save_summed(project, path, NULL, error);
}

gboolean bal_project_save_summed(const BalProject *project, const char *path, char **checksum, GError **error)
{
    g_autofree char *text = bal_project_to_text(project);
    gsize size = strlen(text);
    if (!check_limits(text, size, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    if (!bal_disk_write(path, text, size, error))
        return FALSE;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, size);
    if (checksum)
        *checksum = bal_disk_checksum(bytes);
    return TRUE;
}
