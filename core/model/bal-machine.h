/* What a project must know of its machine. How the machine draws is in core/video. */
#pragma once

#include <glib.h>

/* The side of a character cell, in pixels. Pictures and screen positions are measured in these. */
#define BAL_CHAR_SIZE 8

enum { BAL_BANK_COUNT = 8, BAL_BANK_BYTES = 16384, BAL_NO_BANK = -1 };

typedef struct {
    const char *name;  /* in project files and on the command line */
    const char *title; /* a proper name, never translated */
    const char *video; /* names its row in core/video */
    int columns, rows; /* the screen */
    int bits_per_pixel;
    int colour_bytes_per_char;
    int colour_count;
    int default_ink, default_paper; /* of a plain background */
    int default_memory_limit;
    int banks, default_banks; /* a bit for each bank that rooms can go to, and that they do at first */
    int contended_banks;
} BalMachine;

/* NULL-terminated. The first is the default. */
extern const BalMachine *const bal_machines[];

const BalMachine *bal_machine_find(const char *name, GError **error);
