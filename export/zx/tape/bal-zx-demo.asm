; The Spectrum's side of the demo: its keys, its frames and its sprites. {size} bytes.
BAL_DEMO_RED: equ 2
BAL_DEMO_GREEN: equ 4

bal_demo:
        xor a
        out (254),a
        ei
        jp bal_demo_play

; In: A = colour.
bal_demo_set_border:
        out (254),a
        ret

; Out: A = a bit each for left, right, up, down and jump: O, P, Q, A and Space, or the cursor keys and 0.
bal_demo_read_keys:
        ld hl,bal_demo_key_table
        ld bc,10 * 256
bal_demo_read_key:
        ld a,(hl)
        inc hl
        in a,(254)
        and (hl)
        inc hl
        jr nz,bal_demo_key_is_up
        ld a,c
        or (hl)
        ld c,a
bal_demo_key_is_up:
        inc hl
        djnz bal_demo_read_key
        ld a,c
        ret

; A half row of the keyboard, a bit of it, and the demo's bit.
bal_demo_key_table:
        db 0xDF,2,1, 0xDF,1,2, 0xFB,1,4, 0xFD,1,8, 0x7F,1,16
        db 0xF7,16,1, 0xEF,4,2, 0xEF,8,4, 0xEF,16,8, 0xEF,1,16

; Draws the room with no sprites, inside the panel if there is one.
bal_demo_show_room:
        ld hl,bal_demo_forget_actor
        call bal_demo_each_actor
    if BAL_DEMO_HAS_PANEL
        ld hl,bal_demo_has_panel
        ld a,(hl)
        ld (hl),1
        or a
        ld hl,BAL_DEMO_PANEL
        call z,bal_demo_show_screen
        call bal_demo_clear_area
    else
        call bal_demo_clear
    endif
        jp bal_demo_draw_room

    if BAL_DEMO_SHOWS_SCREENS
; Shows screen HL on an otherwise blank display.
bal_demo_show_screen:
        push hl
        call bal_demo_clear
        pop hl
        jp bal_show_screen

    endif
; The attributes are cleared first, so that all goes at a stroke.
bal_demo_clear:
        ld hl,0x5AFF
        ld de,0x5AFE
        ld bc,6911
        ld (hl),0
        lddr
        ret

    if BAL_DEMO_HAS_PANEL
bal_demo_clear_area:
        ld hl,BAL_AREA_ATTRIBUTES
        ld d,BAL_AREA_ROWS
bal_demo_clear_row:
        push hl
        call bal_demo_clear_line
        ld a,h
        add a,a
        add a,a
        add a,a
        and 0x7F
        ld h,a
        ld c,8
bal_demo_clear_lines:
        call bal_demo_clear_line
        inc h
        dec c
        jr nz,bal_demo_clear_lines
        pop hl
        ld c,32
        add hl,bc
        dec d
        jr nz,bal_demo_clear_row
        ret
bal_demo_clear_line:
        ld e,l
        ld b,BAL_AREA_COLUMNS
        xor a
bal_demo_clear_byte:
        ld (hl),a
        inc l
        djnz bal_demo_clear_byte
        ld l,e
        ret

    endif
bal_demo_forget_actor:
        ld (ix+BAL_SHOWN),0
        ret

; To erase every sprite and then draw them all would make them flicker. So one that has a place to itself is redrawn
; alone, and only if it has changed, from the top of the screen down and ahead of the beam. Only those that are tangled,
; by sharing a cell or by standing on an animated tile, must go together.
bal_demo_show_actors:
        ld hl,bal_demo_sweep
        call bal_demo_each_actor
        ld hl,bal_demo_find_tangle
        call bal_demo_each_actor
bal_demo_wait:
        halt
        ld hl,bal_demo_last_frame
        ld a,(23672)            ; the ROM counts frames here
        ld b,a
        sub (hl)
        cp BAL_DEMO_FRAMES_A_STEP
        jr c,bal_demo_wait
        ld (hl),b

        ld hl,bal_demo_erase_if_tangled
        call bal_demo_each_actor
    if BAL_DEMO_HAS_ANIMATION
        push ix
        call bal_demo_animate_tiles
        pop ix
    endif
        ld a,(bal_demo_object_count)
        ld b,a
        inc b
