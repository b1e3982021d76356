#include "bal-thumbnail-cache.h"

#include "bal-room-surface.h"

enum { MICROSECONDS_A_FRAME = 2000 };

/* Of the rooms that a drawing leaves out: enough for a whole view, since a drawing may be of a small part. */
enum { MOST_SPARE_PIXELS = 16 << 20 };

typedef struct {
    const BalProject *project; /* the last version that is known to look so */
    const BalRoom *room;       /* borrowed from it */
    cairo_surface_t *surface;
    gboolean painted;
} Thumbnail;

struct BalThumbnailCache {
    GHashTable *thumbnails; /* by room id */
    const BalProject *project;
    int scale;
    gint64 time_left;
    gboolean complete;
};

static void free_thumbnail(gpointer data)
{
    Thumbnail *thumbnail = data;
    bal_value_unref(thumbnail->project);
    cairo_surface_destroy(thumbnail->surface);
    g_free(thumbnail);
}

const double bal_thumbnail_zooms[] = {1 / 32.0, 1 / 16.0, 3 / 32.0, 1 / 8.0, 5 / 32.0, 3 / 16.0, 1 / 4.0, 5 / 16.0,
                                      3 / 8.0,  7 / 16.0, 1 / 2.0,  3 / 4.0, 1,        2,        3,       0};

BalThumbnailCache *bal_thumbnail_cache_new(void)
{
    BalThumbnailCache *cache = g_new0(BalThumbnailCache, 1);
    cache->thumbnails = g_hash_table_new_full(NULL, NULL, NULL, free_thumbnail);
    return cache;
}

void bal_thumbnail_cache_free(BalThumbnailCache *cache)
{
    g_hash_table_unref(cache->thumbnails);
    g_free(cache);
}

void bal_thumbnail_cache_begin(BalThumbnailCache *cache, const BalProject *project, int scale)
{
    cache->project = project;
    cache->scale = scale;
    cache->time_left = MICROSECONDS_A_FRAME;
    cache->complete = TRUE;
}

static cairo_surface_t *render(const BalProject *project, const BalRoom *room, int width)
{
    g_autoptr(cairo_surface_t) full = bal_surface_from_room(project, room, (BalRoomPose){0});
    double zoom = (double)width / cairo_image_surface_get_width(full);
    if (zoom == 1)
        return g_steal_pointer(&full);
    cairo_surface_t *small = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width,
                                                        MAX((int)(cairo_image_surface_get_height(full) * zoom), 1));
    g_autoptr(cairo_t) cr = cairo_create(small);
    bal_cairo_paint_surface(cr, full, 0, 0, zoom, 1);
    return small;
}

static gboolean is_fresh(Thumbnail *thumbnail, const BalProject *project, const BalRoom *room, int width)
{
    if (!thumbnail || cairo_image_surface_get_width(thumbnail->surface) != width ||
        (thumbnail->project != project && !bal_rooms_look_alike(thumbnail->project, thumbnail->room, project, room)))
        return FALSE;
    bal_value_set(&thumbnail->project, project);
    thumbnail->room = room;
    return TRUE;
}

/* May be out of date, or NULL. */
static Thumbnail *get_thumbnail(BalThumbnailCache *cache, const BalRoom *room, int width)
{
    Thumbnail *thumbnail = g_hash_table_lookup(cache->thumbnails, GUINT_TO_POINTER(room->value.id));
    if (is_fresh(thumbnail, cache->project, room, width))
        return thumbnail;
    if (cache->time_left <= 0) {
        cache->complete = FALSE;
        return thumbnail;
    }

    gint64 start = g_get_monotonic_time();
    thumbnail = g_new0(Thumbnail, 1);
    *thumbnail = (Thumbnail){bal_value_ref(cache->project), room, render(cache->project, room, width), FALSE};
    g_hash_table_insert(cache->thumbnails, GUINT_TO_POINTER(room->value.id), thumbnail);
    cache->time_left -= g_get_monotonic_time() - start;
    return thumbnail;
}

void bal_thumbnail_cache_paint(BalThumbnailCache *cache, cairo_t *cr, const BalRoom *room, BalRect box, double alpha)
{
    const BalPlayArea *area = &cache->project->area;
    Thumbnail *thumbnail =
        get_thumbnail(cache, room, CLAMP(box.width * cache->scale, 1, area->width * area->tile_size));
    if (!thumbnail)
        return;
    thumbnail->painted = TRUE;

    double zoom = (double)box.width / cairo_image_surface_get_width(thumbnail->surface);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, thumbnail->surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

static gboolean forget_if_spare(gpointer id, gpointer data, gpointer pixels)
{
    Thumbnail *thumbnail = data;
    gboolean painted = thumbnail->painted;
    thumbnail->painted = FALSE;
    if (!painted)
        *(int *)pixels +=
            cairo_image_surface_get_width(thumbnail->surface) * cairo_image_surface_get_height(thumbnail->surface);
    return !painted && *(int *)pixels > MOST_SPARE_PIXELS;
}

static gboolean draw_again(GtkWidget *canvas, GdkFrameClock *clock, gpointer unused)
{
    bal_canvas_redraw(BAL_CANVAS(canvas));
    return G_SOURCE_REMOVE;
}

gboolean bal_thumbnail_cache_end(BalThumbnailCache *cache, BalCanvas *canvas)
{
    g_hash_table_foreach_remove(cache->thumbnails, forget_if_spare, &(int){0});
    if (!cache->complete)
        gtk_widget_add_tick_callback(GTK_WIDGET(canvas), draw_again, NULL, NULL);
    return cache->complete;
}
