; bal_draw_picture: draws a picture. A packed one is 0, the address of each band's block, and a word of 0; it is drawn
; through the scratch. In: HL = picture, B = row, C = column, in the play area. Changes all but IY. {size} bytes.
bal_draw_picture:
        ld a,(hl)
        or a
        jp nz,bal_draw_plain_picture
bal_draw_picture_band:
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,d
        or e
        ret z
        push hl
        push bc
        ex de,hl
        ld de,bal_scratch + {BAL_BANDS_AT}
        push de
        call bal_fetch_block
        pop hl
        pop bc
        push bc
        call bal_draw_plain_picture
        pop bc
        ld a,(bal_scratch + {BAL_BANDS_AT} + 1)
        add a,b
        ld b,a
        pop hl
        jr bal_draw_picture_band
