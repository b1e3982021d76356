/* The demo as a Spectrum tape. From the bottom, its memory holds BASIC and the stack, the demo's RAM, and the program.
 */
#include "bal-bank-tape.h"
#include "bal-export-z80.h"
#include "bal-format.h"
#include "bal-render.h"
#include "bal-tape.h"
#include "demo/bal-demo.h"
#include "zx/bal-zx-target.h"

#include <glib/gi18n.h>

#define TAPE_NAME "game"

enum { LOWEST_RAM = 0x6000, UNCONTENDED_RAM = 0x8000 };

/* What a source tree leaves free at the top of memory for its programmer, where it can. */
enum { ROOM_TO_GROW = 4096 };

static const BalDemoBuild build = {
    .part = "spectrum",
    .ending = "    if $ - 1 < BAL_DEMO_ORIGIN\n        .error \"the game runs past the end of memory\"\n    endif\n",
    .product = "game.tap",
    .recipe = "\t$(PASMO) --tap --name " TAPE_NAME " main.asm code.tap game.sym\n"
              "\tcat generated/loader.tap code.tap generated/banks.tap > $@\n\trm code.tap\n",
    .run = "fuse",
};

/* What a sprite that is erased by a blank leaves: the commonest attribute of the room's background. */
static int choose_blank(const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalPicture) picture = bal_background_get_picture(project, &room->background);
    int counts[G_MAXUINT8 + 1] = {0};
    int commonest = 0;
    for (int i = 0; picture && i < bal_picture_colour_bytes(picture); i++) {
        int attribute = picture->bytes[bal_picture_pixel_bytes(picture) + i];
        commonest = ++counts[attribute] > counts[commonest] ? attribute : commonest;
    }
    return commonest;
}

static void add_blanks(BalUnit *unit, const BalProject *project)
{
    int count = bal_project_count_rooms(project);
    g_autofree int *blanks = g_new(int, count);
    for (int number = 0; number < count; number++)
        blanks[number] = choose_blank(project, bal_project_get_room(project, number));
    bal_unit_label(unit, "bal_demo_blanks");
    bal_unit_numbers(unit, blanks, count, FALSE, BAL_BYTES_PER_LINE);
}

static void add_spectrum(BalDemo *demo)
{
    const BalProject *project = demo->plan->project;
    int most_saved = 0;
    bal_for_each (BalSprite, sprite, project->sprites)
        most_saved = MAX(most_saved, sprite->erasing == BAL_ERASE_RESTORE ? bal_zx_count_saved_bytes(sprite) : 0);
    static const BalSpan needs[] = {{"NOTHING", 1}, {"REDRAWING", 1}, {"OTHERS", 1}, {0}};
    static const BalSpan variables[] = {{"last_frame", 1}, {"band", 1}, {0}};
    const BalSpan actor_parts[] = {
        {"SHOWN", 1},
        {"SHOWN_X", 1},
        {"SHOWN_Y", 1},
        {"SHOWN_FRAME", 1},
        {"SHOWN_NEED", 1},
        {"SWEPT_LEFT", 1},
        {"SWEPT_RIGHT", 1},
        {"SWEPT_TOP", 1},
        {"SWEPT_BOTTOM", 1},
        {"SHOWN_OVER", most_saved},
        {0},
    };
    add_blanks(demo->unit, project);
    bal_unit_offsets(demo->unit, "BAL_NEEDS_", needs, 0);
    bal_demo_add_machine(demo, &bal_z80_zx_demo, actor_parts, variables);
}

/* What comes first in the program, and so lies below the banks. */
static BalUnit *add_start(BalPlan *plan)
{
    BalUnit *start = bal_plan_add_unit(plan, "start", BAL_PART_DRAWING);
    if (!plan->banking) {
        bal_unit_jump(start, "bal_demo");
        return start;
    }
    const BalListing listing = bal_plan_get_listing(plan);
    bal_zx_add_bank_loader(start, &listing, "bal_demo");
    return start;
}

static gboolean write_demo(BalDemo *demo, BalFiles *files, GPtrArray *notes, GError **error)
{
    add_spectrum(demo);
    BalUnit *start = add_start(demo->plan);
    int ram_bytes = bal_demo_count_ram(demo);
    int before_game = ram_bytes + bal_unit_count_bytes(start);
    int size = before_game + bal_demo_count_bytes(demo);
    /* What pages must stay in view: rooms.asm, which comes first in the game, or all of that. */
    const BalBudget *budget = &demo->plan->budget;
    int paging_bytes = demo->plan->banked_blocks ? budget->bytes : budget->rooms_bytes;
    int unpaged = demo->plan->banking ? before_game + paging_bytes : 0;
    if (!bal_demo_check_fit(demo, size, BAL_END_OF_MEMORY - LOWEST_RAM, error) ||
        !bal_demo_check_fit(demo, unpaged, BAL_BANK_ADDRESS - LOWEST_RAM, error))
        return FALSE;

    int highest = MIN(BAL_END_OF_MEMORY - size - (demo->is_source ? ROOM_TO_GROW : 0), BAL_BANK_ADDRESS - unpaged);
    int ram = CLAMP(highest / BAL_PAGE_BYTES * BAL_PAGE_BYTES, LOWEST_RAM, UNCONTENDED_RAM);
    int origin = ram + ram_bytes;
    const BalListing listing = bal_plan_get_listing(demo->plan);
    g_autoptr(GString) tape = g_string_new(NULL);
    g_autoptr(GBytes) screen = bal_zx_get_loading_screen(demo->plan->project);
    bal_tape_add_loader(tape, TAPE_NAME, ram, origin, screen);
    if (demo->is_source) {
        GString *banks = g_string_new(NULL);
        bal_zx_add_bank_blocks(banks, &listing);
        bal_files_add(files, g_strdup(BAL_DEMO_GENERATED "/loader.tap"), g_steal_pointer(&tape));
        bal_files_add(files, g_strdup(BAL_DEMO_GENERATED "/banks.tap"), banks);
        bal_demo_add_sources(demo, ram, origin, &build, files, notes);
        return TRUE;
    }

    g_autoptr(GBytes) code = bal_demo_assemble(demo, start, ram, origin, files, notes, error);
    if (!code)
        return FALSE;
    bal_tape_add_code(tape, TAPE_NAME, origin, code);
    bal_zx_add_bank_blocks(tape, &listing);
    bal_files_add(files, g_strdup("game.tap"), g_steal_pointer(&tape));
    return TRUE;
}

static gboolean write_tape(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_demo_write(project, FALSE, write_demo, files, notes, error);
}

static gboolean write_source(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_demo_write(project, TRUE, write_demo, files, notes, error);
}

const BalFormat bal_tap_format = {
    .info = {"tap", N_("Tape of a playable demo"), .uses = BAL_USES_ENCODING, .videos = bal_zx_videos},
    .write = write_tape,
    .holds_loading_screen = TRUE};

const BalFormat bal_zx_game_format = {
    .info = {"game", N_("Game to build on"), .uses = BAL_USES_ENCODING, .videos = bal_zx_videos},
    .write = write_source,
    .holds_loading_screen = TRUE,
    .generated = BAL_DEMO_GENERATED};
