/* sprites.asm: a way in for each sprite or, with everything packed, one for all of them. */
#include "bal-export-z80.h"
#include "bal-sprite-entries.h"
#include "bal-zx-sprite-sheet.h"
#include "zx/bal-zx-target.h"

#include <string.h>

enum { SCREEN_PAGE = 0x40, WORD_BYTES = 2, CYCLE_BYTES = 2 * BAL_DIRECTION_COUNT };

static const char *const verbs[] = {"draw", "erase", "save"};

/* What the sprites' entries must hold apart. Parts that are the same in every sprite share their bytes. */
typedef struct {
    gboolean erases_apart, saves, has_oblong;
} Layout;

int bal_zx_count_saved_bytes(const BalSprite *sprite)
{
    BalPoint cells = bal_point_to_cell(bal_sprite_get_size(sprite), BAL_CHAR_SIZE);
    return (cells.x + (sprite->step < BAL_CHAR_SIZE)) *
           (cells.y * BAL_CHAR_SIZE + (sprite->with_colours ? cells.y + 1 : 0));
}

static gboolean erases_as_it_draws(const BalSheetSprite *sprite)
{
    return g_str_equal(sprite->calls[BAL_VERB_ERASE].label, sprite->calls[BAL_VERB_DRAW].label);
}

static Layout choose_layout(const BalSpriteSheet *sheet)
{
    Layout layout = {0};
    for (const BalSheetSprite *sprite = sheet->sprites; sprite < sheet->sprites + sheet->count; sprite++) {
        BalPoint size = bal_sprite_get_size(sprite->images->sprite);
        layout.erases_apart |= !erases_as_it_draws(sprite);
        layout.saves |= sprite->calls[BAL_VERB_SAVE].label != NULL;
        layout.has_oblong |= size.x != size.y;
    }
    return layout;
}

/* Returns the size of an entry. */
static int begin_entries(BalUnit *unit, const char *label, Layout layout, gboolean has_save)
{
    const BalSpan parts[] = {{"DRAW", layout.erases_apart * WORD_BYTES},
                             {"ERASE", WORD_BYTES},
                             {"SAVE", has_save * WORD_BYTES},
                             {"COLUMNS", layout.has_oblong},
                             {"ROWS", 1},
                             {"STEPS", 1},
                             {"CYCLES", CYCLE_BYTES},
                             {"BYTES", 0},
                             {0}};
    bal_unit_comment(unit,
                     "A sprite's entry: its routines to draw, erase and save; columns, rows and steps a frame; and");
    bal_unit_comment(unit, "the first frame and the count of frames for left, right, up and down.");
    int bytes = bal_unit_offsets(unit, "BAL_ENTRY_", parts, 0);
    bal_unit_label(unit, "%s", label);
    bal_unit_name_members(unit, parts);
    return bytes;
}

/* `labels` are by verb. */
static void add_entry(BalUnit *unit, const BalSprite *sprite, Layout layout, const char *const *labels,
                      gboolean has_save)
{
    BalVerb last = has_save ? BAL_VERB_SAVE : BAL_VERB_ERASE;
    for (BalVerb verb = layout.erases_apart ? BAL_VERB_DRAW : BAL_VERB_ERASE; verb <= last; verb++)
        bal_unit_word(unit, labels[verb], 0);
    bal_add_entry_shape(unit, sprite, layout.has_oblong);
}

static void add_entrances(BalUnit *unit, const BalSheetSprite *sprite, const char *name)
{
    g_autofree char *draw = g_strconcat("bal_draw_sprite_", name, NULL);
    for (BalVerb verb = 0; verb < BAL_VERB_COUNT && sprite->calls[verb].label; verb++) {
        g_autofree char *label = g_strdup_printf("bal_%s_sprite_%s", verbs[verb], name);
        if (verb == BAL_VERB_ERASE && erases_as_it_draws(sprite))
            bal_unit_alias(unit, label, draw);
        else if (sprite->calls[verb].takes_frame)
            bal_add_sprite_entrance(unit, label, name, sprite->calls[verb].label);
        else
            bal_unit_alias(unit, label, sprite->calls[verb].label);
    }
}

