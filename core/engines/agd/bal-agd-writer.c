#include "bal-agd-writer.h"

#include "bal-agd-list.h"
#include "bal-agd-map.h"

#include <glib/gi18n.h>

enum { NUMBERS_A_LINE = 16 };

const BalPartKind bal_agd_parts[] = {
    [WINDOW] = {.key = "window", .title = N_("the window")},
    [BLOCKS] = {.key = "blocks", .title = N_("block %d")},
    [SPRITES] = {.key = "sprites", .title = N_("sprite %d")},
    [SCREENS] = {.key = "screens", .title = N_("screen %d")},
    [POSITIONS] = {.key = "positions", .title = N_("the sprites of screen %d")},
    [ITEMS] = {.key = "objects", .title = N_("object %d")},
    [MAP] = {.key = "map", .title = N_("the map")},
    [FONT] = {.key = "font", .title = N_("the font")},
    [MESSAGES] = {.key = "messages", .title = N_("message %d")},
    {0},
};

static void write_blocks(const Writer *writer)
{
    g_auto(List) list = bal_agd_list_things(writer->agd->blocks, writer->base->blocks, writer->game->blocks,
                                            (Statement){"DEFINEBLOCK", .row = NUMBERS_A_LINE});
    bal_agd_list_write(writer, &list, (Span){0}, 0);
}

static void write_sprites(Writer *writer)
{
    const BalProject *project = writer->game->project;
    bal_for_each (BalSprite, sprite, project->sprites)
        bal_numbers_set(writer->writing->origins, sprite->value.id, FIRST_ITEM);
    const GArray *bases = writer->base->sprites;
    const GByteArray *first = bases->len ? bal_thing_at(bases, 0)->bytes : NULL;
    int row = first ? (int)(first->len - 1) / first->data[0] : NUMBERS_A_LINE;
    g_auto(List) list = bal_agd_list_things(writer->agd->sprites, bases, writer->game->sprites,
                                            (Statement){"DEFINESPRITE", .head = 1, .row = row, .type = -1});
    if (!bal_writing_takes(writer->writing, &bal_agd_parts[SPRITES])) {
        memset(list.bases, 0, list.count * sizeof *list.bases);
        g_ptr_array_set_size(list.things, 0);
    }
    writer->sprite_numbers = bal_agd_list_renumber(&list);
    bal_agd_list_write(writer, &list, (Span){0}, 0);
}

static int get_sprite_origin(const Game *game, const Thing *position)
{
    return bal_master_find_origin(game->project->master, position->sprite);
}

static const Part *find_hero(const Writer *writer)
{
    for (guint i = 0; i < writer->agd->positions->len; i++) {
        const Part *part = &g_array_index(writer->agd->positions, Part, i);
        if (part->screen == writer->base->start_screen && part->bytes->len == MSX_POSITION_NUMBERS &&
            part->bytes->data[POSITION_TYPE] == PLAYER)
            return part;
    }
    return NULL;
}

/* An import shows no image for a restart, nor one that the file lacks; those follow the file's own numbers. */
static void mend_position(const Writer *writer, const Part *part, const Thing *base, const Thing *thing, guint8 *bytes)
{
    int image = part ? part->bytes->data[POSITION_IMAGE] : NO_SLOT;
    gboolean is_same =
        base && (base->sprite ? get_sprite_origin(writer->base, base) == get_sprite_origin(writer->game, thing)
                              : !thing->sprite);
    if (is_same && image < (int)writer->sprite_numbers->len)
        image = int_at(writer->sprite_numbers, image);
    BalId sprite = thing->sprite || bytes[POSITION_TYPE] != PLAYER ? thing->sprite : writer->game->project->play.hero;
    if (!is_same || image == NO_SLOT)
        image = bal_numbers_get(writer->writing->origins, sprite);
    bytes[POSITION_IMAGE] = (guint8)MAX(image, 0);
    const Part *hero = !thing->id && writer->game->is_msx ? find_hero(writer) : NULL;
    if (hero)
        bytes[POSITION_COLOUR] = hero->bytes->data[POSITION_COLOUR];
}

