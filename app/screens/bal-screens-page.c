#include "bal-screens-page.h"

#include "bal-arrange-view.h"
#include "bal-asset-commands.h"
#include "bal-asset-cost.h"
#include "bal-asset-list.h"
#include "bal-brush-panel.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-disk.h"
#include "bal-import.h"
#include "bal-place-panel.h"
#include "bal-screen-commands.h"
#include "bal-screen-cost.h"
#include "bal-screen-edits.h"
#include "bal-screen-file.h"
#include "bal-sheet-file.h"

#include <glib/gi18n.h>

struct _BalScreensPage {
    BalPanel parent_instance;

    GActionMap *actions; /* borrowed */
    gboolean arranges;

    GtkWidget *details;
    GtkEditable *name;
    GtkDropDown *role;
    GtkSpinButton *seconds;
    GtkLabel *time;
    GtkStack *options, *views;
    BalBrushPanel *brush;
    BalPictureEditor *pixels;
};

G_DEFINE_FINAL_TYPE(BalScreensPage, bal_screens_page, BAL_TYPE_PANEL)

/* By the last plan, which may be an edit behind. */
static void show_time(BalScreensPage *self, BalEditor *editor, const BalScreenArt *art)
{
    const BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    const BalProject *planned = plan ? bal_plan_get_project(plan) : NULL;
    int number = planned ? bal_list_index(planned->screens, art->value.id) : -1;
    BalScreenCost cost = number >= 0 ? bal_plan_get_screen_cost(plan, number) : (BalScreenCost){0};
    if (cost.form)
        bal_label_printf(self->time, _("This one shows in %.2f s"),
                         bal_machine_get_milliseconds(planned->machine, cost.tstates) / 1000);
    else
        bal_label_printf(self->time, "%s",
                         number >= 0 && art->role == BAL_SCREEN_LOADING ? _("It goes on the tape, and takes no memory")
                                                                        : "");
}

static void bal_screens_page_update(BalPanel *panel, BalEditor *editor)
{
    BalScreensPage *self = BAL_SCREENS_PAGE(panel);
    const BalProject *project = bal_editor_get_project(editor);
    const BalScreenArt *art = bal_get_chosen_screen(editor);
    const char *view = self->arranges ? "arrange" : "draw";
    if (art) {
        g_autoptr(GArray) outlines = bal_screen_list_outlines(project, art, art->corner);
        bal_picture_editor_set_outlines(self->pixels, outlines);
        bal_picture_editor_show(self->pixels, art->value.id, art->picture, &(BalPixelGuides){0});
        bal_entry_show_text(self->name, art->name);
        gtk_drop_down_set_selected(self->role, art->role);
        show_time(self, editor, art);
    }
    if (!G_APPROX_VALUE(gtk_spin_button_get_value(self->seconds), project->settings->screen_seconds, DBL_EPSILON))
        gtk_spin_button_set_value(self->seconds, project->settings->screen_seconds);
    gtk_widget_set_visible(self->details, art != NULL);
    gtk_stack_set_visible_child_name(self->options, view);
    gtk_stack_set_visible_child_name(self->views, art ? view : "none");
    bal_action_show_state(self->actions, "view", g_variant_new_string(view));
    bal_action_enable(self->actions, "save", art != NULL);
}

/* NULL while there is no screen, or the change is not the user's. */
static BalProject *begin_edit(BalScreensPage *self, BalScreenArt **art)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !bal_get_chosen_screen(editor))
        return NULL;
    BalProject *draft = bal_editor_new_draft(editor);
    *art = bal_list_edit_by_id(&draft->screens, bal_get_chosen_screen(editor)->value.id);
    return draft;
}

static void on_edited(BalScreensPage *self, const BalPictureEdit *edit)
{
    BalScreenArt *art = NULL;
    g_autoptr(BalProject) draft = begin_edit(self, &art);
    if (!draft)
        return;
    bal_value_set(&art->picture, edit->picture);
    bal_editor_apply_in_gesture(bal_panel_get_editor(self), draft, edit->label, edit->gesture);
}

static void on_named(BalScreensPage *self)
{
    BalScreenArt *art = NULL;
    g_autoptr(BalProject) draft = begin_edit(self, &art);
    if (!draft)
        return;
    bal_text_set(&art->name, gtk_editable_get_text(self->name));
    bal_editor_apply_in_gesture(bal_panel_get_editor(self), draft, _("Change Screen"),
                                bal_control_get_gesture(self->name));
}

