/* What Tiled neither draws nor edits, as custom properties that an import reads back. */
#include "bal-tmx-details.h"

#include "bal-project-json.h"
#include "bal-scenery.h"
#include "bal-techniques-json.h"
#include "bal-tmx-writer.h"

#include <stdlib.h>

enum { MAP_INDENT = 2, TILESET_INDENT = 3, INDENT = 4 };

/* Takes `json`, and leaves it out if it is empty. */
static void put_json(const BalTmxWriter *writer, int indent, const char *name, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    if (json_array_size(json) > 0 || json_object_size(json) > 0)
        bal_tmx_put_text(writer, indent, name, text);
    free(text);
    json_decref(json);
}

void bal_tmx_put_project_details(const BalTmxWriter *writer)
{
    const BalProject *project = writer->project;
    if (writer->bounds.x || writer->bounds.y)
        put_json(writer, MAP_INDENT, BAL_TMX_ORIGIN, json_pack("[ii]", writer->bounds.x, writer->bounds.y));

    g_autoptr(BalProject) plain = bal_project_new(project->machine, &project->area);
    gboolean has_colours =
        memcmp(project->property_colours, plain->property_colours, sizeof plain->property_colours) != 0;
    json_t *colours = json_array();
    for (int bit = 0; has_colours && bit < BAL_PROPERTY_COUNT; bit++)
        json_array_append_new(colours, json_integer(project->property_colours[bit]));
    put_json(writer, MAP_INDENT, BAL_TMX_COLOURS, colours);

    json_t *techniques = json_object();
    bal_add_techniques_to_json(project, techniques);
    put_json(writer, MAP_INDENT, BAL_TMX_TECHNIQUES, techniques);
}

void bal_tmx_put_tileset_details(const BalTmxWriter *writer, const BalTileset *tileset)
{
    if (bal_list_length(tileset->brushes) == 0)
        return;
    json_t *brushes = json_array();
    bal_for_each (BalBrush, brush, tileset->brushes)
        json_array_append_new(brushes, bal_brush_to_json(brush));
    bal_tmx_put(writer, "  <properties>");
    put_json(writer, TILESET_INDENT, BAL_TMX_BRUSHES, brushes);
    bal_tmx_put(writer, "  </properties>");
}

void bal_tmx_put_tile_details(const BalTmxWriter *writer, const BalTileset *tileset, const BalTile *tile)
{
    if (tile->pinned)
        bal_tmx_put_flag(writer, INDENT, BAL_TMX_PINNED);
    if (tile->shadow)
        bal_tmx_put_number(writer, INDENT, BAL_TMX_SHADOW, bal_list_index(tileset->tiles, tile->shadow));
}

static json_t *describe_graphic(const BalProject *project, const BalGraphic *graphic)
{
    const BalTileset *tileset = bal_project_find_tileset_of(project, graphic->source);
    return json_pack("[iiii]", tileset ? bal_list_index(project->tilesets, tileset->value.id) : -1,
                     bal_list_index(tileset ? tileset->tiles : project->backdrops, graphic->source), graphic->at.x,
                     graphic->at.y);
}

void bal_tmx_put_room_details(const BalTmxWriter *writer, const BalRoom *room)
{
    if (*room->encoding)
        bal_tmx_put_text(writer, INDENT, BAL_TMX_ENCODING, room->encoding);
    if (room->bank != BAL_NO_BANK)
        bal_tmx_put_number(writer, INDENT, BAL_TMX_BANK, room->bank);
    put_json(writer, INDENT, BAL_TMX_INTENDED, bal_warnings_to_json(room->intended));
    if (room->overrides)
        put_json(writer, INDENT, BAL_TMX_OVERRIDES, bal_cells_to_json(room->overrides));
    json_t *graphics = json_array();
    bal_for_each (BalGraphic, graphic, room->graphics)
        json_array_append_new(graphics, describe_graphic(writer->project, graphic));
    put_json(writer, INDENT, BAL_TMX_GRAPHICS, graphics);
}
