/* An MSX BASIC listing for each room. It loads the character cells that the room shows, draws it, and moves its
 * enemies until a key is pressed. */
#include "bal-basic-enemies.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-render.h"
#include "msx/bal-msx-target.h"
#include "msx/sprites/bal-msx-sprite-sheet.h"

#include <glib/gi18n.h>

enum { PALETTE_LINE = 1000, CELL_LINE = 2000, MAP_LINE = 4000, SPRITE_LINE = 8000, ENEMY_LINE = 9000 };
enum { FREE_WITH_A_DISK = 23432, VARIABLE_BYTES = 700, ENEMIES_A_LINE = 6, PAGE_CELL_BYTES = 32 };

/* How far above or left of the screen a sprite can be put. */
enum { SPRITE_MARGIN = 32 };

/* The play area in character cells. */
typedef struct {
    GPtrArray *cells; /* the DATA of each that differs */
    int numbers[BAL_MSX_COLUMNS * BAL_MSX_PAGE_ROWS];
} Sheet;

static GString *append_hex(GString *text, const guint8 *bytes, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%02X", bytes[i]);
    return text;
}

/* Patterns keep the numbers that the assembly gives them. Pattern 0 fills the rest of the screen. */
static gboolean gather_patterns(Sheet *sheet, const BalProject *project, const BalRoom *room, GError **error)
{
    g_autoptr(GBytes) file = bal_msx_save_patterns(project, room, error);
    if (!file)
        return FALSE;
    const guint8 *vram = (const guint8 *)g_bytes_get_data(file, NULL) + BAL_BSAVE_BYTES;
    BalRect area = bal_play_area_get_rect(&project->area);
    gboolean is_used[BAL_PATTERN_COUNT] = {TRUE};
    for (int i = 0; i < area.width * area.height; i++) {
        sheet->numbers[i] = vram[BAL_MSX_NAMES + (area.y + i / area.width) * BAL_MSX_COLUMNS + area.x + i % area.width];
        is_used[sheet->numbers[i]] = TRUE;
    }
    int colour_bytes = project->machine->colour_bytes_per_char;
    for (int pattern = 0; pattern < BAL_PATTERN_COUNT; pattern++) {
        if (!is_used[pattern])
            continue;
        int at = pattern * BAL_CHAR_SIZE;
        GString *data = g_string_new(NULL);
        g_string_printf(data, "%d,", pattern);
        g_string_append_c(append_hex(data, vram + at, BAL_CHAR_SIZE), ',');
        append_hex(data, vram + BAL_MSX_COLOURS + (colour_bytes > 1 ? at : pattern / BAL_GROUP_SIZE), colour_bytes);
        g_ptr_array_add(sheet->cells, g_string_free(data, FALSE));
    }
    return TRUE;
}

static void gather_pixels(Sheet *sheet, const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, room);
    BalRect area = bal_play_area_get_rect(&project->area);
    for (int i = 0; i < area.width * area.height; i++) {
        g_autoptr(BalPicture) cell =
            bal_screen_grab(screen, (BalRect){area.x + i % area.width, area.y + i / area.width, 1, 1});
        g_autoptr(GString) data = append_hex(g_string_new(NULL), cell->bytes, PAGE_CELL_BYTES);
        guint index = sheet->cells->len;
        if (!g_ptr_array_find_with_equal_func(sheet->cells, data->str, g_str_equal, &index))
            g_ptr_array_add(sheet->cells, g_strdup(data->str));
        sheet->numbers[i] = (int)index;
    }
}

#define BYTE "VAL(\"&H\"+MID$(A$,2*I+1,2))"

static void append_pattern_program(GString *text, const BalMachine *machine, BalRect area)
{
    g_string_append(text, "40 FOR I=6144 TO 6911:VPOKE I,0:NEXT\n");
    if (machine->colour_bytes_per_char > 1)
        g_string_append(text, "50 READ N:FOR J=1 TO N:READ P:FOR A=0 TO 8192 STEP 8192:READ A$\n"
                              "60 FOR I=0 TO 7:B=" BYTE ":T=A+8*P+I\n"
                              "70 VPOKE T,B:VPOKE T+2048,B:VPOKE T+4096,B:NEXT:NEXT:NEXT\n");
    else
        g_string_append(text, "50 READ N:FOR J=1 TO N:READ P,A$,C$:VPOKE 8192+P\\8,VAL(\"&H\"+C$)\n"
                              "60 FOR I=0 TO 7:VPOKE 8*P+I," BYTE ":NEXT:NEXT\n");
    g_string_append_printf(text, "100 FOR Y=%d TO %d:FOR X=%d TO %d:READ P:VPOKE 6144+32*Y+X,P:NEXT:NEXT\n", area.y,
                           area.y + area.height - 1, area.x, area.x + area.width - 1);
}

