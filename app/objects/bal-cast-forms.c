#include "bal-cast-forms.h"

#include "bal-cast-edits.h"
#include "bal-object-commands.h"

#include <glib/gi18n.h>

static gboolean moves(gconstpointer object)
{
    return ((const BalObject *)object)->motion != BAL_MOTION_STILL;
}

static gboolean chases(gconstpointer object)
{
    return ((const BalObject *)object)->motion == BAL_MOTION_CHASE;
}

static gboolean patrols_across(gconstpointer record)
{
    const BalObject *object = record;
    return object->motion == BAL_MOTION_PATROL && object->least.x < object->most.x;
}

static gboolean patrols_down(gconstpointer record)
{
    const BalObject *object = record;
    return object->motion == BAL_MOTION_PATROL && object->least.y < object->most.y;
}

static gconstpointer get_object(BalEditor *editor, int index)
{
    return bal_editor_get_object(editor);
}

static gpointer edit_object(BalEditor *editor, BalProject *draft, int index)
{
    return bal_project_edit_object(draft, bal_editor_get_room(editor)->value.id,
                                   bal_editor_get_object(editor)->value.id);
}

/* The patrol goes where the object goes. */
static void settle_object(BalEditor *editor, gpointer record, const BalFormRow *row)
{
    BalObject *object = record;
    BalPoint to = object->at;
    object->at = bal_editor_get_object(editor)->at;
    bal_object_shift(object, (BalPoint){to.x - object->at.x, to.y - object->at.y});
    bal_settle_patrol(editor, object,
                      row->offset == offsetof(BalObject, motion) && object->motion == BAL_MOTION_PATROL);
}

static const BalFormRow object_rows[] = {
    {BAL_FORM_ROW(BalObject, at.x, BAL_FORM_NUMBER, N_("X")), .least = -BAL_MAX_OBJECT_PLACE,
     .most = BAL_MAX_OBJECT_PLACE},
    {BAL_FORM_ROW(BalObject, at.y, BAL_FORM_NUMBER, N_("Y")), .least = -BAL_MAX_OBJECT_PLACE,
     .most = BAL_MAX_OBJECT_PLACE},
    {BAL_FORM_ROW(BalObject, sprite, BAL_FORM_SPRITE, N_("Sprite")), BAL_FORM_CHOICES(N_("The type’s"))},
    {BAL_FORM_ROW(BalObject, motion, BAL_FORM_CHOICE, N_("Motion")),
     BAL_FORM_CHOICES(N_("Still"), N_("Patrols"), N_("Chases"))},
    {BAL_FORM_ROW(BalObject, speed, BAL_FORM_NUMBER, N_("Speed")), .most = BAL_MAX_SPEED, .applies = moves},
    {BAL_FORM_ROW(BalObject, range, BAL_FORM_NUMBER, N_("Range")), .most = G_MAXUINT8, .applies = chases},
    {BAL_FORM_ROW(BalObject, starts_left, BAL_FORM_FLAG, N_("Goes left first")), .applies = patrols_across},
    {BAL_FORM_ROW(BalObject, starts_up, BAL_FORM_FLAG, N_("Goes up first")), .applies = patrols_down},
    {0},
};

const BalFormSpec bal_object_form = {object_rows, N_("Change Object"), get_object, edit_object, settle_object, FALSE};

static gconstpointer get_type(BalEditor *editor, int index)
{
    return bal_editor_get_object_type(editor);
}

static gpointer edit_type(BalEditor *editor, BalProject *draft, int index)
{
    return bal_project_edit_object_type(draft, bal_editor_get_object_type(editor)->value.id);
}

static const BalFormRow type_rows[] = {
    {BAL_FORM_ROW(BalObjectType, name, BAL_FORM_TEXT, N_("Name"))},
    {BAL_FORM_ROW(BalObjectType, sprite, BAL_FORM_SPRITE, N_("Sprite")), BAL_FORM_CHOICES(N_("No sprite"))},
    {BAL_FORM_ROW(BalObjectType, role, BAL_FORM_CHOICE, N_("Role")),
     BAL_FORM_CHOICES(N_("Scenery"), N_("Enemy"), N_("Prize"))},
    {0},
};

