#include "bal-c-functions.h"

const char *const bal_c_runners[] = {"bal_run_for_hl", "bal_run_for_af", "bal_run_for_exit", NULL};

/* What goes round the call, by BalResult. */
static const struct {
    const char *before, *after;
} results[] = {
    [BAL_GIVES_NOTHING] = {"(void)bal_run_for_hl", ""},
    [BAL_GIVES_A] = {"(unsigned char)(bal_run_for_af", " >> 8)"},
    [BAL_GIVES_L] = {"(unsigned char)bal_run_for_hl", ""},
    [BAL_GIVES_ADDRESS] = {"(const unsigned char *)bal_run_for_hl", ""},
    [BAL_GIVES_EXIT] = {"bal_run_for_exit", ""},
    [BAL_GIVES_NOT_ZERO] = {"!(bal_run_for_af", " & 0x40)"},
    [BAL_GIVES_NO_CARRY] = {"!(bal_run_for_af", " & 1)"},
};

/* SDCC and sccz80 have this convention in common. */
void bal_c_declare_runners(GString *header)
{
    g_string_append(header, "\n/* The macros below call their routines through these. */\n");
    for (const char *const *runner = bal_c_runners; *runner; runner++)
        g_string_append_printf(header,
                               "unsigned %s(const unsigned char *routine, unsigned a, unsigned bc, unsigned de, "
                               "unsigned hl)\n    __smallc __z88dk_callee;\n",
                               *runner);
    g_string_append(header, "#define BAL_PAIR(high, low) ((unsigned)(high) << 8 | (unsigned char)(low))\n\n");
}

static void append_pair(GString *text, const BalFunction *function, const char *pair)
{
    const BalParameter *whole = bal_function_find_parameter(function, pair);
    const BalParameter *high = bal_function_find_parameter(function, (char[]){pair[0], '\0'});
    const BalParameter *low = bal_function_find_parameter(function, pair + 1);
    if (whole || (low && !high))
        g_string_append_printf(text, ", (unsigned)(%s)", (whole ? whole : low)->name);
    else if (high)
        g_string_append_printf(text, ", BAL_PAIR(%s, %s)", high->name, low ? low->name : "0");
    else
        g_string_append(text, ", 0");
}

/* A routine that takes IX is left to bal_call. */
void bal_c_define_function(GString *header, const BalFunction *function)
{
    if (bal_function_find_parameter(function, "ix"))
        return;
    g_string_append_printf(header, "#define %s(", function->routine);
    for (int i = 0; i < function->count; i++)
        g_string_append_printf(header, "%s%s", i ? ", " : "", function->parameters[i].name);
    g_string_append_printf(header, ") \\\n    (%s(%s", results[function->result].before, function->routine);
    static const char *const places[] = {"a", "bc", "de", "hl"};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        append_pair(header, function, places[i]);
    g_string_append_printf(header, ")%s)\n", results[function->result].after);
}
