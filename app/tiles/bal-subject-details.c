#include "bal-subject-details.h"

#include "bal-asset-cost.h"
#include "bal-controls.h"
#include "bal-names.h"
#include "bal-picture-edits.h"
#include "bal-subject.h"
#include "bal-tile-commands.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"
#include "bal-usage-list.h"

#include <glib/gi18n.h>

struct _BalSubjectDetails {
    BalPanel parent_instance;

    BalId shown;
    GtkCheckButton *properties[BAL_PROPERTY_COUNT];

    GtkLabel *title, *usage;
    GtkEntry *name;
    GtkGrid *tile_part;
    GtkWidget *backdrop_part;
    GtkCheckButton *pin;
    GtkSpinButton *columns, *rows;
    GtkMenuButton *where;
};

G_DEFINE_FINAL_TYPE(BalSubjectDetails, bal_subject_details, BAL_TYPE_PANEL)

static BalTileUsage count_usage(const BalProject *project, const BalSubject *subject)
{
    if (subject->tile) {
        BalTileUsage usage[BAL_MAX_TILES];
        bal_tileset_count_usage(project, subject->tileset, usage);
        return usage[subject->number];
    }
    BalTileUsage usage = {0};
    bal_for_each (BalRoom, room, project->rooms)
        usage.rooms += bal_room_uses(project, room, subject->id);
    return usage;
}

/* Where only some of the chosen tiles have it, a click gives it to all. */
static void show_check(GtkCheckButton *button, int having, int count)
{
    gtk_check_button_set_active(button, having == count);
    gtk_check_button_set_inconsistent(button, having > 0 && having < count);
}

static void show_tiles(BalSubjectDetails *self, const BalProject *project, const BalSubject *subject,
                       const gboolean *chosen, int count)
{
    int pinned = 0;
    int flagged[BAL_PROPERTY_COUNT] = {0};
    for (int number = 0; number < bal_list_length(subject->tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(subject->tileset, number);
        pinned += chosen[number] && tile->pinned;
        for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
            flagged[bit] += chosen[number] && tile->properties >> bit & 1;
    }
    if (count > 1)
        bal_label_printf(self->title, ngettext("%d Tile", "%d Tiles", count), count);
    else
        bal_label_printf(self->title, _("Tile %d"), subject->number);
    show_check(self->pin, pinned, count);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *name = bal_property_get_name(project, bit);
        if (g_strcmp0(name, gtk_check_button_get_label(self->properties[bit])) != 0) {
            gtk_check_button_set_label(self->properties[bit], name);
            GtkWidget *label = gtk_widget_get_last_child(GTK_WIDGET(self->properties[bit]));
            g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
        }
        show_check(self->properties[bit], flagged[bit], count);
    }
}

static void show_backdrop(BalSubjectDetails *self, const BalPicture *picture)
{
    bal_label_printf(self->title, "%s", _("Background"));
    bal_spin_show(self->columns, picture->columns, 1, picture->machine->columns);
    bal_spin_show(self->rows, picture->rows, 1, picture->machine->rows);
}

static void bal_subject_details_update(BalPanel *panel, BalEditor *editor)
{
    BalSubjectDetails *self = BAL_SUBJECT_DETAILS(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalSubject subject = bal_subject_get(editor);
    if (self->shown != subject.id)
        bal_control_end_gesture(self->name);
    self->shown = subject.id;
    bal_entry_show_text(self->name, subject.name);
    gtk_widget_set_visible(GTK_WIDGET(self->tile_part), subject.tile != NULL);
    gtk_widget_set_visible(self->backdrop_part, subject.tile == NULL);
    g_autoptr(BalLayout) block = bal_subject_get_block(editor);
    gboolean chosen[BAL_MAX_TILES];
    int count = bal_block_mark_tiles(block, chosen);
    gtk_widget_set_visible(GTK_WIDGET(self->name), count <= 1);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->usage)), count <= 1);
    if (subject.tile)
        show_tiles(self, project, &subject, chosen, count);
    else
        show_backdrop(self, subject.picture);

    BalTileUsage usage = count_usage(project, &subject);
    g_autofree char *text = bal_tile_usage_describe(usage);
    bal_label_printf(self->usage, "%s", text);
    gtk_widget_set_sensitive(GTK_WIDGET(self->where), usage.rooms > 0);
}

static void on_name_changed(BalSubjectDetails *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    BalSubject subject = bal_subject_get(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_text_set(bal_subject_edit_name(&subject, draft), gtk_editable_get_text(GTK_EDITABLE(self->name)));
    bal_editor_apply_in_gesture(editor, draft, _("Rename"), bal_control_get_gesture(self->name));
}

/* Letters are tools again once the entry lets go. */
static void on_name_entered(GtkWidget *self)
{
    gtk_root_set_focus(gtk_widget_get_root(self), NULL);
}

static void on_rename(GtkWidget *self, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(BAL_SUBJECT_DETAILS(self)->name));
}

static void on_toggled(BalSubjectDetails *self, GtkCheckButton *button)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    if (button == self->pin)
        bal_pin_tiles(editor, gtk_check_button_get_active(button));
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (button == self->properties[bit])
            bal_flag_tiles(editor, bit, gtk_check_button_get_active(button));
}

static void on_size_changed(BalSubjectDetails *self, GtkSpinButton *button)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    BalSubject subject = bal_subject_get(editor);
    if (subject.tile)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalPicture *resized = bal_picture_resize(subject.picture, gtk_spin_button_get_value_as_int(self->columns),
                                             gtk_spin_button_get_value_as_int(self->rows));
    bal_value_take(bal_subject_edit_picture(&subject, draft), resized);
    bal_editor_apply(editor, draft, _("Resize Background"));
}

static void create_usage_list(GtkMenuButton *button, gpointer self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    gtk_menu_button_set_popover(button, bal_usage_list_new(editor, bal_editor_get_subject(editor)));
}

static void bal_subject_details_class_init(BalSubjectDetailsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_subject_details_update;

    g_type_ensure(BAL_TYPE_ASSET_COST);
    gtk_widget_class_install_action(widget_class, "details.rename", NULL, on_rename);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-subject-details"));
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, title);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, usage);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, name);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, tile_part);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, backdrop_part);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, pin);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, columns);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, rows);
    gtk_widget_class_bind_template_child(widget_class, BalSubjectDetails, where);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
}

static void bal_subject_details_init(BalSubjectDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_shortcut(self, "F2", "details.rename");
    gtk_menu_button_set_create_popup_func(self->where, create_usage_list, self, NULL);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        self->properties[bit] = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->properties[bit], "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(self->tile_part, GTK_WIDGET(self->properties[bit]), bit / (BAL_PROPERTY_COUNT / 2),
                        bit % (BAL_PROPERTY_COUNT / 2), 1, 1);
    }
}