bal_demo_draw_tangled:
        push bc
        ld a,(ix+BAL_SHOWN_NEED)
        cp BAL_NEEDS_OTHERS
        call z,bal_demo_draw
        ld de,0 - BAL_ACTOR_BYTES
        add ix,de
        pop bc
        djnz bal_demo_draw_tangled

        xor a
bal_demo_show_band:
        add a,48
        ld (bal_demo_band),a
        ld hl,bal_demo_redraw_in_band
        call bal_demo_each_actor
        ld a,(bal_demo_band)
        cp BAL_DEMO_BOTTOM
        jr c,bal_demo_show_band
        ret

; Notes whether an actor has changed, and the cells that it leaves or takes. One that is absent has none.
bal_demo_sweep:
        ld (ix+BAL_SHOWN_NEED),BAL_NEEDS_NOTHING
        ld c,(ix+BAL_ACTOR_X)
        ld b,(ix+BAL_ACTOR_Y)
        ld e,c
        ld d,b
        ld a,(ix+BAL_ACTOR_IS_VISIBLE)
        bit 0,(ix+BAL_SHOWN)
        jr nz,bal_demo_sweep_shown
        or a
        jr nz,bal_demo_sweep_changed
        ld (ix+BAL_SWEPT_TOP),255
        ret
bal_demo_sweep_shown:
        ld e,(ix+BAL_SHOWN_X)
        ld d,(ix+BAL_SHOWN_Y)
        or a
        jr z,bal_demo_sweep_changed
        ld h,d
        ld l,e
        sbc hl,bc
        jr nz,bal_demo_sweep_changed
        ld a,(ix+BAL_ACTOR_FRAME)
        cp (ix+BAL_SHOWN_FRAME)
        jr z,bal_demo_sweep_across
bal_demo_sweep_changed:
        ld (ix+BAL_SHOWN_NEED),BAL_NEEDS_REDRAWING
bal_demo_sweep_across:
        ld a,c
        cp e
        jr c,bal_demo_sweep_left
        ld a,e
        ld e,c
bal_demo_sweep_left:
        and 0xF8
        ld (ix+BAL_SWEPT_LEFT),a
        ld a,e
        add a,(ix+BAL_ACTOR_SPAN_X)
        ld (ix+BAL_SWEPT_RIGHT),a
        ld a,b
        cp d
        jr c,bal_demo_sweep_top
        ld a,d
        ld d,b
bal_demo_sweep_top:
        and 0xF8
        ld (ix+BAL_SWEPT_TOP),a
        ld a,d
        add a,(ix+BAL_ACTOR_SPAN_Y)
        ld (ix+BAL_SWEPT_BOTTOM),a
        ret

; Every actor that is present meets itself, so it is tangled if it meets two.
bal_demo_find_tangle:
        ld c,(ix+BAL_SWEPT_LEFT)
        ld b,(ix+BAL_SWEPT_TOP)
        ld e,(ix+BAL_SWEPT_RIGHT)
        ld d,(ix+BAL_SWEPT_BOTTOM)
        ld a,b
        inc a
        ret z
    if BAL_DEMO_HAS_ANIMATION
        push de
        call bal_demo_touch
        pop de
        and BAL_DEMO_ANIMATED
        jr nz,bal_demo_is_tangled
    endif
        push ix
        ld ix,bal_demo_hero
        ld a,(bal_demo_object_count)
        ld h,a
        inc h
        ld l,2
bal_demo_find_tangle_compare:
        ld a,d
        cp (ix+BAL_SWEPT_TOP)
        jr c,bal_demo_find_tangle_next
        ld a,(ix+BAL_SWEPT_BOTTOM)
        cp b
        jr c,bal_demo_find_tangle_next
        ld a,e
        cp (ix+BAL_SWEPT_LEFT)
        jr c,bal_demo_find_tangle_next
        ld a,(ix+BAL_SWEPT_RIGHT)
        cp c
        jr c,bal_demo_find_tangle_next
        dec l
        jr nz,bal_demo_find_tangle_next
        pop ix
