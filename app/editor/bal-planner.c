#include "bal-planner.h"

/* Long enough that a stroke in progress starts no search. */
enum { SETTLE_MILLISECONDS = 120 };

/* A search that ends before the first report shows no progress. */
enum { REPORT_MILLISECONDS = 400 };

typedef struct {
    const BalProject *project;
    BalPlan *earlier; /* or NULL */
    int percent;
} Job;

struct _BalPlanner {
    GObject parent_instance;

    const BalProject *wanted; /* the version that is planned, or about to be */
    BalPlan *plan;
    GError *error;
    GCancellable *search;
    Job *job; /* borrowed from the search under way */
    int percent;
    guint settle_timer, report_timer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalPlanner, bal_planner, G_TYPE_OBJECT)

static void free_job(gpointer data)
{
    Job *job = data;
    bal_value_unref(job->project);
    g_clear_pointer(&job->earlier, bal_plan_unref);
    g_free(job);
}

static gboolean report(gpointer data)
{
    BalPlanner *self = data;
    self->percent = g_atomic_int_get(&self->job->percent);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void stop_reporting(BalPlanner *self)
{
    g_clear_handle_id(&self->report_timer, g_source_remove);
    self->job = NULL;
    self->percent = -1;
}

static void plan_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    BalPlan *plan = bal_plan_new_after(job->project, job->earlier, &job->percent, cancellable, &error);
    if (plan)
        g_task_return_pointer(task, plan, (GDestroyNotify)bal_plan_unref);
    else
        g_task_return_error(task, error);
}

static void on_planned(GObject *unused, GAsyncResult *result, gpointer data)
{
    /* A planner cancels its search before it goes, so `data` is only safe past this line. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;

    BalPlanner *self = data;
    stop_reporting(self);
    g_clear_error(&self->error);
    BalPlan *plan = g_task_propagate_pointer(G_TASK(result), &self->error);
    if (plan) {
        g_clear_pointer(&self->plan, bal_plan_unref);
        self->plan = plan;
    }
    g_signal_emit(self, changed_signal, 0);
}

static void start_search(gpointer data)
{
    BalPlanner *self = data;
    self->settle_timer = 0;
    self->search = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->search, on_planned, self);
    self->job = g_new(Job, 1);
    *self->job = (Job){bal_value_ref(self->wanted), self->plan ? bal_plan_ref(self->plan) : NULL, 0};
    self->report_timer = g_timeout_add(REPORT_MILLISECONDS, report, self);
    g_task_set_task_data(task, self->job, free_job);
    g_task_run_in_thread(task, plan_in_thread);
}

static void stop_search(BalPlanner *self)
{
    stop_reporting(self);
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
    g_clear_handle_id(&self->settle_timer, g_source_remove);
}

static void search_soon(gpointer data)
{
    BalPlanner *self = data;
    self->settle_timer = g_timeout_add_once(SETTLE_MILLISECONDS, start_search, self);
}

static void on_document_changed(BalDocument *document, BalPlanner *self)
{
    if (!bal_value_set(&self->wanted, bal_document_get_project(document)))
        return;
    stop_search(self);
    /* The wait begins once the program is idle, or the search would slow the window's opening. */
    self->settle_timer = g_idle_add_once(search_soon, self);
}

BalPlanner *bal_planner_new(BalDocument *document)
{
    BalPlanner *self = g_object_new(BAL_TYPE_PLANNER, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, 0);
    on_document_changed(document, self);
    return self;
}

BalPlan *bal_planner_get_plan(BalPlanner *self)
{
    return self->plan;
}

const GError *bal_planner_get_error(BalPlanner *self)
{
    return self->error;
}

int bal_planner_get_percent(BalPlanner *self)
{
    return self->percent;
}

static void bal_planner_finalize(GObject *object)
{
    BalPlanner *self = BAL_PLANNER(object);
    stop_search(self);
    bal_value_unref(self->wanted);
    g_clear_pointer(&self->plan, bal_plan_unref);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(bal_planner_parent_class)->finalize(object);
}

static void bal_planner_class_init(BalPlannerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_planner_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_PLANNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_planner_init(BalPlanner *self)
{
    self->percent = -1;
}
