/* The export, assembled by pasmo, and its symbols. */
#include "bal-error.h"
#include "bal-export-z80.h"
#include "bal-format.h"
#include "bal-pasmo.h"
#include "zx/tape/bal-bank-tape.h"
#include "zx/tape/bal-tape.h"

#include <glib/gi18n.h>

enum { PAGE = 256, END_OF_SCREEN = 0x5b00, BASIC_PROGRAM = 23755, END_OF_MEMORY = 0x10000 };

static int find_constant(const GPtrArray *items, const char *name)
{
    for (guint i = 0; i < items->len; i++)
        if (g_strcmp0(((const BalItem *)items->pdata[i])->name, name) == 0)
            return ((const BalItem *)items->pdata[i])->number;
    return 0;
}

/* What code.tap has after the game, to load the banks at the first USR. NULL where there are none. */
static BalUnit *new_bank_loader(const BalListing *listing)
{
    if (!bal_listing_find(listing, "usr") || !bal_zx_has_banks(listing))
        return NULL;
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    BalUnit *loader = bal_unit_new("loader", BAL_PART_DRAWING);
    bal_unit_routine(loader, &bal_z80_usr_banks, symbols);
    bal_zx_add_bank_loader(loader, listing, "bal_usr_loaded");
    bal_unit_code(loader, "        org bal_usr_load\n        jp bal_usr_first\n", 0);
    return loader;
}

/* The room buffer and then the scratch follow the code, unless that ends in ROM or on the screen. Any other address is
 * the example's. */
static gboolean add_addresses(const BalListing *listing, BalUnit *program, GError **error)
{
    const BalOutput *output = listing->project->settings->output;
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    int buffer = output->origin;
    for (guint i = 0; i < items->len; i++)
        buffer += ((const BalItem *)items->pdata[i])->size;
    gboolean is_in_ram = !bal_target_for(listing->project->machine)->is_in_rom && buffer >= END_OF_SCREEN;
    int end = buffer + is_in_ram * find_constant(items, "BAL_ROOM_CELLS");
    int scratch = (end + PAGE - 1) / PAGE * PAGE;
    if (is_in_ram && find_constant(items, "BAL_SCRATCH_BYTES"))
        end = scratch + find_constant(items, "BAL_SCRATCH_BYTES");
    g_autoptr(BalUnit) loader = new_bank_loader(listing);
    if (loader)
        end = MAX(end, buffer + bal_unit_count_bytes(loader));

    gboolean pages = bal_listing_find(listing, "example") && bal_project_pages(listing->project);
    int top = pages ? BAL_BANK_ADDRESS : END_OF_MEMORY;
    g_autoptr(GPtrArray) addresses = bal_listing_find_addresses(listing);
    for (guint i = 0; i < addresses->len; i++) {
        const BalItem *item = addresses->pdata[i];
        int address = item->number;
        if (is_in_ram && g_str_equal(item->name, "bal_room_buffer"))
            address = buffer;
        else if (is_in_ram && g_str_equal(item->name, "bal_scratch"))
            address = scratch % END_OF_MEMORY;
        else if (address != BAL_BANKM)
            top = MIN(top, address);
        bal_unit_address(program, item->name, address);
    }
    if (end > top)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the game and its buffers take %d bytes from the origin %d, and must end by %d; lower the "
                          "origin or make the game smaller"),
                        end - output->origin, output->origin, top);
    bal_unit_address(program, "bal_last_byte", end - 1);
    return TRUE;
}

/* Any root but the game is a bank. `tail` follows it, unless that is NULL. */
static GBytes *assemble(const BalListing *listing, const BalUnit *root, BalUnit *tail, GString *symbols, GError **error)
{
    const BalSettings *settings = listing->project->settings;
    gboolean is_game = g_str_equal(root->name, "game");
    g_autoptr(BalUnit) program = bal_unit_new("program", root->part);
    if (is_game && !add_addresses(listing, program, error))
        return NULL;
    bal_unit_origin(program, is_game ? settings->output->origin : BAL_BANK_ADDRESS);
    bal_unit_include(program, root->name);

    g_autoptr(GPtrArray) units = g_ptr_array_new();
    g_ptr_array_extend(units, (GPtrArray *)listing->units, NULL, NULL);
    g_ptr_array_add(units, program);
    if (tail) {
        g_ptr_array_add(units, tail);
        bal_unit_include(program, tail->name);
    }
    return bal_pasmo_assemble(&(BalListing){listing->project, units}, program->name, symbols, error);
}

/* The bytes from a unit's first label, where it holds nothing that depends on its address. */
static void add_plain_data(const BalUnit *unit, BalFiles *files)
{
    g_autoptr(GString) data = g_string_new(NULL);
    gboolean has_label = FALSE;
    for (guint i = 0; i < unit->items->len; i++) {
        const BalItem *item = &g_array_index(unit->items, BalItem, i);
        if (item->kind == BAL_ITEM_WORD || item->kind == BAL_ITEM_CODE || item->kind == BAL_ITEM_INCLUDE)
            return;
        has_label |= item->kind == BAL_ITEM_LABEL;
        if (has_label && item->size)
            g_string_append_len(data, g_bytes_get_data(item->bytes, NULL), item->size);
    }
    if (data->len)
        bal_files_add(files, g_strconcat(unit->name, ".bin", NULL), g_steal_pointer(&data));
}

static gboolean add_code_tape(const BalListing *listing, BalFiles *files, GError **error)
{
    g_autoptr(BalUnit) loader = new_bank_loader(listing);
    g_autoptr(GBytes) code = assemble(listing, bal_listing_find(listing, "game"), loader, NULL, error);
    if (!code)
        return FALSE;
    GString *tape = g_string_new(NULL);
    bal_tape_add_code(tape, "code", listing->project->settings->output->origin, code);
    bal_zx_add_bank_blocks(tape, listing);
    bal_files_add(files, g_strdup("code.tap"), tape);
    return TRUE;
}

static gboolean print_bin(const BalListing *listing, BalFiles *files, GError **error)
{
    const BalSettings *settings = listing->project->settings;
    if (*settings->zx0_routine && settings->output->preset == BAL_PRESET_GAME)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("a binary cannot call the game’s own ZX0 routine “%s”; leave that setting empty"),
                        settings->zx0_routine);
    if (bal_listing_find(listing, "usr") && settings->output->origin <= BASIC_PROGRAM)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("code for BASIC must lie above its program, which begins at %d; raise the origin"),
                        BASIC_PROGRAM);
    for (guint i = 0; i < listing->units->len; i++)
        add_plain_data(listing->units->pdata[i], files);

    g_autoptr(GString) symbols = g_string_new(NULL);
    g_autoptr(GPtrArray) roots = bal_listing_find_roots(listing);
    for (guint i = 0; i < roots->len; i++) {
        const BalUnit *root = roots->pdata[i];
        g_autoptr(GBytes) code = assemble(listing, root, NULL, symbols, error);
        if (!code)
            return FALSE;
        bal_files_add_bytes(files, g_strconcat(root->name, ".bin", NULL), code);
    }
    if (!bal_listing_find(listing, "usr"))
        bal_zx_add_bank_tape(listing, files);
    else if (!add_code_tape(listing, files, error))
        return FALSE;
    bal_files_add(files, g_strdup("game.sym"), g_steal_pointer(&symbols));
    return TRUE;
}

const BalFormat bal_bin_format = {
    .info = {"bin", N_("Binary"), .uses = BAL_USES_PRESET | BAL_USES_ORIGIN | BAL_USES_USR},
    .print = print_bin,
};
