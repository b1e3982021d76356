#include "bal-sprite-commands.h"

#include "bal-cast-edits.h"
#include "bal-sprite-edits.h"
#include "bal-starter.h"

#include <glib/gi18n.h>

static int get_frame_number(BalEditor *editor)
{
    return bal_editor_get_sprite_choice(editor).frame;
}

const BalFrame *bal_get_chosen_frame(BalEditor *editor)
{
    return bal_list_get(bal_editor_get_sprite(editor)->frames, get_frame_number(editor));
}

BalSprite *bal_edit_chosen_sprite(BalEditor *editor, BalProject *draft)
{
    return bal_project_edit_sprite(draft, bal_editor_get_sprite(editor)->value.id);
}

void bal_choose_sprite(BalEditor *editor, BalId sprite)
{
    BalSpriteChoice choice = bal_editor_get_sprite_choice(editor);
    bal_editor_set_sprite_choice(editor,
                                 (BalSpriteChoice){sprite, sprite == choice.sprite ? choice.frame : 0, choice.view});
}

void bal_choose_frame(BalEditor *editor, int number)
{
    BalSpriteChoice choice = bal_editor_get_sprite_choice(editor);
    choice.frame = number;
    bal_editor_set_sprite_choice(editor, choice);
}

void bal_add_sample_sprite(BalEditor *editor)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(BalSprite) sample = bal_starter_hero_new(draft->machine);
    g_autoptr(GError) error = NULL;
    const BalSprite *sprite = bal_project_add_sprite_copy(draft, sample, &error);
    if (!sprite) {
        bal_editor_tell(editor, _("Cannot add a sprite: %s"), error->message);
        return;
    }
    if (bal_list_length(draft->sprites) == 1)
        draft->play.hero = sprite->value.id;
    bal_editor_apply(editor, draft, _("Add Sprite"));
    bal_choose_sprite(editor, sprite->value.id);
}

void bal_resize_sprite(BalEditor *editor, int columns, int rows)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_sprite_resize(bal_edit_chosen_sprite(editor, draft), columns, rows);
    bal_editor_apply(editor, draft, _("Resize Sprite"));
}

static void insert_frame(BalEditor *editor, const BalPicture *picture, const BalPicture *mask, const char *label)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    int number = get_frame_number(editor) + 1;
    if (!bal_project_add_frame(draft, bal_editor_get_sprite(editor)->value.id, picture, mask, &error)) {
        bal_editor_tell(editor, _("Cannot add a frame: %s"), error->message);
        return;
    }
    bal_sprite_place_new_frame(bal_edit_chosen_sprite(editor, draft), number);
    bal_editor_apply(editor, draft, label);
    bal_choose_frame(editor, number);
}

void bal_add_frame(BalEditor *editor)
{
    g_autoptr(BalPicture) picture = bal_value_copy(bal_get_chosen_frame(editor)->picture);
    const BalPen pen = bal_pen_new();
    bal_picture_paint(picture, bal_picture_get_rect(picture), 0, &pen);
    insert_frame(editor, picture, NULL, _("Add Frame"));
}

void bal_duplicate_frame(BalEditor *editor)
{
    const BalFrame *frame = bal_get_chosen_frame(editor);
    insert_frame(editor, frame->picture, frame->mask, _("Duplicate Frame"));
}

void bal_delete_frame(BalEditor *editor)
{
    if (bal_list_length(bal_editor_get_sprite(editor)->frames) == 1) {
        bal_editor_tell(editor, "%s", _("A sprite needs at least one frame"));
        return;
    }
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_sprite_remove_frame(bal_edit_chosen_sprite(editor, draft), get_frame_number(editor));
    bal_editor_apply(editor, draft, _("Delete Frame"));
}

void bal_move_frame(BalEditor *editor, int by)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalSprite *sprite = bal_edit_chosen_sprite(editor, draft);
    int to = CLAMP(get_frame_number(editor) + by, 0, bal_list_length(sprite->frames) - 1);
    bal_sprite_move_frame(sprite, get_frame_number(editor), to);
    bal_editor_apply(editor, draft, _("Move Frame"));
    bal_choose_frame(editor, to);
}

/* Uses up `frame`. */
static void replace_frame(BalEditor *editor, BalFrame *frame, const char *label, guint gesture)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_list_replace(&bal_edit_chosen_sprite(editor, draft)->frames, get_frame_number(editor), frame);
    bal_editor_apply_in_gesture(editor, draft, label, gesture);
}

void bal_draw_frame(BalEditor *editor, const BalPicture *picture, const BalTransform *transform, const char *label,
                    guint gesture)
{
    replace_frame(editor, bal_frame_redraw(bal_get_chosen_frame(editor), picture, transform), label, gesture);
}

void bal_draw_mask(BalEditor *editor, const BalPicture *mask, const char *label, guint gesture)
{
    const BalFrame *frame = bal_get_chosen_frame(editor);
    replace_frame(editor, bal_frame_new(frame->value.id, frame->picture, mask), label, gesture);
}

static void change_masks(BalEditor *editor, gboolean of_all_frames, gboolean grows, const char *label)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalSprite *sprite = bal_edit_chosen_sprite(editor, draft);
    for (int number = 0; number < bal_list_length(sprite->frames); number++)
        if (of_all_frames || number == get_frame_number(editor)) {
            BalFrame *frame = bal_list_edit(&sprite->frames, number);
            bal_value_take(&frame->mask, grows ? bal_mask_grow(frame->mask) : bal_mask_new_automatic(frame->picture));
        }
    bal_editor_apply(editor, draft, label);
}

void bal_make_masks(BalEditor *editor, gboolean of_all_frames)
{
    change_masks(editor, of_all_frames, FALSE, _("Make Mask"));
}

void bal_grow_masks(BalEditor *editor, gboolean of_all_frames)
{
    change_masks(editor, of_all_frames, TRUE, _("Grow Outline"));
}
