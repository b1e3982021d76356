#include "bal-tile-animation.h"

#include "bal-tile-objects.h"

typedef struct {
    BalScreen *screen;
    BalPoint corner;
} Stage;

static void draw_over(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data)
{
    const Stage *stage = data;
    bal_screen_blit(stage->screen, &(BalBlit){.picture = picture, .with_colours = TRUE}, stage->corner.x + at.x,
                    stage->corner.y + at.y);
}

void bal_draw_room_at_step(BalScreen *screen, const BalProject *project, const BalRoom *room, int steps)
{
    bal_draw_room(screen, project, room);
    g_autoptr(BalLayout) cells = bal_room_get_cells(project, room);
    const BalTileset *tileset = bal_project_get_tileset(project, room);
    Stage stage = {screen, {project->area.column, project->area.row}};
    int side = project->area.tile_size / BAL_CHAR_SIZE;
    gboolean has_moved = FALSE;
    for (int i = 0; i < cells->width * cells->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, cells->cells[i]);
        const BalTile *frame = tile ? bal_tile_get_frame(tile, tileset, steps) : NULL;
        if (frame != tile)
            draw_over(frame->picture, (BalPoint){i % cells->width * side, i / cells->width * side}, FALSE, &stage);
        has_moved |= frame != tile;
    }
    if (has_moved)
        bal_room_visit_scenery(project, room, draw_over, &stage);
}

BalStillSpell bal_layout_find_still_spell(const BalLayout *cells, const BalTileset *tileset, int steps)
{
    BalStillSpell spell = {0, G_MAXINT};
    for (int i = 0; i < cells->width * cells->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, cells->cells[i]);
        if (!tile || !tile->animation)
            continue;
        int first = steps - steps % tile->animation->pace;
        spell = (BalStillSpell){MAX(spell.first, first), MIN(spell.end, first + tile->animation->pace)};
    }
    return spell;
}
