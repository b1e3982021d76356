/* libFuzzer's way into the project reader; build-aux/fuzz runs it. What is accepted must draw, be checked, and save to
 * a file that opens as the same project. */
#include "bal-checks.h"
#include "bal-project-file.h"
#include "bal-render.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = bal_project_parse(input, &error);
    if (!project) {
        g_assert(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        g_free(bal_render_room(project, bal_project_get_room(project, number)));
    g_array_unref(bal_project_check(project));

    g_autofree char *text = bal_project_to_text(project);
    g_autoptr(GBytes) saved = g_bytes_new_static(text, strlen(text));
    g_autoptr(BalProject) again = bal_project_parse(saved, &error);
    g_assert_no_error(error);
    g_assert(bal_value_equal(again, project));
    return 0;
}
