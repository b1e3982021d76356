; Reads a place, x then y. At 255 it returns from its caller instead.
; In: DE = packed bytes. Out: HL = cell, BC = BAL_ROOM_WIDTH, DE advanced. Changes AF. {size} bytes.
bal_unpack_locate:
        pop hl
        ld a,(de)
        inc a
        ret z
        push hl
        inc de
        ld hl,bal_room_buffer - BAL_ROOM_WIDTH - 1 ; x and y are each added once too often
        ld c,a
        ld b,0
        add hl,bc
        ld a,(de)
        inc de
        ld c,BAL_ROOM_WIDTH
bal_unpack_locate_row:
        add hl,bc
        dec a
        jp p,bal_unpack_locate_row
        ret
