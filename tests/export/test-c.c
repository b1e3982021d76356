/* --format c: compiled by gcc, and by SDCC into a program that is then run. */
#include "bal-render.h"
#include "bal-starter.h"
#include "bal-test-vdp.h"
#include "bal-tile-objects.h"
#include "toolchains.h"

#define GCC "gcc -std=c99 -Wall -Wextra -pedantic -Werror"
#define SDCC "sdcc -mz80 --Werror --reserve-regs-iy"

/* The linker's own names for the buffer and the rest are those that the Z80's harness lends. */
static BalCpu *link_program(const char *folder, const char *prefix, const char *main_source)
{
    write_text(folder, "main.c", "#include \"game.h\"\n%s", main_source);
    g_autofree char *capitals = g_ascii_strup(prefix, -1);
    g_autofree char *compile = g_strdup_printf(
        SDCC " -c game.c -D%s_SCRATCH_AT=%d -D%s_BANK_STATE_AT=%d -D%s_HIDDEN_SCREEN_AT=%d -D%s_WORK_AT=%d", capitals,
        BAL_CPU_SCRATCH, capitals, BAL_CPU_BANK_STATE, capitals, BAL_CPU_HIDDEN_SCREEN, capitals, BAL_CPU_SCRATCH);
    g_autofree char *link = g_strdup_printf(SDCC " --no-std-crt0 --code-loc %d --data-loc %d main.c game.rel",
                                            BAL_CPU_ORIGIN, BAL_CPU_BUFFER);
    run_words(folder, compile);
    run_words(folder, link);
    run_words(folder, "objcopy -I ihex -O binary main.ihx main.bin");
    return bal_cpu_new(folder, "first: incbin \"main.bin\"\n"
                               "tells_ix: ld ix,1234\n call first\n push ix\n pop hl\n ret");
}

/* A bank's arrays are all that its file holds. */
static void load_banks(BalCpu *cpu, const char *folder)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autofree char *path = g_strdup_printf("%s/bank_%d.c", folder, bank);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *link =
            g_strdup_printf(SDCC " --no-std-crt0 -Wl-b_BANK_%d=0xC000 -o bank.ihx bank_%d.c", bank, bank);
        run_words(folder, link);
        run_words(folder, "objcopy -I ihex -O binary bank.ihx bank.bin");
        g_autoptr(GBytes) bytes = read_bytes(folder, "bank.bin");
        bal_cpu_page(cpu, bank);
        memcpy(cpu->memory + BAL_CPU_WINDOW, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
    bal_cpu_page(cpu, 0x12);
}

static void lend_buffers(BalCpu *cpu, const BalProject *project)
{
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, project->area.width * project->area.height);
    bal_cpu_lend(cpu, BAL_CPU_SCRATCH, BAL_CPU_ORIGIN - BAL_CPU_SCRATCH);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    /* The shadow screen is in a bank, which must keep its rooms. */
    memset(cpu->writable + BAL_CPU_WINDOW, TRUE, BAL_BANK_BYTES);
}

static void check_drawing(BalProject *draft)
{
    bal_text_set(&bal_project_edit_settings(draft)->format, "c");
    g_autoptr(BalTestFolder) folder = bal_test_export(draft);
    run_words(folder, GCC " -c game.c");
    g_autofree char *source =
        g_strdup_printf("void draw(unsigned room) __z88dk_fastcall { %s_draw_room(room); }\n", draft->settings->prefix);
    g_autoptr(BalCpu) cpu = link_program(folder, draft->settings->prefix, source);
    if (draft->machine->banks)
        load_banks(cpu, folder);

    g_autoptr(BalScreen) screen = bal_screen_new(draft->machine);
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        lend_buffers(cpu, draft);
        memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        bal_draw_room(screen, draft, bal_project_get_room(draft, number));
        BalRegisters registers = {.hl = number};
        bal_cpu_call_with(cpu, "tells_ix", &registers);
        assert_int_equal(registers.hl, 1234);
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
    }
}

