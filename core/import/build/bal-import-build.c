#include "bal-import-build.h"

#include "bal-import-font.h"
#include "bal-import-merge.h"
#include "bal-import-properties.h"
#include "bal-import-screen.h"
#include "bal-import-sprites.h"
#include "bal-picture-rooms.h"
#include "bal-placeholder.h"
#include "bal-room-edits.h"
#include "bal-room-sizes.h"
#include "bal-sheet-holes.h"
#include "bal-tile-sheet.h"
#include "bal-video.h"

#include <glib/gi18n.h>

enum { TILED_FLIP_SHIFT = 28 };

static gboolean choose_area(const BalSource *source, BalPlayArea said, BalPlayArea *area, GError **error)
{
    BalImportOptions options = *source->options;
    const BalMachine *machine = bal_import_options_get_machine(&options);
    if (!options.tile_size)
        options.tile_size = said.tile_size;
    *area = bal_import_options_get_area(&options);

    if (said.tile_size && said.tile_size != area->tile_size && !options.tiles_path)
        return bal_fail(error, BAL_ERROR_INVALID,
                        options.into ? _("its tiles are %d pixels wide, and the project's %d. Make a new project of "
                                         "it, or bring other pictures with --tiles")
                                     : _("its tiles are %d pixels wide, not %d. Leave out --tile-size, or bring other "
                                         "pictures with --tiles"),
                        said.tile_size, area->tile_size);

    said.tile_size = area->tile_size;
    source->report->has_room_size = bal_play_area_check(&said, machine, NULL);
    gboolean agrees = !options.room_width || (said.width == area->width && said.height == area->height);
    if (source->report->has_room_size && agrees && !options.into)
        *area = said;
    return bal_play_area_check(area, machine, error);
}

gboolean bal_imported_begin(const BalSource *source, BalImported *imported, BalPlayArea said, GError **error)
{
    g_return_val_if_fail(imported->draft == NULL, FALSE);
    const BalImportOptions *options = source->options;
    BalPlayArea area;
    if (!choose_area(source, said, &area, error))
        return FALSE;

    BalProject *draft = imported->draft = bal_project_new(bal_import_options_get_machine(options), &area);
    bal_project_add_tileset(draft, _("Tiles"), NULL);
    for (int bit = 0; options->into && bit < BAL_PROPERTY_COUNT; bit++)
        bal_text_set(&draft->property_names[bit], options->into->property_names[bit]);
    if (!options->tiles_path)
        return TRUE;

    imported->given_tiles = source->read_tiles(options->tiles_path, draft, options, source->report, error);
    if (!imported->given_tiles)
        g_prefix_error(error, "%s: ", _("its tiles"));
    return imported->given_tiles != NULL;
}

gboolean bal_import_convert_cell(const BalImportOptions *options, gint64 number, BalCell *cell, GError **error)
{
    /* Where tiles count from 1 or more, 0 is no tile. */
    gboolean is_empty = number == -1 || (options->has_empty_id && number == options->empty_id) ||
                        (number == 0 && options->first_id > 0);
    gint64 tile = number - options->first_id;
    if (is_empty || (tile >= 0 && tile < BAL_MAX_TILES)) {
        *cell = is_empty ? BAL_CELL_EMPTY : (BalCell)tile;
        return TRUE;
    }

    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
    if ((guint32)number >> TILED_FLIP_SHIFT && ((guint32)number & ((1U << TILED_FLIP_SHIFT) - 1)) <= BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("%s is a tile that Tiled has flipped or turned; import the .tmx, which has its picture"),
                        text);
    if (tile < 0)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("%s is below the first tile's number; if it means an empty cell, name it with --empty"),
                        text);
    return bal_fail(error, BAL_ERROR_LIMIT,
                    number == BAL_MAX_TILES
                        ? _("tile %s is over the limit of 255; if tiles count from 1, use --first-id 1")
                        : _("tile %s is over the limit of 255"),
                    text);
}

gboolean bal_import_convert_tile_size(const BalImportOptions *options, BalPoint pixels, int *size, GError **error)
{
    const BalPlayArea smallest = {.tile_size = pixels.x, .width = 1, .height = 1};
    gboolean is_possible =
        pixels.x == pixels.y && bal_play_area_check(&smallest, bal_import_options_get_machine(options), NULL);
    *size = is_possible ? pixels.x : 0;
    return is_possible || options->tiles_path ||
           bal_fail(error, BAL_ERROR_INVALID,
                    _("its tiles are %dx%d pixels, and a project's are squares of 8, 16 or 32. To keep only the map, "
                      "bring other pictures with --tiles"),
                    pixels.x, pixels.y);
}

