#include "bal-cast-merge.h"

#include "bal-fields.h"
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

/* What did not come along must not be taken for whatever has its id in the draft. */
static BalId translate_reference(BalFieldKind kind, BalId id, gpointer ids)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(ids, GUINT_TO_POINTER(id)));
}

static void merge_choices(BalField *field, const BalField *given)
{
    g_auto(GStrv) names = bal_field_list_choices(given);
    for (char **name = names; field->kind == BAL_FIELD_CHOICE && *name; name++)
        bal_import_add_choice(field, *name);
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
        type->tile = translate_reference(BAL_FIELD_TILE, given->tile, ids);
        type->key = given->key;
    }
    bal_pair_ids(ids, given, type);

    for (int number = 0; number < bal_list_length(given->fields); number++) {
        const BalField *field = bal_list_at(BalField, given->fields, number);
        int old = bal_fields_find(type->fields, field->name);
        if (old >= 0) {
            merge_choices(bal_list_edit(&type->fields, old), field);
        } else {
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
    if (draft->play.lives == BAL_USUAL_LIVES && bal_list_length(draft->object_types) == 0)
        draft->play.lives = from->play.lives;
    return TRUE;
}

gboolean bal_merge_object_types(BalProject *draft, const BalProject *from, GHashTable *ids, GError **error)
{
    int first = bal_list_length(draft->object_types);
    bal_for_each (BalObjectType, type, from->object_types)
        if (!merge_type(draft, type, ids, error))
            return FALSE;
    for (int index = first; index < bal_list_length(draft->object_types); index++) {
        BalObjectType *type = bal_list_edit(&draft->object_types, index);
        type->key = bal_list_find(from->object_types, type->key) ? bal_translate_id(ids, type->key) : BAL_NO_ID;
    }
    return TRUE;
}

gboolean bal_merge_cast(const BalSource *source, BalProject *draft, const BalProject *from, GHashTable *ids,
                        GError **error)
{
    return bal_merge_sprites(source, draft, from, ids, error) && bal_merge_object_types(draft, from, ids, error);
}

/* Fails where the field that it joins is of another kind, or has no room for its choice. */
static gboolean merge_value(BalProject *draft, BalId room, const BalObject *copy, const BalField *given, int value)
{
    const BalList *fields = bal_project_get_object_type(draft, copy)->fields;
    const BalField *field = bal_list_get(fields, bal_fields_find(fields, given->name));
    if (field->kind != given->kind)
        return FALSE;
    g_auto(GStrv) names = bal_field_list_choices(given);
    if (value >= 0 && value < (int)g_strv_length(names)) {
        value = bal_field_find_choice(field, names[value]);
        if (value < 0)
            return FALSE;
    }
    bal_import_set_value(draft, room, copy->value.id, field, value);
    return TRUE;
}

gboolean bal_merge_objects(BalProject *draft, BalId room, const BalProject *from, const BalRoom *given, GHashTable *ids)
{
    gboolean is_whole = TRUE;
    for (int index = 0; index < bal_list_length(given->objects); index++) {
        const BalObject *object = bal_list_at(BalObject, given->objects, index);
        const BalObjectType *type = bal_list_find(from->object_types, object->type);
        g_autoptr(BalObject) copy = bal_value_copy(object);
        for (int number = 0; number < bal_object_count_values(object); number++)
            bal_value_take(&copy, bal_object_with_value(copy, object->values[number].field, NULL));
        copy->value.id = bal_project_new_id(draft);
        copy->type = bal_translate_id(ids, object->type);

        bal_pair_ids(ids, object, copy);

        /* The type that it joins may have another look. */
        const BalSprite *shown = bal_project_get_object_sprite(from, object);
        BalId sprite = shown ? bal_translate_id(ids, shown->value.id) : BAL_NO_ID;
        const BalObjectType *joined = bal_list_find(draft->object_types, copy->type);
        copy->sprite = sprite == joined->sprite && !joined->tile ? BAL_NO_ID : sprite;
        bal_list_append(&bal_project_edit_room(draft, room)->objects, bal_value_ref(copy));
        bal_for_each (BalField, field, type->fields)
            is_whole &= merge_value(draft, room, copy, field, bal_object_get_value(object, field));
    }
    return is_whole;
}

void bal_merge_references(BalProject *draft, int room, GHashTable *ids)
{
    bal_project_map_references(draft, room, translate_reference, ids);
}
