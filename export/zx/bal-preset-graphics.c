/* Tiles and sprites, in the byte order that the user chooses. A tileset is a series whose frames are its tiles. */
#include "bal-byte-order.h"
#include "bal-labels.h"
#include "bal-presets.h"

static void add_table(BalUnit *unit, const char *label, const char *ending, GByteArray *bytes)
{
    bal_unit_label(unit, "%s%s", label, ending);
    bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
    g_byte_array_unref(bytes);
}

/* `labels` begin those of the graphics and of the attributes. */
static void add_series(BalUnit *unit, const BalSeries *series, const BalOutput *output, const char *const labels[2],
                       const char *ending)
{
    gboolean is_apart = output->data == BAL_DATA_APART;
    if (output->data != BAL_DATA_ATTRIBUTES)
        add_table(unit, labels[0], ending,
                  bal_series_to_bytes(series, output, is_apart ? BAL_DATA_PIXELS : output->data));
    if (is_apart || output->data == BAL_DATA_ATTRIBUTES)
        add_table(unit, labels[1], ending, bal_series_to_bytes(series, output, BAL_DATA_ATTRIBUTES));
}

static void add_tileset(const BalProject *project, BalUnit *unit, int number)
{
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, number);
    const BalPicture *pictures[BAL_MAX_TILES];
    GByteArray *properties = g_byte_array_new();
    const BalSeries series = {pictures, NULL, bal_list_length(tileset->tiles)};
    for (int i = 0; i < series.count; i++) {
        pictures[i] = bal_tileset_get_tile(tileset, i)->picture;
        g_byte_array_append(properties, &bal_tileset_get_tile(tileset, i)->properties, 1);
    }

    g_autofree char *ending = bal_list_length(project->tilesets) > 1 ? g_strdup_printf("_%d", number) : g_strdup("");
    bal_unit_comment(unit, "Tileset %d: %s", number, tileset->name);
    bal_unit_comment(unit, "Tiles: %d. Pixels: %dx%d.", series.count, project->area.tile_size, project->area.tile_size);
    add_series(unit, &series, project->settings->output, (const char *[]){"bal_tiles", "bal_tile_attributes"}, ending);
    if (project->settings->output->preset == BAL_PRESET_COURSE)
        add_table(unit, "bal_tile_properties", ending, g_byte_array_ref(properties));
    g_byte_array_unref(properties);
}

static void add_sprite(const BalProject *project, BalUnit *unit, BalLabels *taken, int number)
{
    const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, number);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    g_autoptr(GPtrArray) masks = g_ptr_array_new();
    bal_for_each (BalFrame, frame, sprite->frames) {
        g_ptr_array_add(pictures, (gpointer)frame->picture);
        g_ptr_array_add(masks, (gpointer)frame->mask);
    }
    const BalSeries series = {(gconstpointer)pictures->pdata,
                              sprite->mode == BAL_DRAW_MASK ? (gconstpointer)masks->pdata : NULL, (int)pictures->len};

    g_autofree char *name = g_ascii_strdown(bal_labels_claim(taken, sprite->name, number), -1);
    BalPoint size = bal_sprite_get_size(sprite);
    bal_unit_comment(unit, "Sprite %d: %s", number, sprite->name);
    bal_unit_comment(unit, "Frames: %d. Pixels: %dx%d. Mask: %s.", series.count, size.x, size.y,
                     series.masks && project->settings->output->mask != BAL_MASK_NONE ? "yes" : "no");
    add_series(unit, &series, project->settings->output, (const char *[]){"bal_sprite_", "bal_attributes_"}, name);
}

gboolean bal_add_graphics_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error)
{
    BalUnit *tiles = bal_units_add_child(units, units->pdata[0], "tiles");
    for (int number = 0; number < bal_list_length(project->tilesets); number++)
        add_tileset(project, tiles, number);
    if (bal_list_length(project->sprites) == 0)
        return TRUE;

    BalUnit *sprites = bal_units_add_child(units, units->pdata[0], "sprites");
    g_autoptr(BalLabels) taken = bal_labels_new();
    for (int number = 0; number < bal_list_length(project->sprites); number++)
        add_sprite(project, sprites, taken, number);
    return TRUE;
}
