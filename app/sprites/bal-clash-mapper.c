#include "bal-clash-mapper.h"

#include "bal-task.h"

typedef struct {
    const BalProject *project; /* which also keeps the figure's sprite alive */
    int room;
    BalFigure figure;
    gboolean by_cells;
} Question;

struct _BalClashMapper {
    GObject parent_instance;

    Question question; /* only the thread reads it while it is busy */
    BalClashMap *answer;
    gboolean is_busy;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalClashMapper, bal_clash_mapper, G_TYPE_OBJECT)

static void map_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Question *question = data;
    g_task_return_pointer(
        task, bal_clash_map_new(question->project, question->room, &question->figure, question->by_cells), g_free);
}

static void on_answered(GObject *object, GAsyncResult *result, gpointer data)
{
    BalClashMapper *self = BAL_CLASH_MAPPER(object);
    self->answer = g_task_propagate_pointer(G_TASK(result), NULL);
    self->is_busy = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

const BalClashMap *bal_clash_mapper_ask(BalClashMapper *self, const BalProject *project, int room,
                                        const BalFigure *figure, gboolean by_cells)
{
    Question *last = &self->question;
    if (self->is_busy || (project == last->project && room == last->room && by_cells == last->by_cells &&
                          figure->sprite == last->figure.sprite && figure->frame == last->figure.frame &&
                          figure->ink == last->figure.ink))
        return self->answer;

    bal_value_set(&last->project, project);
    *last = (Question){project, room, *figure, by_cells};
    g_clear_pointer(&self->answer, g_free);
    self->is_busy = TRUE;
    g_autoptr(GTask) task = bal_task_new(self, NULL, on_answered, NULL);
    g_task_set_task_data(task, &self->question, NULL);
    g_task_run_in_thread(task, map_in_thread);
    return NULL;
}

static void bal_clash_mapper_finalize(GObject *object)
{
    bal_value_unref(BAL_CLASH_MAPPER(object)->question.project);
    g_free(BAL_CLASH_MAPPER(object)->answer);
    G_OBJECT_CLASS(bal_clash_mapper_parent_class)->finalize(object);
}

static void bal_clash_mapper_class_init(BalClashMapperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_clash_mapper_finalize;
    changed_signal =
        g_signal_new("changed", BAL_TYPE_CLASH_MAPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_clash_mapper_init(BalClashMapper *self)
{
}
