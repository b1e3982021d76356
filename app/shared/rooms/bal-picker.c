#include "bal-picker.h"

#include "bal-cast-edits.h"
#include "bal-controls.h"
#include "bal-fields.h"
#include "bal-names.h"
#include "bal-object-marks.h"
#include "bal-palette.h"
#include "bal-room-canvas.h"
#include "bal-thumbnail.h"
#include "bal-touch.h"
#include "bal-world-map.h"

#include <glib/gi18n.h>

enum { SPRITE_SIZE = 48 };

static const struct {
    const char *hint;
    int width;
} kinds[] = {
    [BAL_PICK_ROOM] = {N_("Click a room."), 720},
    [BAL_PICK_OBJECT] = {N_("Click a room on the map, and then an object in it."), 960},
    [BAL_PICK_PLACE] = {N_("Click a room on the map, and then where the hero arrives. Shift places it by the pixel."),
                        960},
    [BAL_PICK_TILE] = {N_("Pick a tile."), 420},
    [BAL_PICK_FRAME] = {N_("Pick the tile whose picture comes next."), 420},
    [BAL_PICK_LOOK] = {N_("A sprite can move. A tile keeps still in its cell, and takes far fewer bytes."), 720},
};

struct _BalPicker {
    AdwWindow parent_instance;

    BalPanel *panel;
    BalPickHandler handler;
    const BalProject *project;
    BalPick pick; /* as it would be if the user chose now */
    int room;     /* the number of that on show */

    GtkLabel *hint;
    GtkWidget *map_part, *room_part, *sprite_part, *tile_part;
    BalWorldMap *map;
    BalRoomCanvas *canvas;
    GtkFlowBox *sprites;
    GtkDropDown *tilesets;
    BalPalette *palette;
};

G_DEFINE_FINAL_TYPE(BalPicker, bal_picker, ADW_TYPE_WINDOW)

/* The window closes later, since its canvas may still be handling the click. */
static gboolean close_later(gpointer self)
{
    gtk_window_destroy(self);
    return G_SOURCE_REMOVE;
}

static void choose(BalPicker *self, BalId id)
{
    BalPickHandler handler = self->handler;
    self->handler = NULL;
    if (!handler)
        return;
    if (bal_panel_is_listening(self->panel))
        handler(self->panel, (BalPick){self->pick.kind, id, id ? self->pick.at : (BalPoint){0, 0}});
    g_idle_add_full(G_PRIORITY_DEFAULT, close_later, g_object_ref(self), g_object_unref);
}

static void choose_none(BalPicker *self)
{
    choose(self, BAL_NO_ID);
}

static void show_room(BalPicker *self)
{
    const BalRoom *room = bal_project_get_room(self->project, self->room);
    const BalObject *object = bal_list_find(room->objects, self->pick.id);
    BalPoint hero = bal_project_get_hero_size(self->project);
    g_autoptr(GArray) marks = bal_list_faint_marks(self->project, room);
    if (object)
        g_array_append_vals(marks, &(BalMark){BAL_MARK_CHOSEN, bal_project_get_object_box(self->project, object), -1},
                            1);
    if (self->pick.id == room->value.id) {
        BalRect box = {self->pick.at.x, self->pick.at.y, hero.x, hero.y};
        BalMarkKind kind = bal_box_is_free(self->project, self->room, box) ? BAL_MARK_HERO : BAL_MARK_GHOST;
        g_array_append_vals(marks, &(BalMark){kind, box, -1}, 1);
    }
    bal_room_canvas_show(self->canvas, &(BalRoomScene){.project = self->project,
                                                       .room = room,
                                                       .surroundings = bal_surroundings_alone(self->room),
                                                       .shows_sprites = TRUE,
                                                       .hides_panel = TRUE,
                                                       .marks = marks});
    bal_canvas_set_key_step(BAL_CANVAS(self->canvas), BAL_CHAR_SIZE, BAL_CHAR_SIZE);
}

static void show_rooms(BalPicker *self)
{
    bal_world_map_show(self->map, &(BalWorldScene){.project = self->project,
                                                   .current = self->room,
                                                   .spot.handle = BAL_NO_HANDLE,
                                                   .shows_objects = self->pick.kind != BAL_PICK_ROOM,
                                                   .is_for_choosing = TRUE});
    if (self->pick.kind != BAL_PICK_ROOM)
        show_room(self);
}

