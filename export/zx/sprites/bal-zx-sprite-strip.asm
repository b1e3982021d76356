;; The C code puts OR or AND in the place of each XOR with the screen. BAL_COVERS is for AND, which clears what a mask covers.
;; Two bytes become three by at most four shifts, left or right. BAL_RIGHT_SHIFTS is the most that any sprite's step needs.
; Shifts a strip of {BAL_STRIP_COLUMNS} columns on to the screen.
    if BAL_MIRRORS
; In: HL = its lines, DE = screen, B = how many, C = pixels to the right, plus 128 to mirror it.
    else
; In: HL = its lines, DE = screen, B = how many, C = pixels to the right.
    endif
; Out: HL = past its lines. Changes AF, AF'. {size} bytes.
bal_strip_{form}:
        push ix
        push bc
        push de
        ld a,b
        sla c
        ex af,af'
        ld b,0
        ld ix,bal_strip_{form}_left - 8
        bit 3,c
        jr nz,bal_strip_{form}_chosen
        ld ix,bal_strip_{form}_right - 15
        ld a,c
        xor 6
        ld c,a
        add ix,bc
        rrca
        add a,c
        ld c,a
bal_strip_{form}_chosen:
        add ix,bc               ; the first shift that is needed: one left takes 2 bytes, and one right 5
        ld b,h
        ld c,l
        ex af,af'
    if BAL_MIRRORS
        jr c,bal_strip_{form}_mirror
    endif
bal_strip_{form}_line:
        ex af,af'
        ld a,(bc)
        inc bc
        ld h,a
    if BAL_STRIP_COLUMNS = 2
        ld a,(bc)
        inc bc
        ld l,a
        xor a
    else
        xor a
        ld l,a
    endif
        jp (ix)
    if BAL_RIGHT_SHIFTS
    repeat BAL_RIGHT_SHIFTS
        srl h
        rr l
        rra
    endrepeat
    endif
bal_strip_{form}_right:
        ex de,hl
        inc l
    if BAL_STRIP_COLUMNS = 2
        inc l
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
        dec l
    endif
        ld a,e
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
        dec l
        ld a,d
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
        inc h
        ld a,h
        and 7
        jr z,bal_strip_{form}_below
        ex de,hl
        ex af,af'
        dec a
        jp nz,bal_strip_{form}_line
        jr bal_strip_{form}_end
bal_strip_{form}_below:
        ld a,l
        add a,32
        ld l,a
        jr c,bal_strip_{form}_next
        ld a,h
        sub 8
        ld h,a
        jr bal_strip_{form}_next
bal_strip_{form}_left:
    repeat 4
        add hl,hl
        rla
    endrepeat
        ex de,hl
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
        inc l
        ld a,d
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
    if BAL_STRIP_COLUMNS = 2
        inc l
        ld a,e
    if BAL_COVERS
        cpl
    endif
        xor (hl)
        ld (hl),a
        dec l
    endif
        dec l
        inc h
        ld a,h
        and 7
        jr z,bal_strip_{form}_below
bal_strip_{form}_next:
        ex de,hl
        ex af,af'
        dec a
        jp nz,bal_strip_{form}_line
bal_strip_{form}_end:
    if BAL_MIRRORS
        jr nc,bal_strip_{form}_done
        pop af
        dec a
        jr z,bal_strip_{form}_done
bal_strip_{form}_mirror:
        push af                 ; each line is then a strip of its own, so that other frames lose no time
        ld a,1
        scf
        ex af,af'
        call bal_reverse
    if BAL_STRIP_COLUMNS = 2
        ld l,a
        call bal_reverse
        ld h,a
        xor a
    else
        ld h,a
        xor a
        ld l,a
    endif
        jp (ix)
bal_strip_{form}_done:
    endif
        ld h,b
        ld l,c
        pop de
        pop bc
        pop ix
        ret
