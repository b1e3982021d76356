;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
;; BAL_BACKGROUND_IN_CELLS: tiles cover so much that it is quicker to draw only the empty cells than whole lines.
;; BAL_PACKS_BACKGROUNDS: bit 7 of an entry's rows says that its pixels are a block, to unpack into the scratch.
;; BAL_BACKGROUND_BANDS: bit 6 says that the rows below come from the next entry.
    if BAL_BACKGROUND_IN_CELLS
; bal_draw_background: repeats the room's picture over its empty cells.
    else
; bal_draw_background: repeats the room's picture over the play area.
    endif
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_draw_background:
        ld ix,bal_backgrounds
    if BAL_BACKGROUND_COUNT > 1
        ld de,bal_room_backgrounds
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
        ld b,6
bal_draw_background_find:
        add ix,de
        djnz bal_draw_background_find
    endif
    if BAL_HAS_NO_BACKGROUND
        ld a,(ix+1)
        or a
        ret z
    endif
        ld de,BAL_STAGE_ATTRIBUTES
        ld b,BAL_AREA_ROWS
    if BAL_BACKGROUND_IN_CELLS
        ld hl,bal_room_buffer
        push hl                 ; the row of tiles, which stays on the stack
    endif
    if BAL_PACKS_BACKGROUNDS
bal_draw_background_band:
        push bc
        push de
        push ix
        ld l,(ix+2)
        ld h,(ix+3)
        ld de,bal_scratch + {BAL_BANDS_AT}
        bit 7,(ix+1)
        call nz,bal_fetch_block
        pop ix
        pop de
        pop bc
    endif
bal_draw_background_top:
        ld l,(ix+2)
        ld h,(ix+3)
        ld c,(ix+1)
    if BAL_PACKS_BACKGROUNDS
        bit 7,c
        jr z,bal_draw_background_plain
        ld hl,bal_scratch + {BAL_BANDS_AT}
        res 7,c
    if BAL_BACKGROUND_BANDS
        res 6,c
    endif
bal_draw_background_plain:
    endif
        exx
        ld l,(ix+4)
        ld h,(ix+5)
        exx
; HL = the row's pixels, HL' = its attributes, DE = its place, B = rows left of the play area, C = of the picture.
bal_draw_background_row:
    if BAL_BACKGROUND_IN_CELLS
        exx
        pop de
        push de
        ld b,BAL_AREA_COLUMNS
        ld c,(ix+0)
        exx
    endif
        push bc
        push de
    if BAL_BACKGROUND_IN_CELLS
        push hl
        ld c,(ix+0)
        ld b,0
        exx
        push hl
bal_draw_background_cell:
        ld a,(de)
        cp BAL_EMPTY
        ld a,(hl)
        inc hl
        exx
        jr nz,bal_draw_background_covered
        ld (de),a
        push de
        push hl
        ld a,d
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld d,a
    repeat 7
        ld a,(hl)
        ld (de),a
        add hl,bc
        inc d
    endrepeat
        ld a,(hl)
        ld (de),a
        pop hl
        pop de
bal_draw_background_covered:
        inc hl
        inc e
        exx
        dec c
        jr nz,bal_draw_background_right
        ld c,(ix+0)             ; back to the picture's left edge
        ld a,b
        ld b,0
        or a
        sbc hl,bc
        ld b,a
        exx
        sbc hl,bc
        exx
bal_draw_background_right:
    if BAL_TILE_CHARS > 1
        ld a,b
        dec a
        and BAL_TILE_CHARS - 1
        jr nz,bal_draw_background_same_tile
    endif
        inc de
bal_draw_background_same_tile:
        djnz bal_draw_background_cell
        pop hl
        ld c,(ix+0)
        add hl,bc
        exx
        pop hl
        ld a,8
bal_draw_background_down:
        add hl,bc
        dec a
        jr nz,bal_draw_background_down
    else
        push de
        exx
        pop de
        call bal_draw_background_line
        exx
        ld a,d
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld d,a
bal_draw_background_down:
        call bal_draw_background_line
        inc d
        ld a,d
        and 7
        jr nz,bal_draw_background_down
    endif
        ex (sp),hl
        ld c,32                 ; B is 0
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        dec b
    if BAL_BACKGROUND_IN_CELLS
        jr z,bal_draw_background_end
    if BAL_TILE_CHARS > 1
        ld a,b
        and BAL_TILE_CHARS - 1
        jr nz,bal_draw_background_same_row
    endif
        exx
        pop af
        push de
        exx
bal_draw_background_same_row:
        dec c
        jp nz,bal_draw_background_row
    else
        ret z
        dec c
        jr nz,bal_draw_background_row
    endif
    if BAL_BACKGROUND_BANDS
        bit 6,(ix+1)
        jp z,bal_draw_background_top
        push de
        ld de,6
        add ix,de
        pop de
        jp bal_draw_background_band
    else
        jp bal_draw_background_top
    endif
    if BAL_BACKGROUND_IN_CELLS
bal_draw_background_end:
        pop hl
        ret
    else
; Fills a line of the play area at DE from the picture's at HL. Out: HL = the next, B = 0. Changes AF, C.
bal_draw_background_line:
        push de
        ld c,(ix+0)
        ld b,0
        ld a,BAL_AREA_COLUMNS
        sub c
        ldir
        ex (sp),hl
        push hl
        ld c,a
        jr z,bal_draw_background_whole
        ldir                    ; the rest of the line copies its own beginning
bal_draw_background_whole:
        pop de
        pop hl
        ret
    endif
