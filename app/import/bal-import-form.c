#include "bal-import-form.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-machine-choice.h"
#include "bal-names.h"

#include <glib/gi18n.h>

/* The choices of three rows. The project's own tilesets follow the two that are always there. */
enum { INTO_NEW_PROJECT, INTO_THIS_PROJECT };
enum { AUTOMATIC_TILESET, NEW_TILESET, FIRST_OWN_TILESET };
enum { READ_AS_ROOMS, READ_AS_TILES, READ_AS_SPRITES, READ_AS_SCREEN, READ_AS_FONT };

struct _BalImportForm {
    AdwBin parent_instance;

    const BalProject *project; /* borrowed */
    BalImportOptions options;  /* zeros until the user chooses, so that the file can decide */
    BalPoint suggested_size;   /* of a room; in force until the user chooses one */
    char *tiles_path, *palette_path, *layer_name, *collision_name;
    gboolean is_showing, has_shown, has_layer_for_all;

    AdwComboRow *into, *machine, *tileset, *tile_size, *as, *layer, *collision_layer, *colour_order, *clear_rule;
    GtkWidget *room_size, *suggested, *clear_tiles, *clear_palette, *map_width_row, *empty_row, *first_id_row,
        *compact_row, *flatten_row, *skip_empty_row, *frame_size;
    AdwActionRow *tiles, *palette;
    GtkSpinButton *width, *height, *map_width, *empty_id, *frame_width, *frame_height;
    GtkSwitch *first_id, *compact, *flatten, *skip_empty;
    GtkBox *suggestions;
};

static guint changed_signal;

static const BalImportAs readings[] = {BAL_AS_ROOMS, BAL_AS_TILES, BAL_AS_SPRITES, BAL_AS_SCREEN, BAL_AS_FONT};

G_DEFINE_FINAL_TYPE(BalImportForm, bal_import_form, ADW_TYPE_BIN)

char *bal_import_form_reword(const char *message)
{
    /* The longer of two that begin alike goes first. */
    static const char *const names[][2] = {
        {"--as rooms", N_("“Read As: Rooms”")},
        {"--as sprites", N_("“Read As: Sprites”")},
        {"--as screen", N_("“Read As: Screen”")},
        {"--attributes", N_("“Attributes”")},
        {"--clear alpha", N_("“See-Through: Transparent Pixels”")},
        {"--clear corner", N_("“See-Through: Top Left Colour”")},
        {"--clear", N_("“See-Through”")},
        {"--collision-layer", N_("“Collision Layer”")},
        {"--flatten", N_("“Flatten Layers”")},
        {"--skip-empty", N_("“Skip Empty Rooms”")},
        {"--compact", N_("“Only Tiles in Use”")},
        {"--empty", N_("“Empty Cell”")},
        {"--first-id 1", N_("“Count From 1”")},
        {"--first-id", N_("“Count From 1”")},
        {"--frame-size", N_("“Frame”")},
        {"--into", N_("“This Project”")},
        {"--layer", N_("“Layer”")},
        {"--map-width", N_("“Map Width”")},
        {"--room-size", N_("“Room Size”")},
        {"--tile-size", N_("“Tile Size”")},
        {"--tileset", N_("“Tileset”")},
        {"--tiles", N_("“Tile Pictures”")},
        {"--palette", N_("“Palette”")},
    };
    GString *text = g_string_new(message);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_string_replace(text, names[i][0], _(names[i][1]), 0);
    return g_string_free(text, FALSE);
}

BalImportOptions bal_import_form_get_options(BalImportForm *self)
{
    BalImportOptions options = self->options;
    options.palette_path = self->palette_path;
    options.tiles_path = self->tiles_path;
    options.layer = self->layer_name;
    options.colour_order = adw_combo_row_get_selected(self->colour_order);
    options.empty_id = gtk_spin_button_get_value_as_int(self->empty_id);
    options.has_empty_id = options.empty_id >= 0;
    options.first_id = options.has_first_id = gtk_switch_get_active(self->first_id);
    options.compacts = gtk_switch_get_active(self->compact);
    options.flattens = gtk_switch_get_active(self->flatten);
    options.skips_empty = gtk_switch_get_active(self->skip_empty);
    options.collision_layer = self->collision_name;
    if (options.as == BAL_AS_SPRITES)
        options.clear_rule = adw_combo_row_get_selected(self->clear_rule);
    else
        options.frame_size = (BalPoint){0, 0};
    if (!options.room_width) {
        options.room_width = self->suggested_size.x;
        options.room_height = self->suggested_size.y;
    }
    return options;
}

