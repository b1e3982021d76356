#include "bal-store.h"

#include "bal-changes.h"
#include "bal-error.h"
#include "bal-region.h"
#include "bal-render.h"
#include "bal-scroll.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>

BalPicture *bal_room_get_shown_background(const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalPicture) whole = bal_background_get_picture(project, &room->background);
    g_autoptr(BalLayout) cells = bal_room_get_cells(project, room);
    if (!whole || !(bal_layout_has_empty_cells(cells) || bal_project_has_changes(project)))
        return NULL;
    BalRect area = bal_play_area_get_rect(&project->area);
    return bal_picture_crop(whole, (BalRect){0, 0, MIN(whole->columns, area.width), MIN(whole->rows, area.height)});
}

static guint hash_picture(gconstpointer data)
{
    const BalPicture *picture = data;
    g_autoptr(GBytes) bytes = g_bytes_new_static(picture->bytes, bal_picture_all_bytes(picture));
    return g_bytes_hash(bytes);
}

static void add_picture(BalStore *store, const BalPicture *picture, BalStoredKind kind, int number)
{
    if (!g_hash_table_contains(store->indexes, picture))
        g_hash_table_insert(store->indexes, (gpointer)picture, GUINT_TO_POINTER(store->pictures->len));
    else if (kind != BAL_STORED_TILE)
        return;
    BalStored stored = {bal_value_ref(picture), kind, number, TRUE,
                        g_malloc_n((gsize)picture->columns * picture->rows, sizeof(int))};
    g_array_append_val(store->pictures, stored);
}

typedef struct {
    BalStore *store;
    int room;
} Collector;

static void collect(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    Collector *collector = data;
    add_picture(collector->store, picture, is_shadow ? BAL_STORED_SHADOW : BAL_STORED_GRAPHIC, collector->room);
}

static void add_shadows_of_play(BalStore *store, int room)
{
    gboolean is_shaded[BAL_MAX_TILES] = {0};
    bal_tileset_mark_shaded_in_play(store->tileset, store->project, is_shaded);
    for (int number = 0; number < BAL_MAX_TILES; number++) {
        const BalTile *tile = bal_tileset_get_tile(store->tileset, number);
        if (!is_shaded[number] || (tile->shadow == BAL_NO_ID && !bal_video_for(store->project->machine)->dim))
            continue;
        for (BalShade shade = 0; shade < BAL_SHADE_COUNT; shade++) {
            g_autoptr(BalPicture) picture = bal_tile_get_shade(tile, store->tileset, shade);
            add_picture(store, picture, BAL_STORED_SHADOW, room);
        }
    }
}

static void add_pictures(BalStore *store)
{
    const BalProject *project = store->project;
    int last_room = 0;
    for (int number = 0; number < bal_list_length(store->tileset->tiles); number++)
        add_picture(store, bal_tileset_get_tile(store->tileset, number)->picture, BAL_STORED_TILE, number);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        if (room->tileset != store->tileset->value.id)
            continue;
        g_autoptr(BalPicture) background = bal_room_get_shown_background(project, room);
        g_autoptr(BalPicture) gap = room->value.id == project->start_room ? bal_scroll_get_gap(project) : NULL;
        if (background)
            add_picture(store, background, BAL_STORED_BACKGROUND, number);
        if (gap)
            add_picture(store, gap, BAL_STORED_BACKGROUND, number);
        bal_room_visit_scenery(project, room, collect, &(Collector){store, number});
        last_room = number;
    }
    add_shadows_of_play(store, last_room);
}

static void clear_stored(gpointer data)
{
    BalStored *stored = data;
    bal_value_unref(stored->picture);
    g_free(stored->slots);
}

BalStore *bal_store_new(const BalProject *project, const BalTileset *tileset)
{
    const BalVideo *video = bal_video_for(project->machine);
    if (!video->fill_store)
        return NULL;
    BalStore *store = g_new(BalStore, 1);
    *store = (BalStore){.project = bal_value_ref(project),
                        .tileset = tileset,
                        .pictures = g_array_new(FALSE, FALSE, sizeof(BalStored)),
                        .indexes = g_hash_table_new(hash_picture, bal_value_equal),
                        .mixed_group = -1,
                        .pixels = g_byte_array_new(),
                        .colours = g_byte_array_new()};
    g_array_set_clear_func(store->pictures, clear_stored);
    add_pictures(store);
    video->fill_store(store);
    return store;
}

void bal_store_free(BalStore *store)
{
    g_hash_table_unref(store->indexes);
    g_array_unref(store->pictures);
    g_byte_array_unref(store->pixels);
    g_byte_array_unref(store->colours);
    bal_value_unref(store->project);
    g_free(store);
}

const BalStored *bal_store_find(const BalStore *store, const BalPicture *picture)
{
    gpointer index = NULL;
    if (!g_hash_table_lookup_extended(store->indexes, picture, NULL, &index))
        g_assert_not_reached();
    return bal_store_get(store, GPOINTER_TO_INT(index));
}

const BalStored *bal_store_find_overflow(const BalStore *store)
{
    for (int i = 0; i < (int)store->pictures->len; i++)
        if (!bal_store_get(store, i)->fits)
            return bal_store_get(store, i);
    return NULL;
}

static int count_lines(const BalStore *store, int slots)
{
    return slots / store->project->machine->columns * BAL_CHAR_SIZE;
}

char *bal_store_describe_use(const BalStore *store)
{
    if (store->project->machine->has_pages)
        return g_strdup_printf(_("%d of %d lines of the hidden pages"), count_lines(store, store->used),
                               count_lines(store, store->capacity));
    if (store->group_capacity)
        return g_strdup_printf(_("%d of %d patterns, in %d of %d colour groups"), store->used, store->capacity,
                               store->groups_used, store->group_capacity);
    return g_strdup_printf(_("%d of %d patterns"), store->used, store->capacity);
}

static char *describe_limit(const BalStore *store)
{
    if (store->groups_used > store->group_capacity)
        return g_strdup_printf(_("%d groups of eight patterns with one pair of colours are needed, and there are %d"),
                               store->groups_used, store->group_capacity);
    if (store->project->machine->has_pages)
        return g_strdup_printf(_("%d lines of the hidden pages are needed, and there are %d"),
                               count_lines(store, store->used), count_lines(store, store->capacity));
    return g_strdup_printf(_("%d patterns are needed, and there are %d"), store->used, store->capacity);
}

char *bal_store_describe_misfit(const BalStore *store, const BalStored *stored)
{
    static const char *const names[] = {
        [BAL_STORED_TILE] = N_("tile %d"),
        [BAL_STORED_BACKGROUND] = N_("the background of room %d"),
        [BAL_STORED_SHADOW] = N_("a shadow of room %d"),
        [BAL_STORED_GRAPHIC] = N_("a large graphic of room %d"),
    };
    g_autofree char *name = g_strdup_printf(_(names[stored->kind]), stored->number);
    g_autofree char *limit = describe_limit(store);
    return g_strdup_printf(_("in the tileset “%s”, %s does not fit in video memory: %s"), store->tileset->name, name,
                           limit);
}

char *bal_store_describe_overflow(const BalStore *store)
{
    return bal_store_describe_misfit(store, bal_store_find_overflow(store));
}

gboolean bal_store_check_tiles(const BalStore *store, GError **error)
{
    g_autofree char *message = bal_store_find_overflow(store) ? bal_store_describe_overflow(store) : NULL;
    return !message || bal_fail(error, BAL_ERROR_LIMIT, "%s", message);
}
