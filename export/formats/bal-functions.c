#include "bal-functions.h"

#include <string.h>

// clang-format off
#define BYTE(name, place) {name, place, BAL_TAKES_BYTE}
#define WORD(name, place) {name, place, BAL_TAKES_WORD}
#define ADDRESS(name, place) {name, place, BAL_TAKES_ADDRESS}
#define STRING(name, place) {name, place, BAL_TAKES_STRING}
// clang-format on
#define ROOM WORD("room", "hl")
#define TABLE ADDRESS("table", "de")
#define SPRITE BYTE("sprite", "l")
#define FRAME BYTE("frame", "a")
#define DIRECTION BYTE("direction", "a")
#define COLOURS BYTE("colours", "a")
#define PIXEL BYTE("x", "c"), BYTE("y", "b")
#define CELL BYTE("column", "c"), BYTE("row", "b")
#define BOX ADDRESS("counts", "hl"), PIXEL, BYTE("width", "e"), BYTE("height", "d")
#define WINDOW WORD("x", "hl"), WORD("y", "de")

typedef struct {
    const char *routine; /* one that ends in _ stands for that of each sprite */
    BalResult result;
    BalParameter parameters[BAL_MOST_PARAMETERS];
    const char *needs; /* another routine, which tells this one from a later row of its name */
} Row;

static const Row rows[] = {
    {"bal_load_tiles", .parameters = {ROOM}},
    {"bal_unpack_room", .parameters = {ROOM}},
    {"bal_draw_room", .parameters = {ROOM}},
    {"bal_find_exit", BAL_GIVES_EXIT, .parameters = {ROOM, DIRECTION}},
    {"bal_draw_picture", .parameters = {ADDRESS("picture", "hl"), CELL}},
    {"bal_draw_hidden", .parameters = {ROOM}},
    {"bal_show_hidden", .result = BAL_GIVES_NOTHING},
    {"bal_fade_to_room", .parameters = {ROOM}},
    {"bal_slide_to_room", .parameters = {ROOM, DIRECTION}},
    {"bal_draw_window", .parameters = {WINDOW}},
    {"bal_scroll_window", BAL_GIVES_NO_CARRY, .parameters = {WINDOW, DIRECTION}},

    {"bal_draw_buffer", .parameters = {ROOM}},
    {"bal_draw_hidden_buffer", .parameters = {ROOM}},
    {"bal_fade_to_buffer", .parameters = {ROOM}},
    {"bal_slide_to_buffer", .parameters = {ROOM, DIRECTION}},
    {"bal_set_tile", .parameters = {ROOM, CELL, BYTE("tile", "a")}},
    {"bal_is_gone", BAL_GIVES_NOT_ZERO, .parameters = {TABLE, WORD("serial", "bc")}},
    {"bal_apply_changes", .parameters = {ROOM, TABLE}},
    {"bal_enter_room", .parameters = {ROOM, TABLE}},
    {"bal_remove_object", .parameters = {ROOM, TABLE, WORD("serial", "bc")}},
    {"bal_animate_tiles", .parameters = {ROOM, WORD("steps", "de")}},

    {"bal_tile_at", BAL_GIVES_A, .parameters = {PIXEL}},
    {"bal_properties_at", BAL_GIVES_A, .parameters = {ROOM, PIXEL}},
    {"bal_attribute_at", BAL_GIVES_A, .parameters = {PIXEL}},
    {"bal_occupy_cells", .parameters = {BOX}},
    {"bal_release_cells", .parameters = {BOX}},

    {"bal_draw_sprite_", .parameters = {PIXEL, FRAME}},
    {"bal_save_sprite_", .parameters = {PIXEL, ADDRESS("buffer", "hl")}},
    {"bal_erase_sprite_", .parameters = {PIXEL, FRAME, ADDRESS("buffer", "hl")}},
    {"bal_draw_sprite", .parameters = {SPRITE, PIXEL, FRAME}},
    {"bal_save_sprite", .parameters = {SPRITE, PIXEL, FRAME, ADDRESS("buffer", "de")}},
    {"bal_erase_sprite", .parameters = {SPRITE, PIXEL, FRAME, ADDRESS("buffer", "de")}},
    {"bal_sprite_entry", BAL_GIVES_ADDRESS, .parameters = {SPRITE}},
    {"bal_load_sprites", .result = BAL_GIVES_NOTHING},
    {"bal_put_sprite_", BAL_GIVES_L, .parameters = {PIXEL, FRAME, BYTE("first", "l")}},
    {"bal_put_sprite", BAL_GIVES_L, .parameters = {ADDRESS("frames", "de"), PIXEL, FRAME, BYTE("first", "l")}},
    {"bal_end_sprites", .needs = "bal_draw_sprite"},
    {"bal_end_sprites", .parameters = {BYTE("first", "l")}},
    {"bal_room_objects", BAL_GIVES_ADDRESS, .parameters = {ROOM}},
    {"bal_refill_work", .parameters = {ROOM}},

    {"bal_show_screen", .parameters = {WORD("screen", "hl")}},
    {"bal_print", .parameters = {WORD("text", "hl"), CELL, COLOURS}},
    {"bal_print_title", .parameters = {ROOM, CELL, BYTE("width", "e"), COLOURS}},
    {"bal_print_number", .parameters = {WORD("number", "hl"), CELL, BYTE("digits", "e"), COLOURS}},
    {"bal_print_string", .parameters = {STRING("text", "hl"), CELL, COLOURS}},
    {"bal_print_in_font", .parameters = {ADDRESS("font", "ix"), STRING("text", "hl"), CELL, COLOURS}},
};

