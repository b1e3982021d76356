/* libFuzzer's way into the project reader; build-aux/fuzz runs it. What is accepted must draw, be checked, and save to
 * a file that opens as the same project. */
#include "bal-checks.h"
#include "bal-project-file.h"
#include "bal-render.h"

#include <jansson.h>
#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static json_t *choose_part(json_t *value, GRand *rand, const char **key, size_t *index)
{
    size_t count = json_is_object(value) ? json_object_size(value) : json_array_size(value);
    if (count == 0)
        return NULL;
    *index = (size_t)g_rand_int_range(rand, 0, (int)count);
    if (json_is_array(value))
        return json_array_get(value, *index);
    void *member = json_object_iter(value);
    for (size_t i = 0; i < *index; i++)
        member = json_object_iter_next(value, member);
    *key = json_object_iter_key(member);
    return json_object_iter_value(member);
}

static void change_a_part(json_t *value, GRand *rand)
{
    static const json_int_t edges[] = {-32768, -1023, -63, -1, 0, 1, 8, 32, 255, 256, 1023, 32767, 65535, G_MAXINT32};
    const char *key = NULL;
    size_t index = 0;
    json_t *part = choose_part(value, rand, &key, &index);
    if (!part)
        return;
    if (json_is_integer(part)) {
        json_integer_set(part, g_rand_boolean(rand) ? edges[g_rand_int_range(rand, 0, G_N_ELEMENTS(edges))]
                                                    : g_rand_int_range(rand, 0, 64));
    } else if (json_is_string(part) && g_rand_int_range(rand, 0, 4)) {
        char text[256] = "";
        size_t length = MIN(g_strlcpy(text, json_string_value(part), sizeof text), sizeof text - 1);
        json_string_setn(part, text, LLVMFuzzerMutate((uint8_t *)text, length, sizeof text));
    } else if (g_rand_int_range(rand, 0, 8)) {
        change_a_part(part, rand);
    } else if (key) {
        json_object_del(value, key);
    } else if (g_rand_boolean(rand)) {
        json_array_remove(value, index);
    } else {
        json_array_append(value, part);
    }
}

/* Random bytes seldom get past the JSON parser, so most changes are to one value. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    json_t *root = seed % 8 ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    if (!root)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    change_a_part(root, rand);
    size_t length = json_dumpb(root, (char *)data, most, JSON_COMPACT);
    json_decref(root);
    return MIN(length, most);
}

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
    bal_for_each (BalRoom, room, project->rooms)
        g_free(bal_render_room(project, room));
    g_array_unref(bal_project_check(project));

    g_autofree char *text = bal_project_to_text(project);
    g_autoptr(GBytes) saved = g_bytes_new_static(text, strlen(text));
    g_autoptr(BalProject) again = bal_project_parse(saved, &error);
    g_assert_no_error(error);
    g_assert(bal_value_equal(again, project));
    return 0;
}
