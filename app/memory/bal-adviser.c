#include "bal-adviser.h"

/* What a thread works on. The first job of a plan has no advice: it finds the suggestions. */
typedef struct {
    BalPlan *plan;
    BalAdvice *advice;
    GPtrArray *suggestions;
    gboolean knows_packing;
    int packing_saving;
} Job;

struct _BalAdviser {
    GObject parent_instance;

    BalPlan *plan;
    GPtrArray *waiting, *measured; /* of BalAdvice */
    GCancellable *work;
    gboolean knows_packing;
    int packing_saving;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalAdviser, bal_adviser, G_TYPE_OBJECT)

static void free_job(gpointer data)
{
    Job *job = data;
    bal_plan_unref(job->plan);
    g_clear_pointer(&job->advice, bal_advice_free);
    g_clear_pointer(&job->suggestions, g_ptr_array_unref);
    g_free(job);
}

static void measure_packing(Job *job, GCancellable *cancellable)
{
    g_autoptr(BalProject) draft = bal_value_copy(bal_plan_get_project(job->plan));
    gboolean packs_all = draft->settings->packs_all;
    bal_project_edit_settings(draft)->packs_all = !packs_all;
    job->knows_packing = bal_plan_measure_change(job->plan, draft, &job->packing_saving, cancellable);
    job->packing_saving *= packs_all ? -1 : 1;
}

static void work_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (job->advice) {
        bal_plan_measure_change(job->plan, job->advice->changed, &job->advice->saved, cancellable);
    } else {
        job->suggestions = bal_project_suggest(bal_plan_get_project(job->plan));
        measure_packing(job, cancellable);
    }
    g_task_return_boolean(task, TRUE);
}

static void start_job(BalAdviser *self, BalAdvice *advice);

static void on_done(GObject *unused, GAsyncResult *result, gpointer data)
{
    /* An adviser cancels its work before it goes, so `data` is only safe past this line. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    BalAdviser *self = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->work);
    if (job->advice) {
        bal_advice_rank(self->measured, g_steal_pointer(&job->advice));
    } else {
        self->waiting = g_steal_pointer(&job->suggestions);
        self->knows_packing = job->knows_packing;
        self->packing_saving = job->packing_saving;
    }
    while (!self->work && self->waiting->len > 0) {
        BalAdvice *next = g_ptr_array_steal_index(self->waiting, 0);
        if (g_str_equal(next->key, "pack_all")) {
            next->saved = self->packing_saving;
            bal_advice_rank(self->measured, next);
        } else {
            start_job(self, next);
        }
    }
    g_signal_emit(self, changed_signal, 0);
}

static void start_job(BalAdviser *self, BalAdvice *advice)
{
    Job *job = g_new(Job, 1);
    *job = (Job){bal_plan_ref(self->plan), .advice = advice};
    self->work = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->work, on_done, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work_in_thread);
}

static void forget(BalAdviser *self)
{
    g_cancellable_cancel(self->work);
    g_clear_object(&self->work);
    g_clear_pointer(&self->plan, bal_plan_unref);
    g_clear_pointer(&self->waiting, g_ptr_array_unref);
    g_clear_pointer(&self->measured, g_ptr_array_unref);
    self->knows_packing = FALSE;
}

void bal_adviser_follow(BalAdviser *self, BalPlan *plan)
{
    if (plan == self->plan)
        return;
    forget(self);
    bal_adviser_init(self);
    if (plan) {
        self->plan = bal_plan_ref(plan);
        start_job(self, NULL);
    }
}

BalAdviser *bal_adviser_new(void)
{
    return g_object_new(BAL_TYPE_ADVISER, NULL);
}

const BalProject *bal_adviser_get_project(BalAdviser *self)
{
    return self->plan ? bal_plan_get_project(self->plan) : NULL;
}

GPtrArray *bal_adviser_get_advice(BalAdviser *self)
{
    return self->measured;
}

gboolean bal_adviser_is_busy(BalAdviser *self)
{
    return self->work != NULL;
}

gboolean bal_adviser_get_packing_saving(BalAdviser *self, int *saved)
{
    *saved = self->packing_saving;
    return self->knows_packing;
}

static void bal_adviser_finalize(GObject *object)
{
    forget(BAL_ADVISER(object));
    G_OBJECT_CLASS(bal_adviser_parent_class)->finalize(object);
}

static void bal_adviser_class_init(BalAdviserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_adviser_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_adviser_init(BalAdviser *self)
{
    self->measured = g_ptr_array_new_with_free_func((GDestroyNotify)bal_advice_free);
}
