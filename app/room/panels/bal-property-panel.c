#include "bal-property-panel.h"

#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-names.h"

#include <glib/gi18n.h>

typedef struct {
    BalPropertyPanel *panel;
    int bit;
    GtkCheckButton *check;
    GtkEditable *name;
    BalColourButton *colour;
} Row;

struct _BalPropertyPanel {
    BalPanel parent_instance;

    GtkLabel *subject;
    GtkGrid *grid;
    Row rows[BAL_PROPERTY_COUNT];
};

G_DEFINE_FINAL_TYPE(BalPropertyPanel, bal_property_panel, BAL_TYPE_PANEL)

static const struct {
    guint32 rgb;
    const char *name;
} tints[] = {
    {0x3584e4, N_("Blue")}, {0x33d17a, N_("Green")},  {0xf6d32d, N_("Yellow")}, {0xff7800, N_("Orange")},
    {0xed333b, N_("Red")},  {0xc061cb, N_("Purple")}, {0xb5835a, N_("Brown")},  {0xdeddda, N_("White")},
};

static guint32 get_tint_rgb(int index)
{
    return tints[index].rgb;
}

static const char *get_tint_name(int index)
{
    return _(tints[index].name);
}

static void show_row(const Row *row, const BalProject *project, guint8 in_all, guint8 in_any)
{
    g_autofree char *name = bal_property_get_name(project, row->bit);
    gtk_check_button_set_active(row->check, in_all >> row->bit & 1);
    gtk_check_button_set_inconsistent(row->check, (in_all ^ in_any) >> row->bit & 1);
    bal_widget_set_name(row->check, name);
    bal_entry_show_text(row->name, project->property_names[row->bit]);
    bal_colour_button_show(row->colour, project->property_colours[row->bit]);
}

static void bal_property_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalPropertyPanel *self = BAL_PROPERTY_PANEL(panel);
    const BalLayout *stamp = bal_editor_get_stamp(editor);
    const BalTileset *tileset = bal_editor_get_tileset(editor);
    gboolean seen[BAL_MAX_TILES] = {0};
    int count = 0;
    int last = 0;
    guint8 in_all = G_MAXUINT8;
    guint8 in_any = 0;
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, stamp->cells[i]);
        if (!tile || seen[stamp->cells[i]])
            continue;
        last = stamp->cells[i];
        seen[last] = TRUE;
        count++;
        in_all &= tile->properties;
        in_any |= tile->properties;
    }

    g_autofree char *subject = count == 1 ? bal_tile_describe(bal_tileset_get_tile(tileset, last), last)
                                          : g_strdup_printf(ngettext("%d tile", "%d tiles", count), count);
    bal_label_printf(self->subject, "%s", subject);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        show_row(&self->rows[bit], bal_editor_get_project(editor), in_all & in_any, in_any);
}

static void on_toggled(const Row *row)
{
    if (!bal_panel_is_listening(row->panel))
        return;
    BalEditor *editor = bal_panel_get_editor(row->panel);
    const BalLayout *stamp = bal_editor_get_stamp(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    for (int i = 0; i < stamp->width * stamp->height; i++)
        if (bal_tileset_get_tile(bal_editor_get_tileset(editor), stamp->cells[i])) {
            BalTile *tile = bal_project_edit_tile(draft, bal_editor_get_room(editor)->tileset, stamp->cells[i]);
            tile->properties &= ~(1 << row->bit);
            tile->properties |= gtk_check_button_get_active(row->check) << row->bit;
        }
    bal_editor_apply(editor, draft, _("Change Tile Property"));
    bal_panel_update(row->panel);
}

static void on_renamed(const Row *row)
{
    if (!bal_panel_is_listening(row->panel))
        return;
    BalEditor *editor = bal_panel_get_editor(row->panel);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_text_set(&draft->property_names[row->bit], gtk_editable_get_text(row->name));
    bal_editor_apply_in_gesture(editor, draft, _("Rename Property"), bal_control_get_gesture(row->name));
}

static void on_tint_picked(const Row *row, int index)
{
    BalEditor *editor = bal_panel_get_editor(row->panel);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    draft->property_colours[row->bit] = tints[index].rgb;
    bal_editor_apply(editor, draft, _("Change Property Colour"));
}

static void add_row(BalPropertyPanel *self, int bit)
{
    Row *row = &self->rows[bit];
    g_autofree char *placeholder = g_strdup_printf(_("spare %d"), bit);
    g_autofree char *name_title = g_strdup_printf(_("Name of Property %d"), bit);
    g_autofree char *colour_title = g_strdup_printf(_("Colour That Marks Property %d"), bit);
    *row = (Row){
        .panel = self,
        .bit = bit,
        .check = g_object_new(GTK_TYPE_CHECK_BUTTON, NULL),
        .name = g_object_new(GTK_TYPE_ENTRY, "has-frame", FALSE, "hexpand", TRUE, "width-chars", 1, "max-width-chars",
                             1, "placeholder-text", placeholder, "enable-undo", FALSE, NULL),
        .colour = g_object_new(BAL_TYPE_COLOUR_BUTTON, NULL),
    };
    bal_widget_set_name(row->check, placeholder);
    bal_widget_set_name(row->name, name_title);
    bal_colour_button_offer(row->colour, colour_title, G_N_ELEMENTS(tints), get_tint_rgb, get_tint_name);
    g_signal_connect_swapped(row->check, "toggled", G_CALLBACK(on_toggled), row);
    g_signal_connect_swapped(row->name, "changed", G_CALLBACK(on_renamed), row);
    g_signal_connect_swapped(row->colour, "picked", G_CALLBACK(on_tint_picked), row);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, GTK_WIDGET(row->check));
    gtk_box_append(box, GTK_WIDGET(row->colour));
    gtk_box_append(box, GTK_WIDGET(row->name));
    gtk_grid_attach(self->grid, GTK_WIDGET(box), bit / (BAL_PROPERTY_COUNT / 2), bit % (BAL_PROPERTY_COUNT / 2), 1, 1);
}

static void bal_property_panel_class_init(BalPropertyPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_property_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-property-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalPropertyPanel, subject);
    gtk_widget_class_bind_template_child(widget_class, BalPropertyPanel, grid);
}

static void bal_property_panel_init(BalPropertyPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        add_row(self, bit);
}
