/* Arcade Game Designer and MPAGD, for the Spectrum and the MSX. */
#include "bal-agd-rules.h"
#include "bal-agd-writer.h"

#include <glib/gi18n.h>

static void describe_things(BalParts *parts, int kind, const GArray *things, guint most_bytes)
{
    for (guint i = 0; i < things->len; i++) {
        const Thing *thing = bal_thing_at(things, i);
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        g_byte_array_append(bytes, &(guint8){(guint8)thing->type}, 1);
        g_byte_array_append(bytes, thing->bytes->data, MIN(thing->bytes->len, most_bytes));
        bal_parts_add(parts, kind, bytes->data, bytes->len);
    }
}

/* An import keeps no image for a restart, and no colour for the hero. */
static void describe_positions(BalParts *parts, const GArray *positions)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (guint i = 0; i < positions->len; i++) {
        const Thing *position = bal_thing_at(positions, i);
        guint start = bytes->len;
        g_byte_array_append(bytes, position->bytes->data, position->bytes->len);
        if (position->id && bytes->data[start + POSITION_TYPE] == PLAYER)
            bytes->data[start + POSITION_IMAGE] = 0;
    }
    bal_parts_add(parts, POSITIONS, bytes->data, bytes->len);
}

static void describe(const BalProject *project, BalParts *parts)
{
    g_auto(Game) game = {0};
    bal_agd_game_make(&game, project);
    bal_parts_add(parts, WINDOW, game.window, sizeof game.window);
    describe_things(parts, BLOCKS, game.blocks, G_MAXUINT);
    describe_things(parts, SPRITES, game.sprites, G_MAXUINT);
    describe_things(parts, SCREENS, game.screens, G_MAXUINT);
    for (guint i = 0; i < game.screens->len; i++)
        describe_positions(parts, bal_thing_at(game.screens, i)->positions);
    /* Nor the colours of an MSX's objects. */
    describe_things(parts, ITEMS, game.items, game.is_msx ? ITEM_PIXELS + ITEM_PIXEL_BYTES : G_MAXUINT);
    describe_things(parts, FONT, game.fonts, G_MAXUINT);
    describe_things(parts, MESSAGES, game.messages, G_MAXUINT);

    g_autoptr(GString) map = g_string_new(NULL);
    g_string_printf(map, "%d", game.start_screen);
    for (guint i = 0; i < game.map->len; i++) {
        const Placing *placing = &g_array_index(game.map, Placing, i);
        g_string_append_printf(map, " %d,%d:%d", placing->room->place.x - game.bounds.x,
                               placing->room->place.y - game.bounds.y, placing->screen);
    }
    bal_parts_add(parts, MAP, map->str, map->len);
}

static void number(const BalProject *project, GHashTable *numbers)
{
    g_auto(Game) game = {0};
    bal_agd_game_make(&game, project);
    const GArray *lists[] = {game.blocks, game.sprites, game.items, game.messages};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->len; i++)
            bal_numbers_set(numbers, bal_thing_at(lists[list], i)->id, (int)i);
    bal_for_each (BalRoom, room, project->rooms)
        bal_numbers_set(numbers, room->value.id, bal_numbers_get(game.numbers, room->layout));
}

static int count_bytes(const GArray *things)
{
    int count = 0;
    for (guint i = 0; i < things->len; i++)
        count += (int)bal_thing_at(things, i)->bytes->len;
    return count;
}

/* A run of more than three blocks is a mark, the block and a count. Block 255 is the mark, so it is always a run. */
static int weigh_screen(const GByteArray *cells)
{
    enum { RUN_BYTES = 3, LONGEST_RUN = 256, MARK = 255 };
    int bytes = 0;
    for (guint start = 0, end = 0; start < cells->len; start = end) {
        while (end < cells->len && end - start < LONGEST_RUN && cells->data[end] == cells->data[start])
            end++;
        bytes += cells->data[start] == MARK ? RUN_BYTES : MIN((int)(end - start), RUN_BYTES);
    }
    return bytes;
}

static void add_cost(GArray *costs, const char *key, const char *title, int bytes)
{
    g_array_append_vals(costs, &(BalEngineCost){key, title, bytes}, 1);
}

/* Each screen and each sprite has a word in a table. A Spectrum keeps four shifts of each frame, and an object has its
 * place twice, to begin again from. The MSX's compiler packs screens with Pletter, which is not reckoned here. */
static void weigh(const BalProject *project, GArray *costs)
{
    enum { WORD = 2, SHIFTS = 4 };
    g_auto(Game) game = {0};
    bal_agd_game_make(&game, project);
    int screens = 0;
    int positions = 0;
    for (guint i = 0; i < game.screens->len; i++) {
        const Thing *screen = bal_thing_at(game.screens, i);
        screens += WORD + (game.is_msx ? (int)screen->bytes->len : weigh_screen(screen->bytes));
        positions += count_bytes(screen->positions) + 1;
    }
    int sprites = (int)game.sprites->len;
    int frames = count_bytes(game.sprites) - sprites;
    add_cost(costs, "screens", game.is_msx ? _("Screens, before packing") : _("Screens"), screens);
    add_cost(costs, "blocks", _("Blocks"), count_bytes(game.blocks) + (int)game.blocks->len);
    add_cost(costs, "sprites", _("Sprites"), frames * (game.is_msx ? 1 : SHIFTS) + (sprites + 1) * WORD);
    add_cost(costs, "positions", _("Sprites’ positions"), positions);
    add_cost(costs, "objects", _("Objects"), count_bytes(game.items) + (int)game.items->len * ITEM_PIXELS);
    add_cost(costs, "map", _("Map, without its padding"), game.bounds.width * game.bounds.height);
    add_cost(costs, "text", _("Font and messages"), count_bytes(game.fonts) + count_bytes(game.messages));
}

const BalEngine bal_agd_engine = {
    .name = "agd",
    .title = "AGD",
    .parts = bal_agd_parts,
    .describe = describe,
    .write = bal_agd_write,
    .check = bal_agd_check,
    .number = number,
    .weigh = weigh,
};
