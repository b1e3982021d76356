/* Enemies as MSX BASIC games keep them: each is one hardware sprite that patrols across, with two frames each way. */
#pragma once

#include "bal-project.h"

/* Those of one room's listing. */
typedef struct {
    GByteArray *patterns; /* as the VDP takes them: four frames of 32 bytes for each sprite */
    GArray *numbers;      /* BAL_ENEMY_NUMBERS ints for each enemy */
} BalEnemies;

enum { BAL_ENEMY_NUMBERS = 7 };

BalEnemies bal_enemies_gather(const BalProject *project, int room, GPtrArray *notes);
void bal_enemies_clear(BalEnemies *enemies);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalEnemies, bal_enemies_clear)
