/* The bytes of a series of frames, in the orders of SevenuP's output options. */
#pragma once

#include "bal-output.h"
#include "bal-picture.h"

typedef struct {
    const BalPicture *const *pictures; /* all of one size */
    const BalPicture *const *masks;    /* or NULL */
    int count;
} BalSeries;

/* `data` stands in for the output's own, and is not BAL_DATA_APART. */
GByteArray *bal_series_to_bytes(const BalSeries *series, const BalOutput *output, BalGraphicData data);
