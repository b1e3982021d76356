/* The world grid as one Tiled map, with a PNG for each tileset and for each background. */
#include "bal-cell-bytes.h"
#include "bal-error.h"
#include "bal-notes.h"
#include "bal-png.h"
#include "bal-render.h"
#include "bal-sheet-file.h"
#include "bal-tmx-cast.h"
#include "bal-tmx-names.h"
#include "bal-tmx-writer.h"

#include <glib/gi18n.h>

/* The ids of layers. Each room has an image layer, and the layer of objects follows those; then come the group of
 * large graphics and a layer in it for each room. */
enum { BACKGROUNDS_ID = 1, CELLS_ID, ROOMS_ID, FIRST_IMAGE_ID };

static char *encode_picture(const BalPicture *picture)
{
    return g_base64_encode(picture->bytes, bal_picture_pixel_bytes(picture) + bal_picture_colour_bytes(picture));
}

static void add_png(const BalTmxWriter *writer, const char *name, const BalImage *image)
{
    g_autoptr(GBytes) png = bal_png_encode(image);
    bal_files_add_bytes(writer->files, g_strdup(name), png);
}

static gboolean has_cast(const BalProject *project)
{
    const BalPlay plain = bal_play_default();
    return bal_list_length(project->sprites) > 0 || bal_list_length(project->object_types) > 0 ||
           memcmp(&project->play, &plain, sizeof plain) != 0;
}

static void put_machine(const BalTmxWriter *writer, const BalMachine *machine)
{
    g_autoptr(GString) palette = g_string_new(NULL);
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++)
        g_string_append_printf(palette, "%s%03x", colour ? " " : "", machine->palette[colour]);
    if (!g_str_equal(machine->name, bal_machines[0]->name))
        bal_tmx_put_text(writer, 2, BAL_TMX_MACHINE, machine->name);
    if (machine->has_palette)
        bal_tmx_put_text(writer, 2, BAL_TMX_PALETTE, palette->str);
}

static void put_map_properties(const BalTmxWriter *writer)
{
    const BalProject *project = writer->project;
    bal_tmx_put(writer, " <properties>");
    bal_tmx_put_flag(writer, 2, BAL_TMX_OWN);
    put_machine(writer, project->machine);
    bal_tmx_put_number(writer, 2, BAL_TMX_ROOM_WIDTH, project->area.width);
    bal_tmx_put_number(writer, 2, BAL_TMX_ROOM_HEIGHT, project->area.height);
    bal_tmx_put_number(writer, 2, BAL_TMX_ROOM_COLUMN, project->area.column);
    bal_tmx_put_number(writer, 2, BAL_TMX_ROOM_ROW, project->area.row);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *name = g_strdup_printf(BAL_TMX_BIT, bit);
        bal_tmx_put_text(writer, 2, name, project->property_names[bit]);
    }
    if (project->ruleless_properties)
        bal_tmx_put_number(writer, 2, BAL_TMX_NO_RULE, (int)project->ruleless_properties);
    for (int index = 0; index < bal_list_length(project->backdrops); index++) {
        const BalBackdrop *backdrop = bal_list_get(project->backdrops, index);
        g_autofree char *name = g_strdup_printf(BAL_TMX_BACKDROP, index);
        g_autofree char *bytes = encode_picture(backdrop->picture);
        g_autofree char *value =
            g_strdup_printf("%d %d %s %s", backdrop->picture->columns, backdrop->picture->rows, bytes, backdrop->name);
        bal_tmx_put_text(writer, 2, name, value);
    }
    g_autofree char *cast = has_cast(project) ? bal_tmx_cast_to_text(project) : NULL;
    if (cast)
        bal_tmx_put_text(writer, 2, BAL_TMX_CAST, cast);
    bal_tmx_put_looks(writer);
    bal_tmx_put_project_details(writer);
    bal_tmx_put(writer, " </properties>");
}

/* A bit goes by its number where its name is missing or stands for something else. */
static char *name_bit(const BalProject *project, int bit)
{
    const char *name = project->property_names[bit];
    gboolean is_clear = *name && !g_str_equal(name, BAL_TMX_NAME) && !g_str_has_prefix(name, BAL_TMX_OWN);
    for (int other = 0; other < bit; other++)
        is_clear &= g_ascii_strcasecmp(name, project->property_names[other]) != 0;
    return is_clear ? g_strdup(name) : g_strdup_printf("bit %d", bit);
}

