/* A popover of the rooms that use a tile or a backdrop. Choosing one opens it, with the tile's cells highlighted. */
#pragma once

#include "bal-editor.h"

#include <gtk/gtk.h>

GtkWidget *bal_usage_list_new(BalEditor *editor, BalId subject);
