/* Random edits to MK1's and Tiled's games are written back, time after time, and the game that is then read must be the
 * project. The comparison shares nothing with the engines' own descriptions. */
#include "bal-cast-edits.h"
#include "bal-facts.h"
#include "bal-import-objects.h"
#include "bal-master-import.h"
#include "bal-room-edits.h"
#include "bal-test.h"
#include "bal-tiled-data.h"
#include "bal-world.h"
#include "bal-write-back.h"

#include <glib/gstdio.h>

enum { ROUNDS = 8, EDITS = 5, ROOM_WIDTH = 15, ROOM_HEIGHT = 10, MK1_SLOTS = 3 };

typedef struct {
    GRand *random;
    gboolean is_mk1, is_infinite;
} Editor;

static int pick(const Editor *editor, int count)
{
    return g_rand_int_range(editor->random, 0, count);
}

static BalPoint pick_place(const Editor *editor, const BalProject *project)
{
    int side = project->area.tile_size;
    return (BalPoint){(1 + pick(editor, project->area.width - 2)) * side,
                      (1 + pick(editor, project->area.height - 2)) * side};
}

static void add_object(const Editor *editor, BalProject *draft, BalId room)
{
    const BalObjectType *type =
        bal_list_get(draft->object_types, pick(editor, bal_list_length(draft->object_types) + 1));
    g_autofree char *name = g_strdup(editor->is_mk1 ? "Enemy 2" : type ? type->name : "a <\"new\"> type");
    if (!editor->is_mk1 || bal_list_length(bal_project_find_room(draft, room)->objects) < MK1_SLOTS)
        bal_import_add_object(draft, room, name, BAL_ROLE_ENEMY, pick_place(editor, draft), NULL);
}

static void change_object(const Editor *editor, BalProject *draft, BalId room, BalId id)
{
    BalObject *object = bal_project_edit_object(draft, room, id);
    const BalList *fields = bal_project_get_object_type(draft, object)->fields;
    if (!bal_project_lets_move(draft, object))
        return;
    object->at = pick(editor, 2) ? object->at : pick_place(editor, draft);
    bal_import_set_patrol(object, pick(editor, 2) ? object->at : pick_place(editor, draft));
    const BalField *field = bal_list_get(fields, pick(editor, bal_list_length(fields) + 1));
    if (field && field->kind != BAL_FIELD_OBJECT)
        bal_import_set_value(draft, room, id, field, pick(editor, 2));
    else if (field)
        bal_import_set_value(draft, room, id, field, (int)id);
}

static void edit(const Editor *editor, BalProject *draft)
{
    const BalRoom *room = bal_project_get_room(draft, pick(editor, bal_project_count_rooms(draft)));
    BalId id = room->value.id;
    int count = bal_list_length(room->objects);
    int choice = pick(editor, count ? 6 : 3);
    BalCell tile = (BalCell)pick(editor, 4);
    if (choice == 0) {
        BalLayout *layout = bal_project_edit_layout(draft, room->layout);
        layout->cells[pick(editor, layout->width * layout->height)] = tile;
    } else if (choice == 1) {
        add_object(editor, draft, id);
    } else if (choice == 2 && editor->is_infinite) {
        BalPoint place = {room->place.x - pick(editor, 3), room->place.y + pick(editor, 3) - 1};
        BalId layout = bal_project_add_room(draft, bal_world_find_free_place(draft, place), NULL)->layout;
        bal_project_edit_layout(draft, layout)->cells[pick(editor, 2 * ROOM_WIDTH)] = tile;
    } else if (choice == 3) {
        bal_list_remove(&bal_project_edit_room(draft, id)->objects, pick(editor, count));
    } else if (choice > 3) {
        change_object(editor, draft, id, bal_list_at(BalObject, room->objects, pick(editor, count))->value.id);
    }
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *tell_object(const BalProject *project, BalPoint place, const BalObject *object)
{
    const BalObjectType *type = bal_project_get_object_type(project, object);
    BalPoint end = bal_object_get_far_end(object);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%d,%d %s %d,%d to %d,%d", place.x, place.y, type->name, object->at.x, object->at.y, end.x,
                    end.y);
    const BalField *field = bal_list_get(type->fields, bal_fields_find(type->fields, "life"));
    g_string_append_printf(line, " life %d", field ? bal_object_get_value(object, field) : 0);
    return g_string_free(line, FALSE);
}

