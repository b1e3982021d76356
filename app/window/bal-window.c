#include "bal-window.h"

#include "bal-area-dialog.h"
#include "bal-autosave.h"
#include "bal-controls.h"
#include "bal-convert-dialog.h"
#include "bal-dialogs.h"
#include "bal-disk-bar.h"
#include "bal-error.h"
#include "bal-export-button.h"
#include "bal-finder.h"
#include "bal-footer.h"
#include "bal-import-dialog.h"
#include "bal-lazy-page.h"
#include "bal-link-watcher.h"
#include "bal-manual.h"
#include "bal-memory-page.h"
#include "bal-objects-page.h"
#include "bal-palette-editor.h"
#include "bal-primary.h"
#include "bal-project-file.h"
#include "bal-recent.h"
#include "bal-remember.h"
#include "bal-room-page.h"
#include "bal-run-actions.h"
#include "bal-screens-page.h"
#include "bal-sprites-page.h"
#include "bal-text-page.h"
#include "bal-tiles-page.h"
#include "bal-typed-number.h"
#include "bal-world-page.h"

#include <glib/gi18n.h>

struct _BalWindow {
    AdwApplicationWindow parent_instance;

    BalEditor *editor;
    BalAutosave *autosave;
    AdwToast *toast; /* weak */
    gboolean closes_when_saved;

    GMenu *recent_section;
    GtkWidget *undo_button, *redo_button;
    GtkLabel *name_label;
    BalExportButton *export_button;
    AdwToastOverlay *toasts;
    GtkBox *page_tabs;
    AdwViewStack *pages;
};

G_DEFINE_FINAL_TYPE(BalWindow, bal_window, ADW_TYPE_APPLICATION_WINDOW)

BalDocument *bal_window_get_document(BalWindow *self)
{
    return bal_editor_get_document(self->editor);
}

static void show_step(BalWindow *self, const char *action, GtkWidget *button, const char *verb,
                      const BalUndoStep *change)
{
    g_autofree char *tooltip = change ? g_strdup_printf("%s: %s", verb, change->label) : g_strdup(verb);
    bal_widget_set_name(button, tooltip);
    bal_action_enable(self, action, change != NULL);
}

static void update(BalWindow *self)
{
    BalDocument *document = bal_window_get_document(self);
    const BalHistory *history = bal_document_get_history(document);
    show_step(self, "undo", self->undo_button, _("Undo"), bal_history_peek_undo(history));
    show_step(self, "redo", self->redo_button, _("Redo"), bal_history_peek_redo(history));
    bal_action_enable(self, "palette", bal_editor_get_project(self->editor)->machine->has_palette);

    g_autofree char *name =
        g_strconcat(bal_document_is_modified(document) ? "• " : "", bal_document_get_name(document), NULL);
    g_autofree char *title = g_strdup_printf("%s – %s", name, g_get_application_name());
    bal_label_printf(self->name_label, "%s", name);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_view_stack_set_visible_child_name(self->pages, bal_editor_get_page(self->editor));
    bal_action_show_state(self, "page", g_variant_new_string(bal_editor_get_page(self->editor)));
    bal_action_show_state(self, "walk", g_variant_new_boolean(bal_editor_is_walking(self->editor)));
}

static void on_page_shown(BalWindow *self)
{
    const char *page = adw_view_stack_get_visible_child_name(self->pages);
    if (!self->editor || !page)
        return;
    bal_editor_show_page(self->editor, page);
    bal_widget_focus_canvas(self->pages);
}

/* A stack gives the focus back to whatever last had it, even an item of a closed menu, and then no key works. */
static void rescue_focus(BalWindow *self)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    if (focus && !gtk_widget_get_mapped(focus) && !bal_widget_focus_canvas(self->pages))
        gtk_root_set_focus(GTK_ROOT(self), NULL);
}

static void forget_toast(BalWindow *self)
{
    g_clear_weak_pointer(&self->toast);
}

static void dismiss_toast(BalWindow *self)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
}

