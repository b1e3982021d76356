#include "bal-banking.h"

#include "bal-notes.h"

#include <glib/gi18n.h>
#include <string.h>

/* Bank 7 holds the shadow screen, and from the end of that the system's own variables, which BASIC needs. */
enum { SYSTEM_BANK = BAL_SHADOW_BANK, SYSTEM_VARIABLES = 0xdb00 };

/* On a +2A or +3 the ROM's interrupt counts this byte of that bank down, unless it is 0. */
enum { MOTOR_TIMER = 0xe600 };

static int get_usable_banks(const BalProject *project)
{
    gboolean flips = bal_techniques_get_stage(&project->techniques) == BAL_STAGE_SHADOW_SCREEN;
    return project->machine->banks & ~(flips << SYSTEM_BANK);
}

int bal_project_get_open_banks(const BalProject *project)
{
    return project->techniques.banks & get_usable_banks(project);
}

int bal_bank_get_capacity(const BalProject *project, int bank)
{
    return bank == SYSTEM_BANK && project->settings->output->has_usr ? SYSTEM_VARIABLES - BAL_BANK_ADDRESS
                                                                     : BAL_BANK_BYTES;
}

gboolean bal_project_is_banked(const BalProject *project)
{
    bal_for_each (BalRoom, room, project->rooms)
        if (room->bank != BAL_NO_BANK)
            return TRUE;
    return bal_project_get_open_banks(project) != 0;
}

gboolean bal_project_pages(const BalProject *project)
{
    return bal_project_is_banked(project) || bal_techniques_get_stage(&project->techniques) == BAL_STAGE_SHADOW_SCREEN;
}

static int size_of(const BalPacking *packing, int room)
{
    return (int)g_bytes_get_size(packing->rooms[room].stream);
}

static int original_of(const BalPacking *packing, int room)
{
    return packing->rooms[room].same_as < 0 ? room : packing->rooms[room].same_as;
}

static BalBankPlace place_at(int bank, int next, int size)
{
    int gap = bank == SYSTEM_BANK && next <= MOTOR_TIMER && next + size > MOTOR_TIMER ? MOTOR_TIMER + 1 - next : 0;
    return (BalBankPlace){bank, next + gap, gap};
}

/* A bit for each open bank that is not contended, and above those for each that is. */
static int list_preferences(const BalProject *project)
{
    int open = bal_project_get_open_banks(project);
    return (open & ~project->machine->contended_banks) | (open & project->machine->contended_banks) << BAL_BANK_COUNT;
}

/* Gives the rooms of a bank their addresses, and returns the bytes that they take. */
static int lay_out(BalBanking *banking, const BalPacking *packing, int bank)
{
    int next = BAL_BANK_ADDRESS;
    for (int room = 0; room < packing->unpacker.room_count; room++) {
        BalBankPlace *place = &banking->rooms[room];
        if (place->bank != bank)
            continue;
        *place = place_at(bank, next, size_of(packing, room));
        next = place->address + size_of(packing, room);
    }
    return next - BAL_BANK_ADDRESS;
}

static void put(BalBanking *banking, const BalProject *project, const BalPacking *packing, int room, int bank)
{
    if (banking->rooms[room].bank != BAL_NO_BANK)
        return;
    banking->rooms[room].bank = bank;
    int bytes = bank == SYSTEM_BANK ? lay_out(banking, packing, bank) : banking->bytes[bank] + size_of(packing, room);
    if (bytes <= bal_bank_get_capacity(project, bank))
        banking->bytes[bank] = bytes;
    else
        banking->rooms[room] = (BalBankPlace){.bank = BAL_NO_BANK};
}

static void keep_pins(BalBanking *banking, const BalProject *project, const BalPacking *packing, GPtrArray *notes)
{
    for (int room = 0; room < packing->unpacker.room_count; room++) {
        int pin = bal_project_get_room(project, room)->bank;
        int original = original_of(packing, room);
        if (pin == BAL_NO_BANK)
            continue;
        if (!(get_usable_banks(project) >> pin & 1)) {
            bal_add_note(notes, _("Room %d is pinned to bank %d, where the shadow screen lies."), room, pin);
            continue;
        }
        put(banking, project, packing, original, pin);
        int bank = banking->rooms[original].bank;
        if (bank == BAL_NO_BANK)
            bal_add_note(notes, _("Room %d is pinned to bank %d, which is full."), room, pin);
        else if (bank != pin)
            bal_add_note(notes, _("Room %d is pinned to bank %d, but shares its cells with a room in bank %d."), room,
                         pin, bank);
    }
}

