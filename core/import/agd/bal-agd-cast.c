/* An AGD game's sprites and objects, and where each screen places them. */
#include "bal-agd.h"
#include "bal-import-objects.h"
#include "bal-import-sprites.h"
#include "zx/bal-zx-picture.h"

#include <glib/gi18n.h>

enum { SPRITE_COLUMNS = 2, ROW_BYTES = SPRITE_COLUMNS * BAL_CHAR_SIZE, MOST_ROWS = 4 };

/* A count of frames, and then their lines. AGD's are 16 high, and MPAGD's may be taller. 0 if they are not whole. */
static int measure_rows(const GByteArray *bytes)
{
    int frames = bytes->len > 0 ? bytes->data[0] : 0;
    int rows = frames > 0 ? ((int)bytes->len - 1) / (frames * ROW_BYTES) : 0;
    return rows <= MOST_ROWS && 1 + frames * rows * ROW_BYTES == (int)bytes->len ? rows : 0;
}

static gboolean is_whole_position(const Agd *agd, const Part *part)
{
    return part->screen >= 0 && part->bytes->len == (agd->is_msx ? MSX_POSITION_NUMBERS : POSITION_NUMBERS);
}

/* On an MSX each position has a colour of its own. The sprite takes that of its first. */
static int find_colour(const Agd *agd, int sprite)
{
    for (guint i = 0; i < agd->positions->len; i++) {
        const Part *part = &g_array_index(agd->positions, Part, i);
        if (is_whole_position(agd, part) && part->bytes->data[1] == sprite && part->bytes->data[2] & WHITE)
            return part->bytes->data[2] & WHITE;
    }
    return WHITE;
}

/* A Spectrum's frame goes by rows; an MSX's is its left column, and then its right. */
static BalPicture *make_frame(const Agd *agd, const guint8 *bytes, int rows, int colour)
{
    BalPicture *picture = agd->is_msx ? bal_picture_new(agd->source->report->machine, SPRITE_COLUMNS, rows)
                                      : bal_zx_picture_new(SPRITE_COLUMNS, rows);
    int length = bal_picture_pixel_bytes(picture);
    for (int i = 0; i < length; i++)
        picture->bytes[i] = bytes[agd->is_msx ? i % SPRITE_COLUMNS * rows * BAL_CHAR_SIZE + i / SPRITE_COLUMNS : i];
    if (agd->is_msx)
        memset(picture->bytes + length, colour << 4, bal_picture_colour_bytes(picture));
    return picture;
}

static gboolean add_sprite(const Agd *agd, BalProject *draft, int number, BalId *id, GError **error)
{
    const GByteArray *bytes = g_array_index(agd->sprites, Part, number).bytes;
    g_autofree char *name = bal_import_name_sprite(agd->source, number);
    BalSprite *sprite = bal_project_add_sprite(draft, name, error);
    if (!sprite)
        return FALSE;
    *id = sprite->value.id;
    bal_agd_set_origin(agd, *id, number);
    sprite->mode = BAL_DRAW_XOR;
    sprite->erasing = BAL_ERASE_XOR;
    int rows = measure_rows(bytes);
    int colour = agd->is_msx ? find_colour(agd, number) : WHITE;
    for (int frame = 0; frame < bytes->data[0]; frame++) {
        g_autoptr(BalPicture) picture = make_frame(agd, bytes->data + 1 + frame * rows * ROW_BYTES, rows, colour);
        bal_import_add_frame(draft, *id, picture, NULL, NULL);
    }
    return TRUE;
}

/* Type, image, on an MSX a colour, and the line and the pixel of the screen. Type 0 is the player, and elsewhere than
 * on the first screen says where a new life begins. */
