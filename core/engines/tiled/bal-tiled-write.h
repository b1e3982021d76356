#pragma once

#include "bal-engine.h"

gboolean bal_tiled_write(BalWriting *writing, GError **error);