/* The newest message is the one that matters, so it does not wait its turn. */
static void on_told(BalWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    dismiss_toast(self);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void save_to(gpointer data, const char *path);

static void on_replace_answered(gpointer self, const char *answer)
{
    BalDocument *document = bal_window_get_document(self);
    if (g_str_equal(answer, "replace")) {
        bal_document_keep(document);
        save_to(self, bal_document_get_path(document));
    }
}

static void tell_failure(BalWindow *self, const GError *error)
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT}, {"replace", N_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    if (g_error_matches(error, BAL_ERROR, BAL_ERROR_CHANGED))
        bal_ask(self, _("Replace the Changed File?"), error->message, answers, on_replace_answered);
    else
        bal_show_message(self, _("Cannot Save the Project"), error->message);
}

static void save_to(gpointer data, const char *path)
{
    BalWindow *self = data;
    g_autoptr(GError) error = NULL;
    if (!bal_document_save(bal_window_get_document(self), path, &error)) {
        tell_failure(self, error);
        return;
    }
    bal_recent_add(bal_document_get_path(bal_window_get_document(self)));
    if (self->closes_when_saved)
        gtk_window_destroy(GTK_WINDOW(self));
}

static void save(BalWindow *self, gboolean asks_where, gboolean closes)
{
    BalDocument *document = bal_window_get_document(self);
    const char *path = bal_document_get_path(document);
    self->closes_when_saved = closes;
    if (path && !asks_where) {
        save_to(self, path);
        return;
    }
    g_autofree char *name = g_strconcat(bal_document_get_name(document), BAL_PROJECT_SUFFIX, NULL);
    bal_choose_file_to_save(self, _("Save Project"), &bal_project_files, path ? path : name, save_to);
}

static void on_close_answered(gpointer self, const char *answer)
{
    if (g_str_equal(answer, "save"))
        save(self, FALSE, TRUE);
    else if (g_str_equal(answer, "discard"))
        gtk_window_destroy(self);
}

static gboolean bal_window_close_request(GtkWindow *window)
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"discard", N_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"save", N_("_Save"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    BalDocument *document = bal_window_get_document(BAL_WINDOW(window));
    bal_typed_number_take(window);
    if (!bal_document_is_modified(document) && bal_document_check_file(document) != BAL_FILE_GONE)
        return GTK_WINDOW_CLASS(bal_window_parent_class)->close_request(window);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), bal_document_get_name(document));
    bal_ask(window, _("Save Changes?"), body, answers, on_close_answered);
    return GDK_EVENT_STOP;
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    save(self, FALSE, FALSE);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    save(self, TRUE, FALSE);
}

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    dismiss_toast(self); /* it may tell of what is undone */
    bal_editor_undo(BAL_WINDOW(self)->editor);
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_editor_redo(BAL_WINDOW(self)->editor);
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_export_button_ask(BAL_WINDOW(self)->export_button);
}

static void on_export_as_before(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_export_button_repeat(BAL_WINDOW(self)->export_button);
}

static void on_export_again(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_export_button_hand_over(BAL_WINDOW(self)->export_button);
}

static void on_play_area(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_area_dialog_present(self, BAL_WINDOW(self)->editor);
}

static void on_palette(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_palette_editor_present(self, BAL_WINDOW(self)->editor);
}

static void on_convert(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_convert_dialog_present(self, BAL_WINDOW(self)->editor);
}

/* Unlike a new project or an example, it is work that closing must ask about. */
static void on_imported(BalImportDialog *dialog, const BalProject *project, const char *name)
{
    g_autoptr(BalDocument) document = bal_document_new(project, name);
    bal_document_keep(document);
    bal_window_open(document);
}

static void import(GtkWindow *window, const char *path, gboolean for_sprites)
{
    BalEditor *editor = BAL_IS_WINDOW(window) ? BAL_WINDOW(window)->editor : NULL;
    g_signal_connect(bal_import_dialog_present(window, editor, path, for_sprites), "created", G_CALLBACK(on_imported),
                     NULL);
}

