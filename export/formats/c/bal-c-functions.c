#include "bal-c-functions.h"

#include <string.h>

#define ROOM "unsigned room", "r.hl = room;"
#define ROOM_AND_TABLE "unsigned room, const unsigned char *table", "r.hl = room; r.de = (unsigned)table;"
#define BOX                                                                                               \
    "unsigned char *counts, unsigned char x, unsigned char y, unsigned char width, unsigned char height", \
        "r.hl = (unsigned)counts; r.c = x; r.b = y; r.de = (unsigned)height << 8 | width;"

typedef struct {
    const char *routine;
    const char *result; /* a byte, or NULL */
    const char *parameters, *loading;
} Function;

static const Function functions[] = {
    {"bal_draw_buffer", NULL, ROOM},
    {"bal_draw_hidden_buffer", NULL, ROOM},
    {"bal_fade_to_buffer", NULL, ROOM},
    {"bal_slide_to_buffer", NULL, "unsigned room, unsigned char direction", "r.hl = room; r.a = direction;"},
    {"bal_set_tile", NULL, "unsigned room, unsigned char column, unsigned char row, unsigned char tile",
     "r.hl = room; r.c = column; r.b = row; r.a = tile;"},
    {"bal_is_gone", "!(r.f & 0x40)", "const unsigned char *table, unsigned serial",
     "r.de = (unsigned)table; r.c = serial; r.b = serial >> 8;"},
    {"bal_apply_changes", NULL, ROOM_AND_TABLE},
    {"bal_enter_room", NULL, ROOM_AND_TABLE},
    {"bal_remove_object", NULL, "unsigned room, unsigned char *table, unsigned serial",
     "r.hl = room; r.de = (unsigned)table; r.c = serial; r.b = serial >> 8;"},
    {"bal_animate_tiles", NULL, "unsigned room, unsigned steps", "r.hl = room; r.de = steps;"},
    {"bal_attribute_at", "r.a", "unsigned char x, unsigned char y", "r.c = x; r.b = y;"},
    {"bal_occupy_cells", NULL, BOX},
    {"bal_release_cells", NULL, BOX},
};

static const Function *find_function(const char *routine)
{
    for (gsize i = 0; i < G_N_ELEMENTS(functions); i++)
        if (g_str_equal(functions[i].routine, routine))
            return &functions[i];
    return NULL;
}

char *bal_c_name_routine(const char *routine)
{
    return find_function(routine) ? g_strconcat("bal_z80_", routine + strlen("bal_"), NULL) : g_strdup(routine);
}

char *bal_c_define_function(const char *routine)
{
    const Function *function = find_function(routine);
    if (!function)
        return NULL;
    g_autofree char *address = bal_c_name_routine(routine);
    GString *text = g_string_new(NULL);
    /* SDCC would keep a copy of a static one in every file, used or not. */
    g_string_printf(text,
                    "inline %s %s(%s)\n{\n    struct bal_registers r;\n    r.routine = %s;\n    %s\n"
                    "    bal_call(&r);\n",
                    function->result ? "unsigned char" : "void", routine, function->parameters, address,
                    function->loading);
    if (function->result)
        g_string_append_printf(text, "    return %s;\n", function->result);
    return g_string_free(g_string_append(text, "}\n"), FALSE);
}
