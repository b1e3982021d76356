/* Texts as a kind of asset. */
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-project-lists.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

static const BalJsonMember message_members[] = {BAL_MEMBER_FLAG(BalMessage, "unpacked", stays_unpacked), {0}};

static gpointer read_message(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalMessage) message = bal_message_new(id, "", "");
    gboolean is_read =
        bal_json_take_text(json, "name", &message->name, error) &&
        bal_json_take_text(json, "words", &message->words, error) &&
        bal_take_optional_reference(reader, json, "font", "fonts", &message->font, error) &&
        bal_take_optional_reference(reader, json, "place", "places", &message->place, error) &&
        bal_json_take_members(json, message_members, message, error) && bal_json_check_empty(json, error) &&
        (g_utf8_strlen(message->words, -1) <= BAL_MAX_TEXT_CHARACTERS ||
         bal_fail(error, BAL_ERROR_LIMIT, _("“%s” is longer than the limit of %d"), "words", BAL_MAX_TEXT_CHARACTERS));
    return is_read ? g_steal_pointer(&message) : NULL;
}

static json_t *message_to_json(const BalProject *project, gconstpointer item)
{
    const BalMessage *message = item;
    return bal_json_add_members(json_pack("{s:i, s:s, s:s, s:o*, s:o*}", "id", message->value.id, "name", message->name,
                                          "words", message->words, "font", bal_optional_id_to_json(message->font),
                                          "place", bal_optional_id_to_json(message->place)),
                                message_members, message);
}

static gboolean message_uses(const BalProject *project, gconstpointer asset, BalId id)
{
    const BalMessage *message = asset;
    const BalScreenArt *art = bal_list_find(project->screens, id);
    return message->font == id || message->place == id || (art && bal_list_find(art->places, message->place));
}

static gpointer add_message(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    return bal_project_add_message(draft, "", "", error);
}

/* A screen that was there already keeps its own places, so the text may find none. */
static void renumber_message(gpointer copy, BalProject *draft, GHashTable *ids)
{
    BalMessage *message = copy;
    message->font = bal_translate_id(ids, message->font);
    message->place = bal_translate_id(ids, message->place);
    if (!bal_project_find_place(draft, message->place))
        message->place = BAL_NO_ID;
}

static gboolean says_the_same(gconstpointer old, gconstpointer given)
{
    const BalMessage *message = old;
    const BalMessage *other = given;
    return g_str_equal(message->name, other->name) && g_str_equal(message->words, other->words);
}

static const BalSimpleKind simple = {
    .add = add_message,
    .remove = bal_project_remove_message,
    .renumber = renumber_message,
    .is_same = says_the_same,
    .words.heading = N_("Texts"),
    .words.list = N_("Text list"),
    .words.menu = N_("Text Menu"),
    .words.add = N_("Add Text"),
    .words.duplicate = N_("D_uplicate Text"),
    .words.remove = N_("_Delete Text"),
    .words.adding = N_("Add Text"),
    .words.moving = N_("Move Text"),
    .words.removing = N_("Delete Text"),
    .words.was_in_use = N_("Whatever showed “%s” is left without it"),
};

const BalKind bal_message_kind = {
    .key = "texts",
    .shape = BAL_SHAPE(BalMessage),
    .list_at = offsetof(BalProject, texts),
    .most = BAL_MAX_TEXTS,
    .name_at = offsetof(BalMessage, name),
    .unnamed = N_("Text %d"),
    .page = "text",
    .part = "text",
    .unpacked_at = offsetof(BalMessage, stays_unpacked),
    .always_packs = TRUE,
    .read = read_message,
    .write = message_to_json,
    .convert = bal_converts_nothing,
    .uses = message_uses,
    .simple = &simple,
};
