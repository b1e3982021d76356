/* ZX Game Maker packs each room's cells, and its enemies, with ZX0, and keeps a word for where each begins. */
#include "bal-game-maker-costs.h"

#include "bal-tiled-view.h"
#include "bal-zx0.h"

#include <glib/gi18n.h>

enum { STEP = 4, NONE = 255, ENEMY_BYTES = 13, MOST_ENEMIES = 6, MOVE_AT = 9, TILE_BYTES = 9, SPRITE_BYTES = 32 };

static int weigh_packed(const guint8 *bytes, int size)
{
    g_autoptr(GBytes) packed = size > 0 ? bal_zx0_pack(bytes, size, BAL_ZX0_FORMAT_2) : NULL;
    return (int)sizeof(guint16) + (packed ? (int)g_bytes_get_size(packed) : 0);
}

static int weigh_cells(const BalProject *project, const BalRoom *room)
{
    int count = project->area.width * project->area.height;
    g_autofree guint32 *gids = bal_tiled_get_room_gids(project, room);
    g_autofree guint8 *bytes = g_malloc0(count);
    for (int i = 0; gids && i < count; i++)
        bytes[i] = (guint8)gids[i];
    return weigh_packed(bytes, count);
}

static int get_field(const BalTiledEntry *entry, const char *name)
{
    const BalField *field = bal_list_get(entry->type->fields, bal_fields_find(entry->type->fields, name));
    return field ? bal_object_get_value(entry->object, field) : 0;
}

static void store_enemy(const BalProject *project, const BalTiledEntry *entry, int number, guint8 *bytes)
{
    BalPoint at = bal_point_to_cell(entry->object->at, STEP);
    BalPoint end = bal_point_to_cell(bal_object_get_far_end(entry->object), STEP);
    if (bal_point_equal(entry->at, entry->end))
        end = (BalPoint){get_field(entry, "freezeOnSight") ? NONE : at.x, NONE};
    const guint8 record[ENEMY_BYTES] = {
        entry->gid - bal_tiled_get_fact(project, BAL_TILED_FACT_FIRST_SPRITE),
        at.y,
        at.x,
        end.y,
        end.x,
        at.x < end.x ? NONE : 1,
        at.y,
        at.x,
        get_field(entry, "life"),
        get_field(entry, "move"),
        at.y > end.y ? 1 : NONE,
        get_field(entry, "speed"),
        number,
    };
    memcpy(bytes, record, sizeof record);
}

void bal_game_maker_weigh(const BalProject *project, GArray *costs)
{
    g_autoptr(GArray) entries = bal_tiled_list_entries(project);
    int slots = CLAMP(bal_tiled_get_fact(project, BAL_TILED_FACT_ENEMIES), 0, MOST_ENEMIES);
    int cells = sizeof(guint16);
    int enemies = sizeof(guint16);
    guint next = 0;
    int number = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        guint8 bytes[MOST_ENEMIES * ENEMY_BYTES] = {0};
        int used = 0;
        for (; next < entries->len && g_array_index(entries, BalTiledEntry, next).room == room; next++) {
            const BalTiledEntry *entry = &g_array_index(entries, BalTiledEntry, next);
            if (used < slots && bal_game_maker_is_mover(entry->type))
                store_enemy(project, entry, number++, bytes + ENEMY_BYTES * used++);
        }
        for (int slot = 0; used == 0 && slot < slots; slot++)
            bytes[slot * ENEMY_BYTES + MOVE_AT] = 1;
        cells += weigh_cells(project, room);
        enemies += weigh_packed(bytes, slots * ENEMY_BYTES);
    }
    const BalEngineCost all[] = {
        {"map", _("Map"), cells},
        {"enemies", _("Enemies"), enemies},
        {"tiles", _("Tiles"), bal_list_length(bal_list_at(BalTileset, project->tilesets, 0)->tiles) * TILE_BYTES},
        {"sprites", _("Sprites"), bal_list_length(project->sprites) * SPRITE_BYTES},
    };
    g_array_append_vals(costs, all, G_N_ELEMENTS(all));
}
