#include "bal-machine.h"

#include "bal-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPECTRUM                                                                                             \
    .video = "zx", .columns = 32, .rows = 24, .lines = 192, .bits_per_pixel = 1, .colour_bytes_per_char = 1, \
    .colour_count = 16, .default_ink = 7, .default_paper = 0, .default_memory_limit = 24 * 1024,             \
    .has_transitions = TRUE, .has_clash = TRUE, .emulator = BAL_EMULATOR_FUSE
#define SPECTRUM_STAGES (1 << BAL_STAGE_SCREEN | 1 << BAL_STAGE_COLOURS_LAST | 1 << BAL_STAGE_BUFFER)

static const BalMachine zx48 = {
    .name = "zx48",
    .title = "ZX Spectrum 48K",
    SPECTRUM,
    .stages = SPECTRUM_STAGES,
    .clock = {.hertz = 3500000, .frame_tstates = 69888, .contention_percent = 30},
    .emulated_as = "48",
    .rom_file = "48.rom",
};

/* Banks 2 and 5 are always in view. A game usually lives in bank 0, and the system keeps things in bank 7. */
static const BalMachine zx128 = {
    .name = "zx128",
    .title = "ZX Spectrum 128K",
    SPECTRUM,
    .stages = SPECTRUM_STAGES | 1 << BAL_STAGE_SHADOW_SCREEN,
    .banks = 1 << 0 | 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6 | 1 << 7,
    .default_banks = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6,
    .contended_banks = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7,
    .late_contended_banks = 1 << 4 | 1 << 5 | 1 << 6 | 1 << 7,
    .clock = {.hertz = 3546900, .frame_tstates = 70908, .contention_percent = 30},
    .emulated_as = "128",
    .rom_file = "128-0.rom",
};

/* No project is for this one: it holds an MSX1's sprites with a colour in each pixel. See bal-layers.h. */
static const BalMachine msx1_frames = {
    .name = "msx1-frames",
    .title = "MSX",
    .video = "msx1-frames",
    .columns = 32,
    .rows = 24,
    .lines = 192,
    .bits_per_pixel = 4,
    .colour_count = 16,
    .default_ink = 15,
    .sprites_on_a_line = 4,
    .has_clear_colour = TRUE,
};

/* The limit leaves a quarter of a 32 KB cartridge for the game's own code. Each fetch of an opcode waits a T-state,
 * and a frame has 262 or 313 lines of 228. */
#define MSX                                                                                                        \
    .columns = 32, .stages = 1 << BAL_STAGE_SCREEN | 1 << BAL_STAGE_BUFFER, .colour_count = 16, .default_ink = 15, \
    .default_memory_limit = 24 * 1024, .emulator = BAL_EMULATOR_OPENMSX,                                           \
    .clock = {.hertz = 3579545, .frame_tstates = 262 * 228, .other_frame_tstates = 313 * 228, .wait_percent = 14}
#define MSX1                                                                                          \
    MSX, .video_bytes = 16 * 1024, .rows = 24, .lines = 192, .bits_per_pixel = 1, .default_paper = 1, \
         .sprites_on_a_line = 4, .has_clear_colour = TRUE, .frames = &msx1_frames, .emulated_as = "C-BIOS_MSX1"

static const BalMachine msx_screen1 = {
    .name = "msx-screen1", .title = "MSX, SCREEN 1", .video = "msx-screen1", MSX1, .colour_bytes_per_char = 1};
static const BalMachine msx_screen2 = {
    .name = "msx-screen2", .title = "MSX, SCREEN 2", .video = "msx-screen2", MSX1, .colour_bytes_per_char = 8};

static const BalMachine msx_screen5 = {
    .name = "msx-screen5",
    .title = "MSX2, SCREEN 5",
    .video = "msx-screen5",
    MSX,
    .rows = 27,
    .lines = 212,
    .video_bytes = 128 * 1024,
    .bits_per_pixel = 4,
    .sprites_on_a_line = 8,
    .has_pages = TRUE,
    .has_sprite_line_colours = TRUE,
    .emulated_as = "C-BIOS_MSX2",
    .has_palette = TRUE,
    .palette = {0x000, 0x000, 0x161, 0x373, 0x117, 0x237, 0x511, 0x267, 0x711, 0x733, 0x661, 0x664, 0x141, 0x625, 0x555,
                0x777},
};

const BalMachine *const bal_machines[] = {&zx48, &zx128, &msx_screen1, &msx_screen2, &msx_screen5, NULL};

const BalMachine *bal_machine_find(const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        if (g_str_equal((*machine)->name, name))
            return *machine;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*machine)->name);
    }
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("“%s” is not a machine; choose from: %s"), name, known->str);
    return NULL;
}

const BalMachine *bal_machine_with_palette(const BalMachine *machine, const guint16 palette[BAL_PALETTE_SIZE])
{
    static GMutex lock;
    static GHashTable *known;
    const BalMachine *original = bal_machine_find(machine->name, NULL);
    g_assert(original);
    if (memcmp(original->palette, palette, sizeof original->palette) == 0)
        return original;

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!known)
        known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    BalMachine *changed = g_memdup2(original, sizeof *original);
    memcpy(changed->palette, palette, sizeof changed->palette);
    g_autoptr(GBytes) key = g_bytes_new_take(changed, sizeof *changed);
    if (!g_hash_table_contains(known, key))
        g_hash_table_add(known, g_bytes_ref(key));
    return g_bytes_get_data(g_hash_table_lookup(known, key), NULL);
}
