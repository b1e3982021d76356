; The smallest rectangle that holds the room: a place, a width, a height, and its cells by rows.
; In: DE = packed room. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_box:
        call bal_unpack_locate
        ex de,hl
        ld c,(hl)
        inc hl
        ld a,(hl)
        inc hl
bal_unpack_box_row:
        push bc
        push de
        ldir
        ex (sp),hl
        ld c,BAL_ROOM_WIDTH
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        dec a
        jr nz,bal_unpack_box_row
        ret
