/* A Sinclair BASIC listing for each room. It prints the room's picture, cut into blocks of a tile's size, with UDGs for
 * the patterns that the block graphics cannot make. */
#include "bal-error.h"
#include "bal-format.h"
#include "bal-render.h"
#include "bal-zx-target.h"

#include <glib/gi18n.h>
#include <string.h>

enum { FIRST_GRAPHIC = 128, GRAPHIC_COUNT = 16, FIRST_UDG = 144, UDG_COUNT = 21, UDG_COUNT_128K = 19 };
enum { UDG_LINE = 1000, BLOCK_LINE = 2000, MAP_LINE = 3000, BYTES_A_CHARACTER = 11 };

typedef struct {
    const BalProject *project;
    GArray *udgs;      /* of guint64, the top line highest */
    GPtrArray *blocks; /* the DATA of each */
    int most_udgs;
    BalPoint crowded; /* the first cell for which no UDG was left, if there are too many */
} Sheet;

/* From the lowest, a block graphic's bits are its top right, top left, bottom right and bottom left. */
static guint64 get_graphic(int bits)
{
    return (bits & 1 ? 0x0f0f0f0f00000000 : 0) | (bits & 2 ? 0xf0f0f0f000000000 : 0) | (bits & 4 ? 0x0f0f0f0f : 0) |
           (bits & 8 ? 0xf0f0f0f0 : 0);
}

/* Negative where the character is to be printed in inverse. */
static int find_character(Sheet *sheet, guint64 pattern, BalPoint cell)
{
    for (int bits = 0; bits < GRAPHIC_COUNT; bits++)
        if (get_graphic(bits) == pattern)
            return FIRST_GRAPHIC + bits;
    for (int i = 0; i < (int)sheet->udgs->len; i++) {
        guint64 udg = g_array_index(sheet->udgs, guint64, i);
        if (udg == pattern || udg == ~pattern)
            return udg == pattern ? FIRST_UDG + i : -(FIRST_UDG + i);
    }
    if ((int)sheet->udgs->len == sheet->most_udgs)
        sheet->crowded = cell;
    g_array_append_val(sheet->udgs, pattern);
    return FIRST_UDG + (int)sheet->udgs->len - 1;
}

/* Returns its number, from 1. */
static int add_block(Sheet *sheet, const BalPicture *picture, BalPoint cell)
{
    g_autoptr(GString) data = g_string_new(NULL);
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        BalPoint at = {i % picture->columns, i / picture->columns};
        guint64 pattern = 0;
        for (int line = 0; line < BAL_CHAR_SIZE; line++)
            pattern = pattern << 8 | picture->bytes[(at.y * BAL_CHAR_SIZE + line) * picture->columns + at.x];
        g_string_append_printf(data, "%s%d,%d", i ? "," : "", find_character(sheet, pattern, cell),
                               picture->bytes[bal_picture_colours_at(picture, at.x, at.y)]);
    }
    guint index = sheet->blocks->len;
    if (!g_ptr_array_find_with_equal_func(sheet->blocks, data->str, g_str_equal, &index))
        g_ptr_array_add(sheet->blocks, g_strdup(data->str));
    return (int)index + 1;
}

/* A cell is spared where the room, drawn over zeros and over ones, leaves both. */
static void append_map(Sheet *sheet, const BalRoom *room, GString *text)
{
    const BalPlayArea *area = &sheet->project->area;
    int side = area->tile_size / BAL_CHAR_SIZE;
    g_autoptr(BalScreen) screen = bal_render_room(sheet->project, room);
    g_autoptr(BalScreen) other = bal_screen_new(sheet->project->machine);
    memset(other->memory, G_MAXUINT8, other->video->memory_size);
    bal_draw_room(other, sheet->project, room);

    g_string_append_printf(text, "%d REM The room's blocks, by rows. 0 leaves the screen as it is\n", MAP_LINE);
    for (int y = 0; y < area->height; y++) {
        g_string_append_printf(text, "%d DATA ", MAP_LINE + 10 * (y + 1));
        for (int x = 0; x < area->width; x++) {
            BalRect part = {area->column + x * side, area->row + y * side, side, side};
            g_autoptr(BalPicture) picture = bal_screen_grab(screen, part);
            g_autoptr(BalPicture) over_ones = bal_screen_grab(other, part);
            int at = bal_picture_pixel_bytes(picture);
            gboolean is_spared = TRUE;
            for (int i = 0; i < side * side; i++)
                is_spared &= picture->bytes[at + i] != over_ones->bytes[at + i];
            g_string_append_printf(text, "%d%c", is_spared ? 0 : add_block(sheet, picture, (BalPoint){x, y}),
                                   x == area->width - 1 ? '\n' : ',');
        }
    }
}

