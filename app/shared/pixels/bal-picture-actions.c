/* The pixel editor's commands, with their buttons and keys. */
#include "bal-controls.h"
#include "bal-picture-editor-private.h"

#include <glib/gi18n.h>

/* Each is the action "picture.command" with its name, and has a button if it has an icon. */
static const struct {
    const char *name, *title, *keys, *icon;
    void (*run)(BalSketch *sketch); /* or else it is the transform */
    BalTransform transform;
} commands[] = {
    {"left", N_("Shift Left"), "<Alt>Left", "bal-shift-left-symbolic", NULL, BAL_SHIFT_LEFT},
    {"up", N_("Shift Up"), "<Alt>Up", "bal-shift-up-symbolic", NULL, BAL_SHIFT_UP},
    {"down", N_("Shift Down"), "<Alt>Down", "bal-shift-down-symbolic", NULL, BAL_SHIFT_DOWN},
    {"right", N_("Shift Right"), "<Alt>Right", "bal-shift-right-symbolic", NULL, BAL_SHIFT_RIGHT},
    {"mirror", N_("Mirror Left to Right"), "x", "bal-mirror-x-symbolic", NULL, BAL_MIRROR_ACROSS},
    {"flip", N_("Mirror Top to Bottom"), "y", "bal-mirror-y-symbolic", NULL, BAL_MIRROR_DOWN},
    {"turn", N_("Rotate Right"), "z", "bal-rotate-symbolic", NULL, BAL_TURN_CLOCKWISE},
    {"turn-back", N_("Rotate Left"), "<Shift>z", NULL, NULL, BAL_TURN_ANTICLOCKWISE},
    {"invert", N_("Invert Pixels"), "<Primary>i", "bal-invert-symbolic", bal_sketch_invert, 0},
    {"swap", N_("Swap Ink and Paper, Keeping the Look"), "w", "bal-swap-symbolic", bal_sketch_swap_ink_and_paper, 0},
    {"clear", N_("Clear Pixels"), "Delete|BackSpace", NULL, bal_sketch_clear, 0},
    {"colour", N_("Colour Cells"), "<Shift>c", NULL, bal_sketch_colour, 0},
};

static gboolean has_colour_cells(BalPictureEditor *self)
{
    return !bal_machine_has_direct_colour(self->sketch->picture->machine);
}

static gboolean can_swap(BalPictureEditor *self)
{
    return has_colour_cells(self) && !bal_pixel_guides_clear_paper(&self->guides, self->sketch->picture);
}

void bal_picture_editor_offer_actions(BalPictureEditor *self)
{
    if (!has_colour_cells(self) && self->sketch->tool == bal_sketch_find_tool("colour"))
        self->sketch->tool = bal_sketch_tools;
    gtk_widget_set_visible(self->colour_button, has_colour_cells(self));
    gtk_widget_set_visible(self->apply_button, has_colour_cells(self));
    gtk_widget_set_visible(self->swap_button, can_swap(self));
    gtk_widget_set_visible(self->palette_button, self->sketch->picture->machine->has_palette);
}

static gboolean can_run(BalPictureEditor *self, void (*run)(BalSketch *sketch))
{
    if (run == bal_sketch_colour)
        return has_colour_cells(self) && bal_picture_editor_check_pen(self);
    return run != bal_sketch_swap_ink_and_paper || can_swap(self);
}

static void on_command(GSimpleAction *action, GVariant *name, gpointer data)
{
    BalPictureEditor *self = data;
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!g_str_equal(commands[i].name, g_variant_get_string(name, NULL)) || !can_run(self, commands[i].run))
            continue;
        bal_sketch_release(self->sketch);
        if (commands[i].run)
            commands[i].run(self->sketch);
        else if (!bal_sketch_transform(self->sketch, commands[i].transform))
            bal_editor_tell(bal_panel_get_editor(self), "%s", _("Only a square picture or a selection can be rotated"));
        else if (!self->sketch->selection.width)
            self->transform = &commands[i].transform;
        bal_picture_editor_commit(self, _(commands[i].title), 0);
        self->transform = NULL;
    }
}

void bal_picture_editor_take_tool(BalPictureEditor *self, const char *name)
{
    const BalSketchTool *tool = bal_sketch_find_tool(name);
    bal_sketch_release(self->sketch);
    self->sketch->tool = tool ? tool : self->sketch->tool;
    bal_picture_editor_refresh(self);
    g_signal_emit_by_name(self, "tool-taken");
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer self)
{
    bal_picture_editor_take_tool(self, g_variant_get_string(name, NULL));
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_picture_editor_copy(self);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalPictureEditor *self = data;
    on_copy(action, parameter, self);
    bal_sketch_clear(self->sketch);
    bal_picture_editor_commit(self, _("Cut Pixels"), 0);
}

static void on_paste(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_picture_editor_paste(self);
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalPictureEditor *self = data;
    bal_sketch_select(self->sketch, bal_picture_get_rect(self->sketch->picture));
    bal_picture_editor_take_tool(self, "select");
}

static void on_select_none(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalPictureEditor *self = data;
    bal_sketch_release(self->sketch);
    bal_sketch_select(self->sketch, (BalRect){0});
    bal_picture_editor_refresh(self);
}

static int count_inks(BalPictureEditor *self)
{
    return bal_video_for(self->sketch->picture->machine)->fields[BAL_FIELD_INK].count;
}

