/* The chosen font: its sheet to draw on, a sample, and each glyph's character. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_FONT_VIEW (bal_font_view_get_type())
G_DECLARE_FINAL_TYPE(BalFontView, bal_font_view, BAL, FONT_VIEW, BalPanel)
