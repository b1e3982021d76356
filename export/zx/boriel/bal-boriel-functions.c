#include "bal-boriel-functions.h"

#define INDENT "        "

/* Boriel takes a byte from A and a word from HL. */
static const struct {
    const char *type, *lines;
} results[] = {
    [BAL_GIVES_NOTHING] = {NULL, ""},
    [BAL_GIVES_A] = {"UByte", ""},
    [BAL_GIVES_L] = {"UByte", INDENT "ld a,l\n"},
    [BAL_GIVES_ADDRESS] = {"UInteger", ""},
    [BAL_GIVES_EXIT] = {"UInteger", INDENT "jr nc,$+5\n" INDENT "ld hl,BAL_NO_EXIT\n"},
    [BAL_GIVES_NOT_ZERO] = {"UByte", INDENT "ld a,0\n" INDENT "jr z,$+3\n" INDENT "inc a\n"},
    [BAL_GIVES_NO_CARRY] = {"UByte", INDENT "sbc a,a\n" INDENT "inc a\n"},
};

static const char *const types[] = {
    [BAL_TAKES_BYTE] = "UByte",
    [BAL_TAKES_WORD] = "UInteger",
    [BAL_TAKES_ADDRESS] = "UInteger",
    [BAL_TAKES_STRING] = "String",
};

/* Each parameter is a word on the stack, the first at IX + 4, and a byte is the high half of its word. A string begins
 * with its length. */
static void load_from_frame(GString *text, const BalParameter *parameter, int index)
{
    int offset = 4 + 2 * index;
    const char *place = parameter->place;
    if (parameter->kind == BAL_TAKES_BYTE) {
        g_string_append_printf(text, INDENT "ld %s,(ix+%d)\n", place, offset + 1);
    } else if (g_str_equal(place, "ix")) {
        g_string_append_printf(text, INDENT "ld l,(ix+%d)\n" INDENT "ld h,(ix+%d)\n" INDENT "push hl\n", offset,
                               offset + 1);
    } else {
        g_string_append_printf(text, INDENT "ld %c,(ix+%d)\n" INDENT "ld %c,(ix+%d)\n", place[1], offset, place[0],
                               offset + 1);
    }
    if (parameter->kind == BAL_TAKES_STRING)
        g_string_append_printf(text, INDENT "inc %s\n" INDENT "inc %s\n", place, place);
}

/* FASTCALL has its one parameter in A or HL, and no frame. */
static gboolean is_fast(const BalFunction *function)
{
    const BalParameter *first = function->parameters;
    return function->count == 0 ||
           (function->count == 1 && (first->kind == BAL_TAKES_BYTE || g_str_equal(first->place, "hl")));
}

static void define_function(GString *text, const BalFunction *function)
{
    const char *type = results[function->result].type;
    const char *word = type ? "FUNCTION" : "SUB";
    const BalParameter *parameters = function->parameters;
    g_string_append_printf(text, "\n%s %s%s(", word, is_fast(function) ? "FASTCALL " : "", function->routine);
    for (int i = 0; i < function->count; i++)
        g_string_append_printf(text, "%sBYVAL %s AS %s", i ? ", " : "", parameters[i].name, types[parameters[i].kind]);
    g_string_append_printf(text, ")%s%s\n", type ? " AS " : "", type ? type : "");
    for (int i = 0; i < function->count; i++)
        if (parameters[i].kind == BAL_TAKES_STRING)
            g_string_append_printf(text, "    %s = %s + CHR$(0)\n", parameters[i].name, parameters[i].name);

    g_string_append(text, "    ASM\n" INDENT "push ix\n");
    for (int i = 0; i < function->count; i++) {
        if (!is_fast(function))
            load_from_frame(text, &parameters[i], i);
        else if (parameters[i].kind == BAL_TAKES_BYTE)
            g_string_append_printf(text, INDENT "ld %s,a\n", parameters[i].place);
    }
    g_string_append_printf(text, "%s" INDENT "call %s\n" INDENT "pop ix\n%s    END ASM\nEND %s\n",
                           bal_function_find_parameter(function, "ix") ? INDENT "pop ix\n" : "", function->routine,
                           results[function->result].lines, word);
}

