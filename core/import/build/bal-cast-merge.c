#include "bal-cast-merge.h"

#include "bal-import-objects.h"
#include "bal-sprite-edits.h"

#include <glib/gi18n.h>

static const BalSprite *merge_sprite(const BalSource *source, BalProject *draft, const BalList *old_sprites,
                                     const BalSprite *given, BalMentions *redrawn, GError **error)
{
    for (int index = 0; index < bal_list_length(old_sprites); index++) {
        const BalSprite *old = bal_list_at(BalSprite, old_sprites, index);
        if (!g_str_equal(old->name, given->name))
            continue;
        if (bal_sprite_kind.simple->is_same(old, given))
            return old;
        if (source->options->as != BAL_AS_SPRITES)
            continue;
        bal_value_take(&bal_project_edit_sprite(draft, old->value.id)->frames, bal_list_new());
        bal_for_each (BalFrame, frame, given->frames)
            bal_project_add_frame(draft, old->value.id, frame->picture, frame->mask, NULL);
        bal_mentions_add_name(redrawn, old->name);
        return old;
    }
    return bal_project_add_sprite_copy(draft, given, error);
}

static gboolean merge_type(BalProject *draft, const BalObjectType *given, GHashTable *ids, GError **error)
{
    int index = bal_object_types_find(draft->object_types, given->name);
    BalObjectType *type = index >= 0 ? bal_list_edit(&draft->object_types, index)
                                     : bal_project_add_object_type(draft, given->name, error);
    if (!type)
        return FALSE;
    if (index < 0) {
        type->role = given->role;
        type->sprite = bal_translate_id(ids, given->sprite);
    }
    bal_pair_ids(ids, given, type);

    for (int number = 0; number < bal_list_length(given->fields); number++) {
        const BalField *field = bal_list_at(BalField, given->fields, number);
        if (bal_fields_find(type->fields, field->name) < 0) {
            const BalField *blank = bal_project_add_field(draft, type->value.id, "", error);
            if (!blank)
                return FALSE;
            BalField *copy = bal_value_copy(field);
            copy->value.id = blank->value.id;
            bal_list_replace(&type->fields, bal_list_length(type->fields) - 1, copy);
        }
    }
    return TRUE;
}

gboolean bal_merge_sprites(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                           GError **error)
{
    g_autoptr(BalList) old_sprites = bal_value_ref(draft->sprites);
    g_auto(BalMentions) redrawn = {0};
    for (int index = 0; index < bal_list_length(from->sprites); index++) {
        const BalSprite *merged =
            merge_sprite(source, draft, old_sprites, bal_list_at(BalSprite, from->sprites, index), &redrawn, error);
        if (!merged)
            return FALSE;
        bal_pair_ids(ids, bal_list_at(BalSprite, from->sprites, index), merged);
    }
    bal_note_mentions(source, &redrawn, _("sprites of the same name, whose frames were replaced: %s"));
    if (bal_list_length(old_sprites) == 0)
        draft->play.hero = bal_translate_id(ids, from->play.hero);
    return TRUE;
}

gboolean bal_merge_object_types(BalProject *draft, const BalProject *from, GHashTable *ids, GError **error)
{
    bal_for_each (BalObjectType, type, from->object_types)
        if (!merge_type(draft, type, ids, error))
            return FALSE;
    return TRUE;
}

gboolean bal_merge_cast(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                        GError **error)
{
    return bal_merge_sprites(source, draft, from, ids, error) && bal_merge_object_types(draft, from, ids, error);
}

void bal_merge_objects(BalProject *draft, BalId room, const BalProject *from, const BalRoom *given, GHashTable *ids)
{
    for (int index = 0; index < bal_list_length(given->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, given->objects, index);
        const BalObjectType *type = bal_list_find(from->object_types, object->type);
        BalObject *copy = bal_value_copy(object);
        for (int number = 0; number < bal_object_count_values(object); number++)
            bal_value_take(&copy, bal_object_with_value(copy, object->values[number].field, NULL));
        copy->value.id = bal_project_new_id(draft);
        copy->type = bal_translate_id(ids, object->type);

        /* The type that it joins may have another sprite. */
        BalId sprite = bal_translate_id(ids, object->sprite ? object->sprite : type->sprite);
        const BalObjectType *joined = bal_list_find(draft->object_types, copy->type);
        copy->sprite = sprite == joined->sprite ? BAL_NO_ID : sprite;
        bal_list_append(&bal_project_edit_room(draft, room)->objects, copy);
        bal_for_each (BalField, field, type->fields)
            bal_import_set_field(draft, room, field->name, bal_object_get_value(object, field), FALSE);
    }
}
