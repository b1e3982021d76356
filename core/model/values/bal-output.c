#include "bal-output.h"

#include "bal-error.h"
#include "bal-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum { UNCONTENDED_RAM = 0x8000, LONGEST_PATH = 200 };

BAL_DEFINE_VALUE(BalEngineSetting, offsetof(BalEngineSetting, key), offsetof(BalEngineSetting, number))
BAL_DEFINE_VALUE(BalOutput, offsetof(BalOutput, include_path), offsetof(BalOutput, preset))

BalOutput *bal_output_new(void)
{
    BalOutput *output = bal_value_new(BAL_SHAPE(BalOutput), sizeof *output);
    output->engine_settings = bal_list_new();
    bal_text_set(&output->sort, "mask, x, line, y, frame");
    output->origin = UNCONTENDED_RAM;
    output->room = -1;
    return output;
}

/* Case and the word "char" are ignored, so that SevenuP's own "X char, Char line" can be pasted. */
static int find_key(const char *name)
{
    static const char *const patterns[BAL_KEY_COUNT] = {"x( char)?$", "(char )?line$", "y( char)?$", "mask$",
                                                        "frame( number)?$"};
    for (int key = 0; key < BAL_KEY_COUNT; key++)
        if (g_regex_match_simple(patterns[key], name, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0))
            return key;
    return -1;
}

gboolean bal_sort_parse(const char *text, BalSortKey keys[BAL_KEY_COUNT], GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    gboolean is_named[BAL_KEY_COUNT] = {FALSE};
    int count = 0;
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name))
            continue;
        int key = find_key(*name);
        if (key < 0)
            return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not one of: %s"), *name, "x, line, y, mask, frame");
        if (is_named[key])
            return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is named twice"), *name);
        is_named[key] = TRUE;
        keys[count++] = key;
    }
    for (int key = 0; key < BAL_KEY_COUNT; key++)
        if (!is_named[key])
            keys[count++] = key;
    return TRUE;
}

static gboolean check_sort(const char *text, GError **error)
{
    BalSortKey keys[BAL_KEY_COUNT];
    return bal_sort_parse(text, keys, error);
}

/* Assemblers have no common way to escape these. */
static gboolean check_include_path(const char *text, GError **error)
{
    if (strlen(text) <= LONGEST_PATH && !g_regex_match_simple("[\"\\\\;[:cntrl:]]", text, 0, 0))
        return TRUE;
    return bal_fail(error, BAL_ERROR_INVALID,
                    _("a path has / between folders, no double quote, semicolon or line break, and at most %d bytes"),
                    LONGEST_PATH);
}

static const BalOptionChoice presets[] = {
    {"game", N_("Data and Routines")},
    {"course", N_("Data for the Course")},
    {"graphics", N_("Tiles and Sprites")},
    {0},
};
static const BalOptionChoice dialects[] = {{"pasmo", N_("pasmo and Others")}, {"sdas", N_("SDCC’s sdas")}, {0}};
static const BalOptionChoice bases[] = {
    {"decimal", N_("Decimal")},
    {"hex", N_("Hexadecimal")},
    {"binary", N_("Binary")},
    {0},
};
static const BalOptionChoice data[] = {
    {"apart", N_("Two Tables")},  {"gfx+attr", N_("Graphics, Attributes")}, {"attr+gfx", N_("Attributes, Graphics")},
    {"gfx", N_("Graphics Only")}, {"attr", N_("Attributes Only")},          {0},
};
static const BalOptionChoice interleaves[] = {
    {"sprite", N_("Sprite")}, {"line", N_("Line")},   {"character", N_("Character")},
    {"column", N_("Column")}, {"frame", N_("Frame")}, {0},
};
static const BalOptionChoice masks[] = {
    {"before", N_("Before Graphic")},
    {"after", N_("After Graphic")},
    {"none", N_("Left Out")},
    {0},
};

#define CHOICE(member, list) BAL_OPTION_CHOICE, .offset = offsetof(BalOutput, member), .choices = (list)
#define NUMBER(member, from, to) BAL_OPTION_NUMBER, .offset = offsetof(BalOutput, member), .least = (from), .most = (to)
#define FLAG(member) BAL_OPTION_FLAG, .offset = offsetof(BalOutput, member)
#define TEXT(member, function) BAL_OPTION_TEXT, .offset = offsetof(BalOutput, member), .check = (function)

