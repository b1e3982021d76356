#include "bal-zx-screen-forms.h"

#include "bal-blocks.h"
#include "bal-export-z80.h"
#include "bal-lettering.h"
#include "bal-zx-screen-model.h"
#include "zx/bal-zx-target.h"

enum { DISPLAY = 0x4000, PIXEL_BYTES = 6144, THIRD_ROWS = 8, CELL_BYTES = BAL_CHAR_SIZE + 1 };
enum { LDIR_TSTATES = 21, MEASURING_TSTATES = 114, SECOND_TSTATES = 3500000 };

GBytes *bal_zx_screen_get_display(const BalScreenArt *art)
{
    g_autoptr(BalScreen) screen = bal_screen_new(art->picture->machine);
    bal_draw_screen_art(screen, art);
    return g_bytes_new(screen->memory, BAL_ZX_SCREEN_BYTES);
}

double bal_zx_get_screen_cap(const BalProject *project)
{
    return project->settings->screen_seconds * SECOND_TSTATES;
}

void bal_zx_set_screen_symbols(BalPlan *plan, BalScreenTerms terms)
{
    bal_symbols_set(plan->symbols, "BAL_DECODER_FOLLOWS", FALSE);
    bal_symbols_set(plan->symbols, "BAL_MODEL_SCRATCH", BAL_ZX_MODEL_SCRATCH);
    bal_symbols_set(plan->symbols, "BAL_MODEL_STEPS", terms.steps);
    bal_symbols_set(plan->symbols, "BAL_MODEL_TURNS", 8 / terms.steps);
}

static gboolean is_whole(const BalScreenArt *art)
{
    return bal_picture_all_bytes(art->picture) == BAL_ZX_SCREEN_BYTES;
}

static BalPackedScreen begin(int tstates)
{
    return (BalPackedScreen){g_byte_array_new(), tstates, 0};
}

static void add_byte(BalPackedScreen *packed, int byte)
{
    g_byte_array_append(packed->bytes, &(guint8){(guint8)byte}, 1);
}

