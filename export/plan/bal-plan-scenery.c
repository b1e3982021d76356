/* The tables of what rooms hold over their tiles: large graphics, overrides, and the pictures of shadows. */
#include "bal-changes.h"
#include "bal-export-z80.h"
#include "bal-packed-pictures.h"
#include "bal-render.h"

enum { END = 255 };

typedef struct {
    BalPicture *picture;
    const BalTileset *tileset; /* of the rooms that show it */
    BalPictureOwner owner;
} Stored;

typedef struct {
    BalPlan *plan;
    BalUnit *unit;
    GArray *pictures; /* of Stored, each once */
} Scenery;

static void add_end(BalUnit *unit)
{
    bal_unit_numbers(unit, (const int[]){END}, 1, FALSE, 1);
}

static void clear_stored(gpointer stored)
{
    bal_value_unref(((Stored *)stored)->picture);
}

/* Takes the picture. Where tiles are loaded, so are pictures, and each tileset needs its own. */
static void add_picture_address(Scenery *scenery, Stored stored)
{
    gboolean is_loaded = scenery->plan->stores->len > 0;
    guint index = 0;
    for (; index < scenery->pictures->len; index++) {
        Stored *twin = &g_array_index(scenery->pictures, Stored, index);
        if (bal_value_equal(twin->picture, stored.picture) && (!is_loaded || twin->tileset == stored.tileset)) {
            twin->owner.stays_unpacked |= stored.owner.stays_unpacked;
            clear_stored(&stored);
            break;
        }
    }
    if (index == scenery->pictures->len)
        g_array_append_val(scenery->pictures, stored);
    g_autofree char *label = g_strdup_printf("bal_picture_%u", index);
    bal_unit_word(scenery->unit, label, 0);
}

static gboolean has_graphics(const BalRoom *room)
{
    return bal_list_length(room->graphics) > 0;
}

static void add_graphics(Scenery *scenery, const BalRoom *room)
{
    const BalProject *project = scenery->plan->project;
    bal_for_each (BalGraphic, graphic, room->graphics) {
        BalPoint at = {0};
        BalPicture *picture = bal_graphic_cut_to_area(graphic, project, &at);
        if (!picture)
            continue;
        bal_unit_numbers(scenery->unit, (const int[]){at.y, at.x}, 2, FALSE, 2);
        add_picture_address(scenery, (Stored){picture, bal_project_get_tileset(project, room),
                                              bal_plan_find_picture_owner(scenery->plan, graphic->source)});
    }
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
        unit->asset = room->value.id;
        bal_unit_numbers(unit, (const int[]){number >> 8, number}, 2, FALSE, 2);
        bal_unit_word(unit, next, 0);
        table->add_entries(scenery, room);
        add_end(unit);
        unit->asset = BAL_NO_ID;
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
    gboolean in_play[BAL_MAX_TILES] = {0};
    bal_tileset_mark_shaded_in_play(tileset, project, in_play);
    for (int number = 0; number < BAL_MAX_TILES; number++)
        shades[number] |= in_play[number] ? (1 << BAL_SHADE_COUNT) - 1 : 0;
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
    /* Shadows are many and small, and the routine that casts them keeps its place in registers. */
    add_picture_address(scenery,
                        (Stored){bal_tile_get_shade(tile, tileset, shade), tileset, {tileset->value.id, TRUE}});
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

static void add_bands(Scenery *scenery, GHashTable *blocks, const BalBands *bands, guint number)
{
    g_autofree const char **labels = g_new0(const char *, bands->blocks->len + 1);
    for (guint i = 0; i < bands->blocks->len; i++)
        labels[i] =
            bal_plan_add_band(scenery->plan, scenery->unit, blocks, "bal_picture_block_%u", bands->blocks->pdata[i]);
    bal_unit_label(scenery->unit, "bal_picture_%u", number);
    bal_unit_numbers(scenery->unit, (const int[]){0}, 1, FALSE, 1);
    for (guint i = 0; i <= bands->blocks->len; i++)
        bal_unit_word(scenery->unit, labels[i], 0);
}

/* `tstates` has the time to unpack each picture. */
static int time_slowest_room(const Scenery *scenery, const int *tstates)
{
    const BalProject *project = scenery->plan->project;
    int most = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        int sum = 0;
        bal_for_each (BalGraphic, graphic, room->graphics) {
            g_autoptr(BalPicture) picture = bal_graphic_cut_to_area(graphic, project, &(BalPoint){0});
            guint i = 0;
            while (picture && !bal_value_equal(g_array_index(scenery->pictures, Stored, i).picture, picture))
                i++;
            sum += picture ? tstates[i] : 0;
        }
        most = MAX(most, sum);
    }
    return most;
}

static void add_pictures(Scenery *scenery)
{
    enum { BAND_ENTRY_BYTES = 5 };
    BalPlan *plan = scenery->plan;
    g_autoptr(GHashTable) blocks = bal_names_by_bytes_new();
    g_autofree int *tstates = g_new0(int, scenery->pictures->len + 1);
    int most_bytes = 0;
    for (guint i = 0; i < scenery->pictures->len; i++) {
        const Stored *stored = &g_array_index(scenery->pictures, Stored, i);
        g_autoptr(BalBands) bands =
            stored->owner.stays_unpacked || plan->redraws_cells
                ? NULL
                : bal_plan_cut_bands(plan, stored->tileset, stored->picture, bal_plan_encode_picture, BAND_ENTRY_BYTES);
        scenery->unit->asset = stored->owner.asset;
        if (bands) {
            add_bands(scenery, blocks, bands, i);
            most_bytes = MAX(most_bytes, bands->most_bytes);
            tstates[i] = bands->tstates;
        } else {
            bal_unit_label(scenery->unit, "bal_picture_%u", i);
            plan->target->add_picture(plan, scenery->unit, stored->tileset, stored->picture);
        }
    }
    scenery->unit->asset = BAL_NO_ID;
    bal_plan_use_bands(plan, most_bytes, most_bytes ? time_slowest_room(scenery, tstates) : 0, FALSE);
    bal_symbols_set(plan->symbols, "BAL_PACKS_GRAPHICS", most_bytes > 0);
}

void bal_plan_add_scenery(BalPlan *plan, BalUnit *world)
{
    static const Table overrides = {"bal_overrides", "BAL_HAS_OVERRIDES",
                                    "y, x and property bits of each cell that has its own", has_overrides,
                                    add_overrides};
    static const Table graphics = {"bal_graphics", "BAL_HAS_GRAPHICS", "row, column and picture of each large graphic",
                                   has_graphics, add_graphics};
    g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(Stored));
    g_array_set_clear_func(pictures, clear_stored);
    Scenery scenery = {plan, world, pictures};

    world->part = BAL_PART_TABLES;
    add_table(&scenery, &overrides);
    world->part = BAL_PART_GRAPHICS;
    add_table(&scenery, &graphics);
    add_shadows(&scenery);
    add_pictures(&scenery);
}

void bal_plan_add_shadow_drawing(BalPlan *plan, BalUnit *draw)
{
    bal_symbols_set(plan->symbols, "BAL_ON_STAGE", TRUE);
    bal_unit_routine(draw, &bal_z80_draw_shadows, plan->symbols);
    bal_unit_routine_as(draw, &bal_z80_shade, plan->symbols, "shade");
}
