/* The cartridge, played beside the walk test: what the real openMSX shows must be what the preview does. */
#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-disk.h"
#include "bal-picture-edits.h"
#include "bal-png.h"
#include "bal-project-file.h"
#include "bal-render.h"
#include "bal-solution.h"
#include "bal-test-export.h"
#include "bal-test-games.h"
#include "bal-test-quests.h"
#include "bal-test-screens.h"
#include "bal-walk.h"

enum { STEPS = 40, SHOT_WIDTH = 320, SHOT_HEIGHT = 240 };

static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

/* Holds the right cursor key for some steps, and then stops the Z80 in a loop and takes a picture. */
static const char script[] = "set save_settings_on_exit off; set sound_driver null; set throttle off; set steps 0\n"
                             "proc shoot {} {\n"
                             "    poke16 0xF000 0xFE18; reg pc 0xF000\n"
                             "    set ::maxframeskip 0; set ::throttle on\n"
                             "    after time 0.2 {screenshot -raw ./shot.png; exit 0}\n"
                             "}\n"
                             "debug set_bp %d {[pc_in_slot 1]} {keymatrixdown 8 128; if {[incr ::steps] > %d} shoot}\n"
                             "after time 60 {exit 1}\n";

static void run_openmsx(const char *folder, const BalMachine *machine, const char *text)
{
    g_autofree char *script_path = g_build_filename(folder, "play.tcl", NULL);
    g_autofree char *home = g_strconcat("HOME=", folder, NULL);
    assert_true(g_file_set_contents(script_path, text, -1, NULL));
    bal_test_run(folder, (const char *[]){"env", home, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "openmsx",
                                          "-machine", machine->has_palette ? "C-BIOS_MSX2" : "C-BIOS_MSX1", "-carta",
                                          "game.rom", "-script", "play.tcl", NULL});
}

/* On reaching a label once more than `steps`. */
static BalImage *photograph(const BalProject *project, gboolean patterns_stay, const char *label, int steps)
{
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autofree char *symbols_path = g_build_filename(folder, "game.sym", NULL);
    g_autoptr(GHashTable) symbols = bal_test_read_symbols(symbols_path);
    assert_int_equal(GPOINTER_TO_INT(g_hash_table_lookup(symbols, "BAL_SPRITES_STAY")), patterns_stay);

    g_autofree char *text = g_strdup_printf(script, GPOINTER_TO_INT(g_hash_table_lookup(symbols, label)), steps);
    run_openmsx(folder, project->machine, text);
    g_autofree char *shot_path = g_build_filename(folder, "shot.png", NULL);
    g_autoptr(GBytes) png = bal_disk_read(shot_path, NULL);
    assert_found(png);
    return bal_png_decode(png, NULL);
}

/* The emulator has its own shades, so each colour must only have one twin, and be the only one that has it. */
static void assert_same_picture(const BalImage *shot, const BalImage *preview, int lines)
{
    g_autoptr(GHashTable) twins = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    const guint32 *corner = &shot->pixels[(SHOT_HEIGHT - lines) / 2 * SHOT_WIDTH + (SHOT_WIDTH - preview->width) / 2];
    for (int y = 0; y < lines; y++)
        for (int x = 0; x < preview->width; x++) {
            gpointer ours = GUINT_TO_POINTER(preview->pixels[y * preview->width + x]);
            gpointer theirs = GUINT_TO_POINTER(corner[y * SHOT_WIDTH + x]);
            if (!g_hash_table_contains(twins, ours) && g_hash_table_add(taken, theirs))
                g_hash_table_insert(twins, ours, theirs);
            if (g_hash_table_lookup(twins, ours) != theirs)
                g_error("the pictures differ at %d, %d", x, y);
        }
}

static BalWalk *play_both(BalProject *project, gboolean patterns_stay)
{
    bal_text_set(&bal_project_edit_settings(project)->format, "rom");
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    BalWalk *walk = bal_walk_new(project, 0, project->play.start);
    for (int step = 0; step < STEPS; step++)
        bal_walk_step(walk, BAL_KEY(BAL_RIGHT));
    g_autoptr(BalScreen) screen = draw_walk(walk);
    bal_draw_actors(screen, walk->project, walk->actors);
    bal_draw_hero(screen, walk->project, &walk->hero);
    g_autoptr(BalImage) preview = bal_screen_to_image(screen, bal_screen_get_rect(screen), BAL_LOOK_NORMAL);
    g_autoptr(BalImage) shot = photograph(project, patterns_stay, "bal_demo_shown", STEPS);
    assert_same_picture(shot, preview, project->machine->lines);
    return walk;
}

