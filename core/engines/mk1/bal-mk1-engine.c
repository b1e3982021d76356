/* The Mojon Twins' MK1. */
#include "bal-engine-table.h"
#include "bal-mk1-rules.h"
#include "bal-mk1-world.h"
#include "bal-mk1-write.h"
#include "mk1/bal-mk1-items.h"
#include "mk1/bal-mk1-sheets.h"

#include <glib/gi18n.h>

/* As its converters write them. A sprite is three columns of 24 lines with their masks, after a column's lead. */
enum { LOCK_BYTES = 4, ENEMY_BYTES = 9, HOTSPOT_BYTES = 3, TILESET_BYTES = 2304, SPRITE_BYTES = 144, LEAD_BYTES = 16 };

const BalPartKind bal_mk1_parts[] = {
    [BAL_MK1_PART_SIZE] = {.key = "size", .title = N_("the size of the world")},
    [BAL_MK1_PART_ROOMS] = {.key = "rooms", .title = N_("room %d")},
    [BAL_MK1_PART_ENEMIES] = {.key = "enemies", .title = N_("the enemies of room %d")},
    [BAL_MK1_PART_HOTSPOTS] = {.key = "hotspots", .title = N_("the hotspot of room %d")},
    [BAL_MK1_PART_TILES] = {.key = "tiles", .title = N_("tile %d"), .needs_master = TRUE},
    [BAL_MK1_PART_BEHAVIOURS] = {.key = "behaviours", .title = N_("the behaviour of tile %d"), .needs_master = TRUE},
    [BAL_MK1_PART_SPRITES] = {.key = "sprites", .title = N_("sprite %d"), .needs_master = TRUE},
    [BAL_MK1_PART_START] = {.key = "start", .title = N_("the start"), .needs_master = TRUE},
    [BAL_MK1_PART_VIEWPORT] = {.key = "viewport", .title = N_("the play area"), .needs_master = TRUE},
    {0},
};

static int get_fact(const BalProject *project, const char *name)
{
    return bal_master_get_fact(project->master, name, 0);
}

static int compare_enemies(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(BalMk1Enemy));
}

static void describe_room(const BalProject *project, const BalRoom *room, BalParts *parts)
{
    g_autoptr(BalLayout) layout = bal_mk1_get_cells(project, room);
    g_autoptr(GByteArray) cells = g_byte_array_new();
    for (int i = 0; i < layout->width * layout->height; i++)
        g_byte_array_append(cells, &(guint8){layout->cells[i]}, 1);
    if (get_fact(project, BAL_MK1_FACT_MAP))
        bal_parts_add(parts, BAL_MK1_PART_ROOMS, cells->data, cells->len);
    if (bal_master_get_fact(project->master, BAL_MK1_FACT_SLOTS, -1) < 0)
        return;
    g_autoptr(GArray) enemies = bal_mk1_list_enemies(project, room);
    g_array_sort(enemies, compare_enemies);
    bal_parts_add(parts, BAL_MK1_PART_ENEMIES, enemies->data, enemies->len * sizeof(BalMk1Enemy));
    BalMk1Hotspot hotspot = bal_mk1_get_hotspot(project, room);
    bal_parts_add(parts, BAL_MK1_PART_HOTSPOTS, &hotspot, sizeof hotspot);
}

static void describe_pictures(const BalProject *project, BalParts *parts)
{
    guint8 pixels[BAL_MK1_TILE_SIZE * BAL_MK1_TILE_SIZE];
    for (int number = 0; number < MIN(get_fact(project, BAL_MK1_FACT_TILES), BAL_MK1_TILES); number++) {
        for (int i = 0; i < (int)sizeof pixels; i++)
            pixels[i] = bal_mk1_get_tile_colour(bal_mk1_get_tile(project, number), i % BAL_MK1_TILE_SIZE,
                                                i / BAL_MK1_TILE_SIZE);
        bal_parts_add(parts, BAL_MK1_PART_TILES, pixels, sizeof pixels);
    }
    for (int number = 0; get_fact(project, BAL_MK1_FACT_SPRITES) && number < BAL_MK1_FRAMES; number++) {
        const BalFrame *frame = bal_mk1_get_frame(project, number);
        for (int i = 0; frame && i < (int)sizeof pixels; i++)
            pixels[i] = bal_picture_get_pixel(frame->picture, i % BAL_MK1_TILE_SIZE, i / BAL_MK1_TILE_SIZE) << 1 |
                        bal_picture_get_pixel(frame->mask, i % BAL_MK1_TILE_SIZE, i / BAL_MK1_TILE_SIZE);
        bal_parts_add(parts, BAL_MK1_PART_SPRITES, pixels, frame ? sizeof pixels : 0);
    }
}

