/* The tables of what rooms hold over their tiles: large graphics, overrides, and the pictures of shadows. */
#include "bal-plan-private.h"
#include "bal-render.h"

enum { END = 255 };

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    GPtrArray *pictures; /* to be stored, each once */
    GPtrArray *tilesets; /* of the rooms that show those */
} Scenery;

static void add_end(BalUnit *unit)
{
    bal_unit_numbers(unit, (const int[]){END}, 1, FALSE, 1);
}

/* Takes the picture. Where tiles are loaded, so are pictures, and each tileset needs its own. */
static void add_picture_address(Scenery *scenery, const BalTileset *tileset, BalPicture *picture)
{
    gboolean is_loaded = scenery->plan->stores->len > 0;
    guint index = 0;
    while (index < scenery->pictures->len && !(bal_value_equal(scenery->pictures->pdata[index], picture) &&
                                               (!is_loaded || scenery->tilesets->pdata[index] == tileset)))
        index++;
    if (index < scenery->pictures->len) {
        bal_value_unref(picture);
    } else {
        g_ptr_array_add(scenery->pictures, picture);
        g_ptr_array_add(scenery->tilesets, (gpointer)tileset);
    }
    g_autofree char *label = g_strdup_printf("bal_picture_%u", index);
    bal_unit_word(scenery->unit, label, 0);
}

static gboolean has_graphics(const BalRoom *room)
{
    return bal_list_length(room->graphics) > 0;
}

typedef struct {
    Scenery *scenery;
    const BalTileset *tileset;
} RoomScenery;

static void add_graphic(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    const RoomScenery *room = data;
    bal_unit_numbers(room->scenery->unit, (const int[]){at.y, at.x}, 2, FALSE, 2);
    add_picture_address(room->scenery, room->tileset, bal_value_ref(picture));
}

static void add_graphics(Scenery *scenery, const BalRoom *room)
{
    const BalProject *project = scenery->plan->project;
    bal_room_visit_graphics(project, room, add_graphic,
                            &(RoomScenery){scenery, bal_project_get_tileset(project, room)});
}

static gboolean has_overrides(const BalRoom *room)
{
    return room->overrides != NULL;
}

static void add_overrides(Scenery *scenery, const BalRoom *room)
{
    const BalLayout *overrides = room->overrides;
    int side = scenery->plan->project->area.tile_size;
    for (int i = 0; i < overrides->width * overrides->height; i++) {
        const int entry[] = {i / overrides->width * side, i % overrides->width * side, overrides->cells[i]};
        if (overrides->cells[i] != BAL_CELL_EMPTY)
            bal_unit_numbers(scenery->unit, entry, G_N_ELEMENTS(entry), FALSE, G_N_ELEMENTS(entry));
    }
}

/* A table that bal_find_entries reads. */
typedef struct {
    const char *label, *symbol, *comment;
    gboolean (*has_entries)(const BalRoom *room);
    void (*add_entries)(Scenery *scenery, const BalRoom *room);
} Table;

static void add_table(Scenery *scenery, const Table *table)
{
    const BalProject *project = scenery->plan->project;
    BalUnit *unit = scenery->unit;
    int groups = 0;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        if (!table->has_entries(room))
            continue;
        if (groups++ == 0) {
            bal_unit_comment(unit, "For each room that has any: its number, high byte first; the next room's address;");
            bal_unit_comment(unit, "%s; and 255.", table->comment);
            bal_unit_label(unit, "%s", table->label);
        }
        g_autofree char *next = g_strdup_printf("%s_%d", table->label, groups);
        bal_unit_numbers(unit, (const int[]){number >> 8, number}, 2, FALSE, 2);
        bal_unit_word(unit, next, 0);
        table->add_entries(scenery, room);
        add_end(unit);
        bal_unit_label(unit, "%s", next);
    }
    if (groups)
        add_end(unit);
    bal_symbols_set(scenery->plan->symbols, table->symbol, groups > 0);
}

