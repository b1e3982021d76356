/* The files of an MK1 game, or of one of its levels, found from any of them. */
#pragma once

#include "bal-source.h"

typedef enum {
    BAL_MK1_MAP,
    BAL_MK1_ENEMIES,
    BAL_MK1_TILE_SHEET,
    BAL_MK1_SPRITE_SHEET,
    BAL_MK1_CONFIG,
    BAL_MK1_BEHAVIOURS,
    BAL_MK1_SCRIPT,
    BAL_MK1_MAP_COPY, /* these two are for the enemy editor */
    BAL_MK1_TILE_SHEET_COPY,
    BAL_MK1_FILE_COUNT,
} BalMk1File;

/* NULL for each that the game lacks. */
typedef struct {
    const BalImportOptions *options;
    char *paths[BAL_MK1_FILE_COUNT];
    GBytes *contents[BAL_MK1_FILE_COUNT];
} BalMk1Game;

void bal_mk1_game_clear(BalMk1Game *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalMk1Game, bal_mk1_game_clear)

/* The .ene in a game's folder, or else its .map; NULL where `path` is no such folder. */
char *bal_mk1_find_in_folder(const char *path);

/* The folder above the map or enems folder that holds the file, or NULL. */
char *bal_mk1_find_root(const char *path);

/* FALSE unless the .map or .ene at `path` lies in a game's map or enems folder, and the map's size is known. An
 * option that says how to read the one file asks for that file alone. */
gboolean bal_mk1_game_open(BalMk1Game *game, const char *path, const BalImportOptions *options);
