; In: HL = the pixels and then the attributes of whole thirds, each packed behind the page where it goes.
; Changes all but IY. {size} bytes.
bal_show_thirds:
        call bal_show_thirds_part
bal_show_thirds_part:
        ld d,(hl)
        inc hl
        ld e,0
    if BAL_DECODER_FOLLOWS = 0
        jp bal_unpack_block
    endif
