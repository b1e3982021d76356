#include "bal-omissions.h"

#include "bal-names.h"
#include "bal-notes.h"
#include "bal-video.h"

#include <glib/gi18n.h>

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
    N_("screens"),
    N_("fonts"),
    N_("texts"),
    N_("tiles’ animation"),
};

static const BalOmissions course = {BAL_OMITS_OBJECTS | BAL_OMITS_HERO | BAL_OMITS_GRAPHICS | BAL_OMITS_SHADOWS |
                                        BAL_OMITS_OVERRIDES | BAL_OMITS_MOVES | BAL_OMITS_BANKS |
                                        BAL_OMITS_SCREENS_AND_TEXT,
                                    0};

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
    guint parts = (bal_list_length(room->graphics) > 0 ? BAL_OMITS_GRAPHICS : 0) |
                  (is_black(project, &room->background) ? 0 : BAL_OMITS_BACKGROUNDS) |
                  (has_overrides(project, room, bits) ? BAL_OMITS_OVERRIDES : 0) |
                  (room->tileset != bal_project_get_room(project, 0)->tileset ? BAL_OMITS_TILESETS : 0) |
                  (*room->title ? BAL_OMITS_TITLES : 0) | (room->bank != BAL_NO_BANK ? BAL_OMITS_BANKS : 0);
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        parts |= room->exits[direction] != BAL_EXIT_FOLLOWS_GRID ? BAL_OMITS_EXITS : 0;
    bal_for_each (BalObject, object, room->objects) {
        const BalObjectType *type = bal_list_find(project->object_types, object->type);
        parts |= type->role == BAL_ROLE_ENEMY ? BAL_OMITS_ENEMIES : BAL_OMITS_OTHER_OBJECTS;
        parts |= type->role == BAL_ROLE_LOCK ? 0 : BAL_OMITS_ALL_BUT_LOCKS;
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
    guint parts =
        (bal_list_length(project->sprites) > 0 ? BAL_OMITS_SPRITES : 0) |
        (project->play.hero || project->play.start.x || project->play.start.y || project->play.lives != BAL_USUAL_LIVES
             ? BAL_OMITS_HERO
             : 0) |
        (techniques->casts_shadows ? BAL_OMITS_SHADOWS : 0) |
        (bal_list_index(project->rooms, project->start_room) > 0 ? BAL_OMITS_START_ROOM : 0) |
        (bal_techniques_get_stage(techniques) != BAL_STAGE_SCREEN ? BAL_OMITS_TRANSITIONS : 0) |
        (techniques->scrolling != BAL_SCROLLING_NONE ? BAL_OMITS_SCROLLING : 0) |
        (bal_list_length(project->screens) > 0 ? BAL_OMITS_SCREENS : 0) |
        (bal_list_length(project->fonts) > 0 ? BAL_OMITS_FONTS : 0) |
        (bal_list_length(project->texts) > 0 ? BAL_OMITS_TEXTS : 0) | (has_settings(project) ? BAL_OMITS_SETTINGS : 0);
    bal_for_each (BalRoom, room, project->rooms)
        parts |= find_room_parts(project, room, bits);
    bal_for_each (BalTileset, tileset, project->tilesets) {
        parts |= tileset->link ? BAL_OMITS_LINKS : 0;
        bal_for_each (BalTile, tile, tileset->tiles)
            parts |= tile->animation ? BAL_OMITS_ANIMATION : 0;
    }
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

/* A game cannot be finished without these, so they are named apart from the other objects. */
static void name_lost_roles(BalOmissions omissions, const BalProject *project, GPtrArray *items)
{
    static const struct {
        int role;
        guint parts; /* any of which loses it */
        const char *name;
    } roles[] = {
        {BAL_ROLE_KEY, BAL_OMITS_OTHER_OBJECTS | BAL_OMITS_ALL_BUT_LOCKS, N_("keys")},
        {BAL_ROLE_LOCK, BAL_OMITS_OTHER_OBJECTS, N_("locks")},
        {BAL_ROLE_DOOR, BAL_OMITS_OTHER_OBJECTS | BAL_OMITS_ALL_BUT_LOCKS, N_("doors")},
    };
    guint placed = 0;
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects)
            placed |= 1U << ((const BalObjectType *)bal_list_find(project->object_types, object->type))->role;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (omissions.parts & roles[i].parts && placed >> roles[i].role & 1)
            g_ptr_array_add(items, g_strdup(_(roles[i].name)));
}

/* `sentence` has a %s for the list. */
static void note(BalOmissions omissions, const BalProject *project, const char *sentence, GPtrArray *notes)
{
    guint parts = omissions.parts & find_parts(project, omissions.bits ? omissions.bits : BAL_OMITS_ALL_BITS);
    g_autoptr(GPtrArray) items = bal_notes_new();
    if (parts & BAL_OMITS_ALL_BUT_LOCKS ||
        ((omissions.parts & BAL_OMITS_OBJECTS) == BAL_OMITS_OBJECTS && parts & BAL_OMITS_OBJECTS)) {
        g_ptr_array_add(items, g_strdup(_("objects")));
        parts &= ~(guint)BAL_OMITS_OBJECTS;
    }
    name_lost_roles(omissions, project, items);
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

void bal_note_format_omissions(BalOmissions omissions, const BalProject *project, GPtrArray *notes)
{
    note(omissions, project, _("This format leaves out: %s."), notes);
}

void bal_note_preset_omissions(BalPreset preset, const BalProject *project, GPtrArray *notes)
{
    if (preset == BAL_PRESET_COURSE)
        note(course, project, _("The course preset leaves out: %s."), notes);
}
