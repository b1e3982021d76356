#include "bal-problems-button.h"

#include "bal-asset-commands.h"
#include "bal-budget.h"
#include "bal-controls.h"
#include "bal-engine-rules.h"
#include "bal-game-checks.h"
#include "bal-names.h"

#include <glib/gi18n.h>

enum { MOST_ROWS = 100 };

#define FINDING_KEY "bal-finding"

enum { OPENING_MILLISECONDS = 400 };

struct _BalProblemsButton {
    BalPanel parent_instance;

    const BalProject *seen, *checked;
    GArray *findings; /* NULL until the first check has ended */
    guint opening_timer;
    gboolean is_solved; /* the findings of `seen` that are made, or being made, have the search among them */
    GCancellable *checking;

    GtkMenuButton *button;
    GtkImage *icon;
    GtkLabel *count;
    GtkPopover *popover;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(BalProblemsButton, bal_problems_button, BAL_TYPE_PANEL)

static const BalFinding *get_finding(BalProblemsButton *self, guint index)
{
    return &g_array_index(self->findings, BalFinding, index);
}

/* What the export has against the game, or NULL. An error among the findings says that already, with its place. */
static char *describe_obstacle(BalProblemsButton *self)
{
    if (self->findings->len && get_finding(self, 0)->warning == BAL_NOT_A_WARNING)
        return NULL;
    BalPlanner *planner = bal_editor_get_planner(bal_panel_get_editor(self));
    if (bal_planner_get_error(planner))
        return g_strdup_printf(_("The game cannot be exported: %s"), bal_planner_get_error(planner)->message);
    const BalBudget *budget = bal_planner_get_plan(planner) ? bal_plan_get_budget(bal_planner_get_plan(planner)) : NULL;
    int excess = budget ? budget->total - budget->limit : 0;
    if (excess <= 0)
        return NULL;
    return g_strdup_printf(
        ngettext("The game is %d byte over its memory limit", "The game is %d bytes over its memory limit", excess),
        excess);
}

static void show_count(BalProblemsButton *self)
{
    if (!self->findings)
        return;
    g_autofree char *obstacle = describe_obstacle(self);
    int count = obstacle != NULL;
    gboolean has_error = obstacle != NULL;
    for (guint i = 0; i < self->findings->len; i++) {
        count += !get_finding(self, i)->intended;
        has_error |= get_finding(self, i)->warning == BAL_NOT_A_WARNING;
    }

    g_autofree char *text =
        count ? g_strdup_printf(ngettext("%d problem", "%d problems", count), count) : g_strdup(_("No problems"));
    if (!g_str_equal(text, gtk_label_get_text(self->count)))
        bal_widget_set_name(self->button, text);
    bal_label_printf(self->count, "%s", text);
    gtk_widget_set_visible(GTK_WIDGET(self->icon), count > 0);
    bal_widget_set_css_class(self->button, "error", has_error);
    bal_widget_set_css_class(self->button, "warning", count > 0 && !has_error);
}

static void stop_checking(BalProblemsButton *self)
{
    g_cancellable_cancel(self->checking);
    g_clear_object(&self->checking);
}

static void take_findings(BalProblemsButton *self, GArray *findings)
{
    bal_value_set(&self->checked, self->seen);
    g_clear_pointer(&self->findings, g_array_unref);
    self->findings = findings;
    show_count(self);
}

/* NULL while it is behind the project. */
static BalSolution *get_solution(BalProblemsButton *self)
{
    BalSolver *solver = bal_editor_get_solver(bal_panel_get_editor(self));
    return bal_solver_is_current(solver) ? bal_solver_get_solution(solver) : NULL;
}

static GArray *find_problems(const BalProject *project, const BalSolution *solution)
{
    return bal_findings_add_engine(bal_game_find_problems(project, solution), project);
}

static void check_now(BalProblemsButton *self)
{
    gboolean is_behind = self->checked != self->seen || self->checking;
    stop_checking(self);
    if (is_behind)
        take_findings(self, find_problems(self->seen, get_solution(self)));
}

typedef struct {
    const BalProject *project;
    BalSolution *solution;
} Check;

static void free_check(gpointer data)
{
    Check *check = data;
    bal_value_unref(check->project);
    g_clear_pointer(&check->solution, bal_solution_unref);
    g_free(check);
}

static void check_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Check *check = data;
    g_task_return_pointer(task, find_problems(check->project, check->solution), (GDestroyNotify)g_array_unref);
}

