/* Each project in tests/formats is as a release saved it, and is never edited. It must open whole, and its export must
 * mean what the .txt beside it says, whichever encodings hold it now. */
#include "bal-json.h"
#include "bal-kind.h"
#include "bal-layers.h"
#include "bal-project-file.h"
#include "bal-project-json.h"
#include "bal-render.h"
#include "bal-test-export.h"

static void add_bytes(GString *text, const char *heading, const guint8 *bytes, int count)
{
    g_string_append_printf(text, "  %-10s", heading);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%4d", bytes[i]);
    g_string_append_c(text, '\n');
}

static const guint8 *follow(const BalCpu *cpu, const char *table, int offset)
{
    return cpu->memory + bal_cpu_read_word(cpu, bal_cpu_symbol(cpu, table) + offset);
}

static void describe_room(GString *text, BalCpu *cpu, const BalProject *project, int room)
{
    int record = project->techniques.in_records ? bal_cpu_symbol(cpu, "BAL_ROOM_RECORD_BYTES") : 0;
    g_autofree char *title = g_strescape((const char *)follow(cpu, "bal_titles", room * (record ? record : 2)), "\"");
    g_string_append_printf(text, "room %d: [%s]\n", room, title);
    int width = bal_cpu_symbol(cpu, "BAL_ROOM_WIDTH");
    bal_cpu_unpack_room(cpu, room);
    for (int row = 0; row < bal_cpu_symbol(cpu, "BAL_ROOM_HEIGHT"); row++)
        add_bytes(text, "cells", cpu->memory + BAL_CPU_BUFFER + row * width, width);
    add_bytes(text, "exits", cpu->memory + bal_cpu_symbol(cpu, "bal_exits") + room * (record ? record : 4), 4);

    const guint8 *objects = follow(cpu, "bal_objects", room * 2);
    int record_bytes = bal_cpu_symbol(cpu, "BAL_RECORD_BYTES");
    for (int i = 0; i < objects[0]; i++)
        add_bytes(text, "object", objects + 1 + i * record_bytes, record_bytes);

    /* Other tests prove that the exported code draws this picture. */
    g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, room));
    g_autoptr(BalImage) image = bal_screen_to_image(screen, bal_screen_get_rect(screen), BAL_LOOK_NORMAL);
    guint32 sum = 0;
    for (int i = 0; i < image->width * image->height; i++)
        sum = sum * 31 + image->pixels[i];
    g_string_append_printf(text, "  picture    %08x\n", sum);
}

static void describe_options(GString *text, const BalOutput *output, const BalOutput *defaults)
{
    for (int i = 0; bal_export_get_option(i); i++) {
        const BalOption *option = bal_export_get_option(i);
        g_autofree char *value = bal_option_print(option, output);
        g_autofree char *usual = bal_option_print(option, defaults);
        if (!g_str_equal(value, usual))
            g_string_append_printf(text, "--%s %s\n", option->name, value);
    }
}

static char *describe(const BalProject *saved)
{
    GString *text = g_string_new(NULL);
    g_autoptr(BalProject) project = bal_value_copy(saved);
    BalSettings *settings = bal_project_edit_settings(project);
    bal_value_take(&settings->output, bal_output_new());
    describe_options(text, saved->settings->output, settings->output);

    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    g_string_append(text, "first tiles\n");
    add_bytes(text, "properties", cpu->memory + bal_cpu_symbol(cpu, "bal_tile_properties"), 4);
    for (int room = 0; room < bal_cpu_symbol(cpu, "BAL_ROOM_COUNT"); room++)
        describe_room(text, cpu, project, room);
    return g_string_free(text, FALSE);
}

static char *read_file(const char *name, const char *suffix)
{
    g_autofree char *relative = g_strconcat("tests/formats/", name, suffix, NULL);
    g_autofree char *path = bal_test_source_path(relative);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* A hardware sprite shows only its ink, so the other colours of its cells are not kept. */
static void keep_only_ink(json_t *frame, const BalMachine *machine)
{
    g_autoptr(BalPicture) picture = bal_picture_from_json(json_object_get(frame, "picture"), machine, NULL);
    g_autoptr(BalPicture) ink = bal_picture_lay_ink(picture, NULL);
    json_object_set_new(frame, "picture", bal_picture_to_json(ink));
    json_object_del(json_object_get(frame, "mask"), "colours");
}

/* All that saving in a later format must keep. */
static json_t *list_contents(const char *text, const BalMachine *machine)
{
    json_t *root = json_loads(text, 0, NULL);
    json_object_del(root, "format");
    /* A kind that came later is saved as an empty list. */
    bal_for_each_kind (kind)
        if (json_array_size(json_object_get(root, kind->key)) == 0)
            json_object_del(root, kind->key);
    json_t *sprites = json_object_get(root, "sprites");
    for (gsize i = 0; bal_machine_for_frames(machine) != machine && i < json_array_size(sprites); i++) {
        json_t *frames = json_object_get(json_array_get(sprites, i), "frames");
        for (gsize number = 0; number < json_array_size(frames); number++)
            keep_only_ink(json_array_get(frames, number), machine);
    }
    return root;
}

static void check_project(void **state)
{
    const char *name = *state;
    g_autofree char *original = read_file(name, BAL_PROJECT_SUFFIX);
    g_autoptr(GBytes) bytes = g_bytes_new_static(original, strlen(original));
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = bal_project_parse(bytes, &error);
    assert_ok(error);
    g_autofree char *saved = bal_project_to_text(project);
    g_autoptr(json_t) before = list_contents(original, project->machine);
    g_autoptr(json_t) after = list_contents(saved, project->machine);
    assert_true(json_equal(before, after));

    g_autofree char *meaning = describe(project);
    g_autofree char *expected = read_file(name, ".txt");
    if (!g_str_equal(meaning, expected))
        g_error("%s now means:\n%s", name, meaning);
}

#define PROJECT(name)                         \
    {                                         \
        name, check_project, NULL, NULL, name \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT("1-zx48"),        PROJECT("1-zx128"),       PROJECT("1-msx-screen1"),
        PROJECT("1-msx-screen2"), PROJECT("1-msx-screen5"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
