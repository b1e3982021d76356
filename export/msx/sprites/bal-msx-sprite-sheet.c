/* Each frame is a list of pieces. Like patterns and colours are stored once. */
#include "bal-msx-sprite-sheet.h"

#include "bal-export-z80.h"
#include "bal-sprite-entries.h"

#include <glib/gi18n.h>

enum { MOST_PATTERNS = 64, NAMES_A_PATTERN = 4, END_OF_PIECES = 255 };

/* Records of one size, each stored once. */
typedef struct {
    GByteArray *bytes;
    GHashTable *offsets; /* by GBytes */
} Pool;

typedef struct {
    BalUnit *unit;
    Pool patterns, colours;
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

static Pool pool_new(void)
{
    return (Pool){g_byte_array_new(),
                  g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL)};
}

/* Returns the record's offset. */
static int pool_add(Pool *pool, const guint8 *record, guint size)
{
    g_autoptr(GBytes) key = g_bytes_new(record, size);
    if (!g_hash_table_contains(pool->offsets, key)) {
        g_hash_table_insert(pool->offsets, g_bytes_ref(key), GUINT_TO_POINTER(pool->bytes->len));
        g_byte_array_append(pool->bytes, record, size);
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(pool->offsets, key));
}

static void pool_finish(Pool *pool, BalUnit *unit, const char *label)
{
    bal_unit_label(unit, "%s", label);
    if (pool->bytes->len > 0)
        bal_unit_bytes(unit, pool->bytes->data, pool->bytes->len, BAL_BYTES_PER_LINE);
    g_byte_array_unref(pool->bytes);
    g_hash_table_unref(pool->offsets);
}

static int add_pattern(Sheet *sheet, const BalSpritePiece *piece)
{
    guint8 pattern[BAL_SPRITE_PATTERN_BYTES] = {0};
    bal_msx_draw_pattern(piece, pattern);
    return pool_add(&sheet->patterns, pattern, BAL_SPRITE_PATTERN_BYTES);
}

static GArray *cut_frame(const BalSprite *sprite, int number)
{
    return bal_frame_cut(bal_list_at(BalFrame, sprite->frames, number)->picture);
}

static int gather_patterns(Sheet *sheet, const BalList *sprites)
{
    bal_for_each (BalSprite, sprite, sprites) {
        for (int number = 0; number < bal_list_length(sprite->frames); number++) {
            g_autoptr(GArray) pieces = cut_frame(sprite, number);
            for (guint i = 0; i < pieces->len; i++)
                add_pattern(sheet, &g_array_index(pieces, BalSpritePiece, i));
        }
    }
    return (int)sheet->patterns.bytes->len / BAL_SPRITE_PATTERN_BYTES;
}

static void add_piece(Sheet *sheet, const BalSpritePiece *piece)
{
    int pattern = add_pattern(sheet, piece);
    const int bytes[] = {piece->at.y, piece->at.x, pattern / BAL_SPRITE_PATTERN_BYTES * NAMES_A_PATTERN,
                         piece->colours[0]};
    int count = sheet->patterns_stay ? 3 + !sheet->has_line_colours : 2;
    bal_unit_numbers(sheet->unit, bytes, count, FALSE, count);
    if (!sheet->patterns_stay)
        bal_unit_word(sheet->unit, "bal_sprite_patterns", pattern);
    if (sheet->has_line_colours)
        bal_unit_word(sheet->unit, "bal_sprite_colours", pool_add(&sheet->colours, piece->colours, BAL_PIECE_SIZE));
    else if (!sheet->patterns_stay)
        bal_unit_numbers(sheet->unit, &bytes[3], 1, FALSE, 1);
}

static void add_sprite(Sheet *sheet, const BalSprite *sprite, const char *name)
{
    g_autofree char *entrance = g_strconcat("bal_put_sprite_", name, NULL);
    bal_add_sprite_entrance(sheet->unit, entrance, name, "bal_put_sprite");
    bal_unit_label(sheet->unit, "bal_frames_%s", name);
    for (int number = 0; number < bal_list_length(sprite->frames); number++) {
        g_autofree char *label = g_strdup_printf("bal_pieces_%d_%s", number, name);
        bal_unit_word(sheet->unit, label, 0);
    }
    for (int number = 0; number < bal_list_length(sprite->frames); number++) {
        g_autoptr(GArray) pieces = cut_frame(sprite, number);
        bal_unit_label(sheet->unit, "bal_pieces_%d_%s", number, name);
        for (guint i = 0; i < pieces->len; i++)
            add_piece(sheet, &g_array_index(pieces, BalSpritePiece, i));
        bal_unit_numbers(sheet->unit, (const int[]){END_OF_PIECES}, 1, FALSE, 1);
    }
}

static void add_routines(BalPlan *plan, const Sheet *sheet, int pattern_count)
{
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
    bal_unit_routine(unit, &bal_z80_msx_sprites, plan->symbols);
}

static void add_entries(BalUnit *unit, const BalList *sprites, const GPtrArray *names)
{
    static const BalSpan entry_parts[] = {{"FRAMES", 2}, BAL_ENTRY_SHAPE, {0}};
    bal_unit_comment(unit,
                     "An entry for each sprite: its frames; columns, rows and steps a frame; and the first frame");
    bal_unit_comment(unit, "and the count of frames for left, right, up and down.");
    bal_unit_offsets(unit, "BAL_ENTRY_", entry_parts, 0);
    bal_unit_label(unit, "bal_sprites");
    for (guint number = 0; number < names->len; number++) {
        g_autofree char *frames = g_strconcat("bal_frames_", names->pdata[number], NULL);
        bal_unit_word(unit, frames, 0);
        bal_add_entry_shape(unit, bal_list_at(BalSprite, sprites, number), TRUE);
    }
}

void bal_msx_add_sprites(BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    Sheet sheet = {unit, pool_new(), pool_new(), project->machine->has_sprite_line_colours, FALSE};
    int pattern_count = gather_patterns(&sheet, project->sprites);
    sheet.patterns_stay = pattern_count > 0 && pattern_count <= MOST_PATTERNS;
    if (pattern_count > MOST_PATTERNS)
        bal_add_note(plan->notes,
                     _("The sprites have %d patterns and video memory holds %d, so each is copied there whenever "
                       "it is shown, which is slower."),
                     pattern_count, MOST_PATTERNS);

    bal_unit_comment(unit,
                     "The sprites, which are placed in pixels of the screen. A frame is a list of 16x16 pieces that");
    bal_unit_comment(unit, "ends with 255. A piece is its y and x in the frame, its pattern and its colour.");
    bal_add_hero_constants(unit, project);
    add_routines(plan, &sheet, pattern_count);

    g_autoptr(BalLabels) taken = bal_labels_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int number = 0; number < bal_list_length(project->sprites); number++) {
        g_ptr_array_add(names, bal_begin_sprite(unit, taken, bal_list_at(BalSprite, project->sprites, number), number));
        add_sprite(&sheet, bal_list_at(BalSprite, project->sprites, number), names->pdata[number]);
    }
    add_entries(unit, project->sprites, names);

    bal_unit_comment(unit, "Each pattern is the 16 lines of its left half, and then those of its right.");
    pool_finish(&sheet.patterns, unit, "bal_sprite_patterns");
    pool_finish(&sheet.colours, unit, "bal_sprite_colours");
}
