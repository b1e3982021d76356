#include "bal-commands.h"

#include "bal-controls.h"
#include "bal-lazy-page.h"
#include "bal-primary.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *widget;
    GtkShortcut *shortcut; /* borrowed from the widget */
} Binding;

/* The gathering of the commands of a page or a tab, or of the window's own. */
typedef struct {
    AdwViewStack *pages;
    AdwViewStackPage *page;
    const BalCommand *tab;
    GArray *bindings;
    GPtrArray *hidden_tabs; /* of widgets */
    GtkWidget *menu_button; /* while its popover is being read */
    GPtrArray *commands;

    /* What was last read of the list of keyboard shortcuts. */
    const char *property;
    gboolean is_in_section;
    char *title;
} Gathering;

static void free_command(gpointer data)
{
    BalCommand *command = data;
    g_free(command->title);
    g_free(command->keys);
    g_object_unref(command->widget);
    g_free(command->action);
    g_clear_pointer(&command->target, g_variant_unref);
    g_free(command);
}

static const char *get_action(GtkShortcut *shortcut)
{
    return gtk_named_action_get_action_name(GTK_NAMED_ACTION(gtk_shortcut_get_action(shortcut)));
}

static gboolean is_same_target(GVariant *a, GVariant *b)
{
    return a && b ? g_variant_equal(a, b) : a == b;
}

static char *name_keys(const Gathering *self, const char *action, GVariant *target)
{
    for (guint i = 0; i < self->bindings->len; i++) {
        GtkShortcut *shortcut = g_array_index(self->bindings, Binding, i).shortcut;
        if (!g_str_equal(get_action(shortcut), action) || !is_same_target(gtk_shortcut_get_arguments(shortcut), target))
            continue;
        GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger(shortcut);
        while (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
            trigger = gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger));
        return gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(GTK_WIDGET(self->pages)));
    }
    return NULL;
}

static BalCommand *append(Gathering *self, GtkWidget *widget, const char *title)
{
    BalCommand *command = g_new(BalCommand, 1);
    *command =
        (BalCommand){.title = g_strdup(title), .page = self->page, .tab = self->tab, .widget = g_object_ref(widget)};
    g_ptr_array_add(self->commands, command);
    return command;
}

/* A command that is offered in several places keeps the first of its titles. */
static void add(Gathering *self, GtkWidget *widget, const char *title, const char *action, GVariant *target)
{
    GActionGroup *window = G_ACTION_GROUP(gtk_widget_get_root(widget));
    if (g_str_has_prefix(action, "win.") &&
        (self->page || !g_action_group_get_action_enabled(window, action + strlen("win."))))
        return;
    for (guint i = 0; i < self->commands->len; i++) {
        const BalCommand *old = self->commands->pdata[i];
        /* Two lists on a page have actions of the same names, but only a key is sure to mean one thing. */
        if (old->page == self->page && old->tab == self->tab && g_strcmp0(old->action, action) == 0 &&
            is_same_target(old->target, target) && (!self->page || old->keys || g_str_equal(old->title, title)))
            return;
    }
    BalCommand *command = append(self, widget, title);
    command->keys = name_keys(self, action, target);
    command->action = g_strdup(action);
    command->target = target ? g_variant_ref(target) : NULL;
    char *bracket = strrchr(command->title, '(');
    if (command->keys && bracket && g_str_has_suffix(bracket, ")")) {
        *bracket = '\0'; /* a tooltip ends with its key */
        g_strchomp(command->title);
    }
}

/* Through all that shows when `widget` does. The buttons in a list's rows mean nothing apart from them. */
static void visit(Gathering *self, GtkWidget *widget, void (*take)(Gathering *self, GtkWidget *widget))
{
    if (BAL_IS_LAZY_PAGE(widget))
        bal_lazy_page_build(BAL_LAZY_PAGE(widget));
    take(self, widget);
    if (widget == GTK_WIDGET(self->pages) || GTK_IS_LIST_BOX(widget) || GTK_IS_LIST_VIEW(widget))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child) && gtk_widget_get_child_visible(child))
            visit(self, child, take);
}

static void take_bindings(Gathering *self, GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) keys = g_list_model_get_item(controllers, i);
        if (!GTK_IS_SHORTCUT_CONTROLLER(keys) ||
            gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(keys)) == GTK_SHORTCUT_SCOPE_LOCAL)
            continue;
        for (guint k = 0; k < g_list_model_get_n_items(G_LIST_MODEL(keys)); k++) {
            g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(keys), k);
            if (GTK_IS_NAMED_ACTION(gtk_shortcut_get_action(shortcut)))
                g_array_append_vals(self->bindings, &(Binding){widget, shortcut}, 1);
        }
    }
}

