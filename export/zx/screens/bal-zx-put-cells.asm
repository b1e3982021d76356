; In: HL = for each row, its cells' lines and then its attributes; DE = the address of the corner's attribute,
; B = rows, C = columns. Out: DE = the same for the row below. Changes AF, B, HL. {size} bytes.
bal_put_cells:
        push bc
        push de
        ld b,c
        ld a,d
        add a,a
        add a,a
        add a,a
        and 0x7F
bal_put_cells_cell:
        ld d,a
bal_put_cells_line:
        ld a,(hl)
        ld (de),a
        inc hl
        inc d
        ld a,d
        and 7
        jr nz,bal_put_cells_line
        inc e
        ld a,d
        sub 8
        djnz bal_put_cells_cell
        pop de
        push de
        ldir
        ex (sp),hl
        ld c,32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_put_cells
        ret
