#pragma once

#include <gio/gio.h>

/* As g_task_new(), but `owner` is let go on the main thread, once the callback has had it. A task's own source object
 * may be let go last by the worker, which would then finalize it. The thread's function gets NULL for its source. */
GTask *bal_task_new(gpointer owner, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
