;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
; bal_draw_background: repeats the room's picture over the play area.
; In: HL = room. Changes AF, BC, DE, HL, IX. {size} bytes.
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
        ld a,(ix+1)
        add a,a
    if BAL_HAS_NO_BACKGROUND
        ret z
    endif
        add a,a
        add a,a
        ld l,(ix+2)
        ld h,(ix+3)
        ld de,BAL_STAGE_PIXELS
        ld b,BAL_AREA_ROWS * 8
        call bal_draw_background_repeat
        ld a,(ix+1)
        ld l,(ix+4)
        ld h,(ix+5)
        ld de,BAL_STAGE_ATTRIBUTES
        ld b,BAL_AREA_ROWS
; Fills B lines of the screen from DE with the A lines at HL, over and over.
bal_draw_background_repeat:
        push af
        push hl
        ld c,a
bal_draw_background_line:
        push bc
        push de
        ld c,(ix+0)
        ld b,0
        ld a,BAL_AREA_COLUMNS
        sub c
        ldir
        ex (sp),hl
        push hl
        ld c,a
        jr z,bal_draw_background_down
        ldir                    ; the rest of the line copies its own beginning
bal_draw_background_down:
        pop hl
        ld a,h
        cp BAL_STAGE_PIXELS_END
        ld c,32
        jr nc,bal_draw_background_add
        inc h
        ld a,h
        and 7
        jr nz,bal_draw_background_next
        ld a,l
        add a,c
        ld l,a
        jr c,bal_draw_background_next
        ld bc,0xF800            ; still in the same third of the screen
bal_draw_background_add:
        add hl,bc
bal_draw_background_next:
        ex de,hl
        pop hl
        pop bc
        dec b
        jr z,bal_draw_background_again
        dec c
        jr nz,bal_draw_background_line
bal_draw_background_again:
        pop hl
        pop af
        inc b
        djnz bal_draw_background_repeat
        ret
