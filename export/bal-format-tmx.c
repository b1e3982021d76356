/* The world grid as one Tiled map, with a PNG for each tileset and for each background. */
#include "bal-error.h"
#include "bal-format.h"
#include "bal-png.h"
#include "bal-render.h"
#include "bal-tmx-names.h"
#include "bal-world.h"

#include <glib/gi18n.h>

enum { SHEET_COLUMNS = 16, TILE_LAYER_ID = 2 };

typedef struct {
    const BalProject *project;
    BalFiles *files;
    const BalWorld *world;
    BalRect bounds; /* of places */
    BalPoint room_pixels;
    GString *text;
    GHashTable *background_files; /* their names, by the bytes of the BalBackground */
} Writer;

/* The user's text stays text: XML has no way to write most control characters, and turns line ends into spaces. */
static G_GNUC_PRINTF(2, 3) void put(const Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    for (const char *at = line; *at; at++)
        if (g_str_has_prefix(at, "&#x") && strtol(at + strlen("&#x"), NULL, 16) < ' ')
            at = strchr(at, ';');
        else if (*at == '\n' || *at == '\r' || *at == '\t')
            g_string_append_printf(writer->text, "&#%d;", *at);
        else
            g_string_append_c(writer->text, *at);
    g_string_append_c(writer->text, '\n');
}

static void put_text(const Writer *writer, int indent, const char *name, const char *value)
{
    put(writer, "%*s<property name=\"%s\" value=\"%s\"/>", indent, "", name, value);
}

static void put_number(const Writer *writer, int indent, const char *name, int value)
{
    put(writer, "%*s<property name=\"%s\" type=\"int\" value=\"%d\"/>", indent, "", name, value);
}

static void put_flag(const Writer *writer, int indent, const char *name)
{
    put(writer, "%*s<property name=\"%s\" type=\"bool\" value=\"true\"/>", indent, "", name);
}

static char *encode_picture(const BalPicture *picture)
{
    return g_base64_encode(picture->bytes, bal_picture_pixel_bytes(picture) + bal_picture_colour_bytes(picture));
}

static void add_png(const Writer *writer, const char *name, const BalImage *image)
{
    g_autoptr(GBytes) png = bal_png_encode(image);
    bal_files_add(writer->files, g_strdup(name),
                  g_string_new_len(g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png)));
}

static void put_map_properties(const Writer *writer)
{
    const BalProject *project = writer->project;
    put(writer, " <properties>");
    put_flag(writer, 2, BAL_TMX_OWN);
    put_number(writer, 2, BAL_TMX_ROOM_WIDTH, project->area.width);
    put_number(writer, 2, BAL_TMX_ROOM_HEIGHT, project->area.height);
    put_number(writer, 2, BAL_TMX_ROOM_COLUMN, project->area.column);
    put_number(writer, 2, BAL_TMX_ROOM_ROW, project->area.row);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *name = g_strdup_printf(BAL_TMX_BIT, bit);
        put_text(writer, 2, name, project->property_names[bit]);
    }
    for (int index = 0; index < bal_list_length(project->backdrops); index++) {
        const BalBackdrop *backdrop = bal_list_get(project->backdrops, index);
        g_autofree char *name = g_strdup_printf(BAL_TMX_BACKDROP, index);
        g_autofree char *bytes = encode_picture(backdrop->picture);
        g_autofree char *value =
            g_strdup_printf("%d %d %s %s", backdrop->picture->columns, backdrop->picture->rows, bytes, backdrop->name);
        put_text(writer, 2, name, value);
    }
    put(writer, " </properties>");
}

/* A bit goes by its number where its name is missing or stands for something else. */
static char *name_bit(const BalProject *project, int bit)
{
    const char *name = project->property_names[bit];
    gboolean is_clear = *name && !g_str_equal(name, BAL_TMX_NAME) && !g_str_equal(name, BAL_TMX_BYTES);
    for (int other = 0; other < bit; other++)
        is_clear &= g_ascii_strcasecmp(name, project->property_names[other]) != 0;
    return is_clear ? g_strdup(name) : g_strdup_printf("bit %d", bit);
}

