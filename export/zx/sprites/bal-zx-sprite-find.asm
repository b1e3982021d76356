;; A sprite's images either follow one another (BAL_IN_ORDER) or are found through a list (BAL_LISTED), whose words count
;; from their own second byte, so that the images can lie anywhere. With BAL_MIRRORS a word is doubled, plus 1 to mirror.
; {title}
; In: A = frame, DE = the sprite's frames, B = y, C = x. Changes AF, AF', BC, DE, HL. {size} bytes, and those of what follows.
    if BAL_LISTED
bal_blit_{form}_listed:
        ld l,a
        ld h,0
    repeat BAL_INDEX_SHIFT
        add hl,hl
    endrepeat
    if BAL_INDEX_SHIFT > 1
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
        ld e,(hl)
        inc hl
        ld d,(hl)
    if BAL_MIRRORS
        sra d
        rr e
        push af
    endif
        add hl,de
    if BAL_IN_ORDER
        jr bal_blit_{form}_found
    endif
    endif
    if BAL_IN_ORDER
bal_blit_{form}:
        ld l,a
        ld h,0
    repeat BAL_IMAGE_SHIFT
        add hl,hl
    endrepeat
        add hl,de
    if BAL_MIRRORS
        push af
    endif
bal_blit_{form}_found:
    endif
    if BAL_BLANKS_FIRST
        push bc
        push hl
        call bal_blit_{blank}
        pop hl
        pop bc
    endif