static void on_choice(BalImportForm *self)
{
    if (self->is_showing)
        return;
    self->suggested_size = (BalPoint){0, 0};
    g_signal_emit(self, changed_signal, 0);
}

static void on_into(BalImportForm *self)
{
    if (!self->is_showing)
        self->options.into = adw_combo_row_get_selected(self->into) == INTO_THIS_PROJECT ? self->project : NULL;
    on_choice(self);
}

static void on_machine(BalImportForm *self)
{
    if (!self->is_showing)
        self->options.machine = bal_machines[adw_combo_row_get_selected(self->machine)];
    on_choice(self);
}

static void on_tileset(BalImportForm *self)
{
    if (self->is_showing)
        return;
    int chosen = (int)adw_combo_row_get_selected(self->tileset);
    if (chosen >= FIRST_OWN_TILESET)
        self->options.into_tileset =
            bal_list_at(BalTileset, self->project->tilesets, chosen - FIRST_OWN_TILESET)->value.id;
    else
        self->options.into_tileset = chosen == NEW_TILESET ? BAL_NEW_TILESET : BAL_NO_ID;
    on_choice(self);
}

static void on_tile_size(BalImportForm *self)
{
    if (self->is_showing)
        return;
    self->options.tile_size = bal_tile_size_choice_get(self->tile_size);
    self->options.room_width = self->options.room_height = 0;
    on_choice(self);
}

static void choose_room_size(BalImportForm *self, int width, int height)
{
    if (self->is_showing)
        return;
    self->options.room_width = width;
    self->options.room_height = height;
    on_choice(self);
}

static void on_room_size(BalImportForm *self)
{
    choose_room_size(self, gtk_spin_button_get_value_as_int(self->width),
                     gtk_spin_button_get_value_as_int(self->height));
}

static void on_suggestion(BalImportForm *self, GObject *button)
{
    const BalPoint *size = g_object_get_data(button, "size");
    choose_room_size(self, size->x, size->y);
}

static void on_as(BalImportForm *self)
{
    if (!self->is_showing)
        self->options.as = readings[adw_combo_row_get_selected(self->as)];
    on_choice(self);
}

static int read_side(GtkSpinButton *spin)
{
    return gtk_spin_button_get_value_as_int(spin) / BAL_CHAR_SIZE * BAL_CHAR_SIZE;
}

static void on_frame_size(BalImportForm *self)
{
    if (!self->is_showing)
        self->options.frame_size = (BalPoint){read_side(self->frame_width), read_side(self->frame_height)};
    on_choice(self);
}

static void on_layer(BalImportForm *self)
{
    if (self->is_showing)
        return;
    GtkStringObject *item = adw_combo_row_get_selected_item(self->layer);
    gboolean is_all = !item || (self->has_layer_for_all && adw_combo_row_get_selected(self->layer) == 0);
    g_free(self->layer_name);
    self->layer_name = is_all ? NULL : g_strdup(gtk_string_object_get_string(item));
    on_choice(self);
}

static void on_collision_layer(BalImportForm *self)
{
    if (self->is_showing)
        return;
    GtkStringObject *item = adw_combo_row_get_selected_item(self->collision_layer);
    gboolean is_none = !item || adw_combo_row_get_selected(self->collision_layer) == 0;
    g_free(self->collision_name);
    self->collision_name = is_none ? NULL : g_strdup(gtk_string_object_get_string(item));
    on_choice(self);
}

static void on_map_width(BalImportForm *self)
{
    if (!self->is_showing)
        self->options.map_width = gtk_spin_button_get_value_as_int(self->map_width);
    on_choice(self);
}

static void show_companion(AdwActionRow *row, GtkWidget *clear_button, const char *path)
{
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup(_("From another file"));
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(row, markup);
    gtk_widget_set_visible(clear_button, path != NULL);
}

static void use_palette(gpointer data, const char *path)
{
    BalImportForm *self = data;
    g_free(self->palette_path);
    self->palette_path = g_strdup(path);
    show_companion(self->palette, self->clear_palette, path);
    on_choice(self);
}

static void choose_palette(BalImportForm *self)
{
    bal_choose_file_to_open(self, _("Palette"), &bal_palette_files, use_palette);
}

static void forget_palette(BalImportForm *self)
{
    use_palette(self, NULL);
}

