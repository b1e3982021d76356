#include "bal-cast-forms.h"

#include "bal-cast-edits.h"
#include "bal-choices-button.h"
#include "bal-fields.h"
#include "bal-names.h"
#include "bal-object-commands.h"
#include "bal-pick-button.h"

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

static gboolean may_move(BalEditor *editor)
{
    return bal_project_lets_move(bal_editor_get_project(editor), bal_editor_get_object(editor));
}

static gboolean is_door(BalEditor *editor)
{
    return bal_project_get_object_type(bal_editor_get_project(editor), bal_editor_get_object(editor))->role ==
           BAL_ROLE_DOOR;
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

static BalPick get_destination(BalEditor *editor, int index)
{
    const BalObject *door = bal_editor_get_object(editor);
    return door ? (BalPick){BAL_PICK_PLACE, door->leads_to, door->arrival} : (BalPick){.kind = BAL_PICK_PLACE};
}

static void set_destination(BalEditor *editor, int index, BalPick pick)
{
    if (!bal_editor_get_object(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalObject *door = edit_object(editor, draft, index);
    door->leads_to = pick.id;
    door->arrival = pick.at;
    bal_editor_apply(editor, draft, _("Change Object"));
}

static GtkWidget *new_destination_button(int index)
{
    return bal_pick_button_new(_("Leads to"), get_destination, set_destination, index);
}

static const BalFormRow object_rows[] = {
    {BAL_FORM_ROW(BalObject, at.x, BAL_FORM_NUMBER, N_("X")), .hint = N_("Pixels from the left of the room"),
     .least = -BAL_MAX_OBJECT_PLACE, .most = BAL_MAX_OBJECT_PLACE},
    {BAL_FORM_ROW(BalObject, at.y, BAL_FORM_NUMBER, N_("Y")), .hint = N_("Pixels from the top of the room"),
     .least = -BAL_MAX_OBJECT_PLACE, .most = BAL_MAX_OBJECT_PLACE},
    {BAL_FORM_ROW(BalObject, sprite, BAL_FORM_SPRITE, N_("Sprite")), BAL_FORM_CHOICES(N_("Same as its type"))},
    {BAL_FORM_ROW(BalObject, leads_to, BAL_FORM_PANEL, N_("Leads to")), .suits = is_door,
     .new_panel = new_destination_button},
    {BAL_FORM_ROW(BalObject, motion, BAL_FORM_CHOICE, N_("Motion")),
     BAL_FORM_CHOICES(N_("Still"), N_("Patrols"), N_("Chases")), .suits = may_move},
    {BAL_FORM_ROW(BalObject, speed, BAL_FORM_NUMBER, N_("Speed")),
     .hint = N_("Pixels that it moves at a time, 25 times a second"), .most = BAL_MAX_SPEED, .applies = moves,
     .suits = may_move},
    {BAL_FORM_ROW(BalObject, range, BAL_FORM_NUMBER, N_("Sight")),
     .hint = N_("It gives chase when the hero is within this many pixels"), .most = G_MAXUINT8, .applies = chases,
     .suits = may_move},
    {BAL_FORM_ROW(BalObject, starts_left, BAL_FORM_FLAG, N_("Goes left first")), .applies = patrols_across,
     .suits = may_move},
    {BAL_FORM_ROW(BalObject, starts_up, BAL_FORM_FLAG, N_("Goes up first")), .applies = patrols_down,
     .suits = may_move},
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

static BalPick get_look(BalEditor *editor, int index)
{
    const BalObjectType *type = bal_editor_get_object_type(editor);
    return (BalPick){.kind = BAL_PICK_LOOK, .id = !type ? BAL_NO_ID : type->tile ? type->tile : type->sprite};
}

static void set_look(BalEditor *editor, int index, BalPick pick)
{
    if (!bal_editor_get_object_type(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalObjectType *type = edit_type(editor, draft, index);
    type->tile = bal_project_find_tile(draft, pick.id) ? pick.id : BAL_NO_ID;
    type->sprite = bal_list_find(draft->sprites, pick.id) ? pick.id : BAL_NO_ID;
    bal_editor_apply(editor, draft, _("Change Object Type"));
}

static GtkWidget *new_look_button(int index)
{
    return bal_pick_button_new(_("Looks like"), get_look, set_look, index);
}

static gboolean is_lock(gconstpointer type)
{
    return ((const BalObjectType *)type)->role == BAL_ROLE_LOCK;
}

static void list_keys(BalEditor *editor, int index, GPtrArray *titles, GArray *values)
{
    const BalList *types = bal_editor_get_project(editor)->object_types;
    for (int number = 0; number < bal_list_length(types); number++) {
        const BalObjectType *type = bal_list_at(BalObjectType, types, number);
        if (type->role != BAL_ROLE_KEY)
            continue;
        g_ptr_array_add(titles, bal_object_type_get_name(type, number));
        g_array_append_vals(values, &type->value.id, 1);
    }
    if (values->len == 0)
        g_ptr_array_add(titles, g_strdup(_("No key yet")));
}

static const BalFormRow type_rows[] = {
    {BAL_FORM_ROW(BalObjectType, name, BAL_FORM_TEXT, N_("Name"))},
    {BAL_FORM_ROW(BalObjectType, sprite, BAL_FORM_PANEL, N_("Looks like")), .new_panel = new_look_button},
    {BAL_FORM_ROW(BalObjectType, role, BAL_FORM_CHOICE, N_("Role")),
     BAL_FORM_CHOICES(N_("Scenery"), N_("Enemy"), N_("Prize"), N_("Key"), N_("Lock"), N_("Door"), N_("Goal"))},
    {BAL_FORM_ROW(BalObjectType, key, BAL_FORM_CHOICE, N_("Opened by")), .hint = N_("The type of key that opens it"),
     .applies = is_lock, .list = list_keys},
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
    if (field->kind != BAL_FIELD_NUMBER)
        return;
    if (row->offset == offsetof(BalField, is_word) && field->is_word && field->most == G_MAXUINT8)
        field->most = G_MAXUINT16;
    field->least = field->is_word ? field->least : CLAMP(field->least, G_MININT8, G_MAXUINT8);
    field->most = CLAMP(field->most, field->least, field->is_word ? G_MAXUINT16 : G_MAXUINT8);
    field->initial = CLAMP(field->initial, field->least, field->most);
}

static void set_field_kind(BalEditor *editor, BalProject *draft, int index, int kind)
{
    const BalField *field = get_field(editor, index);
    bal_project_set_field_kind(draft, bal_editor_get_object_type(editor)->value.id, field->value.id, kind);
}

static void list_choices(BalEditor *editor, int index, GPtrArray *titles, GArray *values)
{
    g_auto(GStrv) names = bal_field_list_choices(get_field(editor, index));
    for (int value = 0; names[value]; value++) {
        g_ptr_array_add(titles, g_strdup(names[value]));
        g_array_append_val(values, value);
    }
    if (values->len == 0)
        g_ptr_array_add(titles, g_strdup(_("No names yet")));
}

static gboolean is_number(gconstpointer field)
{
    return ((const BalField *)field)->kind == BAL_FIELD_NUMBER;
}

static gboolean is_choice(gconstpointer field)
{
    return ((const BalField *)field)->kind == BAL_FIELD_CHOICE;
}

#define NUMBER_ROW(member, title)                                                                     \
    BAL_FORM_ROW(BalField, member, BAL_FORM_NUMBER, title), .least = G_MININT16, .most = G_MAXUINT16, \
                                                            .applies = is_number

static const BalFormRow field_rows[] = {
    {BAL_FORM_ROW(BalField, name, BAL_FORM_TEXT, N_("Field Name"))},
    {BAL_FORM_ROW(BalField, kind, BAL_FORM_CHOICE, N_("What It Holds")),
     BAL_FORM_CHOICES(N_("A number"), N_("A choice"), N_("A room"), N_("An object"), N_("A tile"), N_("A text")),
     .set = set_field_kind},
    {BAL_FORM_ROW(BalField, is_word, BAL_FORM_CHOICE, N_("Size")),
     BAL_FORM_CHOICES(N_("Up to 255"), N_("Up to 65,535")), .applies = is_number},
    {NUMBER_ROW(least, N_("Lowest Value"))},
    {NUMBER_ROW(most, N_("Highest Value"))},
    {NUMBER_ROW(initial, N_("Default"))},
    {BAL_FORM_ROW(BalField, choices, BAL_FORM_PANEL, N_("Names")), .applies = is_choice,
     .new_panel = bal_choices_button_new},
    {BAL_FORM_ROW(BalField, initial, BAL_FORM_CHOICE, N_("Default")), .applies = is_choice, .list = list_choices},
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
    {BAL_FORM_ROW(BalPlay, hero, BAL_FORM_SPRITE, N_("Sprite")),
     .hint = N_("What the hero looks like, which also gives its size"), BAL_FORM_CHOICES(N_("A plain box"))},
    {BAL_FORM_ROW(BalPlay, style, BAL_FORM_CHOICE, N_("Game")),
     .hint = N_("On platforms the hero jumps and falls. From above it walks all four ways."),
     BAL_FORM_CHOICES(N_("Platforms"), N_("From above"))},
    {BAL_FORM_ROW(BalPlay, speed, BAL_FORM_NUMBER, N_("Speed")),
     .hint = N_("Pixels that it moves at a time, 25 times a second"), .least = 1, .most = BAL_CHAR_SIZE},
    {BAL_FORM_ROW(BalPlay, jump_height, BAL_FORM_NUMBER, N_("Jump height")), .hint = N_("In pixels"),
     .most = G_MAXUINT8, .applies = jumps},
    {BAL_FORM_ROW(BalPlay, jump_steps, BAL_FORM_NUMBER, N_("Jump time")),
     .hint = N_("How long a jump takes to reach its top, where 25 is one second"), .least = 1, .most = G_MAXINT8,
     .applies = jumps},
    {BAL_FORM_ROW(BalPlay, lives, BAL_FORM_NUMBER, N_("Lives")), .least = 1, .most = BAL_MAX_LIVES},
    {BAL_FORM_ROW(BalPlay, most_objects, BAL_FORM_NUMBER, N_("Object limit")),
     .hint = N_("A room with more objects than this is listed as a problem"), .most = BAL_MAX_OBJECTS},
    {0},
};

const BalFormSpec bal_play_form = {play_rows, N_("Change How the Game Plays"), get_play, edit_play, NULL, FALSE};
