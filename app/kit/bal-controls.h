/* Small things that GTK's controls need in order to show a project. */
#pragma once

#include <adwaita.h>

#define BAL_UI(name) "/org/baldosa/Baldosa/" name ".ui"

/* Sets both the tooltip and the accessible name. */
void bal_widget_set_name(gpointer widget, const char *name);

/* Gives each control under `widget` that has a tooltip that text as its accessible name, which GTK 4.8 does not. */
void bal_widget_name_from_tooltips(gpointer widget);

void bal_widget_set_css_class(gpointer widget, const char *css_class, gboolean present);

/* Makes keys, as in "<Primary>g|F3", activate an action, as in "room.tool::fill", from anywhere in the window while
 * `widget` is on show, unless the control with the focus has a use for them. */
void bal_widget_add_shortcut(gpointer widget, const char *keys, const char *action);

typedef struct {
    const char *keys, *action;
} BalShortcut;

void bal_widget_add_shortcuts(gpointer widget, const BalShortcut *shortcuts, int count);

/* Returns the group, which the widget owns. The entries' callbacks are given `data`. */
GActionMap *bal_widget_add_actions(gpointer widget, const char *prefix, const GActionEntry *entries, int count,
                                   gpointer data);
void bal_action_enable(gpointer map, const char *name, gboolean enabled);
void bal_action_show_state(gpointer map, const char *name, GVariant *state);

/* Gives the focus to the first canvas on show inside `widget`, if there is one. */
gboolean bal_widget_focus_canvas(gpointer widget);

/* The words beside a control. */
GtkWidget *bal_caption_new(const char *text);

/* Costs no new layout where the text is already right. */
void bal_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For text that changes as the pointer moves: a label would have the whole window laid out again. */
void bal_inscription_show(GtkInscription *inscription, const char *text);

/* These leave the caret, and what is half typed, alone where the value is already right. */
void bal_entry_show_text(gpointer entry, const char *text);
void bal_spin_show(GtkSpinButton *spin, int value, int least, int most);

/* The gesture of an edit that is made through `control`: the same until the focus leaves it. */
guint bal_control_get_gesture(gpointer control);
void bal_control_end_gesture(gpointer control);

/* A drop-down that shortens long titles. */
GtkWidget *bal_choice_new(void);

/* Makes a drop-down or combo row offer `titles`, with one of them chosen. */
void bal_choice_show(gpointer chooser, const char *const *titles, int chosen);

/* Makes a flow box hold `count` BalThumbnails, with one of them chosen, or none for -1. */
void bal_flow_box_hold_thumbnails(GtkFlowBox *box, int count, int size, int chosen);

/* The text with a capital first letter. */
char *bal_capitalise(const char *text);

/* 24576 as "24,576", in the manner of the user's locale. */
char *bal_format_count(int count);

/* The key under which a button whose menu is made as it opens holds a GMenuModel of what Ctrl+P may offer from it. */
#define BAL_MENU_STAND_IN "bal-menu-stand-in"
