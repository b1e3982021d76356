#include "bal-world-map.h"

#include "bal-cast-edits.h"
#include "bal-object-marks.h"
#include "bal-thumbnail-cache.h"
#include "bal-touch.h"
#include "bal-world-marks.h"
#include "bal-world.h"

#include <math.h>

#define SHARED_RGB 0x1c71d8
#define START_RGB 0x26a269

/* In content pixels, between rooms. */
enum { GAP = 32 };

/* In display pixels, how far from its room a frame, handle or arrow head may lie, besides the gap. */
enum { MARK_REACH = 2 * BAL_HANDLE_RADIUS };

typedef struct {
    int room, target; /* numbers */
    BalDirection direction;
    BalLinkKind kind;
    gboolean is_long; /* leads elsewhere than to the neighbour */
} Link;

struct _BalWorldMap {
    BalCanvas parent_instance;

    BalWorldScene scene;
    BalWorld *world;
    GArray *links;
    GHashTable *layout_users; /* layout id → how many rooms show it */
    BalRect places;           /* the rooms', and a free one all round */
    BalPoint pitch;
    BalThumbnailCache *thumbnails;
    gboolean complete;
};

G_DEFINE_FINAL_TYPE(BalWorldMap, bal_world_map, BAL_TYPE_CANVAS)

static const BalRoom *room_of(BalWorldMap *self, int number)
{
    return bal_project_get_room(self->scene.project, number);
}

static BalRect box_of(BalWorldMap *self, BalPoint place, double zoom)
{
    return (BalRect){(int)floor(((place.x - self->places.x) * self->pitch.x + GAP / 2.0) * zoom),
                     (int)floor(((place.y - self->places.y) * self->pitch.y + GAP / 2.0) * zoom),
                     MAX((int)((self->pitch.x - GAP) * zoom), 1), MAX((int)((self->pitch.y - GAP) * zoom), 1)};
}

static int count_users(BalWorldMap *self, BalId layout)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(self->layout_users, GUINT_TO_POINTER(layout)));
}

static void add_link(BalWorldMap *self, int number, BalDirection direction)
{
    int target = bal_world_exit(self->world, number, direction);
    int neighbour = bal_world_neighbour(self->world, number, direction);
    Link link = {number, target, direction, BAL_LINK_CLOSED, target != BAL_NO_ROOM && target != neighbour};
    if (target != BAL_NO_ROOM)
        link.kind = bal_world_exit(self->world, target, bal_direction_opposite(direction)) == number ? BAL_LINK_TWO_WAY
                                                                                                     : BAL_LINK_ONE_WAY;
    gboolean is_the_way_back = link.kind == BAL_LINK_TWO_WAY && (direction == BAL_LEFT || direction == BAL_UP);
    if (link.is_long || (neighbour != BAL_NO_ROOM && !is_the_way_back))
        g_array_append_val(self->links, link);
}

static void index_project(BalWorldMap *self)
{
    const BalProject *project = self->scene.project;
    g_clear_pointer(&self->world, bal_world_free);
    self->world = bal_world_new(project);
    g_hash_table_remove_all(self->layout_users);
    g_array_set_size(self->links, 0);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        BalId layout = room_of(self, number)->layout;
        g_hash_table_insert(self->layout_users, GUINT_TO_POINTER(layout),
                            GINT_TO_POINTER(count_users(self, layout) + 1));
        for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            add_link(self, number, direction);
    }
}

/* How far the view, as it stands, would reach beyond content that lies at `box`. Both are in content pixels. */
static int measure_overhang(BalWorldMap *self, BalRect box)
{
    double zoom = bal_canvas_get_zoom(BAL_CANVAS(self));
    GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self));
    GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
    double left = box.x - gtk_adjustment_get_value(across) / zoom;
    double top = box.y - gtk_adjustment_get_value(down) / zoom;
    double right = gtk_adjustment_get_page_size(across) / zoom - left - box.width;
    double bottom = gtk_adjustment_get_page_size(down) / zoom - top - box.height;
    return (int)ceil(fmax(fmax(fmax(left, right), fmax(top, bottom)), 0) + 1 / zoom);
}

