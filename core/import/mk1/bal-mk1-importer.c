/* A whole MK1 game, from its .map or .ene: the rooms, the objects, the pictures and the settings. */
#include "bal-convert.h"
#include "bal-disk.h"
#include "bal-ene.h"
#include "bal-import-build.h"
#include "bal-import-objects.h"
#include "bal-import-sprites.h"
#include "bal-mk1-facts.h"
#include "bal-mk1-game.h"
#include "bal-mk1-items.h"
#include "bal-mk1-sheets.h"
#include "bal-placeholder.h"
#include "bal-png.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

typedef struct {
    const BalSource *source;
    const BalMk1Game *game;
    BalMk1Config config;
    BalMk1Script script;
    BalProject *draft;
} Reader;

static gboolean game_recognises(const BalSource *source)
{
    g_auto(BalMk1Game) game = {0};
    return bal_mk1_game_open(&game, source->path, source->options);
}

static gboolean add_rooms(const Reader *reader, BalImported *imported, GError **error)
{
    BalEne ene = {.rooms = {reader->config.across.value, reader->config.down.value}};
    if (reader->game->contents[BAL_MK1_ENEMIES])
        bal_ene_measure(reader->game->contents[BAL_MK1_ENEMIES], &ene, NULL);
    BalImportOptions options = *reader->source->options;
    if (reader->script.counts_from_one && !options.has_first_id) {
        options.first_id = 1;
        bal_note(reader->source, _("the game is built with fixmappy, so the map's numbers count from 1"));
    }

    g_autoptr(BalLayout) map =
        bal_layout_new(BAL_NO_ID, ene.rooms.x * BAL_MK1_ROOM_WIDTH, ene.rooms.y * BAL_MK1_ROOM_HEIGHT);
    const guint8 *bytes = g_bytes_get_data(reader->game->contents[BAL_MK1_MAP], NULL);
    for (int i = 0; i < map->width * map->height; i++)
        if (!bal_import_convert_cell(&options, bytes[i], &map->cells[i], error)) {
            g_prefix_error(error, _("byte %d: "), i);
            return FALSE;
        }
    bal_mk1_report_map(reader->source->report, &options);
    if (!reader->script.converts_map)
        bal_import_hint_at_first_id(reader->source, map);
    for (int number = 0; number < ene.rooms.x * ene.rooms.y; number++)
        bal_imported_add_room(imported, map, (BalPoint){number % ene.rooms.x, number / ene.rooms.x}, NULL);
    return TRUE;
}

/* Leaves `sheet` NULL where the game has none. */
static gboolean decode(const Reader *reader, BalMk1File file, BalImage **sheet, GError **error)
{
    if (!reader->game->contents[file] || (*sheet = bal_png_decode(reader->game->contents[file], error)))
        return TRUE;
    bal_prefix_error_with_path(error, reader->game->paths[file]);
    return FALSE;
}

static BalMk1Behaviours get_behaviours(const Reader *reader)
{
    GBytes *own = reader->game->contents[BAL_MK1_BEHAVIOURS];
    return own ? bal_mk1_read_behaviours(own) : reader->config.behaviours;
}

