/* Screens as the files that other tools read. */
#pragma once

#include "bal-screen-art.h"

/* The file that `name` calls for by its ending, in either case: .png, or the `screen_suffix` of the machine's video.
 * The error does not name the file. */
GBytes *bal_screen_file_encode(const BalScreenArt *art, const char *name, GError **error);
