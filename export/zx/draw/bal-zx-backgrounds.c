/* The Spectrum's backgrounds. While all are plain, a room's is its attribute. Once one is a picture they all are. */
#include "bal-export-z80.h"
#include "bal-packed-pictures.h"
#include "bal-render.h"
#include "zx/bal-zx-target.h"
#include "zx/bal-zx-video.h"

#include <string.h>

enum { NO_ATTRIBUTE = 255, MOST_IN_A_BYTE = 256 };
enum { ENTRY_BYTES = 6, IS_PACKED = 0x80, GOES_ON_BELOW = 0x40 };

static gboolean has_kind(const BalProject *project, BalBackgroundKind kind)
{
    bal_for_each (BalRoom, room, project->rooms)
        if (room->background.kind == kind)
            return TRUE;
    return FALSE;
}

static gboolean has_pictures(const BalProject *project)
{
    return has_kind(project, BAL_BACKGROUND_TILE) || has_kind(project, BAL_BACKGROUND_PICTURE);
}

const BalRoutine *bal_zx_get_background_routine(const BalPlan *plan)
{
    if (!plan->shows_background)
        return NULL;
    return has_pictures(plan->project) ? &bal_z80_zx_draw_picture : &bal_z80_zx_draw_plain;
}

/* Returns 1 where all rooms are alike, and else more. */
static int add_attributes(const BalProject *project, BalUnit *world)
{
    int count = bal_project_count_rooms(project);
    g_autofree int *attributes = g_malloc0_n((guint)count, sizeof(int));
    gboolean alike = TRUE;
    for (int number = 0; number < count; number++) {
        const BalBackground *background = &bal_project_get_room(project, number)->background;
        attributes[number] = background->kind == BAL_BACKGROUND_NONE
                                 ? NO_ATTRIBUTE
                                 : bal_zx_attribute(background->ink, background->paper);
        alike &= attributes[number] == attributes[0];
    }
    if (alike) {
        bal_unit_comment(world, "Every room has this plain background.");
        bal_unit_constant(world, "BAL_BACKGROUND_ATTRIBUTE", attributes[0]);
        return 1;
    }
    bal_unit_comment(world, "The attribute of each room's plain background; 255 is none.");
    bal_unit_label(world, "bal_room_backgrounds");
    bal_unit_numbers(world, attributes, count, FALSE, BAL_BYTES_PER_LINE);
    return count;
}

typedef struct {
    const char *label;
    int offset;
} Address;

typedef struct {
    BalBackground background;
    guint8 size[2]; /* columns, and rows with the two flags; 0 for none */
    Address pixels, attributes;
} Entry;

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    GArray *entries;
    GHashTable *plain, *packed; /* the label of each run of bytes that is in the unit already */
    int most_bytes, most_tstates;
    gboolean has_bands;
} Pictures;

static Address store_once(Pictures *pictures, const guint8 *bytes, int size)
{
    return (Address){bal_unit_bytes_once(pictures->unit, pictures->plain, "bal_background_bytes_%u", bytes, size), 0};
}

static GBytes *encode_band(const BalPlan *plan, const BalTileset *tileset, const BalPicture *band)
{
    return g_bytes_new(band->bytes, bal_picture_pixel_bytes(band) + bal_picture_colour_bytes(band));
}

/* A picture of one band repeats by itself. Several have an entry each time that they come, down the play area. */
static void store_bands(Pictures *pictures, Entry entry, const BalBands *bands)
{
    BalPlan *plan = pictures->plan;
    int count = (int)bands->blocks->len;
    int rows_left = count > 1 ? bal_play_area_get_rect(&plan->project->area).height : entry.size[1];
    int repeats = (rows_left + entry.size[1] - 1) / entry.size[1];
    for (int i = 0; rows_left > 0; i++) {
        GBytes *band = bands->blocks->pdata[i % count];
        int cells = (int)g_bytes_get_size(band) / (BAL_CHAR_SIZE + 1);
        rows_left -= cells / entry.size[0];
        entry.size[1] = cells / entry.size[0] | IS_PACKED | (rows_left > 0 ? GOES_ON_BELOW : 0);
        entry.pixels.label = bal_plan_add_band(plan, pictures->unit, pictures->packed, "bal_background_block_%u", band);
        entry.attributes = (Address){"bal_scratch", bal_plan_locate_bands(plan) + cells * BAL_CHAR_SIZE};
        g_array_append_val(pictures->entries, entry);
    }
    pictures->has_bands |= count > 1;
    pictures->most_bytes = MAX(pictures->most_bytes, bands->most_bytes);
    pictures->most_tstates = MAX(pictures->most_tstates, bands->tstates * repeats);
}

