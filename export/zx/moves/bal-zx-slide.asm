;; BAL_STAGE is a BalStage: 0 the screen, 1 colours last, 2 a buffer, 3 the shadow screen.
; bal_slide_to_room: slides a room in, a tile at a time, from the side that the hero leaves by.
; In: HL = room, A = 0 left, 1 right, 2 up or 3 down. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_slide_to_room:
        ld c,a
    if BAL_STAGE = 3
        ld a,(bal_bank_state)
        ld b,a
    endif
        push bc
        call bal_stage_open
        call bal_draw_layers
        pop bc
    if BAL_STAGE = 3
        push bc
    endif
        ld a,c
        call bal_find_move
        ld l,(ix+10)
        ld h,(ix+11)
        ld b,(ix+14)
bal_slide_step:
        push bc
        push hl
        call bal_shift_area
        pop hl
        push hl
        ld e,(ix+6)
        ld d,(ix+7)
        ld c,(ix+8)
        ld b,(ix+9)
        call bal_copy_cells
bal_slide_shown:
        pop hl
        ld e,(ix+12)
        ld d,(ix+13)
        add hl,de
        pop bc
        djnz bal_slide_step
    if BAL_STAGE = 3
        pop af
        jp bal_stage_page
    else
        ret
    endif
