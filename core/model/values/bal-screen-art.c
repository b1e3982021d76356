#include "bal-screen-art.h"

enum { NEW_PLACE_COLUMNS = 8 };

BAL_DEFINE_VALUE(BalPlace, offsetof(BalPlace, name), offsetof(BalPlace, shows))
BAL_DEFINE_VALUE(BalScreenArt, offsetof(BalScreenArt, name), offsetof(BalScreenArt, role))

BalPlace *bal_place_new(BalId id, const char *name, const BalMachine *machine)
{
    BalPlace *place = bal_value_new(BAL_SHAPE(BalPlace), sizeof *place);
    place->value.id = id;
    bal_text_set(&place->name, name);
    place->cells = (BalRect){0, 0, NEW_PLACE_COLUMNS, 1};
    place->ink = machine->default_ink;
    place->paper = machine->default_paper;
    return place;
}

BalScreenArt *bal_screen_art_new(BalId id, const char *name, const BalPicture *picture)
{
    BalScreenArt *art = bal_value_new(BAL_SHAPE(BalScreenArt), sizeof *art);
    art->value.id = id;
    art->picture = bal_value_ref(picture);
    art->places = bal_list_new();
    bal_text_set(&art->name, name);
    return art;
}

BalRect bal_screen_art_get_rect(const BalScreenArt *art)
{
    return (BalRect){art->corner.x, art->corner.y, art->picture->columns, art->picture->rows};
}

const BalPlace *bal_screen_art_find_place(const BalScreenArt *art, BalShowing shows)
{
    for (int i = 0; art && i < bal_list_length(art->places); i++)
        if (bal_list_at(BalPlace, art->places, i)->shows == shows)
            return bal_list_at(BalPlace, art->places, i);
    return NULL;
}
