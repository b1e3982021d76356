#include "bal-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { NOTES_CHARACTERS = 56, NOTES_MOST_HEIGHT = 320 };

#define REQUEST_KEY "bal-request"
#define PICTURE_SUFFIXES "png", "scr", "sev", "zxp", "sc1", "sc2", "sc4", "grp", "chr", "til", "sc5", "sr5", "ge5"

const BalFileKind bal_project_files = {N_("Baldosa Projects"), (const char *const[]){"baldosa", NULL}};
const BalFileKind bal_importable_files = {
    N_("Maps, Games and Graphics"),
    (const char *const[]){"tmx", "tsx", "tmj", "tsj", "json", "world", "fmp", "map", "agd",
                          "csv", "tsv", "txt", "asm", "z80",  "s",     "inc", "dat", "c",
                          "h",   "bas", "ene", "pl5", "pal",  "ch8",   "prj", "nam", PICTURE_SUFFIXES,
                          NULL},
};
const BalFileKind bal_picture_files = {N_("Pictures"), (const char *const[]){PICTURE_SUFFIXES, NULL}};
const BalFileKind bal_sprite_files = {N_("Pictures and AGD Games"),
                                      (const char *const[]){PICTURE_SUFFIXES, "agd", NULL}};
const BalFileKind bal_palette_files = {N_("Palettes"), (const char *const[]){"pl5", "pal", "sc5", "ge5", NULL}};
const BalFileKind bal_png_files = {N_("PNG Images"), (const char *const[]){"png", NULL}};

typedef struct {
    GtkWidget *owner;
    BalPathChosen chosen;
    const char *suffix; /* that a saved file must have, or NULL */
    char *path;         /* where the suffix had to be added */
} Request;

