/* The MSX's tiles where everything is packed: blocks that bal_load_tiles unpacks straight to video memory. */
#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "msx/bal-msx-target.h"

#include <string.h>

enum { TABLE_COUNT = 2, LINE_BYTES = 128, CELL_LINE_BYTES = 4 };

static void append_block(BalPlan *plan, const guint8 *bytes, int size, GByteArray *packed)
{
    GBytes *stream = bal_plan_pack_block(plan, bytes, size, BAL_ZX0_FORMAT_2);
    g_byte_array_append(packed, g_bytes_get_data(stream, NULL), g_bytes_get_size(stream));
}

/* The hidden pages as far as their last picture, in blocks of 16 KB. Each follows its number, and 0 ends them. */
static void append_pages(BalPlan *plan, const BalStore *store, GByteArray *packed)
{
    int page_bytes = plan->target->page_bytes;
    g_autofree guint8 *pages = g_malloc0_n(BAL_MSX_PAGES, page_bytes);
    int end = 0;
    for (guint i = 0; i < store->pictures->len; i++) {
        const BalStored *stored = bal_store_get(store, (int)i);
        int width = stored->picture->columns * CELL_LINE_BYTES;
        int corner = page_bytes + stored->slots[0] / BAL_MSX_COLUMNS * BAL_CHAR_SIZE * LINE_BYTES +
                     stored->slots[0] % BAL_MSX_COLUMNS * CELL_LINE_BYTES;
        for (int line = 0; line < stored->picture->rows * BAL_CHAR_SIZE; line++) {
            memcpy(&pages[corner + line * LINE_BYTES], &stored->picture->bytes[line * width], width);
            end = MAX(end, corner + line * LINE_BYTES + width);
        }
    }
    for (int at = page_bytes; at < end; at += BAL_MSX_PART_BYTES) {
        g_byte_array_append(packed, &(guint8){at / BAL_MSX_PART_BYTES}, 1);
        append_block(plan, pages + at, MIN(end - at, BAL_MSX_PART_BYTES), packed);
    }
    g_byte_array_append(packed, &(guint8){0}, 1);
}

static GByteArray *gather(const BalPlan *plan, const BalTileset *tileset, int table)
{
    GByteArray *bytes = g_byte_array_new();
    plan->target->tile_tables[table].append(plan, tileset, bytes);
    return bytes;
}

GByteArray *bal_msx_pack_table(BalPlan *plan, const BalTileset *tileset, int table)
{
    if (!plan->work.packs_tiles || tileset->stays_unpacked)
        return NULL;
    g_autoptr(GByteArray) plain = gather(plan, tileset, bal_msx_has_pages(plan) ? 0 : table);
    g_autoptr(GByteArray) packed = g_byte_array_new();
    if (bal_msx_has_pages(plan))
        append_pages(plan, bal_plan_get_store(plan, tileset), packed);
    else
        append_block(plan, plain->data, (int)plain->len, packed);
    return packed->len < plain->len ? g_steal_pointer(&packed) : NULL;
}

void bal_msx_add_packed_tiles(BalPlan *plan, BalUnit *unit)
{
    const BalList *tilesets = plan->project->tilesets;
    for (int number = 0; number < bal_list_length(tilesets); number++) {
        const BalTileset *tileset = bal_list_at(BalTileset, tilesets, number);
        unit->asset = tileset->value.id;
        bal_unit_comment(unit, "Tileset %d: %s", number, tileset->name);
        for (int table = 0; table < TABLE_COUNT; table++) {
            const BalTileTable *form = &plan->target->tile_tables[table];
            g_autoptr(GByteArray) packed = bal_msx_pack_table(plan, tileset, table);
            g_autoptr(GByteArray) bytes = packed ? g_byte_array_ref(packed) : gather(plan, tileset, table);
            /* Packed pages need no table of places. */
            gboolean is_needless = packed && table > 0 && bal_msx_has_pages(plan);
            if (!is_needless)
                bal_unit_comment(unit, "%s%s", form->comment, packed ? " They are packed." : "");
            bal_unit_label(unit, bal_list_length(tilesets) > 1 ? "%s_%d" : "%s", form->label, number);
            if (!is_needless)
                bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
        }
    }
    unit->asset = BAL_NO_ID;
}

int bal_msx_count_unpacker_bytes(BalPlan *plan)
{
    return bal_symbols_get(plan->symbols, "BAL_PACKS_TABLES")
               ? 0
               : bal_routine_expand(&bal_z80_msx_unpack, plan->symbols, "", NULL);
}