/* Where sprites are not packed, an entry has the routines. Each sprite's own takes its buffer or attribute in HL. */
static const char sprite_caller[] =
    "\nFUNCTION bal_sprite_entry(BYVAL sprite AS UByte) AS UInteger\n"
    "    RETURN bal_sprites + CAST(UInteger, sprite) * BAL_ENTRY_BYTES\n"
    "END FUNCTION\n"
    "\nSUB bal_call_entry(BYVAL routine AS UInteger, BYVAL x AS UByte, BYVAL y AS UByte, BYVAL frame AS UByte, "
    "BYVAL buffer AS UInteger)\n"
    "    ASM\n"
    "        push ix\n"
    "        ld e,(ix+4)\n"
    "        ld d,(ix+5)\n"
    "        ld a,d\n"
    "        or e\n"
    "        ld c,(ix+7)\n"
    "        ld b,(ix+9)\n"
    "        ld a,(ix+11)\n"
    "        ld l,(ix+12)\n"
    "        ld h,(ix+13)\n"
    "        call nz,bal_call_entry_at_de\n"
    "        jr bal_call_entry_done\n"
    "bal_call_entry_at_de:\n"
    "        push de\n"
    "        ret\n"
    "bal_call_entry_done:\n"
    "        pop ix\n"
    "    END ASM\n"
    "END SUB\n";

static void define_sprites_by_number(GString *text)
{
    static const char *const verbs[][2] = {{"draw", "DRAW"}, {"save", "SAVE"}, {"erase", "ERASE"}};
    g_string_append(text, sprite_caller);
    for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++)
        g_string_append_printf(
            text,
            "\nSUB bal_%s_sprite(BYVAL sprite AS UByte, BYVAL x AS UByte, BYVAL y AS UByte, BYVAL frame AS UByte%s)\n"
            "    bal_call_entry(PEEK(UInteger, bal_sprite_entry(sprite) + BAL_ENTRY_%s), x, y, frame, %s)\n"
            "END SUB\n",
            verbs[i][0], i ? ", BYVAL buffer AS UInteger" : "", verbs[i][1], i ? "buffer" : "0");
}

static const char objects_by_table[] = "\nFUNCTION bal_room_objects(BYVAL room AS UInteger) AS UInteger\n"
                                       "    RETURN PEEK(UInteger, bal_objects + room * 2)\n"
                                       "END FUNCTION\n";

static const char records[] = "\nFUNCTION bal_count_objects(BYVAL room AS UInteger) AS UByte\n"
                              "    RETURN PEEK(bal_room_objects(room))\n"
                              "END FUNCTION\n"
                              "\nFUNCTION bal_find_record(BYVAL room AS UInteger, BYVAL number AS UByte) AS UInteger\n"
                              "    RETURN bal_room_objects(room) + 1 + CAST(UInteger, number) * BAL_RECORD_BYTES\n"
                              "END FUNCTION\n";

static void define_exits_by_table(GString *text, gboolean are_words)
{
    g_string_append_printf(text,
                           "\nFUNCTION bal_find_exit(BYVAL room AS UInteger, BYVAL direction AS UByte) AS UInteger\n"
                           "    RETURN PEEK(%s, bal_exits + room * BAL_EXITS_STRIDE + direction%s)\n"
                           "END FUNCTION\n",
                           are_words ? "UInteger" : "UByte", are_words ? " * 2" : "");
}

/* What only a packed game has as routines is written here over the tables, so that one program serves both. */
void bal_boriel_define_functions(GString *text, const BalListing *listing, const GArray *functions, GHashTable *names)
{
    for (guint i = 0; i < functions->len; i++)
        define_function(text, &g_array_index(functions, BalFunction, i));
    if (functions->len == 0)
        return;
    if (g_hash_table_contains(names, "bal_exits"))
        define_exits_by_table(text, bal_project_count_rooms(listing->project) > G_MAXUINT8);
    if (g_hash_table_contains(names, "bal_sprites"))
        define_sprites_by_number(text);
    if (g_hash_table_contains(names, "bal_objects"))
        g_string_append(text, objects_by_table);
    if (g_hash_table_contains(names, "BAL_RECORD_BYTES"))
        g_string_append(text, records);
}
