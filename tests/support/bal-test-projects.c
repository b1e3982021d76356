#include "bal-test-projects.h"

#include "bal-brush.h"
#include "bal-cast-edits.h"
#include "bal-checks.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"
#include "bal-scenery.h"
#include "bal-world.h"

#include <string.h>

static const char *const awkward_names[] = {"",   "Cave",       "Cave",        "Cañón “ñ”",     "two\nlines",
                                            "hl", "a \"b\" \\", "<b>&</b> %s", "*/ ; include x"};

static int below(GRand *rand, int end)
{
    return g_rand_int_range(rand, 0, end);
}

static const char *random_name(GRand *rand)
{
    return awkward_names[below(rand, G_N_ELEMENTS(awkward_names))];
}

static BalId random_id(GRand *rand, const BalList *list)
{
    const BalValue *item = bal_list_get(list, below(rand, bal_list_length(list)));
    return item->id;
}

static BalPicture *random_picture_for(const BalMachine *machine, GRand *rand, int columns, int rows)
{
    BalPicture *picture = bal_picture_new(machine, columns, rows);
    for (int i = 0; i < bal_picture_all_bytes(picture); i++)
        picture->bytes[i] = (guint8)g_rand_int(rand);
    return picture;
}

BalPicture *bal_test_random_picture(GRand *rand, int columns, int rows)
{
    return random_picture_for(bal_machines[0], rand, columns, rows);
}

static void add_random_tileset(BalProject *draft, GRand *rand, int tile_count)
{
    int chars = draft->area.tile_size / BAL_CHAR_SIZE;
    BalId tileset = bal_project_add_tileset(draft, random_name(rand), NULL)->value.id;
    for (int i = 0; i < tile_count; i++) {
        g_autoptr(BalPicture) picture = random_picture_for(draft->machine, rand, chars, chars);
        BalTile *tile = bal_project_add_tile(draft, tileset, picture, NULL);
        tile->properties = (guint8)g_rand_int(rand);
        bal_text_set(&tile->name, random_name(rand));
    }
}

BalProject *bal_test_plain_project(BalPlayArea area, int tile_count, int room_count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalProject *project = bal_project_new(bal_machines[0], &area);
    add_random_tileset(project, rand, tile_count);
    for (int i = 0; i < room_count; i++)
        bal_project_add_room(project, (BalPoint){i, 0}, NULL);
    return project;
}

static BalPlayArea random_area(GRand *rand)
{
    const BalMachine *machine = bal_machines[0];
    BalPlayArea area = bal_play_area_full_screen(machine, BAL_CHAR_SIZE << below(rand, 3));
    if (below(rand, 4) > 0) {
        area.width = 1 + below(rand, area.width);
        area.height = 1 + below(rand, area.height);
    }
    BalRect rect = bal_play_area_get_rect(&area);
    area.column = below(rand, machine->columns - rect.width + 1);
    area.row = below(rand, machine->rows - rect.height + 1);
    return area;
}

static BalBackground random_background(BalProject *draft, GRand *rand)
{
    BalBackground background = {.kind = below(rand, BAL_BACKGROUND_PICTURE + 1)};
    if (background.kind == BAL_BACKGROUND_PLAIN) {
        background.paper = below(rand, draft->machine->colour_count);
        background.ink = below(rand, draft->machine->colour_count);
    } else if (background.kind == BAL_BACKGROUND_TILE) {
        const BalTileset *tileset = bal_list_find(draft->tilesets, random_id(rand, draft->tilesets));
        background.source = random_id(rand, tileset->tiles);
    } else if (background.kind == BAL_BACKGROUND_PICTURE) {
        int columns = 1 + below(rand, 9);
        int rows = 1 + below(rand, 7);
        g_autoptr(BalPicture) picture = random_picture_for(draft->machine, rand, columns, rows);
        background.source = bal_project_add_backdrop(draft, random_name(rand), picture);
    }
    return background;
}

