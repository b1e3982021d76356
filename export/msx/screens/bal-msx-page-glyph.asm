; bal_put_glyph: draws a character cell.
; In: HL = eight lines, B = row, C = column, E = ink * 16 + paper. Changes AF, HL. {size} bytes.
bal_put_glyph:
        push bc
        push de
        call bal_vdp_wait
        ld a,b
        add a,a
        add a,a
        ld d,a
        ld a,c
        add a,a
        add a,a
        ld c,e
        ld e,a
bal_put_glyph_line:
        call bal_vram_seek
        push de
        ld d,(hl)
        inc hl
        ld b,4
bal_put_glyph_pair:
        ld a,c
        sla d
        jr c,bal_put_glyph_left
    repeat 4
        rrca
    endrepeat
bal_put_glyph_left:
        and 0xF0
        ld e,a
        ld a,c
        sla d
        jr nc,bal_put_glyph_right
    repeat 4
        rrca
    endrepeat
bal_put_glyph_right:
        and 0x0F
        or e
        out (0x98),a
        djnz bal_put_glyph_pair
        pop de
        ld a,e
        add a,128
        ld e,a
        jr nc,bal_put_glyph_line
        inc d
        ld a,d
        cp 0x6A                 ; the screen ends halfway down row 26
        jr z,bal_put_glyph_done
        and 3
        jr nz,bal_put_glyph_line
bal_put_glyph_done:
        pop de
        pop bc
        ret
