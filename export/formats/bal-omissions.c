#include "bal-omissions.h"

#include "bal-names.h"
#include "bal-notes.h"
#include "bal-video.h"

#include <glib/gi18n.h>

typedef enum {
    ENEMIES = 1 << 0,
    OTHER_OBJECTS = 1 << 1,
    SPRITES = 1 << 2,
    HERO = 1 << 3,
    GRAPHICS = 1 << 4,
    SHADOWS = 1 << 5,
    BACKGROUNDS = 1 << 6,
    OVERRIDES = 1 << 7,
    TILESETS = 1 << 8,
    TITLES = 1 << 9,
    EXITS = 1 << 10,
    START_ROOM = 1 << 11,
    TRANSITIONS = 1 << 12,
    SCROLLING = 1 << 13,
    BANKS = 1 << 14,
    LINKS = 1 << 15,
    SETTINGS = 1 << 16,
} Parts;

enum {
    OBJECTS = ENEMIES | OTHER_OBJECTS,
    CAST = OBJECTS | SPRITES | HERO,
    SCENERY = GRAPHICS | SHADOWS | BACKGROUNDS,
    MOVES = TRANSITIONS | SCROLLING,
    ALL_BITS = G_MAXUINT8,
};

/* In the order of the bits. */
static const char *const names[] = {
    N_("enemies"),
    N_("objects other than enemies"),
    N_("sprites"),
    N_("the hero"),
    N_("large graphics"),
    N_("shadows"),
    N_("backgrounds"),
    N_("cells’ own properties"),
    N_("which tileset each room uses"),
    N_("titles"),
    N_("exits set by hand"),
    N_("which room is the start"),
    N_("transitions"),
    N_("scrolling"),
    N_("rooms’ banks"),
    N_("links to pictures"),
    N_("export settings"),
};

typedef struct {
    guint parts;
    guint bits; /* of tiles' and cells' properties */
} Omissions;

static const struct {
    const BalFormat *format;
    Omissions omissions;
} formats[] = {
    {&bal_csv_format, {CAST | SCENERY | OVERRIDES | TILESETS | TITLES | EXITS | START_ROOM | MOVES, ALL_BITS}},
    {&bal_mk1_format, {CAST | SCENERY | OVERRIDES | TILESETS | TITLES | EXITS | MOVES, ALL_BITS}},
    {&bal_mk1_unpacked_format, {CAST | SCENERY | OVERRIDES | TILESETS | TITLES | EXITS | MOVES, ALL_BITS}},
    {&bal_c_map_format,
     {CAST | SCENERY | OVERRIDES | EXITS | START_ROOM | MOVES, ALL_BITS & ~(1U << BAL_PROPERTY_SOLID)}},
    {&bal_zx_basic_format, {CAST | OVERRIDES | EXITS | START_ROOM | MOVES, ALL_BITS}},
    {&bal_msx_basic_format, {OTHER_OBJECTS | HERO | OVERRIDES | EXITS | START_ROOM | MOVES, ALL_BITS}},
    {&bal_tmx_format, {LINKS | SETTINGS, 0}},
};

static const Omissions course = {OBJECTS | HERO | GRAPHICS | SHADOWS | OVERRIDES | MOVES | BANKS, 0};

