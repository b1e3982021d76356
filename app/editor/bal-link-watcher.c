#include "bal-link-watcher.h"

#include "bal-file-watch.h"
#include "bal-tile-link.h"

#include <glib/gi18n.h>

#define WATCHER_KEY "bal-link-watcher"

typedef struct {
    BalLinkWatcher *watcher;
    BalId tileset;
    char *path;
    BalFileWatch *file; /* NULL while it is not followed */
    char *trouble;
} Watch;

struct _BalLinkWatcher {
    GObject parent_instance;

    BalEditor *editor;   /* which owns this */
    GHashTable *watches; /* tileset's id → Watch */
    GHashTable *allowed; /* the paths that the user has chosen */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalLinkWatcher, bal_link_watcher, G_TYPE_OBJECT)

static const BalTileset *find_tileset(BalLinkWatcher *self, BalId id)
{
    return bal_list_find(bal_editor_get_project(self->editor)->tilesets, id);
}

static Watch *find_watch(BalLinkWatcher *self, BalId tileset)
{
    return g_hash_table_lookup(self->watches, GUINT_TO_POINTER(tileset));
}

static void set_trouble(Watch *watch, const char *trouble)
{
    g_free(watch->trouble);
    watch->trouble = g_strdup(trouble);
    g_signal_emit(watch->watcher, changed_signal, 0);
}

/* The first tile whose picture differs, for undo to show. */
static BalId find_changed_tile(const BalTileset *before, const BalTileset *after)
{
    for (int number = 0; number < bal_list_length(before->tiles); number++) {
        const BalTile *old = bal_tileset_get_tile(before, number);
        const BalTile *tile = bal_tileset_get_tile(after, number);
        if (!tile || !bal_value_equal(old->picture, tile->picture))
            return old->value.id;
    }
    return bal_tileset_get_tile(before, 0)->value.id;
}

static gboolean read_file(BalLinkWatcher *self, BalId tileset, const char *path, const char *stored, GPtrArray *notes,
                          GError **error)
{
    g_autoptr(BalProject) draft = bal_editor_new_draft(self->editor);
    if (!bal_tile_link_read(draft, tileset, path, stored, notes, error))
        return FALSE;

    const BalTileset *before = find_tileset(self, tileset);
    BalUndoStep change = {
        .label = before->link ? _("Reload Tiles") : _("Link Tileset"),
        .page = "tiles",
        .tile = find_changed_tile(before, bal_list_find(draft->tilesets, tileset)),
    };
    bal_document_apply(bal_editor_get_document(self->editor), draft, change);
    return TRUE;
}

static void reload(gpointer data)
{
    Watch *watch = data;
    BalEditor *editor = watch->watcher->editor;
    g_autoptr(BalTileset) before = bal_value_ref(find_tileset(watch->watcher, watch->tileset));
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(watch->path);

    if (!read_file(watch->watcher, watch->tileset, watch->path, before->link->path, notes, &error)) {
        if (!watch->trouble)
            bal_editor_tell(editor, _("%s cannot be read, so its tiles stay as they were"), name);
        set_trouble(watch, error->message);
        return;
    }
    set_trouble(watch, NULL);
    if (before != find_tileset(watch->watcher, watch->tileset))
        bal_editor_tell(editor, notes->len ? _("Reloaded %s, as nearly as the machine can show it") : _("Reloaded %s"),
                        name);
}

static void follow(Watch *watch)
{
    g_clear_pointer(&watch->file, bal_file_watch_free);
    watch->file = bal_file_watch_new(watch->path, reload, watch);
}

static void free_watch(gpointer data)
{
    Watch *watch = data;
    g_clear_pointer(&watch->file, bal_file_watch_free);
    g_free(watch->path);
    g_free(watch->trouble);
    g_free(watch);
}

static gboolean may_follow(BalLinkWatcher *self, const BalLink *link, const char *path)
{
    const char *project_path = bal_document_get_path(bal_editor_get_document(self->editor));
    g_autofree char *folder = project_path ? g_path_get_dirname(project_path) : NULL;
    return g_hash_table_contains(self->allowed, path) || (folder && bal_tile_link_stays_inside(folder, link->path));
}

static void watch_tileset(BalLinkWatcher *self, const BalTileset *tileset)
{
    g_autofree char *path = bal_document_resolve_path(bal_editor_get_document(self->editor), tileset->link->path);
    Watch *watch = find_watch(self, tileset->value.id);
    if (watch && g_str_equal(watch->path, path))
        return;

    watch = g_new(Watch, 1);
    *watch = (Watch){.watcher = self, .tileset = tileset->value.id, .path = g_steal_pointer(&path)};
    g_hash_table_insert(self->watches, GUINT_TO_POINTER(watch->tileset), watch);
    if (may_follow(self, tileset->link, watch->path)) {
        g_hash_table_add(self->allowed, g_strdup(watch->path));
        follow(watch);
    } else {
        set_trouble(watch, _("It is outside the project’s folder, so it is not followed until you reload it."));
    }
}

static gboolean is_unlinked(gpointer id, gpointer watch, gpointer self)
{
    const BalTileset *tileset = find_tileset(self, GPOINTER_TO_UINT(id));
    return !tileset || !tileset->link;
}

static void update_watches(BalLinkWatcher *self)
{
    const BalList *tilesets = bal_editor_get_project(self->editor)->tilesets;
    g_hash_table_foreach_remove(self->watches, is_unlinked, self);
    bal_for_each (BalTileset, tileset, tilesets)
        if (tileset->link)
            watch_tileset(self, tileset);
}

BalLinkWatcher *bal_link_watcher_for(BalEditor *editor)
{
    BalLinkWatcher *self = g_object_get_data(G_OBJECT(editor), WATCHER_KEY);
    if (self)
        return self;
    self = g_object_new(BAL_TYPE_LINK_WATCHER, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), WATCHER_KEY, self, g_object_unref);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_watches), self, G_CONNECT_SWAPPED);
    update_watches(self);
    return self;
}

gboolean bal_link_watcher_link(BalLinkWatcher *self, BalId tileset, const char *path, GPtrArray *notes, GError **error)
{
    BalDocument *document = bal_editor_get_document(self->editor);
    g_autofree char *stored = bal_document_store_path(document, path);
    g_hash_table_add(self->allowed, bal_document_resolve_path(document, stored));
    if (!read_file(self, tileset, path, stored, notes, error))
        return FALSE;
    bal_link_watcher_follow(self, tileset);
    return TRUE;
}

void bal_link_watcher_follow(BalLinkWatcher *self, BalId tileset)
{
    Watch *watch = find_watch(self, tileset);
    g_hash_table_add(self->allowed, g_strdup(watch->path));
    set_trouble(watch, NULL);
    follow(watch);
}

const char *bal_link_watcher_get_trouble(BalLinkWatcher *self, BalId tileset)
{
    const Watch *watch = find_watch(self, tileset);
    return watch ? watch->trouble : NULL;
}

static void bal_link_watcher_finalize(GObject *object)
{
    BalLinkWatcher *self = BAL_LINK_WATCHER(object);
    g_hash_table_unref(self->watches);
    g_hash_table_unref(self->allowed);
    G_OBJECT_CLASS(bal_link_watcher_parent_class)->finalize(object);
}

static void bal_link_watcher_class_init(BalLinkWatcherClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_link_watcher_finalize;
    changed_signal =
        g_signal_new("changed", BAL_TYPE_LINK_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_link_watcher_init(BalLinkWatcher *self)
{
    self->watches = g_hash_table_new_full(NULL, NULL, NULL, free_watch);
    self->allowed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
