/* Every tile and sprite frame of the project, of which one is to be stamped on a screen. */
#pragma once

#include "bal-picture-editor.h"

#define BAL_TYPE_STAMP_PICKER (bal_stamp_picker_get_type())
G_DECLARE_FINAL_TYPE(BalStampPicker, bal_stamp_picker, BAL, STAMP_PICKER, BalPanel)

void bal_stamp_picker_serve(BalStampPicker *self, BalPictureEditor *pixels);
