; In: HL = the whole display, packed. Changes all but IY. {size} bytes.
bal_show_zx0:
        ld de,0x4000
    if BAL_DECODER_FOLLOWS = 0
        jp bal_unpack_block
    endif
