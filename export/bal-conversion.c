#include "bal-conversion.h"

#include "bal-asset.h"
#include "bal-colour-map.h"
#include "bal-convert.h"
#include "bal-dots.h"
#include "bal-export.h"
#include "bal-group-fit.h"
#include "bal-layers.h"
#include "bal-names.h"
#include "bal-notes.h"
#include "bal-scenery.h"
#include "bal-store-screens.h"
#include "bal-store.h"
#include "bal-touch.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_LISTED = 12 };

typedef struct {
    const BalProject *before;
    BalProject *after;
    GPtrArray *notes;
    guint shown, worn; /* a bit for each of the old colours that scenery shows, and that sprites have as ink */
    int flashing, too_tall;
} Report;

static gboolean flashes(const BalPicture *picture)
{
    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) other = bal_picture_to_image(picture, BAL_LOOK_FLASHED);
    return memcmp(image->pixels, other->pixels, sizeof *image->pixels * image->width * image->height) != 0;
}

/* Returns how many of the picture's character cells lose a colour. */
static int survey(Report *report, const BalPicture *picture, gboolean is_figure)
{
    const BalMachine *machine = report->after->machine;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    bal_value_unref(bal_picture_convert(picture, machine, is_figure, cells));
    report->flashing += !bal_video_for(machine)->flash_milliseconds && flashes(picture);

    BalRect whole = bal_picture_get_rect(picture);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (!is_figure || bal_picture_get_pixel(picture, x, y))
                *(is_figure ? &report->worn : &report->shown) |=
                    1U << bal_dot_get_colour(bal_picture_get_dot(picture, x, y));
    return (int)cells->len;
}

/* As in "3, 4, 9". */
typedef struct {
    GString *text;
    int count;
} Numbers;

static void add_number(Numbers *numbers, int number)
{
    if (numbers->count < MOST_LISTED)
        g_string_append_printf(numbers->text, "%s%d", numbers->count ? ", " : "", number);
    else if (numbers->count == MOST_LISTED)
        g_string_append(numbers->text, _(" and more"));
    numbers->count++;
}

static void report_tiles(Report *report)
{
    g_auto(GStrv) names = bal_tilesets_describe(report->before);
    for (int i = 0; names[i]; i++) {
        const BalTileset *tileset = bal_list_at(BalTileset, report->before->tilesets, i);
        g_autoptr(GString) text = g_string_new(NULL);
        Numbers tiles = {text, 0};
        for (int number = 0; number < bal_list_length(tileset->tiles); number++)
            if (survey(report, bal_tileset_get_tile(tileset, number)->picture, FALSE) > 0)
                add_number(&tiles, number);
        if (tiles.count > 0)
            bal_add_note(report->notes,
                         ngettext("In the tileset “%s”, %d tile loses colours: %s.",
                                  "In the tileset “%s”, %d tiles lose colours: %s.", tiles.count),
                         names[i], tiles.count, text->str);
    }
}

typedef struct {
    BalConverter converter;
    Report *report;
    int cells, too_tall;
} Surveyor;

static void survey_slot(BalConverter *converter, const BalPicture **slot, BalPictureRole role)
{
    Surveyor *self = (Surveyor *)converter;
    if (role == BAL_PICTURE_MASK)
        return;
    self->cells += survey(self->report, *slot, role == BAL_PICTURE_FIGURE);
    self->too_tall += (*slot)->rows > self->report->after->machine->rows;
}

static void report_pictures(Report *report, const BalKind *kind)
{
    for (int number = 0; number < bal_list_length(bal_kind_get_list(kind, report->before)); number++) {
        BalAsset asset = bal_project_get_asset(report->before, kind, number);
        Surveyor surveyor = {{survey_slot, NULL}, report, 0, 0};
        gpointer draft = bal_value_copy(asset.value);
        kind->convert(draft, &surveyor.converter);
        bal_value_unref(draft);
        /* Screens that are cut are named one by one. */
        report->too_tall += kind == &bal_screen_kind ? 0 : surveyor.too_tall;
        g_autofree char *name = bal_asset_get_name(asset);
        if (surveyor.cells > 0)
            bal_add_note(report->notes,
                         ngettext("The picture “%s” loses colours in %d cell.",
                                  "The picture “%s” loses colours in %d cells.", surveyor.cells),
                         name, surveyor.cells);
    }
}

