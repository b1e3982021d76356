#pragma once

#include "bal-engine.h"
#include "bal-tiled-document.h"
#include "bal-tiled.h"

gboolean bal_tiled_write_cells(const BalWriting *writing, const BalTiled *tiled, BalTiledDocument *document,
                               GError **error);