static void on_role(BalScreensPage *self)
{
    BalScreenArt *art = NULL;
    g_autoptr(BalProject) draft = begin_edit(self, &art);
    if (!draft)
        return;
    bal_project_give_screen_role(draft, art->value.id, gtk_drop_down_get_selected(self->role));
    bal_editor_apply(bal_panel_get_editor(self), draft, _("Change Screen"));
}

static void on_seconds(BalScreensPage *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_settings(draft)->screen_seconds = gtk_spin_button_get_value(self->seconds);
    bal_editor_apply_in_gesture(editor, draft, _("Change Packing"), bal_control_get_gesture(self->seconds));
}

static void on_view(GSimpleAction *action, GVariant *name, gpointer self)
{
    BAL_SCREENS_PAGE(self)->arranges = g_str_equal(g_variant_get_string(name, NULL), "arrange");
    bal_panel_update(self);
    bal_widget_focus_canvas(self);
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_add_asset(bal_panel_get_editor(self), &bal_screen_kind);
}

static const BalFileKind screen_files = {N_("Screens"), (const char *const[]){"scr", "sc2", "sc5", "png", NULL}};

static void import_from(gpointer self, const char *path)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalImportOptions options = {.into = bal_editor_get_project(editor), .as = BAL_AS_SCREEN};
    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = bal_import(path, &options, report, &error);
    if (!project) {
        bal_show_message(self, _("Cannot Import the Screen"), error->message);
        return;
    }
    bal_editor_apply(editor, project, _("Import Screen"));
    const BalValue *last = bal_list_get(project->screens, bal_list_length(project->screens) - 1);
    bal_choose_asset(editor, last ? last->id : BAL_NO_ID);
    bal_show_notes(self, _("Imported With Notes"), (const char *const *)report->notes->pdata, report->notes->len);
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_choose_file_to_open(self, _("Import Screen"), &screen_files, import_from);
}

static void save_to(gpointer self, const char *path)
{
    const BalScreenArt *art = bal_get_chosen_screen(bal_panel_get_editor(self));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = art ? bal_screen_file_encode(art, path, &error) : NULL;
    if (bytes)
        bal_disk_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    if (error)
        bal_show_message(self, _("Cannot Save the Screen"), error->message);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *name = bal_asset_get_name(bal_get_chosen_asset(editor, &bal_screen_kind));
    g_autofree char *file =
        bal_file_name_suggest(name, bal_video_for(bal_editor_get_project(editor)->machine)->screen_suffix);
    g_autofree char *path = bal_document_resolve_path(bal_editor_get_document(editor), file);
    bal_choose_file_to_save(self, _("Save Screen As"), &screen_files, path, save_to);
}

static void bal_screens_page_class_init(BalScreensPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_screens_page_update;

    g_type_ensure(BAL_TYPE_ARRANGE_VIEW);
    g_type_ensure(BAL_TYPE_ASSET_COST);
    g_type_ensure(BAL_TYPE_ASSET_LIST);
    g_type_ensure(BAL_TYPE_BRUSH_PANEL);
    g_type_ensure(BAL_TYPE_PICTURE_EDITOR);
    g_type_ensure(BAL_TYPE_PLACE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("screens/bal-screens-page"));
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, details);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, options);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, name);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, role);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, seconds);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, time);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, views);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, brush);
    gtk_widget_class_bind_template_child(widget_class, BalScreensPage, pixels);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_named);
    gtk_widget_class_bind_template_callback(widget_class, on_role);
    gtk_widget_class_bind_template_callback(widget_class, on_seconds);
}

static void bal_screens_page_init(BalScreensPage *self)
{
    static const GActionEntry actions[] = {
        {.name = "view", .activate = on_view, .parameter_type = "s", .state = "'draw'"},
        {.name = "add", .activate = on_add},
        {.name = "import", .activate = on_import},
        {.name = "save", .activate = on_save},
    };
    self->actions = bal_widget_add_actions(self, "screens", actions, G_N_ELEMENTS(actions), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_picture_editor_offer_screen_tools(self->pixels);
    bal_brush_panel_serve(self->brush, self->pixels);
    bal_widget_name_from_tooltips(self);
}
