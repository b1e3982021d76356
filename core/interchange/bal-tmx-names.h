/* The custom properties in which an exported TMX keeps what Tiled has no place for. docs/reference/tiled.md describes
 * them. */
#pragma once

/* Of the map. */
#define BAL_TMX_ROOM_WIDTH "room_width"
#define BAL_TMX_ROOM_HEIGHT "room_height"
#define BAL_TMX_ROOM_COLUMN "room_column"
#define BAL_TMX_ROOM_ROW "room_row"
#define BAL_TMX_MACHINE "baldosa_machine" /* its name; left out for the default */
#define BAL_TMX_PALETTE "baldosa_palette" /* three digits for each colour, parted by spaces */
#define BAL_TMX_BIT "baldosa_bit_%d"
#define BAL_TMX_NO_RULE "baldosa_no_rule"      /* a mask of bits; left out for none */
#define BAL_TMX_BACKDROP "baldosa_backdrop_%d" /* "COLUMNS ROWS BASE64 NAME" */
#define BAL_TMX_CAST "baldosa_cast"            /* see bal-tmx-cast.h */
#define BAL_TMX_LOOK "baldosa_look_%d"         /* "TILESET NUMBER": the tile of that type of object */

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

/* The class of the hero's start, and the properties of an object besides its fields. */
#define BAL_TMX_HERO "baldosa_hero"
#define BAL_TMX_IN_ROOM "baldosa_room" /* a number, only for one that lies outside its room */
#define BAL_TMX_SPRITE "baldosa_sprite"
#define BAL_TMX_LEADS_TO "baldosa_leads_to" /* a room's number */
#define BAL_TMX_ARRIVAL_X "baldosa_arrival_x"
#define BAL_TMX_ARRIVAL_Y "baldosa_arrival_y"
#define BAL_TMX_MOTION "baldosa_motion"
#define BAL_TMX_MOTIONS            \
    {                              \
        "still", "patrol", "chase" \
    }
#define BAL_TMX_SPEED "baldosa_speed"
#define BAL_TMX_RANGE "baldosa_range"
#define BAL_TMX_STARTS_LEFT "baldosa_starts_left"
#define BAL_TMX_STARTS_UP "baldosa_starts_up"

/* How far a patrol goes each way, so that it moves with its object. */
#define BAL_TMX_REACHES                                               \
    {                                                                 \
        "baldosa_left", "baldosa_right", "baldosa_up", "baldosa_down" \
    }
