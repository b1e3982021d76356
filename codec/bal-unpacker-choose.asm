; Rooms lie grouped by encoding, so a room's address tells its encoding.
; In: DE = packed room, carry clear. Changes F, HL. {size} bytes.
        ld hl,bal_rooms_{form} - 1
        sbc hl,de
        jp c,bal_unpack_{form}