static int compare_sizes(gconstpointer a, gconstpointer b, gpointer packing)
{
    return size_of(packing, *(const int *)b) - size_of(packing, *(const int *)a);
}

/* Returns how many rooms found no space. */
static int fit_the_rest(BalBanking *banking, const BalProject *project, const BalPacking *packing)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int room = 0; room < packing->unpacker.room_count; room++)
        if (original_of(packing, room) == room)
            g_array_append_val(order, room);
    g_array_sort_with_data(order, compare_sizes, (gpointer)packing);

    int open = bal_project_get_open_banks(project);
    int preferences = list_preferences(project);
    int left_over = 0;
    for (guint i = 0; i < order->len; i++) {
        int room = g_array_index(order, int, i);
        for (int choice = 0; choice < 2 * BAL_BANK_COUNT; choice++)
            if (preferences >> choice & 1)
                put(banking, project, packing, room, choice % BAL_BANK_COUNT);
        left_over += banking->rooms[room].bank == BAL_NO_BANK;
    }
    return open ? left_over : 0;
}

BalBanking *bal_banking_new(const BalProject *project, const BalPacking *packing, GPtrArray *notes)
{
    int count = packing->unpacker.room_count;
    BalBanking *banking = g_malloc0(sizeof *banking + count * sizeof *banking->rooms);
    for (int room = 0; room < count; room++)
        banking->rooms[room].bank = BAL_NO_BANK;
    keep_pins(banking, project, packing, notes);
    int left_over = fit_the_rest(banking, project, packing);
    if (left_over)
        bal_add_note(notes,
                     ngettext("The banks are full, so %d room stays in main memory.",
                              "The banks are full, so %d rooms stay in main memory.", left_over),
                     left_over);

    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        banking->room_bytes[bank] = lay_out(banking, packing, bank);
    for (int room = 0; room < count; room++) {
        const BalBankPlace *original = &banking->rooms[original_of(packing, room)];
        if (original != &banking->rooms[room])
            banking->rooms[room] = (BalBankPlace){original->bank, original->address, 0};
    }
    return banking;
}

gboolean bal_banking_append(BalBanking *banking, const BalProject *project, int size, BalBankPlace *place)
{
    for (int choice = 0; choice < 2 * BAL_BANK_COUNT; choice++) {
        int bank = choice % BAL_BANK_COUNT;
        BalBankPlace found = place_at(bank, BAL_BANK_ADDRESS + banking->bytes[bank], size);
        int bytes = found.address + size - BAL_BANK_ADDRESS;
        if (list_preferences(project) >> choice & 1 && bytes <= bal_bank_get_capacity(project, bank)) {
            banking->bytes[bank] = bytes;
            *place = found;
            return TRUE;
        }
    }
    return FALSE;
}

int bal_banking_find_most_room(const BalBanking *banking, const BalProject *project)
{
    int most = 0;
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        int end =
            MIN(bal_bank_get_capacity(project, bank), bank == SYSTEM_BANK ? MOTOR_TIMER - BAL_BANK_ADDRESS : G_MAXINT);
        if (bal_project_get_open_banks(project) >> bank & 1)
            most = MAX(most, end - banking->bytes[bank]);
    }
    return most;
}

void bal_banking_keep_rooms(BalBanking *banking)
{
    memcpy(banking->bytes, banking->room_bytes, sizeof banking->bytes);
}

void bal_bank_add_gap(BalUnit *bank, int size)
{
    if (size == 0)
        return;
    g_autofree guint8 *zeros = g_malloc0(size);
    bal_unit_comment(bank, "Nothing may lie on 0xE600, which the ROM of the +2A and +3 counts down.");
    bal_unit_label(bank, "bal_bank_gap");
    bal_unit_bytes(bank, zeros, size, BAL_BYTES_PER_LINE);
}
