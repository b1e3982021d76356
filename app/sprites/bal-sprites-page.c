#include "bal-sprites-page.h"

#include "bal-animation-panel.h"
#include "bal-asset-commands.h"
#include "bal-asset-list.h"
#include "bal-clash-view.h"
#include "bal-clash.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-frame-list.h"
#include "bal-picture-editor.h"
#include "bal-save-picture.h"
#include "bal-sheet-file.h"
#include "bal-sprite-commands.h"
#include "bal-sprite-edits.h"
#include "bal-sprite-settings.h"

#include <glib/gi18n.h>

struct _BalSpritesPage {
    BalPanel parent_instance;

    GActionMap *actions; /* borrowed */
    gboolean has_onion_skin;

    GtkStack *stack, *views, *editors;
    BalPictureEditor *picture_editor, *mask_editor;
    GtkWidget *view_buttons, *onion_button, *mask_tools;
    GtkCheckButton *all_frames;
};

G_DEFINE_FINAL_TYPE(BalSpritesPage, bal_sprites_page, BAL_TYPE_PANEL)

static const char *const view_names[] = {
    [BAL_VIEW_PICTURE] = "picture", [BAL_VIEW_MASK] = "mask", [BAL_VIEW_CLASH] = "clash"};

/* The first that has the frame and is not the whole sprite; or else the whole. */
static BalCycle find_cycle(const BalSprite *sprite, int number)
{
    int length = bal_list_length(sprite->frames);
    for (const BalCycle *cycle = sprite->cycles; cycle < sprite->cycles + BAL_DIRECTION_COUNT; cycle++)
        if (cycle->count > 1 && number >= cycle->first && number < cycle->first + cycle->count)
            return (BalCycle){cycle->first, MIN(cycle->count, length - cycle->first)};
    return (BalCycle){0, length};
}

static const BalPicture *get_neighbour(const BalSprite *sprite, int number, int step)
{
    BalCycle cycle = find_cycle(sprite, number);
    const BalFrame *frame =
        bal_list_at(BalFrame, sprite->frames, cycle.first + (number - cycle.first + step + cycle.count) % cycle.count);
    /* Of two frames, the other is only the earlier. */
    return cycle.count > (step < 0 ? 1 : 2) ? frame->picture : NULL;
}

static void show_frame(BalSpritesPage *self, const BalSprite *sprite, int number)
{
    const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, number);
    BalPixelGuides skins = {0};
    if (self->has_onion_skin)
        skins =
            (BalPixelGuides){.earlier = get_neighbour(sprite, number, -1), .later = get_neighbour(sprite, number, 1)};
    skins.is_figure = TRUE;
    bal_picture_editor_show(self->picture_editor, frame->value.id, frame->picture, &skins);

    /* Turned over, so that the pencil adds to the sprite here too. */
    g_autoptr(BalPicture) cover = bal_mask_invert(frame->mask);
    bal_picture_editor_show(self->mask_editor, frame->value.id, cover, &(BalPixelGuides){.masked = frame->picture});
}

static void bal_sprites_page_update(BalPanel *panel, BalEditor *editor)
{
    BalSpritesPage *self = BAL_SPRITES_PAGE(panel);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    BalSpriteChoice choice = bal_editor_get_sprite_choice(editor);
    if (sprite)
        show_frame(self, sprite, choice.frame);

    gtk_stack_set_visible_child_name(self->stack, sprite ? "sprites" : "empty");
    gtk_stack_set_visible_child_name(self->views, choice.view == BAL_VIEW_CLASH ? "clash" : "frames");
    gtk_stack_set_visible_child(self->editors,
                                GTK_WIDGET(choice.view == BAL_VIEW_MASK ? self->mask_editor : self->picture_editor));
    gtk_widget_set_visible(self->view_buttons, bal_machine_has_clash(bal_editor_get_project(editor)->machine));
    gtk_widget_set_visible(self->onion_button, choice.view == BAL_VIEW_PICTURE);
    gtk_widget_set_visible(self->mask_tools, choice.view == BAL_VIEW_MASK);
    bal_action_show_state(self->actions, "view", g_variant_new_string(view_names[choice.view]));
    bal_action_enable(self->actions, "save", sprite != NULL);
    bal_action_enable(self->actions, "step", sprite != NULL);
    bal_action_enable(self->actions, "make-mask", sprite && choice.view == BAL_VIEW_MASK);
    bal_action_enable(self->actions, "grow-mask", sprite && choice.view == BAL_VIEW_MASK);
}

static void on_picture_edited(BalSpritesPage *self, const BalPictureEdit *edit)
{
    bal_draw_frame(bal_panel_get_editor(self), edit->picture, edit->transform, edit->label, edit->gesture);
}

