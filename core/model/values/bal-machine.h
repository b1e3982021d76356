/* What a project must know of its machine. How the machine draws is in core/video.
 * Code that must tell machines apart asks a member that says just that, and never infers it from another or a name. */
#pragma once

#include "bal-geometry.h"

/* The side of a character cell, in pixels. Pictures and screen positions are measured in these. */
#define BAL_CHAR_SIZE 8

enum { BAL_BANK_COUNT = 8, BAL_BANK_BYTES = 16384, BAL_NO_BANK = -1 };
enum { BAL_PALETTE_SIZE = 16, BAL_PALETTE_LEVELS = 8 };

/* Where a room is drawn before it is seen. Each can do what those before it can. */
typedef enum {
    BAL_STAGE_SCREEN,
    BAL_STAGE_COLOURS_LAST, /* pixels go to a blacked-out screen, and colours wait in scratch */
    BAL_STAGE_BUFFER,
    BAL_STAGE_SHADOW_SCREEN,
} BalStage;

/* How fast a machine runs the exported code. */
typedef struct {
    int hertz;
    int frame_tstates;
    int other_frame_tstates; /* where it was sold for two television standards, or else 0 */
    int wait_percent;        /* that its wait states add to a decoder's T-states */
    int contention_percent;  /* that is added at most, with the code and its buffers in contended memory */
} BalClock;

typedef enum { BAL_EMULATOR_FUSE, BAL_EMULATOR_OPENMSX } BalEmulatorKind;

typedef struct BalMachine {
    const char *name;  /* in project files and on the command line */
    const char *title; /* a proper name, never translated */
    const char *video; /* names its row in core/video */
    int columns, rows; /* the screen */
    int lines;         /* of pixels, which may cut the last row */
    int bits_per_pixel;
    int colour_bytes_per_char; /* 0 where each pixel is its own colour */
    int colour_count;
    int default_ink, default_paper; /* of a plain background */
    int default_memory_limit;
    int banks, default_banks; /* a bit for each bank that rooms can go to, and that they do at first */
    int contended_banks;      /* on the 128K and the +2 */
    int late_contended_banks; /* on the +2A and the +3 */
    int stages;               /* a bit for each BalStage that it has */
    gboolean has_transitions; /* the fade and the slides */
    int video_bytes;          /* of memory that the Z80 reaches only through a VDP */
    int sprites_on_a_line;    /* that the hardware shows; 0 where sprites are drawn into the screen */
    gboolean has_pages; /* tiles wait in hidden pages of video memory and are copied, rather than named as patterns */
    gboolean has_clash; /* drawing a sprite changes the colours of the cells beneath it */
    gboolean has_sprite_line_colours; /* a hardware sprite has a colour for each line, rather than one in all */
    gboolean has_clear_colour;        /* colour 0 of a tile lets the backdrop through */
    const struct BalMachine *frames;  /* what its sprites' frames are pictures of; NULL for itself */
    BalClock clock;
    BalEmulatorKind emulator;
    const char *emulated_as; /* that emulator's name for it */
    const char *rom_file;    /* the original ROM that the emulator looks for, where it brings no free one */
    gboolean has_palette;
    guint16 palette[BAL_PALETTE_SIZE]; /* 0x0RGB */
} BalMachine;

/* NULL-terminated. The first is the default. */
extern const BalMachine *const bal_machines[];

const BalMachine *bal_machine_find(const char *name, GError **error);

/* The same machine with other colours. A picture knows only its machine, so this is how it knows its palette. Equal
 * palettes give the same pointer, which stays valid for good; compare machines by name to ignore the palette. */
const BalMachine *bal_machine_with_palette(const BalMachine *machine, const guint16 palette[BAL_PALETTE_SIZE]);

/* The time that a decoder of so many T-states takes, in memory that is not contended. */
static inline double bal_machine_get_milliseconds(const BalMachine *machine, double tstates)
{
    return tstates * (100 + machine->clock.wait_percent) * 10 / machine->clock.hertz;
}

static inline gboolean bal_machine_has_direct_colour(const BalMachine *machine)
{
    return machine->colour_bytes_per_char == 0;
}

/* The width and height of the pixels that share one pair of colours. */
static inline BalPoint bal_machine_get_colour_cell(const BalMachine *machine)
{
    if (bal_machine_has_direct_colour(machine))
        return (BalPoint){1, 1};
    return (BalPoint){BAL_CHAR_SIZE, BAL_CHAR_SIZE / machine->colour_bytes_per_char};
}

/* Art for such a machine takes ink and paper as each line needs them, so editing goes by how the pixels look. */
static inline gboolean bal_machine_has_line_colours(const BalMachine *machine)
{
    return machine->colour_bytes_per_char == BAL_CHAR_SIZE;
}
