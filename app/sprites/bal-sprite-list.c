#include "bal-sprite-list.h"

#include "bal-controls.h"
#include "bal-names.h"
#include "bal-picture-rows.h"
#include "bal-sprite-commands.h"

struct _BalSpriteList {
    BalPanel parent_instance;

    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(BalSpriteList, bal_sprite_list, BAL_TYPE_PANEL)

static void bal_sprite_list_update(BalPanel *panel, BalEditor *editor)
{
    GtkListBox *list = BAL_SPRITE_LIST(panel)->list;
    const BalList *sprites = bal_editor_get_project(editor)->sprites;
    const BalSprite *chosen = bal_editor_get_sprite(editor);
    bal_picture_rows_set_count(list, bal_list_length(sprites));
    for (int number = 0; number < bal_list_length(sprites); number++) {
        g_autofree char *name = bal_sprite_get_name(bal_list_at(BalSprite, sprites, number), number);
        bal_picture_rows_show(list, number, bal_list_at(BalSprite, sprites, number), name,
                              bal_list_at(BalSprite, sprites, number) == chosen);
    }
}

static void on_selected(BalSpriteList *self, GtkListBoxRow *row)
{
    if (!row || !bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalValue *sprite = bal_list_get(bal_editor_get_project(editor)->sprites, gtk_list_box_row_get_index(row));
    if (sprite)
        bal_choose_sprite(editor, sprite->id);
}

static void bal_sprite_list_class_init(BalSpriteListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_sprite_list_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("sprites/bal-sprite-list"));
    gtk_widget_class_bind_template_child(widget_class, BalSpriteList, list);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void bal_sprite_list_init(BalSpriteList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
