;; BAL_TAKES_FRAME: the job reads the sprite's image, so it must be told the frame.
; {title}
    if BAL_TAKES_FRAME
; In: A = frame, DE = the sprite's table of images, B = y, C = x.
    else
; In: B = y, C = x.
    endif
; Changes AF, AF', BC, DE, HL. {size} bytes, and those of what follows.
bal_blit_{form}:
    if BAL_TAKES_FRAME
        ld l,a
        ld h,0
    repeat BAL_INDEX_SHIFT
        add hl,hl
    endrepeat
    if BAL_STEP = 8
    else
        ld a,c
        and 8 - {BAL_STEP}
    if BAL_STEP = 1
        add a,a
    endif
    if BAL_STEP = 4
        rrca
    endif
        or l
        ld l,a
    endif
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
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
        jp nz,bal_blit_{form}_wide
    endif
