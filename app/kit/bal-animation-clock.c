#include "bal-animation-clock.h"

#include "bal-tile-animation.h"
#include "bal-tile-objects.h"

#define TIMER_KEY "bal-animation-timer"

enum { STEP_MILLISECONDS = 1000 / BAL_STEPS_A_SECOND, STEPS_A_ROUND = 1 << 30 };

static void drop_timer(gpointer timer)
{
    g_source_destroy(timer);
    g_source_unref(timer);
}

/* A hidden panel is not updated, and so sets no further timer. */
static gboolean wake(gpointer panel)
{
    bal_panel_update(panel);
    return G_SOURCE_REMOVE;
}

int bal_animation_clock_read(gpointer panel, const BalLayout *cells, const BalTileset *tileset)
{
    gboolean may_move = FALSE;
    g_object_get(gtk_widget_get_settings(panel), "gtk-enable-animations", &may_move, NULL);
    gint64 now = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
    int steps = (int)(now / STEP_MILLISECONDS % STEPS_A_ROUND);
    BalStillSpell spell = bal_layout_find_still_spell(cells, tileset, steps);
    if (!may_move || spell.end == G_MAXINT) {
        g_object_set_data(panel, TIMER_KEY, NULL);
        return 0;
    }

    GSource *timer = g_timeout_source_new((spell.end - steps) * STEP_MILLISECONDS - now % STEP_MILLISECONDS);
    g_source_set_callback(timer, wake, panel, NULL);
    g_source_attach(timer, NULL);
    g_object_set_data_full(panel, TIMER_KEY, timer, drop_timer);
    return spell.first;
}

int bal_animation_clock_read_room(gpointer panel, const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalLayout) cells = bal_room_get_cells(project, room);
    return bal_animation_clock_read(panel, cells, bal_project_get_tileset(project, room));
}
