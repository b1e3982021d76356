/* Plays a project's tape on libz80ex, with no ROM. The program may write only to the screen, its RAM and its stack. */
#pragma once

#include "bal-project.h"

typedef struct BalSpectrum BalSpectrum;

/* Exports the tape and loads its code, which itself loads any banks when it runs. */
BalSpectrum *bal_spectrum_new(const BalProject *project);
void bal_spectrum_free(BalSpectrum *spectrum);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSpectrum, bal_spectrum_free)

/* Runs until it next reaches a label, with some letters, digits or the space held down. Returns the frames taken. */
int bal_spectrum_run(BalSpectrum *spectrum, const char *label, const char *keys);

/* Labels are spelled with the default prefix. */
gboolean bal_spectrum_has_symbol(const BalSpectrum *spectrum, const char *name);
int bal_spectrum_symbol(const BalSpectrum *spectrum, const char *name);
const guint8 *bal_spectrum_peek(const BalSpectrum *spectrum, int address);

/* What the export told the user, a note a line. */
const char *bal_spectrum_get_notes(const BalSpectrum *spectrum);
