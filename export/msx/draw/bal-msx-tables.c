/* The MSX's data: what bal_load_tiles sends to the VDP, and the pictures that are drawn from there. */
#include "bal-blocks.h"
#include "bal-packed-pictures.h"
#include "bal-region.h"
#include "msx/bal-msx-target.h"

#include <glib/gi18n.h>

enum { PLACE_BYTES = 4 };

static void append_pixels(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    const BalStore *store = bal_plan_get_store(plan, tileset);
    g_byte_array_append(bytes, store->pixels->data, store->pixels->len);
}

static void append_colours(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    const BalStore *store = bal_plan_get_store(plan, tileset);
    g_byte_array_append(bytes, store->colours->data, store->colours->len);
}

static void append_slots(const BalStored *stored, GByteArray *bytes)
{
    for (int i = 0; i < stored->picture->columns * stored->picture->rows; i++)
        g_byte_array_append(bytes, &(guint8){stored->slots[i]}, 1);
}

static void append_names(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    for (int tile = 0; tile < bal_list_length(tileset->tiles); tile++)
        append_slots(bal_store_get(bal_plan_get_store(plan, tileset), tile), bytes);
}

static void append_place(const BalStored *stored, GByteArray *bytes)
{
    const guint8 place[PLACE_BYTES] = {stored->picture->columns, stored->picture->rows,
                                       stored->slots[0] % BAL_MSX_COLUMNS,
                                       BAL_MSX_PAGE_ROWS + stored->slots[0] / BAL_MSX_COLUMNS};
    g_byte_array_append(bytes, place, sizeof place);
}

static void append_runs(const BalPlan *plan, const BalTileset *tileset, GByteArray *bytes)
{
    const BalStore *store = bal_plan_get_store(plan, tileset);
    for (int i = 0, count = bal_list_length(tileset->tiles); i < (int)store->pictures->len; i += count, count = 1) {
        append_place(bal_store_get(store, i), bytes);
        g_byte_array_append(bytes, &(guint8){count}, 1);
    }
    g_byte_array_append(bytes, &(guint8){0}, 1);
}

const BalTileTable bal_msx_pattern_tables[] = {
    {"bal_tiles", "The VDP's patterns.", append_pixels, BAL_PART_TILES},
    {"bal_tile_attributes", "The VDP's colours for them.", append_colours, BAL_PART_TILES},
};

const BalTileTable bal_msx_page_tables[] = {
    {"bal_tiles", "The lines of each tile, and then of the rooms' other pictures.", append_pixels, BAL_PART_TILES},
    {"bal_tile_places", "Runs of those: columns, rows, the column and row in video memory, and a count. 0 ends them.",
     append_runs, BAL_PART_TILES},
};

static void add_notes(BalPlan *plan, const BalStore *store)
{
    const char *name = store->tileset->name;
    if (store->mixed_group >= 0)
        bal_add_note(plan->notes,
                     _("In the tileset “%s”, the eight tiles from %d on have more than one pair of colours, so the "
                       "patterns are grouped by colour and a table gives each tile’s."),
                     name, store->mixed_group * BAL_GROUP_SIZE);
    else if (!store->keeps_numbers && plan->project->area.tile_size == BAL_CHAR_SIZE)
        bal_add_note(plan->notes,
                     _("In the tileset “%s”, alike tiles share a pattern to make room for the rooms’ other "
                       "pictures, and a table gives each tile’s."),
                     name);
    if (store->shows_when_cleared)
        bal_add_note(plan->notes,
                     _("Pattern 0 of the tileset “%s” is not black, and a cleared screen shows it wherever a room "
                       "draws nothing."),
                     name);
}

static void add_address(const BalPlan *plan, BalUnit *unit, const char *table, guint tileset)
{
    g_autofree char *label = plan->stores->len > 1 ? g_strdup_printf("%s_%u", table, tileset) : g_strdup(table);
    bal_unit_word(unit, label, 0);
}