const BalFormSpec bal_type_form = {type_rows, N_("Change Object Type"), get_type, edit_type, NULL, FALSE};

static gconstpointer get_field(BalEditor *editor, int index)
{
    const BalObjectType *type = bal_editor_get_object_type(editor);
    return type ? bal_list_get(type->fields, index) : NULL;
}

static gpointer edit_field(BalEditor *editor, BalProject *draft, int index)
{
    BalObjectType *type = edit_type(editor, draft, 0);
    return bal_list_edit(&type->fields, index);
}

static void settle_field(BalEditor *editor, gpointer record, const BalFormRow *row)
{
    BalField *field = record;
    if (row->offset == offsetof(BalField, is_word) && field->is_word && field->most == G_MAXUINT8)
        field->most = G_MAXUINT16;
    field->least = field->is_word ? field->least : CLAMP(field->least, G_MININT8, G_MAXUINT8);
    field->most = CLAMP(field->most, field->least, field->is_word ? G_MAXUINT16 : G_MAXUINT8);
    field->initial = CLAMP(field->initial, field->least, field->most);
}

static const BalFormRow field_rows[] = {
    {BAL_FORM_ROW(BalField, name, BAL_FORM_TEXT, N_("Field Name"))},
    {BAL_FORM_ROW(BalField, is_word, BAL_FORM_CHOICE, N_("Size")), BAL_FORM_CHOICES(N_("Byte"), N_("Word"))},
    {BAL_FORM_ROW(BalField, least, BAL_FORM_NUMBER, N_("Least")), .least = G_MININT16, .most = G_MAXUINT16},
    {BAL_FORM_ROW(BalField, most, BAL_FORM_NUMBER, N_("Most")), .least = G_MININT16, .most = G_MAXUINT16},
    {BAL_FORM_ROW(BalField, initial, BAL_FORM_NUMBER, N_("Default")), .least = G_MININT16, .most = G_MAXUINT16},
    {0},
};

const BalFormSpec bal_field_form = {field_rows, N_("Change Field"), get_field, edit_field, settle_field, TRUE};

static gboolean jumps(gconstpointer play)
{
    return ((const BalPlay *)play)->style == BAL_STYLE_PLATFORMS;
}

static gconstpointer get_play(BalEditor *editor, int index)
{
    return &bal_editor_get_project(editor)->play;
}

static gpointer edit_play(BalEditor *editor, BalProject *draft, int index)
{
    return &draft->play;
}

static const BalFormRow play_rows[] = {
    {BAL_FORM_ROW(BalPlay, hero, BAL_FORM_SPRITE, N_("Hero")), BAL_FORM_CHOICES(N_("A plain box"))},
    {BAL_FORM_ROW(BalPlay, style, BAL_FORM_CHOICE, N_("Game")), BAL_FORM_CHOICES(N_("Platforms"), N_("From above"))},
    {BAL_FORM_ROW(BalPlay, speed, BAL_FORM_NUMBER, N_("Speed")), .least = 1, .most = BAL_CHAR_SIZE},
    {BAL_FORM_ROW(BalPlay, jump_height, BAL_FORM_NUMBER, N_("Jump height")), .most = G_MAXUINT8, .applies = jumps},
    {BAL_FORM_ROW(BalPlay, jump_steps, BAL_FORM_NUMBER, N_("Steps to top")), .least = 1, .most = G_MAXINT8,
     .applies = jumps},
    {BAL_FORM_ROW(BalPlay, most_objects, BAL_FORM_NUMBER, N_("Most objects")), .most = BAL_MAX_OBJECTS},
    {0},
};

const BalFormSpec bal_play_form = {play_rows, N_("Change How the Game Plays"), get_play, edit_play, NULL, FALSE};
