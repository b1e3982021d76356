/* The exported sprite routines, against the C blit. */
#include "bal-cast-edits.h"
#include "bal-sprite-draw.h"
#include "bal-target.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

#include <string.h>

enum { SAVED = 0xf0f3, ATTRIBUTES = 6144, BLANK_ATTRIBUTE = 0x47 };

static BalProject *new_project(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 1);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    return project;
}

/* `extra` is the buffer or the attribute. The sprite is the project's first. */
static int call(BalCpu *cpu, const char *verb, int frame, BalPoint at, int extra)
{
    gboolean is_by_number = g_hash_table_contains(cpu->symbols, "BAL_WORK_BYTES");
    g_autofree char *label = g_strdup_printf("bal_%s_sprite%s", verb, is_by_number ? "" : "_ghost");
    BalRegisters registers = {.a = frame, .bc = at.y << 8 | at.x, .hl = is_by_number ? 0xaa00 : extra, .de = extra};
    return bal_cpu_call_with(cpu, label, &registers);
}

static BalPicture *new_mirror(const BalPicture *picture)
{
    BalPicture *mirror = bal_value_copy(picture);
    for (int y = 0; y < picture->rows * 8; y++)
        for (int x = 0; x < picture->columns * 8; x++) {
            guint8 *byte = &mirror->bytes[(y + 1) * picture->columns - 1 - x / 8];
            int bit = picture->bytes[y * picture->columns + x / 8] >> (7 - x % 8) & 1;
            *byte = (*byte & ~(1 << x % 8)) | bit << x % 8;
        }
    return mirror;
}

/* Its last frame becomes its first again, or that in a mirror. */
static void repeat_frame(BalSprite *sprite, gboolean is_mirrored)
{
    const BalFrame *first = bal_list_at(BalFrame, sprite->frames, 0);
    BalFrame *last = bal_list_edit(&sprite->frames, 2);
    bal_value_take(&last->picture, is_mirrored ? new_mirror(first->picture) : bal_value_copy(first->picture));
    bal_value_take(&last->mask, is_mirrored ? new_mirror(first->mask) : bal_value_copy(first->mask));
}

/* Twins of the first sprite, which make sharing pay for its code. */
static void add_twins(BalProject *project, int count)
{
    for (int i = 0; i < count; i++) {
        BalSprite *twin = bal_value_copy(bal_list_at(BalSprite, project->sprites, 0));
        twin->value.id = bal_project_new_id(project);
        bal_list_append(&project->sprites, twin);
    }
}

static void erase(BalScreen *screen, const BalScreen *before, const BalSprite *sprite, int frame, BalPoint at)
{
    g_auto(BalPlacedSprite) placed = bal_sprite_place(sprite, frame, at);
    BalBlit blit = placed.blit;
    g_autoptr(BalPicture) blank = bal_picture_new(screen->machine, blit.picture->columns, blit.picture->rows);
    memset(blank->bytes + bal_picture_pixel_bytes(blank), BLANK_ATTRIBUTE, bal_picture_colour_bytes(blank));

    if (sprite->erasing == BAL_ERASE_RESTORE) {
        memcpy(screen->memory, before->memory, BAL_CPU_SCREEN_BYTES);
    } else if (sprite->erasing == BAL_ERASE_ATTRIBUTES) {
        for (int y = 0; y < blank->rows + (blit.drop > 0); y++)
            for (int x = 0; x < blank->columns; x++) {
                guint8 *attribute = &screen->memory[ATTRIBUTES + (placed.cell.y + y) * 32 + placed.cell.x + x];
                *attribute = (*attribute & ~7) | (*attribute >> 3 & 7);
            }
    } else {
        blit.mode = sprite->erasing == BAL_ERASE_XOR ? BAL_DRAW_XOR : BAL_DRAW_LD;
        blit.picture = sprite->erasing == BAL_ERASE_XOR ? blit.picture : blank;
        bal_screen_blit(screen, &blit, placed.cell.x, placed.cell.y);
    }
}

static void check_at(BalCpu *cpu, const BalSprite *sprite, int frame, BalPoint at)
{
    g_autoptr(BalScreen) screen = bal_screen_new(bal_machines[0]);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    g_autoptr(BalScreen) before = bal_screen_copy(screen);
    if (sprite->erasing == BAL_ERASE_RESTORE) {
        bal_cpu_lend(cpu, SAVED, bal_cpu_symbol(cpu, "BAL_SAVED_GHOST"));
        call(cpu, "save", frame, at, SAVED);
    }

    call(cpu, "draw", frame, at, 0);
    bal_draw_sprite(screen, sprite, frame, at);
    assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);

    call(cpu, "erase", frame, at, sprite->erasing == BAL_ERASE_RESTORE ? SAVED : BLANK_ATTRIBUTE);
    erase(screen, before, sprite, frame, at);
    assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
}

