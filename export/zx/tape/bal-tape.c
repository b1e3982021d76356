#include "bal-tape.h"

#include "bal-banking.h"

#include <string.h>

enum { HEADER_FLAG = 0, DATA_FLAG = 255, PROGRAM = 0, CODE = 3, LOADER_LINE = 10, UNUSED_PARAMETER = 0x8000 };
enum { PAGING_PORT = 0x7ffd, DISPLAY = 0x4000 };

/* BASIC's keywords. */
#define CLEAR "\xfd"
#define LET "\xf1"
#define LOAD "\xef"
#define CODE_WORD "\xaf"
#define OUT "\xdf"
#define PEEK "\xbe"
#define POKE "\xf4"
#define RANDOMIZE "\xf9"
#define SCREEN_WORD "\xaa"
#define USR "\xc0"
#define VAL "\xb0"

/* A number inside VAL needs no hidden floating-point copy. */
#define NUMBER VAL "\"%d\""
#define LOAD_CODE LOAD "\"\"" CODE_WORD

static void append_word(GString *bytes, gsize word)
{
    g_string_append_c(bytes, (char)(word & 0xff));
    g_string_append_c(bytes, (char)(word >> 8));
}

static void add_block(GString *tape, guint8 flag, const char *data, gsize size)
{
    guint8 parity = flag;
    for (gsize i = 0; i < size; i++)
        parity ^= (guint8)data[i];
    append_word(tape, size + 2);
    g_string_append_c(tape, (char)flag);
    g_string_append_len(tape, data, (gssize)size);
    g_string_append_c(tape, (char)parity);
}

static void add_file(GString *tape, int type, const char *name, GBytes *contents, gsize first, gsize second)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    g_autoptr(GString) header = g_string_new(NULL);
    g_string_append_c(header, (char)type);
    g_string_append_printf(header, "%-10.10s", name);
    append_word(header, size);
    append_word(header, first);
    append_word(header, second);
    add_block(tape, HEADER_FLAG, header->str, header->len);
    add_block(tape, DATA_FLAG, data, size);
}

static void add_program(GString *tape, const char *name, const char *line)
{
    GString *text = g_string_new_len((const char[]){0, LOADER_LINE}, 2);
    append_word(text, strlen(line));
    g_autoptr(GBytes) program = g_string_free_to_bytes(g_string_append(text, line));
    add_file(tape, PROGRAM, name, program, LOADER_LINE, g_bytes_get_size(program));
}

/* The ROM prints the name of each block that it finds. So that it leaves the picture alone, the screen's channel, the
 * second of CHANS, is given a RET at `ram` for its output routine. */
static void append_screen_loading(GString *line, int ram)
{
    enum { CHANS = 23631, CHANNEL_BYTES = 5, RET = 0xc9 };
    g_string_append_printf(line, LET "a=" VAL "\"" PEEK "%d+256*" PEEK "%d+%d\":", CHANS, CHANS + 1, CHANNEL_BYTES);
    g_string_append_printf(line, POKE NUMBER "," NUMBER ":" POKE "a," NUMBER ":" POKE "a+" NUMBER "," NUMBER ":", ram,
                           RET, ram & 0xff, 1, ram >> 8);
    g_string_append(line, LOAD "\"\"" SCREEN_WORD ":");
}

void bal_tape_add_loader(GString *tape, const char *name, int ram, int start, GBytes *screen)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, CLEAR NUMBER ":", ram - 1);
    if (screen)
        append_screen_loading(line, ram);
    g_string_append_printf(line, LOAD_CODE ":" RANDOMIZE USR NUMBER "\r", start);
    add_program(tape, name, line->str);
    if (screen)
        bal_tape_add_code(tape, "screen", DISPLAY, screen);
}

static void append_paging(GString *line, int bank)
{
    g_string_append_printf(line, POKE NUMBER "," NUMBER ":" OUT NUMBER "," NUMBER ":", BAL_BANKM,
                           BAL_BASIC_PAGING | bank, PAGING_PORT, BAL_BASIC_PAGING | bank);
}

void bal_tape_add_bank_loader(GString *tape, const char *name, int banks)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, CLEAR NUMBER ":", BAL_BANK_ADDRESS - 1);
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        if (banks >> bank & 1) {
            append_paging(line, bank);
            g_string_append(line, LOAD_CODE ":");
        }
    }
    append_paging(line, 0);
    add_program(tape, name, g_string_append(line, LOAD "\"\"\r")->str);
}

void bal_tape_add_code(GString *tape, const char *name, int address, GBytes *code)
{
    add_file(tape, CODE, name, code, address, UNUSED_PARAMETER);
}

void bal_tape_add_data(GString *tape, GBytes *data)
{
    add_block(tape, DATA_FLAG, g_bytes_get_data(data, NULL), g_bytes_get_size(data));
}
