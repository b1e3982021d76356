; In: HL = the pixels, packed down the columns of each third, and then the packed attributes.
; The display is black while the pixels are put in order. Changes all but IY. {size} bytes.
bal_show_columns:
        ld de,0x5AFF
        xor a
bal_show_columns_clear:
        ld (de),a
        dec de
        bit 6,d
        jr nz,bal_show_columns_clear
        inc de
        call bal_unpack_block
        push hl
        ld de,0x4000
bal_show_columns_next:
        ld h,d
        ld l,e
bal_show_columns_follow:
        ld a,l                  ; from line, row, column to column, row, line
        rrca
        rrca
        ld c,a
        xor h
        and 0xF8
        xor h
        ld l,a
        xor c
        xor h
        ld h,a
        ld a,l                  ; a byte that lay below DE has been swapped away
        sub e
        ld a,h
        sbc a,d
        jr c,bal_show_columns_follow
        ld a,(de)
        ldi
        dec hl
        ld (hl),a
        ld a,d
        cp 0x58
        jr c,bal_show_columns_next
        pop hl
    if BAL_DECODER_FOLLOWS = 0
        jp bal_unpack_block
    endif
