#include "bal-starter.h"

#include "bal-art.h"
#include "bal-brush.h"
#include "bal-convert.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"
#include "bal-sprite-edits.h"
#include "bal-touch.h"

/* These files are built in and tested, so a failure is a fault of the build. */
static BalProject *load_art(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strconcat("/org/baldosa/Baldosa/", name, BAL_PROJECT_SUFFIX, NULL);
    g_autoptr(GBytes) text = g_resource_lookup_data(bal_art_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    BalProject *project = text ? bal_project_parse(text, &error) : NULL;
    if (!project)
        g_error("%s: %s", path, error->message);
    return project;
}

/* It starts in the middle, where walls are least likely to be painted. */
static void add_hero(BalProject *project, const BalSprite *art)
{
    BalRect room = bal_project_get_room_box(project);
    BalPoint size = bal_sprite_get_size(art);
    if (size.x > room.width || size.y > room.height)
        return;

    project->play.hero = bal_project_add_sprite_copy(project, art, NULL)->value.id;
    int tile = project->area.tile_size;
    project->play.start = (BalPoint){(room.width - size.x) / 2 / tile * tile, (room.height - size.y) / 2 / tile * tile};
}

BalProject *bal_starter_project_new(const BalMachine *machine, const BalPlayArea *area)
{
    g_autofree char *name = g_strdup_printf("starter/zx-%d", area->tile_size);
    g_autoptr(BalProject) art = load_art(name);
    const BalTileset *starter = bal_list_get(art->tilesets, 0);

    BalProject *project = bal_project_new(machine, area);
    BalId tileset = bal_project_add_tileset(project, starter->name, NULL)->value.id;
    bal_for_each (BalTile, original, starter->tiles) {
        g_autoptr(BalPicture) picture = bal_picture_convert(original->picture, machine, FALSE, NULL);
        BalTile *tile = bal_project_add_tile(project, tileset, picture, NULL);
        bal_text_set(&tile->name, original->name);
        tile->properties = original->properties;
    }
    bal_project_copy_brushes(project, bal_project_edit_tileset(project, tileset), starter);
    bal_project_add_room(project, (BalPoint){0, 0}, NULL);
    add_hero(project, bal_list_find(art->sprites, art->play.hero));
    return project;
}

BalProject *bal_example_project_new(void)
{
    return load_art("examples/example");
}

BalProject *bal_msx_example_project_new(void)
{
    return load_art("examples/example-msx");
}

BalSprite *bal_starter_hero_new(const BalMachine *machine)
{
    BalPlayArea area = bal_play_area_full_screen(machine, BAL_CHAR_SIZE);
    g_autoptr(BalProject) project = bal_starter_project_new(machine, &area);
    return bal_value_ref(bal_list_find(project->sprites, project->play.hero));
}
