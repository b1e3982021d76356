; Two cells a byte, the first in the high half.
; In: DE = packed room. Changes AF, BC, DE, HL, and with a table DE' and HL'. {size} bytes.
bal_unpack_nibbles:
        ex de,hl
    if BAL_ROOM_TABLES
        ld c,(hl)
        inc hl
        push hl
        ld b,0
        add hl,bc
        exx
        pop de
        exx
    endif
    if BAL_GAME_TABLE
        exx
        ld de,bal_tables_nibbles
        exx
    endif
        ld de,bal_room_buffer
        ld bc,BAL_ROOM_CELLS
bal_unpack_nibbles_pair:
        ld a,(hl)
    repeat 4
        rrca
    endrepeat
        call bal_unpack_nibbles_put
        ret z
        ld a,(hl)
        inc hl
        call bal_unpack_nibbles_put
        jr nz,bal_unpack_nibbles_pair
        ret
bal_unpack_nibbles_put:
        and 15
    if BAL_ANY_TABLE
        exx
        ld l,a
        ld h,0
        add hl,de
        ld a,(hl)
        exx
    endif
        ld (de),a
        inc de
        dec bc
        ld a,b
        or c
        ret
