#include "bal-sprite-entries.h"

void bal_add_hero_constants(BalUnit *unit, const BalProject *project)
{
    if (project->play.hero)
        bal_unit_constant(unit, "BAL_HERO_SPRITE", bal_list_index(project->sprites, project->play.hero));
    bal_unit_constant(unit, "BAL_START_X", project->play.start.x);
    bal_unit_constant(unit, "BAL_START_Y", project->play.start.y);
}

char *bal_begin_sprite(BalUnit *unit, BalLabels *taken, const BalSprite *sprite, int number)
{
    const char *word = bal_labels_claim(taken, sprite->name, number);
    g_autofree char *constant = bal_label_constant("BAL_SPRITE_", word);
    bal_unit_comment(unit, "Sprite %d: %s", number, sprite->name);
    bal_unit_constant(unit, constant, number);
    return g_ascii_strdown(word, -1);
}

void bal_add_sprite_entrance(BalUnit *unit, const char *label, const char *name, const char *routine)
{
    enum { LOAD_BYTES = 3 };
    g_autofree char *source =
        g_strdup_printf("%s:\n        ld de,bal_frames_%s\n        jp %s\n", label, name, routine);
    bal_unit_code(unit, source, LOAD_BYTES + BAL_JUMP_BYTES);
}

void bal_add_entry_shape(BalUnit *unit, const BalSprite *sprite, gboolean has_columns)
{
    BalPoint cells = bal_point_to_cell(bal_sprite_get_size(sprite), BAL_CHAR_SIZE);
    bal_unit_numbers(unit, (const int[]){cells.x, cells.y, sprite->steps_a_frame} + !has_columns, 2 + has_columns,
                     FALSE, 3);

    int cycles[BAL_DIRECTION_COUNT][2];
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalCycle cycle = bal_sprite_get_cycle(sprite, direction);
        cycles[direction][0] = cycle.first;
        cycles[direction][1] = cycle.count;
    }
    bal_unit_numbers(unit, (const int *)cycles, 2 * BAL_DIRECTION_COUNT, FALSE, BAL_BYTES_PER_LINE);
}