BalRoom *bal_imported_add_room(BalImported *imported, const BalLayout *map, BalPoint place, GError **error)
{
    g_return_val_if_fail(imported->draft != NULL, NULL);
    BalProject *draft = imported->draft;
    if (MAX(place.x, place.y) > BAL_MAX_WORLD_PLACE) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the map is past the limit of %d rooms across or down"),
                    BAL_MAX_WORLD_PLACE);
        return NULL;
    }
    BalRoom *room = bal_project_add_room(draft, place, error);
    if (!room)
        return NULL;
    BalLayout *layout = bal_list_edit(&draft->layouts, bal_list_length(draft->layouts) - 1);
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            bal_layout_set(layout, x, y,
                           bal_layout_get(map, place.x * layout->width + x, place.y * layout->height + y));
    return room;
}

void bal_imported_weigh_room_size(const BalSource *source, const BalImported *imported, const BalLayout *map)
{
    const BalPlayArea *area = &imported->draft->area;
    GArray *sizes = source->report->room_sizes;
    bal_suggest_room_sizes(map, bal_play_area_full_screen(imported->draft->machine, area->tile_size), sizes);
    source->report->map_width = map->width;
    if (map->width % area->width == 0 && map->height % area->height == 0)
        return;

    const BalImportOptions *options = source->options;
    source->report->is_miscut = sizes->len > 0 && !options->into && !options->room_width &&
                                !source->report->has_room_size &&
                                (map->width > area->width || map->height > area->height);
    g_autoptr(GString) note = g_string_new(NULL);
    g_string_printf(note, _("the map's %dx%d cells are not whole rooms of %dx%d, so empty cells pad it to %dx%d"),
                    map->width, map->height, area->width, area->height,
                    bal_divide_up(map->width, area->width) * area->width,
                    bal_divide_up(map->height, area->height) * area->height);
    if (sizes->len > 0 && !options->into)
        g_string_append_printf(note, _("; --room-size %dx%d would cut it evenly"), g_array_index(sizes, BalPoint, 0).x,
                               g_array_index(sizes, BalPoint, 0).y);
    bal_note(source, "%s", note->str);
}

void bal_import_hint_at_first_id(const BalSource *source, const BalLayout *map)
{
    const BalImportOptions *options = source->options;
    int least = BAL_MAX_TILES;
    for (int i = 0; i < map->width * map->height; i++)
        if (map->cells[i] != BAL_CELL_EMPTY)
            least = MIN(least, map->cells[i]);
    if (least == 1 && source->report->takes & BAL_TAKES_FIRST_ID && !options->has_first_id &&
        !(options->has_empty_id && options->empty_id == 0))
        bal_note(source, _("no cell holds tile 0. The numbers were kept; if they count from 1, use --first-id 1"));
}

static gboolean has_tiles_at(const BalLayout *map, const BalPlayArea *area, BalPoint place)
{
    for (int y = 0; y < area->height; y++)
        for (int x = 0; x < area->width; x++)
            if (bal_layout_get(map, place.x * area->width + x, place.y * area->height + y) != BAL_CELL_EMPTY)
                return TRUE;
    return FALSE;
}

static gboolean cut_map(const BalSource *source, BalImported *imported, GError **error)
{
    const BalLayout *map = imported->map;
    const BalPlayArea *area = &imported->draft->area;
    int across = bal_divide_up(map->width, area->width);
    int count = across * bal_divide_up(map->height, area->height);
    if (count > BAL_MAX_ROOMS)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("a map of %dx%d cells makes %d rooms of %dx%d; a project holds at most %d"), map->width,
                        map->height, count, area->width, area->height, BAL_MAX_ROOMS);
    bal_import_hint_at_first_id(source, map);
    bal_imported_weigh_room_size(source, imported, map);
    for (int number = 0; number < count; number++) {
        BalPoint place = {number % across, number / across};
        gboolean is_empty = !has_tiles_at(map, area, place);
        source->report->takes |= is_empty ? BAL_TAKES_SKIP_EMPTY : 0;
        if (!is_empty || !source->options->skips_empty)
            bal_imported_add_room(imported, map, place, NULL);
    }
    return TRUE;
}

static int count_tiles(const BalImported *imported)
{
    return bal_list_length(bal_list_at(BalTileset, imported->draft->tilesets, 0)->tiles);
}

static void add_placeholders(const BalSource *source, BalProject *draft, int index)
{
    const BalTileset *tileset = bal_list_get(draft->tilesets, index);
    BalId id = tileset->value.id;
    int given = bal_list_length(tileset->tiles);
    int needed = MAX(bal_count_tiles_needed(draft, tileset), 1);
    for (int number = given; number < needed; number++) {
        g_autoptr(BalPicture) picture = bal_placeholder_new(draft->machine, draft->area.tile_size, number);
        bal_project_add_tile(draft, id, picture, NULL);
    }
    if (given > 0 && given < needed)
        bal_note(
            source,
            _("the map uses tile %d, but the pictures end at tile %d; numbered placeholders stand in for the rest"),
            needed - 1, given - 1);
}

