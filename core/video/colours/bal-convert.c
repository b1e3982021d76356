#include "bal-convert.h"

#include "bal-area-edits.h"
#include "bal-colour-map.h"
#include "bal-dots.h"
#include "bal-kind.h"
#include "bal-layers.h"
#include "bal-scenery.h"
#include "bal-touch.h"

/* Returns how many pixels of one character cell could not have their colour. */
static int convert_char(const BalPicture *picture, BalPicture *converted, BalPoint corner, const BalColourMap *map,
                        gboolean is_figure)
{
    BalPoint size = bal_machine_get_colour_cell(converted->machine);
    int lost = 0;
    for (int y = corner.y; y < corner.y + BAL_CHAR_SIZE; y += size.y)
        for (int x = corner.x; x < corner.x + BAL_CHAR_SIZE; x += size.x) {
            BalDot dots[BAL_MOST_DOTS];
            for (int i = 0; i < size.x * size.y; i++) {
                dots[i] = bal_picture_get_dot(picture, x + i % size.x, y + i / size.x);
                dots[i].pair =
                    (BalColourPair){map->colours[dots[i].pair.ink],
                                    is_figure ? converted->machine->default_paper : map->colours[dots[i].pair.paper]};
            }
            lost += bal_picture_fit_cell(converted, (BalPoint){x, y}, dots, is_figure);
        }
    return lost;
}

/* A colour map takes longer to make than a tile does to convert, so a project's pictures share theirs. */
typedef struct {
    const BalMachine *machine;
    gboolean is_figure;
    BalColourMap map;
} Conversion;

static Conversion begin_conversion(const BalMachine *from, const BalMachine *to, gboolean is_figure)
{
    to = is_figure ? bal_machine_for_frames(to) : to;
    Conversion conversion = {.machine = to, .is_figure = is_figure};
    if (!g_str_equal(from->video, to->video))
        conversion.map = bal_colour_map_new(from, to, is_figure);
    return conversion;
}

static BalPicture *convert_picture(const BalPicture *picture, const Conversion *conversion, GArray *changed)
{
    const BalMachine *machine = conversion->machine;
    if (g_str_equal(picture->machine->video, machine->video)) {
        BalPicture *copy = bal_value_copy(picture);
        copy->machine = machine;
        return copy;
    }
    BalPicture *converted = bal_picture_new(machine, picture->columns, picture->rows);
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        BalPoint cell = {i % picture->columns, i / picture->columns};
        BalPoint corner = {cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE};
        if (convert_char(picture, converted, corner, &conversion->map, conversion->is_figure) > 0 && changed)
            g_array_append_val(changed, cell);
    }
    return converted;
}

BalPicture *bal_picture_convert(const BalPicture *picture, const BalMachine *machine, gboolean is_figure,
                                GArray *changed)
{
    Conversion conversion = begin_conversion(picture->machine, machine, is_figure);
    return convert_picture(picture, &conversion, changed);
}

BalClip *bal_clip_convert(const BalClip *clip, const BalMachine *machine, gboolean is_figure)
{
    if (g_str_equal(clip->machine->video, machine->video))
        return bal_clip_copy(clip);
    g_autoptr(BalPicture) picture = bal_picture_new_blank(clip->machine, bal_divide_up(clip->width, BAL_CHAR_SIZE),
                                                          bal_divide_up(clip->height, BAL_CHAR_SIZE));
    bal_picture_paste_look(picture, clip, (BalPoint){0, 0}, is_figure);
    g_autoptr(BalPicture) converted = bal_picture_convert(picture, machine, is_figure, NULL);
    return bal_clip_new(converted, (BalRect){0, 0, clip->width, clip->height});
}

static void cut_to_screen(const BalPicture **slot)
{
    const BalPicture *picture = *slot;
    if (picture->rows > picture->machine->rows)
        bal_value_take(slot, bal_picture_crop(picture, (BalRect){0, 0, picture->columns, picture->machine->rows}));
}

static void convert_slot(const BalPicture **slot, const Conversion *conversion)
{
    bal_value_take(slot, convert_picture(*slot, conversion, NULL));
    cut_to_screen(slot);
}

/* A mask has no colours, only pixels that are set. */
static void convert_mask(const BalPicture **slot, const Conversion *figures)
{
    const BalMachine *machine = figures->machine;
    if (g_str_equal((*slot)->machine->video, machine->video)) {
        convert_slot(slot, figures);
        return;
    }
    bal_value_take(slot, bal_mask_convert(*slot, machine));
    cut_to_screen(slot);
}

