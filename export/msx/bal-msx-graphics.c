/* Each of the VDP's tables is a unit of its own, and so a bare file among the binaries. */
#include "bal-msx-graphics.h"

#include "bal-error.h"
#include "bal-labels.h"
#include "bal-msx-target.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

#include <glib/gi18n.h>

const char *const bal_msx_pattern_videos[] = {"msx-screen1", "msx-screen2", NULL};

const BalOption bal_first_tile_option = {"first-tile",
                                         N_("First Tile’s Number"),
                                         N_("The number that tile 0 gets on an MSX, which leaves those below it free"),
                                         BAL_USES_FIRST_TILE,
                                         BAL_OPTION_NUMBER,
                                         .most = BAL_MAX_TILES - 1,
                                         .follows = "usr"};

/* The unit is made with its first table, so that no file is empty. */
static void add_table(GPtrArray *units, const char *name, const char *label, const char *ending,
                      const GByteArray *bytes)
{
    if (bytes->len == 0)
        return;
    BalUnit *unit = bal_units_find(units, name);
    if (!unit)
        unit = bal_units_add_child(units, units->pdata[0], name);
    bal_unit_label(unit, "%s%s", label, ending);
    bal_unit_bytes(unit, bytes->data, bytes->len, BAL_BYTES_PER_LINE);
}

static gboolean list_names(const BalStore *store, int first, GByteArray *names, GError **error)
{
    if (store->group_capacity && first % BAL_GROUP_SIZE)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("eight patterns share their colours, so the first tile’s number must be a multiple of 8"));
    int count = (int)store->pixels->len / BAL_CHAR_SIZE;
    if (first + count > BAL_PATTERN_COUNT)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the tileset “%s” takes %d numbers, which from %d on go past 255"),
                        store->tileset->name, count, first);
    for (int tile = 0; tile < bal_list_length(store->tileset->tiles); tile++) {
        const BalStored *stored = bal_store_get(store, tile);
        for (int i = 0; i < stored->picture->columns * stored->picture->rows; i++)
            g_byte_array_append(names, &(guint8){first + stored->slots[i]}, 1);
    }
    return TRUE;
}

static gboolean add_tileset(const BalProject *project, int number, GPtrArray *units, GError **error)
{
    g_autoptr(BalStore) store = bal_store_new(project, bal_list_at(BalTileset, project->tilesets, number));
    g_autoptr(GByteArray) names = g_byte_array_new();
    int first = bal_option_get_number(&bal_first_tile_option, project->settings->output);
    if (!project->machine->has_pages && !list_names(store, first, names, error))
        return FALSE;

    g_autofree char *ending = bal_list_length(project->tilesets) > 1 ? g_strdup_printf("_%d", number) : g_strdup("");
    const struct {
        const char *unit, *label;
        const GByteArray *bytes;
    } tables[] = {
        {"patterns", "bal_tiles", store->pixels},
        {"colours", "bal_tile_attributes", store->colours},
        {"names", "bal_tile_patterns", names},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *name = g_strconcat(tables[i].unit, ending, NULL);
        add_table(units, name, tables[i].label, ending, tables[i].bytes);
    }
    return TRUE;
}

static void add_sprite(const BalProject *project, int number, BalLabels *taken, GPtrArray *units)
{
    const BalSprite *sprite = bal_list_at(BalSprite, project->sprites, number);
    g_autoptr(GByteArray) patterns = g_byte_array_new();
    g_autoptr(GByteArray) colours = g_byte_array_new();
    g_autoptr(GByteArray) places = g_byte_array_new();
    bal_for_each (BalFrame, frame, sprite->frames) {
        g_autoptr(GArray) pieces = bal_frame_cut(frame->picture);
        guint count = MIN(pieces->len, G_MAXUINT8);
        g_byte_array_append(places, &(guint8){count}, 1);
        for (guint i = 0; i < count; i++) {
            const BalSpritePiece *piece = &g_array_index(pieces, BalSpritePiece, i);
            guint8 pattern[BAL_SPRITE_PATTERN_BYTES] = {0};
            bal_msx_draw_pattern(piece, pattern);
            g_byte_array_append(patterns, pattern, sizeof pattern);
            g_byte_array_append(colours, piece->colours,
                                project->machine->has_sprite_line_colours ? BAL_PIECE_SIZE : 1);
            g_byte_array_append(places, (const guint8[]){piece->at.y, piece->at.x}, 2);
        }
    }
    g_autofree char *name = g_ascii_strdown(bal_labels_claim(taken, sprite->name, number), -1);
    add_table(units, "sprites", "bal_sprite_", name, patterns);
    add_table(units, "sprite_colours", "bal_colours_", name, colours);
    add_table(units, "sprite_places", "bal_places_", name, places);
}

gboolean bal_msx_add_graphics_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error)
{
    /* Rooms and screens would bring patterns of their own, and the margin of a play area a black one. */
    g_autoptr(BalProject) bare = bal_value_copy(project);
    bal_value_take(&bare->rooms, bal_list_new());
    bal_value_take(&bare->screens, bal_list_new());
    bare->area = bal_play_area_full_screen(project->machine, project->area.tile_size);
    for (int number = 0; number < bal_list_length(project->tilesets); number++)
        if (!add_tileset(bare, number, units, error))
            return FALSE;

    if (project->machine->has_palette) {
        g_autoptr(GByteArray) palette = g_byte_array_set_size(g_byte_array_new(), BAL_MSX_PALETTE_BYTES);
        bal_msx_encode_palette(project->machine, palette->data);
        add_table(units, "palette", "bal_palette", "", palette);
    }
    g_autoptr(BalLabels) taken = bal_labels_new();
    for (int number = 0; number < bal_list_length(project->sprites); number++)
        add_sprite(project, number, taken, units);
    return TRUE;
}
