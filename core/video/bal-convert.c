#include "bal-convert.h"

#include "bal-picture-edits.h"

/* The colours that the ink and the paper have at a pixel. */
static void find_pair(const BalPicture *picture, BalPoint at, const BalMachine *machine, BalPen *pen)
{
    g_autoptr(BalPicture) cell = bal_picture_crop(picture, (BalRect){at.x / BAL_CHAR_SIZE, at.y / BAL_CHAR_SIZE, 1, 1});
    int line = at.y % BAL_CHAR_SIZE;
    bal_picture_set_pixel(cell, 0, line, 1);
    bal_picture_set_pixel(cell, 1, line, 0);
    g_autoptr(BalImage) image = bal_picture_to_image(cell, BAL_LOOK_NORMAL);
    pen->values[BAL_FIELD_INK] = bal_machine_find_colour(machine, image->pixels[line * BAL_CHAR_SIZE]);
    pen->values[BAL_FIELD_PAPER] = bal_machine_find_colour(machine, image->pixels[line * BAL_CHAR_SIZE + 1]);
}

static void repaint(const BalPicture *picture, BalPicture *converted, gboolean is_figure)
{
    BalPen pen = bal_pen_new();
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < picture->columns * BAL_CHAR_SIZE; x++) {
            if (x % BAL_CHAR_SIZE == 0)
                find_pair(picture, (BalPoint){x, y}, converted->machine, &pen);
            if (is_figure)
                pen.values[BAL_FIELD_PAPER] = converted->machine->default_paper;
            bal_picture_paint(converted, (BalRect){x, y, 1, 1}, bal_picture_get_pixel(picture, x, y), &pen);
        }
}

static gboolean is_as_free(const BalMachine *machine, const BalMachine *old)
{
    return bal_video_for(machine)->fields[BAL_FIELD_INK].count == machine->colour_count &&
           !bal_machine_has_direct_colour(old) &&
           (bal_machine_has_direct_colour(machine) || machine->colour_bytes_per_char >= old->colour_bytes_per_char);
}

BalPicture *bal_picture_convert(const BalPicture *picture, const BalMachine *machine, gboolean is_figure,
                                GArray *changed)
{
    if (g_str_equal(picture->machine->video, machine->video)) {
        BalPicture *copy = bal_value_copy(picture);
        copy->machine = machine;
        return copy;
    }
    BalPicture *converted = bal_picture_new(machine, picture->columns, picture->rows);
    if (is_as_free(machine, picture->machine)) {
        repaint(picture, converted, is_figure);
        return converted;
    }
    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(GArray) cells = changed ? g_array_ref(changed) : g_array_new(FALSE, FALSE, sizeof(BalPoint));
    bal_video_for(machine)->snap(image, converted, cells);
    return converted;
}

static void convert_slot(const BalPicture **slot, const BalMachine *machine, gboolean is_figure)
{
    bal_value_take(slot, bal_picture_convert(*slot, machine, is_figure, NULL));
}

static void convert_pictures(BalProject *draft)
{
    for (int i = 0; i < bal_list_length(draft->tilesets); i++) {
        BalTileset *tileset = bal_list_edit(&draft->tilesets, i);
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            convert_slot(&((BalTile *)bal_list_edit(&tileset->tiles, number))->picture, draft->machine, FALSE);
    }
    for (int i = 0; i < bal_list_length(draft->backdrops); i++)
        convert_slot(&((BalBackdrop *)bal_list_edit(&draft->backdrops, i))->picture, draft->machine, FALSE);
    for (int i = 0; i < bal_list_length(draft->sprites); i++) {
        BalSprite *sprite = bal_list_edit(&draft->sprites, i);
        for (int number = 0; number < bal_list_length(sprite->frames); number++) {
            BalFrame *frame = bal_list_edit(&sprite->frames, number);
            convert_slot(&frame->picture, draft->machine, TRUE);
            convert_slot(&frame->mask, draft->machine, TRUE);
        }
    }
}

static void convert_rooms(BalProject *draft, const BalMachine *old)
{
    gboolean keeps_numbers = g_str_equal(old->video, draft->machine->video);
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        BalBackground *background = &room->background;
        room->bank = BAL_NO_BANK;
        if (background->kind == BAL_BACKGROUND_PLAIN && !keeps_numbers) {
            background->ink = bal_machine_find_colour(draft->machine, bal_machine_get_rgb(old, background->ink));
            background->paper = bal_machine_find_colour(draft->machine, bal_machine_get_rgb(old, background->paper));
        }
    }
}

BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine)
{
    BalProject *draft = bal_value_copy(project);
    draft->machine = machine;
    convert_pictures(draft);
    if (g_str_equal(machine->name, project->machine->name))
        return draft;

    convert_rooms(draft, project->machine);
    draft->techniques.banks = machine->default_banks;
    if (!(machine->stages >> draft->techniques.stage & 1))
        draft->techniques.stage = BAL_STAGE_BUFFER;
    draft->techniques.fades &= machine->has_transitions;
    draft->techniques.slides &= machine->has_transitions;
    return draft;
}
