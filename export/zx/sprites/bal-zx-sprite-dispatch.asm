;; With everything packed, a sprite is known only by its number. Sprites that are drawn and animated alike share an entry.
; bal_draw_sprite, bal_erase_sprite and bal_save_sprite do what each sprite's own routines would.
; In: L = sprite, A = frame, B = y, C = x; and DE = the buffer, or E = the attribute, where the routine takes one.
; Changes AF, AF', BC, DE, HL. {size} bytes, with bal_sprite_entry.
bal_save_sprite:
    if BAL_SAVES
        ld h,BAL_ENTRY_SAVE
        jr bal_call_sprite
    else
        ret
    endif
bal_erase_sprite:
    if BAL_ERASES_APART
        ld h,BAL_ENTRY_ERASE
        jr bal_call_sprite
    endif
bal_draw_sprite:
    if BAL_TAKES_MORE
        ld h,BAL_ENTRY_DRAW
bal_call_sprite:
        ex af,af'
    if BAL_SPRITES_ARE_BANKED
        ld a,(bal_bank_state)
        push af
        push bc
        and 0xF8
        or BAL_SPRITE_BANK
        call bal_page
        pop bc
        call bal_call_sprite_in_bank
        pop af
        jp bal_page
bal_call_sprite_in_bank:
    endif
        push de
        ld a,h
        call bal_sprite_entry
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex (sp),hl
        ex af,af'
bal_save_nothing:
        ret
    else
        call bal_sprite_entry
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        pop de
        jp (hl)
    endif

; bal_sprite_entry: In: L = sprite. Out: HL = its entry, DE = its frames. Changes F.
bal_sprite_entry:
        ld h,0
        ld e,l
        ld d,h
        add hl,hl
    if BAL_MANY_ENTRIES
        add hl,hl
    else
        add hl,de
    endif
        ld de,bal_sprite_index
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push de
        ld e,(hl)
    if BAL_MANY_ENTRIES
        inc hl
        ld d,(hl)
    else
        ld d,0
    endif
        ld hl,bal_sprite_entries
        add hl,de
        pop de
        ret
