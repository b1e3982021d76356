/* The real assemblers make the same bytes of an export. */
#include "bal-budget.h"
#include "bal-sdas.h"
#include "bal-test-screens.h"
#include "toolchains.h"

#define ADDRESSES(equals)                                                                               \
    "bal_room_buffer" equals " 0x5ca7\nbal_scratch" equals " 0x6000\nbal_bank_state" equals " 0x5c90\n" \
    "bal_hidden_screen" equals " 0xe000\nbal_work" equals " 0x6000\n"

static gboolean has_sjasmplus(void)
{
    g_autofree char *path = g_find_program_in_path("sjasmplus");
    return path != NULL;
}

static void check_common(const char *folder, const char *name, GBytes *expected)
{
    write_text(folder, "z80asm.asm", ADDRESSES(": equ") " org 0x6400\n include \"%s.asm\"\n", name);
    run_words(folder, "z80asm -o z80asm.bin z80asm.asm");
    assert_file_holds(folder, "z80asm.bin", expected);

    if (has_sjasmplus()) {
        run_words(folder, "sjasmplus --nologo --raw=sjasmplus.bin z80asm.asm");
        assert_file_holds(folder, "sjasmplus.bin", expected);
    }

    write_text(folder, "gnu.asm", ADDRESSES(": equ") " include \"%s.asm\"\n", name);
    run_words(folder, "z80-unknown-coff-as -march=z80+full -o gnu.o gnu.asm");
    run_words(folder, "z80-unknown-coff-ld -Ttext=0x6400 --oformat binary -o gnu.bin gnu.o");
    assert_file_holds(folder, "gnu.bin", expected);
}

static void link_sdas(const char *folder, const char *name, GBytes *expected)
{
    bal_test_run(folder, (const char *[]){"sdasz80", "-o", "sdas.rel", name, NULL});
    run_words(folder, "sdldz80 -n -b _CODE=0x6400 -i sdas.ihx sdas.rel");
    run_words(folder, "objcopy -I ihex -O binary sdas.ihx sdas.bin");
    assert_file_holds(folder, "sdas.bin", expected);
}

/* The linker places the code, as it does in a C program. */
static void check_sdas(const char *folder, const char *name, GBytes *expected)
{
    write_text(folder, "top.s", ADDRESSES(" =") " .area _CODE\n .include \"%s.s\"\n", name);
    link_sdas(folder, "top.s", expected);
}

static void check_assemblers(BalProject *draft)
{
    g_autoptr(BalPlan) plan = NULL;
    g_autoptr(BalTestFolder) folder = bal_test_export_with(draft, &plan);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"game.asm\"");
    check_common(folder, "game", cpu->code);

    bal_project_edit_output(draft)->dialect = BAL_DIALECT_SDAS;
    g_autoptr(BalTestFolder) sdas = bal_test_export_with(draft, &plan);
    bal_project_edit_output(draft)->dialect = BAL_DIALECT_PASMO;
    check_sdas(sdas, "game", cpu->code);
    if (draft->settings->output->preset == BAL_PRESET_GAME) {
        run_words(folder, "pasmo --bin example.asm example.bin");
        g_autoptr(GBytes) example = read_bytes(folder, "example.bin");
        link_sdas(sdas, "example.s", example);
        /* A name that became code would change the size, if it assembled at all. */
        assert_int_equal(g_bytes_get_size(cpu->code), bal_plan_get_budget(plan)->bytes);
    }
}

static void test_any_techniques_and_names(void **state)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_project_edit_output(project)->has_usr = seed % 2;
        check_assemblers(project);
    }
}

static void test_the_msx_with_any_techniques_and_names(void **state)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(BalProject) project = new_hostile_msx_project(seed);
        check_assemblers(project);
    }
}

