; bal_unpack_room: fills bal_room_buffer with a room's tile numbers, by rows.
; In: HL = room. Changes AF, BC, DE, HL. {size} bytes, and the parts that follow.
bal_unpack_room:
    if BAL_ROOM_COUNT = 1
        ld de,bal_room_000
    else
        add hl,hl
        ld de,bal_room_index
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
    endif
