#include "bal-option-row.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

static GtkWidget *new_choice_row(const BalOption *option, int chosen, GCallback changed, gpointer data)
{
    GtkWidget *row = adw_combo_row_new();
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const BalOptionChoice *choice = option->choices; choice->word; choice++)
        g_ptr_array_add(titles, _(choice->title));
    bal_choice_show(row, (const char *const *)titles->pdata, chosen);
    g_signal_connect_swapped(row, "notify::selected", changed, data);
    return row;
}

static GtkWidget *new_flag_row(gboolean is_on, GCallback changed, gpointer data)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "active", is_on, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), toggle);
    g_signal_connect_swapped(toggle, "notify::active", changed, data);
    return row;
}

GtkWidget *bal_option_row_new(const BalOption *option, const BalOutput *output, GCallback changed, gpointer data)
{
    GtkWidget *row = NULL;
    if (option->kind == BAL_OPTION_CHOICE) {
        row = new_choice_row(option, G_STRUCT_MEMBER(int, output, option->offset), changed, data);
    } else if (option->kind == BAL_OPTION_FLAG) {
        row = new_flag_row(G_STRUCT_MEMBER(gboolean, output, option->offset), changed, data);
    } else {
        g_autofree char *text = bal_option_print(option, output);
        row = g_object_new(ADW_TYPE_ENTRY_ROW, "text", text, NULL);
        g_signal_connect_swapped(row, "changed", changed, data);
    }
    g_object_set(row, "title", _(option->title), "tooltip-text", _(option->help), NULL);
    return row;
}

static const char *get_text(GtkWidget *row, const BalOption *option)
{
    if (option->kind == BAL_OPTION_CHOICE)
        return option->choices[adw_combo_row_get_selected(ADW_COMBO_ROW(row))].word;
    if (option->kind == BAL_OPTION_FLAG)
        return gtk_switch_get_active(GTK_SWITCH(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)))) ? "yes"
                                                                                                             : "no";
    return gtk_editable_get_text(GTK_EDITABLE(row));
}

gboolean bal_option_row_read(GtkWidget *row, const BalOption *option, BalOutput *draft, GError **error)
{
    gboolean is_sound = bal_option_parse(option, get_text(row, option), draft, error);
    if (!is_sound)
        g_prefix_error(error, "%s: ", _(option->title));
    bal_widget_set_css_class(row, "error", !is_sound);
    return is_sound;
}
