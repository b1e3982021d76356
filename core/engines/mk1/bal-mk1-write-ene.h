#pragma once

#include "bal-engine.h"

/* The .ene with the project's enemies and hotspots. */
GBytes *bal_mk1_write_ene(const BalWriting *writing, GBytes *old, GError **error);
