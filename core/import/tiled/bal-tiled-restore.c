#include "bal-tiled-restore.h"

#include "bal-cast-merge.h"
#include "bal-import-objects.h"
#include "bal-region.h"
#include "bal-room-edits.h"
#include "bal-tiled-details.h"
#include "bal-tiled-references.h"
#include "bal-tmx-cast.h"
#include "bal-tmx-names.h"

#include <glib/gi18n.h>

enum { BACKGROUND_WORDS = 3 };

void bal_tiled_restore_machine(const BalTiled *tiled)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(tiled->map);
    BalImportReport *report = tiled->source->report;
    report->machine = bal_machine_find(bal_tiled_get_text(properties, BAL_TMX_MACHINE), NULL);
    const char *levels = bal_tiled_get_text(properties, BAL_TMX_PALETTE);
    if (!report->machine || !report->machine->has_palette ||
        !g_regex_match_simple("^[0-7]{3}( [0-7]{3}){15}$", levels, 0, 0))
        return;
    guint16 palette[BAL_PALETTE_SIZE];
    for (gsize colour = 0; colour < BAL_PALETTE_SIZE; colour++)
        palette[colour] = (guint16)g_ascii_strtoull(levels + colour * sizeof "000", NULL, 16);
    report->census.hint = bal_machine_with_palette(report->machine, palette);
}

void bal_tiled_restore_bits(const BalTiled *tiled, BalProject *draft)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(tiled->map);
    guint ruleless = (guint)bal_tiled_get_int(properties, BAL_TMX_NO_RULE, 0);
    for (int bit = 0; !tiled->source->options->into && bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *key = g_strdup_printf(BAL_TMX_BIT, bit);
        if (json_object_get(properties, key))
            bal_text_set(&draft->property_names[bit], bal_tiled_get_text(properties, key));
        if (bal_property_can_lose_rule(bit))
            draft->ruleless_properties |= ruleless & 1U << bit;
    }
}

static gboolean restore_background(const BalTiled *tiled, BalProject *draft, const char *text,
                                   BalBackground *background)
{
    g_auto(GStrv) words = g_strsplit(text, " ", BACKGROUND_WORDS);
    int first = bal_tiled_read_word(words, 1);
    int second = bal_tiled_read_word(words, 2);
    BalId tile = bal_tiled_find_tile(tiled, first, second);
    BalId backdrop = g_strcmp0(words[0], "picture") == 0 ? bal_tiled_restore_backdrop(tiled, draft, first) : BAL_NO_ID;

    if (g_strcmp0(words[0], "none") == 0)
        *background = (BalBackground){.kind = BAL_BACKGROUND_NONE};
    else if (g_strcmp0(words[0], "plain") == 0 && MIN(first, second) >= 0 &&
             MAX(first, second) < draft->machine->colour_count)
        *background = (BalBackground){.kind = BAL_BACKGROUND_PLAIN, .ink = first, .paper = second};
    else if (g_strcmp0(words[0], "tile") == 0 && tile)
        *background = (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = tile};
    else if (backdrop != BAL_NO_ID)
        *background = (BalBackground){.kind = BAL_BACKGROUND_PICTURE, .source = backdrop};
    else
        return !*text;
    return TRUE;
}

static gboolean restore_exits(const BalProject *draft, const json_t *properties, BalRoom *room)
{
    static const char *const keys[BAL_DIRECTION_COUNT] = BAL_TMX_EXITS;
    gboolean succeeded = TRUE;
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        if (!json_object_get(properties, keys[direction]))
            continue;
        int number = bal_tiled_get_int(properties, keys[direction], -1);
        const BalRoom *target = bal_project_get_room(draft, number);
        room->exits[direction] = target ? target->value.id : BAL_EXIT_CLOSED;
        succeeded &= target || number == -1;
    }
    return succeeded;
}

/* The cells have the last word, since they may have been painted in Tiled. */
static void restore_cells(BalProject *draft, const json_t *properties, int number)
{
    BalRoom *room = bal_list_edit(&draft->rooms, number);
    const BalLayout *layout = bal_project_get_layout(draft, room);
    const BalTileset *tileset = bal_list_get(draft->tilesets, bal_tiled_get_int(properties, BAL_TMX_TILESET, -1));
    if (tileset && bal_layout_get_bounds(layout).width == 0)
        room->tileset = tileset->value.id;

    const BalRoom *twin = bal_project_get_room(draft, bal_tiled_get_int(properties, BAL_TMX_LAYOUT, -1));
    if (twin && memcmp(layout->cells, bal_project_get_layout(draft, twin)->cells,
                       sizeof(BalCell) * layout->width * layout->height) == 0)
        bal_project_set_room_layout(draft, room->value.id, twin->layout);
}

