/* The whole window, worked from inside: the room that it needs, finding by name, and the manual. */
#include "bal-application.h"
#include "bal-encoding-titles.h"
#include "bal-export.h"
#include "bal-finder.h"
#include "bal-manual.h"
#include "bal-panel.h"
#include "bal-screen-commands.h"
#include "bal-screen-edits.h"
#include "bal-starter.h"
#include "bal-subject.h"
#include "bal-system.h"
#include "bal-test.h"
#include "bal-window.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { SCREEN_WIDTH = 1024, SCREEN_HEIGHT = 600 };

typedef struct {
    GtkWidget *window;
    AdwViewStack *pages;
    BalEditor *editor;
    int misfits;
} Rig;

static gpointer find_widget(GtkWidget *widget, GType type)
{
    gpointer found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_widget(child, type);
    return found;
}

/* Packing, and the search for a way over solid ground, would take most of the test's time. */
static Rig open_window(BalProject *project)
{
    const BalTileset *tileset = bal_list_edit(&project->tilesets, 0);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        bal_project_edit_tile(project, tileset->value.id, number)->properties = 0;
    project->play.style = BAL_STYLE_PLATFORMS;
    bal_for_each_kind (kind)
        for (int number = 0; kind->unpacked_at && number < bal_list_length(bal_kind_get_list(kind, project)); number++)
            bal_project_keep_unpacked(project, bal_project_get_asset(project, kind, number).value->id, TRUE);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(BalDocument) document = bal_document_new(project, "A game with a long name");
    bal_value_unref(project);
    GtkWidget *window = GTK_WIDGET(bal_window_open(document));
    return (Rig){window, find_widget(window, ADW_TYPE_VIEW_STACK),
                 bal_panel_get_editor(find_widget(window, g_type_from_name("BalRoomPage"))), 0};
}

static void speak(const char *language)
{
    g_autofree char *folder = g_build_filename(g_getenv("BAL_BUILD_DIR"), "po", NULL);
    g_setenv("LANGUAGE", language, TRUE);
    bal_system_bind_translations(folder);
    textdomain(GETTEXT_PACKAGE); /* which also makes gettext forget what it has looked up */
    assert_int_equal(g_str_equal(_("Room"), "Room"), g_str_equal(language, "en"));
}

static void measure_content(Rig *rig, GtkWindow *window, const char *view)
{
    GtkWidget *content = gtk_window_get_child(window);
    int width = 0, height = 0;
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, MAX(width, SCREEN_WIDTH), &height, NULL, NULL, NULL);
    if (width <= SCREEN_WIDTH && height <= SCREEN_HEIGHT)
        return;
    g_printerr("%s, %s: %s needs %d x %d\n", g_getenv("LANGUAGE"), bal_editor_get_project(rig->editor)->machine->name,
               view, width, height);
    rig->misfits++;
}

static void measure(Rig *rig, const char *view)
{
    measure_content(rig, GTK_WINDOW(rig->window), view);
}

static void measure_views(Rig *rig, GtkWidget *widget, const char *view)
{
    GtkWidget *shown = GTK_IS_STACK(widget) ? gtk_stack_get_visible_child(GTK_STACK(widget)) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child)) {
        GtkStackPage *page = shown ? gtk_stack_get_page(GTK_STACK(widget), child) : NULL;
        if (page && gtk_stack_page_get_visible(page) && gtk_widget_get_visible(child)) {
            const char *name = gtk_stack_page_get_name(page);
            g_autofree char *inner = g_strjoin("/", view, name ? name : gtk_stack_page_get_title(page), NULL);
            gtk_stack_set_visible_child(GTK_STACK(widget), child);
            measure(rig, inner);
            measure_views(rig, child, inner);
        } else if (gtk_widget_get_mapped(child)) {
            measure_views(rig, child, view);
        }
    }
    if (shown)
        gtk_stack_set_visible_child(GTK_STACK(widget), shown);
}

static void measure_dialog(Rig *rig, const char *action)
{
    assert_true(gtk_widget_activate_action(rig->window, action, NULL));
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWindow) dialog = g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    assert_ptr_not_equal(dialog, rig->window);
    measure_content(rig, dialog, action);
    gtk_window_destroy(dialog);
}