static void paint_random_runs(BalLayout *layout, GRand *rand, int tile_count)
{
    for (int runs = below(rand, layout->width * layout->height / 2 + 2); runs > 0; runs--) {
        BalPoint at = {below(rand, layout->width), 0};
        at.y = below(rand, layout->height);
        BalDirection direction = below(rand, BAL_DIRECTION_COUNT);
        BalCell cell = (BalCell)below(rand, tile_count);
        for (int length = 1 + below(rand, 8); length > 0; length--, at = bal_point_step(at, direction))
            bal_layout_set(layout, at.x, at.y, cell);
    }
}

static void add_random_room(BalProject *draft, GRand *rand, int tile_count)
{
    BalPoint near = {below(rand, 4) - 1, 0};
    near.y = below(rand, 3) - 1;
    BalRoom *room = bal_project_add_room(draft, bal_world_find_free_place(draft, near), NULL);
    bal_text_set(&room->title, random_name(rand));
    room->intended = room->value.id % 3 ? 0 : room->value.id % (1U << BAL_WARNING_COUNT);
    room->tileset = random_id(rand, draft->tilesets);
    room->background = random_background(draft, rand);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (below(rand, 4) == 0)
            room->exits[direction] = below(rand, 2) ? BAL_EXIT_CLOSED : random_id(rand, draft->rooms);

    paint_random_runs(bal_project_edit_layout(draft, room->layout), rand, tile_count);
    if (below(rand, 6) == 0)
        bal_project_set_room_layout(draft, room->value.id, random_id(rand, draft->layouts));
}

static void randomise_packing(BalProject *draft, GRand *rand)
{
    BalSettings *settings = bal_project_edit_settings(draft);
    settings->draws_fast = below(rand, 2);
    settings->free_scratch = 512 * below(rand, 3);
    for (int regions = below(rand, 3); regions > 0; regions--) {
        const char *name = random_name(rand);
        bal_list_append(&settings->reserved, bal_reservation_new(name, below(rand, 1000)));
    }
    if (below(rand, 4) == 0)
        bal_text_set(&bal_project_edit_room(draft, random_id(rand, draft->rooms))->encoding, "zx0");
}

BalSprite *bal_test_add_sprite(BalProject *draft, GRand *rand, const char *name, BalPoint cells)
{
    BalId id = bal_project_add_sprite(draft, name, NULL)->value.id;
    for (int frame = 0; frame < 3; frame++) {
        g_autoptr(BalPicture) picture = random_picture_for(draft->machine, rand, cells.x, cells.y);
        g_autoptr(BalPicture) mask = random_picture_for(draft->machine, rand, cells.x, cells.y);
        bal_project_add_frame(draft, id, picture, mask, NULL);
    }
    return bal_project_edit_sprite(draft, id);
}

static BalId add_random_sprite(BalProject *draft, GRand *rand)
{
    int columns = 1 + below(rand, 3);
    int rows = 1 + below(rand, 3);
    BalSprite *sprite = bal_test_add_sprite(draft, rand, random_name(rand), (BalPoint){columns, rows});
    sprite->mode = below(rand, BAL_DRAW_MASK + 1);
    sprite->erasing = below(rand, BAL_ERASE_ATTRIBUTES + 1);
    sprite->with_colours = below(rand, 2);
    sprite->step = 1 << below(rand, 4);
    sprite->storage = (columns + rows) % (BAL_STORAGE_MIRRORED + 1);
    sprite->cycles[below(rand, BAL_DIRECTION_COUNT)] = (BalCycle){1, 1};
    return sprite->value.id;
}

static void add_random_object(BalProject *draft, GRand *rand, BalId type, BalId field)
{
    BalRoom *room = bal_project_edit_room(draft, random_id(rand, draft->rooms));
    BalPoint at = {below(rand, draft->area.width) * draft->area.tile_size, 0};
    at.y = below(rand, draft->area.height) * draft->area.tile_size;
    BalObject *object = bal_project_add_object(draft, room->value.id, type, at, NULL);
    object->motion = below(rand, BAL_MOTION_CHASE + 1);
    object->least.x = below(rand, at.x + 1);
    object->starts_left = below(rand, 2);
    object->sprite = below(rand, 4) ? BAL_NO_ID : random_id(rand, draft->sprites);
    int value = below(rand, G_MAXUINT8);
    bal_list_replace(&room->objects, bal_list_length(room->objects) - 1,
                     bal_object_with_value(object, field, value % 2 ? &value : NULL));
}