static void use_tiles(gpointer data, const char *path)
{
    BalImportForm *self = data;
    g_free(self->tiles_path);
    self->tiles_path = g_strdup(path);
    show_companion(self->tiles, self->clear_tiles, path);
    on_choice(self);
}

static void choose_tiles(BalImportForm *self)
{
    bal_choose_file_to_open(self, _("Tile Pictures"), &bal_importable_files, use_tiles);
}

static void forget_tiles(BalImportForm *self)
{
    use_tiles(self, NULL);
}

static void show_layers(BalImportForm *self, const BalImportReport *report)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    self->has_layer_for_all |= report->layer < 0 && !self->layer_name;
    if (self->has_layer_for_all)
        g_ptr_array_add(titles, _("Automatic"));
    g_ptr_array_extend(titles, report->layers, NULL, NULL);
    bal_choice_show(self->layer, (const char *const *)titles->pdata, MAX(report->layer + self->has_layer_for_all, 0));
    gtk_widget_set_visible(GTK_WIDGET(self->layer),
                           report->layers->len > 1 || (!report->found && report->layers->len > 0));
}

static void show_collision_layers(BalImportForm *self, const BalImportReport *report)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_ptr_array_add(titles, _("None"));
    g_ptr_array_extend(titles, report->layers, NULL, NULL);
    guint index = 0;
    gboolean is_chosen = self->collision_name &&
                         g_ptr_array_find_with_equal_func(report->layers, self->collision_name, g_str_equal, &index);
    bal_choice_show(self->collision_layer, (const char *const *)titles->pdata, is_chosen ? (int)index + 1 : 0);
}

static void show_sizes(BalImportForm *self, const BalImportReport *report, const BalImportOptions *options)
{
    BalPlayArea area = report->found ? report->found->area : bal_import_options_get_area(options);
    if (report->found || report->takes & BAL_TAKES_TILE_SIZE) {
        BalPlayArea most = bal_play_area_full_screen(bal_import_options_get_machine(options), area.tile_size);
        bal_tile_size_choice_show(self->tile_size, area.tile_size);
        gtk_spin_button_set_range(self->width, 1, most.width);
        gtk_spin_button_set_range(self->height, 1, most.height);
        gtk_spin_button_set_value(self->width, area.width);
        gtk_spin_button_set_value(self->height, area.height);
    }
    if (report->found)
        gtk_spin_button_set_value(self->map_width, report->map_width);
    if (report->takes & BAL_TAKES_FRAME_SIZE) {
        gtk_spin_button_set_value(self->frame_width, report->frame_size.x);
        gtk_spin_button_set_value(self->frame_height, report->frame_size.y);
    }
}

/* Buttons are kept where they can be, since one of them may have the focus. */
static void show_suggestions(BalImportForm *self, const BalImportReport *report)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->suggestions));
    for (guint i = 0; button || i < report->room_sizes->len; i++, button = gtk_widget_get_next_sibling(button)) {
        if (!button) {
            button = g_object_new(GTK_TYPE_BUTTON, NULL);
            g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_suggestion), self);
            gtk_box_append(self->suggestions, button);
        }
        gtk_widget_set_visible(button, i < report->room_sizes->len);
        if (i >= report->room_sizes->len)
            continue;
        const BalPoint *size = &g_array_index(report->room_sizes, BalPoint, i);
        g_autofree char *label = g_strdup_printf("%d×%d", size->x, size->y);
        gtk_button_set_label(GTK_BUTTON(button), label);
        g_object_set_data_full(G_OBJECT(button), "size", g_memdup2(size, sizeof *size), g_free);
    }
}

/* Where nothing was found, whether the file is being read for some. */
static gboolean expects_rooms(const BalImportReport *report, const BalImportOptions *options)
{
    if (report->found)
        return bal_project_count_rooms(report->found) > 0;
    return options->as == BAL_AS_FILE_SUGGESTS || options->as == BAL_AS_ROOMS;
}

