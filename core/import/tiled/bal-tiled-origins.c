#include "bal-tiled-origins.h"

BalTiledCell bal_tiled_gid_to_cell(const BalTiled *tiled, guint32 gid)
{
    guint32 number = gid & BAL_TILED_GID_MASK;
    guint32 first = 0;
    BalTiledCell cell = 0;
    for (guint index = 0; index < tiled->tilesets->len; index++) {
        guint32 own = ((const BalTiledTileset *)tiled->tilesets->pdata[index])->first_gid;
        if (own > first && own <= number && (number - own) >> BAL_TILED_TILE_BITS == 0) {
            first = own;
            cell = (gid & BAL_TILED_FLIPS) | bal_tiled_cell((int)index, (int)(number - own));
        }
    }
    return cell;
}

void bal_tiled_report_cell(const BalTiled *tiled, BalId id, BalTiledCell cell)
{
    guint32 first = ((const BalTiledTileset *)tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)])->first_gid;
    guint32 gid = first + bal_tiled_cell_get_tile(cell);
    if (id && first && gid <= BAL_TILED_GID_MASK)
        bal_numbers_set(tiled->source->report->origins, id, bal_tiled_gid_to_origin((cell & BAL_TILED_FLIPS) | gid));
}

void bal_tiled_report_master(const BalTiled *tiled, const BalProject *draft)
{
    BalImportReport *report = tiled->source->report;
    if (!tiled->layer || tiled->is_world || tiled->is_flattened ||
        MAX(ABS(tiled->origin.x), ABS(tiled->origin.y)) >= BAL_TILED_FARTHEST)
        return;
    report->engine = tiled->is_game_maker && !tiled->is_own ? BAL_GAME_MAKER_ENGINE : BAL_TILED_ENGINE;
    bal_for_each (BalRoom, room, draft->rooms)
        bal_numbers_set(report->origins, room->value.id, bal_tiled_corner_to_origin(tiled->origin));
    if (tiled->frame.width > 0) {
        BalRect layer = ((const BalTiledPiece *)tiled->pieces->pdata[0])->rect;
        bal_report_set_fact(report, BAL_TILED_FACT_LEFT, layer.x);
        bal_report_set_fact(report, BAL_TILED_FACT_TOP, layer.y);
        bal_report_set_fact(report, BAL_TILED_FACT_WIDTH, layer.width);
        bal_report_set_fact(report, BAL_TILED_FACT_HEIGHT, layer.height);
    }
    /* An export's objects say far more than these writers do, and another export is the way back for them. */
    gboolean has_objects =
        !tiled->is_own && bal_point_equal(tiled->tile_size, (BalPoint){draft->area.tile_size, draft->area.tile_size});
    bal_report_set_fact(report, BAL_TILED_FACT_OBJECTS, has_objects);
    bal_report_set_fact(report, BAL_TILED_FACT_START, has_objects && tiled->start);
}
