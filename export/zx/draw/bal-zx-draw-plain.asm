;; BAL_BLANKS_CELLS: the tile loop clears the pixels of empty cells itself, so a plain background needs only colours.
;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
    if BAL_BLANKS_CELLS
; bal_draw_background: gives the play area the room's colours.
    else
; bal_draw_background: clears the play area to the room's colours.
    endif
; In: HL = room. Changes AF, BC, DE, HL. {size} bytes.
bal_draw_background:
    if BAL_BACKGROUND_COUNT > 1
        ld de,bal_room_backgrounds
        add hl,de
        ld e,(hl)
    if BAL_HAS_NO_BACKGROUND
        inc e
        ret z
        dec e
    endif
    else
        ld e,BAL_BACKGROUND_ATTRIBUTE
    endif
        ld hl,BAL_STAGE_ATTRIBUTES
        ld c,BAL_AREA_ROWS
bal_draw_background_row:
        push hl
        ld a,e
        call bal_draw_background_fill
    if BAL_BLANKS_CELLS = 0
        ld a,h                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld h,a
        xor a
        ld d,8
bal_draw_background_line:
        call bal_draw_background_fill
        inc h
        dec d
        jr nz,bal_draw_background_line
    endif
        pop hl
        ld a,c
        ld c,32                 ; B is 0
        add hl,bc
        ld c,a
        dec c
        jr nz,bal_draw_background_row
        ret
bal_draw_background_fill:
        push hl
        ld b,BAL_AREA_COLUMNS
bal_draw_background_byte:
        ld (hl),a
        inc l
        djnz bal_draw_background_byte
        pop hl
        ret
