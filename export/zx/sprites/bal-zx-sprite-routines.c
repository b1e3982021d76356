#include "bal-zx-sprite-routines.h"

#include "bal-export-z80.h"

/* The first four are the draw modes. */
typedef enum { XOR_PAST_MASK = BAL_DRAW_MASK + 1, SAVE, BLANK, HIDE, RESTORE } Job;

/* What a pass over the strips of a frame does to the screen. */
typedef enum { NO_PASS, OR_PASS, XOR_PASS, COVER_PASS, PASS_COUNT } Pass;

static const char *const pass_words[] = {[OR_PASS] = "or", [XOR_PASS] = "xor", [COVER_PASS] = "and"};

static const struct {
    const char *word, *title;
    int operation;  /* BAL_OPERATION in the Z80 source */
    Pass passes[2]; /* where it shifts; none where it takes no frame */
} jobs[] = {
    [BAL_DRAW_LD] = {"ld", "Draws a sprite in place of what is there.", 0, {NO_PASS, OR_PASS}},
    [BAL_DRAW_OR] = {"or", "Draws a sprite with OR.", 1, {NO_PASS, OR_PASS}},
    [BAL_DRAW_XOR] = {"xor", "Draws a sprite with XOR.", 2, {NO_PASS, XOR_PASS}},
    [BAL_DRAW_MASK] = {"mask", "Draws a sprite through its mask.", 3, {COVER_PASS, OR_PASS}},
    [XOR_PAST_MASK] = {"unmask", "Draws a masked sprite with XOR, to erase it.", 4, {NO_PASS, XOR_PASS}},
    [SAVE] = {"save", "Copies what a sprite will cover to the buffer at HL.", 5, {0}},
    [BLANK] = {"blank", "Blanks a sprite's place. One with colours leaves the attribute in L.", 6, {0}},
    [HIDE] = {"hide", "Turns the ink of a sprite's cells into their paper.", 7, {0}},
    [RESTORE] = {"restore", "Puts back what a sprite covered, from the buffer at HL.", 0, {0}},
};

typedef struct Form Form;
struct Form {
    Job job;
    BalPoint cells;
    int step;
    gboolean has_colours, shifts, mirrors;

    char *name, *label, *listed_label;
    gboolean is_listed;
    int image_bytes;   /* 0 unless a sprite whose images are in order uses it */
    const Form *blank; /* that clears its place first */
};

/* The routine for strips of one or two columns. */
typedef struct {
    gboolean is_used, mirrors;
    int right_shifts;
} Strip;

struct BalSpriteRoutines {
    GPtrArray *forms;
    Strip strips[PASS_COUNT][2];
};

static gboolean takes_frame(Job job)
{
    return jobs[job].passes[1] != NO_PASS;
}

static void free_form(gpointer data)
{
    Form *form = data;
    g_free(form->name);
    g_free(form->label);
    g_free(form->listed_label);
    g_free(form);
}

BalSpriteRoutines *bal_sprite_routines_new(void)
{
    BalSpriteRoutines *routines = g_new0(BalSpriteRoutines, 1);
    routines->forms = g_ptr_array_new_with_free_func(free_form);
    return routines;
}

void bal_sprite_routines_free(BalSpriteRoutines *routines)
{
    g_ptr_array_unref(routines->forms);
    g_free(routines);
}

static void ask_for_strips(BalSpriteRoutines *routines, const Form *form)
{
    enum { LEFT_SHIFTS = 4 };
    for (const Pass *pass = jobs[form->job].passes; pass < jobs[form->job].passes + 2; pass++)
        for (int columns = 1; *pass != NO_PASS && columns <= 2; columns++) {
            Strip *strip = &routines->strips[*pass][columns - 1];
            if (columns == 1 ? form->cells.x % 2 == 0 : form->cells.x == 1)
                continue;
            *strip = (Strip){TRUE, strip->mirrors || form->mirrors, MAX(strip->right_shifts, LEFT_SHIFTS - form->step)};
        }
}

