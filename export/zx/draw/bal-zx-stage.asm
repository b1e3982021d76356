;; BAL_KEEPS_SCREEN: some room has no background, so the stage must begin with what the screen shows.
;; BAL_STAGE is a BalStage: 0 the screen, 1 colours last, 2 a buffer, 3 the shadow screen.
    if BAL_STAGE = 1
; bal_draw_room: blacks out the play area, draws a room's pixels there, and then gives it all its colours at once.
    endif
    if BAL_STAGE = 2
; bal_draw_room: draws a room in bal_hidden_screen, then copies the play area to the screen.
; bal_draw_hidden and bal_show_hidden are those two halves.
    endif
    if BAL_STAGE = 3
; bal_draw_room: draws a room on the shadow screen, and shows that while it is copied to the normal one.
    endif
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes, with bal_stage_open.
bal_draw_room:
    if BAL_STAGE = 1
        call bal_stage_open
        push hl
        ld hl,BAL_AREA_ATTRIBUTES
        ld de,32 - BAL_AREA_COLUMNS
        ld c,BAL_AREA_ROWS
bal_draw_room_black_row:
        ld b,BAL_AREA_COLUMNS
bal_draw_room_black:
        ld (hl),d
        inc hl
        djnz bal_draw_room_black
        add hl,de
        dec c
        jr nz,bal_draw_room_black_row
        pop hl
        call bal_draw_layers
    endif
    if BAL_STAGE = 2
        call bal_draw_hidden
bal_show_hidden:
    endif
    if BAL_STAGE = 3
        ld a,(bal_bank_state)
        push af
        call bal_stage_open
        call bal_draw_layers
        ld a,(bal_bank_state)
        or 8
        call bal_stage_page
    endif
        ld hl,BAL_STAGE_ATTRIBUTES
        ld de,BAL_AREA_ATTRIBUTES
        ld bc,BAL_AREA_ROWS * 256 + BAL_AREA_COLUMNS
    if BAL_STAGE = 3
        call bal_copy_{form}
        pop af
bal_stage_page:
        ld (bal_bank_state),a   ; first, so that an interrupt which pages puts this back
        ld bc,0x7FFD
        out (c),a
        ret
    else
        jp bal_copy_{form}
    endif
    if BAL_STAGE = 2
bal_draw_hidden:
        call bal_stage_open
        jp bal_draw_layers
    endif

    if BAL_HAS_CHANGES = 0
; Unpacks a room.
    endif
; Makes the stage ready. In: HL = room. Changes all but HL and IY.
bal_stage_open:
        push hl
    if BAL_HAS_CHANGES = 0
        call bal_unpack_room
    endif
    if BAL_STAGE = 3
        ld a,(bal_bank_state)
        or 7
        call bal_stage_page
        ld hl,0x4000            ; with what lies outside the play area, which must not blink
        ld de,BAL_STAGE_SCREEN
        ld bc,6912
        ldir
    else
    if BAL_KEEPS_SCREEN
        ld hl,BAL_AREA_ATTRIBUTES ; for the rooms that have no background
        ld de,BAL_STAGE_ATTRIBUTES
        ld bc,BAL_AREA_ROWS * 256 + BAL_AREA_COLUMNS
        call bal_copy_{form}
    endif
    endif
        pop hl
        ret
