#include "bal-render.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

enum { ATTRIBUTES = 6144, SCREEN_BYTES = 6912 };

static int address_of(int column, int y)
{
    return y / 64 * 2048 + y % 8 * 256 + y / 8 % 8 * 32 + column;
}

static BalScreen *random_screen(GRand *rand)
{
    BalScreen *screen = bal_screen_new(bal_machines[0]);
    for (int i = 0; i < SCREEN_BYTES; i++)
        screen->memory[i] = g_rand_int(rand);
    return screen;
}

static BalPicture *plain_cell(guint8 bits, guint8 attribute)
{
    BalPicture *picture = bal_picture_new(bal_machines[0], 1, 1);
    memset(picture->bytes, bits, BAL_CHAR_SIZE);
    picture->bytes[BAL_CHAR_SIZE] = attribute;
    return picture;
}

/* Draws cell `from` of a blit on cell `to` of the screen, by the book. */
static void expect_cell(guint8 *memory, const BalBlit *blit, BalPoint from, BalPoint to)
{
    for (int line = 0; line < 8; line++) {
        int offset = (from.y * 8 + line) * blit->picture->columns + from.x;
        guint8 *byte = &memory[address_of(to.x, to.y * 8 + line)];
        guint8 graphic = blit->picture->bytes[offset];
        const guint8 by_mode[] = {graphic, *byte | graphic, *byte ^ graphic,
                                  (*byte & (blit->mask ? blit->mask->bytes[offset] : 0)) | graphic};
        *byte = by_mode[blit->mode];
    }
    if (blit->with_colours)
        memory[ATTRIBUTES + to.y * 32 + to.x] =
            blit->picture->bytes[bal_picture_colours_at(blit->picture, from.x, from.y)];
}

static void blits_in_every_mode_change_only_their_cells_on_the_screen(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalScreen) screen = random_screen(rand);
    g_autoptr(BalScreen) expected = bal_screen_copy(screen);
    for (int round = 0; round < 2000; round++) {
        int columns = g_rand_int_range(rand, 1, 6);
        int rows = g_rand_int_range(rand, 1, 6);
        g_autoptr(BalPicture) picture = bal_test_random_picture(rand, columns, rows);
        g_autoptr(BalPicture) mask = bal_test_random_picture(rand, columns, rows);
        const BalBlit blit = {picture, mask, round % 4, round / 4 % 2, 0};
        BalPoint at = {g_rand_int_range(rand, -6, 34), g_rand_int_range(rand, -6, 26)};

        bal_screen_blit(screen, &blit, at.x, at.y);
        for (int i = 0; i < columns * rows; i++) {
            BalPoint to = {at.x + i % columns, at.y + i / columns};
            if (to.x >= 0 && to.x < 32 && to.y >= 0 && to.y < 24)
                expect_cell(expected->memory, &blit, (BalPoint){i % columns, i / columns}, to);
        }
        assert_int_equal(memcmp(screen->memory, expected->memory, SCREEN_BYTES), 0);
    }
}

static void bright_and_flash_show_as_on_the_machine(void **state)
{
    static const struct {
        guint8 attribute;
        BalLook look;
        guint32 ink, paper;
    } cases[] = {
        {0x0a, BAL_LOOK_NORMAL, 0xc00000, 0x0000c0},  {0x4a, BAL_LOOK_NORMAL, 0xff0000, 0x0000ff},
        {0x44, BAL_LOOK_FLASHED, 0x00ff00, 0x000000}, {0xb5, BAL_LOOK_NORMAL, 0x00c0c0, 0xc0c000},
        {0xb5, BAL_LOOK_FLASHED, 0xc0c000, 0x00c0c0}, {0xb5, BAL_LOOK_PIXELS_ONLY, 0xffffff, 0x000000},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalScreen) screen = bal_screen_new(bal_machines[0]);
        screen->memory[address_of(31, 184)] = 0x80;
        screen->memory[SCREEN_BYTES - 1] = cases[i].attribute;
        g_autoptr(BalImage) image = bal_screen_to_image(screen, (BalRect){31, 23, 1, 1}, cases[i].look);
        assert_int_equal(image->pixels[0], BAL_OPAQUE | cases[i].ink);
        assert_int_equal(image->pixels[1], BAL_OPAQUE | cases[i].paper);
    }
}

static void expect_repeated(BalScreen *screen, const BalPicture *picture, BalRect part)
{
    const BalBlit blit = {.picture = picture, .with_colours = TRUE};
    for (int y = 0; picture && y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            expect_cell(screen->memory, &blit, (BalPoint){x % picture->columns, y % picture->rows},
                        (BalPoint){part.x + x, part.y + y});
}

static void backgrounds_repeat_from_the_corner_of_the_play_area_and_stay_inside(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 5, 3, 7}, 2, 1);
    BalRoom *room = bal_project_edit_room(project, project->start_room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    bal_layout_set(bal_project_edit_layout(project, room->layout), 1, 2, 0);
    bal_layout_set(bal_project_edit_layout(project, room->layout), 0, 0, 200);

    g_autoptr(BalPicture) blank = plain_cell(0, 0x4e);
    g_autoptr(BalPicture) backdrop = bal_test_random_picture(rand, 3, 4);
    const BalTile *tile = bal_tileset_get_tile(tileset, 1);
    const struct {
        BalBackground background;
        const BalPicture *picture;
    } cases[] = {
        {{.kind = BAL_BACKGROUND_NONE}, NULL},
        {{.kind = BAL_BACKGROUND_PLAIN, .paper = 9, .ink = 6}, blank},
        {{.kind = BAL_BACKGROUND_TILE, .source = tile->value.id}, tile->picture},
        {{.kind = BAL_BACKGROUND_PICTURE, .source = bal_project_add_backdrop(project, "", backdrop)}, backdrop},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalScreen) screen = random_screen(rand);
        g_autoptr(BalScreen) expected = bal_screen_copy(screen);
        expect_repeated(expected, cases[i].picture, (BalRect){3, 7, 8, 10});
        expect_repeated(expected, bal_tileset_get_tile(tileset, 0)->picture, (BalRect){5, 11, 2, 2});
        room->background = cases[i].background;
        bal_draw_room(screen, project, room);
        assert_memory_equal(screen->memory, expected->memory, SCREEN_BYTES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blits_in_every_mode_change_only_their_cells_on_the_screen),
        cmocka_unit_test(bright_and_flash_show_as_on_the_machine),
        cmocka_unit_test(backgrounds_repeat_from_the_corner_of_the_play_area_and_stay_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
