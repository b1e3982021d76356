/* Every command of a window, gathered from its menus, its buttons and the list of keyboard shortcuts. */
#pragma once

#include <adwaita.h>

typedef struct {
    char *title;
    char *keys;             /* as the user reads them, or NULL */
    AdwViewStackPage *page; /* NULL where it serves every page */
    GtkWidget *widget;      /* from which its action is reached */
    char *action;
    GVariant *target; /* or NULL */
} BalCommand;

/* A new array of BalCommand: those of the page on show, then the window's, then the other pages'. */
GPtrArray *bal_commands_gather(AdwViewStack *pages);

/* Its page must be on show. Returns FALSE if it cannot be used just now. */
gboolean bal_command_run(const BalCommand *command);