/* In two colours. */
static BalId add_plain_sprite(BalProject *draft, GRand *rand, BalPoint cells, int frames)
{
    BalId id = bal_project_add_sprite(draft, frames == 1 ? "next" : "", NULL)->value.id;
    int first = g_rand_int_range(rand, 2, 15);
    while (frames-- > 0) {
        g_autoptr(BalPicture) picture = bal_picture_new(draft->machine, cells.x, cells.y);
        for (int i = 0; i < cells.x * cells.y * 32; i++) {
            BalRect pixel = {g_rand_int_range(rand, 0, cells.x * 8), 0, 1, 1};
            pixel.y = g_rand_int_range(rand, 0, cells.y * 8);
            bal_picture_paint(picture, pixel, 1, &(BalPen){{first + g_rand_boolean(rand), 0}});
        }
        bal_project_add_frame(draft, id, picture, NULL, NULL);
    }
    return id;
}

static void add_crowd(BalProject *draft, GRand *rand, BalId sprite, int count)
{
    BalObjectType *type = bal_project_add_object_type(draft, "", NULL);
    type->sprite = sprite;
    type->role = BAL_ROLE_SCENERY;
    while (count-- > 0) {
        BalPoint at = {g_rand_int_range(rand, 0, 100), 0};
        at.y = g_rand_int_range(rand, 0, 100);
        BalObject *object = bal_project_add_object(draft, draft->start_room, type->value.id, at, NULL);
        object->motion = BAL_MOTION_PATROL;
        object->most.x += 90;
        object->speed = 1 + count % 3;
    }
}

static void test_crowds_of_sprites_look_as_in_the_preview(void **state)
{
    for (guint32 seed = 0; seed < 4 * G_N_ELEMENTS(machines); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) plain = bal_test_plain_project((BalPlayArea){16, 15, 9, 1, 3}, 1, 1);
        g_autoptr(BalProject) project = bal_project_convert(plain, bal_machine_find(machines[seed / 4], NULL));
        gboolean patterns_stay = seed % 2;
        bal_project_edit_settings(project)->packs_all = seed / 2 % 2;
        project->play.style = BAL_STYLE_FROM_ABOVE;
        project->play.hero = add_plain_sprite(project, rand, (BalPoint){2, 3}, patterns_stay ? 3 : 20);
        add_crowd(project, rand, add_plain_sprite(project, rand, (BalPoint){1, 1}, 1), patterns_stay ? 3 : 9);
        add_crowd(project, rand, add_plain_sprite(project, rand, (BalPoint){5, 2}, 2), 3);
        bal_walk_free(play_both(project, patterns_stay));
    }
}

static void test_a_crumbled_tile_leaves_the_background(void **state)
{
    for (gsize mode = 0; mode < G_N_ELEMENTS(machines); mode++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        g_autoptr(BalProject) sketch = bal_test_sketched_project("#..# #..# #~~# #..# ####", BAL_STYLE_PLATFORMS);
        g_autoptr(BalProject) project = bal_project_convert(sketch, bal_machine_find(machines[mode], NULL));
        project->area.column = 5;
        project->area.row = 3;
        project->play.hero = add_plain_sprite(project, rand, (BalPoint){2, 2}, 2);
        project->play.start = (BalPoint){16, 16};
        g_autoptr(BalWalk) walk = play_both(project, TRUE);
        assert_int_equal(walk->hero.at.y, 48);
    }
}