static void show_useful_rows(BalImportForm *self, const BalImportReport *report, const BalImportOptions *options)
{
    gboolean is_new = !options->into;
    gboolean is_sprites = options->as == BAL_AS_SPRITES;
    gboolean is_one_asset = report->only_kind || options->as == BAL_AS_SCREEN || options->as == BAL_AS_FONT;
    gboolean has_rooms = expects_rooms(report, options);
    BalImportTakes takes = report->takes;
    gboolean has_layers = takes & BAL_TAKES_OTHER_LAYERS && report->layers->len > 1;
    gboolean is_revision = !is_new && (takes & BAL_TAKES_ROOMS_OF_PROJECT || report->is_palette);
    const BalMachine *machine = bal_import_options_get_machine(options);
    const struct {
        gpointer row;
        gboolean is_visible;
    } rows[] = {
        {self->into, self->project != NULL},
        {self->machine, is_new},
        {self->tileset, !is_new && !is_sprites && !is_one_asset && !is_revision},
        {self->as, !(takes & BAL_TAKES_ROOMS_OF_PROJECT || report->is_palette) || options->as},
        {self->frame_size, takes & BAL_TAKES_FRAME_SIZE},
        {self->tile_size, is_new && (takes & BAL_TAKES_TILE_SIZE || options->tiles_path || options->tile_size)},
        {self->room_size, is_new && takes & BAL_TAKES_ROOM_SIZE},
        {self->suggested, is_new && takes & BAL_TAKES_ROOM_SIZE && report->room_sizes->len > 0},
        {self->tiles, (has_rooms && !is_revision) || options->tiles_path},
        {self->palette,
         ((machine->has_palette || takes & BAL_TAKES_PALETTE) && !report->is_palette) || options->palette_path},
        {self->colour_order,
         takes & BAL_TAKES_COLOUR_ORDER || options->colour_order || (options->tiles_path && !report->found)},
        {self->map_width_row, takes & BAL_TAKES_MAP_WIDTH || options->map_width || !report->format},
        {self->empty_row, (takes & BAL_TAKES_EMPTY_ID && has_rooms) || options->has_empty_id},
        {self->first_id_row, takes & BAL_TAKES_FIRST_ID || options->first_id},
        {self->clear_rule, takes & BAL_TAKES_CLEAR_RULE},
        {self->flatten_row, has_layers},
        {self->collision_layer, has_layers},
        {self->skip_empty_row, takes & BAL_TAKES_SKIP_EMPTY || options->skips_empty},
        {self->compact_row, takes & BAL_TAKES_COMPACT},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        gtk_widget_set_visible(rows[i].row, rows[i].is_visible != 0);
}

static void show_choices(BalImportForm *self, const BalImportReport *report, const BalImportOptions *options)
{
    adw_combo_row_set_selected(self->into, options->into ? INTO_THIS_PROJECT : INTO_NEW_PROJECT);
    if (!options->into)
        bal_machine_choice_show(self->machine, bal_machines, bal_import_options_get_machine(options));
    if (options->as == BAL_AS_SPRITES)
        adw_combo_row_set_selected(self->as, READ_AS_SPRITES);
    else if (options->as == BAL_AS_SCREEN)
        adw_combo_row_set_selected(self->as, READ_AS_SCREEN);
    else if (options->as == BAL_AS_FONT || report->only_kind == &bal_font_kind)
        adw_combo_row_set_selected(self->as, READ_AS_FONT);
    else if (report->found)
        adw_combo_row_set_selected(self->as, expects_rooms(report, options) ? READ_AS_ROOMS : READ_AS_TILES);
    else if (!self->has_shown)
        adw_combo_row_set_selected(self->as, report->is_picture ? READ_AS_TILES : READ_AS_ROOMS);
}

gboolean bal_import_form_show(BalImportForm *self, const BalImportReport *report)
{
    BalImportOptions options = bal_import_form_get_options(self);
    /* A file with no tile size or machine of its own is most likely meant for the open project. */
    if (!self->has_shown && self->project && !options.into &&
        (!report->machine || g_str_equal(report->machine->name, self->project->machine->name)) &&
        ((report->takes & BAL_TAKES_TILE_SIZE && !report->has_room_size) ||
         report->takes & BAL_TAKES_ROOMS_OF_PROJECT || report->only_kind)) {
        self->options.into = self->project;
        return FALSE;
    }
    if (!options.into && !options.room_width && !report->has_room_size && report->room_sizes->len > 0) {
        self->suggested_size = g_array_index(report->room_sizes, BalPoint, 0);
        return FALSE;
    }

    options.machine = options.machine ? options.machine : report->machine;
    self->is_showing = TRUE;
    show_layers(self, report);
    show_collision_layers(self, report);
    show_sizes(self, report, &options);
    show_suggestions(self, report);
    show_useful_rows(self, report, &options);
    show_choices(self, report, &options);
    self->is_showing = FALSE;
    self->has_shown = TRUE;
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    return TRUE;
}

static void offer_tilesets(BalImportForm *self)
{
    g_auto(GStrv) own = bal_tilesets_describe(self->project);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, _("Automatic"), _("New Tileset"), NULL);
    g_strv_builder_addv(builder, (const char **)own);
    g_auto(GStrv) titles = g_strv_builder_end(builder);

    int chosen = self->options.into_tileset == BAL_NEW_TILESET ? NEW_TILESET : AUTOMATIC_TILESET;
    int index = bal_list_index(self->project->tilesets, self->options.into_tileset);
    self->is_showing = TRUE;
    bal_choice_show(self->tileset, (const char *const *)titles, index >= 0 ? FIRST_OWN_TILESET + index : chosen);
    self->is_showing = FALSE;
}