void bal_tiled_restore_rooms(BalTiled *tiled, BalProject *draft, const GPtrArray *rooms)
{
    /* In their order, and whether or not a room shows them. */
    for (int number = 0; bal_tiled_restore_backdrop(tiled, draft, number);)
        number++;
    g_auto(BalMentions) damaged = {0};
    for (int number = 0; number < (int)rooms->len; number++) {
        g_autoptr(json_t) properties = bal_tiled_read_properties(rooms->pdata[number]);
        restore_cells(draft, properties, number);
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        bal_text_set(&room->title, bal_tiled_get_text(rooms->pdata[number], "name"));
        if (bal_tiled_to_flag(json_object_get(properties, BAL_TMX_START)) == 1)
            draft->start_room = room->value.id;
        bal_tiled_restore_room_details(tiled, draft, room, properties);
        gboolean has_exits = restore_exits(draft, properties, room);
        if (!restore_background(tiled, draft, bal_tiled_get_text(properties, BAL_TMX_BACKGROUND), &room->background) ||
            !has_exits)
            bal_mentions_add(&damaged, "%d", number);
    }
    bal_note_mentions(tiled->source, &damaged,
                      _("rooms with a background or an exit that names nothing, which was left out: %s"));
}

void bal_tiled_restore_cast(const BalTiled *tiled, BalProject *draft)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(tiled->map);
    if (!json_object_get(properties, BAL_TMX_CAST))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_autoptr(BalProject) cast =
        bal_tmx_cast_from_text(bal_tiled_get_text(properties, BAL_TMX_CAST), draft->machine, &draft->area, &error);
    if (!cast || !bal_merge_cast(tiled->source, draft, cast, ids, &error)) {
        bal_note(tiled->source, _("its sprites and object types, in “%s”, are damaged and were left out: %s"),
                 BAL_TMX_CAST, error->message);
        return;
    }
    draft->play = cast->play;
    draft->play.hero = bal_translate_id(ids, cast->play.hero);
    for (int index = 0; index < bal_list_length(draft->object_types); index++) {
        g_autofree char *key = g_strdup_printf(BAL_TMX_LOOK, index);
        bal_list_edit_at(BalObjectType, &draft->object_types, index)->tile =
            bal_tiled_read_tile_name(tiled, bal_tiled_get_text(properties, key));
    }
}

void bal_tiled_restore_object(const BalProject *draft, const json_t *properties, BalObject *object)
{
    static const char *const motions[] = BAL_TMX_MOTIONS;
    static const char *const reaches[BAL_DIRECTION_COUNT] = BAL_TMX_REACHES;
    const BalValue *sprite = bal_list_get(draft->sprites, bal_tiled_get_int(properties, BAL_TMX_SPRITE, -1));
    object->sprite = sprite ? sprite->id : object->sprite;
    for (BalMotion motion = 0; motion < G_N_ELEMENTS(motions); motion++)
        if (g_str_equal(bal_tiled_get_text(properties, BAL_TMX_MOTION), motions[motion]))
            object->motion = motion;
    object->speed = CLAMP(bal_tiled_get_int(properties, BAL_TMX_SPEED, object->speed), 0, BAL_MAX_SPEED);
    object->range = CLAMP(bal_tiled_get_int(properties, BAL_TMX_RANGE, object->range), 0, G_MAXUINT8);
    object->starts_left = bal_tiled_to_flag(json_object_get(properties, BAL_TMX_STARTS_LEFT)) == 1;
    object->starts_up = bal_tiled_to_flag(json_object_get(properties, BAL_TMX_STARTS_UP)) == 1;

    const BalRoom *behind = bal_project_get_room(draft, bal_tiled_get_int(properties, BAL_TMX_LEADS_TO, -1));
    if (behind) {
        object->leads_to = behind->value.id;
        object->arrival = (BalPoint){bal_import_limit_place(bal_tiled_get_int(properties, BAL_TMX_ARRIVAL_X, 0)),
                                     bal_import_limit_place(bal_tiled_get_int(properties, BAL_TMX_ARRIVAL_Y, 0))};
    }

    int *const ends[BAL_DIRECTION_COUNT] = {&object->least.x, &object->most.x, &object->least.y, &object->most.y};
    for (BalDirection direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        int pixels = bal_tiled_get_int(properties, reaches[direction], 0);
        gboolean goes_back = direction == BAL_LEFT || direction == BAL_UP;
        *ends[direction] = bal_import_limit_place(*ends[direction] + (goes_back ? -pixels : pixels));
    }
}
