/* What the MSX's parts of an export share. SCREEN 1 and 2 draw by writing patterns' numbers, which the VDP calls names;
 * SCREEN 5 copies from hidden pages. */
#pragma once

#include "bal-plan-private.h"
#include "msx/bal-msx-vram.h"

extern const BalTarget bal_msx_screen1_target, bal_msx_screen2_target, bal_msx_screen5_target;
extern const BalTileTable bal_msx_pattern_tables[], bal_msx_page_tables[];

/* For the formats that serve only the MSX. */
extern const char *const bal_msx_videos[];

enum { BAL_MSX_COLUMNS = 32, BAL_MSX_NAME_BYTES = 768, BAL_MSX_PAGE_BYTES = 128 * 212 };
enum { BAL_MSX_PART_BYTES = 0x4000 }; /* of video memory, which is as far as an address reaches */
enum { BAL_CARTRIDGE_ADDRESS = 0x4000, BAL_CARTRIDGE_BYTES = 0x8000 };

/* A partial screen of SCREEN 1 or 2 is unpacked in bands of this size, beside the tables that find it patterns. */
enum { BAL_MSX_BAND_BYTES = 1024, BAL_MSX_SMALL_BAND_BYTES = 496 };

static inline gboolean bal_msx_has_pages(const BalPlan *plan)
{
    return plan->project->machine->has_pages;
}

/* One of a tileset's two tables of pictures as it is stored packed; NULL where it is stored as it is. Where there are
 * pages, the first packed table stands for both. */
GByteArray *bal_msx_pack_table(BalPlan *plan, const BalTileset *tileset, int table);

/* What bal_vram_unpack would add to the drawing: 0 where the tiles need it anyway. */
int bal_msx_count_unpacker_bytes(BalPlan *plan);

void bal_msx_add_packed_tiles(BalPlan *plan, BalUnit *unit);
void bal_msx_add_video_sets(BalPlan *plan, BalUnit *tiles);
void bal_msx_add_picture(const BalPlan *plan, BalUnit *unit, const BalTileset *tileset, const BalPicture *picture);
void bal_msx_add_backgrounds(BalPlan *plan, BalUnit *world);
void bal_msx_add_drawing(BalPlan *plan, BalUnit *draw);
void bal_msx_add_cell_drawing(BalPlan *plan, BalUnit *changes);
void bal_msx_add_scrolling(BalPlan *plan, BalUnit *map);
void bal_msx_add_header(BalPlan *plan, BalUnit *unit);
void bal_msx_add_example(BalPlan *plan, BalUnit *example);