bal_demo_is_tangled:
        ld (ix+BAL_SHOWN_NEED),BAL_NEEDS_OTHERS
        ret
bal_demo_find_tangle_next:
        push de
        ld de,BAL_ACTOR_BYTES
        add ix,de
        pop de
        dec h
        jr nz,bal_demo_find_tangle_compare
        pop ix
        ret

bal_demo_redraw_in_band:
        ld a,(ix+BAL_SHOWN_NEED)
        cp BAL_NEEDS_REDRAWING
        ret nz
        ld a,(bal_demo_band)
        cp (ix+BAL_SWEPT_TOP)
        ret c
        ld (ix+BAL_SHOWN_NEED),BAL_NEEDS_NOTHING
        call bal_demo_erase

bal_demo_draw:
        bit 0,(ix+BAL_ACTOR_IS_VISIBLE)
        ret z
        ld (ix+BAL_SHOWN),1
        ld a,(ix+BAL_ACTOR_X)
        ld (ix+BAL_SHOWN_X),a
        ld a,(ix+BAL_ACTOR_Y)
        ld (ix+BAL_SHOWN_Y),a
        ld a,(ix+BAL_ACTOR_FRAME)
        ld (ix+BAL_SHOWN_FRAME),a
        call bal_demo_find_buffer
    if BAL_DEMO_PACKS_ALL
        ld de,bal_save_sprite
        call nz,bal_demo_call_sprite
        ld de,bal_draw_sprite
    else
        ld de,BAL_ENTRY_SAVE
        call nz,bal_demo_call_sprite
        ld de,BAL_ENTRY_DRAW
    endif
        jr bal_demo_call_sprite

bal_demo_erase_if_tangled:
        ld a,(ix+BAL_SHOWN_NEED)
        cp BAL_NEEDS_OTHERS
        ret nz

bal_demo_erase:
        bit 0,(ix+BAL_SHOWN)
        ret z
        ld (ix+BAL_SHOWN),0
        call bal_demo_find_buffer
        call z,bal_demo_get_blank
    if BAL_DEMO_PACKS_ALL
        ld de,bal_erase_sprite

; Calls the routine at DE for the actor's sprite, where it is shown. Passes HL on in DE.
bal_demo_call_sprite:
        push hl
    else
        ld de,BAL_ENTRY_ERASE

; Calls the routine that lies DE bytes into the entry of the actor's sprite, for where it is shown. Passes HL on.
bal_demo_call_sprite:
        push hl
        call bal_demo_find_in_entry
        ld e,(hl)
        inc hl
        ld d,(hl)
    endif
        ld c,(ix+BAL_SHOWN_X)
        ld b,(ix+BAL_SHOWN_Y)
        ld hl,BAL_AREA_Y * 256 + BAL_AREA_X
        add hl,bc
        ld b,h
        ld c,l
        ld a,(ix+BAL_SHOWN_FRAME)
        pop hl
        push de
    if BAL_DEMO_PACKS_ALL
        ex de,hl
        ld l,(ix+BAL_ACTOR_SPRITE)
    endif
        ret

; Out: NZ and HL = the actor's buffer, if its sprite saves what it covers. Changes AF, DE.
bal_demo_find_buffer:
    if BAL_DEMO_PACKS_ALL
        ld a,(ix+BAL_ACTOR_SPRITE + 1)
    else
        ld de,BAL_ENTRY_SAVE + 1
        call bal_demo_find_in_entry
        ld a,(hl)
    endif
        push ix
        pop hl
        ld de,BAL_SHOWN_OVER
        add hl,de
        or a
        ret

; Out: L = the attribute of the room's background. Changes F, DE, H.
bal_demo_get_blank:
        ld hl,(bal_demo_room)
        ld de,bal_demo_blanks
        add hl,de
        ld l,(hl)
        ret
    if BAL_DEMO_CHANGES_CELLS

; Sprites go before a cell changes, or they would put its old tile back when they leave.
bal_demo_lift_actors:
        ld hl,bal_demo_erase
        jp bal_demo_each_actor
    endif
