#include "bal-room-actions.h"

#include "bal-brush-commands.h"
#include "bal-cell-commands.h"
#include "bal-controls.h"
#include "bal-tool.h"

static void on_tool(GSimpleAction *action, GVariant *name, gpointer editor)
{
    const BalTool *tool = bal_tool_find(g_variant_get_string(name, NULL));
    if (tool == &bal_terrain_tool)
        bal_choose_terrain_of_tile(editor);
    if (tool)
        bal_editor_set_tool(editor, tool);
}

static void on_random(GSimpleAction *action, GVariant *random, gpointer editor)
{
    bal_editor_set_random(editor, g_variant_get_boolean(random));
}

static void on_mirror(GSimpleAction *action, GVariant *top_to_bottom, gpointer editor)
{
    bal_mirror_cells(editor, g_variant_get_boolean(top_to_bottom));
}

static void on_store(GSimpleAction *action, GVariant *key, gpointer editor)
{
    bal_store_stamp(editor, g_variant_get_int32(key));
}

static void on_recall(GSimpleAction *action, GVariant *key, gpointer editor)
{
    bal_recall_stamp(editor, g_variant_get_int32(key));
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    bal_select_all(editor);
}

static void on_select_none(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    bal_select_none(editor);
}

static void on_invert(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    bal_invert_selection(editor);
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    bal_delete_selection(editor);
}

static GdkClipboard *get_clipboard(void)
{
    return gdk_display_get_clipboard(gdk_display_get_default());
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    g_autofree char *text = bal_copy_cells(editor);
    gdk_clipboard_set_text(get_clipboard(), text);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, gpointer editor)
{
    on_copy(action, parameter, editor);
    bal_delete_selection(editor);
}

static void finish_paste(GAsyncResult *result, BalEditor *editor, gboolean in_place)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(get_clipboard(), result, NULL);
    bal_paste_cells(editor, text, in_place);
    g_object_unref(editor);
}

static void paste_as_stamp(GObject *clipboard, GAsyncResult *result, gpointer editor)
{
    finish_paste(result, editor, FALSE);
}

static void paste_in_place(GObject *clipboard, GAsyncResult *result, gpointer editor)
{
    finish_paste(result, editor, TRUE);
}

static void on_paste(GSimpleAction *action, GVariant *in_place, gpointer editor)
{
    gdk_clipboard_read_text_async(
        get_clipboard(), NULL, g_variant_get_boolean(in_place) ? paste_in_place : paste_as_stamp, g_object_ref(editor));
}

static const GActionEntry actions[] = {
    {.name = "tool", .parameter_type = "s", .state = "''", .change_state = on_tool},
    {.name = "random", .state = "false", .change_state = on_random},
    {.name = "mirror", .activate = on_mirror, .parameter_type = "b"},
    {.name = "store", .activate = on_store, .parameter_type = "i"},
    {.name = "recall", .activate = on_recall, .parameter_type = "i"},
    {.name = "select-all", .activate = on_select_all},
    {.name = "select-none", .activate = on_select_none},
    {.name = "invert", .activate = on_invert},
    {.name = "delete", .activate = on_delete},
    {.name = "cut", .activate = on_cut},
    {.name = "copy", .activate = on_copy},
    {.name = "paste", .activate = on_paste, .parameter_type = "b"},
};

static const BalShortcut shortcuts[] = {
    {"d", "room.random"},
    {"x", "room.mirror(false)"},
    {"y", "room.mirror(true)"},
    {"<Primary>a", "room.select-all"},
    {"<Primary><Shift>a", "room.select-none"},
    {"<Primary><Shift>i", "room.invert"},
    {"Delete|BackSpace", "room.delete"},
    {"<Primary>x", "room.cut"},
    {"<Primary>c", "room.copy"},
    {"<Primary>v", "room.paste(false)"},
    {"<Primary><Shift>v", "room.paste(true)"},
};

static void update(BalEditor *editor, GActionMap *map)
{
    gboolean has_selection = bal_editor_get_selection(editor) != NULL;
    bal_action_show_state(map, "tool", g_variant_new_string(bal_editor_get_tool(editor)->name));
    bal_action_show_state(map, "random", g_variant_new_boolean(bal_editor_is_random(editor)));
    bal_action_enable(map, "select-none", has_selection);
    bal_action_enable(map, "delete", has_selection);
    bal_action_enable(map, "cut", has_selection);
}

static void add_stamp_shortcuts(GtkWidget *page, int key)
{
    g_autofree char *plain = g_strdup_printf("%d", key);
    g_autofree char *recall = g_strdup_printf("room.recall(%d)", key);
    g_autofree char *controlled = g_strdup_printf("<Primary>%d", key);
    g_autofree char *store = g_strdup_printf("room.store(%d)", key);
    bal_widget_add_shortcut(page, plain, recall);
    bal_widget_add_shortcut(page, controlled, store);
}

void bal_room_actions_install(GtkWidget *page, BalEditor *editor)
{
    GActionMap *map = bal_widget_add_actions(page, "room", actions, G_N_ELEMENTS(actions), editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), map, 0);
    update(editor, map);

    bal_widget_add_shortcuts(page, shortcuts, G_N_ELEMENTS(shortcuts));
    for (int key = 1; key <= BAL_STAMP_KEYS; key++)
        add_stamp_shortcuts(page, key);
    for (const BalTool *const *tool = bal_tools; *tool; tool++) {
        g_autofree char *action = g_strconcat("room.tool::", (*tool)->name, NULL);
        bal_widget_add_shortcut(page, (*tool)->key, action);
    }
}
