/* An AGD or MPAGD game as a project: its blocks, screens, map, sprites and text. */
#include "bal-agd.h"
#include "bal-import-build.h"
#include "bal-import-properties.h"
#include "bal-numbers.h"
#include "bal-room-edits.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

enum { WINDOW_NUMBERS = 4, UNPLACED_ACROSS = 8 };

static gboolean check_length(const Part *part, const char *keyword, int expected, GError **error)
{
    return (int)part->bytes->len == expected ||
           bal_fail(error, BAL_ERROR_INVALID, _("line %d: %s is followed by %u numbers, where it takes %d"), part->line,
                    keyword, part->bytes->len, expected);
}

static gboolean begin(const Agd *agd, BalImported *imported, GError **error)
{
    BalPlayArea said = {.tile_size = BAL_CHAR_SIZE};
    if (agd->screens->len == 0)
        return agd->blocks->len + agd->sprites->len > 0
                   ? bal_imported_begin(agd->source, imported, said, error)
                   : bal_fail(error, BAL_ERROR_INVALID, _("has no DEFINEBLOCK, DEFINESCREEN or DEFINESPRITE"));
    if (agd->windows->len == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("has no DEFINEWINDOW to give the size of its screens"));
    const Part *window = &g_array_index(agd->windows, Part, 0);
    if (!check_length(window, "DEFINEWINDOW", WINDOW_NUMBERS, error))
        return FALSE;
    const guint8 *bytes = window->bytes->data;
    said = (BalPlayArea){BAL_CHAR_SIZE, .row = bytes[0], .column = bytes[1], .height = bytes[2], .width = bytes[3]};
    if (!bal_play_area_check(&said, bal_import_options_get_machine(agd->source->options), error)) {
        g_prefix_error(error, _("line %d: "), window->line);
        return FALSE;
    }
    if (!bal_imported_begin(agd->source, imported, said, error))
        return FALSE;

    const BalPlayArea *area = &imported->draft->area;
    return (area->width == said.width && area->height == said.height) || agd->source->options->as == BAL_AS_TILES ||
           bal_fail(error, BAL_ERROR_INVALID,
                    _("line %d: its screens are %dx%d blocks, and cannot become rooms of %dx%d"), window->line,
                    said.width, said.height, area->width, area->height);
}

static gboolean flag_block(BalImported *imported, BalId tile, const char *type)
{
    gint64 number = -1;
    if (!bal_parse_number(type, &number))
        number = -1;
    type = g_str_equal(type, "COLLECTBLOCK") ? "COLLECTABLE" : type;
    for (gsize i = 0; i < BLOCK_TYPE_COUNT; i++)
        if (g_str_equal(bal_agd_block_types[i][0], type) || number == (gint64)i) {
            for (gsize name = 1; name < G_N_ELEMENTS(bal_agd_block_types[i]) && bal_agd_block_types[i][name]; name++)
                bal_imported_flag_tile(imported, tile, bal_agd_block_types[i][name]);
            return TRUE;
        }
    return FALSE;
}

