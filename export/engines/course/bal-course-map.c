/* The course's table of rooms: for each its address, exits, title, background and tileset. The course shows it both as
 * records and as separate tables, and the project's techniques choose. */
#include "bal-render.h"
#include "bal-titles.h"
#include "bal-world.h"
#include "engines/bal-engines.h"
#include "zx/bal-presets.h"

enum { MOST_IN_A_BYTE = 255 };

typedef struct {
    const BalProject *project;
    BalUnit *unit;
    const BalWorld *world;
    GPtrArray *pictures; /* the backgrounds that differ */
    int *backgrounds;    /* for each room, its place among those; or -1 */
    int exit_count;
    gboolean wide_exits, wide_backgrounds;
} Map;

typedef struct {
    const char *label, *course_label, *comment;
    gboolean is_used;
    BalSpan member;
    void (*add)(const Map *map, int room);
} Field;

static void add_pointer(const Map *map, const char *start, int number)
{
    g_autofree char *label = g_strdup_printf("%s_%03d", start, number);
    bal_unit_word(map->unit, label, 0);
}

static void add_address(const Map *map, int room)
{
    add_pointer(map, "bal_room", room);
}

static void add_exits(const Map *map, int room)
{
    int exits[BAL_DIRECTION_COUNT];
    for (int direction = 0; direction < map->exit_count; direction++)
        exits[direction] = bal_world_exit(map->world, room, direction);
    bal_unit_numbers(map->unit, exits, map->exit_count, map->wide_exits, BAL_DIRECTION_COUNT);
}

static void add_title(const Map *map, int room)
{
    add_pointer(map, "bal_title", room);
}

static void add_background(const Map *map, int room)
{
    bal_unit_numbers(map->unit, &map->backgrounds[room], 1, map->wide_backgrounds, 1);
}

static void add_tileset(const Map *map, int room)
{
    int tileset = bal_list_index(map->project->tilesets, bal_project_get_room(map->project, room)->tileset);
    bal_unit_numbers(map->unit, &tileset, 1, FALSE, 1);
}

/* Returns whether there is more to it than clearing the screen to one colour. */
static gboolean find_backgrounds(Map *map)
{
    gboolean are_needed = FALSE;
    for (int room = 0; room < bal_project_count_rooms(map->project); room++) {
        const BalBackground *background = &bal_project_get_room(map->project, room)->background;
        g_autoptr(BalPicture) picture = bal_background_get_picture(map->project, background);
        guint index = map->pictures->len;
        if (picture && !g_ptr_array_find_with_equal_func(map->pictures, picture, bal_value_equal, &index))
            g_ptr_array_add(map->pictures, bal_value_ref(picture));
        map->backgrounds[room] = picture ? (int)index : -1;
        are_needed |= background->kind > BAL_BACKGROUND_PLAIN || map->backgrounds[room] != map->backgrounds[0];
    }
    return are_needed;
}

static void add_backgrounds(const Map *map)
{
    bal_unit_comment(map->unit, "Each background's pixels, attributes, width and height. A width of 0 is 256 pixels.");
    bal_unit_label(map->unit, "bal_backgrounds");
    bal_unit_name_members(map->unit,
                          (const BalSpan[]){{"pixels", 2}, {"attributes", 2}, {"width", 1}, {"height", 1}, {0}});
    for (int i = 0; i < (int)map->pictures->len; i++) {
        const BalPicture *picture = map->pictures->pdata[i];
        add_pointer(map, "bal_background_pixels", i);
        add_pointer(map, "bal_background_attributes", i);
        bal_unit_numbers(map->unit, (const int[]){picture->columns * BAL_CHAR_SIZE, picture->rows * BAL_CHAR_SIZE}, 2,
                         FALSE, 2);
    }
    for (int i = 0; i < (int)map->pictures->len; i++) {
        const BalPicture *picture = map->pictures->pdata[i];
        bal_unit_label(map->unit, "bal_background_pixels_%03d", i);
        bal_unit_bytes(map->unit, picture->bytes, bal_picture_pixel_bytes(picture), BAL_BYTES_PER_LINE);
        bal_unit_label(map->unit, "bal_background_attributes_%03d", i);
        bal_unit_bytes(map->unit, picture->bytes + bal_picture_pixel_bytes(picture), bal_picture_colour_bytes(picture),
                       BAL_BYTES_PER_LINE);
    }
}

