; bal_print_title: prints a room's title in the middle of E columns, and blanks the rest of them.
; In: HL = room, B = row, C = column, A = colours. Changes all but IY. {size} bytes.
bal_print_title:
        push hl
        push de
        ld e,a
        ld d,c
        ld ix,bal_font_0
        exx
        pop bc
        pop de
        ld hl,bal_titles
    repeat BAL_TITLE_STRIDE
        add hl,de
    endrepeat
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld h,d
        ld l,e
        ld b,c
bal_print_title_measure:
        ld a,(de)
        inc de
        or a
        jr z,bal_print_title_measured
        djnz bal_print_title_measure
bal_print_title_measured:
        srl b                   ; the blanks before it
bal_print_title_cell:
        xor a
        cp b
        jr nz,bal_print_title_before
        or (hl)
        jr z,bal_print_title_blank
        inc hl
        jr bal_print_title_put
bal_print_title_before:
        dec b
bal_print_title_blank:
        ld a,32
bal_print_title_put:
        exx
        call bal_print_code
        exx
        dec c
        jr nz,bal_print_title_cell
        ret
