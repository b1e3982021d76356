/* Each frame is a list of pieces. Like frames, patterns and colours are stored once. */
#include "bal-msx-sprite-sheet.h"

#include "bal-export-z80.h"
#include "bal-msx-sprite-pool.h"
#include "bal-sprite-entries.h"
#include "msx/bal-msx-target.h"

#include <glib/gi18n.h>

enum { MOST_PATTERNS = 64, NAMES_A_PATTERN = 4, END_OF_PIECES = 255 };

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    BalPool *patterns, *colours;
    GHashTable *frames; /* the label of each list of pieces that is in the unit already */
    gboolean has_line_colours;
    gboolean patterns_stay; /* in video memory; else each is copied there whenever it is shown */
} Sheet;

const BalSpriteTables *bal_msx_get_sprite_tables(const BalMachine *machine)
{
    static const BalSpriteTables mode_1 = {.attributes = 0x1b00, .patterns = 0x3800, .last_y = 208};
    static const BalSpriteTables mode_2 = {.attributes = 0x7600, .patterns = 0x7800, .colours = 0x7400, .last_y = 216};
    return machine->has_sprite_line_colours ? &mode_2 : &mode_1;
}

void bal_msx_draw_pattern(const BalSpritePiece *piece, guint8 pattern[BAL_SPRITE_PATTERN_BYTES])
{
    for (int line = 0; line < BAL_PIECE_SIZE; line++) {
        pattern[line] |= piece->lines[line] >> 8;
        pattern[BAL_PIECE_SIZE + line] |= piece->lines[line] & 0xff;
    }
}

static GArray *cut_frame(const BalSprite *sprite, int number)
{
    return bal_frame_cut(bal_list_at(BalFrame, sprite->frames, number)->picture);
}

/* A piece as the sheet holds it, with the offsets of its pattern and of its lines' colours. */
typedef struct {
    int y, x, pattern, colour;
} Piece;

static GArray *store_frame(const Sheet *sheet, const BalSprite *sprite, int number)
{
    g_autoptr(GArray) cut = cut_frame(sprite, number);
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    for (guint i = 0; i < cut->len; i++) {
        const BalSpritePiece *given = &g_array_index(cut, BalSpritePiece, i);
        guint8 pattern[BAL_SPRITE_PATTERN_BYTES] = {0};
        bal_msx_draw_pattern(given, pattern);
        Piece piece = {given->at.y, given->at.x, bal_pool_add(sheet->patterns, sprite, pattern, sizeof pattern),
                       sheet->has_line_colours ? bal_pool_add(sheet->colours, sprite, given->colours, BAL_PIECE_SIZE)
                                               : given->colours[0]};
        g_array_append_val(pieces, piece);
    }
    return pieces;
}

/* What must stay unpacked comes first in each pool, so that the rest is one block. */
static void fill_pools(const Sheet *sheet)
{
    const BalProject *project = sheet->plan->project;
    for (int stays = TRUE; stays >= FALSE; stays--) {
        bal_for_each (BalSprite, sprite, project->sprites)
            for (int number = 0; number < bal_list_length(sprite->frames); number++)
                if ((sprite->stays_unpacked || !sheet->plan->work.packs_sprites) == stays)
                    g_array_unref(store_frame(sheet, sprite, number));
        if (stays) {
            bal_pool_keep_plain(sheet->patterns);
            bal_pool_keep_plain(sheet->colours);
        }
    }
}

static void add_piece(const Sheet *sheet, const Piece *piece)
{
    const int bytes[] = {piece->y, piece->x, piece->pattern / BAL_SPRITE_PATTERN_BYTES * NAMES_A_PATTERN,
                         piece->colour};
    int count = sheet->patterns_stay ? 3 + !sheet->has_line_colours : 2;
    bal_unit_numbers(sheet->unit, bytes, count, FALSE, count);
    if (!sheet->patterns_stay)
        bal_pool_add_address(sheet->patterns, sheet->unit, piece->pattern);
    if (sheet->has_line_colours)
        bal_pool_add_address(sheet->colours, sheet->unit, piece->colour);
    else if (!sheet->patterns_stay)
        bal_unit_numbers(sheet->unit, &piece->colour, 1, FALSE, 1);
}

