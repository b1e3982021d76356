/* The routines that print, on the Z80, against the preview. */
#include "bal-lettering.h"
#include "bal-screen-edits.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

enum { SEEDS = 16 };

typedef struct {
    BalCpu *cpu;
    BalScreen *screen; /* what it should show */
    BalColourPair colours;
    BalRegisters registers;
} Printing;

static void printing_clear(Printing *printing)
{
    bal_cpu_free(printing->cpu);
    g_free(printing->screen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printing, printing_clear)

static Printing start(const BalProject *project)
{
    return (Printing){.cpu = bal_cpu_new_for_game(project), .screen = bal_screen_new(project->machine)};
}

static BalPoint choose_place(Printing *printing, GRand *rand, int columns)
{
    BalPoint cell = {g_rand_int_range(rand, 0, 33 - columns), 0};
    cell.y = g_rand_int_range(rand, 0, 24);
    printing->colours = (BalColourPair){cell.x % 8, cell.y % 8};
    printing->registers = (BalRegisters){.a = bal_pair_to_byte(printing->screen->machine, printing->colours),
                                         .bc = cell.y << 8 | cell.x,
                                         .de = 0x5500 | columns};
    bal_cpu_lend(printing->cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    memcpy(printing->screen->memory, printing->cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    return cell;
}

static void check(Printing *printing, GRand *rand, const char *routine, int hl, int columns, const BalFont *font,
                  const char *words)
{
    BalPoint cell = choose_place(printing, rand, columns);
    printing->registers.hl = hl;
    bal_cpu_call_with(printing->cpu, routine, &printing->registers);
    bal_draw_words(printing->screen, font, words, cell, printing->colours);
    assert_memory_equal(printing->cpu->memory + BAL_CPU_SCREEN, printing->screen->memory, BAL_CPU_SCREEN_BYTES);
}

static char *make_words(GRand *rand, int most)
{
    static const char *const pieces[] = {"the ",     "THE KEY",    "La Cañada", "n\u0303", "\n",
                                         "\r\n",     "\t",         "¿Què?",     "^`£©",    "日本",
                                         "aaaaaaaa", "0123456789", "\"; db 1",  "~",       "\x01"};
    GString *words = g_string_new(NULL);
    for (int count = g_rand_int_range(rand, 0, most); count > 0; count--)
        g_string_append(words, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(words, FALSE);
}

/* Some of our own characters, with junk for glyphs. */
static BalId add_font(BalProject *draft, GRand *rand)
{
    const BalFont *own = bal_font_get_own();
    int count = g_rand_int_range(rand, 1, own->count + 1);
    BalFont *font = bal_project_add_font(draft, "", own->glyphs + (count < 20), count, NULL);
    for (int i = 0; i < count * BAL_CHAR_SIZE; i++)
        font->glyphs[i / BAL_CHAR_SIZE].lines[i % BAL_CHAR_SIZE] = (guint8)g_rand_int(rand);
    return font->value.id;
}

static BalProject *new_game(guint32 seed, GRand *rand)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 4);
    BalId font = BAL_NO_ID;
    for (guint32 count = seed % 3; count > 0; count--)
        font = add_font(project, rand);
    for (int count = seed % 4 ? 30 : 1; count > 0; count--) {
        g_autofree char *words = make_words(rand, count == 2 ? 90 : 12);
        BalMessage *message = bal_project_add_message(project, words, words, NULL);
        message->font = count % 2 ? font : BAL_NO_ID;
        message->stays_unpacked = count == 3;
    }
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        g_autofree char *title = make_words(rand, 4);
        bal_text_set(&bal_list_edit_at(BalRoom, &project->rooms, number)->title, number ? title : "Ñu");
    }
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 1, 1);
    BalId panel = bal_project_add_screen(project, "", picture, NULL)->value.id;
    bal_project_add_place(project, panel, "Title", NULL)->shows = BAL_SHOWS_TITLE;
    bal_project_add_place(project, panel, "Score", NULL)->shows = BAL_SHOWS_SCORE;
    project->techniques.in_records = seed % 5 == 0;
    bal_project_edit_settings(project)->packs_all = seed / 2 % 2;
    return project;
}

static void test_texts_titles_and_numbers_print_as_previewed(void **state)
{
    int paired = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = new_game(seed, rand);
        g_auto(Printing) printing = start(project);
        paired += g_hash_table_contains(printing.cpu->symbols, "bal_pairs");
        for (int number = 0; number < bal_list_length(project->texts); number++) {
            const BalMessage *message = bal_list_get(project->texts, number);
            check(&printing, rand, "bal_print", number, 1, bal_project_get_font(project, message->font),
                  message->words);
        }
        const BalFont *first = bal_project_get_font(project, BAL_NO_ID);
        for (int number = 0; number < bal_project_count_rooms(project); number++) {
            int columns = g_rand_int_range(rand, 1, 33);
            g_autofree char *title = bal_fit_title(bal_project_get_room(project, number), columns);
            check(&printing, rand, "bal_print_title", number, columns, first, title);
        }
        check(&printing, rand, "bal_print_number", 65535, 6, first, "065535");
        check(&printing, rand, "bal_print_number", 1907, 3, first, "907");
    }
    assert_in_range(paired, 1, SEEDS - 1);
}

static void test_a_game_prints_its_own_strings_on_request(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 1);
    bal_project_edit_settings(project)->with = 1 << BAL_WITH_PRINT;
    bal_project_edit_settings(project)->packs_all = TRUE;
    g_auto(Printing) printing = start(project);
    g_autofree char *string = g_strdup_printf("Ca%cada\r{1}", bal_cpu_symbol(printing.cpu, "BAL_GLYPH_00F1"));
    g_strlcpy((char *)printing.cpu->memory + BAL_CPU_BUFFER, string, 20);
    check(&printing, rand, "bal_print_string", BAL_CPU_BUFFER, 1, bal_font_get_own(), "Cañada\n{1}");
    assert_true(g_hash_table_contains(printing.cpu->symbols, "bal_print"));
}

static int count_font_bytes(const BalProject *project)
{
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    return bal_cpu_symbol(cpu, "bal_texts") - bal_cpu_symbol(cpu, "bal_font_0");
}

static void test_packing_leaves_out_the_glyphs_that_nothing_uses(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 2, 2, 0, 0}, 1, 1);
    bal_project_add_message(project, "", "AÑO A", NULL);
    assert_in_range(count_font_bytes(project), bal_font_get_own()->count * 8, 1024);
    bal_project_edit_settings(project)->packs_all = TRUE;
    assert_int_equal(count_font_bytes(project), 4 * 8);
}

static void test_places_and_texts_have_constants(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_game(0, rand);
    BalPlace *place =
        bal_project_add_place(project, bal_list_at(BalScreenArt, project->screens, 0)->value.id, "Vidas ♥", NULL);
    place->cells = (BalRect){3, 22, 2, 1};
    place->ink = 6;
    place->paper = 1;
    bal_project_add_message(project, "Game over", "", NULL);
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_PLACE_VIDAS_ROW"), 22);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_PLACE_VIDAS_COLUMN"), 3);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_PLACE_VIDAS_WIDTH"), 2);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_PLACE_VIDAS_COLOURS"), 0x0e);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_TEXT_GAME_OVER"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_texts_titles_and_numbers_print_as_previewed),
        cmocka_unit_test(test_a_game_prints_its_own_strings_on_request),
        cmocka_unit_test(test_packing_leaves_out_the_glyphs_that_nothing_uses),
        cmocka_unit_test(test_places_and_texts_have_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
