/* Sprites as a kind of asset. In SCREEN 1 and 2 a frame is one picture in memory, but the file holds it as the layers
 * of one colour each that the hardware shows. */
#include "bal-cast-edits.h"
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-layers.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"

#include <glib/gi18n.h>

enum { NEW_SIDE = 2 }; /* in character cells */

#define CYCLE(word, direction)                                                                   \
    BAL_MEMBER_NUMBER(BalSprite, word "_first", cycles[direction].first, 0, BAL_MAX_FRAMES - 1), \
        BAL_MEMBER_NUMBER(BalSprite, word "_count", cycles[direction].count, 0, BAL_MAX_FRAMES)

static const BalJsonMember sprite_members[] = {
    BAL_MEMBER_CHOICE(BalSprite, "mode", mode, (BAL_MEMBER_WORDS("ld", "or", "xor", "mask"))),
    BAL_MEMBER_CHOICE(BalSprite, "erasing", erasing, (BAL_MEMBER_WORDS("restore", "xor", "blank", "attributes"))),
    BAL_MEMBER_FLAG(BalSprite, "with_colours", with_colours),
    BAL_MEMBER_NUMBER(BalSprite, "step", step, 1, BAL_CHAR_SIZE),
    BAL_MEMBER_NUMBER(BalSprite, "steps_a_frame", steps_a_frame, 1, G_MAXUINT8),
    BAL_MEMBER_FLAG(BalSprite, "unpacked", stays_unpacked),
    CYCLE("left", BAL_LEFT),
    CYCLE("right", BAL_RIGHT),
    CYCLE("up", BAL_UP),
    CYCLE("down", BAL_DOWN),
    {0},
};

/* It is left out of a pre-shifted sprite, which is all that format 1 has. */
static const BalJsonMember storage_member[] = {
    BAL_MEMBER_CHOICE(BalSprite, "storage", storage, (BAL_MEMBER_WORDS("preshifted", "once", "mirrored"))),
    {0},
};

static gboolean is_size_of(const BalPicture *picture, const BalPicture *other)
{
    return picture->columns == other->columns && picture->rows == other->rows;
}

static gboolean read_layers(json_t *layers, const BalMachine *machine, BalFrame *frame, GError **error)
{
    if (bal_machine_for_frames(machine) == machine || !json_is_array(layers))
        return bal_fail(error, BAL_ERROR_INVALID, _("must be a list of pictures, in SCREEN 1 or 2"));
    for (gsize i = 0; i < json_array_size(layers); i++) {
        g_autoptr(BalPicture) layer = bal_picture_from_json(json_array_get(layers, i), machine, error);
        if (!layer)
            return FALSE;
        if (!is_size_of(layer, frame->picture))
            return bal_fail(error, BAL_ERROR_INVALID, _("a layer is not the size of its frame"));
        bal_value_take(&frame->picture, bal_picture_lay_ink(layer, frame->picture));
    }
    return TRUE;
}

static gpointer read_frame(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    const BalMachine *machine = reader->project->machine;
    json_t *picture_json = NULL;
    json_t *mask_json = NULL;
    json_t *layers = NULL;
    if (!bal_json_unpack(json, error, "{s:o, s:o, s?o}", "picture", &picture_json, "mask", &mask_json, "layers",
                         &layers))
        return NULL;
    g_autoptr(BalPicture) picture = bal_picture_from_json(picture_json, machine, error);
    g_autoptr(BalPicture) mask = picture ? bal_picture_from_json(mask_json, machine, error) : NULL;
    g_autoptr(BalFrame) frame = mask ? bal_frame_new(id, picture, mask) : NULL;
    if (!frame || (layers && !bal_json_within("layers", read_layers(layers, machine, frame, error), error)))
        return NULL;
    return g_steal_pointer(&frame);
}

static json_t *frame_to_json(const BalFrame *frame, const BalMachine *machine)
{
    g_autoptr(GPtrArray) layers =
        bal_machine_for_frames(machine) == machine ? NULL : bal_picture_peel_layers(frame->picture, machine);
    json_t *others = layers && layers->len > 1 ? json_array() : NULL;
    for (guint i = 1; others && i < layers->len; i++)
        json_array_append_new(others, bal_picture_to_json(layers->pdata[i]));
    g_autoptr(BalPicture) mask = bal_mask_convert(frame->mask, machine);
    return json_pack("{s:i, s:o, s:o*, s:o}", "id", frame->value.id, "picture",
                     bal_picture_to_json(layers ? layers->pdata[0] : frame->picture), "layers", others, "mask",
                     bal_picture_to_json(mask));
}

static gboolean check_sprite(const BalSprite *sprite, GError **error)
{
    const BalFrame *first = bal_list_at(BalFrame, sprite->frames, 0);
    for (int i = 0; i < bal_list_length(sprite->frames); i++) {
        const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, i);
        if (!is_size_of(frame->picture, first->picture) || !is_size_of(frame->mask, first->picture))
            return bal_fail(error, BAL_ERROR_INVALID, _("frame %d or its mask is not the size of the first frame"), i);
    }
    return BAL_CHAR_SIZE % sprite->step == 0 || bal_fail(error, BAL_ERROR_INVALID, _("“step” must be 1, 2, 4 or 8"));
}