/* Tells the loader which kinds of table it meets. */
static gboolean note_if_packed(BalPlan *plan, const BalStore *store, int table)
{
    g_autoptr(GByteArray) packed = bal_msx_pack_table(plan, store->tileset, table);
    bal_symbols_set(plan->symbols, packed ? "BAL_PACKS_TABLES" : "BAL_HAS_PLAIN_TABLES", TRUE);
    return packed != NULL;
}

static void add_pattern_sets(BalPlan *plan, BalUnit *tiles)
{
    static const BalTileTable names = {"bal_tile_patterns", "Each tile's patterns, by rows.", append_names,
                                       BAL_PART_TILES};
    gboolean has_names = FALSE;
    for (guint i = 0; i < plan->stores->len; i++) {
        const BalStore *store = plan->stores->pdata[i];
        has_names |= !store->keeps_numbers;
        add_notes(plan, store);
    }
    bal_symbols_set(plan->symbols, "BAL_HAS_NAME_TABLE", has_names);
    if (has_names)
        bal_plan_add_tile_table(plan, tiles, &names);

    tiles->part = BAL_PART_TABLES;
    bal_unit_comment(tiles,
                     "For each tileset: the address and size (0 if packed) of its patterns, and of their colours%s.",
                     has_names ? "; and its tiles' patterns" : "");
    bal_plan_define(plan, tiles, "BAL_VIDEO_SET_BYTES", 2 * (4 + has_names));
    bal_unit_label(tiles, "bal_video_sets");
    bal_unit_name_members(
        tiles,
        (const BalSpan[]){
            {"patterns", 2}, {"pattern_bytes", 2}, {"colours", 2}, {"colour_bytes", 2}, {"names", 2 * has_names}, {0}});
    for (guint i = 0; i < plan->stores->len; i++) {
        const BalStore *store = plan->stores->pdata[i];
        add_address(plan, tiles, "bal_tiles", i);
        bal_unit_word(tiles, NULL, note_if_packed(plan, store, 0) ? 0 : (int)store->pixels->len);
        add_address(plan, tiles, "bal_tile_attributes", i);
        bal_unit_word(tiles, NULL, note_if_packed(plan, store, 1) ? 0 : (int)store->colours->len);
        if (has_names)
            add_address(plan, tiles, names.label, i);
    }
}

static void add_page_sets(BalPlan *plan, BalUnit *tiles)
{
    guint8 palette[BAL_MSX_PALETTE_BYTES];
    bal_msx_encode_palette(plan->project->machine, palette);
    bal_symbols_set(plan->symbols, "BAL_HAS_NAME_TABLE", FALSE);
    tiles->part = BAL_PART_TABLES;
    bal_unit_comment(tiles, "Each colour as 0RRR0BBB and 00000GGG.");
    bal_unit_label(tiles, "bal_palette");
    bal_unit_bytes(tiles, palette, sizeof palette, BAL_BYTES_PER_LINE);

    bal_unit_comment(tiles, "For each tileset: its pixels, and their places or 0 if they are packed.");
    bal_plan_define(plan, tiles, "BAL_VIDEO_SET_BYTES", 4);
    bal_unit_label(tiles, "bal_video_sets");
    for (guint i = 0; i < plan->stores->len; i++) {
        add_address(plan, tiles, "bal_tiles", i);
        if (note_if_packed(plan, plan->stores->pdata[i], 0))
            bal_unit_word(tiles, NULL, 0);
        else
            add_address(plan, tiles, "bal_tile_places", i);
    }
}

void bal_msx_add_video_sets(BalPlan *plan, BalUnit *tiles)
{
    bal_symbols_set(plan->symbols, "BAL_PACKS_TABLES", FALSE);
    bal_symbols_set(plan->symbols, "BAL_HAS_PLAIN_TABLES", FALSE);
    (bal_msx_has_pages(plan) ? add_page_sets : add_pattern_sets)(plan, tiles);
}

