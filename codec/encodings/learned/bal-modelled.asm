; Asks of up to six guesses whether each is the cell's tile, through an adaptive range coder.
; In: DE = packed room. Out: carry set. Changes AF, BC, DE, HL and their alternates. {size} bytes.
; Scratch, by pages: the tile last seen beside or below each tile; the tile last seen in each neighbourhood; the
; guesses (6 to 1), the row above (from 7) and the questions' odds (from 192); the odds of a spelled tile's bits.
bal_unpack_{form}:
    if BAL_CHAINED
        xor a
        ld h,a
        ld a,(de)
        inc de
        push de
        ld l,a
        inc a
        call nz,bal_unpack_room ; the parent, for what it leaves in scratch
        jr c,bal_unpack_{form}_ready
    else
        push de
    endif
        ld hl,bal_scratch
        ld de,bal_scratch + 1
        ld bc,703
        ld (hl),{BAL_COMMONEST}
        ldir
        ld (hl),128
        ld bc,320
        ldir
    if BAL_ODDS_BYTES
        ld hl,bal_tables_{form} + {BAL_ODDS_AT}
        ld de,bal_scratch + 704
        ld c,{BAL_ODDS_BYTES}
        ldir
    endif
bal_unpack_{form}_ready:
        pop hl
        ld de,256               ; the coder: HL' = stream, D' = range, E' = value, A' = unread bits
        exx
        ld a,128
        ex af,af'
        ld de,bal_room_buffer
        ld b,BAL_ROOM_HEIGHT
bal_unpack_{form}_row:
        push bc
        ld hl,bal_scratch + 520 + BAL_ROOM_WIDTH
bal_unpack_{form}_cell:
        push de
    if BAL_ABOVE_FIRST
        ld b,(hl)               ; left
        dec l
        ld c,(hl)               ; above
    else
        ld c,(hl)               ; left
        dec l
        ld b,(hl)               ; above
    endif
        push hl
        ld a,c
    repeat BAL_ROTATION
        rrca
    endrepeat
        add a,b
    if BAL_LOOKS_AHEAD
    repeat BAL_ROTATION
        rrca
    endrepeat
        dec l
        add a,(hl)              ; above right
    endif
        ld de,bal_scratch + 518
        ld l,a
        dec h
        push hl
        ld a,b
        ld b,0
        ldd
        ld hl,bal_tables_{form} + {BAL_FIRST_TABLE_AT} + 1 ; LDD has counted BC down
        add hl,bc
        ldd
        ld h,bal_scratch >> 8
        ld l,c
        push hl
        ldd
        ld c,a
        ld b,0
        ld hl,bal_tables_{form} + {BAL_SECOND_TABLE_AT}
        add hl,bc
        ldd
        xor 128
        ld h,bal_scratch >> 8
        ld l,a
        push hl
        ldd                     ; the sixth guess is always the commonest tile
        ld b,e
        ld e,6
        ld h,d
bal_unpack_{form}_ask:
        ld l,6                  ; C gets a 0 for each guess that agrees with this one
    if BAL_UNROLLED
        ld a,(de)
        ld c,255
        cp (hl)
        jr nz,$+4
        res 5,c
        dec l
        cp (hl)
        jr nz,$+4
        res 4,c
        dec l
        cp (hl)
        jr nz,$+4
        res 3,c
        dec l
        cp (hl)
        jr nz,$+4
        res 2,c
        dec l
        cp (hl)
        jr nz,$+4
        res 1,c
        cp {BAL_COMMONEST}
        jr nz,$+3
        dec c
    else
        ld c,7
bal_unpack_{form}_compare:
        ld a,(de)
        sub (hl)
        dec l
        add a,255
        rl c
        jr nc,bal_unpack_{form}_compare
    endif
        ld a,b
        cp c                    ; C grows with every tile that is not yet ruled out
        jr nc,bal_unpack_{form}_next
        ld b,c
        ld l,c
    if BAL_TWO_RATES
        ld c,{BAL_ASKING_SHIFTS}
    endif
        call bal_unpack_{form}_bit
        ld a,(de)
        jr nc,bal_unpack_{form}_found
bal_unpack_{form}_next:
        dec e
        jr nz,bal_unpack_{form}_ask
        inc h
        ld l,{BAL_MARKER}       ; falls out after the tile's last bit
bal_unpack_{form}_spell:
    if BAL_TWO_RATES
        ld c,{BAL_SPELLING_SHIFTS}
    endif
        call bal_unpack_{form}_bit
        rl l
        jr nc,bal_unpack_{form}_spell
        ld a,l
bal_unpack_{form}_found:
    repeat 3
        pop hl
        ld (hl),a
    endrepeat
    if BAL_RENUMBERED
        ld c,a
        ld b,0
        ld hl,bal_tables_{form} + {BAL_TILES_AT}
        add hl,bc
        ld a,(hl)
        pop hl
        ld (hl),c
    else
        pop hl
        ld (hl),a
    if BAL_FIRST_TILE
        add a,{BAL_FIRST_TILE}
    endif
    endif
        pop de
        ld (de),a
        inc de
        ld a,l
        cp 9
    if BAL_FAR_JUMPS
        jp nc,bal_unpack_{form}_cell
        pop bc
        dec b
        jp nz,bal_unpack_{form}_row
    else
        jr nc,bal_unpack_{form}_cell
        pop bc
        djnz bal_unpack_{form}_row
    endif
        ret

bal_unpack_{form}_widen:
        sla d
        ex af,af'
        add a,a
        jr nz,$+5
        ld a,(hl)
        inc hl
        rla
        rl e
        ex af,af'
        exx
; Decodes a bit into carry. (HL) is the chance of a 1, in 256ths, and learns from it.
bal_unpack_{form}_bit:
        ld a,(hl)
        exx
        bit 7,d
        jr z,bal_unpack_{form}_widen
        ld c,a
        xor a
    if BAL_UNROLLED
    repeat 8
        rr c
        jr nc,$+3
        add a,d
        rra
    endrepeat
    else
        ld b,8
bal_unpack_{form}_multiply:
        rr c
        jr nc,$+3
        add a,d
        rra
        djnz bal_unpack_{form}_multiply
    endif
        ld c,a                  ; the share of the range that means 1
        ld a,e
        sub c
        jr c,bal_unpack_{form}_narrow
        ld e,a
        ld a,d
        sub c
        ld c,a
bal_unpack_{form}_narrow:
        ld d,c
        sbc a,a
    if BAL_DITHER
        jr c,$+5
        ld a,d                  ; the range's low bits are noise, which evens out the rounding
        and {BAL_DITHER}
    endif
        exx
        push af
        or 2
        sub (hl)
        rra
    if BAL_TWO_RATES
bal_unpack_{form}_slow:
        sra a
        dec c
        jr nz,bal_unpack_{form}_slow
    else
    repeat BAL_ASKING_SHIFTS
        sra a
    endrepeat
    endif
        add a,(hl)
        ld (hl),a
        pop af
        ret
