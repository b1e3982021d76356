/* A small game made from a project, which plays by the walk test's rules. Those rules (bal-demo-*.asm) know no machine.
 * A machine's own part starts by jumping to bal_demo_play, and supplies these, which may change every register but IY:
 *
 *   bal_demo_read_keys    Out: A = a bit each for left, right, up, down and jump.
 *   bal_demo_set_border   In: A = 0, BAL_DEMO_RED or BAL_DEMO_GREEN, which the machine defines.
 *   bal_demo_show_room    Takes away the sprites and calls bal_demo_draw_room. Where BAL_DEMO_HAS_PANEL, it sees to it
 *                         that the screen BAL_DEMO_PANEL stands round the room.
 *   bal_demo_show_screen  In: HL = screen. Shows it on an otherwise blank display. Only where BAL_DEMO_HAS_SCENES.
 *   bal_demo_show_actors  Waits until the next step is due, and shows each visible actor at its place and frame. Where
 *                         BAL_DEMO_HAS_ANIMATION, it calls bal_demo_animate_tiles on the way.
 *   bal_demo_lift_actors  Makes it safe to redraw any cell. Only where BAL_DEMO_CHANGES_CELLS.
 *
 * It may keep what it likes in an actor's record from BAL_ACTOR_MACHINE on. The rules need bal_properties_at, and of
 * a sprite's entry only BAL_ENTRY_BYTES, BAL_ENTRY_STEPS and BAL_ENTRY_CYCLES. Where BAL_DEMO_PACKS_ALL they get that
 * entry from bal_sprite_entry.
 *
 * The format "game" gives programmers the rules to keep, with their conditions unsettled. So each name that the rules
 * take from the generated files must go on being defined, with its meaning. */
#pragma once

#include "bal-files.h"
#include "bal-plan-private.h"

/* The folder of a source tree that each export replaces. */
#define BAL_DEMO_GENERATED "generated"

typedef struct {
    BalPlan *plan;       /* of the project as the demo needs it */
    GPtrArray *notes;    /* for the user */
    BalUnit *unit;       /* the demo's tables, which the machine adds to */
    BalUnit *rules;      /* its code, with the conditions settled */
    BalSymbols *symbols; /* for those conditions */
    GArray *variables;   /* of BalSpan */
    const BalRoutine *machine_code;
    gboolean is_source; /* it is for a programmer, and so keeps the assets that it does not show */
    int actor_bytes;    /* that the rules take of each record */
    int most_objects, key_kinds, serial_count;
} BalDemo;

/* How a machine's source tree becomes a game. */
typedef struct {
    const char *part;    /* the name of the file for the machine's code */
    const char *ending;  /* the last lines of main.asm */
    const char *product; /* the file that `make` builds */
    const char *recipe;  /* its commands */
    const char *run;     /* the command that plays it, without the file */
} BalDemoBuild;

/* Given the rules and their tables, adds the machine's part, once, and then counts, assembles and adds the files. */
typedef gboolean (*BalDemoWrite)(BalDemo *demo, BalFiles *files, GPtrArray *notes, GError **error);

/* Calls `write`, and again with everything packed if it finds that the game does not fit. */
gboolean bal_demo_write(const BalProject *project, gboolean is_source, BalDemoWrite write, BalFiles *files,
                        GPtrArray *notes, GError **error);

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

/* Takes its place where `is_source`: adds the generated files, and the programmer's. */
void bal_demo_add_sources(BalDemo *demo, int ram, int origin, const BalDemoBuild *build, BalFiles *files,
                          GPtrArray *notes);