static gboolean add_position(const Agd *agd, BalProject *draft, const Part *part, int origin, const BalId *sprites,
                             gboolean *has_start, GError **error)
{
    const guint8 *bytes = part->bytes->data;
    const BalRoom *screen = bal_project_get_room(draft, part->screen);
    BalId layout = screen->layout;
    int start_screen = agd->start_screen < (int)agd->screens->len ? agd->start_screen : 0;
    const guint8 *place = bytes + part->bytes->len - 2;
    BalPoint at = {place[1] - draft->area.column * BAL_CHAR_SIZE, place[0] - draft->area.row * BAL_CHAR_SIZE};
    if (bytes[0] == PLAYER && part->screen == start_screen && !*has_start) {
        draft->play.hero = sprites[bytes[1]];
        draft->play.start = at;
        *has_start = TRUE;
        return TRUE;
    }

    g_autofree char *name =
        bytes[0] == PLAYER ? g_strdup(_("Restart")) : g_strdup_printf(_("Sprite type %d"), bytes[0]);
    for (int number = part->screen; number < bal_project_count_rooms(draft); number++) {
        const BalRoom *room = bal_project_get_room(draft, number);
        if (room->layout != layout)
            continue;
        BalId room_id = room->value.id;
        BalObject *object = bal_import_add_object(draft, room_id, name, BAL_ROLE_SCENERY, at, error);
        if (!object)
            return FALSE;
        bal_agd_set_origin(agd, object->value.id, origin);
        bal_agd_set_origin(agd, object->type, bytes[0]);
        if (bytes[0] != PLAYER)
            bal_import_set_sprite(draft, object, sprites[bytes[1]]);
        if (agd->is_msx)
            bal_import_set_field(draft, room_id, "colour", bytes[2], FALSE);
    }
    return TRUE;
}

static gboolean add_positions(const Agd *agd, BalProject *draft, const BalId *sprites, GError **error)
{
    g_auto(BalMentions) damaged = {0};
    g_auto(BalMentions) bare = {0};
    gboolean has_start = FALSE;
    for (int i = 0, first = 0; i < (int)agd->positions->len; i++) {
        const Part *part = &g_array_index(agd->positions, Part, i);
        first = part->screen == g_array_index(agd->positions, Part, first).screen ? first : i;
        if (!is_whole_position(agd, part)) {
            bal_mentions_add(&damaged, "%d", part->line);
            continue;
        }
        if (!sprites[part->bytes->data[1]])
            bal_mentions_add(&bare, "%d", part->line);
        if (!add_position(agd, draft, part, part->screen * POSITIONS_A_SCREEN + i - first, sprites, &has_start,
                          error)) {
            g_prefix_error(error, _("line %d: "), part->line);
            return FALSE;
        }
    }
    bal_note_mentions(agd->source, &damaged,
                      agd->is_msx
                          ? _("lines whose SPRITEPOSITION follows no screen or is not five numbers, left out: %s")
                          : _("lines whose SPRITEPOSITION follows no screen or is not four numbers, left out: %s"));
    bal_note_mentions(agd->source, &bare, _("lines whose SPRITEPOSITION names a sprite that the file lacks: %s"));
    bal_import_sort_types(draft, 0);
    return TRUE;
}

enum { ITEM_ROWS = 2 };

static const guint8 *get_item(const Agd *agd, int number)
{
    return g_array_index(agd->items, Part, number).bytes->data + !agd->is_msx;
}

/* An MSX's sprite has one colour, so its object shows in the ink of its first line. */
static BalPicture *make_item_picture(const Agd *agd, int number)
{
    const guint8 *bytes = get_item(agd, number);
    if (!agd->is_msx) {
        BalPicture *picture = make_frame(agd, bytes + ITEM_PIXELS, ITEM_ROWS, WHITE);
        memset(picture->bytes + bal_picture_pixel_bytes(picture), bytes[-1], bal_picture_colour_bytes(picture));
        return picture;
    }
    guint8 columns[ITEM_PIXEL_BYTES];
    for (int cell = 0; cell < SPRITE_COLUMNS * ITEM_ROWS; cell++)
        memcpy(columns + (cell % SPRITE_COLUMNS * ITEM_ROWS + cell / SPRITE_COLUMNS) * BAL_CHAR_SIZE,
               bytes + ITEM_PIXELS + cell * BAL_CHAR_SIZE, BAL_CHAR_SIZE);
    int ink = bytes[ITEM_PIXELS + ITEM_PIXEL_BYTES] >> 4;
    return make_frame(agd, columns, ITEM_ROWS, ink ? ink : WHITE);
}

