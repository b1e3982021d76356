/* Reads the project file. Each kind of asset reads its own list; the rest is here. */
#include "bal-cast-json.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-master-json.h"
#include "bal-output-json.h"
#include "bal-project-file.h"
#include "bal-project-json.h"
#include "bal-techniques-json.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean read_property(json_t *json, BalProject *project, int bit, GError **error)
{
    const char *colour = NULL;
    guint64 rgb = 0;
    gboolean has_no_rule = FALSE;
    if (!bal_json_take_text(json, "name", &project->property_names[bit], error) ||
        (bal_property_can_lose_rule(bit) && !bal_json_take_flag(json, "no_rule", &has_no_rule, error)) ||
        !bal_json_unpack(json, error, "{s:s}", "colour", &colour))
        return FALSE;
    if (strlen(colour) != 7 || colour[0] != '#' || !g_ascii_string_to_unsigned(colour + 1, 16, 0, 0xffffff, &rgb, NULL))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not a colour such as #3584e4"), colour);
    project->property_colours[bit] = (guint32)rgb;
    project->ruleless_properties |= (guint32)has_no_rule << bit;
    return TRUE;
}

static gboolean read_properties(json_t *json, BalProject *project, GError **error)
{
    if (json_array_size(json) != BAL_PROPERTY_COUNT)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” must be a list of length %d"), "properties",
                        BAL_PROPERTY_COUNT);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (!read_property(json_array_get(json, bit), project, bit, error)) {
            g_prefix_error(error, "properties[%d]: ", bit);
            return FALSE;
        }
    return TRUE;
}

static gboolean take_reserved(json_t *json, BalSettings *settings, GError **error)
{
    json_t *array = json_object_get(json, "reserved");
    if (array && (!json_is_array(array) || json_array_size(array) > BAL_MAX_RESERVATIONS))
        return bal_fail(error, BAL_ERROR_INVALID, _("“reserved” must be a list of at most %d regions"),
                        BAL_MAX_RESERVATIONS);
    for (gsize i = 0; i < json_array_size(array); i++) {
        json_t *item = json_array_get(array, i);
        BalReservation *region = bal_reservation_new("", 0);
        bal_list_append(&settings->reserved, region);
        if (!bal_json_take_text(item, "name", &region->name, error) ||
            !bal_json_take_int(item, "bytes", 0, BAL_MAX_MEMORY_LIMIT, &region->bytes, error) ||
            !bal_json_check_empty(item, error)) {
            g_prefix_error(error, "reserved[%d]: ", (int)i);
            return FALSE;
        }
    }
    json_object_del(json, "reserved");
    return TRUE;
}

static gboolean take_extras(json_t *json, BalSettings *settings, GError **error)
{
    json_t *names = json_object_get(json, "with");
    gboolean is_read = !names || json_is_array(names);
    for (gsize i = 0; is_read && i < json_array_size(names); i++) {
        BalExtra extra = 0;
        while (extra < BAL_EXTRA_COUNT &&
               g_strcmp0(bal_extra_names[extra], json_string_value(json_array_get(names, i))) != 0)
            extra++;
        settings->with |= 1U << extra;
        is_read = extra < BAL_EXTRA_COUNT;
    }
    json_object_del(json, "with");
    return is_read ||
           bal_fail(error, BAL_ERROR_INVALID, _("“with” must be a list of changes, collisions, objects and print"));
}

static gboolean read_settings(json_t *json, BalSettings *settings, GError **error)
{
    if (!bal_json_take_int(json, "memory_limit", 1, BAL_MAX_MEMORY_LIMIT, &settings->memory_limit, error) ||
        !bal_json_take_text(json, "prefix", &settings->prefix, error) || !bal_prefix_check(settings->prefix, error) ||
        !bal_json_take_text(json, "folder", &settings->folder, error) ||
        !bal_json_take_text(json, "format", &settings->format, error) ||
        !bal_json_take_text(json, "encoding", &settings->encoding, error) ||
        !bal_json_take_int(json, "free_scratch", 0, G_MAXUINT16, &settings->free_scratch, error) ||
        !bal_json_take_flag(json, "draw_fast", &settings->draws_fast, error) ||
        !bal_json_take_flag(json, "pack_all", &settings->packs_all, error) ||
        (json_object_get(json, "zx0_routine") &&
         !bal_json_take_text(json, "zx0_routine", &settings->zx0_routine, error)) ||
        (json_object_get(json, "zx0_format") &&
         !bal_json_take_int(json, "zx0_format", 1, 2, &settings->zx0_format, error)) ||
        (json_object_get(json, "object_order") &&
         !bal_json_take_text(json, "object_order", &settings->object_order, error)) ||
        !bal_zx0_routine_check(settings->zx0_routine, error) || !take_reserved(json, settings, error) ||
        !take_extras(json, settings, error) || !bal_take_output(json, bal_value_edit(&settings->output), error) ||
        !bal_json_unpack(json, error, "{s:F, s?F}", "max_frames", &settings->max_frames, "screen_seconds",
                         &settings->screen_seconds))
        return FALSE;
    if (settings->max_frames < 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("“max_frames” is negative"));
    if (settings->screen_seconds <= 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("“screen_seconds” must be above 0"));
    return TRUE;
}

