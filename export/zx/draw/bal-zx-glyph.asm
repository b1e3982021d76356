; Draws a character cell. In: HL = its eight lines, B = row, C = column, E = attribute. Changes AF, HL. {size} bytes.
bal_put_glyph:
        push bc
        push de
        ld a,b
        rrca
        rrca
        rrca
        ld d,a
        and 0xE0
        or c
        ld c,a
        ld a,d
        and 3
        or 0x58
        ld d,b
        ld b,a
        ld a,e
        ld (bc),a
        ld a,d
        and 0x18
        or 0x40
        ld b,a
        ld d,8
bal_put_glyph_line:
        ld a,(hl)
        ld (bc),a
        inc hl
        inc b
        dec d
        jr nz,bal_put_glyph_line
        pop de
        pop bc
        ret