static void store_background(Pictures *pictures, const BalBackground *background)
{
    BalPlan *plan = pictures->plan;
    Entry entry = {.background = *background};
    g_autoptr(BalPicture) whole = bal_background_get_picture(plan->project, background);
    if (!whole) {
        g_array_append_val(pictures->entries, entry);
        return;
    }

    BalRect area = bal_play_area_get_rect(&plan->project->area);
    entry.size[0] = MIN(whole->columns, area.width);
    entry.size[1] = MIN(whole->rows, area.height);
    g_autoptr(BalPicture) shown = bal_picture_crop(whole, (BalRect){0, 0, entry.size[0], entry.size[1]});
    int pixel_bytes = bal_picture_pixel_bytes(shown);
    int colour_bytes = bal_picture_colour_bytes(shown);
    BalPictureOwner owner =
        bal_plan_find_picture_owner(plan, background->kind == BAL_BACKGROUND_PLAIN ? BAL_NO_ID : background->source);
    pictures->unit->asset = owner.asset;

    if (background->kind == BAL_BACKGROUND_TILE && !plan->cells &&
        !(plan->work.packs_tiles && bal_list_length(plan->project->tilesets) > 1)) {
        int tile = bal_plan_find_tile(plan, background->source);
        entry.pixels = (Address){"bal_tiles", tile * pixel_bytes};
        entry.attributes = (Address){"bal_tile_attributes", tile * colour_bytes};
    } else {
        g_autoptr(BalBands) bands =
            owner.stays_unpacked ? NULL : bal_plan_cut_bands(plan, NULL, shown, encode_band, ENTRY_BYTES);
        if (bands) {
            store_bands(pictures, entry, bands);
            return;
        }
        entry.pixels = store_once(pictures, shown->bytes, pixel_bytes);
        entry.attributes = store_once(pictures, shown->bytes + pixel_bytes, colour_bytes);
    }
    g_array_append_val(pictures->entries, entry);
}

static int find_entry(const GArray *entries, const BalBackground *background)
{
    guint index = 0;
    while (index < entries->len &&
           memcmp(&g_array_index(entries, Entry, index).background, background, sizeof *background) != 0)
        index++;
    return (int)index;
}

/* What a room gains, in T-states of the two forms of bal_draw_background, when only its empty cells are drawn. */
static int time_gain_in_cells(const BalProject *project, const BalRoom *room, int columns)
{
    enum { LINES_ROW = 1300, LINES_CELL = 189, CELLS_ROW = 400, ANY_CELL = 84, EMPTY_CELL = 288 };
    enum { CELL_OF_LARGE_TILE = 25, LEFT_EDGE = 72 };
    const BalLayout *layout = bal_project_get_layout(project, room);
    BalRect area = bal_play_area_get_rect(&project->area);
    int chars = project->area.tile_size / BAL_CHAR_SIZE;
    int empty = 0;
    for (int i = 0; i < layout->width * layout->height; i++)
        empty += layout->cells[i] == BAL_CELL_EMPTY;
    if (columns == 0 || (empty == 0 && project->settings->draws_fast))
        return 0;
    int cell = ANY_CELL + (chars > 1) * CELL_OF_LARGE_TILE + LEFT_EDGE / columns;
    return area.height * (LINES_ROW - CELLS_ROW + area.width * (LINES_CELL - cell)) -
           empty * chars * chars * EMPTY_CELL;
}

