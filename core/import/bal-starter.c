#include "bal-starter.h"

#include "bal-art.h"
#include "bal-brush.h"
#include "bal-project-file.h"
#include "bal-room-edits.h"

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

BalProject *bal_starter_project_new(const BalMachine *machine, const BalPlayArea *area)
{
    g_autofree char *name = g_strdup_printf("starter/%s-%d", machine->video, area->tile_size);
    g_autoptr(BalProject) art = load_art(name);
    const BalTileset *starter = bal_list_get(art->tilesets, 0);

    BalProject *project = bal_project_new(machine, area);
    BalId tileset = bal_project_add_tileset(project, starter->name, NULL)->value.id;
    for (int number = 0; number < bal_list_length(starter->tiles); number++) {
        const BalTile *original = bal_tileset_get_tile(starter, number);
        /* Machines with the same video share their art, but a picture names its own machine. */
        g_autoptr(BalPicture) picture = bal_value_copy(original->picture);
        picture->machine = machine;
        BalTile *tile = bal_project_add_tile(project, tileset, picture, NULL);
        bal_text_set(&tile->name, original->name);
        tile->properties = original->properties;
    }
    bal_project_copy_brushes(project, bal_project_edit_tileset(project, tileset), starter);
    bal_project_add_room(project, (BalPoint){0, 0}, NULL);
    return project;
}

BalProject *bal_example_project_new(void)
{
    return load_art("examples/example");
}

BalTileset *bal_clash_sprite_new(void)
{
    g_autoptr(BalProject) art = load_art("starter/clash-sprite");
    return bal_value_ref(bal_list_get(art->tilesets, 0));
}
