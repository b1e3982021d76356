;; BAL_STEPS_...: some screen has a step of that kind. bal-msx-transfers.h describes them.
; bal_show_screen: shows a screen, and changes no cell outside it.
; In: HL = screen. Out: carry if SCREEN 1 has too few idle groups for it. Changes all but IY. {size} bytes.
bal_show_screen:
        add hl,hl
        ld de,bal_screens
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        pop ix
    if BAL_HAS_PAGES
        call bal_vdp_wait
        ld de,0x9000            ; register 16: the first colour
        call bal_vdp_send
        ld hl,bal_palette
        ld bc,32 * 256 + 0x9A
        otir
    endif
bal_show_next:
        ld a,(ix+0)
        or a
        ret z
        push ix
        ld l,(ix+1)
        ld h,(ix+2)
    if BAL_STEPS_FETCH
        rrca
        jr nc,bal_show_fetched
        ld de,bal_scratch + {BAL_AT_BAND}
        push de
        call bal_unpack_block
        pop hl
        pop ix
        push ix
bal_show_fetched:
    endif
        ld e,(ix+3)
        ld d,(ix+4)
        ld c,(ix+5)
        ld b,(ix+6)
        ld a,(ix+0)
        call bal_show_step
        pop ix
        ld de,7
        add ix,de
        jr bal_show_next

bal_show_step:
    if BAL_STEPS_UNPACK
        bit 2,a
    if BAL_HAS_PAGES
        jr z,bal_show_lines
        ld a,d
        rlca
        rlca
        and 3
        exx
        ld e,a
        exx
        jp bal_vram_unpack
    else
        jp nz,bal_vram_unpack
    endif
    endif
    if BAL_HAS_PAGES
bal_show_lines:
        push bc
        call bal_vram_seek
        ld b,c
        ld c,0x98
        otir
        ex de,hl
        ld c,128
        add hl,bc
        ex de,hl
        pop bc
        djnz bal_show_lines
        ret
    else
    if BAL_STEPS_COUNT
        bit 3,a
        jr nz,bal_show_count
    endif
    if BAL_STEPS_OPEN
        bit 4,a
        jr nz,bal_show_open
        bit 5,a
        jr nz,bal_show_cells
        bit 6,a
        jr nz,bal_show_names
    endif
        jp bal_vram_copy
    endif
    if BAL_STEPS_COUNT

bal_show_count:
        call bal_vram_seek
        ld b,3
        xor a
bal_show_count_name:
        out (0x98),a
        inc a
        jr nz,bal_show_count_name
        djnz bal_show_count_name
        ret
    endif
    if BAL_STEPS_OPEN

bal_show_open:
    if BAL_HAS_THIRDS
        ld a,d
        and 0x18
        ld c,a
        jp bal_mark_slots
    else
        ld c,l
        call bal_mark_slots
        ld l,0
bal_show_open_group:
        call bal_survey_group
        jr nz,bal_show_open_next
        dec c
        ret z
bal_show_open_next:
        ld a,l
        add a,8
        ld l,a
        jr nc,bal_show_open_group
        pop hl                  ; too few, so the display stays as it is
        pop hl
        ret
    endif

; Gives each cell a slot, which the page after the marks records.
bal_show_cells:
        ld b,c
        ld c,d
bal_show_cell:
        push bc
        push de
        ld a,c
        ld de,bal_scratch + {BAL_AT_CELL}
    if BAL_HAS_THIRDS
        ld bc,16
    else
        ld bc,9
    endif
        ldir
        ld c,a
        pop de
        push hl
        ld hl,bal_scratch + {BAL_AT_SLOTS}
        ld d,h
        inc d
        push de
    if BAL_HAS_THIRDS
        call bal_take_slot
    else
        ld a,e
        dec e
        ex de,hl
        ld e,(hl)
        ex de,hl
        inc l                   ; the next of its group, unless it begins one
        and 7
        call z,bal_find_idle_group
        call bal_fill_slot
    endif
        pop de
        ld a,l
        ld (de),a
        inc e
        pop hl
        pop bc
        djnz bal_show_cell
        ret

bal_show_names:
        push bc
        push de
        call bal_vram_seek
        ld de,bal_scratch + {BAL_AT_SLOTS} + 256
        ld b,c
bal_show_name:
        ld e,(hl)
        inc hl
        ld a,(de)
        out (0x98),a
        djnz bal_show_name
        ex (sp),hl
        ld c,32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_show_names
        ret
    endif