static GByteArray *encode_picture(const BalPlan *plan, const BalTileset *tileset, const BalPicture *picture)
{
    const BalStored *stored = bal_store_find(bal_plan_get_store(plan, tileset), picture);
    GByteArray *bytes = g_byte_array_new();
    if (bal_msx_has_pages(plan)) {
        append_place(stored, bytes);
    } else {
        g_byte_array_append(bytes, (const guint8[]){picture->columns, picture->rows}, 2);
        append_slots(stored, bytes);
    }
    return bytes;
}

void bal_msx_add_picture(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture)
{
    g_autoptr(GByteArray) bytes = encode_picture(plan, tileset, picture);
    bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
}

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    GHashTable *labels;
    int most_bytes, most_tstates; /* of those that are packed */
} Backgrounds;

/* Returns the label of a room's background, which is added unless it is there already; NULL where none shows. */
static const char *add_background(Backgrounds *all, const BalRoom *room)
{
    BalPlan *plan = all->plan;
    const BalTileset *tileset = bal_project_get_tileset(plan->project, room);
    g_autoptr(BalPicture) picture = bal_room_get_shown_background(plan->project, room);
    if (!picture)
        return NULL;
    g_autoptr(GBytes) bytes = bal_plan_encode_picture(plan, tileset, picture);
    char *label = g_hash_table_lookup(all->labels, bytes);
    if (label)
        return label;
    label = g_strdup_printf("bal_background_%u", g_hash_table_size(all->labels));
    g_hash_table_insert(all->labels, g_bytes_ref(bytes), label);

    gboolean is_plain = room->background.kind == BAL_BACKGROUND_PLAIN;
    BalPictureOwner owner = bal_plan_find_picture_owner(plan, is_plain ? BAL_NO_ID : room->background.source);
    g_autoptr(BalBands) bands =
        owner.stays_unpacked ? NULL : bal_plan_cut_bands(plan, tileset, picture, bal_plan_encode_picture, 1);
    all->unit->asset = owner.asset;
    bal_unit_label(all->unit, "%s", label);
    if (bands) {
        g_autofree char *block = g_strconcat(label, "_block", NULL);
        bal_unit_numbers(all->unit, (const int[]){0}, 1, FALSE, 1);
        bal_plan_add_block(plan, all->unit, block, g_bytes_get_data(bytes, NULL), bands->most_bytes, NULL);
        all->most_bytes = MAX(all->most_bytes, bands->most_bytes);
        all->most_tstates = MAX(all->most_tstates, bands->tstates);
    } else {
        bal_msx_add_picture(plan, all->unit, tileset, picture);
    }
    all->unit->asset = BAL_NO_ID;
    return label;
}

void bal_msx_add_backgrounds(BalPlan *plan, BalUnit *world)
{
    const BalProject *project = plan->project;
    int count = bal_project_count_rooms(project);
    g_autoptr(GHashTable) labels = bal_names_by_bytes_new();
    g_autofree const char **index = g_new(const char *, count);
    Backgrounds all = {plan, world, .labels = labels};
    gboolean leaves_screen = FALSE;
    gboolean alike = TRUE;
    for (int number = 0; number < count; number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        index[number] = add_background(&all, room);
        leaves_screen |=
            !index[number] && (plan->has_changes || bal_layout_has_empty_cells(bal_project_get_layout(project, room)));
        alike &= index[number] == index[0];
    }
    bal_plan_use_bands(plan, all.most_bytes, all.most_tstates, TRUE);
    bal_symbols_set(plan->symbols, "BAL_PACKS_BACKGROUNDS", all.most_bytes > 0);
    bal_symbols_set(plan->symbols, "BAL_BACKGROUND_COUNT", alike ? (int)g_hash_table_size(labels) : count);
    bal_symbols_set(plan->symbols, "BAL_HAS_NO_BACKGROUND", leaves_screen);
    if (alike)
        return;
    bal_unit_comment(world, "Each room's background, or 0 where none shows.");
    bal_unit_label(world, "bal_room_backgrounds");
    for (int number = 0; number < count; number++)
        bal_unit_word(world, index[number], 0);
}
