/* Projects for tests to work on. */
#pragma once

#include "bal-project.h"

BalPicture *bal_test_random_picture(GRand *rand, int columns, int rows);

/* Three random frames and masks. It is returned ready to be changed. */
BalSprite *bal_test_add_sprite(BalProject *draft, GRand *rand, const char *name, BalPoint cells);

/* One tileset of random tiles, and empty rooms in a row. */
BalProject *bal_test_plain_project(BalPlayArea area, int tile_count, int room_count);

/* Everything random: tile size, play area, tilesets, backgrounds, shared layouts, exits and awkward names. */
BalProject *bal_test_random_project(guint32 seed);

/* The same for a machine, with random techniques, graphics, overrides, shadow tiles and pins to banks. */
BalProject *bal_test_random_techniques(guint32 seed, const BalMachine *machine);

/* Rooms are rows parted by spaces, of 16-pixel tiles: # solid, = platform, H ladder, ~ crumbling platform, ^ deadly,
 * T teleport, * solid and deadly. A bar parts rooms, which stand in a row. */
BalProject *bal_test_sketched_project(const char *text, BalStyle style);

/* The project as its file gives it back. Aborts where that would not open. */
BalProject *bal_test_save_and_load(const BalProject *project);

/* Blanks most pixels of the tiles and the sprites and evens out their colours, so that packing them pays. */
void bal_test_thin_out(BalProject *draft);