/* The cells go to page 1, which begins at 32768. */
static void append_page_program(GString *text, BalRect area)
{
    g_string_append_printf(text,
                           "40 FOR I=0 TO 15:READ R,G,B:COLOR=(I,R,G,B):NEXT\n"
                           "50 READ N:FOR P=0 TO N-1:READ A$:A!=32768!+(P\\32)*1024+(P MOD 32)*4\n"
                           "60 FOR I=0 TO 31:VPOKE A!+(I\\4)*128+(I MOD 4)," BYTE ":NEXT:NEXT\n"
                           "100 FOR Y=%d TO %d:FOR X=%d TO %d:READ P:U=(P MOD 32)*8:V=(P\\32)*8\n"
                           "110 COPY(U,V)-(U+7,V+7),1 TO(8*X,8*Y),0:NEXT:NEXT\n",
                           area.y, area.y + area.height - 1, area.x, area.x + area.width - 1);
}

/* A pattern's bit 2 is the frame, and its bit 3 the way that it faces. */
static void append_enemy_program(GString *text, const BalProject *project, const BalEnemies *enemies)
{
    if (enemies->numbers->len == 0) {
        g_string_append(text, "300 IF INKEY$=\"\" THEN 300\n");
        return;
    }
    g_string_append_printf(text,
                           "200 FOR J=0 TO %u:READ A$:FOR I=0 TO 31:VPOKE %d+32*J+I," BYTE ":NEXT:NEXT\n"
                           "210 READ N:DIM E(N-1,6):FOR J=0 TO N-1:FOR I=0 TO 6:READ E(J,I):NEXT:NEXT\n"
                           "300 FOR J=0 TO N-1:PUT SPRITE J,(E(J,1),E(J,2)),E(J,0),E(J,6)\\4\n"
                           "310 X=E(J,1)+E(J,3):E(J,6)=E(J,6) XOR 4\n"
                           "320 IF X<E(J,4) OR X>E(J,5) THEN E(J,3)=-E(J,3):E(J,6)=E(J,6) XOR 8 ELSE E(J,1)=X\n"
                           "330 NEXT:IF INKEY$=\"\" THEN 300\n",
                           enemies->patterns->len / BAL_SPRITE_PATTERN_BYTES - 1,
                           bal_msx_get_sprite_tables(project->machine)->patterns);
}

static void append_numbers(GString *text, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%d%c", numbers[i], i + 1 < count ? ',' : '\n');
}

static void append_room_data(GString *text, const BalProject *project, const Sheet *sheet)
{
    const BalMachine *machine = project->machine;
    if (machine->has_palette) {
        g_string_append_printf(text, "%d REM The palette: red, green and blue\n%d DATA ", PALETTE_LINE,
                               PALETTE_LINE + 1);
        for (int i = 0; i < BAL_PALETTE_SIZE; i++)
            g_string_append_printf(text, "%d,%d,%d%c", machine->palette[i] >> 8, machine->palette[i] >> 4 & 7,
                                   machine->palette[i] & 7, i + 1 < BAL_PALETTE_SIZE ? ',' : '\n');
    }
    g_string_append_printf(text, "%d REM A count, and %s\n%d DATA %u\n", CELL_LINE,
                           machine->has_pages ? "each cell's pixels" : "each pattern's number, lines and colours",
                           CELL_LINE + 1, sheet->cells->len);
    for (guint i = 0; i < sheet->cells->len; i++)
        g_string_append_printf(text, "%u DATA %s\n", CELL_LINE + 2 + i, (const char *)sheet->cells->pdata[i]);

    BalRect area = bal_play_area_get_rect(&project->area);
    g_string_append_printf(text, "%d REM The room, by rows\n", MAP_LINE);
    for (int y = 0; y < area.height; y++) {
        g_string_append_printf(text, "%d DATA ", MAP_LINE + 1 + y);
        append_numbers(text, &sheet->numbers[(gsize)y * area.width], area.width);
    }
}

static void append_enemy_data(GString *text, const BalEnemies *enemies)
{
    if (enemies->patterns->len)
        g_string_append_printf(text, "%d REM Each sprite: two frames to the left and two to the right\n", SPRITE_LINE);
    for (guint at = 0; at < enemies->patterns->len; at += BAL_SPRITE_PATTERN_BYTES) {
        g_string_append_printf(text, "%u DATA ", SPRITE_LINE + 1 + at / BAL_SPRITE_PATTERN_BYTES);
        g_string_append_c(append_hex(text, enemies->patterns->data + at, BAL_SPRITE_PATTERN_BYTES), '\n');
    }

    int count = (int)enemies->numbers->len / BAL_ENEMY_NUMBERS;
    g_string_append_printf(text,
                           "%d REM A count, and each enemy's colour, x, y, speed, least x, greatest x and pattern\n"
                           "%d DATA %d%c",
                           ENEMY_LINE, ENEMY_LINE + 1, count, count ? ',' : '\n');
    for (int first = 0; first < count; first += ENEMIES_A_LINE) {
        if (first)
            g_string_append_printf(text, "%d DATA ", ENEMY_LINE + 1 + first / ENEMIES_A_LINE);
        append_numbers(text, &g_array_index(enemies->numbers, int, (gsize)first *BAL_ENEMY_NUMBERS),
                       MIN(count - first, ENEMIES_A_LINE) * BAL_ENEMY_NUMBERS);
    }
}

