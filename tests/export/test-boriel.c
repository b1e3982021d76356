/* --format boriel, without Boriel: its ASM blocks go through pasmo, and are called as its compiler calls them. */
#include "bal-functions.h"
#include "toolchains.h"

static void replace(char **text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *old = *text;
    *text = g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

/* Each SUB becomes _NAME, with the compiler's frame unless it is FASTCALL, and calls `spy` in place of its routine. */
static BalCpu *assemble(const char *folder)
{
    g_autoptr(GBytes) file = read_bytes(folder, "game.bas");
    g_autofree char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    replace(&text, "^#ifdef(?s:.*?)^#endif|^(#|'|ASM|END ASM|    [^ ]).*| +(jp bal_past_game|ALIGN 256)", "");
    replace(&text, "^bal_(scratch|work|room_buffer):\n( +ds \\d+)?|^bal_bank_state equ.*| +ds 1 / .*", "");
    replace(&text, "^CONST (\\w+) AS \\w+ = @?", "const_\\1 equ ");
    replace(&text, "^(SUB|FUNCTION) FASTCALL (\\w+).*", "_\\2:");
    replace(&text, "^(SUB|FUNCTION) (\\w+).*", "_\\2: ld ix,-2\n add ix,sp");
    replace(&text, "call bal_\\w+(?=\n +pop ix\n( .*\n)*\nEND (SUB|FUNCTION))", "call spy");
    replace(&text, "^END (SUB|FUNCTION)", " ret");
    write_text(folder, "game.asm",
               "%s\nspy: ld (%d),ix\n ld ix,0\n or a\n ret\n"
               /* Pushes the words at HL, the last first, and calls the routine at DE. */
               "call_with: ld b,%d\nnext: ld a,(hl)\n dec hl\n push hl\n ld l,(hl)\n ld h,a\n ex (sp),hl\n dec hl\n"
               " djnz next\n ld hl,back\n push hl\n push de\n ret\n"
               "back: exx\n ld hl,%d\n add hl,sp\n ld sp,hl\n exx\n ret\n",
               text, BAL_CPU_BUFFER, BAL_MOST_PARAMETERS, 2 * BAL_MOST_PARAMETERS);
    return bal_cpu_new(folder, " include \"game.asm\"");
}

static int read_place(const BalCpu *cpu, const BalRegisters *registers, const char *place)
{
    if (g_str_equal(place, "ix"))
        return bal_cpu_read_word(cpu, BAL_CPU_BUFFER);
    int pair = strchr("bc", *place) ? registers->bc : strchr("de", *place) ? registers->de : registers->hl;
    return *place == 'a' ? registers->a : place[1] ? pair : strchr("bdh", *place) ? pair >> 8 : pair & 0xFF;
}

static void check_arguments(BalCpu *cpu, const BalFunction *function)
{
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, 2);
    bal_cpu_lend(cpu, BAL_CPU_SCRATCH, 2 * BAL_MOST_PARAMETERS);
    g_autofree char *label = g_strconcat("_", function->routine, NULL);
    int first = bal_cpu_read_word(cpu, BAL_CPU_SCRATCH);
    BalRegisters registers = {.hl = BAL_CPU_SCRATCH + 2 * BAL_MOST_PARAMETERS - 1, .de = bal_cpu_symbol(cpu, label)};
    if (function->count < 2)
        registers = function->parameters[0].kind == BAL_TAKES_BYTE ? (BalRegisters){.a = first >> 8}
                                                                   : (BalRegisters){.hl = first};
    bal_cpu_call_with(cpu, function->count < 2 ? label : "call_with", &registers);
    for (int i = 0; i < function->count; i++) {
        const BalParameter *parameter = &function->parameters[i];
        int word = bal_cpu_read_word(cpu, BAL_CPU_SCRATCH + 2 * i);
        int expected = parameter->kind == BAL_TAKES_BYTE ? word >> 8 : word + 2 * (parameter->kind == BAL_TAKES_STRING);
        if (function->result == BAL_GIVES_NO_CARRY && *parameter->place == 'a')
            expected = TRUE;
        assert_int_equal(read_place(cpu, &registers, parameter->place), expected & 0xFFFF);
    }
}

/* The buffers, which the harness has elsewhere, come before the code. */
static void check_constants(const BalCpu *cpu, const BalCpu *plain)
{
    int buffers = bal_cpu_symbol(cpu, "const_bal_room_buffer") + bal_cpu_symbol(cpu, "BAL_ROOM_CELLS") - cpu->origin;
    GHashTableIter each;
    gpointer symbol = NULL;
    for (g_hash_table_iter_init(&each, cpu->symbols); g_hash_table_iter_next(&each, &symbol, NULL);) {
        if (!g_str_has_prefix(symbol, "const_"))
            continue;
        const char *name = (const char *)symbol + strlen("const_");
        int value = bal_cpu_symbol(plain, name);
        if (*name == 'B' || (value >= plain->origin && value < BAL_CPU_HIDDEN_SCREEN))
            assert_int_equal(bal_cpu_symbol(cpu, symbol), value + (*name == 'b' ? buffers : 0));
    }
}

static void test_any_techniques_and_names(void **state)
{
    g_autoptr(GHashTable) called = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->prefix, "bal");
        g_autoptr(BalPlan) plan = NULL;
        g_autoptr(BalCpu) plain = bal_cpu_new_for_game_with(project, &plan);
        bal_text_set(&bal_project_edit_settings(project)->format, "boriel");
        g_autoptr(BalTestFolder) folder = bal_test_export_with(project, &plan);
        g_autoptr(BalCpu) cpu = assemble(folder);
        assert_memory_equal(g_bytes_get_data(cpu->code, NULL), g_bytes_get_data(plain->code, NULL),
                            g_bytes_get_size(plain->code));
        check_constants(cpu, plain);

        const BalListing listing = bal_plan_get_listing(plan);
        g_autoptr(GArray) functions = bal_functions_new(&listing);
        for (guint i = 0; i < functions->len; i++) {
            check_arguments(cpu, &g_array_index(functions, BalFunction, i));
            g_hash_table_add(called, g_strdup(g_array_index(functions, BalFunction, i).routine));
        }
    }
    assert_true(g_hash_table_contains(called, "bal_set_tile") && g_hash_table_contains(called, "bal_print_in_font"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_any_techniques_and_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
