/* Random edits to AGD games, written back again and again. */
#include "bal-area-edits.h"
#include "bal-asset.h"
#include "bal-cast-edits.h"
#include "bal-disk.h"
#include "bal-engine-rules.h"
#include "bal-error.h"
#include "bal-master-import.h"
#include "bal-project-file.h"
#include "bal-read-again.h"
#include "bal-room-edits.h"
#include "bal-screen-edits.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-world.h"
#include "bal-write-back.h"

#define EVENT "EVENT PLAYER ; it stays\n  IF KEY 0\n    MESSAGE 1\n  ENDIF\n"

typedef struct {
    const char *line_end, *separator, *number;
    gboolean is_lower, is_msx;
} Style;

static const Style styles[] = {
    {"\n", " ", "%d", FALSE, FALSE}, {"\r\n", ",", "$%02X", FALSE, FALSE}, {"\r", ", ", "$%x", TRUE, FALSE},
    {"\n", " ", "%3d", FALSE, TRUE}, {"\r\n", "\t", "%d", TRUE, TRUE},
};

static void append_numbers(GString *text, const Style *style, GRand *random, int rows, int columns, int most)
{
    for (int i = 0; i < rows * columns; i++) {
        g_string_append(text, i % columns ? style->separator : "\n    ");
        g_string_append_printf(text, style->number, g_rand_int_range(random, 0, most));
    }
    g_string_append(text, " ; a remark\n");
}

/* Screen 1 is on the map twice, and screen 3 never. */
static GBytes *make_game(const Style *style, GRand *random)
{
    g_autoptr(GString) text =
        g_string_new("; a game\nDEFINEWINDOW 1 2 3 4\nDEFINEMESSAGES\n \"ONE\" ;0\n \"A \"\"B\"\"\nC\"\n" EVENT);
    for (int block = 0; block < 9; block++) {
        g_string_append_printf(text, block % 2 ? "\nDEFINEBLOCK WALLBLOCK" : "\nDEFINEBLOCK %d", block);
        append_numbers(text, style, random, 1, style->is_msx ? 16 : 9, 256);
    }
    for (int sprite = 0; sprite < 3; sprite++) {
        g_string_append_printf(text, "DEFINESPRITE %d", sprite + 1);
        append_numbers(text, style, random, 2 * sprite + 2, 16, 256);
        g_string_append_printf(text, "DEFINEOBJECT %s%d 16 24", style->is_msx ? "" : "71 ", sprite ? 253 + sprite : 2);
        append_numbers(text, style, random, style->is_msx ? 4 : 2, 16, 256);
    }
    for (int screen = 0; screen < 4; screen++) {
        g_string_append(text, "\nDEFINESCREEN");
        append_numbers(text, style, random, 3, 4, 9);
        for (int i = 0; i < screen + 2; i++)
            g_string_append_printf(text, "SPRITEPOSITION %d %d %s%d 32\n", (i + 2) % 3, (i + screen) % 3,
                                   style->is_msx ? "9 " : "", 8 + i);
    }
    g_string_append(text, "MAP WIDTH 4\n STARTSCREEN 0\n 255 0 1 255\n 255 1 2 255\nENDMAP");
    g_string_replace(text, "\n", style->line_end, 0);
    if (style->is_lower)
        g_string_ascii_down(text);
    return g_bytes_new(text->str, text->len);
}

static int pick(GRand *random, const BalList *list)
{
    return g_rand_int_range(random, 0, bal_list_length(list));
}

static BalId pick_id(GRand *random, const BalList *list)
{
    return bal_list_length(list) ? ((const BalValue *)bal_list_get(list, pick(random, list)))->id : BAL_NO_ID;
}

static void fill_empty_cells(BalProject *draft)
{
    for (int number = 0; number < bal_list_length(draft->layouts); number++) {
        BalLayout *layout = bal_list_edit(&draft->layouts, number);
        for (int i = 0; i < layout->width * layout->height; i++)
            layout->cells[i] = MAX(layout->cells[i], 0);
    }
}

static void edit_tiles(BalProject *draft, GRand *random)
{
    static const guint8 types[] = {0, 1, 3, 4, 8, 32};
    const BalTileset *tileset = bal_list_get(draft->tilesets, 0);
    BalId set = tileset->value.id;
    int one = pick(random, tileset->tiles);
    int other = pick(random, tileset->tiles);
    int choice = g_rand_int_range(random, 0, 5);
    if (choice == 0) {
        bal_project_move_tile(draft, set, one, other);
    } else if (choice == 1) {
        bal_project_duplicate_tile(draft, set, one, NULL);
    } else if (choice == 2 && one != other) {
        bal_project_remove_tile(draft, set, one, (BalCell)other, NULL);
    } else if (choice == 3) {
        bal_project_edit_layout(draft, pick_id(random, draft->layouts))->cells[0] = (BalCell)one;
    } else {
        BalTile *tile = bal_project_edit_tile(draft, set, one);
        tile->properties = types[other % G_N_ELEMENTS(types)];
        ((BalPicture *)bal_value_edit(&tile->picture))->bytes[other % 9] ^= 0x55;
    }
}

