;; BAL_TAKES_FRAME: the job reads the sprite's image, so it must be told the frame.
;; BAL_OPERATION is 5 to save, 6 to blank and 7 to hide. All the others copy.
; The attributes of every cell that it touches.
; In: DE = its top left pixels on the screen. Changes AF, AF', BC, DE, HL. {size} bytes.
        ld a,d
        and 7
        ex af,af'               ; NZ where it reaches into one more row
        ld a,d
        rrca
        rrca
        rrca
        and 3
        or BAL_SCREEN_PAGE + 0x18
        ld d,a
        ld b,{BAL_ROWS}
bal_blit_{form}_colours:
        ld c,e
    repeat BAL_COLUMNS
    if BAL_OPERATION = 5
        ld a,(de)
        ld (hl),a
    else
    if BAL_OPERATION = 6
        ld a,l
    endif
    if BAL_OPERATION = 7
        ld a,(de)
        ld l,a
        rrca
        rrca
        rrca
        xor l
        and 7
        xor l
    endif
    if BAL_OPERATION > 5
    else
        ld a,(hl)
    endif
        ld (de),a
    endif
    if BAL_OPERATION > 5
    else
        inc hl
    endif
        inc e
    endrepeat
    if BAL_SPILLS
        ld (de),a
    endif
        djnz bal_blit_{form}_below
        ex af,af'
        ret z
        xor a
        ex af,af'
        inc b
    if BAL_TAKES_FRAME
        ld a,l                  ; the image's last row serves again
        sub {BAL_COLUMNS}
        ld l,a
        jr nc,bal_blit_{form}_below
        dec h
    endif
bal_blit_{form}_below:
        ld a,c
        add a,32
        ld e,a
        jp nc,bal_blit_{form}_colours
        inc d
        jp bal_blit_{form}_colours
