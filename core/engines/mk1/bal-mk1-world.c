#include "bal-mk1-world.h"

#include "bal-cast-edits.h"
#include "bal-picture-edits.h"
#include "bal-touch.h"
#include "mk1/bal-mk1-items.h"
#include "mk1/bal-mk1-sheets.h"
#include "zx/bal-zx-colours.h"

BalRect bal_mk1_get_bounds(const BalProject *project)
{
    g_autoptr(BalWorld) world = bal_world_new(project);
    return bal_world_get_bounds(world);
}

int bal_mk1_number_room(BalRect bounds, const BalRoom *room)
{
    return (int)MIN((gint64)(room->place.y - bounds.y) * bounds.width + room->place.x - bounds.x, G_MAXINT);
}

GPtrArray *bal_mk1_list_rooms(const BalProject *project)
{
    BalRect bounds = bal_mk1_get_bounds(project);
    GPtrArray *rooms = g_ptr_array_new();
    if ((gint64)bounds.width * bounds.height > BAL_MAX_ROOMS)
        return rooms;
    g_ptr_array_set_size(rooms, bounds.width * bounds.height);
    bal_for_each (BalRoom, room, project->rooms)
        rooms->pdata[bal_mk1_number_room(bounds, room)] = (gpointer)room;
    return rooms;
}

BalLayout *bal_mk1_get_cells(const BalProject *project, const BalRoom *room)
{
    BalLayout *layout = room ? bal_value_copy(bal_project_get_layout(project, room))
                             : bal_layout_new(BAL_NO_ID, project->area.width, project->area.height);
    for (int i = 0; i < layout->width * layout->height; i++)
        layout->cells[i] = MAX(layout->cells[i], 0);
    for (int index = 0; room && index < bal_list_length(room->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, room->objects, index);
        BalRect cells = bal_project_get_object_cells(project, object);
        gboolean is_lock = bal_project_get_object_type(project, object)->role == BAL_ROLE_LOCK;
        for (int i = 0; is_lock && i < cells.width * cells.height; i++)
            bal_layout_set(layout, cells.x + i % cells.width, cells.y + i / cells.width, BAL_MK1_LOCK_TILE);
    }
    return layout;
}

int bal_mk1_number_type(const BalProject *project, const BalObjectType *type)
{
    if (type->role == BAL_ROLE_LOCK)
        return -1;
    int number = bal_mk1_read_type_name(type->name);
    number = number >= 0 ? number : bal_master_find_origin(project->master, type->value.id);
    if (number < 0 && type->role == BAL_ROLE_KEY)
        return BAL_MK1_HOTSPOT_ORIGIN + BAL_MK1_KEY;
    return number % BAL_MK1_HOTSPOT_ORIGIN > 0 && number < 2 * BAL_MK1_HOTSPOT_ORIGIN ? number : -1;
}

static guint8 to_tiles(const BalProject *project, int pixels)
{
    return MAX(pixels, 0) / project->area.tile_size;
}

static int get_field(const BalObjectType *type, const BalObject *object, const char *name)
{
    const BalField *field = bal_list_get(type->fields, bal_fields_find(type->fields, name));
    return field ? bal_object_get_value(object, field) : 0;
}

GArray *bal_mk1_list_enemies(const BalProject *project, const BalRoom *room)
{
    GArray *enemies = g_array_new(FALSE, FALSE, sizeof(BalMk1Enemy));
    for (int index = 0; room && index < bal_list_length(room->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, room->objects, index);
        const BalObjectType *type = bal_project_get_object_type(project, object);
        int number = bal_mk1_number_type(project, type);
        guint8 speed = get_field(type, object, "speed");
        BalMk1Enemy enemy = {{
            [BAL_ENE_TYPE] = number,
            [BAL_ENE_X] = to_tiles(project, object->at.x),
            [BAL_ENE_Y] = to_tiles(project, object->at.y),
            [BAL_ENE_END_X] = to_tiles(project, bal_object_get_far_end(object).x),
            [BAL_ENE_END_Y] = to_tiles(project, bal_object_get_far_end(object).y),
            [BAL_ENE_SPEED] = speed > BAL_MAX_SPEED ? speed : object->speed,
            [BAL_ENE_S1] = get_field(type, object, "s1"),
            [BAL_ENE_S2] = get_field(type, object, "s2"),
        }};
        if (bal_mk1_is_enemy(number))
            g_array_append_val(enemies, enemy);
    }
    return enemies;
}

BalMk1Hotspot bal_mk1_get_hotspot(const BalProject *project, const BalRoom *room)
{
    for (int index = 0; room && index < bal_list_length(room->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, room->objects, index);
        int number = bal_mk1_number_type(project, bal_project_get_object_type(project, object));
        if (number > BAL_MK1_HOTSPOT_ORIGIN)
            return (BalMk1Hotspot){to_tiles(project, object->at.x), to_tiles(project, object->at.y),
                                   number - BAL_MK1_HOTSPOT_ORIGIN};
    }
    return (BalMk1Hotspot){0};
}

const BalTile *bal_mk1_get_tile(const BalProject *project, int number)
{
    return bal_tileset_get_tile(bal_list_at(BalTileset, project->tilesets, 0), number);
}

int bal_mk1_get_tile_colour(const BalTile *tile, int x, int y)
{
    if (!tile || !bal_rect_contains(bal_picture_get_rect(tile->picture), (BalPoint){x, y}) ||
        tile->picture->machine->colour_bytes_per_char != 1)
        return 0;
    guint8 attribute = tile->picture->bytes[bal_picture_locate_colours(tile->picture, x, y)];
    int hue = (bal_picture_get_pixel(tile->picture, x, y) ? attribute : attribute >> BAL_ZX_PAPER_SHIFT) & BAL_ZX_HUE;
    return hue ? hue | (attribute & (BAL_ZX_FLASH | BAL_ZX_BRIGHT)) : 0;
}

const BalSprite *bal_mk1_find_sprite(const BalProject *project, int origin)
{
    bal_for_each (BalSprite, sprite, project->sprites)
        if (bal_master_find_origin(project->master, sprite->value.id) == origin)
            return sprite;
    return NULL;
}

const BalFrame *bal_mk1_get_frame(const BalProject *project, int number)
{
    int past_hero = number - BAL_MK1_HERO_FRAMES;
    const BalSprite *sprite = bal_mk1_find_sprite(project, past_hero < 0 ? 0 : 1 + past_hero / BAL_MK1_ENEMY_FRAMES);
    if (!sprite || !bal_point_equal(bal_sprite_get_size(sprite), (BalPoint){BAL_MK1_TILE_SIZE, BAL_MK1_TILE_SIZE}))
        return NULL;
    return bal_list_get(sprite->frames, past_hero < 0 ? number : past_hero % BAL_MK1_ENEMY_FRAMES);
}