static gpointer read_sprite(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalSprite) sprite = bal_sprite_new(id, "");
    sprite->storage = BAL_STORAGE_PRESHIFTED;
    gboolean is_read =
        bal_json_take_text(json, "name", &sprite->name, error) &&
        (!json_object_get(json, "storage") || bal_json_take_members(json, storage_member, sprite, error)) &&
        bal_json_take_members(json, sprite_members, sprite, error) &&
        bal_take_list(reader, json, "frames", 1, BAL_MAX_FRAMES, read_frame, &sprite->frames, error) &&
        bal_json_check_empty(json, error) && check_sprite(sprite, error);
    return is_read ? g_steal_pointer(&sprite) : NULL;
}

static json_t *sprite_to_json(const BalProject *project, gconstpointer item)
{
    const BalSprite *sprite = item;
    json_t *frames = json_array();
    bal_for_each (BalFrame, frame, sprite->frames)
        json_array_append_new(frames, frame_to_json(frame, project->machine));
    json_t *json = bal_named_to_json(&sprite->value, sprite->name, sprite_members);
    if (sprite->storage != BAL_STORAGE_PRESHIFTED)
        bal_json_add_members(json, storage_member, sprite);
    json_object_set_new(json, "frames", frames);
    return json;
}

static void convert_sprite(gpointer asset, BalConverter *converter)
{
    BalSprite *sprite = asset;
    for (int number = 0; number < bal_list_length(sprite->frames); number++) {
        BalFrame *frame = bal_list_edit(&sprite->frames, number);
        converter->convert_picture(converter, &frame->picture, BAL_PICTURE_FIGURE);
        converter->convert_picture(converter, &frame->mask, BAL_PICTURE_MASK);
    }
}

/* The first sprite of a project becomes its hero. */
static gpointer add_sprite(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    BalSprite *sprite = bal_project_add_sprite(draft, "", error);
    if (!sprite)
        return NULL;
    g_autoptr(BalPicture) picture = new_picture(draft->machine, NEW_SIDE, NEW_SIDE);
    bal_project_add_frame(draft, sprite->value.id, picture, NULL, NULL);
    if (bal_list_length(draft->sprites) == 1)
        draft->play.hero = sprite->value.id;
    return sprite;
}

static void renumber_frames(gpointer copy, BalProject *draft, GHashTable *ids)
{
    BalSprite *sprite = copy;
    for (int number = 0; number < bal_list_length(sprite->frames); number++)
        bal_list_edit_at(BalFrame, &sprite->frames, number)->value.id = bal_project_new_id(draft);
}

static gboolean has_same_name_and_frames(gconstpointer old, gconstpointer given)
{
    const BalSprite *sprite = old;
    const BalSprite *other = given;
    if (!g_str_equal(sprite->name, other->name) || bal_list_length(sprite->frames) != bal_list_length(other->frames))
        return FALSE;
    for (int number = 0; number < bal_list_length(sprite->frames); number++) {
        const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, number);
        const BalFrame *other_frame = bal_list_at(BalFrame, other->frames, number);
        if (!bal_value_equal(frame->picture, other_frame->picture) || !bal_value_equal(frame->mask, other_frame->mask))
            return FALSE;
    }
    return TRUE;
}

static const BalPicture *get_first_frame(const BalProject *project, gconstpointer asset)
{
    return bal_list_at(BalFrame, ((const BalSprite *)asset)->frames, 0)->picture;
}

static const BalSimpleKind simple = {
    .add = add_sprite,
    .remove = bal_project_remove_sprite,
    .renumber = renumber_frames,
    .is_same = has_same_name_and_frames,
    .get_thumbnail = get_first_frame,
    .thumbnail_role = BAL_PICTURE_FIGURE,
    .words.heading = N_("Sprites"),
    .words.list = N_("Sprite list"),
    .words.menu = N_("Sprite Menu"),
    .words.add = N_("Add Sprite"),
    .words.duplicate = N_("D_uplicate Sprite"),
    .words.remove = N_("_Delete Sprite"),
    .words.adding = N_("Add Sprite"),
    .words.moving = N_("Move Sprite"),
    .words.removing = N_("Delete Sprite"),
    .words.was_in_use = N_("Whatever showed “%s” is left without it"),
};

const BalKind bal_sprite_kind = {
    .key = "sprites",
    .shape = BAL_SHAPE(BalSprite),
    .list_at = offsetof(BalProject, sprites),
    .most = BAL_MAX_SPRITES,
    .name_at = offsetof(BalSprite, name),
    .unnamed = N_("Sprite %d"),
    .page = "sprites",
    .part = "sprites",
    .unpacked_at = offsetof(BalSprite, stays_unpacked),
    .read = read_sprite,
    .write = sprite_to_json,
    .convert = convert_sprite,
    .uses = bal_uses_nothing,
    .simple = &simple,
};
