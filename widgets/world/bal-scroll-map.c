#include "bal-scroll-map.h"

#include "bal-scroll.h"
#include "bal-thumbnail-cache.h"

#include <math.h>

#define UNSEEN_ALPHA 0.45

struct _BalScrollMap {
    BalCanvas parent_instance;

    const BalProject *project;
    BalProject *as_scrolled;
    BalWorld *world;
    BalPoint offset;
    BalThumbnailCache *thumbnails;
};

G_DEFINE_FINAL_TYPE(BalScrollMap, bal_scroll_map, BAL_TYPE_CANVAS)

void bal_scroll_map_show(BalScrollMap *self, const BalProject *project, BalPoint offset)
{
    if (bal_value_set(&self->project, project)) {
        bal_value_take(&self->as_scrolled, bal_scroll_dress_rooms(project));
        g_clear_pointer(&self->world, bal_world_free);
        self->world = bal_world_new(project);
        int side = project->area.tile_size;
        BalPoint size = bal_scroll_get_size(project, self->world);
        bal_canvas_set_content_size(BAL_CANVAS(self), size.x * side, size.y * side, 0);
        bal_canvas_set_key_step(BAL_CANVAS(self), side, side);
    }
    self->offset = offset;
    bal_canvas_redraw(BAL_CANVAS(self));
}

/* Edges are rounded alike, so that rooms meet with no seam. */
static BalRect box_at(BalScrollMap *self, BalPoint tile, double zoom)
{
    const BalPlayArea *area = &self->project->area;
    double side = area->tile_size * zoom;
    BalPoint corner = {(int)floor(tile.x * side), (int)floor(tile.y * side)};
    return (BalRect){corner.x, corner.y, MAX((int)floor((tile.x + area->width) * side) - corner.x, 1),
                     MAX((int)floor((tile.y + area->height) * side) - corner.y, 1)};
}

static void draw_rooms(BalScrollMap *self, cairo_t *cr, double zoom)
{
    BalRect visible = bal_cairo_get_clip(cr);
    BalRect bounds = bal_world_get_bounds(self->world);
    bal_thumbnail_cache_begin(self->thumbnails, self->as_scrolled, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    bal_for_each (BalRoom, room, self->as_scrolled->rooms) {
        BalRect box = box_at(self, bal_scroll_locate_room(self->project, bounds, room), zoom);
        if (bal_rect_intersect(box, visible).width > 0)
            bal_thumbnail_cache_paint(self->thumbnails, cr, room, box, UNSEEN_ALPHA);
    }
    bal_thumbnail_cache_end(self->thumbnails, BAL_CANVAS(self));
}

static void bal_scroll_map_draw(BalCanvas *canvas, cairo_t *cr, double zoom)
{
    BalScrollMap *self = BAL_SCROLL_MAP(canvas);
    if (!self->project)
        return;
    draw_rooms(self, cr, zoom);

    g_autoptr(BalScreen) screen = bal_screen_new(self->project->machine);
    bal_draw_window(screen, self->project, self->world, self->offset);
    g_autoptr(cairo_surface_t) window =
        bal_surface_from_screen(screen, bal_play_area_get_rect(&self->project->area), BAL_LOOK_NORMAL);
    BalRect box = box_at(self, self->offset, zoom);
    bal_cairo_paint_surface(cr, window, box.x, box.y, zoom, 1);
    bal_cairo_frame_outside(cr, box, BAL_CHOSEN_RGB);
}

static void bal_scroll_map_finalize(GObject *object)
{
    BalScrollMap *self = BAL_SCROLL_MAP(object);
    bal_value_unref(self->project);
    bal_value_unref(self->as_scrolled);
    g_clear_pointer(&self->world, bal_world_free);
    bal_thumbnail_cache_free(self->thumbnails);
    G_OBJECT_CLASS(bal_scroll_map_parent_class)->finalize(object);
}

static void bal_scroll_map_class_init(BalScrollMapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_scroll_map_finalize;
    BAL_CANVAS_CLASS(klass)->zooms = bal_thumbnail_zooms;
    BAL_CANVAS_CLASS(klass)->draw = bal_scroll_map_draw;
}

static void bal_scroll_map_init(BalScrollMap *self)
{
    self->thumbnails = bal_thumbnail_cache_new();
}
