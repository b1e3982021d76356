/* Random screens for the MSX, and what its video memory shows. */
#pragma once

#include "bal-lettering.h"
#include "bal-screen-edits.h"
#include "bal-test.h"

static inline int bal_read_vram_colour(const BalMachine *machine, const guint8 *vram, int x, int y)
{
    if (machine->has_palette)
        return vram[y * 128 + x / 2] >> (x % 2 ? 0 : 4) & 15;
    gboolean has_thirds = machine->colour_bytes_per_char > 1;
    int name = vram[0x1800 + y / 8 * 32 + x / 8];
    int line = (has_thirds ? y / 64 * 0x800 : 0) + name * 8 + y % 8;
    return vram[0x2000 + (has_thirds ? line : name / 8)] >> (vram[line] << x % 8 & 0x80 ? 4 : 0) & 15;
}

static inline void bal_assert_vram_shows(const guint8 *vram, const BalScreen *screen, BalRect cells)
{
    const BalMachine *machine = screen->machine;
    g_autoptr(BalImage) image = bal_screen_to_image(screen, bal_screen_get_rect(screen), BAL_LOOK_NORMAL);
    guint32 colours[16];
    for (int colour = 0; colour < 16; colour++)
        colours[colour] = BAL_OPAQUE | bal_machine_get_rgb(machine, colour);
    BalRect pixels = bal_rect_scale(cells, 8);
    for (int y = pixels.y; y < MIN(pixels.y + pixels.height, machine->lines); y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            if (colours[bal_read_vram_colour(machine, vram, x, y)] != image->pixels[y * image->width + x])
                fail_msg("%s differs from the preview at (%d, %d)", machine->name, x, y);
}

/* Its cells have so many looks, in turn, in four pairs of colours. SCREEN 5 has few cells to a row, so that it packs.
 */
static inline BalScreenArt *bal_test_add_screen(BalProject *draft, GRand *rand, BalScreenRole role, BalRect cells,
                                                int looks)
{
    const BalMachine *machine = draft->machine;
    g_autoptr(BalScreen) screen = bal_screen_new(machine);
    guint32 seed = g_rand_int(rand);
    for (int i = 0; i < cells.width * cells.height; i++) {
        guint32 look = (machine->has_pages ? i / 5 : i) % looks;
        BalGlyph glyph = {.lines = {0x81, look, look >> 8}};
        for (int y = 3; y < BAL_CHAR_SIZE; y++)
            glyph.lines[y] = (seed + look) * 2654435761U >> 4 * y;
        g_autoptr(BalPicture) cell = bal_glyph_to_picture(&glyph, machine, (BalColourPair){5 + look % 4, 1 + seed % 3});
        if (bal_machine_has_line_colours(machine))
            cell->bytes[bal_picture_locate_colours(cell, 0, (int)look % 8)] = 0xa6;
        bal_screen_blit(screen, &(BalBlit){.picture = cell, .mode = BAL_DRAW_LD, .with_colours = TRUE},
                        cells.x + i % cells.width, cells.y + i / cells.width);
    }
    g_autoptr(BalPicture) picture = bal_screen_grab(screen, cells);
    BalScreenArt *art = bal_project_add_screen(draft, "", picture, NULL);
    art->corner = (BalPoint){cells.x, cells.y};
    art->role = role;
    return art;
}

/* With places for the title, in row 15, and the score, in the last; and it gives the rooms titles. */
static inline void bal_test_add_panel(BalProject *draft, GRand *rand, BalRect cells)
{
    static const char *const titles[] = {"La Cañada", "THE WELL", "A long way down"};
    BalId panel = bal_test_add_screen(draft, rand, BAL_SCREEN_PANEL, cells, 24)->value.id;
    for (int i = 0; i < 2; i++) {
        BalPlace *place = bal_project_add_place(draft, panel, i ? "Score" : "Title", NULL);
        place->shows = i ? BAL_SHOWS_SCORE : BAL_SHOWS_TITLE;
        place->cells = i ? (BalRect){26, draft->machine->rows - 1, 5, 1} : (BalRect){2, 15, 12, 1};
        place->ink = 15 - i;
        place->paper = 4;
    }
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        bal_text_set(&bal_list_edit_at(BalRoom, &draft->rooms, number)->title, titles[number % 3]);
}
