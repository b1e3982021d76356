/* Makes a project into one that the demo can play. */
#include "bal-cast-edits.h"
#include "bal-demo-private.h"
#include "bal-error.h"
#include "bal-starter.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

enum {
    STARTER_TILE_SIZE = 16,
    FOOTHOLDS = 1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_PLATFORM | 1 << BAL_PROPERTY_LADDER
};

guint8 bal_project_sum_properties(const BalProject *project)
{
    guint8 properties = 0;
    bal_for_each (BalTileset, tileset, project->tilesets) {
        bal_for_each (BalTile, tile, tileset->tiles)
            properties |= tile->properties;
    }
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        properties |= bal_properties_in_box(project, number, bal_project_get_room_box(project));
    return properties & bal_project_get_ruled_properties(project);
}

/* The hero of a new project, cut to the size that the walk test gives a hero with no sprite. */
static void add_stand_in(BalProject *draft)
{
    BalPlayArea area = bal_play_area_full_screen(draft->machine, STARTER_TILE_SIZE);
    g_autoptr(BalProject) starter = bal_starter_project_new(draft->machine, &area);
    BalSprite *hero = bal_value_copy(bal_list_find(starter->sprites, starter->play.hero));
    BalPoint cells = bal_point_to_cell(bal_project_get_hero_size(draft), BAL_CHAR_SIZE);
    for (int i = 0; i < bal_list_length(hero->frames); i++) {
        BalFrame *frame = bal_list_edit(&hero->frames, i);
        bal_value_take(&frame->picture, bal_picture_crop(frame->picture, (BalRect){0, 0, cells.x, cells.y}));
        bal_value_take(&frame->mask, bal_picture_crop(frame->mask, (BalRect){0, 0, cells.x, cells.y}));
    }
    draft->play.hero = hero->value.id = bal_project_new_id(draft);
    bal_list_append(&draft->sprites, hero);
}

/* The sprite routines do not clip, so anything else would be drawn over the program. */
static gboolean stays_in_room(const BalProject *project, const BalObject *object)
{
    return bal_box_is_in_room(project, bal_project_get_object_box(project, object)) &&
           bal_box_is_in_room(project, bal_project_get_patrol_box(project, object));
}

static void drop_strays(BalProject *draft, int number, GPtrArray *notes)
{
    g_autoptr(BalList) objects = bal_value_ref(bal_project_get_room(draft, number)->objects);
    int kept = 0;
    for (int i = 0; i < bal_list_length(objects); i++) {
        if (stays_in_room(draft, bal_list_at(BalObject, objects, i))) {
            kept++;
            continue;
        }
        bal_list_remove(&bal_list_edit_at(BalRoom, &draft->rooms, number)->objects, kept);
        bal_add_note(notes, _("Object %d of room %d reaches outside the room, so the demo leaves it out."), i, number);
    }
}

static void drop_unused_sprites(BalProject *draft)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_hash_table_add(used, (gpointer)bal_list_find(draft->sprites, draft->play.hero));
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        const BalList *objects = bal_project_get_room(draft, number)->objects;
        bal_for_each (BalObject, object, objects)
            g_hash_table_add(used, (gpointer)bal_project_get_object_sprite(draft, object));
    }
    for (int i = bal_list_length(draft->sprites) - 1; i >= 0; i--)
        if (!g_hash_table_contains(used, bal_list_at(BalSprite, draft->sprites, i)))
            bal_project_remove_sprite(draft, bal_list_at(BalSprite, draft->sprites, i)->value.id);
}

BalProject *bal_demo_adapt_project(const BalProject *project, gboolean keeps_assets, GPtrArray *notes, GError **error)
{
    BalPoint hero = bal_project_get_hero_size(project);
    BalRect room = bal_project_get_room_box(project);
    if (hero.x > room.width || hero.y > room.height) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("the hero is %dx%d pixels, which a room of %dx%d cannot hold"), hero.x, hero.y, room.width,
                    room.height);
        return NULL;
    }

    BalProject *draft = bal_value_copy(project);
    if (!draft->play.hero)
        add_stand_in(draft);
    if (draft->play.style == BAL_STYLE_PLATFORMS && !(bal_project_sum_properties(draft) & FOOTHOLDS)) {
        draft->play.style = BAL_STYLE_FROM_ABOVE;
        bal_add_note(notes,
                     _("No tile is solid, a platform or a ladder, so the demo’s hero moves as if seen from above."));
    }
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        drop_strays(draft, number, notes);
    if (!keeps_assets) {
        drop_unused_sprites(draft);
        bal_demo_drop_unshown(draft);
    }
    return draft;
}
