; bal_print_number: prints the last E digits of a number, with noughts before it.
; In: HL = the number, B = row, C = column, A = colours. Changes all but IY. {size} bytes.
bal_print_number:
        ld ix,bal_font_0
        ld d,e
        ld e,a
        ld a,c
        add a,d
        ld c,a
bal_print_number_digit:
        dec c
        push bc
        xor a
        ld b,16
bal_print_number_divide:
        add hl,hl
        rla
        cp 10
        jr c,bal_print_number_bit
        sub 10
        inc l
bal_print_number_bit:
        djnz bal_print_number_divide
        pop bc
        push hl
        add a,{BAL_NOUGHT}
        call bal_print_cell
        pop hl
        dec d
        jr nz,bal_print_number_digit
        ret