/* The positions that follow one of the file's screens. */
static const Part *find_positions(const Agd *agd, int screen, int *count)
{
    const Part *first = NULL;
    *count = 0;
    for (guint i = 0; screen != NO_SLOT && i < agd->positions->len; i++)
        if (g_array_index(agd->positions, Part, i).screen == screen && (*count)++ == 0)
            first = &g_array_index(agd->positions, Part, i);
    return first;
}

static int find_position_slot(const List *list, int screen, const Thing *position)
{
    if (position->id)
        return position->origin >= 0 && position->origin / POSITIONS_A_SCREEN == screen
                   ? position->origin % POSITIONS_A_SCREEN
                   : NO_SLOT;
    for (int slot = 0; slot < list->count; slot++)
        if (list->parts[slot].bytes->len == position->bytes->len && list->parts[slot].bytes->data[0] == PLAYER)
            return slot;
    return NO_SLOT;
}

/* `screen` is the file's, or NO_SLOT. The hero keeps its place among the others. */
static List list_positions(const Writer *writer, int screen, const Thing *base, const Thing *thing)
{
    int count = 0;
    const Part *parts = find_positions(writer->agd, screen, &count);
    List list = bal_agd_list_new(parts, count, (Statement){"SPRITEPOSITION", .row = NUMBERS_A_LINE, .type = -1});
    list.mend = mend_position;
    list.model = writer->agd->positions->len ? &g_array_index(writer->agd->positions, Part, 0) : NULL;
    int hero = NO_SLOT;
    for (guint i = 0; base && i < base->positions->len; i++) {
        const Thing *position = bal_thing_at(base->positions, i);
        int slot = find_position_slot(&list, screen, position);
        hero = position->id ? hero : slot;
        if (slot != NO_SLOT && slot < count)
            list.bases[slot] = position;
    }
    for (guint i = thing->positions->len; i > 0; i--) {
        const Thing *position = bal_thing_at(thing->positions, i - 1);
        int slot = position->id ? find_position_slot(&list, screen, position) : hero;
        guint index = 0;
        while (!position->id && index < list.things->len && int_at(list.slots, index) != NO_SLOT &&
               int_at(list.slots, index) < hero && ((const Thing *)list.things->pdata[index])->bytes->data[0] != PLAYER)
            index++;
        bal_agd_list_insert(&list, index, position, slot);
    }
    bal_agd_list_settle(&list);
    return list;
}

/* The screen with its positions. */
static Span get_screen_span(const Agd *agd, int screen)
{
    int count = 0;
    const Part *positions = find_positions(agd, screen, &count);
    Span span = g_array_index(agd->screens, Part, screen).whole;
    return (Span){span.start, positions ? positions[count - 1].whole.end : span.end};
}

/* The text of a screen that is new or has moved, with its positions. */
static char *spell_screen(const Writer *writer, const char *text, List *positions, int first_origin)
{
    GString *whole = g_string_new(text);
    for (int i = 0; i < (int)positions->things->len; i++) {
        int_at(positions->stays, i) = FALSE;
        g_autofree char *line = bal_agd_list_write_thing(writer, positions, i, NULL);
        g_string_append(whole, line);
        const Thing *position = positions->things->pdata[i];
        if (position->id)
            bal_numbers_set(writer->writing->origins, position->id, first_origin + i);
    }
    return g_string_free(whole, FALSE);
}

