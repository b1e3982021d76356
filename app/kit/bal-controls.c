#include "bal-controls.h"

#include "bal-canvas.h"
#include "bal-document.h"
#include "bal-primary.h"
#include "bal-thumbnail.h"

#include <locale.h>

#define GESTURE_KEY "bal-gesture"
#define PREFIX_KEY "bal-prefix"
#define SHORTCUTS_KEY "bal-shortcuts"

static void set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* Newer GTK would name a drop-down after its choice instead. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

    /* It is their inner button that takes the focus. */
    if (GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget))
        set_accessible_name(gtk_widget_get_first_child(widget), name);
    if (ADW_IS_SPLIT_BUTTON(widget))
        set_accessible_name(gtk_widget_get_first_child(widget), adw_split_button_get_label(ADW_SPLIT_BUTTON(widget)));
}

void bal_widget_set_name(gpointer widget, const char *name)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), name) == 0)
        return;
    gtk_widget_set_tooltip_text(widget, name);
    set_accessible_name(widget, name);
}

void bal_widget_name_from_tooltips(gpointer widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    gboolean has_own_words = GTK_IS_LABEL(widget) || GTK_IS_INSCRIPTION(widget) ||
                             (GTK_IS_BUTTON(widget) && gtk_button_get_label(widget)) ||
                             (GTK_IS_CHECK_BUTTON(widget) && gtk_check_button_get_label(widget));
    if (tooltip && !has_own_words)
        set_accessible_name(widget, tooltip);
    else if (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_label(widget))
        set_accessible_name(widget, gtk_menu_button_get_label(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        bal_widget_name_from_tooltips(child);
}

void bal_widget_set_css_class(gpointer widget, const char *css_class, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void bal_widget_add_shortcut(gpointer widget, const char *keys, const char *action)
{
    GtkShortcutController *controller = g_object_get_data(widget, SHORTCUTS_KEY);
    if (!controller) {
        controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
        gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
        gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
        g_object_set_data(widget, SHORTCUTS_KEY, controller);
    }

    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    g_autofree char *named = bal_name_primary(keys);
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(named), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

void bal_widget_add_shortcuts(gpointer widget, const BalShortcut *shortcuts, int count)
{
    for (int i = 0; i < count; i++)
        bal_widget_add_shortcut(widget, shortcuts[i].keys, shortcuts[i].action);
}

static void insert_actions(GtkWidget *widget, GActionGroup *group)
{
    g_signal_handlers_disconnect_by_func(widget, insert_actions, group);
    gtk_widget_insert_action_group(widget, g_object_get_data(G_OBJECT(group), PREFIX_KEY), group);
}

GActionMap *bal_widget_add_actions(gpointer widget, const char *prefix, const GActionEntry *entries, int count,
                                   gpointer data)
{
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, count, data);
    g_object_set_data(G_OBJECT(group), PREFIX_KEY, (gpointer)prefix);
    g_object_set_data_full(widget, prefix, group, g_object_unref);

    /* In GTK 4.8, buttons may never hear of actions that are inserted before the widget is in a window. A panel's
     * setup is too late for the signal: it runs while the panel is being mapped. Nor do they hear of them unless
     * the widget already had a place for actions when they joined the window, which inserting none gives it. */
    gtk_widget_insert_action_group(widget, prefix, NULL);
    g_signal_connect(widget, "map", G_CALLBACK(insert_actions), group);
    if (gtk_widget_get_realized(widget))
        insert_actions(widget, G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}

void bal_action_enable(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void bal_action_show_state(gpointer map, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), state);
}

gboolean bal_widget_focus_canvas(gpointer widget)
{
    if (BAL_IS_CANVAS(widget))
        return gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child) && bal_widget_focus_canvas(child))
            return TRUE;
    return FALSE;
}

GtkWidget *bal_caption_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                        (const char *[]){"dim-label", NULL}, NULL);
}

void bal_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

