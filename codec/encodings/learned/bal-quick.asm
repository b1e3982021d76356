; Asks of up to five guesses, kept in registers, whether each is the cell's tile, through an adaptive range coder.
; In: DE = packed room. Changes AF, BC, DE, HL and their alternates. {size} bytes.
; Scratch, by pages: the tile last seen after each tile and in each neighbourhood, in one page or two; the row above
; (from 1) and the questions' odds (from 128). The odds of a spelled tile's bits lie around those, or in a last page.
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
        ld bc,{BAL_ROW_AT} + 34
    if BAL_COMMONEST
        ld (hl),{BAL_COMMONEST}
    else
        ld (hl),l
    endif
        ldir
        ld (hl),128
        ld c,221
    if BAL_TREE_APART
        inc b
    endif
        ldir
    if BAL_ODDS_BYTES
        ld hl,bal_tables_{form} + {BAL_ODDS_AT}
        ld de,bal_scratch + {BAL_ROW_AT} + 128
        ld c,{BAL_ODDS_BYTES}
        ldir
    endif
bal_unpack_{form}_ready:
        pop hl
        ld de,256               ; the coder: HL' = stream, D' = range, E' = value, A' = unread bits
        ld b,BAL_ROOM_HEIGHT
        exx
        ld a,128
        ex af,af'
        ld de,bal_room_buffer
        jr bal_unpack_{form}_row

; Returns unless A is the tile. The guesses are C, D, E, B and the commonest tile, and one that is ruled out is skipped.
bal_unpack_{form}_ask_5:
        cp b
        ret z
bal_unpack_{form}_ask_4:
        cp e
        ret z
bal_unpack_{form}_ask_3:
        cp d
        ret z
bal_unpack_{form}_ask_2:
        cp c
        ret z
        ld hl,bal_scratch + {BAL_ROW_AT} + 144
bal_unpack_{form}_ask_1:
        cp d                    ; the odds depend on which guesses agree
        jr z,$+4
        set 3,l
        cp e
        jr z,$+4
        set 2,l
        cp b
        jr z,$+4
        set 1,l
    if BAL_COMMONEST
        cp {BAL_COMMONEST}
    else
        or a
    endif
        jr z,$+3
        inc l
        push af
        call bal_unpack_{form}_bit
        pop hl
        ret c
        ld a,h
        pop hl
bal_unpack_{form}_found:
        pop hl
    if BAL_MIXES
        xor d
        ld (hl),a
        xor d
    else
        ld (hl),a
    endif
        pop hl
        ld (hl),a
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
        dec l
        inc hl
        jr nz,bal_unpack_{form}_cell
        exx
        dec b
        exx
    if BAL_CHAINED
        scf                     ; tells a child that scratch is ready
    endif
        ret z
bal_unpack_{form}_row:
        ld hl,bal_scratch + {BAL_ROW_AT} + BAL_ROOM_WIDTH
        ld a,(hl)               ; the first cell's left neighbour is the one above it
        inc l
        ld (hl),a
bal_unpack_{form}_cell:
        push de
    if BAL_ABOVE_FIRST
        ld e,(hl)               ; left
        dec l
        ld c,(hl)               ; above
    else
        ld c,(hl)               ; left
        dec l
        ld e,(hl)               ; above
    endif
        push hl
        ld a,c
    repeat BAL_ROTATION
        rrca
    endrepeat
        add a,e
    if BAL_LOOKS_AHEAD
    repeat BAL_ROTATION
        rrca
    endrepeat
        dec l
        add a,(hl)              ; above right
    endif
        ld b,0
        ld hl,bal_tables_{form} + {BAL_FIRST_TABLE_AT}
        add hl,bc
        ld c,e
    if BAL_SWAPS_TABLES
        ld e,(hl)
    else
        ld d,(hl)
    endif
        ld hl,bal_tables_{form} + {BAL_SECOND_TABLE_AT}
        add hl,bc
    if BAL_SWAPS_TABLES
        ld d,(hl)
    else
        ld e,(hl)
    endif
        ld h,bal_scratch >> 8
        ld l,c
        push hl
        ld b,(hl)
    if BAL_ROW_AT = 256
        cpl                     ; two tables share the page, and this keeps their busy ends apart
    else
        inc h
    endif
        ld l,a
        push hl
        ld a,(hl)
    if BAL_MIXES
        xor d                   ; so that a new neighbourhood guesses the usual tile
    endif
        ld c,a
        ld hl,bal_scratch + {BAL_ROW_AT} + 128
        call bal_unpack_{form}_ask_1
        ld a,d
        call bal_unpack_{form}_ask_2
        ld a,e
        call bal_unpack_{form}_ask_3
        ld a,b
        call bal_unpack_{form}_ask_4
    if BAL_COMMONEST
        ld a,{BAL_COMMONEST}
    else
        xor a
    endif
        call bal_unpack_{form}_ask_5
        ld hl,bal_scratch + {BAL_ROOT_AT} ; L's only 0 falls out after the tile's last bit
bal_unpack_{form}_spell:
        call bal_unpack_{form}_bit
        rl l
        jr c,bal_unpack_{form}_spell
        ld a,l
        cpl
        jr bal_unpack_{form}_found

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
        ld c,a                  ; times the range's top bits
    if BAL_FINE
        ld a,d
        and 32
        jr z,$+3
        ld a,c
        rra
        or a
        bit 6,d
        jr z,$+3
        add a,c
    else
        ld a,d
        and 64
        jr z,$+3
        ld a,c
    endif
        rra
        add a,c
        rra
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
    repeat BAL_SHIFTS
        sra a
    endrepeat
    if BAL_TWO_RATES
        bit 6,l                 ; clear for the questions, which learn more slowly
        jr nz,$+4
        sra a
    endif
        add a,(hl)
        ld (hl),a
        pop af
        ret