static void test_any_techniques_and_names_draw_as_previewed(void **state)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->prefix, seed % 2 ? "Int" : "bal");
        check_drawing(project);
    }
}

static void test_the_msx_draws_as_rendered(void **state)
{
    enum { BSAVE_HEADER = 7 };
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(BalProject) project = new_hostile_msx_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->prefix, "bal");
        bal_text_set(&bal_project_edit_settings(project)->format, "c");
        g_autoptr(BalTestFolder) folder = bal_test_export(project);
        run_words(folder, GCC " -c game.c");
        g_autoptr(BalCpu) cpu =
            link_program(folder, "bal",
                         "void draw(unsigned room) __z88dk_fastcall { bal_load_tiles(room); bal_draw_room(room); }\n");
        g_autofree BalVdp *vdp = bal_vdp_new(cpu, project->machine->has_palette);
        for (int number = 0; number < bal_project_count_rooms(project); number++) {
            memset(vdp->memory, 0, sizeof vdp->memory);
            lend_buffers(cpu, project);
            bal_cpu_call(cpu, "first", number);
            g_autoptr(GBytes) file =
                bal_video_for(project->machine)->save_screen(project, bal_project_get_room(project, number), NULL);
            assert_memory_equal(vdp->memory, (const guint8 *)g_bytes_get_data(file, NULL) + BSAVE_HEADER,
                                g_bytes_get_size(file) - BSAVE_HEADER);
        }
    }
}

/* Which encoding a room has is told by where it lies. */
static void test_mixed_encodings_and_twins(void **state)
{
    static const char *const pins[] = {"zx0", "raw", "mixed", "predicted"};
    g_autoptr(BalProject) project = bal_example_project_new();
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        bal_text_set(&room->encoding, pins[number % G_N_ELEMENTS(pins)]);
        room->layout = number == 4 ? bal_project_get_room(project, 0)->layout : room->layout;
    }
    check_drawing(project);
}

static void test_c_unpacks_and_calls_any_routine(void **state)
{
    static const char source[] = "unsigned look(unsigned cell) __z88dk_fastcall\n"
                                 "{\n"
                                 "    struct bal_registers registers;\n"
                                 "    bal_unpack_room(3);\n"
                                 "    registers.routine = bal_tile_at;\n"
                                 "    registers.b = cell / BAL_ROOM_WIDTH * BAL_TILE_SIZE;\n"
                                 "    registers.c = cell % BAL_ROOM_WIDTH * BAL_TILE_SIZE;\n"
                                 "    bal_call(&registers);\n"
                                 "    return registers.hl == (unsigned)(bal_room_buffer + cell) ? registers.a : 1000;\n"
                                 "}\n";
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->format, "c");
    bal_text_set(&bal_project_edit_settings(project)->encoding, "zx0");
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autoptr(BalCpu) cpu = link_program(folder, "bal", source);
    g_autoptr(BalLayout) layout = bal_room_get_cells(project, bal_project_get_room(project, 3));
    for (int cell = 0; cell < layout->width * layout->height; cell += 7) {
        lend_buffers(cpu, project);
        BalRegisters registers = {.hl = cell};
        bal_cpu_call_with(cpu, "first", &registers);
        assert_int_equal(registers.hl, (guint8)layout->cells[cell]);
    }
}

