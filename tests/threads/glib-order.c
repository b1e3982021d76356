/* GLib is not built with ThreadSanitizer, which therefore cannot see the order that tasks and counted references
 * guarantee. build-aux/test-threads links these wrappers in to declare that order, and no other. */
#include <gio/gio.h>

void __tsan_acquire(void *address);
void __tsan_release(void *address);

__typeof__(g_task_new) __real_g_task_new, __wrap_g_task_new;
__typeof__(g_task_run_in_thread) __real_g_task_run_in_thread, __wrap_g_task_run_in_thread;
__typeof__(g_atomic_rc_box_release_full) __real_g_atomic_rc_box_release_full, __wrap_g_atomic_rc_box_release_full;
__typeof__(g_atomic_ref_count_dec) __real_g_atomic_ref_count_dec, __wrap_g_atomic_ref_count_dec;

static void call_back(GObject *source, GAsyncResult *task, gpointer data)
{
    GAsyncReadyCallback callback = (GAsyncReadyCallback)g_object_get_data(G_OBJECT(task), "callback");
    __tsan_acquire(task);
    if (callback)
        callback(source, task, data);
    __tsan_release(task);
}

/* Either thread may be the one that frees a task's data. */
static void on_disposed(gpointer unused, GObject *task)
{
    __tsan_acquire(task);
}

GTask *__wrap_g_task_new(gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = __real_g_task_new(source, cancellable, call_back, data);
    g_object_set_data(G_OBJECT(task), "callback", (gpointer)callback);
    g_object_weak_ref(G_OBJECT(task), on_disposed, NULL);
    return task;
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((GTaskThreadFunc)g_object_get_data(G_OBJECT(task), "work"))(task, source, data, cancellable);
    __tsan_release(task);
}

void __wrap_g_task_run_in_thread(GTask *task, GTaskThreadFunc function)
{
    g_object_set_data(G_OBJECT(task), "work", (gpointer)function);
    __tsan_release(task);
    __real_g_task_run_in_thread(task, work);
}

static _Thread_local GDestroyNotify pending_clear;

static void clear_box(gpointer box)
{
    __tsan_acquire(box);
    if (pending_clear)
        pending_clear(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    pending_clear = clear;
    __real_g_atomic_rc_box_release_full(box, clear_box);
}

gboolean __wrap_g_atomic_ref_count_dec(gatomicrefcount *count)
{
    __tsan_release(count);
    gboolean was_last = __real_g_atomic_ref_count_dec(count);
    if (was_last)
        __tsan_acquire(count);
    return was_last;
}