static void test_the_screens_and_text_of_the_msx(void **state)
{
    static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};
    for (guint32 seed = 0; seed < 2 * G_N_ELEMENTS(machines); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) plain = bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 8}, 1, 1);
        g_autoptr(BalProject) project = bal_project_convert(plain, bal_machine_find(machines[seed / 2], NULL));
        bal_test_add_screen(project, rand, BAL_SCREEN_TITLE, (BalRect){0, 0, 32, project->machine->rows}, 30);
        bal_test_add_panel(project, rand, (BalRect){1, 15, 30, 9});
        bal_project_edit_settings(project)->packs_all = seed % 2;
        check_assemblers(project);
    }
}

static void test_the_presets_with_any_names(void **state)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "auto");
        bal_project_edit_output(project)->preset = seed % 4 ? BAL_PRESET_COURSE : BAL_PRESET_GRAPHICS;
        check_assemblers(project);
    }
}

static void test_every_encoding(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 6, 4, 0, 0}, 5, 3);
    for (int number = 0; number < 3; number++)
        for (int cell = number; cell < 6 * 4; cell++)
            bal_project_edit_layout(project, bal_project_get_room(project, number)->layout)->cells[cell] = cell / 3 % 5;
    for (int i = 0; bal_export_get_encoding_name(i); i++) {
        bal_text_set(&bal_project_edit_settings(project)->encoding, bal_export_get_encoding_name(i));
        check_assemblers(project);
    }
}

static char *replace(const char *pattern, const char *text, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* Without labels and conditions, and with a number for every name, each line stands alone. */
static void append_statements(GString *statements, const char *folder)
{
    g_autofree char *path = bal_test_source_path(folder);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(folder, name, NULL);
        if (!strchr(name, '.'))
            append_statements(statements, inner);
        if (!g_str_has_suffix(name, ".asm"))
            continue;
        g_autoptr(GBytes) source = read_bytes(path, name);
        g_autofree char *lines =
            replace("^(\\S.*| *(if|else|endif|repeat|endrepeat)\\b.*)$| *;.*", g_bytes_get_data(source, NULL), "");
        g_autofree char *near = replace("^( *(jr|djnz) (\\w+,)?)bal_.*", lines, "\\1$+5");
        g_autofree char *plain = replace("\\b(bal|BAL)_[\\w{}]+|\\{\\w+\\}", near, "BAL_THREE");
        g_string_append(statements, plain);
    }
}

static void test_every_line_of_every_routine(void **state)
{
    g_autoptr(GString) statements = g_string_new("BAL_THREE: equ 3\n");
    append_statements(statements, "codec");
    append_statements(statements, "export");
    g_autofree char *translated = bal_sdas_translate(statements->str);
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    write_text(folder, "lines.asm", "%s", statements->str);
    write_text(folder, "lines.s", "%s", translated);

    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"lines.asm\"");
    assert_in_range(g_bytes_get_size(cpu->code), 2000, G_MAXINT);
    check_common(folder, "lines", cpu->code);
    check_sdas(folder, "lines", cpu->code);
}

static void test_the_include_path_leads_from_elsewhere(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 4, 4, 0, 0}, 2, 2);
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *inner = g_build_filename(folder, "bal_año 1's", "%s", NULL);
    bal_text_set(&bal_project_edit_output(project)->include_path, "bal_año 1's/%s");
    for (BalDialect dialect = BAL_DIALECT_PASMO; dialect <= BAL_DIALECT_SDAS; dialect++) {
        bal_project_edit_output(project)->dialect = dialect;
        g_autoptr(BalExportReport) report = bal_export(project, inner, NULL);
        assert_found(report);
        (dialect == BAL_DIALECT_SDAS ? check_sdas : check_common)(folder, "bal_año 1's/%s/game", cpu->code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_line_of_every_routine),
        cmocka_unit_test(test_any_techniques_and_names),
        cmocka_unit_test(test_the_msx_with_any_techniques_and_names),
        cmocka_unit_test(test_the_screens_and_text_of_the_msx),
        cmocka_unit_test(test_the_presets_with_any_names),
        cmocka_unit_test(test_every_encoding),
        cmocka_unit_test(test_the_include_path_leads_from_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