static void edit_rooms(BalProject *draft, GRand *random)
{
    BalId room = pick_id(random, draft->rooms);
    BalPoint place = {g_rand_int_range(random, -2, 6), g_rand_int_range(random, -2, 6)};
    BalPlayArea area = {BAL_CHAR_SIZE, place.x + 4, place.y + 4, 2, 1};
    int choice = g_rand_int_range(random, 0, 8);
    if (choice == 0)
        bal_project_add_room(draft, bal_world_find_free_place(draft, place), NULL);
    else if (choice == 1)
        bal_project_remove_room(draft, room, NULL);
    else if (choice == 2)
        bal_project_renumber_room(draft, room, pick(random, draft->rooms));
    else if (choice == 3)
        bal_project_unshare_layout(draft, room);
    else if (choice == 4)
        bal_project_set_room_layout(draft, room, pick_id(random, draft->layouts));
    else if (choice == 5)
        draft->start_room = room;
    else if (choice == 6)
        bal_project_set_play_area(draft, &area, (BalPoint){0, 0}, NULL);
    else
        bal_project_move_room(draft, room, place);
    fill_empty_cells(draft);
}

static void edit_objects(BalProject *draft, GRand *random)
{
    BalRoom *room = bal_list_edit(&draft->rooms, pick(random, draft->rooms));
    BalId object = pick_id(random, room->objects);
    BalId type = pick_id(random, draft->object_types);
    BalPoint at = {g_rand_int_range(random, 0, 30), g_rand_int_range(random, 0, 20)};
    int choice = g_rand_int_range(random, 0, 6);
    if (choice == 0 && object)
        bal_list_remove(&room->objects, bal_list_index(room->objects, object));
    else if (choice == 1 && object)
        bal_project_edit_object(draft, room->value.id, object)->at = at;
    else if (choice == 2 && object)
        bal_project_edit_object(draft, room->value.id, object)->sprite = pick_id(random, draft->sprites);
    else if (choice == 3 && type)
        bal_project_remove_object_type(draft, type);
    else if (choice == 4)
        draft->play.start = at;
    else if (type)
        bal_project_add_object(draft, room->value.id, type, at, NULL);
}

static void edit_assets(BalProject *draft, GRand *random)
{
    BalAsset sprite = bal_project_find_asset(draft, pick_id(random, draft->sprites));
    BalId text = pick_id(random, draft->texts);
    int choice = g_rand_int_range(random, 0, 10);
    if (choice == 0 && sprite.value) {
        bal_project_remove_sprite(draft, sprite.value->id);
    } else if (choice == 1 && sprite.value) {
        bal_project_move_asset(draft, sprite.value->id, pick(random, draft->sprites));
    } else if (choice <= 3 && sprite.value) {
        BalId copy = ((BalValue *)bal_project_copy_asset(draft, sprite, NULL, NULL))->id;
        BalObjectType *type = bal_project_add_object_type(draft, choice == 2 ? "Sprite type 5" : "Gem", NULL);
        type->sprite = copy;
        type->role = BAL_ROLE_PRIZE;
    } else if (choice == 4 && sprite.value) {
        BalSprite *edited = bal_project_edit_sprite(draft, sprite.value->id);
        g_autoptr(BalFrame) frame = bal_value_ref(bal_list_get(edited->frames, 0));
        if (bal_list_length(edited->frames) % 2)
            bal_project_add_frame(draft, edited->value.id, frame->picture, NULL, NULL);
        else
            bal_list_remove(&edited->frames, 0);
    } else if (choice == 5 && text) {
        bal_project_remove_message(draft, text);
    } else if (choice == 6 && text) {
        bal_project_move_asset(draft, text, pick(random, draft->texts));
    } else if (choice == 7 && bal_list_length(draft->fonts) > 0) {
        bal_project_remove_font(draft, pick_id(random, draft->fonts));
    } else if (choice == 7) {
        bal_project_add_font(draft, "", bal_font_get_own()->glyphs, bal_font_get_own()->count, NULL);
    } else {
        bal_project_add_message(draft, "", choice == 8 ? "SAY \"£5\"\n; NOW" : "", NULL);
    }
}

static gboolean breaks_rules(const BalProject *project)
{
    g_autoptr(GArray) findings = bal_project_check_for_engine(project);
    return findings->len > 0 && g_array_index(findings, BalFinding, 0).warning == BAL_NOT_A_WARNING;
}

