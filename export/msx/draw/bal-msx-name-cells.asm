;; BAL_HAS_NAME_TABLE: a tile's patterns are looked up in a table, as their numbers do not follow from the tile's.
;; BAL_CELL_STEP_X: the bytes from a cell to the one on its right: 1, unless a map is stored by columns.
;; BAL_MEETS_EMPTY: some cell is empty. Where none is, no cell pays for the test.
;; BAL_AREA_MARGIN: the columns of the screen outside the play area, which are skipped after each row.
;; BAL_FILLS_GAPS: these are the scrolling map's cells, where an empty one is painted, since it covers what was there.
;; BAL_STAGE: the room is drawn out of sight, and then shown at once.
; Fills the play area with tiles, a row of names at a time.
; In: HL = the first tile's number, IX = its entry in bal_video_sets. Changes AF, BC, DE, HL, DE', HL'. {size} bytes.
bal_draw_{form}_cells:
    if BAL_HAS_NAME_TABLE
        exx
        ld e,(ix+8)
        ld d,(ix+9)
        exx
    endif
        ld de,BAL_STAGE_NAMES
        ld c,BAL_AREA_ROWS
bal_draw_{form}_row:
        push hl
        ld b,BAL_ROOM_WIDTH
    if BAL_STAGE = 0
        call bal_vram_seek
    endif
bal_draw_{form}_cell:
        ld a,(hl)
    if BAL_CELL_STEP_X = 1
        inc hl
    else
        push bc
        ld bc,{BAL_CELL_STEP_X}
        add hl,bc
        pop bc
    endif
    if BAL_MEETS_EMPTY
        cp BAL_EMPTY
        jr z,bal_draw_{form}_empty
    endif
    if BAL_HAS_NAME_TABLE
        exx
        ld l,a
        ld h,0
    if BAL_TILE_CHARS > 1
    repeat BAL_CHARS_SHIFT
        add hl,hl
        add hl,hl
    endrepeat
    endif
        add hl,de
        exx
    endif
    repeat BAL_TILE_CHARS
    if BAL_HAS_NAME_TABLE
        exx
        ld a,(hl)
        inc hl
        exx
    endif
    if BAL_STAGE
        ld (de),a
    else
        out (0x98),a
    endif
        inc de
    endrepeat
bal_draw_{form}_next:
        djnz bal_draw_{form}_cell
    if BAL_AREA_MARGIN
        ld hl,{BAL_AREA_MARGIN}
        add hl,de
        ex de,hl
    endif
        pop hl
        dec c
        ret z
    if BAL_TILE_CHARS > 1
        ld a,c
        and BAL_TILE_CHARS - 1
        exx
        ld hl,BAL_TILE_CHARS    ; on to the tiles' next row of names
        add hl,de
        ex de,hl
        exx
        jr nz,bal_draw_{form}_row
        exx
        ld e,(ix+8)
        ld d,(ix+9)
        exx
    endif
        push bc
        ld bc,{BAL_CELL_STEP_Y}
        add hl,bc
        pop bc
        jp bal_draw_{form}_row
    if BAL_MEETS_EMPTY
bal_draw_{form}_empty:
    repeat BAL_TILE_CHARS
    if BAL_FILLS_GAPS
        ld a,(bal_map_gap + 2)
    if BAL_STAGE
        ld (de),a
    else
        out (0x98),a
    endif
    endif
        inc de
    endrepeat
    if BAL_STAGE = 0
    if BAL_FILLS_GAPS = 0
        call bal_vram_seek
    endif
    endif
        jr bal_draw_{form}_next
    endif
