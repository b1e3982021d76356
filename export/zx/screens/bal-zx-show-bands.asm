; In: HL = the address of the corner's attribute and the columns; for each band, its rows and its packed cells; and 0.
; Changes all but IY. {size} bytes.
bal_show_bands:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
bal_show_bands_next:
        ld a,(hl)
        inc hl
        or a
        ret z
        ld b,a
        push bc
        push de
        ld de,bal_scratch
        call bal_unpack_block
        pop de
        pop bc
        push hl
        ld hl,bal_scratch
        call bal_put_cells
        pop hl
        jr bal_show_bands_next