static gboolean read_area(json_t *json, const BalMachine *machine, BalPlayArea *area, GError **error)
{
    return bal_json_take_int(json, "tile_size", 0, G_MAXINT16, &area->tile_size, error) &&
           bal_json_take_int(json, "width", 0, G_MAXINT16, &area->width, error) &&
           bal_json_take_int(json, "height", 0, G_MAXINT16, &area->height, error) &&
           bal_json_take_int(json, "column", 0, G_MAXINT16, &area->column, error) &&
           bal_json_take_int(json, "row", 0, G_MAXINT16, &area->row, error) && bal_json_check_empty(json, error) &&
           bal_play_area_check(area, machine, error);
}

static gboolean take_format(json_t *root, GError **error)
{
    int format = 0;
    if (!bal_json_take_int(root, "format", 1, G_MAXINT, &format, NULL))
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a Baldosa project: it has no “format” number"));
    if (format > BAL_PROJECT_FORMAT)
        return bal_fail(error, BAL_ERROR_NEWER,
                        _("was saved by a newer Baldosa, in format %d; this one reads up to format %d"), format,
                        BAL_PROJECT_FORMAT);
    return TRUE;
}

static gboolean take_assets(BalProjectReader *reader, json_t *root, GError **error)
{
    bal_for_each_kind (kind)
        if (!bal_take_assets(reader, root, kind, error))
            return FALSE;
    return TRUE;
}

static gboolean read_contents(BalProjectReader *reader, json_t *root, GError **error)
{
    BalProject *project = reader->project;
    json_t *settings = NULL;
    json_t *properties = NULL;
    json_t *already_read = NULL;
    return (!json_object_get(root, "made_from") || bal_json_take_text(root, "made_from", &project->seal, error)) &&
           bal_take_techniques(root, project, error) && take_assets(reader, root, error) &&
           bal_take_play(reader, root, error) && bal_take_master(reader, root, error) &&
           bal_take_reference(reader, root, "start_room", "rooms", &project->start_room, error) &&
           bal_json_unpack(root, error, "{s:o, s:o, s:o, s:o}", "machine", &already_read, "play_area", &already_read,
                           "export", &settings, "properties", &properties) &&
           bal_json_within("export", read_settings(settings, bal_project_edit_settings(project), error), error) &&
           read_properties(properties, project, error);
}

static BalProject *read_project(BalProjectReader *reader, json_t *root, GError **error)
{
    const char *machine_name = NULL;
    json_t *area_json = NULL;
    if (!take_format(root, error) ||
        !bal_json_unpack(root, error, "{s:s, s:o *}", "machine", &machine_name, "play_area", &area_json))
        return NULL;

    const BalMachine *machine = bal_machine_find(machine_name, error);
    BalPlayArea area = {0};
    if (!machine || (machine->has_palette && !bal_take_palette(root, &machine, error)) ||
        !bal_json_within("play_area", read_area(area_json, machine, &area, error), error))
        return NULL;

    g_autoptr(BalProject) project = bal_project_new(machine, &area);
    reader->project = project;
    g_hash_table_remove_all(reader->kinds);
    return read_contents(reader, root, error) ? g_steal_pointer(&project) : NULL;
}

static BalProject *read_text(BalProjectReader *reader, GBytes *text, GError **error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    gsize skipped = size >= 3 && memcmp(data, byte_order_mark, 3) == 0 ? 3 : 0;

    json_error_t failure;
    if (!bal_json_check_weight(data, size, error))
        return NULL;
    g_autoptr(json_t) root = json_loadb(size ? data + skipped : "", size - skipped, JSON_REJECT_DUPLICATES, &failure);
    if (!root && !bal_disk_check_merged(text, error))
        return NULL;
    if (!root) {
        g_autofree char *reason = json_error_code(&failure) == json_error_invalid_utf8
                                      ? g_strdup(_("its text is not UTF-8"))
                                      : g_utf8_make_valid(failure.text, -1);
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("line %d, column %d: damaged, or not a Baldosa project: %s"),
                    failure.line, failure.column, reason);
        return NULL;
    }
    return read_project(reader, root, error);
}

BalProject *bal_project_parse(GBytes *text, GError **error)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    BalProjectReader reader = {.kinds = kinds};
    BalProject *project = read_text(&reader, text, error);
    if (!project || project->last_id <= G_MAXINT32 / 2)
        return project;

    /* New ids count up from the highest, and must stay within what a file may hold. */
    bal_value_unref(project);
    g_autoptr(GArray) file_ids = bal_list_file_ids(&reader);
    reader.file_ids = file_ids;
    return read_text(&reader, text, error);
}

BalProject *bal_project_load(const char *path, GError **error)
{
    return bal_project_load_summed(path, NULL, error);
}

BalProject *bal_project_load_summed(const char *path, char **checksum, GError **error)
{
    g_autoptr(GBytes) text = bal_disk_read(path, error);
    if (!text)
        return NULL;
    BalProject *project = bal_project_parse(text, error);
    if (!project)
        bal_prefix_error_with_path(error, path);
    else if (checksum)
        *checksum = bal_disk_checksum(text);
    return project;
}