static void add_table(BalUnit *unit, const BalSpriteSheet *sheet, const GPtrArray *names)
{
    Layout layout = choose_layout(sheet);
    begin_entries(unit, "bal_sprites", layout, TRUE);
    for (int number = 0; number < sheet->count; number++) {
        g_auto(GStrv) labels = g_new0(char *, BAL_VERB_COUNT + 1);
        for (BalVerb verb = 0; verb < BAL_VERB_COUNT && sheet->sprites[number].calls[verb].label; verb++)
            labels[verb] = g_strdup_printf("bal_%s_sprite_%s", verbs[verb], (const char *)names->pdata[number]);
        unit->asset = sheet->sprites[number].images->sprite->value.id;
        add_entry(unit, sheet->sprites[number].images->sprite, layout, (const char *const *)labels, TRUE);
    }
}

static gboolean have_one_entry(const BalSheetSprite *one, const BalSheetSprite *other)
{
    const BalSprite *sprite = one->images->sprite;
    const BalSprite *other_sprite = other->images->sprite;
    gboolean are_alike = sprite->steps_a_frame == other_sprite->steps_a_frame;
    for (BalVerb verb = 0; verb < BAL_VERB_COUNT; verb++)
        are_alike &= one->calls[verb].label == other->calls[verb].label;
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalCycle cycles[] = {bal_sprite_get_cycle(sprite, direction), bal_sprite_get_cycle(other_sprite, direction)};
        are_alike &= memcmp(&cycles[0], &cycles[1], sizeof *cycles) == 0;
    }
    return are_alike;
}

/* Fills in where each sprite's lies, and returns where the last begins. */
static int add_shared_entries(BalUnit *unit, const BalSpriteSheet *sheet, Layout layout, int *offsets)
{
    int entry_bytes = begin_entries(unit, "bal_sprite_entries", layout, layout.saves);
    int last = -entry_bytes;
    for (int number = 0; number < sheet->count; number++) {
        const BalSheetSprite *sprite = &sheet->sprites[number];
        int first = 0;
        while (!have_one_entry(&sheet->sprites[first], sprite))
            first++;
        offsets[number] = first < number ? offsets[first] : (last += entry_bytes);
        const char *save = sprite->calls[BAL_VERB_SAVE].label;
        const char *const labels[] = {sprite->calls[BAL_VERB_DRAW].label, sprite->calls[BAL_VERB_ERASE].label,
                                      save ? save : "bal_save_nothing"};
        if (first == number)
            add_entry(unit, sprite->images->sprite, layout, labels, layout.saves);
    }
    return last;
}

/* Returns the place of the sprites that are away, which has no bank where they are packed. */
static BalBankPlace send_away(BalPlan *plan, BalUnit *unit, const BalSpriteSheet *sheet)
{
    const GByteArray *away = sheet->pools[BAL_AWAY].bytes;
    BalBankPlace place = {.bank = BAL_NO_BANK, .address = plan->work.kept};
    if (away->len == 0)
        return place;
    if (plan->banking) {
        g_autoptr(GBytes) bytes = g_bytes_new(away->data, away->len);
        bal_plan_add_to_bank(plan, unit, bytes, sheet->away, &place);
        bal_unit_constant(unit, "BAL_SPRITE_BANK", place.bank);
        return place;
    }
    bal_plan_add_block(plan, unit, "bal_packed_sprites", away->data, (int)away->len, sheet->away);
    plan->work.holds_sprites = TRUE;
    bal_plan_use_work(plan, plan->work.kept + (int)away->len,
                      bal_plan_weigh_block(plan, away->data, (int)away->len).tstates);
    return place;
}

