#include "bal-storage-choice.h"

#include "bal-controls.h"
#include "bal-sprite-commands.h"
#include "bal-target.h"

#include <glib/gi18n.h>

enum { TSTATES_SHOWN = 100 }; /* the time is an estimate, so it is rounded */

static const struct {
    const char *title, *tooltip;
} ways[] = {
    [BAL_STORAGE_PRESHIFTED] =
        {N_("For speed"),
         N_("A copy of each frame for each position within a cell: the largest, and the quickest to draw")},
    [BAL_STORAGE_ONCE] = {N_("Once"), N_("Each frame is kept once, and moved into position as it is drawn")},
    [BAL_STORAGE_MIRRORED] = {N_("Mirrored"), N_("A frame that mirrors another is made from it as it is drawn")},
};

struct _BalStorageChoice {
    BalPanel parent_instance;

    const BalSprite *weighed;

    GtkCheckButton *buttons[G_N_ELEMENTS(ways)];
    GtkLabel *bytes[G_N_ELEMENTS(ways)], *times[G_N_ELEMENTS(ways)];
};

G_DEFINE_FINAL_TYPE(BalStorageChoice, bal_storage_choice, BAL_TYPE_PANEL)

static void bal_storage_choice_update(BalPanel *panel, BalEditor *editor)
{
    BalStorageChoice *self = BAL_STORAGE_CHOICE(panel);
    const BalSprite *sprite = bal_editor_get_sprite(editor);
    const BalTarget *target = bal_target_for(bal_editor_get_project(editor)->machine);
    gboolean has_choice = sprite && target->weigh_sprite && sprite->step < BAL_CHAR_SIZE;
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), has_choice);
    if (!has_choice || sprite == self->weighed)
        return;

    bal_value_take(&self->weighed, bal_value_ref(sprite));
    for (BalStorage storage = 0; storage < G_N_ELEMENTS(ways); storage++) {
        g_autoptr(BalSprite) tried = bal_value_copy(sprite);
        tried->storage = storage;
        BalSpriteCost cost = target->weigh_sprite(tried);
        g_autofree char *bytes = bal_format_count(cost.bytes);
        g_autofree char *time = bal_format_count((cost.tstates + TSTATES_SHOWN / 2) / TSTATES_SHOWN * TSTATES_SHOWN);
        gtk_label_set_text(self->bytes[storage], bytes);
        gtk_label_set_text(self->times[storage], time);
    }
    gtk_check_button_set_active(self->buttons[sprite->storage], TRUE);
}

static void on_toggled(BalStorageChoice *self, GtkCheckButton *button)
{
    if (!bal_panel_is_listening(self) || !gtk_check_button_get_active(button))
        return;
    BalStorage storage = 0;
    while (self->buttons[storage] != button)
        storage++;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_edit_chosen_sprite(editor, draft)->storage = storage;
    bal_editor_apply(editor, draft, _("Change Sprite"));
}

static void bal_storage_choice_finalize(GObject *object)
{
    bal_value_take(&BAL_STORAGE_CHOICE(object)->weighed, NULL);
    G_OBJECT_CLASS(bal_storage_choice_parent_class)->finalize(object);
}

static void bal_storage_choice_class_init(BalStorageChoiceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_storage_choice_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_storage_choice_update;
}

static GtkLabel *attach_label(GtkGrid *grid, const char *text, const char *style, int column, int row)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column ? 1.0 : 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_grid_attach(grid, label, column, row, 1, 1);
    return GTK_LABEL(label);
}

static void bal_storage_choice_init(BalStorageChoice *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "margin-top", 4, "margin-bottom", 4, NULL);
    attach_label(grid, _("Stored"), "dim-label", 0, 0);
    gtk_widget_set_tooltip_text(GTK_WIDGET(attach_label(grid, _("Bytes"), "dim-label", 1, 0)),
                                _("The memory that its frames take, before any packing"));
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(attach_label(grid, _("Time"), "dim-label", 2, 0)),
        _("Ticks of the processor that drawing it takes, at worst. There are about 70,000 in a 50th of a second."));
    for (int i = 0; i < (int)G_N_ELEMENTS(ways); i++) {
        self->buttons[i] =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(ways[i].title), "tooltip-text", _(ways[i].tooltip), "group",
                         i ? self->buttons[0] : NULL, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->buttons[i], "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(grid, GTK_WIDGET(self->buttons[i]), 0, i + 1, 1, 1);
        self->bytes[i] = attach_label(grid, "", "numeric", 1, i + 1);
        self->times[i] = attach_label(grid, "", "numeric", 2, i + 1);
    }
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
