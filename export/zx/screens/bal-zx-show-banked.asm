; In: B = a bank, HL = a screen in it, DE = the routine that shows it. Changes all but IY. {size} bytes.
bal_show_banked:
        ld a,(bal_bank_state)
        push af
        call bal_show_banked_page
        pop af
        jp bal_page
bal_show_banked_page:
        push de
        and 0xF8
        or b
        jp bal_page
