#include "bal-font-view.h"

#include "bal-asset-commands.h"
#include "bal-asset-cost.h"
#include "bal-controls.h"
#include "bal-font-edits.h"
#include "bal-lettering.h"
#include "bal-picture-editor.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { GLYPH_SIZE = 16, SAMPLE_COLUMNS = 14, SAMPLE_ROWS = 4 };

static const BalColourPair white_on_black = {7, 0};

struct _BalFontView {
    BalPanel parent_instance;

    const BalFont *shown;
    int chosen; /* glyph */

    BalPictureEditor *sheet;
    GtkEntry *name, *sample, *character;
    BalThumbnail *preview;
    GtkFlowBox *glyphs;
    GtkWidget *add_missing;
};

G_DEFINE_FINAL_TYPE(BalFontView, bal_font_view, BAL_TYPE_PANEL)

static const BalFont *get_font(BalFontView *self)
{
    return (const BalFont *)bal_get_chosen_asset(bal_panel_get_editor(self), &bal_font_kind).value;
}

/* Lines break between words, where they can. */
static char *wrap_sample(const char *sample)
{
    g_autofree char *pattern = g_strdup_printf("(.{1,%d})(?: +|$)|(.{%d})", SAMPLE_COLUMNS, SAMPLE_COLUMNS);
    g_autoptr(GRegex) line = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace(line, sample, -1, 0, "\\1\\2\n", 0, NULL);
}

static void show_sample(BalFontView *self)
{
    if (!self->shown)
        return;
    g_autoptr(BalScreen) screen = bal_screen_new(bal_machines[0]);
    g_autofree char *lines = wrap_sample(gtk_editable_get_text(GTK_EDITABLE(self->sample)));
    bal_draw_words(screen, self->shown, lines, (BalPoint){0, 0}, white_on_black);
    g_autoptr(BalPicture) picture = bal_screen_grab(screen, (BalRect){0, 0, SAMPLE_COLUMNS, SAMPLE_ROWS});
    bal_thumbnail_show_picture(self->preview, picture);
}

static void show_glyph(BalFontView *self, int number, const BalGlyph *glyph)
{
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->glyphs, number);
    g_autoptr(BalPicture) picture = bal_glyph_to_picture(glyph, bal_machines[0], white_on_black);
    char utf8[8] = {0};
    g_unichar_to_utf8(glyph->character, utf8);
    g_autofree char *name = g_strdup_printf(_("Letter “%s”"), utf8);
    bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)), picture);
    bal_widget_set_name(child, glyph->character ? name : _("Drawing that stands for no letter"));
}

static void bal_font_view_update(BalPanel *panel, BalEditor *editor)
{
    BalFontView *self = BAL_FONT_VIEW(panel);
    const BalFont *font = get_font(self);
    if (!font)
        return;
    self->chosen = MIN(self->chosen, font->count - 1);
    bal_flow_box_hold_thumbnails(self->glyphs, font->count, GLYPH_SIZE, self->chosen);
    for (int number = 0; number < font->count; number++)
        if (!self->shown || number >= self->shown->count ||
            memcmp(&font->glyphs[number], &self->shown->glyphs[number], sizeof *font->glyphs) != 0)
            show_glyph(self, number, &font->glyphs[number]);
    if (bal_value_set(&self->shown, font)) {
        g_autoptr(BalPicture) sheet = bal_font_to_sheet(font);
        bal_picture_editor_show(self->sheet, font->value.id, sheet, &(BalPixelGuides){.has_no_colours = TRUE});
        show_sample(self);
    }
    char utf8[8] = {0};
    g_unichar_to_utf8(font->glyphs[self->chosen].character, utf8);
    bal_entry_show_text(self->character, utf8);
    bal_entry_show_text(self->name, font->name);
    g_autoptr(BalFont) fuller = bal_font_add_missing(font, bal_editor_get_project(editor));
    gtk_widget_set_sensitive(self->add_missing, fuller->count > font->count);
}

/* Takes the font. */
static void replace_font(BalFontView *self, BalFont *font, const char *label, guint gesture)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_list_replace(&draft->fonts, bal_list_index(draft->fonts, font->value.id), font);
    bal_editor_apply_in_gesture(editor, draft, label, gesture);
}

static void on_drawn(BalFontView *self, const BalPictureEdit *edit)
{
    /* A sheet that has been turned as a whole is no longer one. */
    if (edit->picture->columns == BAL_SHEET_COLUMNS)
        replace_font(self, bal_font_from_sheet(get_font(self), edit->picture), edit->label, edit->gesture);
}

static void on_named(BalFontView *self)
{
    if (!bal_panel_is_listening(self) || !get_font(self))
        return;
    BalFont *font = bal_value_copy(get_font(self));
    bal_text_set(&font->name, gtk_editable_get_text(GTK_EDITABLE(self->name)));
    replace_font(self, font, _("Change Font"), bal_control_get_gesture(self->name));
}

static void on_character_typed(BalFontView *self)
{
    if (!bal_panel_is_listening(self) || !get_font(self))
        return;
    g_autofree gunichar *typed = bal_words_spell(gtk_editable_get_text(GTK_EDITABLE(self->character)));
    gunichar had = get_font(self)->glyphs[self->chosen].character;
    gunichar character = typed[0] && typed[0] == had && typed[1] ? typed[1] : typed[0];
    replace_font(self,
                 bal_font_give_character(get_font(self), self->chosen, bal_glyph_can_be(character) ? character : 0),
                 _("Change Font"), bal_control_get_gesture(self->character));
}

static void on_glyph_selected(BalFontView *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->glyphs) : NULL;
    if (!selected)
        return;
    self->chosen = gtk_flow_box_child_get_index(selected->data);
    bal_panel_update(self);
}

static void on_add_missing(BalFontView *self)
{
    const BalProject *project = bal_editor_get_project(bal_panel_get_editor(self));
    replace_font(self, bal_font_add_missing(get_font(self), project), _("Add Missing Letters"), 0);
}

static void bal_font_view_finalize(GObject *object)
{
    bal_value_unref(BAL_FONT_VIEW(object)->shown);
    G_OBJECT_CLASS(bal_font_view_parent_class)->finalize(object);
}

static void bal_font_view_class_init(BalFontViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_font_view_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_font_view_update;

    g_type_ensure(BAL_TYPE_ASSET_COST);
    g_type_ensure(BAL_TYPE_PICTURE_EDITOR);
    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("text/bal-font-view"));
    gtk_widget_class_bind_template_child(widget_class, BalFontView, sheet);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, name);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, sample);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, character);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, preview);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, glyphs);
    gtk_widget_class_bind_template_child(widget_class, BalFontView, add_missing);
    gtk_widget_class_bind_template_callback(widget_class, on_drawn);
    gtk_widget_class_bind_template_callback(widget_class, on_named);
    gtk_widget_class_bind_template_callback(widget_class, on_character_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_glyph_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_add_missing);
    gtk_widget_class_bind_template_callback(widget_class, show_sample);
}

static void bal_font_view_init(BalFontView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
