/* The formats that serve only the MSX, and what they share. */
#pragma once

#include "bal-format.h"

extern const BalFormat bal_msx_basic_format, bal_c_map_format;
extern const char *const bal_msx_videos[];

/* The enemies of one room's BASIC listing. */
typedef struct {
    GByteArray *patterns; /* as the VDP takes them: four frames of 32 bytes for each sprite */
    GArray *numbers;      /* BAL_ENEMY_NUMBERS ints for each enemy */
} BalEnemies;

enum { BAL_ENEMY_NUMBERS = 7, BAL_SPRITE_PATTERN_BYTES = 32 };

BalEnemies bal_enemies_gather(const BalProject *project, int room, GStrvBuilder *notes);
void bal_enemies_clear(BalEnemies *enemies);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalEnemies, bal_enemies_clear)
