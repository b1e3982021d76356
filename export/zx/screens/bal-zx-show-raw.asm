; In: HL = the bytes of the whole display. Changes F, BC, DE, HL. {size} bytes.
bal_show_raw:
        ld de,0x4000
        ld bc,6912
        ldir
        ret
