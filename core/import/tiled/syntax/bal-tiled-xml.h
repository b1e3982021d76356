/* From Tiled's XML to the shape of its JSON. GMarkup knows no entities but XML's own five and opens no file, so a
 * document cannot make it read anything else. */
#pragma once

#include "bal-tiled-tree.h"

json_t *bal_tiled_parse_xml(const char *text, GError **error);
