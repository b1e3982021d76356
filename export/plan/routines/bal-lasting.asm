;; BAL_HAS_TILE_OBJECTS: bal_tile_objects has entries. BAL_STACKS: some of them lie under others.
; bal_is_gone: In: DE = the game's table of BAL_CHANGE_BYTES, BC = serial. Out: NZ if it is gone. Changes AF.
; {size} bytes, with the routines that follow.
bal_is_gone:
        push hl
        call bal_find_serial
        and (hl)
        pop hl
        ret

; Out: HL = the serial's byte, and A = its bit; no bit for a number that is no serial.
bal_find_serial:
        ld hl,BAL_SERIAL_COUNT
        scf
        sbc hl,bc
        ld h,d
        ld l,e
        ld a,0
        ret c
        push bc
        ld a,c
    if BAL_SERIAL_BYTES > 1
    repeat 3
        srl b
        rr c
    endrepeat
    else
    repeat 3
        srl c
    endrepeat
    endif
        add hl,bc
        and 7
        ld b,a
        inc b
        ld a,128
bal_find_serial_bit:
        rlca
        djnz bal_find_serial_bit
        pop bc
        ret

; bal_enter_room: draws a room without what is gone from it. In: HL = room, DE = table. Changes all but IY.
bal_enter_room:
    if BAL_HAS_TILE_OBJECTS
        push hl
        push de
        call bal_unpack_room
        pop de
        pop hl
        call bal_apply_changes
        jp bal_draw_buffer
    else
        jp bal_draw_room
    endif

; bal_remove_object: marks a serial as gone, and draws what lay under its tiles.
; In: HL = the room on show, DE = table, BC = serial. Changes all but IY.
bal_remove_object:
        push hl
        call bal_find_serial
        or (hl)
        ld (hl),a
        pop hl
    if BAL_HAS_TILE_OBJECTS
        ld ix,bal_tile_objects - {BAL_LASTING_BYTES}
bal_remove_object_next:
        push bc
        call bal_next_gone
        pop bc
        ret z
    if BAL_STACKS
        bit 6,(ix+1)
        jr nz,bal_remove_object_draw
    endif
        ld a,(ix+{BAL_LASTING_SERIAL})
        cp c
        jr nz,bal_remove_object_next
    if BAL_SERIAL_BYTES > 1
        ld a,(ix+{BAL_LASTING_SERIAL_HIGH})
        cp b
        jr nz,bal_remove_object_next
    endif
bal_remove_object_draw:
        push ix
        push bc
        push de
        push hl
        call bal_read_gone
        call bal_set_tile
        pop hl
        pop de
        pop bc
        pop ix
        jr bal_remove_object_next
    endif

; bal_apply_changes: puts into the buffer what lay under the tiles that are gone.
; In: HL = the room that was last unpacked, DE = table. Changes AF, BC, IX.
bal_apply_changes:
    if BAL_HAS_TILE_OBJECTS
        ld ix,bal_tile_objects - {BAL_LASTING_BYTES}
bal_apply_changes_next:
        call bal_next_gone
        ret z
        push de
        push hl
        call bal_read_gone
        call bal_find_cell
        ld (hl),a
        pop hl
        pop de
        jr bal_apply_changes_next

; Moves IX on to the next entry of room HL that is gone. Out: Z past the last. Changes AF, BC.
bal_next_gone:
        ld bc,{BAL_LASTING_BYTES}
        add ix,bc
        ld a,(ix+0)
        inc a
        ret z
        ld a,(ix+3)
        cp l
        jr nz,bal_next_gone
    if BAL_ROOM_COUNT > 256
        ld a,(ix+4)
        cp h
        jr nz,bal_next_gone
    endif
        ld c,(ix+{BAL_LASTING_SERIAL})
    if BAL_SERIAL_BYTES > 1
        ld b,(ix+{BAL_LASTING_SERIAL_HIGH})
    endif
        call bal_is_gone
        ret nz
    if BAL_STACKS
        ld bc,{BAL_LASTING_BYTES}
bal_next_gone_covered:
        bit 7,(ix+1)
        jr z,bal_next_gone
        add ix,bc
        jr bal_next_gone_covered
    else
        jr bal_next_gone
    endif

; Out: B = the row of the entry at IX, C = its column, A = what lies under it.
bal_read_gone:
        ld b,(ix+0)
        ld c,(ix+1)
        ld a,(ix+2)
    if BAL_STACKS
        res 7,c
        res 6,c
    endif
    endif
        ret
