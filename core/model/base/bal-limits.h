/* Past these, Baldosa refuses at once and names the limit. */
#pragma once

enum {
    BAL_MAX_ROOMS = 4096,
    BAL_MAX_TILES = 256, /* in one tileset */
    BAL_MAX_TILESETS = 64,
    BAL_MAX_RESERVATIONS = 64,
    BAL_MAX_SPRITES = 255,
    BAL_MAX_FRAMES = 255, /* of one sprite */
    BAL_MAX_OBJECT_TYPES = 255,
    BAL_MAX_FIELDS = 32,   /* of one type */
    BAL_MAX_CHOICES = 255, /* of one field */
    BAL_MAX_LIVES = 99,
    BAL_MAX_TILE_FRAMES = 16,    /* of an animated tile, its own picture included */
    BAL_MAX_OBJECTS = 255,       /* in one room */
    BAL_MAX_OBJECT_PLACE = 1023, /* in pixels from the play area's corner; the checks want it inside */
    BAL_MAX_GRAPHICS = 255,      /* in one room */
    BAL_MAX_GRAPHIC_PLACE = 63,  /* in character cells */
    BAL_MAX_SCREENS = 255,
    BAL_MAX_PLACES = 64, /* on one screen */
    BAL_MAX_FONTS = 16,
    BAL_MAX_GLYPHS = 224, /* in one font */
    BAL_MAX_TEXTS = 4096,
    BAL_MAX_TEXT_CHARACTERS = 1024,
    BAL_MAX_SPEED = 16,
    BAL_MAX_FILE_BYTES = 64 * 1024 * 1024,
    BAL_MAX_IMAGE_SIDE = 8192,
    BAL_MAX_MAP_CELLS = 4 * 1000 * 1000,
    BAL_MAX_WORLD_PLACE = 32767, /* how far a room may stand from the origin of the world grid */
    BAL_MAX_MEMORY_LIMIT = 16 * 1024 * 1024,
};
