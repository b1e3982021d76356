;; What bal-draw-cell.asm asks of the MSX.
; Draws tile A of room HL' at row B, column C, in characters. {size} bytes, with the routines that follow.
bal_show_tile:
    if BAL_HAS_PAGES
    if BAL_STAGE
        ld l,a
        ld a,b
        add a,BAL_AREA_ROW
        sub BAL_STAGE_ROW
        ld b,a
        ld a,l
    endif
        call bal_draw_tile
        jp bal_vdp_wait
    else
    if BAL_HAS_NAME_TABLE
        push bc
        exx
        push hl
        exx
        pop hl
        call bal_find_video_set
        pop bc
        ld l,a
        ld h,0
    if BAL_TILE_CHARS > 1
    repeat BAL_CHARS_SHIFT
        add hl,hl
        add hl,hl
    endrepeat
    endif
        ld e,(ix+8)
        ld d,(ix+9)
        add hl,de
bal_show_tile_char:
        ld a,(hl)
        inc hl
        call bal_name_char
    if BAL_TILE_CHARS > 1
        call bal_next_char
        jr nz,bal_show_tile_char
    endif
        ret
    endif
; Puts pattern A at row B, column C. Changes F, DE.
bal_name_char:
        push hl
        ld l,b
        ld h,0
        ld d,h
        ld e,c
    repeat 5
        add hl,hl
    endrepeat
        add hl,de
        ld de,BAL_AREA_NAMES
        add hl,de
        ex de,hl
        pop hl
        push af
        call bal_vram_seek
        pop af
        out (0x98),a
        ret
    endif
    if BAL_SHOWS_BACKGROUND

; Draws the background of room HL' over the tile at row B, column C.
bal_show_background:
    if BAL_BACKGROUND_COUNT > 1
        exx
        push hl
        exx
        pop hl
        add hl,hl
        ld de,bal_room_backgrounds
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        or h
        ret z
    else
        ld hl,bal_background_0
    endif
bal_show_background_char:
        push bc
        push hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        dec hl
        call bal_wrap_char
        call bal_show_char
        pop hl
        pop bc
    if BAL_TILE_CHARS > 1
        call bal_next_char
        jr nz,bal_show_background_char
    endif
        ret
    endif
    if BAL_SHOWS_CHARS

; Draws row D, column E of the picture at HL at row B, column C. Changes AF, BC, DE, HL.
bal_show_char:
    if BAL_HAS_PAGES
        inc hl
        inc hl
        ld a,(hl)
        add a,e
        ld e,a
        inc hl
        ld a,(hl)
        add a,d
        ld h,a
        ld l,e
    if BAL_STAGE
        ld a,b
        add a,BAL_AREA_ROW
        sub BAL_STAGE_ROW
        ld b,a
    endif
        ld de,257
        call bal_draw_part
        jp bal_vdp_wait
    else
        ld a,(hl)
        inc hl
        inc hl
        push hl
        call bal_count_chars
        pop de
        add hl,de
        ld a,(hl)
        jp bal_name_char
    endif
    endif
