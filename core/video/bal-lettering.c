#include "bal-lettering.h"

#include "bal-screen-edits.h"

#include <string.h>

int bal_pair_to_byte(const BalMachine *machine, BalColourPair colours)
{
    const BalVideo *video = bal_video_for(machine);
    return video->write_pair ? video->write_pair(colours) : colours.ink << 4 | colours.paper;
}

BalPicture *bal_glyph_to_picture(const BalGlyph *glyph, const BalMachine *machine, BalColourPair colours)
{
    BalPicture *picture = bal_picture_new(machine, 1, 1);
    gboolean is_direct = bal_machine_has_direct_colour(machine);
    for (int y = 0; y < BAL_CHAR_SIZE; y++)
        for (int x = 0; x < BAL_CHAR_SIZE; x++) {
            int is_ink = glyph->lines[y] >> (BAL_CHAR_SIZE - 1 - x) & 1;
            bal_picture_set_pixel(picture, x, y, !is_direct ? is_ink : is_ink ? colours.ink : colours.paper);
        }
    memset(picture->bytes + bal_picture_pixel_bytes(picture), bal_pair_to_byte(machine, colours),
           bal_picture_colour_bytes(picture));
    return picture;
}

static void put(BalScreen *screen, const BalPicture *picture, BalPoint cell)
{
    bal_screen_blit(screen, &(BalBlit){.picture = picture, .mode = BAL_DRAW_LD, .with_colours = TRUE}, cell.x, cell.y);
}

void bal_draw_words(BalScreen *screen, const BalFont *font, const char *words, BalPoint cell, BalColourPair colours)
{
    g_autofree gunichar *characters = bal_words_spell(words);
    BalPoint at = cell;
    for (const gunichar *character = characters; *character; character++) {
        if (*character == '\n' || at.x == screen->machine->columns)
            at = (BalPoint){cell.x, at.y + 1};
        if (*character == '\n')
            continue;
        g_autoptr(BalPicture) picture =
            bal_glyph_to_picture(bal_font_get_glyph(font, *character), screen->machine, colours);
        put(screen, picture, at);
        at.x++;
    }
}

void bal_draw_screen_art(BalScreen *screen, const BalScreenArt *art)
{
    put(screen, art->picture, art->corner);
}

char *bal_fit_title(const BalRoom *room, int columns)
{
    g_autofree gunichar *title = bal_words_spell(room->title);
    int length = 0;
    while (title[length] && length < columns)
        length++;
    GString *line = g_string_new(NULL);
    for (int i = -((columns - length) / 2), end = i + columns; i < end; i++)
        g_string_append_unichar(line, i < 0 || i >= length || title[i] == '\n' ? ' ' : title[i]);
    return g_string_free(line, FALSE);
}

void bal_draw_panel(BalScreen *screen, const BalProject *project, const BalRoom *room)
{
    const BalScreenArt *panel = bal_project_find_screen(project, BAL_SCREEN_PANEL);
    if (!panel)
        return;
    bal_draw_screen_art(screen, panel);
    for (BalShowing shows = BAL_SHOWS_TITLE; shows <= BAL_SHOWS_KEYS; shows++) {
        const BalPlace *place = bal_screen_art_find_place(panel, shows);
        if (!place)
            continue;
        int columns = place->cells.width;
        g_autofree char *words = shows == BAL_SHOWS_TITLE ? bal_fit_title(room, columns) : g_strnfill(columns, '0');
        bal_draw_words(screen, bal_project_get_font(project, BAL_NO_ID), words,
                       (BalPoint){place->cells.x, place->cells.y}, (BalColourPair){place->ink, place->paper});
    }
}