static void edit(BalProject **project, GRand *random)
{
    static void (*const editors[])(BalProject *, GRand *) = {edit_tiles, edit_rooms, edit_objects, edit_assets};
    for (int count = g_rand_int_range(random, 1, 6); count > 0; count--) {
        g_autoptr(BalProject) draft = bal_value_copy(*project);
        editors[g_rand_int_range(random, 0, G_N_ELEMENTS(editors))](draft, random);
        if (!breaks_rules(draft))
            bal_value_set(project, draft);
    }
}

static BalProject *import(const char *path)
{
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(GError) error = NULL;
    BalProject *project = bal_import_game(path, &(BalImportOptions){0}, report, &error);
    assert_ok(error);
    return project;
}

/* Returns how many files changed. */
static guint write_back(BalProject **project)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalWriteBack) result = bal_write_back_new(*project, NULL, NULL, &error);
    assert_ok(error);
    assert_true(bal_write_back_commit(result, NULL));
    bal_value_set(&((BalProject *)bal_value_edit(project))->master, result->master);
    return result->changed->len;
}

/* Apart from the digests, by which writing back checks itself. */
static void assert_same_game(const BalProject *project, const BalProject *read)
{
    const BalList *tiles = bal_list_at(BalTileset, project->tilesets, 0)->tiles;
    const BalList *others = bal_list_at(BalTileset, read->tilesets, 0)->tiles;
    assert_int_equal(bal_list_length(others), bal_list_length(tiles));
    for (int i = 0; i < bal_list_length(tiles); i++)
        assert_true(bal_value_equal(bal_list_at(BalTile, tiles, i)->picture, bal_list_at(BalTile, others, i)->picture));
    assert_int_equal(bal_list_length(read->layouts), bal_list_length(project->layouts));
    assert_int_equal(bal_list_length(read->texts), bal_list_length(project->texts));
    const BalLayout *start = bal_project_get_layout(project, bal_project_find_room(project, project->start_room));
    assert_memory_equal(bal_project_get_layout(read, bal_project_find_room(read, read->start_room))->cells,
                        start->cells, sizeof(BalCell) * start->width * start->height);
    assert_true(!project->play.hero || bal_point_equal(read->play.start, project->play.start));
}

static char *place_game(const char *folder, GBytes *text)
{
    char *path = g_build_filename(folder, "game.agd", NULL);
    assert_true(bal_disk_write(path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL));
    return path;
}

/* Now and then the project is saved and opened, or goes back to an earlier version, as undo takes it. */
static void edit_and_write(const char *path, GRand *random, int rounds)
{
    g_autoptr(BalProject) project = import(path);
    g_autoptr(BalProject) first = bal_value_ref(project);
    assert_int_equal(write_back(&project), 0);
    for (int round = 0; round < rounds; round++) {
        if (round == 3) {
            g_autoptr(BalProject) undone = bal_value_copy(first);
            bal_value_set(&undone->master, project->master);
            undone->last_id = project->last_id;
            bal_value_set(&project, undone);
        } else if (round == 4) {
            g_autofree char *text = bal_project_to_text(project);
            g_autoptr(GBytes) saved = g_bytes_new_static(text, strlen(text));
            bal_value_take(&project, bal_project_parse(saved, NULL));
        }
        edit(&project, random);
        write_back(&project);
        g_autoptr(BalProject) read = import(path);
        assert_same_game(project, read);
        assert_int_equal(write_back(&project), 0);
    }
}

static guint32 count_seeds(void)
{
    const char *wanted = g_getenv("BAL_TEST_SEEDS");
    return wanted ? (guint32)g_ascii_strtoull(wanted, NULL, 10) : 10;
}

/* Whatever can still be imported comes back the same; once edited, it is written or refused. */
static void test_damaged_games(void **state)
{
    static const char *const scraps[] = {"",
                                         "\n",
                                         ";",
                                         "\"",
                                         " 0 ",
                                         " 200 ",
                                         " 'A' ",
                                         " DEFINESPRITE ",
                                         " DEFINEBLOCK X ",
                                         " SPRITEPOSITION 1 9 9 9 ",
                                         " DEFINEMESSAGES ",
                                         " MAP 1 7 ENDMAP ",
                                         "\xff"};
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    for (guint32 seed = 0; seed < 3 * count_seeds(); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GBytes) game = make_game(&styles[seed % G_N_ELEMENTS(styles)], random);
        GString *text = g_string_new_len(g_bytes_get_data(game, NULL), (gssize)g_bytes_get_size(game));
        for (int i = 0; i < 2; i++) {
            int at = g_rand_int_range(random, 0, (int)text->len - 3);
            g_string_erase(text, at, g_rand_int_range(random, 0, 3));
            g_string_insert(text, at, scraps[g_rand_int_range(random, 0, G_N_ELEMENTS(scraps))]);
        }
        g_autoptr(GBytes) damaged = g_string_free_to_bytes(text);
        g_autofree char *path = place_game(folder, damaged);
        g_autoptr(BalImportReport) report = bal_import_report_new();
        g_autoptr(BalProject) project = bal_import_game(path, &(BalImportOptions){0}, report, NULL);
        if (!project || !project->master || breaks_rules(project))
            continue;
        assert_int_equal(write_back(&project), 0);
        edit(&project, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(BalWriteBack) result = bal_write_back_new(project, NULL, NULL, &error);
        assert_true(result || error->code == BAL_ERROR_LIMIT);
    }
}

