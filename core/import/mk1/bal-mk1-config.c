#include "bal-mk1-config.h"

#include "bal-project.h"

enum { BIT_SPECIAL = 6, BIT_CUSTOM, USUAL_INK = 7, MOST_NUMBER = 9999 };

/* From 1, which kills, up to 128. */
static const int bits[BAL_PROPERTY_COUNT] = {
    BAL_PROPERTY_DEADLY,   BIT_SPECIAL,         BAL_PROPERTY_PLATFORM, BAL_PROPERTY_SOLID,
    BAL_PROPERTY_CRUMBLES, BAL_PROPERTY_LADDER, BAL_PROPERTY_TELEPORT, BIT_CUSTOM,
};

guint8 bal_mk1_behaviour_to_properties(int behaviour)
{
    guint8 properties = 0;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        properties |= (behaviour >> bit & 1) << bits[bit];
    return properties;
}

int bal_mk1_properties_to_behaviour(guint8 properties)
{
    int behaviour = 0;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        behaviour |= (properties >> bits[bit] & 1) << bit;
    return behaviour;
}

/* ASCII in which every byte keeps its place. Comments may be in any code page. */
static char *copy_text(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    char *text = g_malloc0(size + 1);
    for (gsize i = 0; i < size; i++)
        text[i] = data[i] == '\r' || data[i] == '\n' ? '\n' : g_ascii_isprint(data[i]) ? (char)data[i] : ' ';
    return text;
}

static char *copy_code(GBytes *bytes)
{
    char *text = copy_text(bytes);
    for (char *at = text; *at; at++) {
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
            continue;
        const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        gsize length = close ? (gsize)(close + 2 - at) : strcspn(at, at[1] == '/' ? "\n" : "");
        memset(at, ' ', length);
        at += length - 1;
    }
    return text;
}

/* A number, or several that are added, up to one of `ends`. */
static BalMk1Number read_number(const char *text, gsize start, const char *ends, int base)
{
    const char *at = text + start + strspn(text + start, strchr(ends, '\n') ? " " : " \n");
    BalMk1Number number = {.start = at - text};
    for (char sign = '+'; g_ascii_isdigit(*at);) {
        char *end = NULL;
        guint64 term = g_ascii_strtoull(at, &end, base);
        if (term > MOST_NUMBER || number.value > MOST_NUMBER)
            break;
        number.value = sign == '+' ? number.value + (int)term : number.value | (int)term;
        number.length = end - text - number.start;
        at = end + strspn(end, strchr(ends, '\n') ? " " : " \n");
        if (strchr(ends, *at))
            return number;
        sign = *at++;
        if (sign != '+' && sign != '|')
            break;
        at += strspn(at, " ");
    }
    return (BalMk1Number){0};
}

/* Where the first match ends, or 0. */
static gsize find_end(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (g_regex_match(regex, text, 0, &match))
        g_match_info_fetch_pos(match, 0, NULL, &end);
    return end;
}

static gsize find_definition(const char *code, const char *name)
{
    g_autofree char *pattern = g_strconcat("^ *+# *+define ++", name, "\\b", NULL);
    return find_end(code, pattern);
}

static BalMk1Number read_definition(const char *code, const char *name)
{
    gsize at = find_definition(code, name);
    return at ? read_number(code, at, "\n", 0) : (BalMk1Number){0};
}

static BalMk1Behaviours read_list(const char *code, gsize at, int base)
{
    BalMk1Behaviours list = {0};
    for (gboolean has_more = TRUE; has_more && list.count < BAL_MK1_TILES;) {
        BalMk1Number number = read_number(code, at, base ? ",\n" : ",}", base);
        if (!number.length || number.value > G_MAXUINT8)
            break;
        list.numbers[list.count++] = number;
        at = number.start + number.length;
        at += strspn(code + at, " \n");
        has_more = code[at] == ',' || base;
        at += code[at] == ',';
        at += strspn(code + at, " \n");
    }
    return list;
}

BalMk1Config bal_mk1_read_config(GBytes *text)
{
    g_autofree char *code = copy_code(text);
    BalMk1Config config = {
        .across = read_definition(code, "MAP_W"),
        .down = read_definition(code, "MAP_H"),
        .column = read_definition(code, "VIEWPORT_X"),
        .row = read_definition(code, "VIEWPORT_Y"),
        .is_unpacked = find_definition(code, "UNPACKED_MAP") > 0,
        .is_from_above = find_definition(code, "PLAYER_(?:GENITAL|MOGGY_STYLE)") > 0,
        .has_levels = find_definition(code, "COMPRESSED_LEVELS") > 0,
    };
    if (config.has_levels)
        return config;
    config.start_room = read_definition(code, "SCR_INICIO");
    config.start_x = read_definition(code, "PLAYER_INI_X");
    config.start_y = read_definition(code, "PLAYER_INI_Y");
    gsize table = find_end(code, "\\b(?:behs|comportamiento_tiles)\\s*+\\[[^]]{0,99}]\\s*+=\\s*+{");
    if (table)
        config.behaviours = read_list(code, table, 0);
    return config;
}

BalMk1Behaviours bal_mk1_read_behaviours(GBytes *text)
{
    g_autofree char *code = copy_code(text);
    return read_list(code, strspn(code, " \n"), 10);
}

/* The first command that runs one of `tools` on the file, with blanks in the place of all before it; or NULL. */
static char *find_command(const char *script, const char *tools, const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(base, -1);
    g_autofree char *name = g_regex_escape_string(lower, -1);
    g_autofree char *pattern = g_strdup_printf("^(?= *+(?!@?rem |::)[^ \n]*(?:%s).*[ =/\\\\]%s\\b).", tools, name);
    gsize start = find_end(script, pattern);
    if (!start)
        return NULL;
    char *command = g_strndup(script, start + strcspn(script + start, "\n"));
    memset(command, ' ', start);
    return command;
}

static BalMk1Number read_argument(const char *command, const char *pattern)
{
    gsize at = find_end(command, pattern);
    return at ? (BalMk1Number){at, strspn(command + at, "0123456789"), (int)g_ascii_strtoull(command + at, NULL, 10)}
              : (BalMk1Number){0};
}

BalMk1Script bal_mk1_read_script(GBytes *text, const char *map, const char *tiles)
{
    g_autofree char *given = copy_text(text);
    g_autofree char *lower = g_ascii_strdown(given, -1);
    g_autofree char *of_map = find_command(lower, "mapcnv|buildlevel", map);
    g_autofree char *of_tiles = tiles ? find_command(lower, "ts2bin|buildlevel", tiles) : NULL;
    BalMk1Script script = {.converts_map = of_map != NULL, .usual_ink = USUAL_INK};
    if (of_map) {
        script.across = read_argument(of_map, "(?: map_w=(?=\\d{1,3}\\b)| (?=\\d{1,3} +\\d{1,3} +15 +10\\b))");
        script.down = read_argument(of_map, "(?: map_h=(?=\\d{1,3}\\b)| (?=\\d{1,3} +15 +10\\b))");
        script.is_packed = strstr(of_map, " packed") != NULL;
        script.counts_from_one = strstr(of_map, " fixmappy") != NULL;
    }
    if (of_tiles) {
        BalMk1Number ink = read_argument(of_tiles, "(?:\\.bin ++|defaultink=)(?:inverted:)?(?=[0-7]\\b)");
        script.usual_ink = ink.length ? ink.value : USUAL_INK;
        script.is_inverted = strstr(of_tiles, "inverted:") != NULL;
    }
    return script;
}