static void add_entries(const Pictures *pictures)
{
    BalUnit *world = pictures->unit;
    bal_unit_comment(world, "Each background's columns and rows (0 for none), pixels and attributes.");
    if (pictures->most_bytes)
        bal_unit_comment(world, "The rows have 128 more where those are packed, and 64 where the next entry goes on.");
    bal_unit_label(world, "bal_backgrounds");
    bal_unit_name_members(world, (const BalSpan[]){{"columns", 1}, {"rows", 1}, {"pixels", 2}, {"attributes", 2}, {0}});
    for (guint i = 0; i < pictures->entries->len; i++) {
        const Entry *entry = &g_array_index(pictures->entries, Entry, i);
        bal_unit_bytes(world, entry->size, sizeof entry->size, sizeof entry->size);
        bal_unit_word(world, entry->pixels.label, entry->pixels.offset);
        bal_unit_word(world, entry->attributes.label, entry->attributes.offset);
    }
}

/* Returns 1 where all rooms are alike, and else how many entries there are. */
static int add_pictures(BalPlan *plan, BalUnit *world)
{
    int count = bal_project_count_rooms(plan->project);
    g_autofree int *numbers = g_new(int, count);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GHashTable) plain = bal_names_by_bytes_new();
    g_autoptr(GHashTable) packed = bal_names_by_bytes_new();
    Pictures pictures = {plan, world, entries, plain, .packed = packed};
    gboolean alike = TRUE;
    gint64 gain = 0;

    for (int number = 0; number < count; number++) {
        const BalRoom *room = bal_project_get_room(plan->project, number);
        numbers[number] = find_entry(entries, &room->background);
        if (numbers[number] == (int)entries->len)
            store_background(&pictures, &room->background);
        alike &= numbers[number] == 0;
        gain += time_gain_in_cells(plan->project, room, g_array_index(entries, Entry, numbers[number]).size[0]);
    }
    world->asset = BAL_NO_ID;
    bal_plan_use_bands(plan, pictures.most_bytes, pictures.most_tstates, TRUE);
    bal_symbols_set(plan->symbols, "BAL_PACKS_BACKGROUNDS", pictures.most_bytes > 0);
    bal_symbols_set(plan->symbols, "BAL_BACKGROUND_BANDS", pictures.has_bands);
    bal_symbols_set(plan->symbols, "BAL_BACKGROUND_IN_CELLS", gain > 0);

    add_entries(&pictures);
    if (alike)
        return 1;
    bal_unit_comment(world, "Each room's background.");
    bal_unit_label(world, "bal_room_backgrounds");
    bal_unit_numbers(world, numbers, count, entries->len > MOST_IN_A_BYTE, BAL_BYTES_PER_LINE);
    return (int)entries->len;
}

void bal_zx_add_picture(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture)
{
    bal_unit_numbers(unit, (const int[]){picture->columns, picture->rows}, 2, FALSE, 2);
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        g_autoptr(BalPicture) cell =
            bal_picture_crop(picture, (BalRect){i % picture->columns, i / picture->columns, 1, 1});
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        g_byte_array_append(bytes, cell->bytes + bal_picture_pixel_bytes(cell), bal_picture_colour_bytes(cell));
        g_byte_array_append(bytes, cell->bytes, bal_picture_pixel_bytes(cell));
        bal_unit_bytes(unit, bytes->data, bytes->len, (int)bytes->len);
    }
}

void bal_zx_add_backgrounds(BalPlan *plan, BalUnit *world)
{
    int count = 0;
    if (plan->shows_background)
        count = has_pictures(plan->project) ? add_pictures(plan, world) : add_attributes(plan->project, world);
    bal_symbols_set(plan->symbols, "BAL_BACKGROUND_COUNT", count);
    bal_symbols_set(plan->symbols, "BAL_HAS_NO_BACKGROUND", has_kind(plan->project, BAL_BACKGROUND_NONE));
}
