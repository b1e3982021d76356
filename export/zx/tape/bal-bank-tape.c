#include "bal-bank-tape.h"

#include "bal-banking.h"
#include "bal-export-z80.h"
#include "bal-tape.h"

static const BalUnit *find_bank(const BalListing *listing, int bank)
{
    g_autofree char *name = bal_bank_get_unit_name(bank);
    return bal_listing_find(listing, name);
}

/* NULL where the bank is not in use. It holds only bytes, so no assembler is needed. */
static GBytes *gather_bank(const BalListing *listing, int bank)
{
    const BalUnit *unit = find_bank(listing, bank);
    if (!unit)
        return NULL;
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, unit);
    GByteArray *bytes = g_byte_array_new();
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->size)
            g_byte_array_append(bytes, g_bytes_get_data(item->bytes, NULL), item->size);
    }
    return g_byte_array_free_to_bytes(bytes);
}

static gboolean has_banks(const BalListing *listing)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        if (find_bank(listing, bank))
            return TRUE;
    return FALSE;
}

static void add_header(BalUnit *unit, int bank, gsize bytes)
{
    bal_unit_numbers(unit, (const int[]){BAL_BASIC_PAGING | bank}, 1, FALSE, 1);
    bal_unit_word(unit, NULL, (int)bytes);
}

void bal_zx_list_banks(BalUnit *unit, const BalListing *listing, gboolean with_rooms)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autoptr(GBytes) rooms = gather_bank(listing, bank);
        if (rooms)
            add_header(unit, bank, g_bytes_get_size(rooms));
        if (rooms && with_rooms)
            bal_unit_include(unit, find_bank(listing, bank)->name);
    }
    add_header(unit, 0, 0);
}

void bal_zx_add_bank_loader(BalUnit *unit, const BalListing *listing, const char *next)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_unit_routine_as(unit, &bal_z80_zx_load_banks, symbols, next);
    bal_unit_label(unit, "bal_banks_to_load");
    bal_zx_list_banks(unit, listing, FALSE);
}

void bal_zx_add_bank_blocks(GString *tape, const BalListing *listing)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autoptr(GBytes) rooms = gather_bank(listing, bank);
        if (rooms)
            bal_tape_add_data(tape, rooms);
    }
}

void bal_zx_add_bank_tape(const BalListing *listing, BalFiles *files)
{
    if (listing->project->settings->output->preset != BAL_PRESET_GAME)
        return;
    GString *tape = g_string_new(NULL);
    int banks = 0;
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        banks |= (find_bank(listing, bank) != NULL) << bank;
    if (banks)
        bal_tape_add_bank_loader(tape, "banks", banks);
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autoptr(GBytes) rooms = gather_bank(listing, bank);
        if (rooms)
            bal_tape_add_code(tape, find_bank(listing, bank)->name, BAL_BANK_ADDRESS, rooms);
    }
    bal_files_add(files, g_strdup("banks.tap"), tape);
}

BalUnit *bal_zx_new_usr_loader(const BalListing *listing)
{
    if (!has_banks(listing))
        return NULL;
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    BalUnit *loader = bal_unit_new("loader", BAL_PART_DRAWING);
    bal_unit_routine(loader, &bal_z80_usr_banks, symbols);
    bal_zx_add_bank_loader(loader, listing, "bal_usr_loaded");
    bal_unit_code(loader, "        org bal_usr_load\n        jp bal_usr_first\n", 0);
    return loader;
}

void bal_zx_add_code_tape(const BalListing *listing, GBytes *code, BalFiles *files)
{
    GString *tape = g_string_new(NULL);
    bal_tape_add_code(tape, "code", listing->project->settings->output->origin, code);
    bal_zx_add_bank_blocks(tape, listing);
    bal_files_add(files, g_strdup("code.tap"), tape);
}
