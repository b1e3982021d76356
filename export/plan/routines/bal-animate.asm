; bal_animate_tiles: draws the cells whose frame changes at this step. It leaves the buffer alone.
; In: HL = the room on show, DE = the steps since it was drawn. Changes all but IY. {size} bytes.
bal_animate_tiles:
    if BAL_ANIMATES
        push de
        exx
        pop de
        ld ix,bal_animations
bal_animate_tiles_next:
        ld a,(ix+0)
        or a
        ret z
        ld c,a
        push de
        push ix
    if BAL_TILESET_COUNT > 1
        exx
        push hl
        exx
        pop hl
        push de
        ld de,bal_room_tilesets
        add hl,de
        pop de
        ld a,(hl)
        cp (ix+2)
        jr nz,bal_animate_tiles_done
    endif
        ex de,hl
        call bal_divide
        or a
        jr nz,bal_animate_tiles_done
        ld c,(ix+1)
        call bal_divide
        pop hl
        push hl
        ld c,{BAL_ANIMATION_HEAD}
        add hl,bc
        ld c,a
        ld a,(hl)
        add hl,bc
        ex de,hl                ; A = the tile, and DE = where its frame's number lies
        ld hl,bal_room_buffer
        ld bc,BAL_ROOM_CELLS
bal_animate_tiles_find:
        cpir
        jr nz,bal_animate_tiles_done
        push af
        push bc
        push de
        push hl
        ld hl,BAL_ROOM_CELLS - 1
        or a
        sbc hl,bc
        ld c,BAL_ROOM_WIDTH
        call bal_divide
        ld b,l
        ld c,a
        ex de,hl
        call bal_draw_cell_as
        pop hl
        pop de
        pop bc
        pop af
        jp pe,bal_animate_tiles_find
bal_animate_tiles_done:
        pop ix
        ld e,(ix+1)
        ld d,0
        add ix,de
        ld e,{BAL_ANIMATION_HEAD}
        add ix,de
        pop de
        jr bal_animate_tiles_next

; Out: HL = HL over C, A = the remainder, B = 0.
bal_divide:
        xor a
        ld b,16
bal_divide_bit:
        add hl,hl
        rla
        jr c,bal_divide_take
        cp c
        jr c,bal_divide_next
bal_divide_take:
        sub c
        inc l
bal_divide_next:
        djnz bal_divide_bit
    endif
        ret
