#include "bal-text-page.h"

#include "bal-asset-commands.h"
#include "bal-asset-list.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-font-view.h"
#include "bal-import.h"
#include "bal-message-view.h"

#include <glib/gi18n.h>

struct _BalTextPage {
    BalPanel parent_instance;

    GActionMap *actions; /* borrowed */

    GtkStack *lists, *views;
};

G_DEFINE_FINAL_TYPE(BalTextPage, bal_text_page, BAL_TYPE_PANEL)

static const BalKind *get_kind(BalEditor *editor)
{
    return bal_editor_get_last_remembered(editor) == &bal_font_kind ? &bal_font_kind : &bal_message_kind;
}

static void bal_text_page_update(BalPanel *panel, BalEditor *editor)
{
    BalTextPage *self = BAL_TEXT_PAGE(panel);
    const BalKind *kind = get_kind(editor);
    g_autofree char *view = g_strconcat(bal_get_chosen_asset(editor, kind).value ? "" : "no-", kind->key, NULL);
    gtk_stack_set_visible_child_name(self->lists, kind->key);
    gtk_stack_set_visible_child_name(self->views, view);
    bal_action_show_state(self->actions, "view", g_variant_new_string(kind->key));
}

static void on_view(GSimpleAction *action, GVariant *key, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalKind *kind = bal_kind_find(g_variant_get_string(key, NULL));
    const BalValue *chosen = bal_get_chosen_asset(editor, kind).value;
    bal_editor_remember(editor, kind, chosen ? chosen->id : BAL_NO_ID);
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_add_asset(bal_panel_get_editor(self), get_kind(bal_panel_get_editor(self)));
}

static void on_font_chosen(gpointer self, const char *path)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalImportOptions options = {.into = bal_editor_get_project(editor), .as = BAL_AS_FONT};
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = bal_import(path, &options, report, &error);
    if (!project) {
        bal_show_message(self, _("Cannot Import the Font"), error->message);
        return;
    }
    bal_editor_apply(editor, project, _("Import Font"));
    bal_choose_asset(editor, bal_list_at(BalFont, project->fonts, bal_list_length(project->fonts) - 1)->value.id);
    bal_show_notes(self, _("Imported With Notes"), (const char *const *)report->notes->pdata, report->notes->len);
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    static const char *const suffixes[] = {"ch8", "png", "sev", "zxp", "scr", "agd", NULL};
    static const BalFileKind font_files = {N_("Fonts"), suffixes};
    bal_choose_file_to_open(self, _("Import Font"), &font_files, on_font_chosen);
}

static void bal_text_page_class_init(BalTextPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_text_page_update;

    g_type_ensure(BAL_TYPE_ASSET_LIST);
    g_type_ensure(BAL_TYPE_FONT_VIEW);
    g_type_ensure(BAL_TYPE_MESSAGE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("text/bal-text-page"));
    gtk_widget_class_bind_template_child(widget_class, BalTextPage, lists);
    gtk_widget_class_bind_template_child(widget_class, BalTextPage, views);
}

static void bal_text_page_init(BalTextPage *self)
{
    static const GActionEntry actions[] = {
        {.name = "view", .activate = on_view, .parameter_type = "s", .state = "'texts'"},
        {.name = "add", .activate = on_add},
        {.name = "import-font", .activate = on_import},
    };
    self->actions = bal_widget_add_actions(self, "text", actions, G_N_ELEMENTS(actions), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
