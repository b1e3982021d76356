/* The Spectrum's backgrounds. While all are plain, a room's is its attribute. Once one is a picture they all are. */
#include "bal-export-z80.h"
#include "bal-render.h"
#include "zx/bal-zx-target.h"
#include "zx/bal-zx-video.h"

#include <string.h>

enum { NO_ATTRIBUTE = 255, MOST_IN_A_BYTE = 256 };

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
    guint8 size[2]; /* columns and rows; 0 for none */
    Address pixels, attributes;
} Entry;

/* `stored` gives the label of each run of bytes that is in the unit already. */
static Address store_once(BalUnit *world, GHashTable *stored, const guint8 *bytes, int size)
{
    return (Address){bal_unit_bytes_once(world, stored, "bal_background_bytes_%u", bytes, size), 0};
}

static Entry store_background(const BalPlan *plan, BalUnit *world, GHashTable *stored, const BalBackground *background)
{
    Entry entry = {.background = *background};
    g_autoptr(BalPicture) whole = bal_background_get_picture(plan->project, background);
    if (!whole)
        return entry;

    BalRect area = bal_play_area_get_rect(&plan->project->area);
    entry.size[0] = MIN(whole->columns, area.width);
    entry.size[1] = MIN(whole->rows, area.height);
    g_autoptr(BalPicture) shown = bal_picture_crop(whole, (BalRect){0, 0, entry.size[0], entry.size[1]});
    int pixel_bytes = bal_picture_pixel_bytes(shown);
    int colour_bytes = bal_picture_colour_bytes(shown);

    if (background->kind == BAL_BACKGROUND_TILE && !plan->cells &&
        !(plan->work.packs_tiles && bal_list_length(plan->project->tilesets) > 1)) {
        int tile = bal_plan_find_tile(plan, background->source);
        entry.pixels = (Address){"bal_tiles", tile * pixel_bytes};
        entry.attributes = (Address){"bal_tile_attributes", tile * colour_bytes};
    } else {
        entry.pixels = store_once(world, stored, shown->bytes, pixel_bytes);
        entry.attributes = store_once(world, stored, shown->bytes + pixel_bytes, colour_bytes);
    }
    return entry;
}

static int find_entry(const GArray *entries, const BalBackground *background)
{
    guint index = 0;
    while (index < entries->len &&
           memcmp(&g_array_index(entries, Entry, index).background, background, sizeof *background) != 0)
        index++;
    return (int)index;
}

/* Returns how many differ. */
static int add_pictures(const BalPlan *plan, BalUnit *world)
{
    int count = bal_project_count_rooms(plan->project);
    g_autofree int *numbers = g_new(int, count);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GHashTable) stored = bal_names_by_bytes_new();

    for (int room = 0; room < count; room++) {
        const BalBackground *background = &bal_project_get_room(plan->project, room)->background;
        numbers[room] = find_entry(entries, background);
        if (numbers[room] == (int)entries->len) {
            Entry entry = store_background(plan, world, stored, background);
            g_array_append_val(entries, entry);
        }
    }

    bal_unit_comment(world, "Each background's columns and rows (0 for none), pixels and attributes.");
    bal_unit_label(world, "bal_backgrounds");
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        bal_unit_bytes(world, entry->size, sizeof entry->size, sizeof entry->size);
        bal_unit_word(world, entry->pixels.label, entry->pixels.offset);
        bal_unit_word(world, entry->attributes.label, entry->attributes.offset);
    }
    if (entries->len > 1) {
        bal_unit_comment(world, "Each room's background.");
        bal_unit_label(world, "bal_room_backgrounds");
        bal_unit_numbers(world, numbers, count, entries->len > MOST_IN_A_BYTE, BAL_BYTES_PER_LINE);
    }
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
