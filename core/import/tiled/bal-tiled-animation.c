#include "bal-tiled-animation.h"

#include "bal-tiled-references.h"

enum { STEP_MILLISECONDS = 1000 / BAL_STEPS_A_SECOND, LONGEST_FRAME = G_MAXUINT8 * STEP_MILLISECONDS };

static const json_t *get_frames(const BalTiled *tiled, BalTiledCell cell)
{
    return json_object_get(bal_tiled_get_tile(tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)], cell),
                           "animation");
}

/* Flipped as `cell` is; 0 where it names no tile. */
static BalTiledCell get_frame(BalTiledCell cell, const json_t *frames, int index)
{
    int tile = bal_tiled_get_int(json_array_get(frames, index), "tileid", -1);
    return tile < 0 || tile >> BAL_TILED_TILE_BITS
               ? 0
               : (cell & BAL_TILED_FLIPS) | bal_tiled_cell(bal_tiled_cell_get_tileset(cell), tile);
}

static int get_duration(const json_t *frames, int index)
{
    int duration = bal_tiled_get_int(json_array_get(frames, index), "duration", 0);
    return CLAMP(duration, 1, LONGEST_FRAME);
}

void bal_tiled_add_frames(const BalTiled *tiled, const GList *cells, GHashTable *numbers)
{
    for (; cells; cells = cells->next) {
        BalTiledCell cell = GPOINTER_TO_UINT(cells->data);
        const json_t *frames = get_frames(tiled, cell);
        for (int i = 0; json_array_size(frames) <= BAL_MAX_TILE_FRAMES && i < (int)json_array_size(frames); i++) {
            BalTiledCell frame = get_frame(cell, frames, i);
            gboolean can_be_kept = tiled->source->options->compacts || bal_tiled_cell_get_tile(frame) < BAL_MAX_TILES;
            if (frame && can_be_kept && g_hash_table_size(numbers) < BAL_MAX_TILES)
                g_hash_table_insert(numbers, GUINT_TO_POINTER(frame), GINT_TO_POINTER(-1));
        }
    }
}

/* The longest time of which every frame's is a multiple, so that a long frame can be shown several times over. It is 0
 * where that would take too many frames, or be shorter than a step. */
static int find_beat(const json_t *frames, int total)
{
    int beat = 0;
    for (int i = 0; i < (int)json_array_size(frames); i++)
        for (int rest = get_duration(frames, i); rest > 0;) {
            int remainder = beat % rest;
            beat = rest;
            rest = remainder;
        }
    gboolean is_even = beat * (int)json_array_size(frames) == total;
    return is_even || (beat >= STEP_MILLISECONDS && total <= beat * BAL_MAX_TILE_FRAMES) ? beat : 0;
}

static void mention(BalTiled *tiled, BalTiledTopic topic, int number)
{
    g_autofree char *name = g_strdup_printf("%d", number);
    bal_tiled_mention(tiled, topic, name);
}

static BalAnimation *read_animation(BalTiled *tiled, const BalTileset *tileset, const GArray *slots, int number)
{
    BalTiledCell cell = g_array_index(slots, BalTiledCell, number);
    const json_t *frames = get_frames(tiled, cell);
    int length = (int)MIN(json_array_size(frames), BAL_MAX_TILE_FRAMES + 1);
    int own = -1;
    int total = 0;
    for (int i = length - 1; i >= 0; i--) {
        own = get_frame(cell, frames, i) == cell ? i : own;
        total += get_duration(frames, i);
    }
    int beat = length <= BAL_MAX_TILE_FRAMES ? find_beat(frames, total) : 0;

    BalId ids[BAL_MAX_TILE_FRAMES] = {bal_tileset_get_tile(tileset, number)->value.id};
    int count = own < 0;
    for (int i = 0; i < length; i++) {
        int index = (MAX(own, 0) + i) % length;
        const BalTile *frame =
            bal_tileset_get_tile(tileset, bal_tiled_find_slot(slots, get_frame(cell, frames, index)));
        for (int showings = beat ? get_duration(frames, index) / beat : 1; showings > 0; showings--) {
            if (!frame || count == BAL_MAX_TILE_FRAMES) {
                mention(tiled, BAL_TILED_LOST_ANIMATIONS, number);
                return NULL;
            }
            ids[count++] = frame->value.id;
        }
    }
    if (!beat)
        mention(tiled, BAL_TILED_EVENED_ANIMATIONS, number);
    if (own < 0)
        mention(tiled, BAL_TILED_LENGTHENED_ANIMATIONS, number);
    int milliseconds = beat ? beat : total / MAX(length, 1);
    return bal_animation_new(MAX((milliseconds + STEP_MILLISECONDS / 2) / STEP_MILLISECONDS, 1), ids + 1, count - 1);
}

void bal_tiled_animate_tiles(BalTiled *tiled, BalProject *draft, BalId tileset, const GArray *slots)
{
    for (int number = 0; number < (int)slots->len; number++) {
        if (json_array_size(get_frames(tiled, g_array_index(slots, BalTiledCell, number))) == 0)
            continue;
        BalAnimation *animation = read_animation(tiled, bal_list_find(draft->tilesets, tileset), slots, number);
        bal_value_take(&bal_project_edit_tile(draft, tileset, number)->animation, animation);
    }
}