/* PUT SPRITE would show it on the other side of the screen. */
static gboolean check_places(const BalProject *project, int number, GError **error)
{
    const BalList *objects = bal_project_get_room(project, number)->objects;
    const BalRect reach = {-SPRITE_MARGIN - project->area.column * BAL_CHAR_SIZE,
                           -SPRITE_MARGIN - project->area.row * BAL_CHAR_SIZE,
                           SPRITE_MARGIN + project->machine->columns * BAL_CHAR_SIZE,
                           SPRITE_MARGIN + project->machine->rows * BAL_CHAR_SIZE};
    for (int i = 0; i < bal_list_length(objects); i++) {
        const BalObject *object = bal_list_at(BalObject, objects, i);
        const BalObjectType *type = bal_list_find(project->object_types, object->type);
        gboolean patrols = object->motion == BAL_MOTION_PATROL;
        const int places[] = {object->at.x, patrols ? object->least.x : object->at.x,
                              patrols ? object->most.x : object->at.x};
        for (gsize end = 0; type->role == BAL_ROLE_ENEMY && end < G_N_ELEMENTS(places); end++)
            if (!bal_rect_contains(reach, (BalPoint){places[end], object->at.y}))
                return bal_fail(error, BAL_ERROR_LIMIT,
                                _("room %d: object %d goes to %d,%d, which is off the screen; move it into the room"),
                                number, i, places[end], object->at.y);
    }
    return TRUE;
}

static gboolean add_listing(const BalProject *project, int number, BalFiles *files, GPtrArray *notes, GError **error)
{
    const BalRoom *room = bal_project_get_room(project, number);
    gboolean has_pages = project->machine->has_pages;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    Sheet sheet = {.cells = cells};
    if (!check_places(project, number, error))
        return FALSE;
    if (has_pages)
        gather_pixels(&sheet, project, room);
    else if (!gather_patterns(&sheet, project, room, error))
        return FALSE;
    g_auto(BalEnemies) enemies = bal_enemies_gather(project, number, notes);

    g_autofree char *title = bal_make_comment(room->title, "");
    g_autoptr(GString) text = g_string_new("10 REM Exported by Baldosa. The next export replaces this file\n");
    g_string_append_printf(text, "20 REM Room %d%s%s\n30 DEFINT A-Z:KEY OFF:COLOR 15,0,0:SCREEN %d,2\n", number,
                           *title ? " - " : "", title, bal_target_for(project->machine)->screen_mode);
    if (has_pages)
        append_page_program(text, bal_play_area_get_rect(&project->area));
    else
        append_pattern_program(text, project->machine, bal_play_area_get_rect(&project->area));
    append_enemy_program(text, project, &enemies);
    g_string_append(text, "900 SCREEN 0:COLOR 15,4,4:END\n");
    append_room_data(text, project, &sheet);
    append_enemy_data(text, &enemies);

    /* A line in memory is no longer than its text. */
    if (text->len > FREE_WITH_A_DISK - VARIABLE_BYTES)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("room %d: its %u different 8x8 cells make a listing of %d bytes, and BASIC has room for %d; "
                          "use fewer tiles, or choose one room that fits"),
                        number, cells->len, (int)text->len, FREE_WITH_A_DISK - VARIABLE_BYTES);
    g_string_replace(text, "\n", "\r\n", 0);
    bal_files_add(files, g_strdup_printf("room_%03d.bas", number), g_steal_pointer(&text));
    return TRUE;
}

static gboolean write_basic(const BalProject *project, BalFiles *files, GPtrArray *notes, GError **error)
{
    return bal_write_chosen_rooms(project, add_listing, files, notes, error);
}

const BalFormat bal_msx_basic_format = {
    .info = {"basic", N_("MSX BASIC"), bal_msx_videos, BAL_USES_ROOM},
    .write = write_basic,
    .omits = {BAL_OMITS_OTHER_OBJECTS | BAL_OMITS_HERO | BAL_OMITS_OVERRIDES | BAL_OMITS_EXITS | BAL_OMITS_START_ROOM |
                  BAL_OMITS_MOVES | BAL_OMITS_SCREENS_AND_TEXT,
              BAL_OMITS_ALL_BITS},
};