static void survey_plain_backgrounds(Report *report)
{
    for (int number = 0; number < bal_project_count_rooms(report->before); number++) {
        const BalBackground *background = &bal_project_get_room(report->before, number)->background;
        report->shown |= (guint)(background->kind == BAL_BACKGROUND_PLAIN) << background->paper;
    }
}

static void report_sprites(Report *report)
{
    for (int i = 0; i < bal_list_length(report->before->sprites); i++) {
        const BalSprite *sprite = bal_list_at(BalSprite, report->before->sprites, i);
        g_autofree char *name = bal_sprite_get_name(sprite, i);
        int frames = 0;
        bal_for_each (BalFrame, frame, sprite->frames)
            frames += survey(report, frame->picture, TRUE) > 0;
        if (frames > 0)
            bal_add_note(report->notes,
                         ngettext("The sprite “%s” loses colours in %d frame.",
                                  "The sprite “%s” loses colours in %d frames.", frames),
                         name, frames);
    }

    int had = report->before->machine->sprites_on_a_line;
    int has = report->after->machine->sprites_on_a_line;
    if (bal_list_length(report->before->sprites) == 0 || (has ? had && had <= has : !had))
        return;
    if (!has)
        bal_add_note(report->notes, _("Sprites are drawn into the screen, so their colours clash with the tiles’."));
    else if (had)
        bal_add_note(report->notes, _("Only %d hardware sprites show on a line."), has);
    else
        bal_add_note(report->notes, _("Sprites become hardware sprites: only their ink shows, and only %d on a line."),
                     has);
}

static char *name_colour(const BalMachine *machine, int colour)
{
    return machine->has_palette ? g_strdup_printf(_("colour %d"), colour)
                                : g_strdup(bal_video_for(machine)->get_colour_name(colour));
}

/* The colours on show that become `target`, leaving out those that already looked alike. */
static GPtrArray *list_sources(const Report *report, guint shown, const BalColourMap *map, int target)
{
    const BalMachine *machine = report->before->machine;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int colour = 0; colour < machine->colour_count; colour++)
        if (shown >> colour & 1 && map->colours[colour] == target &&
            g_hash_table_add(seen, GUINT_TO_POINTER(bal_machine_get_rgb(machine, colour))))
            g_ptr_array_add(names, name_colour(machine, colour));
    return names;
}

static void report_merged_colours(const Report *report, gboolean is_figure)
{
    const BalMachine *machine = report->after->machine;
    const BalMachine *old = report->before->machine;
    BalColourMap map = is_figure
                           ? bal_colour_map_new(bal_machine_for_frames(old), bal_machine_for_frames(machine), TRUE)
                           : bal_colour_map_new(old, machine, FALSE);
    for (int target = 0; target < machine->colour_count; target++) {
        g_autoptr(GPtrArray) sources = list_sources(report, is_figure ? report->worn : report->shown, &map, target);
        g_autofree char *list = g_strjoinv(", ", (GStrv)sources->pdata);
        g_autofree char *name = name_colour(machine, target);
        if (sources->len > 1)
            bal_add_note(report->notes,
                         is_figure ? _("In sprites, these colours become one, %s: %s.")
                                   : _("These colours become one, %s: %s."),
                         name, list);
    }
}

static void report_colours(const Report *report)
{
    report_merged_colours(report, FALSE);
    report_merged_colours(report, TRUE);
    if (report->flashing > 0)
        bal_add_note(report->notes,
                     ngettext("%d picture stops flashing.", "%d pictures stop flashing.", report->flashing),
                     report->flashing);
}