typedef struct {
    BalConverter converter;
    Conversion scenery, figures;
} AssetConverter;

static void convert_asset_picture(BalConverter *converter, const BalPicture **slot, BalPictureRole role)
{
    const AssetConverter *self = (const AssetConverter *)converter;
    if (role == BAL_PICTURE_MASK)
        convert_mask(slot, &self->figures);
    else
        convert_slot(slot, role == BAL_PICTURE_FIGURE ? &self->figures : &self->scenery);
}

static void convert_assets(BalProject *draft, const BalMachine *old)
{
    gboolean stays = g_str_equal(old->name, draft->machine->name);
    const BalColourMap map = stays ? (BalColourMap){0} : bal_colour_map_new(old, draft->machine, FALSE);
    AssetConverter self = {
        .converter = {convert_asset_picture, stays ? NULL : map.colours},
        .scenery = begin_conversion(old, draft->machine, FALSE),
        .figures = begin_conversion(bal_machine_for_frames(old), draft->machine, TRUE),
    };
    bal_for_each_kind (kind) {
        const BalList **list = bal_kind_edit_list(kind, draft);
        for (int number = 0; number < bal_list_length(*list); number++) {
            gpointer asset = bal_value_copy(bal_list_get(*list, number));
            kind->convert(asset, &self.converter);
            /* What is unchanged keeps its address, by which views and the planner know that it is. */
            if (bal_value_equal(asset, bal_list_get(*list, number)))
                bal_value_unref(asset);
            else
                bal_list_replace(list, number, asset);
        }
    }
}

/* How many objects, large graphics and cells with their own properties lie outside the rows that are kept. */
static int count_things_cut(const BalProject *project, const BalPlayArea *area, int top)
{
    const BalRect kept = bal_rect_scale((BalRect){0, top, area->width, area->height}, area->tile_size);
    int count = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        count += room->overrides ? bal_layout_count_cut(room->overrides, area, (BalPoint){0, -top}) : 0;
        int objects = bal_list_length(room->objects);
        for (int i = 0; i < objects + bal_list_length(room->graphics); i++) {
            BalRect box = i < objects
                              ? bal_project_get_patrol_box(project, bal_list_at(BalObject, room->objects, i))
                              : bal_rect_scale(
                                    bal_graphic_get_rect(bal_list_at(BalGraphic, room->graphics, i - objects), project),
                                    BAL_CHAR_SIZE);
            count += bal_rect_intersect(box, kept).height < box.height;
        }
    }
    return count;
}

static BalPlayArea cut_area(BalPlayArea area, const BalMachine *machine)
{
    area.height = MIN(area.height, bal_play_area_full_screen(machine, area.tile_size).height);
    return area;
}

/* The fewest tiles go, since a floor is usually worth more than a sky; and then the fewest other things. */
int bal_project_find_cut_rows(const BalProject *project, const BalMachine *machine)
{
    const BalPlayArea area = cut_area(project->area, machine);
    int best = 0;
    gint64 least = G_MAXINT64;
    for (int top = 0; top <= project->area.height - area.height; top++) {
        gint64 cut = count_things_cut(project, &area, top);
        for (int i = 0; i < bal_list_length(project->layouts); i++)
            cut +=
                (gint64)bal_layout_count_cut(bal_list_at(BalLayout, project->layouts, i), &area, (BalPoint){0, -top}) *
                G_MAXINT;
        best = cut < least ? top : best;
        least = MIN(least, cut);
    }
    return best;
}

static void fit_play_area(BalProject *draft, int top)
{
    BalPlayArea area = cut_area(draft->area, draft->machine);
    area.row = MIN(area.row, draft->machine->rows - bal_play_area_get_rect(&area).height);
    if (area.height != draft->area.height)
        bal_project_set_play_area(draft, &area, (BalPoint){0, -top}, NULL);
    draft->area = area;
}

static void fit_techniques(BalTechniques *techniques, const BalMachine *machine)
{
    techniques->banks = machine->default_banks;
    if (!(machine->stages >> techniques->stage & 1))
        techniques->stage = BAL_STAGE_BUFFER;
    techniques->fades &= machine->has_transitions;
    techniques->slides &= machine->has_transitions;
}

BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine)
{
    BalProject *draft = bal_value_copy(project);
    draft->machine = machine;
    convert_assets(draft, project->machine);
    if (g_str_equal(machine->name, project->machine->name))
        return draft;

    fit_play_area(draft, bal_project_find_cut_rows(project, machine));
    fit_techniques(&draft->techniques, machine);
    return draft;
}