static gboolean add_blocks(const Agd *agd, BalImported *imported, GError **error)
{
    int count = (int)agd->blocks->len;
    if (count > BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_LIMIT, _("line %d: a tileset holds at most %d tiles"),
                        g_array_index(agd->blocks, Part, BAL_MAX_TILES).line, BAL_MAX_TILES);
    if (count == 0 || imported->draft->area.tile_size != BAL_CHAR_SIZE)
        return TRUE;

    int colours = agd->is_msx ? MSX_BLOCK_BYTES - BAL_CHAR_SIZE : 1;
    g_auto(BalImported) strip = {.picture = agd->is_msx ? bal_picture_new(agd->source->report->machine, 1, count)
                                                        : bal_zx_picture_new(1, count)};
    for (int number = 0; number < count; number++) {
        const Part *block = &g_array_index(agd->blocks, Part, number);
        if (!check_length(block, "DEFINEBLOCK", BAL_CHAR_SIZE + colours, error))
            return FALSE;
        memcpy(strip.picture->bytes + number * BAL_CHAR_SIZE, block->bytes->data, BAL_CHAR_SIZE);
        memcpy(strip.picture->bytes + bal_picture_colours_at(strip.picture, 0, number),
               block->bytes->data + BAL_CHAR_SIZE, colours);
    }
    g_autoptr(GArray) recoloured = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    g_autoptr(BalPicture) sheet = bal_imported_make_picture(agd->source, &strip, BAL_CHAR_SIZE, recoloured);

    g_auto(BalMentions) unknown = {0};
    for (int number = 0; number < count; number++) {
        const Part *block = &g_array_index(agd->blocks, Part, number);
        g_autoptr(BalPicture) picture = bal_tile_sheet_get_tile(sheet, BAL_CHAR_SIZE, number);
        const BalTile *tile = bal_project_add_tile(imported->draft, bal_imported_get_tileset(imported), picture, NULL);
        bal_agd_set_origin(agd, tile->value.id, number);
        if (!flag_block(imported, tile->value.id, block->type))
            bal_mentions_add(&unknown, _("%s on line %d"), block->type, block->line);
    }
    bal_note_mentions(agd->source, &unknown, _("blocks of an unknown type, which got no property: %s"));
    return TRUE;
}

/* Each screen is the room of its own number. They begin below the map, apart, so that no exit joins them. */
static gboolean add_screens(const Agd *agd, BalProject *draft, int first_free_row, GError **error)
{
    for (int screen = 0; screen < (int)agd->screens->len; screen++) {
        const Part *part = &g_array_index(agd->screens, Part, screen);
        if (!check_length(part, "DEFINESCREEN", draft->area.width * draft->area.height, error))
            return FALSE;
        bal_project_add_room(draft, (BalPoint){0, first_free_row}, NULL);
        BalLayout *layout = bal_list_edit(&draft->layouts, screen);
        bal_agd_set_origin(agd, layout->value.id, screen);
        const BalImportOptions *options = agd->source->options;
        for (guint i = 0; i < part->bytes->len; i++)
            if (!options->has_empty_id || part->bytes->data[i] != options->empty_id)
                layout->cells[i] = part->bytes->data[i];
    }
    return TRUE;
}

static gboolean place_screens(const Agd *agd, BalProject *draft, const GByteArray *map, int first_free_row,
                              GError **error)
{
    int count = (int)agd->screens->len;
    g_auto(BalMentions) missing = {0};
    for (int i = 0; map && i < (int)map->len; i++) {
        int screen = map->data[i];
        BalPoint place = {i % agd->map_width, i / agd->map_width};
        if (screen != NO_SCREEN && screen >= count)
            bal_mentions_add(&missing, "%d", screen);
        if (screen == NO_SCREEN || screen >= count)
            continue;
        BalRoom *first = bal_list_edit(&draft->rooms, screen);
        if (first->place.y == first_free_row) {
            first->place = place;
            continue;
        }
        BalRoom *repeat = bal_project_add_room(draft, place, error);
        if (!repeat)
            return FALSE;
        bal_project_set_room_layout(draft, repeat->value.id, first->layout);
    }
    bal_note_mentions(agd->source, &missing, _("screens that the map names but the file lacks, left out: %s"));

    g_auto(BalMentions) unplaced = {0};
    for (int screen = 0; screen < count; screen++) {
        BalRoom *room = bal_list_edit(&draft->rooms, screen);
        if (room->place.y != first_free_row)
            continue;
        room->place =
            (BalPoint){unplaced.count % UNPLACED_ACROSS * 2, first_free_row + unplaced.count / UNPLACED_ACROSS * 2};
        bal_mentions_add(&unplaced, "%d", screen);
    }
    bal_note_mentions(agd->source, &unplaced, _("screens that are not on the map, kept as rooms below it: %s"));
    return TRUE;
}

