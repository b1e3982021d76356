; bal_unpack_room: fills bal_room_buffer with a room's tile numbers, by rows.
; In: HL = room. Changes AF, BC, DE, HL and what the parts that follow change. {size} bytes, and those parts.
bal_unpack_room:
    if BAL_BANKED
        ld a,(bal_bank_state)
        push af
        call bal_unpack_in_bank
        pop bc                  ; not into AF: a chained room reads its parent's carry
        ld a,b
; bal_page: In: A = the value for port 0x7FFD. Changes BC.
bal_page:
        ld (bal_bank_state),a   ; first, so that an interrupt which pages puts this back
        ld bc,0x7FFD
        out (c),a
        ret
bal_unpack_in_bank:
        ld d,h
        ld e,l
        add hl,hl
        add hl,de
        ld de,bal_room_index
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        xor (hl)
        and 0xF8
        xor (hl)
        call bal_page
        ld a,(hl)
    else
    if BAL_ROOM_COUNT = 1
        ld de,bal_room_000
    else
    if BAL_COMPACT_INDEX
        ld b,l
        inc b
        ld d,h
        ld e,h
        ld hl,bal_room_index
bal_unpack_room_skip:
        add hl,de
        ld e,(hl)               ; each room follows its size
        inc hl
        djnz bal_unpack_room_skip
    if BAL_HAS_TWINS
        dec e
        jr nz,bal_unpack_room_found
        ld l,(hl)               ; size 1: the number of a room with the same cells
        ld h,d
        jr bal_unpack_room
bal_unpack_room_found:
    endif
        ex de,hl
    else
        add hl,hl
        ld de,bal_room_index
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
    endif
    endif
    endif