static void put_animation(const BalTmxWriter *writer, const BalTileset *tileset, const BalTile *tile)
{
    int pace = tile->animation->pace;
    bal_tmx_put(writer, "   <animation>");
    for (int i = 0; i <= tile->animation->count; i++)
        bal_tmx_put(writer, "    <frame tileid=\"%d\" duration=\"%d\"/>",
                    bal_list_index(tileset->tiles, bal_tile_get_frame(tile, tileset, i * pace)->value.id),
                    pace * 1000 / BAL_STEPS_A_SECOND);
    bal_tmx_put(writer, "   </animation>");
}

static void put_tile(const BalTmxWriter *writer, const BalTileset *tileset, int number)
{
    const BalTile *tile = bal_tileset_get_tile(tileset, number);
    bal_tmx_put(writer, "  <tile id=\"%d\">", number);
    bal_tmx_put(writer, "   <properties>");
    if (*tile->name)
        bal_tmx_put_text(writer, 4, BAL_TMX_NAME, tile->name);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (tile->properties >> bit & 1) {
            g_autofree char *name = name_bit(writer->project, bit);
            bal_tmx_put_flag(writer, 4, name);
        }
    g_autofree char *bytes = encode_picture(tile->picture);
    bal_tmx_put_text(writer, 4, BAL_TMX_BYTES, bytes);
    bal_tmx_put_tile_details(writer, tileset, tile);
    bal_tmx_put(writer, "   </properties>");
    if (tile->animation)
        put_animation(writer, tileset, tile);
    bal_tmx_put(writer, "  </tile>");
}

static int get_first_gid(int tileset)
{
    return 1 + tileset * BAL_MAX_TILES;
}

