#include "bal-tileset-panel.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-link-bar.h"
#include "bal-link-watcher.h"
#include "bal-names.h"
#include "bal-save-picture.h"
#include "bal-sheet-file.h"
#include "bal-sheet-options.h"
#include "bal-subject.h"
#include "bal-tile-commands.h"
#include "bal-tile-edits.h"
#include "bal-tile-grid.h"

#include <glib/gi18n.h>

struct _BalTilesetPanel {
    BalPanel parent_instance;

    const BalProject *counted; /* what `usage` is of, with `counted_tileset` */
    BalId counted_tileset;
    BalTileUsage usage[BAL_MAX_TILES];
    GActionMap *actions; /* borrowed */

    GtkDropDown *chooser;
    GtkEntry *name;
    BalTileGrid *grid;
    BalSheetOptions *options;
    GtkLabel *hint;
    GtkMenuButton *tidy_button;
    GtkPopover *tile_menu;
};

G_DEFINE_FINAL_TYPE(BalTilesetPanel, bal_tileset_panel, BAL_TYPE_PANEL)

static const struct {
    const char *action, *keys;
    void (*run)(BalEditor *editor);
    gboolean needs_tile;
} commands[] = {
    {"add", "n", bal_add_tile, FALSE},
    {"insert", "Insert", bal_insert_tile, TRUE},
    {"duplicate", "<Primary>d", bal_duplicate_tile, TRUE},
    {"delete", "<Shift>Delete", bal_delete_tile, TRUE},
    {"remove-unused", NULL, bal_remove_unused_tiles, FALSE},
    {"remove-duplicates", NULL, bal_remove_duplicate_tiles, FALSE},
    {"add-set", NULL, bal_add_tileset, FALSE},
    {"duplicate-set", NULL, bal_duplicate_tileset, FALSE},
    {"delete-set", NULL, bal_delete_tileset, FALSE},
    {"unlink", NULL, bal_unlink_tileset, FALSE},
};

static const struct {
    const char *name, *hint;
    void (*run)(BalEditor *editor, int target);
} drops[] = {
    [BAL_DROP_NONE] = {"", N_("Drag to choose tiles, and again to move them"), NULL},
    [BAL_DROP_MOVE] = {"move", N_("Move tile %d to number %d"), bal_move_tile},
    [BAL_DROP_SWAP] = {"swap", N_("Swap tile %d with tile %d"), bal_swap_tile},
    [BAL_DROP_MERGE] = {"merge", N_("Merge tile %d into tile %d"), bal_merge_tile},
};

static BalSubject get_subject(gpointer self)
{
    return bal_subject_get(bal_panel_get_editor(self));
}

static void bal_tileset_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalTilesetPanel *self = BAL_TILESET_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalSubject subject = bal_subject_get(editor);
    if (bal_value_set(&self->counted, project) || self->counted_tileset != subject.tileset->value.id)
        bal_tileset_count_usage(project, subject.tileset, self->usage);
    self->counted_tileset = subject.tileset->value.id;
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    gboolean chosen[BAL_MAX_TILES];
    int count = bal_block_mark_tiles(block, chosen);
    bal_tile_grid_show(self->grid, subject.tileset, self->usage, block, subject.number);

    g_auto(GStrv) titles = bal_tilesets_describe(project);
    bal_choice_show(self->chooser, (const char *const *)titles,
                    bal_list_index(project->tilesets, self->counted_tileset));
    bal_entry_show_text(self->name, subject.tileset->name);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].needs_tile)
            bal_action_enable(self->actions, commands[i].action, subject.tile != NULL);
    bal_action_enable(self->actions, "duplicate", count == 1);
    bal_action_enable(self->actions, "aim", count == 1);
    bal_action_enable(self->actions, "move", count > 0);
    bal_action_enable(self->actions, "unlink", subject.tileset->link != NULL);
    bal_action_enable(self->actions, "delete-set", bal_list_length(project->tilesets) > 1);
}

static void on_tileset_chosen(BalTilesetPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalTileset *tileset =
        bal_list_get(bal_editor_get_project(editor)->tilesets, (int)gtk_drop_down_get_selected(self->chooser));
    bal_subject_choose_tile(editor, tileset->value.id, get_subject(self).number);
}

