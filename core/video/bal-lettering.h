/* Screens and words, drawn as the exported routines draw them. */
#pragma once

#include "bal-screen.h"

/* What bal_print takes in A. */
int bal_pair_to_byte(const BalMachine *machine, BalColourPair colours);

/* A picture of one character cell. */
BalPicture *bal_glyph_to_picture(const BalGlyph *glyph, const BalMachine *machine, BalColourPair colours);

/* From a character cell. A line feed, or the right edge of the display, leads to the next row at the first column; what
 * passes the bottom is left out. */
void bal_draw_words(BalScreen *screen, const BalFont *font, const char *words, BalPoint cell, BalColourPair colours);

void bal_draw_screen_art(BalScreen *screen, const BalScreenArt *art);

/* A room's title on one line, cut to `columns`, and in their middle. The caller frees it. */
char *bal_fit_title(const BalRoom *room, int columns);

/* The project's panel, if it has one, with the room's title in its place and noughts in those of numbers. The room is
 * to be drawn over it. */
void bal_draw_panel(BalScreen *screen, const BalProject *project, const BalRoom *room);
