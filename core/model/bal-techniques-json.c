#include "bal-techniques-json.h"

#include "bal-error.h"
#include "bal-project-json.h"
#include "bal-region.h"
#include "bal-scenery.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const stages[] = {"screen", "colours-last", "buffer", "shadow-screen", NULL};
static const char *const scrollings[] = {"none", "rows", "columns", NULL};
static const char *const exit_counts[] = {"four", "two", "none", NULL};

static const BalJsonMember technique_members[] = {
    {"shadows", offsetof(BalTechniques, casts_shadows), .kind = BAL_JSON_FLAG},
    {"share_cells", offsetof(BalTechniques, shares_cells), .kind = BAL_JSON_FLAG},
    {"stage", offsetof(BalTechniques, stage), BAL_JSON_CHOICE, .words = stages},
    {"fade", offsetof(BalTechniques, fades), .kind = BAL_JSON_FLAG},
    {"slide", offsetof(BalTechniques, slides), .kind = BAL_JSON_FLAG},
    {"scrolling", offsetof(BalTechniques, scrolling), BAL_JSON_CHOICE, .words = scrollings},
    {"records", offsetof(BalTechniques, in_records), .kind = BAL_JSON_FLAG},
    {"exits", offsetof(BalTechniques, exits), BAL_JSON_CHOICE, .words = exit_counts},
    {"titles", offsetof(BalTechniques, with_titles), .kind = BAL_JSON_FLAG},
    {"addresses", offsetof(BalTechniques, with_addresses), .kind = BAL_JSON_FLAG},
    {"places", offsetof(BalTechniques, with_places), .kind = BAL_JSON_FLAG},
    {0},
};

static const BalJsonMember graphic_members[] = {
    {"column", offsetof(BalGraphic, at.x), .least = -BAL_MAX_GRAPHIC_PLACE, .most = BAL_MAX_GRAPHIC_PLACE},
    {"row", offsetof(BalGraphic, at.y), .least = -BAL_MAX_GRAPHIC_PLACE, .most = BAL_MAX_GRAPHIC_PLACE},
    {0},
};

static gboolean read_bank(json_t *json, const BalMachine *machine, int *bank, GError **error)
{
    json_int_t number = json_is_integer(json) ? json_integer_value(json) : -1;
    if (number < 0 || number >= BAL_BANK_COUNT || !(machine->banks >> number & 1))
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a bank that rooms can go to on the %s"), machine->title);
    *bank = (int)number;
    return TRUE;
}

static gboolean read_techniques(json_t *json, BalProject *project, GError **error)
{
    BalTechniques *techniques = &project->techniques;
    json_t *banks = NULL;
    if (!bal_json_take_members(json, technique_members, techniques, error) ||
        !bal_json_unpack(json, error, "{s:o}", "banks", &banks))
        return FALSE;
    if (techniques->stage == BAL_STAGE_SHADOW_SCREEN && !project->machine->banks)
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no shadow screen"), project->machine->title);
    if (!(project->machine->stages >> techniques->stage & 1))
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no stage “%s”"), project->machine->title,
                        stages[techniques->stage]);
    if ((techniques->fades || techniques->slides) && !project->machine->has_transitions)
        return bal_fail(error, BAL_ERROR_INVALID, _("the %s has no fade and no slide"), project->machine->title);
    if (!json_is_array(banks))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is missing or not a list"), "banks");

    techniques->banks = 0;
    for (gsize i = 0; i < json_array_size(banks); i++) {
        int bank = 0;
        if (!read_bank(json_array_get(banks, i), project->machine, &bank, error)) {
            g_prefix_error(error, "banks[%d]: ", (int)i);
            return FALSE;
        }
        techniques->banks |= 1 << bank;
    }
    return TRUE;
}

gboolean bal_take_techniques(json_t *root, BalProject *project, GError **error)
{
    g_autoptr(json_t) json = json_incref(json_object_get(root, "techniques"));
    json_object_del(root, "techniques");
    return !json || bal_json_within("techniques", read_techniques(json, project, error), error);
}

void bal_add_techniques_to_json(const BalProject *project, json_t *root)
{
    BalTechniques plainest = bal_techniques_default(project->machine);
    if (memcmp(&project->techniques, &plainest, sizeof plainest) == 0)
        return;
    json_t *json = bal_json_add_members(json_object(), technique_members, &project->techniques);
    json_t *banks = json_array();
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        if (project->techniques.banks >> bank & 1)
            json_array_append_new(banks, json_integer(bank));
    json_object_set_new(json, "banks", banks);
    json_object_set_new(root, "techniques", json);
}

static gpointer read_graphic(BalReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalGraphic) graphic = bal_graphic_new(id, BAL_NO_ID, (BalPoint){0, 0});
    if (!bal_take_id(json, "source", &graphic->source, error) ||
        (!bal_check_reference(reader, "source", graphic->source, "tiles", NULL) &&
         !bal_check_reference(reader, "source", graphic->source, "backdrops", error)) ||
        !bal_json_take_members(json, graphic_members, graphic, error) || !bal_json_check_empty(json, error))
        return NULL;
    return g_steal_pointer(&graphic);
}

static gboolean take_overrides(const BalPlayArea *area, json_t *json, BalRoom *room, GError **error)
{
    json_t *rows = json_object_get(json, "overrides");
    if (!rows)
        return TRUE;
    g_autoptr(BalLayout) overrides = bal_layout_new(BAL_NO_ID, area->width, area->height);
    if (!bal_json_within("overrides", bal_cells_from_json(rows, overrides, error), error))
        return FALSE;
    if (bal_layout_get_bounds(overrides).width > 0)
        room->overrides = g_steal_pointer(&overrides);
    return json_object_del(json, "overrides") == 0;
}

gboolean bal_take_scenery(BalReader *reader, json_t *json, BalRoom *room, GError **error)
{
    json_t *bank = json_object_get(json, "bank");
    if (bank && !bal_json_within("bank", read_bank(bank, reader->project->machine, &room->bank, error), error))
        return FALSE;
    json_object_del(json, "bank");
    return bal_take_list(reader, json, "graphics", 0, BAL_MAX_GRAPHICS, read_graphic, &room->graphics, error) &&
           take_overrides(&reader->project->area, json, room, error);
}

static json_t *graphic_to_json(gconstpointer item)
{
    const BalGraphic *graphic = item;
    json_t *json = json_pack("{s:I, s:I}", "id", (json_int_t)graphic->value.id, "source", (json_int_t)graphic->source);
    return bal_json_add_members(json, graphic_members, graphic);
}

json_t *bal_add_scenery_to_json(const BalRoom *room, json_t *json)
{
    if (room->bank != BAL_NO_BANK)
        json_object_set_new(json, "bank", json_integer(room->bank));
    if (bal_list_length(room->graphics) > 0)
        json_object_set_new(json, "graphics", bal_list_to_json(room->graphics, graphic_to_json));
    if (room->overrides)
        json_object_set_new(json, "overrides", bal_cells_to_json(room->overrides));
    return json;
}

gboolean bal_tileset_check_shadows(const BalTileset *tileset, GError **error)
{
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        BalId shadow = bal_tileset_get_tile(tileset, number)->shadow;
        if (shadow != BAL_NO_ID && !bal_list_find(tileset->tiles, shadow))
            return bal_fail(error, BAL_ERROR_INVALID, _("tiles[%d]: “shadow” is %u, which is no tile of this tileset"),
                            number, shadow);
    }
    return TRUE;
}
