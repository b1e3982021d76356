/* The choices that shape an export's files. One table serves the project file, the command line and the dialog.
 * An engine's own options are rows beside its writer: here they are only numbers, kept by name. */
#pragma once

#include "bal-list.h"

typedef enum { BAL_PRESET_GAME, BAL_PRESET_COURSE, BAL_PRESET_GRAPHICS } BalPreset;
typedef enum { BAL_DIALECT_PASMO, BAL_DIALECT_SDAS } BalDialect;
typedef enum { BAL_BASE_DECIMAL, BAL_BASE_HEX, BAL_BASE_BINARY } BalBase;

/* SevenuP's output options. The keys are in its default order. */
typedef enum { BAL_KEY_X, BAL_KEY_LINE, BAL_KEY_Y, BAL_KEY_MASK, BAL_KEY_FRAME } BalSortKey;
#define BAL_KEY_COUNT 5

typedef enum {
    BAL_DATA_APART,
    BAL_DATA_PIXELS_FIRST,
    BAL_DATA_ATTRIBUTES_FIRST,
    BAL_DATA_PIXELS,
    BAL_DATA_ATTRIBUTES,
} BalGraphicData;

typedef enum {
    BAL_INTERLEAVE_SPRITE,
    BAL_INTERLEAVE_LINE,
    BAL_INTERLEAVE_CHARACTER,
    BAL_INTERLEAVE_COLUMN,
    BAL_INTERLEAVE_FRAME,
} BalInterleave;

typedef enum { BAL_MASK_BEFORE, BAL_MASK_AFTER, BAL_MASK_NONE } BalMaskPlace;

typedef struct {
    BalValue value;
    const char *key; /* as in the project file */
    int number;
} BalEngineSetting;

BAL_DECLARE_VALUE(BalEngineSetting)

typedef struct {
    BalValue value;
    const BalList *engine_settings; /* of BalEngineSetting, in the order of their keys */
    const char *include_path;
    const char *sort; /* see bal_sort_parse() */
    BalPreset preset;
    BalDialect dialect;
    BalBase base;
    int origin;
    gboolean has_usr;
    BalGraphicData data;
    BalInterleave interleave;
    BalMaskPlace mask;
    gboolean zigzags;
    int room; /* or -1 for all */
} BalOutput;

BAL_DECLARE_VALUE(BalOutput)

BalOutput *bal_output_new(void);

/* What an export must be or hold for a setting to bear on it. */
typedef enum {
    BAL_USES_PRESET = 1 << 0, /* and so the prefix */
    BAL_USES_ENCODING = 1 << 1,
    BAL_USES_ASSEMBLER = 1 << 2,
    BAL_USES_BASE = 1 << 3,
    BAL_USES_ORIGIN = 1 << 4,
    BAL_USES_USR = 1 << 5,
    BAL_USES_BYTE_ORDER = 1 << 6,
    BAL_USES_ROOM = 1 << 7,
    BAL_USES_ENGINE = 1 << 8, /* this bit and those above it are the engines' to share out */
} BalUses;

typedef struct {
    const char *word;
    const char *title; /* to be translated */
} BalOptionChoice;

typedef struct {
    const char *name;         /* as on the command line; the project file has _ for - */
    const char *title, *help; /* to be translated */
    BalUses uses;
    enum { BAL_OPTION_CHOICE, BAL_OPTION_NUMBER, BAL_OPTION_FLAG, BAL_OPTION_TEXT } kind;
    gsize offset;                   /* of its member of BalOutput; 0 for an engine's, which is a number */
    const BalOptionChoice *choices; /* ending in a row of zeros */
    int least, most;                /* where `least` is -1, an empty text stands for it */
    gboolean (*check)(const char *text, GError **error);
    int usual;           /* an engine's default */
    const char *follows; /* the name of the option that an engine's is listed after */
} BalOption;

/* Those of no engine, ending in a row of zeros. bal_export_get_option() lists them all. */
extern const BalOption bal_options[];

/* The caller frees it. */
char *bal_option_get_key(const BalOption *option);

/* The value of any option but a text. */
int bal_option_get_number(const BalOption *option, const BalOutput *output);

void bal_output_set_engine_setting(BalOutput *draft, const char *key, int number);

/* Any option as text: a choice's word, a number, "yes" or "no". An error does not name the option. */
char *bal_option_print(const BalOption *option, const BalOutput *output);
gboolean bal_option_parse(const BalOption *option, const char *text, BalOutput *draft, GError **error);

/* Reads a list such as "mask, x, line", innermost first. The keys that it leaves out follow in their own order. */
gboolean bal_sort_parse(const char *text, BalSortKey keys[BAL_KEY_COUNT], GError **error);