static void name_properties(BalProject *draft)
{
    static const struct {
        int behaviour;
        const char *name;
    } names[] = {{2, "special"}, {32, "behaviour 32"}, {64, "behaviour 64"}, {128, "custom"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        int bit = g_bit_nth_lsf(bal_mk1_behaviour_to_properties(names[i].behaviour), -1);
        bal_text_set(&draft->property_names[bit], names[i].name);
        draft->ruleless_properties |= (guint32)bal_property_can_lose_rule(bit) << bit;
    }
}

static void add_tiles(const Reader *reader, const BalImage *sheet, BalId tileset)
{
    BalProject *draft = reader->draft;
    BalMk1Behaviours behaviours = get_behaviours(reader);
    int drawn = sheet ? bal_mk1_count_tiles(sheet) : 0;
    for (int number = 0; number < BAL_MK1_TILES; number++) {
        g_autoptr(BalPicture) read = number < drawn ? bal_mk1_read_tile(sheet, number, &reader->script) : NULL;
        g_autoptr(BalPicture) picture = read ? bal_picture_convert(read, draft->machine, FALSE, NULL)
                                             : bal_placeholder_new(draft->machine, BAL_MK1_TILE_SIZE, number);
        bal_project_add_tile(draft, tileset, picture, NULL)->properties =
            bal_mk1_behaviour_to_properties(behaviours.numbers[number].value);
    }
    bal_project_edit_tileset(draft, tileset)->columns = BAL_MK1_SHEET_WIDTH / BAL_MK1_TILE_SIZE;
    name_properties(draft);
    bal_report_set_fact(reader->source->report, BAL_MK1_FACT_TILES, bal_zx_keeps_bytes(draft) ? drawn : 0);
    bal_report_set_fact(reader->source->report, BAL_MK1_FACT_BEHAVIOURS, behaviours.count);
    if (drawn == 0)
        bal_note(reader->source, _("the game has no gfx/work.png of 256x48 pixels, so placeholders stand in"));
    if (behaviours.count < BAL_MK1_PACKED_TILES)
        bal_note(reader->source, _("the behaviours of tiles from %d on were found in neither config.h nor behs.txt"),
                 behaviours.count);
}

static BalId add_sprite(BalProject *draft, const BalImage *sheet, const char *name, int first, int count)
{
    BalId sprite = bal_project_add_sprite(draft, name, NULL)->value.id;
    for (int number = first; number < first + count; number++) {
        g_autoptr(BalPicture) picture = bal_mk1_read_frame(sheet, number, FALSE);
        g_autoptr(BalPicture) mask = bal_mk1_read_frame(sheet, number, TRUE);
        bal_import_add_frame(draft, sprite, picture, mask, NULL);
    }
    return sprite;
}

/* Those that every game can use are there to be placed, whether or not it has any yet. */
static void add_cast(BalProject *draft, const BalImage *sheet)
{
    static const BalCycle cycles[][BAL_DIRECTION_COUNT] = {
        [BAL_STYLE_PLATFORMS] = {{4, 3}, {0, 3}, {3, 1}, {3, 1}},
        [BAL_STYLE_FROM_ABOVE] = {{2, 2}, {0, 2}, {4, 2}, {6, 2}},
    };
    if (sheet) {
        draft->play.hero = add_sprite(draft, sheet, _("Hero"), 0, BAL_MK1_HERO_FRAMES);
        memcpy(bal_project_edit_sprite(draft, draft->play.hero)->cycles, cycles[draft->play.style], sizeof *cycles);
    }
    for (int kind = 1; kind <= BAL_MK1_DRAWN_ENEMIES; kind++) {
        g_autofree char *name = bal_mk1_name_enemy(kind);
        int first = BAL_MK1_HERO_FRAMES + (kind - 1) * BAL_MK1_ENEMY_FRAMES;
        BalId sprite = sheet ? add_sprite(draft, sheet, name, first, BAL_MK1_ENEMY_FRAMES) : BAL_NO_ID;
        BalObjectType *type = bal_project_add_object_type(draft, name, NULL);
        type->sprite = sprite;
        type->role = kind == BAL_ENE_MOVING_PLATFORM && draft->play.style == BAL_STYLE_PLATFORMS ? BAL_ROLE_SCENERY
                                                                                                 : BAL_ROLE_ENEMY;
    }
    for (int kind = BAL_MK1_OBJECT; kind <= BAL_MK1_LIFE; kind++) {
        g_autofree char *name = bal_mk1_name_hotspot(kind);
        bal_project_add_object_type(draft, name, NULL)->role = bal_mk1_get_hotspot_role(kind);
    }
}

static gboolean add_objects(const Reader *reader, GError **error)
{
    BalSource ene = *reader->source;
    ene.contents = reader->game->contents[BAL_MK1_ENEMIES];
    if (!ene.contents)
        return TRUE;
    ene.data = g_bytes_get_data(ene.contents, &ene.size);
    return bal_ene_add_objects(&ene, reader->draft, error);
}

static void set_start(const Reader *reader)
{
    const BalMk1Config *config = &reader->config;
    const BalRoom *room = bal_project_get_room(reader->draft, config->start_room.value);
    if (room)
        reader->draft->start_room = room->value.id;
    if (config->start_x.length && config->start_y.length)
        reader->draft->play.start = (BalPoint){bal_import_limit_place(config->start_x.value * BAL_MK1_TILE_SIZE),
                                               bal_import_limit_place(config->start_y.value * BAL_MK1_TILE_SIZE)};
}

static void report_facts(const Reader *reader)
{
    BalImportReport *report = reader->source->report;
    const BalMk1Config *config = &reader->config;
    const BalProject *draft = reader->draft;
    for (int index = 0; index < bal_list_length(draft->sprites); index++)
        bal_numbers_set(report->origins, bal_list_at(BalSprite, draft->sprites, index)->value.id, index);
    bal_report_set_fact(report, BAL_MK1_FACT_SPRITES, bal_zx_keeps_bytes(draft) && draft->play.hero);
    bal_report_set_fact(report, BAL_MK1_FACT_START,
                        config->start_room.length && config->start_x.length && config->start_y.length);
    bal_report_set_fact(report, BAL_MK1_FACT_VIEWPORT,
                        config->column.length && config->row.length && config->column.value == draft->area.column &&
                            config->row.value == draft->area.row);
    if (config->across.length || reader->script.is_packed)
        bal_report_set_fact(report, BAL_MK1_FACT_PACKED, !config->is_unpacked);
}

static gboolean game_read(const BalSource *source, BalImported *imported, GError **error)
{
    g_auto(BalMk1Game) game = {0};
    if (!bal_mk1_game_open(&game, source->path, source->options))
        return bal_fail(error, BAL_ERROR_CHANGED, _("the game changed while it was being read"));
    for (int file = 0; file < BAL_MK1_FILE_COUNT; file++)
        if (game.paths[file])
            g_ptr_array_add(source->report->files, g_strdup(game.paths[file]));
    Reader reader = {
        source, &game, bal_mk1_read_config(game.contents[BAL_MK1_CONFIG]),
        bal_mk1_read_script(game.contents[BAL_MK1_SCRIPT], game.paths[BAL_MK1_MAP], game.paths[BAL_MK1_TILE_SHEET]),
        NULL};
    BalPlayArea area = {BAL_MK1_TILE_SIZE, BAL_MK1_ROOM_WIDTH, BAL_MK1_ROOM_HEIGHT, reader.config.column.value,
                        reader.config.row.value};
    if (!bal_play_area_check(&area, bal_import_options_get_machine(source->options), NULL))
        area.column = area.row = 0;

    g_autoptr(BalImage) tiles = NULL;
    g_autoptr(BalImage) sprites = NULL;
    if (!bal_imported_begin(source, imported, area, error) || !decode(&reader, BAL_MK1_TILE_SHEET, &tiles, error) ||
        !decode(&reader, BAL_MK1_SPRITE_SHEET, &sprites, error))
        return FALSE;
    BalProject *draft = reader.draft = imported->draft;
    draft->play.style = reader.config.is_from_above ? BAL_STYLE_FROM_ABOVE : BAL_STYLE_PLATFORMS;
    add_tiles(&reader, tiles, bal_imported_get_tileset(imported));
    add_cast(draft, sprites && bal_mk1_holds_sprites(sprites) ? sprites : NULL);
    if (!add_rooms(&reader, imported, error) || !add_objects(&reader, error))
        return FALSE;
    bal_import_sort_types(draft, 0);
    BalMk1Behaviours behaviours = get_behaviours(&reader);
    bal_mk1_settle_items(imported, 0,
                         behaviours.count > BAL_MK1_LOCK_TILE ? behaviours.numbers[BAL_MK1_LOCK_TILE].value : -1);
    bal_import_allow_objects(draft);
    set_start(&reader);
    report_facts(&reader);
    return TRUE;
}

const BalImporter bal_mk1_importer = {N_("MK1 game"), BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID, game_recognises,
                                      game_read};
