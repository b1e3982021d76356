#include "bal-mk1-write.h"

#include "bal-cast-edits.h"
#include "bal-disk.h"
#include "bal-losses.h"
#include "bal-mk1-world.h"
#include "bal-mk1-write-ene.h"
#include "bal-mk1-write-sheets.h"
#include "bal-splices.h"
#include "mk1/bal-mk1-config.h"

#include <glib/gi18n.h>

static gboolean takes(const BalWriting *writing, BalMk1Part part, const char *fact)
{
    return bal_master_get_fact(writing->read->master, fact, 0) && bal_writing_takes(writing, &bal_mk1_parts[part]);
}

static gboolean is_resized(const BalWriting *writing)
{
    BalRect was = bal_mk1_get_bounds(writing->read);
    BalRect bounds = bal_mk1_get_bounds(writing->project);
    return was.width != bounds.width || was.height != bounds.height;
}

/* Cells that have not changed keep their bytes, since more than one number can mean an empty cell. */
static GBytes *write_map(const BalWriting *writing, GBytes *old, GError **error)
{
    const BalProject *project = writing->project;
    const BalPlayArea *area = &project->area;
    int across = bal_mk1_get_bounds(project).width;
    int first = bal_master_get_fact(writing->read->master, BAL_MK1_FACT_FIRST_ID, 0);
    int count =
        bal_master_get_fact(writing->read->master, BAL_MK1_FACT_PACKED, FALSE) ? BAL_MK1_PACKED_TILES : BAL_MK1_TILES;
    g_autoptr(GPtrArray) rooms = bal_mk1_list_rooms(project);
    gsize old_size = g_bytes_get_size(old);
    gsize spare = old_size - MIN(old_size, (gsize)bal_project_count_rooms(writing->read) * area->width * area->height);
    gsize size = (gsize)rooms->len * area->width * area->height + spare;
    gboolean is_same_size = !is_resized(writing) && size == old_size;
    gsize kept = is_same_size ? size : spare;
    g_autofree guint8 *bytes = g_malloc0(size);
    memcpy(bytes + size - kept, (const guint8 *)g_bytes_get_data(old, NULL) + old_size - kept, kept);
    gboolean is_used[BAL_MAX_TILES] = {FALSE};
    bal_for_each (BalLayout, layout, writing->read->layouts)
        for (int i = 0; i < layout->width * layout->height; i++)
            is_used[MAX(layout->cells[i], 0)] = TRUE;

    for (int number = 0; number < (int)rooms->len; number++) {
        g_autoptr(BalLayout) were = bal_mk1_get_cells(writing->read, bal_project_get_room(writing->read, number));
        g_autoptr(BalLayout) cells = bal_mk1_get_cells(project, rooms->pdata[number]);
        for (int i = 0; i < area->width * area->height; i++) {
            BalPoint at = {i % area->width, i / area->width};
            int tile = cells->cells[i];
            if (tile >= count && !is_used[tile]) {
                g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT,
                            _("room %d, cell (%d, %d): this is tile %d, and this game's map has %d tiles"), number,
                            at.x, at.y, tile, count);
                return NULL;
            }
            if (!is_same_size || tile != bal_layout_get(were, at.x, at.y))
                bytes[((number / across * area->height + at.y) * across + number % across) * area->width + at.x] =
                    tile + first;
        }
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), size);
}

static void set_number(BalSplices *splices, BalMk1Number number, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    if (number.length && number.value != value)
        bal_splice(splices, number.start, number.start + number.length, text);
}

static void set_behaviours(const BalWriting *writing, BalSplices *splices, const BalMk1Behaviours *behaviours)
{
    if (!takes(writing, BAL_MK1_PART_BEHAVIOURS, BAL_MK1_FACT_BEHAVIOURS))
        return;
    for (int number = 0; number < behaviours->count; number++) {
        const BalTile *tile = bal_mk1_get_tile(writing->project, number);
        set_number(splices, behaviours->numbers[number], tile ? bal_mk1_properties_to_behaviour(tile->properties) : 0);
    }
}

