#include "bal-game-clock.h"

#include "bal-object.h"

typedef struct {
    GtkWidget *widget; /* which owns this */
    void (*take_step)(gpointer widget);
    guint timer;
} Clock;

static gboolean tick(gpointer data)
{
    const Clock *clock = data;
    clock->take_step(clock->widget);
    return G_SOURCE_CONTINUE;
}

static void start(Clock *clock)
{
    clock->timer = g_timeout_add(1000 / BAL_STEPS_A_SECOND, tick, clock);
}

static void stop(Clock *clock)
{
    g_clear_handle_id(&clock->timer, g_source_remove);
}

void bal_game_clock_attach(gpointer widget, void (*take_step)(gpointer widget))
{
    Clock *clock = g_new(Clock, 1);
    *clock = (Clock){widget, take_step, 0};
    g_object_set_data_full(widget, "bal-game-clock", clock, g_free);
    g_signal_connect_swapped(widget, "map", G_CALLBACK(start), clock);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(stop), clock);
}
