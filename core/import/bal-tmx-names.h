/* The custom properties in which an exported TMX keeps what Tiled has no place for. docs/import.md describes them. */
#pragma once

/* Of the map. */
#define BAL_TMX_ROOM_WIDTH "room_width"
#define BAL_TMX_ROOM_HEIGHT "room_height"
#define BAL_TMX_ROOM_COLUMN "room_column"
#define BAL_TMX_ROOM_ROW "room_row"
#define BAL_TMX_BIT "baldosa_bit_%d"
#define BAL_TMX_BACKDROP "baldosa_backdrop_%d" /* "COLUMNS ROWS BASE64 NAME" */

/* Of the map, and of layers that only repeat what the rooms say. */
#define BAL_TMX_OWN "baldosa"

/* Of a tile. */
#define BAL_TMX_NAME "name"
#define BAL_TMX_BYTES "baldosa_bytes" /* in base64 */

/* The class of a room's rectangle, and its properties. */
#define BAL_TMX_ROOM "baldosa_room"
#define BAL_TMX_START "start"
#define BAL_TMX_TILESET "tileset"
#define BAL_TMX_LAYOUT "same_layout_as"
#define BAL_TMX_BACKGROUND "background" /* "none", "plain INK PAPER", "tile TILESET NUMBER" or "picture NUMBER" */
#define BAL_TMX_EXITS                                     \
    {                                                     \
        "exit_left", "exit_right", "exit_up", "exit_down" \
    } /* a room's number, or -1 */