void bal_window_import(gpointer window, const char *path)
{
    import(window, path, FALSE);
}

static void on_import_sprites(GSimpleAction *action, GVariant *path, gpointer self)
{
    import(self, g_variant_get_bytestring(path), TRUE);
}

static void on_page(GSimpleAction *action, GVariant *name, gpointer self)
{
    adw_view_stack_set_visible_child_name(BAL_WINDOW(self)->pages, g_variant_get_string(name, NULL));
}

static void on_walk(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalEditor *editor = BAL_WINDOW(self)->editor;
    bal_editor_set_walking(editor, !bal_editor_is_walking(editor));
}

static void on_find(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_finder_present(BAL_WINDOW(self)->pages, BAL_WINDOW(self)->editor);
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_manual_show(self, bal_editor_get_page(BAL_WINDOW(self)->editor));
}

static const GActionEntry actions[] = {
    {.name = "find", .activate = on_find},
    {.name = "help", .activate = on_help},
    {.name = "walk", .activate = on_walk, .state = "false"},
    {.name = "save", .activate = on_save},
    {.name = "save-as", .activate = on_save_as},
    {.name = "undo", .activate = on_undo},
    {.name = "redo", .activate = on_redo},
    {.name = "export", .activate = on_export},
    {.name = "export-as-before", .activate = on_export_as_before},
    {.name = "export-again", .activate = on_export_again},
    {.name = "play-area", .activate = on_play_area},
    {.name = "palette", .activate = on_palette},
    {.name = "convert", .activate = on_convert},
    {.name = "import-sprites", .activate = on_import_sprites, .parameter_type = "ay"},
    {.name = "page", .activate = on_page, .parameter_type = "s", .state = "''"},
};

/* An AdwViewSwitcher would make every tab as wide as the widest, which leaves the header no room. */
static GtkWidget *new_page_tab(AdwViewStackPage *page, const char *action)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(adw_view_stack_page_get_icon_name(page)));
    gtk_box_append(GTK_BOX(box), gtk_label_new(adw_view_stack_page_get_title(page)));
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_TAB, "child", box,
                                  "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(tab), action);
    bal_widget_set_name(tab, adw_view_stack_page_get_title(page));
    return tab;
}

static void add_page_tabs(BalWindow *self)
{
    int number = 1;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->pages)); child;
         child = gtk_widget_get_next_sibling(child)) {
        AdwViewStackPage *page = adw_view_stack_get_page(self->pages, child);
        g_autofree char *keys = g_strdup_printf("<Alt>%d", number++);
        g_autofree char *action = g_strconcat("win.page::", adw_view_stack_page_get_name(page), NULL);
        bal_widget_add_shortcut(self->pages, keys, action);
        gtk_box_append(self->page_tabs, new_page_tab(page, action));
    }
}

/* Not in dispose, which a dialog's reference to the window can put off past the program's end. */
static void bal_window_unrealize(GtkWidget *widget)
{
    g_clear_pointer(&BAL_WINDOW(widget)->autosave, bal_autosave_end);
    bal_remember_save();
    GTK_WIDGET_CLASS(bal_window_parent_class)->unrealize(widget);
}

static void bal_window_dispose(GObject *object)
{
    BalWindow *self = BAL_WINDOW(object);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(bal_window_parent_class)->dispose(object);
}

