/* The demo as an MSX cartridge, with its RAM in the top 16 KB. */
#include "bal-error.h"
#include "bal-export-z80.h"
#include "bal-format.h"
#include "demo/bal-demo.h"
#include "msx/bal-msx-target.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

#include <glib/gi18n.h>

enum { SMALL_BYTES = 0x4000, END_OF_RAM = 0xf000 };
enum { BLOCK_BYTES = 128, ATTRIBUTE_BYTES = 128, UNUSED_BYTE = 0xff };

/* The demo clears video memory in blocks: the screen, the tables that place sprites, and all that tiles can take. */
static void set_what_is_cleared(BalDemo *demo)
{
    gboolean has_pages = bal_msx_has_pages(demo->plan);
    const BalSpriteTables *tables = bal_msx_get_sprite_tables(demo->plan->project->machine);
    int sprites = tables->colours ? tables->colours : tables->attributes;
    BalSymbols *symbols = demo->symbols;
    bal_symbols_set(symbols, "BAL_DEMO_SCREEN_AT", has_pages ? 0 : BAL_MSX_NAMES);
    bal_symbols_set(symbols, "BAL_DEMO_SCREEN_BLOCKS",
                    (has_pages ? BAL_MSX_PAGE_BYTES : BAL_MSX_NAME_BYTES) / BLOCK_BYTES);
    bal_symbols_set(symbols, "BAL_DEMO_SPRITES_AT", sprites);
    bal_symbols_set(symbols, "BAL_DEMO_SPRITE_BLOCKS", (tables->attributes + ATTRIBUTE_BYTES - sprites) / BLOCK_BYTES);
    bal_symbols_set(symbols, "BAL_DEMO_VIDEO_BLOCKS", (has_pages ? BAL_MSX_PALETTE : tables->patterns) / BLOCK_BYTES);
}

static void add_msx(BalDemo *demo)
{
    static const char *const from_plan[] = {"BAL_HAS_NO_BACKGROUND", "BAL_TILESET_COUNT"};
    static const BalSpan variables[] = {{"last_frame", 1}, {"next_sprite", 1}, {"loaded", 1}, {0}};
    BalSymbols *symbols = demo->symbols;
    for (gsize i = 0; i < G_N_ELEMENTS(from_plan); i++)
        bal_symbols_set(symbols, from_plan[i], bal_symbols_get(demo->plan->symbols, from_plan[i]));

    set_what_is_cleared(demo);
    bal_demo_add_machine(demo, &bal_z80_msx_demo, (const BalSpan[]){{0}}, variables);
}

static BalUnit *add_start(BalPlan *plan)
{
    BalUnit *start = bal_plan_add_unit(plan, "start", BAL_PART_DRAWING);
    bal_msx_add_header(plan, start);
    bal_unit_jump(start, "bal_demo_begin");
    return start;
}

static void add_sources(BalDemo *demo, int ram, BalFiles *files, GPtrArray *notes)
{
    const BalDemoBuild build = {
        .part = "msx",
        .ending = "    if $ - BAL_DEMO_ORIGIN > 0x8000\n        .error \"the game is larger than a cartridge of 32 "
                  "KB\"\n    endif\n"
                  "        ds (0 - $) & 0x3FFF,255         ; fills the cartridge up to 16 or 32 KB\n",
        .product = "game.rom",
        .recipe = "\t$(PASMO) --bin main.asm $@ game.sym\n",
        .run = demo->plan->project->machine->has_palette ? "openmsx -machine C-BIOS_MSX2 -carta"
                                                         : "openmsx -machine C-BIOS_MSX1 -carta",
    };
    bal_demo_add_sources(demo, ram, BAL_CARTRIDGE_ADDRESS, &build, files, notes);
}

static gboolean write_demo(BalDemo *demo, BalFiles *files, GPtrArray *notes, GError **error)
{
    add_msx(demo);
    const BalUnit *start = add_start(demo->plan);
    int size = bal_unit_count_bytes(start) + bal_demo_count_bytes(demo);
    if (!bal_demo_check_fit(demo, size, BAL_CARTRIDGE_BYTES, error))
        return FALSE;
    int ram = demo->plan->target->ram.start;
    if (bal_demo_count_ram(demo) > END_OF_RAM - ram)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the demo needs %d bytes of RAM for its objects and prizes, and has room for %d"),
                        bal_demo_count_ram(demo), END_OF_RAM - ram);

    if (demo->is_source) {
        add_sources(demo, ram, files, notes);
        return TRUE;
    }
    g_autoptr(GBytes) code = bal_demo_assemble(demo, start, ram, BAL_CARTRIDGE_ADDRESS, files, notes, error);
    if (!code)
        return FALSE;
    GString *rom = g_string_new_len(g_bytes_get_data(code, NULL), (gssize)g_bytes_get_size(code));
    while (rom->len < (size <= SMALL_BYTES ? SMALL_BYTES : BAL_CARTRIDGE_BYTES))
        g_string_append_c(rom, (char)UNUSED_BYTE);
    bal_files_add(files, g_strdup("game.rom"), rom);
    return TRUE;
}

static gboolean write_cartridge(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_demo_write(project, FALSE, write_demo, files, notes, error);
}

static gboolean write_source(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_demo_write(project, TRUE, write_demo, files, notes, error);
}

const BalFormat bal_msx_game_format = {
    .info = {"game", N_("Game to build on"), .uses = BAL_USES_ENCODING, .videos = bal_msx_videos},
    .write = write_source,
    .holds_loading_screen = TRUE,
    .generated = BAL_DEMO_GENERATED};

const BalFormat bal_rom_format = {
    .info = {"rom", N_("Cartridge of a playable demo"), .uses = BAL_USES_ENCODING, .videos = bal_msx_videos},
    .write = write_cartridge};
