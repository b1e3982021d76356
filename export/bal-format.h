/* The table of output formats. */
#pragma once

#include "bal-export.h"
#include "bal-folder.h"

typedef struct {
    BalFormatInfo info;

    /* What every file begins with, where the format has room for such a thing. */
    const char *signature;

    /* Adds files with bal_files_add(), and sentences for the user to `notes`. */
    gboolean (*write)(const BalProject *project, BalFiles *files, GStrvBuilder *notes, GError **error);
} BalFormat;

/* Adds a file NAME.asm for each unit, in a form that pasmo reads whatever the project's settings say. */
void bal_plan_print_for_pasmo(const BalPlan *plan, BalFiles *files);

extern const BalFormat bal_asm_format, bal_csv_format, bal_tmx_format;