/* Returns its label. */
static const char *add_frame_once(const Sheet *sheet, const BalSprite *sprite, int number)
{
    g_autoptr(GArray) pieces = store_frame(sheet, sprite, number);
    g_autoptr(GBytes) key = g_bytes_new(pieces->data, pieces->len * sizeof(Piece));
    char *label = g_hash_table_lookup(sheet->frames, key);
    if (label)
        return label;
    label = g_strdup_printf("bal_pieces_%u", g_hash_table_size(sheet->frames));
    g_hash_table_insert(sheet->frames, g_steal_pointer(&key), label);
    bal_unit_label(sheet->unit, "%s", label);
    for (guint i = 0; i < pieces->len; i++)
        add_piece(sheet, &g_array_index(pieces, Piece, i));
    bal_unit_numbers(sheet->unit, (const int[]){END_OF_PIECES}, 1, FALSE, 1);
    return label;
}

/* Returns the label of its frames. */
static char *add_sprite(const Sheet *sheet, BalLabels *taken, int number)
{
    const BalProject *project = sheet->plan->project;
    const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, number);
    sheet->unit->asset = sprite->value.id;
    g_autofree char *name = bal_begin_sprite(sheet->unit, taken, sprite, number);
    g_autofree char *entrance = g_strconcat("bal_put_sprite_", name, NULL);
    if (!project->settings->packs_all)
        bal_add_sprite_entrance(sheet->unit, entrance, name, "bal_put_sprite");

    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    for (int frame = 0; frame < bal_list_length(sprite->frames); frame++)
        g_ptr_array_add(frames, (char *)add_frame_once(sheet, sprite, frame));
    char *label = project->settings->packs_all ? g_strdup_printf("bal_sprite_frames_%d", number)
                                               : g_strconcat("bal_frames_", name, NULL);
    bal_unit_label(sheet->unit, "%s", label);
    for (guint frame = 0; frame < frames->len; frame++)
        bal_unit_word(sheet->unit, frames->pdata[frame], 0);
    sheet->unit->asset = BAL_NO_ID;
    return label;
}

static void add_routines(const Sheet *sheet, int pattern_count, gboolean packs_patterns)
{
    BalPlan *plan = sheet->plan;
    BalUnit *unit = sheet->unit;
    const BalSpriteTables *tables = bal_msx_get_sprite_tables(plan->project->machine);
    bal_unit_address(unit, "BAL_PIECE_ATTRIBUTES_AT", tables->attributes);
    bal_unit_address(unit, "BAL_PIECE_PATTERNS_AT", tables->patterns);
    if (sheet->has_line_colours)
        bal_unit_address(unit, "BAL_PIECE_COLOURS_AT", tables->colours);
    bal_unit_constant(unit, "BAL_PIECE_LAST_Y", tables->last_y);
    bal_unit_constant(unit, "BAL_PIECE_LINES", plan->project->machine->lines);
    bal_unit_constant(unit, "BAL_PIECE_PATTERN_COUNT", pattern_count);
    bal_unit_constant(unit, "BAL_PIECE_COLOUR", 3 + !sheet->patterns_stay);
    bal_unit_constant(unit, "BAL_PIECE_BYTES", 4 + !sheet->patterns_stay + sheet->has_line_colours);
    bal_plan_define(plan, unit, "BAL_SPRITES_STAY", sheet->patterns_stay);
    bal_symbols_set(plan->symbols, "BAL_PIECE_LINE_COLOURS", sheet->has_line_colours);
    bal_symbols_set(plan->symbols, "BAL_PACKS_PATTERNS", packs_patterns);
    bal_symbols_set(plan->symbols, "BAL_PLAIN_PATTERN_BYTES", sheet->patterns_stay ? sheet->patterns->plain_bytes : 0);
    int packed_at = tables->patterns + sheet->patterns->plain_bytes;
    bal_symbols_set(plan->symbols, "BAL_PACKED_PATTERNS_PART", packed_at / BAL_MSX_PART_BYTES);
    bal_symbols_set(plan->symbols, "BAL_PACKED_PATTERNS_AT", packed_at % BAL_MSX_PART_BYTES);
    bal_symbols_set(plan->symbols, "BAL_BY_NUMBER", plan->project->settings->packs_all);
    if (plan->project->settings->packs_all) {
        /* A byte past all the others, so that nothing else that uses the area disturbs it. */
        int last = bal_plan_count_work_bytes(plan);
        bal_symbols_set(plan->symbols, "BAL_SPRITES_USED", last);
        bal_plan_use_work(plan, last + 1, 0);
        bal_unit_routine(unit, &bal_z80_msx_sprite_dispatch, plan->symbols);
    }
    bal_unit_routine(unit, &bal_z80_msx_sprites, plan->symbols);
    if (packs_patterns && bal_msx_count_unpacker_bytes(plan))
        bal_unit_routine(unit, &bal_z80_msx_unpack, plan->symbols);
}

