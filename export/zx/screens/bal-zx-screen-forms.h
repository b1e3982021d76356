/* The forms that a Spectrum's screen can take in a game, and the search for the set of them that is smallest. */
#pragma once

#include "bal-plan-private.h"

/* What the routines of all the screens have in common. */
typedef struct {
    int band_bytes; /* that a band of cells may fill of the scratch */
    int steps;      /* of the model's multiplication that are written out */
} BalScreenTerms;

typedef struct {
    GByteArray *bytes; /* what the form's routine takes; NULL where the form does not suit the screen */
    int tstates;
    int scratch;
} BalPackedScreen;

typedef enum {
    BAL_FORM_IS_PLAIN = 1 << 0,
    BAL_FORM_USES_ZX0 = 1 << 1,
    BAL_FORM_PUTS_CELLS = 1 << 2,
} BalFormTraits;

typedef struct {
    const char *name; /* its routine is bal_show_NAME */
    const BalRoutine *routine;
    BalFormTraits traits;
    BalPackedScreen (*pack)(BalPlan *plan, const BalScreenArt *art, BalScreenTerms terms);
} BalScreenForm;

enum { BAL_SCREEN_FORM_COUNT = 7 };
extern const BalScreenForm bal_zx_screen_forms[BAL_SCREEN_FORM_COUNT];

/* The display of zeros with a screen on it. */
GBytes *bal_zx_screen_get_display(const BalScreenArt *art);

/* The T-states that the project allows any screen. */
double bal_zx_get_screen_cap(const BalProject *project);

/* Sets the symbols that the forms' routines test. */
void bal_zx_set_screen_symbols(BalPlan *plan, BalScreenTerms terms);

typedef struct {
    BalScreenTerms terms;
    const BalScreenForm *forms[BAL_MAX_SCREENS]; /* by number; NULL for the loading screen */
} BalScreenChoice;

/* A screen that no form shows in time takes its quickest. */
BalScreenChoice bal_zx_choose_screen_forms(BalPlan *plan);
