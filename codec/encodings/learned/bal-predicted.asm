; Guesses each cell from its left and upper neighbours. The stream counts right guesses and corrects wrong ones.
; In: DE = packed room. Changes AF, BC, DE, HL, BC', DE', HL'. {size} bytes.
; Scratch: each neighbourhood's last tile, XOR the usual one; the tiles last spelled out, if kept; the row above.
bal_unpack_predicted:
        ex de,hl                ; HL' = stream, C' = unread bits, B' = cells to the next miss, DE' = cell
        ld c,128
        ld de,bal_room_buffer
        exx
        ld hl,bal_scratch
        ld de,bal_scratch + 1
        ld bc,{BAL_ROW_AT} + BAL_ROOM_WIDTH
        ld (hl),l
        ldir
        call bal_unpack_predicted_run
        ld a,BAL_ROOM_HEIGHT
bal_unpack_predicted_row:
        push af
        ld hl,bal_scratch + {BAL_ROW_AT} + BAL_ROOM_WIDTH
bal_unpack_predicted_cell:
        ld b,(hl)               ; B = above, C = left
        push hl
        ld e,b                  ; D = 0
        ld hl,bal_tables_predicted + {BAL_BELOW_AT}
        add hl,de
        ld e,(hl)
        ld a,c
    repeat BAL_ROTATION
        rrca
    endrepeat
        add a,b
        ld l,a
        ld h,bal_scratch >> 8
        ld a,(hl)
        xor e
        exx
        dec b
        exx
        call z,bal_unpack_predicted_miss
        ld c,a
    if BAL_RENUMBERED
        ld e,a
        ld hl,bal_tables_predicted + {BAL_TILES_AT}
        add hl,de
        ld a,(hl)
    endif
    if BAL_FIRST_TILE
        add a,{BAL_FIRST_TILE}
    endif
        exx
        ld (de),a
        inc de
        exx
        pop hl
        ld (hl),c
        dec l
        jr nz,bal_unpack_predicted_cell
        pop af
        dec a
        jr nz,bal_unpack_predicted_row
        ret

bal_unpack_predicted_miss:
        push hl
        ld d,a
        call bal_unpack_predicted_correct
        pop hl
        ld c,a
        xor e
        ld (hl),a
bal_unpack_predicted_run:
        call bal_unpack_predicted_number
        exx
        ld b,a
        exx
        ld d,0
        ld a,c
        ret

; Out: A = the tile. The guesses that are ruled out gather in D, H, E and L.
bal_unpack_predicted_correct:
        push de
        ld e,c
        ld d,0
        ld hl,bal_tables_predicted
        add hl,de
        pop de
        ld h,(hl)
        ld a,h
        call bal_unpack_predicted_ask_1
        ld a,e
        call bal_unpack_predicted_ask_2
        ld a,{BAL_COMMONEST}
        call bal_unpack_predicted_ask_3
    if BAL_REMEMBERS
        push hl
        ld h,0 + ((bal_scratch + 256) >> 8)
        ld l,c
        ld a,(hl)
        pop hl
        ld l,a
        call bal_unpack_predicted_ask_4
        ld a,b
        cpl
        ld b,a
        push hl
        ld h,0 + ((bal_scratch + 256) >> 8)
        ld l,b
        ld a,(hl)
        pop hl
        call bal_unpack_predicted_ask_5
    endif
    if BAL_LOW_BITS
        call bal_unpack_predicted_number
        dec a
        ld l,{BAL_LOW_BITS}
bal_unpack_predicted_spell:
    if BAL_INLINE_BITS
        exx
        sla c
        call z,bal_unpack_predicted_fetch
        exx
    else
        call bal_unpack_predicted_bit
    endif
        rla
        dec l
        jr nz,bal_unpack_predicted_spell
    else
        ld a,{BAL_MARKER}       ; falls out after the tile's last bit
bal_unpack_predicted_spell:
    if BAL_INLINE_BITS
        exx
        sla c
        call z,bal_unpack_predicted_fetch
        exx
    else
        call bal_unpack_predicted_bit
    endif
        rla
        jr nc,bal_unpack_predicted_spell
    endif
    if BAL_REMEMBERS
        ld h,0 + ((bal_scratch + 256) >> 8)
        ld l,c
        ld (hl),a
        ld l,b
        ld (hl),a
    endif
        ret

; If A is not ruled out and the next bit is 1, returns from the caller.
    if BAL_REMEMBERS
bal_unpack_predicted_ask_5:
        cp l
        ret z
bal_unpack_predicted_ask_4:
        cp {BAL_COMMONEST}
        ret z
    endif
bal_unpack_predicted_ask_3:
        cp e
        ret z
bal_unpack_predicted_ask_2:
        cp h
        ret z
bal_unpack_predicted_ask_1:
        cp d
        ret z
    if BAL_INLINE_BITS
        exx
        sla c
        call z,bal_unpack_predicted_fetch
        exx
    else
        call bal_unpack_predicted_bit
    endif
        ret nc
        pop hl
        ret

; Out: A = an Elias gamma number.
bal_unpack_predicted_number:
        ld a,1
bal_unpack_predicted_digit:
    if BAL_INLINE_BITS
        exx
        sla c
        call z,bal_unpack_predicted_fetch
        exx
    else
        call bal_unpack_predicted_bit
    endif
        ret c
    if BAL_INLINE_BITS
        exx
        sla c
        call z,bal_unpack_predicted_fetch
        exx
    else
        call bal_unpack_predicted_bit
    endif
        rla
        jr bal_unpack_predicted_digit

    if BAL_INLINE_BITS
bal_unpack_predicted_fetch:
        ld c,(hl)
        inc hl
        rl c
        ret
    else
; Out: carry = the next bit.
bal_unpack_predicted_bit:
        exx
        sla c
        jr nz,$+6
        ld c,(hl)
        inc hl
        rl c
        exx
        ret
    endif
