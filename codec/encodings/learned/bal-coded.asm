; Runs with codes among their tiles: 251 id is a pattern, 252 a gap, and 253 count tile a repeat.
; In: DE = packed room. Changes AF, BC, DE, HL, AF'. {size} bytes.
bal_unpack_{form}:
    if BAL_ACROSS
        call bal_unpack_locate
        ld c,1
        call bal_unpack_{form}_code
    if BAL_DOWNWARDS
        jr nz,bal_unpack_{form}
    else
        jr bal_unpack_{form}
    endif
    endif
    if BAL_DOWNWARDS
bal_unpack_{form}_down:
        call bal_unpack_locate
        call bal_unpack_{form}_code
        jr bal_unpack_{form}_down
    endif

bal_unpack_{form}_tile:
        ld (hl),a
bal_unpack_{form}_gap:
        add hl,bc
; Unpacks one run, whose cells are BC apart. Out: Z where it ends in 254.
bal_unpack_{form}_code:
        ld a,(de)
        inc de
        cp {BAL_FIRST_CODE}
        jr c,bal_unpack_{form}_tile
        cp 254
        ret nc
    if BAL_GAPS
        cp 252
        jr z,bal_unpack_{form}_gap
    endif
    if BAL_PATTERNS
    if BAL_REPEATS
        jr c,bal_unpack_{form}_pattern
    endif
    endif
    if BAL_REPEATS
        ld a,(de)
        inc de
bal_unpack_{form}_repeat:
        ex af,af'
        ld a,(de)
        ld (hl),a
        add hl,bc
        ex af,af'
        dec a
        jr nz,bal_unpack_{form}_repeat
        inc de
        jr bal_unpack_{form}_code
    endif
    if BAL_PATTERNS
bal_unpack_{form}_pattern:
        ld a,(de)
        inc de
        push de
        push hl
        ld hl,bal_tables_{form}
        ld d,b
        ld e,b
bal_unpack_{form}_find:
        add hl,de
        ld e,(hl)               ; each pattern follows its length
        inc hl
        dec a
        jr nz,bal_unpack_{form}_find
        ld a,e
        ex de,hl
        pop hl
bal_unpack_{form}_copy:
        ex af,af'
        ld a,(de)
        inc de
        ld (hl),a
        add hl,bc
        ex af,af'
        dec a
        jr nz,bal_unpack_{form}_copy
        pop de
        jr bal_unpack_{form}_code
    endif
