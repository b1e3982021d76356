#include "bal-unpacker.h"

#include "bal-codec-z80.h"
#include "bal-sparse.h"

enum { LOOK_UP_TSTATES = 52, ONLY_ROOM_TSTATES = 10, CHOOSE_TSTATES = 35 };
enum { BANKED_LOOK_UP_TSTATES = 267, BANKED_CHOOSE_TSTATES = 17, BANK_BITS = 3 };
G_STATIC_ASSERT(BAL_MAX_ENCODINGS << BANK_BITS <= G_MAXUINT8 + 1);

void bal_unpacker_add(BalUnpacker *unpacker, const BalCoder *coder)
{
    int place = unpacker->count++;
    for (; place > 0 && !coder->encoding->sparse && unpacker->coders[place - 1]->encoding->sparse; place--)
        unpacker->coders[place] = unpacker->coders[place - 1];
    unpacker->coders[place] = coder;
}

static int link_lead_in(const BalUnpacker *unpacker, GString *text)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_ROOM_COUNT", unpacker->room_count);
    bal_symbols_set(symbols, "BAL_COMPACT_INDEX", unpacker->compact);
    bal_symbols_set(symbols, "BAL_HAS_TWINS", unpacker->has_twins);
    bal_symbols_set(symbols, "BAL_BANKED", unpacker->is_banked);
    int size = bal_routine_expand(&bal_z80_unpacker, symbols, "", text);

    gboolean blanked = FALSE;
    for (int i = 0; i < unpacker->count; i++) {
        const BalCoder *coder = unpacker->coders[i];
        if (coder->encoding->sparse && !blanked)
            size += bal_routine_expand(&bal_z80_sparse_blank, coder->symbols, "", text);
        blanked = coder->encoding->sparse;
        bal_symbols_set(symbols, "BAL_NEXT_CODER", (i + 1) << BANK_BITS);
        if (i < unpacker->count - 1)
            size += bal_routine_expand(&bal_z80_unpacker_choose, symbols, coder->label, text);
    }
    return size;
}

static gboolean is_among(const BalPiece *piece, const BalPiece *pieces, int count)
{
    for (int i = 0; i < count; i++)
        if (pieces[i].routine == piece->routine && g_str_equal(pieces[i].form, piece->form))
            return TRUE;
    return FALSE;
}

int bal_unpacker_link(const BalUnpacker *unpacker, GString *text)
{
    BalPiece linked[BAL_MAX_ENCODINGS * BAL_MAX_PIECES];
    int linked_count = 0;
    int size = link_lead_in(unpacker, text);

    /* The last coder comes first: the lead-in falls into it. */
    for (int i = unpacker->count - 1; i >= 0; i--) {
        const BalCoder *coder = unpacker->coders[i];
        for (int j = 0; j < BAL_MAX_PIECES; j++) {
            BalPiece piece = coder->encoding->pieces[j];
            piece.form = piece.form ? piece.form : coder->label;
            if (!piece.routine || is_among(&piece, linked, linked_count))
                continue;
            linked[linked_count++] = piece;
            size += bal_routine_expand(piece.routine, coder->symbols, piece.form, text);
        }
    }
    return size;
}

int bal_unpacker_count_bytes(const BalUnpacker *unpacker)
{
    int size = bal_unpacker_link(unpacker, NULL);
    if (bal_unpacker_has_index(unpacker))
        size += bal_unpacker_count_index_entry(unpacker) * unpacker->room_count;
    for (int i = 0; i < unpacker->count; i++)
        size += (int)unpacker->coders[i]->tables->len;
    return size;
}

int bal_unpacker_count_scratch(const BalUnpacker *unpacker)
{
    int most = 0;
    for (int i = 0; i < unpacker->count; i++)
        most = MAX(most, unpacker->coders[i]->scratch_bytes);
    return most;
}

int bal_unpacker_count_look_up(const BalUnpacker *unpacker, int room, gboolean is_twin)
{
    if (unpacker->is_banked)
        return BANKED_LOOK_UP_TSTATES;
    if (unpacker->compact)
        return 58 + 37 * room + (is_twin ? 34 : unpacker->has_twins ? 20 : 4);
    return bal_unpacker_has_index(unpacker) ? LOOK_UP_TSTATES : ONLY_ROOM_TSTATES;
}

int bal_unpacker_count_lead_in(const BalUnpacker *unpacker, const BalCoder *coder)
{
    int tstates = coder->encoding->sparse ? bal_sparse_blank_tstates(&coder->shape) : 0;
    for (int i = 0; i < unpacker->count; i++)
        if (unpacker->coders[i] == coder)
            tstates += (unpacker->is_banked ? BANKED_CHOOSE_TSTATES : CHOOSE_TSTATES) * MIN(i + 1, unpacker->count - 1);
    return tstates;
}

guint8 bal_unpacker_get_bank_byte(const BalUnpacker *unpacker, const BalCoder *coder, int bank)
{
    int place = 0;
    while (unpacker->coders[place] != coder)
        place++;
    return place << BANK_BITS | bank;
}