static char *drop_mnemonic(const char *label)
{
    GString *text = g_string_new(NULL);
    for (const char *at = label; *at; at++)
        g_string_append_c(text, *(at[0] == '_' && at[1] ? ++at : at));
    return g_string_free(text, FALSE);
}

static void add_menu(Gathering *self, GtkWidget *widget, GMenuModel *menu)
{
    for (int i = 0; menu && i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *label = NULL, *action = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label) &&
            g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action)) {
            g_autoptr(GVariant) target = g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
            g_autofree char *title = drop_mnemonic(label);
            add(self, widget, title, action, target);
        }
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        add_menu(self, widget, section ? section : submenu);
    }
}

/* The pieces of a grid, such as the stamps, mean nothing apart from it; nor does a toggle that has no words. */
static gboolean is_plain_command(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (!GTK_IS_BUTTON(widget) || GTK_IS_GRID(parent) || GTK_IS_FLOW_BOX_CHILD(parent) || GTK_IS_MENU_BUTTON(parent))
        return FALSE;
    return !GTK_IS_TOGGLE_BUTTON(widget) || gtk_button_get_label(GTK_BUTTON(widget));
}

static void take_button(Gathering *self, GtkWidget *widget)
{
    const char *action = GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (!action && (self->menu_button || !is_plain_command(widget)))
        return;
    const char *label = GTK_IS_BUTTON(widget)         ? gtk_button_get_label(GTK_BUTTON(widget))
                        : GTK_IS_CHECK_BUTTON(widget) ? gtk_check_button_get_label(GTK_CHECK_BUTTON(widget))
                                                      : NULL;
    g_autofree char *title = label ? drop_mnemonic(label) : g_strdup(gtk_widget_get_tooltip_text(widget));
    if (title && action)
        add(self, self->menu_button ? self->menu_button : widget, title, action,
            gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)));
    else if (title)
        append(self, widget, title);
}

/* A button that opens anything but a fixed menu is a command itself, unless its face shows a value. */
static void take_menu(Gathering *self, GtkWidget *widget)
{
    if (!GTK_IS_MENU_BUTTON(widget))
        return;
    GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(widget));
    GMenuModel *stand_in = g_object_get_data(G_OBJECT(widget), BAL_MENU_STAND_IN);
    if (GTK_IS_POPOVER_MENU(popover) && !stand_in) {
        add_menu(self, widget, gtk_popover_menu_get_menu_model(GTK_POPOVER_MENU(popover)));
        return;
    }
    if (gtk_widget_get_tooltip_text(widget) && !gtk_menu_button_get_child(GTK_MENU_BUTTON(widget)))
        append(self, widget, gtk_widget_get_tooltip_text(widget));
    add_menu(self, widget, stand_in);
    self->menu_button = widget;
    if (popover && !stand_in)
        visit(self, GTK_WIDGET(popover), take_button);
    self->menu_button = NULL;
}

static GtkStackPage *get_tab(GtkWidget *widget)
{
    GtkWidget *stack = gtk_widget_get_parent(widget);
    return GTK_IS_STACK(stack) ? gtk_stack_get_page(GTK_STACK(stack), widget) : NULL;
}

static void take_tabs(Gathering *self, GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && GTK_IS_STACK(widget);
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_stack_page_get_visible(get_tab(child)) || !gtk_widget_get_visible(child))
            continue;
        if (gtk_stack_page_get_title(get_tab(child)))
            append(self, child, gtk_stack_page_get_title(get_tab(child)));
        if (child != gtk_stack_get_visible_child(GTK_STACK(widget)))
            g_ptr_array_add(self->hidden_tabs, child);
    }
}

/* A tab with no title of its own is shown by the button whose action's target is its name, if there is one. */
static const BalCommand *find_opener(const Gathering *self, GtkWidget *tab)
{
    const char *name = gtk_stack_page_get_title(get_tab(tab)) ? NULL : gtk_stack_page_get_name(get_tab(tab));
    g_autoptr(GVariant) target = name ? g_variant_ref_sink(g_variant_new_string(name)) : NULL;
    for (guint i = 0; i < self->commands->len; i++) {
        const BalCommand *command = self->commands->pdata[i];
        if (command->page == self->page &&
            (target ? GTK_IS_BUTTON(command->widget) && is_same_target(command->target, target)
                    : command->widget == tab && !command->action))
            return command;
    }
    return NULL;
}

static gboolean holds_trigger(GtkShortcutTrigger *trigger, GtkShortcutTrigger *wanted)
{
    if (!GTK_IS_ALTERNATIVE_TRIGGER(trigger))
        return gtk_shortcut_trigger_equal(trigger, wanted);
    return holds_trigger(gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger)), wanted) ||
           holds_trigger(gtk_alternative_trigger_get_second(GTK_ALTERNATIVE_TRIGGER(trigger)), wanted);
}

