#include "bal-tiled-figure.h"

#include "bal-cast-edits.h"
#include "bal-import-sprites.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-tileset.h"
#include "zx/bal-zx-picture.h"

#include <math.h>

enum { FULL_TURN = 360 };

typedef struct {
    double x, y;
} Point;

/* Clockwise, about the object's anchor. */
static Point turn(Point point, double degrees)
{
    double angle = degrees * 2 * G_PI / FULL_TURN;
    return (Point){point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle)};
}

/* A tile with no picture still has the size that its tileset says. */
static Point measure_tile(const BalTiled *tiled, const BalTiledTileset *tileset, BalTiledCell cell,
                          const BalImage *image)
{
    if (image)
        return (Point){image->width, image->height};
    const json_t *set = tileset ? tileset->json : NULL;
    const json_t *tile = bal_tiled_get_tile(tileset, cell);
    int width = bal_tiled_get_int(tile, "imagewidth", bal_tiled_get_int(set, "tilewidth", tiled->tile_size.x));
    int height = bal_tiled_get_int(tile, "imageheight", bal_tiled_get_int(set, "tileheight", tiled->tile_size.y));
    return (Point){MAX(bal_tiled_get_int(tile, "width", width), 1), MAX(bal_tiled_get_int(tile, "height", height), 1)};
}

/* The tileset's offset is stretched with the tile. */
static void align(BalTiledFigure *figure, const json_t *tileset, Point tile)
{
    const char *anchor = bal_tiled_get_text(tileset, "objectalignment");
    const json_t *offset = json_object_get(tileset, "tileoffset");
    anchor = *anchor && !g_str_equal(anchor, "unspecified") ? anchor : "bottomleft";
    double width = figure->shape.width = figure->shape.width > 0 ? figure->shape.width : tile.x;
    double height = figure->shape.height = figure->shape.height > 0 ? figure->shape.height : tile.y;
    figure->shape.x = bal_tiled_get_number(offset, "x") * width / tile.x;
    figure->shape.y = bal_tiled_get_number(offset, "y") * height / tile.y;
    figure->shape.x -= strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? width : width / 2;
    figure->shape.y -= strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? height : height / 2;
}

BalTiledFigure bal_tiled_figure_new(const BalTiled *tiled, const BalTiledObject *object, const BalTiledTileset *tileset,
                                    const BalImage *image)
{
    BalTiledFigure figure = {
        .shape = {0, 0, fabs(bal_tiled_get_number(object->json, "width")),
                  fabs(bal_tiled_get_number(object->json, "height"))},
        .degrees = fmod(bal_tiled_get_number(object->json, "rotation"), FULL_TURN),
        .cell = object->cell,
    };
    if (object->cell)
        align(&figure, tileset ? tileset->json : NULL, measure_tile(tiled, tileset, object->cell, image));

    Point least = {INFINITY, INFINITY};
    Point most = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        Point at = turn((Point){figure.shape.x + (corner & 1) * figure.shape.width,
                                figure.shape.y + (corner >> 1) * figure.shape.height},
                        figure.degrees);
        least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
    }
    figure.bounds = (BalTiledBox){least.x, least.y, most.x - least.x, most.y - least.y};
    return figure;
}

/* What shows at a point of its bounds. Tiled swaps the axes first, so going back from the result that comes last. */
static guint32 sample(const BalTiledFigure *figure, const BalImage *tile, Point point)
{
    Point at = turn((Point){figure->bounds.x + point.x, figure->bounds.y + point.y}, -figure->degrees);
    at = (Point){(at.x - figure->shape.x) / figure->shape.width, (at.y - figure->shape.y) / figure->shape.height};
    at = (Point){figure->cell & BAL_TILED_FLIP_X ? 1 - at.x : at.x, figure->cell & BAL_TILED_FLIP_Y ? 1 - at.y : at.y};
    at = figure->cell & BAL_TILED_FLIP_DIAGONAL ? (Point){at.y, at.x} : at;
    if (!(at.x >= 0 && at.x < 1 && at.y >= 0 && at.y < 1))
        return 0;
    return tile->pixels[(int)(at.y * tile->height) * tile->width + (int)(at.x * tile->width)];
}

static BalImage *draw(const BalTiledFigure *figure, const BalImage *tile, BalPoint size)
{
    BalImage *image = bal_image_new(size.x, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            image->pixels[y * size.x + x] = sample(figure, tile, (Point){x + 0.5, y + 0.5});
    return image;
}

BalId bal_tiled_figure_add_sprite(const BalTiledFigure *figure, BalTiled *tiled, const BalImage *tile, const char *name,
                                  BalProject *draft)
{
    BalPoint size = {bal_tiled_round(figure->bounds.width), bal_tiled_round(figure->bounds.height)};
    int count = bal_list_length(draft->sprites);
    if (size.x < 1 || size.x > draft->machine->columns * BAL_CHAR_SIZE || size.y < 1 ||
        size.y > draft->machine->rows * BAL_CHAR_SIZE || count == BAL_MAX_SPRITES)
        return BAL_NO_ID;

    gboolean is_plain = !(figure->cell & BAL_TILED_FLIPS) && figure->degrees == 0 &&
                        bal_point_equal(size, (BalPoint){tile->width, tile->height});
    g_auto(BalImported) sheet = {.picture = is_plain ? bal_tiled_crop_master(tiled, figure->cell) : NULL};
    if (sheet.picture && bal_game_maker_is_whole(tiled) && bal_zx_keeps_bytes(draft)) {
        BalId exact = bal_project_add_sprite(draft, name, NULL)->value.id;
        bal_import_add_frame(draft, exact, sheet.picture, NULL, NULL);
        return exact;
    }
    sheet.image = sheet.picture ? NULL : draw(figure, tile, size);
    /* Its notes would speak of a picture that the user has never seen. */
    g_autoptr(BalImportReport) report = bal_import_report_new();
    BalSource source = *tiled->source;
    source.report = report;
    bal_sprite_sheet_cut(&source, &sheet, size, draft, NULL);
    bal_census_add(&tiled->source->report->census, &report->census);
    if (bal_list_length(draft->sprites) == count)
        return BAL_NO_ID;

    BalSprite *sprite = bal_list_edit(&draft->sprites, count);
    bal_text_set(&sprite->name, name);
    if (report->notes->len > 0)
        bal_tiled_mention(tiled, BAL_TILED_ALTERED_SPRITES, name);
    return sprite->value.id;
}