static void test_c_takes_a_key_for_good(void **state)
{
    static const char source[] = "unsigned play(unsigned serial) __z88dk_fastcall\n"
                                 "{\n"
                                 "    unsigned char table[BAL_CHANGE_BYTES] = {0};\n"
                                 "    bal_enter_room(0, table);\n"
                                 "    bal_remove_object(0, table, 0);\n"
                                 "    bal_remove_object(0, table, serial);\n"
                                 "    bal_enter_room(0, table);\n"
                                 "    bal_set_tile(0, 1, 0, BAL_TILE_BRICK);\n"
                                 "    return bal_is_gone(table, 1) << 8 | bal_room_buffer[0];\n"
                                 "}\n";
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 3, 1);
    add_play(project);
    bal_text_set(&bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, 2)->name, "brick");
    bal_text_set(&bal_project_edit_settings(project)->format, "c");
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autoptr(BalCpu) cpu = link_program(folder, "bal", source);
    for (int serial = 0; serial < 2; serial++) {
        lend_buffers(cpu, project);
        /* The C function's own variables are on the stack too. */
        bal_cpu_lend(cpu, BAL_CPU_STACK_TOP - 256, 256);
        BalRegisters registers = {.hl = serial};
        bal_cpu_call_with(cpu, "first", &registers);
        assert_int_equal(registers.hl, serial ? 0x1ff : 0);
        assert_int_equal(cpu->memory[BAL_CPU_BUFFER + 1], 2);
    }
}

static void test_gcc_reads_the_tables(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, 300);
    bal_text_set(&bal_list_edit_at(BalRoom, &project->rooms, 299)->title, "\"1\\2\" */ ?\?/ £%s");
    bal_text_set(&bal_project_edit_settings(project)->format, "c");
    for (int in_records = FALSE; in_records <= TRUE; in_records++) {
        project->techniques.in_records = in_records;
        g_autoptr(BalTestFolder) folder = bal_test_export(project);
        write_text(folder, "main.c",
                   "#include \"game.h\"\n#include <string.h>\n"
                   "int main(void) { return strcmp(%s, \"\\\"1\\\\2\\\" */ ?\\?/ `%%s\") || %s != 298; }\n",
                   in_records ? "bal_room_records[299].title" : "bal_titles[299]",
                   in_records ? "bal_room_records[299].exits[0]" : "bal_exits[299 * 4]");
        run_words(folder, GCC " -o main main.c game.c");
        run_words(folder, "./main");
    }
}

static void test_the_members_of_a_sprite_have_names(void **state)
{
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        BalPlayArea area = bal_play_area_full_screen(*machine, 16);
        g_autoptr(BalProject) project = bal_starter_project_new(*machine, &area);
        BalSprite *sprite = bal_list_edit(&project->sprites, 0);
        sprite->steps_a_frame = 7;
        bal_text_set(&bal_project_edit_settings(project)->format, "c");
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        g_autoptr(BalTestFolder) folder = bal_test_export(project);
        write_text(
            folder, "main.c",
            "#include \"game.h\"\nint main(void) {\n"
            "return bal_sprites[0].rows != 2 || bal_sprites[0].steps != 7 || bal_sprites[0].cycles[3] != %d; }\n",
            bal_sprite_get_cycle(sprite, BAL_RIGHT).count);
        run_words(folder, GCC " -o main main.c game.c");
        run_words(folder, "./main");
    }
}

static void test_the_presets_compile_with_any_names(void **state)
{
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "auto");
        bal_project_edit_output(project)->preset = seed % 3 ? BAL_PRESET_COURSE : BAL_PRESET_GRAPHICS;
        g_autoptr(BalCpu) assembled = bal_cpu_new_for_game(project);

        bal_text_set(&bal_project_edit_settings(project)->format, "c");
        g_autoptr(BalTestFolder) folder = bal_test_export(project);
        run_words(folder, GCC " -c game.c");
        run_words(folder, SDCC " --no-std-crt0 --code-loc 0x6400 game.c");
        run_words(folder, "objcopy -I ihex -O binary game.ihx game.bin");
        assert_file_holds(folder, "game.bin", assembled->code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_techniques_and_names_draw_as_previewed),
        cmocka_unit_test(test_the_msx_draws_as_rendered),
        cmocka_unit_test(test_mixed_encodings_and_twins),
        cmocka_unit_test(test_c_unpacks_and_calls_any_routine),
        cmocka_unit_test(test_c_takes_a_key_for_good),
        cmocka_unit_test(test_gcc_reads_the_tables),
        cmocka_unit_test(test_the_members_of_a_sprite_have_names),
        cmocka_unit_test(test_the_presets_compile_with_any_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
