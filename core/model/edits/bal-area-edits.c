#include "bal-area-edits.h"

#include "bal-scenery.h"

static BalPoint shift_hero(const BalProject *draft, BalPoint at, BalPoint pixels)
{
    return (BalPoint){CLAMP(at.x + pixels.x, 0, (draft->area.width - 1) * draft->area.tile_size),
                      CLAMP(at.y + pixels.y, 0, (draft->area.height - 1) * draft->area.tile_size)};
}

static void shift_cast(BalProject *draft, BalPoint pixels)
{
    draft->play.start = shift_hero(draft, draft->play.start, pixels);
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        for (int i = 0; i < bal_list_length(bal_project_get_room(draft, number)->objects); i++) {
            BalRoom *room = bal_list_edit(&draft->rooms, number);
            BalObject *object = bal_list_edit(&room->objects, i);
            bal_object_shift(object, pixels);
            if (object->leads_to)
                object->arrival = shift_hero(draft, object->arrival, pixels);
        }
}

gboolean bal_project_set_play_area(BalProject *draft, const BalPlayArea *area, BalPoint offset, GError **error)
{
    g_assert(area->tile_size == draft->area.tile_size);
    if (!bal_play_area_check(area, draft->machine, error))
        return FALSE;

    draft->area = *area;
    shift_cast(draft, (BalPoint){offset.x * area->tile_size, offset.y * area->tile_size});
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        bal_project_shift_scenery(draft, bal_project_get_room(draft, number)->value.id, offset);
    for (int index = 0; index < bal_list_length(draft->layouts); index++) {
        const BalLayout *old = bal_list_at(BalLayout, draft->layouts, index);
        BalLayout *layout = bal_layout_new(old->value.id, area->width, area->height);
        for (int y = 0; y < old->height; y++)
            for (int x = 0; x < old->width; x++)
                bal_layout_set(layout, x + offset.x, y + offset.y, bal_layout_get(old, x, y));
        bal_list_replace(&draft->layouts, index, layout);
    }
    return TRUE;
}

int bal_layout_count_cut(const BalLayout *layout, const BalPlayArea *area, BalPoint offset)
{
    BalRect kept = {-offset.x, -offset.y, area->width, area->height};
    int count = 0;
    for (int y = 0; y < layout->height; y++)
        for (int x = 0; x < layout->width; x++)
            count += bal_layout_get(layout, x, y) != BAL_CELL_EMPTY && !bal_rect_contains(kept, (BalPoint){x, y});
    return count;
}
