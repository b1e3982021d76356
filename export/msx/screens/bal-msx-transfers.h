/* What must reach the VDP to show a screen, and the steps of bal_show_screen that take it there. */
#pragma once

#include "msx/bal-msx-target.h"

/* A step is seven bytes: its kind, and words for its source, its target and its size. */
enum { BAL_STEP_BYTES = 7 };

typedef enum {
    BAL_STEP_FETCH = 1 << 0,  /* added to another kind: the source is first unpacked to the scratch */
    BAL_STEP_COPY = 1 << 1,   /* to an address: so many bytes, or in SCREEN 5 a width and a count of lines */
    BAL_STEP_UNPACK = 1 << 2, /* straight to an address */
    BAL_STEP_COUNT = 1 << 3,  /* names each cell of SCREEN 2 by its place in its third */
    BAL_STEP_OPEN = 1 << 4,  /* frees the patterns of some cells: the groups needed; column and row; columns and rows */
    BAL_STEP_CELLS = 1 << 5, /* finds patterns for so many cells, from a number and in a third */
    BAL_STEP_NAMES = 1 << 6, /* those cells' numbers, to an address: a width and a count of rows */
} BalStepKind;

typedef struct {
    BalStepKind kind;
    GBytes *bytes; /* NULL where it has none */
    int record;    /* the bytes of a line, a cell or a row, which a band never cuts */
    int source;    /* where it has no bytes */
    int target, size;
    int tstates;        /* besides those of moving its bytes, at worst */
    gboolean is_linear; /* its bytes follow one another in 16 KB of video memory */
} BalTransfer;

/* An array of BalTransfer. As a bitmap, each cell has a pattern of its own; that is NULL unless it can be done. */
GArray *bal_msx_list_transfers(const BalProject *project, const BalScreenArt *art, gboolean as_bitmap);

typedef enum { BAL_WAY_PLAIN, BAL_WAY_BANDS, BAL_WAY_DIRECT, BAL_WAY_COUNT } BalWay;

typedef struct {
    int bytes, tstates;
} BalTransferCost;

typedef struct {
    int kind;
    GBytes *bytes; /* as they are stored, or NULL */
    int source, target, size;
    int scratch;
} BalStep;

GArray *bal_steps_new(void);

/* Appends a transfer's steps to an array of BalStep, unless that is NULL. Only linear ones can go directly. */
BalTransferCost bal_transfer_cut(BalPlan *plan, const BalTransfer *transfer, BalWay way, GArray *steps);
