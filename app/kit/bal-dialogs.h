/* File choosers and message dialogs. Their replacements are newer than GTK 4.8, so they are all kept here. */
#pragma once

#include <adwaita.h>

/* `owner` is the widget that asked. It is not called if the user cancels, or if the widget has left its window. */
typedef void (*BalPathChosen)(gpointer owner, const char *path);

typedef struct {
    const char *name;            /* to be translated */
    const char *const *suffixes; /* without the dot, NULL-terminated */
} BalFileKind;

extern const BalFileKind bal_project_files, bal_importable_files, bal_picture_files, bal_sprite_files,
    bal_palette_files, bal_png_files;

/* `start` is the path to offer first. */
void bal_choose_file_to_open(gpointer owner, const char *title, const BalFileKind *kind, BalPathChosen chosen);
void bal_choose_file_to_save(gpointer owner, const char *title, const BalFileKind *kind, const char *start,
                             BalPathChosen chosen);
void bal_choose_folder(gpointer owner, const char *title, const char *start, BalPathChosen chosen);

/* Neither text is markup. */
void bal_show_message(gpointer owner, const char *heading, const char *body);

/* Shows a list of sentences, if there are any. */
void bal_show_notes(gpointer owner, const char *heading, const char *const *notes, guint count);

/* The same, unless they are what `shown` held, since notes that come every time soon go unread. Updates `shown`. */
void bal_show_new_notes(gpointer owner, const char *heading, GStrv notes, GStrv *shown);

typedef struct {
    const char *id, *title; /* to be translated; NULL ends a table */
    AdwResponseAppearance appearance;
} BalAnswer;

/* Closing the dialog gives the first answer, and Enter the suggested one. Neither text is markup. */
void bal_ask(gpointer owner, const char *heading, const char *body, const BalAnswer *answers,
             void (*answered)(gpointer owner, const char *id));

/* The same, with a widget under the text. */
void bal_ask_showing(gpointer owner, const char *heading, const char *body, GtkWidget *exhibit,
                     const BalAnswer *answers, void (*answered)(gpointer owner, const char *id));