/* Each row of a block becomes a string with its colours in it. The last two rows of the screen are stream 1's. */
static void append_program(const Sheet *sheet, GString *text)
{
    BalRect area = bal_play_area_get_rect(&sheet->project->area);
    int side = sheet->project->area.tile_size / BAL_CHAR_SIZE;
    g_string_append_printf(text, "30 RESTORE %d\n", UDG_LINE);
    if (sheet->udgs->len)
        g_string_append_printf(text, "40 FOR i=0 TO %u: READ b: POKE USR \"a\"+i,b: NEXT i\n",
                               sheet->udgs->len * BAL_CHAR_SIZE - 1);
    if (sheet->blocks->len)
        g_string_append_printf(
            text,
            "50 DIM b$(%u,%d,%d)\n"
            "60 FOR t=1 TO %u: FOR r=1 TO %d: LET a$=\"\": FOR i=1 TO %d\n"
            "70 READ c,a: LET p=INT (a/8): LET h=INT (a/64): LET f=INT (a/128)\n"
            "80 LET a$=a$+CHR$ 16+CHR$ (a-8*p)+CHR$ 17+CHR$ (p-8*h)+CHR$ 19+CHR$ (h-2*f)+CHR$ 18+CHR$ f+CHR$ 20"
            "+CHR$ (c<0)+CHR$ ABS c\n"
            "90 NEXT i: LET b$(t,r)=a$: NEXT r: NEXT t\n",
            sheet->blocks->len, side, side * BYTES_A_CHARACTER, sheet->blocks->len, side, side);
    g_string_append_printf(
        text,
        "100 FOR y=%d TO %d STEP %d: FOR x=%d TO %d STEP %d: READ t\n"
        "110 IF t THEN FOR r=1 TO %d: LET v=y+r-1: PRINT #2-(v>21);AT v-22*(v>21),x;b$(t,r);: NEXT r\n"
        "120 NEXT x: NEXT y\n"
        "900 PAUSE 0\n",
        area.y, area.y + area.height - 1, side, area.x, area.x + area.width - 1, side, side);
}

static void append_tables(const Sheet *sheet, GString *text)
{
    g_string_append_printf(text, "%d REM The UDGs, from A\n", UDG_LINE);
    for (guint i = 0; i < sheet->udgs->len; i++) {
        g_string_append_printf(text, "%u DATA ", UDG_LINE + 10 * (i + 1));
        for (int line = BAL_CHAR_SIZE - 1; line >= 0; line--)
            g_string_append_printf(text, "%d%c", (guint8)(g_array_index(sheet->udgs, guint64, i) >> 8 * line),
                                   line ? ',' : '\n');
    }
    g_string_append_printf(text, "%d REM The blocks: each cell's character, negative for inverse, and attribute\n",
                           BLOCK_LINE);
    for (guint i = 0; i < sheet->blocks->len; i++)
        g_string_append_printf(text, "%u DATA %s\n", BLOCK_LINE + i + 1, (const char *)sheet->blocks->pdata[i]);
}

static gboolean add_listing(const BalProject *project, int number, BalFiles *files, GPtrArray *notes, GError **error)
{
    const BalRoom *room = bal_project_get_room(project, number);
    g_autoptr(GArray) udgs = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) map = g_string_new(NULL);
    /* The BASIC of a machine with banks has keywords in place of the last two. */
    Sheet sheet = {project, udgs, blocks, .most_udgs = project->machine->banks ? UDG_COUNT_128K : UDG_COUNT};
    append_map(&sheet, room, map);
    if ((int)udgs->len > sheet.most_udgs)
        return bal_fail(
            error, BAL_ERROR_LIMIT,
            _("room %d: it needs %u UDGs, one for each 8x8 pattern, and the %d of the %s run out at cell "
              "%d,%d; use fewer patterns, choose one room that fits, or export as bin with entries for USR"),
            number, udgs->len, sheet.most_udgs, project->machine->title, sheet.crowded.x, sheet.crowded.y);

    /* Programs that make a tape of a listing take these characters for escapes. */
    g_autofree char *title = bal_make_comment(room->title, "\\{}@`^");
    GString *text = g_string_new("10 REM Exported by Baldosa. The next export replaces this file\n");
    g_string_append_printf(text, "20 REM Room %d%s%s\n", number, *title ? " - " : "", title);
    append_program(&sheet, text);
    append_tables(&sheet, text);
    bal_files_add(files, g_strdup_printf("room_%03d.bas", number), g_string_append(text, map->str));
    return TRUE;
}

static gboolean write_basic(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_write_chosen_rooms(project, add_listing, files, notes, error);
}

const BalFormat bal_zx_basic_format = {
    .info = {"basic", N_("Sinclair BASIC"), bal_zx_videos, BAL_USES_ROOM},
    .write = write_basic,
    .omits = {BAL_OMITS_CAST | BAL_OMITS_OVERRIDES | BAL_OMITS_EXITS | BAL_OMITS_START_ROOM | BAL_OMITS_MOVES |
                  BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS},
};
