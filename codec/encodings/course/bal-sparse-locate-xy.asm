; Reads a place, x * 16 + y. At 255 it returns from its caller instead.
; In: DE = packed bytes. Out: HL = cell, BC = BAL_ROOM_WIDTH, DE advanced. Changes AF. {size} bytes.
bal_unpack_locate_xy:
        pop hl
        ld a,(de)
        inc a                   ; y is at most 13, so x is unharmed
        ret z
        push hl
        rrca
        rrca
        rrca
        rrca
        and 15
        ld c,a
        ld b,0
        ld hl,bal_room_buffer - BAL_ROOM_WIDTH ; y is added once too often
        add hl,bc
        ld a,(de)
        inc de
        and 15
        ld c,BAL_ROOM_WIDTH
bal_unpack_locate_xy_row:
        add hl,bc
        dec a
        jp p,bal_unpack_locate_xy_row
        ret
