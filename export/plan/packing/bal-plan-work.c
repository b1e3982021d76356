/* With everything packed, one work area takes the place of the scratch. On entering a room it is in turn:
 *
 *     the room's scratch
 *     the drawing's scratch | the room's tiles
 *     the room's objects    | every room's objects
 *     the room's objects    | sprites
 *
 * It costs the largest of these, and the last stays until the next room. Where cells change, the last two begin after
 * the bands of a packed background. */
#include "bal-blocks.h"
#include "bal-export-z80.h"

#include <string.h>

enum { CALL_BYTES = 3, STACK_OPERATION_BYTES = 1 };

/* The ways to draw a room, each with its name where it draws the buffer as it stands. */
static const struct {
    const char *room, *buffer;
} entries[] = {
    {"bal_draw_hidden", "bal_draw_hidden_buffer"},
    {"bal_fade_to_room", "bal_fade_to_buffer"},
    {"bal_slide_to_room", "bal_slide_to_buffer"},
    {"bal_draw_room", "bal_draw_buffer"},
};

/* With changes the routines that draw unpack nothing, so they take other names and these come before them. */
void bal_add_room_entries(BalUnit *draw)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (!bal_unit_rename(draw, entries[i].room, entries[i].buffer))
            continue;
        bal_symbols_set(symbols, "BAL_TAKES_DIRECTION", g_str_equal(entries[i].room, "bal_slide_to_room"));
        bal_unit_routine_as(draw, &bal_z80_unpack_first, symbols, entries[i].room + strlen("bal_"));
        bal_unit_jump(draw, entries[i].buffer);
    }
}

/* So that the routines which draw need not know of the work area, those of draw.asm are renamed and wrapped. */
static void wrap_drawing(BalUnit *draw)
{
    g_autoptr(GString) source = g_string_new(NULL);
    int size = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autofree char *bare = g_strconcat(entries[i].room, "_alone", NULL);
        if (!bal_unit_rename(draw, entries[i].room, bare))
            continue;
        g_string_append_printf(source,
                               "; %s: the same, and then refills the work area.\n%s:\n        push hl\n"
                               "        call %s\n        pop hl\n",
                               entries[i].room, entries[i].room, bare);
        size += 2 * STACK_OPERATION_BYTES + CALL_BYTES;
        /* The last runs on into bal_refill_work. */
        if (i + 1 < G_N_ELEMENTS(entries)) {
            g_string_append(source, "        jr bal_refill_work\n");
            size += 2;
        }
    }
    bal_unit_code(draw, source->str, size);
}

void bal_plan_add_work_routines(BalPlan *plan, BalUnit *draw)
{
    if (plan->work.holds_objects || plan->work.holds_sprites)
        wrap_drawing(draw);
    bal_symbols_set(plan->symbols, "BAL_PACKS_OBJECTS", plan->work.holds_objects);
    bal_symbols_set(plan->symbols, "BAL_PACKS_SPRITES", plan->work.holds_sprites);
    bal_symbols_set(plan->symbols, "BAL_WORK_SPARE", plan->work.spare);
    bal_symbols_set(plan->symbols, "BAL_WORK_KEPT", plan->work.kept);
    bal_unit_routine(draw, &bal_z80_work, plan->symbols);
}

/* Whether a table is packed is the search's choice, so a program must not come to rely on finding it in place. */
static void hide_tile_tables(const BalPlan *plan, BalUnit *unit)
{
    static const char *const tables[] = {"tiles", "tile_attributes"};
    const BalList *tilesets = plan->project->tilesets;
    gboolean hides_any = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (int number = 0; number < bal_list_length(tilesets); number++) {
            if (bal_list_at(BalTileset, tilesets, number)->stays_unpacked)
                continue;
            g_autofree char *label = g_strdup_printf("bal_%s_%d", tables[i], number);
            g_autofree char *hidden = g_strdup_printf("bal_plain_%s_%d", tables[i], number);
            bal_unit_rename(unit, label, hidden);
            hides_any = TRUE;
        }
        g_autofree char *label = g_strconcat("bal_", tables[i], NULL);
        g_autofree char *hidden = g_strconcat("bal_plain_", tables[i], NULL);
        if (hides_any)
            bal_unit_rename(unit, label, hidden);
    }
}

void bal_plan_name_work(BalPlan *plan)
{
    for (guint i = 0; i < plan->units->len; i++) {
        bal_unit_rename(plan->units->pdata[i], "bal_scratch", "bal_work");
        hide_tile_tables(plan, plan->units->pdata[i]);
        /* Nor on reading titles, whose codes are then the export's own. */
        if (plan->alphabet && plan->alphabet->has_titles && !plan->alphabet->is_whole)
            bal_unit_rename(plan->units->pdata[i], "bal_titles", "bal_coded_titles");
    }
}
