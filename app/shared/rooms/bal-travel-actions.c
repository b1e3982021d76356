#include "bal-travel-actions.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

static void go_to(BalEditor *editor, int number)
{
    const BalRoom *room = bal_project_get_room(bal_editor_get_project(editor), number);
    if (room)
        bal_editor_set_room(editor, room->value.id);
}

static void on_follow_exit(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    BalDirection direction = CLAMP(g_variant_get_int32(parameter), BAL_LEFT, BAL_DOWN);
    int target = bal_world_exit(bal_editor_get_world(editor), bal_editor_get_room_number(editor), direction);
    if (target == BAL_NO_ROOM)
        bal_editor_tell(editor, _("No exit leads that way"));
    go_to(editor, target);
}

static void on_step(GSimpleAction *action, GVariant *step, gpointer editor)
{
    go_to(editor, bal_editor_get_room_number(editor) + g_variant_get_int32(step));
}

static const GActionEntry actions[] = {
    {.name = "follow-exit", .activate = on_follow_exit, .parameter_type = "i"},
    {.name = "step", .activate = on_step, .parameter_type = "i"},
};

static const BalShortcut shortcuts[] = {
    {"<Alt>Left", "travel.follow-exit(0)"}, {"<Alt>Right", "travel.follow-exit(1)"},
    {"<Alt>Up", "travel.follow-exit(2)"},   {"<Alt>Down", "travel.follow-exit(3)"},
    {"<Alt>Page_Up", "travel.step(-1)"},    {"<Alt>Page_Down", "travel.step(1)"},
};

void bal_travel_actions_install(GtkWidget *page, BalEditor *editor)
{
    bal_widget_add_actions(page, "travel", actions, G_N_ELEMENTS(actions), editor);
    bal_widget_add_shortcuts(page, shortcuts, G_N_ELEMENTS(shortcuts));
}