static void test_the_title_the_panel_and_the_ending_look_as_in_the_preview(void **state)
{
    for (guint32 seed = 0; seed < 2 * G_N_ELEMENTS(machines); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) sketch = bal_test_sketched_project("... ... ###|... ... ###", BAL_STYLE_PLATFORMS);
        g_autoptr(BalProject) project = bal_project_convert(sketch, bal_machine_find(machines[seed / 2], NULL));
        BalRect whole = {0, 0, 32, project->machine->rows};
        project->area.column = 5;
        project->area.row = 9;
        project->play.hero = add_plain_sprite(project, rand, (BalPoint){2, 2}, 2);
        project->play.start = (BalPoint){16, 16};
        bal_project_edit_settings(project)->packs_all = seed % 2;
        bal_test_add_screen(project, rand, BAL_SCREEN_LOADING, whole, 7);
        bal_test_add_panel(project, rand, seed % 2 ? whole : (BalRect){1, 15, 30, whole.height - 15});
        BalId title = bal_test_add_screen(project, rand, BAL_SCREEN_TITLE, whole, seed == 2 ? 2000 : 30)->value.id;
        BalPlace *place = bal_project_add_place(project, title, "", NULL);
        place->cells = (BalRect){9, 20, 14, 1};
        BalId place_id = place->value.id;
        BalColourPair colours = {place->ink, place->paper};
        bal_project_add_message(project, "", "Pulsa espacio", NULL)->place = place_id;
        g_autoptr(BalWalk) walk = play_both(project, TRUE);
        assert_int_equal(walk->hero.room, 1);

        g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
        bal_draw_screen_art(screen, bal_list_find(project->screens, title));
        bal_draw_words(screen, bal_font_get_own(), "Pulsa espacio", (BalPoint){9, 20}, colours);
        g_autoptr(BalImage) preview = bal_screen_to_image(screen, whole, BAL_LOOK_NORMAL);
        g_autoptr(BalImage) shot = photograph(project, TRUE, "bal_demo_pause", 1);
        assert_same_picture(shot, preview, project->machine->lines);
        if (seed % 2 == 0)
            continue;

        /* As the ending, it must hide the sprites and the room that were there. */
        g_autoptr(BalProject) ended = bal_value_copy(project);
        ((BalScreenArt *)bal_list_edit_by_id(&ended->screens, title))->role = BAL_SCREEN_ENDING;
        BalObjectType *goal = bal_project_add_object_type(ended, "", NULL);
        goal->role = BAL_ROLE_GOAL;
        bal_project_add_object(ended, ended->start_room, goal->value.id, project->play.start, NULL);
        g_autoptr(BalImage) ending = photograph(ended, TRUE, "bal_demo_blink", 1);
        assert_same_picture(ending, preview, project->machine->lines);
    }
}

enum { QUEST_STEPS = 400, STEPS_A_PICTURE = 40, VRAM_BYTES = 0x8000, FACTS = 6 };

/* At each step it saves some bytes of the demo's, now and then video memory too, and presses the next keys. */
static const char quest_script[] =
    "set save_settings_on_exit off; set sound_driver null; set throttle off; set steps 0\n"
    "set log [open log wb]\n"
    "proc step {} {\n"
    "    foreach at $::facts {puts -nonewline $::log [debug read_block memory $at 1]}\n"
    "    if {$::steps % $::pace == 0} {puts -nonewline $::log [debug read_block VRAM 0 32768]}\n"
    "    if {$::steps == [llength $::keys]} {close $::log; exit 0}\n"
    "    keymatrixup 8 255; keymatrixdown 8 [lindex $::keys $::steps]; incr ::steps\n"
    "}\n"
    "after time 3000 {exit 1}\n";

/* As a list of the bits of the keyboard's row 8. */
static void append_keys(GString *text, const guint *keys, int steps)
{
    static const int matrix[] = {16, 128, 32, 64, 1};
    g_string_append(text, "set keys {");
    for (int step = 0; step < steps; step++) {
        int row = 0;
        for (gsize bit = 0; bit < G_N_ELEMENTS(matrix); bit++)
            row |= keys[step] >> bit & 1 ? matrix[bit] : 0;
        g_string_append_printf(text, " %d", row);
    }
    g_string_append(text, "}\n");
}

static GBytes *record_quest(const BalProject *project, const guint *keys)
{
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autofree char *symbols_path = g_build_filename(folder, "game.sym", NULL);
    g_autoptr(GHashTable) symbols = bal_test_read_symbols(symbols_path);
    g_autoptr(GString) text = g_string_new(quest_script);
    g_string_append_printf(text, "debug set_bp %d {[pc_in_slot 1]} step; set pace %d\nset facts {%d",
                           GPOINTER_TO_INT(g_hash_table_lookup(symbols, "bal_demo_shown")), STEPS_A_PICTURE,
                           GPOINTER_TO_INT(g_hash_table_lookup(symbols, "bal_demo_hero")) + 1);
    static const char *const labels[] = {"bal_demo_hero", "bal_demo_room", "bal_demo_lives", "bal_demo_score",
                                         "bal_demo_key_count"};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        g_string_append_printf(text, " %d", GPOINTER_TO_INT(g_hash_table_lookup(symbols, labels[i])));
    g_string_append(text, "}\n");
    append_keys(text, keys, QUEST_STEPS);
    run_openmsx(folder, project->machine, text->str);
    g_autofree char *log_path = g_build_filename(folder, "log", NULL);
    return bal_disk_read(log_path, NULL);
}

