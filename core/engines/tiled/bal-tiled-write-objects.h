#pragma once

#include "bal-losses.h"
#include "bal-tiled-document.h"
#include "bal-tiled.h"

/* With the start and the ends of patrols. Sets the objects' origins. */
BalLosses bal_tiled_write_objects(BalWriting *writing, BalTiled *tiled, BalTiledDocument *document);
