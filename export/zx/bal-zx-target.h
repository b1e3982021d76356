/* The ZX Spectrum's row in the table of targets. */
#pragma once

#include "bal-plan-private.h"

extern const BalTarget bal_zx_target;

/* For the formats and presets that serve only Spectrums. */
extern const char *const bal_zx_videos[];

enum { BAL_ZX_COLUMNS = 32, BAL_ZX_SCREEN_BYTES = 6912 };

int bal_zx_count_stage_scratch(const BalProject *project);
void bal_zx_add_packed_tiles(BalPlan *plan, BalUnit *unit);
void bal_zx_add_tile_unpacking(BalPlan *plan, BalUnit *tiles, BalUnit *draw);
void bal_zx_add_drawing(BalPlan *plan, BalUnit *draw);
void bal_zx_add_moves(BalPlan *plan, BalUnit *draw);
void bal_zx_add_scrolling(BalPlan *plan, BalUnit *unit);

/* Adds bal_draw_FORM, which draws a tile on the stage, or else on the screen. */
void bal_zx_add_tile_routine(BalPlan *plan, BalUnit *unit, const char *form, gboolean on_stage);

/* Whether the rooms have no routine for one tile that draws on the screen itself. */
gboolean bal_zx_needs_shown_tile(const BalProject *project);

void bal_zx_add_cell_drawing(BalPlan *plan, BalUnit *changes);
void bal_zx_add_example(BalPlan *plan, BalUnit *example);

void bal_zx_add_picture(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture);
void bal_zx_add_backgrounds(BalPlan *plan, BalUnit *world);

/* The routine that draws what bal_zx_add_backgrounds() wrote; NULL where no background ever shows. */
const BalRoutine *bal_zx_get_background_routine(const BalPlan *plan);

void bal_zx_add_screens(BalPlan *plan, BalUnit *unit);
void bal_zx_add_loading_file(const BalProject *project, BalFiles *files);

/* The whole display, or NULL where the project has no loading screen. */
GBytes *bal_zx_get_loading_screen(const BalProject *project);

void bal_zx_add_sprites(BalPlan *plan, BalUnit *unit);
BalSpriteCost bal_zx_weigh_sprite(const BalSprite *sprite);

/* The size of the buffer that holds what a sprite covers. */
int bal_zx_count_saved_bytes(const BalSprite *sprite);