/* AGD's map is one list, so the end of a row leads to the start of the next. */
static void join_rows(BalProject *draft, int width, int rows)
{
    g_autofree BalId *firsts = g_new0(BalId, rows + 1);
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        if (room->place.x == 0 && room->place.y < rows)
            firsts[room->place.y] = room->value.id;
    }
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        BalId last = room->value.id;
        BalId next = room->place.x == width - 1 && room->place.y < rows ? firsts[room->place.y + 1] : BAL_NO_ID;
        if (next) {
            bal_project_set_exit(draft, last, BAL_RIGHT, next);
            bal_project_set_exit(draft, next, BAL_LEFT, last);
        }
    }
}

/* AGD starts at the last place that the screen has on the map. */
static BalId find_last_copy(const BalProject *draft, int screen)
{
    int number = bal_project_count_rooms(draft) - 1;
    while (bal_project_get_room(draft, number)->layout != bal_project_get_room(draft, screen)->layout)
        number--;
    return bal_project_get_room(draft, number)->value.id;
}

static gboolean add_rooms(const Agd *agd, BalProject *draft, GError **error)
{
    const Part *map = agd->maps->len > 0 ? &g_array_index(agd->maps, Part, agd->maps->len - 1) : NULL;
    int first_free_row = map ? bal_divide_up((int)map->bytes->len, agd->map_width) + 1 : 0;
    if (map && first_free_row > BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("line %d: the map is past the limit of %d rows"), map->line,
                        BAL_MAX_ROOMS);
    if (!add_screens(agd, draft, first_free_row, error) ||
        !place_screens(agd, draft, map ? map->bytes : NULL, first_free_row, error))
        return FALSE;
    bal_for_each (BalRoom, room, draft->rooms)
        bal_agd_set_origin(agd, room->value.id, bal_agd_make_room_origin(room->place, room->place.y < first_free_row));
    if (map)
        join_rows(draft, agd->map_width, first_free_row - 1);
    if (agd->start_screen < (int)agd->screens->len)
        draft->start_room = find_last_copy(draft, agd->start_screen);
    else if (agd->screens->len > 0)
        bal_note(agd->source, _("it starts on screen %d, which it lacks, so room 0 is the start"), agd->start_screen);
    return TRUE;
}

static gboolean agd_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".agd") ||
           bal_source_matches(source, "^[ \\t]*+DEFINE(?:WINDOW|BLOCK|SCREEN|SPRITE)\\s");
}

static gboolean agd_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_auto(Agd) agd = {0};
    if (!bal_agd_parse(source, FALSE, &agd, error))
        return FALSE;
    if (agd.is_msx)
        source->report->machine = bal_machine_find("msx-screen2", NULL);
    if (source->options->as == BAL_AS_FONT)
        return bal_imported_begin(source, imported, (BalPlayArea){0}, error) &&
               bal_agd_add_text(&agd, imported->draft, error);
    if (source->options->as == BAL_AS_SPRITES)
        return bal_imported_begin(source, imported, (BalPlayArea){0}, error) &&
               bal_agd_add_cast(&agd, imported->draft, error);
    if (!begin(&agd, imported, error) || !add_blocks(&agd, imported, error) ||
        (source->options->as != BAL_AS_TILES &&
         !(add_rooms(&agd, imported->draft, error) && bal_agd_add_cast(&agd, imported->draft, error) &&
           bal_agd_add_text(&agd, imported->draft, error))))
        return FALSE;

    /* What has been converted on the way in cannot be converted back. */
    if (agd.screens->len > 0 && !source->options->tiles_path &&
        g_str_equal(imported->draft->machine->video, agd.is_msx ? "msx-screen2" : "zx"))
        source->report->engine = "agd";
    bal_note_mentions(source, &agd.left_out, _("left out: %s"));
    return TRUE;
}

const BalImporter bal_agd_importer = {N_("AGD game"), BAL_TAKES_EMPTY_ID, agd_recognises, agd_read};