/* The far corner, and the last cell of a third of the screen, are where addresses carry. */
static void check_sprite(const BalProject *project, GRand *rand)
{
    const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, 0);
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    if (project->settings->packs_all) {
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        bal_cpu_unpack_room(cpu, 0);
        bal_cpu_call(cpu, "bal_draw_room", 0);
    }
    BalPoint last = {256 - bal_sprite_get_size(sprite).x, 192 - bal_sprite_get_size(sprite).y};
    check_at(cpu, sprite, 0, (BalPoint){0, 0});
    check_at(cpu, sprite, 1, last);
    for (int i = 0; i < 8; i++) {
        check_at(cpu, sprite, 2, (BalPoint){MAX(last.x - i, 0), MIN(56 + i, last.y)});
        int x = g_rand_int_range(rand, 0, last.x + 1);
        check_at(cpu, sprite, i % 3, (BalPoint){x, g_rand_int_range(rand, 0, last.y + 1)});
    }
}

static void test_every_mode_and_erasing_matches_the_c_blit(void **state)
{
    static const BalPoint sizes[] = {{1, 1}, {2, 2}, {1, 3}, {3, 1}, {7, 5}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int choice = 0; choice < 32 * (int)G_N_ELEMENTS(sizes); choice++) {
        g_autoptr(BalProject) project = new_project();
        BalSprite *sprite = bal_test_add_sprite(project, rand, "Ghost", sizes[choice / 32]);
        sprite->mode = choice % 4;
        sprite->erasing = choice / 4 % 4;
        sprite->with_colours = choice / 16 % 2;
        sprite->step = 1 << g_rand_int_range(rand, 0, 4);
        sprite->storage = g_rand_int_range(rand, 0, 3) ? BAL_STORAGE_ONCE : BAL_STORAGE_PRESHIFTED;
        bal_project_edit_settings(project)->packs_all = g_rand_boolean(rand);
        if (g_rand_boolean(rand))
            repeat_frame(sprite, FALSE);
        add_twins(project, g_rand_int_range(rand, 0, 2));
        check_sprite(project, rand);
    }
}

static void test_sprites_as_wide_or_as_high_as_the_screen(void **state)
{
    static const BalPoint sizes[] = {{32, 2}, {31, 2}, {12, 1}, {11, 2}, {2, 24}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int choice = 0; choice < 4 * (int)G_N_ELEMENTS(sizes); choice++) {
        g_autoptr(BalProject) project = new_project();
        BalSprite *sprite = bal_test_add_sprite(project, rand, "Ghost", sizes[choice / 4]);
        sprite->mode = choice % 4;
        sprite->erasing = (choice + choice / 4) % 4;
        sprite->with_colours = TRUE;
        sprite->step = 4;
        sprite->storage = choice / 2 % 2 ? BAL_STORAGE_ONCE : BAL_STORAGE_PRESHIFTED;
        check_sprite(project, rand);
    }
}

/* Enough frames and their mirrors to pay for the routine that turns them. */
static BalSprite *add_two_faced_sprite(BalProject *project, GRand *rand, BalPoint cells)
{
    BalSprite *sprite = bal_test_add_sprite(project, rand, "Ghost", cells);
    repeat_frame(sprite, TRUE);
    for (int i = 0; i < 24; i++) {
        g_autoptr(BalPicture) picture = bal_test_random_picture(rand, cells.x, cells.y);
        g_autoptr(BalPicture) mirror = new_mirror(picture);
        bal_project_add_frame(project, sprite->value.id, picture, picture, NULL);
        bal_project_add_frame(project, sprite->value.id, mirror, mirror, NULL);
    }
    return bal_project_edit_sprite(project, sprite->value.id);
}

static void test_mirrored_frames_are_stored_once(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int choice = 0; choice < 16; choice++) {
        g_autoptr(BalProject) project = new_project();
        BalSprite *sprite = add_two_faced_sprite(project, rand, (BalPoint){1 + choice / 4 % 2, 2});
        sprite->mode = choice % 4;
        sprite->erasing = (choice + choice / 4) % 4;
        sprite->step = 1 << choice % 3;
        sprite->with_colours = FALSE;
        sprite->storage = BAL_STORAGE_MIRRORED;
        bal_project_edit_settings(project)->packs_all = choice / 8;
        check_sprite(project, rand);
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        assert_true(g_hash_table_contains(cpu->symbols, "bal_reverse"));
    }
}

