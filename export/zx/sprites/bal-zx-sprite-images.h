/* The bytes of the Spectrum's sprites. They hold no address, so they can be packed, or lie in a bank. */
#pragma once

#include "bal-sprite.h"

/* A sprite's images, each as its routines read it: one for each frame, or for each of its shifts. */
typedef struct {
    const BalSprite *sprite;
    GPtrArray *images;  /* of GBytes */
    GPtrArray *mirrors; /* the same frames from right to left; NULL unless it may be mirrored as it is drawn */
    int image_bytes;
} BalSpriteImages;

BalSpriteImages *bal_sprite_images_new(const BalSprite *sprite);
void bal_sprite_images_free(BalSpriteImages *images);

/* Whether its routines shift it, and not the export. */
static inline gboolean bal_sprite_shifts_as_drawn(const BalSprite *sprite)
{
    return sprite->storage != BAL_STORAGE_PRESHIFTED && sprite->step < BAL_CHAR_SIZE;
}

/* Sharing needs code, so it may not pay. */
typedef enum { BAL_SHARE_NOTHING, BAL_SHARE_EQUALS, BAL_SHARE_MIRRORS } BalSharing;

/* Sprites that lie together, and so can share images. */
typedef struct {
    GByteArray *bytes;
    GHashTable *offsets; /* by image */
    BalSharing sharing;
} BalImagePool;

typedef struct {
    int offset, size;   /* in the pool */
    gboolean is_listed; /* it begins with a word for each image; else its images simply follow one another */
    gboolean mirrors;   /* those words say whether to mirror the image, as bal-zx-sprite-find.asm describes */
} BalPooledSprite;

BalImagePool bal_image_pool_new(BalSharing sharing);
void bal_image_pool_clear(BalImagePool *pool);

/* What adding the sprite would do. */
BalPooledSprite bal_image_pool_try(const BalImagePool *pool, const BalSpriteImages *images);

BalPooledSprite bal_image_pool_add(BalImagePool *pool, const BalSpriteImages *images);
