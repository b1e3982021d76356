;; While they print, IX is the font, B the row, C the column, D the column that lines begin at, and E the colours.
;; The machine supplies bal_put_glyph.
; The routines that print take B = row and C = column of the display, and A = colours. They change all but IY.
; {size} bytes.
    if BAL_PRINTS_TEXTS
; bal_print: In: HL = text.
bal_print:
        ex de,hl
        ld hl,bal_texts
        push af
        push bc
        jr bal_print_find
bal_print_skip:
        dec de
        xor a
        ld b,a
        ld c,a
        cpir
bal_print_find:
        ld a,d
        or e
        jr nz,bal_print_skip
    if BAL_FONT_COUNT > 1
        ld e,(hl)
        inc hl
        ld ix,bal_fonts - 2
        add ix,de
        add ix,de
        ld e,(ix+0)
        ld d,(ix+1)
        push de
        pop ix
    else
        ld ix,bal_font_0
    endif
        pop bc
        pop af
    if BAL_HAS_PAIRS
        ld e,a
        ld d,c
bal_print_next:
        ld a,(hl)
        or a
        ret z
        call bal_print_pair
        jr bal_print_next
bal_print_pair:
        inc hl
        push hl
bal_print_expand:
        sub {BAL_FIRST_PAIR}
        jr c,bal_print_single
        push de
        ld e,a
        ld d,0
        ld hl,bal_pairs
        add hl,de
        add hl,de
        pop de
        ld a,(hl)
        call bal_print_pair
        ld a,(hl)
        jr bal_print_expand
bal_print_single:
        add a,{BAL_FIRST_PAIR}
        call bal_print_code
        pop hl
        ret
    else
    if BAL_PRINTS_STRINGS
        jr bal_print_in_font
    endif
    endif
    endif
    if BAL_PRINTS_STRINGS
; bal_print_string: In: HL = codes that end in 0. bal_print_in_font also takes IX = a font, such as bal_font_0.
bal_print_string:
        ld ix,bal_font_0
    endif
    if BAL_PRINTS_PLAINLY
bal_print_in_font:
        ld e,a
        ld d,c
bal_print_string_next:
        ld a,(hl)
        or a
        ret z
        inc hl
        push hl
        call bal_print_code
        pop hl
        jr bal_print_string_next
    endif
bal_print_code:
        cp 13
        jr z,bal_print_new_line
        bit 5,c
        call nz,bal_print_new_line
        call bal_print_cell
        inc c
        ret
bal_print_new_line:
        ld c,d
        bit 7,b                 ; so that no count of lines leads back on to the display
        ret nz
        inc b
        ret
bal_print_cell:
        sub 32
        ld l,a
        ld a,c
        cp 32
        ret nc
        ld a,b
        cp {BAL_DISPLAY_ROWS}
        ret nc
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        push de
        push ix
        pop de
        add hl,de
        pop de
        jp bal_put_glyph
