;; BAL_AT_SLOTS: where in the scratch a page says which patterns are on show.
;; BAL_AT_CELL: where the cell that needs a pattern waits: its lines, and then its colours.
; Finding patterns, or slots, for new cells. The names on the screen say which are in use, so nothing is remembered.
; H = the page that marks the slots, L = a slot, C = the first row of SCREEN 2's third. {size} bytes.

; Marks the slots that are on show outside some cells.
; In: their column, row, columns and rows from IX + 3. Out: H. Changes AF, DE, L.
bal_mark_slots:
        ld hl,bal_scratch + {BAL_AT_SLOTS}
        xor a
bal_mark_slots_clear:
    repeat 4
        ld (hl),a
        inc l
    endrepeat
        jr nz,bal_mark_slots_clear
    if BAL_HAS_THIRDS
        ld a,c
    repeat 3
        rrca
    endrepeat
        or 0x18
        ld d,a
        ld e,l
        call bal_vdp_send
        ld e,c
    else
        ld de,0x1800
        call bal_vdp_send
    endif
        push bc
        ld c,0x98
bal_mark_slots_row:
        ld b,32
        ld a,e
        sub (ix+4)
        cp (ix+6)
        jr nc,bal_mark_slots_rest
        ld b,(ix+3)
        call bal_mark_run
        ld b,(ix+5)
bal_mark_slots_skip:
        in a,(c)
        nop
        djnz bal_mark_slots_skip
        ld a,32
        sub (ix+3)
        sub (ix+5)
        ld b,a
bal_mark_slots_rest:
        call bal_mark_run
        inc e
        ld a,e
    if BAL_HAS_THIRDS
        and 7
    else
        cp 24
    endif
        jr nz,bal_mark_slots_row
        pop bc
        ret
bal_mark_run:
        inc b
        dec b
        ret z
bal_mark_name:
        in l,(c)
        ld (hl),c
        djnz bal_mark_name
        ret

    if BAL_HAS_THIRDS
; Fills the highest free slot. A third has as many slots as cells, so there is one.
bal_take_slot:
        xor a
        ld l,a
bal_take_slot_try:
        dec l
        cp (hl)
        jr nz,bal_take_slot_try
    endif
; Puts the cell in slot L. Out: Z. Changes AF, DE.
bal_fill_slot:
        ld (hl),h
    if BAL_HAS_THIRDS = 0
        call bal_locate_group
        call bal_vram_seek
        ld a,(bal_scratch + {BAL_AT_CELL} + 8)
        out (0x98),a
    endif
        call bal_locate_slot
        push hl
        push bc
        ld hl,bal_scratch + {BAL_AT_CELL}
        ld bc,8
        call bal_vram_copy
    if BAL_HAS_THIRDS
        set 5,d
        ld c,8
        call bal_vram_copy
    endif
        pop bc
        pop hl
        xor a
        ret

; Out: DE = the address of slot L's lines.
bal_locate_slot:
        ld a,l
    repeat 3
        rlca
    endrepeat
        ld d,a
        and 0xF8
        ld e,a
        xor d
    if BAL_HAS_THIRDS
        or c
    endif
        ld d,a
        ret
    if BAL_HAS_THIRDS = 0

; Out: DE = the address of its group's colours.
bal_locate_group:
        ld e,l
    repeat 3
        srl e
    endrepeat
        ld d,0x20
        ret

; Out: Z and L = the first slot of the highest group, from B on, that has none on show.
bal_find_idle_group:
        ld l,248
bal_find_idle_group_try:
        call bal_survey_group
        ret z
        ld a,b
        sub l
        jr z,bal_find_idle_group_none
        ld a,l
        sub 8
        ld l,a
        jr bal_find_idle_group_try
bal_find_idle_group_none:
        or h
        ret

; In: L = a group's first slot. Out: A = how many are on show, Z for none, E = one that is not. Changes D.
bal_survey_group:
        push hl
        push bc
        xor a
        ld d,a
        ld b,8
bal_survey_slot:
        cp (hl)
        jr nz,bal_survey_next
        ld e,l
        inc d
bal_survey_next:
        inc l
        djnz bal_survey_slot
        ld a,8
        sub d
        pop bc
        pop hl
        ret
    endif
