; bal_attribute_at: the attribute under a pixel, for collision by colour.
; In: B = y, C = x, on the screen. Out: A, and HL = its address; below the screen, carry and 0. {size} bytes in all.
bal_attribute_at:
        ld a,191
        cp b
        ld a,0
        ret c
        ld a,b
        rlca
        rlca
        ld l,a
        and 3
        or 0x58
        ld h,a
        ld a,c
        rrca
        rrca
        rrca
        xor l
        and 31
        xor l
        ld l,a
        ld a,(hl)
        ret

; bal_occupy_cells: counts a box into the cells that it touches, and clears the pixels of those that were free.
; bal_release_cells: counts it out again, and turns the ink of those that are left free into their paper.
; In: B = y, C = x, on the screen; D = height, E = width, 1 to 248 pixels; HL = the game's 768 counts, zeros at first.
; The box must lie wholly on the screen. Changes AF, AF', BC, DE, HL.
bal_occupy_cells:
        ld a,1
        jr bal_count_cells
bal_release_cells:
        ld a,255
bal_count_cells:
        ex af,af'
        ld a,c
        and 7
        add a,e
        dec a
        rrca
        rrca
        rrca
        and 31
        inc a
        ld e,a
        ld a,b
        and 7
        add a,d
        dec a
        rrca
        rrca
        rrca
        and 31
        inc a
        ld d,a
        push hl
        call bal_attribute_at
        pop bc
        ret c
        ld a,b
        sub 0x58
        ld b,a                  ; from an attribute to its count
bal_count_cells_row:
        push de
        push hl
        ex af,af'
        ld d,a
        ex af,af'
bal_count_cells_cell:
        push hl
        add hl,bc
        ld a,(hl)
        add a,d
        ld (hl),a
        pop hl
        jr nz,bal_count_cells_occupied
        ld a,(hl)
        rrca
        rrca
        rrca
        xor (hl)
        and 7
        xor (hl)
        ld (hl),a
        jr bal_count_cells_next
bal_count_cells_occupied:
        cp d
        jr nz,bal_count_cells_next
        push hl
        ld a,h
        add a,a
        add a,a
        add a,a
        add a,0x80
        ld h,a
bal_count_cells_line:
        ld (hl),0
        inc h
        ld a,h
        and 7
        jr nz,bal_count_cells_line
        pop hl
bal_count_cells_next:
        inc hl
        dec e
        jr nz,bal_count_cells_cell
        pop hl
        ld de,32
        add hl,de
        pop de
        dec d
        jr nz,bal_count_cells_row
        ret
