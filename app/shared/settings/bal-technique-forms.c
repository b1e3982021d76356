#include "bal-technique-forms.h"

#include <glib/gi18n.h>

#define ROW(member, kind, title) BAL_FORM_ROW(BalProject, techniques.member, kind, title)

static gconstpointer get_project(BalEditor *editor, int index)
{
    return bal_editor_get_project(editor);
}

static gpointer edit_project(BalEditor *editor, BalProject *draft, int index)
{
    return draft;
}

static const BalFormRow scrolling_rows[] = {
    {ROW(scrolling, BAL_FORM_CHOICE, N_("Export the map")),
     .hint = N_("A game that scrolls needs the whole world as one map: by rows to scroll up and down, by columns to "
                "scroll sideways"),
     BAL_FORM_CHOICES(N_("Not at all"), N_("By rows"), N_("By columns"))},
    {0},
};

const BalFormSpec bal_scrolling_form = {scrolling_rows, N_("Change Scrolling"), get_project, edit_project, NULL, FALSE};

static gboolean has_shadow_screen(gconstpointer project)
{
    return ((const BalProject *)project)->machine->stages >> BAL_STAGE_SHADOW_SCREEN & 1;
}

static gboolean lacks_shadow_screen(gconstpointer project)
{
    return !has_shadow_screen(project);
}

#define STAGES N_("As the player watches"), N_("In black, then coloured"), N_("Out of sight")

static const BalFormRow transition_rows[] = {
    {ROW(stage, BAL_FORM_CHOICE, N_("Draw rooms")), BAL_FORM_CHOICES(STAGES), .applies = lacks_shadow_screen},
    {ROW(stage, BAL_FORM_CHOICE, N_("Draw rooms")), BAL_FORM_CHOICES(STAGES, N_("On the second screen")),
     .applies = has_shadow_screen},
    {ROW(fades, BAL_FORM_FLAG, N_("Export the fade"))},
    {ROW(slides, BAL_FORM_FLAG, N_("Export the slides"))},
    {0},
};

const BalFormSpec bal_transition_form = {
    transition_rows, N_("Change Transitions"), get_project, edit_project, NULL, FALSE};

static const BalFormRow buffer_rows[] = {
    {ROW(stage, BAL_FORM_CHOICE, N_("Draw rooms")), BAL_FORM_CHOICES(N_("As the player watches"), N_("Out of sight")),
     .values = (const int[]){BAL_STAGE_SCREEN, BAL_STAGE_BUFFER}},
    {0},
};

const BalFormSpec bal_buffer_form = {buffer_rows, N_("Change Where Rooms Are Drawn"), get_project, edit_project, NULL,
                                     FALSE};

static const BalFormRow room_table_rows[] = {
    {ROW(in_records, BAL_FORM_CHOICE, N_("Form")),
     BAL_FORM_CHOICES(N_("A table for each field"), N_("A record for each room"))},
    {ROW(exits, BAL_FORM_CHOICE, N_("Exits")), BAL_FORM_CHOICES(N_("All four"), N_("Left and right"), N_("No exits"))},
    {ROW(with_titles, BAL_FORM_FLAG, N_("Titles"))},
    {ROW(with_addresses, BAL_FORM_FLAG, N_("Addresses of the packed rooms"))},
    {ROW(with_places, BAL_FORM_FLAG, N_("Places on the world grid"))},
    {0},
};

const BalFormSpec bal_room_table_form = {
    room_table_rows, N_("Change the Room Table"), get_project, edit_project, NULL, FALSE};

static gconstpointer get_settings(BalEditor *editor, int index)
{
    return bal_editor_get_project(editor)->settings;
}

static gpointer edit_settings(BalEditor *editor, BalProject *draft, int index)
{
    return bal_project_edit_settings(draft);
}

#define EXTRA_ROW(extra, title) BAL_FORM_ROW(BalSettings, with, BAL_FORM_FLAG, title), .bit = 1U << (extra)

static const BalFormRow extra_rows[] = {
    {EXTRA_ROW(BAL_WITH_CHANGES, N_("Changing a room in play"))},
    {EXTRA_ROW(BAL_WITH_COLLISIONS, N_("Testing for collisions"))},
    {EXTRA_ROW(BAL_WITH_OBJECTS, N_("Reading and moving objects"))},
    {EXTRA_ROW(BAL_WITH_PRINT, N_("Printing text"))},
    {0},
};

const BalFormSpec bal_extras_form = {
    extra_rows, N_("Change Which Routines Are Kept"), get_settings, edit_settings, NULL, FALSE};

static const BalFormRow tile_storage_rows[] = {
    {ROW(shares_cells, BAL_FORM_FLAG, N_("Share cells where that is smaller"))},
    {0},
};

const BalFormSpec bal_tile_storage_form = {
    tile_storage_rows, N_("Change How Tiles Are Stored"), get_project, edit_project, NULL, FALSE};