/* `bits` are those that count in a cell's own properties. */
static gboolean has_overrides(const BalProject *project, const BalRoom *room, guint bits)
{
    const BalLayout *layout = bal_project_get_layout(project, room);
    for (int i = 0; room->overrides && i < layout->width * layout->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(bal_project_get_tileset(project, room), layout->cells[i]);
        BalCell own = room->overrides->cells[i];
        if (own != BAL_CELL_EMPTY && (own ^ (tile ? tile->properties : 0)) & bits)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_black(const BalProject *project, const BalBackground *background)
{
    return background->kind == BAL_BACKGROUND_NONE ||
           (background->kind == BAL_BACKGROUND_PLAIN &&
            (bal_machine_get_rgb(project->machine, background->paper) & 0xffffff) == 0);
}

static guint find_room_parts(const BalProject *project, const BalRoom *room, guint bits)
{
    guint parts = (bal_list_length(room->graphics) > 0 ? GRAPHICS : 0) |
                  (is_black(project, &room->background) ? 0 : BACKGROUNDS) |
                  (has_overrides(project, room, bits) ? OVERRIDES : 0) |
                  (room->tileset != bal_project_get_room(project, 0)->tileset ? TILESETS : 0) |
                  (*room->title ? TITLES : 0) | (room->bank != BAL_NO_BANK ? BANKS : 0);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        parts |= room->exits[direction] != BAL_EXIT_FOLLOWS_GRID ? EXITS : 0;
    bal_for_each (BalObject, object, room->objects) {
        const BalObjectType *type = bal_list_find(project->object_types, object->type);
        parts |= type->role == BAL_ROLE_ENEMY ? ENEMIES : OTHER_OBJECTS;
    }
    return parts;
}

/* The format and the folder are those of this very export. */
static gboolean has_settings(const BalProject *project)
{
    g_autoptr(BalProject) plain = bal_project_new(project->machine, &project->area);
    BalSettings *settings = bal_project_edit_settings(plain);
    bal_text_set(&settings->format, project->settings->format);
    bal_text_set(&settings->folder, project->settings->folder);
    return !bal_value_equal(settings, project->settings);
}

static guint find_parts(const BalProject *project, guint bits)
{
    const BalTechniques *techniques = &project->techniques;
    guint parts = (bal_list_length(project->sprites) > 0 ? SPRITES : 0) |
                  (project->play.hero || project->play.start.x || project->play.start.y ? HERO : 0) |
                  (techniques->casts_shadows ? SHADOWS : 0) |
                  (bal_list_index(project->rooms, project->start_room) > 0 ? START_ROOM : 0) |
                  (bal_techniques_get_stage(techniques) != BAL_STAGE_SCREEN ? TRANSITIONS : 0) |
                  (techniques->scrolling != BAL_SCROLLING_NONE ? SCROLLING : 0) |
                  (has_settings(project) ? SETTINGS : 0);
    bal_for_each (BalRoom, room, project->rooms)
        parts |= find_room_parts(project, room, bits);
    bal_for_each (BalTileset, tileset, project->tilesets)
        parts |= tileset->link ? LINKS : 0;
    return parts;
}

static guint find_bits(const BalProject *project)
{
    guint bits = 0;
    bal_for_each (BalTileset, tileset, project->tilesets) {
        bal_for_each (BalTile, tile, tileset->tiles)
            bits |= tile->properties;
    }
    return bits;
}

/* `sentence` has a %s for the list. */
static void note(Omissions omissions, const BalProject *project, const char *sentence, GPtrArray *notes)
{
    guint parts = omissions.parts & find_parts(project, omissions.bits ? omissions.bits : ALL_BITS);
    g_autoptr(GPtrArray) items = bal_notes_new();
    if ((omissions.parts & OBJECTS) == OBJECTS && parts & OBJECTS) {
        g_ptr_array_add(items, g_strdup(_("objects")));
        parts &= ~(guint)OBJECTS;
    }
    for (gsize bit = 0; bit < G_N_ELEMENTS(names); bit++)
        if (parts >> bit & 1)
            g_ptr_array_add(items, g_strdup(_(names[bit])));

    guint bits = omissions.bits & find_bits(project);
    g_autofree char *properties = bal_properties_describe(project, bits);
    if (bits)
        bal_add_note(items, _("tiles’ properties (%s)"), properties);
    g_autofree char *list = g_strjoinv(", ", (GStrv)items->pdata);
    if (items->len > 0)
        bal_add_note(notes, sentence, list);
}

void bal_note_format_omissions(const BalFormat *format, const BalProject *project, GPtrArray *notes)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (formats[i].format == format)
            note(formats[i].omissions, project, _("This format leaves out: %s."), notes);
}

void bal_note_preset_omissions(BalPreset preset, const BalProject *project, GPtrArray *notes)
{
    if (preset == BAL_PRESET_COURSE)
        note(course, project, _("The course preset leaves out: %s."), notes);
}
