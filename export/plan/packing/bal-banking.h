/* Which bank each packed room goes to. */
#pragma once

#include "bal-packing.h"
#include "bal-project.h"
#include "bal-unit.h"

enum { BAL_BANK_ADDRESS = 0xc000, BAL_SHADOW_BANK = 7 };

typedef struct {
    int bank; /* BAL_NO_BANK where none had space, so that it stays in main memory */
    int address;
    int gap; /* the zeros that go before it */
} BalBankPlace;

typedef struct {
    int bytes[BAL_BANK_COUNT];      /* gaps included */
    int room_bytes[BAL_BANK_COUNT]; /* of those, the first so many, which hold rooms */
    BalBankPlace rooms[];           /* a bank holds its rooms in the order of their numbers */
} BalBanking;

static inline char *bal_bank_get_unit_name(int bank)
{
    return g_strdup_printf("bank_%d", bank);
}

/* A bit for each bank that rooms may go to unpinned. The shadow screen keeps bank 7 for itself. */
int bal_project_get_open_banks(const BalProject *project);

int bal_bank_get_capacity(const BalProject *project, int bank);

/* Whether a room may lie in a bank, by choice or by its pin. */
gboolean bal_project_is_banked(const BalProject *project);

/* Whether the routines page at all, for rooms or for the shadow screen. */
gboolean bal_project_pages(const BalProject *project);

/* Keeps pins, then puts the largest rooms first in the first bank with space, uncontended ones before the rest. Adds
 * translated sentences to `notes`. Free with g_free(). */
BalBanking *bal_banking_new(const BalProject *project, const BalPacking *packing, GPtrArray *notes);

/* Finds a place for `size` more bytes, after the rooms. FALSE where no bank has one. */
gboolean bal_banking_append(BalBanking *banking, const BalProject *project, int size, BalBankPlace *place);

/* The most that this is sure to take. */
int bal_banking_find_most_room(const BalBanking *banking, const BalProject *project);

/* Gives up all that was appended. */
void bal_banking_keep_rooms(BalBanking *banking);

/* Appends the zeros that go before a place, if it has any. */
void bal_bank_add_gap(BalUnit *bank, int size);
