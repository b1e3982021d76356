    if BAL_BANKED
; In: A = the last byte of the room's entry in the index. Changes F. {size} bytes.
        cp {BAL_NEXT_CODER}
    else
; Rooms lie grouped by encoding, so a room's address tells its encoding.
; In: DE = packed room, carry clear. Changes F, HL. {size} bytes.
        ld hl,bal_rooms_{form} - 1
        sbc hl,de
    endif
        jp c,bal_unpack_{form}