static void add_bytes(BalPackedScreen *packed, GBytes *bytes)
{
    g_byte_array_append(packed->bytes, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void add_block(BalPlan *plan, BalPackedScreen *packed, const guint8 *bytes, int size)
{
    GBytes *stream = bal_plan_pack_block(plan, bytes, size, bal_plan_get_block_format(plan));
    if (bal_plan_uses_own_zx0(plan)) {
        add_byte(packed, (int)g_bytes_get_size(stream));
        add_byte(packed, (int)g_bytes_get_size(stream) >> 8);
        packed->tstates += MEASURING_TSTATES;
    }
    add_bytes(packed, stream);
    packed->tstates += bal_plan_weigh_block(plan, bytes, size).tstates;
}

static BalPackedScreen pack_raw(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    if (!is_whole(art))
        return (BalPackedScreen){0};
    return (BalPackedScreen){g_bytes_unref_to_array(bal_zx_screen_get_display(art)),
                             LDIR_TSTATES * BAL_ZX_SCREEN_BYTES + 25, 0};
}

static BalPackedScreen pack_zx0(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    if (!is_whole(art))
        return (BalPackedScreen){0};
    g_autoptr(GBytes) display = bal_zx_screen_get_display(art);
    BalPackedScreen packed = begin(20);
    add_block(plan, &packed, g_bytes_get_data(display, NULL), BAL_ZX_SCREEN_BYTES);
    return packed;
}

/* Where a byte of the display's pixels lies among its third's columns. */
static int locate_in_columns(int at)
{
    return (at & 0x1800) | (at & 31) << 6 | (at >> 2 & 0x38) | (at >> 8 & 7);
}

static BalPackedScreen pack_columns(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    if (!is_whole(art))
        return (BalPackedScreen){0};
    g_autoptr(GBytes) bytes = bal_zx_screen_get_display(art);
    const guint8 *display = g_bytes_get_data(bytes, NULL);
    BalPackedScreen packed = begin(33 * BAL_ZX_SCREEN_BYTES + 137 * PIXEL_BYTES);
    guint8 columns[PIXEL_BYTES];
    for (int at = 0; at < PIXEL_BYTES; at++) {
        columns[locate_in_columns(at)] = display[at];
        for (int from = locate_in_columns(at); from < at; from = locate_in_columns(from))
            packed.tstates += 75;
    }
    add_block(plan, &packed, columns, PIXEL_BYTES);
    add_block(plan, &packed, display + PIXEL_BYTES, BAL_ZX_SCREEN_BYTES - PIXEL_BYTES);
    return packed;
}

static BalPackedScreen pack_modelled(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    if (!is_whole(art) || bal_zx_get_screen_cap(plan->project) < BAL_ZX_MODEL_LEAST_TSTATES)
        return (BalPackedScreen){0};
    g_autoptr(GBytes) display = bal_zx_screen_get_display(art);
    GBytes *model =
        bal_plan_pack_with(plan, g_bytes_get_data(display, NULL), BAL_ZX_SCREEN_BYTES, 'm', bal_zx_model_pack);
    return (BalPackedScreen){g_bytes_unref_to_array(bal_zx_model_get_stream(model)),
                             bal_zx_model_count_tstates(model, terms.steps), BAL_ZX_MODEL_SCRATCH};
}

static BalPackedScreen pack_thirds(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    BalRect cells = bal_screen_art_get_rect(art);
    if (cells.width < BAL_ZX_COLUMNS || cells.y % THIRD_ROWS || cells.height % THIRD_ROWS)
        return (BalPackedScreen){0};
    g_autoptr(GBytes) bytes = bal_zx_screen_get_display(art);
    const guint8 *display = g_bytes_get_data(bytes, NULL);
    int pixels = cells.y * BAL_ZX_COLUMNS * BAL_CHAR_SIZE;
    int attributes = PIXEL_BYTES + cells.y * BAL_ZX_COLUMNS;
    BalPackedScreen packed = begin(77);
    add_byte(&packed, (DISPLAY + pixels) >> 8);
    add_block(plan, &packed, display + pixels, bal_picture_pixel_bytes(art->picture));
    add_byte(&packed, (DISPLAY + attributes) >> 8);
    add_block(plan, &packed, display + attributes, bal_picture_colour_bytes(art->picture));
    return packed;
}

/* With the time of bal_put_cells. */
static BalPackedScreen begin_cells(const BalScreenArt *art)
{
    const BalPicture *picture = art->picture;
    int corner = DISPLAY + PIXEL_BYTES + art->corner.y * BAL_ZX_COLUMNS + art->corner.x;
    BalPackedScreen packed = begin(50 + picture->rows * (424 * picture->columns + 148));
    add_byte(&packed, corner);
    add_byte(&packed, corner >> 8);
    add_byte(&packed, picture->columns);
    return packed;
}

static GByteArray *list_cells(const BalPicture *picture, int first_row, int rows)
{
    GByteArray *cells = g_byte_array_sized_new(rows * picture->columns * CELL_BYTES);
    for (int row = first_row; row < first_row + rows; row++) {
        for (int column = 0; column < picture->columns; column++)
            for (int y = row * BAL_CHAR_SIZE; y < (row + 1) * BAL_CHAR_SIZE; y++)
                g_byte_array_append(cells, &picture->bytes[y * picture->columns + column], 1);
        g_byte_array_append(cells, &picture->bytes[bal_picture_colours_at(picture, 0, row)], picture->columns);
    }
    return cells;
}

static BalPackedScreen pack_cells(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    if (is_whole(art))
        return (BalPackedScreen){0};
    g_autoptr(GByteArray) cells = list_cells(art->picture, 0, art->picture->rows);
    BalPackedScreen packed = begin_cells(art);
    add_byte(&packed, art->picture->rows);
    g_byte_array_append(packed.bytes, cells->data, cells->len);
    packed.tstates += 17;
    return packed;
}

static BalPackedScreen pack_bands(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms)
{
    const BalPicture *picture = art->picture;
    int row_bytes = picture->columns * CELL_BYTES;
    if (is_whole(art) || terms.band_bytes < row_bytes)
        return (BalPackedScreen){0};
    int rows = bal_divide_up(picture->rows, bal_divide_up(picture->rows, terms.band_bytes / row_bytes));
    BalPackedScreen packed = begin_cells(art);
    packed.scratch = rows * row_bytes;
    for (int row = 0; row < picture->rows; row += rows) {
        g_autoptr(GByteArray) cells = list_cells(picture, row, MIN(rows, picture->rows - row));
        add_byte(&packed, (int)cells->len / row_bytes);
        add_block(plan, &packed, cells->data, (int)cells->len);
        packed.tstates += 165;
    }
    add_byte(&packed, 0);
    return packed;
}

/* Those that end in the decoder come last, where it may follow them. */
const BalScreenForm bal_zx_screen_forms[] = {
    {"raw", &bal_z80_zx_show_raw, BAL_FORM_IS_PLAIN, pack_raw},
    {"cells", &bal_z80_zx_show_cells, BAL_FORM_IS_PLAIN | BAL_FORM_PUTS_CELLS, pack_cells},
    {"modelled", &bal_z80_zx_show_modelled, 0, pack_modelled},
    {"bands", &bal_z80_zx_show_bands, BAL_FORM_USES_ZX0 | BAL_FORM_PUTS_CELLS, pack_bands},
    {"thirds", &bal_z80_zx_show_thirds, BAL_FORM_USES_ZX0, pack_thirds},
    {"columns", &bal_z80_zx_show_columns, BAL_FORM_USES_ZX0, pack_columns},
    {"zx0", &bal_z80_zx_show_zx0, BAL_FORM_USES_ZX0, pack_zx0},
};
