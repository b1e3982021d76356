#include "bal-commands.h"

#include "bal-controls.h"
#include "bal-primary.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *widget;
    GtkShortcut *shortcut; /* borrowed from the widget */
} Binding;

/* The gathering of one page's commands, or of the window's own. */
typedef struct {
    AdwViewStack *pages;
    AdwViewStackPage *page;
    GArray *bindings;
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
        if (old->page == self->page && g_str_equal(old->action, action) && is_same_target(old->target, target) &&
            (!self->page || old->keys || g_str_equal(old->title, title)))
            return;
    }
    BalCommand command = {g_strdup(title),  name_keys(self, action, target),      self->page, g_object_ref(widget),
                          g_strdup(action), target ? g_variant_ref(target) : NULL};
    char *bracket = strrchr(command.title, '(');
    if (command.keys && bracket && g_str_has_suffix(bracket, ")")) {
        *bracket = '\0'; /* a tooltip ends with its key */
        g_strchomp(command.title);
    }
    g_ptr_array_add(self->commands, g_memdup2(&command, sizeof command));
}

static void visit(Gathering *self, GtkWidget *widget, void (*take)(Gathering *self, GtkWidget *widget))
{
    take(self, widget);
    if (widget == GTK_WIDGET(self->pages))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child))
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

static void take_menu(Gathering *self, GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget))
        add_menu(self, widget, gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)));
}

static void take_button(Gathering *self, GtkWidget *widget)
{
    const char *action = GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (!action)
        return;
    const char *label = GTK_IS_BUTTON(widget)         ? gtk_button_get_label(GTK_BUTTON(widget))
                        : GTK_IS_CHECK_BUTTON(widget) ? gtk_check_button_get_label(GTK_CHECK_BUTTON(widget))
                                                      : NULL;
    g_autofree char *title = label ? drop_mnemonic(label) : g_strdup(gtk_widget_get_tooltip_text(widget));
    if (title)
        add(self, widget, title, action, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)));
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

static void gather(AdwViewStack *pages, GtkWidget *child, GPtrArray *commands)
{
    static const GMarkupParser parser = {.start_element = on_element, .text = on_text};
    g_autoptr(GArray) bindings = g_array_new(FALSE, FALSE, sizeof(Binding));
    Gathering self = {.pages = pages,
                      .page = child ? adw_view_stack_get_page(pages, child) : NULL,
                      .bindings = bindings,
                      .commands = commands};
    GtkWidget *top = child ? child : GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(pages)));
    visit(&self, top, take_bindings);
    visit(&self, top, take_menu);
    visit(&self, top, take_button);

    g_autoptr(GBytes) list =
        g_resources_lookup_data(BAL_UI("window/bal-shortcuts"), G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &self, NULL);
    g_markup_parse_context_parse(context, g_bytes_get_data(list, NULL), -1, NULL);
    g_free(self.title);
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
    /* Unlike gtk_widget_activate_action(), this says whether the action is enabled. */
    g_autoptr(GtkShortcutAction) action = gtk_named_action_new(command->action);
    return gtk_widget_get_mapped(command->widget) &&
           gtk_shortcut_action_activate(action, GTK_SHORTCUT_ACTION_EXCLUSIVE, command->widget, command->target);
}
