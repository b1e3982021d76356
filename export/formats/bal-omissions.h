/* Telling the user what a project has that an output format has no place for. */
#pragma once

#include "bal-format.h"

/* Each adds one note, or none if nothing is left out. */
void bal_note_format_omissions(const BalFormat *format, const BalProject *project, GPtrArray *notes);
void bal_note_preset_omissions(BalPreset preset, const BalProject *project, GPtrArray *notes);
