;; BAL_BLANKS_CELLS: the tile loop clears the pixels of empty cells itself, so a plain background needs only colours.
;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
    if BAL_BLANKS_CELLS
; bal_draw_background: gives the play area the room's colours.
    else
; bal_draw_background: clears the room's empty cells to its colours.
    endif
; In: HL = room. Changes AF, BC, DE, HL. {size} bytes.
bal_draw_background:
    if BAL_BACKGROUND_COUNT > 1
        ld de,bal_room_backgrounds
        add hl,de
        ld c,(hl)
    if BAL_HAS_NO_BACKGROUND
        inc c
        ret z
        dec c
    endif
    else
        ld c,BAL_BACKGROUND_ATTRIBUTE
    endif
        ld hl,BAL_STAGE_ATTRIBUTES
    if BAL_BLANKS_CELLS
        ld de,32 - BAL_AREA_COLUMNS
        ld a,BAL_AREA_ROWS
bal_draw_background_row:
        ld b,BAL_AREA_COLUMNS
bal_draw_background_cell:
        ld (hl),c
        inc hl
        djnz bal_draw_background_cell
        add hl,de
        dec a
        jr nz,bal_draw_background_row
        ret
    else
        ld de,bal_room_buffer
        ld b,BAL_AREA_ROWS
bal_draw_background_row:
        push bc
        ld b,BAL_AREA_COLUMNS
bal_draw_background_cell:
        ld a,(de)
        cp BAL_EMPTY
        jr nz,bal_draw_background_covered
        ld (hl),c
        push hl
        ld a,h                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld h,a
        xor a
    repeat 7
        ld (hl),a
        inc h
    endrepeat
        ld (hl),a
        pop hl
bal_draw_background_covered:
        inc hl
    if BAL_TILE_CHARS > 1
        ld a,b
        dec a
        and BAL_TILE_CHARS - 1
        jr nz,bal_draw_background_same_tile
    endif
        inc de
bal_draw_background_same_tile:
        djnz bal_draw_background_cell
        ld c,32 - BAL_AREA_COLUMNS
        add hl,bc
        pop bc
    if BAL_TILE_CHARS > 1
        ld a,b
        dec a
        and BAL_TILE_CHARS - 1
        jr z,bal_draw_background_next
        ld a,e                  ; the same row of tiles again
        sub BAL_ROOM_WIDTH
        ld e,a
        jr nc,bal_draw_background_next
        dec d
bal_draw_background_next:
    endif
        djnz bal_draw_background_row
        ret
    endif