static void bal_window_class_init(BalWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_window_dispose;
    widget_class->unrealize = bal_window_unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = bal_window_close_request;

    g_type_ensure(BAL_TYPE_EXPORT_BUTTON);
    g_type_ensure(BAL_TYPE_FOOTER);
    g_type_ensure(BAL_TYPE_DISK_BAR);
    g_type_ensure(BAL_TYPE_LAZY_PAGE);
    g_type_ensure(BAL_TYPE_OBJECTS_PAGE);
    g_type_ensure(BAL_TYPE_ROOM_PAGE);
    g_type_ensure(BAL_TYPE_SCREENS_PAGE);
    g_type_ensure(BAL_TYPE_SPRITES_PAGE);
    g_type_ensure(BAL_TYPE_TEXT_PAGE);
    g_type_ensure(BAL_TYPE_TILES_PAGE);
    g_type_ensure(BAL_TYPE_MEMORY_PAGE);
    g_type_ensure(BAL_TYPE_WORLD_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("window/bal-window"));
    gtk_widget_class_bind_template_child(widget_class, BalWindow, recent_section);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, name_label);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, page_tabs);
    gtk_widget_class_bind_template_child(widget_class, BalWindow, pages);
    gtk_widget_class_bind_template_callback(widget_class, on_page_shown);
}

static gboolean is_typing(GtkWidget *content, GVariant *arguments, gpointer data)
{
    return GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(content)));
}

/* In GTK 4.8 an empty entry passes Select All on, and the page would take the focus and the next letters typed. */
static void keep_select_all_in_entries(GtkWidget *content)
{
    g_autofree char *keys = bal_name_primary("<Primary>a");
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_callback_action_new(is_typing, NULL, NULL)));
    gtk_widget_add_controller(content, controller);
}

static void bal_window_init(BalWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    add_page_tabs(self);
    keep_select_all_in_entries(gtk_window_get_child(GTK_WINDOW(self)));
    bal_remember(self, "default-width", "width");
    bal_remember(self, "default-height", "height");
    bal_remember(self, "maximized", "maximized");
    bal_widget_name_from_tooltips(self);

    g_autoptr(GMenuModel) recent = bal_recent_menu_new();
    g_menu_append_section(self->recent_section, NULL, recent);
}

static BalWindow *show_document(BalWindow *self, BalDocument *document)
{
    gtk_window_set_application(GTK_WINDOW(self), GTK_APPLICATION(g_application_get_default()));
    bal_typed_number_guard(GTK_WINDOW(self));
    self->editor = bal_editor_new(document);
    bal_panel_provide_editor(GTK_WIDGET(self), self->editor);
    g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(update), self);
    g_signal_connect_data(self->editor, "changed", G_CALLBACK(rescue_focus), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->editor, "told", G_CALLBACK(on_told), self);
    bal_run_actions_install(GTK_APPLICATION_WINDOW(self), self->editor);
    bal_link_watcher_for(self->editor);
    self->autosave = bal_autosave_new(self->editor);
    update(self);
    gtk_window_present(GTK_WINDOW(self));
    bal_widget_focus_canvas(self->pages);
    return self;
}

BalWindow *bal_window_open(BalDocument *document)
{
    return show_document(g_object_new(BAL_TYPE_WINDOW, NULL), document);
}

typedef struct {
    const char *path;
    GError **error;
} Opening;

static gpointer open_in_thread(gpointer opening)
{
    return bal_document_open(((Opening *)opening)->path, ((Opening *)opening)->error);
}

/* A large project takes as long to read as the window does to build, so the two go side by side. */
BalWindow *bal_window_open_path(const char *path, GError **error)
{
    Opening opening = {path, error};
    GThread *reader = g_thread_new("open", open_in_thread, &opening);
    BalWindow *self = g_object_new(BAL_TYPE_WINDOW, NULL);
    g_autoptr(BalDocument) document = g_thread_join(reader);
    if (document)
        return show_document(self, document);
    gtk_window_destroy(GTK_WINDOW(self));
    return NULL;
}

void bal_window_open_unsaved(const BalProject *project, const char *name)
{
    g_autoptr(BalDocument) document = bal_document_new(project, name);
    bal_window_open(document);
}

BalWindow *bal_window_find(GtkApplication *application, const char *path)
{
    for (GList *item = gtk_application_get_windows(application); item; item = item->next)
        if (BAL_IS_WINDOW(item->data) &&
            g_strcmp0(bal_document_get_path(bal_window_get_document(item->data)), path) == 0)
            return item->data;
    return NULL;
}