static char *tell(const BalProject *project)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    bal_for_each (BalRoom, room, project->rooms) {
        BalPoint place = {room->place.x - bounds.x, room->place.y - bounds.y};
        const BalLayout *layout = bal_project_get_layout(project, room);
        GString *line = g_string_new(NULL);
        g_string_printf(line, "%d,%d ", place.x, place.y);
        for (int i = 0; i < layout->width * layout->height; i++)
            g_string_append_c(line, (char)('0' + layout->cells[i]));
        g_ptr_array_add(lines, g_string_free(line, FALSE));
        bal_for_each (BalObject, object, room->objects)
            g_ptr_array_add(lines, tell_object(project, place, object));
    }
    g_ptr_array_sort(lines, compare_lines);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static BalProject *import(const char *path, const Editor *editor)
{
    const BalImportOptions options = {.room_width = editor->is_mk1 ? 0 : ROOM_WIDTH,
                                      .room_height = editor->is_mk1 ? 0 : ROOM_HEIGHT};
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(GError) error = NULL;
    BalProject *project = bal_import_game(path, &options, report, &error);
    assert_ok(error);
    return project;
}

static void try_edits(const char *path, Editor editor, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BalProject) draft = import(path, &editor);
    editor.random = random;
    for (int round = 0; round <= ROUNDS; round++) {
        for (int i = 0; round > 0 && i < EDITS; i++)
            edit(&editor, draft);
        g_autoptr(GError) error = NULL;
        g_autoptr(BalWriteBack) writing = bal_write_back_new(draft, NULL, NULL, &error);
        assert_ok(error);
        assert_true(round > 0 || writing->changed->len == 0);
        bal_write_back_commit(writing, &error);
        assert_ok(error);
        bal_value_set(&draft->master, writing->master);
        g_autoptr(BalProject) again = import(path, &editor);
        g_autofree char *wanted = tell(draft);
        g_autofree char *found = tell(again);
        assert_string_equal(found, wanted);
    }
}

