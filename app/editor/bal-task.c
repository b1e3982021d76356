#include "bal-task.h"

typedef struct {
    GObject *owner;
    GAsyncReadyCallback callback;
    gpointer data;
} Reply;

static void on_finished(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autofree Reply *reply = data;
    reply->callback(reply->owner, result, reply->data);
    g_object_unref(reply->owner);
}

GTask *bal_task_new(gpointer owner, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    const Reply reply = {g_object_ref(owner), callback, data};
    return g_task_new(NULL, cancellable, on_finished, g_memdup2(&reply, sizeof reply));
}
