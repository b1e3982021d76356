;; BAL_LOADS_TILES: the machine keeps tiles in video memory, so C needs a way to bal_load_tiles.
; The ways in from C. Its compiler passes the one argument in HL, and needs IX kept.
; They change every other register but IY. {size} bytes.
bal_c_unpack_room:
        push ix
        call bal_unpack_room
        pop ix
        ret
bal_c_draw_room:
        push ix
        call bal_draw_room
        pop ix
        ret
    if BAL_LOADS_TILES
bal_c_load_tiles:
        push ix
        call bal_load_tiles
        pop ix
        ret
    endif
; In: HL = six words: a routine, IX, AF, BC, DE and HL. Out: the last four, as the routine left them.
bal_c_call:
        push ix
        push hl
        ld de,bal_c_call_back
        push de
        ld b,6
bal_c_call_load:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push de
        djnz bal_c_call_load
        pop hl
        pop de
        pop bc
        pop af
        pop ix
        ret
bal_c_call_back:
        ex (sp),hl
        push de
        push bc
        push af
        ld bc,4
        add hl,bc
        ld b,c
bal_c_call_store:
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        djnz bal_c_call_store
        pop ix
        ret
; These take a routine, A, BC, DE and HL off the stack, where they were pushed in that order as words.
; Out: HL = the routine's AF; its HL, or BAL_NO_EXIT for carry; or its HL.
bal_c_run_for_af:
        ld bc,bal_c_give_af
        jr bal_c_run
bal_c_run_for_exit:
        ld bc,bal_c_give_exit
        jr bal_c_run
bal_c_run_for_hl:
        ld bc,bal_c_give_hl
bal_c_run:
        pop hl
        exx
        pop hl
        pop de
        pop bc
        exx
        pop de
        ld a,e
        pop de
        push hl
        push ix
        push bc
        push de
        exx
        ret
bal_c_give_af:
        push af
        pop hl
        or a
bal_c_give_exit:
        jr nc,bal_c_give_hl
        ld hl,BAL_NO_EXIT
bal_c_give_hl:
        pop ix
        ret