static GBytes *write_config(const BalWriting *writing, GBytes *old, GError **error)
{
    const BalProject *project = writing->project;
    BalMk1Config config = bal_mk1_read_config(old);
    BalRect bounds = bal_mk1_get_bounds(project);
    g_autoptr(BalSplices) splices = bal_splices_new(old);
    if (is_resized(writing) && !config.has_levels) {
        set_number(splices, config.across, bounds.width);
        set_number(splices, config.down, bounds.height);
    }
    if (takes(writing, BAL_MK1_PART_START, BAL_MK1_FACT_START)) {
        BalPoint start = bal_point_to_cell(project->play.start, BAL_MK1_TILE_SIZE);
        set_number(splices, config.start_room,
                   bal_mk1_number_room(bounds, bal_project_find_room(project, project->start_room)));
        set_number(splices, config.start_x, start.x);
        set_number(splices, config.start_y, start.y);
    }
    if (takes(writing, BAL_MK1_PART_VIEWPORT, BAL_MK1_FACT_VIEWPORT)) {
        set_number(splices, config.column, project->area.column);
        set_number(splices, config.row, project->area.row);
    }
    set_behaviours(writing, splices, &config.behaviours);
    return bal_splices_apply(splices);
}

static GBytes *write_behaviours(const BalWriting *writing, GBytes *old, GError **error)
{
    BalMk1Behaviours behaviours = bal_mk1_read_behaviours(old);
    g_autoptr(BalSplices) splices = bal_splices_new(old);
    set_behaviours(writing, splices, &behaviours);
    return bal_splices_apply(splices);
}

/* The converter is told the map's size, and so is the engine. */
static void resize(BalWriting *writing, const BalMk1Game *game)
{
    GBytes *old = game->contents[BAL_MK1_SCRIPT];
    BalMk1Config config = bal_mk1_read_config(game->contents[BAL_MK1_CONFIG]);
    BalMk1Script script = old ? bal_mk1_read_script(old, game->paths[BAL_MK1_MAP], NULL) : (BalMk1Script){0};
    BalRect bounds = bal_mk1_get_bounds(writing->project);
    if (old) {
        g_autoptr(BalSplices) splices = bal_splices_new(old);
        set_number(splices, script.across, bounds.width);
        set_number(splices, script.down, bounds.height);
        g_autoptr(GBytes) contents = bal_splices_apply(splices);
        bal_writing_replace(writing, game->paths[BAL_MK1_SCRIPT], contents);
    }
    if (!script.across.length || !config.across.length || config.has_levels)
        bal_writing_note(writing,
                         _("the world is now %dx%d rooms; give that size to the game's settings and to its "
                           "converter of maps"),
                         bounds.width, bounds.height);
}

/* Outside a game's folder there is a .map and perhaps an .ene that was added, or an .ene and perhaps the map that it
 * names. */
static gboolean open_lone_files(const BalWriting *writing, const char *path, BalMk1Game *game, GError **error)
{
    bal_mk1_game_clear(game);
    gboolean is_ene = bal_source_has_suffix(&(BalSource){.path = path}, ".ene");
    const char *ene = is_ene ? path : writing->options->enemies_path;
    game->paths[BAL_MK1_ENEMIES] = g_strdup(ene);
    if (ene && !(game->contents[BAL_MK1_ENEMIES] = bal_disk_read(ene, error)))
        return FALSE;
    char *map = game->paths[BAL_MK1_MAP] =
        is_ene ? bal_ene_find_map(&(BalSource){.path = ene, .contents = game->contents[BAL_MK1_ENEMIES]})
               : g_strdup(path);
    return !map || (game->contents[BAL_MK1_MAP] = bal_disk_read(map, error));
}

static void keep_origins(BalWriting *writing)
{
    const BalProject *project = writing->project;
    BalRect bounds = bal_mk1_get_bounds(project);
    bal_for_each (BalRoom, room, project->rooms)
        bal_numbers_set(writing->origins, room->value.id, bal_mk1_number_room(bounds, room));
    bal_for_each (BalObjectType, type, project->object_types)
        if (bal_mk1_number_type(project, type) >= 0)
            bal_numbers_set(writing->origins, type->value.id, bal_mk1_number_type(project, type));
    bal_for_each (BalSprite, sprite, project->sprites)
        if (bal_master_find_origin(project->master, sprite->value.id) != BAL_NO_ORIGIN)
            bal_numbers_set(writing->origins, sprite->value.id,
                            bal_master_find_origin(project->master, sprite->value.id));
}