void bal_inscription_show(GtkInscription *inscription, const char *text)
{
    if (g_strcmp0(gtk_inscription_get_text(inscription), text) == 0)
        return;
    gtk_inscription_set_text(inscription, text);
    set_accessible_name(GTK_WIDGET(inscription), text);
}

void bal_entry_show_text(gpointer entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(entry), text))
        gtk_editable_set_text(entry, text);
}

void bal_spin_show(GtkSpinButton *spin, int value, int least, int most)
{
    GtkAdjustment *adjustment = gtk_spin_button_get_adjustment(spin);
    if (gtk_adjustment_get_lower(adjustment) != least || gtk_adjustment_get_upper(adjustment) != most)
        gtk_spin_button_set_range(spin, least, most);
    if (gtk_spin_button_get_value_as_int(spin) != value)
        gtk_spin_button_set_value(spin, value);
}

void bal_control_end_gesture(gpointer control)
{
    if (g_object_get_data(control, GESTURE_KEY))
        g_object_set_data(control, GESTURE_KEY, GUINT_TO_POINTER(bal_gesture_new()));
}

guint bal_control_get_gesture(gpointer control)
{
    if (!g_object_get_data(control, GESTURE_KEY)) {
        GtkEventController *focus = gtk_event_controller_focus_new();
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(bal_control_end_gesture), control);
        gtk_widget_add_controller(control, focus);
        g_object_set_data(control, GESTURE_KEY, GUINT_TO_POINTER(bal_gesture_new()));
    }
    return GPOINTER_TO_UINT(g_object_get_data(control, GESTURE_KEY));
}

static gboolean holds_titles(GListModel *model, const char *const *titles)
{
    if (!GTK_IS_STRING_LIST(model))
        return FALSE;
    guint i = 0;
    for (; titles[i]; i++)
        if (g_strcmp0(gtk_string_list_get_string(GTK_STRING_LIST(model), i), titles[i]) != 0)
            return FALSE;
    return i == g_list_model_get_n_items(model);
}

GtkWidget *bal_choice_new(void)
{
    g_autoptr(GObject) factory =
        G_OBJECT(gtk_builder_list_item_factory_new_from_resource(NULL, BAL_UI("kit/bal-text-item")));
    return g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "hexpand", TRUE, NULL);
}

void bal_choice_show(gpointer chooser, const char *const *titles, int chosen)
{
    g_autoptr(GListModel) model = NULL;
    g_object_get(chooser, "model", &model, NULL);
    if (!holds_titles(model, titles)) {
        g_autoptr(GtkStringList) list = gtk_string_list_new(titles);
        g_object_set(chooser, "model", list, NULL);
    }
    g_object_set(chooser, "selected", (guint)chosen, NULL);
}

void bal_flow_box_hold_thumbnails(GtkFlowBox *box, int count, int size, int chosen)
{
    while (gtk_flow_box_get_child_at_index(box, count))
        gtk_flow_box_remove(box, GTK_WIDGET(gtk_flow_box_get_child_at_index(box, count)));
    while (count > 0 && !gtk_flow_box_get_child_at_index(box, count - 1))
        gtk_flow_box_append(box, g_object_new(BAL_TYPE_THUMBNAIL, "width-request", size, "height-request", size, NULL));
    if (chosen >= 0)
        gtk_flow_box_select_child(box, gtk_flow_box_get_child_at_index(box, chosen));
    else
        gtk_flow_box_unselect_all(box);
}

char *bal_capitalise(const char *text)
{
    const char *rest = *text ? g_utf8_next_char(text) : text;
    g_autofree char *initial = g_utf8_strup(text, rest - text);
    return g_strconcat(initial, rest, NULL);
}

char *bal_format_count(int count)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", count);
    for (gssize at = (gssize)text->len - 3; at > (count < 0); at -= 3)
        g_string_insert(text, at, localeconv()->thousands_sep);
    return g_string_free(text, FALSE);
}
