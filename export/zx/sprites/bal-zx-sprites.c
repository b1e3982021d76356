/* sprites.asm. Sprites of one shape that are drawn the same way share a routine, and like images are stored once. */
#include "bal-export-z80.h"
#include "bal-sprite-draw.h"
#include "bal-sprite-entries.h"
#include "zx/bal-zx-target.h"

enum { SCREEN_PAGE = 0x40 };

/* The first four are the draw modes. */
typedef enum { XOR_PAST_MASK = BAL_DRAW_MASK + 1, SAVE, BLANK, HIDE, RESTORE } Job;

static const struct {
    const char *word, *title;
    int operation; /* BAL_OPERATION in the Z80 source */
    gboolean takes_frame;
} jobs[] = {
    [BAL_DRAW_LD] = {"ld", "Draws a sprite in place of what is there.", 0, TRUE},
    [BAL_DRAW_OR] = {"or", "Draws a sprite with OR.", 1, TRUE},
    [BAL_DRAW_XOR] = {"xor", "Draws a sprite with XOR.", 2, TRUE},
    [BAL_DRAW_MASK] = {"mask", "Draws a sprite through its mask.", 3, TRUE},
    [XOR_PAST_MASK] = {"unmask", "Draws a masked sprite with XOR, to erase it.", 4, TRUE},
    [SAVE] = {"save", "Copies what a sprite will cover to the buffer at HL.", 5, FALSE},
    [BLANK] = {"blank", "Blanks a sprite's place. One with colours leaves the attribute in L.", 6, FALSE},
    [HIDE] = {"hide", "Turns the ink of a sprite's cells into their paper.", 7, FALSE},
    [RESTORE] = {"restore", "Puts back what a sprite covered, from the buffer at HL.", 0, FALSE},
};

typedef struct {
    BalUnit *unit;
    GHashTable *forms;  /* the routines that have been added */
    GHashTable *images; /* labels by bytes */
} Sheet;

static BalPoint count_cells(const BalSprite *sprite)
{
    return bal_point_to_cell(bal_sprite_get_size(sprite), BAL_CHAR_SIZE);
}

int bal_zx_count_saved_bytes(const BalSprite *sprite)
{
    BalPoint cells = count_cells(sprite);
    return (cells.x + (sprite->step < BAL_CHAR_SIZE)) *
           (cells.y * BAL_CHAR_SIZE + (sprite->with_colours ? cells.y + 1 : 0));
}

static int expand_blit(BalSymbols *symbols, Job job, int columns, const char *form, GString *source)
{
    gboolean has_colours = bal_symbols_get(symbols, "BAL_COLOURS");
    gboolean is_one_cell = columns == 1 && bal_symbols_get(symbols, "BAL_ROWS") == 1;
    bal_symbols_set(symbols, "BAL_COLUMNS", columns);
    bal_symbols_set(symbols, "BAL_LAST_COLUMN", columns - 1);
    /* For so few pixels, counting lines would take longer than drawing them. */
    bal_symbols_set(symbols, "BAL_UNROLLS", is_one_cell && has_colours && (int)job <= BAL_DRAW_OR);
    int size = job == HIDE ? 0 : bal_routine_expand(&bal_z80_zx_sprite_lines, symbols, form, source);
    return size + (has_colours ? bal_routine_expand(&bal_z80_zx_sprite_colours, symbols, form, source) : 0);
}

/* Returns the routine's label. */
static char *add_routine(Sheet *sheet, const BalSprite *sprite, Job job, gboolean has_colours)
{
    BalPoint cells = count_cells(sprite);
    char *form =
        g_strdup_printf("%s_%dx%d_by%d%s", jobs[job].word, cells.x, cells.y, sprite->step, has_colours ? "_ink" : "");
    char *label = g_strconcat("bal_blit_", form, NULL);
    if (!g_hash_table_add(sheet->forms, form))
        return label;

    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_OPERATION", jobs[job].operation);
    bal_symbols_set(symbols, "BAL_TAKES_FRAME", jobs[job].takes_frame);
    bal_symbols_set(symbols, "BAL_COLOURS", has_colours);
    bal_symbols_set(symbols, "BAL_ROWS", cells.y);
    bal_symbols_set(symbols, "BAL_STEP", sprite->step);
    bal_symbols_set(symbols, "BAL_INDEX_SHIFT", (int)g_bit_storage(BAL_CHAR_SIZE / sprite->step));

    g_autoptr(GString) source = g_string_new(NULL);
    int size = bal_routine_expand(&bal_z80_zx_sprite_place, symbols, form, source);
    g_string_replace(source, "{title}", jobs[job].title, 1);
    size += expand_blit(symbols, job, cells.x, form, source);
    if (sprite->step < BAL_CHAR_SIZE) {
        g_autofree char *wide = g_strconcat(form, "_wide", NULL);
        g_string_append_printf(source, "\nbal_blit_%s:", wide);
        size += expand_blit(symbols, job, cells.x + 1, wide, source);
    }
    bal_unit_code(sheet->unit, source->str, size);
    return label;
}

static void add_entrance(Sheet *sheet, const BalSprite *sprite, const char *verb, const char *name, Job job,
                         gboolean has_colours)
{
    g_autofree char *routine = add_routine(sheet, sprite, job, has_colours);
    g_autofree char *label = g_strdup_printf("bal_%s_sprite_%s", verb, name);
    if (jobs[job].takes_frame)
        bal_add_sprite_entrance(sheet->unit, label, name, routine);
    else
        bal_unit_alias(sheet->unit, label, routine);
}