static void add_titles(const Map *map, GPtrArray *notes)
{
    bal_unit_comment(map->unit, "The titles, each ending in 0.");
    for (int room = 0; room < bal_project_count_rooms(map->project); room++) {
        g_autofree char *title = bal_encode_title(map->project, room, notes);
        bal_unit_label(map->unit, "bal_title_%03d", room);
        bal_unit_string(map->unit, title);
    }
}

/* A table of the fields from `first` to `last`. The game's own code knows it by the course's name. */
static void add_table(const Map *map, BalUnit *game, const Field *first, const Field *last)
{
    bal_unit_comment(map->unit, "For each room:");
    g_autoptr(GArray) members = g_array_new(TRUE, FALSE, sizeof(BalSpan));
    for (const Field *field = first; field <= last; field++)
        if (field->is_used) {
            bal_unit_comment(map->unit, "- %s", field->comment);
            g_array_append_val(members, field->member);
        }
    bal_unit_label(map->unit, "%s", first->label);
    bal_unit_name_members(map->unit, &g_array_index(members, BalSpan, 0));
    for (int room = 0; room < bal_project_count_rooms(map->project); room++)
        for (const Field *field = first; field <= last; field++)
            if (field->is_used)
                field->add(map, room);
    if (first->course_label)
        bal_unit_alias(game, first->course_label, first->label);
}

void bal_add_course_map(const BalProject *project, GPtrArray *units, GPtrArray *notes)
{
    BalUnit *game = units->pdata[0];
    g_autoptr(BalWorld) world = bal_world_new(project);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(bal_value_release);
    g_autofree int *backgrounds = g_malloc0_n((guint)bal_project_count_rooms(project), sizeof(int));
    Map map = {project,     bal_units_add_child(units, game, "world"),
               world,       pictures,
               backgrounds, .exit_count = bal_techniques_count_exits(&project->techniques)};

    gboolean has_titles = bal_project_exports_titles(project);
    gboolean has_backgrounds = find_backgrounds(&map);
    map.wide_exits = bal_project_count_rooms(project) > MOST_IN_A_BYTE;
    map.wide_backgrounds = pictures->len > MOST_IN_A_BYTE;
    const Field fields[] = {
        {"bal_map", "Mapa", "its address", TRUE, {"address", 2}, add_address},
        {"bal_exits",
         "Conexiones",
         map.exit_count > 2 ? "left, right, up and down, or -1" : "left and right, or -1",
         map.exit_count > 0,
         {"exits", map.exit_count << map.wide_exits},
         add_exits},
        {"bal_titles", NULL, "its title's address", has_titles, {"title", 2}, add_title},
        {"bal_room_backgrounds",
         NULL,
         "its background, or -1",
         has_backgrounds,
         {"background", 1 << map.wide_backgrounds},
         add_background},
        {"bal_room_tilesets", NULL, "its tileset", bal_list_length(project->tilesets) > 1, {"tileset", 1}, add_tileset},
    };
    bal_unit_constant(map.unit, "BAL_START_ROOM", bal_world_room_with_id(world, project->start_room));
    bal_unit_comment(game, "The course's names for the tables.");
    const Field *last = fields + G_N_ELEMENTS(fields) - 1;
    if (project->techniques.in_records)
        add_table(&map, game, fields, last);
    for (const Field *field = fields; !project->techniques.in_records && field <= last; field++)
        if (field->is_used)
            add_table(&map, game, field, field);
    if (has_titles)
        add_titles(&map, notes);
    if (has_backgrounds) {
        add_backgrounds(&map);
        bal_unit_alias(game, "Fondos", "bal_backgrounds");
    }
}
