#include "bal-agd-game.h"

#include "bal-cast-edits.h"
#include "bal-import-font.h"
#include "bal-placeholder.h"
#include "bal-world.h"

#include <glib/gi18n.h>

enum { FIRST_NAMED_TYPE = 6, FIRST_CODE = ' ', ASCII_CODES = 128 };

static void thing_clear(gpointer data)
{
    Thing *thing = data;
    g_byte_array_unref(thing->bytes);
    g_clear_pointer(&thing->positions, g_array_unref);
}

static GArray *things_new(void)
{
    GArray *things = g_array_new(FALSE, FALSE, sizeof(Thing));
    g_array_set_clear_func(things, thing_clear);
    return things;
}

static int get_origin(const Game *game, BalId id)
{
    return bal_master_find_origin(game->project->master, id);
}

static Thing *add_thing(const Game *game, GArray *things, BalId id)
{
    Thing thing = {.id = id, .origin = get_origin(game, id), .bytes = g_byte_array_new()};
    g_array_append_val(things, thing);
    return bal_thing_at(things, things->len - 1);
}

static void add_byte(Thing *thing, int byte)
{
    g_byte_array_append(thing->bytes, &(guint8){(guint8)byte}, 1);
}

gboolean bal_agd_suits(const BalProject *project)
{
    const char *video = project->machine->video;
    return project->area.tile_size == BAL_CHAR_SIZE && (g_str_equal(video, "zx") || g_str_equal(video, "msx-screen2"));
}

/* The last three types have no bit of their own, and take the one that bears their name. */
int bal_agd_find_block_type(const BalProject *project, guint8 properties)
{
    enum { SOLID = 1 << BAL_PROPERTY_SOLID, CRUMBLES = 1 << BAL_PROPERTY_CRUMBLES, FODDER = 4 };
    static const guint8 usual[FIRST_NAMED_TYPE] = {
        0, 1 << BAL_PROPERTY_PLATFORM, SOLID, 1 << BAL_PROPERTY_LADDER, SOLID | CRUMBLES, 1 << BAL_PROPERTY_DEADLY};
    for (int type = BLOCK_TYPE_COUNT - 1; type >= FIRST_NAMED_TYPE && properties; type--) {
        int bit = bal_project_find_property(project, bal_agd_block_types[type][1]);
        if (bit != BAL_NO_PROPERTY && properties >> bit & 1)
            return properties == 1 << bit ? type : NO_TYPE;
    }
    for (int type = 0; type < FIRST_NAMED_TYPE; type++)
        if (properties == usual[type])
            return type;
    return properties == CRUMBLES ? FODDER : NO_TYPE;
}

/* A name as the import gives it counts before an origin, so that renaming a type changes it. */
int bal_agd_find_sprite_type(const BalProject *project, const BalObjectType *type)
{
    int origin = bal_master_find_origin(project->master, type->value.id);
    if (origin >= FIRST_ITEM)
        return ITEM_TYPE;
    int digit = *type->name ? g_ascii_digit_value(type->name[strlen(type->name) - 1]) : -1;
    g_autofree char *english = g_strdup_printf("Sprite type %d", digit);
    g_autofree char *translated = g_strdup_printf(_("Sprite type %d"), digit);
    if (digit >= 0 && (g_ascii_strcasecmp(type->name, english) == 0 || g_str_equal(type->name, translated)))
        return digit;
    if (origin != BAL_NO_ORIGIN)
        return origin & G_MAXUINT8;
    if (g_str_equal(type->name, "Restart") || g_str_equal(type->name, _("Restart")))
        return PLAYER;
    return type->role == BAL_ROLE_PRIZE || type->role == BAL_ROLE_KEY || g_str_has_prefix(type->name, "Object ")
               ? ITEM_TYPE
               : NO_TYPE;
}

int bal_agd_get_empty_block(const BalProject *project)
{
    const char *text = bal_entries_get(project->master->options, "empty_id");
    guint64 block = 0;
    return bal_entries_get(project->master->options, "has_empty_id") &&
                   g_ascii_string_to_unsigned(text ? text : "0", 10, 0, G_MAXUINT8, &block, NULL)
               ? (int)block
               : -1;
}