static void add_index(BalPlan *plan, BalUnit *unit, const BalSpriteSheet *sheet, const GPtrArray *names)
{
    Layout layout = choose_layout(sheet);
    g_autofree int *offsets = g_new0(int, sheet->count);
    BalBankPlace away = send_away(plan, unit, sheet);
    gboolean is_banked = away.bank != BAL_NO_BANK;
    gboolean has_many = add_shared_entries(unit, sheet, layout, offsets) > G_MAXUINT8;

    bal_symbols_set(plan->symbols, "BAL_SAVES", layout.saves);
    bal_symbols_set(plan->symbols, "BAL_ERASES_APART", layout.erases_apart);
    bal_symbols_set(plan->symbols, "BAL_SPRITES_ARE_BANKED", is_banked);
    bal_symbols_set(plan->symbols, "BAL_TAKES_MORE", layout.erases_apart || is_banked);
    bal_symbols_set(plan->symbols, "BAL_MANY_ENTRIES", has_many);
    bal_unit_routine(unit, &bal_z80_zx_sprite_dispatch, plan->symbols);

    bal_unit_comment(unit, "Each sprite's frames, and where its entry lies among the others.");
    bal_unit_label(unit, "bal_sprite_index");
    for (int number = 0; number < sheet->count; number++) {
        const BalSheetSprite *sprite = &sheet->sprites[number];
        g_autofree char *frames = g_strconcat("bal_frames_", names->pdata[number], NULL);
        unit->asset = sprite->images->sprite->value.id;
        if (sprite->whereabouts == BAL_AWAY)
            bal_unit_word(unit, is_banked ? NULL : "bal_work", away.address + sprite->pooled.offset);
        else
            bal_unit_word(unit, frames, 0);
        bal_unit_numbers(unit, &offsets[number], 1, has_many, 1);
    }
}

/* They stay together and in order, since a sprite may show the images of one before it. */
static void add_frames(BalUnit *unit, const BalSpriteSheet *sheet, const GPtrArray *names)
{
    for (int number = 0; number < sheet->count; number++) {
        const BalSheetSprite *sprite = &sheet->sprites[number];
        if (sprite->whereabouts != BAL_IN_EXPORT)
            continue;
        unit->asset = sprite->images->sprite->value.id;
        bal_unit_label(unit, "bal_frames_%s", (const char *)names->pdata[number]);
        bal_unit_bytes(unit, sheet->pools[BAL_IN_EXPORT].bytes->data + sprite->pooled.offset, sprite->pooled.size,
                       BAL_BYTES_PER_LINE);
    }
}

static int measure_room_away(const BalPlan *plan)
{
    if (!plan->work.packs_sprites)
        return 0;
    if (plan->banking)
        return bal_banking_find_most_room(plan->banking, plan->project);
    return bal_plan_count_work_bytes(plan) - plan->work.kept;
}

void bal_zx_add_sprites(BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    g_autoptr(BalSpriteSheet) sheet = bal_sprite_sheet_new(plan, measure_room_away(plan));
    g_autoptr(BalLabels) taken = bal_labels_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    bal_unit_comment(unit, "The sprites. They are placed in pixels of the screen, and must lie wholly on it.");
    bal_unit_constant(unit, "BAL_AREA_X", project->area.column * BAL_CHAR_SIZE);
    bal_unit_constant(unit, "BAL_AREA_Y", project->area.row * BAL_CHAR_SIZE);
    bal_unit_constant(unit, "BAL_SCREEN_PAGE", SCREEN_PAGE);
    bal_add_hero_constants(unit, project);
    bal_sprite_routines_link(sheet->routines, unit);

    for (int number = 0; number < sheet->count; number++) {
        const BalSprite *sprite = sheet->sprites[number].images->sprite;
        unit->asset = sprite->value.id;
        g_ptr_array_add(names, bal_begin_sprite(unit, taken, sprite, number));
        g_autofree char *constant = bal_label_constant("BAL_SAVED_", names->pdata[number]);
        if (sprite->erasing == BAL_ERASE_RESTORE)
            bal_unit_constant(unit, constant, bal_zx_count_saved_bytes(sprite));
        if (!project->settings->packs_all)
            add_entrances(unit, &sheet->sprites[number], names->pdata[number]);
    }
    unit->asset = BAL_NO_ID;
    if (project->settings->packs_all)
        add_index(plan, unit, sheet, names);
    else
        add_table(unit, sheet, names);
    add_frames(unit, sheet, names);
    unit->asset = BAL_NO_ID;
}
