#include "bal-screen-edits.h"

#include "bal-error.h"

#include <glib/gi18n.h>

const BalScreenArt *bal_project_find_screen(const BalProject *project, BalScreenRole role)
{
    bal_for_each (BalScreenArt, art, project->screens)
        if (art->role == role)
            return art;
    return NULL;
}

const BalPlace *bal_project_find_place(const BalProject *project, BalId id)
{
    bal_for_each (BalScreenArt, art, project->screens)
        if (bal_list_find(art->places, id))
            return bal_list_find(art->places, id);
    return NULL;
}

const BalFont *bal_project_get_font(const BalProject *project, BalId id)
{
    const BalFont *font = bal_list_get(project->fonts, MAX(bal_list_index(project->fonts, id), 0));
    return font ? font : bal_font_get_own();
}

BalScreenArt *bal_project_add_screen(BalProject *draft, const char *name, const BalPicture *picture, GError **error)
{
    if (bal_list_length(draft->screens) >= BAL_MAX_SCREENS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a project holds at most %d screens"), BAL_MAX_SCREENS);
        return NULL;
    }
    BalScreenArt *art = bal_screen_art_new(bal_project_new_id(draft), name, picture);
    bal_list_append(&draft->screens, art);
    return art;
}

BalPlace *bal_project_add_place(BalProject *draft, BalId screen, const char *name, GError **error)
{
    BalScreenArt *art = bal_list_edit_by_id(&draft->screens, screen);
    if (bal_list_length(art->places) >= BAL_MAX_PLACES) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a screen holds at most %d places"), BAL_MAX_PLACES);
        return NULL;
    }
    BalPlace *place = bal_place_new(bal_project_new_id(draft), name, draft->machine);
    bal_list_append(&art->places, place);
    return place;
}

BalFont *bal_project_add_font(BalProject *draft, const char *name, const BalGlyph *glyphs, int count, GError **error)
{
    if (bal_list_length(draft->fonts) >= BAL_MAX_FONTS || count > BAL_MAX_GLYPHS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a project holds at most %d fonts, of %d glyphs each"),
                    BAL_MAX_FONTS, BAL_MAX_GLYPHS);
        return NULL;
    }
    BalFont *font = bal_font_new(bal_project_new_id(draft), name, glyphs, count);
    bal_list_append(&draft->fonts, font);
    return font;
}

BalMessage *bal_project_add_message(BalProject *draft, const char *name, const char *words, GError **error)
{
    if (bal_list_length(draft->texts) >= BAL_MAX_TEXTS || g_utf8_strlen(words, -1) > BAL_MAX_TEXT_CHARACTERS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("a project holds at most %d texts, of %d characters each"),
                    BAL_MAX_TEXTS, BAL_MAX_TEXT_CHARACTERS);
        return NULL;
    }
    BalMessage *message = bal_message_new(bal_project_new_id(draft), name, words);
    bal_list_append(&draft->texts, message);
    return message;
}

void bal_project_give_screen_role(BalProject *draft, BalId screen, BalScreenRole role)
{
    for (int i = 0; i < bal_list_length(draft->screens); i++) {
        const BalScreenArt *art = bal_list_at(BalScreenArt, draft->screens, i);
        BalScreenRole own = art->value.id == screen ? role : art->role == role ? BAL_SCREEN_OTHER : art->role;
        if (own != art->role)
            bal_list_edit_at(BalScreenArt, &draft->screens, i)->role = own;
    }
}

static void forget_what_is_gone(BalProject *draft)
{
    for (int i = 0; i < bal_list_length(draft->texts); i++) {
        const BalMessage *message = bal_list_at(BalMessage, draft->texts, i);
        gboolean lost_font = message->font && !bal_list_find(draft->fonts, message->font);
        if (message->place && !bal_project_find_place(draft, message->place))
            bal_list_edit_at(BalMessage, &draft->texts, i)->place = BAL_NO_ID;
        if (lost_font)
            bal_list_edit_at(BalMessage, &draft->texts, i)->font = BAL_NO_ID;
    }
}

void bal_project_remove_screen(BalProject *draft, BalId id)
{
    bal_list_remove(&draft->screens, bal_list_index(draft->screens, id));
    forget_what_is_gone(draft);
}

void bal_project_remove_place(BalProject *draft, BalId screen, BalId place)
{
    BalScreenArt *art = bal_list_edit_by_id(&draft->screens, screen);
    bal_list_remove(&art->places, bal_list_index(art->places, place));
    forget_what_is_gone(draft);
}

void bal_project_remove_font(BalProject *draft, BalId id)
{
    bal_list_remove(&draft->fonts, bal_list_index(draft->fonts, id));
    forget_what_is_gone(draft);
}

void bal_project_remove_message(BalProject *draft, BalId id)
{
    bal_list_remove(&draft->texts, bal_list_index(draft->texts, id));
}