static void drop_rooms(const BalSource *source, BalImported *imported, const char *note)
{
    BalProject *draft = imported->draft;
    if (imported->map || bal_project_count_rooms(draft) > 0)
        bal_note(source, "%s", note);
    g_clear_pointer(&imported->map, bal_value_release);
    bal_value_take(&draft->rooms, bal_list_new());
    bal_value_take(&draft->layouts, bal_list_new());
    bal_value_take(&draft->object_types, bal_list_new());
    draft->start_room = BAL_NO_ID;
}

static gboolean cut_sprites(const BalSource *source, const BalImported *imported, GError **error)
{
    BalPoint size = source->options->frame_size;
    g_autoptr(BalImage) shown = imported->picture ? bal_picture_to_image(imported->picture, BAL_LOOK_NORMAL) : NULL;
    g_autoptr(GError) fault = NULL;
    g_autoptr(BalImage) frames = bal_sheet_cut_holes(source, shown ? shown : imported->image, &size, &fault);
    if (fault) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
    }
    return bal_sprite_sheet_cut(source, frames ? &(BalImported){.image = frames} : imported, size, imported->draft,
                                error);
}

static gboolean keep_sprites(const BalSource *source, BalImported *imported, GError **error)
{
    BalProject *draft = imported->draft;
    if (source->report->is_picture && !cut_sprites(source, imported, error))
        return FALSE;
    if (bal_list_length(draft->sprites) == 0)
        return bal_fail(error, BAL_ERROR_INVALID, source->report->is_picture ? _("is blank") : _("holds no sprites"));
    drop_rooms(source, imported, _("only the sprites were asked for, so the map was left out"));
    draft->play.hero = draft->play.hero ? draft->play.hero : bal_list_at(BalSprite, draft->sprites, 0)->value.id;
    return TRUE;
}

static gboolean keep_font(const BalSource *source, BalImported *imported, GError **error)
{
    source->report->only_kind = &bal_font_kind;
    if (bal_list_length(imported->draft->fonts) == 0 && !bal_font_sheet_cut(source, imported, error))
        return FALSE;
    add_placeholders(source, imported->draft, 0);
    return TRUE;
}

static gboolean keep_screen(const BalSource *source, BalImported *imported, GError **error)
{
    source->report->only_kind = &bal_screen_kind;
    if (!bal_import_add_screen(source, imported, error))
        return FALSE;
    add_placeholders(source, imported->draft, 0);
    return TRUE;
}

static gboolean cut_picture(const BalSource *source, BalImported *imported, const BalTileset *known, GError **error)
{
    if (source->options->as == BAL_AS_ROOMS && !imported->map)
        return bal_picture_find_rooms(source, imported, known, error);
    if (imported->given_tiles)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("holds tiles of its own. If it is a picture of rooms to match with --tiles, use --as rooms"));
    return bal_tile_sheet_cut(source, imported, error);
}

gboolean bal_imported_finish(const BalSource *source, BalImported *imported, GError **error)
{
    const BalImportOptions *options = source->options;
    if (!imported->draft && !bal_imported_begin(source, imported, (BalPlayArea){0}, error))
        return FALSE;

    BalProject *draft = imported->draft;
    if (options->as == BAL_AS_FONT)
        return keep_font(source, imported, error);
    if (options->as == BAL_AS_SCREEN)
        return keep_screen(source, imported, error);
    const BalTileset *known = imported->given_tiles ? imported->given_tiles : bal_import_get_lent_tileset(options);
    source->report->is_picture = imported->picture || imported->image;
    if (options->as == BAL_AS_SPRITES ? !keep_sprites(source, imported, error)
                                      : source->report->is_picture && !cut_picture(source, imported, known, error))
        return FALSE;
    if (known && (imported->given_tiles || count_tiles(imported) == 0))
        bal_tileset_take_tiles(draft, bal_imported_get_tileset(imported), known, FALSE);
    bal_imported_settle_flags(source, imported);

    if (options->as == BAL_AS_TILES) {
        if (count_tiles(imported) == 0)
            return bal_fail(error, BAL_ERROR_INVALID, _("holds no pictures of tiles"));
        drop_rooms(source, imported, _("only the tiles were asked for, so the map was left out"));
    }
    if (imported->map && !cut_map(source, imported, error))
        return FALSE;
    if (options->as == BAL_AS_ROOMS && bal_project_count_rooms(draft) == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("holds no map"));
    for (int index = 0; index < bal_list_length(draft->tilesets); index++) {
        add_placeholders(source, draft, index);
        bal_tile_sheet_fit_groups(source, draft, index);
    }
    return TRUE;
}