static void on_name_changed(BalTilesetPanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(bal_panel_get_editor(self));
    bal_text_set(&bal_project_edit_tileset(draft, self->counted_tileset)->name,
                 gtk_editable_get_text(GTK_EDITABLE(self->name)));
    bal_editor_apply_in_gesture(bal_panel_get_editor(self), draft, _("Rename Tileset"),
                                bal_control_get_gesture(self->name));
}

static void on_picked(BalTilesetPanel *self, const BalLayout *block)
{
    bal_subject_choose_block(bal_panel_get_editor(self), self->counted_tileset, block);
}

static void on_aimed(BalTilesetPanel *self, BalDrop drop, int tile, int target)
{
    bal_label_printf(self->hint, _(drops[drop].hint), tile, target);
    bal_widget_set_css_class(self->hint, "dim-label", drop == BAL_DROP_NONE);
}

static void on_dropped(BalTilesetPanel *self, BalDrop drop, int tile, int target)
{
    drops[drop].run(bal_panel_get_editor(self), target);
}

static void on_menu_wanted(BalTilesetPanel *self, int number)
{
    BalRect box = bal_sheet_view_get_box(self->grid, number);
    double x = 0;
    double y = 0;
    gtk_widget_translate_coordinates(GTK_WIDGET(self->grid), gtk_widget_get_parent(GTK_WIDGET(self->tile_menu)), box.x,
                                     box.y, &x, &y);
    gtk_popover_set_pointing_to(self->tile_menu, &(GdkRectangle){(int)x, (int)y, box.width, box.height});
    gtk_popover_popup(self->tile_menu);
}

static void on_command(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].action, g_action_get_name(G_ACTION(action))))
            commands[i].run(bal_panel_get_editor(self));
}

static void on_aim(GSimpleAction *action, GVariant *name, gpointer self)
{
    for (BalDrop drop = BAL_DROP_MOVE; drop <= BAL_DROP_MERGE; drop++)
        if (g_str_equal(drops[drop].name, g_variant_get_string(name, NULL)))
            bal_tile_grid_aim(BAL_TILESET_PANEL(self)->grid, drop);
}

static void on_step(GSimpleAction *action, GVariant *step, gpointer self)
{
    BalSubject subject = get_subject(self);
    bal_subject_choose_tile(bal_panel_get_editor(self), subject.tileset->value.id,
                            subject.number + g_variant_get_int32(step));
}

static void on_sort(GSimpleAction *action, GVariant *bit, gpointer self)
{
    bal_sort_tiles(bal_panel_get_editor(self), CLAMP(g_variant_get_int32(bit), 0, BAL_PROPERTY_COUNT - 1));
}

static void on_link_chosen(gpointer self, const char *path)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    BalLinkWatcher *watcher = bal_link_watcher_for(bal_panel_get_editor(self));
    if (bal_link_watcher_link(watcher, get_subject(self).tileset->value.id, path, notes, &error))
        bal_show_notes(self, _("The Tileset Is Linked"), (const char *const *)notes->pdata, notes->len);
    else
        bal_show_message(self, _("Cannot Link the Tileset"), error->message);
}

static void on_link(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_choose_file_to_open(self, _("Link Tileset to a Picture"), &bal_picture_files, on_link_chosen);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BalTileset *tileset = get_subject(self).tileset;
    bal_save_png(self, _("Save Tileset as PNG"), *tileset->name ? tileset->name : _("Tiles"),
                 bal_tileset_to_png(tileset));
}

static const GActionEntry actions[] = {
    {.name = "aim", .activate = on_aim, .parameter_type = "s"},
    {.name = "move", .activate = on_aim, .parameter_type = "s"},
    {.name = "save", .activate = on_save},
    {.name = "step", .activate = on_step, .parameter_type = "i"},
    {.name = "sort", .activate = on_sort, .parameter_type = "i"},
    {.name = "link", .activate = on_link},
};

