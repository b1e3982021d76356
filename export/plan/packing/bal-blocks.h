/* Blocks of bytes that an export holds packed, for its routines to unpack when they need them. */
#pragma once

#include "bal-plan-private.h"

typedef struct {
    int bytes;   /* that it takes of main memory; which is next to none where it goes to a bank */
    int tstates; /* to unpack it */
} BalBlockCost;

/* `size` is from 1 to BAL_ZX0_MOST_BYTES, here and below. The decoder, which all blocks share, is not counted. */
BalBlockCost bal_plan_weigh_block(BalPlan *plan, const guint8 *bytes, int size);

/* The packed bytes, which live as long as the plan. Each block is packed once, however often it is asked for. */
GBytes *bal_plan_pack_block(BalPlan *plan, const guint8 *bytes, int size, BalZx0Format format);

/* The same for any other packer, which `kind` names: a letter of its own. */
typedef GBytes *(*BalPacker)(const guint8 *bytes, int size, guint8 kind);
GBytes *bal_plan_pack_with(BalPlan *plan, const guint8 *bytes, int size, guint8 kind, BalPacker pack);

/* Whether bal_unpack_block is the game's own routine, which may leave anything in HL and DE. */
gboolean bal_plan_uses_own_zx0(const BalPlan *plan);

/* The format in which bal_unpack_block reads, once `has_blocks` is set; and whether blocks may go to banks. */
BalZx0Format bal_plan_get_block_format(const BalPlan *plan);
gboolean bal_plan_banks_blocks(const BalPlan *plan);

/* For the last part of a plan: appends bal_unpack_block unless blocks bring it; and the bytes that this would add. */
void bal_plan_add_block_decoder(BalPlan *plan, BalUnit *unit);
int bal_plan_count_block_decoder(BalPlan *plan);

/* So much of a block is that asset's. */
typedef struct {
    BalId asset;
    int size;
} BalShare;

/* Appends bytes, of which each asset answers for as much as it has of `shares`, an array of BalShare. */
void bal_unit_shared_bytes(BalUnit *unit, GBytes *bytes, const GArray *shares);

/* Appends a block under `label`. To unpack it, call bal_fetch_block with HL = the label and DE = where it goes; that
 * changes every register but IY. `shares` is NULL for a block of the unit's present asset, or an array of BalShare. */
void bal_plan_add_block(BalPlan *plan, BalUnit *unit, const char *label, const guint8 *bytes, int size,
                        const GArray *shares);

/* Puts bytes in a bank as they are. FALSE where no bank has room, or graphics do not go to banks. */
gboolean bal_plan_add_to_bank(BalPlan *plan, const BalUnit *unit, GBytes *bytes, const GArray *shares,
                              BalBankPlace *place);

/* Appends what the plan has put in a bank to that bank's unit. */
void bal_plan_add_bank_blocks(const BalPlan *plan, BalUnit *unit, int bank);

/* Appends bal_fetch_block, if any block has been added. */
void bal_plan_add_block_routines(BalPlan *plan, BalUnit *unit);

/* Forgets where blocks went, for the plan to be laid out again. */
void bal_plan_clear_blocks(BalPlan *plan);
