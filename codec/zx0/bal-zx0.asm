;; BAL_ZX0_ROOMS asks for the entry that fills the room buffer, and BAL_ZX0_BLOCKS for the one that takes any block.
    if BAL_ZX0_ROOMS
    if BAL_HAS_OWN_ZX0
; ZX0, through the game's own routine, which must read format {BAL_ZX0_FORMAT}.
; In: DE = packed room. {size} bytes.
    else
; ZX0, format 2. A holds the unread bits, which only a number's stop bits can use up; IX is minus the last offset.
; In: DE = packed room. Changes AF, BC, DE, HL, IX. {size} bytes.
    endif
bal_unpack_zx0:
        ex de,hl
        ld de,bal_room_buffer
    else
; ZX0, format 2. A holds the unread bits; IX is minus the last offset. {size} bytes.
    endif
    if BAL_ZX0_BLOCKS
; In: HL = packed block, DE = where it goes. Out: HL and DE just past each. Changes AF, BC, IX.
bal_unpack_block:
    endif
    if BAL_HAS_OWN_ZX0
        jp bal_own_zx0
    else
        ld ix,65535
        ld a,128
bal_unpack_zx0_literals:
        call bal_unpack_zx0_number
        ldir
        add a,a
        jr c,bal_unpack_zx0_offset
        call bal_unpack_zx0_number
bal_unpack_zx0_copy:
        push hl
        push ix
        pop hl
        add hl,de
        ldir
        pop hl
        add a,a
        jr nc,bal_unpack_zx0_literals
bal_unpack_zx0_offset:
        ld c,254                ; with its bits inverted, the number reads as its own complement
        call bal_unpack_zx0_stop
        inc c
        ret z
        ld b,c
        ld c,(hl)
        inc hl
        rr b
        rr c
        push bc
        pop ix
        ld bc,1
        call nc,bal_unpack_zx0_digit
        inc bc
        jr bal_unpack_zx0_copy

; Out: BC = a gamma number, carry set.
bal_unpack_zx0_number:
        ld bc,1
bal_unpack_zx0_stop:
        add a,a
        jr nz,$+5
        ld a,(hl)
        inc hl
        rla
        ret c
bal_unpack_zx0_digit:
        add a,a
        rl c
    if BAL_ZX0_BLOCKS
        rl b
    else
    if BAL_ROOM_CELLS > 255
        rl b
    endif
    endif
        jr bal_unpack_zx0_stop
    endif