static void write_screens(Writer *writer)
{
    const Agd *agd = writer->agd;
    const BalPlayArea *area = &writer->game->project->area;
    Statement shape = {"DEFINESCREEN", .row = area->width, .type = -1,
                       .reflows = area->width != writer->base->project->area.width};
    g_auto(List) list = bal_agd_list_things(agd->screens, writer->base->screens, writer->game->screens, shape);
    writer->screen_numbers = bal_agd_list_renumber(&list);
    for (int i = 0, last = NO_SLOT; i < (int)list.things->len; i++) {
        const Thing *screen = list.things->pdata[i];
        int slot = int_at(list.slots, i);
        g_auto(List) positions = list_positions(writer, slot, slot == NO_SLOT ? NULL : list.bases[slot], screen);
        g_autofree char *text = bal_agd_list_write_thing(writer, &list, i, &list.parts[MAX(last, 0)]);
        bal_numbers_set(writer->writing->origins, screen->id, i);
        if (!text) {
            last = slot;
            bal_agd_list_write(writer, &positions, list.parts[slot].whole, i * POSITIONS_A_SCREEN);
            continue;
        }
        g_autofree char *whole = spell_screen(writer, text, &positions, i * POSITIONS_A_SCREEN);
        if (last == NO_SLOT)
            bal_script_insert_before(writer->script, list.parts->whole, whole);
        else
            bal_script_insert_after(writer->script, get_screen_span(agd, last), whole);
    }
    bal_agd_list_remove_others(writer, &list);
    for (guint i = 0; i < agd->positions->len; i++) {
        const Part *part = &g_array_index(agd->positions, Part, i);
        int screen = bal_agd_list_find_thing(&list, part->screen);
        if (part->screen >= 0 && (screen == NO_SLOT || !int_at(list.stays, screen)))
            bal_script_remove(writer->script, part->whole, screen != NO_SLOT);
    }
}

/* What the file's number for a screen comes to. One that named no screen must not come to name one. */
static int follow_screen(const Writer *writer, int screen)
{
    if (screen >= (int)writer->screen_numbers->len)
        return screen < (int)writer->game->screens->len ? NOWHERE : screen;
    return int_at(writer->screen_numbers, screen) == NO_SLOT ? NOWHERE : int_at(writer->screen_numbers, screen);
}

/* One that stands in no room is still carried, if it was, and keeps the place that it had. */
static void mend_item(const Writer *writer, const Part *part, const Thing *base, const Thing *thing, guint8 *bytes)
{
    int first = !writer->game->is_msx;
    if (thing->room) {
        memcpy(bytes + first, thing->bytes->data + first, ITEM_PIXELS);
    } else if (part) {
        memcpy(bytes + first, part->bytes->data + first, ITEM_PIXELS);
        bytes[first + ITEM_SCREEN] = (guint8)(base->room ? NOWHERE : follow_screen(writer, bytes[first + ITEM_SCREEN]));
    }
}

static void write_items(const Writer *writer)
{
    guint first = !writer->game->is_msx;
    if (bal_writing_takes(writer->writing, &bal_agd_parts[ITEMS])) {
        Statement shape = {"DEFINEOBJECT", .head = (int)first + ITEM_PIXELS, .row = NUMBERS_A_LINE, .type = -1};
        g_auto(List) list = bal_agd_list_things(writer->agd->items, writer->base->items, writer->game->items, shape);
        list.mend = mend_item;
        bal_agd_list_write(writer, &list, (Span){0}, FIRST_ITEM);
        return;
    }
    for (guint i = 0; i < writer->agd->items->len; i++) {
        const Part *part = &g_array_index(writer->agd->items, Part, i);
        int screen = part->bytes->len > first ? part->bytes->data[first] : CARRIED;
        if (follow_screen(writer, screen) != screen)
            bal_script_set_number(writer->script, g_array_index(part->spans, Span, first),
                                  follow_screen(writer, screen));
    }
}

/* The last font is the one that counts. */
static void write_font(const Writer *writer)
{
    const GArray *parts = writer->agd->fonts;
    const GArray *fonts = writer->game->fonts;
    Statement font = {"DEFINEFONT", .row = BAL_CHAR_SIZE, .type = -1, .count = FONT_BYTES,
                      .bytes = fonts->len ? bal_thing_at(fonts, 0)->bytes->data : NULL};
    for (guint i = 0; !font.bytes && i < parts->len; i++)
        bal_script_remove(writer->script, g_array_index(parts, Part, i).whole, FALSE);
    if (font.bytes && parts->len > 0) {
        bal_script_change(writer->script, &g_array_index(parts, Part, parts->len - 1), &font);
    } else if (font.bytes) {
        g_autofree char *text = bal_script_spell(writer->script, NULL, FALSE, &font);
        bal_agd_insert_early(writer, text);
    }
}