static void note_losses(BalWriting *writing)
{
    const BalProject *project = writing->project;
    const BalProject *read = writing->read;
    static const char *const fields[] = {"speed", "s1", "s2", NULL};
    gboolean has_enemies = bal_master_get_fact(read->master, BAL_MK1_FACT_SLOTS, -1) >= 0 &&
                           bal_writing_takes(writing, &bal_mk1_parts[BAL_MK1_PART_ENEMIES]);
    BalLosses losses = bal_find_losses(writing);
    int drawn = takes(writing, BAL_MK1_PART_TILES, BAL_MK1_FACT_TILES)
                    ? bal_master_get_fact(read->master, BAL_MK1_FACT_TILES, 0)
                    : 0;
    int ruled = takes(writing, BAL_MK1_PART_BEHAVIOURS, BAL_MK1_FACT_BEHAVIOURS)
                    ? bal_master_get_fact(read->master, BAL_MK1_FACT_BEHAVIOURS, 0)
                    : 0;
    for (int number = 0; bal_mk1_get_tile(project, number); number++)
        losses |= bal_compare_tiles(bal_mk1_get_tile(read, number), bal_mk1_get_tile(project, number)) &
                  ~(number < drawn ? BAL_LOSES_TILE_PICTURES : 0) & ~(number < ruled ? BAL_LOSES_TILE_PROPERTIES : 0);
    if (!takes(writing, BAL_MK1_PART_START, BAL_MK1_FACT_START))
        losses |= bal_compare_starts(read, project);
    bal_for_each (BalRoom, room, project->rooms)
        bal_for_each (BalObject, object, room->objects) {
            const BalObjectType *type = bal_project_get_object_type(project, object);
            if (!has_enemies && type->role != BAL_ROLE_LOCK)
                losses |= BAL_LOSES_OBJECTS;
            bal_for_each (BalField, field, type->fields)
                if (!g_strv_contains(fields, field->name))
                    losses |= BAL_LOSES_FIELDS;
        }
    bal_note_losses(writing, losses);
}

gboolean bal_mk1_write(BalWriting *writing, GError **error)
{
    g_auto(BalMk1Game) game = {0};
    g_autofree char *in_folder = bal_mk1_find_in_folder(writing->path);
    if (!bal_mk1_game_open(&game, in_folder ? in_folder : writing->path, writing->options) &&
        !open_lone_files(writing, in_folder ? in_folder : writing->path, &game, error))
        return FALSE;
    if (writing->project->area.width != writing->read->area.width ||
        writing->project->area.height != writing->read->area.height)
        return bal_fail(error, BAL_ERROR_INVALID, _("its rooms are %dx%d tiles, and cannot become rooms of %dx%d"),
                        writing->read->area.width, writing->read->area.height, writing->project->area.width,
                        writing->project->area.height);
    const struct {
        BalMk1File file, copy;
        GBytes *(*write)(const BalWriting *writing, GBytes *old, GError **error);
        gboolean is_taken;
    } writers[] = {
        {BAL_MK1_MAP, BAL_MK1_MAP_COPY, write_map, bal_writing_takes(writing, &bal_mk1_parts[BAL_MK1_PART_ROOMS])},
        {BAL_MK1_ENEMIES, BAL_MK1_ENEMIES, bal_mk1_write_ene,
         bal_writing_takes(writing, &bal_mk1_parts[BAL_MK1_PART_ENEMIES])},
        {BAL_MK1_TILE_SHEET, BAL_MK1_TILE_SHEET_COPY, bal_mk1_write_tiles,
         takes(writing, BAL_MK1_PART_TILES, BAL_MK1_FACT_TILES)},
        {BAL_MK1_SPRITE_SHEET, BAL_MK1_SPRITE_SHEET, bal_mk1_write_sprites,
         takes(writing, BAL_MK1_PART_SPRITES, BAL_MK1_FACT_SPRITES)},
        {BAL_MK1_CONFIG, BAL_MK1_CONFIG, write_config, TRUE},
        {BAL_MK1_BEHAVIOURS, BAL_MK1_BEHAVIOURS, write_behaviours, TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(writers); i++) {
        if (!writers[i].is_taken || !game.paths[writers[i].file])
            continue;
        g_autoptr(GBytes) contents = writers[i].write(writing, game.contents[writers[i].file], error);
        if (!contents)
            return FALSE;
        bal_writing_replace(writing, game.paths[writers[i].file], contents);
        if (game.paths[writers[i].copy])
            bal_writing_replace(writing, game.paths[writers[i].copy], contents);
    }
    if (is_resized(writing))
        resize(writing, &game);
    keep_origins(writing);
    note_losses(writing);
    return TRUE;
}
