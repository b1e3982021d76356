; bal_locate_cell: finds a character cell's attribute on the stage.
; In: B = row, C = column, in the play area. Out: DE. Changes F, B. {size} bytes, with the routines that follow.
bal_locate_cell:
        push hl
        ld l,b
        ld h,0
        ld b,h
    repeat 5
        add hl,hl
    endrepeat
        add hl,bc
        ld de,BAL_STAGE_ATTRIBUTES
        add hl,de
        ex de,hl
        pop hl
        ret
    if BAL_HAS_SHADOWS

; bal_dim: takes BRIGHT from a quarter of a tile. In: B = row, C = column. Changes F, BC, DE, HL.
bal_dim:
        call bal_locate_cell
        ex de,hl
        res 6,(hl)
    if BAL_TILE_CHARS > 2
        inc hl
        res 6,(hl)
        ld c,31
        add hl,bc
        res 6,(hl)
        inc hl
        res 6,(hl)
    endif
        ret
    endif
    if BAL_HAS_PICTURES

; Draws a picture that is not packed: columns, rows, and for each cell an attribute and eight lines.
; In: HL = picture, B = row, C = column, in the play area. Changes AF, BC, DE, HL.
    if BAL_PACKS_GRAPHICS
bal_draw_plain_picture:
    else
bal_draw_picture:
    endif
        call bal_locate_cell
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
bal_draw_picture_row:
        push bc
        push de
bal_draw_picture_cell:
        ld a,(hl)
        inc hl
        ld (de),a
        push de
        ld a,d
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld d,a
        ld b,8
bal_draw_picture_line:
        ld a,(hl)
        inc hl
        ld (de),a
        inc d
        djnz bal_draw_picture_line
        pop de
        inc e
        dec c
        jr nz,bal_draw_picture_cell
        ex (sp),hl
        ld c,32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_draw_picture_row
        ret
    endif
