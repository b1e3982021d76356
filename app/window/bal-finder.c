#include "bal-finder.h"

#include "bal-asset-commands.h"
#include "bal-commands.h"
#include "bal-controls.h"

#include <glib/gi18n.h>

enum { MOST_ROWS = 40, WIDTH = 560, HEIGHT = 420 };

typedef enum { RANK_WHOLE, RANK_START, RANK_WORDS, RANK_COUNT } Rank;

typedef struct {
    char *title, *place;
    char *folded_title, *folded_words;
    const BalCommand *command; /* or NULL */
    BalId id;                  /* of an asset or a tile */
    gboolean is_tile;
} Match;

struct _BalFinder {
    AdwWindow parent_instance;

    BalEditor *editor;
    GPtrArray *commands, *matches, *listed;

    GtkEditable *entry;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(BalFinder, bal_finder, ADW_TYPE_WINDOW)

/* Without case or accents. */
static char *fold(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at))
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
    return g_strstrip(g_string_free(folded, FALSE));
}

static void free_match(gpointer data)
{
    Match *match = data;
    g_free(match->title);
    g_free(match->place);
    g_free(match->folded_title);
    g_free(match->folded_words);
    g_free(match);
}

static Match *add_match(BalFinder *self, const char *title, const char *place)
{
    g_autofree char *words = g_strjoin(" ", title, place, NULL);
    Match *match = g_new(Match, 1);
    *match = (Match){
        .title = g_strdup(title), .place = g_strdup(place), .folded_title = fold(title), .folded_words = fold(words)};
    g_ptr_array_add(self->matches, match);
    return match;
}

static void add_tiles(BalFinder *self, BalAsset asset)
{
    const BalTileset *tileset = (const BalTileset *)asset.value;
    g_autofree char *set_name = bal_asset_get_name(asset);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, number);
        g_autofree char *numbered = g_strdup_printf(_("Tile %d"), number);
        g_autofree char *place = g_strjoin(" · ", numbered, set_name, NULL);
        Match *match = *tile->name ? add_match(self, tile->name, place) : add_match(self, numbered, set_name);
        match->id = tile->value.id;
        match->is_tile = TRUE;
    }
}

static void add_assets(BalFinder *self, const BalKind *kind)
{
    const BalProject *project = bal_editor_get_project(self->editor);
    for (int number = 0; number < bal_list_length(bal_kind_get_list(kind, project)); number++) {
        BalAsset asset = bal_project_get_asset(project, kind, number);
        g_autofree char *name = bal_asset_get_name(asset);
        g_autofree char *numbered = g_strdup_printf(_(kind->unnamed), number);
        add_match(self, name, g_str_equal(name, numbered) ? "" : numbered)->id = asset.value->id;
        if (kind == &bal_tileset_kind)
            add_tiles(self, asset);
    }
}

static GtkWidget *new_row(const Match *match)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkWidget *place = bal_caption_new(match->place);
    g_object_set(place, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", match->title, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(box, place);
    if (match->command && match->command->keys)
        gtk_box_append(box, bal_caption_new(match->command->keys));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
}

static Rank get_rank(const Match *match, const char *wanted)
{
    if (g_str_equal(match->folded_title, wanted))
        return RANK_WHOLE;
    return g_str_has_prefix(match->folded_title, wanted) ? RANK_START : RANK_WORDS;
}

static gboolean holds_all(const char *text, GStrv words)
{
    while (*words && strstr(text, *words))
        words++;
    return !*words;
}

/* The focus stays in the entry, so the list does not scroll by itself. */
static void select_row(BalFinder *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    graphene_rect_t bounds;
    if (!row)
        return;
    gtk_list_box_select_row(self->list, row);
    if (index == 0 || !gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        bounds = GRAPHENE_RECT_INIT(0, 0, 0, 0);
    gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), bounds.origin.y,
                              bounds.origin.y + 2 * bounds.size.height);
}