/* Placeholders at the end stand for blocks that the file never had. */
static void add_blocks(Game *game)
{
    const BalList *tiles = bal_list_at(BalTileset, game->project->tilesets, 0)->tiles;
    int count = bal_list_length(tiles);
    for (; count > 0; count--) {
        const BalTile *tile = bal_list_at(BalTile, tiles, count - 1);
        if (tile->properties || get_origin(game, tile->value.id) != BAL_NO_ORIGIN ||
            !bal_is_placeholder(tile->picture, count - 1))
            break;
    }
    for (int number = 0; number < count; number++) {
        const BalTile *tile = bal_list_at(BalTile, tiles, number);
        Thing *block = add_thing(game, game->blocks, tile->value.id);
        block->type = MAX(bal_agd_find_block_type(game->project, tile->properties), 0);
        g_byte_array_append(block->bytes, tile->picture->bytes, bal_picture_all_bytes(tile->picture));
    }
}

/* An MSX's frame has a colour in each pixel. */
static void add_lines(Thing *thing, const BalPicture *picture, int column, int top, int count)
{
    for (int y = top; y < top + count; y++) {
        int byte = 0;
        gboolean is_inside = column < picture->columns && y < picture->rows * BAL_CHAR_SIZE;
        if (is_inside && picture->machine->bits_per_pixel == 1)
            byte = picture->bytes[y * picture->columns + column];
        else if (is_inside)
            for (int x = column * BAL_CHAR_SIZE; x < (column + 1) * BAL_CHAR_SIZE; x++)
                byte = byte << 1 | (bal_picture_get_pixel(picture, x, y) != 0);
        add_byte(thing, byte);
    }
}

guint bal_agd_find_inks(const BalPicture *frame)
{
    guint inks = 0;
    for (int y = 0; y < frame->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < frame->columns * BAL_CHAR_SIZE; x++)
            inks |= 1U << bal_picture_get_pixel(frame, x, y);
    return inks & ~1U;
}

static void add_pixels(const Game *game, Thing *thing, const BalPicture *picture, int height)
{
    int run = game->is_msx ? height : 1;
    for (int top = 0; top < height; top += run) {
        add_lines(thing, picture, 0, top, run);
        add_lines(thing, picture, 1, top, run);
    }
}

/* A sprite that is only an object's picture is no DEFINESPRITE, unless it was one. */
static void add_sprites(Game *game)
{
    const BalProject *project = game->project;
    g_autoptr(GHashTable) pictures = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    bal_for_each (BalObjectType, type, project->object_types)
        if (bal_numbers_get(game->numbers, type->value.id) == ITEM_TYPE)
            g_hash_table_add(pictures, GUINT_TO_POINTER(type->sprite));
    g_hash_table_add(shown, GUINT_TO_POINTER(project->play.hero));
    bal_for_each (BalRoom, room, project->rooms)
        bal_for_each (BalObject, object, room->objects) {
            const BalSprite *sprite = bal_project_get_object_sprite(project, object);
            if (sprite && bal_numbers_get(game->numbers, object->type) >= 0)
                g_hash_table_add(shown, GUINT_TO_POINTER(sprite->value.id));
        }

    bal_for_each (BalSprite, sprite, project->sprites) {
        BalId id = sprite->value.id;
        int origin = get_origin(game, id);
        gboolean is_picture =
            origin == BAL_NO_ORIGIN ? g_hash_table_contains(pictures, GUINT_TO_POINTER(id)) : origin >= FIRST_ITEM;
        if (is_picture && !g_hash_table_contains(shown, GUINT_TO_POINTER(id)))
            continue;
        bal_numbers_set(game->numbers, id, (int)game->sprites->len);
        Thing *thing = add_thing(game, game->sprites, id);
        add_byte(thing, bal_list_length(sprite->frames));
        bal_for_each (BalFrame, frame, sprite->frames)
            add_pixels(game, thing, frame->picture, frame->picture->rows * BAL_CHAR_SIZE);
    }
}

static void add_place(const Game *game, Thing *thing, BalPoint at)
{
    add_byte(thing, at.y + game->project->area.row * BAL_CHAR_SIZE);
    add_byte(thing, at.x + game->project->area.column * BAL_CHAR_SIZE);
}

static void fill_position(const Game *game, Thing *position, int type, int colour, BalPoint at)
{
    add_byte(position, type);
    add_byte(position, MAX(bal_numbers_get(game->numbers, position->sprite), 0));
    if (game->is_msx)
        add_byte(position, colour);
    add_place(game, position, at);
}

