/* The forms of a project's techniques. */
#pragma once

#include "bal-form.h"

extern const BalFormSpec bal_scrolling_form, bal_transition_form, bal_buffer_form, bal_room_table_form, bal_extras_form,
    bal_tile_storage_form;
