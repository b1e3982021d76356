/* The forms of the Objects page. A field's index is its place in the chosen type. */
#pragma once

#include "bal-form.h"

extern const BalFormSpec bal_object_form, bal_type_form, bal_field_form, bal_play_form;
