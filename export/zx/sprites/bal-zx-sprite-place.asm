;; From B = y and C = x to DE = the screen. It follows bal-zx-sprite-find.asm, or else begins a routine.
    if BAL_TAKES_FRAME
    else
; {title}
; In: B = y, C = x. Changes AF, AF', BC, DE, HL. {size} bytes, and those of what follows.
bal_blit_{form}:
    endif
        ld a,c
        rrca
        rrca
        rrca
        ld e,a
        ld a,b
        add a,a
        add a,a
        xor e
        and 0xE0
        xor e
        ld e,a
        ld a,b
        rrca
        rrca
        rrca
        xor b
        and 0xF8
        xor b
        and 0x1F
        or BAL_SCREEN_PAGE
        ld d,a
    if BAL_STEP = 8
    else
        ld a,c
        and 8 - {BAL_STEP}
    if BAL_SHIFTS
        ld c,a
    if BAL_MIRRORS
        pop af
        jr nc,bal_blit_{form}_turned
        set 7,c
bal_blit_{form}_turned:
    endif
        ld b,{BAL_ROWS} * 8
    else
        jp nz,bal_blit_{form}_wide
    endif
    endif