static Form *find_form(BalSpriteRoutines *routines, Form wanted)
{
    g_autofree char *name = g_strdup_printf("%s_%dx%d_by%d%s%s", jobs[wanted.job].word, wanted.cells.x, wanted.cells.y,
                                            wanted.step, wanted.has_colours ? "_ink" : "",
                                            wanted.mirrors  ? "_mirroring"
                                            : wanted.shifts ? "_shifting"
                                                            : "");
    for (guint i = 0; i < routines->forms->len; i++)
        if (g_str_equal(((Form *)routines->forms->pdata[i])->name, name))
            return routines->forms->pdata[i];

    Form *form = g_memdup2(&wanted, sizeof wanted);
    form->label = g_strconcat("bal_blit_", name, NULL);
    form->listed_label = g_strconcat(form->label, "_listed", NULL);
    form->name = g_steal_pointer(&name);
    g_ptr_array_add(routines->forms, form);
    if (form->shifts)
        ask_for_strips(routines, form);
    if (form->shifts && form->job == (Job)BAL_DRAW_LD)
        form->blank = find_form(routines, (Form){.job = BLANK, .cells = form->cells, .step = form->step});
    return form;
}

BalSpriteCall bal_sprite_routines_ask(BalSpriteRoutines *routines, const BalSpriteImages *images,
                                      BalPooledSprite pooled, BalVerb verb)
{
    const BalSprite *sprite = images->sprite;
    const Form erasers[] = {
        [BAL_ERASE_RESTORE] = {RESTORE, .has_colours = sprite->with_colours},
        [BAL_ERASE_XOR] = {sprite->mode == BAL_DRAW_MASK ? XOR_PAST_MASK : (Job)BAL_DRAW_XOR,
                           .has_colours = sprite->mode == BAL_DRAW_XOR && sprite->with_colours},
        [BAL_ERASE_BLANK] = {BLANK, .has_colours = sprite->with_colours},
        [BAL_ERASE_ATTRIBUTES] = {HIDE, .has_colours = TRUE},
    };
    if (verb == BAL_VERB_SAVE && sprite->erasing != BAL_ERASE_RESTORE)
        return (BalSpriteCall){0};
    Form wanted = {verb == BAL_VERB_SAVE ? SAVE : (Job)sprite->mode, .has_colours = sprite->with_colours};
    if (verb == BAL_VERB_ERASE)
        wanted = erasers[sprite->erasing];
    wanted.cells = bal_point_to_cell(bal_sprite_get_size(sprite), BAL_CHAR_SIZE);
    wanted.step = sprite->step;
    wanted.shifts = takes_frame(wanted.job) && bal_sprite_shifts_as_drawn(sprite);
    wanted.mirrors = wanted.shifts && pooled.mirrors;

    Form *form = find_form(routines, wanted);
    if (!takes_frame(form->job))
        return (BalSpriteCall){form->label, FALSE};
    form->is_listed |= pooled.is_listed;
    form->image_bytes = pooled.is_listed ? form->image_bytes : images->image_bytes;
    return (BalSpriteCall){pooled.is_listed ? form->listed_label : form->label, TRUE};
}

/* For images that are ready shifted, and for the jobs that take none. */
static int expand_blit(const Form *form, BalSymbols *symbols, int columns, const char *name, GString *source)
{
    bal_symbols_set(symbols, "BAL_COLUMNS", columns);
    bal_symbols_set(symbols, "BAL_LAST_COLUMN", columns - 1);
    /* For so few pixels, counting lines would take longer than drawing them. */
    bal_symbols_set(symbols, "BAL_UNROLLS",
                    columns == 1 && form->cells.y == 1 && form->has_colours && (int)form->job <= BAL_DRAW_OR);
    int size = form->job == HIDE ? 0 : bal_routine_expand(&bal_z80_zx_sprite_lines, symbols, name, source);
    return size + (form->has_colours ? bal_routine_expand(&bal_z80_zx_sprite_colours, symbols, name, source) : 0);
}

static int expand_passes(const Form *form, BalSymbols *symbols, GString *source)
{
    int size = 0;
    bal_symbols_set(symbols, "BAL_PAIRS_BEFORE", (form->cells.x - 1) / 2);
    bal_symbols_set(symbols, "BAL_LAST_STRIP", 2 - form->cells.x % 2);
    bal_symbols_set(symbols, "BAL_SKIPPED_BYTES",
                    form->job == XOR_PAST_MASK ? form->cells.x * form->cells.y * BAL_CHAR_SIZE : 0);
    for (int number = 0; number < 2; number++) {
        Pass pass = jobs[form->job].passes[number];
        bal_symbols_set(symbols, "BAL_ENDS", number == 1 && !form->has_colours);
        if (pass != NO_PASS)
            size += bal_routine_expand(&bal_z80_zx_sprite_pass, symbols, pass_words[pass], source);
    }
    return size;
}

