; Unpacks a block from its bank. In: HL = that bank and the block's address, DE = where it goes.
; Changes all but IY. {size} bytes.
bal_fetch_block:
        ld a,(bal_bank_state)
        push af
        xor (hl)
        and 0xF8
        xor (hl)
        call bal_page
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        call bal_unpack_block
        pop af
        jp bal_page