static void on_mask_edited(BalSpritesPage *self, const BalPictureEdit *edit)
{
    g_autoptr(BalPicture) mask = bal_mask_invert(edit->picture);
    bal_draw_mask(bal_panel_get_editor(self), mask, edit->label, edit->gesture);
}

/* Asking for the view on show goes back to the picture, so that one key goes to and fro. */
static void on_view(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalSpriteChoice choice = bal_editor_get_sprite_choice(bal_panel_get_editor(self));
    BalSpriteView view = BAL_VIEW_CLASH;
    while (view > BAL_VIEW_PICTURE && !g_str_equal(view_names[view], g_variant_get_string(parameter, NULL)))
        view--;
    gboolean toggles = g_str_equal(g_action_get_name(G_ACTION(action)), "toggle-view");
    choice.view = toggles && view == choice.view ? BAL_VIEW_PICTURE : view;
    bal_editor_set_sprite_choice(bal_panel_get_editor(self), choice);
    bal_widget_focus_canvas(self);
}

static void on_onion(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    BAL_SPRITES_PAGE(self)->has_onion_skin = g_variant_get_boolean(state);
    bal_panel_update(self);
}

static void on_step(GSimpleAction *action, GVariant *step, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    int count = bal_list_length(bal_editor_get_sprite(editor)->frames);
    bal_choose_frame(editor, (bal_editor_get_sprite_choice(editor).frame + g_variant_get_int32(step) + count) % count);
}

static void on_make_mask(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_make_masks(bal_panel_get_editor(self), gtk_check_button_get_active(BAL_SPRITES_PAGE(self)->all_frames));
}

static void on_grow_mask(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_grow_masks(bal_panel_get_editor(self), gtk_check_button_get_active(BAL_SPRITES_PAGE(self)->all_frames));
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_add_asset(bal_panel_get_editor(self), &bal_sprite_kind);
}

static void on_add_sample(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_add_sample_sprite(bal_panel_get_editor(self));
}

static void on_file_chosen(gpointer self, const char *path)
{
    gtk_widget_activate_action(self, "win.import-sprites", "^ay", path);
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_choose_file_to_open(self, _("Import Sprites"), &bal_sprite_files, on_file_chosen);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *name = bal_asset_get_name(bal_get_chosen_asset(editor, &bal_sprite_kind));
    bal_save_png(self, _("Save Sprite as PNG"), name, bal_sprite_to_png(bal_editor_get_sprite(editor)));
}

static const GActionEntry actions[] = {
    {.name = "view", .activate = on_view, .parameter_type = "s", .state = "'picture'"},
    {.name = "toggle-view", .activate = on_view, .parameter_type = "s"},
    {.name = "onion", .state = "false", .change_state = on_onion},
    {.name = "step", .activate = on_step, .parameter_type = "i"},
    {.name = "make-mask", .activate = on_make_mask},
    {.name = "grow-mask", .activate = on_grow_mask},
    {.name = "add", .activate = on_add},
    {.name = "add-sample", .activate = on_add_sample},
    {.name = "import", .activate = on_import},
    {.name = "save", .activate = on_save},
};

static const BalShortcut shortcuts[] = {
    {"m", "sprites.toggle-view::mask"},
    {"<Primary>k", "sprites.toggle-view::clash"},
    {"o", "sprites.onion"},
    {"comma", "sprites.step(-1)"},
    {"period", "sprites.step(1)"},
    {"a", "sprites.make-mask"},
    {"g", "sprites.grow-mask"},
};

static void bal_sprites_page_class_init(BalSpritesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_sprites_page_update;

    g_type_ensure(BAL_TYPE_ANIMATION_PANEL);
    g_type_ensure(BAL_TYPE_ASSET_LIST);
    g_type_ensure(BAL_TYPE_CLASH_VIEW);
    g_type_ensure(BAL_TYPE_FRAME_LIST);
    g_type_ensure(BAL_TYPE_PICTURE_EDITOR);
    g_type_ensure(BAL_TYPE_SPRITE_SETTINGS);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-sprites-page"));
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, stack);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, views);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, editors);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, picture_editor);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, mask_editor);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, view_buttons);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, onion_button);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, mask_tools);
    gtk_widget_class_bind_template_child(widget_class, BalSpritesPage, all_frames);
    gtk_widget_class_bind_template_callback(widget_class, on_picture_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_mask_edited);
}

static void bal_sprites_page_init(BalSpritesPage *self)
{
    self->actions = bal_widget_add_actions(self, "sprites", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
    gtk_widget_init_template(GTK_WIDGET(self));
}