static void on_ink(GSimpleAction *action, GVariant *colour, gpointer self)
{
    if (g_variant_get_int32(colour) >= 0 && g_variant_get_int32(colour) < count_inks(self))
        bal_picture_editor_set_pen(self, BAL_FIELD_INK, g_variant_get_int32(colour));
}

static void on_step_ink(GSimpleAction *action, GVariant *step, gpointer data)
{
    BalPictureEditor *self = data;
    int ink = bal_pen_get_value(&self->sketch->pen, self->sketch->picture->machine, BAL_FIELD_INK);
    int next = ink == BAL_PEN_KEEPS ? 0 : ink + g_variant_get_int32(step);
    bal_picture_editor_set_pen(self, BAL_FIELD_INK, next & (count_inks(self) - 1));
}

static void on_keep_colours(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BalPictureEditor *self = data;
    self->sketch->pen = bal_pen_new();
    bal_picture_editor_refresh(self);
}

static void toggle(BalPictureEditor *self, GSimpleAction *action, gboolean *flag)
{
    *flag = !*flag;
    g_simple_action_set_state(action, g_variant_new_boolean(*flag));
    bal_picture_editor_refresh(self);
}

static void on_grid(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    toggle(self, action, &BAL_PICTURE_EDITOR(self)->grid);
}

static void on_pixels_only(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    toggle(self, action, &BAL_PICTURE_EDITOR(self)->pixels_only);
}

static const GActionEntry actions[] = {
    {.name = "tool", .activate = on_tool, .parameter_type = "s", .state = "'pencil'"},
    {.name = "command", .activate = on_command, .parameter_type = "s"},
    {.name = "copy", .activate = on_copy},
    {.name = "cut", .activate = on_cut},
    {.name = "paste", .activate = on_paste},
    {.name = "select-all", .activate = on_select_all},
    {.name = "select-none", .activate = on_select_none},
    {.name = "ink", .activate = on_ink, .parameter_type = "i"},
    {.name = "step-ink", .activate = on_step_ink, .parameter_type = "i"},
    {.name = "keep-colours", .activate = on_keep_colours},
    {.name = "grid", .activate = on_grid, .state = "true"},
    {.name = "pixels-only", .activate = on_pixels_only, .state = "false"},
};

static const BalShortcut shortcuts[] = {
    {"<Primary>c", "picture.copy"},
    {"<Primary>x", "picture.cut"},
    {"<Primary>v", "picture.paste"},
    {"<Primary>a", "picture.select-all"},
    {"<Primary><Shift>a|Escape", "picture.select-none"},
    {"bracketleft", "picture.step-ink(-1)"},
    {"bracketright", "picture.step-ink(1)"},
    {"k", "picture.keep-colours"},
    {"<Primary>g", "picture.grid"},
};

static void add_button(GtkBox *box, GType type, const char *icon, const char *title, const char *keys,
                       const char *action)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(keys, &key, &modifiers);
    g_autofree char *key_name = gtk_accelerator_get_label(key, modifiers);
    g_autofree char *name = g_strdup_printf("%s (%s)", title, key_name);

    GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    bal_widget_set_name(button, name);
    gtk_box_append(box, button);
}

static void add_colour_keys(BalPictureEditor *self)
{
    for (int digit = '0'; digit <= '9'; digit++) {
        g_autofree char *action = g_strdup_printf("picture.ink(%c)", digit);
        bal_widget_add_shortcut(self, (char[]){(char)digit, '\0'}, action);
    }
}

static void add_tools(BalPictureEditor *self, gboolean for_screens)
{
    GtkWidget *previous = NULL;
    for (const BalSketchTool *tool = bal_sketch_tools; tool->name; tool++) {
        if (tool->is_for_screens != for_screens) {
            if (for_screens)
                previous = previous ? gtk_widget_get_next_sibling(previous)
                                    : gtk_widget_get_first_child(GTK_WIDGET(self->tools));
            continue;
        }
        const char keys[] = {g_ascii_tolower(tool->key), '\0'};
        g_autofree char *icon = g_strdup_printf("bal-%s-symbolic", tool->name);
        g_autofree char *action = g_strconcat("picture.tool::", tool->name, NULL);
        bal_widget_add_shortcut(self, keys, action);
        add_button(self->tools, GTK_TYPE_TOGGLE_BUTTON, icon, _(tool->title), keys, action);
        GtkWidget *button = gtk_widget_get_last_child(GTK_WIDGET(self->tools));
        gtk_box_reorder_child_after(self->tools, button, previous);
        previous = button;
        if (g_str_equal(tool->name, "colour"))
            self->colour_button = button;
    }
}

void bal_picture_editor_offer_screen_tools(BalPictureEditor *self)
{
    add_tools(self, TRUE);
}

void bal_picture_editor_add_actions(BalPictureEditor *self)
{
    self->actions = bal_widget_add_actions(self, "picture", actions, G_N_ELEMENTS(actions), self);
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
    add_colour_keys(self);

    add_tools(self, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *action = g_strconcat("picture.command::", commands[i].name, NULL);
        bal_widget_add_shortcut(self, commands[i].keys, action);
        if (commands[i].icon)
            add_button(!commands[i].run && commands[i].transform <= BAL_SHIFT_DOWN ? self->shifts : self->commands,
                       GTK_TYPE_BUTTON, commands[i].icon, _(commands[i].title), commands[i].keys, action);
        if (commands[i].run == bal_sketch_swap_ink_and_paper)
            self->swap_button = gtk_widget_get_last_child(GTK_WIDGET(self->commands));
    }
}