static void test_random_games_play_as_in_the_walk_test(void **state)
{
    int opened = 0;
    int endings = 0;
    for (guint32 seed = 0; seed < 2 * G_N_ELEMENTS(machines); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) game = new_random_game(rand, BAL_CHAR_SIZE << seed % 2, BAL_STYLE_FROM_ABOVE);
        add_quest(game, rand);
        add_panel(game, rand);
        bal_value_take(&bal_list_edit_at(BalScreenArt, &game->screens, 0)->picture,
                       bal_picture_new(game->machine, 32, 3));
        bal_test_thin_out(game);
        g_autoptr(BalProject) project = bal_project_convert(game, bal_machine_find(machines[seed / 2], NULL));
        bal_text_set(&bal_project_edit_settings(project)->format, "rom");
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        bal_project_edit_settings(project)->packs_all = seed % 2;
        guint keys[QUEST_STEPS];
        for (int step = 0; step < QUEST_STEPS; step++)
            keys[step] = step % 8 ? keys[step - 1] : choose_keys(rand, step / 8);

        g_autoptr(GBytes) log = record_quest(project, keys);
        assert_found(log);
        const guint8 *next = g_bytes_get_data(log, NULL);
        g_autoptr(BalWalk) walk = bal_walk_new_at_start(project);
        for (int step = 0; step < QUEST_STEPS; step++) {
            const guint8 facts[FACTS] = {walk->hero.at.y, walk->hero.at.x, walk->hero.room,
                                         walk->lives,     walk->prizes,    walk->keys};
            for (int i = 0; i < FACTS; i++)
                if (next[i] != facts[i])
                    fail_msg("seed %u, step %d: fact %d is %d, and %d in the walk test", seed, step, i, next[i],
                             facts[i]);
            next += FACTS;
            if (step % STEPS_A_PICTURE == 0) {
                g_autoptr(BalScreen) screen = draw_walk(walk);
                bal_assert_vram_shows(next, screen, bal_play_area_get_rect(&project->area));
                next += VRAM_BYTES;
            }
            bal_walk_step(walk, keys[step]);
            opened += walk->keys < facts[FACTS - 1];
            if (walk->state != BAL_WALK_GOES_ON) {
                endings++;
                bal_walk_free(walk);
                walk = bal_walk_new_at_start(project);
            }
        }
    }
    assert_true(opened > 1 && endings > 1);
}

/* openMSX fails unless the ending comes with the last of the keys. */
static void test_the_keys_that_the_search_finds_finish_the_example(void **state)
{
    g_autofree char *path = bal_test_source_path("data/examples/example-msx.baldosa");
    g_autoptr(BalProject) project = bal_project_load(path, NULL);
    bal_test_tame_enemies(project);
    bal_text_set(&bal_project_edit_settings(project)->format, "rom");
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    assert_int_equal(solution->verdict, BAL_VERDICT_FINISHES);
    g_autofree guint *keys = g_new(guint, solution->route->len);
    for (guint step = 0; step < solution->route->len; step++)
        keys[step] = solution->route->data[step];

    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autofree char *symbols_path = g_build_filename(folder, "game.sym", NULL);
    g_autoptr(GHashTable) symbols = bal_test_read_symbols(symbols_path);
    g_autoptr(GString) text = g_string_new("set save_settings_on_exit off; set sound_driver null; set throttle off\n");
    append_keys(text, keys, (int)solution->route->len);
    g_string_append_printf(text,
                           "set steps 0; after time 300 {exit 1}\n"
                           "debug set_bp %d {[pc_in_slot 1]} {\n"
                           "    if {$::steps == [llength $::keys]} {exit 1}\n"
                           "    keymatrixup 8 255; keymatrixdown 8 [lindex $::keys $::steps]; incr ::steps\n"
                           "}\n"
                           "debug set_bp %d {[pc_in_slot 1]} {exit [expr {$::steps != [llength $::keys]}]}\n",
                           GPOINTER_TO_INT(g_hash_table_lookup(symbols, "bal_demo_shown")),
                           GPOINTER_TO_INT(g_hash_table_lookup(symbols, "bal_demo_won")));
    run_openmsx(folder, project->machine, text->str);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_games_play_as_in_the_walk_test),
        cmocka_unit_test(test_the_keys_that_the_search_finds_finish_the_example),
        cmocka_unit_test(test_crowds_of_sprites_look_as_in_the_preview),
        cmocka_unit_test(test_a_crumbled_tile_leaves_the_background),
        cmocka_unit_test(test_the_title_the_panel_and_the_ending_look_as_in_the_preview),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