static void write_messages(const Writer *writer)
{
    const Agd *agd = writer->agd;
    g_auto(List) list =
        bal_agd_list_things(agd->messages, writer->base->messages, writer->game->messages, (Statement){.type = -1});
    if (!agd->messages_keyword.end && list.things->len > 0) {
        g_autofree char *text =
            bal_script_spell(writer->script, NULL, FALSE, &(Statement){"DEFINEMESSAGES", .type = -1});
        bal_agd_insert_early(writer, text);
    }
    bal_agd_list_write(writer, &list, list.count ? (Span){0} : agd->messages_keyword, 0);
}

/* The hero's position goes to the start screen, where AGD would take a restart for a second player. */
static void note_start(const Writer *writer)
{
    int old = follow_screen(writer, writer->base->start_screen);
    const GArray *positions = bal_thing_at(writer->game->screens, writer->game->start_screen)->positions;
    int players = 0;
    for (guint i = 0; i < positions->len; i++)
        players += bal_thing_at(positions, i)->bytes->data[POSITION_TYPE] == PLAYER;
    if (old != writer->game->start_screen && players > 1)
        bal_writing_note(
            writer->writing, "%s",
            _("the new start room has a restart as well as the hero, so the game begins with two players"));
}

static void write_game(Writer *writer)
{
    const Game *game = writer->game;
    bal_for_each (BalObjectType, type, game->project->object_types)
        if (bal_numbers_get(game->numbers, type->value.id) >= 0)
            bal_numbers_set(writer->writing->origins, type->value.id, bal_numbers_get(game->numbers, type->value.id));
    bal_script_change(
        writer->script, &g_array_index(writer->agd->windows, Part, 0),
        &(Statement){"DEFINEWINDOW", .row = 1, .type = -1, .bytes = game->window, .count = sizeof game->window});
    /* What is new goes in before the first screen, so screens that are new there must follow it. */
    if (bal_writing_takes(writer->writing, &bal_agd_parts[MESSAGES]))
        write_messages(writer);
    if (bal_writing_takes(writer->writing, &bal_agd_parts[FONT]))
        write_font(writer);
    if (bal_writing_takes(writer->writing, &bal_agd_parts[BLOCKS]))
        write_blocks(writer);
    write_sprites(writer);
    write_screens(writer);
    write_items(writer);
    note_start(writer);
    bal_agd_write_map(writer->writing, writer->script, writer->agd, writer->base, game,
                      get_screen_span(writer->agd, (int)writer->agd->screens->len - 1));
    g_array_unref(writer->sprite_numbers);
    g_array_unref(writer->screen_numbers);
}

gboolean bal_agd_write(BalWriting *writing, GError **error)
{
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_auto(BalSource) source = {0};
    if (!bal_source_open(&source, writing->path, writing->options, report, error))
        return FALSE;
    g_auto(Agd) agd = {0};
    if (!bal_agd_parse(&source, TRUE, &agd, error))
        return FALSE;
    g_auto(Game) base = {0};
    g_auto(Game) game = {0};
    bal_agd_game_make(&base, writing->read);
    bal_agd_game_make(&game, writing->project);
    if (agd.screens->len != base.screens->len || agd.windows->len == 0)
        return bal_fail(error, BAL_ERROR_CHANGED, _("changed while it was being read, so nothing was written"));
    if (game.is_msx != base.is_msx)
        return bal_fail(error, BAL_ERROR_INVALID, _("is a game for %s, and the project has been converted to %s"),
                        writing->read->machine->title, writing->project->machine->title);

    g_auto(Script) script = {0};
    bal_script_open(&script, &agd);
    write_game(&(Writer){writing, &agd, &base, &game, .script = &script});
    g_autoptr(GBytes) contents = bal_splices_apply(script.splices);
    bal_writing_replace(writing, writing->path, contents);
    return TRUE;
}