static void on_map_pointer(BalPicker *self, const BalPointer *pointer)
{
    if (pointer->phase != BAL_POINTER_RELEASE)
        return;
    g_autoptr(BalWorld) world = bal_world_new(self->project);
    int number = bal_world_room_at(world, bal_world_map_locate(self->map, pointer->at).place);
    if (number == BAL_NO_ROOM)
        return;
    self->room = number;
    show_rooms(self);
    if (self->pick.kind == BAL_PICK_ROOM)
        choose(self, bal_project_get_room(self->project, number)->value.id);
}

static BalId find_object(const BalPicker *self, BalPoint at)
{
    BalId found = BAL_NO_ID;
    bal_for_each (BalObject, object, bal_project_get_room(self->project, self->room)->objects)
        if (bal_rect_contains(bal_project_get_object_box(self->project, object), at))
            found = object->value.id;
    return found;
}

/* It is the hero's feet that snap, so that a hero of any height stands on the floor. */
static BalPoint find_place(const BalPicker *self, const BalPointer *pointer)
{
    BalRect room = bal_project_get_room_box(self->project);
    BalPoint hero = bal_project_get_hero_size(self->project);
    int snap = pointer->shift ? 1 : BAL_CHAR_SIZE;
    BalPoint foot =
        bal_point_to_cell((BalPoint){pointer->at.x + (snap - hero.x) / 2, pointer->at.y + (snap + hero.y) / 2}, snap);
    return (BalPoint){CLAMP(foot.x * snap, 0, MAX(room.width - hero.x, 0)),
                      CLAMP(foot.y * snap - hero.y, 0, MAX(room.height - hero.y, 0))};
}

static void on_room_pointer(BalPicker *self, const BalPointer *pointer)
{
    if (pointer->phase == BAL_POINTER_LEAVE || !bal_rect_contains(bal_project_get_room_box(self->project), pointer->at))
        return;
    if (self->pick.kind == BAL_PICK_OBJECT)
        self->pick.id = find_object(self, pointer->at);
    else
        self->pick = (BalPick){BAL_PICK_PLACE, bal_project_get_room(self->project, self->room)->value.id,
                               find_place(self, pointer)};
    show_room(self);
    if (pointer->phase == BAL_POINTER_RELEASE && self->pick.id)
        choose(self, self->pick.id);
}

static void on_sprite(BalPicker *self, GtkFlowBoxChild *child)
{
    choose(self, bal_list_at(BalSprite, self->project->sprites, gtk_flow_box_child_get_index(child))->value.id);
}

static const BalTileset *get_tileset(BalPicker *self)
{
    return bal_list_get(self->project->tilesets, (int)gtk_drop_down_get_selected(self->tilesets));
}

static int get_tile_number(BalPicker *self)
{
    return MAX(bal_list_index(get_tileset(self)->tiles, self->pick.id), 0);
}

static void show_tiles(BalPicker *self)
{
    if (!get_tileset(self))
        return;
    g_autoptr(BalLayout) chosen = bal_layout_new(BAL_NO_ID, 1, 1);
    chosen->cells[0] = (BalCell)get_tile_number(self);
    bal_palette_show(self->palette, get_tileset(self), chosen);
}

static void on_tile(BalPicker *self, const BalLayout *tiles)
{
    const BalTile *tile = bal_tileset_get_tile(get_tileset(self), tiles->cells[0]);
    self->pick.id = tile ? tile->value.id : self->pick.id;
    show_tiles(self);
}

static void choose_tile(BalPicker *self)
{
    choose(self, bal_tileset_get_tile(get_tileset(self), get_tile_number(self))->value.id);
}

static void offer_rooms(BalPicker *self, BalEditor *editor)
{
    g_autoptr(GHashTable) referents = bal_referents_new(self->project);
    int number = bal_referents_find(referents, self->pick.kind == BAL_PICK_OBJECT ? BAL_FIELD_OBJECT : BAL_FIELD_ROOM,
                                    self->pick.id);
    self->room = number >= 0 ? number : bal_editor_get_room_number(editor);
    gtk_widget_set_visible(self->map_part, TRUE);
    gtk_widget_set_visible(self->room_part, self->pick.kind != BAL_PICK_ROOM);
    show_rooms(self);
}