static GHashTable *find_labels(const GPtrArray *items)
{
    GHashTable *labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->kind == BAL_ITEM_LABEL || item->kind == BAL_ITEM_ALIAS)
            g_hash_table_add(labels, g_strdup(item->name));
        g_auto(GStrv) lines = g_strsplit(item->kind == BAL_ITEM_CODE ? item->text : "", "\n", -1);
        for (char **line = lines; *line; line++)
            if (g_str_has_prefix(*line, "bal_"))
                g_hash_table_add(labels, g_strndup(*line, strcspn(*line, ":")));
    }
    return labels;
}

static void add_if_exported(GArray *functions, GHashTable *labels, const Row *row, const char *ending)
{
    g_autofree char *routine = g_strconcat(row->routine, ending, NULL);
    if (!g_hash_table_contains(labels, routine) || (row->needs && !g_hash_table_contains(labels, row->needs)) ||
        bal_functions_find(functions, routine))
        return;
    BalFunction function = {g_steal_pointer(&routine), row->result, row->parameters, 0};
    while (function.count < BAL_MOST_PARAMETERS && row->parameters[function.count].name)
        function.count++;
    g_array_append_val(functions, function);
}

static void clear_function(gpointer function)
{
    g_free(((BalFunction *)function)->routine);
}

GArray *bal_functions_new(const BalListing *listing)
{
    g_autoptr(GPtrArray) items = bal_listing_flatten(listing, bal_listing_find(listing, "game"));
    g_autoptr(GHashTable) labels = find_labels(items);
    GArray *functions = g_array_new(FALSE, FALSE, sizeof(BalFunction));
    g_array_set_clear_func(functions, clear_function);
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        gboolean is_each_sprites = g_str_has_suffix(row->routine, "_");
        if (!is_each_sprites)
            add_if_exported(functions, labels, row, "");
        for (guint i = 0; is_each_sprites && i < items->len; i++) {
            const BalItem *item = items->pdata[i];
            if (item->kind != BAL_ITEM_CONSTANT || !g_str_has_prefix(item->name, "BAL_SPRITE_"))
                continue;
            g_autofree char *sprite = g_ascii_strdown(item->name + strlen("BAL_SPRITE_"), -1);
            add_if_exported(functions, labels, row, sprite);
        }
    }
    return functions;
}

const BalFunction *bal_functions_find(const GArray *functions, const char *routine)
{
    for (guint i = 0; i < functions->len; i++)
        if (g_str_equal(g_array_index(functions, BalFunction, i).routine, routine))
            return &g_array_index(functions, BalFunction, i);
    return NULL;
}

const BalParameter *bal_function_find_parameter(const BalFunction *function, const char *place)
{
    for (int i = 0; i < function->count; i++)
        if (g_str_equal(function->parameters[i].place, place))
            return &function->parameters[i];
    return NULL;
}