static void add_positions(const Game *game, GArray *positions, const BalRoom *room)
{
    bal_for_each (BalObject, object, room->objects) {
        int type = bal_numbers_get(game->numbers, object->type);
        if (type < 0)
            continue;
        const BalList *fields = bal_project_get_object_type(game->project, object)->fields;
        const BalField *colour = bal_list_get(fields, bal_fields_find(fields, "colour"));
        const BalSprite *sprite = bal_project_get_object_sprite(game->project, object);
        Thing *position = add_thing(game, positions, object->value.id);
        position->sprite = sprite ? sprite->value.id : BAL_NO_ID;
        fill_position(game, position, type, colour ? bal_object_get_value(object, colour) : WHITE, object->at);
    }
}

GArray *bal_agd_list_positions(const Game *game, const BalRoom *room)
{
    GArray *positions = things_new();
    add_positions(game, positions, room);
    return positions;
}

/* Screens are numbered as their first rooms follow one another. */
static void add_screens(Game *game)
{
    const BalProject *project = game->project;
    BalId start = bal_project_find_room(project, project->start_room)->layout;
    int empty = MAX(bal_agd_get_empty_block(project), 0);
    bal_for_each (BalRoom, room, project->rooms) {
        if (bal_numbers_get(game->numbers, room->layout) != BAL_NO_ORIGIN)
            continue;
        bal_numbers_set(game->numbers, room->layout, (int)game->screens->len);
        const BalLayout *layout = bal_project_get_layout(project, room);
        Thing *screen = add_thing(game, game->screens, room->layout);
        g_byte_array_set_size(screen->bytes, layout->width * layout->height);
        for (guint i = 0; i < screen->bytes->len; i++)
            screen->bytes->data[i] = (guint8)(layout->cells[i] == BAL_CELL_EMPTY ? empty : layout->cells[i]);
        screen->room = room;
        screen->positions = things_new();
        if (room->layout == start && project->play.hero) {
            Thing *hero = add_thing(game, screen->positions, BAL_NO_ID);
            hero->sprite = project->play.hero;
            fill_position(game, hero, PLAYER, WHITE, project->play.start);
        }
        add_positions(game, screen->positions, room);
    }
    game->start_screen = bal_numbers_get(game->numbers, start);
}

static void add_item_place(const Game *game, Thing *item)
{
    bal_for_each (BalRoom, room, game->project->rooms)
        bal_for_each (BalObject, object, room->objects)
            if (object->type == item->id) {
                item->room = room;
                add_byte(item, bal_numbers_get(game->numbers, room->layout));
                add_place(game, item, object->at);
                return;
            }
    g_byte_array_append(item->bytes, (const guint8[]){NOWHERE, 0, 0}, ITEM_PIXELS);
}

static void add_item(Game *game, const BalObjectType *type)
{
    const BalSprite *sprite = bal_list_find(game->project->sprites, type->sprite);
    g_autoptr(BalPicture) blank = sprite ? NULL : bal_picture_new(game->project->machine, 1, 1);
    const BalPicture *picture = sprite ? bal_list_at(BalFrame, sprite->frames, 0)->picture : blank;
    int colours = game->is_msx ? MAX(g_bit_nth_msf(bal_agd_find_inks(picture), -1), 0) << 4
                               : picture->bytes[bal_picture_pixel_bytes(picture)];
    Thing *item = add_thing(game, game->items, type->value.id);
    item->origin = item->origin == BAL_NO_ORIGIN ? BAL_NO_ORIGIN : item->origin - FIRST_ITEM;
    item->sprite = type->sprite;
    if (!game->is_msx)
        add_byte(item, colours);
    add_item_place(game, item);
    if (!game->is_msx) {
        add_pixels(game, item, picture, SPRITE_SIDE);
        return;
    }
    for (int cell = 0; cell < ITEM_PIXEL_BYTES / BAL_CHAR_SIZE; cell++)
        add_lines(item, picture, cell % 2, cell / 2 * BAL_CHAR_SIZE, BAL_CHAR_SIZE);
    for (int line = 0; line < ITEM_PIXEL_BYTES; line++)
        add_byte(item, colours);
}

