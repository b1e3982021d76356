#include "bal-sprite-settings.h"

#include "bal-asset-cost.h"
#include "bal-clash.h"
#include "bal-controls.h"
#include "bal-form.h"
#include "bal-sprite-commands.h"
#include "bal-storage-choice.h"

#include <glib/gi18n.h>

struct _BalSpriteSettings {
    BalPanel parent_instance;

    AdwBin *form;
    GtkLabel *advice;
    GtkMenuButton *size_button;
    GtkSpinButton *width, *height;
};

G_DEFINE_FINAL_TYPE(BalSpriteSettings, bal_sprite_settings, BAL_TYPE_PANEL)

gconstpointer bal_sprite_form_get(BalEditor *editor, int index)
{
    return bal_editor_get_sprite(editor);
}

gpointer bal_sprite_form_edit(BalEditor *editor, BalProject *draft, int index)
{
    return bal_edit_chosen_sprite(editor, draft);
}

static gboolean is_blitted(gconstpointer sprite)
{
    const BalFrame *frame = bal_list_at(BalFrame, ((const BalSprite *)sprite)->frames, 0);
    return bal_machine_has_clash(frame->picture->machine);
}

static const BalFormRow rows[] = {
    {BAL_FORM_ROW(BalSprite, name, BAL_FORM_TEXT, N_("Name"))},
    {BAL_FORM_ROW(BalSprite, mode, BAL_FORM_CHOICE, N_("Drawn as")),
     BAL_FORM_CHOICES(N_("Opaque (LD)"), N_("Overlay (OR)"), N_("Invert (XOR)"), N_("Mask")), .applies = is_blitted},
    {BAL_FORM_ROW(BalSprite, erasing, BAL_FORM_CHOICE, N_("Erase by")),
     BAL_FORM_CHOICES(N_("Restoring"), N_("Drawing again"), N_("Blank tile"), N_("Hiding its ink")),
     .applies = is_blitted},
    {BAL_FORM_ROW(BalSprite, step, BAL_FORM_CHOICE, N_("Moves by")),
     BAL_FORM_CHOICES(N_("8 pixels"), N_("4 pixels"), N_("2 pixels"), N_("1 pixel")),
     .values = (const int[]){8, 4, 2, 1}, .applies = is_blitted},
    {BAL_FORM_ROW(BalSprite, with_colours, BAL_FORM_FLAG, N_("Brings its colours")), .applies = is_blitted},
    {0},
};

static const BalFormSpec form = {rows, N_("Change Sprite"), bal_sprite_form_get, bal_sprite_form_edit, NULL, FALSE};

static const char *get_advice(const BalSprite *sprite, BalSpriteView view)
{
    if (view == BAL_VIEW_MASK && sprite->mode != BAL_DRAW_MASK)
        return _("Its masks are used only when it is drawn as Mask.");
    if (sprite->erasing == BAL_ERASE_XOR && sprite->mode != BAL_DRAW_XOR)
        return _("Unless it is drawn as Invert, drawing it again leaves holes in the scenery.");
    if (sprite->erasing == BAL_ERASE_XOR && sprite->with_colours)
        return _("Drawing it again does not bring the scenery’s colours back.");
    if (sprite->erasing == BAL_ERASE_BLANK || sprite->erasing == BAL_ERASE_ATTRIBUTES)
        return _("This also erases any scenery beneath it.");
    return "";
}

static void show_pieces(BalSpriteSettings *self, const BalSprite *sprite, int limit)
{
    BalPieceCount count = bal_sprite_count_pieces(sprite);
    bal_label_printf(self->advice,
                     ngettext("It takes %d hardware sprite, and %d of the %d that a line can show.",
                              "It takes %d hardware sprites, and %d of the %d that a line can show.", count.total),
                     count.total, count.on_a_line, limit);
    bal_widget_set_css_class(self->advice, "warning", count.on_a_line > limit || count.total > BAL_MOST_PIECES);
}

static void bal_sprite_settings_update(BalPanel *panel, BalEditor *editor)
{
    BalSpriteSettings *self = BAL_SPRITE_SETTINGS(panel);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    if (!sprite)
        return;
    if (is_blitted(sprite)) {
        bal_label_printf(self->advice, "%s", get_advice(sprite, bal_editor_get_sprite_choice(editor).view));
        bal_widget_set_css_class(self->advice, "warning", TRUE);
    } else {
        show_pieces(self, sprite, bal_editor_get_project(editor)->machine->sprites_on_a_line);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->advice), *gtk_label_get_text(self->advice) != '\0');

    BalPoint size = bal_sprite_get_size(sprite);
    g_autofree char *label = g_strdup_printf(_("Size: %d × %d"), size.x, size.y);
    if (!g_str_equal(label, gtk_menu_button_get_label(self->size_button)))
        gtk_menu_button_set_label(self->size_button, label);
}

static void on_size_shown(BalSpriteSettings *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalMachine *machine = bal_editor_get_project(editor)->machine;
    BalPoint size = bal_sprite_get_size(bal_editor_get_sprite(editor));
    bal_spin_show(self->width, size.x, BAL_CHAR_SIZE, machine->columns * BAL_CHAR_SIZE);
    bal_spin_show(self->height, size.y, BAL_CHAR_SIZE, machine->rows * BAL_CHAR_SIZE);
}

static void on_resize(BalSpriteSettings *self)
{
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    gtk_menu_button_popdown(self->size_button);
    bal_resize_sprite(bal_panel_get_editor(self), gtk_spin_button_get_value_as_int(self->width) / BAL_CHAR_SIZE,
                      gtk_spin_button_get_value_as_int(self->height) / BAL_CHAR_SIZE);
}

static void bal_sprite_settings_class_init(BalSpriteSettingsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_sprite_settings_update;

    g_type_ensure(BAL_TYPE_ASSET_COST);
    g_type_ensure(BAL_TYPE_STORAGE_CHOICE);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-sprite-settings"));
    gtk_widget_class_bind_template_child(widget_class, BalSpriteSettings, form);
    gtk_widget_class_bind_template_child(widget_class, BalSpriteSettings, advice);
    gtk_widget_class_bind_template_child(widget_class, BalSpriteSettings, size_button);
    gtk_widget_class_bind_template_child(widget_class, BalSpriteSettings, width);
    gtk_widget_class_bind_template_child(widget_class, BalSpriteSettings, height);
    gtk_widget_class_bind_template_callback(widget_class, on_size_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_resize);
}

static void bal_sprite_settings_init(BalSpriteSettings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->form, bal_form_new(&form, 0));
}