static void add_routines(Sheet *sheet, const BalSprite *sprite, const char *name)
{
    const struct {
        Job job;
        gboolean has_colours;
    } erasers[] = {
        [BAL_ERASE_RESTORE] = {RESTORE, sprite->with_colours},
        [BAL_ERASE_XOR] = {sprite->mode == BAL_DRAW_MASK ? XOR_PAST_MASK : (Job)BAL_DRAW_XOR,
                           sprite->mode == BAL_DRAW_XOR && sprite->with_colours},
        [BAL_ERASE_BLANK] = {BLANK, sprite->with_colours},
        [BAL_ERASE_ATTRIBUTES] = {HIDE, TRUE},
    };
    add_entrance(sheet, sprite, "draw", name, (Job)sprite->mode, sprite->with_colours);
    add_entrance(sheet, sprite, "erase", name, erasers[sprite->erasing].job, erasers[sprite->erasing].has_colours);
    if (sprite->erasing != BAL_ERASE_RESTORE)
        return;
    add_entrance(sheet, sprite, "save", name, SAVE, sprite->with_colours);
    g_autofree char *constant = bal_label_constant("BAL_SAVED_", name);
    bal_unit_constant(sheet->unit, constant, bal_zx_count_saved_bytes(sprite));
}

/* Returns the image's label, which the sheet keeps. */
static const char *add_image(Sheet *sheet, const BalSprite *sprite, const BalFrame *frame)
{
    const BalPicture *picture = frame->picture;
    int pixel_bytes = bal_picture_pixel_bytes(picture);
    g_autoptr(GByteArray) array = g_byte_array_new();
    for (int i = 0; i < pixel_bytes; i++) {
        if (sprite->mode == BAL_DRAW_MASK)
            g_byte_array_append(array, &frame->mask->bytes[i], 1);
        g_byte_array_append(array, &picture->bytes[i], 1);
    }
    if (sprite->with_colours)
        g_byte_array_append(array, picture->bytes + pixel_bytes, bal_picture_colour_bytes(picture));
    return bal_unit_bytes_once(sheet->unit, sheet->images, "bal_image_%03u", array->data, array->len);
}

static void add_frames(Sheet *sheet, const BalSprite *sprite, const char *name)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (int number = 0; number < bal_list_length(sprite->frames); number++)
        for (int pixels = 0; pixels < BAL_CHAR_SIZE; pixels += sprite->step) {
            g_autoptr(BalFrame) shifted = bal_frame_shift(bal_list_at(BalFrame, sprite->frames, number), pixels);
            g_ptr_array_add(labels, (gpointer)add_image(sheet, sprite, shifted));
        }
    bal_unit_label(sheet->unit, "bal_frames_%s", name);
    for (guint i = 0; i < labels->len; i++)
        bal_unit_word(sheet->unit, labels->pdata[i], 0);
}

static const BalSpan entry_parts[] = {{"DRAW", 2}, {"ERASE", 2}, {"SAVE", 2}, BAL_ENTRY_SHAPE, {0}};

static void add_entry(BalUnit *unit, const BalSprite *sprite, const char *name)
{
    static const char *const verbs[] = {"draw", "erase", "save"};
    for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++) {
        g_autofree char *label = g_strdup_printf("bal_%s_sprite_%s", verbs[i], name);
        bal_unit_word(unit, g_str_equal(verbs[i], "save") && sprite->erasing != BAL_ERASE_RESTORE ? NULL : label, 0);
    }
    bal_add_entry_shape(unit, sprite);
}

void bal_zx_add_sprites(BalPlan *plan, BalUnit *unit)
{
    const BalProject *project = plan->project;
    g_autoptr(GHashTable) forms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) images = bal_names_by_bytes_new();
    g_autoptr(BalLabels) taken = bal_labels_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Sheet sheet = {unit, forms, images};

    bal_unit_comment(unit, "The sprites. They are placed in pixels of the screen, and must lie wholly on it.");
    bal_unit_constant(unit, "BAL_AREA_X", project->area.column * BAL_CHAR_SIZE);
    bal_unit_constant(unit, "BAL_AREA_Y", project->area.row * BAL_CHAR_SIZE);
    bal_unit_constant(unit, "BAL_SCREEN_PAGE", SCREEN_PAGE);
    bal_add_hero_constants(unit, project);

    for (int number = 0; number < bal_list_length(project->sprites); number++) {
        const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, number);
        char *name = bal_begin_sprite(unit, taken, sprite, number);
        g_ptr_array_add(names, name);
        add_routines(&sheet, sprite, name);
        add_frames(&sheet, sprite, name);
    }

    bal_unit_comment(unit, "An entry for each sprite: its routines to draw, erase and save (or 0); columns, rows and");
    bal_unit_comment(unit, "steps a frame; and the first frame and the count of frames for left, right, up and down.");
    bal_unit_offsets(unit, "BAL_ENTRY_", entry_parts, 0);
    bal_unit_label(unit, "bal_sprites");
    for (guint number = 0; number < names->len; number++)
        add_entry(unit, bal_list_at(BalSprite, project->sprites, number), names->pdata[number]);
}
