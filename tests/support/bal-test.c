#include "bal-test.h"

#include <glib/gstdio.h>
#include <string.h>

void bal_test_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_msg("%s:%d: “%s” is not in “%s”", file, line, part, text ? text : "(null)");
}

char *bal_test_source_path(const char *relative)
{
    const char *root = g_getenv("BAL_SOURCE_DIR");
    return g_build_filename(root ? root : ".", relative, NULL);
}

char *bal_test_shared_path(const char *relative)
{
    g_autofree char *shared = bal_test_source_path("../shared");
    return g_build_filename(shared, relative, NULL);
}

void bal_test_need_shared(void)
{
    char *path = bal_test_shared_path("games");
    gboolean present = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_free(path);
    if (!present) {
        print_message("Skipped: this test reads ../shared, which is absent.\n");
        skip();
    }
}

BalTestFolder *bal_test_folder_new(void)
{
    g_autoptr(GError) error = NULL;
    char *folder = g_dir_make_tmp("baldosa-test-XXXXXX", &error);
    assert_ok(error);
    return folder;
}

void bal_test_folder_remove(BalTestFolder *folder)
{
    GDir *listing = g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(folder, 0, NULL);
    if (listing) {
        for (const char *name = g_dir_read_name(listing); name; name = g_dir_read_name(listing))
            bal_test_folder_remove(g_build_filename(folder, name, NULL));
        g_dir_close(listing);
    }
    g_remove(folder);
    g_free(folder);
}
