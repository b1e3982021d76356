/* The export, assembled by pasmo, and its symbols. */
#include "bal-banking.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-pasmo.h"

#include <glib/gi18n.h>

/* NULL unless the export has entries for BASIC. */
static const BalBasicLoading *get_basic(const BalListing *listing)
{
    return bal_listing_find(listing, "usr") ? bal_target_for(listing->project->machine)->basic : NULL;
}

static BalUnit *new_bank_loader(const BalListing *listing)
{
    const BalBasicLoading *basic = get_basic(listing);
    return basic ? basic->new_bank_loader(listing) : NULL;
}

/* The buffers that may follow the code do, unless that ends in ROM or on the screen. The rest keep their defaults. */
static gboolean add_addresses(const BalListing *listing, BalUnit *program, GError **error)
{
    const BalOutput *output = listing->project->settings->output;
    const BalTarget *target = bal_target_for(listing->project->machine);
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    int code_end = output->origin;
    for (guint i = 0; i < items->len; i++)
        code_end += ((const BalItem *)items->pdata[i])->size;

    BalMemory memory = *listing->memory;
    gboolean is_in_ram = !target->is_in_rom && code_end >= target->ram.start;
    int end = is_in_ram ? bal_memory_place_after_code(&memory, code_end) : code_end;
    /* The loader has run before any buffer is used, so they share their place. */
    g_autoptr(BalUnit) loader = new_bank_loader(listing);
    if (loader)
        end = MAX(end, code_end + bal_unit_count_bytes(loader));

    int top = bal_memory_find_floor(&memory, is_in_ram ? BAL_BUFFER_FOLLOWS_CODE : 0);
    bal_memory_define(&memory, program);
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
    return bal_pasmo_assemble(&(BalListing){listing->project, units, listing->memory}, program->name, symbols, error);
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

static gboolean add_file_for_basic(const BalListing *listing, const BalBasicLoading *basic, BalFiles *files,
                                   GError **error)
{
    g_autoptr(BalUnit) loader = new_bank_loader(listing);
    g_autoptr(GBytes) code = assemble(listing, bal_listing_find(listing, "game"), loader, NULL, error);
    if (!code)
        return FALSE;
    basic->add_file(listing, code, files);
    return TRUE;
}

static gboolean print_bin(const BalListing *listing, BalFiles *files, GError **error)
{
    const BalSettings *settings = listing->project->settings;
    if (*settings->zx0_routine && settings->output->preset == BAL_PRESET_GAME)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("a binary cannot call the game’s own ZX0 routine “%s”; leave that setting empty"),
                        settings->zx0_routine);
    const BalBasicLoading *basic = get_basic(listing);
    if (basic && settings->output->origin <= basic->program)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("code for BASIC must lie above its program, which begins at %d; raise the origin"),
                        basic->program);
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
    if (!basic)
        bal_add_bank_files(listing, files);
    else if (!add_file_for_basic(listing, basic, files, error))
        return FALSE;
    bal_files_add(files, g_strdup("game.sym"), g_steal_pointer(&symbols));
    return TRUE;
}

const BalFormat bal_bin_format = {
    .info = {"bin", N_("Binary"), .uses = BAL_USES_PRESET | BAL_USES_ORIGIN | BAL_USES_USR},
    .print = print_bin,
};