static GtkWindow *window_of(gpointer widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void free_request(Request *request)
{
    g_object_unref(request->owner);
    g_free(request->path);
    g_free(request);
}

/* An existing file is taken as it is named, since the chooser has asked about replacing that one. */
static gboolean lacks_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return suffix && !(dot && g_ascii_strcasecmp(dot + 1, suffix) == 0) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

static void on_replace_answered(gpointer owner, const char *answer)
{
    Request *request = g_object_steal_data(owner, REQUEST_KEY);
    if (g_str_equal(answer, "replace"))
        request->chosen(owner, request->path);
    free_request(request);
}

/* Takes the request. */
static void ask_to_replace(Request *request)
{
    static const BalAnswer answers[] = {
        {"cancel", N_("_Cancel"), ADW_RESPONSE_DEFAULT}, {"replace", N_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    g_autofree char *name = g_filename_display_basename(request->path);
    g_autofree char *body = g_strdup_printf(_("“%s” already exists in that folder."), name);
    g_object_set_data(G_OBJECT(request->owner), REQUEST_KEY, request);
    bal_ask(request->owner, _("Replace the File?"), body, answers, on_replace_answered);
}

static void on_chooser_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const char *path = file && gtk_widget_get_root(request->owner) ? g_file_peek_path(file) : NULL;
    if (path && lacks_suffix(path, request->suffix))
        request->path = g_strconcat(path, ".", request->suffix, NULL);

    if (request->path && g_file_test(request->path, G_FILE_TEST_EXISTS))
        ask_to_replace(g_steal_pointer(&request));
    else if (path)
        request->chosen(request->owner, request->path ? request->path : path);
    g_clear_pointer(&request, free_request);
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser, const BalFileKind *kind)
{
    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    gtk_file_filter_set_name(wanted, _(kind->name));
    for (const char *const *suffix = kind->suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(wanted, *suffix);
    gtk_file_chooser_add_filter(chooser, wanted);

    g_autoptr(GtkFileFilter) any = gtk_file_filter_new();
    gtk_file_filter_set_name(any, _("All Files"));
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(chooser, any);
}

static void start_in(GtkFileChooser *chooser, const char *folder)
{
    if (!g_path_is_absolute(folder) || !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    gtk_file_chooser_set_current_folder(chooser, file, NULL);
}

static GtkFileChooser *new_chooser(Request request, const char *title, GtkFileChooserAction action, const char *accept)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(title, window_of(request.owner), action, accept, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_object_ref(request.owner);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), g_memdup2(&request, sizeof request));
    return GTK_FILE_CHOOSER(chooser);
}

void bal_choose_file_to_open(gpointer owner, const char *title, const BalFileKind *kind, BalPathChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser((Request){.owner = owner, .chosen = chosen}, title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
    add_filters(chooser, kind);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void bal_choose_file_to_save(gpointer owner, const char *title, const BalFileKind *kind, const char *start,
                             BalPathChosen chosen)
{
    GtkFileChooser *chooser =
        new_chooser((Request){owner, chosen, kind->suffixes[0], NULL}, title, GTK_FILE_CHOOSER_ACTION_SAVE, NULL);
    g_autofree char *folder = g_path_get_dirname(start);
    g_autofree char *name = g_filename_display_basename(start);
    add_filters(chooser, kind);
    start_in(chooser, folder);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void bal_choose_folder(gpointer owner, const char *title, const char *start, BalPathChosen chosen)
{
    GtkFileChooser *chooser = new_chooser((Request){.owner = owner, .chosen = chosen}, title,
                                          GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Select"));
    start_in(chooser, start);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static AdwMessageDialog *new_message(gpointer owner, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(owner), heading, body);
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    return ADW_MESSAGE_DIALOG(dialog);
}

static void present_with_close_button(AdwMessageDialog *dialog)
{
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void bal_show_message(gpointer owner, const char *heading, const char *body)
{
    present_with_close_button(new_message(owner, heading, body));
}

void bal_show_notes(gpointer owner, const char *heading, const char *const *notes, guint count)
{
    if (count == 0)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i ? "\n\n" : "", notes[i]);

    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text->str, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "width-chars", NOTES_CHARACTERS, "max-width-chars", NOTES_CHARACTERS, NULL);
    AdwMessageDialog *dialog = new_message(owner, heading, NULL);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                             "propagate-natural-height", TRUE, "max-content-height", NOTES_MOST_HEIGHT, NULL));
    present_with_close_button(dialog);
}

void bal_show_new_notes(gpointer owner, const char *heading, GStrv notes, GStrv *shown)
{
    if (!*shown || !g_strv_equal((const char *const *)notes, (const char *const *)*shown))
        bal_show_notes(owner, heading, (const char *const *)notes, g_strv_length(notes));
    g_strfreev(*shown);
    *shown = g_strdupv(notes);
}

static void on_answered(GtkWindow *dialog, const char *id, void (*answered)(gpointer owner, const char *id))
{
    answered(g_object_get_data(G_OBJECT(dialog), "owner"), id);
}

void bal_ask(gpointer owner, const char *heading, const char *body, const BalAnswer *answers,
             void (*answered)(gpointer owner, const char *id))
{
    bal_ask_showing(owner, heading, body, NULL, answers, answered);
}

void bal_ask_showing(gpointer owner, const char *heading, const char *body, GtkWidget *exhibit,
                     const BalAnswer *answers, void (*answered)(gpointer owner, const char *id))
{
    AdwMessageDialog *dialog = new_message(owner, heading, body);
    adw_message_dialog_set_extra_child(dialog, exhibit);
    for (const BalAnswer *answer = answers; answer->id; answer++) {
        adw_message_dialog_add_response(dialog, answer->id, _(answer->title));
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
        if (answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->id);
    }
    adw_message_dialog_set_close_response(dialog, answers->id);
    g_object_set_data_full(G_OBJECT(dialog), "owner", g_object_ref(owner), g_object_unref);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answered), answered);
    gtk_window_present(GTK_WINDOW(dialog));
}
