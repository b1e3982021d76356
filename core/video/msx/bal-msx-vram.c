#include "bal-msx-vram.h"

#include "bal-render.h"
#include "bal-screen-edits.h"
#include "bal-tile-objects.h"

#include <string.h>

enum { SPRITE_PATTERNS = 0x3800, COLUMNS = 32 };

guint8 *bal_bsave_new(int size)
{
    guint8 *file = g_malloc0(BAL_BSAVE_BYTES + size);
    memcpy(file, (const guint8[BAL_BSAVE_BYTES]){BAL_BSAVE_MARK, 0, 0, (size - 1) & 0xff, (size - 1) >> 8},
           BAL_BSAVE_BYTES);
    return file;
}

typedef struct {
    const BalStore *store;
    guint8 *corner; /* the play area's first name */
    BalRect area;
} Names;

static void put_names(const Names *names, const BalStored *stored, BalPoint at)
{
    const BalPicture *picture = stored->picture;
    for (int y = 0; y < MIN(picture->rows, names->area.height - at.y); y++)
        for (int x = 0; x < MIN(picture->columns, names->area.width - at.x); x++)
            names->corner[(at.y + y) * COLUMNS + at.x + x] = stored->slots[y * picture->columns + x];
}

static void put_scenery(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    const Names *names = data;
    put_names(names, bal_store_find(names->store, picture), at);
}

static void draw_names(const BalStore *store, const BalRoom *room, guint8 *table)
{
    const BalProject *project = store->project;
    Names names = {store, .area = bal_play_area_get_rect(&project->area)};
    names.corner = &table[names.area.y * COLUMNS + names.area.x];
    g_autoptr(BalPicture) background = bal_room_get_shown_background(project, room);
    for (int y = 0; background && y < names.area.height; y += background->rows)
        for (int x = 0; x < names.area.width; x += background->columns)
            put_names(&names, bal_store_find(store, background), (BalPoint){x, y});

    g_autoptr(BalLayout) layout = bal_room_get_cells(project, room);
    int chars = project->area.tile_size / BAL_CHAR_SIZE;
    for (int i = 0; i < layout->width * layout->height; i++)
        if (bal_tileset_get_tile(store->tileset, layout->cells[i]))
            put_names(&names, bal_store_get(store, layout->cells[i]),
                      (BalPoint){i % layout->width * chars, i / layout->width * chars});
    bal_room_visit_scenery(project, room, put_scenery, &names);
}

GBytes *bal_msx_save_patterns(const BalProject *project, const BalRoom *room, GError **error)
{
    g_autoptr(BalStore) store = bal_store_new(project, bal_project_get_tileset(project, room));
    if (!bal_store_check_tiles(store, error))
        return NULL;
    guint8 *file = bal_bsave_new(SPRITE_PATTERNS);
    guint8 *vram = file + BAL_BSAVE_BYTES;
    BalRect bands = bal_project_get_tile_bands(project);
    gsize end = store->group_capacity ? 1 : (bands.y + bands.height) / BAL_THIRD_ROWS;
    for (gsize third = bands.y / BAL_THIRD_ROWS; third < end; third++) {
        memcpy(vram + third * BAL_MSX_THIRD_BYTES, store->pixels->data, store->pixels->len);
        memcpy(vram + BAL_MSX_COLOURS + third * BAL_MSX_THIRD_BYTES, store->colours->data, store->colours->len);
    }
    draw_names(store, room, vram + BAL_MSX_NAMES);
    return g_bytes_new_take(file, BAL_BSAVE_BYTES + SPRITE_PATTERNS);
}

void bal_msx_encode_palette(const BalMachine *machine, guint8 bytes[BAL_MSX_PALETTE_BYTES])
{
    for (gsize colour = 0; colour < BAL_PALETTE_SIZE; colour++) {
        guint16 rgb = machine->palette[colour];
        bytes[2 * colour] = (rgb >> 4 & 0x70) | (rgb & 7);
        bytes[2 * colour + 1] = rgb >> 4 & 7;
    }
}

GBytes *bal_msx_save_page(const BalProject *project, const BalRoom *room, GError **error)
{
    enum { SIZE = BAL_MSX_PALETTE + BAL_MSX_PALETTE_BYTES };
    const BalMachine *machine = project->machine;
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    guint8 *file = bal_bsave_new(SIZE);
    memcpy(file + BAL_BSAVE_BYTES, screen->memory, (gsize)machine->lines * COLUMNS * machine->bits_per_pixel);
    bal_msx_encode_palette(machine, file + BAL_BSAVE_BYTES + BAL_MSX_PALETTE);
    return g_bytes_new_take(file, BAL_BSAVE_BYTES + SIZE);
}

BalRect bal_project_get_tile_bands(const BalProject *project)
{
    const BalMachine *machine = project->machine;
    if (!bal_machine_has_line_colours(machine) || !bal_project_find_screen(project, BAL_SCREEN_PANEL))
        return (BalRect){0, 0, machine->columns, machine->rows};
    BalRect area = bal_play_area_get_rect(&project->area);
    int top = area.y / BAL_THIRD_ROWS * BAL_THIRD_ROWS;
    int bottom = (area.y + area.height + BAL_THIRD_ROWS - 1) / BAL_THIRD_ROWS * BAL_THIRD_ROWS;
    return (BalRect){0, top, machine->columns, bottom - top};
}