static GMenuModel *new_sort_menu(BalTilesetPanel *self, const BalTileset *tileset)
{
    const BalProject *project = self->counted;
    guint8 present = 0;
    bal_for_each (BalTile, tile, tileset->tiles)
        present |= tile->properties;

    GMenu *menu = g_menu_new();
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *name = bal_property_get_name(project, bit);
        int first = bal_tileset_find_threshold(tileset, bit);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, first < 0 ? _("Sort by “%s”") : _("Sorted by “%s”: from Tile %d"), name, first);
        g_string_replace(label, "_", "__", 0);
        g_autofree char *action = g_strdup_printf("tiles.sort(%d)", bit);
        if (present >> bit & 1)
            g_menu_append(menu, label->str, action);
    }
    bal_action_enable(self->actions, "sort", present != 0);
    if (!present)
        g_menu_append(menu, _("No Properties to Sort By"), "tiles.sort(0)");
    return G_MENU_MODEL(menu);
}

static void create_tidy_menu(GtkMenuButton *button, gpointer data)
{
    BalTilesetPanel *self = data;
    const BalTileset *tileset = get_subject(self).tileset;
    BalSpareTiles unused = bal_tileset_find_unused(self->counted, tileset);
    BalSpareTiles duplicates = bal_tileset_find_duplicates(tileset);
    g_autofree char *unused_label = g_strdup_printf(
        ngettext("Remove %d _Unused Tile (%d bytes)", "Remove %d _Unused Tiles (%d bytes)", unused.count), unused.count,
        unused.bytes);
    g_autofree char *duplicates_label = g_strdup_printf(
        ngettext("Remove %d _Duplicate (%d bytes)", "Remove %d _Duplicates (%d bytes)", duplicates.count),
        duplicates.count, duplicates.bytes);

    /* An action that does not exist greys its item. */
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenuModel) sorting = new_sort_menu(self, tileset);
    g_menu_append(menu, unused.count ? unused_label : _("No Unused Tiles"),
                  unused.count ? "tiles.remove-unused" : "tiles.nothing");
    g_menu_append(menu, duplicates.count ? duplicates_label : _("No Duplicates"),
                  duplicates.count ? "tiles.remove-duplicates" : "tiles.nothing");
    g_menu_append_section(menu, NULL, sorting);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void bal_tileset_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_TILESET_PANEL(object)->counted);
    G_OBJECT_CLASS(bal_tileset_panel_parent_class)->finalize(object);
}

static void bal_tileset_panel_class_init(BalTilesetPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_tileset_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_tileset_panel_update;

    g_type_ensure(BAL_TYPE_LINK_BAR);
    g_type_ensure(BAL_TYPE_TILE_GRID);
    g_type_ensure(BAL_TYPE_SHEET_OPTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-tileset-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, chooser);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, name);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, grid);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, options);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, tidy_button);
    gtk_widget_class_bind_template_child(widget_class, BalTilesetPanel, tile_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_tileset_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_aimed);
    gtk_widget_class_bind_template_callback(widget_class, on_dropped);
    gtk_widget_class_bind_template_callback(widget_class, on_menu_wanted);
}

static void bal_tileset_panel_init(BalTilesetPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->tidy_button, create_tidy_menu, self, NULL);
    GMenu *tidying = g_menu_new();
    g_menu_append(tidying, _("Remove Unused Tiles"), "tiles.remove-unused");
    g_menu_append(tidying, _("Remove Duplicate Tiles"), "tiles.remove-duplicates");
    g_object_set_data_full(G_OBJECT(self->tidy_button), BAL_MENU_STAND_IN, tidying, g_object_unref);
    bal_sheet_options_serve(self->options, self->grid);
    on_aimed(self, BAL_DROP_NONE, 0, 0);

    self->actions = bal_widget_add_actions(self, "tiles", actions, G_N_ELEMENTS(actions), self);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *action = g_strconcat("tiles.", commands[i].action, NULL);
        g_action_map_add_action_entries(self->actions,
                                        &(GActionEntry){.name = commands[i].action, .activate = on_command}, 1, self);
        if (commands[i].keys)
            bal_widget_add_shortcut(self, commands[i].keys, action);
    }
    bal_widget_add_shortcut(self, "comma", "tiles.step(-1)");
    bal_widget_add_shortcut(self, "period", "tiles.step(1)");
}
