/* Prints the T-states of the sprite routines beside those of the course's, which are run where they lie. */
#include "bal-test-export.h"
#include "bal-test-projects.h"

#include <stdio.h>

enum { SAVED = 0xf000 };

typedef struct {
    int side; /* in cells */
    BalDrawMode mode;
    const char *mode_name, *routine;
} Case;

static int time_course(const Case *row)
{
    g_autofree char *folder = bal_test_shared_path("course/routines");
    g_autofree char *source = g_strdup_printf("DS_SPRITES: dw 0\nDS_ATTRIBS: dw 4096\nDS_COORD_X: db 5\n"
                                              "DS_COORD_Y: db 5\nDS_NUMSPR: db 2\nDS_WIDTH: db %d\nDS_HEIGHT: db %d\n"
                                              " include \"%s.asm\"",
                                              row->side, row->side, row->routine);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, source);
    memset(cpu->writable, TRUE, sizeof cpu->writable);
    return bal_cpu_call(cpu, row->routine, 0);
}

static int time_ours(const Case *row, const char *label, int step, int place)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(0);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 1);
    BalSprite *sprite = bal_test_add_sprite(project, rand, "", (BalPoint){row->side, row->side});
    sprite->mode = row->mode;
    sprite->with_colours = TRUE;
    sprite->step = step;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend(cpu, SAVED, bal_cpu_symbol(cpu, "BAL_SAVED_0"));
    return bal_cpu_call_with(cpu, label, &(BalRegisters){.a = 2, .bc = place << 8 | place, .hl = SAVED});
}

int main(void)
{
    static const Case rows[] = {
        {1, BAL_DRAW_LD, "LD", "DrawSprite_8x8_LD"},         {1, BAL_DRAW_OR, "OR", "DrawSprite_8x8_OR"},
        {1, BAL_DRAW_MASK, "mask", "DrawSprite_8x8_MASK"},   {2, BAL_DRAW_LD, "LD", "DrawSprite_16x16_LD"},
        {2, BAL_DRAW_MASK, "mask", "DrawSprite_16x16_MASK"}, {3, BAL_DRAW_LD, "LD", "DrawSprite_MxN_LD"},
        {5, BAL_DRAW_LD, "LD", "DrawSprite_MxN_LD"},
    };
    puts("| Sprite | The course | Draw on cells | Draw between cells | Save | Restore |\n|---|---|---|---|---|---|");
    for (const Case *row = rows; row < rows + G_N_ELEMENTS(rows); row++)
        printf("| %dx%d %s | %d | %d | %d | %d | %d |\n", row->side * 8, row->side * 8, row->mode_name,
               time_course(row), time_ours(row, "bal_draw_sprite_0", 8, 40), time_ours(row, "bal_draw_sprite_0", 2, 42),
               time_ours(row, "bal_save_sprite_0", 2, 42), time_ours(row, "bal_erase_sprite_0", 2, 42));
    return 0;
}
