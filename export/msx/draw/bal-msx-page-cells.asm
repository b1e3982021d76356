;; BAL_MEETS_EMPTY: some cell is empty. Where none is, no cell pays for the test.
;; BAL_FILLS_GAPS: these are the scrolling map's cells, where an empty one is painted, since it covers what was there.
; Fills the play area with tiles. In: HL = the first tile's number. Changes AF, BC, DE, HL. {size} bytes.
bal_draw_{form}_cells:
        ld b,0
bal_draw_{form}_row:
        push hl
        ld c,0
bal_draw_{form}_cell:
        push hl
        push bc
        ld a,(hl)
    if BAL_MEETS_EMPTY
        cp BAL_EMPTY
    if BAL_FILLS_GAPS
        ld hl,bal_map_gap
        push af
        call z,bal_draw_picture
        pop af
    endif
        call nz,bal_draw_tile
    else
        call bal_draw_tile
    endif
        pop bc
        pop hl
        ld de,{BAL_CELL_STEP_X}
        add hl,de
        ld a,c
        add a,BAL_TILE_CHARS
        ld c,a
        cp BAL_AREA_COLUMNS
        jr nz,bal_draw_{form}_cell
        pop hl
        ld de,{BAL_CELL_STEP_Y}
        add hl,de
        ld a,b
        add a,BAL_TILE_CHARS
        ld b,a
        cp BAL_AREA_ROWS
        jr nz,bal_draw_{form}_row
        ret