static void measure_window(Rig *rig)
{
    BalPlanner *planner = bal_editor_get_planner(rig->editor);
    while (!bal_planner_get_plan(planner) && !bal_planner_get_error(planner))
        g_main_context_iteration(NULL, TRUE);
    assert_null(bal_planner_get_error(planner));

    /* The header is at its widest with this button. */
    GtkWidget *write_back = find_widget(rig->window, g_type_from_name("BalWriteBackButton"));
    gtk_widget_hide(gtk_widget_get_prev_sibling(write_back));
    gtk_widget_show(write_back);
    measure(rig, "the header");

    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(rig->pages)); page;
         page = gtk_widget_get_next_sibling(page)) {
        const char *name = adw_view_stack_page_get_name(adw_view_stack_get_page(rig->pages, page));
        bal_editor_show_page(rig->editor, name);
        measure(rig, name);
        measure_views(rig, page, name);
    }
}

static void everything_fits_a_small_screen_in_every_language(void **state)
{
    static const char *const languages[] = {"es", "ca", "en"};
    static const char *const dialogs[] = {"app.new", "win.export", "win.play-area", "win.convert", "win.emulator"};
    int misfits = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(languages) * 2; i++) {
        speak(languages[i / 2]);
        Rig rig = open_window(i % 2 ? bal_msx_example_project_new() : bal_example_project_new());
        measure_window(&rig);
        for (gsize k = 0; i % 2 == 0 && k < G_N_ELEMENTS(dialogs); k++)
            measure_dialog(&rig, dialogs[k]);
        misfits += rig.misfits;
        gtk_window_destroy(GTK_WINDOW(rig.window));
    }
    assert_int_equal(misfits, 0);
}

static void find(Rig *rig, const char *words)
{
    gtk_widget_activate_action(rig->window, "win.find", NULL);
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWidget) finder = g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    assert_true(BAL_IS_FINDER(finder));
    GtkEditable *entry = find_widget(finder, GTK_TYPE_ENTRY);
    gtk_editable_set_text(entry, words);
    g_signal_emit_by_name(entry, "activate");
    assert_false(gtk_widget_get_visible(finder));
}

static void things_and_commands_are_found_by_name(void **state)
{
    speak("en");
    BalProject *project = bal_example_project_new();
    BalId room = bal_project_get_asset(project, &bal_room_kind, 2).value->id;
    bal_text_set(&((BalRoom *)bal_list_edit(&project->rooms, 2))->title, "Salón Ñandú");
    BalTile *tile = bal_project_edit_tile(project, bal_project_get_asset(project, &bal_tileset_kind, 0).value->id, 5);
    bal_text_set(&tile->name, "Cantal");
    int tile_count = bal_list_length(bal_list_at(BalTileset, project->tilesets, 0)->tiles);
    Rig rig = open_window(project);

    find(&rig, "add tile");
    assert_string_equal(bal_editor_get_page(rig.editor), "tiles");
    assert_int_equal(bal_list_length(bal_editor_get_tileset(rig.editor)->tiles), tile_count + 1);
    find(&rig, "NANDU salon");
    assert_string_equal(bal_editor_get_page(rig.editor), "room");
    assert_int_equal(bal_editor_get_room(rig.editor)->value.id, room);
    find(&rig, "càntal");
    assert_string_equal(bal_editor_get_page(rig.editor), "tiles");
    assert_int_equal(bal_subject_get(rig.editor).number, 5);
    find(&rig, "select all room"); /* which only the list of shortcuts names */
    assert_non_null(bal_editor_get_selection(rig.editor));

    /* These are behind tabs and menus that have never been shown. */
    int brush_count = bal_list_length(bal_editor_get_tileset(rig.editor)->brushes);
    find(&rig, "add terrain");
    assert_int_equal(bal_list_length(bal_editor_get_tileset(rig.editor)->brushes), brush_count + 1);
    int place_count = bal_list_length(bal_get_chosen_screen(rig.editor)->places);
    find(&rig, "add place");
    assert_int_equal(bal_list_length(bal_get_chosen_screen(rig.editor)->places), place_count + 1);
    g_autoptr(BalProject) draft = bal_editor_new_draft(rig.editor);
    bal_set_place_showing(rig.editor, draft, BAL_SHOWS_TITLE);
    assert_int_equal(bal_project_find_place(draft, bal_get_chosen_place(rig.editor)->value.id)->cells.width,
                     strlen("Court of the Moon"));
    int font_count = bal_list_length(bal_editor_get_project(rig.editor)->fonts);
    find(&rig, "add font");
    assert_int_equal(bal_list_length(bal_editor_get_project(rig.editor)->fonts), font_count + 1);
    int tileset_count = bal_list_length(bal_editor_get_project(rig.editor)->tilesets);
    find(&rig, "new tileset");
    assert_int_equal(bal_list_length(bal_editor_get_project(rig.editor)->tilesets), tileset_count + 1);
    find(&rig, "missile");
    assert_true(gtk_widget_get_mapped(find_widget(rig.window, g_type_from_name("BalClashView"))));
    find(&rig, "connections");
    assert_true(gtk_widget_get_mapped(find_widget(rig.window, g_type_from_name("BalConnectionTable"))));
    gtk_window_destroy(GTK_WINDOW(rig.window));
}

