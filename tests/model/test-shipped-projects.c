#include "bal-project-file.h"
#include "bal-test.h"
#include "bal-world.h"

#define EXAMPLE "data/examples/example.baldosa"
#define CLASH_SPRITE "data/starter/clash-sprite.baldosa"

static const struct {
    const char *file;
    int tile_size;
} shipped[] = {
    {EXAMPLE, 16},
    {CLASH_SPRITE, 16},
    {"data/starter/zx-8.baldosa", 8},
    {"data/starter/zx-16.baldosa", 16},
    {"data/starter/zx-32.baldosa", 32},
};

static BalProject *load(const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = bal_test_source_path(file);
    BalProject *project = bal_project_load(path, &error);
    assert_ok(error);
    return project;
}

static void each_saves_to_the_bytes_that_it_was_loaded_from(void **state)
{
    for (gsize i = 0; i < G_N_ELEMENTS(shipped); i++) {
        g_autoptr(BalProject) project = load(shipped[i].file);
        g_autofree char *path = bal_test_source_path(shipped[i].file);
        g_autofree char *saved = bal_project_to_text(project);
        g_autofree char *original = NULL;
        assert_true(g_file_get_contents(path, &original, NULL, NULL));
        assert_true(g_str_equal(saved, original));
        assert_int_equal(project->area.tile_size, shipped[i].tile_size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_saves_to_the_bytes_that_it_was_loaded_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
