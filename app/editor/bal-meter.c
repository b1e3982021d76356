#include "bal-meter.h"

#include "bal-task.h"

/* Between readings, so that a stroke does not keep a core busy with figures too quick to read. */
enum { REST_MILLISECONDS = 100 };

typedef struct {
    BalPlan *plan;
    const BalProject *project;
    const BalRoom *room; /* borrowed from the project */
    GArray *sizes;
    GBytes *heat;
} Reading;

struct _BalMeter {
    GObject parent_instance;

    Reading *reading;
    gboolean busy, is_behind;
    guint rest_timer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalMeter, bal_meter, G_TYPE_OBJECT)

static void free_reading(Reading *reading)
{
    bal_plan_unref(reading->plan);
    bal_value_unref(reading->project);
    g_array_unref(reading->sizes);
    g_bytes_unref(reading->heat);
    g_free(reading);
}

static const BalRoomSize *find_exported(const Reading *reading)
{
    const GArray *sizes = reading->sizes;
    int number = bal_list_index(bal_plan_get_project(reading->plan)->rooms, reading->room->value.id);
    const char *planned = number >= 0 ? bal_plan_get_budget(reading->plan)->rooms[number].encoding : NULL;
    const BalRoomSize *smallest = NULL;
    for (guint i = 0; i < sizes->len; i++) {
        const BalRoomSize *size = &g_array_index(sizes, BalRoomSize, i);
        if (size->bytes >= 0 && g_strcmp0(size->encoding, planned) == 0)
            return size;
        if (size->bytes >= 0 && (!smallest || size->bytes < smallest->bytes))
            smallest = size;
    }
    return smallest;
}

static void measure_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Reading *reading = data;
    reading->sizes = bal_plan_measure_room(reading->plan, reading->project, reading->room);
    const BalPlayArea *area = &reading->project->area;
    float *bits = bal_plan_weigh_room(reading->plan, reading->project, reading->room, find_exported(reading)->encoding);
    reading->heat = g_bytes_new_take(bits, sizeof *bits * area->width * area->height);
    g_task_return_pointer(task, reading, (GDestroyNotify)free_reading);
}

static void on_rested(gpointer data)
{
    BalMeter *self = data;
    self->rest_timer = 0;
    self->busy = FALSE;
    if (self->is_behind)
        g_signal_emit(self, changed_signal, 0);
}

static void on_measured(GObject *object, GAsyncResult *result, gpointer unused)
{
    BalMeter *self = BAL_METER(object);
    g_clear_pointer(&self->reading, free_reading);
    self->reading = g_task_propagate_pointer(G_TASK(result), NULL);
    self->rest_timer = g_timeout_add_once(REST_MILLISECONDS, on_rested, self);
    g_signal_emit(self, changed_signal, 0);
}

void bal_meter_measure(BalMeter *self, BalPlan *plan, const BalProject *project, const BalRoom *room)
{
    const Reading *last = self->reading;
    self->is_behind = plan && !(last && last->plan == plan && last->project == project && last->room == room);
    if (!self->is_behind || self->busy)
        return;

    Reading reading = {.plan = bal_plan_ref(plan), .project = bal_value_ref(project), .room = room};
    g_autoptr(GTask) task = bal_task_new(self, NULL, on_measured, NULL);
    g_task_set_task_data(task, g_memdup2(&reading, sizeof reading), NULL);
    self->busy = TRUE;
    g_task_run_in_thread(task, measure_in_thread);
}

const GArray *bal_meter_get_sizes(BalMeter *self, BalId room)
{
    return self->reading && self->reading->room->value.id == room ? self->reading->sizes : NULL;
}

const BalRoomSize *bal_meter_get_exported(BalMeter *self, BalId room)
{
    return bal_meter_get_sizes(self, room) ? find_exported(self->reading) : NULL;
}

GBytes *bal_meter_get_heat(BalMeter *self, BalId room)
{
    return bal_meter_get_sizes(self, room) ? self->reading->heat : NULL;
}

static void bal_meter_finalize(GObject *object)
{
    g_clear_handle_id(&BAL_METER(object)->rest_timer, g_source_remove);
    g_clear_pointer(&BAL_METER(object)->reading, free_reading);
    G_OBJECT_CLASS(bal_meter_parent_class)->finalize(object);
}

static void bal_meter_class_init(BalMeterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_meter_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_METER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_meter_init(BalMeter *self)
{
}

BalMeter *bal_meter_new(void)
{
    return g_object_new(BAL_TYPE_METER, NULL);
}
