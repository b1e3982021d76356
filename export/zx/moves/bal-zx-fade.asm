;; BAL_STAGE is a BalStage: 0 the screen, 1 colours last, 2 a buffer, 3 the shadow screen.
; bal_fade_to_room: fades the play area to black, and a room in from black, in seven steps each.
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_fade_to_room:
    if BAL_STAGE = 3
        ld a,(bal_bank_state)
        push af
    endif
        call bal_stage_open
        push hl
        ld c,6
bal_fade_out:
        ld hl,BAL_AREA_ATTRIBUTES
        call bal_fade_step
        dec c
        jp p,bal_fade_out
        pop hl
        call bal_draw_layers
    if BAL_STAGE > 1
        ld hl,BAL_STAGE_ATTRIBUTES
        ld de,BAL_AREA_ATTRIBUTES
        ld bc,BAL_AREA_ROWS * 256 + BAL_AREA_COLUMNS
        call bal_copy_pixels
    endif
        ld c,1
bal_fade_in:
        ld hl,BAL_STAGE_ATTRIBUTES
        call bal_fade_step
        inc c
        bit 3,c
        jr z,bal_fade_in
    if BAL_STAGE = 3
        pop af
        jp bal_stage_page
    else
        ret
    endif

; Gives the play area the attributes at HL, with no ink or paper above C. It takes about two frames.
bal_fade_step:
        ld de,BAL_AREA_ATTRIBUTES
        ld b,BAL_AREA_ROWS
bal_fade_row:
        push bc
        ld b,BAL_AREA_COLUMNS
bal_fade_cell:
        push bc
        ld b,(hl)
        ld a,b
        and 7
        sub c
        jr c,bal_fade_paper
        neg
        add a,b
        ld b,a
bal_fade_paper:
        ld a,b
        rrca
        rrca
        rrca
        and 7
        sub c
        jr c,bal_fade_put
        add a,a
        add a,a
        add a,a
        neg
        add a,b
        ld b,a
bal_fade_put:
        ld a,b
        ld (de),a
        inc hl
        inc de
        pop bc
        djnz bal_fade_cell
        ld c,32 - BAL_AREA_COLUMNS
        add hl,bc
        ex de,hl
        add hl,bc
        ex de,hl
        pop bc
        djnz bal_fade_row
bal_fade_shown:
        ld de,{BAL_FADE_PAUSE}  ; not HALT: interrupts may be off
bal_fade_pause:
        dec de
        ld a,d
        or e
        jr nz,bal_fade_pause
        ret