static void lay_out(BalWorldMap *self)
{
    const BalPlayArea *area = &self->scene.project->area;
    BalRect places = bal_rect_grow(bal_world_get_bounds(self->world), 1);
    BalPoint pitch = {area->width * area->tile_size + GAP, area->height * area->tile_size + GAP};
    gboolean is_same_scale = bal_point_equal(pitch, self->pitch);
    if (is_same_scale && bal_rect_equal(places, self->places))
        return;

    BalCanvas *canvas = BAL_CANVAS(self);
    BalRect content = {(places.x - self->places.x) * pitch.x, (places.y - self->places.y) * pitch.y,
                       places.width * pitch.x, places.height * pitch.y};
    gboolean keeps_still = is_same_scale && self->scene.gesture != BAL_WORLD_IDLE;
    self->places = places;
    self->pitch = pitch;
    if (keeps_still)
        bal_canvas_zoom_by(canvas, 0); /* which ends fitting */
    bal_canvas_set_content_size(canvas, content.width, content.height,
                                keeps_still ? measure_overhang(self, content) : 0);
    bal_canvas_set_key_step(canvas, pitch.x, pitch.y);
    bal_canvas_follow_content(canvas, (BalPoint){-content.x, -content.y});
}

static void redraw_place(BalWorldMap *self, BalPoint place)
{
    BalCanvas *canvas = BAL_CANVAS(self);
    bal_canvas_redraw_part(canvas, bal_rect_grow(box_of(self, place, bal_canvas_get_zoom(canvas)), MARK_REACH));
}

static gboolean spans_rooms(const BalWorldScene *scene)
{
    return scene->gesture == BAL_WORLD_DRAGS_EXIT || scene->gesture == BAL_WORLD_DRAGS_BAND ||
           (scene->gesture == BAL_WORLD_DRAGS_ROOM && scene->selected && scene->selected->len > 1);
}

static void redraw_changes(BalWorldMap *self, const BalWorldScene *old)
{
    const BalWorldScene *scene = &self->scene;
    if (scene->project != old->project || scene->current != old->current ||
        scene->shows_objects != old->shows_objects || !bal_arrays_equal(scene->bytes, old->bytes) ||
        !bal_arrays_equal(scene->selected, old->selected) || spans_rooms(scene) || spans_rooms(old)) {
        bal_canvas_redraw(BAL_CANVAS(self));
        return;
    }
    redraw_place(self, old->spot.place);
    redraw_place(self, scene->spot.place);
    if (scene->spot.handle != BAL_NO_HANDLE || old->spot.handle != BAL_NO_HANDLE)
        redraw_place(self, room_of(self, scene->current)->place);
}

void bal_world_map_show(BalWorldMap *self, const BalWorldScene *scene)
{
    BalWorldScene old = self->scene;
    self->scene = *scene;
    bal_value_ref(scene->project);
    self->scene.bytes = scene->bytes ? g_array_ref(scene->bytes) : NULL;
    self->scene.selected = scene->selected ? g_array_ref(scene->selected) : NULL;
    if (scene->project != old.project) {
        index_project(self);
        lay_out(self);
    }
    if (scene->current != old.current && scene->gesture == BAL_WORLD_IDLE)
        bal_canvas_reveal(BAL_CANVAS(self), box_of(self, room_of(self, scene->current)->place, 1));
    redraw_changes(self, &old);

    bal_value_unref(old.project);
    g_clear_pointer(&old.bytes, g_array_unref);
    g_clear_pointer(&old.selected, g_array_unref);
}

static BalPoint handle_of(BalWorldMap *self, BalDirection direction, double zoom)
{
    return bal_box_get_side(box_of(self, room_of(self, self->scene.current)->place, zoom), direction,
                            BAL_HANDLE_RADIUS / 2);
}

static BalPoint place_at(BalWorldMap *self, BalPoint at)
{
    BalPoint place = {self->places.x + bal_floor_divide(at.x, self->pitch.x),
                      self->places.y + bal_floor_divide(at.y, self->pitch.y)};
    return (BalPoint){CLAMP(place.x, -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE),
                      CLAMP(place.y, -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE)};
}

BalWorldSpot bal_world_map_locate(BalWorldMap *self, BalPoint at)
{
    double zoom = bal_canvas_get_zoom(BAL_CANVAS(self));
    BalWorldSpot spot = {.at = at, .place = place_at(self, at), .handle = BAL_NO_HANDLE};
    spot.inside = bal_rect_contains(box_of(self, spot.place, 1), at) && bal_rect_contains(self->places, spot.place);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalPoint centre = handle_of(self, direction, zoom);
        if (hypot(at.x * zoom - centre.x, at.y * zoom - centre.y) <= BAL_HANDLE_RADIUS + 1)
            spot.handle = direction;
    }
    return spot;
}