const BalOption bal_options[] = {
    {"preset", N_("Contents"), N_("What asm, c, boriel and bin hold"), BAL_USES_PRESET, CHOICE(preset, presets)},
    {"dialect", N_("Assembler"), N_("pasmo’s form also suits z80asm, GNU as, sjasmplus and z88dk"), BAL_USES_ASSEMBLER,
     CHOICE(dialect, dialects)},
    {"base", N_("Numbers"), N_("How the bytes of data are written"), BAL_USES_BASE, CHOICE(base, bases)},
    {"include-path", N_("Include Path"), N_("The way to the export from where the assembler runs"), BAL_USES_ASSEMBLER,
     TEXT(include_path, check_include_path)},
    {"origin", N_("Origin"), N_("The address that game.bin is loaded at"), BAL_USES_ORIGIN,
     NUMBER(origin, 0, G_MAXUINT16)},
    {"usr", N_("Entries for BASIC’s USR"), N_("Begin with entries that BASIC can call with POKE and USR"), BAL_USES_USR,
     FLAG(has_usr)},
    {"sort", N_("Sort Priority"), N_("x, line, y, mask and frame, innermost first"), BAL_USES_BYTE_ORDER,
     TEXT(sort, check_sort)},
    {"data", N_("Data"), N_("Where graphics and attributes go"), BAL_USES_BYTE_ORDER, CHOICE(data, data)},
    {"interleave", N_("Interleave"), N_("After what graphics and attributes take turns"), BAL_USES_BYTE_ORDER,
     CHOICE(interleave, interleaves)},
    {"mask", N_("Mask"), N_("Where a masked sprite’s mask goes"), BAL_USES_BYTE_ORDER, CHOICE(mask, masks)},
    {"zigzag", N_("Zigzag"), N_("Every other line runs from right to left"), BAL_USES_BYTE_ORDER, FLAG(zigzags)},
    {"room", N_("Only This Room"), N_("The one room to write a BASIC listing or a plain C map for"), BAL_USES_ROOM,
     NUMBER(room, -1, BAL_MAX_ROOMS - 1)},
    {0},
};

char *bal_option_get_key(const BalOption *option)
{
    return g_strdelimit(g_strdup(option->name), "-", '_');
}

int bal_option_get_number(const BalOption *option, const BalOutput *output)
{
    g_return_val_if_fail(option->kind != BAL_OPTION_TEXT, 0);
    if (option->offset)
        return G_STRUCT_MEMBER(int, output, option->offset);
    g_autofree char *key = bal_option_get_key(option);
    bal_for_each (BalEngineSetting, setting, output->engine_settings)
        if (g_str_equal(setting->key, key))
            return setting->number;
    return option->usual;
}

static void forget_engine_setting(BalOutput *draft, const char *key)
{
    for (int i = bal_list_length(draft->engine_settings) - 1; i >= 0; i--)
        if (g_str_equal(bal_list_at(BalEngineSetting, draft->engine_settings, i)->key, key))
            bal_list_remove(&draft->engine_settings, i);
}

void bal_output_set_engine_setting(BalOutput *draft, const char *key, int number)
{
    BalEngineSetting *setting = bal_value_new(BAL_SHAPE(BalEngineSetting), sizeof *setting);
    bal_text_set(&setting->key, key);
    setting->number = number;
    forget_engine_setting(draft, setting->key);
    int place = 0;
    bal_for_each (BalEngineSetting, other, draft->engine_settings)
        place += strcmp(other->key, setting->key) < 0;
    bal_list_insert(&draft->engine_settings, place, setting);
}

static const BalOptionChoice flag_choices[] = {{.word = "no"}, {.word = "yes"}, {0}};

char *bal_option_print(const BalOption *option, const BalOutput *output)
{
    if (option->kind == BAL_OPTION_TEXT)
        return g_strdup(G_STRUCT_MEMBER(const char *, output, option->offset));
    int value = bal_option_get_number(option, output);
    if (option->kind == BAL_OPTION_NUMBER)
        return value < 0 ? g_strdup("") : g_strdup_printf("%d", value);
    return g_strdup((option->choices ? option->choices : flag_choices)[value].word);
}

static gboolean parse_choice(const BalOptionChoice *choices, const char *text, int *chosen, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; choices[i].word; i++) {
        if (g_str_equal(choices[i].word, text)) {
            *chosen = i;
            return TRUE;
        }
        g_string_append_printf(known, "%s%s", i ? ", " : "", choices[i].word);
    }
    return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not one of: %s"), text, known->str);
}

static gboolean parse_number(const BalOption *option, const char *text, int *number, GError **error)
{
    g_autofree char *typed = g_strstrip(g_strdup(text));
    int hex_mark = g_str_has_prefix(typed, "0x") ? 2 : *typed == '$';
    gint64 value = -1;
    if ((*typed || option->least >= 0) &&
        !g_ascii_string_to_signed(typed + hex_mark, hex_mark ? 16 : 10, option->least, option->most, &value, NULL))
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not a number from 0 to %d"), text, option->most);
    *number = (int)value;
    return TRUE;
}

/* A default is not kept, so that outputs which mean the same are equal. */
static gboolean parse_engine_option(const BalOption *option, const char *text, BalOutput *draft, GError **error)
{
    int number = 0;
    if (!parse_number(option, text, &number, error))
        return FALSE;
    g_autofree char *key = bal_option_get_key(option);
    if (number == option->usual)
        forget_engine_setting(draft, key);
    else
        bal_output_set_engine_setting(draft, key, number);
    return TRUE;
}

gboolean bal_option_parse(const BalOption *option, const char *text, BalOutput *draft, GError **error)
{
    if (!option->offset)
        return parse_engine_option(option, text, draft, error);
    gpointer slot = G_STRUCT_MEMBER_P(draft, option->offset);
    if (option->kind == BAL_OPTION_NUMBER)
        return parse_number(option, text, slot, error);
    if (option->kind != BAL_OPTION_TEXT)
        return parse_choice(option->choices ? option->choices : flag_choices, text, slot, error);
    if (!option->check(text, error))
        return FALSE;
    bal_text_set(slot, text);
    return TRUE;
}
