/* The Spectrum's tiles where everything is packed. Each tileset is a block, of its pixels and then its attributes. */
#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "zx/bal-zx-target.h"

static int count_pixel_bytes(const BalTileset *tileset)
{
    return bal_list_length(tileset->tiles) * bal_picture_pixel_bytes(bal_list_at(BalTile, tileset->tiles, 0)->picture);
}

static GByteArray *gather(const BalTileset *tileset)
{
    GByteArray *bytes = g_byte_array_new();
    bal_for_each (BalTile, tile, tileset->tiles)
        g_byte_array_append(bytes, tile->picture->bytes, bal_picture_pixel_bytes(tile->picture));
    bal_for_each (BalTile, tile, tileset->tiles)
        g_byte_array_append(bytes, tile->picture->bytes + bal_picture_pixel_bytes(tile->picture),
                            bal_picture_colour_bytes(tile->picture));
    return bytes;
}

/* Only a project of several tilesets numbers their labels. */
static char *name_table(const BalPlan *plan, const char *label, int number)
{
    return bal_list_length(plan->project->tilesets) > 1 ? g_strdup_printf("%s_%d", label, number) : g_strdup(label);
}

void bal_zx_add_packed_tiles(BalPlan *plan, BalUnit *unit)
{
    for (int number = 0; number < bal_list_length(plan->project->tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, plan->project->tilesets, number);
        g_autoptr(GByteArray) bytes = gather(tileset);
        unit->asset = tileset->value.id;
        bal_unit_comment(unit, "Tileset %d: %s", number, tileset->name);
        if (tileset->stays_unpacked) {
            g_autofree char *pixels = name_table(plan, "bal_tiles", number);
            g_autofree char *attributes = name_table(plan, "bal_tile_attributes", number);
            int split = count_pixel_bytes(tileset);
            bal_unit_label(unit, "%s", pixels);
            bal_unit_bytes(unit, bytes->data, split, BAL_BYTES_PER_LINE);
            bal_unit_label(unit, "%s", attributes);
            bal_unit_bytes(unit, bytes->data + split, bytes->len - split, BAL_BYTES_PER_LINE);
        } else {
            g_autofree char *label = g_strdup_printf("bal_packed_tiles_%d", number);
            bal_plan_add_block(plan, unit, label, bytes->data, (int)bytes->len, NULL);
            plan->work.holds_tiles = TRUE;
        }
    }
    unit->asset = BAL_NO_ID;
}

static void add_index(const BalPlan *plan, BalUnit *tiles)
{
    bal_unit_comment(tiles, "Each tileset's block, or 0.");
    bal_unit_label(tiles, "bal_packed_tilesets");
    for (int number = 0; number < bal_list_length(plan->project->tilesets); number++) {
        g_autofree char *label = g_strdup_printf("bal_packed_tiles_%d", number);
        bal_unit_word(tiles, bal_list_at(BalTileset, plan->project->tilesets, number)->stays_unpacked ? NULL : label,
                      0);
    }
}

void bal_zx_add_tile_unpacking(BalPlan *plan, BalUnit *tiles, BalUnit *draw)
{
    const BalList *tilesets = plan->project->tilesets;
    int start = plan->drawing_scratch;
    int most_bytes = 0;
    int most_tstates = 0;
    for (int number = 0; number < bal_list_length(tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, tilesets, number);
        if (tileset->stays_unpacked)
            continue;
        g_autoptr(GByteArray) bytes = gather(tileset);
        g_autofree char *pixels = name_table(plan, "bal_tiles", number);
        g_autofree char *attributes = name_table(plan, "bal_tile_attributes", number);
        bal_plan_move_to_work(plan, pixels, start);
        bal_plan_move_to_work(plan, attributes, start + count_pixel_bytes(tileset));
        most_bytes = MAX(most_bytes, (int)bytes->len);
        most_tstates = MAX(most_tstates, bal_plan_weigh_block(plan, bytes->data, (int)bytes->len).tstates);
    }
    bal_plan_use_work(plan, start + most_bytes, most_tstates);
    if (bal_list_length(tilesets) > 1)
        add_index(plan, tiles);
    bal_unit_rename(draw, "bal_unpack_room", "bal_unpack_to_draw");
    bal_symbols_set(plan->symbols, "BAL_TILES_AT", start);
    bal_unit_routine(draw, &bal_z80_zx_unpack_tiles, plan->symbols);
}
