/* What the parts of the TMX format share. */
#pragma once

#include "bal-format.h"
#include "bal-world.h"

typedef struct {
    const BalProject *project;
    BalFiles *files;
    const BalWorld *world;
    BalRect bounds; /* of places */
    BalPoint room_pixels;
    GString *text;
    GHashTable *background_files; /* their names, by the bytes of the BalBackground */
} BalTmxWriter;

/* Each appends a line, escaping its arguments. */
void bal_tmx_put(const BalTmxWriter *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bal_tmx_put_text(const BalTmxWriter *writer, int indent, const char *name, const char *value);
void bal_tmx_put_number(const BalTmxWriter *writer, int indent, const char *name, int value);
void bal_tmx_put_flag(const BalTmxWriter *writer, int indent, const char *name);

/* A room's corner, in pixels of the map. */
BalPoint bal_tmx_locate(const BalTmxWriter *writer, const BalRoom *room);

/* The properties of bal-tmx-details.h. Only a tileset's come with their own element around them. */
void bal_tmx_put_project_details(const BalTmxWriter *writer);
void bal_tmx_put_tileset_details(const BalTmxWriter *writer, const BalTileset *tileset);
void bal_tmx_put_tile_details(const BalTmxWriter *writer, const BalTileset *tileset, const BalTile *tile);
void bal_tmx_put_room_details(const BalTmxWriter *writer, const BalRoom *room);

/* A copy in which each type, and each of its fields, has a name that Tiled can tell from the others. */
BalProject *bal_tmx_name_types(const BalProject *project);

/* The hero's start and every room's objects, with ids from `first_id`. */
int bal_tmx_count_objects(const BalProject *project);
void bal_tmx_put_objects(const BalTmxWriter *writer, int first_id);

/* The properties of the map that say which tiles types look like. */
void bal_tmx_put_looks(const BalTmxWriter *writer);
