    if BAL_BACKWARDS
; bal_copy_{form}: copies a block of character cells, beginning at its bottom right.
    else
; bal_copy_{form}: copies the {form} of a block, beginning at its top left.
    endif
; In: HL = from and DE = to, as attributes; B = rows, C = columns. Changes AF, BC, DE, HL. {size} bytes.
bal_copy_{form}:
        push bc
        push de
        push hl
        ld b,0
    if BAL_WITH_PIXELS
    if BAL_WITH_COLOURS
        call bal_copy_{form}_line
    endif
        ld a,h                  ; right for any screen on an 8 KB boundary
        add a,a
        add a,a
        add a,a
        xor h
        and 0x1F
        xor h
        ld h,a
        ld a,d
        add a,a
        add a,a
        add a,a
        xor d
        and 0x1F
        xor d
        ld d,a
        ld a,8
bal_copy_{form}_lines:
        call bal_copy_{form}_line
        inc h
        inc d
        dec a
        jr nz,bal_copy_{form}_lines
    else
        ldir
    endif
    if BAL_BACKWARDS
        ld bc,65536 - 32
    else
        ld c,32
    endif
        pop hl
        add hl,bc
        ex (sp),hl
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_copy_{form}
        ret
    if BAL_WITH_PIXELS
bal_copy_{form}_line:
        push bc
        push de
        push hl
    if BAL_BACKWARDS
        lddr
    else
        ldir
    endif
        pop hl
        pop de
        pop bc
        ret
    endif
