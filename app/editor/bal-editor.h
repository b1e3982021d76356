/* What the user is doing with a document, outside undo: the page, the current room, tool, stamp and selection.
 *
 * "changed" is emitted when any of these, the document, its plan or its solution changes, and is the one signal that
 * views need. "told" carries a short message for the user. */
#pragma once

#include "bal-asset.h"
#include "bal-brush.h"
#include "bal-meter.h"
#include "bal-planner.h"
#include "bal-region.h"
#include "bal-solver.h"
#include "bal-sprite-choice.h"
#include "bal-world.h"

typedef struct BalTool BalTool;

#define BAL_TYPE_EDITOR (bal_editor_get_type())
G_DECLARE_FINAL_TYPE(BalEditor, bal_editor, BAL, EDITOR, GObject)

BalEditor *bal_editor_new(BalDocument *document);

BalDocument *bal_editor_get_document(BalEditor *self);
BalPlanner *bal_editor_get_planner(BalEditor *self);
BalSolver *bal_editor_get_solver(BalEditor *self);
BalMeter *bal_editor_get_meter(BalEditor *self);
const BalProject *bal_editor_get_project(BalEditor *self);

/* Valid until the next edit. */
const BalWorld *bal_editor_get_world(BalEditor *self);

/* There is always a current room: when it is deleted, the one that takes its number. */
const BalRoom *bal_editor_get_room(BalEditor *self);
int bal_editor_get_room_number(BalEditor *self);
const BalLayout *bal_editor_get_layout(BalEditor *self);
const BalTileset *bal_editor_get_tileset(BalEditor *self);
void bal_editor_set_room(BalEditor *self, BalId room);

/* The BalId of each room that is selected on the World page, by number; the caller frees the array. It always holds the
 * current room, and on other pages no more. Making a room current that is not among them lets the others go. */
GArray *bal_editor_list_selected_rooms(BalEditor *self);

/* `rooms` may be NULL, for the current room alone. If they lack that, the first of them becomes current. */
void bal_editor_select_rooms(BalEditor *self, const GArray *rooms);

const BalTool *bal_editor_get_tool(BalEditor *self);
void bal_editor_set_tool(BalEditor *self, const BalTool *tool);

/* The tiles that painting puts down; its empty cells put down nothing. It holds at least one tile. Setting it also
 * takes up the stamp tool, unless the present tool paints with it. It keeps its tiles when they are renumbered. */
const BalLayout *bal_editor_get_stamp(BalEditor *self);
void bal_editor_set_stamp(BalEditor *self, const BalLayout *stamp);

/* The number of the stamp's first tile, which the tileset may lack. */
int bal_editor_get_tile_number(BalEditor *self);
void bal_editor_set_tile_number(BalEditor *self, int number);

/* The id of what the Tiles page shows: the stamp's first tile, until a backdrop or another tileset's tile is set. */
BalId bal_editor_get_subject(BalEditor *self);
void bal_editor_set_subject(BalEditor *self, BalId subject);

/* The terrain that was chosen, or else the tileset's first, or NULL. */
const BalBrush *bal_editor_get_terrain(BalEditor *self);
void bal_editor_set_terrain(BalEditor *self, BalId terrain);

/* Whether painting takes one of the stamp's tiles by chance for each cell. */
gboolean bal_editor_is_random(BalEditor *self);
void bal_editor_set_random(BalEditor *self, gboolean random);

/* The property bits that the override tool gives cells. */
guint8 bal_editor_get_override(BalEditor *self);
void bal_editor_set_override(BalEditor *self, guint8 properties);

/* The cells of the current room that painting is kept to, or NULL. Setting an empty region selects nothing. */
const BalRegion *bal_editor_get_selection(BalEditor *self);
void bal_editor_set_selection(BalEditor *self, const BalRegion *selection);

/* Cells of the current room for the Room page to draw the eye to, or NULL. The next edit or room clears them. */
const BalRegion *bal_editor_get_highlight(BalEditor *self);
void bal_editor_set_highlight(BalEditor *self, const BalRegion *highlight);

/* The asset of a kind that was last remembered, or else the first, or none. Panels use bal-asset-commands.h, which also
 * knows the kinds that have state of their own here. */
BalAsset bal_editor_get_remembered(BalEditor *self, const BalKind *kind);
void bal_editor_remember(BalEditor *self, const BalKind *kind, BalId id);

/* NULL at first. A page with two kinds shows this one. */
const BalKind *bal_editor_get_last_remembered(BalEditor *self);

/* The chosen object, while it is in the current room; and the type to place, or else the first. Either may be NULL. */
const BalObject *bal_editor_get_object(BalEditor *self);
void bal_editor_set_object(BalEditor *self, BalId object);
const BalObjectType *bal_editor_get_object_type(BalEditor *self);
void bal_editor_set_object_type(BalEditor *self, BalId type);

/* What the Sprites page shows, always settled; and its sprite, which is NULL only where the project has none. */
BalSpriteChoice bal_editor_get_sprite_choice(BalEditor *self);
void bal_editor_set_sprite_choice(BalEditor *self, BalSpriteChoice choice);
const BalSprite *bal_editor_get_sprite(BalEditor *self);

/* The walk test is on the Objects page. Ending it goes back to the page that it was begun from. */
gboolean bal_editor_is_walking(BalEditor *self);
void bal_editor_set_walking(BalEditor *self, gboolean walking);

/* The name of the page on show. */
const char *bal_editor_get_page(BalEditor *self);
void bal_editor_show_page(BalEditor *self, const char *page);

/* Opens a room on the Room page, highlighting `cells` unless they have no width. */
void bal_editor_show_cells(BalEditor *self, BalId room, BalRect cells);

/* An edit is a draft, changed and then applied. Undoing it comes back to the page and room that are current now, and
 * takes up the present tile again if the edit changed it. */
BalProject *bal_editor_new_draft(BalEditor *self);
void bal_editor_apply(BalEditor *self, const BalProject *draft, const char *label);
void bal_editor_apply_in_gesture(BalEditor *self, const BalProject *draft, const char *label, guint gesture);

/* An edit that would renumber what an engine's scripts name is held back, if anyone listens to "renumbering", which
 * says what would change. This applies or drops it. */
void bal_editor_answer_renumbering(BalEditor *self, gboolean applies);

void bal_editor_undo(BalEditor *self);
void bal_editor_redo(BalEditor *self);

void bal_editor_tell(BalEditor *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