static int count_tiles(const BalProject *project)
{
    int count = 0;
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, number));
        for (int i = 0; i < layout->width * layout->height; i++)
            count += layout->cells[i] != BAL_CELL_EMPTY;
    }
    return count;
}

static void report_screen(const Report *report)
{
    const BalPlayArea *old = &report->before->area;
    const BalPlayArea *area = &report->after->area;
    int rows = old->height - area->height;
    int cut = count_tiles(report->before) - count_tiles(report->after);
    g_autofree char *tiles = g_strdup_printf(ngettext("%d tile", "%d tiles", cut), cut);
    if (rows > 0)
        bal_add_note(report->notes,
                     ngettext("The screen is lower, so rooms lose %d row, with %s in all.",
                              "The screen is lower, so rooms lose %d rows, with %s in all.", rows),
                     rows, tiles);
    if (area->row != old->row)
        bal_add_note(report->notes, _("The play area moves up to row %d."), area->row);
    if (report->too_tall > 0)
        bal_add_note(report->notes,
                     ngettext("%d picture is cut to the screen’s height.",
                              "%d pictures are cut to the screen’s height.", report->too_tall),
                     report->too_tall);
}

/* How much of something a room has, inside its play area. */
typedef int (*Measure)(const BalProject *project, const BalRoom *room);

static int count_graphic_cells(const BalProject *project, const BalRoom *room)
{
    BalRect area = bal_play_area_get_rect(&project->area);
    int count = 0;
    for (int i = 0; i < bal_list_length(room->graphics); i++) {
        BalRect part = bal_rect_intersect(bal_graphic_get_rect(bal_list_at(BalGraphic, room->graphics, i), project),
                                          (BalRect){0, 0, area.width, area.height});
        count += 1 + part.width * part.height;
    }
    return count;
}

static int count_overrides(const BalProject *project, const BalRoom *room)
{
    int count = 0;
    for (int i = 0; room->overrides && i < room->overrides->width * room->overrides->height; i++)
        count += room->overrides->cells[i] != BAL_CELL_EMPTY;
    return count;
}

/* One that was partly outside already counts by its lines. */
static int count_object_lines(const BalProject *project, const BalRoom *room)
{
    int count = 0;
    bal_for_each (BalObject, object, room->objects)
        count +=
            bal_rect_intersect(bal_project_get_patrol_box(project, object), bal_project_get_room_box(project)).height;
    return count;
}

static int count_banks(const BalProject *project, const BalRoom *room)
{
    return room->bank != BAL_NO_BANK;
}

