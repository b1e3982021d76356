#include "bal-graphic-panel.h"

#include "bal-backdrop-file.h"
#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-names.h"
#include "bal-scenery.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIZE = 32 };

struct _BalGraphicPanel {
    BalPanel parent_instance;

    GtkDropDown *shelf; /* the pictures, and then each tileset */
    GtkFlowBox *box;
    GtkWidget *emptiness;
};

G_DEFINE_FINAL_TYPE(BalGraphicPanel, bal_graphic_panel, BAL_TYPE_PANEL)

static const BalTileset *get_tileset(BalGraphicPanel *self, const BalProject *project)
{
    return bal_list_get(project->tilesets, (int)gtk_drop_down_get_selected(self->shelf) - 1);
}

static const BalList *list_sources(BalGraphicPanel *self, const BalProject *project)
{
    return get_tileset(self, project) ? get_tileset(self, project)->tiles : project->backdrops;
}

static void show_shelves(BalGraphicPanel *self, const BalProject *project)
{
    g_auto(GStrv) tilesets = bal_tilesets_describe(project);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, _("Pictures"));
    g_strv_builder_addv(builder, (const char **)tilesets);
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    bal_choice_show(self->shelf, (const char *const *)titles,
                    get_tileset(self, project) ? (int)gtk_drop_down_get_selected(self->shelf) : 0);
}

static char *describe_source(BalGraphicPanel *self, const BalProject *project, int index)
{
    if (get_tileset(self, project))
        return bal_tile_describe(bal_tileset_get_tile(get_tileset(self, project), index), index);
    const BalBackdrop *backdrop = bal_list_at(BalBackdrop, project->backdrops, index);
    return g_strdup(*backdrop->name ? backdrop->name : _("Picture"));
}

static void bal_graphic_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalGraphicPanel *self = BAL_GRAPHIC_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    show_shelves(self, project);
    const BalList *sources = list_sources(self, project);
    bal_flow_box_hold_thumbnails(self->box, bal_list_length(sources), THUMBNAIL_SIZE,
                                 bal_list_index(sources, bal_editor_get_subject(editor)));
    for (int i = 0; i < bal_list_length(sources); i++) {
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->box, i);
        g_autofree char *name = describe_source(self, project, i);
        bal_thumbnail_show_picture(BAL_THUMBNAIL(gtk_flow_box_child_get_child(child)),
                                   bal_project_find_picture(project, ((const BalValue *)bal_list_get(sources, i))->id));
        bal_widget_set_name(child, name);
    }
    gtk_widget_set_visible(self->emptiness, bal_list_length(sources) == 0);
}

static void on_selected(BalGraphicPanel *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->box) : NULL;
    if (!selected)
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalValue *source =
        bal_list_get(list_sources(self, bal_editor_get_project(editor)), gtk_flow_box_child_get_index(selected->data));
    bal_editor_set_subject(editor, source->id);
}

static void import_picture(gpointer owner, const char *path)
{
    BalEditor *editor = bal_panel_get_editor(owner);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalId id = bal_add_backdrop_from_file(owner, draft, path);
    if (!id)
        return;
    gtk_drop_down_set_selected(BAL_GRAPHIC_PANEL(owner)->shelf, 0);
    bal_editor_apply(editor, draft, _("Add Picture"));
    bal_editor_set_subject(editor, id);
}

static void on_import(BalGraphicPanel *self)
{
    bal_choose_file_to_open(self, _("Large Graphic"), &bal_picture_files, import_picture);
}

static void bal_graphic_panel_class_init(BalGraphicPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_graphic_panel_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-graphic-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalGraphicPanel, shelf);
    gtk_widget_class_bind_template_child(widget_class, BalGraphicPanel, box);
    gtk_widget_class_bind_template_child(widget_class, BalGraphicPanel, emptiness);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
    gtk_widget_class_bind_template_callback(widget_class, bal_panel_update);
}

static void bal_graphic_panel_init(BalGraphicPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