static void describe(const BalProject *project, BalParts *parts)
{
    BalRect bounds = bal_mk1_get_bounds(project);
    const guint8 size[] = {bounds.width, bounds.height, project->area.width, project->area.height};
    bal_parts_add(parts, BAL_MK1_PART_SIZE, size, sizeof size);
    g_autoptr(GPtrArray) rooms = bal_mk1_list_rooms(project);
    for (guint number = 0; number < rooms->len; number++)
        describe_room(project, rooms->pdata[number], parts);
    describe_pictures(project, parts);
    for (int number = 0; number < MIN(get_fact(project, BAL_MK1_FACT_BEHAVIOURS), BAL_MK1_TILES); number++) {
        const BalTile *tile = bal_mk1_get_tile(project, number);
        bal_parts_add(parts, BAL_MK1_PART_BEHAVIOURS, &(guint8){tile ? tile->properties : 0}, 1);
    }
    const guint8 start[] = {bal_mk1_number_room(bounds, bal_project_find_room(project, project->start_room)),
                            project->play.start.x / BAL_MK1_TILE_SIZE, project->play.start.y / BAL_MK1_TILE_SIZE};
    const guint8 viewport[] = {project->area.column, project->area.row};
    if (get_fact(project, BAL_MK1_FACT_START))
        bal_parts_add(parts, BAL_MK1_PART_START, start, sizeof start);
    if (get_fact(project, BAL_MK1_FACT_VIEWPORT))
        bal_parts_add(parts, BAL_MK1_PART_VIEWPORT, viewport, sizeof viewport);
}

static void number_assets(const BalProject *project, GHashTable *numbers)
{
    BalRect bounds = bal_mk1_get_bounds(project);
    bal_for_each (BalRoom, room, project->rooms)
        bal_numbers_set(numbers, room->value.id, bal_mk1_number_room(bounds, room));
    for (int number = 0; bal_mk1_get_tile(project, number); number++)
        bal_numbers_set(numbers, bal_mk1_get_tile(project, number)->value.id, number);
}

static void weigh(const BalProject *project, GArray *costs)
{
    g_autoptr(GPtrArray) rooms = bal_mk1_list_rooms(project);
    int count = (int)rooms->len;
    int cells = project->area.width * project->area.height;
    int locks = 0;
    int highest = 0;
    for (int number = 0; number < count; number++) {
        g_autoptr(BalLayout) layout = bal_mk1_get_cells(project, rooms->pdata[number]);
        for (int i = 0; i < cells; i++) {
            locks += layout->cells[i] == BAL_MK1_LOCK_TILE;
            highest = MAX(highest, layout->cells[i]);
        }
    }
    gboolean is_packed = bal_master_get_fact(project->master, BAL_MK1_FACT_PACKED, highest < BAL_MK1_PACKED_TILES);
    int slots = CLAMP(bal_master_get_fact(project->master, BAL_MK1_FACT_SLOTS, 3), 0, G_MAXUINT8);
    const BalEngineCost all[] = {
        {"map", _("Map"), count * (is_packed ? bal_divide_up(cells, 2) : cells)},
        {"locks", _("Locks"), locks * LOCK_BYTES},
        {"enemies", _("Enemies"), count * slots * ENEMY_BYTES},
        {"hotspots", _("Hotspots"), count * HOTSPOT_BYTES},
        {"tiles", _("Tiles and font"), TILESET_BYTES},
        {"behaviours", _("Behaviours"), BAL_MK1_TILES},
        {"sprites", _("Sprites"), LEAD_BYTES + BAL_MK1_FRAMES * SPRITE_BYTES},
    };
    g_array_append_vals(costs, all, G_N_ELEMENTS(all));
}

static char *find_folder(const char *path)
{
    char *root = g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : bal_mk1_find_root(path);
    return root ? root : g_path_get_dirname(path);
}

extern const BalEngine bal_mk1_engine;

/* The first .ene that is added to a map is the game's. */
static void extend(BalProject *draft, const char *path, const BalImportReport *report)
{
    const char *slots = bal_entries_get(report->facts, BAL_MK1_FACT_SLOTS);
    if (!slots || bal_entries_get(draft->master->options, BAL_MK1_FACT_SLOTS))
        return;
    BalMaster *master = bal_value_edit(&draft->master);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    bal_entries_set(&master->paths, "enemies", absolute);
    bal_entries_set(&master->options, BAL_MK1_FACT_SLOTS, slots);
    for (int i = 0; i < bal_master_count_origins(master); i++)
        bal_numbers_set(report->origins, master->origins->items[i].id, master->origins->items[i].number);
    bal_master_set_origins(master, report->origins);
    g_autoptr(BalParts) parts = bal_parts_describe(&bal_mk1_engine, draft);
    for (int part = BAL_MK1_PART_ENEMIES; part <= BAL_MK1_PART_HOTSPOTS; part++)
        bal_entries_set(&master->digests, bal_mk1_parts[part].key, bal_parts_get_digests(parts, part));
}

const BalEngine bal_mk1_engine = {
    .name = BAL_MK1_ENGINE,
    .title = "MK1",
    .parts = bal_mk1_parts,
    .describe = describe,
    .write = bal_mk1_write,
    .check = bal_mk1_check,
    .number = number_assets,
    .weigh = weigh,
    .find_folder = find_folder,
    .extend = extend,
};