static void add_random_cast(BalProject *draft, GRand *rand)
{
    if (bal_project_count_rooms(draft) % 2)
        bal_text_set(&bal_project_edit_settings(draft)->object_order, "y, x, fields, type");
    for (int types = below(rand, 3); types > 0; types--) {
        BalObjectType *type = bal_project_add_object_type(draft, random_name(rand), NULL);
        type->sprite = draft->play.hero = add_random_sprite(draft, rand);
        type->role = below(rand, BAL_ROLE_PRIZE + 1);
        BalField *field = bal_project_add_field(draft, type->value.id, random_name(rand), NULL);
        field->is_word = below(rand, 2);
        for (int objects = below(rand, 4); objects > 0; objects--)
            add_random_object(draft, rand, type->value.id, field->value.id);
    }
}

static BalProject *new_random_project(guint32 seed, GRand *rand, const BalMachine *machine)
{
    BalPlayArea area = random_area(rand);
    BalProject *project = bal_project_new(machine, &area);

    /* Few enough of the large tiles that the game still fits in a Z80's memory. */
    int tile_count = 1 + below(rand, area.tile_size == 8 ? 250 : 40);
    for (int tilesets = 1 + below(rand, 3); tilesets > 0; tilesets--)
        add_random_tileset(project, rand, tile_count);
    for (int rooms = 1 + below(rand, 8); rooms > 0; rooms--)
        add_random_room(project, rand, tile_count);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (below(rand, 2))
            bal_text_set(&project->property_names[bit], random_name(rand));
    for (int key = 0; key < 2; key++) {
        g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, BAL_TERRAIN_WIDTH - key, BAL_TERRAIN_HEIGHT + key);
        cells->cells[seed % BAL_TERRAIN_WIDTH] = (BalCell)(seed % tile_count);
        g_autoptr(BalBrush) brush = bal_brush_new(bal_project_new_id(project), key, cells);
        bal_tileset_put_brush(bal_list_edit(&project->tilesets, 0), brush);
    }
    project->start_room = random_id(rand, project->rooms);
    randomise_packing(project, rand);
    bal_project_edit_tile(project, random_id(rand, project->tilesets), 0)->pinned = TRUE;
    add_random_cast(project, rand);
    return project;
}

BalProject *bal_test_random_project(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    return new_random_project(seed, rand, bal_machines[0]);
}

static void add_random_scenery(BalProject *draft, GRand *rand, BalId id)
{
    BalRect area = bal_play_area_get_rect(&draft->area);
    for (int graphics = below(rand, 3); graphics > 0; graphics--) {
        BalId source = random_background(draft, rand).source;
        BalPoint at = {below(rand, area.width + 2) - 2, 0};
        at.y = below(rand, area.height + 2) - 2;
        if (source != BAL_NO_ID)
            bal_list_append(&bal_project_edit_room(draft, id)->graphics,
                            bal_graphic_new(bal_project_new_id(draft), source, at));
    }
    for (int overrides = below(rand, 2) * 4; overrides > 0; overrides--) {
        BalPoint cell = {below(rand, draft->area.width), 0};
        cell.y = below(rand, draft->area.height);
        bal_project_override_cell(draft, id, cell, (BalCell)below(rand, G_MAXUINT8 + 1));
    }
    int bank = below(rand, 3 * BAL_BANK_COUNT);
    if (draft->machine->banks >> bank & 1)
        bal_project_edit_room(draft, id)->bank = bank;
}

static void randomise_techniques(BalProject *draft, GRand *rand)
{
    BalTechniques *techniques = &draft->techniques;
    gboolean *const flags[] = {&techniques->casts_shadows, &techniques->shares_cells,   &techniques->fades,
                               &techniques->in_records,    &techniques->with_addresses, &techniques->with_titles,
                               &techniques->with_places};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        *flags[i] = below(rand, 2);
    techniques->slides = below(rand, 3) == 0;
    techniques->stage = below(rand, draft->machine->banks ? BAL_STAGE_SHADOW_SCREEN + 1 : BAL_STAGE_SHADOW_SCREEN);
    techniques->scrolling = below(rand, BAL_SCROLLING_BY_COLUMNS + 1);
    techniques->exits = below(rand, BAL_EXITS_NONE + 1);
    techniques->banks = below(rand, 1 << BAL_BANK_COUNT) & draft->machine->banks;
}

