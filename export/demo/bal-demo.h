/* A small game made from a project, which plays by the walk test's rules. Those rules (bal-demo-*.asm) know no machine.
 * A machine's own part starts by jumping to bal_demo_play, and supplies these, which may change every register but IY:
 *
 *   bal_demo_read_keys    Out: A = a bit each for left, right, up, down and jump.
 *   bal_demo_show_room    In: HL = room. Draws it with no sprites, and leaves it in the room buffer. Where
 *                         BAL_DEMO_HAS_PANEL, it sees to it that the screen BAL_DEMO_PANEL stands round it.
 *   bal_demo_show_screen  In: HL = screen. Shows it on an otherwise blank display. Only where BAL_DEMO_OPENS.
 *   bal_demo_show_actors  Waits until the next step is due, and shows each visible actor at its place and frame.
 *   bal_demo_blank_cell   In: B = y, C = x. Removes a tile that has crumbled. Only where BAL_DEMO_HAS_CRUMBLING.
 *
 * It may keep what it likes in an actor's record from BAL_ACTOR_MACHINE on. The rules need bal_properties_at, and of
 * a sprite's entry only BAL_ENTRY_BYTES, BAL_ENTRY_STEPS and BAL_ENTRY_CYCLES. Where BAL_DEMO_PACKS_ALL they get that
 * entry from bal_sprite_entry. */
#pragma once

#include "bal-files.h"
#include "bal-plan-private.h"

typedef struct {
    BalPlan *plan;       /* of the project as the demo needs it */
    GPtrArray *notes;    /* for the user */
    BalUnit *unit;       /* the demo's tables and code, which the machine adds to */
    BalSymbols *symbols; /* for the conditions in its Z80 source */
    GArray *variables;   /* of BalSpan */
    int actor_bytes;     /* that the rules take of each record */
    int most_objects, prize_count;
} BalDemo;

/* Given the rules and their tables, adds the machine's part, once, and then counts, assembles and adds the files. */
typedef gboolean (*BalDemoWrite)(BalDemo *demo, BalFiles *files, GPtrArray *notes, GError **error);

/* Calls `write`, and again with everything packed if it finds that the game does not fit. */
gboolean bal_demo_write(const BalProject *project, BalDemoWrite write, BalFiles *files, GPtrArray *notes,
                        GError **error);

/* Adds the machine's part: its code, the parts of its share of an actor's record, as constants that begin BAL_, and its
 * variables, as labels that begin bal_demo_. Variables start as zeros. */
void bal_demo_add_machine(BalDemo *demo, const BalRoutine *code, const BalSpan *actor_parts, const BalSpan *variables);

/* What the program assembles to, and the RAM that it needs besides. */
int bal_demo_count_bytes(const BalDemo *demo);
int bal_demo_count_ram(const BalDemo *demo);

/* Fails, with advice, unless `needed` bytes fit in `available`. */
gboolean bal_demo_check_fit(const BalDemo *demo, int needed, int available, GError **error);

/* Returns the bytes of `start`, the game and the demo, for `origin` and with RAM at `ram`, on a 256-byte boundary. Adds
 * game.sym to `files`, and the demo's notes to `notes`. The caller owns the bytes. */
GBytes *bal_demo_assemble(BalDemo *demo, const BalUnit *start, int ram, int origin, BalFiles *files, GPtrArray *notes,
                          GError **error);
