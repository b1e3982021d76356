/* tiles.asm: each table holds every tileset, one after another. */
#include "bal-labels.h"
#include "bal-plan-private.h"
#include "bal-tile-edits.h"

enum { TABLE_COUNT = 3 };

static void append_pixels(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    bal_for_each (BalTile, tile, tileset->tiles) {
        if (plan->cells)
            bal_shared_cells_append_tile(plan->cells, tile, bytes);
        else
            g_byte_array_append(bytes, tile->picture->bytes, bal_picture_pixel_bytes(tile->picture));
    }
}

static void append_attributes(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalPicture *picture = bal_tileset_get_tile(tileset, number)->picture;
        g_byte_array_append(bytes, picture->bytes + bal_picture_pixel_bytes(picture),
                            bal_picture_colour_bytes(picture));
    }
}

static void append_properties(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    bal_for_each (BalTile, tile, tileset->tiles)
        g_byte_array_append(bytes, &tile->properties, 1);
}

static const BalTileTable whole_tiles[] = {
    {"bal_tiles", "Each tile's lines of pixels, from the top.", append_pixels, BAL_PART_TILES},
    {"bal_tile_attributes", "Each tile's attributes, by rows.", append_attributes, BAL_PART_TILES},
};
static const BalTileTable properties = {"bal_tile_properties", "Each tile's property bits.", append_properties,
                                        BAL_PART_TABLES};

/* The test that they serve adds one to a cell and to the threshold, which turns 255 into 0. */
static void add_thresholds(const BalPlan *plan, BalUnit *unit, const char *word, int bit)
{
    const BalList *tilesets = plan->project->tilesets;
    if (plan->empty != G_MAXUINT8 || plan->places_every_tile)
        return;
    for (int number = 0; number < bal_list_length(tilesets); number++) {
        int first = bal_tileset_find_threshold(bal_list_at(BalTileset, tilesets, number), bit);
        g_autofree char *name = bal_list_length(tilesets) > 1 ? g_strdup_printf("BAL_FROM_%s_%d", word, number)
                                                              : g_strconcat("BAL_FROM_", word, NULL);
        if (first >= 0 && first < G_MAXUINT8)
            bal_unit_constant(unit, name, first);
    }
}

static void add_property_names(const BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    g_autoptr(BalLabels) taken = bal_labels_new();
    bal_unit_comment(unit, "Each property as a mask, and as the number of its bit.");
    bal_unit_comment(unit,
                     "FROM is given where just the tiles from that number on have it, unless tile 255 is placed.");
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        const char *word = bal_labels_claim(taken, project->property_names[bit], bit);
        g_autofree char *mask = g_strconcat("BAL_PROPERTY_", word, NULL);
        g_autofree char *number = g_strconcat("BAL_BIT_", word, NULL);
        bal_unit_constant(unit, mask, 1 << bit);
        bal_unit_constant(unit, number, bit);
        add_thresholds(plan, unit, word, bit);
    }
}

void bal_plan_add_tile_table(const BalPlan *plan, BalUnit *unit, const BalTileTable *table)
{
    const BalList *tilesets = plan->project->tilesets;
    gboolean numbers_cells = plan->cells && table->append == append_pixels;
    unit->part = table->part;
    bal_unit_comment(unit, "%s", numbers_cells ? "The numbers of each tile's cells, by rows." : table->comment);
    bal_unit_label(unit, "%s", table->label);
    for (int number = 0; number < bal_list_length(tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, tilesets, number);
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        table->append(plan, tileset, bytes);
        if (bal_list_length(tilesets) > 1) {
            bal_unit_comment(unit, "Tileset %d: %s", number, tileset->name);
            bal_unit_label(unit, "%s_%d", table->label, number);
        }
        unit->asset = tileset->value.id;
        bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
    }
    unit->asset = BAL_NO_ID;
}

static void add_tileset_index(int count, const BalTileTable *const *tables, BalUnit *unit)
{
    unit->part = BAL_PART_TABLES;
    bal_unit_comment(unit, "Each tileset's pixels, attributes and properties.");
    bal_unit_label(unit, "bal_tilesets");
    for (int number = 0; number < count; number++)
        for (int table = 0; table < TABLE_COUNT; table++) {
            g_autofree char *label = g_strdup_printf("%s_%d", tables[table]->label, number);
            bal_unit_word(unit, label, 0);
        }
}

/* Cells are numbered as they are first met, so each tileset answers for the stretch that it adds. */
static void add_shared_cells(const BalPlan *plan, BalUnit *unit)
{
    bal_unit_comment(unit, "The lines of each character cell that tiles are made of.");
    bal_unit_label(unit, "bal_cells");
    gsize from = 0;
    bal_for_each (BalTileset, tileset, plan->project->tilesets) {
        g_autoptr(GByteArray) numbers = g_byte_array_new();
        append_pixels(plan, tileset, numbers);
        gsize to = from;
        for (guint i = 0; i < numbers->len; i++)
            to = MAX(to, (gsize)(numbers->data[i] + 1) * BAL_CHAR_SIZE);
        unit->asset = tileset->value.id;
        if (to > from)
            bal_unit_bytes(unit, plan->cells->pixels->data + from, to - from, BAL_CHAR_SIZE);
        from = to;
    }
    unit->asset = BAL_NO_ID;
}

BalUnit *bal_plan_add_tiles(BalPlan *plan)
{
    const BalList *tilesets = plan->project->tilesets;
    BalUnit *unit = bal_plan_add_unit(plan, "tiles", BAL_PART_TILES);

    bal_unit_comment(unit, "The tiles. Their side is given in pixels and in character cells.");
    bal_unit_constant(unit, "BAL_TILE_SIZE", plan->project->area.tile_size);
    bal_plan_define(plan, unit, "BAL_TILE_CHARS", plan->project->area.tile_size / BAL_CHAR_SIZE);
    bal_plan_define(plan, unit, "BAL_TILESET_COUNT", bal_list_length(tilesets));
    add_property_names(plan, unit);
    bal_plan_name_tiles(plan, unit);
    if (plan->cells)
        add_shared_cells(plan, unit);
    const BalTileTable *pictures = plan->target->tile_tables ? plan->target->tile_tables : whole_tiles;
    const BalTileTable *const tables[TABLE_COUNT] = {&pictures[0], &pictures[1], &properties};
    gboolean packs = plan->work.packs_tiles && plan->target->add_packed_tiles;
    if (packs)
        plan->target->add_packed_tiles(plan, unit);
    for (int table = packs ? TABLE_COUNT - 1 : 0; table < TABLE_COUNT; table++)
        bal_plan_add_tile_table(plan, unit, tables[table]);
    if (bal_list_length(tilesets) > 1)
        add_tileset_index(bal_list_length(tilesets), tables, unit);
    if (plan->target->add_video_sets)
        plan->target->add_video_sets(plan, unit);
    return unit;
}

int bal_plan_find_tile(const BalPlan *plan, BalId tile)
{
    const BalList *tilesets = plan->project->tilesets;
    int before = 0;
    bal_for_each (BalTileset, tileset, tilesets) {
        int index = bal_list_index(tileset->tiles, tile);
        if (index >= 0)
            return before + index;
        before += bal_list_length(tileset->tiles);
    }
    return -1;
}
