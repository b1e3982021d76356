/* The options of an import. It shows those that the file has a use for, and emits "changed". */
#pragma once

#include "bal-import.h"

#include <adwaita.h>

#define BAL_TYPE_IMPORT_FORM (bal_import_form_get_type())
G_DECLARE_FINAL_TYPE(BalImportForm, bal_import_form, BAL, IMPORT_FORM, AdwBin)

/* Offers to add to `project`, which must outlive the form; or, where it is NULL, only to make a new one. */
void bal_import_form_set_project(BalImportForm *self, const BalProject *project);

/* Begins with the file read as sprites for that project. */
void bal_import_form_ask_for_sprites(BalImportForm *self);

/* Its strings are valid until the next "changed". */
BalImportOptions bal_import_form_get_options(BalImportForm *self);

/* Shows what an import with those options learnt. Returns FALSE if that has led to better ones, to be tried first. */
gboolean bal_import_form_show(BalImportForm *self, const BalImportReport *report);

/* A message of the import's, with the form's names in place of the command line's options. */
char *bal_import_form_reword(const char *message);