static int time_slowest_draw(const BalProject *project)
{
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    int most = 0;
    for (int x = 0; x < 8; x++) {
        int tstates = call(cpu, "draw", 2, (BalPoint){40 + x, 43}, 0);
        most = MAX(most, tstates);
    }
    return most;
}

static void test_the_time_that_is_shown_is_within_a_tenth(void **state)
{
    static const BalPoint sizes[] = {{1, 1}, {2, 2}, {3, 2}, {4, 4}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    for (int choice = 0; choice < 12 * (int)G_N_ELEMENTS(sizes); choice++) {
        g_autoptr(BalProject) project = new_project();
        BalPoint cells = sizes[choice / 12];
        gboolean mirrors = choice % 3 == BAL_STORAGE_MIRRORED && cells.x <= 2;
        BalSprite *sprite =
            mirrors ? add_two_faced_sprite(project, rand, cells) : bal_test_add_sprite(project, rand, "Ghost", cells);
        sprite->storage = choice % 3;
        sprite->mode = choice / 3 % 4;
        sprite->step = 1 << g_rand_int_range(rand, 0, mirrors ? 3 : 4);
        sprite->with_colours = !mirrors && g_rand_boolean(rand);
        int tstates = time_slowest_draw(project);
        assert_in_range(bal_target_for(project->machine)->weigh_sprite(sprite).tstates, tstates * 9 / 10,
                        tstates * 11 / 10);
    }
}

static void test_a_sprite_stored_once_keeps_to_its_time(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(BalProject) project = new_project();
    BalSprite *sprite = bal_test_add_sprite(project, rand, "Ghost", (BalPoint){2, 2});
    assert_int_equal(sprite->storage, BAL_STORAGE_ONCE);
    sprite->mode = BAL_DRAW_XOR;
    sprite->with_colours = FALSE;
    sprite->step = 1;
    assert_in_range(time_slowest_draw(project), 1, 4200);
}

/* The figures are those that bench-sprites measures. */
static void test_drawing_is_as_fast_as_the_course_s(void **state)
{
    static const struct {
        int side;
        BalDrawMode mode;
        int tstates;
    } course[] = {{1, BAL_DRAW_LD, 610},  {1, BAL_DRAW_OR, 666},    {1, BAL_DRAW_MASK, 845},
                  {2, BAL_DRAW_LD, 1510}, {2, BAL_DRAW_MASK, 2412}, {3, BAL_DRAW_LD, 7859}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (gsize i = 0; i < G_N_ELEMENTS(course); i++) {
        g_autoptr(BalProject) project = new_project();
        BalSprite *sprite = bal_test_add_sprite(project, rand, "Ghost", (BalPoint){course[i].side, course[i].side});
        sprite->mode = course[i].mode;
        sprite->with_colours = TRUE;
        sprite->step = 8;
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        assert_in_range(call(cpu, "draw", 2, (BalPoint){40, 40}, 0), 1, course[i].tstates);
    }
}

static void test_twins_share_routines_and_images_but_not_names(void **state)
{
    g_autoptr(BalProject) project = new_project();
    gsize sizes[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(4);
        BalSprite *sprite = bal_test_add_sprite(project, rand, "Él; ghost\n nop", (BalPoint){2, 3});
        sprite->cycles[BAL_UP] = (BalCycle){1, 9};
        sprite->storage = BAL_STORAGE_PRESHIFTED;
        g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
        sizes[i] = g_bytes_get_size(cpu->code);

        int entry = bal_cpu_symbol(cpu, "bal_sprites") + i * bal_cpu_symbol(cpu, "BAL_ENTRY_BYTES");
        assert_int_equal(bal_cpu_read_word(cpu, entry),
                         bal_cpu_symbol(cpu, i ? "bal_draw_sprite_el_ghost_nop_1" : "bal_draw_sprite_el_ghost_nop"));
        const guint8 facts[] = {2, 3, 4, 0, 3, 0, 3, 1, 2, 0, 3};
        assert_memory_equal(cpu->memory + entry + 6, facts, sizeof facts);
    }
    /* Its entry, a jump, and three frames of four shifts. */
    assert_int_equal(sizes[1] - sizes[0], 17 + 6 + 2 * 3 * 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_mode_and_erasing_matches_the_c_blit),
        cmocka_unit_test(test_sprites_as_wide_or_as_high_as_the_screen),
        cmocka_unit_test(test_mirrored_frames_are_stored_once),
        cmocka_unit_test(test_the_time_that_is_shown_is_within_a_tenth),
        cmocka_unit_test(test_a_sprite_stored_once_keeps_to_its_time),
        cmocka_unit_test(test_drawing_is_as_fast_as_the_course_s),
        cmocka_unit_test(test_twins_share_routines_and_images_but_not_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