static void add_entries(const Sheet *sheet, const GPtrArray *frames)
{
    static const BalSpan entry_parts[] = {{"FRAMES", 2}, BAL_ENTRY_SHAPE, {0}};
    const BalProject *project = sheet->plan->project;
    BalUnit *unit = sheet->unit;
    bal_unit_comment(unit,
                     "An entry for each sprite: its frames; columns, rows and steps a frame; and the first frame");
    bal_unit_comment(unit, "and the count of frames for left, right, up and down.");
    bal_unit_offsets(unit, "BAL_ENTRY_", entry_parts, 0);
    bal_unit_label(unit, project->settings->packs_all ? "bal_sprite_entries" : "bal_sprites");
    bal_unit_name_members(unit, entry_parts);
    for (guint number = 0; number < frames->len; number++) {
        const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, number);
        unit->asset = sprite->value.id;
        bal_unit_word(unit, frames->pdata[number], 0);
        bal_add_entry_shape(unit, sprite, TRUE);
    }
    unit->asset = BAL_NO_ID;
}

void bal_msx_add_sprites(BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    gboolean packs_all = project->settings->packs_all;
    g_autoptr(BalPool) patterns = bal_pool_new("bal_sprite_patterns");
    g_autoptr(BalPool) colours = bal_pool_new("bal_sprite_colours");
    g_autoptr(GHashTable) stored = bal_names_by_bytes_new();
    Sheet sheet = {plan, unit, patterns, colours, stored, project->machine->has_sprite_line_colours, FALSE};
    fill_pools(&sheet);
    int pattern_count = (int)patterns->bytes->len / BAL_SPRITE_PATTERN_BYTES;
    sheet.patterns_stay = pattern_count > 0 && pattern_count <= MOST_PATTERNS;
    if (pattern_count > MOST_PATTERNS)
        bal_add_note(plan->notes,
                     _("The sprites have %d patterns and video memory holds %d, so each is copied there whenever "
                       "it is shown, which is slower."),
                     pattern_count, MOST_PATTERNS);

    bal_unit_comment(unit,
                     "The sprites, which are placed in pixels of the screen. A frame is a list of 16x16 pieces that");
    bal_unit_comment(unit, "ends with 255. A piece is its y and x in the frame, its pattern and its colour.");
    bal_unit_comment(unit, "Each pattern is the 16 lines of its left half, and then those of its right.");
    bal_add_hero_constants(unit, project);
    gboolean packs_patterns = sheet.patterns_stay && bal_pool_pack_to_video(patterns, plan, unit);
    bal_pools_pack_to_work((BalPool *[]){colours, patterns}, sheet.patterns_stay ? 1 : 2, plan, unit);
    bal_pool_add_plain(patterns, unit);
    bal_pool_add_plain(colours, unit);
    add_routines(&sheet, pattern_count, packs_patterns);

    g_autoptr(BalLabels) taken = bal_labels_new();
    g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func(g_free);
    for (int number = 0; number < bal_list_length(project->sprites); number++)
        g_ptr_array_add(frames, add_sprite(&sheet, taken, number));
    add_entries(&sheet, frames);

    /* Whether they are packed is the search's choice, so a program must not come to rely on finding them in place. */
    if (packs_all) {
        bal_unit_rename(unit, patterns->label, "bal_plain_sprite_patterns");
        bal_unit_rename(unit, colours->label, "bal_plain_sprite_colours");
    }
}
