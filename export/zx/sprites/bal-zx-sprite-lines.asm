;; BAL_UNROLLS: a coloured sprite of one cell, copied or ORed, is worth a path with no loop where it lies on a cell.
;; BAL_OPERATION is 0 to copy, 1 OR, 2 XOR, 3 through a mask, 4 XOR past a mask, 5 to save and 6 to blank.
; The pixels, {BAL_COLUMNS} by {BAL_ROWS} cells. In: DE = screen, HL = image or buffer. Changes AF, AF', BC, DE, HL. {size} bytes.
bal_blit_{form}_pixels:
    if BAL_COLOURS
        push de
    endif
    if BAL_UNROLLS
        ld a,d
        and 7
        jr nz,bal_blit_{form}_astride
    repeat 8
    if BAL_OPERATION = 0
        ld a,(hl)
    else
        ld a,(de)
        or (hl)
    endif
        ld (de),a
        inc hl
        inc d
    endrepeat
        jr bal_blit_{form}_done
bal_blit_{form}_astride:
    endif
        ld a,d
        or 0xF8
        neg
        ld b,a                  ; the lines left in this row of cells
        ld a,{BAL_ROWS} * 8
bal_blit_{form}_row:
        sub b
        ex af,af'
    if BAL_COLUMNS > 1
    if BAL_OPERATION = 0
        ld c,255                ; so that LDI spares B
    else
        ld c,e
    endif
    endif
bal_blit_{form}_line:
    if BAL_OPERATION = 0
    if BAL_COLUMNS > 1
    repeat BAL_LAST_COLUMN
        ldi
    endrepeat
    endif
        ld a,(hl)               ; an LDI here could carry into D
        ld (de),a
        inc hl
    if BAL_COLUMNS = 2
        dec e
    endif
    if BAL_COLUMNS > 2
        ld a,e
        sub {BAL_LAST_COLUMN}
        ld e,a
    endif
    else
    if BAL_OPERATION = 6
        xor a
    endif
    repeat BAL_COLUMNS
    if BAL_OPERATION = 6
        ld (de),a
    else
        ld a,(de)
    if BAL_OPERATION = 1
        or (hl)
    endif
    if BAL_OPERATION = 2
        xor (hl)
    endif
    if BAL_OPERATION = 3
        and (hl)
        inc hl
        or (hl)
    endif
    if BAL_OPERATION = 4
        inc hl
        xor (hl)
    endif
    if BAL_OPERATION = 5
        ld (hl),a
    else
        ld (de),a
    endif
        inc hl
    endif
    if BAL_COLUMNS > 1
        inc e
    endif
    endrepeat
    if BAL_COLUMNS > 1
        ld e,c
    endif
    endif
        inc d
    if BAL_COLUMNS > 12
        dec b
        jp nz,bal_blit_{form}_line
    else
        djnz bal_blit_{form}_line
    endif
        ex af,af'
    if BAL_COLOURS
        jr z,bal_blit_{form}_done
    else
        ret z
    endif
        ld c,a
        ld b,8
        cp b
        jr nc,bal_blit_{form}_whole
        ld b,a
bal_blit_{form}_whole:
        ld a,e
        add a,32
        ld e,a
        ld a,c
        jp c,bal_blit_{form}_row
        ld a,d
        sub 8
        ld d,a
        ld a,c
        jp bal_blit_{form}_row
    if BAL_COLOURS
bal_blit_{form}_done:
        pop de
    endif
