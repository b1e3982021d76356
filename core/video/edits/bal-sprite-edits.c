#include "bal-sprite-edits.h"

#include "bal-cast-edits.h"
#include "bal-convert.h"
#include "bal-layers.h"
#include "bal-patch.h"

#include <string.h>

enum { COVERS = 0 };

BalPicture *bal_mask_new_automatic(const BalPicture *picture)
{
    /* Flooded from a border of paper, which joins all that is outside. */
    BalRect whole = bal_picture_get_rect(picture);
    g_autoptr(BalPicture) flooded = bal_picture_new(picture->machine, picture->columns + 1, picture->rows + 1);
    g_autoptr(BalClip) clip = bal_clip_new(picture, whole);
    const BalPen pen = bal_pen_new();
    bal_picture_paste(flooded, clip, (BalPoint){1, 1});
    g_autoptr(BalPatch) outside = bal_patch_new(flooded, bal_picture_get_rect(flooded));
    bal_patch_add_flood(outside, flooded, (BalPoint){0, 0}, FALSE);
    bal_patch_paint(outside, flooded, 1, &pen, FALSE);

    BalPicture *mask = bal_mask_invert(picture);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (!bal_picture_get_pixel(flooded, x + 1, y + 1))
                bal_picture_set_pixel(mask, x, y, COVERS);
    return mask;
}

BalPicture *bal_mask_grow(const BalPicture *mask)
{
    BalPicture *grown = bal_value_copy(mask);
    BalRect whole = bal_picture_get_rect(mask);
    const BalPen pen = bal_pen_new();
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (bal_picture_get_pixel(mask, x, y) == COVERS)
                bal_picture_paint(grown, (BalRect){x - 1, y - 1, 3, 3}, COVERS, &pen);
    return grown;
}

typedef struct {
    BalPicture *(*make)(const BalPicture *picture);
    int outline; /* in pixels */
} Recipe;

static BalPicture *follow_recipe(const Recipe *recipe, const BalPicture *picture)
{
    BalPicture *mask = recipe->make(picture);
    for (int i = 0; i < recipe->outline; i++)
        bal_value_take(&mask, bal_mask_grow(mask));
    return mask;
}

static const Recipe *find_recipe(const BalFrame *frame)
{
    /* A blank frame fits them all, and so gets the first. */
    static const Recipe recipes[] = {
        {bal_mask_new_automatic, 1}, {bal_mask_new_automatic, 0}, {bal_mask_new_automatic, 2},
        {bal_mask_invert, 1},        {bal_mask_invert, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(BalPicture) mask = follow_recipe(&recipes[i], frame->picture);
        if (memcmp(mask->bytes, frame->mask->bytes, bal_picture_pixel_bytes(mask)) == 0)
            return &recipes[i];
    }
    return NULL;
}

static BalPicture *transform_mask(const BalPicture *mask, BalTransform transform)
{
    g_autoptr(BalClip) clip = bal_clip_new(mask, bal_picture_get_rect(mask));
    g_autoptr(BalClip) moved = bal_clip_transform(clip, transform);
    BalPicture *result = bal_value_copy(mask);
    bal_picture_paste(result, moved, (BalPoint){0, 0});
    return result;
}

BalFrame *bal_frame_redraw(const BalFrame *frame, const BalPicture *picture, const BalTransform *transform)
{
    BalFrame *redrawn = bal_frame_new(frame->value.id, picture, frame->mask);
    gboolean has_same_pixels = memcmp(picture->bytes, frame->picture->bytes, bal_picture_pixel_bytes(picture)) == 0;
    const Recipe *recipe = has_same_pixels ? NULL : find_recipe(frame);
    if (recipe)
        bal_value_take(&redrawn->mask, follow_recipe(recipe, picture));
    else if (transform)
        bal_value_take(&redrawn->mask, transform_mask(frame->mask, *transform));
    return redrawn;
}

static BalFrame *resize_frame(const BalFrame *frame, int columns, int rows)
{
    g_autoptr(BalPicture) picture = bal_picture_resize(frame->picture, columns, rows);
    g_autoptr(BalPicture) cover = bal_mask_invert(frame->mask);
    g_autoptr(BalPicture) resized_cover = bal_picture_resize(cover, columns, rows);
    const Recipe *recipe = find_recipe(frame);
    g_autoptr(BalPicture) mask = recipe ? follow_recipe(recipe, picture) : bal_mask_invert(resized_cover);
    return bal_frame_new(frame->value.id, picture, mask);
}

void bal_sprite_resize(BalSprite *draft, int columns, int rows)
{
    for (int number = 0; number < bal_list_length(draft->frames); number++)
        bal_list_replace(&draft->frames, number,
                         resize_frame(bal_list_at(BalFrame, draft->frames, number), columns, rows));
}

void bal_sprite_move_frame(BalSprite *draft, int from, int to)
{
    const BalFrame *frame = bal_value_ref(bal_list_at(BalFrame, draft->frames, from));
    bal_list_remove(&draft->frames, from);
    bal_list_insert(&draft->frames, to, frame);
}

void bal_sprite_place_new_frame(BalSprite *draft, int number)
{
    int last = bal_list_length(draft->frames) - 1;
    bal_sprite_move_frame(draft, last, number);
    for (BalCycle *cycle = draft->cycles; cycle < draft->cycles + BAL_DIRECTION_COUNT; cycle++)
        if (cycle->first >= number)
            cycle->first = MIN(cycle->first + 1, last);
        else if (cycle->count > 0 && cycle->first + cycle->count >= number)
            cycle->count = MIN(cycle->count + 1, last + 1);
}

void bal_sprite_remove_frame(BalSprite *draft, int number)
{
    bal_list_remove(&draft->frames, number);
    for (BalCycle *cycle = draft->cycles; cycle < draft->cycles + BAL_DIRECTION_COUNT; cycle++)
        if (cycle->first > number)
            cycle->first--;
        else if (cycle->count > 1 && cycle->first + cycle->count > number)
            cycle->count--;
}

BalSprite *bal_project_add_sprite_copy(BalProject *draft, const BalSprite *sprite, GError **error)
{
    const BalSprite *blank = bal_project_add_sprite(draft, "", error);
    if (!blank)
        return NULL;
    BalSprite *copy = bal_value_copy(sprite);
    copy->value.id = blank->value.id;
    bal_list_replace(&draft->sprites, bal_list_length(draft->sprites) - 1, copy);
    for (int number = 0; number < bal_list_length(copy->frames); number++) {
        BalFrame *frame = bal_list_edit(&copy->frames, number);
        frame->value.id = bal_project_new_id(draft);
        bal_value_take(&frame->picture, bal_picture_convert(frame->picture, draft->machine, TRUE, NULL));
        bal_value_take(&frame->mask, bal_mask_convert(frame->mask, frame->picture->machine));
    }
    return copy;
}
