#include "bal-tmx-writer.h"

#include <stdlib.h>
#include <string.h>

/* The user's text stays text: XML has no way to write most control characters, U+FFFE or U+FFFF, and turns line ends
 * into spaces. */
void bal_tmx_put(const BalTmxWriter *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    for (const char *at = line; *at; at++)
        if (g_str_has_prefix(at, "&#x") && strtol(at + strlen("&#x"), NULL, 16) < ' ')
            at = strchr(at, ';');
        else if (g_str_has_prefix(at, "\xEF\xBF\xBE") || g_str_has_prefix(at, "\xEF\xBF\xBF"))
            at += 2;
        else if (*at == '\n' || *at == '\r' || *at == '\t')
            g_string_append_printf(writer->text, "&#%d;", *at);
        else
            g_string_append_c(writer->text, *at);
    g_string_append_c(writer->text, '\n');
}

void bal_tmx_put_text(const BalTmxWriter *writer, int indent, const char *name, const char *value)
{
    bal_tmx_put(writer, "%*s<property name=\"%s\" value=\"%s\"/>", indent, "", name, value);
}

void bal_tmx_put_number(const BalTmxWriter *writer, int indent, const char *name, int value)
{
    bal_tmx_put(writer, "%*s<property name=\"%s\" type=\"int\" value=\"%d\"/>", indent, "", name, value);
}

void bal_tmx_put_flag(const BalTmxWriter *writer, int indent, const char *name)
{
    bal_tmx_put(writer, "%*s<property name=\"%s\" type=\"bool\" value=\"true\"/>", indent, "", name);
}

BalPoint bal_tmx_locate(const BalTmxWriter *writer, const BalRoom *room)
{
    return (BalPoint){(room->place.x - writer->bounds.x) * writer->room_pixels.x,
                      (room->place.y - writer->bounds.y) * writer->room_pixels.y};
}
