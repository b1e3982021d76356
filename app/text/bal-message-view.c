#include "bal-message-view.h"

#include "bal-asset-commands.h"
#include "bal-asset-cost.h"
#include "bal-controls.h"
#include "bal-lettering.h"
#include "bal-screen-edits.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalMessageView {
    BalPanel parent_instance;

    const BalProject *previewed;
    BalId shown;

    GtkEntry *name;
    GtkDropDown *font, *place;
    GtkTextView *words;
    GtkTextBuffer *buffer;
    GtkLabel *size;
    BalThumbnail *preview;
};

G_DEFINE_FINAL_TYPE(BalMessageView, bal_message_view, BAL_TYPE_PANEL)

static const BalMessage *get_message(BalEditor *editor)
{
    return (const BalMessage *)bal_get_chosen_asset(editor, &bal_message_kind).value;
}

static char *get_typed_words(BalMessageView *self)
{
    char *words = NULL;
    g_object_get(self->buffer, "text", &words, NULL);
    return words;
}

/* The id of each choice, which begin with none. Appends their titles to `titles`, unless that is NULL. */
static GArray *list_places(const BalProject *project, GPtrArray *titles)
{
    GArray *ids = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BalId)), &(BalId){BAL_NO_ID}, 1);
    if (titles)
        g_ptr_array_add(titles, g_strdup(_("Anywhere")));
    bal_for_each (BalScreenArt, art, project->screens)
        bal_for_each (BalPlace, place, art->places) {
            g_autofree char *screen = bal_asset_get_name(bal_project_find_asset(project, art->value.id));
            g_array_append_val(ids, place->value.id);
            if (titles)
                g_ptr_array_add(titles, g_strdup_printf("%s: %s", screen, place->name));
        }
    return ids;
}

static void show_choices(BalMessageView *self, const BalProject *project, const BalMessage *message)
{
    g_autoptr(GPtrArray) fonts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int number = 0; number < bal_list_length(project->fonts); number++)
        g_ptr_array_add(fonts, bal_asset_get_name(bal_project_get_asset(project, &bal_font_kind, number)));
    if (fonts->len == 0)
        g_ptr_array_add(fonts, g_strdup(bal_font_get_own()->name));
    bal_choice_show(self->font, (const char *const *)fonts->pdata,
                    MAX(bal_list_index(project->fonts, message->font), 0));

    g_autoptr(GPtrArray) places = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GArray) ids = list_places(project, places);
    int chosen = (int)ids->len - 1;
    while (chosen > 0 && g_array_index(ids, BalId, chosen) != message->place)
        chosen--;
    bal_choice_show(self->place, (const char *const *)places->pdata, chosen);
}

/* In its place, on the screen that has that; or else from the corner of a blank display. */
static void show_preview(BalMessageView *self, const BalProject *project, const BalMessage *message)
{
    const BalMachine *machine = project->machine;
    const BalPlace *place = bal_project_find_place(project, message->place);
    g_autoptr(BalScreen) screen = bal_screen_new(machine);
    bal_for_each (BalScreenArt, art, project->screens)
        if (bal_list_find(art->places, message->place))
            bal_draw_screen_art(screen, art);
    bal_draw_words(screen, bal_project_get_font(project, message->font), message->words,
                   place ? (BalPoint){place->cells.x, place->cells.y} : (BalPoint){0, 0},
                   place ? (BalColourPair){place->ink, place->paper}
                         : (BalColourPair){machine->default_ink, machine->default_paper});
    g_autoptr(BalPicture) picture = bal_screen_grab(screen, bal_screen_get_rect(screen));
    bal_thumbnail_show_picture(self->preview, picture);

    BalPoint size = bal_words_measure(message->words);
    BalPoint room =
        place ? (BalPoint){place->cells.width, place->cells.height} : (BalPoint){machine->columns, machine->rows};
    bal_label_printf(self->size, _("%d × %d characters, of %d × %d"), size.x, size.y, room.x, room.y);
    bal_widget_set_css_class(self->size, "warning", size.x > room.x || size.y > room.y);
}

static void bal_message_view_update(BalPanel *panel, BalEditor *editor)
{
    BalMessageView *self = BAL_MESSAGE_VIEW(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalMessage *message = get_message(editor);
    if (!message || (!bal_value_set(&self->previewed, project) && self->shown == message->value.id))
        return;
    self->shown = message->value.id;
    g_autofree char *typed = get_typed_words(self);
    if (!g_str_equal(typed, message->words))
        gtk_text_buffer_set_text(self->buffer, message->words, -1);
    bal_entry_show_text(self->name, message->name);
    show_choices(self, project, message);
    show_preview(self, project, message);
}

static void on_changed(BalMessageView *self, GObject *control)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !get_message(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalMessage *message = bal_list_edit_by_id(&draft->texts, get_message(editor)->value.id);
    g_autofree char *words = get_typed_words(self);
    bal_text_set(&message->name, gtk_editable_get_text(GTK_EDITABLE(self->name)));
    bal_text_set(&message->words, words);
    bal_editor_apply_in_gesture(editor, draft, _("Change Text"),
                                bal_control_get_gesture(GTK_IS_WIDGET(control) ? control : G_OBJECT(self->words)));
}

static void on_inserting(BalMessageView *self, const GtkTextIter *at, const char *text, int size)
{
    if (gtk_text_buffer_get_char_count(self->buffer) + g_utf8_strlen(text, size) <= BAL_MAX_TEXT_CHARACTERS)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    bal_editor_tell(bal_panel_get_editor(self), _("A text holds at most %d characters"), BAL_MAX_TEXT_CHARACTERS);
}

static void on_chosen(BalMessageView *self, GParamSpec *property, GtkDropDown *chooser)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !get_message(editor))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalMessage *message = bal_list_edit_by_id(&draft->texts, get_message(editor)->value.id);
    int chosen = (int)gtk_drop_down_get_selected(chooser);
    g_autoptr(GArray) places = list_places(draft, NULL);
    if (chooser == self->place)
        message->place = g_array_index(places, BalId, chosen);
    else
        message->font = bal_list_at(BalFont, draft->fonts, chosen)->value.id;
    bal_editor_apply(editor, draft, _("Change Text"));
}

static void bal_message_view_finalize(GObject *object)
{
    bal_value_unref(BAL_MESSAGE_VIEW(object)->previewed);
    G_OBJECT_CLASS(bal_message_view_parent_class)->finalize(object);
}

static void bal_message_view_class_init(BalMessageViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_message_view_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_message_view_update;

    g_type_ensure(BAL_TYPE_ASSET_COST);
    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("text/bal-message-view"));
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, name);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, font);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, place);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, words);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, buffer);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, size);
    gtk_widget_class_bind_template_child(widget_class, BalMessageView, preview);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_inserting);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void bal_message_view_init(BalMessageView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