static char *save(const char *folder, const char *name, const void *contents, gssize size)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    assert_true(g_file_set_contents_full(path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

static void test_mk1(void **state)
{
    enum { ROOMS = 4, SIZES_AT = 256, SLOT_BYTES = 8 };
    for (int hotspot_bytes = 2; hotspot_bytes <= 3; hotspot_bytes++) {
        g_autoptr(BalTestFolder) folder = bal_test_folder_new();
        const guint8 map[ROOMS * ROOM_WIDTH * ROOM_HEIGHT] = {1, 2, 3};
        guint8 ene[SIZES_AT + 5 + ROOMS * (MK1_SLOTS * SLOT_BYTES + 3)] = "mapa.map";
        const guint8 start[] = {2, 2, ROOM_WIDTH, ROOM_HEIGHT, MK1_SLOTS, 0, 9, 9, 9, 9, 9,
                                9, 9, 1,          5,           5,         2, 5, 2, 0, 3};
        memcpy(ene + SIZES_AT, start, sizeof start);
        g_free(save(folder, "map/mapa.map", map, sizeof map));
        g_free(save(folder, "enems/enems.ene", ene, (gssize)sizeof ene - ROOMS * (3 - hotspot_bytes)));
        try_edits(folder, (Editor){.is_mk1 = TRUE}, hotspot_bytes);
    }
}

typedef struct {
    gboolean is_json, is_infinite;
    const char *encoding, *compression;
} Form;

static char *print_cells(const Form *form)
{
    guint32 gids[2 * ROOM_WIDTH * ROOM_HEIGHT];
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(gids); i++) {
        gids[i] = i == 7 ? 0x80000002 : i % 5;
        g_string_append_printf(text, *form->encoding ? "%s%u" : "%.0s<tile gid=\"%u\"/>", i ? "," : "", gids[i]);
    }
    if (!g_str_equal(form->encoding, "base64"))
        return g_string_free(form->is_json ? g_string_append_c(g_string_prepend_c(text, '['), ']') : text, FALSE);
    g_autoptr(json_t) layer = json_pack("{s:s}", "compression", form->compression);
    g_autofree char *packed = bal_tiled_encode_cells(layer, gids, G_N_ELEMENTS(gids));
    g_string_printf(text, form->is_json ? "\"%s\"" : "\n %s\n", packed);
    return g_string_free(text, FALSE);
}

static const char xml_map[] =
    "<map width='30' height='10' tilewidth='8' tileheight='8' infinite='%d'>\n"
    " <tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><image source='t.png' width='32' "
    "height='8'/></tileset>\n"
    " <layer width='30' height='10'><data encoding='%s' compression='%s'>%s%s%s</data></layer>\n%s</map>";
static const char xml_objects[] =
    " <group offsety='4'><objectgroup offsetx='-3'>\n  <object type='bat' x='19' y='12' width='8' height='8'/>\n"
    "  <object id='5' type='bat' x='43.2' y='12' width='8' height='8'><properties><property name='life' value='3'/>"
    "<property name='mood' value='sad'/><property name='to' type='object' value='5'/></properties></object>\n"
    " </objectgroup></group>\n";
static const char json_map[] =
    "{\"width\":30, \"height\":10, \"tilewidth\":8, \"tileheight\":8, \"infinite\":%d, \"nextobjectid\":9,\n"
    " \"tilesets\":[{\"firstgid\":1, \"image\":\"t.png\", \"imagewidth\":32, \"imageheight\":8}],\n"
    " \"layers\":[{\"type\":\"tilelayer\", \"encoding\":\"%s\", \"compression\":\"%s\", %s\"data\":%s%s}%s]}";
static const char json_objects[] = ",\n {\"type\":\"objectgroup\", \"objects\":[\n  {\"id\":2, \"class\":\"bat\", "
                                   "\"x\":16, \"y\":16, \"properties\":[]},\n"
                                   "  {\"id\":5, \"class\":\"bat\", \"x\":40, \"y\":16, "
                                   "\"properties\":[{\"name\":\"life\", \"type\":\"int\", \"value\":3}]}]}";

static void test_tiled(void **state)
{
    static const char *const chunks[][2] = {{"<chunk x='0' y='0' width='30' height='10'>", "</chunk>"},
                                            {"\"chunks\":[{\"x\":0, \"y\":0, \"width\":30, \"height\":10, ", "}]"}};
    static const char *const codings[][2] = {{"csv", ""},        {"base64", ""},     {"base64", "zlib"},
                                             {"base64", "gzip"}, {"base64", "zstd"}, {"", ""}};
    for (guint i = 0; i < 4 * G_N_ELEMENTS(codings); i++) {
        const Form form = {(i & 1) != 0, (i & 2) != 0, codings[i / 4][0], codings[i / 4][1]};
        if (form.is_json && !*form.encoding)
            continue;
        g_autoptr(BalTestFolder) folder = bal_test_folder_new();
        g_autofree char *cells = print_cells(&form);
        const char *objects = form.is_json ? json_objects : xml_objects;
        g_autofree char *text =
            g_strdup_printf(form.is_json ? json_map : xml_map, form.is_infinite, form.encoding, form.compression,
                            form.is_infinite ? chunks[form.is_json][0] : "", cells,
                            form.is_infinite ? chunks[form.is_json][1] : "", i % 3 ? objects : "");
        g_autofree char *path = save(folder, form.is_json ? "m.json" : "m.tmx", text, -1);
        try_edits(path, (Editor){.is_infinite = form.is_infinite}, i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_mk1), cmocka_unit_test(test_tiled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
