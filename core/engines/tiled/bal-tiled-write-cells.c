#include "bal-tiled-write-cells.h"

#include "bal-tiled-data.h"
#include "bal-tiled-view.h"
#include "bal-world.h"

enum { USUAL_CHUNK_SIDE = 16, MOST_CHUNK_SIDE = 1024 };

/* A finite layer, or a chunk. */
typedef struct {
    const json_t *json; /* NULL for a new chunk */
    BalRect rect;       /* in the layer's own cells */
    guint32 *old, *gids;
} Holder;

typedef struct {
    const BalWriting *writing;
    const BalTiled *tiled;
    GArray *holders;
} Painter;

static void holder_clear(gpointer holder)
{
    g_free(((Holder *)holder)->old);
    g_free(((Holder *)holder)->gids);
}

static gboolean read_holders(const Painter *painter, GError **error)
{
    const BalTiled *tiled = painter->tiled;
    const json_t *chunks = json_object_get(tiled->layer, "chunks");
    for (guint i = 0; i < tiled->pieces->len; i++) {
        BalRect rect = ((const BalTiledPiece *)tiled->pieces->pdata[i])->rect;
        rect.x -= tiled->layer_shift.x;
        rect.y -= tiled->layer_shift.y;
        int count = rect.width * rect.height;
        Holder holder = {chunks ? json_array_get(chunks, i) : tiled->layer, rect, g_new(guint32, count), NULL};
        gboolean is_read = bal_tiled_decode_cells(tiled->layer, holder.json, holder.old, count, error);
        holder.gids = g_memdup2(holder.old, count * sizeof(guint32));
        g_array_append_val(painter->holders, holder);
        if (!is_read)
            return FALSE;
    }
    return TRUE;
}

static Holder *add_chunk(const Painter *painter, BalPoint cell)
{
    const json_t *size = json_object_get(json_object_get(painter->tiled->map, "editorsettings"), "chunksize");
    BalRect rect = {0, 0, CLAMP(bal_tiled_get_int(size, "width", USUAL_CHUNK_SIDE), 1, MOST_CHUNK_SIDE),
                    CLAMP(bal_tiled_get_int(size, "height", USUAL_CHUNK_SIDE), 1, MOST_CHUNK_SIDE)};
    if (painter->holders->len > 0)
        rect = g_array_index(painter->holders, Holder, 0).rect;
    rect.x += bal_floor_divide(cell.x - rect.x, rect.width) * rect.width;
    rect.y += bal_floor_divide(cell.y - rect.y, rect.height) * rect.height;
    Holder holder = {.rect = rect, .gids = g_new0(guint32, rect.width * rect.height)};
    g_array_append_val(painter->holders, holder);
    return &g_array_index(painter->holders, Holder, painter->holders->len - 1);
}

/* Puts `value` where a tile `drawn` must lie to show at that cell of the map, given its tileset's offset. */
static void put(const Painter *painter, BalPoint cell, guint32 drawn, guint32 value)
{
    const BalTiled *tiled = painter->tiled;
    BalTiledCell tile = bal_tiled_gid_to_cell(tiled, drawn);
    BalPoint shift = tile ? ((const BalTiledTileset *)tiled->tilesets->pdata[bal_tiled_cell_get_tileset(tile)])->shift
                          : (BalPoint){0};
    cell = (BalPoint){cell.x - tiled->layer_shift.x - shift.x, cell.y - tiled->layer_shift.y - shift.y};
    Holder *holder = NULL;
    for (guint i = painter->holders->len; !holder && i-- > 0;)
        if (bal_rect_contains(g_array_index(painter->holders, Holder, i).rect, cell))
            holder = &g_array_index(painter->holders, Holder, i);
    holder = holder || tiled->frame.width > 0 ? holder : add_chunk(painter, cell);
    if (holder)
        holder->gids[(cell.y - holder->rect.y) * holder->rect.width + cell.x - holder->rect.x] = value;
}

static guint32 get_empty_gid(const Painter *painter)
{
    const BalImportOptions *options = painter->writing->options;
    const GPtrArray *tilesets = painter->tiled->tilesets;
    return options->has_empty_id && options->empty_id >= 0 && tilesets->len > 0
               ? ((const BalTiledTileset *)tilesets->pdata[0])->first_gid + options->empty_id
               : 0;
}

/* For each of its cells that `other` does not have the same, erases it or paints it. */
static void put_differences(const Painter *painter, const BalProject *project, const BalProject *other, gboolean erases)
{
    const BalPlayArea *area = &project->area;
    g_autoptr(BalWorld) world = bal_world_new(other);
    BalPoint corner = bal_tiled_get_corner(project);
    BalPoint other_corner = bal_tiled_get_corner(other);
    bal_for_each (BalRoom, room, project->rooms) {
        BalPoint at = bal_tiled_locate_room(project, corner, room);
        BalPoint place = {bal_floor_divide(at.x - other_corner.x, area->width),
                          bal_floor_divide(at.y - other_corner.y, area->height)};
        const BalRoom *twin = bal_project_get_room(other, bal_world_room_at(world, place));
        g_autofree guint32 *gids = bal_tiled_get_room_gids(project, room);
        g_autofree guint32 *others = twin ? bal_tiled_get_room_gids(other, twin) : NULL;
        for (int i = 0; gids && i < area->width * area->height; i++)
            if (gids[i] && (!others || gids[i] != others[i]))
                put(painter, (BalPoint){at.x + i % area->width, at.y + i / area->width}, gids[i],
                    erases ? get_empty_gid(painter) : gids[i]);
    }
}

static int compare_places(BalRect one, BalRect other)
{
    return one.y != other.y ? (one.y > other.y) - (one.y < other.y) : (one.x > other.x) - (one.x < other.x);
}

static int compare_holders(gconstpointer a, gconstpointer b)
{
    return compare_places(((const Holder *)a)->rect, ((const Holder *)b)->rect);
}

gboolean bal_tiled_write_cells(const BalWriting *writing, const BalTiled *tiled, BalTiledDocument *document,
                               GError **error)
{
    g_autoptr(GArray) holders = g_array_new(FALSE, FALSE, sizeof(Holder));
    g_array_set_clear_func(holders, holder_clear);
    const Painter painter = {writing, tiled, holders};
    if (!read_holders(&painter, error))
        return FALSE;
    put_differences(&painter, writing->read, writing->project, TRUE);
    put_differences(&painter, writing->project, writing->read, FALSE);

    /* Chunks go by rows, and ZX Game Maker numbers its rooms so. */
    g_array_sort(holders, compare_holders);
    for (guint i = 0, next = 0; i < holders->len; i++) {
        const Holder *holder = &g_array_index(holders, Holder, i);
        BalRect rect = holder->rect;
        if (holder->json) {
            bal_tiled_document_set_cells(document, tiled->layer, holder->json, holder->old, holder->gids,
                                         rect.width * rect.height);
            continue;
        }
        for (next = MAX(next, i); next < holders->len && !g_array_index(holders, Holder, next).json;)
            next++;
        json_t *data =
            bal_tiled_document_make_cells(document, tiled->layer, holder->gids, (BalPoint){rect.width, rect.height});
        bal_tiled_document_add(document, tiled->layer, "chunks",
                               next < holders->len ? g_array_index(holders, Holder, next).json : NULL,
                               json_pack("{s:i, s:i, s:i, s:i, s:o}", "x", rect.x, "y", rect.y, "width", rect.width,
                                         "height", rect.height, "data", data));
    }
    return TRUE;
}