static void list_matches(BalFinder *self)
{
    g_autofree char *wanted = fold(gtk_editable_get_text(self->entry));
    g_auto(GStrv) words = g_strsplit(wanted, " ", -1);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_ptr_array_set_size(self->listed, 0);
    for (Rank rank = RANK_WHOLE; rank < RANK_COUNT; rank++)
        for (guint i = 0; i < self->matches->len && self->listed->len < MOST_ROWS; i++) {
            Match *match = self->matches->pdata[i];
            if (get_rank(match, wanted) == rank && holds_all(match->folded_words, words)) {
                g_ptr_array_add(self->listed, match);
                gtk_list_box_append(self->list, new_row(match));
            }
        }
    select_row(self, 0);
}

static void go_to(BalEditor *editor, const Match *match)
{
    if (match->is_tile) {
        bal_editor_set_subject(editor, match->id);
        bal_editor_show_page(editor, bal_tileset_kind.page);
    } else if (!match->command) {
        bal_open_asset(editor, match->id);
    } else {
        if (match->command->page)
            bal_editor_show_page(editor, adw_view_stack_page_get_name(match->command->page));
        if (!bal_command_run(match->command))
            bal_editor_tell(editor, _("“%s” cannot be used just now"), match->title);
    }
}

/* It closes first, since a command may open a dialog of its own. */
static void on_row_activated(BalFinder *self, GtkListBoxRow *row)
{
    const Match *match = self->listed->pdata[gtk_list_box_row_get_index(row)];
    g_object_ref(self);
    gtk_window_destroy(GTK_WINDOW(self));
    go_to(self->editor, match);
    g_object_unref(self);
}

static void on_entered(BalFinder *self)
{
    if (gtk_list_box_get_selected_row(self->list))
        on_row_activated(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(BalFinder *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!row || (key != GDK_KEY_Up && key != GDK_KEY_Down))
        return GDK_EVENT_PROPAGATE;
    select_row(self, gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1));
    return GDK_EVENT_STOP;
}

static void bal_finder_finalize(GObject *object)
{
    BalFinder *self = BAL_FINDER(object);
    g_ptr_array_unref(self->listed);
    g_ptr_array_unref(self->matches);
    g_ptr_array_unref(self->commands);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(bal_finder_parent_class)->finalize(object);
}

static void bal_finder_class_init(BalFinderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_finder_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static GtkWidget *new_header(BalFinder *self)
{
    const char *prompt = _("Find a command, room, tile or sprite");
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "placeholder-text", prompt, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, prompt, -1);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(list_matches), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entered), self);
    return g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->entry, NULL);
}

static GtkWidget *new_list(BalFinder *self)
{
    GtkWidget *nothing = gtk_label_new(_("Nothing has that name"));
    gtk_widget_add_css_class(nothing, "dim-label");
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_list_box_set_placeholder(self->list, nothing);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                        self->list, NULL);
}

static void bal_finder_init(BalFinder *self)
{
    self->matches = g_ptr_array_new_with_free_func(free_match);
    self->listed = g_ptr_array_new();
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, new_header(self));
    gtk_box_append(box, new_list(self));
    g_object_set(self, "title", _("Find Anything"), "modal", TRUE, "destroy-with-parent", TRUE, "default-width", WIDTH,
                 "default-height", HEIGHT, "content", box, NULL);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void bal_finder_present(AdwViewStack *pages, BalEditor *editor)
{
    BalFinder *self = g_object_new(BAL_TYPE_FINDER, "transient-for", gtk_widget_get_root(GTK_WIDGET(pages)), NULL);
    self->editor = g_object_ref(editor);
    self->commands = bal_commands_gather(pages);
    for (guint i = 0; i < self->commands->len; i++) {
        const BalCommand *command = self->commands->pdata[i];
        g_autofree char *place = g_strjoin(" · ", command->page ? adw_view_stack_page_get_title(command->page) : "",
                                           command->tab ? command->tab->title : NULL, NULL);
        add_match(self, command->title, place)->command = command;
    }
    /* A layout is reached through its rooms. */
    bal_for_each_kind (kind)
        if (kind != &bal_layout_kind)
            add_assets(self, kind);
    list_matches(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}
