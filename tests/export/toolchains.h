/* What the tests of the real assemblers and compilers share. */
#pragma once

#include "bal-budget.h"
#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-fields.h"
#include "bal-screen-edits.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

G_GNUC_PRINTF(3, 4) static inline void write_text(const char *folder, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static inline GBytes *read_bytes(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *contents = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    return g_bytes_new_take(contents, size);
}

static inline void run_words(const char *folder, const char *words)
{
    g_auto(GStrv) command = g_strsplit(words, " ", -1);
    bal_test_run(folder, (const char *const *)command);
}

static inline void assert_file_holds(const char *folder, const char *name, GBytes *expected)
{
    g_autoptr(GBytes) got = read_bytes(folder, name);
    assert_int_equal(g_bytes_get_size(got), g_bytes_get_size(expected));
    assert_memory_equal(g_bytes_get_data(got, NULL), g_bytes_get_data(expected, NULL), g_bytes_get_size(got));
}

/* Pieces that mean something to some assembler or compiler, or that are parts of our own labels. */
static inline void set_hostile_name(const char **slot, GRand *rand)
{
    static const char *const pieces[] = {
        "\"",
        "'",
        "\\",
        "\n",
        "\r",
        "\t",
        "*/",
        "/*",
        "//",
        "?\?/",
        ";",
        ":",
        ",",
        " ",
        "%s%n",
        "#",
        "{size}",
        "$",
        "_",
        "0",
        "1",
        "hl",
        "af'",
        "nz",
        "a",
        "x",
        "end",
        "int",
        "ñ",
        "É",
        "日本",
        "😀",
        "£©↑",
        "\x7f",
        "\x01",
        "bal_tiles",
        "BAL_",
        "count",
        "bytes",
        "solid",
        "type",
        "sprite",
        "room",
        "__endasm",
        "\n db 1\n",
        "\u2028\xEF\xBF\xBF",
        "a name that is longer than any label may be, and than one line of a string",
    };
    g_autoptr(GString) name = g_string_new(NULL);
    for (int count = g_rand_int_range(rand, 0, 4); count > 0; count--)
        g_string_append(name, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
    bal_text_set(slot, name->str);
}

static inline void set_hostile_names(BalProject *draft, GRand *rand)
{
    for (int i = 0; i < bal_project_count_rooms(draft); i++)
        set_hostile_name(&bal_list_edit_at(BalRoom, &draft->rooms, i)->title, rand);
    for (int i = 0; i < bal_list_length(draft->tilesets); i++)
        set_hostile_name(&bal_list_edit_at(BalTileset, &draft->tilesets, i)->name, rand);
    for (int i = 0; i < bal_list_length(draft->tilesets); i++) {
        BalTileset *tileset = bal_list_edit(&draft->tilesets, i);
        for (int j = 0; j < MIN(bal_list_length(tileset->tiles), 8); j++)
            set_hostile_name(&bal_list_edit_at(BalTile, &tileset->tiles, j)->name, rand);
    }
    for (int i = 0; i < bal_list_length(draft->backdrops); i++)
        set_hostile_name(&bal_list_edit_at(BalBackdrop, &draft->backdrops, i)->name, rand);
    for (int i = 0; i < bal_list_length(draft->sprites); i++)
        set_hostile_name(&bal_list_edit_at(BalSprite, &draft->sprites, i)->name, rand);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        set_hostile_name(&draft->property_names[bit], rand);
    for (int i = 0; i < bal_list_length(draft->object_types); i++) {
        BalObjectType *type = bal_list_edit(&draft->object_types, i);
        set_hostile_name(&type->name, rand);
        for (int j = 0; j < bal_list_length(type->fields); j++)
            set_hostile_name(&bal_list_edit_at(BalField, &type->fields, j)->name, rand);
    }
}

static inline void add_hostile_text(BalProject *draft, GRand *rand)
{
    for (int i = 0; i < 2; i++) {
        g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 1 + 3 * i, 2);
        BalScreenArt *art = bal_project_add_screen(draft, "", picture, NULL);
        set_hostile_name(&art->name, rand);
        BalPlace *place = bal_project_add_place(draft, art->value.id, "", NULL);
        place->shows = BAL_SHOWS_TITLE + i;
        set_hostile_name(&place->name, rand);
        set_hostile_name(&bal_project_add_font(draft, "", bal_font_get_own()->glyphs, 30 + i, NULL)->name, rand);
    }
    for (int i = 0; i < 6; i++) {
        BalMessage *message = bal_project_add_message(draft, "", "", NULL);
        set_hostile_name(&message->name, rand);
        set_hostile_name(&message->words, rand);
    }
}

/* A key that looks like a tile, a tile that is animated, and every routine that goes with them. */
static inline void add_play(BalProject *draft)
{
    const BalRoom *room = bal_project_get_room(draft, 0);
    BalId room_id = room->value.id;
    BalTile *tile = bal_project_edit_tile(draft, room->tileset, 0);
    bal_value_take(&tile->animation, bal_animation_new(3, &tile->value.id, 1));
    BalObjectType *key = bal_project_add_object_type(draft, "Key", NULL);
    key->role = BAL_ROLE_KEY;
    key->tile = tile->value.id;
    BalId type = key->value.id;
    BalId field = bal_project_add_field(draft, type, "Metal", NULL)->value.id;
    bal_project_set_field_kind(draft, type, field, BAL_FIELD_CHOICE);
    bal_project_set_choices(draft, type, field, (const char *const[]){"gold", "Gold!", "日本", "*/", NULL});
    for (int i = 0; i < 2; i++)
        bal_project_add_object(draft, room_id, type, (BalPoint){0, 0}, NULL);
    bal_project_edit_settings(draft)->with |= 1 << BAL_WITH_COLLISIONS | 1 << BAL_WITH_OBJECTS;
}

/* The tests' programs leave the work area no more room than the scratch. */
static inline void pack_within_scratch(BalProject *draft)
{
    bal_project_edit_settings(draft)->packs_all = TRUE;
    bal_test_thin_out(draft);
    g_autoptr(BalProject) tried = bal_value_copy(draft);
    g_autoptr(BalPlan) plan = bal_plan_new(tried, NULL, NULL);
    for (int i = 0; bal_plan_count_work_bytes(plan) > BAL_MOST_SCRATCH && i < bal_list_length(draft->tilesets); i++)
        bal_list_edit_at(BalTileset, &draft->tilesets, i)->stays_unpacked = TRUE;
}

/* Any techniques, hostile names, and encodings that need no long search. */
static inline BalProject *new_hostile_project(guint32 seed)
{
    static const char *const encodings[] = {"predicted", "modelled", "zx0", "raw", "mixed-all", "chained", "quick"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    BalProject *project = bal_test_random_techniques(seed, bal_machine_find(seed % 4 ? "zx48" : "zx128", NULL));
    if (seed % 7 < 3)
        add_play(project);
    set_hostile_names(project, rand);
    if (seed % 3 == 1)
        add_hostile_text(project, rand);
    bal_text_set(&bal_project_edit_settings(project)->encoding, encodings[seed % G_N_ELEMENTS(encodings)]);
    bal_project_edit_output(project)->base = seed / 2 % 3;
    if (seed % 5 < 2)
        pack_within_scratch(project);
    return project;
}

/* Each of the three screens in turn. Random pictures soon fill the VDP, so it is the first of a series that fits. */
static inline BalProject *new_hostile_msx_project(guint32 seed)
{
    static const char *const machines[] = {"msx-screen1", "msx-screen2", "msx-screen5"};
    for (guint32 attempt = seed;; attempt += 101) {
        g_autoptr(BalProject) spectrum = new_hostile_project(attempt);
        g_autoptr(BalProject) project = bal_project_convert(spectrum, bal_machine_find(machines[seed % 3], NULL));
        /* Raw rooms need no training, and leave the VDP as full. */
        g_autoptr(BalProject) raw = bal_value_copy(project);
        bal_text_set(&bal_project_edit_settings(raw)->encoding, "raw");
        g_autoptr(BalPlan) plan = bal_plan_new(raw, NULL, NULL);
        /* Sprites add a byte to the work area, which the largest scratch would leave no room for. */
        if (plan && bal_plan_get_budget(plan)->total < bal_plan_get_budget(plan)->limit &&
            bal_plan_count_work_bytes(plan) <= BAL_MOST_SCRATCH)
            return project->settings->packs_all ? g_steal_pointer(&raw) : g_steal_pointer(&project);
    }
}