BalRect bal_world_map_find_places(BalWorldMap *self, BalPoint from, BalPoint to)
{
    BalRect band = bal_rect_between(from, to);
    BalPoint first = place_at(self, (BalPoint){band.x + GAP / 2, band.y + GAP / 2});
    BalPoint last = place_at(self, (BalPoint){band.x + band.width - 1 - GAP / 2, band.y + band.height - 1 - GAP / 2});
    return (BalRect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

gboolean bal_world_map_is_complete(BalWorldMap *self)
{
    return self->complete;
}

static BalRect get_visible_places(BalWorldMap *self, cairo_t *cr, double zoom)
{
    BalRect clip = bal_rect_grow(bal_cairo_get_clip(cr), MARK_REACH + (int)(GAP * zoom));
    BalPoint first = place_at(self, (BalPoint){(int)(clip.x / zoom), (int)(clip.y / zoom)});
    BalPoint last =
        place_at(self, (BalPoint){(int)((clip.x + clip.width) / zoom), (int)((clip.y + clip.height) / zoom)});
    return bal_rect_intersect(bal_rect_between(first, last), self->places);
}

static void draw_gaps(BalWorldMap *self, cairo_t *cr, BalRect visible, double zoom)
{
    for (BalPoint place = {0, visible.y}; place.y < visible.y + visible.height; place.y++)
        for (place.x = visible.x; place.x < visible.x + visible.width; place.x++) {
            BalRect box = box_of(self, place, zoom);
            if (box.width >= 2 * BAL_HANDLE_RADIUS && bal_world_room_at(self->world, place) == BAL_NO_ROOM)
                cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        }
    bal_cairo_set_rgb(cr, 0xffffff, 0.05);
    cairo_fill(cr);
}

static void draw_tint(cairo_t *cr, BalRect box, int bytes, int most)
{
    double heat = (double)bytes / MAX(most, 1);
    cairo_set_source_rgba(cr, MIN(2 * heat, 1), MIN(2 - 2 * heat, 1) * 0.8, 0.1, 0.65);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

static void draw_room(BalWorldMap *self, cairo_t *cr, int number, int most_bytes, GArray *labels, double zoom)
{
    const BalRoom *room = room_of(self, number);
    BalLabel label = {.box = box_of(self, room->place, zoom), .at_foot = TRUE, .rgb = BAL_LABEL_RGB};
    bal_thumbnail_cache_paint(self->thumbnails, cr, room, label.box, 1);
    if (self->scene.shows_objects)
        bal_mark_objects_small(cr, self->scene.project, room, label.box);
    if (self->scene.bytes) {
        int bytes = g_array_index(self->scene.bytes, int, number);
        draw_tint(cr, label.box, bytes, most_bytes);
        g_snprintf(label.text, sizeof label.text, "%d B", bytes);
        g_array_append_val(labels, label);
    }

    gboolean is_shared = count_users(self, room->layout) > 1;
    label.at_foot = FALSE;
    if (self->scene.project->start_room == room->value.id)
        label.rgb = START_RGB;
    else if (is_shared)
        label.rgb = SHARED_RGB;
    g_snprintf(label.text, sizeof label.text, "%d%s", number, is_shared ? " =" : "");
    g_array_append_val(labels, label);
    if (is_shared && room->layout == room_of(self, self->scene.current)->layout)
        bal_cairo_frame_outside(cr, label.box, SHARED_RGB);
}

static void draw_rooms(BalWorldMap *self, cairo_t *cr, BalRect visible, double zoom)
{
    int count = bal_project_count_rooms(self->scene.project);
    int most_bytes = 0;
    for (int number = 0; self->scene.bytes && number < count; number++)
        most_bytes = MAX(most_bytes, g_array_index(self->scene.bytes, int, number));

    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(BalLabel));
    for (int number = 0; number < count; number++)
        if (bal_rect_contains(visible, room_of(self, number)->place))
            draw_room(self, cr, number, most_bytes, labels, zoom);
    bal_mark_labels(cr, (gconstpointer)labels->data, labels->len);
}

static void draw_short_links(BalWorldMap *self, cairo_t *cr, BalLinkKind kind, BalRect visible, double zoom)
{
    for (guint i = 0; i < self->links->len; i++) {
        const Link *link = &g_array_index(self->links, Link, i);
        if (link->kind == kind && !link->is_long && bal_rect_contains(visible, room_of(self, link->room)->place))
            bal_trace_short_link(cr, box_of(self, room_of(self, link->room)->place, zoom), link->direction,
                                 (int)(GAP * zoom), kind);
    }
    bal_fill_short_links(cr, kind);
}

static void draw_long_links(BalWorldMap *self, cairo_t *cr, double zoom)
{
    for (guint i = 0; i < self->links->len; i++) {
        const Link *link = &g_array_index(self->links, Link, i);
        if (!link->is_long)
            continue;
        BalRect from = box_of(self, room_of(self, link->room)->place, zoom);
        BalRect to = box_of(self, room_of(self, link->target)->place, zoom);
        bal_mark_long_link(cr, bal_box_get_side(from, link->direction, 0),
                           bal_box_get_side(to, bal_direction_opposite(link->direction), 0), link->direction,
                           link->kind, link->room == self->scene.current || link->target == self->scene.current);
    }
}

/* The middle of `part`, which is in pixels of the room. */
static BalPoint locate_in_room(BalWorldMap *self, int number, BalRect part, double zoom)
{
    BalRect box = box_of(self, room_of(self, number)->place, zoom);
    return (BalPoint){box.x + (int)((part.x + part.width / 2.0) * zoom),
                      box.y + (int)((part.y + part.height / 2.0) * zoom)};
}

static void draw_doors(BalWorldMap *self, cairo_t *cr, double zoom)
{
    const BalProject *project = self->scene.project;
    BalPoint hero = bal_project_get_hero_size(project);
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        bal_for_each (BalObject, door, room_of(self, number)->objects) {
            int target = door->leads_to ? bal_world_room_with_id(self->world, door->leads_to) : BAL_NO_ROOM;
            if (target != BAL_NO_ROOM && bal_project_get_object_type(project, door)->role == BAL_ROLE_DOOR)
                bal_mark_door(
                    cr, locate_in_room(self, number, bal_project_get_object_box(project, door), zoom),
                    locate_in_room(self, target, (BalRect){door->arrival.x, door->arrival.y, hero.x, hero.y}, zoom),
                    number == self->scene.current || target == self->scene.current);
        }
}

static guint count_selected(BalWorldMap *self)
{
    return self->scene.selected ? self->scene.selected->len : 1;
}

static const BalRoom *get_selected(BalWorldMap *self, guint index)
{
    const GArray *ids = self->scene.selected;
    return room_of(self,
                   ids ? bal_world_room_with_id(self->world, g_array_index(ids, BalId, index)) : self->scene.current);
}

static void draw_selected(BalWorldMap *self, cairo_t *cr, BalRect visible, double zoom)
{
    for (guint i = 0; i < count_selected(self); i++)
        if (bal_rect_contains(visible, get_selected(self, i)->place))
            bal_cairo_frame_outside(cr, box_of(self, get_selected(self, i)->place, zoom), BAL_CHOSEN_RGB);
}

static void draw_dragged_rooms(BalWorldMap *self, cairo_t *cr, double zoom)
{
    BalPoint from = room_of(self, self->scene.current)->place;
    BalPoint to = self->scene.spot.place;
    BalRect clip = bal_rect_grow(bal_cairo_get_clip(cr), BAL_FRAME_REACH);
    for (guint i = 0; i < count_selected(self); i++) {
        const BalRoom *room = get_selected(self, i);
        BalRect box = box_of(self, (BalPoint){room->place.x + to.x - from.x, room->place.y + to.y - from.y}, zoom);
        if (bal_rect_intersect(box, clip).width == 0)
            continue;
        bal_thumbnail_cache_paint(self->thumbnails, cr, room, box, 0.85);
        bal_cairo_frame_outside(cr, box, 0xffffff);
    }
}

static void draw_band(BalWorldMap *self, cairo_t *cr, double zoom)
{
    BalPoint from = self->scene.band_start;
    BalPoint to = self->scene.spot.at;
    BalRect places = bal_world_map_find_places(self, from, to);
    bal_for_each (BalRoom, room, self->scene.project->rooms)
        if (bal_rect_contains(places, room->place))
            bal_cairo_frame_outside(cr, box_of(self, room->place, zoom), 0xffffff);
    BalRect band = bal_rect_between((BalPoint){(int)(from.x * zoom), (int)(from.y * zoom)},
                                    (BalPoint){(int)(to.x * zoom), (int)(to.y * zoom)});
    bal_cairo_set_rgb(cr, BAL_CHOSEN_RGB, 0.2);
    cairo_rectangle(cr, band.x, band.y, band.width, band.height);
    cairo_fill(cr);
    bal_cairo_frame_outside(cr, band, BAL_CHOSEN_RGB);
}

static void draw_gesture(BalWorldMap *self, cairo_t *cr, double zoom)
{
    const BalWorldScene *scene = &self->scene;
    BalRect box = box_of(self, scene->spot.place, zoom);
    gboolean is_free = bal_world_room_at(self->world, scene->spot.place) == BAL_NO_ROOM;
    if (scene->gesture == BAL_WORLD_DRAGS_ROOM) {
        draw_dragged_rooms(self, cr, zoom);
    } else if (scene->gesture == BAL_WORLD_DRAGS_BAND) {
        draw_band(self, cr, zoom);
    } else if (scene->gesture == BAL_WORLD_DRAGS_EXIT) {
        if (!is_free)
            bal_cairo_frame_outside(cr, box, 0xffffff);
        bal_mark_long_link(cr, handle_of(self, scene->spot.handle, zoom),
                           (BalPoint){(int)(scene->spot.at.x * zoom), (int)(scene->spot.at.y * zoom)},
                           scene->spot.handle, BAL_LINK_ONE_WAY, TRUE);
    } else if (scene->gesture == BAL_WORLD_HOVERS && scene->spot.inside && scene->spot.handle == BAL_NO_HANDLE) {
        if (is_free)
            bal_mark_plus(cr, box);
        else
            bal_cairo_frame_outside(cr, box, 0xffffff);
    }
}

static void bal_world_map_draw(BalCanvas *canvas, cairo_t *cr, double zoom)
{
    BalWorldMap *self = BAL_WORLD_MAP(canvas);
    const BalWorldScene *scene = &self->scene;
    if (!scene->project)
        return;

    BalRect visible = get_visible_places(self, cr, zoom);
    bal_thumbnail_cache_begin(self->thumbnails, scene->project, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    draw_gaps(self, cr, visible, zoom);
    draw_rooms(self, cr, visible, zoom);
    for (BalLinkKind kind = 0; kind < BAL_LINK_KINDS; kind++)
        draw_short_links(self, cr, kind, visible, zoom);
    draw_long_links(self, cr, zoom);
    if (scene->shows_objects)
        draw_doors(self, cr, zoom);

    draw_gesture(self, cr, zoom);
    draw_selected(self, cr, visible, zoom);
    for (int direction = 0; !scene->is_for_choosing && direction < BAL_DIRECTION_COUNT; direction++)
        bal_mark_handle(cr, handle_of(self, direction, zoom), direction,
                        scene->gesture != BAL_WORLD_IDLE && scene->spot.handle == direction);

    self->complete = bal_thumbnail_cache_end(self->thumbnails, canvas);
}

static void bal_world_map_finalize(GObject *object)
{
    BalWorldMap *self = BAL_WORLD_MAP(object);
    bal_value_unref(self->scene.project);
    g_clear_pointer(&self->scene.bytes, g_array_unref);
    g_clear_pointer(&self->scene.selected, g_array_unref);
    g_clear_pointer(&self->world, bal_world_free);
    g_array_unref(self->links);
    g_hash_table_unref(self->layout_users);
    bal_thumbnail_cache_free(self->thumbnails);
    G_OBJECT_CLASS(bal_world_map_parent_class)->finalize(object);
}

static void bal_world_map_class_init(BalWorldMapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_world_map_finalize;
    BAL_CANVAS_CLASS(klass)->zooms = bal_thumbnail_zooms;
    BAL_CANVAS_CLASS(klass)->draw = bal_world_map_draw;
}

static void bal_world_map_init(BalWorldMap *self)
{
    self->links = g_array_new(FALSE, FALSE, sizeof(Link));
    self->layout_users = g_hash_table_new(NULL, NULL);
    self->thumbnails = bal_thumbnail_cache_new();
}