static void put_tile(const Writer *writer, const BalTile *tile, int number)
{
    put(writer, "  <tile id=\"%d\">", number);
    put(writer, "   <properties>");
    if (*tile->name)
        put_text(writer, 4, BAL_TMX_NAME, tile->name);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (tile->properties >> bit & 1) {
            g_autofree char *name = name_bit(writer->project, bit);
            put_flag(writer, 4, name);
        }
    g_autofree char *bytes = encode_picture(tile->picture);
    put_text(writer, 4, BAL_TMX_BYTES, bytes);
    put(writer, "   </properties>");
    put(writer, "  </tile>");
}

static int get_first_gid(int tileset)
{
    return 1 + tileset * BAL_MAX_TILES;
}

static void put_tileset(const Writer *writer, int index)
{
    const BalTileset *tileset = bal_list_get(writer->project->tilesets, index);
    int size = writer->project->area.tile_size;
    int count = bal_list_length(tileset->tiles);
    int columns = MIN(count, SHEET_COLUMNS);
    int rows = (count + columns - 1) / columns;
    g_autoptr(BalImage) sheet = bal_image_new(columns * size, rows * size);
    for (int number = 0; number < count; number++) {
        g_autoptr(BalImage) tile =
            bal_picture_to_image(bal_tileset_get_tile(tileset, number)->picture, BAL_LOOK_NORMAL);
        for (int y = 0; y < size; y++)
            memcpy(sheet->pixels + (number / columns * size + y) * sheet->width + number % columns * size,
                   tile->pixels + y * size, sizeof *tile->pixels * size);
    }
    g_autofree char *file = index == 0 ? g_strdup("tiles.png") : g_strdup_printf("tiles_%d.png", index);
    add_png(writer, file, sheet);

    put(writer,
        " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">",
        get_first_gid(index), tileset->name, size, size, columns * rows, columns);
    put(writer, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>", file, sheet->width, sheet->height);
    for (int number = 0; number < count; number++)
        put_tile(writer, bal_tileset_get_tile(tileset, number), number);
    put(writer, " </tileset>");
}

static BalPoint locate(const Writer *writer, const BalRoom *room)
{
    return (BalPoint){(room->place.x - writer->bounds.x) * writer->room_pixels.x,
                      (room->place.y - writer->bounds.y) * writer->room_pixels.y};
}

static const char *get_background_file(const Writer *writer, const BalBackground *background)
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

/* Images, so that the map's first tile layer is the rooms' cells. */
static void put_backgrounds(const Writer *writer)
{
    put(writer, " <group id=\"1\" name=\"Backgrounds\" locked=\"1\">");
    put(writer, "  <properties>");
    put_flag(writer, 3, BAL_TMX_OWN);
    put(writer, "  </properties>");
    for (int number = 0; number < bal_project_count_rooms(writer->project); number++) {
        const BalRoom *room = bal_project_get_room(writer->project, number);
        BalPoint at = locate(writer, room);
        put(writer, "  <imagelayer id=\"%d\" name=\"%d\" offsetx=\"%d\" offsety=\"%d\">", TILE_LAYER_ID + 2 + number,
            number, at.x, at.y);
        put(writer, "   <image source=\"%s\" width=\"%d\" height=\"%d\"/>",
            get_background_file(writer, &room->background), writer->room_pixels.x, writer->room_pixels.y);
        put(writer, "  </imagelayer>");
    }
    put(writer, " </group>");
}

static void put_cells(const Writer *writer)
{
    const BalProject *project = writer->project;
    const BalPlayArea *area = &project->area;
    BalRect bounds = writer->bounds;
    put(writer, " <layer id=\"%d\" name=\"Map\" width=\"%d\" height=\"%d\">", TILE_LAYER_ID, bounds.width * area->width,
        bounds.height * area->height);
    put(writer, "  <data encoding=\"csv\">");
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
    put(writer, "</data>");
    put(writer, " </layer>");
}

static char *describe_background(const BalProject *project, const BalBackground *background)
{
    for (int index = 0; background->kind == BAL_BACKGROUND_TILE && index < bal_list_length(project->tilesets);
         index++) {
        int number =
            bal_list_index(((const BalTileset *)bal_list_get(project->tilesets, index))->tiles, background->source);
        if (number >= 0)
            return g_strdup_printf("tile %d %d", index, number);
    }
    if (background->kind == BAL_BACKGROUND_PICTURE)
        return g_strdup_printf("picture %d", bal_list_index(project->backdrops, background->source));
    return background->kind == BAL_BACKGROUND_PLAIN ? g_strdup_printf("plain %d %d", background->ink, background->paper)
                                                    : g_strdup("none");
}

static void put_room(const Writer *writer, int number)
{
    static const char *const exit_names[BAL_DIRECTION_COUNT] = BAL_TMX_EXITS;
    const BalProject *project = writer->project;
    const BalRoom *room = bal_project_get_room(project, number);
    BalPoint at = locate(writer, room);
    put(writer, "  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", number + 1,
        room->title, BAL_TMX_ROOM, at.x, at.y, writer->room_pixels.x, writer->room_pixels.y);
    put(writer, "   <properties>");
    g_autofree char *background = describe_background(project, &room->background);
    put_text(writer, 4, BAL_TMX_BACKGROUND, background);
    put_number(writer, 4, BAL_TMX_TILESET, bal_list_index(project->tilesets, room->tileset));
    if (room->value.id == project->start_room)
        put_flag(writer, 4, BAL_TMX_START);
    int twin = 0;
    while (bal_project_get_room(project, twin)->layout != room->layout)
        twin++;
    if (twin < number)
        put_number(writer, 4, BAL_TMX_LAYOUT, twin);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (room->exits[direction] != BAL_EXIT_FOLLOWS_GRID)
            put_number(writer, 4, exit_names[direction], bal_world_exit(writer->world, number, direction));
    put(writer, "   </properties>");
    put(writer, "  </object>");
}

static gboolean write_tmx(const BalProject *project, BalFiles *files, GStrvBuilder *notes, GError **error)
{
    const BalPlayArea *area = &project->area;
    g_autoptr(BalWorld) world = bal_world_new(project);
    BalRect bounds = bal_world_get_bounds(world);
    if ((gint64)bounds.width * bounds.height * area->width * area->height > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the rooms are spread over %dx%d places, so world.tmx would pass the limit of %d cells"),
                        bounds.width, bounds.height, BAL_MAX_MAP_CELLS);

    g_autoptr(GHashTable) background_files =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    const Writer writer = {
        project,
        files,
        world,
        bounds,
        {area->width * area->tile_size, area->height * area->tile_size},
        g_string_new(NULL),
        background_files,
    };
    int count = bal_project_count_rooms(project);
    put(&writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    put(&writer,
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
        "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%d\" nextobjectid=\"%d\">",
        bounds.width * area->width, bounds.height * area->height, area->tile_size, area->tile_size,
        TILE_LAYER_ID + 2 + count, count + 1);
    put_map_properties(&writer);
    for (int index = 0; index < bal_list_length(project->tilesets); index++)
        put_tileset(&writer, index);
    put_backgrounds(&writer);
    put_cells(&writer);

    /* Hidden, so that Tiled draws no outlines over the picture. */
    put(&writer, " <objectgroup id=\"%d\" name=\"Rooms\" visible=\"0\">", TILE_LAYER_ID + 1);
    for (int number = 0; number < count; number++)
        put_room(&writer, number);
    put(&writer, " </objectgroup>");
    put(&writer, "</map>");
    bal_files_add(files, g_strdup("world.tmx"), writer.text);
    return TRUE;
}

const BalFormat bal_tmx_format = {.info = {"tmx", N_("Tiled map")}, .write = write_tmx};
