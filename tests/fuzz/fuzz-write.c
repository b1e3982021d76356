/* libFuzzer's way into the readers that writing back needs; build-aux/fuzz runs it. An input is MK1's texts, and a
 * Tiled map or an .ene that is imported, edited and written back. The disk is replaced, so it reaches no real file. */
#include "bal-cast-edits.h"
#include "bal-import-objects.h"
#include "bal-master-import.h"
#include "bal-write-back.h"
#include "mk1/bal-mk1-config.h"
#include "tiled/bal-tiled-spans.h"

#include <stdint.h>

enum { MOST_ROOMS = 16 };

static GBytes *input;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
GBytes *__wrap_bal_disk_read(const char *path, GError **error);
gboolean __wrap_g_file_test(const char *path, GFileTest test);
GDir *__wrap_g_dir_open(const char *path, guint flags, GError **error);

GBytes *__wrap_bal_disk_read(const char *path, GError **error)
{
    return g_bytes_ref(input);
}

gboolean __wrap_g_file_test(const char *path, GFileTest test)
{
    return test == G_FILE_TEST_IS_REGULAR && g_str_has_prefix(path, "/input.");
}

GDir *__wrap_g_dir_open(const char *path, guint flags, GError **error)
{
    return NULL;
}

static void edit(BalProject *draft, size_t seed)
{
    const BalRoom *room = bal_project_get_room(draft, (int)(seed % bal_project_count_rooms(draft)));
    BalId id = room->value.id;
    bal_project_edit_layout(draft, room->layout)->cells[0] = (BalCell)(seed % 2 - 1);
    BalRoom *edited = bal_project_edit_room(draft, id);
    if (bal_list_length(edited->objects) > 1)
        bal_list_remove(&edited->objects, 0);
    if (bal_list_length(edited->objects) > 0)
        bal_import_set_patrol(bal_list_edit(&edited->objects, 0), (BalPoint){16, 16});
    if (seed % 3 && bal_import_add_object(draft, id, "Enemy 1", BAL_ROLE_ENEMY, (BalPoint){0, 0}, NULL))
        bal_import_set_field(draft, id, "s1", 1, TRUE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    g_autoptr(GBytes) bytes = input = g_bytes_new(data, size);
    BalMk1Config config = bal_mk1_read_config(bytes);
    BalMk1Script script = bal_mk1_read_script(bytes, "mapa.map", "work.png");
    g_assert_true(config.across.start + config.across.length <= size && script.down.start + script.down.length <= size);
    bal_mk1_read_behaviours(bytes);
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    gboolean is_json = FALSE;
    g_autoptr(BalSpan) root = bal_span_parse(text, &is_json);
    g_assert_true(!root || root->end <= size);

    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) draft =
        bal_import_game(strlen(text) < size ? "/input.ene" : "/input.tmx", &(BalImportOptions){0}, report, NULL);
    if (!draft || !draft->master || bal_project_count_rooms(draft) > MOST_ROOMS)
        return 0;
    g_autoptr(BalWriteBack) same = bal_write_back_new(draft, NULL, NULL, NULL);
    g_assert_true(!same || same->changed->len == 0);
    edit(draft, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalWriteBack) writing = bal_write_back_new(draft, NULL, NULL, &error);
    g_assert_true(writing ? !error : error && g_utf8_validate(error->message, -1, NULL));
    return 0;
}