BalProject *bal_test_random_techniques(guint32 seed, const BalMachine *machine)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    BalProject *project = new_random_project(seed, rand, machine);
    randomise_techniques(project, rand);
    bal_for_each (BalRoom, room, project->rooms)
        add_random_scenery(project, rand, room->value.id);
    for (int shadows = below(rand, 2) * 12; shadows > 0; shadows--) {
        const BalTileset *tileset = bal_list_find(project->tilesets, random_id(rand, project->tilesets));
        BalId shadow = random_id(rand, tileset->tiles);
        bal_project_edit_tile(project, tileset->value.id, below(rand, bal_list_length(tileset->tiles)))->shadow =
            shadow;
    }
    return project;
}

BalProject *bal_test_sketched_project(const char *text, BalStyle style)
{
    static const char signs[] = "#=H~^T*";
    static const guint8 properties[] = {
        1 << BAL_PROPERTY_SOLID,
        1 << BAL_PROPERTY_PLATFORM,
        1 << BAL_PROPERTY_LADDER,
        1 << BAL_PROPERTY_PLATFORM | 1 << BAL_PROPERTY_CRUMBLES,
        1 << BAL_PROPERTY_DEADLY,
        1 << BAL_PROPERTY_TELEPORT,
        1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_DEADLY,
    };
    g_auto(GStrv) rooms = g_strsplit(text, "|", 0);
    int width = (int)strcspn(text, " |");
    BalProject *project =
        bal_test_plain_project((BalPlayArea){16, width, ((int)strlen(rooms[0]) + 1) / (width + 1), 0, 0},
                               G_N_ELEMENTS(properties), (int)g_strv_length(rooms));
    project->play.style = style;
    for (int number = 0; number < (int)G_N_ELEMENTS(properties); number++)
        bal_project_edit_tile(project, bal_project_get_room(project, 0)->tileset, number)->properties =
            properties[number];
    for (int room = 0; rooms[room]; room++)
        for (int i = 0; rooms[room][i]; i++)
            if (strchr(signs, rooms[room][i]))
                bal_layout_set(bal_project_edit_layout(project, bal_project_get_room(project, room)->layout),
                               i % (width + 1), i / (width + 1), (BalCell)(strchr(signs, rooms[room][i]) - signs));
    return project;
}

BalProject *bal_test_save_and_load(const BalProject *project)
{
    g_autoptr(GError) error = NULL;
    char *text = bal_project_to_text(project);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    BalProject *loaded = bal_project_parse(bytes, &error);
    g_assert_no_error(error);
    return loaded;
}

static void thin_out(const BalPicture **picture)
{
    BalPicture *thin = bal_value_copy(*picture);
    int pixel_bytes = bal_picture_pixel_bytes(thin);
    for (int i = 0; i < pixel_bytes; i++)
        thin->bytes[i] = i % 13 == 5 ? thin->bytes[i] : 0;
    for (int i = 1; i < bal_picture_colour_bytes(thin); i++)
        thin->bytes[pixel_bytes + i] = thin->bytes[pixel_bytes];
    bal_value_take(picture, thin);
}

void bal_test_thin_out(BalProject *draft)
{
    for (int number = 0; number < bal_list_length(draft->tilesets); number++) {
        BalTileset *tileset = bal_list_edit(&draft->tilesets, number);
        for (int i = 0; i < bal_list_length(tileset->tiles); i++)
            thin_out(&bal_list_edit_at(BalTile, &tileset->tiles, i)->picture);
    }
    for (int number = 0; number < bal_list_length(draft->sprites); number++) {
        BalSprite *sprite = bal_list_edit(&draft->sprites, number);
        for (int i = 0; i < bal_list_length(sprite->frames); i++) {
            thin_out(&bal_list_edit_at(BalFrame, &sprite->frames, i)->picture);
            thin_out(&bal_list_edit_at(BalFrame, &sprite->frames, i)->mask);
        }
    }
}
