#include "bal-solver.h"

#include <gio/gio.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Long enough that a stroke in progress starts no search. */
enum { SETTLE_MILLISECONDS = 120 };

typedef struct {
    const BalProject *project;
    BalSolution *solution; /* the earlier one, or that to find a way in; or NULL */
    BalSpot pixel;
    BalStopSign stop;
    BalSolver *solver; /* safe to use only on the main thread, and until the job is stopped */
} Job;

struct _BalSolver {
    GObject parent_instance;

    const BalProject *wanted;
    BalSolution *solution;
    gboolean is_current;
    GByteArray *way;
    Job *solving, *seeking; /* borrowed from their tasks */
    guint settle_timer;
};

static guint changed_signal, way_found_signal;

G_DEFINE_FINAL_TYPE(BalSolver, bal_solver, G_TYPE_OBJECT)

static void free_job(gpointer data)
{
    Job *job = data;
    bal_value_unref(job->project);
    g_clear_pointer(&job->solution, bal_solution_unref);
    g_free(job);
}

static Job *start_job(BalSolver *self, BalSpot pixel, GTaskThreadFunc work, GAsyncReadyCallback done)
{
    Job *job = g_new(Job, 1);
    *job =
        (Job){bal_value_ref(self->wanted), self->solution ? bal_solution_ref(self->solution) : NULL, pixel, {0}, self};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, job);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
    return job;
}

static void stop_job(Job **job)
{
    if (*job)
        g_atomic_int_set(&g_steal_pointer(job)->stop.is_cancelled, TRUE);
}

/* A large game's search takes hundreds of megabytes, of which glibc would keep many once they are freed. */
static void return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static void solve_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_pointer(task, bal_solution_new(job->project, job->solution, &job->stop),
                          (GDestroyNotify)bal_solution_unref);
    return_memory();
}

static void on_solved(GObject *unused, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    if (bal_is_stopped(&job->stop))
        return;
    BalSolver *self = job->solver;
    self->solving = NULL;
    g_clear_pointer(&self->solution, bal_solution_unref);
    self->solution = g_task_propagate_pointer(G_TASK(result), NULL);
    self->is_current = TRUE;
    g_signal_emit(self, changed_signal, 0);
}

static void start_solving(gpointer data)
{
    BalSolver *self = data;
    self->settle_timer = 0;
    self->solving = start_job(self, (BalSpot){0}, solve_in_thread, on_solved);
}

static void solve_soon(gpointer data)
{
    BalSolver *self = data;
    self->settle_timer = g_timeout_add_once(SETTLE_MILLISECONDS, start_solving, self);
}

static void stop_all(BalSolver *self)
{
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    stop_job(&self->solving);
    stop_job(&self->seeking);
    g_clear_pointer(&self->way, g_byte_array_unref);
}

static void on_document_changed(BalDocument *document, BalSolver *self)
{
    if (!bal_value_set(&self->wanted, bal_document_get_project(document)))
        return;
    stop_all(self);
    self->is_current = FALSE;
    /* The wait begins once the program is idle, or the search would slow the window's opening. */
    self->settle_timer = g_idle_add_once(solve_soon, self);
}

BalSolver *bal_solver_new(BalDocument *document)
{
    BalSolver *self = g_object_new(BAL_TYPE_SOLVER, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, 0);
    on_document_changed(document, self);
    return self;
}

BalSolution *bal_solver_get_solution(BalSolver *self)
{
    return self->solution;
}

gboolean bal_solver_is_current(BalSolver *self)
{
    return self->is_current;
}

static void seek_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_pointer(task, bal_solution_find_way(job->solution, job->pixel, &job->stop),
                          (GDestroyNotify)g_byte_array_unref);
    return_memory();
}

static void give_way(BalSolver *self, GByteArray *way)
{
    g_clear_pointer(&self->way, g_byte_array_unref);
    self->way = way;
    g_signal_emit(self, way_found_signal, 0, way != NULL);
}

static void on_sought(GObject *unused, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    if (bal_is_stopped(&job->stop))
        return;
    job->solver->seeking = NULL;
    give_way(job->solver, g_task_propagate_pointer(G_TASK(result), NULL));
}

void bal_solver_seek_way(BalSolver *self, const BalSpot *pixel)
{
    g_return_if_fail(self->is_current && bal_solution_is_searched(self->solution));
    stop_job(&self->seeking);
    if (pixel)
        self->seeking = start_job(self, *pixel, seek_in_thread, on_sought);
    else
        give_way(self, self->solution->route ? g_byte_array_ref(self->solution->route) : NULL);
}

gboolean bal_solver_is_seeking(BalSolver *self)
{
    return self->seeking != NULL;
}

GByteArray *bal_solver_take_way(BalSolver *self)
{
    return g_steal_pointer(&self->way);
}

static void bal_solver_finalize(GObject *object)
{
    BalSolver *self = BAL_SOLVER(object);
    stop_all(self);
    bal_value_unref(self->wanted);
    g_clear_pointer(&self->solution, bal_solution_unref);
    G_OBJECT_CLASS(bal_solver_parent_class)->finalize(object);
}

static void bal_solver_class_init(BalSolverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_solver_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    way_found_signal = g_signal_new("way-found", BAL_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                    1, G_TYPE_BOOLEAN);
}

static void bal_solver_init(BalSolver *self)
{
}