static int expand_body(const Form *form, BalSymbols *symbols, GString *source)
{
    g_autofree char *wide = g_strconcat(form->name, "_wide", NULL);
    if (!form->shifts) {
        int size = expand_blit(form, symbols, form->cells.x, form->name, source);
        if (form->step == BAL_CHAR_SIZE)
            return size;
        g_string_append_printf(source, "\nbal_blit_%s:", wide);
        return size + expand_blit(form, symbols, form->cells.x + 1, wide, source);
    }
    int size = expand_passes(form, symbols, source);
    if (!form->has_colours)
        return size;
    size += bal_routine_expand(&bal_z80_zx_sprite_spill, symbols, form->name, source);
    size += bal_routine_expand(&bal_z80_zx_sprite_colours, symbols, form->name, source);
    g_string_append_printf(source, "\nbal_blit_%s:", wide);
    bal_symbols_set(symbols, "BAL_SPILLS", TRUE);
    return size + bal_routine_expand(&bal_z80_zx_sprite_colours, symbols, wide, source);
}

static void link_form(const Form *form, BalUnit *unit)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_OPERATION", jobs[form->job].operation);
    bal_symbols_set(symbols, "BAL_TAKES_FRAME", takes_frame(form->job));
    bal_symbols_set(symbols, "BAL_COLOURS", form->has_colours);
    bal_symbols_set(symbols, "BAL_COLUMNS", form->cells.x);
    bal_symbols_set(symbols, "BAL_ROWS", form->cells.y);
    bal_symbols_set(symbols, "BAL_STEP", form->step);
    bal_symbols_set(symbols, "BAL_SHIFTS", form->shifts);
    bal_symbols_set(symbols, "BAL_SPILLS", FALSE);
    bal_symbols_set(symbols, "BAL_MIRRORS", form->mirrors);
    bal_symbols_set(symbols, "BAL_LISTED", form->is_listed);
    bal_symbols_set(symbols, "BAL_IN_ORDER", form->image_bytes > 0);
    bal_symbols_set(symbols, "BAL_BLANKS_FIRST", form->blank != NULL);
    bal_symbols_set(symbols, "BAL_IMAGE_SHIFT", (int)g_bit_storage(form->image_bytes) - 1);
    bal_symbols_set(symbols, "BAL_INDEX_SHIFT", form->shifts ? 1 : (int)g_bit_storage(BAL_CHAR_SIZE / form->step));

    g_autoptr(GString) source = g_string_new(NULL);
    int size = takes_frame(form->job) ? bal_routine_expand(&bal_z80_zx_sprite_find, symbols, form->name, source) : 0;
    size += bal_routine_expand(&bal_z80_zx_sprite_place, symbols, form->name, source);
    g_string_replace(source, "{title}", jobs[form->job].title, 1);
    g_string_replace(source, "{blank}", form->blank ? form->blank->name : "", 1);
    size += expand_body(form, symbols, source);
    bal_unit_code(unit, source->str, size);
}

static void link_strip(const Strip *strip, Pass pass, int columns, BalUnit *unit)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_STRIP_COLUMNS", columns);
    bal_symbols_set(symbols, "BAL_COVERS", pass == COVER_PASS);
    bal_symbols_set(symbols, "BAL_MIRRORS", strip->mirrors);
    bal_symbols_set(symbols, "BAL_RIGHT_SHIFTS", strip->right_shifts);
    g_autofree char *name = g_strdup_printf("%s_%d", pass_words[pass], columns);
    g_autofree char *operation = g_strconcat(pass_words[pass], " (hl)", NULL);
    g_autoptr(GString) source = g_string_new(NULL);
    int size = bal_routine_expand(&bal_z80_zx_sprite_strip, symbols, name, source);
    g_string_replace(source, "xor (hl)", operation, 0);
    bal_unit_code(unit, source->str, size);
}

void bal_sprite_routines_link(const BalSpriteRoutines *routines, BalUnit *unit)
{
    for (guint i = 0; i < routines->forms->len; i++)
        link_form(routines->forms->pdata[i], unit);
    gboolean mirrors = FALSE;
    for (Pass pass = OR_PASS; pass < PASS_COUNT; pass++)
        for (int columns = 1; columns <= 2; columns++) {
            const Strip *strip = &routines->strips[pass][columns - 1];
            mirrors |= strip->mirrors;
            if (strip->is_used)
                link_strip(strip, pass, columns, unit);
        }
    g_autoptr(BalSymbols) none = bal_symbols_new();
    if (mirrors)
        bal_unit_routine(unit, &bal_z80_zx_sprite_reverse, none);
}