static void report_rooms(const Report *report)
{
    static const struct {
        Measure measure;
        const char *note;
    } losses[] = {
        {count_graphic_cells, N_("Large graphics are cut or lost in these rooms: %s.")},
        {count_overrides, N_("Cells’ own properties are lost with their rows in these rooms: %s.")},
        {count_object_lines, N_("Objects or their patrols are left outside these rooms, and need moving back in: %s.")},
        {count_banks, N_("These rooms are no longer pinned to a bank: %s.")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(losses); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        Numbers rooms = {text, 0};
        for (int number = 0; number < bal_project_count_rooms(report->before); number++)
            if (losses[i].measure(report->after, bal_project_get_room(report->after, number)) <
                losses[i].measure(report->before, bal_project_get_room(report->before, number)))
                add_number(&rooms, number);
        if (rooms.count > 0)
            bal_add_note(report->notes, _(losses[i].note), text->str);
    }
}

/* Backgrounds repeat from the top of the play area, and the hero's start stays inside it. */
static void report_shift(const Report *report)
{
    const BalProject *before = report->before;
    int pixels = bal_project_find_cut_rows(before, report->after->machine) * before->area.tile_size;
    g_autoptr(GString) text = g_string_new(NULL);
    Numbers rooms = {text, 0};
    for (int number = 0; number < bal_project_count_rooms(before); number++) {
        const BalPicture *picture =
            bal_project_find_picture(before, bal_project_get_room(before, number)->background.source);
        if (picture && pixels % (picture->rows * BAL_CHAR_SIZE) != 0)
            add_number(&rooms, number);
    }
    if (rooms.count > 0)
        bal_add_note(report->notes, _("The tiles move up against the background picture in these rooms: %s."),
                     text->str);
    if ((before->play.hero || before->play.start.y) && report->after->play.start.y != before->play.start.y - pixels)
        bal_add_note(report->notes, _("The hero started in a row that is lost, and now starts in the nearest."));
}

static void report_screen_rows(const Report *report, const BalScreenArt *old, const BalScreenArt *art, const char *name)
{
    int rows = old->picture->rows - art->picture->rows;
    if (rows > 0)
        bal_add_note(report->notes,
                     ngettext("The display is lower, so the screen “%s” loses %d row at the bottom.",
                              "The display is lower, so the screen “%s” loses %d rows at the bottom.", rows),
                     name, rows);
    if (art->corner.y != old->corner.y)
        bal_add_note(report->notes, _("The screen “%s” moves up to row %d."), name, art->corner.y);
    for (int i = 0; i < bal_list_length(art->places); i++) {
        const BalPlace *place = bal_list_at(BalPlace, art->places, i);
        BalRect was = bal_list_at(BalPlace, old->places, i)->cells;
        if (place->cells.y - art->corner.y != was.y - old->corner.y || place->cells.height != was.height)
            bal_add_note(report->notes, _("On the screen “%s”, the place “%s” now takes rows %d to %d."), name,
                         place->name, place->cells.y, place->cells.y + place->cells.height - 1);
    }
}

static void fit_screens(const Report *report)
{
    for (int i = 0; i < bal_list_length(report->after->screens); i++) {
        g_autofree char *name = bal_asset_get_name(bal_project_get_asset(report->before, &bal_screen_kind, i));
        g_autoptr(BalScreenArt) art = bal_value_ref(bal_list_get(report->after->screens, i));
        report_screen_rows(report, bal_list_get(report->before->screens, i), art, name);
        bal_project_fit_screen(report->after, art->value.id);
        BalFitChanges changes =
            bal_count_fit_changes(art->picture, bal_list_at(BalScreenArt, report->after->screens, i)->picture);
        if (changes.recoloured > 0)
            bal_add_note(report->notes,
                         ngettext("For the screen “%s” to fit the colour groups, %d cell takes other colours.",
                                  "For the screen “%s” to fit the colour groups, %d cells take other colours.",
                                  changes.recoloured),
                         name, changes.recoloured);
        if (changes.redrawn > 0)
            bal_add_note(report->notes,
                         ngettext("The screen “%s” has too many different cells, so %d is replaced by a similar one.",
                                  "The screen “%s” has too many different cells, so %d are replaced by similar ones.",
                                  changes.redrawn),
                         name, changes.redrawn);
    }
}

static void fit_tileset(const Report *report, int index, const char *name)
{
    g_autoptr(BalTileset) old = bal_value_ref(bal_list_get(report->after->tilesets, index));
    bal_project_fit_tileset(report->after, old->value.id);
    const BalTileset *tileset = bal_list_get(report->after->tilesets, index);
    g_autoptr(GString) recoloured_text = g_string_new(NULL);
    g_autoptr(GString) redrawn_text = g_string_new(NULL);
    Numbers recoloured = {recoloured_text, 0};
    Numbers redrawn = {redrawn_text, 0};
    for (int number = 0; number < bal_list_length(old->tiles); number++) {
        BalFitChanges changes = bal_count_fit_changes(bal_tileset_get_tile(old, number)->picture,
                                                      bal_tileset_get_tile(tileset, number)->picture);
        if (changes.recoloured > 0)
            add_number(&recoloured, number);
        if (changes.redrawn > 0)
            add_number(&redrawn, number);
    }
    if (recoloured.count > 0)
        bal_add_note(report->notes,
                     ngettext("For the tileset “%s” to fit the colour groups, %d tile takes other colours: %s.",
                              "For the tileset “%s” to fit the colour groups, %d tiles take other colours: %s.",
                              recoloured.count),
                     name, recoloured.count, recoloured_text->str);
    if (redrawn.count > 0)
        bal_add_note(report->notes,
                     ngettext("For the tileset “%s” to fit in video memory, %d tile has cells replaced by similar "
                              "ones: %s.",
                              "For the tileset “%s” to fit in video memory, %d tiles have cells replaced by similar "
                              "ones: %s.",
                              redrawn.count),
                     name, redrawn.count, redrawn_text->str);
}

/* Screens come first, since tiles have what the panel leaves. */
static void fit_patterns(const Report *report)
{
    fit_screens(report);
    g_auto(GStrv) names = bal_tilesets_describe(report->after);
    for (int i = 0; names[i]; i++)
        fit_tileset(report, i, names[i]);
}

static void report_video_memory(const Report *report)
{
    g_autofree char *last = NULL;
    bal_for_each (BalTileset, tileset, report->after->tilesets) {
        g_autoptr(BalStore) store = bal_store_new(report->after, tileset);
        g_autoptr(GError) error = NULL;
        /* A screen that is too full by itself is so beside every tileset. */
        if (!store || bal_store_check(store, &error) || g_strcmp0(last, error->message) == 0)
            continue;
        bal_add_note(report->notes, _("The game cannot be exported yet: %s."), error->message);
        g_free(last);
        last = g_strdup(error->message);
    }
}

static void fit_settings(const Report *report)
{
    const BalTechniques *old = &report->before->techniques;
    const BalTechniques *techniques = &report->after->techniques;
    if (old->stage != techniques->stage || old->fades != techniques->fades || old->slides != techniques->slides)
        bal_add_note(report->notes, _("The transitions that this machine lacks are switched off."));

    if (old->banks != report->before->machine->default_banks && old->banks != techniques->banks)
        bal_add_note(report->notes, _("The choice of banks for rooms is lost."));

    BalProject *after = report->after;
    const BalFormatInfo *format = NULL;
    gboolean has_format = FALSE;
    for (int i = 0; (format = bal_export_get_format(i)); i++)
        has_format |= g_str_equal(format->name, after->settings->format) && bal_format_serves(format, after->machine);
    if (!has_format) {
        bal_add_note(report->notes, _("This machine has no “%s” format, so exports are in assembly."),
                     after->settings->format);
        bal_text_set(&bal_project_edit_settings(after)->format, "asm");
    }
    if (!bal_preset_serves(after->settings->output->preset, after->machine)) {
        bal_add_note(report->notes, _("This machine lacks the export’s preset, so the whole game is exported."));
        bal_project_edit_output(after)->preset = BAL_PRESET_GAME;
    }
    if (after->settings->output->has_usr &&
        bal_export_get_uses(report->before) & ~bal_export_get_uses(after) & BAL_USES_USR)
        bal_add_note(report->notes, _("This machine’s exports have no entries for USR."));
}

BalProject *bal_project_change_machine(const BalProject *project, const BalMachine *machine, GPtrArray *notes)
{
    BalProject *after = bal_project_convert(project, bal_machine_take_colours(machine, project->machine));
    Report report = {.before = project, .after = after, .notes = notes};
    report_tiles(&report);
    /* Tilesets and sprites are told of by tile and by frame. */
    bal_for_each_kind (kind)
        if (kind != &bal_tileset_kind && kind != &bal_sprite_kind)
            report_pictures(&report, kind);
    survey_plain_backgrounds(&report);
    report_sprites(&report);
    report_colours(&report);
    report_screen(&report);
    report_rooms(&report);
    report_shift(&report);
    fit_settings(&report);
    if (!g_str_equal(machine->name, project->machine->name))
        fit_patterns(&report);
    report_video_memory(&report);
    return after;
}
