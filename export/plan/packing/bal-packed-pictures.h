/* Backgrounds and large graphics that are unpacked into the scratch as they are drawn, a band of rows at a time. */
#pragma once

#include "bal-plan-private.h"

/* The asset that a picture comes from. */
typedef struct {
    BalId asset;
    gboolean stays_unpacked;
} BalPictureOwner;

/* `source` is a backdrop, a tile, or BAL_NO_ID for a plain colour. */
BalPictureOwner bal_plan_find_picture_owner(const BalPlan *plan, BalId source);

/* Gives the bytes that the routines draw a picture, or a band of one, from. */
typedef GBytes *(*BalPictureEncoder)(const BalPlan *plan, const BalTileset *tileset, const BalPicture *picture);

/* The encoder of what bal_draw_picture takes. */
GBytes *bal_plan_encode_picture(const BalPlan *plan, const BalTileset *tileset, const BalPicture *picture);

typedef struct {
    GPtrArray *blocks; /* of GBytes: each band from the top, as it is once unpacked */
    int most_bytes, tstates;
} BalBands;

void bal_bands_free(BalBands *bands);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalBands, bal_bands_free)

/* Cuts a picture to fit the plan's `picture_scratch`. NULL where it is no smaller packed, with `entry_bytes` for each
 * band, or where not even a row fits. */
BalBands *bal_plan_cut_bands(BalPlan *plan, const BalTileset *tileset, const BalPicture *picture,
                             BalPictureEncoder encode, int entry_bytes);

/* Appends a band's block unless `stored`, from bal_names_by_bytes_new(), has it already. Returns its label. */
const char *bal_plan_add_band(BalPlan *plan, BalUnit *unit, GHashTable *stored, const char *format, GBytes *band);

/* Where in the scratch a band is unpacked. */
int bal_plan_locate_bands(const BalPlan *plan);

/* Says that drawing a room unpacks bands of up to `bytes`, in that time. Those drawn before the tiles cannot share
 * their place in the work area. */
void bal_plan_use_bands(BalPlan *plan, int bytes, int tstates, gboolean before_tiles);
