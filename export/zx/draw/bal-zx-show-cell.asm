;; What bal-draw-cell.asm asks of the Spectrum.
; Draws tile A of room HL' at row B, column C, in characters. {size} bytes, with the routines that follow.
bal_show_tile:
    if BAL_TILESET_COUNT > 1
        call bal_find_tileset
        push hl
        pop ix
    endif
        call bal_locate_shown
        jp bal_draw_{form}

; Out: DE = the attribute on the screen at row B, column C of the play area. Changes F.
bal_locate_shown:
        push hl
        ld l,b
        ld h,0
        ld d,h
        ld e,c
    repeat 5
        add hl,hl
    endrepeat
        add hl,de
        ld de,BAL_AREA_ATTRIBUTES
        add hl,de
        ex de,hl
        pop hl
        ret
    if BAL_SHOWS_BACKGROUND

; Draws the background of room HL' over the tile at row B, column C.
bal_show_background:
    if BAL_BACKGROUND_COUNT > 1
        exx
        push hl
        exx
        pop hl
        ld de,bal_room_backgrounds
    endif
    if BAL_BACKGROUND_IS_PLAIN
    if BAL_BACKGROUND_COUNT > 1
        add hl,de
        ld l,(hl)
    if BAL_HAS_NO_BACKGROUND
        inc l
        ret z
        dec l
    endif
    else
        ld l,BAL_BACKGROUND_ATTRIBUTE
    endif
bal_show_background_char:
        ld a,l
        call bal_show_colours
bal_show_background_line:
        xor a
        ld (de),a
        inc d
        ld a,d
        and 7
        jr nz,bal_show_background_line
    else
        ld ix,bal_backgrounds
    if BAL_BACKGROUND_COUNT > 1
    if BAL_BACKGROUND_COUNT > 256
        add hl,hl
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
    else
        add hl,de
        ld e,(hl)
        ld d,0
    endif
        ld a,6
bal_show_background_find:
        add ix,de
        dec a
        jr nz,bal_show_background_find
    endif
    if BAL_HAS_NO_BACKGROUND
        ld a,(ix+1)
        or a
        ret z
    endif
bal_show_background_char:
        push bc
    if BAL_PACKS_BACKGROUNDS
        push ix
        call bal_find_band
    else
        ld e,(ix+0)
        ld d,(ix+1)
        call bal_wrap_char
    endif
        push de
    repeat 3
        sla d
    endrepeat
        ld a,(ix+0)
        call bal_count_chars
        ld e,(ix+2)
        ld d,(ix+3)
    if BAL_PACKS_BACKGROUNDS
        bit 7,(ix+1)
        jr z,bal_show_background_plain
        ld de,bal_scratch + {BAL_BANDS_AT}
bal_show_background_plain:
    endif
        add hl,de
        ex (sp),hl              ; the pixels wait on the stack
        ex de,hl
        ld a,(ix+0)
        call bal_count_chars
        ld e,(ix+4)
        ld d,(ix+5)
        add hl,de
        ld a,(hl)
        call bal_show_colours
        pop hl
        ld c,(ix+0)
        ld b,0
bal_show_background_line:
        ld a,(hl)
        ld (de),a
        add hl,bc
        inc d
        ld a,d
        and 7
        jr nz,bal_show_background_line
    if BAL_PACKS_BACKGROUNDS
        pop ix
    endif
        pop bc
    endif
    if BAL_TILE_CHARS > 1
        call bal_next_char
        jr nz,bal_show_background_char
    endif
        ret
    if BAL_BACKGROUND_IS_PLAIN = 0
    if BAL_PACKS_BACKGROUNDS

; Moves IX on to the background's entry for row B, and sees that its band is in the scratch.
; Out: D, E = the row and the column in that band. Changes AF, HL.
bal_find_band:
        push bc
bal_find_band_next:
        ld a,(ix+1)
        and 63
        ld d,a
    if BAL_BACKGROUND_BANDS
        bit 6,(ix+1)
        jr z,bal_find_band_found
        ld a,b
        sub d
        jr c,bal_find_band_found
        ld b,a
        ld de,6
        add ix,de
        jr bal_find_band_next
bal_find_band_found:
    endif
        ld e,(ix+0)
        call bal_wrap_char
        pop bc
        bit 7,(ix+1)
        ret z
    if BAL_TILE_CHARS > 1
        ld a,c
        and BAL_TILE_CHARS - 1
        ret nz
        or d
        jr z,bal_find_band_fetch
        ld a,b
        and BAL_TILE_CHARS - 1
        ret nz                  ; the row above has fetched it
bal_find_band_fetch:
    endif
        push bc
        push de
        push ix
        exx
        push bc
        push de
        push hl
        ld l,(ix+2)
        ld h,(ix+3)
        ld de,bal_scratch + {BAL_BANDS_AT}
        call bal_fetch_block
        pop hl
        pop de
        pop bc
        exx
        pop ix
        pop de
        pop bc
        ret
    endif
    endif
    endif
    if BAL_SHOWS_CHARS

; Draws row D, column E of the picture at HL at row B, column C. Changes AF, BC, DE, HL.
bal_show_char:
        ld a,(hl)
        inc hl
        inc hl
        push hl
        call bal_count_chars
        ld d,h
        ld e,l
    repeat 3
        add hl,hl
    endrepeat
        add hl,de
        pop de
        add hl,de
        ld a,(hl)
        call bal_show_colours
        ld b,8
bal_show_char_line:
        inc hl
        ld a,(hl)
        ld (de),a
        inc d
        djnz bal_show_char_line
        ret
    endif
    if BAL_SHOWS_COLOURS

; Gives row B, column C the attribute A. Out: DE = its pixels. Changes AF.
bal_show_colours:
        call bal_locate_shown
        ld (de),a
        ld a,d
        add a,a
        add a,a
        add a,a
        add a,0x80
        ld d,a
        ret
    endif
    if BAL_HAS_SHADOWS
    if BAL_SHADES_APART

; Takes BRIGHT from the quarter of a tile at row B, column C. Changes F, DE, HL.
bal_dim_shown:
        call bal_locate_shown
        ex de,hl
        res 6,(hl)
    if BAL_TILE_CHARS > 2
        inc hl
        res 6,(hl)
        ld de,31
        add hl,de
        res 6,(hl)
        inc hl
        res 6,(hl)
    endif
        ret
    endif
    endif
