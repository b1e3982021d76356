; In: HL = the address of the corner's attribute, the columns, the rows, and the cells. Changes AF, BC, DE, HL.
; {size} bytes.
bal_show_cells:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        jp bal_put_cells
