#pragma once

/* Takes up the user's locale and Baldosa's translations. A program calls it first of all. */
void bal_set_up_language(void);