/* A cancelled check brings no findings, and `self` may be gone. */
static void on_checked(GObject *source, GAsyncResult *result, gpointer self)
{
    GArray *findings = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!findings)
        return;
    stop_checking(self);
    take_findings(self, findings);
}

static void start_checking(BalProblemsButton *self)
{
    const Check check = {bal_value_ref(self->seen), get_solution(self) ? bal_solution_ref(get_solution(self)) : NULL};
    stop_checking(self);
    self->is_solved = check.solution != NULL;
    self->checking = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->checking, on_checked, self);
    g_task_set_task_data(task, g_memdup2(&check, sizeof check), free_check);
    g_task_run_in_thread(task, check_in_thread);
}

static void on_opened(gpointer data)
{
    BalProblemsButton *self = data;
    self->opening_timer = 0;
    if (!self->findings && !self->checking)
        start_checking(self);
}

/* The checks wait for the search, and that for a pause, so the count does not flicker during a stroke. */
static void bal_problems_button_update(BalPanel *panel, BalEditor *editor)
{
    BalProblemsButton *self = BAL_PROBLEMS_BUTTON(panel);
    if (bal_value_set(&self->seen, bal_editor_get_project(editor))) {
        stop_checking(self);
        self->is_solved = FALSE;
    }
    /* A large game's search is long, so its first checks do without; but they let the window open first. */
    if (!self->findings && !self->checking && !self->opening_timer)
        self->opening_timer = g_timeout_add_once(OPENING_MILLISECONDS, on_opened, self);
    if (!self->is_solved && get_solution(self))
        start_checking(self);
    show_count(self);
}

static void on_intended_toggled(GtkCheckButton *button, BalProblemsButton *self)
{
    GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(button), ADW_TYPE_ACTION_ROW);
    const BalFinding *finding = g_object_get_data(G_OBJECT(row), FINDING_KEY);
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    if (!bal_project_find_room(draft, finding->room))
        return;
    bal_project_set_intended(draft, finding->room, finding->warning, gtk_check_button_get_active(button));
    bal_editor_apply(editor, draft, _("Mark as Intended"));
}

static AdwActionRow *add_row(BalProblemsButton *self, const char *title, const char *subtitle, const char *severity)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, NULL);
    if (severity) {
        g_autofree char *icon_name = g_strdup_printf("dialog-%s-symbolic", severity);
        GtkWidget *icon = gtk_image_new_from_icon_name(icon_name);
        gtk_widget_add_css_class(icon, severity);
        adw_action_row_add_prefix(row, icon);
    }
    gtk_list_box_append(self->list, GTK_WIDGET(row));
    return row;
}

static char *describe_place(const BalProject *project, const BalFinding *finding)
{
    if (finding->asset)
        return bal_asset_get_name(bal_project_find_asset(project, finding->asset));
    int number = bal_list_index(project->rooms, finding->room);
    g_autofree char *room = bal_room_describe(bal_project_get_room(project, number), number);
    return g_strdup_printf(finding->cells.width ? _("Room %s, cell (%d, %d)") : _("Room %s"), room, finding->cells.x,
                           finding->cells.y);
}

static void add_finding(BalProblemsButton *self, const BalFinding *finding)
{
    g_autofree char *place = describe_place(self->checked, finding);
    g_autofree char *title = bal_capitalise(finding->message);
    gboolean is_error = finding->warning == BAL_NOT_A_WARNING;
    AdwActionRow *row = add_row(self, title, place, is_error ? "error" : "warning");
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data_full(G_OBJECT(row), FINDING_KEY, g_memdup2(finding, sizeof *finding), g_free);
    if (is_error || finding->warning == BAL_WARNING_OF_ASSET)
        return;

    GtkWidget *mark = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Intended"), "active", finding->intended, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    g_signal_connect(mark, "toggled", G_CALLBACK(on_intended_toggled), self);
    adw_action_row_add_suffix(row, mark);
}

