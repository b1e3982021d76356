#pragma once

#include "bal-engine.h"
#include "mk1/bal-mk1-game.h"

gboolean bal_mk1_write(BalWriting *writing, GError **error);
