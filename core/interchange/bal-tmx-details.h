/* The custom properties in which an exported TMX keeps what Tiled neither draws nor edits. Each is left out where it is
 * as in a new project. JSON is as in the project file. */
#pragma once

/* Of the map. */
#define BAL_TMX_ORIGIN "baldosa_origin"         /* JSON: the place of its top left room, [X, Y] */
#define BAL_TMX_COLOURS "baldosa_colours"       /* JSON: each bit's overlay, as a number */
#define BAL_TMX_TECHNIQUES "baldosa_techniques" /* JSON: an object with the key "techniques" */

/* Of a tileset. */
#define BAL_TMX_BRUSHES "baldosa_brushes" /* JSON, without ids */

/* Of a tile. */
#define BAL_TMX_PINNED "baldosa_pinned"
#define BAL_TMX_SHADOW "baldosa_shadow" /* a tile's number */

/* Of a room's rectangle. */
#define BAL_TMX_ENCODING "encoding"
#define BAL_TMX_BANK "bank"
#define BAL_TMX_INTENDED "intended"   /* JSON */
#define BAL_TMX_OVERRIDES "overrides" /* JSON */
#define BAL_TMX_GRAPHICS "graphics"   /* JSON: for each [TILESET, TILE, COLUMN, ROW], or [-1, BACKDROP, COLUMN, ROW] */