/* Rows stay put while the list is open, so that marking one does not move the next from under the pointer. */
static void fill_list(GtkMenuButton *button, gpointer data)
{
    BalProblemsButton *self = data;
    check_now(self);
    while (gtk_list_box_get_row_at_index(self->list, 0))
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));

    g_autofree char *obstacle = describe_obstacle(self);
    if (obstacle)
        add_row(self, obstacle, "", "error");
    const BalSolution *solution = get_solution(self);
    g_autofree char *verdict =
        solution ? bal_solution_describe(solution) : g_strdup(_("Still searching for where the hero can go…"));
    if (!solution || solution->verdict == BAL_VERDICT_TOO_LARGE || solution->verdict > BAL_VERDICT_NO_GOAL)
        add_row(self, verdict, "", NULL);
    guint count = 0;
    for (int intended = FALSE; intended <= TRUE; intended++)
        for (guint i = 0; i < self->findings->len; i++)
            if (get_finding(self, i)->intended == intended && count++ < MOST_ROWS)
                add_finding(self, get_finding(self, i));

    if (count > MOST_ROWS) {
        g_autofree char *more =
            g_strdup_printf(ngettext("And %u more", "And %u more", count - MOST_ROWS), count - MOST_ROWS);
        add_row(self, more, "", NULL);
    } else if (count == 0 && !obstacle) {
        add_row(self, _("No problems"), _("Exits, openings, tiles and memory are checked as you edit"), NULL);
    }
}

static void on_row_activated(BalProblemsButton *self, GObject *row)
{
    const BalFinding *finding = g_object_get_data(row, FINDING_KEY);
    gtk_popover_popdown(self->popover);
    BalEditor *editor = bal_panel_get_editor(self);
    BalFinding place = *finding; /* which a change of room may free */
    if (place.asset) {
        bal_open_asset(editor, place.asset);
        return;
    }
    if (!place.object && (place.warning < BAL_WARNING_OBJECT_IN_WALL || place.warning == BAL_WARNING_TITLE ||
                          place.warning == BAL_WARNING_DEAD_END || place.warning == BAL_WARNING_OF_ASSET)) {
        bal_editor_show_cells(editor, place.room, place.cells);
        return;
    }
    bal_editor_set_walking(editor, FALSE);
    bal_editor_set_room(editor, place.room);
    bal_editor_set_object(editor, place.object);
    bal_editor_show_page(editor, "objects");
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_menu_button_popup(BAL_PROBLEMS_BUTTON(self)->button);
}

static void bal_problems_button_dispose(GObject *object)
{
    BalProblemsButton *self = BAL_PROBLEMS_BUTTON(object);
    stop_checking(self);
    g_clear_handle_id(&self->opening_timer, g_source_remove);
    g_clear_pointer(&self->findings, g_array_unref);
    bal_value_take(&self->seen, NULL);
    bal_value_take(&self->checked, NULL);
    G_OBJECT_CLASS(bal_problems_button_parent_class)->dispose(object);
}

static void bal_problems_button_class_init(BalProblemsButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_problems_button_dispose;
    BAL_PANEL_CLASS(klass)->update = bal_problems_button_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("problems/bal-problems-button"));
    gtk_widget_class_bind_template_child(widget_class, BalProblemsButton, button);
    gtk_widget_class_bind_template_child(widget_class, BalProblemsButton, icon);
    gtk_widget_class_bind_template_child(widget_class, BalProblemsButton, count);
    gtk_widget_class_bind_template_child(widget_class, BalProblemsButton, popover);
    gtk_widget_class_bind_template_child(widget_class, BalProblemsButton, list);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void bal_problems_button_init(BalProblemsButton *self)
{
    static const GActionEntry actions[] = {{.name = "open", .activate = on_open}};
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill_list, self, NULL);
    bal_widget_add_actions(self, "problems", actions, G_N_ELEMENTS(actions), self);

    /* Caught on its way down, since a GtkPaned takes F8 for its handle. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F8, 0), gtk_named_action_new("problems.open")));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
