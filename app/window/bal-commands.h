/* Every command of a window, gathered from its menus, buttons and tabs, and the list of keyboard shortcuts. */
#pragma once

#include <adwaita.h>

typedef struct BalCommand BalCommand;

struct BalCommand {
    char *title;
    char *keys;             /* as the user reads them, or NULL */
    AdwViewStackPage *page; /* NULL where it serves every page */
    const BalCommand *tab;  /* which brings it on show, or NULL */
    GtkWidget *widget;      /* from which its action is reached */
    char *action;           /* NULL where the widget is a button to press, or a tab to show */
    GVariant *target;       /* or NULL */
};

/* A new array of BalCommand: those of the page on show, then the window's, then the other pages'. */
GPtrArray *bal_commands_gather(AdwViewStack *pages);

/* Its page must be on show. Returns FALSE if it cannot be used just now. */
gboolean bal_command_run(const BalCommand *command);
