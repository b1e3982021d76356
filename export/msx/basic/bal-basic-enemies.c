#include "bal-basic-enemies.h"

#include "bal-cast-edits.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

#include <glib/gi18n.h>

enum { FRAMES_EACH_WAY = 2, PATTERNS_A_FRAME = 4, PATTERNS_EACH_WAY = FRAMES_EACH_WAY * PATTERNS_A_FRAME };
enum { MOST_SPRITES = BAL_PATTERN_COUNT / (2 * PATTERNS_EACH_WAY) };

/* The frame's top left square in one colour: all the pixels that show there. */
static void append_frame(GByteArray *patterns, const BalFrame *frame)
{
    guint8 bytes[BAL_SPRITE_PATTERN_BYTES] = {0};
    g_autoptr(GArray) pieces = bal_frame_cut(frame->picture);
    for (guint i = 0; i < pieces->len; i++) {
        const BalSpritePiece *piece = &g_array_index(pieces, BalSpritePiece, i);
        if (piece->at.x == 0 && piece->at.y == 0)
            bal_msx_draw_pattern(piece, bytes);
    }
    g_byte_array_append(patterns, bytes, sizeof bytes);
}

/* The commonest of the first frame; `is_whole` says whether one sprite of one colour shows all that it has. */
static int find_colour(const BalSprite *sprite, gboolean *is_whole)
{
    int counts[BAL_PALETTE_SIZE] = {0};
    int commonest = 0;
    int total = 0;
    g_autoptr(GArray) pieces = bal_frame_cut(bal_list_at(BalFrame, sprite->frames, 0)->picture);
    for (guint i = 0; i < pieces->len; i++) {
        const BalSpritePiece *piece = &g_array_index(pieces, BalSpritePiece, i);
        for (int y = 0; y < BAL_PIECE_SIZE; y++)
            for (guint line = piece->lines[y]; line; line &= line - 1, total++)
                if (++counts[piece->colours[y]] > counts[commonest])
                    commonest = piece->colours[y];
    }
    BalPoint size = bal_sprite_get_size(sprite);
    *is_whole = counts[commonest] == total && MAX(size.x, size.y) <= BAL_PIECE_SIZE;
    return commonest;
}

static void append_sprite(GByteArray *patterns, const BalSprite *sprite)
{
    for (BalDirection way = BAL_LEFT; way <= BAL_RIGHT; way++) {
        BalCycle cycle = bal_sprite_get_cycle(sprite, way);
        for (int i = 0; i < FRAMES_EACH_WAY; i++)
            append_frame(patterns, bal_list_at(BalFrame, sprite->frames, cycle.first + i % cycle.count));
    }
}

/* Returns whether the numbers say all that the enemy is and does. */
static gboolean append_numbers(GArray *numbers, const BalProject *project, const BalObject *object, int first_pattern)
{
    gboolean is_whole = FALSE;
    gboolean patrols = object->motion == BAL_MOTION_PATROL && object->least.x != object->most.x;
    gboolean goes_left = patrols && object->starts_left;
    int left = project->area.column * BAL_CHAR_SIZE;
    const int record[BAL_ENEMY_NUMBERS] = {
        find_colour(bal_project_get_object_sprite(project, object), &is_whole),
        left + object->at.x,
        project->area.row * BAL_CHAR_SIZE + object->at.y - 1,
        patrols * (goes_left ? -object->speed : object->speed),
        left + (patrols ? object->least.x : object->at.x),
        left + (patrols ? object->most.x : object->at.x),
        first_pattern + (goes_left ? 0 : PATTERNS_EACH_WAY),
    };
    g_array_append_vals(numbers, record, BAL_ENEMY_NUMBERS);
    return is_whole && (object->motion == BAL_MOTION_PATROL ? object->least.y == object->most.y
                                                            : object->motion == BAL_MOTION_STILL);
}

BalEnemies bal_enemies_gather(const BalProject *project, int room, GPtrArray *notes)
{
    BalEnemies enemies = {g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(int))};
    const BalList *objects = bal_project_get_room(project, room)->objects;
    g_autoptr(GPtrArray) sprites = g_ptr_array_new();
    gboolean is_whole = TRUE;
    int left_out = 0;
    bal_for_each (BalObject, object, objects) {
        const BalObjectType *type = bal_list_find(project->object_types, object->type);
        const BalSprite *sprite = bal_project_get_object_sprite(project, object);
        if (type->role != BAL_ROLE_ENEMY)
            continue;
        guint index = sprites->len;
        g_ptr_array_find(sprites, sprite, &index);
        if (!sprite || index == MOST_SPRITES || enemies.numbers->len == BAL_MOST_PIECES * BAL_ENEMY_NUMBERS) {
            left_out++;
            continue;
        }
        if (index == sprites->len) {
            g_ptr_array_add(sprites, (gpointer)sprite);
            append_sprite(enemies.patterns, sprite);
        }
        is_whole &= append_numbers(enemies.numbers, project, object, (int)index * 2 * PATTERNS_EACH_WAY);
    }

    if (left_out)
        bal_add_note(
            notes,
            ngettext("Room %d: %d enemy is left out. Each needs a sprite, and a listing holds 32, of 16 kinds.",
                     "Room %d: %d enemies are left out. Each needs a sprite, and a listing holds 32, of 16 kinds.",
                     left_out),
            room, left_out);
    if (!is_whole)
        bal_add_note(
            notes, _("Room %d: the listing’s enemies have 16x16 pixels of one colour, and only patrol across."), room);
    return enemies;
}

void bal_enemies_clear(BalEnemies *enemies)
{
    g_byte_array_unref(enemies->patterns);
    g_array_unref(enemies->numbers);
}