/* Sets a bit in `shades`, by tile, for each part that a shadow falls on in some room of the tileset. */
static void find_shades(const BalProject *project, const BalTileset *tileset, guint8 *shades)
{
    bal_for_each (BalRoom, room, project->rooms) {
        const BalLayout *layout = bal_project_get_layout(project, room);
        for (int i = 0; room->tileset == tileset->value.id && i < layout->width * layout->height; i++)
            for (BalShade shade = 0; shade < BAL_SHADE_COUNT; shade++)
                if (bal_layout_is_shaded(layout, tileset, (BalPoint){i % layout->width, i / layout->width}, shade))
                    shades[layout->cells[i]] |= 1 << shade;
    }
}

static void add_shadow(Scenery *scenery, const BalTileset *tileset, const BalTile *tile, BalShade shade)
{
    if (!bal_symbols_get(scenery->plan->symbols, "BAL_HAS_SHADOW_TILES")) {
        bal_unit_comment(scenery->unit, "For each shadow that has a picture: its quarter, the address of its tile's");
        bal_unit_comment(scenery->unit, "properties, and that picture. 255 ends the table.");
        bal_unit_label(scenery->unit, "bal_shadows");
        bal_symbols_set(scenery->plan->symbols, "BAL_HAS_SHADOW_TILES", TRUE);
    }
    bal_unit_numbers(scenery->unit, (const int[]){(int)shade}, 1, FALSE, 1);
    bal_unit_word(scenery->unit, "bal_tile_properties", bal_plan_find_tile(scenery->plan, tile->value.id));
    add_picture_address(scenery, tileset, bal_tile_get_shade(tile, tileset, shade));
}

static void add_shadows(Scenery *scenery)
{
    const BalProject *project = scenery->plan->project;
    BalSymbols *symbols = scenery->plan->symbols;
    gboolean loads_dimmed = scenery->plan->stores->len > 0 && bal_video_for(project->machine)->dim;
    bal_symbols_set(symbols, "BAL_HAS_SHADOWS", project->techniques.casts_shadows);
    bal_symbols_set(symbols, "BAL_HAS_SHADOW_TILES", FALSE);
    bal_symbols_set(symbols, "BAL_SHADE_CHARS", bal_shade_get_rect(0, project->area.tile_size).width);
    bal_symbols_set(symbols, "BAL_CELLS_TO_UP", project->area.width);
    bal_symbols_set(symbols, "BAL_CELLS_TO_UP_LEFT", project->area.width + 1);

    for (int i = 0; project->techniques.casts_shadows && i < bal_list_length(project->tilesets); i++) {
        const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, i);
        guint8 shades[BAL_MAX_TILES] = {0};
        find_shades(project, tileset, shades);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            for (BalShade shade = 0; shade < BAL_SHADE_COUNT; shade++)
                if (shades[number] >> shade & 1 &&
                    (loads_dimmed || bal_tileset_get_tile(tileset, number)->shadow != BAL_NO_ID))
                    add_shadow(scenery, tileset, bal_tileset_get_tile(tileset, number), shade);
    }
    if (bal_symbols_get(symbols, "BAL_HAS_SHADOW_TILES"))
        add_end(scenery->unit);
}

void bal_plan_add_scenery(BalPlan *plan, BalUnit *world)
{
    static const Table overrides = {"bal_overrides", "BAL_HAS_OVERRIDES",
                                    "y, x and property bits of each cell that has its own", has_overrides,
                                    add_overrides};
    static const Table graphics = {"bal_graphics", "BAL_HAS_GRAPHICS", "row, column and picture of each large graphic",
                                   has_graphics, add_graphics};
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)bal_value_unref);
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new();
    Scenery scenery = {plan, world, pictures, tilesets};

    world->part = BAL_PART_TABLES;
    add_table(&scenery, &overrides);
    world->part = BAL_PART_GRAPHICS;
    add_table(&scenery, &graphics);
    add_shadows(&scenery);
    for (guint i = 0; i < pictures->len; i++) {
        bal_unit_label(world, "bal_picture_%u", i);
        plan->target->add_picture(plan, world, tilesets->pdata[i], pictures->pdata[i]);
    }
}
