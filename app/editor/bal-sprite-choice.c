#include "bal-sprite-choice.h"

#include "bal-clash.h"

BalSpriteChoice bal_sprite_choice_settle(BalSpriteChoice choice, const BalProject *project)
{
    const BalSprite *sprite = bal_list_find(project->sprites, choice.sprite);
    if (!sprite)
        sprite = bal_list_get(project->sprites, MAX(bal_list_index(project->sprites, project->play.hero), 0));
    choice.sprite = sprite ? sprite->value.id : BAL_NO_ID;
    choice.frame = sprite ? CLAMP(choice.frame, 0, bal_list_length(sprite->frames) - 1) : 0;
    choice.view = bal_machine_has_clash(project->machine) ? choice.view : BAL_VIEW_PICTURE;
    return choice;
}

BalId bal_sprite_choice_get_frame_id(BalSpriteChoice choice, const BalProject *project)
{
    const BalSprite *sprite = bal_list_find(project->sprites, choice.sprite);
    return sprite ? bal_list_at(BalFrame, sprite->frames, choice.frame)->value.id : BAL_NO_ID;
}

static BalSpriteView find_view(BalSpriteView view, const BalFrame *frame, const BalFrame *earlier)
{
    if (!earlier || view == BAL_VIEW_CLASH)
        return view;
    if (!bal_value_equal(frame->picture, earlier->picture))
        return BAL_VIEW_PICTURE;
    return bal_value_equal(frame->mask, earlier->mask) ? view : BAL_VIEW_MASK;
}

BalSpriteChoice bal_sprite_choice_reveal(BalSpriteChoice choice, const BalProject *project, const BalProject *before,
                                         BalId frame)
{
    bal_for_each (BalSprite, sprite, project->sprites) {
        const BalSprite *earlier = bal_list_find(before->sprites, sprite->value.id);
        int number = bal_list_index(sprite->frames, frame);
        if (number >= 0)
            return (BalSpriteChoice){sprite->value.id, number,
                                     find_view(choice.view, bal_list_at(BalFrame, sprite->frames, number),
                                               earlier ? bal_list_find(earlier->frames, frame) : NULL)};
    }
    return choice;
}