static void test_random_edits_come_back(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    for (guint32 seed = 0; seed < count_seeds(); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const Style *style = &styles[seed % G_N_ELEMENTS(styles)];
        g_autoptr(GBytes) game = make_game(style, random);
        g_autofree char *path = place_game(folder, game);
        edit_and_write(path, random, 5);

        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autoptr(GString) plain = g_string_ascii_up(g_string_new(text));
        g_string_replace(plain, style->line_end, "~", 0);
        assert_null(strpbrk(plain->str, "\r\n"));
        assert_contains(plain->str, "~EVENT PLAYER ; IT STAYS~  IF KEY 0~    MESSAGE 1~  ENDIF~");
        assert_true(!style->is_lower || !strstr(text, "DEFINE"));
    }
}

static void test_real_games(void **state)
{
    bal_test_need_shared();
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *real = bal_test_shared_path("files/agd/testproject.agd");
    g_autoptr(GBytes) game = bal_disk_read(real, NULL);
    g_autofree char *path = place_game(folder, game);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    edit_and_write(path, random, 1);
}

/* Two people edit one game. Whatever comes of reading it again can be written back, and holds the other's work. */
static void test_reading_again(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    int outcomes[BAL_READ_WHOLE + 1] = {0};
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GBytes) game = make_game(&styles[seed % G_N_ELEMENTS(styles)], random);
        g_autofree char *path = place_game(folder, game);
        g_autoptr(BalProject) mine = import(path);
        g_autoptr(BalProject) theirs = import(path);
        bal_list_edit_at(BalLayout, &mine->layouts, 2)->cells[5] =
            8 - bal_list_at(BalLayout, mine->layouts, 2)->cells[5] / 8;
        BalCell painted = bal_list_at(BalLayout, mine->layouts, 2)->cells[5];
        bal_text_set(&bal_list_edit_at(BalRoom, &mine->rooms, 0)->title, "Hall");
        theirs->play.start.x++;
        bal_text_set(&bal_list_edit_at(BalMessage, &theirs->texts, 0)->words, "TWO");
        if (seed % 2)
            edit(&theirs, random);
        write_back(&theirs);

        g_autoptr(GError) error = NULL;
        assert_null(bal_write_back_new(mine, NULL, NULL, &error));
        assert_int_equal(error->code, BAL_ERROR_CHANGED);
        BalReadOutcome outcome = BAL_READ_WHOLE;
        g_autoptr(BalProject) joined = bal_project_read_master_again(mine, NULL, &outcome, NULL);
        outcomes[outcome]++;
        assert_true(seed % 2 || outcome == BAL_READ_MERGED);
        assert_int_equal(write_back(&joined), outcome == BAL_READ_MERGED);
        g_autoptr(BalProject) read = import(path);
        if (outcome == BAL_READ_MERGED) {
            assert_string_equal(bal_project_get_room(joined, 0)->title, "Hall");
            assert_int_equal(bal_list_at(BalLayout, read->layouts, 2)->cells[5], painted);
            bal_project_edit_layout(theirs, bal_project_get_room(theirs, 2)->layout)->cells[5] = painted;
        }
        assert_same_game(theirs, read);
    }
    assert_true(outcomes[BAL_READ_WHOLE] > 0);
}

static void test_renumbering_is_told(void **state)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    g_autoptr(GBytes) game = make_game(styles, random);
    g_autofree char *path = place_game(folder, game);
    g_autoptr(BalProject) project = import(path);
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_project_add_room(draft, (BalPoint){9, 9}, NULL);
    assert_null(bal_tell_renumbering(project, draft));
    bal_project_swap_tiles(draft, bal_project_get_room(draft, 0)->tileset, 1, 2);
    bal_project_remove_room(draft, bal_project_get_room(draft, 2)->value.id, NULL);
    g_autofree char *told = bal_tell_renumbering(project, draft);
    assert_string_equal(told, "“Tile 1” would be number 2, not 1\n“Tile 2” would be number 1, not 2\n"
                              "“Room 3” would be number 2, not 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_damaged_games),       cmocka_unit_test(test_random_edits_come_back),
        cmocka_unit_test(test_real_games),          cmocka_unit_test(test_reading_again),
        cmocka_unit_test(test_renumbering_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