void bal_import_form_set_project(BalImportForm *self, const BalProject *project)
{
    self->project = project;
    self->options.into = self->options.into ? project : NULL;
    if (project)
        offer_tilesets(self);
}

void bal_import_form_ask_for_sprites(BalImportForm *self)
{
    self->options.as = BAL_AS_SPRITES;
    self->options.into = self->project;
}

static void bal_import_form_finalize(GObject *object)
{
    g_free(BAL_IMPORT_FORM(object)->tiles_path);
    g_free(BAL_IMPORT_FORM(object)->palette_path);
    g_free(BAL_IMPORT_FORM(object)->layer_name);
    g_free(BAL_IMPORT_FORM(object)->collision_name);
    G_OBJECT_CLASS(bal_import_form_parent_class)->finalize(object);
}

static void bal_import_form_class_init(BalImportFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_import_form_finalize;
    changed_signal =
        g_signal_new("changed", BAL_TYPE_IMPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("import/bal-import-form"));
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, into);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, machine);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, tileset);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, tile_size);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, room_size);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, width);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, height);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, suggested);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, suggestions);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, as);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, frame_size);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, frame_width);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, frame_height);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, layer);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, tiles);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, clear_tiles);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, palette);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, clear_palette);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, colour_order);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, map_width_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, map_width);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, empty_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, empty_id);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, first_id_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, first_id);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, compact_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, compact);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, flatten_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, flatten);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, skip_empty_row);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, skip_empty);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, collision_layer);
    gtk_widget_class_bind_template_child(widget_class, BalImportForm, clear_rule);
    gtk_widget_class_bind_template_callback(widget_class, on_collision_layer);
    gtk_widget_class_bind_template_callback(widget_class, on_into);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_tileset);
    gtk_widget_class_bind_template_callback(widget_class, on_tile_size);
    gtk_widget_class_bind_template_callback(widget_class, on_room_size);
    gtk_widget_class_bind_template_callback(widget_class, on_as);
    gtk_widget_class_bind_template_callback(widget_class, on_frame_size);
    gtk_widget_class_bind_template_callback(widget_class, on_layer);
    gtk_widget_class_bind_template_callback(widget_class, forget_tiles);
    gtk_widget_class_bind_template_callback(widget_class, choose_tiles);
    gtk_widget_class_bind_template_callback(widget_class, forget_palette);
    gtk_widget_class_bind_template_callback(widget_class, choose_palette);
    gtk_widget_class_bind_template_callback(widget_class, on_machine);
    gtk_widget_class_bind_template_callback(widget_class, on_map_width);
}

static void bal_import_form_init(BalImportForm *self)
{
    self->is_showing = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    bal_choice_show(self->into, (const char *[]){_("A New Project"), _("This Project"), NULL}, 0);
    bal_tile_size_choice_show(self->tile_size, BAL_CHAR_SIZE);
    bal_choice_show(self->as, (const char *[]){_("Rooms"), _("Tiles"), _("Sprites"), _("Screen"), _("Font"), NULL}, 0);
    bal_choice_show(self->colour_order,
                    (const char *[]){_("Automatic"), _("None"), _("After Each Tile"), _("At the End"), NULL}, 0);
    bal_choice_show(
        self->clear_rule,
        (const char *[]){_("Automatic"), _("Transparent Pixels"), _("Masks Beside Frames"), _("Top Left Colour"), NULL},
        0);
    bal_machine_choice_show(self->machine, bal_machines, bal_machines[0]);
    forget_tiles(self);
    forget_palette(self);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    self->is_showing = FALSE;
}