static void every_encoding_has_a_title(void **state)
{
    for (int i = 0; bal_export_get_encoding_name(i); i++)
        assert_string_not_equal(bal_encoding_get_title(bal_export_get_encoding_name(i)),
                                bal_export_get_encoding_name(i));
}

static void write_file(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* It notes what it is given, and whether it has inherited a variable of the program's own. */
static void install_browser(void)
{
    g_autofree char *programs = g_build_filename(g_get_user_data_dir(), "applications", NULL);
    write_file(g_get_home_dir(), "browser", "cd; printf %s \"$1$BAL_OWN\" >opening; mv opening opened\n");
    g_autofree char *entry =
        g_strdup_printf("[Desktop Entry]\nType=Application\nName=Browser\nExec=sh %s/browser %%f\n", g_get_home_dir());
    write_file(programs, "browser.desktop", entry);
    write_file(g_get_user_config_dir(), "mimeapps.list",
               "[Default Applications]\nx-scheme-handler/file=browser.desktop\n"
               "[Added Associations]\nx-scheme-handler/file=browser.desktop;\n");
    g_setenv("BALDOSA_VARIABLES", "BAL_OWN", TRUE);
    g_setenv("BAL_OWN", "inherited", TRUE);
}

static void help_opens_the_manual_at_the_page_on_show(void **state)
{
    g_autoptr(GAppInfo) browser = g_app_info_get_default_for_uri_scheme("file");
    assert_non_null(browser);
    assert_string_equal(g_app_info_get_id(browser), "browser.desktop");
    g_autofree char *folder = g_path_get_dirname(g_getenv("BAL_WINDOW"));
    bal_manual_look_beside(g_getenv("BAL_WINDOW"));

    Rig rig = open_window(bal_example_project_new());
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(rig.pages)); page;
         page = gtk_widget_get_next_sibling(page)) {
        const char *name = adw_view_stack_page_get_name(adw_view_stack_get_page(rig.pages, page));
        g_autofree char *path = g_strdup_printf("%s/manual/docs/guide/%s.html", folder, name);
        assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
    }
    bal_editor_show_page(rig.editor, "text");
    gtk_widget_activate_action(rig.window, "win.help", NULL);
    g_autofree char *note = g_build_filename(g_get_home_dir(), "opened", NULL), *opened = NULL;
    while (!g_file_get_contents(note, &opened, NULL, NULL))
        g_main_context_iteration(NULL, FALSE);
    g_autofree char *wanted = g_build_filename(folder, "manual/docs/guide/text.html", NULL);
    assert_string_equal(opened, wanted);
    gtk_window_destroy(GTK_WINDOW(rig.window));
}

int main(void)
{
    g_setenv("GTK_A11Y", "none", TRUE);
    setlocale(LC_ALL, "");
    install_browser();
    speak("es"); /* GLib translates nothing ever after, if its first text has no translation */
    g_autoptr(GApplication) application = bal_application_new();
    g_application_register(application, NULL, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-decoration-layout", ":minimize,maximize,close", NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_fits_a_small_screen_in_every_language),
        cmocka_unit_test(things_and_commands_are_found_by_name),
        cmocka_unit_test(every_encoding_has_a_title),
        cmocka_unit_test(help_opens_the_manual_at_the_page_on_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
