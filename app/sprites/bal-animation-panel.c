#include "bal-animation-panel.h"

#include "bal-controls.h"
#include "bal-form.h"
#include "bal-game-clock.h"
#include "bal-names.h"
#include "bal-sprite-settings.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalAnimationPanel {
    BalPanel parent_instance;

    int steps;
    GtkWidget *forms[BAL_DIRECTION_COUNT];

    GtkToggleButton *play;
    BalThumbnail *preview;
    GtkStack *cycles;
};

G_DEFINE_FINAL_TYPE(BalAnimationPanel, bal_animation_panel, BAL_TYPE_PANEL)

#define CYCLE_ROWS(direction)                                                                          \
    (const BalFormRow[])                                                                               \
    {                                                                                                  \
        {BAL_FORM_ROW(BalSprite, cycles[direction].first, BAL_FORM_NUMBER, N_("First frame")),         \
         .most = BAL_MAX_FRAMES - 1},                                                                  \
            {BAL_FORM_ROW(BalSprite, cycles[direction].count, BAL_FORM_NUMBER, N_("Frames (0: all)")), \
             .most = BAL_MAX_FRAMES},                                                                  \
            {BAL_FORM_ROW(BalSprite, steps_a_frame, BAL_FORM_NUMBER, N_("Frame time")), .least = 1,    \
             .most = G_MAXUINT8},                                                                      \
            {0},                                                                                       \
    }

static void keep_to_frames(BalEditor *editor, gpointer record, const BalFormRow *row)
{
    BalSprite *sprite = record;
    for (BalCycle *cycle = sprite->cycles; cycle < sprite->cycles + BAL_DIRECTION_COUNT; cycle++) {
        cycle->first = MIN(cycle->first, bal_list_length(sprite->frames) - 1);
        cycle->count = MIN(cycle->count, bal_list_length(sprite->frames));
    }
}

static const BalFormSpec forms[BAL_DIRECTION_COUNT] = {
    {CYCLE_ROWS(BAL_LEFT), N_("Change Animation"), bal_sprite_form_get, bal_sprite_form_edit, keep_to_frames, FALSE},
    {CYCLE_ROWS(BAL_RIGHT), N_("Change Animation"), bal_sprite_form_get, bal_sprite_form_edit, keep_to_frames, FALSE},
    {CYCLE_ROWS(BAL_UP), N_("Change Animation"), bal_sprite_form_get, bal_sprite_form_edit, keep_to_frames, FALSE},
    {CYCLE_ROWS(BAL_DOWN), N_("Change Animation"), bal_sprite_form_get, bal_sprite_form_edit, keep_to_frames, FALSE},
};

static void bal_animation_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalAnimationPanel *self = BAL_ANIMATION_PANEL(panel);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    if (!sprite)
        return;
    int number = bal_editor_get_sprite_choice(editor).frame;
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (gtk_toggle_button_get_active(self->play) &&
            self->forms[direction] == gtk_stack_get_visible_child(self->cycles))
            number = bal_sprite_choose_frame(sprite, direction, self->steps);
    bal_thumbnail_show_frame(self->preview, bal_list_at(BalFrame, sprite->frames, number)->picture);
}

static void take_step(gpointer self)
{
    BAL_ANIMATION_PANEL(self)->steps++;
    bal_panel_update(self);
}

static void bal_animation_panel_class_init(BalAnimationPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_animation_panel_update;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-animation-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalAnimationPanel, play);
    gtk_widget_class_bind_template_child(widget_class, BalAnimationPanel, preview);
    gtk_widget_class_bind_template_child(widget_class, BalAnimationPanel, cycles);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_animation_panel_init(BalAnimationPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_game_clock_attach(self, take_step);
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        self->forms[direction] = bal_form_new(&forms[direction], 0);
        gtk_stack_add_titled(self->cycles, self->forms[direction], NULL, bal_direction_get_title(direction));
    }
}
