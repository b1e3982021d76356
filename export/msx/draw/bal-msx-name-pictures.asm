;; BAL_KEEPS_SCREEN: some room has no background, so the stage must begin with what the screen shows.
;; BAL_STAGE: the room is drawn out of sight, and then shown at once.
; Pictures and the hidden screen, as names. {size} bytes in all.
    if BAL_BACKGROUND_COUNT

; Repeats a picture over the play area. In: HL = picture. Changes AF, BC, DE, HL, IX.
bal_draw_background:
    if BAL_PACKS_BACKGROUNDS
        ld a,(hl)               ; 0 comes before a packed one
        or a
        jr nz,bal_draw_background_plain
        inc hl
        ld de,bal_scratch
        push de
        call bal_fetch_block
        pop hl
bal_draw_background_plain:
    endif
        push hl
        pop ix
        ld de,BAL_STAGE_NAMES
        ld c,BAL_AREA_ROWS
bal_draw_background_top:
        push ix
        pop hl
        inc hl
        ld b,(hl)
        inc hl
bal_draw_background_row:
        push bc
    if BAL_STAGE = 0
        call bal_vram_seek
    endif
        ld c,BAL_AREA_COLUMNS
bal_draw_background_left:
        push hl
        ld b,(ix+0)
bal_draw_background_cell:
        ld a,(hl)
        inc hl
    if BAL_STAGE
        ld (de),a
    else
        out (0x98),a
    endif
        inc de
        dec c
        jr z,bal_draw_background_right
        djnz bal_draw_background_cell
        pop hl
        jr bal_draw_background_left
bal_draw_background_right:
        ld hl,{BAL_AREA_MARGIN}
        add hl,de
        ex de,hl
        pop hl
        ld b,c
        ld c,(ix+0)
        add hl,bc
        pop bc
        dec c
        ret z
        djnz bal_draw_background_row
        jr bal_draw_background_top
    endif
    if BAL_HAS_PICTURES

; Draws a picture that is not packed: columns, rows, and a pattern's number for each cell.
; In: HL = picture, B = row, C = column, in the play area. Changes AF, BC, DE, HL.
    if BAL_PACKS_GRAPHICS
bal_draw_plain_picture:
    else
bal_draw_picture:
    endif
        push hl
        ld l,b
        ld h,0
        ld b,h
    repeat 5
        add hl,hl
    endrepeat
        add hl,bc
        ld de,BAL_STAGE_NAMES
        add hl,de
        ex de,hl
        pop hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
bal_draw_picture_row:
        push bc
        push de
        ld b,0
    if BAL_STAGE
        ldir
    else
        call bal_vram_copy
    endif
        ex (sp),hl
        ld c,32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_draw_picture_row
        ret
    endif
    if BAL_STAGE

; bal_show_hidden: copies the play area from bal_hidden_screen to the screen. Changes AF, BC, DE, HL.
bal_show_hidden:
        ld hl,BAL_STAGE_NAMES
        ld de,BAL_AREA_NAMES
        ld b,BAL_AREA_ROWS
bal_show_hidden_row:
        push bc
        ld bc,BAL_AREA_COLUMNS
        call bal_vram_copy
        ld c,{BAL_AREA_MARGIN}
        add hl,bc
        ex de,hl
        ld c,32
        add hl,bc
        ex de,hl
        pop bc
        djnz bal_show_hidden_row
        ret
    endif
    if BAL_KEEPS_SCREEN

; Reads the screen's names into bal_hidden_screen. Changes AF, BC, DE, HL.
bal_hide_screen:
        ld de,0x1800
        call bal_vdp_send
        ld hl,bal_hidden_screen
        ld bc,768
bal_hide_screen_byte:
        in a,(0x98)
        ld (hl),a
        cpi
        jp pe,bal_hide_screen_byte
        ret
    endif