static void put_tileset(const BalTmxWriter *writer, int index)
{
    const BalTileset *tileset = bal_list_get(writer->project->tilesets, index);
    int size = writer->project->area.tile_size;
    g_autoptr(BalImage) sheet = bal_tileset_to_image(tileset);
    int columns = sheet->width / size;
    int rows = sheet->height / size;
    g_autofree char *file = index == 0 ? g_strdup("tiles.png") : g_strdup_printf("tiles_%d.png", index);
    add_png(writer, file, sheet);

    bal_tmx_put(
        writer,
        " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">",
        get_first_gid(index), tileset->name, size, size, columns * rows, columns);
    bal_tmx_put_tileset_details(writer, tileset);
    bal_tmx_put(writer, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>", file, sheet->width, sheet->height);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        put_tile(writer, tileset, number);
    bal_tmx_put(writer, " </tileset>");
}

static const char *get_background_file(const BalTmxWriter *writer, const BalBackground *background)
{
    g_autoptr(GBytes) key = g_bytes_new(background, sizeof *background);
    char *name = g_hash_table_lookup(writer->background_files, key);
    if (name)
        return name;
    name = g_strdup_printf("background_%u.png", g_hash_table_size(writer->background_files));
    g_hash_table_insert(writer->background_files, g_steal_pointer(&key), name);

    BalRect rect = bal_play_area_get_rect(&writer->project->area);
    g_autoptr(BalScreen) screen = bal_screen_new(writer->project->machine);
    g_autoptr(BalPicture) picture = bal_background_get_picture(writer->project, background);
    if (picture)
        bal_screen_fill(screen, picture, rect);
    g_autoptr(BalImage) image = bal_screen_to_image(screen, rect, BAL_LOOK_NORMAL);
    add_png(writer, name, image);
    return name;
}

/* An import skips such a group, which only repeats what the rooms say. */
static void begin_group(const BalTmxWriter *writer, int id, const char *name)
{
    bal_tmx_put(writer, " <group id=\"%d\" name=\"%s\" locked=\"1\">", id, name);
    bal_tmx_put(writer, "  <properties>");
    bal_tmx_put_flag(writer, 3, BAL_TMX_OWN);
    bal_tmx_put(writer, "  </properties>");
}

static void put_room_image(const BalTmxWriter *writer, int first_id, int number, const char *file)
{
    BalPoint at = bal_tmx_locate(writer, bal_project_get_room(writer->project, number));
    bal_tmx_put(writer, "  <imagelayer id=\"%d\" name=\"%d\" offsetx=\"%d\" offsety=\"%d\">", first_id + number, number,
                at.x, at.y);
    bal_tmx_put(writer, "   <image source=\"%s\" width=\"%d\" height=\"%d\"/>", file, writer->room_pixels.x,
                writer->room_pixels.y);
    bal_tmx_put(writer, "  </imagelayer>");
}

/* Images, so that the map's first tile layer is the rooms' cells. */
static void put_backgrounds(const BalTmxWriter *writer)
{
    begin_group(writer, BACKGROUNDS_ID, "Backgrounds");
    for (int number = 0; number < bal_project_count_rooms(writer->project); number++)
        put_room_image(writer, FIRST_IMAGE_ID, number,
                       get_background_file(writer, &bal_project_get_room(writer->project, number)->background));
    bal_tmx_put(writer, " </group>");
}

static void draw_graphic(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    BalImage *room = data;
    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    for (int y = 0; y < image->height; y++)
        memcpy(room->pixels + (at.y * BAL_CHAR_SIZE + y) * room->width + at.x * BAL_CHAR_SIZE,
               image->pixels + y * image->width, sizeof *image->pixels * image->width);
}

static void put_graphics(const BalTmxWriter *writer, int id)
{
    gboolean has_begun = FALSE;
    for (int number = 0; number < bal_project_count_rooms(writer->project); number++) {
        const BalRoom *room = bal_project_get_room(writer->project, number);
        if (bal_list_length(room->graphics) == 0)
            continue;
        if (!has_begun)
            begin_group(writer, id, "Large graphics");
        has_begun = TRUE;
        g_autoptr(BalImage) image = bal_image_new(writer->room_pixels.x, writer->room_pixels.y);
        bal_room_visit_graphics(writer->project, room, draw_graphic, image);
        g_autofree char *file = g_strdup_printf("graphics_%03d.png", number);
        add_png(writer, file, image);
        put_room_image(writer, id + 1, number, file);
    }
    if (has_begun)
        bal_tmx_put(writer, " </group>");
}

static void put_cells(const BalTmxWriter *writer)
{
    const BalProject *project = writer->project;
    const BalPlayArea *area = &project->area;
    BalRect bounds = writer->bounds;
    bal_tmx_put(writer, " <layer id=\"%d\" name=\"Map\" width=\"%d\" height=\"%d\">", CELLS_ID,
                bounds.width * area->width, bounds.height * area->height);
    bal_tmx_put(writer, "  <data encoding=\"csv\">");
    for (int y = 0; y < bounds.height * area->height; y++) {
        for (int column = 0; column < bounds.width; column++) {
            const BalRoom *room = bal_project_get_room(
                project, bal_world_room_at(writer->world, (BalPoint){bounds.x + column, bounds.y + y / area->height}));
            const BalLayout *layout = room ? bal_project_get_layout(project, room) : NULL;
            int first = room ? get_first_gid(bal_list_index(project->tilesets, room->tileset)) : 0;
            for (int x = 0; x < area->width; x++) {
                int cell = layout ? bal_layout_get(layout, x, y % area->height) : BAL_CELL_EMPTY;
                g_string_append_printf(writer->text, "%d,", cell == BAL_CELL_EMPTY ? 0 : first + cell);
            }
        }
        if (y == bounds.height * area->height - 1)
            g_string_truncate(writer->text, writer->text->len - 1);
        g_string_append_c(writer->text, '\n');
    }
    bal_tmx_put(writer, "</data>");
    bal_tmx_put(writer, " </layer>");
}

static char *describe_background(const BalProject *project, const BalBackground *background)
{
    for (int index = 0; background->kind == BAL_BACKGROUND_TILE && index < bal_list_length(project->tilesets);
         index++) {
        int number = bal_list_index(bal_list_at(BalTileset, project->tilesets, index)->tiles, background->source);
        if (number >= 0)
            return g_strdup_printf("tile %d %d", index, number);
    }
    if (background->kind == BAL_BACKGROUND_PICTURE)
        return g_strdup_printf("picture %d", bal_list_index(project->backdrops, background->source));
    return background->kind == BAL_BACKGROUND_PLAIN ? g_strdup_printf("plain %d %d", background->ink, background->paper)
                                                    : g_strdup("none");
}

static void put_room(const BalTmxWriter *writer, int number)
{
    static const char *const exit_names[BAL_DIRECTION_COUNT] = BAL_TMX_EXITS;
    const BalProject *project = writer->project;
    const BalRoom *room = bal_project_get_room(project, number);
    BalPoint at = bal_tmx_locate(writer, room);
    bal_tmx_put(writer, "  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                number + 1, room->title, BAL_TMX_ROOM, at.x, at.y, writer->room_pixels.x, writer->room_pixels.y);
    bal_tmx_put(writer, "   <properties>");
    g_autofree char *background = describe_background(project, &room->background);
    bal_tmx_put_text(writer, 4, BAL_TMX_BACKGROUND, background);
    bal_tmx_put_number(writer, 4, BAL_TMX_TILESET, bal_list_index(project->tilesets, room->tileset));
    if (room->value.id == project->start_room)
        bal_tmx_put_flag(writer, 4, BAL_TMX_START);
    int twin = 0;
    while (bal_project_get_room(project, twin)->layout != room->layout)
        twin++;
    if (twin < number)
        bal_tmx_put_number(writer, 4, BAL_TMX_LAYOUT, twin);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (room->exits[direction] != BAL_EXIT_FOLLOWS_GRID)
            bal_tmx_put_number(writer, 4, exit_names[direction], bal_world_exit(writer->world, number, direction));
    bal_tmx_put_room_details(writer, room);
    bal_tmx_put(writer, "   </properties>");
    bal_tmx_put(writer, "  </object>");
}

static void note_unseen(const BalProject *project, const BalProject *original, GPtrArray *notes)
{
    gboolean has_scenery = project->techniques.casts_shadows;
    bal_for_each (BalRoom, room, project->rooms)
        has_scenery |= room->overrides || bal_list_length(room->graphics) > 0;
    if (has_scenery)
        bal_add_note(notes, _("Tiled shows large graphics as fixed pictures, and shadows and cells’ own properties are "
                              "left out of what it shows. Importing world.tmx brings them all back."));
    if (!bal_value_equal(project->object_types, original->object_types))
        bal_add_note(notes,
                     _("Object types and fields that Tiled could not tell apart by name were given numbered names."));
}

static gboolean write_tmx(const BalProject *original, BalFiles *files, GPtrArray *notes, GError **error)
{
    g_autoptr(BalProject) project = bal_tmx_name_types(original);
    const BalPlayArea *area = &project->area;
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    if ((gint64)bounds.width * bounds.height * area->width * area->height > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the rooms are spread over %dx%d places, so world.tmx would pass the limit of %d cells"),
                        bounds.width, bounds.height, BAL_MAX_MAP_CELLS);

    if (!bal_check_cells(project, error))
        return FALSE;
    note_unseen(project, original, notes);

    g_autoptr(GHashTable) background_files = bal_names_by_bytes_new();
    const BalTmxWriter writer = {
        project,
        files,
        world,
        bounds,
        {area->width * area->tile_size, area->height * area->tile_size},
        g_string_new(NULL),
        background_files,
    };
    int count = bal_project_count_rooms(project);
    bal_tmx_put(&writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    bal_tmx_put(&writer,
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
                "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%d\" nextobjectid=\"%d\">",
                bounds.width * area->width, bounds.height * area->height, area->tile_size, area->tile_size,
                FIRST_IMAGE_ID + 2 * (count + 1), count + 1 + bal_tmx_count_objects(project));
    put_map_properties(&writer);
    for (int index = 0; index < bal_list_length(project->tilesets); index++)
        put_tileset(&writer, index);
    put_backgrounds(&writer);
    put_cells(&writer);
    put_graphics(&writer, FIRST_IMAGE_ID + count + 1);

    /* Hidden, so that Tiled draws no outlines over the picture. */
    bal_tmx_put(&writer, " <objectgroup id=\"%d\" name=\"Rooms\" visible=\"0\">", ROOMS_ID);
    for (int number = 0; number < count; number++)
        put_room(&writer, number);
    bal_tmx_put(&writer, " </objectgroup>");
    if (has_cast(project)) {
        bal_tmx_put(&writer, " <objectgroup id=\"%d\" name=\"Objects\" visible=\"0\">", FIRST_IMAGE_ID + count);
        bal_tmx_put_objects(&writer, count + 1);
        bal_tmx_put(&writer, " </objectgroup>");
    }
    bal_tmx_put(&writer, "</map>");
    bal_files_add(files, g_strdup("world.tmx"), writer.text);
    return TRUE;
}

const BalFormat bal_tmx_format = {
    .info = {.name = "tmx", .title = N_("Tiled map")},
    .write = write_tmx,
    .omits = {BAL_OMITS_LINKS | BAL_OMITS_SETTINGS | BAL_OMITS_SCREENS_AND_TEXT, 0},
};