/* A screen that was not on the map stays off it until its room is moved, or has a neighbour. */
static gboolean is_on_map(const Game *game, const BalWorld *world, int number)
{
    const BalRoom *room = bal_project_get_room(game->project, number);
    int origin = get_origin(game, room->value.id);
    gboolean is_placed =
        origin == BAL_NO_ORIGIN || origin % 2 || !bal_point_equal(room->place, bal_agd_get_room_place(origin));
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        is_placed |= bal_world_neighbour(world, number, direction) != BAL_NO_ROOM;
    return is_placed;
}

static int compare_placings(gconstpointer one, gconstpointer other)
{
    BalPoint first = ((const Placing *)one)->room->place;
    BalPoint second = ((const Placing *)other)->room->place;
    return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static void add_map(Game *game)
{
    g_autoptr(BalWorld) world = bal_world_new(game->project);
    BalPoint least = {G_MAXINT, G_MAXINT};
    BalPoint most = {G_MININT, G_MININT};
    for (int number = 0; number < bal_project_count_rooms(game->project); number++) {
        if (!is_on_map(game, world, number))
            continue;
        const BalRoom *room = bal_project_get_room(game->project, number);
        Placing placing = {room, bal_numbers_get(game->numbers, room->layout)};
        g_array_append_val(game->map, placing);
        least = (BalPoint){MIN(least.x, room->place.x), MIN(least.y, room->place.y)};
        most = (BalPoint){MAX(most.x, room->place.x), MAX(most.y, room->place.y)};
    }
    g_array_sort(game->map, compare_placings);
    if (game->map->len > 0)
        game->bounds = (BalRect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static void add_font(Game *game, const BalFont *font)
{
    Thing *thing = add_thing(game, game->fonts, font->value.id);
    for (int code = FIRST_CODE; code < ASCII_CODES; code++) {
        const BalGlyph *glyph = bal_font_find_glyph(font, bal_import_decode_character(code));
        glyph = glyph ? glyph : bal_font_find_glyph(font, code);
        g_byte_array_append(thing->bytes, glyph ? glyph->lines : (const guint8[BAL_CHAR_SIZE]){0}, BAL_CHAR_SIZE);
    }
}

/* AGD has no empty message. */
static void add_message(Game *game, const BalMessage *message)
{
    Thing *thing = add_thing(game, game->messages, message->value.id);
    g_autofree gunichar *characters = bal_words_spell(*message->words ? message->words : " ");
    for (const gunichar *at = characters; *at; at++) {
        gunichar character = *at;
        for (const char *code = "^`\x7f"; *code; code++)
            character = bal_import_decode_character(*code) == *at ? (gunichar)*code : character;
        char bytes[6];
        g_byte_array_append(thing->bytes, (const guint8 *)bytes, g_unichar_to_utf8(character, bytes));
    }
}

void bal_agd_game_make(Game *game, const BalProject *project)
{
    const BalPlayArea *area = &project->area;
    *game = (Game){
        .project = project,
        .is_msx = !g_str_equal(project->machine->video, "zx"),
        .window = {(guint8)area->row, (guint8)area->column, (guint8)area->height, (guint8)area->width},
        .blocks = things_new(),
        .sprites = things_new(),
        .screens = things_new(),
        .items = things_new(),
        .fonts = things_new(),
        .messages = things_new(),
        .map = g_array_new(FALSE, FALSE, sizeof(Placing)),
        .numbers = g_hash_table_new(NULL, NULL),
    };
    if (!bal_agd_suits(project))
        return;
    bal_for_each (BalObjectType, type, project->object_types)
        bal_numbers_set(game->numbers, type->value.id, bal_agd_find_sprite_type(project, type));
    add_blocks(game);
    add_sprites(game);
    add_screens(game);
    add_map(game);
    bal_for_each (BalObjectType, type, project->object_types)
        if (bal_numbers_get(game->numbers, type->value.id) == ITEM_TYPE)
            add_item(game, type);
    if (bal_list_length(project->fonts) > 0)
        add_font(game, bal_list_at(BalFont, project->fonts, 0));
    bal_for_each (BalMessage, message, project->texts)
        add_message(game, message);
}

void bal_agd_game_clear(Game *game)
{
    g_array_unref(game->blocks);
    g_array_unref(game->sprites);
    g_array_unref(game->screens);
    g_array_unref(game->items);
    g_array_unref(game->fonts);
    g_array_unref(game->messages);
    g_array_unref(game->map);
    g_hash_table_unref(game->numbers);
}