static void offer_tiles(BalPicker *self, BalEditor *editor)
{
    const BalTileset *tileset = bal_project_find_tileset_of(self->project, self->pick.id);
    g_auto(GStrv) titles = bal_tilesets_describe(self->project);
    bal_choice_show(
        self->tilesets, (const char *const *)titles,
        bal_list_index(self->project->tilesets, (tileset ? tileset : bal_editor_get_tileset(editor))->value.id));
    gtk_widget_set_visible(GTK_WIDGET(self->tilesets), titles[1] && self->pick.kind != BAL_PICK_FRAME);
    gtk_widget_set_visible(self->tile_part, TRUE);
    show_tiles(self);
}

static void offer_sprites(BalPicker *self)
{
    const BalList *sprites = self->project->sprites;
    bal_flow_box_hold_thumbnails(self->sprites, bal_list_length(sprites), SPRITE_SIZE,
                                 bal_list_index(sprites, self->pick.id));
    for (int number = 0; number < bal_list_length(sprites); number++) {
        const BalSprite *sprite = bal_list_at(BalSprite, sprites, number);
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->sprites, number);
        g_autofree char *name = bal_sprite_get_name(sprite, number);
        bal_widget_set_name(child, name);
        bal_thumbnail_show_frame(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)),
                                 bal_list_at(BalFrame, sprite->frames, 0)->picture);
    }
    gtk_widget_set_visible(self->sprite_part, bal_list_length(sprites) > 0);
}

static void bal_picker_finalize(GObject *object)
{
    g_object_unref(BAL_PICKER(object)->panel);
    bal_value_unref(BAL_PICKER(object)->project);
    G_OBJECT_CLASS(bal_picker_parent_class)->finalize(object);
}

static void bal_picker_class_init(BalPickerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_picker_finalize;

    g_type_ensure(BAL_TYPE_PALETTE);
    g_type_ensure(BAL_TYPE_ROOM_CANVAS);
    g_type_ensure(BAL_TYPE_WORLD_MAP);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-picker"));
    gtk_widget_class_bind_template_child(widget_class, BalPicker, hint);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, map_part);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, room_part);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, sprite_part);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, tile_part);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, map);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, canvas);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, sprites);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, tilesets);
    gtk_widget_class_bind_template_child(widget_class, BalPicker, palette);
    gtk_widget_class_bind_template_callback(widget_class, choose_none);
    gtk_widget_class_bind_template_callback(widget_class, choose_tile);
    gtk_widget_class_bind_template_callback(widget_class, on_map_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_room_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_sprite);
    gtk_widget_class_bind_template_callback(widget_class, on_tile);
    gtk_widget_class_bind_template_callback(widget_class, show_tiles);
}

static void bal_picker_init(BalPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    bal_widget_add_shortcut(self, "Escape", "window.close");
}

void bal_picker_present(gpointer panel, const char *title, BalPick pick, BalPickHandler handler)
{
    BalEditor *editor = bal_panel_get_editor(panel);
    BalPicker *self = g_object_new(BAL_TYPE_PICKER, "title", title, "default-width", kinds[pick.kind].width,
                                   "transient-for", gtk_widget_get_root(panel), NULL);
    self->panel = g_object_ref(panel);
    self->handler = handler;
    self->project = bal_value_ref(bal_editor_get_project(editor));
    self->pick = pick;
    gtk_label_set_text(self->hint, _(kinds[pick.kind].hint));
    if (pick.kind <= BAL_PICK_PLACE)
        offer_rooms(self, editor);
    else
        offer_tiles(self, editor);
    if (pick.kind == BAL_PICK_LOOK)
        offer_sprites(self);
    gtk_window_set_focus(GTK_WINDOW(self),
                         pick.kind <= BAL_PICK_PLACE ? GTK_WIDGET(self->map) : GTK_WIDGET(self->palette));
    gtk_window_present(GTK_WINDOW(self));
}