/* A line with several keys, such as "Previous or next tile", is no one command, and its keys do not parse. */
static void add_listed(Gathering *self, const char *keys)
{
    g_autofree char *named = bal_name_primary(keys);
    g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(named);
    for (guint i = 0; trigger && i < self->bindings->len; i++) {
        const Binding *binding = &g_array_index(self->bindings, Binding, i);
        if (holds_trigger(gtk_shortcut_get_trigger(binding->shortcut), trigger))
            add(self, binding->widget, _(self->title), get_action(binding->shortcut),
                gtk_shortcut_get_arguments(binding->shortcut));
    }
}

static void on_element(GMarkupParseContext *context, const char *element, const char **names, const char **values,
                       gpointer data, GError **error)
{
    Gathering *self = data;
    self->property = g_str_equal(element, "property") ? g_intern_string(values[0]) : NULL;
}

static void on_text(GMarkupParseContext *context, const char *start, gsize length, gpointer data, GError **error)
{
    Gathering *self = data;
    const char *property = g_steal_pointer(&self->property);
    g_autofree char *text = g_strndup(start, length);
    if (g_strcmp0(property, "section-name") == 0) {
        self->is_in_section = g_str_equal(text, self->page ? adw_view_stack_page_get_name(self->page) : "general");
    } else if (g_strcmp0(property, "title") == 0) {
        g_free(self->title);
        self->title = g_steal_pointer(&text);
    } else if (g_strcmp0(property, "accelerator") == 0 && self->is_in_section) {
        add_listed(self, text);
    }
}

static void gather_from(Gathering self, GtkWidget *top)
{
    static const GMarkupParser parser = {.start_element = on_element, .text = on_text};
    g_autoptr(GArray) bindings = g_array_new(FALSE, FALSE, sizeof(Binding));
    g_autoptr(GPtrArray) hidden_tabs = g_ptr_array_new();
    self.bindings = bindings;
    self.hidden_tabs = hidden_tabs;
    visit(&self, top, take_bindings);
    visit(&self, top, take_menu);
    visit(&self, top, take_button);
    visit(&self, top, take_tabs);

    g_autoptr(GBytes) list =
        g_resources_lookup_data(BAL_UI("window/bal-shortcuts"), G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &self, NULL);
    if (bindings->len)
        g_markup_parse_context_parse(context, g_bytes_get_data(list, NULL), -1, NULL);
    g_clear_pointer(&self.title, g_free);

    for (guint i = 0; i < hidden_tabs->len; i++) {
        self.tab = find_opener(&self, hidden_tabs->pdata[i]);
        if (self.tab)
            gather_from(self, hidden_tabs->pdata[i]);
    }
}

static void gather(AdwViewStack *pages, GtkWidget *child, GPtrArray *commands)
{
    gather_from(
        (Gathering){.pages = pages, .page = child ? adw_view_stack_get_page(pages, child) : NULL, .commands = commands},
        child ? child : GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(pages))));
}

GPtrArray *bal_commands_gather(AdwViewStack *pages)
{
    GPtrArray *commands = g_ptr_array_new_with_free_func(free_command);
    GtkWidget *shown = adw_view_stack_get_visible_child(pages);
    gather(pages, shown, commands);
    gather(pages, NULL, commands);
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(pages)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (child == shown)
            continue;
        /* A page is built, and takes its actions, when it is mapped. No frame is drawn meanwhile. */
        gtk_widget_set_child_visible(child, TRUE);
        gather(pages, child, commands);
        gtk_widget_set_child_visible(child, FALSE);
    }
    return commands;
}

gboolean bal_command_run(const BalCommand *command)
{
    if (command->tab && !bal_command_run(command->tab))
        return FALSE;
    if (!command->action && get_tab(command->widget)) {
        gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(command->widget)), command->widget);
        return TRUE;
    }
    if (!gtk_widget_get_mapped(command->widget))
        return FALSE;
    if (!command->action) {
        if (!gtk_widget_is_sensitive(command->widget))
            return FALSE;
        if (GTK_IS_MENU_BUTTON(command->widget))
            gtk_menu_button_popup(GTK_MENU_BUTTON(command->widget));
        else
            g_signal_emit_by_name(command->widget, "clicked");
        return TRUE;
    }
    /* Unlike gtk_widget_activate_action(), this says whether the action is enabled. */
    g_autoptr(GtkShortcutAction) action = gtk_named_action_new(command->action);
    return gtk_shortcut_action_activate(action, GTK_SHORTCUT_ACTION_EXCLUSIVE, command->widget, command->target);
}