/* Each is a type of its own, since the game's events know them by number. */
static gboolean add_item(const Agd *agd, BalProject *draft, int number)
{
    const guint8 *bytes = get_item(agd, number);
    g_autofree char *name = g_strdup_printf(_("Object %d"), number);
    BalSprite *sprite =
        bal_list_length(draft->object_types) < BAL_MAX_OBJECT_TYPES ? bal_project_add_sprite(draft, name, NULL) : NULL;
    BalObjectType *type = sprite ? bal_project_add_object_type(draft, name, NULL) : NULL;
    if (!type)
        return FALSE;
    sprite->mode = BAL_DRAW_XOR;
    sprite->erasing = BAL_ERASE_XOR;
    sprite->with_colours = TRUE;
    type->sprite = sprite->value.id;
    type->role = BAL_ROLE_PRIZE;
    bal_agd_set_origin(agd, type->value.id, FIRST_ITEM + number);
    bal_agd_set_origin(agd, type->sprite, FIRST_ITEM + number);
    g_autoptr(BalPicture) picture = make_item_picture(agd, number);
    bal_import_add_frame(draft, type->sprite, picture, NULL, NULL);

    const BalRoom *room =
        bytes[ITEM_SCREEN] < agd->screens->len ? bal_project_get_room(draft, bytes[ITEM_SCREEN]) : NULL;
    BalPoint at = {bytes[ITEM_X] - draft->area.column * BAL_CHAR_SIZE, bytes[ITEM_Y] - draft->area.row * BAL_CHAR_SIZE};
    return !room || bal_project_add_object(draft, room->value.id, type->value.id, at, NULL);
}

static void add_items(const Agd *agd, BalProject *draft)
{
    g_auto(BalMentions) damaged = {0};
    g_auto(BalMentions) carried = {0};
    g_auto(BalMentions) nowhere = {0};
    for (int number = 0; number < (int)agd->items->len; number++) {
        const Part *part = &g_array_index(agd->items, Part, number);
        if (part->bytes->len != (agd->is_msx ? MSX_ITEM_BYTES : ITEM_BYTES) || !add_item(agd, draft, number))
            bal_mentions_add(&damaged, "%d", part->line);
        else if (bal_project_count_rooms(draft) > 0 && get_item(agd, number)[ITEM_SCREEN] >= agd->screens->len)
            bal_mentions_add(get_item(agd, number)[ITEM_SCREEN] == CARRIED ? &carried : &nowhere, "%d", number);
    }
    bal_note_mentions(
        agd->source, &damaged,
        _("lines whose DEFINEOBJECT is not 36 numbers, or an MSX’s 67, or is one too many, left out: %s"));
    bal_note_mentions(agd->source, &carried,
                      _("objects that the player carries at the start, which are types but stand in no room: %s"));
    bal_note_mentions(agd->source, &nowhere,
                      _("objects that begin on no screen, which are types but stand in no room: %s"));
}

gboolean bal_agd_add_cast(const Agd *agd, BalProject *draft, GError **error)
{
    BalId sprites[G_MAXUINT8 + 1] = {BAL_NO_ID};
    g_auto(BalMentions) damaged = {0};
    for (int number = 0; number < (int)agd->sprites->len; number++) {
        const Part *part = &g_array_index(agd->sprites, Part, number);
        if (number >= BAL_MAX_SPRITES || measure_rows(part->bytes) == 0)
            bal_mentions_add(&damaged, "%d", part->line);
        else if (!add_sprite(agd, draft, number, &sprites[number], error))
            return FALSE;
    }
    bal_note_mentions(
        agd->source, &damaged,
        _("lines whose DEFINESPRITE is not whole frames 16 pixels wide, or is one too many, left out: %s"));
    if (bal_project_count_rooms(draft) > 0 && !add_positions(agd, draft, sprites, error))
        return FALSE;
    add_items(agd, draft);
    bal_import_allow_objects(draft);
    return TRUE;
}
